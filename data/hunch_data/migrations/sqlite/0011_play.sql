-- The game that /guess goes to, or 0.
ALTER TABLE member ADD COLUMN last_game INTEGER NOT NULL DEFAULT 0;
UPDATE member SET last_game = json_extract(boards, '$[0]') WHERE boards <> '[]';
ALTER TABLE member DROP COLUMN boards;

-- For each streak, when it was last kept up. A gap of a day or so from then does not break it.
ALTER TABLE member ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE member ADD COLUMN bonus_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE member ADD COLUMN daily_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guild ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0;
-- 1 if such a gap skipped a date, so that one later date may count twice.
ALTER TABLE member ADD COLUMN played_late INTEGER NOT NULL DEFAULT 0;

-- The hints that a player doubts in an open game. Bit 0 of `hints` is the board's first row.
CREATE TABLE doubt (
    guild_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game_id, player_id),
    FOREIGN KEY (guild_id, game_id) REFERENCES game ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX doubt_by_player ON doubt (guild_id, player_id);
