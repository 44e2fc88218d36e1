-- A tournament keeps count of its entrants and their fees, so that no card has to add them up.
ALTER TABLE tournament ADD COLUMN entered BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournament ADD COLUMN fees BIGINT NOT NULL DEFAULT 0;
UPDATE tournament SET (entered, fees) = (
    SELECT count(*), coalesce(sum(fee), 0) FROM entrant
    WHERE guild_id = tournament.guild_id AND tournament_id = tournament.id
    AND coalesce(exit, '') <> 'kept_out'
);

-- Where everyone has the same boards, each board's seed is made from this one.
ALTER TABLE tournament ADD COLUMN seed BYTEA;

-- An open event's table is read a page at a time, in the order of this key.
ALTER TABLE entrant ADD COLUMN rank_key BIGINT NOT NULL DEFAULT 0;
CREATE INDEX entrant_by_rank ON entrant (guild_id, tournament_id, rank_key DESC, seat);
