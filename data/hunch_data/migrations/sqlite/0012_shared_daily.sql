-- The seed that a server's members share for a day's daily.
CREATE TABLE daily (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    day TEXT NOT NULL,
    rules TEXT NOT NULL,
    seed BLOB NOT NULL,
    closes_at INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
) STRICT, WITHOUT ROWID;

-- A member who deleted their data after a daily still has no second try at it.
INSERT INTO hold
SELECT guild_id, player_id, 'daily', CAST(replace(day, '-', '') AS BIGINT),
    strftime('%s', 'now') + 259200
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
    strftime('%Y', period, '-3 days', 'weekday 4') || printf(
        '-W%02d', (strftime('%j', period, '-3 days', 'weekday 4') + 6) / 7),
    sum(value), max(reached)
FROM score WHERE board IN ('daily result', 'hidden daily result')
GROUP BY 1, 2, 3, 4;
