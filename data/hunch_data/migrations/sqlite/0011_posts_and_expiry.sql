-- The side that won a duel, so that a player's record is counted from the indexes alone.
ALTER TABLE duel ADD COLUMN winner INTEGER;
UPDATE duel SET winner = json_extract(details, '$.winner') WHERE stage = 'finished';
DROP INDEX duel_by_first;
DROP INDEX duel_by_second;
CREATE INDEX duel_by_first ON duel (guild_id, first_id, stage, winner, rated_at);
CREATE INDEX duel_by_second ON duel (guild_id, second_id, stage, winner, rated_at);

-- When to delete a duel or party that nothing will read once its last card is posted.
ALTER TABLE duel ADD COLUMN expires_at INTEGER;
UPDATE duel SET expires_at = strftime('%s', 'now') + 604800
WHERE stage IN ('declined', 'withdrawn', 'lapsed', 'void')
    OR stage = 'finished' AND first_id IN (0, 1) AND second_id IN (0, 1);
ALTER TABLE party ADD COLUMN expires_at INTEGER;
UPDATE party SET expires_at = strftime('%s', 'now') + 604800
WHERE stage NOT IN ('gathering', 'playing') AND NOT EXISTS (
    SELECT 1 FROM json_each(details, '$.games') AS played
    CROSS JOIN game
    WHERE game.guild_id = party.guild_id AND game.id = CAST(played.value AS BIGINT)
        AND pruned_attempts IS NULL
);

-- `latest` counts up with every pick on the server. Numbers that nobody picks any more are dropped.
ALTER TABLE pick ADD COLUMN latest INTEGER NOT NULL DEFAULT 0;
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

-- Tells this database's backups from another's. One that has data gets an id that its earlier
-- backups yield too; `database/sqlite/backups.py` has the same expression.
INSERT INTO meta SELECT 'database id', coalesce(
    (SELECT at || '-' || (guild_id % 1000) FROM transfer
     WHERE id = 1 ORDER BY at, guild_id LIMIT 1),
    (SELECT 'no transfers' FROM guild LIMIT 1),
    lower(hex(randomblob(8)))
);

-- A random tag names a member or server in backups. When the row is deleted only the tag is kept,
-- so a restore can repeat the deletion though no id was stored. Rows from before tags get a
-- negative one, since their earlier backups do not have it.
ALTER TABLE guild ADD COLUMN tag INTEGER;
ALTER TABLE member ADD COLUMN tag INTEGER;
UPDATE guild SET tag = -1 - abs(random() >> 1);
UPDATE member SET tag = -1 - abs(random() >> 1);

CREATE TABLE erased (tag INTEGER PRIMARY KEY) STRICT;

