-- What each member earned in a race. Only a giveaway's rows have a `place` or a `move`.
CREATE TABLE racer (
    guild_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    points INTEGER NOT NULL,
    found INTEGER NOT NULL,
    coins INTEGER NOT NULL,
    capped INTEGER NOT NULL,
    place INTEGER,
    move INTEGER,
    passed_over INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, game_id, player_id),
    FOREIGN KEY (guild_id, game_id) REFERENCES game ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX racer_by_player ON racer (guild_id, player_id, found);
CREATE INDEX racer_placed ON racer (guild_id, game_id) WHERE place IS NOT NULL;

-- Earlier races had no points, and paid only their finder.
INSERT INTO racer (guild_id, game_id, player_id, points, found, coins, capped)
SELECT game.guild_id, game.id, guesser_id, 0, 1, coalesce(json_extract(reward, '$.coins'), 0), 0
FROM game JOIN move ON move.guild_id = game.guild_id AND move.game_id = game.id
WHERE mode = 'race' AND ending = 'won' AND guesser_id IS NOT NULL AND position = (
    SELECT max(position) FROM move AS later
    WHERE later.guild_id = game.guild_id AND later.game_id = game.id
);
