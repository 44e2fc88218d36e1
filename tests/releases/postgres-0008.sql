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
CREATE FUNCTION public.count_in_bands() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM band WHERE guild_id = coalesce(NEW.guild_id, OLD.guild_id)) THEN
        RETURN NULL;
    END IF;
    IF TG_OP <> 'INSERT' THEN
        UPDATE band SET size = size - 1
        WHERE guild_id = OLD.guild_id AND board = OLD.board AND period = OLD.period
        AND (lack, reached) = (
            SELECT lack, reached FROM band
            WHERE guild_id = OLD.guild_id AND board = OLD.board AND period = OLD.period
            AND (lack, reached) >= (-OLD.value, OLD.reached) ORDER BY lack, reached LIMIT 1
        );
    END IF;
    IF TG_OP <> 'DELETE' THEN
        UPDATE band SET size = size + 1
        WHERE guild_id = NEW.guild_id AND board = NEW.board AND period = NEW.period
        AND (lack, reached) = (
            SELECT lack, reached FROM band
            WHERE guild_id = NEW.guild_id AND board = NEW.board AND period = NEW.period
            AND (lack, reached) >= (-NEW.value, NEW.reached) ORDER BY lack, reached LIMIT 1
        );
    END IF;
    RETURN NULL;
END
$$;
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
CREATE TABLE public.band (
    guild_id bigint NOT NULL,
    board text NOT NULL COLLATE pg_catalog."C",
    period text NOT NULL COLLATE pg_catalog."C",
    lack bigint NOT NULL,
    reached bigint NOT NULL,
    size bigint NOT NULL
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
CREATE TABLE public.deadline (
    guild_id bigint NOT NULL,
    subject text NOT NULL COLLATE pg_catalog."C",
    subject_id bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    due bigint NOT NULL,
    pauses bigint NOT NULL
);
CREATE TABLE public.duel (
    guild_id bigint NOT NULL,
    id bigint NOT NULL,
    first_id bigint NOT NULL,
    second_id bigint NOT NULL,
    stage text NOT NULL COLLATE pg_catalog."C",
    rated_at bigint,
    details text NOT NULL COLLATE pg_catalog."C"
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
    marked_round bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.flow (
    guild_id bigint NOT NULL,
    transfer_id bigint NOT NULL,
    minted bigint NOT NULL,
    reason text NOT NULL COLLATE pg_catalog."C",
    total bigint NOT NULL,
    at bigint NOT NULL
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
    played_days bigint DEFAULT 0 NOT NULL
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
    boards text DEFAULT '[]'::text NOT NULL COLLATE pg_catalog."C",
    played_day text COLLATE pg_catalog."C",
    played_days bigint DEFAULT 0 NOT NULL,
    most_played_days bigint DEFAULT 0 NOT NULL,
    freezes bigint DEFAULT 0 NOT NULL,
    pinged_since bigint DEFAULT 0 NOT NULL,
    looks text DEFAULT '[]'::text NOT NULL COLLATE pg_catalog."C",
    title text COLLATE pg_catalog."C",
    style text COLLATE pg_catalog."C"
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
    details text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.pick (
    guild_id bigint NOT NULL,
    low bigint NOT NULL,
    high bigint NOT NULL,
    number bigint NOT NULL,
    times bigint NOT NULL
);
CREATE TABLE public.post (
    guild_id bigint NOT NULL,
    topic text NOT NULL COLLATE pg_catalog."C",
    message_id bigint NOT NULL
);
CREATE TABLE public.public_board (
    guild_id bigint NOT NULL,
    game_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    message_id bigint NOT NULL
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
    details text NOT NULL COLLATE pg_catalog."C"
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
	(1456074443980800040, 2, 'player', 1456074519478272006, 4700),
	(1456074443980800040, 3, 'player', 1456089635749888009, 1057),
	(1456074443980800040, 4, 'pool', 1, 0),
	(1456074443980800040, 5, 'player', 1456089635749888010, 993),
	(1456074443980800040, 6, 'player', 1456092668231680005, 1057),
	(1456074443980800040, 7, 'pool', 2, 0),
	(1456074443980800040, 8, 'player', 1456092668231680006, 993),
	(1456074443980800040, 10, 'closed', 10, 0),
	(1456074443980800040, 13, 'purchase', 1, 0),
	(1456074443980800040, 12, 'player', 1456074443980800045, 918),
	(1456074443980800040, 14, 'stake', 21, 100),
	(1456074443980800040, 15, 'wager', 6, 20),
	(1456074443980800040, 9, 'player', 1456089635749888000, 863),
	(1456074443980800040, 16, 'wager', 7, 20),
	(1456074443980800040, 17, 'player', 1456092689203200018, 900),
	(1456074443980800040, 19, 'player', 1456092689203200019, 900),
	(1456074443980800040, 18, 'pool', 3, 300),
	(1456074443980800040, 20, 'player', 1456092689203200020, 800),
	(1456074443980800040, 21, 'stake', 28, 100),
	(1456074443980800040, 1, 'mint', 0, -14303),
	(1456074443980800040, 22, 'player', 1456074443980800047, 70),
	(1456074443980800040, 11, 'player', 1456074443980800046, 412),
	(1456074443980800040, 23, 'purchase', 2, 100);
INSERT INTO public.achievement VALUES
	(1456074443980800040, 1456089635749888000, 'first_find', 1767229946),
	(1456074443980800040, 1456089635749888000, 'chaos_tamer', 1767229946),
	(1456074443980800040, 1456074443980800045, 'first_find', 1767229946),
	(1456074443980800040, 1456074443980800047, 'first_find', 1767229950);
INSERT INTO public.band VALUES
	(1456074443980800040, 'coins', '2026-W01', -120, 22, 2),
	(1456074443980800040, 'coins', '2026-01', -120, 22, 2),
	(1456074443980800040, 'coins', 'season 1', -120, 22, 2),
	(1456074443980800040, 'coins', 'all', -120, 22, 2);
INSERT INTO public.bout VALUES
	(1456074443980800040, 1, 1, 0, 1, NULL, 'decided', NULL, '[{"games":[4],"decided":true,"winner":0}]'),
	(1456074443980800040, 1, 1, 1, 2, NULL, 'decided', NULL, '[{"games":[5],"decided":true,"winner":0}]'),
	(1456074443980800040, 1, 2, 0, 1, NULL, 'decided', NULL, '[]'),
	(1456074443980800040, 1, 2, 1, 2, NULL, 'decided', NULL, '[]'),
	(1456074443980800040, 1, 3, 0, 1, NULL, 'decided', NULL, '[]'),
	(1456074443980800040, 1, 3, 1, 2, NULL, 'decided', NULL, '[]'),
	(1456074443980800040, 2, 1, 0, 4, 5, 'decided', 0, '[{"games":[6,7],"decided":true,"winner":0}]'),
	(1456074443980800040, 3, 1, 1, 9, NULL, 'decided', 0, '[]'),
	(1456074443980800040, 3, 1, 0, 7, 8, 'open', NULL, '[{"games":[26,27],"decided":false,"winner":null}]');
INSERT INTO public.champion VALUES
	(1456074443980800040, 1456074443980800045, 1456092672425984105);
INSERT INTO public.counter VALUES
	(1456074443980800040, 'outbox', 76),
	(1456074443980800040, 'seasons ended', 1),
	(1456074443980800040, 'duel', 3),
	(1456074443980800040, 'tournament', 3),
	(1456074443980800040, 'seat', 10),
	(1456074443980800040, 'party', 4),
	(1456074443980800040, 'game', 36),
	(1456074443980800040, 'purchase', 2),
	(1456074443980800040, 'transfer', 48),
	(1456074443980800040, 'account', 23),
	(1456074443980800040, 'score', 38),
	(1456074443980800040, 'reverse', 2);
INSERT INTO public.deadline VALUES
	(1456074443980800040, 'lobby', 0, 'later', 1767230612, 0),
	(1456074443980800040, 'recap', 0, 'post', 1767250800, 0),
	(1456074443980800040, 'purchase', 1, 'end', 1769821948, 0),
	(1456074443980800040, 'game', 21, 'expire', 1767251548, 1),
	(1456074443980800040, 'game', 25, 'expire', 1767230550, 1),
	(1456074443980800040, 'tournament', 3, 'end_round', 1767230250, 1),
	(1456074443980800040, 'game', 28, 'expire', 1767251550, 1),
	(1456074443980800040, 'game', 29, 'expire', 1767251550, 1),
	(1456074443980800040, 'party', 3, '0', 1767230040, 1),
	(1456074443980800040, 'party', 3, '1', 1767230040, 1),
	(1456074443980800040, 'party', 4, 'turn', 1767229995, 1),
	(1456074443980800040, 'game', 33, 'expire', 1767316350, 1),
	(1456074443980800040, 'game', 34, 'expire', 1767251550, 1),
	(1456074443980800040, 'lobby', 0, 'idle', 1767233550, 0),
	(1456074443980800040, 'lobby', 0, 'soon', 1767230010, 0),
	(1456074443980800040, 'game', 36, 'time_up', 1767834750, 1),
	(1456074443980800040, 'game', 36, 'clue', 1767230250, 1),
	(1456074443980800040, 'player', 1456089635749888001, 'forget', 1767402750, 0);
INSERT INTO public.duel VALUES
	(1456074443980800040, 1, 1456074443980800045, 1456074443980800046, 'finished', 1767229947, '{"channel":1456074443980800043,"rules":{"low":1,"high":100,"attempts":7},"best_of":1,"wager":0,"strength":null,"rounds":[{"games":[18,19],"decided":true,"winner":0,"margin":"found","attempts":[1,null]}],"wagered_on":[],"winner":0,"forfeit":false,"ratings":[[1000,1116],[1000,905]]}'),
	(1456074443980800040, 2, 1456092680814592022, 1456092680814592023, 'finished', 1767229949, '{"channel":1456074443980800043,"rules":{"low":1,"high":100,"attempts":7},"best_of":1,"wager":0,"strength":null,"rounds":[{"games":[22,23],"decided":true,"winner":0,"margin":"found","attempts":[1,null]}],"wagered_on":[],"winner":0,"forfeit":false,"ratings":[[1000,1116],[1000,905]]}'),
	(1456074443980800040, 3, 1456074443980800046, 1456089635749888000, 'playing', NULL, '{"channel":1456074443980800043,"rules":{"low":1,"high":100,"attempts":7},"best_of":3,"wager":20,"strength":null,"rounds":[{"games":[24,25],"decided":false,"winner":null,"margin":null,"attempts":[]}],"wagered_on":["2026-01-01","2026-01-01"],"winner":null,"forfeit":false,"ratings":[]}');
INSERT INTO public.entrant VALUES
	(1456074443980800040, 1, 3, 1456074443980800047, 0, '', 0, 0, 0, 0, 0, 0, 'kept_out', 0, 0, 0, 0),
	(1456074443980800040, 1, 1, 1456089635749888009, 100, '2026-01-01', 0, 1, 7, 67.60380972937969, 1, 2, 'dropped', 157, 0, 0, 0),
	(1456074443980800040, 1, 2, 1456089635749888010, 100, '2026-01-01', 0, 2, 6, 15.443502483517133, 1, 2, 'dropped', 93, 0, 0, 0),
	(1456074443980800040, 2, 6, 1456074443980800047, 0, '', 0, 0, 0, 0, 0, 0, 'kept_out', 0, 0, 0, 0),
	(1456074443980800040, 2, 4, 1456092668231680005, 100, '2026-01-01', 0, 1, 1, 54.09977605698405, 1, 0, NULL, 157, 0, 0, 0),
	(1456074443980800040, 2, 5, 1456092668231680006, 100, '2026-01-01', 0, 2, 0, 32.6252951218987, 1, 0, 'knocked_out', 93, 0, 0, 0),
	(1456074443980800040, 3, 10, 1456074443980800047, 0, '', 0, 0, 0, 0, 0, 0, 'kept_out', 0, 0, 0, 0),
	(1456074443980800040, 3, 7, 1456092689203200018, 100, '2026-01-01', 0, 1, 0, 0, 0, 0, NULL, 0, 0, 0, 0),
	(1456074443980800040, 3, 8, 1456092689203200019, 100, '2026-01-01', 0, 2, 0, 0, 0, 0, NULL, 0, 0, 0, 0),
	(1456074443980800040, 3, 9, 1456092689203200020, 100, '2026-01-01', 0, 3, 2, 0, 0, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.flow VALUES
	(1456074443980800040, 16, 0, 'shop', 300, 1767229946),
	(1456074443980800040, 16, 1, 'grant', 9000, 1767229946),
	(1456074443980800040, 16, 1, 'pool', 100, 1767229946),
	(1456074443980800040, 32, 0, 'shop', 300, 1767229948),
	(1456074443980800040, 32, 1, 'grant', 10005, 1767229948),
	(1456074443980800040, 32, 1, 'pool', 100, 1767229948),
	(1456074443980800040, 32, 0, 'closed', 70, 1767229948),
	(1456074443980800040, 32, 1, 'bonus', 50, 1767229948),
	(1456074443980800040, 32, 1, 'prize', 523, 1767229948),
	(1456074443980800040, 32, 1, 'race', 25, 1767229948),
	(1456074443980800040, 48, 0, 'closed', 70, 1767229950),
	(1456074443980800040, 48, 0, 'shop', 400, 1767229950),
	(1456074443980800040, 48, 1, 'bonus', 50, 1767229950),
	(1456074443980800040, 48, 1, 'grant', 14005, 1767229950),
	(1456074443980800040, 48, 1, 'pool', 100, 1767229950),
	(1456074443980800040, 48, 1, 'prize', 593, 1767229950),
	(1456074443980800040, 48, 1, 'race', 25, 1767229950);
INSERT INTO public.game VALUES
	(1456074443980800040, 1, 2, 1456074443980800043, 'coop', '{"party":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x5feceb66ffc86f38d952786c6d696c79c2dbc239dd4e91b46729d73a27fb57e9', 'd1bb8a59cf5a7040a102cde8da5320f18f52787bef019eb6818ba033861e33e1', 1767225600, 1767225600, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, NULL, 1, NULL, 0, NULL, NULL),
	(1456074443980800040, 2, 2, 1456074443980800043, 'mole', '{"party":2}', '{"low": 1, "high": 100, "attempts": 11, "mole": {"seats": 4, "reprieve": 2}}', '\x6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b', '4279c903f746f42b55224733dfb7c81938edb62554f8b40259734ea15364fcef', 1767225600, 1767225618, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, NULL, 1, NULL, 0, NULL, NULL),
	(1456074443980800040, 3, 1456074519478272006, 1456074443980800043, 'practice', '{"lesson":1,"retry_of":null,"given":0,"same_number":false,"payouts":[],"returned":0.0}', '{"low": 1, "high": 15, "attempts": 4}', '\xd4735e3a265e16eee03f59718b9b5d03019c07d8b6c51f90da3a666eec13ab35', '47cc611dd23a4fe4bde44c541cc5a8f9e627fd60933bbaef0c9a4c1907cc776d', 1767225618, 1767225618, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 62.532783814162606, 1, NULL, 0, NULL, NULL),
	(1456074443980800040, 4, 1456089635749888009, 1456074443980800043, 'tournament', '{"opened_at":1767229222,"tournament":1,"name":"Cup","round":1,"slot":0,"leg":1,"best_of":1,"private":true}', '{"low": 1, "high": 100, "attempts": 7}', '\x4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce', '2f8caeccdc95f5286be4c6a1d0e2466027171b2d7ce89d3fac140ca77d306da4', 1767229222, 1767229222, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 67.60380972937969, 1, NULL, 0, NULL, NULL),
	(1456074443980800040, 5, 1456089635749888010, 1456074443980800043, 'tournament', '{"opened_at":1767229222,"tournament":1,"name":"Cup","round":1,"slot":1,"leg":1,"best_of":1,"private":true}', '{"low": 1, "high": 100, "attempts": 7}', '\x4b227777d4dd1fc61c6f884f48641d02b4d121d3fd328cb08b5531fcacdabf8a', '697e0a0abfa674a4a43413a2b443373953d2451b1eb518fdf69260d37832032f', 1767229222, 1767229222, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 15.443502483517133, 1, NULL, 0, NULL, NULL),
	(1456074443980800040, 6, 1456092668231680005, 1456074443980800043, 'tournament', '{"opened_at":1767229945,"tournament":2,"name":"Cup","round":1,"slot":0,"leg":1,"best_of":1,"private":true}', '{"low": 1, "high": 100, "attempts": 7}', '\xef2d127de37b942baad06145e54b0c619a1f22327b2ebbcfbec78f5564afe39d', '54e3872f6d08fc1f83c9d97694e97e356c80d1a7be2816c1679bac6125704d55', 1767229945, 1767229945, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 54.09977605698405, 1, 7, 0, NULL, NULL),
	(1456074443980800040, 7, 1456092668231680006, 1456074443980800043, 'tournament', '{"opened_at":1767229945,"tournament":2,"name":"Cup","round":1,"slot":0,"leg":1,"best_of":1,"private":true}', '{"low": 1, "high": 100, "attempts": 7}', '\xef2d127de37b942baad06145e54b0c619a1f22327b2ebbcfbec78f5564afe39d', '54e3872f6d08fc1f83c9d97694e97e356c80d1a7be2816c1679bac6125704d55', 1767229945, 1767229945, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 32.6252951218987, 1, 6, 0, NULL, NULL),
	(1456074443980800040, 8, 1456089635749888000, 1456074443980800043, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":"liar"}}', '{"low": 1, "high": 100, "attempts": 10, "liar": {"chance": 0.1, "max_lies": null}}', '\xe7f6c011776e8db7cd330b54174fd76f7d0216b612387a5ffcfb81e6f0919683', '04bb7b9185dc8a809581360a912aefbd918a959e9bb1cd09255f37350356db57', 1767229946, 1767229946, 'won', '{"points":57,"coins":57,"streak":1,"capped":false,"past_scored_games":false,"achievements":["first_find"],"day":{"days":1,"server_days":1,"freezes_used":0}}', 1, 5, 20.968451057636585, 1, NULL, 0, NULL, NULL),
	(1456074443980800040, 9, 1456089635749888000, 1456074443980800043, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":"chaos"}}', '{"low": 1, "high": 100, "attempts": 11, "chaos": {}}', '\x7902699be42c8a8e46fbbb4501726517e86b22c56a189f7625a6da49081b2451', '7a182dcac1c78ad6fdfc703eac6ed7fe74ee30d3937bcb7f1099199701d5b389', 1767229946, 1767229946, 'won', '{"points":58,"coins":58,"streak":2,"capped":false,"past_scored_games":false,"achievements":["chaos_tamer"]}', 1, 5, 79.5068297654971, 1, NULL, 1, NULL, NULL),
	(1456074443980800040, 15, 1456089635749888000, 1456074443980800043, 'daily', '{"day":"2026-01-01"}', '{"low": 1, "high": 100, "attempts": 9, "drift": {"every": 3, "step": 2}}', '\x3fdba35f04dc8c462986c992bcf875546257113072a909c162f7e470e581e278', 'e1e4881c5f6862f284a41a96b96614101545d21c1c0919bbd8c94c12c7f381b4', 1767229946, 1767229946, 'won', '{"points":66,"coins":66,"streak":1,"capped":false,"past_scored_games":false,"achievements":[]}', 1, 1, 97.99999999998712, 1, NULL, 1, NULL, NULL),
	(1456074443980800040, 21, 1456074443980800045, 1456074443980800043, 'staked', '{"difficulty":"classic","stake":100,"payouts":[282,251,219,188,156,125],"day":"2026-01-01"}', '{"low": 1, "high": 100, "attempts": 6}', '\x4ec9599fc203d176a301536c2e091a19bc852759b255bd6818810a42c5fed14a', '8e6f193dae4ce5651a2ae221d115527ada4f07d5a6e9f08abc60b4f8f1dc367f', 1767229948, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800040, 16, 0, 1456074443980800043, 'race', '{"low":null,"high":null,"hints":true,"prize":25,"winner_role":null,"required_role":null,"minutes":null,"cooldown":5,"clue_minutes":null,"repeat":false,"seconds":604800,"clue_seconds":300}', '{"low": 1, "high": 100, "attempts": 5000, "race": "hints"}', '\x8527a891e224136950ff32ca212b45bc93f69fbb801c3b1ebedac52775f99e61', 'dc18308650e8cd4bd3eb08c3d2441ad721cc4bc0802a5999b6de54cc2b927c7f', 1767229946, 1767229946, 'won', '{"points":0,"coins":25,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, NULL, 1, NULL, 1, NULL, NULL),
	(1456074443980800040, 10, 1456089635749888000, 1456074443980800043, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":"drift"}}', '{"low": 1, "high": 100, "attempts": 9, "drift": {"every": 3, "step": 2}}', '\x2c624232cdd221771294dfbb310aca000a0df6ac8b66b696d90ef06fdefb64a3', 'bd11a12ced91dc1a373146f5899a3cd8e99c494222a1d887b11a9982102d1dc7', 1767229946, 1767229946, 'won', '{"points":51,"coins":51,"streak":3,"capped":false,"past_scored_games":false,"achievements":[]}', 1, 5, 23.387965673337217, 1, NULL, 0, NULL, NULL),
	(1456074443980800040, 11, 1456089635749888000, 1456074443980800043, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":"shift"}}', '{"low": 1, "high": 100, "attempts": 9, "shift": {"every": 3}}', '\x19581e27de7ced00ff1ce50b2047e7a567c76b1cbaebabe5ef03f7c3017bb5b7', '087cf1c622b4a816827e6b911eb9318feb5e26cd137c0c882cc3d44241157bd7', 1767229946, 1767229946, 'won', '{"points":51,"coins":51,"streak":4,"capped":false,"past_scored_games":false,"achievements":[]}', 1, 5, 23.394410841072705, 1, NULL, 0, NULL, NULL),
	(1456074443980800040, 18, 1456074443980800045, 1456074443980800043, 'duel', '{"opened_at":1767229946,"duel":1,"round":1,"best_of":1}', '{"low": 1, "high": 100, "attempts": 7}', '\xb17ef6d19c7a5b1ee83b907c595526dcb1eb06db8227d650d5dda0a9f4ce8cd9', '29b56134d39c1dc733a9f149d3abdcdcb6f2812015a113a0e9a8fc61f9a3e78f', 1767229946, 1767229946, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 100, 1, 19, 0, NULL, NULL),
	(1456074443980800040, 19, 1456074443980800046, 1456074443980800043, 'duel', '{"opened_at":1767229946,"duel":1,"round":1,"best_of":1}', '{"low": 1, "high": 100, "attempts": 7}', '\xb17ef6d19c7a5b1ee83b907c595526dcb1eb06db8227d650d5dda0a9f4ce8cd9', '29b56134d39c1dc733a9f149d3abdcdcb6f2812015a113a0e9a8fc61f9a3e78f', 1767229946, 1767229946, 'gave_up', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 0, 1, 18, 0, NULL, NULL),
	(1456074443980800040, 12, 1456089635749888000, 1456074443980800043, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":"timer"}}', '{"low": 1, "high": 100, "attempts": 7, "timer": {"per_guess": 30, "per_game": null}}', '\x4a44dc15364204a80fe80e9039455cc1608281820fe2b24f1e5233ade6af1dd5', '212588ded47ed5d97c71e1e8fb52c48cab06278fcf0f9eb87f336809b5951bb6', 1767229946, 1767229946, 'won', '{"points":50,"coins":50,"streak":5,"capped":false,"past_scored_games":false,"achievements":[]}', 1, 5, 24.929508943458565, 1, NULL, 0, NULL, NULL),
	(1456074443980800040, 13, 1456089635749888000, 1456074443980800043, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":"adaptive"}}', '{"low": 1, "high": 100, "attempts": 7, "adaptive": {"level": 0}}', '\x4fc82b26aecb47d2868c4efbe3581732a3e7cbcc6c2efb32062c08170a05eeb8', 'f8564a6405ef3376e39006e46ab8e784db5ae29292b82cfc066d477e770b1be3', 1767229946, 1767229946, 'won', '{"points":50,"coins":50,"streak":6,"capped":false,"past_scored_games":false,"achievements":[]}', 1, 5, 24.929508943458565, 1, NULL, 0, NULL, NULL),
	(1456074443980800040, 17, 1456074443980800045, 1456074443980800043, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":null}}', '{"low": 1, "high": 100, "attempts": 7}', '\xe629fa6598d732768f7c726b4b621285f9c3b85303900aa912017db7617d8bdb', 'a088fe25cc18c359082077ba67142e73a85f4ecad99dc95e7dbdec371305fdfc', 1767229946, 1767229946, 'won', '{"points":70,"coins":70,"streak":1,"capped":false,"past_scored_games":false,"achievements":["first_find"],"day":{"days":1,"server_days":1,"freezes_used":0}}', 1, 1, 45.997355853546665, 1, NULL, 0, NULL, NULL),
	(1456074443980800040, 23, 1456092680814592023, 1456074443980800043, 'duel', '{"opened_at":1767229948,"duel":2,"round":1,"best_of":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x9400f1b21cb527d7fa3d3eabba93557a18ebe7a2ca4e471cfe5e4c5b4ca7f767', '0603c7c3a00a0d88fed07430ad41e7f7fcd98d36682b4c4ea48a3d89b14c2c31', 1767229948, 1767229948, 'gave_up', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 0, 1, 22, 0, NULL, NULL),
	(1456074443980800040, 20, 1456074443980800045, 1456074443980800043, 'ladder', '{"rung":1,"rungs":6,"prize":30}', '{"low": 1, "high": 50, "attempts": 8}', '\x4523540f1504cd17100c4835e85b7eefd49911580f8efff0599a8f283be6b9e3', '41a611d02855e2949a9c4ca05e0c57393ab21fe1b3dab7c3bf626189e06f85c4', 1767229948, 1767229948, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 11.999999999999842, 1, NULL, 0, NULL, NULL),
	(1456074443980800040, 22, 1456092680814592022, 1456074443980800043, 'duel', '{"opened_at":1767229948,"duel":2,"round":1,"best_of":1}', '{"low": 1, "high": 100, "attempts": 7}', '\x9400f1b21cb527d7fa3d3eabba93557a18ebe7a2ca4e471cfe5e4c5b4ca7f767', '0603c7c3a00a0d88fed07430ad41e7f7fcd98d36682b4c4ea48a3d89b14c2c31', 1767229948, 1767229948, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 59.501389525942315, 1, 23, 0, NULL, NULL),
	(1456074443980800040, 25, 1456089635749888000, 1456074443980800043, 'duel', '{"opened_at":1767229950,"duel":3,"round":1,"best_of":3}', '{"low": 1, "high": 100, "attempts": 7}', '\xf5ca38f748a1d6eaf726b8a42fb575c3c71f1864a8143301782de13da2d9202b', 'd6449efd519c6e856367d6aabf8c2b78876ac3f665fc101bf554dbe25fc02894', 1767229950, NULL, NULL, NULL, 0, NULL, NULL, NULL, 24, 0, NULL, NULL),
	(1456074443980800040, 24, 1456074443980800046, 1456074443980800043, 'duel', '{"opened_at":1767229950,"duel":3,"round":1,"best_of":3}', '{"low": 1, "high": 100, "attempts": 7}', '\xf5ca38f748a1d6eaf726b8a42fb575c3c71f1864a8143301782de13da2d9202b', 'd6449efd519c6e856367d6aabf8c2b78876ac3f665fc101bf554dbe25fc02894', 1767229950, 1767229950, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[]}', 0, NULL, 100, 1, 25, 0, NULL, NULL),
	(1456074443980800040, 26, 1456092689203200018, 1456074443980800043, 'tournament', '{"opened_at":1767229950,"tournament":3,"name":"Cup","round":1,"slot":0,"leg":1,"best_of":1,"private":true}', '{"low": 1, "high": 100, "attempts": 7}', '\x6f4b6612125fb3a0daecd2799dfd6c9c299424fd920f9b308110a2c1fbd8f443', '89f00262eb2d663308c55385db1a25d2e970ad333f2ec5026b71c7e1ff68d27b', 1767229950, 1767229950, 'won', '{"points":0,"coins":0,"streak":0,"capped":false,"past_scored_games":false,"achievements":[],"day":{"days":1,"server_days":1,"freezes_used":0}}', 0, NULL, 37.308258501125074, 1, 27, 0, NULL, NULL),
	(1456074443980800040, 27, 1456092689203200019, 1456074443980800043, 'tournament', '{"tournament":3,"name":"Cup","round":1,"slot":0,"leg":1,"best_of":1,"private":true}', '{"low": 1, "high": 100, "attempts": 7}', '\x6f4b6612125fb3a0daecd2799dfd6c9c299424fd920f9b308110a2c1fbd8f443', '89f00262eb2d663308c55385db1a25d2e970ad333f2ec5026b71c7e1ff68d27b', 1767229950, NULL, NULL, NULL, 0, NULL, NULL, NULL, 26, 0, NULL, NULL),
	(1456074443980800040, 28, 1456092689203200020, 1456074443980800043, 'staked', '{"difficulty":"classic","stake":100,"payouts":[282,251,219,188,156,125],"day":"2026-01-01"}', '{"low": 1, "high": 100, "attempts": 6}', '\x785f3ec7eb32f30b90cd0fcf3657d388b5ff4297f2f9716ff66e9b69c05ddd09', 'b8f1bc555c2a073573ecf3b440c691ced0143e1eadac46b673a372332827e6cf', 1767229950, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800040, 29, 1456089635749888000, 1456074443980800043, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":null}}', '{"low": 1, "high": 100, "attempts": 7}', '\x535fa30d7e25dd8a49f1536779734ec8286108d115da5045d77f3b4185d8f790', '0cd23c9c671b856722a96e2128dbae006bef5ac03c6cb821ee084d0adb2c9158', 1767229950, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800040, 30, 1456092689203200049, 1456074443980800043, 'versus', '{"party":3}', '{"low": 1, "high": 100, "attempts": 7}', '\xc2356069e9d1e79ca924378153cfbbfb4d4416b1f99d41a2940bfdb66c5319db', 'c029535a64e202cbcb3ff1caafebf9334b00b1de0c6829c821babf18f95fb3b1', 1767229950, NULL, NULL, NULL, 0, NULL, NULL, NULL, 31, 0, NULL, NULL),
	(1456074443980800040, 31, 1456092689203200050, 1456074443980800043, 'versus', '{"party":3}', '{"low": 1, "high": 100, "attempts": 7}', '\xc2356069e9d1e79ca924378153cfbbfb4d4416b1f99d41a2940bfdb66c5319db', 'c029535a64e202cbcb3ff1caafebf9334b00b1de0c6829c821babf18f95fb3b1', 1767229950, NULL, NULL, NULL, 0, NULL, NULL, NULL, 30, 0, NULL, NULL),
	(1456074443980800040, 32, 2, 1456074443980800043, 'mole', '{"party":4}', '{"low": 1, "high": 100, "attempts": 11, "mole": {"seats": 4, "reprieve": 2}}', '\xb7a56873cd771f2c446d369b649430b65a756ba278ff97ec81bb6f55b2e73569', '29694d82d57b641944d2c2020dafa3844dee779cfe1be1e2bc95da285ab81387', 1767229950, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800040, 33, 2, 1456074443980800043, 'trap', '{}', '{"low": 1, "high": 100, "attempts": 13, "trap": {"lies": 2}}', '\x5f9c4ab08cac7457e9111a30e4664920607ea2c115a1433d7be98e97e64244ca5b34322c322c355d', 'b3a161a4384a1c9aa7026913afa58eb1713153802ece095d7a6b8a19150207db', 1767229950, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800040, 34, 1456092689203200074, 1456074443980800043, 'trap_try', '{"trap":33}', '{"low": 1, "high": 100, "attempts": 13, "trap": {"lies": 2}}', '\x5f9c4ab08cac7457e9111a30e4664920607ea2c115a1433d7be98e97e64244ca5b34322c322c355d', 'b3a161a4384a1c9aa7026913afa58eb1713153802ece095d7a6b8a19150207db', 1767229950, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800040, 36, 0, 1456074443980800043, 'race', '{"low":null,"high":1000000,"hints":true,"prize":0,"winner_role":null,"required_role":null,"minutes":null,"cooldown":3600,"clue_minutes":null,"repeat":false,"seconds":604800,"clue_seconds":300}', '{"low": 1, "high": 1000000, "attempts": 5000, "race": "hints", "liar": {"chance": 0.1, "max_lies": null}}', '\x59e19706d51d39f66711c2653cd7eb1291c94d9b55eb14bda74ce4dc636d015a', '64be2194b9c4fb5bf33d4ccaf4a937cf331098de49a4b29bafe6c0b8857f7eab', 1767229950, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, NULL),
	(1456074443980800040, 35, 1456074443980800047, 1456074443980800043, 'solo', '{"difficulty":"classic","ranked":true,"locked":false,"choice":{"difficulty":null,"low":null,"high":null,"twist":null}}', '{"low": 1, "high": 100, "attempts": 7}', '\x670671cd97404156226e507973f2ab8330d3022ca96e0c93bdbdb320c41adcaf', 'a4647e1338c4734cdb1cc1229b9fbec5e01b7cbbf7f0b681b7c71abb30428a92', 1767229950, 1767229950, 'won', '{"points":70,"coins":70,"streak":1,"capped":false,"past_scored_games":false,"achievements":["first_find"],"day":{"days":1,"server_days":1,"freezes_used":0}}', 1, 1, 10.84369856730432, 1, NULL, 0, NULL, NULL);
INSERT INTO public.guild VALUES
	(1456074443980800040, '{"time_zone":"Europe/Oslo","play_channels":[],"public_boards":true,"log_channel":null,"recap_channel":1456074443980800043,"results":"brief","lobby_channel":1456074443980800043,"language":null,"channel_languages":[[1456092689203200082,"de"]]}', '{"name":"coins","emoji":"🪙","prize_percent":100,"daily_cap":500,"bonus":50,"stakes":true,"edge_percent":3.0,"min_stake":10,"max_stake":1000,"pay_limit":1000,"account_days":0,"member_days":0}', NULL, 0, '[{"day":"2025-12-31","ends_at":1767229222},{"day":"2026-01-01","ends_at":1767312000},{"day":"2026-01-02","ends_at":1767481200}]', '2026-01-01', 1);
INSERT INTO public.heartbeat VALUES
	(1, 0, 1767229952);
INSERT INTO public.hold VALUES
	(1456074443980800040, 1456089635749888001, 'cooldown', 36, 1767233550);
INSERT INTO public.hunch_format VALUES
	(8);
INSERT INTO public.interaction VALUES
	(1456089635749888002, 1456074443980800040, 1767229222),
	(1456089635749888004, 1456074443980800040, 1767229222),
	(1456089635749888006, 1456074443980800040, 1767229222),
	(1456089635749888012, 1456074443980800040, 1767229222),
	(1456089635749888014, 1456074443980800040, 1767229222),
	(1456089635749888016, 1456074443980800040, 1767229222),
	(1456089635749888018, 1456074443980800040, 1767229222),
	(1456089635749888019, 1456074443980800040, 1767229222),
	(1456089635749888022, 1456074443980800040, 1767229222),
	(1456089635749888024, 1456074443980800040, 1767229222),
	(1456089635749888026, 1456074443980800040, 1767229222),
	(1456089635749888028, 1456074443980800040, 1767229222),
	(1456089635749888030, 1456074443980800040, 1767229222),
	(1456092668231680000, 1456074443980800040, 1767229945),
	(1456092668231680002, 1456074443980800040, 1767229945),
	(1456092668231680008, 1456074443980800040, 1767229945),
	(1456092668231680010, 1456074443980800040, 1767229945),
	(1456092668231680012, 1456074443980800040, 1767229945),
	(1456092668231680014, 1456074443980800040, 1767229945),
	(1456092668231680015, 1456074443980800040, 1767229945),
	(1456092668231680018, 1456074443980800040, 1767229945),
	(1456092668231680020, 1456074443980800040, 1767229945),
	(1456092668231680022, 1456074443980800040, 1767229945),
	(1456092668231680024, 1456074443980800040, 1767229945),
	(1456092668231680026, 1456074443980800040, 1767229945),
	(1456092672425984002, 1456074443980800040, 1767229946),
	(1456092672425984004, 1456074443980800040, 1767229946),
	(1456092672425984006, 1456074443980800040, 1767229946),
	(1456092672425984008, 1456074443980800040, 1767229946),
	(1456092672425984010, 1456074443980800040, 1767229946),
	(1456092672425984012, 1456074443980800040, 1767229946),
	(1456092672425984014, 1456074443980800040, 1767229946),
	(1456092672425984016, 1456074443980800040, 1767229946),
	(1456092672425984018, 1456074443980800040, 1767229946),
	(1456092672425984020, 1456074443980800040, 1767229946),
	(1456092672425984022, 1456074443980800040, 1767229946),
	(1456092672425984024, 1456074443980800040, 1767229946),
	(1456092672425984027, 1456074443980800040, 1767229946),
	(1456092672425984029, 1456074443980800040, 1767229946),
	(1456092672425984031, 1456074443980800040, 1767229946),
	(1456092672425984033, 1456074443980800040, 1767229946),
	(1456092672425984035, 1456074443980800040, 1767229946),
	(1456092672425984037, 1456074443980800040, 1767229946),
	(1456092672425984039, 1456074443980800040, 1767229946),
	(1456092672425984041, 1456074443980800040, 1767229946),
	(1456092672425984043, 1456074443980800040, 1767229946),
	(1456092672425984045, 1456074443980800040, 1767229946),
	(1456092672425984047, 1456074443980800040, 1767229946),
	(1456092672425984049, 1456074443980800040, 1767229946),
	(1456092672425984051, 1456074443980800040, 1767229946),
	(1456092672425984053, 1456074443980800040, 1767229946),
	(1456092672425984055, 1456074443980800040, 1767229946),
	(1456092672425984057, 1456074443980800040, 1767229946),
	(1456092672425984059, 1456074443980800040, 1767229946),
	(1456092672425984061, 1456074443980800040, 1767229946),
	(1456092672425984063, 1456074443980800040, 1767229946),
	(1456092672425984065, 1456074443980800040, 1767229946),
	(1456092672425984067, 1456074443980800040, 1767229946),
	(1456092672425984069, 1456074443980800040, 1767229946),
	(1456092672425984071, 1456074443980800040, 1767229946),
	(1456092672425984073, 1456074443980800040, 1767229946),
	(1456092672425984075, 1456074443980800040, 1767229946),
	(1456092672425984077, 1456074443980800040, 1767229946),
	(1456092672425984083, 1456074443980800040, 1767229946),
	(1456092672425984084, 1456074443980800040, 1767229946),
	(1456092672425984086, 1456074443980800040, 1767229946),
	(1456092672425984089, 1456074443980800040, 1767229946),
	(1456092672425984091, 1456074443980800040, 1767229946),
	(1456092672425984092, 1456074443980800040, 1767229946),
	(1456092672425984094, 1456074443980800040, 1767229946),
	(1456092672425984097, 1456074443980800040, 1767229946),
	(1456092672425984100, 1456074443980800040, 1767229946),
	(1456092672425984103, 1456074443980800040, 1767229946),
	(1456092672425984106, 1456074443980800040, 1767229946),
	(1456092672425984108, 1456074443980800040, 1767229946),
	(1456092672425984110, 1456074443980800040, 1767229946),
	(1456092672425984112, 1456074443980800040, 1767229946),
	(1456092672425984114, 1456074443980800040, 1767229946),
	(1456092672425984116, 1456074443980800040, 1767229946),
	(1456092672425984120, 1456074443980800040, 1767229946),
	(1456092672425984121, 1456074443980800040, 1767229946),
	(1456092672425984124, 1456074443980800040, 1767229946),
	(1456092672425984127, 1456074443980800040, 1767229946),
	(1456092672425984129, 1456074443980800040, 1767229946),
	(1456092680814592002, 1456074443980800040, 1767229948),
	(1456092680814592006, 1456074443980800040, 1767229948),
	(1456092680814592008, 1456074443980800040, 1767229948),
	(1456092680814592010, 1456074443980800040, 1767229948),
	(1456092680814592014, 1456074443980800040, 1767229948),
	(1456092680814592019, 1456074443980800040, 1767229948),
	(1456092680814592020, 1456074443980800040, 1767229948),
	(1456092680814592024, 1456074443980800040, 1767229948),
	(1456092680814592027, 1456074443980800040, 1767229948),
	(1456092680814592030, 1456074443980800040, 1767229948),
	(1456092680814592032, 1456074443980800040, 1767229948),
	(1456092689203200001, 1456074443980800040, 1767229950),
	(1456092689203200005, 1456074443980800040, 1767229950),
	(1456092689203200008, 1456074443980800040, 1767229950),
	(1456092689203200011, 1456074443980800040, 1767229950),
	(1456092689203200013, 1456074443980800040, 1767229950),
	(1456092689203200015, 1456074443980800040, 1767229950),
	(1456092689203200022, 1456074443980800040, 1767229950),
	(1456092689203200024, 1456074443980800040, 1767229950),
	(1456092689203200026, 1456074443980800040, 1767229950),
	(1456092689203200028, 1456074443980800040, 1767229950),
	(1456092689203200030, 1456074443980800040, 1767229950),
	(1456092689203200032, 1456074443980800040, 1767229950),
	(1456092689203200033, 1456074443980800040, 1767229950),
	(1456092689203200036, 1456074443980800040, 1767229950),
	(1456092689203200038, 1456074443980800040, 1767229950),
	(1456092689203200040, 1456074443980800040, 1767229950),
	(1456092689203200044, 1456074443980800040, 1767229950),
	(1456092689203200045, 1456074443980800040, 1767229950),
	(1456092689203200047, 1456074443980800040, 1767229950),
	(1456092689203200051, 1456074443980800040, 1767229950),
	(1456092689203200054, 1456074443980800040, 1767229950),
	(1456092689203200055, 1456074443980800040, 1767229950),
	(1456092689203200061, 1456074443980800040, 1767229950),
	(1456092689203200064, 1456074443980800040, 1767229950),
	(1456092689203200065, 1456074443980800040, 1767229950),
	(1456092689203200066, 1456074443980800040, 1767229950),
	(1456092689203200067, 1456074443980800040, 1767229950),
	(1456092689203200069, 1456074443980800040, 1767229950),
	(1456092689203200071, 1456074443980800040, 1767229950),
	(1456092689203200075, 1456074443980800040, 1767229950),
	(1456092689203200077, 1456074443980800040, 1767229950),
	(1456092689203200079, 1456074443980800040, 1767229950),
	(1456092689203200083, 1456074443980800040, 1767229950),
	(1456092689203200085, 1456074443980800040, 1767229950),
	(1456092689203200087, 1456074443980800040, 1767229950),
	(1456092689203200089, 1456074443980800040, 1767229950),
	(1456092689203200091, 1456074443980800040, 1767229950),
	(1456092689203200093, 1456074443980800040, 1767229950),
	(1456092689203200095, 1456074443980800040, 1767229950),
	(1456092689203200100, 1456074443980800040, 1767229950),
	(1456092689203200103, 1456074443980800040, 1767229950),
	(1456092701786112001, 1456074443980800040, 1767229953);
INSERT INTO public.ladder VALUES
	(1456074443980800040, 1456074443980800045, 1, 20);
INSERT INTO public.learner VALUES
	(1456074443980800040, 1456074519478272006, 1, 800, 0, '', '[]'),
	(1456074443980800040, 1456074443980800045, 1, 800, 0, '', '[]');
INSERT INTO public.listing VALUES
	(1456074443980800040, 1456092672425984105, 100, 30);
INSERT INTO public.member VALUES
	(1456074443980800040, 1456092680814592023, 'victim', 0, 0, NULL, 0, NULL, 0, 0, 0, '[23]', NULL, 0, 0, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456074443980800049, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0, '[1]', NULL, 0, 0, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456074443980800048, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0, '[1]', '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456092680814592022, 'script', 0, 0, NULL, 0, NULL, 0, 0, 0, '[22]', '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456074443980800047, 'admin', 1, 0, NULL, 0, NULL, 0, 0, 0, '[35]', '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456074443980800046, 'bob', 0, 0, NULL, 0, NULL, 0, 0, 1767229948, '[24,19,16]', '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456074443980800058, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0, '[2]', '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456074443980800059, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0, '[2]', '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456074443980800060, 'p2', 0, 0, NULL, 0, NULL, 0, 0, 0, '[2]', '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456074443980800061, 'p3', 0, 0, NULL, 0, NULL, 0, 0, 0, '[2]', '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456092689203200019, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0, '[]', NULL, 0, 0, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456074519478272006, 'learner', 0, 0, NULL, 0, NULL, 0, 0, 0, '[3]', '2026-01-01', 1, 1, 0, 0, '["number_fan","garden"]', 'number_fan', 'garden'),
	(1456074443980800040, 1456092689203200018, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0, '[26]', '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456089635749888009, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0, '[4]', '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456092689203200020, 'p2', 0, 0, NULL, 0, NULL, 0, 0, 0, '[28]', NULL, 0, 0, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456089635749888010, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0, '[5]', '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456089635749888000, 'Zoë 🎲', 7, 1, NULL, 0, '2026-01-01', 1, 0, 0, '[29,25,15,13,12,11,10,9]', '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456092668231680005, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0, '[6]', '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456092668231680006, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0, '[7]', '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456092689203200049, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0, '[30]', NULL, 0, 0, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456092689203200050, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0, '[31]', NULL, 0, 0, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456092689203200057, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0, '[32]', NULL, 0, 0, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456092689203200058, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0, '[32]', NULL, 0, 0, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456074443980800045, 'alice', 1, 0, '2026-01-01', 1, NULL, 0, 0, 1767229948, '[21,20,18,17]', '2026-01-01', 1, 1, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456092689203200059, 'p2', 0, 0, NULL, 0, NULL, 0, 0, 0, '[32]', NULL, 0, 0, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456092689203200060, 'p3', 0, 0, NULL, 0, NULL, 0, 0, 0, '[32]', NULL, 0, 0, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456092689203200070, 'setter', 0, 0, NULL, 0, NULL, 0, 0, 0, '[]', NULL, 0, 0, 0, 0, '[]', NULL, NULL),
	(1456074443980800040, 1456092689203200074, 'fooled', 0, 0, NULL, 0, NULL, 0, 0, 0, '[34]', NULL, 0, 0, 0, 0, '[]', NULL, NULL);
INSERT INTO public.meta VALUES
	('welcomes since', '0'),
	('commands', '051210052d88d4e0234e480bb25f2488a762b059c994f9168e6fae35b853a34e'),
	('command ids', '{"play": 1456074443980800002, "guess": 1456074443980800003, "giveup": 1456074443980800004, "hunch": 1456074443980800005, "help": 1456074443980800006, "rules": 1456074443980800007, "hint": 1456074443980800008, "review": 1456074443980800009, "verify": 1456074443980800010, "odds": 1456074443980800011, "learn": 1456074443980800012, "puzzle": 1456074443980800013, "daily": 1456074443980800014, "duel": 1456074443980800015, "party": 1456074443980800016, "trap": 1456074443980800017, "race": 1456074443980800018, "tournament": 1456074443980800019, "host": 1456074443980800020, "reverse": 1456074443980800021, "balance": 1456074443980800022, "bonus": 1456074443980800023, "pay": 1456074443980800024, "history": 1456074443980800025, "ladder": 1456074443980800026, "shop": 1456074443980800027, "limits": 1456074443980800028, "privacy": 1456074443980800029, "economy": 1456074443980800030, "moderate": 1456074443980800031, "season": 1456074443980800032, "leaderboard": 1456074443980800033, "profile": 1456074443980800034, "difficulty": 1456074443980800035, "twist": 1456074443980800036, "settings": 1456074443980800037, "permissions": 1456074443980800038, "setup": 1456074443980800039}');
INSERT INTO public.move VALUES
	(1456074443980800040, 1, 1, 78, NULL, 1456074443980800048, 1767225600),
	(1456074443980800040, 2, 1, 6, NULL, 1456074443980800058, 1767225600),
	(1456074443980800040, 2, 2, NULL, 'higher', 1456074443980800059, 1767225600),
	(1456074443980800040, 2, 3, 11, NULL, 1456074443980800059, 1767225602),
	(1456074443980800040, 2, 4, NULL, 'higher', 1456074443980800060, 1767225602),
	(1456074443980800040, 2, 5, 16, NULL, 1456074443980800060, 1767225604),
	(1456074443980800040, 2, 6, NULL, 'higher', 1456074443980800061, 1767225604),
	(1456074443980800040, 2, 7, 21, NULL, 1456074443980800061, 1767225606),
	(1456074443980800040, 2, 8, NULL, 'higher', 1456074443980800058, 1767225606),
	(1456074443980800040, 2, 9, 26, NULL, 1456074443980800058, 1767225608),
	(1456074443980800040, 2, 10, NULL, 'higher', 1456074443980800059, 1767225608),
	(1456074443980800040, 2, 11, 30, NULL, 1456074443980800059, 1767225610),
	(1456074443980800040, 2, 12, NULL, 'higher', 1456074443980800060, 1767225610),
	(1456074443980800040, 2, 13, 34, NULL, 1456074443980800060, 1767225612),
	(1456074443980800040, 2, 14, NULL, 'higher', 1456074443980800061, 1767225612),
	(1456074443980800040, 2, 15, 38, NULL, 1456074443980800061, 1767225614),
	(1456074443980800040, 2, 16, NULL, 'higher', 1456074443980800058, 1767225614),
	(1456074443980800040, 2, 17, 41, NULL, 1456074443980800058, 1767225616),
	(1456074443980800040, 2, 18, NULL, 'higher', 1456074443980800059, 1767225616),
	(1456074443980800040, 2, 19, NULL, 'vote 0 3', 1456074443980800058, 1767225618),
	(1456074443980800040, 2, 20, NULL, 'vote 1 3', 1456074443980800059, 1767225618),
	(1456074443980800040, 2, 21, NULL, 'vote 2 3', 1456074443980800060, 1767225618),
	(1456074443980800040, 2, 22, NULL, 'vote 3 0', 1456074443980800061, 1767225618),
	(1456074443980800040, 2, 23, NULL, 'count_votes', NULL, 1767225618),
	(1456074443980800040, 2, 24, 76, NULL, 1456074443980800059, 1767225618),
	(1456074443980800040, 3, 1, 5, NULL, NULL, 1767225618),
	(1456074443980800040, 4, 1, 76, NULL, NULL, 1767229222),
	(1456074443980800040, 5, 1, 100, NULL, NULL, 1767229222),
	(1456074443980800040, 5, 2, 9, NULL, NULL, 1767229222),
	(1456074443980800040, 6, 1, 81, NULL, NULL, 1767229945),
	(1456074443980800040, 7, 1, 1, NULL, NULL, 1767229945),
	(1456074443980800040, 7, 2, 81, NULL, NULL, 1767229945),
	(1456074443980800040, 8, 1, 100, NULL, NULL, 1767229946),
	(1456074443980800040, 8, 2, 100, NULL, NULL, 1767229946),
	(1456074443980800040, 8, 3, 100, NULL, NULL, 1767229946),
	(1456074443980800040, 8, 4, 100, NULL, NULL, 1767229946),
	(1456074443980800040, 8, 5, 60, NULL, NULL, 1767229946),
	(1456074443980800040, 9, 1, 100, NULL, NULL, 1767229946),
	(1456074443980800040, 9, 2, 100, NULL, NULL, 1767229946),
	(1456074443980800040, 9, 3, 100, NULL, NULL, 1767229946),
	(1456074443980800040, 9, 4, 100, NULL, NULL, 1767229946),
	(1456074443980800040, 9, 5, 34, NULL, NULL, 1767229946),
	(1456074443980800040, 10, 1, 100, NULL, NULL, 1767229946),
	(1456074443980800040, 10, 2, 99, NULL, NULL, 1767229946),
	(1456074443980800040, 10, 3, 98, NULL, NULL, 1767229946),
	(1456074443980800040, 10, 4, 100, NULL, NULL, 1767229946),
	(1456074443980800040, 10, 5, 29, NULL, NULL, 1767229946),
	(1456074443980800040, 11, 1, 1, NULL, NULL, 1767229946),
	(1456074443980800040, 11, 2, 2, NULL, NULL, 1767229946),
	(1456074443980800040, 11, 3, 3, NULL, NULL, 1767229946),
	(1456074443980800040, 11, 4, 4, NULL, NULL, 1767229946),
	(1456074443980800040, 11, 5, 72, NULL, NULL, 1767229946),
	(1456074443980800040, 12, 1, 1, NULL, NULL, 1767229946),
	(1456074443980800040, 12, 2, 2, NULL, NULL, 1767229946),
	(1456074443980800040, 12, 3, 3, NULL, NULL, 1767229946),
	(1456074443980800040, 12, 4, 4, NULL, NULL, 1767229946),
	(1456074443980800040, 12, 5, 74, NULL, NULL, 1767229946),
	(1456074443980800040, 13, 1, 100, NULL, NULL, 1767229946),
	(1456074443980800040, 13, 2, 99, NULL, NULL, 1767229946),
	(1456074443980800040, 13, 3, 98, NULL, NULL, 1767229946),
	(1456074443980800040, 13, 4, 97, NULL, NULL, 1767229946),
	(1456074443980800040, 13, 5, 23, NULL, NULL, 1767229946),
	(1456074443980800040, 15, 1, 35, NULL, NULL, 1767229946),
	(1456074443980800040, 16, 1, 79, NULL, 1456074443980800046, 1767229946),
	(1456074443980800040, 17, 1, 84, NULL, NULL, 1767229946),
	(1456074443980800040, 18, 1, 57, NULL, NULL, 1767229946),
	(1456074443980800040, 19, 1, NULL, 'give_up', NULL, 1767229946),
	(1456074443980800040, 20, 1, 1, NULL, NULL, 1767229948),
	(1456074443980800040, 21, 1, 100, NULL, NULL, 1767229948),
	(1456074443980800040, 22, 1, 22, NULL, NULL, 1767229948),
	(1456074443980800040, 23, 1, NULL, 'give_up', NULL, 1767229948),
	(1456074443980800040, 24, 1, 42, NULL, NULL, 1767229950),
	(1456074443980800040, 26, 1, 1, NULL, NULL, 1767229950),
	(1456074443980800040, 26, 2, 78, NULL, NULL, 1767229950),
	(1456074443980800040, 32, 1, 94, NULL, 1456092689203200057, 1767229950),
	(1456074443980800040, 34, 1, 100, NULL, NULL, 1767229950),
	(1456074443980800040, 35, 1, 4, NULL, NULL, 1767229950),
	(1456074443980800040, 36, 1, 1, NULL, NULL, 1767229950);
INSERT INTO public.outage VALUES
	(1456074443980800040, 1767225622, 1767229222, '2026-01-01', '2026-01-01');
INSERT INTO public.outbox VALUES
	(1456074443980800040, 1456074443980800046, 70, 'GrantRole', '{"purchase":2,"player":1456074443980800046,"role":1456092672425984105}', 1767229955, 1);
INSERT INTO public.party VALUES
	(1456074443980800040, 1, 'over', '{"kind":"coop","channel":1456074443980800043,"teams":false,"games":[1],"turn_seconds":45,"passes":0,"idle":[],"again":null}'),
	(1456074443980800040, 2, 'over', '{"kind":"mole","channel":1456074443980800043,"teams":false,"games":[2],"turn_seconds":45,"passes":0,"idle":[],"again":null}'),
	(1456074443980800040, 3, 'playing', '{"kind":"versus","channel":1456074443980800043,"teams":false,"games":[30,31],"turn_seconds":45,"passes":0,"idle":[],"again":null}'),
	(1456074443980800040, 4, 'playing', '{"kind":"mole","channel":1456074443980800043,"teams":false,"games":[32],"turn_seconds":45,"passes":0,"idle":[],"again":null}');
INSERT INTO public.pick VALUES
	(1456074443980800040, 1, 100, 51, 1);
INSERT INTO public.post VALUES
	(1456074443980800040, 'party 1', 1456074443980800055),
	(1456074443980800040, 'party 2', 1456074443980800069),
	(1456074443980800040, 'duel 1', 1456092676620288000),
	(1456074443980800040, 'duel 2', 1456092685008896000),
	(1456074443980800040, 'duel 3', 1456092689203200010),
	(1456074443980800040, 'tournament 3', 1456092689203200017),
	(1456074443980800040, 'round 3 1', 1456092689203200035),
	(1456074443980800040, 'party 3', 1456092689203200056),
	(1456074443980800040, 'party 4', 1456092689203200068),
	(1456074443980800040, 'trap 33', 1456092689203200073),
	(1456074443980800040, 'lobby 1456074443980800043', 1456092689203200081),
	(1456074443980800040, 'results 1456074443980800043', 1456092701786112000);
INSERT INTO public.public_board VALUES
	(1456074443980800040, 29, 1456074443980800043, 1456092689203200048);
INSERT INTO public.purchase VALUES
	(1456074443980800040, 1, 1456074443980800045, 1456092672425984105, 100, 30, 1767229948),
	(1456074443980800040, 2, 1456074443980800046, 1456092672425984105, 100, 30, NULL);
INSERT INTO public.rating_refund VALUES
	(1456074443980800040, 1456074443980800045, 1456074443980800046, 5, 0),
	(1456074443980800040, 1456092680814592023, 1456092680814592022, 95, 35);
INSERT INTO public.restriction VALUES
	(1456074443980800040, 1456089635749888000, 500, NULL, NULL, NULL, 0);
INSERT INTO public.result_line VALUES
	(1456074443980800040, 35, 1456074443980800043, 1);
INSERT INTO public.reverse_game VALUES
	(1456074443980800040, 1456074443980800045, 2, 1, 100, 1, '[]', 51);
INSERT INTO public.rule VALUES
	(1456074443980800040, 1456074443980800043, 'liar', '{"chance": 0.1, "max_lies": null}'),
	(1456074443980800040, 1456074443980800043, 'difficulty', '{"name": "hard", "low": 1, "high": 1000, "attempts": 10}'),
	(1456074443980800040, 1456074443980800043, 'locked', 'false');
INSERT INTO public.score VALUES
	(1456074443980800040, 1456089635749888009, 'coins', '2026-W01', 57, 1),
	(1456074443980800040, 1456089635749888009, 'coins', '2026-01', 57, 1),
	(1456074443980800040, 1456089635749888009, 'coins', 'season 1', 57, 1),
	(1456074443980800040, 1456089635749888009, 'coins', 'all', 57, 1),
	(1456074443980800040, 1456092668231680005, 'coins', '2026-W01', 57, 2),
	(1456074443980800040, 1456092668231680005, 'coins', '2026-01', 57, 2),
	(1456074443980800040, 1456092668231680005, 'coins', 'season 1', 57, 2),
	(1456074443980800040, 1456092668231680005, 'coins', 'all', 57, 2),
	(1456074443980800040, 1456089635749888000, 'coins', '2026-W01', 383, 17),
	(1456074443980800040, 1456089635749888000, 'coins', '2026-01', 383, 17),
	(1456074443980800040, 1456089635749888000, 'coins', 'season 1', 383, 17),
	(1456074443980800040, 1456089635749888000, 'coins', 'all', 383, 17),
	(1456074443980800040, 1456089635749888000, 'wins', '2026-W01', 7, 18),
	(1456074443980800040, 1456089635749888000, 'wins', '2026-01', 7, 18),
	(1456074443980800040, 1456089635749888000, 'wins', 'season 1', 7, 18),
	(1456074443980800040, 1456089635749888000, 'wins', 'all', 7, 18),
	(1456074443980800040, 1456089635749888000, 'points', '2026-W01', 383, 18),
	(1456074443980800040, 1456089635749888000, 'points', '2026-01', 383, 18),
	(1456074443980800040, 1456089635749888000, 'points', 'season 1', 383, 18),
	(1456074443980800040, 1456089635749888000, 'points', 'all', 383, 18),
	(1456074443980800040, 1456089635749888000, 'streak', '2026-W01', 7, 18),
	(1456074443980800040, 1456089635749888000, 'streak', '2026-01', 7, 18),
	(1456074443980800040, 1456089635749888000, 'streak', 'season 1', 7, 18),
	(1456074443980800040, 1456089635749888000, 'streak', 'all', 7, 18),
	(1456074443980800040, 1456089635749888000, 'daily', '2026-01-01', -1, 19),
	(1456074443980800040, 1456074443980800046, 'coins', '2026-W01', 25, 20),
	(1456074443980800040, 1456074443980800046, 'coins', '2026-01', 25, 20),
	(1456074443980800040, 1456074443980800046, 'coins', 'season 1', 25, 20),
	(1456074443980800040, 1456074443980800046, 'coins', 'all', 25, 20),
	(1456074443980800040, 1456074443980800045, 'coins', '2026-W01', 120, 22),
	(1456074443980800040, 1456074443980800045, 'coins', '2026-01', 120, 22),
	(1456074443980800040, 1456074443980800045, 'coins', 'season 1', 120, 22),
	(1456074443980800040, 1456074443980800045, 'coins', 'all', 120, 22),
	(1456074443980800040, 1456074443980800045, 'wins', '2026-W01', 1, 23),
	(1456074443980800040, 1456074443980800045, 'wins', '2026-01', 1, 23),
	(1456074443980800040, 1456074443980800045, 'wins', 'season 1', 1, 23),
	(1456074443980800040, 1456074443980800045, 'wins', 'all', 1, 23),
	(1456074443980800040, 1456074443980800045, 'points', '2026-W01', 70, 23),
	(1456074443980800040, 1456074443980800045, 'points', '2026-01', 70, 23),
	(1456074443980800040, 1456074443980800045, 'points', 'season 1', 70, 23),
	(1456074443980800040, 1456074443980800045, 'points', 'all', 70, 23),
	(1456074443980800040, 1456074443980800045, 'streak', '2026-W01', 1, 23),
	(1456074443980800040, 1456074443980800045, 'streak', '2026-01', 1, 23),
	(1456074443980800040, 1456074443980800045, 'streak', 'season 1', 1, 23),
	(1456074443980800040, 1456074443980800045, 'streak', 'all', 1, 23),
	(1456074443980800040, 1456074443980800045, 'rating', '2026-W01', 1116, 24),
	(1456074443980800040, 1456074443980800045, 'rating', '2026-01', 1116, 24),
	(1456074443980800040, 1456074443980800045, 'rating', 'season 1', 1116, 24),
	(1456074443980800040, 1456074443980800045, 'rating', 'all', 1116, 24),
	(1456074443980800040, 1456074443980800046, 'rating', '2026-W01', 905, 25),
	(1456074443980800040, 1456074443980800046, 'rating', '2026-01', 905, 25),
	(1456074443980800040, 1456074443980800046, 'rating', 'season 1', 905, 25),
	(1456074443980800040, 1456074443980800046, 'rating', 'all', 905, 25),
	(1456074443980800040, 1456089635749888000, 'accuracy total', '2026-W01', 2951, 32),
	(1456074443980800040, 1456089635749888000, 'accuracy total', '2026-01', 2951, 32),
	(1456074443980800040, 1456089635749888000, 'accuracy total', 'season 1', 2951, 32),
	(1456074443980800040, 1456089635749888000, 'accuracy total', 'all', 2951, 32),
	(1456074443980800040, 1456089635749888000, 'accuracy games', '2026-W01', 7, 32),
	(1456074443980800040, 1456089635749888000, 'accuracy games', '2026-01', 7, 32),
	(1456074443980800040, 1456089635749888000, 'accuracy games', 'season 1', 7, 32),
	(1456074443980800040, 1456089635749888000, 'accuracy games', 'all', 7, 32),
	(1456074443980800040, 1456089635749888000, 'accuracy', '2026-W01', 421, 32),
	(1456074443980800040, 1456089635749888000, 'accuracy', '2026-01', 421, 32),
	(1456074443980800040, 1456089635749888000, 'accuracy', 'season 1', 421, 32),
	(1456074443980800040, 1456089635749888000, 'accuracy', 'all', 421, 32),
	(1456074443980800040, 1456074443980800045, 'accuracy total', '2026-W01', 460, 33),
	(1456074443980800040, 1456074443980800045, 'accuracy total', '2026-01', 460, 33),
	(1456074443980800040, 1456074443980800045, 'accuracy total', 'season 1', 460, 33),
	(1456074443980800040, 1456074443980800045, 'accuracy total', 'all', 460, 33),
	(1456074443980800040, 1456074443980800045, 'accuracy games', '2026-W01', 1, 33),
	(1456074443980800040, 1456074443980800045, 'accuracy games', '2026-01', 1, 33),
	(1456074443980800040, 1456074443980800045, 'accuracy games', 'season 1', 1, 33),
	(1456074443980800040, 1456074443980800045, 'accuracy games', 'all', 1, 33),
	(1456074443980800040, 1456092680814592022, 'hidden rating', '2026-01', 1116, 34),
	(1456074443980800040, 1456092680814592022, 'hidden rating', '2026-W01', 1116, 34),
	(1456074443980800040, 1456092680814592022, 'hidden rating', 'all', 1116, 34),
	(1456074443980800040, 1456092680814592022, 'hidden rating', 'season 2', 1116, 34),
	(1456074443980800040, 1456092680814592023, 'rating', '2026-01', 1000, 35),
	(1456074443980800040, 1456092680814592023, 'rating', '2026-W01', 1000, 35),
	(1456074443980800040, 1456092680814592023, 'rating', 'all', 1000, 35),
	(1456074443980800040, 1456092680814592023, 'rating', 'season 2', 1000, 35),
	(1456074443980800040, 1456074443980800047, 'coins', '2026-W01', 70, 36),
	(1456074443980800040, 1456074443980800047, 'coins', '2026-01', 70, 36),
	(1456074443980800040, 1456074443980800047, 'coins', 'season 2', 70, 36),
	(1456074443980800040, 1456074443980800047, 'coins', 'all', 70, 36),
	(1456074443980800040, 1456074443980800047, 'wins', '2026-W01', 1, 37),
	(1456074443980800040, 1456074443980800047, 'wins', '2026-01', 1, 37),
	(1456074443980800040, 1456074443980800047, 'wins', 'season 2', 1, 37),
	(1456074443980800040, 1456074443980800047, 'wins', 'all', 1, 37),
	(1456074443980800040, 1456074443980800047, 'points', '2026-W01', 70, 37),
	(1456074443980800040, 1456074443980800047, 'points', '2026-01', 70, 37),
	(1456074443980800040, 1456074443980800047, 'points', 'season 2', 70, 37),
	(1456074443980800040, 1456074443980800047, 'points', 'all', 70, 37),
	(1456074443980800040, 1456074443980800047, 'streak', '2026-W01', 1, 37),
	(1456074443980800040, 1456074443980800047, 'streak', '2026-01', 1, 37),
	(1456074443980800040, 1456074443980800047, 'streak', 'season 2', 1, 37),
	(1456074443980800040, 1456074443980800047, 'streak', 'all', 1, 37),
	(1456074443980800040, 1456074443980800047, 'accuracy total', '2026-W01', 108, 38),
	(1456074443980800040, 1456074443980800047, 'accuracy total', '2026-01', 108, 38),
	(1456074443980800040, 1456074443980800047, 'accuracy total', 'season 2', 108, 38),
	(1456074443980800040, 1456074443980800047, 'accuracy total', 'all', 108, 38),
	(1456074443980800040, 1456074443980800047, 'accuracy games', '2026-W01', 1, 38),
	(1456074443980800040, 1456074443980800047, 'accuracy games', '2026-01', 1, 38),
	(1456074443980800040, 1456074443980800047, 'accuracy games', 'season 2', 1, 38),
	(1456074443980800040, 1456074443980800047, 'accuracy games', 'all', 1, 38);
INSERT INTO public.seat VALUES
	(1456074443980800040, 1, 0, 1456074443980800048),
	(1456074443980800040, 1, 1, 1456074443980800049),
	(1456074443980800040, 2, 0, 1456074443980800058),
	(1456074443980800040, 2, 1, 1456074443980800059),
	(1456074443980800040, 2, 2, 1456074443980800060),
	(1456074443980800040, 2, 3, 1456074443980800061),
	(1456074443980800040, 3, 0, 1456092689203200049),
	(1456074443980800040, 3, 1, 1456092689203200050),
	(1456074443980800040, 4, 0, 1456092689203200057),
	(1456074443980800040, 4, 1, 1456092689203200058),
	(1456074443980800040, 4, 2, 1456092689203200059),
	(1456074443980800040, 4, 3, 1456092689203200060);
INSERT INTO public.skill VALUES
	(1456074443980800040, 1456074443980800045, 27.635389493140497, 8.06590141354368),
	(1456074443980800040, 1456074443980800046, 22.364610506859503, 8.06590141354368),
	(1456074443980800040, 1456092680814592022, 27.635389493140497, 8.06590141354368),
	(1456074443980800040, 1456092680814592023, 22.364610506859503, 8.06590141354368);
INSERT INTO public.tally VALUES
	(1456074443980800040, 1456074443980800048, 'parties', '2026-01-01', 1),
	(1456074443980800040, 1456074443980800058, 'parties', '2026-01-01', 1),
	(1456074443980800040, 1456089635749888009, 'received', '2026-01-01', 25),
	(1456074443980800040, 1456089635749888009, 'sent', '2026-01-01', 0),
	(1456074443980800040, 1456089635749888009, 'lost', '2026-01-01', 0),
	(1456074443980800040, 1456089635749888010, 'received', '2026-01-01', 0),
	(1456074443980800040, 1456089635749888010, 'sent', '2026-01-01', 7),
	(1456074443980800040, 1456089635749888010, 'lost', '2026-01-01', 7),
	(1456074443980800040, 1456092668231680005, 'received', '2026-01-01', 25),
	(1456074443980800040, 1456092668231680005, 'sent', '2026-01-01', 0),
	(1456074443980800040, 1456092668231680005, 'lost', '2026-01-01', 0),
	(1456074443980800040, 1456092668231680006, 'received', '2026-01-01', 0),
	(1456074443980800040, 1456092668231680006, 'sent', '2026-01-01', 7),
	(1456074443980800040, 1456092668231680006, 'lost', '2026-01-01', 7),
	(1456074443980800040, 1456089635749888001, 'games', '2026-01-01', 1),
	(1456074443980800040, 1456089635749888001, 'prizes', '2026-01-01', 70),
	(1456074443980800040, 1456089635749888000, 'daily', '2026-01-01', 1),
	(1456074443980800040, 1456089635749888000, 'games', '2026-01-01', 7),
	(1456074443980800040, 1456089635749888000, 'prizes', '2026-01-01', 383),
	(1456074443980800040, 1456074443980800045, 'bonus', '2026-01-01', 1),
	(1456074443980800040, 1456074443980800045, 'games', '2026-01-01', 1),
	(1456074443980800040, 1456074443980800045, 'prizes', '2026-01-01', 120),
	(1456074443980800040, 1456074443980800045, 'sent', '2026-01-01', 7),
	(1456074443980800040, 1456074443980800045, 'lost', '2026-01-01', 100),
	(1456074443980800040, 1456074443980800046, 'sent', '2026-01-01', 20),
	(1456074443980800040, 1456074443980800046, 'lost', '2026-01-01', 20),
	(1456074443980800040, 1456074443980800046, 'received', '2026-01-01', 27),
	(1456074443980800040, 1456089635749888000, 'sent', '2026-01-01', 20),
	(1456074443980800040, 1456089635749888000, 'lost', '2026-01-01', 20),
	(1456074443980800040, 1456089635749888000, 'received', '2026-01-01', 20),
	(1456074443980800040, 1456092689203200018, 'sent', '2026-01-01', 100),
	(1456074443980800040, 1456092689203200018, 'lost', '2026-01-01', 100),
	(1456074443980800040, 1456092689203200019, 'sent', '2026-01-01', 100),
	(1456074443980800040, 1456092689203200019, 'lost', '2026-01-01', 100),
	(1456074443980800040, 1456092689203200020, 'sent', '2026-01-01', 100),
	(1456074443980800040, 1456092689203200020, 'lost', '2026-01-01', 200),
	(1456074443980800040, 1456092689203200049, 'parties', '2026-01-01', 1),
	(1456074443980800040, 1456092689203200057, 'parties', '2026-01-01', 1),
	(1456074443980800040, 1456074443980800047, 'games', '2026-01-01', 1),
	(1456074443980800040, 1456074443980800047, 'prizes', '2026-01-01', 70),
	(1456074443980800040, 0, 'cards', '2026-01-01', 5);
INSERT INTO public.tournament VALUES
	(1456074443980800040, 1, 'finished', '{"plan":{"name":"Cup","format":"arena","start":1767232822,"channel":1456074443980800043,"difficulty":{"name":"classic","low":1,"high":100,"attempts":7},"twists":{},"escalate":false,"rounds":null,"minutes":5,"best_of":1,"required_role":null,"fee":100,"budget":50,"split":[50,30,20],"champion_role":null,"remind_role":null,"check_in":false,"every_days":0,"anchor":1767232822},"round":3,"rounds":5,"started_at":1767229222,"paused_at":null,"finished_at":1767229943,"periods":["2026-W01","2026-01","season 1","all"]}'),
	(1456074443980800040, 2, 'finished', '{"plan":{"name":"Cup","format":"knockout","start":1767233545,"channel":1456074443980800043,"difficulty":{"name":"classic","low":1,"high":100,"attempts":7},"twists":{},"escalate":false,"rounds":null,"minutes":5,"best_of":1,"required_role":null,"fee":100,"budget":50,"split":[50,30,20],"champion_role":null,"remind_role":null,"check_in":false,"every_days":0,"anchor":1767233545},"round":1,"rounds":1,"started_at":1767229945,"paused_at":null,"finished_at":1767229946,"periods":["2026-W01","2026-01","season 1","all"]}'),
	(1456074443980800040, 3, 'round', '{"plan":{"name":"Cup","format":"swiss","start":1767233550,"channel":1456074443980800043,"difficulty":{"name":"classic","low":1,"high":100,"attempts":7},"twists":{},"escalate":false,"rounds":null,"minutes":5,"best_of":1,"required_role":null,"fee":100,"budget":0,"split":[50,30,20],"champion_role":null,"remind_role":null,"check_in":false,"every_days":7,"anchor":1767233550},"round":1,"rounds":2,"started_at":1767229950,"paused_at":null}');
INSERT INTO public.transfer VALUES
	(1456074443980800040, 1, 'grant:1456074519478272012', 1, 2, 5000, 'grant', NULL, NULL, 1767225618),
	(1456074443980800040, 2, 'shop:extra:1456074519478272016', 2, 1, 100, 'shop', 1456074519478272006, 'number_fan', 1767225618),
	(1456074443980800040, 3, 'shop:extra:1456074519478272020', 2, 1, 200, 'shop', 1456074519478272006, 'garden', 1767225618),
	(1456074443980800040, 4, 'grant:1456089635749888011', 1, 3, 1000, 'grant', NULL, NULL, 1767229222),
	(1456074443980800040, 5, 'entry_fee:1:1', 3, 4, 100, 'entry_fee', 1456089635749888009, '1', 1767229222),
	(1456074443980800040, 6, 'grant:1456089635749888015', 1, 5, 1000, 'grant', NULL, NULL, 1767229222),
	(1456074443980800040, 7, 'entry_fee:1:2', 5, 4, 100, 'entry_fee', 1456089635749888010, '1', 1767229222),
	(1456074443980800040, 8, 'pool:1', 1, 4, 50, 'pool', NULL, NULL, 1767229222),
	(1456074443980800040, 9, 'tournament:1:1', 4, 3, 157, 'tournament', NULL, '1', 1767229943),
	(1456074443980800040, 10, 'tournament:1:2', 4, 5, 93, 'tournament', NULL, '1', 1767229943),
	(1456074443980800040, 11, 'grant:1456092668231680007', 1, 6, 1000, 'grant', NULL, NULL, 1767229945),
	(1456074443980800040, 12, 'entry_fee:2:4', 6, 7, 100, 'entry_fee', 1456092668231680005, '2', 1767229945),
	(1456074443980800040, 13, 'grant:1456092668231680011', 1, 8, 1000, 'grant', NULL, NULL, 1767229945),
	(1456074443980800040, 14, 'entry_fee:2:5', 8, 7, 100, 'entry_fee', 1456092668231680006, '2', 1767229945),
	(1456074443980800040, 15, 'pool:2', 1, 7, 50, 'pool', NULL, NULL, 1767229945),
	(1456074443980800040, 16, 'tournament:2:4', 7, 6, 157, 'tournament', NULL, '2', 1767229946),
	(1456074443980800040, 17, 'tournament:2:5', 7, 8, 93, 'tournament', NULL, '2', 1767229946),
	(1456074443980800040, 18, 'prize:8', 1, 9, 57, 'prize', 1456089635749888000, '8', 1767229946),
	(1456074443980800040, 19, 'prize:9', 1, 9, 58, 'prize', 1456089635749888000, '9', 1767229946),
	(1456074443980800040, 20, 'prize:10', 1, 9, 51, 'prize', 1456089635749888000, '10', 1767229946),
	(1456074443980800040, 21, 'prize:11', 1, 9, 51, 'prize', 1456089635749888000, '11', 1767229946),
	(1456074443980800040, 22, 'prize:12', 1, 9, 50, 'prize', 1456089635749888000, '12', 1767229946),
	(1456074443980800040, 23, 'prize:13', 1, 9, 50, 'prize', 1456089635749888000, '13', 1767229946),
	(1456074443980800040, 25, 'closed:1456092672425984083', 10, 1, 70, 'closed', NULL, NULL, 1767229946),
	(1456074443980800040, 24, 'prize:14', 1, 10, 70, 'prize', NULL, NULL, 1767229946),
	(1456074443980800040, 26, 'prize:15', 1, 9, 66, 'prize', 1456089635749888000, '15', 1767229946),
	(1456074443980800040, 27, 'race:16', 1, 11, 25, 'race', 1456074443980800046, '16', 1767229946),
	(1456074443980800040, 28, 'grant:1456092672425984102', 1, 12, 1000, 'grant', NULL, NULL, 1767229946),
	(1456074443980800040, 29, 'grant:1456092672425984108', 1, 12, 5, 'grant', 1456074443980800047, 'for Alice Smith', 1767229946),
	(1456074443980800040, 30, 'bonus:1456092672425984110', 1, 12, 50, 'bonus', 1456074443980800045, NULL, 1767229946),
	(1456074443980800040, 31, 'prize:17', 1, 12, 70, 'prize', 1456074443980800045, '17', 1767229946),
	(1456074443980800040, 32, 'payment:1456092680814592010', 12, 11, 7, 'payment', 1456074443980800045, NULL, 1767229948),
	(1456074443980800040, 33, 'shop:purchase:1:hold', 12, 13, 100, 'shop', 1456074443980800045, '1456092672425984105', 1767229948),
	(1456074443980800040, 34, 'shop:purchase:1:keep', 13, 1, 100, 'shop', NULL, NULL, 1767229948),
	(1456074443980800040, 35, 'stake:stake:21:hold', 12, 14, 100, 'stake', 1456074443980800045, '21', 1767229948),
	(1456074443980800040, 36, 'grant:1456092689203200003', 1, 11, 500, 'grant', NULL, NULL, 1767229950),
	(1456074443980800040, 37, 'grant:1456092689203200004', 1, 9, 500, 'grant', NULL, NULL, 1767229950),
	(1456074443980800040, 38, 'wager:wager:6:hold', 11, 15, 20, 'wager', 1456074443980800046, '3', 1767229950),
	(1456074443980800040, 39, 'wager:wager:7:hold', 9, 16, 20, 'wager', 1456089635749888000, '3', 1767229950),
	(1456074443980800040, 40, 'grant:1456092689203200021', 1, 17, 1000, 'grant', NULL, NULL, 1767229950),
	(1456074443980800040, 41, 'entry_fee:3:7', 17, 18, 100, 'entry_fee', 1456092689203200018, '3', 1767229950),
	(1456074443980800040, 42, 'grant:1456092689203200025', 1, 19, 1000, 'grant', NULL, NULL, 1767229950),
	(1456074443980800040, 43, 'entry_fee:3:8', 19, 18, 100, 'entry_fee', 1456092689203200019, '3', 1767229950),
	(1456074443980800040, 44, 'grant:1456092689203200029', 1, 20, 1000, 'grant', NULL, NULL, 1767229950),
	(1456074443980800040, 45, 'entry_fee:3:9', 20, 18, 100, 'entry_fee', 1456092689203200020, '3', 1767229950),
	(1456074443980800040, 46, 'stake:stake:28:hold', 20, 21, 100, 'stake', 1456092689203200020, '28', 1767229950),
	(1456074443980800040, 47, 'prize:35', 1, 22, 70, 'prize', 1456074443980800047, '35', 1767229950),
	(1456074443980800040, 48, 'shop:purchase:2:hold', 11, 23, 100, 'shop', 1456074443980800046, '1456092672425984105', 1767229950);
INSERT INTO public.trap VALUES
	(1456074443980800040, 33, 1456092689203200070, 0, 0);
INSERT INTO public.unranked VALUES
	(1456074443980800040, 1456092680814592022, 1767229950);
ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_guild_id_kind_owner_key UNIQUE (guild_id, kind, owner);
ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.achievement
    ADD CONSTRAINT achievement_pkey PRIMARY KEY (guild_id, player_id, name);
ALTER TABLE ONLY public.band
    ADD CONSTRAINT band_pkey PRIMARY KEY (guild_id, board, period, lack, reached);
ALTER TABLE ONLY public.bout
    ADD CONSTRAINT bout_pkey PRIMARY KEY (guild_id, tournament_id, round, slot);
ALTER TABLE ONLY public.champion
    ADD CONSTRAINT champion_pkey PRIMARY KEY (guild_id, player_id, role_id);
ALTER TABLE ONLY public.counter
    ADD CONSTRAINT counter_pkey PRIMARY KEY (guild_id, name);
ALTER TABLE ONLY public.deadline
    ADD CONSTRAINT deadline_pkey PRIMARY KEY (guild_id, subject, subject_id, kind);
ALTER TABLE ONLY public.duel
    ADD CONSTRAINT duel_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.entrant
    ADD CONSTRAINT entrant_pkey PRIMARY KEY (guild_id, tournament_id, seat);
ALTER TABLE ONLY public.flow
    ADD CONSTRAINT flow_pkey PRIMARY KEY (guild_id, transfer_id, minted, reason);
ALTER TABLE ONLY public.game
    ADD CONSTRAINT game_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.guild
    ADD CONSTRAINT guild_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (shard_count, shard);
ALTER TABLE ONLY public.hold
    ADD CONSTRAINT hold_pkey PRIMARY KEY (guild_id, player_id, kind, subject_id);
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
ALTER TABLE ONLY public.public_board
    ADD CONSTRAINT public_board_pkey PRIMARY KEY (guild_id, game_id);
ALTER TABLE ONLY public.purchase
    ADD CONSTRAINT purchase_guild_id_player_id_role_id_key UNIQUE (guild_id, player_id, role_id);
ALTER TABLE ONLY public.purchase
    ADD CONSTRAINT purchase_pkey PRIMARY KEY (guild_id, id);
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
CREATE INDEX deadline_by_due ON public.deadline USING btree (due);
CREATE INDEX duel_by_first ON public.duel USING btree (guild_id, first_id, stage);
CREATE INDEX duel_by_second ON public.duel USING btree (guild_id, second_id, stage);
CREATE INDEX entrant_by_player ON public.entrant USING btree (guild_id, player_id, tournament_id);
CREATE INDEX flow_by_time ON public.flow USING btree (guild_id, at);
CREATE INDEX game_by_player ON public.game USING btree (guild_id, player_id, ended_at, id);
CREATE INDEX game_open ON public.game USING btree (guild_id, mode) WHERE (ended_at IS NULL);
CREATE INDEX game_spared ON public.game USING btree (guild_id, spared_until) WHERE (spared_until IS NOT NULL);
CREATE INDEX game_unscored ON public.game USING btree (ended_at) WHERE ((ended_at IS NOT NULL) AND (accuracy_version IS NULL));
CREATE INDEX member_absent ON public.member USING btree (guild_id, checked_at) WHERE (absent = 1);
CREATE INDEX member_pinged ON public.member USING btree (guild_id, pinged_since) WHERE (pinged_since > 0);
CREATE INDEX move_by_guesser ON public.move USING btree (guild_id, guesser_id, game_id) WHERE (guesser_id IS NOT NULL);
CREATE INDEX party_live ON public.party USING btree (guild_id, stage) WHERE (stage = ANY (ARRAY['gathering'::text, 'playing'::text]));
CREATE INDEX purchase_by_player ON public.purchase USING btree (guild_id, player_id, role_id, price, days, granted_at);
CREATE INDEX result_line_by_channel ON public.result_line USING btree (guild_id, channel_id);
CREATE INDEX score_by_rank ON public.score USING btree (guild_id, board, period, value DESC, reached);
CREATE INDEX seat_by_player ON public.seat USING btree (guild_id, player_id, party_id);
CREATE INDEX tournament_by_phase ON public.tournament USING btree (guild_id, phase);
CREATE INDEX transfer_by_actor ON public.transfer USING btree (guild_id, actor);
CREATE INDEX transfer_by_source ON public.transfer USING btree (guild_id, source, id);
CREATE INDEX transfer_by_target ON public.transfer USING btree (guild_id, target, id);
CREATE INDEX trap_by_player ON public.trap USING btree (guild_id, player_id);
CREATE TRIGGER score_is_counted_in_its_band AFTER INSERT OR DELETE OR UPDATE ON public.score FOR EACH ROW EXECUTE FUNCTION public.count_in_bands();
CREATE TRIGGER transfer_is_append_only BEFORE DELETE OR UPDATE ON public.transfer FOR EACH ROW EXECUTE FUNCTION public.guard_the_ledger();
CREATE TRIGGER transfer_is_never_truncated BEFORE TRUNCATE ON public.transfer FOR EACH STATEMENT EXECUTE FUNCTION public.guard_the_ledger();
ALTER TABLE ONLY public.account
    ADD CONSTRAINT account_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.achievement
    ADD CONSTRAINT achievement_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.band
    ADD CONSTRAINT band_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.bout
    ADD CONSTRAINT bout_guild_id_tournament_id_fkey FOREIGN KEY (guild_id, tournament_id) REFERENCES public.tournament(guild_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.champion
    ADD CONSTRAINT champion_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.counter
    ADD CONSTRAINT counter_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.deadline
    ADD CONSTRAINT deadline_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.duel
    ADD CONSTRAINT duel_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entrant
    ADD CONSTRAINT entrant_guild_id_tournament_id_fkey FOREIGN KEY (guild_id, tournament_id) REFERENCES public.tournament(guild_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.flow
    ADD CONSTRAINT flow_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.game
    ADD CONSTRAINT game_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.hold
    ADD CONSTRAINT hold_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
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
ALTER TABLE ONLY public.public_board
    ADD CONSTRAINT public_board_guild_id_game_id_fkey FOREIGN KEY (guild_id, game_id) REFERENCES public.game(guild_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.purchase
    ADD CONSTRAINT purchase_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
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
