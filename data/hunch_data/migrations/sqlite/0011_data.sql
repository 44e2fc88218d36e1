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
