-- A chat is a row of `guild` with a negative id. Only chats use these columns.
ALTER TABLE guild ADD COLUMN served_by INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guild ADD COLUMN used_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guild ADD COLUMN sweep_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guild ADD COLUMN opened_by INTEGER;
CREATE INDEX chat_by_sweep ON guild (sweep_at) WHERE id < 0;
CREATE INDEX chat_by_opener ON guild (opened_by) WHERE opened_by IS NOT NULL;

-- A shard's outage is stored once for all of its chats, so that idle ones cost no row.
-- It has a rowid because SQLite 3.40's integrity check reports a false NULL in a table without one
-- whose last column is in the key and follows a column that is not.
CREATE TABLE shard_outage (
    shard INTEGER NOT NULL,
    began_at INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    PRIMARY KEY (shard, ended_at)
) STRICT;

-- This is 1 while a card is out of date and no interaction's token can change it.
ALTER TABLE post ADD COLUMN out_of_reach INTEGER NOT NULL DEFAULT 0;

-- These messages show an older copy of a card, and are deleted when somebody presses them.
CREATE TABLE old_copy (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, message_id)
) STRICT, WITHOUT ROWID;
