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

-- A server is erased in steps, and its ledger may go once that has begun.
ALTER TABLE guild ADD COLUMN erasing INTEGER NOT NULL DEFAULT 0;
DROP TRIGGER transfer_goes_only_with_its_server;
CREATE TRIGGER transfer_goes_only_with_its_server
BEFORE DELETE ON transfer
WHEN EXISTS (SELECT 1 FROM guild WHERE id = OLD.guild_id AND erasing = 0)
BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;
