-- The counts behind /insights, for each day. No row says who was counted.
CREATE TABLE insight (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    day TEXT NOT NULL,
    figure TEXT NOT NULL,
    subject TEXT NOT NULL,
    total BIGINT NOT NULL,
    PRIMARY KEY (guild_id, day, figure, subject)
);

-- Bit n of `active_days` is set if the member played n days before `last_day`.
ALTER TABLE member ADD COLUMN first_day TEXT;
ALTER TABLE member ADD COLUMN last_day TEXT;
ALTER TABLE member ADD COLUMN active_days BIGINT NOT NULL DEFAULT 0;

-- Whoever has played already must not count as new.
UPDATE member SET first_day = coalesce(
    (SELECT to_char(to_timestamp(min(started_at)) AT TIME ZONE 'UTC', 'YYYY-MM-DD') FROM game
     WHERE game.guild_id = member.guild_id AND game.player_id = member.player_id),
    (SELECT to_char(to_timestamp(min(at)) AT TIME ZONE 'UTC', 'YYYY-MM-DD') FROM move
     WHERE move.guild_id = member.guild_id AND move.guesser_id = member.player_id),
    played_day
);
