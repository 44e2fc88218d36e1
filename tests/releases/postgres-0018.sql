SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.guard_the_ledger() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    -- A transfer goes only with its server.
    IF TG_OP = 'DELETE'
        AND NOT EXISTS (SELECT FROM guild WHERE id = OLD.guild_id AND erasing = 0)
    THEN
        RETURN OLD;
    END IF;
    -- Only who acted and what they wrote may be changed, and only by erasing it.
    IF TG_OP = 'UPDATE'
        AND (NEW.guild_id, NEW.id, NEW.key, NEW.source, NEW.target, NEW.amount, NEW.reason, NEW.at)
            = (OLD.guild_id, OLD.id, OLD.key, OLD.source, OLD.target, OLD.amount, OLD.reason, OLD.at)
        AND coalesce(NEW.actor, OLD.actor) IS NOT DISTINCT FROM OLD.actor
        AND coalesce(NEW.note, OLD.note) IS NOT DISTINCT FROM OLD.note
    THEN
        RETURN NEW;
    END IF;
    RAISE integrity_constraint_violation USING MESSAGE = 'the ledger is append-only';
END
$$;
CREATE FUNCTION public.keep_the_tag() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_TABLE_NAME = 'member' THEN
        IF NOT EXISTS (SELECT FROM guild WHERE id = OLD.guild_id AND erasing = 0) THEN
            RETURN NULL;
        END IF;
    END IF;
    INSERT INTO erased VALUES (OLD.tag) ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;
CREATE FUNCTION public.random_tag() RETURNS bigint
    LANGUAGE sql
    AS $$
    SELECT ('x' || md5(gen_random_uuid()::text))::bit(62)::bigint
$$;
CREATE FUNCTION public.start_counters() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO counter SELECT NEW.id, name, value FROM counter_floor;
    RETURN NULL;
