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
