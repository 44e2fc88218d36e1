-- A tournament's coins are paid a few entrants at a time. This is what one has yet to be paid.
ALTER TABLE entrant ADD COLUMN due BIGINT NOT NULL DEFAULT 0;
