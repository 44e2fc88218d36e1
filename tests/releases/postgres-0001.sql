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
    prize bigint NOT NULL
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
    twin_id bigint
);
CREATE TABLE public.guild (
    id bigint NOT NULL,
    settings text DEFAULT '{}'::text NOT NULL COLLATE pg_catalog."C",
    economy text DEFAULT '{}'::text NOT NULL COLLATE pg_catalog."C",
    left_at bigint,
    erasing bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.heartbeat (
    shard_count bigint NOT NULL,
    shard bigint NOT NULL,
    at bigint NOT NULL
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
    checked_at bigint DEFAULT 0 NOT NULL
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
CREATE TABLE public.outbox (
    guild_id bigint NOT NULL,
    lane bigint NOT NULL,
    id bigint NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    payload text NOT NULL COLLATE pg_catalog."C",
    due bigint NOT NULL,
    tries bigint DEFAULT 0 NOT NULL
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
CREATE TABLE public.purchase (
    guild_id bigint NOT NULL,
    id bigint NOT NULL,
    player_id bigint NOT NULL,
    role_id bigint NOT NULL,
    price bigint NOT NULL,
    days bigint,
    granted_at bigint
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
INSERT INTO public.account VALUES
	(1456074443980800033, 2, 'player', 1456074443980800050, 1057),
	(1456074443980800033, 3, 'pool', 1, 0),
	(1456074443980800033, 4, 'player', 1456074443980800051, 993),
	(1456074443980800033, 5, 'player', 1456077480656896005, 1057),
	(1456074443980800033, 6, 'pool', 2, 0),
	(1456074443980800033, 7, 'player', 1456077480656896006, 993),
	(1456074443980800033, 9, 'closed', 9, 0),
	(1456074443980800033, 12, 'purchase', 1, 0),
	(1456074443980800033, 11, 'player', 1456074443980800038, 918),
	(1456074443980800033, 13, 'stake', 18, 100),
	(1456074443980800033, 14, 'wager', 4, 20),
	(1456074443980800033, 8, 'player', 1456074443980800041, 980),
	(1456074443980800033, 15, 'wager', 5, 20),
	(1456074443980800033, 16, 'player', 1456077497434112038, 900),
	(1456074443980800033, 18, 'player', 1456077497434112039, 900),
	(1456074443980800033, 1, 'mint', 0, -9650),
	(1456074443980800033, 17, 'pool', 3, 300),
	(1456074443980800033, 19, 'player', 1456077497434112040, 800),
	(1456074443980800033, 20, 'stake', 23, 100),
	(1456074443980800033, 10, 'player', 1456074443980800039, 412),
	(1456074443980800033, 21, 'purchase', 2, 100);
INSERT INTO public.achievement VALUES
	(1456074443980800033, 1456074443980800041, 'first_find', 1767226326),
	(1456074443980800033, 1456074443980800041, 'lie_catcher', 1767226326),
	(1456074443980800033, 1456074443980800041, 'chaos_tamer', 1767226326),
	(1456074443980800033, 1456074443980800038, 'first_find', 1767226326);
INSERT INTO public.bout VALUES
	(1456074443980800033, 1, 1, 0, 1, NULL, 'decided', NULL, '[{"games": [1], "decided": true, "winner": 0}]'),
	(1456074443980800033, 1, 1, 1, 2, NULL, 'decided', NULL, '[{"games": [2], "decided": true, "winner": 0}]'),
	(1456074443980800033, 1, 2, 0, 1, NULL, 'decided', NULL, '[]'),
	(1456074443980800033, 1, 2, 1, 2, NULL, 'decided', NULL, '[]'),
	(1456074443980800033, 1, 3, 0, 1, NULL, 'decided', NULL, '[]'),
	(1456074443980800033, 1, 3, 1, 2, NULL, 'decided', NULL, '[]'),
	(1456074443980800033, 2, 1, 0, 4, 5, 'decided', 0, '[{"games": [3, 4], "decided": true, "winner": 0}]'),
	(1456074443980800033, 3, 1, 1, 9, NULL, 'decided', 0, '[]'),
	(1456074443980800033, 3, 1, 0, 7, 8, 'open', NULL, '[{"games": [21, 22], "decided": false, "winner": null}]');
INSERT INTO public.champion VALUES
	(1456074443980800033, 1456074443980800038, 1456077489045504110);
INSERT INTO public.counter VALUES
	(1456074443980800033, 'duel', 2),
	(1456074443980800033, 'tournament', 3),
	(1456074443980800033, 'seat', 10),
	(1456074443980800033, 'game', 24),
	(1456074443980800033, 'purchase', 2),
	(1456074443980800033, 'transfer', 44),
	(1456074443980800033, 'account', 21),
	(1456074443980800033, 'outbox', 36),
	(1456074443980800033, 'reverse', 2),
	(1456074443980800033, 'score', 31),
	(1456074443980800033, 'seasons ended', 1);
INSERT INTO public.deadline VALUES
	(1456074443980800033, 'recap', 0, 'post', 1767250800, 0),
	(1456074443980800033, 'player', 1456074443980800042, 'forget', 1767399126, 0),
	(1456074443980800033, 'purchase', 1, 'end', 1769818328, 0),
	(1456074443980800033, 'game', 18, 'expire', 1767247928, 1),
	(1456074443980800033, 'game', 20, 'expire', 1767226928, 1),
	(1456074443980800033, 'tournament', 3, 'end_round', 1767226628, 1),
	(1456074443980800033, 'game', 23, 'expire', 1767247928, 1),
	(1456074443980800033, 'game', 24, 'time_up', 1767831128, 1),
	(1456074443980800033, 'game', 24, 'clue', 1767226628, 1);
INSERT INTO public.duel VALUES
	(1456074443980800033, 1, 1456074443980800038, 1456074443980800039, 'finished', 1767226327, '{"channel": 1456074443980800036, "rules": {"low": 1, "high": 100, "attempts": 7}, "best_of": 1, "wager": 0, "strength": null, "rounds": [{"games": [15, 16], "decided": true, "winner": 0, "margin": "found", "attempts": [1, null]}], "wagered_on": [], "winner": 0, "forfeit": false, "ratings": [[1000, 1116], [1000, 905]]}'),
	(1456074443980800033, 2, 1456074443980800039, 1456074443980800041, 'playing', NULL, '{"channel": 1456074443980800036, "rules": {"low": 1, "high": 100, "attempts": 7}, "best_of": 3, "wager": 20, "strength": null, "rounds": [{"games": [19, 20], "decided": false, "winner": null, "margin": null, "attempts": []}], "wagered_on": ["2026-01-01", "2026-01-01"], "winner": null, "forfeit": false, "ratings": []}');
INSERT INTO public.entrant VALUES
	(1456074443980800033, 1, 3, 1456074443980800040, 0, '', 0, 0, 0, 0, 0, 0, 'kept_out', 0),
	(1456074443980800033, 1, 1, 1456074443980800050, 100, '2026-01-01', 0, 1, 7, 37.88953943285757, 1, 2, 'dropped', 157),
	(1456074443980800033, 1, 2, 1456074443980800051, 100, '2026-01-01', 0, 2, 6, 46.674185259577825, 1, 2, 'dropped', 93),
	(1456074443980800033, 2, 6, 1456074443980800040, 0, '', 0, 0, 0, 0, 0, 0, 'kept_out', 0),
	(1456074443980800033, 2, 4, 1456077480656896005, 100, '2026-01-01', 0, 1, 1, 54.09977605698405, 1, 0, NULL, 157),
	(1456074443980800033, 2, 5, 1456077480656896006, 100, '2026-01-01', 0, 2, 0, 32.6252951218987, 1, 0, 'knocked_out', 93),
	(1456074443980800033, 3, 10, 1456074443980800040, 0, '', 0, 0, 0, 0, 0, 0, 'kept_out', 0),
	(1456074443980800033, 3, 7, 1456077497434112038, 100, '2026-01-01', 0, 1, 0, 0, 0, 0, NULL, 0),
	(1456074443980800033, 3, 8, 1456077497434112039, 100, '2026-01-01', 0, 2, 0, 0, 0, 0, NULL, 0),
	(1456074443980800033, 3, 9, 1456077497434112040, 100, '2026-01-01', 0, 3, 2, 0, 0, 0, NULL, 0);
INSERT INTO public.game VALUES
	(1456074443980800033, 1, 1456074443980800050, 1456074443980800036, 'tournament', '{"tournament": 1, "name": "Cup", "round": 1, "slot": 0, "leg": 1, "best_of": 1, "private": true, "opened_at": 1767225600}', '{"low": 1, "high": 100, "attempts": 7}', '\x7901759ca2580f16630c9f4ae26231036d462a19367ff0d5f10444316b347db3', '936f4d72c7ebec2bc91201a56bc14ed308d4d60dae1fd074f460bc006b4be67d', 1767225600, 1767225600, 'won', '{"points": 0, "coins": 0, "streak": 0, "capped": false, "past_scored_games": false, "achievements": []}', 0, NULL, 37.88953943285757, 1, NULL),
	(1456074443980800033, 2, 1456074443980800051, 1456074443980800036, 'tournament', '{"tournament": 1, "name": "Cup", "round": 1, "slot": 1, "leg": 1, "best_of": 1, "private": true, "opened_at": 1767225600}', '{"low": 1, "high": 100, "attempts": 7}', '\x508b889a795e3c99665a9508f6d48b8f1d8609ff26f2599c192c5f6b164b1d17', 'd87780f4a36d1ef9288d3c24a126a5114a3756087c7fe4a0a1f29cb5cf08dcfe', 1767225600, 1767225600, 'won', '{"points": 0, "coins": 0, "streak": 0, "capped": false, "past_scored_games": false, "achievements": []}', 0, NULL, 46.674185259577825, 1, NULL),
	(1456074443980800033, 3, 1456077480656896005, 1456074443980800036, 'tournament', '{"tournament": 2, "name": "Cup", "round": 1, "slot": 0, "leg": 1, "best_of": 1, "private": true, "opened_at": 1767226324}', '{"low": 1, "high": 100, "attempts": 7}', '\xf9e7f441c69d0fdcc4879ef890f51a6010143c68b3277160411d55b5932fe8da', '8139938ad7bcb6419931edd878280c4d629210b1cea5c9d81c173a4203a63d93', 1767226324, 1767226324, 'won', '{"points": 0, "coins": 0, "streak": 0, "capped": false, "past_scored_games": false, "achievements": []}', 0, NULL, 54.09977605698405, 1, 4),
	(1456074443980800033, 4, 1456077480656896006, 1456074443980800036, 'tournament', '{"tournament": 2, "name": "Cup", "round": 1, "slot": 0, "leg": 1, "best_of": 1, "private": true, "opened_at": 1767226324}', '{"low": 1, "high": 100, "attempts": 7}', '\xf9e7f441c69d0fdcc4879ef890f51a6010143c68b3277160411d55b5932fe8da', '8139938ad7bcb6419931edd878280c4d629210b1cea5c9d81c173a4203a63d93', 1767226324, 1767226324, 'won', '{"points": 0, "coins": 0, "streak": 0, "capped": false, "past_scored_games": false, "achievements": []}', 0, NULL, 32.6252951218987, 1, 3),
	(1456074443980800033, 6, 1456074443980800041, 1456074443980800036, 'solo', '{"difficulty": "classic", "ranked": true, "locked": false, "choice": {"difficulty": null, "low": null, "high": null, "twist": "chaos"}}', '{"low": 1, "high": 100, "attempts": 11, "chaos": {}}', '\x58fa0d4bec79995501925518d0fd171f3e282bb3e0a3872993da370e1b85dc8f', '900c835f0423dda3575b6222bac58fbf63d2bfc614050661eb7c1505158519f4', 1767226326, 1767226326, 'won', '{"points": 95, "coins": 95, "streak": 2, "capped": false, "past_scored_games": false, "achievements": ["chaos_tamer"]}', 1, 5, 81.10311851661, 1, NULL),
	(1456074443980800033, 9, 1456074443980800041, 1456074443980800036, 'solo', '{"difficulty": "classic", "ranked": true, "locked": false, "choice": {"difficulty": null, "low": null, "high": null, "twist": "timer"}}', '{"low": 1, "high": 100, "attempts": 7, "timer": {"per_guess": 30, "per_game": null}}', '\xe68e1d72f36b13fac89d538e882fba4381483ff2fe64f0fda66735c21177b799', 'adb0d932b8c250e6d6586f3d490a3afafa2a97380687c5725ff6c263cc7e2af4', 1767226326, 1767226326, 'won', '{"points": 55, "coins": 55, "streak": 5, "capped": false, "past_scored_games": false, "achievements": []}', 1, 5, 24.929508943458565, 1, NULL),
	(1456074443980800033, 12, 1456074443980800041, 1456074443980800036, 'daily', '{"day": "2026-01-01"}', '{"low": 1, "high": 100, "attempts": 9, "drift": {"every": 3, "step": 2}}', '\x65a772514ee8beacdfd31175718d25a8db2c01a81c352c7b8a637765a569ad7e', 'ccdb4a94664a08f5c613e7c451f3bbce8bfd919a76533c42d721ec5a2e11bb09', 1767226326, 1767226326, 'won', '{"points": 95, "coins": 60, "streak": 1, "capped": true, "past_scored_games": false, "achievements": []}', 1, 1, 92.99999999997713, 1, NULL),
	(1456074443980800033, 19, 1456074443980800039, 1456074443980800036, 'duel', '{"duel": 2, "round": 1, "best_of": 3, "opened_at": 1767226328}', '{"low": 1, "high": 100, "attempts": 7}', '\xf25055d34ab03f9fb6d7f6d2060dbaa2f0fc1ba2df445c705553cbfe9d96c1ef', '9d9560c9600e160c434de952635353788a539b8e7ec2cce5e121f72b442fec4b', 1767226328, 1767226328, 'won', '{"points": 0, "coins": 0, "streak": 0, "capped": false, "past_scored_games": false, "achievements": []}', 0, NULL, 18.96230742249683, 1, 20),
	(1456074443980800033, 21, 1456077497434112038, 1456074443980800036, 'tournament', '{"tournament": 3, "name": "Cup", "round": 1, "slot": 0, "leg": 1, "best_of": 1, "private": true, "opened_at": 1767226328}', '{"low": 1, "high": 100, "attempts": 7}', '\xe384f2b5800254f061cd34908949caa9f4405da38cf63ab7a931b6e05eb59592', 'fab73ff6c6e69a4bdc410c060426f32f93469dc6bb10e32b7c7d00cbb843da82', 1767226328, 1767226328, 'won', '{"points": 0, "coins": 0, "streak": 0, "capped": false, "past_scored_games": false, "achievements": []}', 0, NULL, 12.316843933986991, 1, 22),
	(1456074443980800033, 5, 1456074443980800041, 1456074443980800036, 'solo', '{"difficulty": "classic", "ranked": true, "locked": false, "choice": {"difficulty": null, "low": null, "high": null, "twist": "liar"}}', '{"low": 1, "high": 100, "attempts": 10, "liar": {"chance": 0.1, "max_lies": null}}', '\xe4098990e096fed3353164c1e259fea96251c184b506926809613d1be58a8a07', '8011029cefe4250963b0928ef61662d0f850217ce5169ed56435bafcb810357d', 1767226326, 1767226326, 'won', '{"points": 85, "coins": 85, "streak": 1, "capped": false, "past_scored_games": false, "achievements": ["first_find", "lie_catcher"]}', 1, 5, 3.830055987565512, 1, NULL),
	(1456074443980800033, 7, 1456074443980800041, 1456074443980800036, 'solo', '{"difficulty": "classic", "ranked": true, "locked": false, "choice": {"difficulty": null, "low": null, "high": null, "twist": "drift"}}', '{"low": 1, "high": 100, "attempts": 9, "drift": {"every": 3, "step": 2}}', '\xab107da35103efe1ea40d963a535d79fcfbad197699e5618fcc936a4d82b9eac', 'e3229aeede1e37e0e12d229ea478c4e94e8ad9749f0738fb7e174de027c2b293', 1767226326, 1767226326, 'won', '{"points": 75, "coins": 75, "streak": 3, "capped": false, "past_scored_games": false, "achievements": []}', 1, 5, 23.387965673337217, 1, NULL),
	(1456074443980800033, 8, 1456074443980800041, 1456074443980800036, 'solo', '{"difficulty": "classic", "ranked": true, "locked": false, "choice": {"difficulty": null, "low": null, "high": null, "twist": "shift"}}', '{"low": 1, "high": 100, "attempts": 9, "shift": {"every": 3}}', '\x4b96f42e31240dde20e57c5ff48666c528cd07df9b6520bf3f42065582d80458', '13285adaae17b2d1ea192a46bd009249e544f40b9b4e5cc52489de0498ac989c', 1767226326, 1767226326, 'won', '{"points": 75, "coins": 75, "streak": 4, "capped": false, "past_scored_games": false, "achievements": []}', 1, 5, 21.81666878311396, 1, NULL),
	(1456074443980800033, 10, 1456074443980800041, 1456074443980800036, 'solo', '{"difficulty": "classic", "ranked": true, "locked": false, "choice": {"difficulty": null, "low": null, "high": null, "twist": "adaptive"}}', '{"low": 1, "high": 100, "attempts": 7, "adaptive": {"level": 0}}', '\xc4d5085823d279d1fef12cb1075304a882d789b8481361ebdc39dc654a2497af', '7713202fb6079c6b94951f8b8dccfff235e00fe3b1f139034df0acb89afa2643', 1767226326, 1767226326, 'won', '{"points": 55, "coins": 55, "streak": 6, "capped": false, "past_scored_games": false, "achievements": []}', 1, 5, 24.929508943458565, 1, NULL),
	(1456074443980800033, 13, 0, 1456074443980800036, 'race', '{"low": null, "high": null, "hints": true, "prize": 25, "winner_role": null, "required_role": null, "minutes": null, "cooldown": 5, "clue_minutes": null, "repeat": false, "seconds": 604800, "clue_seconds": 300}', '{"low": 1, "high": 100, "attempts": 5000, "race": "hints"}', '\xae0490ffb7bfbb856b3720051a0f0f6ff9d786d86485c8c5c6777808dd4f54cf', 'c42f040653ef6bd830bb8b116018e894dd7e2ebbd6af9d9282de9fb966a82d97', 1767226326, 1767226326, 'won', '{"points": 0, "coins": 25, "streak": 0, "capped": false, "past_scored_games": false, "achievements": []}', 0, NULL, NULL, 1, NULL),
	(1456074443980800033, 14, 1456074443980800038, 1456074443980800036, 'solo', '{"difficulty": "classic", "ranked": true, "locked": false, "choice": {"difficulty": null, "low": null, "high": null, "twist": null}}', '{"low": 1, "high": 100, "attempts": 7}', '\xafdaa8aebf25ea20e1ad398a7fdecfbca05c28dbade855648c4ad4786b4d09ae', '499e197dceda00e13ebd034f90f2eb894d253d6a6807e3d4a2b598035e06003e', 1767226326, 1767226326, 'won', '{"points": 70, "coins": 70, "streak": 1, "capped": false, "past_scored_games": false, "achievements": ["first_find"]}', 1, 1, 29.779024903542616, 1, NULL),
	(1456074443980800033, 16, 1456074443980800039, 1456074443980800036, 'duel', '{"duel": 1, "round": 1, "best_of": 1, "opened_at": 1767226326}', '{"low": 1, "high": 100, "attempts": 7}', '\xa1f9adccbcfd33e34322747a5a4ee51f7da926909cdf2af8747148cac12b0493', 'c5555a9d7c4c592f731be6713bc1b8f8b3a85ac7f49288b3fae845385dd53d7e', 1767226326, 1767226326, 'gave_up', '{"points": 0, "coins": 0, "streak": 0, "capped": false, "past_scored_games": false, "achievements": []}', 0, NULL, 0, 1, 15),
	(1456074443980800033, 15, 1456074443980800038, 1456074443980800036, 'duel', '{"duel": 1, "round": 1, "best_of": 1, "opened_at": 1767226326}', '{"low": 1, "high": 100, "attempts": 7}', '\xa1f9adccbcfd33e34322747a5a4ee51f7da926909cdf2af8747148cac12b0493', 'c5555a9d7c4c592f731be6713bc1b8f8b3a85ac7f49288b3fae845385dd53d7e', 1767226326, 1767226326, 'won', '{"points": 0, "coins": 0, "streak": 0, "capped": false, "past_scored_games": false, "achievements": []}', 0, NULL, 37.88953943285757, 1, 16),
	(1456074443980800033, 18, 1456074443980800038, 1456074443980800036, 'staked', '{"difficulty": "classic", "stake": 100, "payouts": [282, 251, 219, 188, 156, 125], "day": "2026-01-01"}', '{"low": 1, "high": 100, "attempts": 6}', '\xdba25fd9c9df67ed8c52468deec21822fa9f6010cd89ca8e9c64be426c2929bd', '77e3a1b9b17276fe2ea4fada785b44260f0c39fa8d9501e5c32a1bccdb721e57', 1767226328, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	(1456074443980800033, 20, 1456074443980800041, 1456074443980800036, 'duel', '{"duel": 2, "round": 1, "best_of": 3, "opened_at": 1767226328}', '{"low": 1, "high": 100, "attempts": 7}', '\xf25055d34ab03f9fb6d7f6d2060dbaa2f0fc1ba2df445c705553cbfe9d96c1ef', '9d9560c9600e160c434de952635353788a539b8e7ec2cce5e121f72b442fec4b', 1767226328, NULL, NULL, NULL, 0, NULL, NULL, NULL, 19),
	(1456074443980800033, 24, 0, 1456074443980800036, 'race', '{"low": null, "high": null, "hints": true, "prize": 0, "winner_role": null, "required_role": null, "minutes": null, "cooldown": 5, "clue_minutes": null, "repeat": false, "seconds": 604800, "clue_seconds": 300}', '{"low": 1, "high": 1000, "attempts": 5000, "race": "hints", "liar": {"chance": 0.1, "max_lies": null}}', '\x93361996a35468e808e239c89251584b90f22c768059f3df6c1e0c86396b5591', 'fc500c7181dc94bf0fe6654e6ca1afcbad68104531d5a45d7a2b6002563bd068', 1767226328, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	(1456074443980800033, 22, 1456077497434112039, 1456074443980800036, 'tournament', '{"tournament": 3, "name": "Cup", "round": 1, "slot": 0, "leg": 1, "best_of": 1, "private": true}', '{"low": 1, "high": 100, "attempts": 7}', '\xe384f2b5800254f061cd34908949caa9f4405da38cf63ab7a931b6e05eb59592', 'fab73ff6c6e69a4bdc410c060426f32f93469dc6bb10e32b7c7d00cbb843da82', 1767226328, NULL, NULL, NULL, 0, NULL, NULL, NULL, 21),
	(1456074443980800033, 23, 1456077497434112040, 1456074443980800036, 'staked', '{"difficulty": "classic", "stake": 100, "payouts": [282, 251, 219, 188, 156, 125], "day": "2026-01-01"}', '{"low": 1, "high": 100, "attempts": 6}', '\x9173686bbc401ec668786295ebb29c29d4b741a88a6b5d166bb02d2f0ce95ed8', '8c005bb80e66f86f2672db6161c87a8ac700421264d01d1f232a01e4501ccf8a', 1767226328, NULL, NULL, NULL, 0, NULL, NULL, NULL, NULL),
	(1456074443980800033, 17, 1456074443980800038, 1456074443980800036, 'ladder', '{"rung": 1, "rungs": 6, "prize": 30}', '{"low": 1, "high": 50, "attempts": 8}', '\x1b1e6bd89e093410dbbfd255920081e255d926742066d167e2ba21ffb5a454fd', 'ee40a76606797c907954c016c275f8330a194738b2f863c5306ad8a299c52eaa', 1767226328, 1767226328, 'won', '{"points": 0, "coins": 0, "streak": 0, "capped": false, "past_scored_games": false, "achievements": []}', 0, NULL, 66.00000000000156, 1, NULL);
INSERT INTO public.guild VALUES
	(1456074443980800033, '{"time_zone": "Europe/Oslo", "play_channels": [], "public_boards": false, "log_channel": null, "recap_channel": 1456074443980800036}', '{"name": "coins", "emoji": "\ud83e\ude99", "prize_percent": 100, "daily_cap": 500, "bonus": 50, "stakes": true, "edge_percent": 3, "min_stake": 10, "max_stake": 1000, "pay_limit": 1000, "account_days": 0, "member_days": 0}', NULL, 0);
INSERT INTO public.heartbeat VALUES
	(1, 0, 1767226331);
INSERT INTO public.hunch_format VALUES
	(1);
INSERT INTO public.interaction VALUES
	(1456074443980800043, 1456074443980800033, 1767225600),
	(1456074443980800045, 1456074443980800033, 1767225600),
	(1456074443980800047, 1456074443980800033, 1767225600),
	(1456074443980800053, 1456074443980800033, 1767225600),
	(1456074443980800055, 1456074443980800033, 1767225600),
	(1456074443980800058, 1456074443980800033, 1767225600),
	(1456074443980800060, 1456074443980800033, 1767225600),
	(1456074443980800062, 1456074443980800033, 1767225600),
	(1456074443980800065, 1456074443980800033, 1767225600),
	(1456074443980800067, 1456074443980800033, 1767225600),
	(1456074443980800069, 1456074443980800033, 1767225600),
	(1456074443980800071, 1456074443980800033, 1767225600),
	(1456074443980800073, 1456074443980800033, 1767225600),
	(1456077480656896000, 1456074443980800033, 1767226324),
	(1456077480656896002, 1456074443980800033, 1767226324),
	(1456077480656896008, 1456074443980800033, 1767226324),
	(1456077480656896010, 1456074443980800033, 1767226324),
	(1456077480656896013, 1456074443980800033, 1767226324),
	(1456077480656896015, 1456074443980800033, 1767226324),
	(1456077480656896017, 1456074443980800033, 1767226324),
	(1456077480656896020, 1456074443980800033, 1767226324),
	(1456077480656896022, 1456074443980800033, 1767226324),
	(1456077480656896024, 1456074443980800033, 1767226324),
	(1456077480656896026, 1456074443980800033, 1767226324),
	(1456077480656896028, 1456074443980800033, 1767226324),
	(1456077489045504002, 1456074443980800033, 1767226326),
	(1456077489045504004, 1456074443980800033, 1767226326),
	(1456077489045504006, 1456074443980800033, 1767226326),
	(1456077489045504008, 1456074443980800033, 1767226326),
	(1456077489045504010, 1456074443980800033, 1767226326),
	(1456077489045504012, 1456074443980800033, 1767226326),
	(1456077489045504015, 1456074443980800033, 1767226326),
	(1456077489045504017, 1456074443980800033, 1767226326),
	(1456077489045504019, 1456074443980800033, 1767226326),
	(1456077489045504021, 1456074443980800033, 1767226326),
	(1456077489045504023, 1456074443980800033, 1767226326),
	(1456077489045504025, 1456074443980800033, 1767226326),
	(1456077489045504028, 1456074443980800033, 1767226326),
	(1456077489045504030, 1456074443980800033, 1767226326),
	(1456077489045504032, 1456074443980800033, 1767226326),
	(1456077489045504034, 1456074443980800033, 1767226326),
	(1456077489045504036, 1456074443980800033, 1767226326),
	(1456077489045504038, 1456074443980800033, 1767226326),
	(1456077489045504041, 1456074443980800033, 1767226326),
	(1456077489045504043, 1456074443980800033, 1767226326),
	(1456077489045504045, 1456074443980800033, 1767226326),
	(1456077489045504047, 1456074443980800033, 1767226326),
	(1456077489045504049, 1456074443980800033, 1767226326),
	(1456077489045504051, 1456074443980800033, 1767226326),
	(1456077489045504054, 1456074443980800033, 1767226326),
	(1456077489045504056, 1456074443980800033, 1767226326),
	(1456077489045504058, 1456074443980800033, 1767226326),
	(1456077489045504060, 1456074443980800033, 1767226326),
	(1456077489045504062, 1456074443980800033, 1767226326),
	(1456077489045504064, 1456074443980800033, 1767226326),
	(1456077489045504067, 1456074443980800033, 1767226326),
	(1456077489045504069, 1456074443980800033, 1767226326),
	(1456077489045504071, 1456074443980800033, 1767226326),
	(1456077489045504073, 1456074443980800033, 1767226326),
	(1456077489045504075, 1456074443980800033, 1767226326),
	(1456077489045504077, 1456074443980800033, 1767226326),
	(1456077489045504080, 1456074443980800033, 1767226326),
	(1456077489045504082, 1456074443980800033, 1767226326),
	(1456077489045504088, 1456074443980800033, 1767226326),
	(1456077489045504089, 1456074443980800033, 1767226326),
	(1456077489045504091, 1456074443980800033, 1767226326),
	(1456077489045504094, 1456074443980800033, 1767226326),
	(1456077489045504096, 1456074443980800033, 1767226326),
	(1456077489045504097, 1456074443980800033, 1767226326),
	(1456077489045504099, 1456074443980800033, 1767226326),
	(1456077489045504102, 1456074443980800033, 1767226326),
	(1456077489045504105, 1456074443980800033, 1767226326),
	(1456077489045504108, 1456074443980800033, 1767226326),
	(1456077489045504111, 1456074443980800033, 1767226326),
	(1456077489045504113, 1456074443980800033, 1767226326),
	(1456077489045504115, 1456074443980800033, 1767226326),
	(1456077489045504117, 1456074443980800033, 1767226326),
	(1456077489045504119, 1456074443980800033, 1767226326),
	(1456077489045504122, 1456074443980800033, 1767226326),
	(1456077489045504124, 1456074443980800033, 1767226326),
	(1456077489045504127, 1456074443980800033, 1767226326),
	(1456077489045504130, 1456074443980800033, 1767226326),
	(1456077489045504132, 1456074443980800033, 1767226326),
	(1456077497434112002, 1456074443980800033, 1767226328),
	(1456077497434112006, 1456074443980800033, 1767226328),
	(1456077497434112008, 1456074443980800033, 1767226328),
	(1456077497434112011, 1456074443980800033, 1767226328),
	(1456077497434112015, 1456074443980800033, 1767226328),
	(1456077497434112020, 1456074443980800033, 1767226328),
	(1456077497434112021, 1456074443980800033, 1767226328),
	(1456077497434112025, 1456074443980800033, 1767226328),
	(1456077497434112028, 1456074443980800033, 1767226328),
	(1456077497434112031, 1456074443980800033, 1767226328),
	(1456077497434112033, 1456074443980800033, 1767226328),
	(1456077497434112035, 1456074443980800033, 1767226328),
	(1456077497434112042, 1456074443980800033, 1767226328),
	(1456077497434112044, 1456074443980800033, 1767226328),
	(1456077497434112047, 1456074443980800033, 1767226328),
	(1456077497434112049, 1456074443980800033, 1767226328),
	(1456077497434112052, 1456074443980800033, 1767226328),
	(1456077497434112054, 1456074443980800033, 1767226328),
	(1456077497434112056, 1456074443980800033, 1767226328),
	(1456077497434112059, 1456074443980800033, 1767226328),
	(1456077497434112061, 1456074443980800033, 1767226328),
	(1456077497434112063, 1456074443980800033, 1767226328),
	(1456077497434112067, 1456074443980800033, 1767226328),
	(1456077497434112068, 1456074443980800033, 1767226328),
	(1456077497434112070, 1456074443980800033, 1767226328),
	(1456077497434112072, 1456074443980800033, 1767226328),
	(1456077497434112077, 1456074443980800033, 1767226328),
	(1456077510017024000, 1456074443980800033, 1767226331);
INSERT INTO public.ladder VALUES
	(1456074443980800033, 1456074443980800038, 1, 17);
INSERT INTO public.listing VALUES
	(1456074443980800033, 1456077489045504110, 100, 30);
INSERT INTO public.member VALUES
	(1456074443980800033, 1456074443980800040, 'admin', 0, 0, NULL, 0, NULL, 0, 0, 0),
	(1456074443980800033, 1456074443980800050, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0),
	(1456074443980800033, 1456074443980800051, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0),
	(1456074443980800033, 1456077480656896005, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0),
	(1456074443980800033, 1456077480656896006, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0),
	(1456074443980800033, 1456074443980800041, 'Zoë 🎲', 7, 1, NULL, 0, '2026-01-01', 1, 0, 0),
	(1456074443980800033, 1456074443980800038, 'alice', 1, 0, '2026-01-01', 1, NULL, 0, 0, 1767226328),
	(1456074443980800033, 1456074443980800039, 'bob', 0, 0, NULL, 0, NULL, 0, 0, 1767226328),
	(1456074443980800033, 1456077497434112038, 'p0', 0, 0, NULL, 0, NULL, 0, 0, 0),
	(1456074443980800033, 1456077497434112039, 'p1', 0, 0, NULL, 0, NULL, 0, 0, 0),
	(1456074443980800033, 1456077497434112040, 'p2', 0, 0, NULL, 0, NULL, 0, 0, 0);
INSERT INTO public.meta VALUES
	('commands', 'c8ff1439a80eb1d2c2f4472ef1e0d99ff301363390783bfd2d7e5b1dd6497caf');
INSERT INTO public.move VALUES
	(1456074443980800033, 1, 1, 87, NULL, NULL, 1767225600),
	(1456074443980800033, 2, 1, 1, NULL, NULL, 1767225600),
	(1456074443980800033, 2, 2, 72, NULL, NULL, 1767225600),
	(1456074443980800033, 3, 1, 20, NULL, NULL, 1767226324),
	(1456074443980800033, 4, 1, 100, NULL, NULL, 1767226324),
	(1456074443980800033, 4, 2, 20, NULL, NULL, 1767226324),
	(1456074443980800033, 5, 1, 1, NULL, NULL, 1767226326),
	(1456074443980800033, 5, 2, 1, NULL, NULL, 1767226326),
	(1456074443980800033, 5, 3, 1, NULL, NULL, 1767226326),
	(1456074443980800033, 5, 4, 1, NULL, NULL, 1767226326),
	(1456074443980800033, 5, 5, 97, NULL, NULL, 1767226326),
	(1456074443980800033, 6, 1, 100, NULL, NULL, 1767226326),
	(1456074443980800033, 6, 2, 100, NULL, NULL, 1767226326),
	(1456074443980800033, 6, 3, 100, NULL, NULL, 1767226326),
	(1456074443980800033, 6, 4, 100, NULL, NULL, 1767226326),
	(1456074443980800033, 6, 5, 53, NULL, NULL, 1767226326),
	(1456074443980800033, 7, 1, 1, NULL, NULL, 1767226326),
	(1456074443980800033, 7, 2, 2, NULL, NULL, 1767226326),
	(1456074443980800033, 7, 3, 3, NULL, NULL, 1767226326),
	(1456074443980800033, 7, 4, 1, NULL, NULL, 1767226326),
	(1456074443980800033, 7, 5, 84, NULL, NULL, 1767226326),
	(1456074443980800033, 8, 1, 100, NULL, NULL, 1767226326),
	(1456074443980800033, 8, 2, 99, NULL, NULL, 1767226326),
	(1456074443980800033, 8, 3, 98, NULL, NULL, 1767226326),
	(1456074443980800033, 8, 4, 95, NULL, NULL, 1767226326),
	(1456074443980800033, 8, 5, 21, NULL, NULL, 1767226326),
	(1456074443980800033, 9, 1, 100, NULL, NULL, 1767226326),
	(1456074443980800033, 9, 2, 99, NULL, NULL, 1767226326),
	(1456074443980800033, 9, 3, 98, NULL, NULL, 1767226326),
	(1456074443980800033, 9, 4, 97, NULL, NULL, 1767226326),
	(1456074443980800033, 9, 5, 54, NULL, NULL, 1767226326),
	(1456074443980800033, 10, 1, 100, NULL, NULL, 1767226326),
	(1456074443980800033, 10, 2, 99, NULL, NULL, 1767226326),
	(1456074443980800033, 10, 3, 98, NULL, NULL, 1767226326),
	(1456074443980800033, 10, 4, 97, NULL, NULL, 1767226326),
	(1456074443980800033, 10, 5, 40, NULL, NULL, 1767226326),
	(1456074443980800033, 12, 1, 70, NULL, NULL, 1767226326),
	(1456074443980800033, 13, 1, 25, NULL, 1456074443980800039, 1767226326),
	(1456074443980800033, 14, 1, 90, NULL, NULL, 1767226326),
	(1456074443980800033, 15, 1, 87, NULL, NULL, 1767226326),
	(1456074443980800033, 16, 1, NULL, 'give_up', NULL, 1767226326),
	(1456074443980800033, 17, 1, 9, NULL, NULL, 1767226328),
	(1456074443980800033, 18, 1, 100, NULL, NULL, 1767226328),
	(1456074443980800033, 19, 1, 94, NULL, NULL, 1767226328),
	(1456074443980800033, 21, 1, 1, NULL, NULL, 1767226328),
	(1456074443980800033, 21, 2, 94, NULL, NULL, 1767226328);
INSERT INTO public.outbox VALUES
	(1456074443980800033, 1456074443980800039, 36, 'GrantRole', '{"purchase": 2, "player": 1456074443980800039, "role": 1456077489045504110}', 1767226333, 1);
INSERT INTO public.pick VALUES
	(1456074443980800033, 1, 100, 51, 1);
INSERT INTO public.post VALUES
	(1456074443980800033, 'tournament 1', 1456074443980800049),
	(1456074443980800033, 'tournament 2', 1456077480656896004),
	(1456074443980800033, 'duel 1', 1456077493239808000),
	(1456074443980800033, 'duel 2', 1456077497434112030),
	(1456074443980800033, 'tournament 3', 1456077497434112037),
	(1456074443980800033, 'race 24', 1456077497434112074);
INSERT INTO public.purchase VALUES
	(1456074443980800033, 1, 1456074443980800038, 1456077489045504110, 100, 30, 1767226328),
	(1456074443980800033, 2, 1456074443980800039, 1456077489045504110, 100, 30, NULL);
INSERT INTO public.restriction VALUES
	(1456074443980800033, 1456074443980800041, 500, NULL, NULL, NULL, 0);
INSERT INTO public.reverse_game VALUES
	(1456074443980800033, 1456074443980800038, 2, 1, 100, 1, '[]', 51);
INSERT INTO public.rule VALUES
	(1456074443980800033, 1456074443980800036, 'liar', '{"chance": 0.1, "max_lies": null}'),
	(1456074443980800033, 1456074443980800036, 'difficulty', '{"name": "hard", "low": 1, "high": 1000, "attempts": 10}'),
	(1456074443980800033, 1456074443980800036, 'locked', 'false');
INSERT INTO public.score VALUES
	(1456074443980800033, 1456074443980800041, 'coins', '2026-W01', 500, 15),
	(1456074443980800033, 1456074443980800041, 'coins', '2026-01', 500, 15),
	(1456074443980800033, 1456074443980800041, 'coins', 'season 1', 500, 15),
	(1456074443980800033, 1456074443980800041, 'coins', 'all', 500, 15),
	(1456074443980800033, 1456074443980800041, 'wins', '2026-W01', 7, 16),
	(1456074443980800033, 1456074443980800041, 'wins', '2026-01', 7, 16),
	(1456074443980800033, 1456074443980800041, 'wins', 'season 1', 7, 16),
	(1456074443980800033, 1456074443980800041, 'wins', 'all', 7, 16),
	(1456074443980800033, 1456074443980800041, 'points', '2026-W01', 535, 16),
	(1456074443980800033, 1456074443980800041, 'points', '2026-01', 535, 16),
	(1456074443980800033, 1456074443980800041, 'points', 'season 1', 535, 16),
	(1456074443980800033, 1456074443980800041, 'points', 'all', 535, 16),
	(1456074443980800033, 1456074443980800041, 'streak', '2026-W01', 7, 16),
	(1456074443980800033, 1456074443980800041, 'streak', '2026-01', 7, 16),
	(1456074443980800033, 1456074443980800041, 'streak', 'season 1', 7, 16),
	(1456074443980800033, 1456074443980800041, 'streak', 'all', 7, 16),
	(1456074443980800033, 1456074443980800041, 'daily', '2026-01-01', -1, 17),
	(1456074443980800033, 1456074443980800039, 'coins', '2026-W01', 25, 18),
	(1456074443980800033, 1456074443980800039, 'coins', '2026-01', 25, 18),
	(1456074443980800033, 1456074443980800039, 'coins', 'season 1', 25, 18),
	(1456074443980800033, 1456074443980800039, 'coins', 'all', 25, 18),
	(1456074443980800033, 1456074443980800038, 'coins', '2026-W01', 120, 20),
	(1456074443980800033, 1456074443980800038, 'coins', '2026-01', 120, 20),
	(1456074443980800033, 1456074443980800038, 'coins', 'season 1', 120, 20),
	(1456074443980800033, 1456074443980800038, 'coins', 'all', 120, 20),
	(1456074443980800033, 1456074443980800038, 'wins', '2026-W01', 1, 21),
	(1456074443980800033, 1456074443980800038, 'wins', '2026-01', 1, 21),
	(1456074443980800033, 1456074443980800038, 'wins', 'season 1', 1, 21),
	(1456074443980800033, 1456074443980800038, 'wins', 'all', 1, 21),
	(1456074443980800033, 1456074443980800038, 'points', '2026-W01', 70, 21),
	(1456074443980800033, 1456074443980800038, 'points', '2026-01', 70, 21),
	(1456074443980800033, 1456074443980800038, 'points', 'season 1', 70, 21),
	(1456074443980800033, 1456074443980800038, 'points', 'all', 70, 21),
	(1456074443980800033, 1456074443980800038, 'streak', '2026-W01', 1, 21),
	(1456074443980800033, 1456074443980800038, 'streak', '2026-01', 1, 21),
	(1456074443980800033, 1456074443980800038, 'streak', 'season 1', 1, 21),
	(1456074443980800033, 1456074443980800038, 'streak', 'all', 1, 21),
	(1456074443980800033, 1456074443980800038, 'rating', '2026-W01', 1116, 22),
	(1456074443980800033, 1456074443980800038, 'rating', '2026-01', 1116, 22),
	(1456074443980800033, 1456074443980800038, 'rating', 'season 1', 1116, 22),
	(1456074443980800033, 1456074443980800038, 'rating', 'all', 1116, 22),
	(1456074443980800033, 1456074443980800039, 'rating', '2026-W01', 905, 23),
	(1456074443980800033, 1456074443980800039, 'rating', '2026-01', 905, 23),
	(1456074443980800033, 1456074443980800039, 'rating', 'season 1', 905, 23),
	(1456074443980800033, 1456074443980800039, 'rating', 'all', 905, 23),
	(1456074443980800033, 1456074443980800041, 'accuracy total', '2026-W01', 2729, 30),
	(1456074443980800033, 1456074443980800041, 'accuracy total', '2026-01', 2729, 30),
	(1456074443980800033, 1456074443980800041, 'accuracy total', 'season 1', 2729, 30),
	(1456074443980800033, 1456074443980800041, 'accuracy total', 'all', 2729, 30),
	(1456074443980800033, 1456074443980800041, 'accuracy games', '2026-W01', 7, 30),
	(1456074443980800033, 1456074443980800041, 'accuracy games', '2026-01', 7, 30),
	(1456074443980800033, 1456074443980800041, 'accuracy games', 'season 1', 7, 30),
	(1456074443980800033, 1456074443980800041, 'accuracy games', 'all', 7, 30),
	(1456074443980800033, 1456074443980800041, 'accuracy', '2026-W01', 389, 30),
	(1456074443980800033, 1456074443980800041, 'accuracy', '2026-01', 389, 30),
	(1456074443980800033, 1456074443980800041, 'accuracy', 'season 1', 389, 30),
	(1456074443980800033, 1456074443980800041, 'accuracy', 'all', 389, 30),
	(1456074443980800033, 1456074443980800038, 'accuracy total', '2026-W01', 298, 31),
	(1456074443980800033, 1456074443980800038, 'accuracy total', '2026-01', 298, 31),
	(1456074443980800033, 1456074443980800038, 'accuracy total', 'season 1', 298, 31),
	(1456074443980800033, 1456074443980800038, 'accuracy total', 'all', 298, 31),
	(1456074443980800033, 1456074443980800038, 'accuracy games', '2026-W01', 1, 31),
	(1456074443980800033, 1456074443980800038, 'accuracy games', '2026-01', 1, 31),
	(1456074443980800033, 1456074443980800038, 'accuracy games', 'season 1', 1, 31),
	(1456074443980800033, 1456074443980800038, 'accuracy games', 'all', 1, 31);
INSERT INTO public.skill VALUES
	(1456074443980800033, 1456074443980800038, 27.635389493140497, 8.06590141354368),
	(1456074443980800033, 1456074443980800039, 22.364610506859503, 8.06590141354368);
INSERT INTO public.tally VALUES
	(1456074443980800033, 1456074443980800050, 'lost', '2026-01-01', 0),
	(1456074443980800033, 1456074443980800051, 'lost', '2026-01-01', 7),
	(1456074443980800033, 1456077480656896005, 'lost', '2026-01-01', 0),
	(1456074443980800033, 1456077480656896006, 'lost', '2026-01-01', 7),
	(1456074443980800033, 1456074443980800042, 'games', '2026-01-01', 1),
	(1456074443980800033, 1456074443980800042, 'prizes', '2026-01-01', 70),
	(1456074443980800033, 1456074443980800041, 'daily', '2026-01-01', 1),
	(1456074443980800033, 1456074443980800041, 'games', '2026-01-01', 7),
	(1456074443980800033, 1456074443980800041, 'prizes', '2026-01-01', 500),
	(1456074443980800033, 1456074443980800038, 'bonus', '2026-01-01', 1),
	(1456074443980800033, 1456074443980800038, 'games', '2026-01-01', 1),
	(1456074443980800033, 1456074443980800038, 'prizes', '2026-01-01', 120),
	(1456074443980800033, 1456074443980800038, 'sent', '2026-01-01', 7),
	(1456074443980800033, 1456074443980800038, 'lost', '2026-01-01', 100),
	(1456074443980800033, 1456074443980800039, 'sent', '2026-01-01', 20),
	(1456074443980800033, 1456074443980800039, 'received', '2026-01-01', 27),
	(1456074443980800033, 1456074443980800039, 'lost', '2026-01-01', 20),
	(1456074443980800033, 1456074443980800041, 'sent', '2026-01-01', 20),
	(1456074443980800033, 1456074443980800041, 'received', '2026-01-01', 20),
	(1456074443980800033, 1456074443980800041, 'lost', '2026-01-01', 20),
	(1456074443980800033, 1456077497434112038, 'lost', '2026-01-01', 100),
	(1456074443980800033, 1456077497434112039, 'lost', '2026-01-01', 100),
	(1456074443980800033, 1456077497434112040, 'lost', '2026-01-01', 200);
INSERT INTO public.tournament VALUES
	(1456074443980800033, 1, 'finished', '{"plan": {"name": "Cup", "format": "arena", "start": 1767229200, "channel": 1456074443980800036, "difficulty": {"name": "classic", "low": 1, "high": 100, "attempts": 7}, "twists": {}, "escalate": false, "rounds": null, "minutes": 5, "best_of": 1, "required_role": null, "fee": 100, "budget": 50, "split": [50, 30, 20], "champion_role": null, "remind_role": null, "check_in": false, "every_days": 0, "anchor": 1767229200}, "round": 3, "rounds": 5, "started_at": 1767225600, "paused_at": null}'),
	(1456074443980800033, 2, 'finished', '{"plan": {"name": "Cup", "format": "knockout", "start": 1767229924, "channel": 1456074443980800036, "difficulty": {"name": "classic", "low": 1, "high": 100, "attempts": 7}, "twists": {}, "escalate": false, "rounds": null, "minutes": 5, "best_of": 1, "required_role": null, "fee": 100, "budget": 50, "split": [50, 30, 20], "champion_role": null, "remind_role": null, "check_in": false, "every_days": 0, "anchor": 1767229924}, "round": 1, "rounds": 1, "started_at": 1767226324, "paused_at": null}'),
	(1456074443980800033, 3, 'round', '{"plan": {"name": "Cup", "format": "swiss", "start": 1767229928, "channel": 1456074443980800036, "difficulty": {"name": "classic", "low": 1, "high": 100, "attempts": 7}, "twists": {}, "escalate": false, "rounds": null, "minutes": 5, "best_of": 1, "required_role": null, "fee": 100, "budget": 0, "split": [50, 30, 20], "champion_role": null, "remind_role": null, "check_in": false, "every_days": 7, "anchor": 1767229928}, "round": 1, "rounds": 2, "started_at": 1767226328, "paused_at": null}');
INSERT INTO public.transfer VALUES
	(1456074443980800033, 1, 'grant:1456074443980800052', 1, 2, 1000, 'grant', NULL, NULL, 1767225600),
	(1456074443980800033, 2, 'entry_fee:1:1', 2, 3, 100, 'entry_fee', 1456074443980800050, '1', 1767225600),
	(1456074443980800033, 3, 'grant:1456074443980800057', 1, 4, 1000, 'grant', NULL, NULL, 1767225600),
	(1456074443980800033, 4, 'entry_fee:1:2', 4, 3, 100, 'entry_fee', 1456074443980800051, '1', 1767225600),
	(1456074443980800033, 5, 'pool:1', 1, 3, 50, 'pool', NULL, NULL, 1767225600),
	(1456074443980800033, 6, 'tournament:1:1', 3, 2, 157, 'tournament', NULL, '1', 1767226322),
	(1456074443980800033, 7, 'tournament:1:2', 3, 4, 93, 'tournament', NULL, '1', 1767226322),
	(1456074443980800033, 8, 'grant:1456077480656896007', 1, 5, 1000, 'grant', NULL, NULL, 1767226324),
	(1456074443980800033, 9, 'entry_fee:2:4', 5, 6, 100, 'entry_fee', 1456077480656896005, '2', 1767226324),
	(1456074443980800033, 10, 'grant:1456077480656896012', 1, 7, 1000, 'grant', NULL, NULL, 1767226324),
	(1456074443980800033, 11, 'entry_fee:2:5', 7, 6, 100, 'entry_fee', 1456077480656896006, '2', 1767226324),
	(1456074443980800033, 12, 'pool:2', 1, 6, 50, 'pool', NULL, NULL, 1767226324),
	(1456074443980800033, 13, 'tournament:2:4', 6, 5, 157, 'tournament', NULL, '2', 1767226326),
	(1456074443980800033, 14, 'tournament:2:5', 6, 7, 93, 'tournament', NULL, '2', 1767226326),
	(1456074443980800033, 15, 'prize:5', 1, 8, 85, 'prize', 1456074443980800041, '5', 1767226326),
	(1456074443980800033, 16, 'prize:6', 1, 8, 95, 'prize', 1456074443980800041, '6', 1767226326),
	(1456074443980800033, 17, 'prize:7', 1, 8, 75, 'prize', 1456074443980800041, '7', 1767226326),
	(1456074443980800033, 18, 'prize:8', 1, 8, 75, 'prize', 1456074443980800041, '8', 1767226326),
	(1456074443980800033, 19, 'prize:9', 1, 8, 55, 'prize', 1456074443980800041, '9', 1767226326),
	(1456074443980800033, 20, 'prize:10', 1, 8, 55, 'prize', 1456074443980800041, '10', 1767226326),
	(1456074443980800033, 22, 'closed:1456077489045504088', 9, 1, 70, 'closed', NULL, NULL, 1767226326),
	(1456074443980800033, 21, 'prize:11', 1, 9, 70, 'prize', NULL, NULL, 1767226326),
	(1456074443980800033, 23, 'prize:12', 1, 8, 60, 'prize', 1456074443980800041, '12', 1767226326),
	(1456074443980800033, 24, 'race:13', 1, 10, 25, 'race', 1456074443980800039, '13', 1767226326),
	(1456074443980800033, 25, 'grant:1456077489045504107', 1, 11, 1000, 'grant', NULL, NULL, 1767226326),
	(1456074443980800033, 26, 'grant:1456077489045504113', 1, 11, 5, 'grant', 1456074443980800040, 'for Alice Smith', 1767226326),
	(1456074443980800033, 27, 'bonus:1456077489045504115', 1, 11, 50, 'bonus', 1456074443980800038, NULL, 1767226326),
	(1456074443980800033, 28, 'prize:14', 1, 11, 70, 'prize', 1456074443980800038, '14', 1767226326),
	(1456074443980800033, 29, 'payment:1456077497434112011', 11, 10, 7, 'payment', 1456074443980800038, NULL, 1767226328),
	(1456074443980800033, 30, 'shop:purchase:1:hold', 11, 12, 100, 'shop', 1456074443980800038, '1456077489045504110', 1767226328),
	(1456074443980800033, 31, 'shop:purchase:1:keep', 12, 1, 100, 'shop', NULL, NULL, 1767226328),
	(1456074443980800033, 32, 'stake:stake:18:hold', 11, 13, 100, 'stake', 1456074443980800038, '18', 1767226328),
	(1456074443980800033, 33, 'grant:1456077497434112023', 1, 10, 500, 'grant', NULL, NULL, 1767226328),
	(1456074443980800033, 34, 'grant:1456077497434112024', 1, 8, 500, 'grant', NULL, NULL, 1767226328),
	(1456074443980800033, 35, 'wager:wager:4:hold', 10, 14, 20, 'wager', 1456074443980800039, '2', 1767226328),
	(1456074443980800033, 36, 'wager:wager:5:hold', 8, 15, 20, 'wager', 1456074443980800041, '2', 1767226328),
	(1456074443980800033, 37, 'grant:1456077497434112041', 1, 16, 1000, 'grant', NULL, NULL, 1767226328),
	(1456074443980800033, 38, 'entry_fee:3:7', 16, 17, 100, 'entry_fee', 1456077497434112038, '3', 1767226328),
	(1456074443980800033, 39, 'grant:1456077497434112046', 1, 18, 1000, 'grant', NULL, NULL, 1767226328),
	(1456074443980800033, 40, 'entry_fee:3:8', 18, 17, 100, 'entry_fee', 1456077497434112039, '3', 1767226328),
	(1456074443980800033, 41, 'grant:1456077497434112051', 1, 19, 1000, 'grant', NULL, NULL, 1767226328),
	(1456074443980800033, 42, 'entry_fee:3:9', 19, 17, 100, 'entry_fee', 1456077497434112040, '3', 1767226328),
	(1456074443980800033, 43, 'stake:stake:23:hold', 19, 20, 100, 'stake', 1456077497434112040, '23', 1767226328),
	(1456074443980800033, 44, 'shop:purchase:2:hold', 10, 21, 100, 'shop', 1456074443980800039, '1456077489045504110', 1767226328);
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
ALTER TABLE ONLY public.counter
    ADD CONSTRAINT counter_pkey PRIMARY KEY (guild_id, name);
ALTER TABLE ONLY public.deadline
    ADD CONSTRAINT deadline_pkey PRIMARY KEY (guild_id, subject, subject_id, kind);
ALTER TABLE ONLY public.duel
    ADD CONSTRAINT duel_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.entrant
    ADD CONSTRAINT entrant_pkey PRIMARY KEY (guild_id, tournament_id, seat);
ALTER TABLE ONLY public.game
    ADD CONSTRAINT game_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.guild
    ADD CONSTRAINT guild_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (shard_count, shard);
ALTER TABLE ONLY public.interaction
    ADD CONSTRAINT interaction_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ladder
    ADD CONSTRAINT ladder_pkey PRIMARY KEY (guild_id, player_id);
ALTER TABLE ONLY public.listing
    ADD CONSTRAINT listing_pkey PRIMARY KEY (guild_id, role_id);
ALTER TABLE ONLY public.member
    ADD CONSTRAINT member_pkey PRIMARY KEY (guild_id, player_id);
ALTER TABLE ONLY public.meta
    ADD CONSTRAINT meta_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.move
    ADD CONSTRAINT move_pkey PRIMARY KEY (guild_id, game_id, "position");
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (guild_id, lane, id);
ALTER TABLE ONLY public.pick
    ADD CONSTRAINT pick_pkey PRIMARY KEY (guild_id, low, high, number);
ALTER TABLE ONLY public.post
    ADD CONSTRAINT post_pkey PRIMARY KEY (guild_id, topic);
ALTER TABLE ONLY public.purchase
    ADD CONSTRAINT purchase_guild_id_player_id_role_id_key UNIQUE (guild_id, player_id, role_id);
ALTER TABLE ONLY public.purchase
    ADD CONSTRAINT purchase_pkey PRIMARY KEY (guild_id, id);
ALTER TABLE ONLY public.restriction
    ADD CONSTRAINT restriction_pkey PRIMARY KEY (guild_id, player_id);
ALTER TABLE ONLY public.reverse_game
    ADD CONSTRAINT reverse_game_pkey PRIMARY KEY (guild_id, player_id);
ALTER TABLE ONLY public.rule
    ADD CONSTRAINT rule_pkey PRIMARY KEY (guild_id, scope_id, name);
ALTER TABLE ONLY public.score
    ADD CONSTRAINT score_pkey PRIMARY KEY (guild_id, player_id, board, period);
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
CREATE INDEX bout_by_first ON public.bout USING btree (guild_id, tournament_id, round, first_seat);
CREATE INDEX bout_by_second ON public.bout USING btree (guild_id, tournament_id, round, second_seat);
CREATE INDEX bout_by_state ON public.bout USING btree (guild_id, tournament_id, round, state);
CREATE INDEX deadline_by_due ON public.deadline USING btree (due);
CREATE INDEX duel_by_first ON public.duel USING btree (guild_id, first_id, stage);
CREATE INDEX duel_by_second ON public.duel USING btree (guild_id, second_id, stage);
CREATE INDEX entrant_by_player ON public.entrant USING btree (guild_id, player_id, tournament_id);
CREATE INDEX game_by_player ON public.game USING btree (guild_id, player_id, ended_at, id);
CREATE INDEX game_open ON public.game USING btree (guild_id, mode) WHERE (ended_at IS NULL);
CREATE INDEX game_unscored ON public.game USING btree (ended_at) WHERE ((ended_at IS NOT NULL) AND (accuracy_version IS NULL));
CREATE INDEX member_absent ON public.member USING btree (guild_id, checked_at) WHERE (absent = 1);
CREATE INDEX move_by_guesser ON public.move USING btree (guild_id, guesser_id, game_id) WHERE (guesser_id IS NOT NULL);
CREATE INDEX score_by_rank ON public.score USING btree (guild_id, board, period, value DESC, reached);
CREATE INDEX tournament_by_phase ON public.tournament USING btree (guild_id, phase);
CREATE INDEX transfer_by_actor ON public.transfer USING btree (guild_id, actor);
CREATE INDEX transfer_by_source ON public.transfer USING btree (guild_id, source, id);
CREATE INDEX transfer_by_target ON public.transfer USING btree (guild_id, target, id);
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
ALTER TABLE ONLY public.deadline
    ADD CONSTRAINT deadline_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.duel
    ADD CONSTRAINT duel_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entrant
    ADD CONSTRAINT entrant_guild_id_tournament_id_fkey FOREIGN KEY (guild_id, tournament_id) REFERENCES public.tournament(guild_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.game
    ADD CONSTRAINT game_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ladder
    ADD CONSTRAINT ladder_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.listing
    ADD CONSTRAINT listing_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.member
    ADD CONSTRAINT member_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.move
    ADD CONSTRAINT move_guild_id_game_id_fkey FOREIGN KEY (guild_id, game_id) REFERENCES public.game(guild_id, id) ON DELETE CASCADE;
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pick
    ADD CONSTRAINT pick_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.post
    ADD CONSTRAINT post_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.purchase
    ADD CONSTRAINT purchase_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.restriction
    ADD CONSTRAINT restriction_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reverse_game
    ADD CONSTRAINT reverse_game_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rule
    ADD CONSTRAINT rule_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.score
    ADD CONSTRAINT score_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.skill
    ADD CONSTRAINT skill_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tally
    ADD CONSTRAINT tally_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournament
    ADD CONSTRAINT tournament_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.transfer
    ADD CONSTRAINT transfer_guild_id_fkey FOREIGN KEY (guild_id) REFERENCES public.guild(id) ON DELETE CASCADE;
