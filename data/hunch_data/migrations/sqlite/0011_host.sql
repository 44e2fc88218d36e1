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
