-- For an arena that is ranked by skill: the scores of an entrant's guesses added up, the attempts
-- that their finds left unused, and the last round that is counted in these.
ALTER TABLE entrant ADD COLUMN marks REAL NOT NULL DEFAULT 0;
ALTER TABLE entrant ADD COLUMN spared INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrant ADD COLUMN marked_round INTEGER NOT NULL DEFAULT 0;
