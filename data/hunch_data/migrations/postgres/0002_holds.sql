-- The games whose boards a member saw last, newest first.
ALTER TABLE member ADD COLUMN boards TEXT COLLATE "C" NOT NULL DEFAULT '[]';

-- The days around a change of time zone, which do not follow its clocks.
ALTER TABLE guild ADD COLUMN days TEXT COLLATE "C" NOT NULL DEFAULT '[]';

-- The message that shows a game's board to a channel.
CREATE TABLE public_board (
    guild_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game_id),
    FOREIGN KEY (guild_id, game_id) REFERENCES game ON DELETE CASCADE
);

-- What still binds a player who has deleted their data. Only a race's cooldown has an `until`.
CREATE TABLE hold (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    kind TEXT COLLATE "C" NOT NULL,
    subject_id BIGINT NOT NULL,
    until BIGINT,
    PRIMARY KEY (guild_id, player_id, kind, subject_id)
);

-- Whether a game's result has had its one card in a channel.
ALTER TABLE game ADD COLUMN posted BIGINT NOT NULL DEFAULT 0;

-- The games that a channel's rolling message of results shows, or is about to.
CREATE TABLE result_line (
    guild_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    shown BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game_id),
    FOREIGN KEY (guild_id, game_id) REFERENCES game ON DELETE CASCADE
);
CREATE INDEX result_line_by_channel ON result_line (guild_id, channel_id);
