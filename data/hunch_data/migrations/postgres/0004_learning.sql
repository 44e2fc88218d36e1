-- `lessons` has a bit for each one finished. `answers` lists those given to the puzzle of `day`.
CREATE TABLE learner (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    lessons BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    puzzles BIGINT NOT NULL,
    day TEXT COLLATE "C" NOT NULL,
    answers TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (guild_id, player_id)
);
