-- The side that won a duel, so that a player's record is counted from the indexes alone.
ALTER TABLE duel ADD COLUMN winner BIGINT;
UPDATE duel SET winner = CAST(CAST(details AS json) ->> 'winner' AS BIGINT) WHERE stage = 'finished';
DROP INDEX duel_by_first;
DROP INDEX duel_by_second;
CREATE INDEX duel_by_first ON duel (guild_id, first_id, stage, winner, rated_at);
CREATE INDEX duel_by_second ON duel (guild_id, second_id, stage, winner, rated_at);

-- When to delete a duel or party that nothing will read once its last card is posted.
ALTER TABLE duel ADD COLUMN expires_at BIGINT;
UPDATE duel SET expires_at = CAST(extract(epoch FROM now()) AS BIGINT) + 604800
WHERE stage IN ('declined', 'withdrawn', 'lapsed', 'void')
    OR stage = 'finished' AND first_id IN (0, 1) AND second_id IN (0, 1);
ALTER TABLE party ADD COLUMN expires_at BIGINT;
UPDATE party SET expires_at = CAST(extract(epoch FROM now()) AS BIGINT) + 604800
WHERE stage NOT IN ('gathering', 'playing') AND NOT EXISTS (
    SELECT 1 FROM json_array_elements_text(CAST(details AS json) -> 'games') AS played
    CROSS JOIN game
    WHERE game.guild_id = party.guild_id AND game.id = CAST(played.value AS BIGINT)
        AND pruned_attempts IS NULL
);

-- `latest` counts up with every pick on the server. Numbers that nobody picks any more are dropped.
ALTER TABLE pick ADD COLUMN latest BIGINT NOT NULL DEFAULT 0;
DELETE FROM pick WHERE (guild_id, low, high, number) IN (
    SELECT guild_id, low, high, number FROM (
        SELECT *, row_number() OVER (PARTITION BY guild_id ORDER BY times DESC) AS place FROM pick
    ) AS ranked WHERE place > 2000
);

-- Without these columns, SQLite reads all of a server's traps for a profile, and all of its
-- tournaments to list the latest.
DROP INDEX trap_by_player;
CREATE INDEX trap_by_player ON trap (guild_id, player_id, fooled, tried);
DROP INDEX tournament_by_phase;
CREATE INDEX tournament_by_phase ON tournament (guild_id, phase, id);

INSERT INTO meta SELECT 'database id', coalesce(
    (SELECT at || '-' || (guild_id % 1000) FROM transfer
     WHERE id = 1 ORDER BY at, guild_id LIMIT 1),
    (SELECT 'no transfers' FROM guild LIMIT 1),
    left(md5(gen_random_uuid()::text), 16)
);

CREATE FUNCTION random_tag() RETURNS BIGINT LANGUAGE sql AS $$
    SELECT ('x' || md5(gen_random_uuid()::text))::bit(62)::bigint
$$;
ALTER TABLE guild ADD COLUMN tag BIGINT DEFAULT -1 - random_tag();
ALTER TABLE member ADD COLUMN tag BIGINT DEFAULT -1 - random_tag();
ALTER TABLE guild ALTER tag SET DEFAULT random_tag();
ALTER TABLE member ALTER tag SET DEFAULT random_tag();

CREATE TABLE erased (tag BIGINT PRIMARY KEY);

CREATE TABLE counter_floor (
    name TEXT COLLATE "C" PRIMARY KEY,
    value BIGINT NOT NULL
);

CREATE FUNCTION start_counters() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO counter SELECT NEW.id, name, value FROM counter_floor;
    RETURN NULL;
END
$$;
CREATE TRIGGER guild_is_added AFTER INSERT ON guild
FOR EACH ROW EXECUTE FUNCTION start_counters();

CREATE FUNCTION keep_the_tag() RETURNS trigger LANGUAGE plpgsql AS $$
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
CREATE TRIGGER guild_is_erased AFTER DELETE ON guild
FOR EACH ROW EXECUTE FUNCTION keep_the_tag();
CREATE TRIGGER member_is_erased AFTER DELETE ON member
FOR EACH ROW EXECUTE FUNCTION keep_the_tag();

-- The game that /guess goes to, or 0.
ALTER TABLE member ADD COLUMN last_game BIGINT NOT NULL DEFAULT 0;
UPDATE member SET last_game = (boards::json ->> 0)::bigint WHERE boards <> '[]';
ALTER TABLE member DROP COLUMN boards;

