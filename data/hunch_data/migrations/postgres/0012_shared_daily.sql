-- The seed that a server's members share for a day's daily.
CREATE TABLE daily (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    day TEXT COLLATE "C" NOT NULL,
    rules TEXT COLLATE "C" NOT NULL,
    seed BYTEA NOT NULL,
    closes_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, day)
);

-- A member who deleted their data after a daily still has no second try at it.
INSERT INTO hold
SELECT guild_id, player_id, 'daily', CAST(replace(day, '-', '') AS BIGINT),
    CAST(extract(epoch FROM now()) AS BIGINT) + 259200
FROM tally WHERE name = 'daily' AND value > 0 AND (guild_id, player_id) IN (
    SELECT guild_id, subject_id FROM deadline WHERE subject = 'player'
);

-- Earlier dailies count in the tables of their day and week: 1,000 for a win, plus the accuracy.
INSERT INTO score
SELECT guild_id, player_id, replace(board, ' accuracy', '') || ' result', period,
    sum(CASE WHEN board LIKE '%accuracy' THEN value / 10 ELSE 1000 END), max(reached)
FROM score WHERE board IN ('daily', 'daily accuracy', 'hidden daily', 'hidden daily accuracy')
GROUP BY 1, 2, 3, 4;
INSERT INTO score
SELECT guild_id, player_id, replace(board, ' result', ''),
    to_char(CAST(period AS DATE), 'IYYY-"W"IW'),
    sum(value), max(reached)
FROM score WHERE board IN ('daily result', 'hidden daily result')
GROUP BY 1, 2, 3, 4;
