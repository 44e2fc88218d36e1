INSERT INTO meta SELECT 'database id', coalesce(
    (SELECT at || '-' || (guild_id % 1000) FROM transfer
     WHERE id = 1 ORDER BY at, guild_id LIMIT 1),
    (SELECT 'no transfers' FROM guild LIMIT 1),
    left(md5(gen_random_uuid()::text), 16)
);

CREATE FUNCTION random_tag() RETURNS BIGINT LANGUAGE sql AS $$
    SELECT ('x' || md5(gen_random_uuid()::text))::bit(62)::bigint
$$;
ALTER TABLE guild ADD COLUMN tag BIGINT DEFAULT -1 - random_tag();
ALTER TABLE member ADD COLUMN tag BIGINT DEFAULT -1 - random_tag();
ALTER TABLE guild ALTER tag SET DEFAULT random_tag();
ALTER TABLE member ALTER tag SET DEFAULT random_tag();

CREATE TABLE erased (tag BIGINT PRIMARY KEY);

CREATE TABLE counter_floor (
    name TEXT COLLATE "C" PRIMARY KEY,
    value BIGINT NOT NULL
);

CREATE FUNCTION start_counters() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO counter SELECT NEW.id, name, value FROM counter_floor;
    RETURN NULL;
END
$$;
CREATE TRIGGER guild_is_added AFTER INSERT ON guild
FOR EACH ROW EXECUTE FUNCTION start_counters();

CREATE FUNCTION keep_the_tag() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_TABLE_NAME = 'member' THEN
        IF NOT EXISTS (SELECT FROM guild WHERE id = OLD.guild_id AND erasing = 0) THEN
            RETURN NULL;
        END IF;
    END IF;
    INSERT INTO erased VALUES (OLD.tag) ON CONFLICT DO NOTHING;
    RETURN NULL;
END
$$;
CREATE TRIGGER guild_is_erased AFTER DELETE ON guild
FOR EACH ROW EXECUTE FUNCTION keep_the_tag();
CREATE TRIGGER member_is_erased AFTER DELETE ON member
FOR EACH ROW EXECUTE FUNCTION keep_the_tag();
