-- A party's game or games are rows of `game`. One that a whole table plays has the `player_id` 2.
CREATE TABLE party (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    id BIGINT NOT NULL,
    stage TEXT COLLATE "C" NOT NULL,
    details TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (guild_id, id)
);
CREATE INDEX party_live ON party (guild_id, stage) WHERE stage IN ('gathering', 'playing');

-- `player_id` is 1 for a computer player.
CREATE TABLE seat (
    guild_id BIGINT NOT NULL,
    party_id BIGINT NOT NULL,
    position BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, party_id, position),
    FOREIGN KEY (guild_id, party_id) REFERENCES party ON DELETE CASCADE
);
CREATE INDEX seat_by_player ON seat (guild_id, player_id, party_id);

-- A trap is a game that nobody plays. Each try is another, on its seed.
CREATE TABLE trap (
    guild_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    tried BIGINT NOT NULL,
    fooled BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game_id),
    FOREIGN KEY (guild_id, game_id) REFERENCES game ON DELETE CASCADE
);
CREATE INDEX trap_by_player ON trap (guild_id, player_id);
