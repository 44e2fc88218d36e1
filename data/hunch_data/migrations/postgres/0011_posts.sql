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
