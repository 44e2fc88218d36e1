-- `lessons` has a bit for each one finished. `answers` lists those given to the puzzle of `day`.
CREATE TABLE learner (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    lessons INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    puzzles INTEGER NOT NULL,
    day TEXT NOT NULL,
    answers TEXT NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) STRICT, WITHOUT ROWID;
