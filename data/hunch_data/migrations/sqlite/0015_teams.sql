-- An entrant's team is the id of a role. The team's name is in the tournament's plan.
ALTER TABLE entrant ADD COLUMN team INTEGER;
CREATE INDEX entrant_by_team ON entrant (guild_id, tournament_id, team, rank_key DESC, seat)
WHERE team IS NOT NULL;