-- Where a new server's counters start, once a restore may have forgotten a server.
CREATE TABLE counter_floor (
    name TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TRIGGER guild_is_added AFTER INSERT ON guild
BEGIN
    UPDATE guild SET tag = abs(random() >> 1) WHERE id = NEW.id;
    INSERT INTO counter SELECT NEW.id, name, value FROM counter_floor;
END;

CREATE TRIGGER member_is_added AFTER INSERT ON member
BEGIN
    UPDATE member SET tag = abs(random() >> 1)
    WHERE guild_id = NEW.guild_id AND player_id = NEW.player_id;
END;

CREATE TRIGGER guild_is_erased AFTER DELETE ON guild
BEGIN
    INSERT OR IGNORE INTO erased VALUES (OLD.tag);
END;

CREATE TRIGGER member_is_erased AFTER DELETE ON member
WHEN EXISTS (SELECT 1 FROM guild WHERE id = OLD.guild_id AND erasing = 0)
BEGIN
    INSERT OR IGNORE INTO erased VALUES (OLD.tag);
END;

-- The game that /guess goes to, or 0.
ALTER TABLE member ADD COLUMN last_game INTEGER NOT NULL DEFAULT 0;
UPDATE member SET last_game = json_extract(boards, '$[0]') WHERE boards <> '[]';
ALTER TABLE member DROP COLUMN boards;

-- For each streak, when it was last kept up. A gap of a day or so from then does not break it.
ALTER TABLE member ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE member ADD COLUMN bonus_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guild ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0;
-- 1 if such a gap skipped a date, so that one later date may count twice.
ALTER TABLE member ADD COLUMN played_late INTEGER NOT NULL DEFAULT 0;

-- The hints that a player doubts in an open game. Bit 0 of `hints` is the board's first row.
CREATE TABLE doubt (
    guild_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game_id, player_id),
    FOREIGN KEY (guild_id, game_id) REFERENCES game ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX doubt_by_player ON doubt (guild_id, player_id);

-- Each card that the bot keeps posted. `version` goes up when one of its sources changes.
CREATE TABLE old_post AS SELECT * FROM post;
DROP TABLE post;
CREATE TABLE post (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    topic TEXT NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER,
    message_channel_id INTEGER,
    digest TEXT,
    version INTEGER NOT NULL,
    drawn_version INTEGER NOT NULL,
    announced_version INTEGER NOT NULL,
    next_draw_at INTEGER NOT NULL,
    expires_at INTEGER,
    PRIMARY KEY (guild_id, topic)
) STRICT, WITHOUT ROWID;

-- What each card was last drawn from.
CREATE TABLE post_source (
    guild_id INTEGER NOT NULL,
    topic TEXT NOT NULL,
    source TEXT NOT NULL,
    PRIMARY KEY (guild_id, topic, source),
    FOREIGN KEY (guild_id, topic) REFERENCES post ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX post_by_source ON post_source (guild_id, source, topic);

-- A public board is now a post, and a tournament has one card for all of its rounds.
INSERT INTO old_post SELECT guild_id, 'board ' || game_id, message_id FROM public_board;
UPDATE old_post SET topic = 'round ' || tournament.id FROM tournament
WHERE tournament.guild_id = old_post.guild_id
AND topic = 'round ' || tournament.id || ' ' || json_extract(details, '$.round');

-- Keep up the card of everything that is under way, and each that a note was about to post or edit.
WITH wanted (guild_id, topic, channel_id, announced) AS (
    SELECT guild_id, mode || ' ' || id, channel_id, 0 FROM game
    WHERE ended_at IS NULL AND mode IN ('race', 'trap')
    UNION ALL SELECT guild_id, 'board ' || game_id, channel_id, 0 FROM public_board
    UNION ALL SELECT guild_id, 'duel ' || id, json_extract(details, '$.channel'), 0 FROM duel
    WHERE stage IN ('offered', 'playing')
    UNION ALL SELECT guild_id, 'party ' || id, json_extract(details, '$.channel'), 0 FROM party
    WHERE stage IN ('gathering', 'playing')
    UNION ALL SELECT guild_id, topic, json_extract(details, '$.plan.channel'), 0
    FROM tournament JOIN old_post USING (guild_id)
    WHERE topic IN ('tournament ' || id, 'reminder ' || id, 'round ' || id)
    UNION ALL SELECT guild_id, topic, CAST(substr(topic, 9) AS INTEGER), 0 FROM old_post
    WHERE topic LIKE 'results %'
    UNION ALL SELECT guild_id, 'results ' || channel_id, channel_id, 0 FROM result_line
    UNION ALL SELECT id, 'lobby ' || json_extract(settings, '$.lobby_channel'), json_extract(settings, '$.lobby_channel'), 0
    FROM guild
    UNION ALL SELECT guild_id, CASE
            WHEN kind IN ('RaceOpened', 'RaceChanged') THEN 'race ' || json_extract(payload, '$.game')
            WHEN kind = 'DuelChanged' THEN 'duel ' || json_extract(payload, '$.duel')
            WHEN kind = 'PartyChanged' THEN 'party ' || json_extract(payload, '$.party')
            WHEN kind = 'TrapChanged' THEN 'trap ' || json_extract(payload, '$.trap')
            WHEN kind = 'SignUpChanged' THEN 'tournament ' || json_extract(payload, '$.tournament')
            WHEN kind = 'StartsSoon' THEN 'reminder ' || json_extract(payload, '$.tournament')
            WHEN kind IN ('RoundOpened', 'PauseChanged') THEN 'round ' || json_extract(payload, '$.tournament')
            WHEN kind IN ('TournamentOver', 'ResultChanged') THEN 'result ' || json_extract(payload, '$.tournament')
            WHEN kind = 'Welcomed' THEN 'welcome'
            WHEN kind = 'RoleNews' THEN 'role ' || json_extract(payload, '$.player') || ' ' || json_extract(payload, '$.role')
                || CASE WHEN json_extract(payload, '$.granted') THEN ' True' ELSE ' False' END
        END, lane, CASE
            WHEN kind IN ('DuelChanged', 'PartyChanged') THEN CASE WHEN json_extract(payload, '$.calls') THEN 1 ELSE 0 END
            WHEN kind IN ('RaceOpened', 'RaceChanged', 'TrapChanged', 'SignUpChanged') THEN 0
            ELSE 1
        END
    FROM outbox
    UNION ALL SELECT guild_id, json_extract(payload, '$.topic'), json_extract(payload, '$.channel'), 0 FROM outbox
    WHERE CASE WHEN kind = 'EditOldCard' THEN NOT json_extract(payload, '$.last') END
    AND json_extract(payload, '$.topic') NOT LIKE 'round %'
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
    SELECT guild_id, json_extract(details, '$.plan.channel') AS channel_id, message_id
    FROM tournament JOIN old_post USING (guild_id)
    WHERE topic = 'pause ' || id OR topic LIKE 'round ' || id || ' %'
    UNION ALL SELECT guild_id, lane, message_id FROM outbox JOIN old_post USING (guild_id)
    WHERE topic = CASE kind WHEN 'BoardRetired' THEN json_extract(payload, '$.topic') END
    UNION ALL SELECT guild_id, CAST(substr(topic, 7) AS INTEGER), message_id FROM old_post
    WHERE topic LIKE 'lobby %' AND (guild_id, topic) NOT IN (SELECT guild_id, topic FROM post)
    UNION ALL SELECT guild_id, json_extract(payload, '$.channel'), json_extract(payload, '$.message') FROM outbox
    WHERE CASE WHEN kind = 'EditOldCard' THEN json_extract(payload, '$.last') END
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
DROP TRIGGER score_joins_a_band;
DROP TRIGGER score_changes_band;
DROP TRIGGER score_leaves_its_band;
DROP TABLE band;
DROP TABLE flow;
DELETE FROM deadline WHERE subject = 'boards';
CREATE INDEX transfer_by_time ON transfer (guild_id, at, id, source, target, reason, amount);

-- Servers were given `brief` results without asking, so they move to the new default.
UPDATE guild SET settings = json_remove(settings, '$.results')
WHERE json_extract(settings, '$.results') = 'brief';

UPDATE game SET terms = json_remove(terms, '$.private') WHERE mode = 'tournament';
DELETE FROM meta WHERE key = 'welcomes since';
