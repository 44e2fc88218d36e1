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
