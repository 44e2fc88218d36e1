-- A chat is a row of `guild` with a negative id. Only chats use these columns.
ALTER TABLE guild ADD COLUMN served_by BIGINT NOT NULL DEFAULT 0;
ALTER TABLE guild ADD COLUMN used_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE guild ADD COLUMN sweep_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE guild ADD COLUMN opened_by BIGINT;
CREATE INDEX chat_by_sweep ON guild (sweep_at) WHERE id < 0;
CREATE INDEX chat_by_opener ON guild (opened_by) WHERE opened_by IS NOT NULL;

-- A shard's outage is stored once for all of its chats, so that idle ones cost no row.
CREATE TABLE shard_outage (
    shard BIGINT NOT NULL,
    began_at BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (shard, ended_at)
);

-- This is 1 while a card is out of date and no interaction's token can change it.
ALTER TABLE post ADD COLUMN out_of_reach BIGINT NOT NULL DEFAULT 0;

-- These messages show an older copy of a card, and are deleted when somebody presses them.
CREATE TABLE old_copy (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    message_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, message_id)
);