END
$$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.account (
    guild_id bigint NOT NULL,
    id bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    owner bigint NOT NULL,
    balance bigint DEFAULT 0 NOT NULL,
    CONSTRAINT account_check CHECK (((kind = 'mint'::text) OR ((balance >= 0) AND (balance <= '1000000000000'::bigint))))
);
CREATE TABLE public.achievement (
    guild_id bigint NOT NULL,
    player_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    at bigint NOT NULL
);
CREATE TABLE public.bout (
    guild_id bigint NOT NULL,
    tournament_id bigint NOT NULL,
    round bigint NOT NULL,
    slot bigint NOT NULL,
    first_seat bigint,
    second_seat bigint,
    state text NOT NULL COLLATE pg_catalog."C",
    winner bigint,
    legs text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.champion (
    guild_id bigint NOT NULL,
    player_id bigint NOT NULL,
    role_id bigint NOT NULL
);
CREATE TABLE public.counter (
    guild_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    value bigint NOT NULL
);
CREATE TABLE public.counter_floor (
    name text NOT NULL COLLATE pg_catalog."C",
    value bigint NOT NULL
);
CREATE TABLE public.daily (
    guild_id bigint NOT NULL,
    day text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL COLLATE pg_catalog."C",
    seed bytea NOT NULL,
    closes_at bigint NOT NULL
);
CREATE TABLE public.deadline (
    guild_id bigint NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    subject_id bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    due bigint NOT NULL,
    pauses bigint NOT NULL
);
CREATE TABLE public.doubt (
    guild_id bigint NOT NULL,
    game_id bigint NOT NULL,
    player_id bigint NOT NULL,
    hints bigint NOT NULL
);
CREATE TABLE public.duel (
    guild_id bigint NOT NULL,
    id bigint NOT NULL,
    first_id bigint NOT NULL,
    second_id bigint NOT NULL,
    stage text NOT NULL COLLATE pg_catalog."C",
    rated_at bigint,
    details text NOT NULL COLLATE pg_catalog."C",
    winner bigint,
    expires_at bigint
);
CREATE TABLE public.entrant (
    guild_id bigint NOT NULL,
    tournament_id bigint NOT NULL,
    seat bigint NOT NULL,
    player_id bigint NOT NULL,
    fee bigint NOT NULL,
    paid_on text NOT NULL COLLATE pg_catalog."C",
    checked_in bigint NOT NULL,
    seed bigint NOT NULL,
    points bigint NOT NULL,
    accuracy double precision NOT NULL,
    games bigint NOT NULL,
    missed bigint NOT NULL,
    exit text COLLATE pg_catalog."C",
    prize bigint NOT NULL,
    marks double precision DEFAULT 0 NOT NULL,
    spared bigint DEFAULT 0 NOT NULL,
    marked_round bigint DEFAULT 0 NOT NULL,
    rank_key bigint DEFAULT 0 NOT NULL,
    team bigint,
    due bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.erased (
    tag bigint NOT NULL
);
CREATE TABLE public.game (
    guild_id bigint NOT NULL,
    id bigint NOT NULL,
    player_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    mode text NOT NULL COLLATE pg_catalog."C",
    terms text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL COLLATE pg_catalog."C",
    seed bytea NOT NULL,
    commitment text NOT NULL COLLATE pg_catalog."C",
    started_at bigint NOT NULL,
    ended_at bigint,
    ending text COLLATE pg_catalog."C",
    reward text COLLATE pg_catalog."C",
    counted bigint DEFAULT 0 NOT NULL,
    won_in bigint,
    accuracy double precision,
    accuracy_version bigint,
    twin_id bigint,
    posted bigint DEFAULT 0 NOT NULL,
    pruned_attempts bigint,
    spared_until bigint
);
CREATE TABLE public.guild (
    id bigint NOT NULL,
    settings text DEFAULT '{}'::text NOT NULL COLLATE pg_catalog."C",
    economy text DEFAULT '{}'::text NOT NULL COLLATE pg_catalog."C",
    left_at bigint,
    erasing bigint DEFAULT 0 NOT NULL,
    days text DEFAULT '[]'::text NOT NULL COLLATE pg_catalog."C",
    played_day text COLLATE pg_catalog."C",
    played_days bigint DEFAULT 0 NOT NULL,
    tag bigint DEFAULT public.random_tag(),
    played_at bigint DEFAULT 0 NOT NULL,
    served_by bigint DEFAULT 0 NOT NULL,
    used_at bigint DEFAULT 0 NOT NULL,
    sweep_at bigint DEFAULT 0 NOT NULL,
    opened_by bigint
);
CREATE TABLE public.heartbeat (
    shard_count bigint NOT NULL,
    shard bigint NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE public.hold (
    guild_id bigint NOT NULL,
    player_id bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    subject_id bigint NOT NULL,
    until bigint
);
CREATE TABLE public.hunch_format (
    version integer NOT NULL
);
CREATE TABLE public.insight (
    guild_id bigint NOT NULL,
    day text NOT NULL,
    figure text NOT NULL,
    subject text NOT NULL,
    total bigint NOT NULL
);
CREATE TABLE public.interaction (
    id bigint NOT NULL,
    guild_id bigint NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE public.ladder (
    guild_id bigint NOT NULL,
    player_id bigint NOT NULL,
    rungs_won bigint NOT NULL,
    last_game bigint NOT NULL
);
CREATE TABLE public.learner (
    guild_id bigint NOT NULL,
    player_id bigint NOT NULL,
    lessons bigint NOT NULL,
    rating bigint NOT NULL,
    puzzles bigint NOT NULL,
    day text NOT NULL COLLATE pg_catalog."C",
    answers text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.listing (
    guild_id bigint NOT NULL,
    role_id bigint NOT NULL,
    price bigint NOT NULL,
    days bigint
);
CREATE TABLE public.member (
    guild_id bigint NOT NULL,
    player_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    streak bigint DEFAULT 0 NOT NULL,
    level bigint DEFAULT 0 NOT NULL,
    bonus_day text COLLATE pg_catalog."C",
    bonus_streak bigint DEFAULT 0 NOT NULL,
    daily_day text COLLATE pg_catalog."C",
    daily_streak bigint DEFAULT 0 NOT NULL,
    absent bigint DEFAULT 0 NOT NULL,
    checked_at bigint DEFAULT 0 NOT NULL,
    played_day text COLLATE pg_catalog."C",
    played_days bigint DEFAULT 0 NOT NULL,
    most_played_days bigint DEFAULT 0 NOT NULL,
    freezes bigint DEFAULT 0 NOT NULL,
    pinged_since bigint DEFAULT 0 NOT NULL,
    looks text DEFAULT '[]'::text NOT NULL COLLATE pg_catalog."C",
    title text COLLATE pg_catalog."C",
    style text COLLATE pg_catalog."C",
    tag bigint DEFAULT public.random_tag(),
    last_game bigint DEFAULT 0 NOT NULL,
    played_at bigint DEFAULT 0 NOT NULL,
    bonus_at bigint DEFAULT 0 NOT NULL,
    played_late bigint DEFAULT 0 NOT NULL,
    first_day text,
    last_day text,
    active_days bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.meta (
    key text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.move (
    guild_id bigint NOT NULL,
    game_id bigint NOT NULL,
    "position" bigint NOT NULL,
    guess bigint,
    pass text COLLATE pg_catalog."C",
    guesser_id bigint,
    at bigint NOT NULL,
    CONSTRAINT move_check CHECK (((guess IS NULL) <> (pass IS NULL)))
);
CREATE TABLE public.old_copy (
    guild_id bigint NOT NULL,
    message_id bigint NOT NULL
);
CREATE TABLE public.outage (
    guild_id bigint NOT NULL,
    began_at bigint NOT NULL,
    ended_at bigint NOT NULL,
    first_day text COLLATE pg_catalog."C",
    last_day text COLLATE pg_catalog."C"
);
CREATE TABLE public.outbox (
    guild_id bigint NOT NULL,
    lane bigint NOT NULL,
    id bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    payload text NOT NULL COLLATE pg_catalog."C",
    due bigint NOT NULL,
    tries bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.party (
    guild_id bigint NOT NULL,
    id bigint NOT NULL,
    stage text NOT NULL COLLATE pg_catalog."C",
    details text NOT NULL COLLATE pg_catalog."C",
    expires_at bigint
);
CREATE TABLE public.pick (
    guild_id bigint NOT NULL,
    low bigint NOT NULL,
    high bigint NOT NULL,
    number bigint NOT NULL,
    times bigint NOT NULL,
    latest bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.post (
    guild_id bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    channel_id bigint NOT NULL,
    message_id bigint,
    message_channel_id bigint,
    digest text COLLATE pg_catalog."C",
    version bigint NOT NULL,
    drawn_version bigint NOT NULL,
    announced_version bigint NOT NULL,
    next_draw_at bigint NOT NULL,
    expires_at bigint,
    out_of_reach bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.post_source (
    guild_id bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.purchase (
    guild_id bigint NOT NULL,
    id bigint NOT NULL,
    player_id bigint NOT NULL,
    role_id bigint NOT NULL,
    price bigint NOT NULL,
    days bigint,
    granted_at bigint
);
CREATE TABLE public.racer (
    guild_id bigint NOT NULL,
    game_id bigint NOT NULL,
    player_id bigint NOT NULL,
    points bigint NOT NULL,
    found bigint NOT NULL,
    coins bigint NOT NULL,
    capped bigint NOT NULL,
    place bigint,
    move bigint,
    passed_over bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.rating_refund (
    guild_id bigint NOT NULL,
    player_id bigint NOT NULL,
    unranked_id bigint NOT NULL,
    points bigint NOT NULL,
    reached bigint NOT NULL
);
CREATE TABLE public.restriction (
    guild_id bigint NOT NULL,
    player_id bigint NOT NULL,
    loss_limit bigint,
    next_limit bigint,
    next_limit_at bigint,
    shut_out_until bigint,
    barred bigint NOT NULL
);
CREATE TABLE public.result_line (
    guild_id bigint NOT NULL,
    game_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    shown bigint NOT NULL
);
CREATE TABLE public.reverse_game (
    guild_id bigint NOT NULL,
    player_id bigint NOT NULL,
    id bigint NOT NULL,
    low bigint NOT NULL,
    high bigint NOT NULL,
    max_lies bigint NOT NULL,
    answers text NOT NULL COLLATE pg_catalog."C",
    guess bigint NOT NULL
);
CREATE TABLE public.rule (
    guild_id bigint NOT NULL,
    scope_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.score (
    guild_id bigint NOT NULL,
    player_id bigint NOT NULL,
    board text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    value bigint NOT NULL,
    reached bigint NOT NULL
);
CREATE TABLE public.seat (
    guild_id bigint NOT NULL,
    party_id bigint NOT NULL,
    "position" bigint NOT NULL,
    player_id bigint NOT NULL
);
CREATE TABLE public.shard_outage (
    shard bigint NOT NULL,
    began_at bigint NOT NULL,
    ended_at bigint NOT NULL
);
CREATE TABLE public.skill (
    guild_id bigint NOT NULL,
    player_id bigint NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL
);
CREATE TABLE public.tally (
    guild_id bigint NOT NULL,
    player_id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    day text NOT NULL COLLATE pg_catalog."C",
    value bigint NOT NULL
);
CREATE TABLE public.tournament (
    guild_id bigint NOT NULL,
    id bigint NOT NULL,
    phase text NOT NULL COLLATE pg_catalog."C",
    details text NOT NULL COLLATE pg_catalog."C",
    entered bigint DEFAULT 0 NOT NULL,
    fees bigint DEFAULT 0 NOT NULL,
    seed bytea
);
CREATE TABLE public.transfer (
    guild_id bigint NOT NULL,
    id bigint NOT NULL,
    key text NOT NULL COLLATE pg_catalog."C",
    source bigint NOT NULL,
    target bigint NOT NULL,
    amount bigint NOT NULL,
    reason text NOT NULL COLLATE pg_catalog."C",
    actor bigint,
    note text COLLATE pg_catalog."C",
    at bigint NOT NULL,
    CONSTRAINT transfer_amount_check CHECK ((amount > 0)),
    CONSTRAINT transfer_check CHECK ((source <> target))
);
CREATE TABLE public.trap (
    guild_id bigint NOT NULL,
    game_id bigint NOT NULL,
    player_id bigint NOT NULL,
    tried bigint NOT NULL,
    fooled bigint NOT NULL
);
CREATE TABLE public.unranked (
    guild_id bigint NOT NULL,
    player_id bigint NOT NULL,
    since bigint NOT NULL
);
INSERT INTO public.account VALUES
	(1456074443980800041, 18, 'player', 1456074443980800046, 918),
	(1456074443980800041, 20, 'stake', 39, 100),
	(1456074443980800041, 2, 'player', 1456074443980800103, 4700),
	(1456074443980800041, 21, 'wager', 6, 20),
	(1456074443980800041, 14, 'player', 1456089560252416000, 924),
	(1456074443980800041, 22, 'wager', 7, 20),
	(1456074443980800041, 3, 'player', 1456089560252416009, 1057),
	(1456074443980800041, 4, 'pool', 1, 0),
	(1456074443980800041, 5, 'player', 1456089560252416010, 993),
	(1456074443980800041, 23, 'player', 1456107860000768019, 900),
	(1456074443980800041, 25, 'player', 1456107860000768020, 900),
	(1456074443980800041, 6, 'player', 1456092592734208005, 1057),
	(1456074443980800041, 7, 'pool', 2, 0),
	(1456074443980800041, 8, 'player', 1456092592734208006, 993),
	(1456074443980800041, 9, 'pool', 3, 0),
	(1456074443980800041, 11, 'player', 1456092596928512005, 30),
	(1456074443980800041, 24, 'pool', 6, 300),
	(1456074443980800041, 12, 'pool', 4, 30),
	(1456074443980800041, 10, 'player', 1456092596928512004, 60),
	(1456074443980800041, 26, 'player', 1456107860000768021, 800),
	(1456074443980800041, 13, 'pool', 5, 60),
	(1456074443980800041, 27, 'stake', 46, 100),
	(1456074443980800041, 1, 'mint', 0, -14661),
	(1456074443980800041, 28, 'player', 1456074443980800048, 70),
	(1456074443980800041, 17, 'player', 1456074443980800047, 465),
	(1456074443980800041, 29, 'purchase', 2, 100),
	(1456074443980800041, 15, 'player', 1456107717394432076, 64),
	(1456074443980800041, 16, 'closed', 16, 0),
	(1456074443980800041, 19, 'purchase', 1, 0);
INSERT INTO public.achievement VALUES
	(1456074443980800041, 1456089560252416000, 'first_find', 1767233533),
	(1456074443980800041, 1456089560252416000, 'lie_catcher', 1767233533),
	(1456074443980800041, 1456089560252416000, 'chaos_tamer', 1767233533),
	(1456074443980800041, 1456107717394432076, 'first_find', 1767233533),
	(1456074443980800041, 1456107717394432076, 'lie_catcher', 1767233533),
	(1456074443980800041, 1456107717394432076, 'polygraph', 1767233533),
	(1456074443980800041, 1456074443980800046, 'first_find', 1767233563),
	(1456074443980800041, 1456074443980800048, 'first_find', 1767233577),
	(-1456107901943808038, 1456089560252416000, 'first_find', 1767233577),
	(-1456107901943808041, 1456089560252416000, 'first_find', 1767233577);
INSERT INTO public.bout VALUES
	(1456074443980800041, 1, 1, 0, 1, NULL, 'decided', NULL, '[{"games":[4],"decided":true,"winner":0,"owed":[]}]'),
	(1456074443980800041, 1, 1, 1, 2, NULL, 'decided', NULL, '[{"games":[5],"decided":true,"winner":0,"owed":[]}]'),
	(1456074443980800041, 1, 2, 0, 1, NULL, 'decided', NULL, '[]'),
	(1456074443980800041, 1, 2, 1, 2, NULL, 'decided', NULL, '[]'),
	(1456074443980800041, 1, 3, 0, 1, NULL, 'decided', NULL, '[]'),
	(1456074443980800041, 1, 3, 1, 2, NULL, 'decided', NULL, '[]'),
	(1456074443980800041, 2, 1, 0, 4, 5, 'decided', 0, '[{"games":[6,7],"decided":true,"winner":0,"owed":[]}]'),
	(1456074443980800041, 3, 1, -7, 7, NULL, 'decided', NULL, '[{"games":[8],"decided":true,"winner":0,"owed":[]}]'),
	(1456074443980800041, 3, 1, -8, 8, NULL, 'decided', NULL, '[{"games":[9],"decided":true,"winner":0,"owed":[]}]'),
	(1456074443980800041, 3, 1, -9, 9, NULL, 'decided', NULL, '[{"games":[10],"decided":true,"winner":0,"owed":[]}]'),
	(1456074443980800041, 4, 1, -10, 10, NULL, 'decided', NULL, '[{"games":[11],"decided":true,"winner":0,"owed":[]}]'),
	(1456074443980800041, 4, 1, -11, 11, NULL, 'decided', NULL, '[{"games":[12],"decided":true,"winner":0,"owed":[]}]'),
	(1456074443980800041, 4, 1, -12, 12, NULL, 'decided', NULL, '[{"games":[13],"decided":true,"winner":0,"owed":[]}]'),
	(1456074443980800041, 5, 1, -14, 14, NULL, 'open', NULL, '[{"games":[15],"decided":true,"winner":0,"owed":[]}]'),
	(1456074443980800041, 5, 1, -15, 15, NULL, 'open', NULL, '[{"games":[16],"decided":true,"winner":0,"owed":[]}]'),
	(1456074443980800041, 5, 1, -13, 13, NULL, 'open', NULL, '[{"games":[14],"decided":true,"winner":0,"owed":[]},{"games":[17],"decided":false,"winner":null,"owed":[]}]'),
	(1456074443980800041, 6, 1, 1, 18, NULL, 'decided', 0, '[]'),
	(1456074443980800041, 6, 1, 0, 16, 17, 'open', NULL, '[{"games":[44,45],"decided":false,"winner":null,"owed":[]}]');
INSERT INTO public.champion VALUES
	(1456074443980800041, 1456074443980800046, 1456107843223552007);
INSERT INTO public.counter VALUES
	(-1456107901943808041, 'duel', 1),
	(-1456107901943808041, 'party', 1),
	(-1456107901943808041, 'game', 5),
	(1456074443980800041, 'reverse', 2),
	(1456074443980800041, 'duel', 3),
	(1456074443980800041, 'seasons ended', 1),
	(1456074443980800041, 'game', 54),
	(1456074443980800041, 'tournament', 6),
	(1456074443980800041, 'revision', 6),
	(-1456107901943808038, 'game', 2),
	(-1456107901943808041, 'score', 4),
	(-1456107901943808038, 'score', 2),
	(1456074443980800041, 'score', 53),
	(1456074443980800041, 'seat', 19),
	(-1456107901943808041, 'outbox', 20),
	(1456074443980800041, 'purchase', 2),
	(1456074443980800041, 'transfer', 60),
	(1456074443980800041, 'account', 29),
	(1456074443980800041, 'outbox', 300),
	(1456074443980800041, 'party', 4);
INSERT INTO public.counter_floor VALUES
	('game', 1000);
INSERT INTO public.daily VALUES
	(1456074443980800041, '2026-01-01', '{"low": 1, "high": 100, "attempts": 13, "liar": {"chance": 0.0, "max_lies": 2, "within": 5}}', '\xb7a56873cd771f2c446d369b649430b65a756ba278ff97ec81bb6f55b2e73569', 1767481200),
	(-1456107901943808041, '2026-01-01', '{"low": 1, "high": 100, "attempts": 13, "liar": {"chance": 0.0, "max_lies": 2, "within": 5}}', '\x31489056e0916d59fe3add79e63f095af3ffb81604691f21cad442a85c7be617', 1767398400);
INSERT INTO public.deadline VALUES
	(1456074443980800041, 'recap', 0, 'post', 1767250800, 0),
	(1456074443980800041, 'player', 1456089560252416001, 'forget', 1767406377, 0),
	(1456074443980800041, 'tournament', 4, 'settle', 1767319930, 0),
	(1456074443980800041, 'game', 39, 'expire', 1767258766, 1),
	(1456074443980800041, 'game', 43, 'expire', 1767237768, 1),
	(1456074443980800041, 'tournament', 6, 'end_round', 1767237468, 1),
	(1456074443980800041, 'game', 46, 'expire', 1767258768, 1),
	(1456074443980800041, 'game', 47, 'expire', 1767258768, 1),
	(1456074443980800041, 'party', 3, '0', 1767237258, 1),
	(1456074443980800041, 'party', 3, '1', 1767237258, 1),
	(1456074443980800041, 'party', 4, 'turn', 1767237223, 1),
	(1456074443980800041, 'game', 51, 'expire', 1767323578, 1),
	(1456074443980800041, 'game', 52, 'expire', 1767258778, 1),
	(1456074443980800041, 'game', 54, 'time_up', 1767841978, 1),
	(1456074443980800041, 'game', 54, 'clue', 1767237478, 1),
	(-1456107901943808038, 'game', 2, 'expire', 1767258778, 1),
	(-1456107901943808041, 'game', 2, 'expire', 1767402901, 1),
	(-1456107901943808041, 'game', 3, 'expire', 1767237788, 1),
	(1456074443980800041, 'tournament', 5, 'end_round', 1767409933, 1),
	(-1456107901943808041, 'party', 1, 'turn', 1767237233, 1),
	(1456074443980800041, 'game', 17, 'time_up', 1767409933, 1),
	(1456074443980800041, 'game', 25, 'expire', 1767258734, 1),
	(1456074443980800041, 'purchase', 1, 'end', 1769825565, 0),
	(1456074443980800041, 'game', 29, 'expire', 1767485701, 1),
	(1456074443980800041, 'game', 32, 'time_up', 1767273134, 1),
	(1456074443980800041, 'game', 34, 'time_up', 1767841959, 1),
	(1456074443980800041, 'game', 34, 'clue', 1767237459, 1),
	(1456074443980800041, 'lobby', 0, 'idle', 1767240789, 0),
	(1456074443980800041, 'lobby', 0, 'later', 1767237848, 0),
	(1456074443980800041, 'party', 3, 'follow', 1767237198, 1),
	(1456074443980800041, 'party', 4, 'follow', 1767237198, 1);
INSERT INTO public.doubt VALUES
	(1456074443980800041, 39, 1456074443980800046, 1);
INSERT INTO public.duel VALUES
	(1456074443980800041, 1, 1456074443980800046, 1456074443980800047, 'finished', 1767233564, '{"channel":1456074443980800044,"rules":{"low":1,"high":100,"attempts":7},"best_of":1,"wager":0,"strength":null,"rounds":[{"games":[36,37],"decided":true,"winner":0,"margin":"found","attempts":[1,null]}],"wagered_on":[],"forfeit":false,"ratings":[[1000,1116],[1000,905]],"hours":0,"unranked":false}', 0, NULL),
	(1456074443980800041, 2, 1456107851612160021, 1456107851612160022, 'finished', 1767233566, '{"channel":1456074443980800044,"rules":{"low":1,"high":100,"attempts":7},"best_of":1,"wager":0,"strength":null,"rounds":[{"games":[40,41],"decided":true,"winner":0,"margin":"found","attempts":[1,null]}],"wagered_on":[],"forfeit":false,"ratings":[[1000,1116],[1000,905]],"hours":0,"unranked":false}', 0, NULL),
	(1456074443980800041, 3, 1456074443980800047, 1456089560252416000, 'playing', NULL, '{"channel":1456074443980800044,"rules":{"low":1,"high":100,"attempts":7},"best_of":3,"wager":20,"strength":null,"rounds":[{"games":[42,43],"decided":false,"winner":null,"margin":null,"attempts":[]}],"wagered_on":["2026-01-01","2026-01-01"],"forfeit":false,"ratings":[],"hours":0,"unranked":false}', NULL, NULL),
	(-1456107901943808041, 1, 1456089560252416000, 1456107901943808034, 'playing', NULL, '{"channel":1456107901943808041,"rules":{"low":1,"high":100,"attempts":7},"best_of":3,"wager":0,"strength":null,"rounds":[{"games":[3,4],"decided":false,"winner":null,"margin":null,"attempts":[]}],"wagered_on":[],"forfeit":false,"ratings":[],"hours":0,"unranked":false}', NULL, NULL);
INSERT INTO public.entrant VALUES
	(1456074443980800041, 1, 3, 1456074443980800048, 0, '', 0, 0, 0, 0, 0, 0, 'kept_out', 0, 0, 0, 0, -1, NULL, 0),
	(1456074443980800041, 3, 9, 1456092596928512006, 0, '2026-01-01', 1, 0, 5, 35.283960913896685, 1, 0, NULL, 0, 0, 0, 1, 50003531, 1456092596928512003, 0),
	(1456074443980800041, 5, 14, 1456092596928512005, 0, '2026-01-01', 1, 0, 6, 51.3571486388042, 1, 0, NULL, 0, 0, 0, 0, 60005141, 1456092596928512002, 0),
	(1456074443980800041, 5, 15, 1456092596928512006, 0, '2026-01-01', 1, 0, 5, 35.283960913896685, 1, 0, NULL, 0, 0, 0, 0, 50003531, 1456092596928512003, 0),
	(1456074443980800041, 3, 7, 1456092596928512004, 0, '2026-01-01', 1, 0, 7, 100, 1, 0, NULL, 30, 0, 0, 1, 70010001, 1456092596928512002, 0),
	(1456074443980800041, 3, 8, 1456092596928512005, 0, '2026-01-01', 1, 0, 6, 51.3571486388042, 1, 0, NULL, 30, 0, 0, 1, 60005141, 1456092596928512002, 0),
	(1456074443980800041, 1, 1, 1456089560252416009, 100, '2026-01-01', 0, 0, 7, 67.60380972937969, 1, 2, 'dropped', 157, 0, 0, 3, 0, NULL, 0),
	(1456074443980800041, 1, 2, 1456089560252416010, 100, '2026-01-01', 0, 0, 6, 15.443502483517133, 1, 2, 'dropped', 93, 0, 0, 3, 0, NULL, 0),
	(1456074443980800041, 2, 6, 1456074443980800048, 0, '', 0, 0, 0, 0, 0, 0, 'kept_out', 0, 0, 0, 0, -1, NULL, 0),
	(1456074443980800041, 4, 12, 1456092596928512006, 0, '2026-01-01', 1, 0, 5, 35.283960913896685, 1, 0, NULL, 0, 0, 0, 1, 50003531, 1456092596928512003, 0),
	(1456074443980800041, 4, 11, 1456092596928512005, 0, '2026-01-01', 1, 0, 6, 43.55220967342691, 1, 0, NULL, 0, 0, 0, 1, 60004361, 1456092596928512002, 30),
	(1456074443980800041, 6, 19, 1456074443980800048, 0, '', 0, 0, 0, 0, 0, 0, 'kept_out', 0, 0, 0, 0, -1, NULL, 0),
	(1456074443980800041, 4, 10, 1456092596928512004, 0, '2026-01-01', 1, 0, 7, 78.40703666729623, 1, 0, NULL, 30, 0, 0, 1, 70007841, 1456092596928512002, 0),
	(1456074443980800041, 2, 4, 1456092592734208005, 100, '2026-01-01', 0, 1, 1, 54.09977605698405, 1, 0, NULL, 157, 0, 0, 0, 0, NULL, 0),
	(1456074443980800041, 2, 5, 1456092592734208006, 100, '2026-01-01', 0, 2, 0, 32.6252951218987, 1, 0, 'knocked_out', 93, 0, 0, 0, 0, NULL, 0),
	(1456074443980800041, 5, 13, 1456092596928512004, 0, '2026-01-01', 1, 0, 7, 64.90300299490058, 1, 0, NULL, 0, 0, 0, 0, 70006491, 1456092596928512002, 0),
	(1456074443980800041, 6, 16, 1456107860000768019, 100, '2026-01-01', 0, 1, 0, 0, 0, 0, NULL, 0, 0, 0, 0, 0, NULL, 0),
	(1456074443980800041, 6, 17, 1456107860000768020, 100, '2026-01-01', 0, 2, 0, 0, 0, 0, NULL, 0, 0, 0, 0, 0, NULL, 0),
	(1456074443980800041, 6, 18, 1456107860000768021, 100, '2026-01-01', 0, 3, 2, 0, 0, 0, NULL, 0, 0, 0, 0, 0, NULL, 0);
INSERT INTO public.erased VALUES
	(54095943222438115),
	(3827169310996816148);
INSERT INTO public.game VALUES
	(1456074443980800041, 39, 1456074443980800046, 1456074443980800044, 'staked', '{"difficulty":"classic","stake":100,"payouts":[282,251,219,188,156,125],"day":"2026-01-01"}', '{"low": 1, "high": 100, "attempts": 6}', '\x86e50149658661312a9e0b35558d84f6c6d3da797f552a9657fe0558ca40cdef', 'e25784faecdde1626f4a6bc16b549c22db48b7d8f3da488b0a20ee2486aa7e67', 1767233565, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800041, 1, 2, 1456074443980800044, 'coop', '{"party":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x5feceb66ffc86f38d952786c6d696c79c2dbc239dd4e91b46729d73a27fb57e9', 'd1bb8a59cf5a7040a102cde8da5320f18f52787bef019eb6818ba033861e33e1', 1767225600, 1767225600, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, NULL, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 2, 2, 1456074443980800044, 'mole', '{"party":2}', '{"low": 1, "high": 159, "attempts": 11, "mole": {"seats": 4, "reprieve": 2, "opening": true}}', '\x6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b', '39719bf2ea1991f19aee3cf8daee2d8da11868d3063aff1bb6f293b6c5b2eb49', 1767225600, 1767225600, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, NULL, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 3, 1456074443980800103, 1456074443980800044, 'practice', '{"lesson":1,"retry_of":null,"given":0,"same_number":false,"payouts":[],"returned":0.0}', '{"low": 1, "high": 15, "attempts": 4}', '\xd4735e3a265e16eee03f59718b9b5d03019c07d8b6c51f90da3a666eec13ab35', '47cc611dd23a4fe4bde44c541cc5a8f9e627fd60933bbaef0c9a4c1907cc776d', 1767225600, 1767225600, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 62.532783814162606, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 4, 1456089560252416009, 1456074443980800044, 'tournament', '{"opened_at":1767229204,"tournament":1,"name":"Cup","round":1,"slot":0,"leg":1,"best_of":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce', '2f8caeccdc95f5286be4c6a1d0e2466027171b2d7ce89d3fac140ca77d306da4', 1767229204, 1767229204, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 67.60380972937969, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 5, 1456089560252416010, 1456074443980800044, 'tournament', '{"day_counted":{"days":1,"server_days":1,"freezes_used":0},"opened_at":1767229204,"tournament":1,"name":"Cup","round":1,"slot":1,"leg":1,"best_of":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x4b227777d4dd1fc61c6f884f48641d02b4d121d3fd328cb08b5531fcacdabf8a', '697e0a0abfa674a4a43413a2b443373953d2451b1eb518fdf69260d37832032f', 1767229204, 1767229204, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 15.443502483517133, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 6, 1456092592734208005, 1456074443980800044, 'tournament', '{"opened_at":1767229927,"tournament":2,"name":"Cup","round":1,"slot":0,"leg":1,"best_of":1}', '{"low": 1, "high": 100, "attempts": 7}', '\xef2d127de37b942baad06145e54b0c619a1f22327b2ebbcfbec78f5564afe39d', '54e3872f6d08fc1f83c9d97694e97e356c80d1a7be2816c1679bac6125704d55', 1767229927, 1767229927, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 54.09977605698405, 1, 7, 0, NULL, NULL),
	(1456074443980800041, 7, 1456092592734208006, 1456074443980800044, 'tournament', '{"day_counted":{"days":1,"server_days":1,"freezes_used":0},"opened_at":1767229927,"tournament":2,"name":"Cup","round":1,"slot":0,"leg":1,"best_of":1}', '{"low": 1, "high": 100, "attempts": 7}', '\xef2d127de37b942baad06145e54b0c619a1f22327b2ebbcfbec78f5564afe39d', '54e3872f6d08fc1f83c9d97694e97e356c80d1a7be2816c1679bac6125704d55', 1767229927, 1767229927, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 32.6252951218987, 1, 6, 0, NULL, NULL),
	(1456074443980800041, 10, 1456092596928512006, 1456074443980800044, 'tournament', '{"day_counted":{"days":1,"server_days":1,"freezes_used":0},"opened_at":1767229928,"tournament":3,"name":"Cup","round":1,"slot":-9,"leg":1,"best_of":1,"boards":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x2c624232cdd221771294dfbb310aca000a0df6ac8b66b696d90ef06fdefb64a3', 'e6fcaea7ab1088ade7b2dc5f33abb7e2260eff9a3240a953269ae2c99abf3465', 1767229928, 1767229928, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 35.283960913896685, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 12, 1456092596928512005, 1456074443980800044, 'tournament', '{"opened_at":1767231730,"tournament":4,"name":"Cup","round":1,"slot":-11,"leg":1,"best_of":1,"boards":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x4a44dc15364204a80fe80e9039455cc1608281820fe2b24f1e5233ade6af1dd5', '78ec55c1a929487dd2e25b771515ae591e194b7214842c6d789b2f0698489346', 1767231730, 1767231730, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 43.55220967342691, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 8, 1456092596928512004, 1456074443980800044, 'tournament', '{"opened_at":1767229928,"tournament":3,"name":"Cup","round":1,"slot":-7,"leg":1,"best_of":1,"boards":1}', '{"low": 1, "high": 100, "attempts": 7}', '\xe7f6c011776e8db7cd330b54174fd76f7d0216b612387a5ffcfb81e6f0919683', '81af208acd1494a91e341bdd0239247994902af59b872290ff55ff6c706dad30', 1767229928, 1767229928, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 100, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 9, 1456092596928512005, 1456074443980800044, 'tournament', '{"day_counted":{"days":1,"server_days":1,"freezes_used":0},"opened_at":1767229928,"tournament":3,"name":"Cup","round":1,"slot":-8,"leg":1,"best_of":1,"boards":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x7902699be42c8a8e46fbbb4501726517e86b22c56a189f7625a6da49081b2451', '43b7b1bb14835985790a69f2477f882d690891a33d86ceffc406a436813172d8', 1767229928, 1767229928, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 51.3571486388042, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 11, 1456092596928512004, 1456074443980800044, 'tournament', '{"opened_at":1767231730,"tournament":4,"name":"Cup","round":1,"slot":-10,"leg":1,"best_of":1,"boards":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x19581e27de7ced00ff1ce50b2047e7a567c76b1cbaebabe5ef03f7c3017bb5b7', '7239fa8b16ecc0d80abb5450a67d0798c4b03264685c9c71b2f3c3de3df2efe0', 1767231730, 1767231730, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 78.40703666729623, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 13, 1456092596928512006, 1456074443980800044, 'tournament', '{"opened_at":1767231730,"tournament":4,"name":"Cup","round":1,"slot":-12,"leg":1,"best_of":1,"boards":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x4fc82b26aecb47d2868c4efbe3581732a3e7cbcc6c2efb32062c08170a05eeb8', 'f19e389207cbf74934749b1e0073ee29a7ecea363a6ac6a4f5729c36619a16bb', 1767231730, 1767231730, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 35.283960913896685, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 14, 1456092596928512004, 1456074443980800044, 'tournament', '{"opened_at":1767233532,"tournament":5,"name":"Open","round":1,"slot":-13,"leg":1,"best_of":1,"boards":2}', '{"low": 1, "high": 100, "attempts": 7}', '\x6b51d431df5d7f141cbececcf79edf3dd861c3b4069f0b11661a3eefacbba918', '1f7239c95c04d031714c3c78cd12a70cfdd81f3095a37cfa48905adac79f5740', 1767233532, 1767233532, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 64.90300299490058, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 15, 1456092596928512005, 1456074443980800044, 'tournament', '{"opened_at":1767233532,"tournament":5,"name":"Open","round":1,"slot":-14,"leg":1,"best_of":1,"boards":2}', '{"low": 1, "high": 100, "attempts": 7}', '\x3fdba35f04dc8c462986c992bcf875546257113072a909c162f7e470e581e278', '9fb3665b3e298033339a381e7c3274b71eb38f47960a18fa986b22b041075b1b', 1767233532, 1767233532, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 51.3571486388042, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 16, 1456092596928512006, 1456074443980800044, 'tournament', '{"opened_at":1767233532,"tournament":5,"name":"Open","round":1,"slot":-15,"leg":1,"best_of":1,"boards":2}', '{"low": 1, "high": 100, "attempts": 7}', '\x8527a891e224136950ff32ca212b45bc93f69fbb801c3b1ebedac52775f99e61', '69b2f7a1ccb2a6fb4af3096e55a00e87f38ca099c72d470a442963f96f5c49b5', 1767233532, 1767233532, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 35.283960913896685, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 17, 1456092596928512004, 1456074443980800044, 'tournament', '{"opened_at":1767233533,"tournament":5,"name":"Open","round":1,"slot":-13,"leg":2,"best_of":1,"boards":2}', '{"low": 1, "high": 100, "attempts": 7}', '\xe629fa6598d732768f7c726b4b621285f9c3b85303900aa912017db7617d8bdb', 'a088fe25cc18c359082077ba67142e73a85f4ecad99dc95e7dbdec371305fdfc', 1767233533, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800041, 40, 1456107851612160021, 1456074443980800044, 'duel', '{"opened_at":1767233565,"duel":2,"round":1,"best_of":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x9f14025af0065b30e47e23ebb3b491d39ae8ed17d33739e5ff3827ffb3634953', '629ec5b43773bef755df7409db018e64157da6569e2e2476555b6abd88fde2ff', 1767233565, 1767233565, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 94.60378274829344, 1, 41, 0, NULL, NULL),
	(1456074443980800041, 41, 1456107851612160022, 1456074443980800044, 'duel', '{"opened_at":1767233565,"duel":2,"round":1,"best_of":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x9f14025af0065b30e47e23ebb3b491d39ae8ed17d33739e5ff3827ffb3634953', '629ec5b43773bef755df7409db018e64157da6569e2e2476555b6abd88fde2ff', 1767233565, 1767233565, 'gave_up', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 0, 1, 40, 0, NULL, NULL),
	(1456074443980800041, 43, 1456089560252416000, 1456074443980800044, 'duel', '{"opened_at":1767233567,"duel":3,"round":1,"best_of":3}', '{"low": 1, "high": 100, "attempts": 7}', '\x76a50887d8f1c2e9301755428990ad81479ee21c25b43215cf524541e0503269', 'a4d3a3a3d9415e077121477ced171933be7e35b5d9263135a48ee67470abaee2', 1767233567, NULL, NULL, NULL, 0, NULL, NULL, NULL, 42, 0, NULL, NULL),
	(1456074443980800041, 46, 1456107860000768021, 1456074443980800044, 'staked', '{"difficulty":"classic","stake":100,"payouts":[282,251,219,188,156,125],"day":"2026-01-01"}', '{"low": 1, "high": 100, "attempts": 6}', '\xaea92132c4cbeb263e6ac2bf6c183b5d81737f179f21efdc5863739672f0f470', '907d01c7dbae1e146b07f34baae32c7644e3504ef3e2cdffefe5efca57f113cf', 1767233567, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800041, 45, 1456107860000768020, 1456074443980800044, 'tournament', '{"tournament":6,"name":"Cup","round":1,"slot":0,"leg":1,"best_of":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x7a61b53701befdae0eeeffaecc73f14e20b537bb0f8b91ad7c2936dc63562b25', 'eab402410a5db742b4aa50a183c70ec4c684eb7441162e4f91300bb2b7a8024f', 1767233567, NULL, NULL, NULL, 0, NULL, NULL, NULL, 44, 0, NULL, NULL),
	(1456074443980800041, 47, 1456089560252416000, 1456074443980800044, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":null}}', '{"low": 1, "high": 100, "attempts": 7}', '\x0b918943df0962bc7a1824c0555a389347b4febdc7cf9d1254406d80ce44e3f9', 'b1368174d53207dc3f3af933b3961140d5ea92dbf4ee37e76d4f6f731e69ad6b', 1767233567, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800041, 48, 1456107860000768051, 1456074443980800044, 'versus', '{"party":3}', '{"low": 1, "high": 100, "attempts": 7}', '\xd59eced1ded07f84c145592f65bdf854358e009c5cd705f5215bf18697fed103', '922e3fdd555491a941c4e6c6e13fe45e7b316599b5771acf37ce5140209b5b9f', 1767233567, NULL, NULL, NULL, 0, NULL, NULL, NULL, 49, 0, NULL, NULL),
	(1456074443980800041, 49, 1456107860000768052, 1456074443980800044, 'versus', '{"party":3}', '{"low": 1, "high": 100, "attempts": 7}', '\xd59eced1ded07f84c145592f65bdf854358e009c5cd705f5215bf18697fed103', '922e3fdd555491a941c4e6c6e13fe45e7b316599b5771acf37ce5140209b5b9f', 1767233567, NULL, NULL, NULL, 0, NULL, NULL, NULL, 48, 0, NULL, NULL),
	(1456074443980800041, 50, 2, 1456074443980800044, 'mole', '{"party":4}', '{"low": 1, "high": 159, "attempts": 11, "mole": {"seats": 4, "reprieve": 2, "opening": true}}', '\x3d914f9348c9cc0ff8a79716700b9fcd4d2f3e711608004eb8f138bcba7f14d9', '6cadac7795edd5de1e3189302db65e0ea721675a036dce8a92cd2179d18e7829', 1767233567, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(-1456107901943808041, 2, 1456107901943808034, 1456107901943808041, 'daily', '{"day_counted":{"days":1,"server_days":1,"freezes_used":0},"day":"2026-01-01","sealed_until":1767399300}', '{"low": 1, "high": 100, "attempts": 13, "liar": {"chance": 0.0, "max_lies": 2, "within": 5}}', '\x31489056e0916d59fe3add79e63f095af3ffb81604691f21cad442a85c7be617', 'feb94ad75c7d55f09a6362fb61f2be13cbfca3fb5679d26000a49973adfdc0d7', 1767233587, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(-1456107901943808041, 3, 1456089560252416000, 1456107901943808041, 'duel', '{"duel":1,"round":1,"best_of":3}', '{"low": 1, "high": 100, "attempts": 7}', '\x98010bd9270f9b100b6214a21754fd33bdc8d41b2bc9f9dd16ff54d3c34ffd71', 'a9618702c396619e268f39a465e69976cc59c02e06b2ca42722600800d9729f7', 1767233587, NULL, NULL, NULL, 0, NULL, NULL, NULL, 4, 0, NULL, NULL),
	(1456074443980800041, 25, 1456107717394432076, 1456074443980800044, 'solo', '{"difficulty":"code4","ranked":true,"locked":false,"choice":{"difficulty":"code4","low":null,"high":null,"twist":null}}', '{"kind": "code4", "attempts": 9}', '\x535fa30d7e25dd8a49f1536779734ec8286108d115da5045d77f3b4185d8f790', '450c614b716a2e1673fc973f74b723ef1aa35ce09a1adeff49b4b82b4604585c', 1767233533, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800041, 29, 1456107717394432110, 1456074443980800044, 'daily', '{"day_counted":{"days":1,"server_days":1,"freezes_used":0},"day":"2026-01-01","sealed_until":1767482100}', '{"low": 1, "high": 100, "attempts": 13, "liar": {"chance": 0.0, "max_lies": 2, "within": 5}}', '\xb7a56873cd771f2c446d369b649430b65a756ba278ff97ec81bb6f55b2e73569', '31c2ec27119c17ed9efb2eb274db1f013b43be74d40183ca50026e8b43740956', 1767233533, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800041, 27, 1456089560252416000, 1456074443980800044, 'daily', '{"day":"2026-01-01","sealed_until":1767482100}', '{"low": 1, "high": 100, "attempts": 13, "liar": {"chance": 0.0, "max_lies": 2, "within": 5}}', '\xb7a56873cd771f2c446d369b649430b65a756ba278ff97ec81bb6f55b2e73569', '31c2ec27119c17ed9efb2eb274db1f013b43be74d40183ca50026e8b43740956', 1767233533, 1767233533, 'won', '{"points":60,"coins":60,"streak":7,"capped":false,"past_scored_games":false,"achievements":[]}', 1, 2, 26.209269418152534, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 18, 1456089560252416000, 1456074443980800044, 'solo', '{"day_counted":{"days":1,"server_days":1,"freezes_used":0},"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":"liar"}}', '{"low": 1, "high": 100, "attempts": 10, "liar": {"chance": 0.1, "max_lies": null}}', '\xb17ef6d19c7a5b1ee83b907c595526dcb1eb06db8227d650d5dda0a9f4ce8cd9', '1efc2fcb20e273245d786cd9c6d65e3ee61bec9c5529d83665eb1ba5bd8758bd', 1767233533, 1767233533, 'won', '{"points":57,"coins":57,"streak":1,"capped":false,"past_scored_games":false,"achievements":["first_find","lie_catcher"],"day":{"days":1,"server_days":1,"freezes_used":0}}', 1, 5, 20.968451057636585, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 19, 1456089560252416000, 1456074443980800044, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":"chaos"}}', '{"low": 1, "high": 100, "attempts": 11, "chaos": {}}', '\x4523540f1504cd17100c4835e85b7eefd49911580f8efff0599a8f283be6b9e3', '1e23f6e86d520b079040ac413edffdfe9cd93675d0a28ea1465f2d7f6c2cd5e4', 1767233533, 1767233533, 'won', '{"points":58,"coins":58,"streak":2,"capped":false,"past_scored_games":false,"achievements":["chaos_tamer"]}', 1, 5, 81.10311851661, 1, NULL, 1, NULL, NULL),
	(1456074443980800041, 42, 1456074443980800047, 1456074443980800044, 'duel', '{"opened_at":1767233567,"duel":3,"round":1,"best_of":3}', '{"low": 1, "high": 100, "attempts": 7}', '\x76a50887d8f1c2e9301755428990ad81479ee21c25b43215cf524541e0503269', 'a4d3a3a3d9415e077121477ced171933be7e35b5d9263135a48ee67470abaee2', 1767233567, 1767233567, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 8.134797506947631, 1, 43, 0, NULL, NULL),
	(1456074443980800041, 44, 1456107860000768019, 1456074443980800044, 'tournament', '{"day_counted":{"days":1,"server_days":1,"freezes_used":0},"opened_at":1767233567,"tournament":6,"name":"Cup","round":1,"slot":0,"leg":1,"best_of":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x7a61b53701befdae0eeeffaecc73f14e20b537bb0f8b91ad7c2936dc63562b25', 'eab402410a5db742b4aa50a183c70ec4c684eb7441162e4f91300bb2b7a8024f', 1767233567, 1767233567, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 51.3571486388042, 1, 45, 0, NULL, NULL),
	(1456074443980800041, 51, 2, 1456074443980800044, 'trap', '{}', '{"low": 1, "high": 100, "attempts": 13, "trap": {"lies": 2}}', '\x73475cb40a568e8da8a045ced110137e159f890ac4da883b6b17dc651b3a80495b34322c322c355d', '3bef8c563f575e26b5b2b05429926f6535776ab3976be72fa56f12fcca58db6f', 1767233577, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800041, 32, 0, 1456107717394432143, 'race', '{"low":null,"high":1024,"hints":false,"prize":40,"winner_role":null,"required_role":null,"minutes":600,"cooldown":5,"clue_minutes":0,"repeat":false,"style":"","title":"A mug","winners":2,"guesses":null,"starts_at":null,"seconds":36000,"clue_seconds":0,"crowd_clues":false,"required_role_deleted":false}', '{"low": 1, "high": 1024, "attempts": 5000, "race": "hunt"}', '\x59e19706d51d39f66711c2653cd7eb1291c94d9b55eb14bda74ce4dc636d015a', '2c642920968aaffd84c2c634d9377ce96bda9d4df96b7e7af90d160004c57da9', 1767233533, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800041, 30, 0, 1456074443980800044, 'race', '{"low":null,"high":null,"hints":true,"prize":25,"winner_role":null,"required_role":null,"minutes":null,"cooldown":5,"clue_minutes":null,"repeat":false,"style":"","title":null,"winners":null,"guesses":null,"starts_at":null,"seconds":604800,"clue_seconds":300,"crowd_clues":true,"required_role_deleted":false}', '{"low": 1, "high": 100, "attempts": 5000, "race": "hints"}', '\x5f9c4ab08cac7457e9111a30e4664920607ea2c115a1433d7be98e97e64244ca', '211f4d83765087514939442a0e79f55bbf762a48627bd7cce93bbedeeafc638c', 1767233533, 1767233533, 'won', '{"points":0,"coins":25,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, NULL, 1, NULL, 1, NULL, NULL),
	(1456074443980800041, 31, 0, 1456107717394432143, 'race', '{"low":null,"high":1024,"hints":false,"prize":40,"winner_role":null,"required_role":null,"minutes":600,"cooldown":5,"clue_minutes":0,"repeat":false,"style":"","title":"A mug","winners":2,"guesses":null,"starts_at":null,"seconds":36000,"clue_seconds":0,"crowd_clues":false,"required_role_deleted":false}', '{"low": 1, "high": 1024, "attempts": 5000, "race": "hunt"}', '\x670671cd97404156226e507973f2ab8330d3022ca96e0c93bdbdb320c41adcaf', 'babfd49151b70c036baa067c5f9f5cc5c04ac946261fbdd45315c7ce5ff1b9b3', 1767233533, 1767233533, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, NULL, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 20, 1456089560252416000, 1456074443980800044, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":"drift"}}', '{"low": 1, "high": 100, "attempts": 9, "drift": {"every": 3, "step": 2}}', '\x4ec9599fc203d176a301536c2e091a19bc852759b255bd6818810a42c5fed14a', 'e5763775871b893dbf099c6fa75c8c4c3d676bf6aba074c2ca77e9dc7567b5f5', 1767233533, 1767233533, 'won', '{"points":51,"coins":51,"streak":3,"capped":false,"past_scored_games":false,"achievements":[]}', 1, 5, 23.387965673337217, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 21, 1456089560252416000, 1456074443980800044, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":"shift"}}', '{"low": 1, "high": 100, "attempts": 9, "shift": {"every": 3}}', '\x9400f1b21cb527d7fa3d3eabba93557a18ebe7a2ca4e471cfe5e4c5b4ca7f767', '778f720ecc54404d9a7ce2c275ab9b80efb9377a3ef8b07e734916b330e30532', 1767233533, 1767233533, 'won', '{"points":51,"coins":51,"streak":4,"capped":false,"past_scored_games":false,"achievements":[]}', 1, 5, 24.017980346622473, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 22, 1456089560252416000, 1456074443980800044, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":"timer"}}', '{"low": 1, "high": 100, "attempts": 7, "timer": {"per_guess": 30, "per_game": null}}', '\xf5ca38f748a1d6eaf726b8a42fb575c3c71f1864a8143301782de13da2d9202b', '20ddafef1118053cf9d13486247bc60188fb83921f36c527056c7e9ae8dd75f3', 1767233533, 1767233533, 'won', '{"points":50,"coins":50,"streak":5,"capped":false,"past_scored_games":false,"achievements":[]}', 1, 5, 24.929508943458565, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 23, 1456089560252416000, 1456074443980800044, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":"adaptive"}}', '{"low": 1, "high": 100, "attempts": 7, "adaptive": {"level": 0}}', '\x6f4b6612125fb3a0daecd2799dfd6c9c299424fd920f9b308110a2c1fbd8f443', 'bd02760e34bd039355c23c28c76c4c9a1c6d76d14ca9ae83ddef58129392dbd8', 1767233533, 1767233533, 'won', '{"points":50,"coins":50,"streak":6,"capped":false,"past_scored_games":false,"achievements":[]}', 1, 5, 24.929508943458565, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 24, 1456107717394432076, 1456107717394432077, 'solo', '{"day_counted":{"days":1,"server_days":1,"freezes_used":0},"difficulty":"code3","ranked":true,"locked":false,"choice":{"difficulty":"code3","low":null,"high":null,"twist":null}}', '{"kind": "code3", "attempts": 21, "liar": {"chance": 0.4, "max_lies": null}}', '\x785f3ec7eb32f30b90cd0fcf3657d388b5ff4297f2f9716ff66e9b69c05ddd09', '56fe5284aa137f553680fad13c1776db40b89e1581b007e85e34eeeb3e674254', 1767233533, 1767233533, 'won', '{"points":64,"coins":64,"streak":1,"capped":false,"past_scored_games":false,"achievements":["first_find","lie_catcher","polygraph"],"day":{"days":1,"server_days":1,"freezes_used":0}}', 1, 9, 56.124600137983535, 1, NULL, 1, NULL, NULL),
	(1456074443980800041, 33, 0, 1456107717394432144, 'race', '{"low":null,"high":1024,"hints":true,"prize":40,"winner_role":null,"required_role":null,"minutes":null,"cooldown":5,"clue_minutes":null,"repeat":true,"style":"","title":null,"winners":null,"guesses":null,"starts_at":null,"seconds":604800,"clue_seconds":300,"crowd_clues":true,"required_role_deleted":false}', '{"low": 1, "high": 1024, "attempts": 5000, "race": "hints"}', '\x35135aaa6cc23891b40cb3f378c53a17a1127210ce60e125ccf03efcfdaec458', 'a16f98e3bc6df4104d94a21014dc44cd619cd9c4d7665bd3825b70816c225a8a', 1767233548, 1767233548, 'won', '{"points":0,"coins":27,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, NULL, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 34, 0, 1456107717394432144, 'race', '{"low":null,"high":1024,"hints":true,"prize":40,"winner_role":null,"required_role":null,"minutes":null,"cooldown":5,"clue_minutes":null,"repeat":true,"style":"","title":null,"winners":null,"guesses":null,"starts_at":null,"seconds":604800,"clue_seconds":300,"crowd_clues":true,"required_role_deleted":false}', '{"low": 1, "high": 1024, "attempts": 5000, "race": "hints"}', '\x624b60c58c9d8bfb6ff1886c2fd605d2adeb6ea4da576068201b6c6958ce93f4', '2a373a06c6eb160cede3b40ecc67c01bfff79f16fc397257f49d1d44d904a6b5', 1767233558, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800041, 35, 1456074443980800046, 1456074443980800044, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":null}}', '{"low": 1, "high": 100, "attempts": 7}', '\xeb1e33e8a81b697b75855af6bfcdbcbf7cbbde9f94962ceaec1ed8af21f5a50f', '75dc7af0c2af95dd16b48c47c8ca6b38c15bae4ded86f5374b79f72742ba3a00', 1767233563, 1767233563, 'won', '{"points":70,"coins":70,"streak":1,"capped":false,"past_scored_games":false,"achievements":["first_find"],"day":{"days":1,"server_days":1,"freezes_used":0}}', 1, 1, 91.90567412244016, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 36, 1456074443980800046, 1456074443980800044, 'duel', '{"opened_at":1767233563,"duel":1,"round":1,"best_of":1}', '{"low": 1, "high": 100, "attempts": 7}', '\xe29c9c180c6279b0b02abd6a1801c7c04082cf486ec027aa13515e4f3884bb6b', '363a8f344f08c92a9c3d32823f19029be2b38191d39a0324b36527697335e019', 1767233563, 1767233563, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 97.30189137414672, 1, 37, 0, NULL, NULL),
	(1456074443980800041, 37, 1456074443980800047, 1456074443980800044, 'duel', '{"opened_at":1767233563,"duel":1,"round":1,"best_of":1}', '{"low": 1, "high": 100, "attempts": 7}', '\xe29c9c180c6279b0b02abd6a1801c7c04082cf486ec027aa13515e4f3884bb6b', '363a8f344f08c92a9c3d32823f19029be2b38191d39a0324b36527697335e019', 1767233563, 1767233563, 'gave_up', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 0, 1, 36, 0, NULL, NULL),
	(1456074443980800041, 38, 1456074443980800046, 1456074443980800044, 'ladder', '{"rung":1,"rungs":6}', '{"low": 1, "high": 50, "attempts": 8}', '\xc6f3ac57944a531490cd39902d0f777715fd005efac9a30622d5f5205e7f6894', '5c4e192ff7b2818fa26a3fcc33515ad01861fb9e8b89989853d55627b52856af', 1767233565, 1767233565, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 43.999999999999865, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 52, 1456107901943808006, 1456074443980800044, 'trap_try', '{"day_counted":{"days":1,"server_days":1,"freezes_used":0},"trap":51}', '{"low": 1, "high": 100, "attempts": 13, "trap": {"lies": 2}}', '\x73475cb40a568e8da8a045ced110137e159f890ac4da883b6b17dc651b3a80495b34322c322c355d', '3bef8c563f575e26b5b2b05429926f6535776ab3976be72fa56f12fcca58db6f', 1767233577, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(-1456107901943808038, 1, 1456089560252416000, 1456107901943808038, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":null}}', '{"low": 1, "high": 100, "attempts": 7}', '\x811786ad1ae74adfdd20dd0372abaaebc6246e343aebd01da0bfc4c02bf0106c', '29c26d5c73d9c3bcdbbc5e73aff262d667c556c58a433139fad088aa665d8f78', 1767233577, 1767233577, 'won', '{"points":70,"coins":0,"streak":1,"capped":false,"past_scored_games":false,"achievements":["first_find"],"day":{"days":1,"server_days":1,"freezes_used":0}}', 1, 1, 5.425896446590941, 1, NULL, 0, NULL, NULL),
	(1456074443980800041, 54, 0, 1456074443980800044, 'race', '{"low":null,"high":1000000,"hints":true,"prize":0,"winner_role":null,"required_role":null,"minutes":null,"cooldown":3600,"clue_minutes":null,"repeat":false,"style":"","title":null,"winners":null,"guesses":null,"starts_at":null,"seconds":604800,"clue_seconds":300,"crowd_clues":true,"required_role_deleted":false}', '{"low": 1, "high": 1000000, "attempts": 5000, "race": "hints", "liar": {"chance": 0.1, "max_lies": null}}', '\x71ee45a3c0db9a9865f7313dd3372cf60dca6479d46261f3542eb9346e4a04d6', 'b703399ee1b79229e8c3be15a1642207c6313e66b07e904ea0b5039c2ffb0053', 1767233577, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800041, 53, 1456074443980800048, 1456074443980800044, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":null}}', '{"low": 1, "high": 100, "attempts": 7}', '\x44cb730c420480a0477b505ae68af508fb90f96cf0ec54c6ad16949dd427f13a', 'e91ff03aec4f9e5be59c689e9494205f1133734cd719fa2e708e4ff742a7dbe1', 1767233577, 1767233577, 'won', '{"points":70,"coins":70,"streak":1,"capped":false,"past_scored_games":false,"achievements":["first_find"],"day":{"days":1,"server_days":1,"freezes_used":0}}', 1, 1, 100, 1, NULL, 0, NULL, NULL),
	(-1456107901943808038, 2, 1456089560252416000, 1456107901943808038, 'solo', '{"difficulty":"code3","ranked":true,"locked":false,"choice":{"difficulty":"code3","low":null,"high":null,"twist":null}}', '{"kind": "code3", "attempts": 9}', '\x25fc0e7096fc653718202dc30b0c580b8ab87eac11a700cba03a7c021bc35b0c', 'ebb322a253f943c656e61f23b4ac6c76fbcb49648e5e56f5d1726e0adb59be61', 1767233577, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(-1456107901943808041, 1, 1456089560252416000, 1456107901943808041, 'daily', '{"day":"2026-01-01","sealed_until":1767399300}', '{"low": 1, "high": 100, "attempts": 13, "liar": {"chance": 0.0, "max_lies": 2, "within": 5}}', '\x31489056e0916d59fe3add79e63f095af3ffb81604691f21cad442a85c7be617', 'feb94ad75c7d55f09a6362fb61f2be13cbfca3fb5679d26000a49973adfdc0d7', 1767233577, 1767233577, 'won', '{"points":60,"coins":0,"streak":1,"capped":false,"past_scored_games":false,"achievements":["first_find"],"day":{"days":1,"server_days":1,"freezes_used":0}}', 1, 1, 17.001118824967527, 1, NULL, 0, NULL, NULL),
	(-1456107901943808041, 5, 2, 1456107901943808041, 'coop', '{"party":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x0e17daca5f3e175f448bacace3bc0da47d0655a74c8dd0dc497a3afbdad95f1f', 'fd0c8cd09e4a0c23b30472ab250217d33ffda2ff55d333b8a2f610fa24b74f89', 1767233587, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(-1456107901943808041, 4, 1456107901943808034, 1456107901943808041, 'duel', '{"opened_at":1767233587,"duel":1,"round":1,"best_of":3}', '{"low": 1, "high": 100, "attempts": 7}', '\x98010bd9270f9b100b6214a21754fd33bdc8d41b2bc9f9dd16ff54d3c34ffd71', 'a9618702c396619e268f39a465e69976cc59c02e06b2ca42722600800d9729f7', 1767233587, 1767233587, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 100, 1, 3, 0, NULL, NULL);
INSERT INTO public.guild VALUES
	(1456074443980800041, '{"time_zone":"Europe/Oslo","play_channels":[],"public_boards":true,"log_channel":null,"recap_channel":1456074443980800044,"weekly_post":true,"results":"brief","lobby_channel":1456074443980800044,"language":"en-US","channel_languages":[[1456107901943808015,"de"]]}', '{"name":"coins","emoji":"🪙","prize_percent":100,"daily_cap":500,"bonus":50,"stakes":true,"edge_percent":3.0,"min_stake":10,"max_stake":1000,"pay_limit":1000,"account_days":0,"member_days":0}', NULL, 0, '[{"day":"2025-12-31","ends_at":1767229204},{"day":"2026-01-01","ends_at":1767312000},{"day":"2026-01-02","ends_at":1767481200}]', '2026-01-01', 1, 1671191661881995090, 1767233577, 0, 1767225600, 0, NULL),
	(-1456107901943808038, '{"time_zone":"UTC","play_channels":[],"public_boards":false,"log_channel":null,"recap_channel":null,"weekly_post":true,"results":"notable","lobby_channel":null,"language":null,"channel_languages":[]}', '{}', NULL, 0, '[]', '2026-01-01', 1, 3685037458139203030, 1767233577, 0, 1767233577, 1767319977, 1456089560252416000),
	(-1456107901943808041, '{"time_zone":"UTC","play_channels":[],"public_boards":false,"log_channel":null,"recap_channel":null,"weekly_post":true,"results":"notable","lobby_channel":null,"language":null,"channel_languages":[]}', '{}', NULL, 0, '[]', '2026-01-01', 1, 1178194341919110123, 1767233587, 0, 1767237192, 1767319977, 1456089560252416000);
INSERT INTO public.heartbeat VALUES
	(1, 0, 1767237194);
INSERT INTO public.hold VALUES
	(1456074443980800041, 1456089560252416001, 'daily', 20260101, 1767481200),
	(1456074443980800041, 1456089560252416001, 'cooldown', 54, 1767237177);
INSERT INTO public.hunch_format VALUES
	(18);
INSERT INTO public.insight VALUES
	(1456074443980800041, '2026-01-01', 'games', 'coop', 1),
	(1456074443980800041, '2026-01-01', 'games', 'practice', 1),
	(1456074443980800041, '2026-01-01', 'times', '1767225600', 6),
	(1456074443980800041, '2026-01-01', 'games', 'puzzle', 1),
	(1456074443980800041, '2026-01-01', 'games', 'ladder', 1),
	(1456074443980800041, '2026-01-01', 'games', 'staked', 1),
	(1456074443980800041, '2026-01-01', 'games', 'duel', 3),
	(1456074443980800041, '2026-01-01', 'games', 'tournament', 14),
	(1456074443980800041, '2026-01-01', 'games', 'mole', 5),
	(1456074443980800041, '2026-01-01', 'games', 'trap_try', 1),
	(1456074443980800041, '2026-01-01', 'times', '1767229200', 7),
	(1456074443980800041, '2026-01-01', 'games', 'solo', 11),
	(1456074443980800041, '2026-01-01', 'times', '1767231000', 3),
	(1456074443980800041, '2026-01-01', 'games', 'race', 8),
	(1456074443980800041, '2026-01-01', 'times', '1767232800', 35),
	(1456074443980800041, '2026-01-01', 'players', 'new', 23),
	(1456074443980800041, '2026-01-01', 'last seen', 'new', 23),
	(-1456107901943808038, '2026-01-01', 'players', 'new', 1),
	(-1456107901943808038, '2026-01-01', 'last seen', 'new', 1),
	(-1456107901943808038, '2026-01-01', 'games', 'solo', 2),
	(-1456107901943808038, '2026-01-01', 'times', '1767232800', 2),
	(-1456107901943808041, '2026-01-01', 'players', 'new', 2),
	(-1456107901943808041, '2026-01-01', 'last seen', 'new', 2),
	(-1456107901943808041, '2026-01-01', 'games', 'daily', 2),
	(-1456107901943808041, '2026-01-01', 'games', 'duel', 1),
	(-1456107901943808041, '2026-01-01', 'times', '1767232800', 3),
	(1456074443980800041, '2026-01-01', 'games', 'daily', 3),
	(1456074443980800041, '2026-01-01', 'games', 'reverse', 1);
INSERT INTO public.interaction VALUES
	(1456123064352768000, -1456107901943808041, 1767237192),
	(1456123064352768004, 1456074443980800041, 1767237192);
INSERT INTO public.ladder VALUES
	(1456074443980800041, 1456074443980800046, 1, 38);
INSERT INTO public.learner VALUES
	(1456074443980800041, 1456074443980800103, 1, 800, 0, '', '[]'),
	(1456074443980800041, 1456074443980800046, 1, 800, 0, '', '[]');
INSERT INTO public.listing VALUES
	(1456074443980800041, 1456107843223552007, 100, 30);
INSERT INTO public.member VALUES
	(1456074443980800041, 1456089560252416009, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 1534668207761437312, 4, 1767229204, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456074443980800050, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0, NULL, 0, 0, 0, 0, '[]', NULL, NULL, 2749614493652313629, 1, 0, 0, 0, NULL, NULL, 0),
	(1456074443980800041, 1456074443980800049, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 1613378536898552817, 1, 1767225600, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456089560252416010, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 3011858516851758083, 5, 1767229204, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456074443980800060, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 1440410465082143076, 2, 1767225600, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456107717394432110, 'slow', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 109827066306034588, 29, 1767233533, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456074443980800061, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 2507749842150165021, 2, 1767225600, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456092592734208005, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 2127468199519726575, 6, 1767229927, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456074443980800062, 'p2', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 4540175331975565376, 2, 1767225600, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456074443980800063, 'p3', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 912788728409342092, 2, 1767225600, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456107717394432076, 'breaker', 1, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 1719961083900104276, 25, 1767233533, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456092592734208006, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 4022796765854728252, 7, 1767229927, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456107851612160022, 'victim', 0, 0, NULL, 0, NULL, 0, 0, 0, NULL, 0, 0, 0, 0, '[]', NULL, NULL, 1669003827584468709, 41, 0, 0, 0, NULL, NULL, 0),
	(1456074443980800041, 1456074443980800103, 'learner', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '["number_fan","garden"]', 'number_fan', 'garden', 588150953932119073, 3, 1767225600, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456107860000768052, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0, NULL, 0, 0, 0, 0, '[]', NULL, NULL, 1175013323085808178, 49, 0, 0, 0, NULL, NULL, 0),
	(1456074443980800041, 1456092596928512005, 'teammate', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 1730009768122387718, 15, 1767233532, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456107851612160021, 'script', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 2465246735113643988, 40, 1767233565, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456107860000768019, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 919298975679618615, 44, 1767233567, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456092596928512006, 'teammate', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 3359767567457741603, 16, 1767233532, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456092596928512004, 'teammate', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 650942258730745633, 17, 1767233532, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456107860000768021, 'p2', 0, 0, NULL, 0, NULL, 0, 0, 0, NULL, 0, 0, 0, 0, '[]', NULL, NULL, 3850408343522101302, 46, 0, 0, 0, NULL, NULL, 0),
	(1456074443980800041, 1456089560252416000, 'Zoë 🎲', 7, 1, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 3657945755195803206, 47, 1767233533, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456074443980800046, 'alice', 1, 0, '2026-01-01', 1, NULL, 0, 0, 1767233565, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 3826213735095386728, 39, 1767233563, 1767233563, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456074443980800047, 'bob', 0, 0, NULL, 0, NULL, 0, 0, 1767233565, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 205337266816759514, 42, 1767233533, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456107860000768020, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0, NULL, 0, 0, 0, 0, '[]', NULL, NULL, 4611066274914430415, 0, 0, 0, 0, NULL, NULL, 0),
	(1456074443980800041, 1456107860000768051, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0, NULL, 0, 0, 0, 0, '[]', NULL, NULL, 2322435340275347479, 48, 0, 0, 0, NULL, NULL, 0),
	(1456074443980800041, 1456107901943808002, 'setter', 0, 0, NULL, 0, NULL, 0, 0, 0, NULL, 0, 0, 0, 0, '[]', NULL, NULL, 2869902339359574781, 0, 0, 0, 0, NULL, NULL, 0),
	(1456074443980800041, 1456107860000768060, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0, NULL, 0, 0, 0, 0, '[]', NULL, NULL, 1517109565524673091, 50, 0, 0, 0, NULL, NULL, 0),
	(1456074443980800041, 1456107860000768061, 'p2', 0, 0, NULL, 0, NULL, 0, 0, 0, NULL, 0, 0, 0, 0, '[]', NULL, NULL, 3865499320252828901, 50, 0, 0, 0, NULL, NULL, 0),
	(1456074443980800041, 1456107860000768062, 'p3', 0, 0, NULL, 0, NULL, 0, 0, 0, NULL, 0, 0, 0, 0, '[]', NULL, NULL, 1594703344293329418, 50, 0, 0, 0, NULL, NULL, 0),
	(1456074443980800041, 1456107860000768059, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 2495718725675619087, 50, 1767233577, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456107901943808006, 'fooled', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 247692437775348336, 52, 1767233577, 0, 0, '2026-01-01', '2026-01-01', 1),
	(1456074443980800041, 1456074443980800048, 'admin', 1, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 1407543796486824416, 53, 1767233577, 0, 0, '2026-01-01', '2026-01-01', 1),
	(-1456107901943808038, 1456089560252416000, 'carol', 1, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 1271043454615834077, 2, 1767233577, 0, 0, '2026-01-01', '2026-01-01', 1),
	(-1456107901943808041, 1456107901943808034, 'friend', 0, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 231899404338101643, 4, 1767233587, 0, 0, '2026-01-01', '2026-01-01', 1),
	(-1456107901943808041, 1456089560252416000, 'carol', 1, 0, NULL, 0, NULL, 0, 0, 0, '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL, 4426857832581958774, 5, 1767233577, 0, 0, '2026-01-01', '2026-01-01', 1),
	(-1456107901943808041, 1456107901943808035, 'guest', 0, 0, NULL, 0, NULL, 0, 0, 0, NULL, 0, 0, 0, 0, '[]', NULL, NULL, 948009911981988593, 5, 0, 0, 0, NULL, NULL, 0);
INSERT INTO public.meta VALUES
	('database id', '6fd5019f46ca5bb7'),
	('commands', 'a398d3cd134e8ffe59394b93b66a202a9cd66e30dcccd98aeb38207fa768e58a'),
	('command ids', '{"play": 1456074443980800002, "guess": 1456074443980800003, "giveup": 1456074443980800004, "hunch": 1456074443980800005, "help": 1456074443980800006, "rules": 1456074443980800007, "hint": 1456074443980800008, "review": 1456074443980800009, "verify": 1456074443980800010, "odds": 1456074443980800011, "learn": 1456074443980800012, "puzzle": 1456074443980800013, "daily": 1456074443980800014, "duel": 1456074443980800015, "party": 1456074443980800016, "trap": 1456074443980800017, "race": 1456074443980800018, "tournament": 1456074443980800019, "host": 1456074443980800020, "reverse": 1456074443980800021, "balance": 1456074443980800022, "bonus": 1456074443980800023, "pay": 1456074443980800024, "history": 1456074443980800025, "ladder": 1456074443980800026, "shop": 1456074443980800027, "limits": 1456074443980800028, "privacy": 1456074443980800029, "economy": 1456074443980800030, "moderate": 1456074443980800031, "season": 1456074443980800032, "leaderboard": 1456074443980800033, "profile": 1456074443980800034, "difficulty": 1456074443980800035, "twist": 1456074443980800036, "settings": 1456074443980800037, "permissions": 1456074443980800038, "insights": 1456074443980800039, "setup": 1456074443980800040}'),
	('restores', '[[1767237194, "0a0f2fcd"]]');
INSERT INTO public.move VALUES
	(1456074443980800041, 1, 1, 78, NULL, 1456074443980800049, 1767225600),
	(1456074443980800041, 2, 1, 80, NULL, NULL, 1767225600),
	(1456074443980800041, 2, 2, NULL, 'lower', NULL, 1767225600),
	(1456074443980800041, 2, 3, 40, NULL, NULL, 1767225600),
	(1456074443980800041, 2, 4, NULL, 'lower', NULL, 1767225600),
	(1456074443980800041, 2, 5, 20, NULL, NULL, 1767225600),
	(1456074443980800041, 2, 6, NULL, 'higher', NULL, 1767225600),
	(1456074443980800041, 2, 7, 30, NULL, NULL, 1767225600),
	(1456074443980800041, 2, 8, NULL, 'lower', NULL, 1767225600),
	(1456074443980800041, 2, 9, 29, NULL, 1456074443980800060, 1767225600),
	(1456074443980800041, 2, 10, NULL, 'lower', NULL, 1767225600),
	(1456074443980800041, 2, 11, 28, NULL, 1456074443980800061, 1767225600),
	(1456074443980800041, 2, 12, NULL, 'lower', NULL, 1767225600),
	(1456074443980800041, 2, 13, 27, NULL, 1456074443980800062, 1767225600),
	(1456074443980800041, 2, 14, NULL, 'lower', NULL, 1767225600),
	(1456074443980800041, 2, 15, 26, NULL, 1456074443980800063, 1767225600),
	(1456074443980800041, 2, 16, NULL, 'lower', NULL, 1767225600),
	(1456074443980800041, 2, 17, 25, NULL, 1456074443980800060, 1767225600),
	(1456074443980800041, 2, 18, NULL, 'lower', NULL, 1767225600),
	(1456074443980800041, 2, 19, NULL, 'vote 0 3', 1456074443980800060, 1767225600),
	(1456074443980800041, 2, 20, NULL, 'vote 1 3', 1456074443980800061, 1767225600),
	(1456074443980800041, 2, 21, NULL, 'vote 2 3', 1456074443980800062, 1767225600),
	(1456074443980800041, 2, 22, NULL, 'vote 3 0', 1456074443980800063, 1767225600),
	(1456074443980800041, 2, 23, NULL, 'count_votes', NULL, 1767225600),
	(1456074443980800041, 2, 24, 17, NULL, 1456074443980800061, 1767225600),
	(1456074443980800041, 3, 1, 5, NULL, NULL, 1767225600),
	(1456074443980800041, 4, 1, 76, NULL, NULL, 1767229204),
	(1456074443980800041, 5, 1, 100, NULL, NULL, 1767229204),
	(1456074443980800041, 5, 2, 9, NULL, NULL, 1767229204),
	(1456074443980800041, 6, 1, 81, NULL, NULL, 1767229927),
	(1456074443980800041, 7, 1, 1, NULL, NULL, 1767229927),
	(1456074443980800041, 7, 2, 81, NULL, NULL, 1767229927),
	(1456074443980800041, 8, 1, 60, NULL, NULL, 1767229928),
	(1456074443980800041, 9, 1, 100, NULL, NULL, 1767229928),
	(1456074443980800041, 9, 2, 34, NULL, NULL, 1767229928),
	(1456074443980800041, 10, 1, 100, NULL, NULL, 1767229928),
	(1456074443980800041, 10, 2, 99, NULL, NULL, 1767229928),
	(1456074443980800041, 10, 3, 29, NULL, NULL, 1767229928),
	(1456074443980800041, 11, 1, 72, NULL, NULL, 1767231730),
	(1456074443980800041, 12, 1, 1, NULL, NULL, 1767231730),
	(1456074443980800041, 12, 2, 74, NULL, NULL, 1767231730),
	(1456074443980800041, 13, 1, 100, NULL, NULL, 1767231730),
	(1456074443980800041, 13, 2, 99, NULL, NULL, 1767231730),
	(1456074443980800041, 13, 3, 23, NULL, NULL, 1767231730),
	(1456074443980800041, 14, 1, 24, NULL, NULL, 1767233532),
	(1456074443980800041, 15, 1, 100, NULL, NULL, 1767233532),
	(1456074443980800041, 15, 2, 35, NULL, NULL, 1767233532),
	(1456074443980800041, 16, 1, 1, NULL, NULL, 1767233532),
	(1456074443980800041, 16, 2, 2, NULL, NULL, 1767233532),
	(1456074443980800041, 16, 3, 79, NULL, NULL, 1767233532),
	(1456074443980800041, 18, 1, 100, NULL, NULL, 1767233533),
	(1456074443980800041, 18, 2, 100, NULL, NULL, 1767233533),
	(1456074443980800041, 18, 3, 100, NULL, NULL, 1767233533),
	(1456074443980800041, 18, 4, 100, NULL, NULL, 1767233533),
	(1456074443980800041, 18, 5, 57, NULL, NULL, 1767233533),
	(1456074443980800041, 19, 1, 100, NULL, NULL, 1767233533),
	(1456074443980800041, 19, 2, 100, NULL, NULL, 1767233533),
	(1456074443980800041, 19, 3, 100, NULL, NULL, 1767233533),
	(1456074443980800041, 19, 4, 100, NULL, NULL, 1767233533),
	(1456074443980800041, 19, 5, 51, NULL, NULL, 1767233533),
	(1456074443980800041, 20, 1, 100, NULL, NULL, 1767233533),
	(1456074443980800041, 20, 2, 99, NULL, NULL, 1767233533),
	(1456074443980800041, 20, 3, 98, NULL, NULL, 1767233533),
	(1456074443980800041, 20, 4, 100, NULL, NULL, 1767233533),
	(1456074443980800041, 20, 5, 43, NULL, NULL, 1767233533),
	(1456074443980800041, 21, 1, 100, NULL, NULL, 1767233533),
	(1456074443980800041, 21, 2, 99, NULL, NULL, 1767233533),
	(1456074443980800041, 21, 3, 98, NULL, NULL, 1767233533),
	(1456074443980800041, 21, 4, 97, NULL, NULL, 1767233533),
	(1456074443980800041, 21, 5, 22, NULL, NULL, 1767233533),
	(1456074443980800041, 22, 1, 100, NULL, NULL, 1767233533),
	(1456074443980800041, 22, 2, 99, NULL, NULL, 1767233533),
	(1456074443980800041, 22, 3, 98, NULL, NULL, 1767233533),
	(1456074443980800041, 22, 4, 97, NULL, NULL, 1767233533),
	(1456074443980800041, 22, 5, 42, NULL, NULL, 1767233533),
	(1456074443980800041, 23, 1, 1, NULL, NULL, 1767233533),
	(1456074443980800041, 23, 2, 2, NULL, NULL, 1767233533),
	(1456074443980800041, 23, 3, 3, NULL, NULL, 1767233533),
	(1456074443980800041, 23, 4, 4, NULL, NULL, 1767233533),
	(1456074443980800041, 23, 5, 78, NULL, NULL, 1767233533),
	(1456074443980800041, 24, 1, 12, NULL, NULL, 1767233533),
	(1456074443980800041, 24, 2, 12, NULL, NULL, 1767233533),
	(1456074443980800041, 24, 3, 12, NULL, NULL, 1767233533),
	(1456074443980800041, 24, 4, 12, NULL, NULL, 1767233533),
	(1456074443980800041, 24, 5, 12, NULL, NULL, 1767233533),
	(1456074443980800041, 24, 6, 12, NULL, NULL, 1767233533),
	(1456074443980800041, 24, 7, 12, NULL, NULL, 1767233533),
	(1456074443980800041, 24, 8, 12, NULL, NULL, 1767233533),
	(1456074443980800041, 24, 9, 950, NULL, NULL, 1767233533),
	(1456074443980800041, 25, 1, 123, NULL, NULL, 1767233533),
	(1456074443980800041, 27, 1, 100, NULL, NULL, 1767233533),
	(1456074443980800041, 29, 1, 100, NULL, NULL, 1767233533),
	(1456074443980800041, 27, 2, 48, NULL, NULL, 1767233533),
	(1456074443980800041, 30, 1, 76, NULL, 1456074443980800047, 1767233533),
	(1456074443980800041, 31, 1, 927, NULL, 1456074443980800047, 1767233533),
	(1456074443980800041, 31, 2, 936, NULL, 1456089560252416000, 1767233533),
	(1456074443980800041, 32, 1, 792, NULL, 1456074443980800047, 1767233548),
	(1456074443980800041, 33, 1, 904, NULL, 1456074443980800047, 1767233548),
	(1456074443980800041, 33, 2, 913, NULL, 1456089560252416000, 1767233548),
	(1456074443980800041, 34, 1, 122, NULL, 1456074443980800047, 1767233563),
	(1456074443980800041, 35, 1, 67, NULL, NULL, 1767233563),
	(1456074443980800041, 36, 1, 36, NULL, NULL, 1767233563),
	(1456074443980800041, 37, 1, NULL, 'give_up', NULL, 1767233563),
	(1456074443980800041, 38, 1, 46, NULL, NULL, 1767233565),
	(1456074443980800041, 39, 1, 1, NULL, NULL, 1767233565),
	(1456074443980800041, 40, 1, 35, NULL, NULL, 1767233565),
	(1456074443980800041, 41, 1, NULL, 'give_up', NULL, 1767233565),
	(1456074443980800041, 42, 1, 98, NULL, NULL, 1767233567),
	(1456074443980800041, 44, 1, 1, NULL, NULL, 1767233567),
	(1456074443980800041, 44, 2, 68, NULL, NULL, 1767233567),
	(1456074443980800041, 50, 1, 80, NULL, NULL, 1767233567),
	(1456074443980800041, 50, 2, NULL, 'lower', NULL, 1767233567),
	(1456074443980800041, 50, 3, 40, NULL, NULL, 1767233567),
	(1456074443980800041, 50, 4, NULL, 'lower', NULL, 1767233567),
	(1456074443980800041, 50, 5, 20, NULL, NULL, 1767233567),
	(1456074443980800041, 50, 6, NULL, 'lower', NULL, 1767233567),
	(1456074443980800041, 50, 7, 10, NULL, NULL, 1767233567),
	(1456074443980800041, 50, 8, NULL, 'higher', NULL, 1767233567),
	(1456074443980800041, 50, 9, 11, NULL, 1456107860000768059, 1767233577),
	(1456074443980800041, 50, 10, NULL, 'higher', NULL, 1767233577),
	(1456074443980800041, 52, 1, 100, NULL, NULL, 1767233577),
	(1456074443980800041, 53, 1, 49, NULL, NULL, 1767233577),
	(1456074443980800041, 54, 1, 1, NULL, NULL, 1767233577),
	(-1456107901943808038, 1, 1, 99, NULL, NULL, 1767233577),
	(-1456107901943808038, 2, 1, 12, NULL, NULL, 1767233577),
	(-1456107901943808041, 1, 1, 31, NULL, NULL, 1767233577),
	(-1456107901943808041, 2, 1, 1, NULL, NULL, 1767233587),
	(-1456107901943808041, 4, 1, 63, NULL, NULL, 1767233587);
INSERT INTO public.old_copy VALUES
	(-1456107901943808041, 1456107901943808051);
INSERT INTO public.outage VALUES
	(1456074443980800041, 1767225604, 1767229204, '2026-01-01', '2026-01-01'),
	(1456074443980800041, 1767233587, 1767237188, NULL, NULL);
INSERT INTO public.outbox VALUES
	(1456074443980800041, 1456074443980800047, 296, 'GrantRole', '{"purchase":2,"player":1456074443980800047,"role":1456107843223552007}', 1767237197, 1);
INSERT INTO public.party VALUES
	(1456074443980800041, 1, 'over', '{"kind":"coop","channel":1456074443980800044,"teams":false,"games":[1],"turn_seconds":45,"passes":0,"idle":[],"again":null,"away":[],"left":[],"played_for":[],"ready":[],"suspects":{},"mole_lies":false}', NULL),
	(1456074443980800041, 4, 'playing', '{"kind":"mole","channel":1456074443980800044,"teams":false,"games":[50],"turn_seconds":45,"passes":0,"idle":[],"again":null,"away":[],"left":[],"played_for":[],"ready":[],"suspects":{},"mole_lies":false}', NULL),
	(-1456107901943808041, 1, 'playing', '{"kind":"coop","channel":1456107901943808041,"teams":false,"games":[5],"turn_seconds":45,"passes":0,"idle":[],"again":null,"away":[],"left":[],"played_for":[],"ready":[],"suspects":{},"mole_lies":false}', NULL),
	(1456074443980800041, 2, 'over', '{"kind":"mole","channel":1456074443980800044,"teams":false,"games":[2],"turn_seconds":45,"passes":0,"idle":[],"again":null,"away":[],"left":[],"played_for":[],"ready":[],"suspects":{"0":3,"1":3,"2":3,"3":0},"mole_lies":false}', NULL),
	(1456074443980800041, 3, 'playing', '{"kind":"versus","channel":1456074443980800044,"teams":false,"games":[48,49],"turn_seconds":45,"passes":0,"idle":[],"again":null,"away":[],"left":[],"played_for":[],"ready":[],"suspects":{},"mole_lies":false}', NULL);
INSERT INTO public.pick VALUES
	(1456074443980800041, 1, 100, 51, 1, 1);
INSERT INTO public.post VALUES
	(1456074443980800041, 'race 54', 1456074443980800044, NULL, 1456074443980800044, NULL, 5, 5, 1, 1767237190, NULL, 0),
	(1456074443980800041, 'duel 3', 1456074443980800044, 1456107860000768009, 1456074443980800044, 'b30b2c94004f1589', 11, 11, 2, 1767237191, NULL, 0),
	(1456074443980800041, 'results 1456074443980800044', 1456074443980800044, 1456107914526720000, 1456074443980800044, '0d7bedc5ec003d22', 13, 13, 1, 1767237191, NULL, 0),
	(1456074443980800041, 'round 5', 1456074443980800044, 1456123047575552005, 1456074443980800044, '28c5fb3720df7214', 17, 17, 1, 1767237193, NULL, 0),
	(1456074443980800041, 'round 6', 1456074443980800044, 1456107860000768037, 1456074443980800044, 'f309ed18724c1334', 8, 8, 1, 1767237193, NULL, 0),
	(-1456107901943808041, 'daily 2026-01-01 1456107901943808041', 1456107901943808041, 1456123064352768001, 1456107901943808041, 'f7b3098c2b1a33da', 5, 5, 5, 1767237192, 1767496392, 0),
	(1456074443980800041, 'race 34', 1456107717394432144, 1456123047575552000, 1456107717394432144, '99833d5cce2284f1', 10, 10, 1, 1767237190, NULL, 0),
	(1456074443980800041, 'race 32', 1456107717394432143, 1456123047575552001, 1456107717394432143, '53c20e153cd3c1fb', 8, 8, 1, 1767237190, NULL, 0),
	(1456074443980800041, 'trap 51', 1456074443980800044, 1456107901943808005, 1456074443980800044, '851db8772ff1b7e1', 5, 5, 1, 1767237193, NULL, 0),
	(-1456107901943808041, 'party 1', 1456107901943808041, 1456107943886848015, 1456107901943808041, '4faf19065636491f', 8, 7, 5, 1767233587, 1769829188, 1),
	(1456074443980800041, 'party 3', 1456074443980800044, 1456123068547072000, 1456074443980800044, '11e252c9c3d41d3d', 15, 15, 4, 1767237194, NULL, 0),
	(1456074443980800041, 'party 4', 1456074443980800044, 1456123068547072001, 1456074443980800044, 'f7a00e76ca94b92f', 27, 27, 19, 1767237194, NULL, 0),
	(1456074443980800041, 'results 1456107717394432144', 1456107717394432144, 1456107780308992009, 1456107717394432144, '7fd9f61c2c84b7da', 7, 7, 1, 1767237191, NULL, 0),
	(1456074443980800041, 'board 47', 1456074443980800044, 1456107860000768050, 1456074443980800044, 'b0d629147ba79170', 5, 5, 0, 1767237190, NULL, 0),
	(1456074443980800041, 'winners 31', 1456107717394432143, 1456107717394432152, 1456107717394432143, '775d4fcd2e363964', 8, 8, 1, 1767237190, 1798769533, 0),
	(-1456107901943808041, 'duel 1', 1456107901943808041, 1456107943886848008, 1456107901943808041, 'd19e23abec7db481', 6, 6, 2, 1767237191, NULL, 0),
	(1456074443980800041, 'daily 2026-01-01 1456074443980800044', 1456074443980800044, 1456107717394432125, 1456074443980800044, '39cc91cc4239da29', 10, 10, 1, 1767237198, 1767492733, 0),
	(1456074443980800041, 'result 1', 1456074443980800044, 1456092584345600000, 1456074443980800044, '5ecb4c7ed587b251', 8, 8, 1, 1767237190, 1767402725, 0),
	(1456074443980800041, 'result 2', 1456074443980800044, 1456092596928512000, 1456074443980800044, 'b29f724cfc0bce95', 8, 8, 1, 1767237190, 1767402728, 0),
	(1456074443980800041, 'result 3', 1456074443980800044, 1456100146675712000, 1456074443980800044, '66d5cc0f828f06a1', 8, 8, 1, 1767237190, 1767404528, 0),
	(1456074443980800041, 'role 1456074443980800046 1456107843223552007 True', 1456074443980800044, 1456107851612160005, 1456074443980800044, '74b071ed07d8a542', 5, 5, 1, 1767237190, 1798769565, 0),
	(1456074443980800041, 'season 1 rating', 1456074443980800044, 1456107851612160004, 1456074443980800044, '181f45abc5fe796d', 7, 7, 1, 1767237190, 1798769565, 0),
	(1456074443980800041, 'start 6 16 18', 1456074443980800044, 1456107860000768036, 1456074443980800044, '12a9c893f124855d', 6, 6, 1, 1767237190, NULL, 0),
	(1456074443980800041, 'tournament 6', 1456074443980800044, 1456107860000768018, 1456074443980800044, 'dbb8182b935646ce', 11, 11, 1, 1767237190, NULL, 0),
	(1456074443980800041, 'lobby 1456074443980800044', 1456074443980800044, 1456123047575552004, 1456074443980800044, 'c2d0f9b80f28f1d4', 8, 8, 1, 1767237190, NULL, 0);
INSERT INTO public.post_source VALUES
	(1456074443980800041, 'duel 3', 'members 0'),
	(1456074443980800041, 'duel 3', 'server 0'),
	(1456074443980800041, 'duel 3', 'duel 3'),
	(1456074443980800041, 'duel 3', 'game 43'),
	(1456074443980800041, 'duel 3', 'game 42'),
	(1456074443980800041, 'tournament 6', 'server 0'),
	(1456074443980800041, 'tournament 6', 'tournament 6'),
	(1456074443980800041, 'start 6 16 18', 'members 0'),
	(1456074443980800041, 'start 6 16 18', 'server 0'),
	(1456074443980800041, 'start 6 16 18', 'tournaments 0'),
	(1456074443980800041, 'round 6', 'members 0'),
	(1456074443980800041, 'result 1', 'tournament 1'),
	(1456074443980800041, 'result 1', 'server 0'),
	(1456074443980800041, 'result 1', 'members 0'),
	(1456074443980800041, 'round 6', 'server 0'),
	(1456074443980800041, 'round 6', 'tournament 6'),
	(1456074443980800041, 'board 47', 'members 0'),
	(1456074443980800041, 'board 47', 'game 47'),
	(1456074443980800041, 'board 47', 'server 0'),
	(1456074443980800041, 'party 3', 'members 0'),
	(1456074443980800041, 'party 3', 'server 0'),
	(1456074443980800041, 'party 3', 'party 3'),
	(1456074443980800041, 'result 2', 'members 0'),
	(1456074443980800041, 'result 2', 'server 0'),
	(1456074443980800041, 'result 2', 'tournament 2'),
	(1456074443980800041, 'party 3', 'game 49'),
	(1456074443980800041, 'party 3', 'game 48'),
	(1456074443980800041, 'party 4', 'members 0'),
	(1456074443980800041, 'party 4', 'server 0'),
	(1456074443980800041, 'party 4', 'party 4'),
	(1456074443980800041, 'result 3', 'members 0'),
	(1456074443980800041, 'result 3', 'tournament 3'),
	(1456074443980800041, 'result 3', 'server 0'),
	(1456074443980800041, 'party 4', 'game 50'),
	(1456074443980800041, 'trap 51', 'members 0'),
	(1456074443980800041, 'trap 51', 'trap 51'),
	(1456074443980800041, 'trap 51', 'server 0'),
	(1456074443980800041, 'trap 51', 'game 51'),
	(1456074443980800041, 'lobby 1456074443980800044', 'members 0'),
	(1456074443980800041, 'lobby 1456074443980800044', 'server 0'),
	(1456074443980800041, 'round 5', 'members 0'),
	(1456074443980800041, 'round 5', 'tournament 5'),
	(1456074443980800041, 'round 5', 'server 0'),
	(1456074443980800041, 'results 1456074443980800044', 'members 0'),
	(1456074443980800041, 'results 1456074443980800044', 'results 1456074443980800044'),
	(1456074443980800041, 'results 1456074443980800044', 'server 0'),
	(1456074443980800041, 'daily 2026-01-01 1456074443980800044', 'members 0'),
	(1456074443980800041, 'daily 2026-01-01 1456074443980800044', 'server 0'),
	(1456074443980800041, 'daily 2026-01-01 1456074443980800044', 'scores 2026-01-01'),
	(1456074443980800041, 'daily 2026-01-01 1456074443980800044', 'game 27'),
	(1456074443980800041, 'daily 2026-01-01 1456074443980800044', 'game 28'),
	(1456074443980800041, 'lobby 1456074443980800044', 'games of 0'),
	(1456074443980800041, 'lobby 1456074443980800044', 'tournaments 0'),
	(1456074443980800041, 'lobby 1456074443980800044', 'race_again 1456074443980800044'),
	(1456074443980800041, 'lobby 1456074443980800044', 'game 30'),
	(1456074443980800041, 'winners 31', 'members 0'),
	(1456074443980800041, 'winners 31', 'game 31'),
	(1456074443980800041, 'winners 31', 'server 0'),
	(1456074443980800041, 'winners 31', 'race_again 1456107717394432143'),
	(1456074443980800041, 'race 32', 'members 0'),
	(1456074443980800041, 'race 32', 'server 0'),
	(1456074443980800041, 'race 32', 'game 32'),
	(1456074443980800041, 'race 54', 'members 0'),
	(1456074443980800041, 'race 54', 'server 0'),
	(1456074443980800041, 'race 54', 'game 54'),
	(-1456107901943808041, 'daily 2026-01-01 1456107901943808041', 'members 0'),
	(1456074443980800041, 'results 1456107717394432144', 'results 1456107717394432144'),
	(1456074443980800041, 'results 1456107717394432144', 'server 0'),
	(1456074443980800041, 'results 1456107717394432144', 'members 0'),
	(-1456107901943808041, 'daily 2026-01-01 1456107901943808041', 'server 0'),
	(1456074443980800041, 'race 34', 'members 0'),
	(1456074443980800041, 'race 34', 'server 0'),
	(1456074443980800041, 'race 34', 'game 34'),
	(-1456107901943808041, 'daily 2026-01-01 1456107901943808041', 'scores 2026-01-01'),
	(-1456107901943808041, 'daily 2026-01-01 1456107901943808041', 'game 1'),
	(1456074443980800041, 'lobby 1456074443980800044', 'game 54'),
	(-1456107901943808041, 'duel 1', 'members 0'),
	(-1456107901943808041, 'duel 1', 'server 0'),
	(1456074443980800041, 'season 1 rating', 'members 0'),
	(1456074443980800041, 'season 1 rating', 'scores season 1'),
	(1456074443980800041, 'season 1 rating', 'server 0'),
	(1456074443980800041, 'role 1456074443980800046 1456107843223552007 True', 'server 0'),
	(-1456107901943808041, 'duel 1', 'duel 1'),
	(-1456107901943808041, 'duel 1', 'game 3'),
	(-1456107901943808041, 'duel 1', 'game 4'),
	(-1456107901943808041, 'party 1', 'members 0'),
	(-1456107901943808041, 'party 1', 'server 0'),
	(-1456107901943808041, 'party 1', 'party 1'),
	(-1456107901943808041, 'party 1', 'game 5');
INSERT INTO public.purchase VALUES
	(1456074443980800041, 1, 1456074443980800046, 1456107843223552007, 100, 30, 1767233565),
	(1456074443980800041, 2, 1456074443980800047, 1456107843223552007, 100, 30, NULL);
INSERT INTO public.racer VALUES
	(1456074443980800041, 30, 1456074443980800047, 56, 1, 25, 0, NULL, NULL, 0),
	(1456074443980800041, 31, 1456089560252416000, 0, 1, 40, 0, 1, 2, 0),
	(1456074443980800041, 31, 1456074443980800047, 0, 0, 40, 0, 2, 1, 0),
	(1456074443980800041, 33, 1456089560252416000, 59, 1, 27, 0, NULL, NULL, 0),
	(1456074443980800041, 33, 1456074443980800047, 31, 0, 13, 0, NULL, NULL, 0),
	(1456074443980800041, 2, 1456074443980800046, 10, 0, 0, 0, NULL, NULL, 0);
INSERT INTO public.rating_refund VALUES
	(1456074443980800041, 1456074443980800046, 1456074443980800047, 5, 0),
	(1456074443980800041, 1456107851612160022, 1456107851612160021, 95, 50);
INSERT INTO public.restriction VALUES
	(1456074443980800041, 1456089560252416000, 500, NULL, NULL, NULL, 0);
INSERT INTO public.result_line VALUES
	(1456074443980800041, 33, 1456107717394432144, 1),
	(1456074443980800041, 53, 1456074443980800044, 1);
INSERT INTO public.reverse_game VALUES
	(1456074443980800041, 1456074443980800046, 2, 1, 100, 1, '[]', 51);
INSERT INTO public.rule VALUES
	(1456074443980800041, 1456107717394432077, 'liar', '{"chance": 0.4, "max_lies": null}'),
	(1456074443980800041, 1456074443980800044, 'liar', '{"chance": 0.1, "max_lies": null}'),
	(1456074443980800041, 1456074443980800044, 'difficulty', '{"name": "hard", "low": 1, "high": 1000, "attempts": 10}'),
	(1456074443980800041, 1456074443980800044, 'locked', 'false');
INSERT INTO public.score VALUES
	(1456074443980800041, 1456089560252416009, 'coins', '2026-W01', 57, 1),
	(1456074443980800041, 1456089560252416009, 'coins', '2026-01', 57, 1),
	(1456074443980800041, 1456089560252416009, 'coins', 'season 1', 57, 1),
	(1456074443980800041, 1456089560252416009, 'coins', 'all', 57, 1),
	(1456074443980800041, 1456092592734208005, 'coins', '2026-W01', 57, 2),
	(1456074443980800041, 1456092592734208005, 'coins', '2026-01', 57, 2),
	(1456074443980800041, 1456092592734208005, 'coins', 'season 1', 57, 2),
	(1456074443980800041, 1456092592734208005, 'coins', 'all', 57, 2),
	(1456074443980800041, 1456092596928512005, 'coins', '2026-W01', 30, 4),
	(1456074443980800041, 1456092596928512005, 'coins', '2026-01', 30, 4),
	(1456074443980800041, 1456092596928512005, 'coins', 'season 1', 30, 4),
	(1456074443980800041, 1456092596928512005, 'coins', 'all', 30, 4),
	(1456074443980800041, 1456092596928512004, 'coins', '2026-W01', 60, 5),
	(1456074443980800041, 1456092596928512004, 'coins', '2026-01', 60, 5),
	(1456074443980800041, 1456092596928512004, 'coins', 'season 1', 60, 5),
	(1456074443980800041, 1456092596928512004, 'coins', 'all', 60, 5),
	(1456074443980800041, 1456107851612160021, 'hidden rating', '2026-W01', 1116, 49),
	(1456074443980800041, 1456107851612160021, 'hidden rating', '2026-01', 1116, 49),
	(1456074443980800041, 1456107851612160021, 'hidden rating', 'season 2', 1116, 49),
	(1456074443980800041, 1456107851612160021, 'hidden rating', 'all', 1116, 49),
	(1456074443980800041, 1456107851612160022, 'rating', '2026-W01', 1000, 50),
	(1456074443980800041, 1456107851612160022, 'rating', '2026-01', 1000, 50),
	(1456074443980800041, 1456107851612160022, 'rating', 'season 2', 1000, 50),
	(1456074443980800041, 1456107851612160022, 'rating', 'all', 1000, 50),
	(1456074443980800041, 1456074443980800048, 'coins', '2026-W01', 70, 51),
	(1456074443980800041, 1456074443980800048, 'coins', '2026-01', 70, 51),
	(1456074443980800041, 1456074443980800048, 'coins', 'season 2', 70, 51),
	(1456074443980800041, 1456074443980800048, 'coins', 'all', 70, 51),
	(1456074443980800041, 1456074443980800048, 'wins', '2026-W01', 1, 52),
	(1456074443980800041, 1456074443980800048, 'wins', '2026-01', 1, 52),
	(1456074443980800041, 1456074443980800048, 'wins', 'season 2', 1, 52),
	(1456074443980800041, 1456074443980800048, 'wins', 'all', 1, 52),
	(1456074443980800041, 1456074443980800048, 'points', '2026-W01', 70, 52),
	(1456074443980800041, 1456074443980800048, 'points', '2026-01', 70, 52),
	(1456074443980800041, 1456074443980800048, 'points', 'season 2', 70, 52),
	(1456074443980800041, 1456074443980800048, 'points', 'all', 70, 52),
	(1456074443980800041, 1456074443980800048, 'streak', '2026-W01', 1, 52),
	(1456074443980800041, 1456074443980800048, 'streak', '2026-01', 1, 52),
	(1456074443980800041, 1456074443980800048, 'streak', 'season 2', 1, 52),
	(1456074443980800041, 1456074443980800048, 'streak', 'all', 1, 52),
	(-1456107901943808038, 1456089560252416000, 'wins', '2026-W01', 1, 1),
	(-1456107901943808038, 1456089560252416000, 'wins', '2026-01', 1, 1),
	(-1456107901943808038, 1456089560252416000, 'wins', 'season 1', 1, 1),
	(-1456107901943808038, 1456089560252416000, 'wins', 'all', 1, 1),
	(-1456107901943808038, 1456089560252416000, 'points', '2026-W01', 70, 1),
	(-1456107901943808038, 1456089560252416000, 'points', '2026-01', 70, 1),
	(-1456107901943808038, 1456089560252416000, 'points', 'season 1', 70, 1),
	(-1456107901943808038, 1456089560252416000, 'points', 'all', 70, 1),
	(-1456107901943808038, 1456089560252416000, 'streak', '2026-W01', 1, 1),
	(-1456107901943808038, 1456089560252416000, 'streak', '2026-01', 1, 1),
	(-1456107901943808038, 1456089560252416000, 'streak', 'season 1', 1, 1),
	(-1456107901943808038, 1456089560252416000, 'streak', 'all', 1, 1),
	(-1456107901943808041, 1456089560252416000, 'wins', '2026-W01', 1, 1),
	(-1456107901943808041, 1456089560252416000, 'wins', '2026-01', 1, 1),
	(-1456107901943808041, 1456089560252416000, 'wins', 'season 1', 1, 1),
	(-1456107901943808041, 1456089560252416000, 'wins', 'all', 1, 1),
	(1456074443980800041, 1456107717394432076, 'coins', '2026-W01', 64, 18),
	(1456074443980800041, 1456107717394432076, 'coins', '2026-01', 64, 18),
	(1456074443980800041, 1456107717394432076, 'coins', 'season 1', 64, 18),
	(1456074443980800041, 1456107717394432076, 'coins', 'all', 64, 18),
	(1456074443980800041, 1456107717394432076, 'wins', '2026-W01', 1, 19),
	(1456074443980800041, 1456107717394432076, 'wins', '2026-01', 1, 19),
	(1456074443980800041, 1456107717394432076, 'wins', 'season 1', 1, 19),
	(1456074443980800041, 1456107717394432076, 'wins', 'all', 1, 19),
	(1456074443980800041, 1456107717394432076, 'points', '2026-W01', 64, 19),
	(1456074443980800041, 1456107717394432076, 'points', '2026-01', 64, 19),
	(1456074443980800041, 1456107717394432076, 'points', 'season 1', 64, 19),
	(1456074443980800041, 1456107717394432076, 'points', 'all', 64, 19),
	(1456074443980800041, 1456107717394432076, 'streak', '2026-W01', 1, 19),
	(1456074443980800041, 1456107717394432076, 'streak', '2026-01', 1, 19),
	(1456074443980800041, 1456107717394432076, 'streak', 'season 1', 1, 19),
	(1456074443980800041, 1456107717394432076, 'streak', 'all', 1, 19),
	(1456074443980800041, 1456089560252416000, 'wins', '2026-W01', 7, 23),
	(1456074443980800041, 1456089560252416000, 'wins', '2026-01', 7, 23),
	(1456074443980800041, 1456089560252416000, 'wins', 'season 1', 7, 23),
	(1456074443980800041, 1456089560252416000, 'wins', 'all', 7, 23),
	(1456074443980800041, 1456089560252416000, 'points', '2026-W01', 377, 23),
	(1456074443980800041, 1456089560252416000, 'points', '2026-01', 377, 23),
	(1456074443980800041, 1456089560252416000, 'points', 'season 1', 377, 23),
	(1456074443980800041, 1456089560252416000, 'points', 'all', 377, 23),
	(1456074443980800041, 1456089560252416000, 'streak', '2026-W01', 7, 23),
	(1456074443980800041, 1456089560252416000, 'streak', '2026-01', 7, 23),
	(1456074443980800041, 1456089560252416000, 'streak', 'season 1', 7, 23),
	(1456074443980800041, 1456089560252416000, 'streak', 'all', 7, 23),
	(1456074443980800041, 1456089560252416000, 'daily result', '2026-01-01', 1026, 31),
	(1456074443980800041, 1456089560252416000, 'daily', '2026-W01', 1026, 31),
	(1456074443980800041, 1456089560252416000, 'best game', '2026-W01', 8110005, 19),
	(1456074443980800041, 1456089560252416000, 'coins', '2026-W01', 404, 40),
	(1456074443980800041, 1456089560252416000, 'coins', '2026-01', 404, 40),
	(1456074443980800041, 1456089560252416000, 'coins', 'season 1', 404, 40),
	(1456074443980800041, 1456089560252416000, 'coins', 'all', 404, 40),
	(1456074443980800041, 1456074443980800047, 'races', '2026-W01', 87, 41),
	(1456074443980800041, 1456074443980800047, 'races', '2026-01', 87, 41),
	(1456074443980800041, 1456074443980800047, 'races', 'season 1', 87, 41),
	(1456074443980800041, 1456074443980800047, 'races', 'all', 87, 41),
	(1456074443980800041, 1456074443980800047, 'coins', '2026-W01', 38, 42),
	(1456074443980800041, 1456074443980800047, 'coins', '2026-01', 38, 42),
	(1456074443980800041, 1456074443980800047, 'coins', 'season 1', 38, 42),
	(1456074443980800041, 1456074443980800047, 'coins', 'all', 38, 42),
	(-1456107901943808041, 1456089560252416000, 'points', '2026-W01', 60, 1),
	(-1456107901943808041, 1456089560252416000, 'points', '2026-01', 60, 1),
	(-1456107901943808041, 1456089560252416000, 'points', 'season 1', 60, 1),
	(-1456107901943808041, 1456089560252416000, 'points', 'all', 60, 1),
	(-1456107901943808041, 1456089560252416000, 'streak', '2026-W01', 1, 1),
	(-1456107901943808041, 1456089560252416000, 'streak', '2026-01', 1, 1),
	(-1456107901943808041, 1456089560252416000, 'streak', 'season 1', 1, 1),
	(-1456107901943808041, 1456089560252416000, 'streak', 'all', 1, 1),
	(-1456107901943808041, 1456089560252416000, 'accuracy total', '2026-W01', 170, 3),
	(-1456107901943808041, 1456089560252416000, 'accuracy total', '2026-01', 170, 3),
	(-1456107901943808041, 1456089560252416000, 'accuracy total', 'season 1', 170, 3),
	(-1456107901943808041, 1456089560252416000, 'accuracy total', 'all', 170, 3),
	(-1456107901943808041, 1456089560252416000, 'accuracy games', '2026-W01', 1, 3),
	(-1456107901943808041, 1456089560252416000, 'accuracy games', '2026-01', 1, 3),
	(-1456107901943808041, 1456089560252416000, 'accuracy games', 'season 1', 1, 3),
	(-1456107901943808041, 1456089560252416000, 'accuracy games', 'all', 1, 3),
	(-1456107901943808041, 1456089560252416000, 'daily result', '2026-01-01', 1017, 4),
	(-1456107901943808041, 1456089560252416000, 'daily', '2026-W01', 1017, 4),
	(-1456107901943808038, 1456089560252416000, 'accuracy total', '2026-W01', 54, 2),
	(-1456107901943808038, 1456089560252416000, 'accuracy total', '2026-01', 54, 2),
	(1456074443980800041, 1456089560252416000, 'accuracy total', '2026-W01', 2255, 37),
	(1456074443980800041, 1456089560252416000, 'accuracy total', '2026-01', 2255, 37),
	(1456074443980800041, 1456089560252416000, 'accuracy total', 'season 1', 2255, 37),
	(1456074443980800041, 1456089560252416000, 'accuracy total', 'all', 2255, 37),
	(1456074443980800041, 1456089560252416000, 'accuracy games', '2026-W01', 7, 37),
	(1456074443980800041, 1456089560252416000, 'accuracy games', '2026-01', 7, 37),
	(1456074443980800041, 1456089560252416000, 'accuracy games', 'season 1', 7, 37),
	(1456074443980800041, 1456089560252416000, 'accuracy games', 'all', 7, 37),
	(1456074443980800041, 1456089560252416000, 'accuracy', '2026-W01', 322, 37),
	(1456074443980800041, 1456089560252416000, 'accuracy', '2026-01', 322, 37),
	(1456074443980800041, 1456089560252416000, 'accuracy', 'season 1', 322, 37),
	(1456074443980800041, 1456089560252416000, 'accuracy', 'all', 322, 37),
	(1456074443980800041, 1456107717394432076, 'accuracy total', '2026-W01', 561, 38),
	(1456074443980800041, 1456107717394432076, 'accuracy total', '2026-01', 561, 38),
	(1456074443980800041, 1456107717394432076, 'accuracy total', 'season 1', 561, 38),
	(1456074443980800041, 1456107717394432076, 'accuracy total', 'all', 561, 38),
	(1456074443980800041, 1456107717394432076, 'accuracy games', '2026-W01', 1, 38),
	(1456074443980800041, 1456107717394432076, 'accuracy games', '2026-01', 1, 38),
	(1456074443980800041, 1456107717394432076, 'accuracy games', 'season 1', 1, 38),
	(1456074443980800041, 1456107717394432076, 'accuracy games', 'all', 1, 38),
	(1456074443980800041, 1456107717394432076, 'best game', '2026-W01', 5610009, 24),
	(1456074443980800041, 1456089560252416000, 'races', '2026-W01', 59, 39),
	(1456074443980800041, 1456089560252416000, 'races', '2026-01', 59, 39),
	(1456074443980800041, 1456089560252416000, 'races', 'season 1', 59, 39),
	(1456074443980800041, 1456089560252416000, 'races', 'all', 59, 39),
	(-1456107901943808038, 1456089560252416000, 'accuracy total', 'season 1', 54, 2),
	(-1456107901943808038, 1456089560252416000, 'accuracy total', 'all', 54, 2),
	(-1456107901943808038, 1456089560252416000, 'accuracy games', '2026-W01', 1, 2),
	(-1456107901943808038, 1456089560252416000, 'accuracy games', '2026-01', 1, 2),
	(1456074443980800041, 1456074443980800046, 'coins', '2026-W01', 120, 44),
	(1456074443980800041, 1456074443980800046, 'coins', '2026-01', 120, 44),
	(1456074443980800041, 1456074443980800046, 'coins', 'season 1', 120, 44),
	(1456074443980800041, 1456074443980800046, 'coins', 'all', 120, 44),
	(1456074443980800041, 1456074443980800046, 'wins', '2026-W01', 1, 45),
	(1456074443980800041, 1456074443980800046, 'wins', '2026-01', 1, 45),
	(1456074443980800041, 1456074443980800046, 'wins', 'season 1', 1, 45),
	(1456074443980800041, 1456074443980800046, 'wins', 'all', 1, 45),
	(1456074443980800041, 1456074443980800046, 'points', '2026-W01', 70, 45),
	(1456074443980800041, 1456074443980800046, 'points', '2026-01', 70, 45),
	(1456074443980800041, 1456074443980800046, 'points', 'season 1', 70, 45),
	(1456074443980800041, 1456074443980800046, 'points', 'all', 70, 45),
	(1456074443980800041, 1456074443980800046, 'streak', '2026-W01', 1, 45),
	(1456074443980800041, 1456074443980800046, 'streak', '2026-01', 1, 45),
	(1456074443980800041, 1456074443980800046, 'streak', 'season 1', 1, 45),
	(1456074443980800041, 1456074443980800046, 'streak', 'all', 1, 45),
	(1456074443980800041, 1456074443980800046, 'rating', '2026-W01', 1116, 46),
	(1456074443980800041, 1456074443980800046, 'rating', '2026-01', 1116, 46),
	(1456074443980800041, 1456074443980800046, 'rating', 'season 1', 1116, 46),
	(1456074443980800041, 1456074443980800046, 'rating', 'all', 1116, 46),
	(1456074443980800041, 1456074443980800047, 'rating', '2026-W01', 905, 47),
	(1456074443980800041, 1456074443980800047, 'rating', '2026-01', 905, 47),
	(1456074443980800041, 1456074443980800047, 'rating', 'season 1', 905, 47),
	(1456074443980800041, 1456074443980800047, 'rating', 'all', 905, 47),
	(1456074443980800041, 1456074443980800046, 'accuracy total', '2026-W01', 919, 48),
	(1456074443980800041, 1456074443980800046, 'accuracy total', '2026-01', 919, 48),
	(1456074443980800041, 1456074443980800046, 'accuracy total', 'season 1', 919, 48),
	(1456074443980800041, 1456074443980800046, 'accuracy total', 'all', 919, 48),
	(1456074443980800041, 1456074443980800046, 'accuracy games', '2026-W01', 1, 48),
	(1456074443980800041, 1456074443980800046, 'accuracy games', '2026-01', 1, 48),
	(1456074443980800041, 1456074443980800046, 'accuracy games', 'season 1', 1, 48),
	(1456074443980800041, 1456074443980800046, 'accuracy games', 'all', 1, 48),
	(-1456107901943808038, 1456089560252416000, 'accuracy games', 'season 1', 1, 2),
	(-1456107901943808038, 1456089560252416000, 'accuracy games', 'all', 1, 2),
	(1456074443980800041, 1456074443980800048, 'accuracy total', '2026-W01', 1000, 53),
	(1456074443980800041, 1456074443980800048, 'accuracy total', '2026-01', 1000, 53),
	(1456074443980800041, 1456074443980800048, 'accuracy total', 'season 2', 1000, 53),
	(1456074443980800041, 1456074443980800048, 'accuracy total', 'all', 1000, 53),
	(1456074443980800041, 1456074443980800048, 'accuracy games', '2026-W01', 1, 53),
	(1456074443980800041, 1456074443980800048, 'accuracy games', '2026-01', 1, 53),
	(1456074443980800041, 1456074443980800048, 'accuracy games', 'season 2', 1, 53),
	(1456074443980800041, 1456074443980800048, 'accuracy games', 'all', 1, 53);
INSERT INTO public.seat VALUES
	(1456074443980800041, 1, 0, 1456074443980800049),
	(1456074443980800041, 1, 1, 1456074443980800050),
	(1456074443980800041, 2, 0, 1456074443980800060),
	(1456074443980800041, 2, 1, 1456074443980800061),
	(1456074443980800041, 2, 2, 1456074443980800062),
	(1456074443980800041, 2, 3, 1456074443980800063),
	(1456074443980800041, 3, 0, 1456107860000768051),
	(1456074443980800041, 3, 1, 1456107860000768052),
	(1456074443980800041, 4, 0, 1456107860000768059),
	(1456074443980800041, 4, 1, 1456107860000768060),
	(1456074443980800041, 4, 2, 1456107860000768061),
	(1456074443980800041, 4, 3, 1456107860000768062),
	(-1456107901943808041, 1, 0, 1456089560252416000),
	(-1456107901943808041, 1, 1, 1456107901943808035);
INSERT INTO public.shard_outage VALUES
	(0, 1767225604, 1767229204),
	(0, 1767233587, 1767237188);
INSERT INTO public.skill VALUES
	(1456074443980800041, 1456074443980800046, 27.635389493140497, 8.06590141354368),
	(1456074443980800041, 1456074443980800047, 22.364610506859503, 8.06590141354368),
	(1456074443980800041, 1456107851612160021, 27.635389493140497, 8.06590141354368),
	(1456074443980800041, 1456107851612160022, 22.364610506859503, 8.06590141354368);
INSERT INTO public.tally VALUES
	(1456074443980800041, 1456074443980800049, 'parties', '2026-01-01', 1),
	(1456074443980800041, 1456074443980800060, 'parties', '2026-01-01', 1),
	(1456074443980800041, 1456089560252416009, 'received', '2026-01-01', 25),
	(1456074443980800041, 1456089560252416009, 'sent', '2026-01-01', 0),
	(1456074443980800041, 1456089560252416009, 'lost', '2026-01-01', 0),
	(1456074443980800041, 1456089560252416010, 'sent', '2026-01-01', 7),
	(1456074443980800041, 1456089560252416010, 'lost', '2026-01-01', 7),
	(1456074443980800041, 1456092592734208005, 'received', '2026-01-01', 25),
	(1456074443980800041, 1456092592734208005, 'sent', '2026-01-01', 0),
	(1456074443980800041, 1456092592734208005, 'lost', '2026-01-01', 0),
	(1456074443980800041, 1456092592734208006, 'sent', '2026-01-01', 7),
	(1456074443980800041, 1456092592734208006, 'lost', '2026-01-01', 7),
	(1456074443980800041, 1456092596928512005, 'sent', '2026-01-01', 0),
	(1456074443980800041, 1456092596928512005, 'lost', '2026-01-01', 0),
	(1456074443980800041, 1456092596928512004, 'sent', '2026-01-01', 0),
	(1456074443980800041, 1456092596928512004, 'lost', '2026-01-01', 0),
	(1456074443980800041, 1456089560252416000, 'games', '2026-01-01', 6),
	(1456074443980800041, 1456107717394432076, 'games', '2026-01-01', 1),
	(1456074443980800041, 1456107717394432076, 'prizes', '2026-01-01', 64),
	(1456074443980800041, 1456089560252416001, 'games', '2026-01-01', 1),
	(1456074443980800041, 1456089560252416001, 'prizes', '2026-01-01', 130),
	(1456074443980800041, 1456089560252416000, 'races', '2026-01-01', 1),
	(1456074443980800041, 1456089560252416000, 'prizes', '2026-01-01', 404),
	(1456074443980800041, 1456074443980800047, 'races', '2026-01-01', 2),
	(1456074443980800041, 1456074443980800047, 'prizes', '2026-01-01', 13),
	(1456074443980800041, 1456074443980800046, 'bonus', '2026-01-01', 1),
	(1456074443980800041, 1456074443980800046, 'games', '2026-01-01', 1),
	(1456074443980800041, 1456074443980800046, 'prizes', '2026-01-01', 120),
	(1456074443980800041, 1456074443980800046, 'sent', '2026-01-01', 7),
	(1456074443980800041, 1456074443980800046, 'lost', '2026-01-01', 100),
	(1456074443980800041, 1456074443980800047, 'sent', '2026-01-01', 20),
	(1456074443980800041, 1456074443980800047, 'lost', '2026-01-01', 20),
	(1456074443980800041, 1456074443980800047, 'received', '2026-01-01', 27),
	(1456074443980800041, 1456089560252416000, 'sent', '2026-01-01', 20),
	(1456074443980800041, 1456089560252416000, 'lost', '2026-01-01', 20),
	(1456074443980800041, 1456089560252416000, 'received', '2026-01-01', 20),
	(1456074443980800041, 1456107860000768019, 'sent', '2026-01-01', 100),
	(1456074443980800041, 1456107860000768019, 'lost', '2026-01-01', 100),
	(1456074443980800041, 1456107860000768020, 'sent', '2026-01-01', 100),
	(1456074443980800041, 1456107860000768020, 'lost', '2026-01-01', 100),
	(1456074443980800041, 1456107860000768021, 'sent', '2026-01-01', 100),
	(1456074443980800041, 1456107860000768021, 'lost', '2026-01-01', 200),
	(1456074443980800041, 1456107860000768051, 'parties', '2026-01-01', 1),
	(1456074443980800041, 1456107860000768059, 'parties', '2026-01-01', 1),
	(1456074443980800041, 1456074443980800048, 'games', '2026-01-01', 1),
	(1456074443980800041, 1456074443980800048, 'prizes', '2026-01-01', 70),
	(1456074443980800041, 0, 'cards', '2026-01-01', 5),
	(-1456107901943808038, 1456089560252416000, 'games', '2026-01-01', 1),
	(-1456107901943808041, 1456089560252416000, 'parties', '2026-01-01', 1);
INSERT INTO public.tournament VALUES
	(1456074443980800041, 1, 'finished', '{"plan":{"name":"Cup","format":"arena","start":1767232804,"channel":1456074443980800044,"difficulty":{"name":"classic","low":1,"high":100,"attempts":7},"twists":{},"escalate":false,"rounds":null,"minutes":5,"best_of":1,"required_role":null,"fee":100,"budget":50,"split":[50,30,20],"champion_role":null,"remind_role":null,"check_in":false,"every_days":0,"anchor":1767232804,"required_role_deleted":false,"style":"","by_skill":false,"same_boards":false,"teams":[],"team_best":3,"for_repeats":{}},"round":3,"rounds":5,"started_at":1767229204,"paused_at":null,"finished_at":1767229925,"periods":["2026-W01","2026-01","season 1","all"],"overturned":false,"settlement":null}', 2, 200, NULL),
	(1456074443980800041, 2, 'finished', '{"plan":{"name":"Cup","format":"knockout","start":1767233527,"channel":1456074443980800044,"difficulty":{"name":"classic","low":1,"high":100,"attempts":7},"twists":{},"escalate":false,"rounds":null,"minutes":5,"best_of":1,"required_role":null,"fee":100,"budget":50,"split":[50,30,20],"champion_role":null,"remind_role":null,"check_in":false,"every_days":0,"anchor":1767233527,"required_role_deleted":false,"style":"","by_skill":false,"same_boards":false,"teams":[],"team_best":3,"for_repeats":{}},"round":1,"rounds":1,"started_at":1767229927,"paused_at":null,"finished_at":1767229928,"periods":["2026-W01","2026-01","season 1","all"],"overturned":false,"settlement":null}', 2, 200, NULL),
	(1456074443980800041, 4, 'finished', '{"plan":{"name":"Cup","format":"open","start":1767235330,"channel":1456074443980800044,"difficulty":{"name":"classic","low":1,"high":100,"attempts":7},"twists":{},"escalate":false,"rounds":1,"minutes":30,"best_of":1,"required_role":null,"fee":0,"budget":60,"split":[50,30,20],"champion_role":null,"remind_role":null,"check_in":false,"every_days":0,"anchor":1767235330,"required_role_deleted":false,"style":"","by_skill":false,"same_boards":false,"teams":[{"role":1456092596928512002,"name":"Red","deleted":false},{"role":1456092596928512003,"name":"Blue","deleted":false}],"team_best":3,"for_repeats":{}},"round":1,"rounds":1,"started_at":1767231730,"paused_at":null,"finished_at":1767233530,"periods":["2026-W01","2026-01","season 1","all"],"overturned":false,"settlement":{"stage":"prizes","spare":0,"next_slot":-4611686018427387904,"disqualified":0,"host":0,"title_passed":false,"recovered":0,"passed_on":0}}', 3, 0, NULL),
	(1456074443980800041, 3, 'finished', '{"plan":{"name":"Cup","format":"open","start":1767233528,"channel":1456074443980800044,"difficulty":{"name":"classic","low":1,"high":100,"attempts":7},"twists":{},"escalate":false,"rounds":1,"minutes":30,"best_of":1,"required_role":null,"fee":0,"budget":60,"split":[50,30,20],"champion_role":null,"remind_role":null,"check_in":false,"every_days":0,"anchor":1767233528,"required_role_deleted":false,"style":"","by_skill":false,"same_boards":false,"teams":[{"role":1456092596928512002,"name":"Red","deleted":false},{"role":1456092596928512003,"name":"Blue","deleted":false}],"team_best":3,"for_repeats":{}},"round":1,"rounds":1,"started_at":1767229928,"paused_at":null,"finished_at":1767231728,"periods":["2026-W01","2026-01","season 1","all"],"overturned":false,"settlement":null}', 3, 0, NULL),
	(1456074443980800041, 6, 'round', '{"plan":{"name":"Cup","format":"swiss","start":1767237167,"channel":1456074443980800044,"difficulty":{"name":"classic","low":1,"high":100,"attempts":7},"twists":{},"escalate":false,"rounds":null,"minutes":5,"best_of":1,"required_role":null,"fee":100,"budget":0,"split":[50,30,20],"champion_role":null,"remind_role":null,"check_in":false,"every_days":7,"anchor":1767237167,"required_role_deleted":false,"style":"","by_skill":false,"same_boards":false,"teams":[],"team_best":3,"for_repeats":{}},"round":1,"rounds":2,"started_at":1767233567,"paused_at":null,"finished_at":null,"periods":[],"overturned":false,"settlement":null}', 3, 300, NULL),
	(1456074443980800041, 5, 'round', '{"plan":{"name":"Open","format":"open","start":1767237132,"channel":1456074443980800044,"difficulty":{"name":"classic","low":1,"high":100,"attempts":7},"twists":{},"escalate":false,"rounds":2,"minutes":2880,"best_of":1,"required_role":null,"fee":0,"budget":60,"split":[50,30,20],"champion_role":null,"remind_role":null,"check_in":false,"every_days":0,"anchor":1767237132,"required_role_deleted":false,"style":"","by_skill":false,"same_boards":false,"teams":[{"role":1456092596928512002,"name":"Red","deleted":false},{"role":1456092596928512003,"name":"Blue","deleted":false}],"team_best":3,"for_repeats":{}},"round":1,"rounds":1,"started_at":1767233532,"paused_at":null,"finished_at":null,"periods":[],"overturned":false,"settlement":null}', 3, 0, NULL);
INSERT INTO public.transfer VALUES
	(1456074443980800041, 1, 'grant:1456074443980800109', 1, 2, 5000, 'grant', NULL, NULL, 1767225600),
	(1456074443980800041, 2, 'shop:extra:1456074443980800113', 2, 1, 100, 'shop', 1456074443980800103, 'number_fan', 1767225600),
	(1456074443980800041, 3, 'shop:extra:1456074443980800117', 2, 1, 200, 'shop', 1456074443980800103, 'garden', 1767225600),
	(1456074443980800041, 4, 'grant:1456089560252416011', 1, 3, 1000, 'grant', NULL, NULL, 1767229204),
	(1456074443980800041, 5, 'entry_fee:1:1', 3, 4, 100, 'entry_fee', 1456089560252416009, '1', 1767229204),
	(1456074443980800041, 6, 'grant:1456089560252416015', 1, 5, 1000, 'grant', NULL, NULL, 1767229204),
	(1456074443980800041, 7, 'entry_fee:1:2', 5, 4, 100, 'entry_fee', 1456089560252416010, '1', 1767229204),
	(1456074443980800041, 8, 'pool:1', 1, 4, 50, 'pool', NULL, NULL, 1767229204),
	(1456074443980800041, 9, 'tournament:1:1', 4, 3, 157, 'tournament', NULL, '1', 1767229925),
	(1456074443980800041, 10, 'tournament:1:2', 4, 5, 93, 'tournament', NULL, '1', 1767229925),
	(1456074443980800041, 11, 'grant:1456092592734208007', 1, 6, 1000, 'grant', NULL, NULL, 1767229927),
	(1456074443980800041, 12, 'entry_fee:2:4', 6, 7, 100, 'entry_fee', 1456092592734208005, '2', 1767229927),
	(1456074443980800041, 13, 'grant:1456092592734208011', 1, 8, 1000, 'grant', NULL, NULL, 1767229927),
	(1456074443980800041, 14, 'entry_fee:2:5', 8, 7, 100, 'entry_fee', 1456092592734208006, '2', 1767229927),
	(1456074443980800041, 15, 'pool:2', 1, 7, 50, 'pool', NULL, NULL, 1767229927),
	(1456074443980800041, 16, 'tournament:2:4', 7, 6, 157, 'tournament', NULL, '2', 1767229928),
	(1456074443980800041, 17, 'tournament:2:5', 7, 8, 93, 'tournament', NULL, '2', 1767229928),
	(1456074443980800041, 18, 'pool:3', 1, 9, 60, 'pool', NULL, NULL, 1767229928),
	(1456074443980800041, 19, 'tournament:3:7', 9, 10, 30, 'tournament', NULL, '3', 1767231728),
	(1456074443980800041, 20, 'tournament:3:8', 9, 11, 30, 'tournament', NULL, '3', 1767231728),
	(1456074443980800041, 21, 'pool:4', 1, 12, 60, 'pool', NULL, NULL, 1767231730),
	(1456074443980800041, 22, 'tournament:4:10', 12, 10, 30, 'tournament', NULL, '4', 1767233530),
	(1456074443980800041, 23, 'pool:5', 1, 13, 60, 'pool', NULL, NULL, 1767233532),
	(1456074443980800041, 24, 'prize:18', 1, 14, 57, 'prize', 1456089560252416000, '18', 1767233533),
	(1456074443980800041, 25, 'prize:19', 1, 14, 58, 'prize', 1456089560252416000, '19', 1767233533),
	(1456074443980800041, 26, 'prize:20', 1, 14, 51, 'prize', 1456089560252416000, '20', 1767233533),
	(1456074443980800041, 27, 'prize:21', 1, 14, 51, 'prize', 1456089560252416000, '21', 1767233533),
	(1456074443980800041, 28, 'prize:22', 1, 14, 50, 'prize', 1456089560252416000, '22', 1767233533),
	(1456074443980800041, 29, 'prize:23', 1, 14, 50, 'prize', 1456089560252416000, '23', 1767233533),
	(1456074443980800041, 30, 'prize:24', 1, 15, 64, 'prize', 1456107717394432076, '24', 1767233533),
	(1456074443980800041, 32, 'prize:27', 1, 14, 60, 'prize', 1456089560252416000, '27', 1767233533),
	(1456074443980800041, 34, 'closed:1456107717394432131', 16, 1, 130, 'closed', NULL, NULL, 1767233533),
	(1456074443980800041, 31, 'prize:26', 1, 16, 70, 'prize', NULL, NULL, 1767233533),
	(1456074443980800041, 33, 'prize:28', 1, 16, 60, 'prize', NULL, NULL, 1767233533),
	(1456074443980800041, 35, 'race:30:0', 1, 17, 25, 'race', 1456074443980800047, '30', 1767233533),
	(1456074443980800041, 36, 'race:31:2', 1, 14, 40, 'race', 1456089560252416000, '31', 1767233533),
	(1456074443980800041, 37, 'race:31:1', 1, 17, 40, 'race', 1456074443980800047, '31', 1767233533),
	(1456074443980800041, 38, 'race:33:0', 1, 14, 27, 'race', 1456089560252416000, '33', 1767233548),
	(1456074443980800041, 39, 'race:33:1', 1, 17, 13, 'race', 1456074443980800047, '33', 1767233548),
	(1456074443980800041, 40, 'grant:1456107843223552004', 1, 18, 1000, 'grant', NULL, NULL, 1767233563),
	(1456074443980800041, 41, 'grant:1456107843223552010', 1, 18, 5, 'grant', 1456074443980800048, 'for Alice Smith', 1767233563),
	(1456074443980800041, 42, 'bonus:1456107843223552012', 1, 18, 50, 'bonus', 1456074443980800046, NULL, 1767233563),
	(1456074443980800041, 43, 'prize:35', 1, 18, 70, 'prize', 1456074443980800046, '35', 1767233563),
	(1456074443980800041, 44, 'payment:1456107851612160010', 18, 17, 7, 'payment', 1456074443980800046, NULL, 1767233565),
	(1456074443980800041, 45, 'shop:purchase:1:hold', 18, 19, 100, 'shop', 1456074443980800046, '1456107843223552007', 1767233565),
	(1456074443980800041, 46, 'shop:purchase:1:keep', 19, 1, 100, 'shop', NULL, NULL, 1767233565),
	(1456074443980800041, 47, 'stake:stake:39:hold', 18, 20, 100, 'stake', 1456074443980800046, '39', 1767233565),
	(1456074443980800041, 48, 'grant:1456107860000768002', 1, 17, 500, 'grant', NULL, NULL, 1767233567),
	(1456074443980800041, 49, 'grant:1456107860000768003', 1, 14, 500, 'grant', NULL, NULL, 1767233567),
	(1456074443980800041, 50, 'wager:wager:6:hold', 17, 21, 20, 'wager', 1456074443980800047, '3', 1767233567),
	(1456074443980800041, 51, 'wager:wager:7:hold', 14, 22, 20, 'wager', 1456089560252416000, '3', 1767233567),
	(1456074443980800041, 52, 'grant:1456107860000768022', 1, 23, 1000, 'grant', NULL, NULL, 1767233567),
	(1456074443980800041, 53, 'entry_fee:6:16', 23, 24, 100, 'entry_fee', 1456107860000768019, '6', 1767233567),
	(1456074443980800041, 54, 'grant:1456107860000768026', 1, 25, 1000, 'grant', NULL, NULL, 1767233567),
	(1456074443980800041, 55, 'entry_fee:6:17', 25, 24, 100, 'entry_fee', 1456107860000768020, '6', 1767233567),
	(1456074443980800041, 56, 'grant:1456107860000768030', 1, 26, 1000, 'grant', NULL, NULL, 1767233567),
	(1456074443980800041, 57, 'entry_fee:6:18', 26, 24, 100, 'entry_fee', 1456107860000768021, '6', 1767233567),
	(1456074443980800041, 58, 'stake:stake:46:hold', 26, 27, 100, 'stake', 1456107860000768021, '46', 1767233567),
	(1456074443980800041, 59, 'prize:53', 1, 28, 70, 'prize', 1456074443980800048, '53', 1767233577),
	(1456074443980800041, 60, 'shop:purchase:2:hold', 17, 29, 100, 'shop', 1456074443980800047, '1456107843223552007', 1767237192);
INSERT INTO public.trap VALUES
	(1456074443980800041, 51, 1456107901943808002, 0, 0);
INSERT INTO public.unranked VALUES
	(1456074443980800041, 1456107851612160021, 1767233567);
ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_guild_id_kind_owner_key UNIQUE (guild_id, kind, owner);
ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.achievement
    ADD CONSTRAINT achievement_pkey PRIMARY KEY (guild_id, player_id, name);
ALTER TABLE ONLY public.bout
    ADD CONSTRAINT bout_pkey PRIMARY KEY (guild_id, tournament_id, round, slot);
ALTER TABLE ONLY public.champion
    ADD CONSTRAINT champion_pkey PRIMARY KEY (guild_id, player_id, role_id);
ALTER TABLE ONLY public.counter_floor
    ADD CONSTRAINT counter_floor_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.counter
    ADD CONSTRAINT counter_pkey PRIMARY KEY (guild_id, name);
ALTER TABLE ONLY public.daily
    ADD CONSTRAINT daily_pkey PRIMARY KEY (guild_id, day);
ALTER TABLE ONLY public.deadline
    ADD CONSTRAINT deadline_pkey PRIMARY KEY (guild_id, subject, subject_id, kind);
ALTER TABLE ONLY public.doubt
    ADD CONSTRAINT doubt_pkey PRIMARY KEY (guild_id, game_id, player_id);
ALTER TABLE ONLY public.duel
    ADD CONSTRAINT duel_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.entrant
    ADD CONSTRAINT entrant_pkey PRIMARY KEY (guild_id, tournament_id, seat);
ALTER TABLE ONLY public.erased
    ADD CONSTRAINT erased_pkey PRIMARY KEY (tag);
ALTER TABLE ONLY public.game
    ADD CONSTRAINT game_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.guild
    ADD CONSTRAINT guild_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (shard_count, shard);
ALTER TABLE ONLY public.hold
    ADD CONSTRAINT hold_pkey PRIMARY KEY (guild_id, player_id, kind, subject_id);
ALTER TABLE ONLY public.insight
    ADD CONSTRAINT insight_pkey PRIMARY KEY (guild_id, day, figure, subject);
ALTER TABLE ONLY public.interaction
    ADD CONSTRAINT interaction_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ladder
    ADD CONSTRAINT ladder_pkey PRIMARY KEY (guild_id, player_id);
ALTER TABLE ONLY public.learner
    ADD CONSTRAINT learner_pkey PRIMARY KEY (guild_id, player_id);
ALTER TABLE ONLY public.listing
    ADD CONSTRAINT listing_pkey PRIMARY KEY (guild_id, role_id);
ALTER TABLE ONLY public.member
    ADD CONSTRAINT member_pkey PRIMARY KEY (guild_id, player_id);
ALTER TABLE ONLY public.meta
    ADD CONSTRAINT meta_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.move
    ADD CONSTRAINT move_pkey PRIMARY KEY (guild_id, game_id, "position");
ALTER TABLE ONLY public.old_copy
    ADD CONSTRAINT old_copy_pkey PRIMARY KEY (guild_id, message_id);
ALTER TABLE ONLY public.outage
    ADD CONSTRAINT outage_pkey PRIMARY KEY (guild_id, ended_at);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (guild_id, lane, id);
ALTER TABLE ONLY public.party
    ADD CONSTRAINT party_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.pick
    ADD CONSTRAINT pick_pkey PRIMARY KEY (guild_id, low, high, number);
ALTER TABLE ONLY public.post
    ADD CONSTRAINT post_pkey PRIMARY KEY (guild_id, topic);
ALTER TABLE ONLY public.post_source
    ADD CONSTRAINT post_source_pkey PRIMARY KEY (guild_id, topic, source);
ALTER TABLE ONLY public.purchase
    ADD CONSTRAINT purchase_guild_id_player_id_role_id_key UNIQUE (guild_id, player_id, role_id);
ALTER TABLE ONLY public.purchase
    ADD CONSTRAINT purchase_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.racer
    ADD CONSTRAINT racer_pkey PRIMARY KEY (guild_id, game_id, player_id);
ALTER TABLE ONLY public.rating_refund
    ADD CONSTRAINT rating_refund_pkey PRIMARY KEY (guild_id, player_id, unranked_id);
ALTER TABLE ONLY public.restriction
    ADD CONSTRAINT restriction_pkey PRIMARY KEY (guild_id, player_id);
ALTER TABLE ONLY public.result_line
    ADD CONSTRAINT result_line_pkey PRIMARY KEY (guild_id, game_id);
ALTER TABLE ONLY public.reverse_game
    ADD CONSTRAINT reverse_game_pkey PRIMARY KEY (guild_id, player_id);
ALTER TABLE ONLY public.rule
    ADD CONSTRAINT rule_pkey PRIMARY KEY (guild_id, scope_id, name);
ALTER TABLE ONLY public.score
    ADD CONSTRAINT score_pkey PRIMARY KEY (guild_id, player_id, board, period);
ALTER TABLE ONLY public.seat
    ADD CONSTRAINT seat_pkey PRIMARY KEY (guild_id, party_id, "position");
ALTER TABLE ONLY public.shard_outage
    ADD CONSTRAINT shard_outage_pkey PRIMARY KEY (shard, ended_at);
ALTER TABLE ONLY public.skill
    ADD CONSTRAINT skill_pkey PRIMARY KEY (guild_id, player_id);
ALTER TABLE ONLY public.tally
    ADD CONSTRAINT tally_pkey PRIMARY KEY (guild_id, player_id, name);
ALTER TABLE ONLY public.tournament
    ADD CONSTRAINT tournament_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.transfer
    ADD CONSTRAINT transfer_guild_id_key_key UNIQUE (guild_id, key);
ALTER TABLE ONLY public.transfer
    ADD CONSTRAINT transfer_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.trap
    ADD CONSTRAINT trap_pkey PRIMARY KEY (guild_id, game_id);
ALTER TABLE ONLY public.unranked
    ADD CONSTRAINT unranked_pkey PRIMARY KEY (guild_id, player_id);
CREATE INDEX bout_by_first ON public.bout USING btree (guild_id, tournament_id, round, first_seat);
CREATE INDEX bout_by_second ON public.bout USING btree (guild_id, tournament_id, round, second_seat);
CREATE INDEX bout_by_state ON public.bout USING btree (guild_id, tournament_id, round, state);
CREATE INDEX chat_by_opener ON public.guild USING btree (opened_by) WHERE (opened_by IS NOT NULL);
CREATE INDEX chat_by_sweep ON public.guild USING btree (sweep_at) WHERE (id < 0);
CREATE INDEX deadline_by_due ON public.deadline USING btree (due);
CREATE INDEX doubt_by_player ON public.doubt USING btree (guild_id, player_id);
CREATE INDEX duel_by_first ON public.duel USING btree (guild_id, first_id, stage, winner, rated_at);
CREATE INDEX duel_by_second ON public.duel USING btree (guild_id, second_id, stage, winner, rated_at);
CREATE INDEX entrant_by_player ON public.entrant USING btree (guild_id, player_id, tournament_id);
CREATE INDEX entrant_by_rank ON public.entrant USING btree (guild_id, tournament_id, rank_key DESC, seat);
CREATE INDEX entrant_by_team ON public.entrant USING btree (guild_id, tournament_id, team, rank_key DESC, seat) WHERE (team IS NOT NULL);
CREATE INDEX game_by_player ON public.game USING btree (guild_id, player_id, ended_at, id);
CREATE INDEX game_open ON public.game USING btree (guild_id, mode) WHERE (ended_at IS NULL);
CREATE INDEX game_spared ON public.game USING btree (guild_id, spared_until) WHERE (spared_until IS NOT NULL);
CREATE INDEX game_unscored ON public.game USING btree (ended_at) WHERE ((ended_at IS NOT NULL) AND (accuracy_version IS NULL));
CREATE INDEX member_absent ON public.member USING btree (guild_id, checked_at) WHERE (absent = 1);
CREATE INDEX member_pinged ON public.member USING btree (guild_id, pinged_since) WHERE (pinged_since > 0);
CREATE INDEX move_by_guesser ON public.move USING btree (guild_id, guesser_id, game_id) WHERE (guesser_id IS NOT NULL);
CREATE INDEX party_live ON public.party USING btree (guild_id, stage) WHERE (stage = ANY (ARRAY['gathering'::text, 'playing'::text]));
CREATE INDEX post_by_source ON public.post_source USING btree (guild_id, source, topic);
CREATE INDEX purchase_by_player ON public.purchase USING btree (guild_id, player_id, role_id, price, days, granted_at);
CREATE INDEX racer_by_player ON public.racer USING btree (guild_id, player_id, found);
CREATE INDEX racer_placed ON public.racer USING btree (guild_id, game_id) WHERE (place IS NOT NULL);
CREATE INDEX result_line_by_channel ON public.result_line USING btree (guild_id, channel_id);
CREATE INDEX score_by_rank ON public.score USING btree (guild_id, board, period, value DESC, reached);
CREATE INDEX seat_by_player ON public.seat USING btree (guild_id, player_id, party_id);
CREATE INDEX tournament_by_phase ON public.tournament USING btree (guild_id, phase, id);
CREATE INDEX transfer_by_actor ON public.transfer USING btree (guild_id, actor);
CREATE INDEX transfer_by_source ON public.transfer USING btree (guild_id, source, id);
CREATE INDEX transfer_by_target ON public.transfer USING btree (guild_id, target, id);
CREATE INDEX transfer_by_time ON public.transfer USING btree (guild_id, at, id, source, target, reason, amount);
CREATE INDEX trap_by_player ON public.trap USING btree (guild_id, player_id, fooled, tried);
CREATE TRIGGER guild_is_added AFTER INSERT ON public.guild FOR EACH ROW EXECUTE FUNCTION public.start_counters();
CREATE TRIGGER guild_is_erased AFTER DELETE ON public.guild FOR EACH ROW EXECUTE FUNCTION public.keep_the_tag();
CREATE TRIGGER member_is_erased AFTER DELETE ON public.member FOR EACH ROW EXECUTE FUNCTION public.keep_the_tag();
CREATE TRIGGER transfer_is_append_only BEFORE DELETE OR UPDATE ON public.transfer FOR EACH ROW EXECUTE FUNCTION public.guard_the_ledger();
CREATE TRIGGER transfer_is_never_truncated BEFORE TRUNCATE ON public.transfer FOR EACH STATEMENT EXECUTE FUNCTION public.guard_the_ledger();
ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.achievement
    ADD CONSTRAINT achievement_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.bout
    ADD CONSTRAINT bout_guild_id_tournament_id_fkey FOREIGN KEY (guild_id, tournament_id) REFERENCES public.tournament(guild_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.champion
    ADD CONSTRAINT champion_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.counter
    ADD CONSTRAINT counter_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.daily
    ADD CONSTRAINT daily_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deadline
    ADD CONSTRAINT deadline_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.doubt
    ADD CONSTRAINT doubt_guild_id_game_id_fkey FOREIGN KEY (guild_id, game_id) REFERENCES public.game(guild_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.duel
    ADD CONSTRAINT duel_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entrant
    ADD CONSTRAINT entrant_guild_id_tournament_id_fkey FOREIGN KEY (guild_id, tournament_id) REFERENCES public.tournament(guild_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.game
    ADD CONSTRAINT game_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.hold
    ADD CONSTRAINT hold_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.insight
    ADD CONSTRAINT insight_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ladder
    ADD CONSTRAINT ladder_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.learner
    ADD CONSTRAINT learner_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.listing
    ADD CONSTRAINT listing_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.member
    ADD CONSTRAINT member_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.move
    ADD CONSTRAINT move_guild_id_game_id_fkey FOREIGN KEY (guild_id, game_id) REFERENCES public.game(guild_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.old_copy
    ADD CONSTRAINT old_copy_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outage
    ADD CONSTRAINT outage_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.party
    ADD CONSTRAINT party_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pick
    ADD CONSTRAINT pick_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.post
    ADD CONSTRAINT post_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.post_source
    ADD CONSTRAINT post_source_guild_id_topic_fkey FOREIGN KEY (guild_id, topic) REFERENCES public.post(guild_id, topic) ON DELETE CASCADE;
ALTER TABLE ONLY public.purchase
    ADD CONSTRAINT purchase_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.racer
    ADD CONSTRAINT racer_guild_id_game_id_fkey FOREIGN KEY (guild_id, game_id) REFERENCES public.game(guild_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rating_refund
    ADD CONSTRAINT rating_refund_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.restriction
    ADD CONSTRAINT restriction_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.result_line
    ADD CONSTRAINT result_line_guild_id_game_id_fkey FOREIGN KEY (guild_id, game_id) REFERENCES public.game(guild_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reverse_game
    ADD CONSTRAINT reverse_game_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rule
    ADD CONSTRAINT rule_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.score
    ADD CONSTRAINT score_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.seat
    ADD CONSTRAINT seat_guild_id_party_id_fkey FOREIGN KEY (guild_id, party_id) REFERENCES public.party(guild_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.skill
    ADD CONSTRAINT skill_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tally
    ADD CONSTRAINT tally_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournament
    ADD CONSTRAINT tournament_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.transfer
    ADD CONSTRAINT transfer_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.trap
    ADD CONSTRAINT trap_guild_id_game_id_fkey FOREIGN KEY (guild_id, game_id) REFERENCES public.game(guild_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.unranked
    ADD CONSTRAINT unranked_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
