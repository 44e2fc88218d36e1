-- What had left the mint and gone back to it, by reason, up to every 128th transfer.
CREATE TABLE flow (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    transfer_id BIGINT NOT NULL,
    minted BIGINT NOT NULL,
    reason TEXT COLLATE "C" NOT NULL,
    total BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, transfer_id, minted, reason)
);
CREATE INDEX flow_by_time ON flow (guild_id, at);
WITH moved AS (
    SELECT t.guild_id, (t.id + 127) / 128 * 128 AS id,
        CASE source WHEN mint.id THEN 1 ELSE 0 END AS minted, reason, sum(amount) AS amount
    FROM transfer AS t JOIN account AS mint ON mint.guild_id = t.guild_id
    WHERE kind = 'mint' AND owner = 0 AND mint.id IN (source, target) GROUP BY 1, 2, 3, 4
)
INSERT INTO flow
SELECT guild_id, id, minted, reason,
    sum(coalesce(amount, 0)) OVER (PARTITION BY guild_id, minted, reason ORDER BY id), at
FROM (SELECT guild_id, id, at FROM transfer WHERE id % 128 = 0) AS marks
JOIN (SELECT DISTINCT guild_id, minted, reason FROM moved) AS kinds USING (guild_id)
LEFT JOIN moved USING (guild_id, id, minted, reason);

-- A large board is cut into bands. One holds the `size` scores that come after the band before
-- it, down to the place (`lack`, `reached`). `lack` is a value negated, so both sort one way.
CREATE TABLE band (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    board TEXT COLLATE "C" NOT NULL,
    period TEXT COLLATE "C" NOT NULL,
    lack BIGINT NOT NULL,
    reached BIGINT NOT NULL,
    size BIGINT NOT NULL,
    PRIMARY KEY (guild_id, board, period, lack, reached)
);
INSERT INTO deadline
SELECT guild_id, 'boards', 0, 'cut', 0, 0 FROM counter WHERE name = 'score' AND value >= 4000;

CREATE FUNCTION count_in_bands() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM band WHERE guild_id = coalesce(NEW.guild_id, OLD.guild_id)) THEN
        RETURN NULL;
    END IF;
    IF TG_OP <> 'INSERT' THEN
        UPDATE band SET size = size - 1
        WHERE guild_id = OLD.guild_id AND board = OLD.board AND period = OLD.period
        AND (lack, reached) = (
            SELECT lack, reached FROM band
            WHERE guild_id = OLD.guild_id AND board = OLD.board AND period = OLD.period
            AND (lack, reached) >= (-OLD.value, OLD.reached) ORDER BY lack, reached LIMIT 1
        );
    END IF;
    IF TG_OP <> 'DELETE' THEN
        UPDATE band SET size = size + 1
        WHERE guild_id = NEW.guild_id AND board = NEW.board AND period = NEW.period
        AND (lack, reached) = (
            SELECT lack, reached FROM band
            WHERE guild_id = NEW.guild_id AND board = NEW.board AND period = NEW.period
            AND (lack, reached) >= (-NEW.value, NEW.reached) ORDER BY lack, reached LIMIT 1
        );
    END IF;
    RETURN NULL;
END
$$;
CREATE TRIGGER score_is_counted_in_its_band AFTER INSERT OR UPDATE OR DELETE ON score
FOR EACH ROW EXECUTE FUNCTION count_in_bands();

-- How many attempts a game had, once its moves have been pruned.
ALTER TABLE game ADD COLUMN pruned_attempts BIGINT;
-- When to look again at an old game whose moves were still needed.
ALTER TABLE game ADD COLUMN spared_until BIGINT;
CREATE INDEX game_spared ON game (guild_id, spared_until) WHERE spared_until IS NOT NULL;

-- With every column, so that a member's purchases are read from the index alone.
CREATE INDEX purchase_by_player ON purchase (guild_id, player_id, role_id, price, days, granted_at);
