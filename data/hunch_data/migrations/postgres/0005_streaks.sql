-- A streak of days played: its latest day and its length. A freeze may have covered that day.
ALTER TABLE member ADD COLUMN played_day TEXT COLLATE "C";
ALTER TABLE member ADD COLUMN played_days BIGINT NOT NULL DEFAULT 0;
ALTER TABLE member ADD COLUMN most_played_days BIGINT NOT NULL DEFAULT 0;
ALTER TABLE member ADD COLUMN freezes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE guild ADD COLUMN played_day TEXT COLLATE "C";
ALTER TABLE guild ADD COLUMN played_days BIGINT NOT NULL DEFAULT 0;

-- When a server could not play. Its days are written down before its time zone changes.
CREATE TABLE outage (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    began_at BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    first_day TEXT COLLATE "C",
    last_day TEXT COLLATE "C",
    PRIMARY KEY (guild_id, ended_at)
);

-- When the member asked to be pinged by the recap, or 0.
ALTER TABLE member ADD COLUMN pinged_since BIGINT NOT NULL DEFAULT 0;
CREATE INDEX member_pinged ON member (guild_id, pinged_since) WHERE pinged_since > 0;

-- The shop's titles and board styles that a member owns, and the two that they wear.
ALTER TABLE member ADD COLUMN looks TEXT COLLATE "C" NOT NULL DEFAULT '[]';
ALTER TABLE member ADD COLUMN title TEXT COLLATE "C";
ALTER TABLE member ADD COLUMN style TEXT COLLATE "C";
