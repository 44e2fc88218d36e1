-- When each shard was last connected, under every shard count that has been used.
CREATE TABLE heartbeat (
    shard_count INTEGER NOT NULL,
    shard INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (shard_count, shard)
) STRICT, WITHOUT ROWID;
INSERT INTO heartbeat SELECT 1, 0, CAST(value AS INTEGER) FROM meta WHERE key = 'heartbeat';
DELETE FROM meta WHERE key = 'heartbeat';

-- The other game on the same seed. An index of hashes dirties a page at random for every game.
ALTER TABLE game ADD COLUMN twin_id INTEGER;
UPDATE game SET twin_id = (
    SELECT id FROM game AS other
    WHERE guild_id = game.guild_id AND commitment = game.commitment AND id <> game.id
) WHERE mode IN ('duel', 'tournament');
DROP INDEX game_by_commitment;

CREATE INDEX game_open ON game (guild_id, mode) WHERE ended_at IS NULL;