-- For each streak, when it was last kept up. A gap of a day or so from then does not break it.
ALTER TABLE member ADD COLUMN played_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE member ADD COLUMN bonus_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE guild ADD COLUMN played_at BIGINT NOT NULL DEFAULT 0;
-- 1 if such a gap skipped a date, so that one later date may count twice.
ALTER TABLE member ADD COLUMN played_late BIGINT NOT NULL DEFAULT 0;

-- The hints that a player doubts in an open game. Bit 0 of `hints` is the board's first row.
CREATE TABLE doubt (
    guild_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game_id, player_id),
    FOREIGN KEY (guild_id, game_id) REFERENCES game ON DELETE CASCADE
);
CREATE INDEX doubt_by_player ON doubt (guild_id, player_id);

-- Each card that the bot keeps posted. `version` goes up when one of its sources changes.
CREATE TABLE old_post AS SELECT * FROM post;
DROP TABLE post;
CREATE TABLE post (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    topic TEXT COLLATE "C" NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT,
    message_channel_id BIGINT,
    digest TEXT COLLATE "C",
    version BIGINT NOT NULL,
    drawn_version BIGINT NOT NULL,
    announced_version BIGINT NOT NULL,
    next_draw_at BIGINT NOT NULL,
    expires_at BIGINT,
    PRIMARY KEY (guild_id, topic)
);

-- What each card was last drawn from.
CREATE TABLE post_source (
    guild_id BIGINT NOT NULL,
    topic TEXT COLLATE "C" NOT NULL,
    source TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (guild_id, topic, source),
    FOREIGN KEY (guild_id, topic) REFERENCES post ON DELETE CASCADE
);
CREATE INDEX post_by_source ON post_source (guild_id, source, topic);

-- A public board is now a post, and a tournament has one card for all of its rounds.
INSERT INTO old_post SELECT guild_id, 'board ' || game_id, message_id FROM public_board;
UPDATE old_post SET topic = 'round ' || tournament.id FROM tournament
WHERE tournament.guild_id = old_post.guild_id
AND topic = 'round ' || tournament.id || ' ' || substring(details FROM '"round": ?(\d+)');

-- Keep up the card of everything that is under way, and each that a note was about to post or edit.
WITH wanted (guild_id, topic, channel_id, announced) AS (
    SELECT guild_id, mode || ' ' || id, channel_id, 0 FROM game
    WHERE ended_at IS NULL AND mode IN ('race', 'trap')
    UNION ALL SELECT guild_id, 'board ' || game_id, channel_id, 0 FROM public_board
    UNION ALL SELECT guild_id, 'duel ' || id, (details::json ->> 'channel')::BIGINT, 0 FROM duel
    WHERE stage IN ('offered', 'playing')
    UNION ALL SELECT guild_id, 'party ' || id, (details::json ->> 'channel')::BIGINT, 0 FROM party
    WHERE stage IN ('gathering', 'playing')
    UNION ALL SELECT guild_id, topic, substring(details FROM '"channel": ?(\d+)')::BIGINT, 0
    FROM tournament JOIN old_post USING (guild_id)
    WHERE topic IN ('tournament ' || id, 'reminder ' || id, 'round ' || id)
    UNION ALL SELECT guild_id, topic, CAST(substr(topic, 9) AS BIGINT), 0 FROM old_post
    WHERE topic LIKE 'results %'
    UNION ALL SELECT guild_id, 'results ' || channel_id, channel_id, 0 FROM result_line
    UNION ALL SELECT id, 'lobby ' || (settings::json ->> 'lobby_channel')::BIGINT, (settings::json ->> 'lobby_channel')::BIGINT, 0
    FROM guild
    UNION ALL SELECT guild_id, CASE
            WHEN kind IN ('RaceOpened', 'RaceChanged') THEN 'race ' || (payload::json ->> 'game')::BIGINT
            WHEN kind = 'DuelChanged' THEN 'duel ' || (payload::json ->> 'duel')::BIGINT
            WHEN kind = 'PartyChanged' THEN 'party ' || (payload::json ->> 'party')::BIGINT
            WHEN kind = 'TrapChanged' THEN 'trap ' || (payload::json ->> 'trap')::BIGINT
            WHEN kind = 'SignUpChanged' THEN 'tournament ' || (payload::json ->> 'tournament')::BIGINT
            WHEN kind = 'StartsSoon' THEN 'reminder ' || (payload::json ->> 'tournament')::BIGINT
            WHEN kind IN ('RoundOpened', 'PauseChanged') THEN 'round ' || (payload::json ->> 'tournament')::BIGINT
            WHEN kind IN ('TournamentOver', 'ResultChanged') THEN 'result ' || (payload::json ->> 'tournament')::BIGINT
            WHEN kind = 'Welcomed' THEN 'welcome'
            WHEN kind = 'RoleNews' THEN 'role ' || (payload::json ->> 'player')::BIGINT || ' ' || (payload::json ->> 'role')::BIGINT
                || CASE WHEN (payload::json ->> 'granted')::BOOLEAN THEN ' True' ELSE ' False' END
        END, lane, CASE
            WHEN kind IN ('DuelChanged', 'PartyChanged') THEN CASE WHEN (payload::json ->> 'calls')::BOOLEAN THEN 1 ELSE 0 END
            WHEN kind IN ('RaceOpened', 'RaceChanged', 'TrapChanged', 'SignUpChanged') THEN 0
            ELSE 1
        END
    FROM outbox
    UNION ALL SELECT guild_id, (payload::json ->> 'topic'), (payload::json ->> 'channel')::BIGINT, 0 FROM outbox
    WHERE CASE WHEN kind = 'EditOldCard' THEN NOT (payload::json ->> 'last')::BOOLEAN END
    AND (payload::json ->> 'topic') NOT LIKE 'round %'
)
INSERT INTO post
SELECT guild_id, topic, min(channel_id), min(message_id), min(channel_id), NULL, 1, 0,
    max(announced), 0, NULL
