-- The games whose boards a member saw last, newest first.
ALTER TABLE member ADD COLUMN boards TEXT NOT NULL DEFAULT '[]';

-- The days around a change of time zone, which do not follow its clocks.
ALTER TABLE guild ADD COLUMN days TEXT NOT NULL DEFAULT '[]';

-- The message that shows a game's board to a channel.
CREATE TABLE public_board (
    guild_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game_id),
    FOREIGN KEY (guild_id, game_id) REFERENCES game ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- What still binds a player who has deleted their data. Only a race's cooldown has an `until`.
CREATE TABLE hold (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    subject_id INTEGER NOT NULL,
    until INTEGER,
    PRIMARY KEY (guild_id, player_id, kind, subject_id)
) STRICT, WITHOUT ROWID;

-- Whether a game's result has had its one card in a channel.
ALTER TABLE game ADD COLUMN posted INTEGER NOT NULL DEFAULT 0;

-- The games that a channel's rolling message of results shows, or is about to.
CREATE TABLE result_line (
    guild_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    shown INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game_id),
    FOREIGN KEY (guild_id, game_id) REFERENCES game ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX result_line_by_channel ON result_line (guild_id, channel_id);
