-- A streak of days played: its latest day and its length. A freeze may have covered that day.
ALTER TABLE member ADD COLUMN played_day TEXT;
ALTER TABLE member ADD COLUMN played_days INTEGER NOT NULL DEFAULT 0;
ALTER TABLE member ADD COLUMN most_played_days INTEGER NOT NULL DEFAULT 0;
ALTER TABLE member ADD COLUMN freezes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guild ADD COLUMN played_day TEXT;
ALTER TABLE guild ADD COLUMN played_days INTEGER NOT NULL DEFAULT 0;

-- When a server could not play. Its days are written down before its time zone changes.
CREATE TABLE outage (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    began_at INTEGER NOT NULL,
    ended_at INTEGER NOT NULL,
    first_day TEXT,
    last_day TEXT,
    PRIMARY KEY (guild_id, ended_at)
) STRICT, WITHOUT ROWID;

-- When the member asked to be pinged by the recap, or 0.
ALTER TABLE member ADD COLUMN pinged_since INTEGER NOT NULL DEFAULT 0;
CREATE INDEX member_pinged ON member (guild_id, pinged_since) WHERE pinged_since > 0;

-- The shop's titles and board styles that a member owns, and the two that they wear.
ALTER TABLE member ADD COLUMN looks TEXT NOT NULL DEFAULT '[]';
ALTER TABLE member ADD COLUMN title TEXT;
ALTER TABLE member ADD COLUMN style TEXT;
