-- The counts behind /insights, for each day. No row says who was counted.
CREATE TABLE insight (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    day TEXT NOT NULL,
    figure TEXT NOT NULL,
    subject TEXT NOT NULL,
    total INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, figure, subject)
) STRICT, WITHOUT ROWID;

-- Bit n of `active_days` is set if the member played n days before `last_day`.
ALTER TABLE member ADD COLUMN first_day TEXT;
ALTER TABLE member ADD COLUMN last_day TEXT;
ALTER TABLE member ADD COLUMN active_days INTEGER NOT NULL DEFAULT 0;

-- Whoever has played already must not count as new.
UPDATE member SET first_day = coalesce(
    (SELECT date(min(started_at), 'unixepoch') FROM game
     WHERE game.guild_id = member.guild_id AND game.player_id = member.player_id),
    (SELECT date(min(at), 'unixepoch') FROM move
     WHERE move.guild_id = member.guild_id AND move.guesser_id = member.player_id),
    played_day
);
