CREATE TABLE tournament (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    id INTEGER NOT NULL,
    phase TEXT NOT NULL,
    details TEXT NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;
CREATE INDEX tournament_by_phase ON tournament (guild_id, phase);

-- Bouts name seats, not players, so results stay whole when `player_id` is erased to 0.
CREATE TABLE entrant (
    guild_id INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    fee INTEGER NOT NULL,
    paid_on TEXT NOT NULL,
    checked_in INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    points INTEGER NOT NULL,
    accuracy REAL NOT NULL,
    games INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    exit TEXT,
    prize INTEGER NOT NULL,
    PRIMARY KEY (guild_id, tournament_id, seat),
    FOREIGN KEY (guild_id, tournament_id) REFERENCES tournament ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX entrant_by_player ON entrant (guild_id, player_id, tournament_id);

-- One match of a round. In an arena it has one side; elsewhere a missing side is a bye.
CREATE TABLE bout (
    guild_id INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL,
    round INTEGER NOT NULL,
    slot INTEGER NOT NULL,
    first_seat INTEGER,
    second_seat INTEGER,
    state TEXT NOT NULL,
    winner INTEGER,
    legs TEXT NOT NULL,
    PRIMARY KEY (guild_id, tournament_id, round, slot),
    FOREIGN KEY (guild_id, tournament_id) REFERENCES tournament ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX bout_by_first ON bout (guild_id, tournament_id, round, first_seat);
CREATE INDEX bout_by_second ON bout (guild_id, tournament_id, round, second_seat);
CREATE INDEX bout_by_state ON bout (guild_id, tournament_id, round, state);