FROM wanted LEFT JOIN old_post USING (guild_id, topic)
WHERE topic IS NOT NULL GROUP BY guild_id, topic;

-- Messages that were waiting for their last edit are deleted instead, as are pause notices.
INSERT INTO outbox
SELECT guild_id, channel_id, -row_number() OVER (), 'DeleteMessage',
    '{"message":' || message_id || '}', 0, 0
FROM (
    SELECT guild_id, substring(details FROM '"channel": ?(\d+)')::BIGINT AS channel_id, message_id
    FROM tournament JOIN old_post USING (guild_id)
    WHERE topic = 'pause ' || id OR topic LIKE 'round ' || id || ' %'
    UNION ALL SELECT guild_id, lane, message_id FROM outbox JOIN old_post USING (guild_id)
    WHERE topic = CASE kind WHEN 'BoardRetired' THEN (payload::json ->> 'topic') END
    UNION ALL SELECT guild_id, CAST(substr(topic, 7) AS BIGINT), message_id FROM old_post
    WHERE topic LIKE 'lobby %' AND (guild_id, topic) NOT IN (SELECT guild_id, topic FROM post)
    UNION ALL SELECT guild_id, (payload::json ->> 'channel')::BIGINT, (payload::json ->> 'message')::BIGINT FROM outbox
    WHERE CASE WHEN kind = 'EditOldCard' THEN (payload::json ->> 'last')::BOOLEAN END
) AS outdated;

DELETE FROM outbox WHERE kind IN (
    'BoardRetired', 'DuelChanged', 'EditOldCard', 'LinesChanged', 'LobbyChanged', 'PartyChanged',
    'PauseChanged', 'RaceChanged', 'RaceOpened', 'ResultChanged', 'RoleNews', 'RoundEnded',
    'RoundOpened', 'SignUpChanged', 'StartsSoon', 'TournamentOver', 'TrapChanged', 'Welcomed'
);
UPDATE deadline SET kind = 'close' WHERE subject = 'trap' AND EXISTS (
    SELECT 1 FROM game
    WHERE guild_id = deadline.guild_id AND id = subject_id AND ended_at IS NOT NULL
);
DELETE FROM deadline WHERE kind = 'redraw';

-- Have each server's cards drawn. The deadlines of one that removed the bot wait for its return.
INSERT INTO deadline
SELECT id, 'posts', 0, 'redraw', CASE WHEN left_at IS NULL THEN 0 ELSE 10000000001 END, 0
FROM guild WHERE id IN (SELECT guild_id FROM post);

DROP TABLE old_post;
DROP TABLE public_board;

-- Ranks are counted on the index of scores, and coin flows are summed over an index on time.
DROP TRIGGER score_is_counted_in_its_band ON score;
DROP FUNCTION count_in_bands;
DROP TABLE band;
DROP TABLE flow;
DELETE FROM deadline WHERE subject = 'boards';
CREATE INDEX transfer_by_time ON transfer (guild_id, at, id, source, target, reason, amount);

-- Servers were given `brief` results without asking, so they move to the new default.
UPDATE guild SET settings = (settings::jsonb - 'results')::text
WHERE settings::jsonb ->> 'results' = 'brief';

-- The terms are edited as text, since jsonb refuses a name that holds a null character.
UPDATE game SET terms = regexp_replace(terms, ', ?"private": ?\w+|"private": ?\w+, ?', '')
WHERE mode = 'tournament';
DELETE FROM meta WHERE key = 'welcomes since';
