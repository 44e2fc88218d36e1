CREATE TABLE tournament (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    id BIGINT NOT NULL,
    phase TEXT COLLATE "C" NOT NULL,
    details TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (guild_id, id)
);
CREATE INDEX tournament_by_phase ON tournament (guild_id, phase);

CREATE TABLE entrant (
    guild_id BIGINT NOT NULL,
    tournament_id BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    fee BIGINT NOT NULL,
    paid_on TEXT COLLATE "C" NOT NULL,
    checked_in BIGINT NOT NULL,
    seed BIGINT NOT NULL,
    points BIGINT NOT NULL,
    accuracy DOUBLE PRECISION NOT NULL,
    games BIGINT NOT NULL,
    missed BIGINT NOT NULL,
    exit TEXT COLLATE "C",
    prize BIGINT NOT NULL,
    PRIMARY KEY (guild_id, tournament_id, seat),
    FOREIGN KEY (guild_id, tournament_id) REFERENCES tournament ON DELETE CASCADE
);
CREATE INDEX entrant_by_player ON entrant (guild_id, player_id, tournament_id);

CREATE TABLE bout (
    guild_id BIGINT NOT NULL,
    tournament_id BIGINT NOT NULL,
    round BIGINT NOT NULL,
    slot BIGINT NOT NULL,
    first_seat BIGINT,
    second_seat BIGINT,
    state TEXT COLLATE "C" NOT NULL,
    winner BIGINT,
    legs TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (guild_id, tournament_id, round, slot),
    FOREIGN KEY (guild_id, tournament_id) REFERENCES tournament ON DELETE CASCADE
);
CREATE INDEX bout_by_first ON bout (guild_id, tournament_id, round, first_seat);
CREATE INDEX bout_by_second ON bout (guild_id, tournament_id, round, second_seat);
CREATE INDEX bout_by_state ON bout (guild_id, tournament_id, round, state);
