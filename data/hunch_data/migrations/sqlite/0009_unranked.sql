-- Members whom an admin has taken off the boards. Their scores wait under other boards' names.
CREATE TABLE unranked (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    since INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) STRICT, WITHOUT ROWID;

-- Rating that a player lost to an unranked member. Their scores from `reached` on include it.
CREATE TABLE rating_refund (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    unranked_id INTEGER NOT NULL,
    points INTEGER NOT NULL,
    reached INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, unranked_id)
) STRICT, WITHOUT ROWID;
