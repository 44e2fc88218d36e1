-- Members whom an admin has taken off the boards. Their scores wait under other boards' names.
CREATE TABLE unranked (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    since BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id)
);

-- Rating that a player lost to an unranked member. Their scores from `reached` on include it.
CREATE TABLE rating_refund (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    unranked_id BIGINT NOT NULL,
    points BIGINT NOT NULL,
    reached BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id, unranked_id)
);
