-- The same tables as SQLite's, whose files explain them. Text sorts by its bytes, as it does there.

CREATE TABLE hunch_format (version INTEGER NOT NULL);
INSERT INTO hunch_format VALUES (0);

CREATE TABLE meta (
    key TEXT COLLATE "C" PRIMARY KEY,
    value TEXT COLLATE "C" NOT NULL
);

CREATE TABLE heartbeat (
    shard_count BIGINT NOT NULL,
    shard BIGINT NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (shard_count, shard)
);

CREATE TABLE interaction (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    at BIGINT NOT NULL
);

CREATE TABLE guild (
    id BIGINT PRIMARY KEY,
    settings TEXT COLLATE "C" NOT NULL DEFAULT '{}',
    economy TEXT COLLATE "C" NOT NULL DEFAULT '{}',
    left_at BIGINT,
    erasing BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE counter (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    name TEXT COLLATE "C" NOT NULL,
    value BIGINT NOT NULL,
    PRIMARY KEY (guild_id, name)
);

CREATE TABLE rule (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    scope_id BIGINT NOT NULL,
    name TEXT COLLATE "C" NOT NULL,
    value TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (guild_id, scope_id, name)
);

CREATE TABLE member (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    name TEXT COLLATE "C" NOT NULL,
    streak BIGINT NOT NULL DEFAULT 0,
    level BIGINT NOT NULL DEFAULT 0,
    bonus_day TEXT COLLATE "C",
    bonus_streak BIGINT NOT NULL DEFAULT 0,
    daily_day TEXT COLLATE "C",
    daily_streak BIGINT NOT NULL DEFAULT 0,
    absent BIGINT NOT NULL DEFAULT 0,
    checked_at BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, player_id)
);
CREATE INDEX member_absent ON member (guild_id, checked_at) WHERE absent = 1;

CREATE TABLE game (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    mode TEXT COLLATE "C" NOT NULL,
    terms TEXT COLLATE "C" NOT NULL,
    rules TEXT COLLATE "C" NOT NULL,
    seed BYTEA NOT NULL,
    commitment TEXT COLLATE "C" NOT NULL,
    started_at BIGINT NOT NULL,
    ended_at BIGINT,
    ending TEXT COLLATE "C",
    reward TEXT COLLATE "C",
    counted BIGINT NOT NULL DEFAULT 0,
    won_in BIGINT,
    accuracy DOUBLE PRECISION,
    accuracy_version BIGINT,
    twin_id BIGINT,
    PRIMARY KEY (guild_id, id)
);
CREATE INDEX game_by_player ON game (guild_id, player_id, ended_at, id);
CREATE INDEX game_open ON game (guild_id, mode) WHERE ended_at IS NULL;
CREATE INDEX game_unscored ON game (ended_at) WHERE ended_at IS NOT NULL AND accuracy_version IS NULL;

CREATE TABLE move (
    guild_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    position BIGINT NOT NULL,
    guess BIGINT,
    pass TEXT COLLATE "C",
    guesser_id BIGINT,
    at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, game_id, position),
    FOREIGN KEY (guild_id, game_id) REFERENCES game ON DELETE CASCADE,
    CHECK ((guess IS NULL) <> (pass IS NULL))
);
CREATE INDEX move_by_guesser ON move (guild_id, guesser_id, game_id) WHERE guesser_id IS NOT NULL;

CREATE TABLE deadline (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    subject TEXT COLLATE "C" NOT NULL,
    subject_id BIGINT NOT NULL,
    kind TEXT COLLATE "C" NOT NULL,
    due BIGINT NOT NULL,
    pauses BIGINT NOT NULL,
    PRIMARY KEY (guild_id, subject, subject_id, kind)
);
CREATE INDEX deadline_by_due ON deadline (due);

CREATE TABLE outbox (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    lane BIGINT NOT NULL,
    id BIGINT NOT NULL,
    kind TEXT COLLATE "C" NOT NULL,
    payload TEXT COLLATE "C" NOT NULL,
    due BIGINT NOT NULL,
    tries BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, lane, id)
);

CREATE TABLE account (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    id BIGINT NOT NULL,
    kind TEXT COLLATE "C" NOT NULL,
    owner BIGINT NOT NULL,
    balance BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, id),
    UNIQUE (guild_id, kind, owner),
    CHECK (kind = 'mint' OR balance BETWEEN 0 AND 1000000000000)
);

CREATE TABLE transfer (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    id BIGINT NOT NULL,
    key TEXT COLLATE "C" NOT NULL,
    source BIGINT NOT NULL,
    target BIGINT NOT NULL,
    amount BIGINT NOT NULL CHECK (amount > 0),
    reason TEXT COLLATE "C" NOT NULL,
    actor BIGINT,
    note TEXT COLLATE "C",
    at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, id),
    UNIQUE (guild_id, key),
    CHECK (source <> target)
);
CREATE INDEX transfer_by_source ON transfer (guild_id, source, id);
CREATE INDEX transfer_by_target ON transfer (guild_id, target, id);
CREATE INDEX transfer_by_actor ON transfer (guild_id, actor);

CREATE FUNCTION guard_the_ledger() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    -- A transfer goes only with its server.
    IF TG_OP = 'DELETE'
        AND NOT EXISTS (SELECT FROM guild WHERE id = OLD.guild_id AND erasing = 0)
    THEN
        RETURN OLD;
    END IF;
    -- Only who acted and what they wrote may be changed, and only by erasing it.
    IF TG_OP = 'UPDATE'
        AND (NEW.guild_id, NEW.id, NEW.key, NEW.source, NEW.target, NEW.amount, NEW.reason, NEW.at)
            = (OLD.guild_id, OLD.id, OLD.key, OLD.source, OLD.target, OLD.amount, OLD.reason, OLD.at)
        AND coalesce(NEW.actor, OLD.actor) IS NOT DISTINCT FROM OLD.actor
        AND coalesce(NEW.note, OLD.note) IS NOT DISTINCT FROM OLD.note
    THEN
        RETURN NEW;
    END IF;
    RAISE integrity_constraint_violation USING MESSAGE = 'the ledger is append-only';
END
$$;
CREATE TRIGGER transfer_is_append_only BEFORE UPDATE OR DELETE ON transfer
FOR EACH ROW EXECUTE FUNCTION guard_the_ledger();
CREATE TRIGGER transfer_is_never_truncated BEFORE TRUNCATE ON transfer
EXECUTE FUNCTION guard_the_ledger();

CREATE TABLE tally (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    name TEXT COLLATE "C" NOT NULL,
    day TEXT COLLATE "C" NOT NULL,
    value BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id, name)
);

CREATE TABLE score (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    board TEXT COLLATE "C" NOT NULL,
    period TEXT COLLATE "C" NOT NULL,
    value BIGINT NOT NULL,
    reached BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id, board, period)
);
CREATE INDEX score_by_rank ON score (guild_id, board, period, value DESC, reached);

CREATE TABLE reverse_game (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    low BIGINT NOT NULL,
    high BIGINT NOT NULL,
    max_lies BIGINT NOT NULL,
    answers TEXT COLLATE "C" NOT NULL,
    guess BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id)
);

CREATE TABLE pick (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    low BIGINT NOT NULL,
    high BIGINT NOT NULL,
    number BIGINT NOT NULL,
    times BIGINT NOT NULL,
    PRIMARY KEY (guild_id, low, high, number)
);

CREATE TABLE restriction (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    loss_limit BIGINT,
    next_limit BIGINT,
    next_limit_at BIGINT,
    shut_out_until BIGINT,
    barred BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id)
);

CREATE TABLE ladder (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    rungs_won BIGINT NOT NULL,
    last_game BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id)
);

CREATE TABLE listing (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    role_id BIGINT NOT NULL,
    price BIGINT NOT NULL,
    days BIGINT,
    PRIMARY KEY (guild_id, role_id)
);

CREATE TABLE purchase (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    price BIGINT NOT NULL,
    days BIGINT,
    granted_at BIGINT,
    PRIMARY KEY (guild_id, id),
    UNIQUE (guild_id, player_id, role_id)
);

CREATE TABLE post (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    topic TEXT COLLATE "C" NOT NULL,
    message_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, topic)
);

CREATE TABLE duel (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    id BIGINT NOT NULL,
    first_id BIGINT NOT NULL,
    second_id BIGINT NOT NULL,
    stage TEXT COLLATE "C" NOT NULL,
    rated_at BIGINT,
    details TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (guild_id, id)
);
CREATE INDEX duel_by_first ON duel (guild_id, first_id, stage);
CREATE INDEX duel_by_second ON duel (guild_id, second_id, stage);

CREATE TABLE skill (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, player_id)
);

CREATE TABLE achievement (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    name TEXT COLLATE "C" NOT NULL,
    at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id, name)
);

CREATE TABLE champion (
    guild_id BIGINT NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id, role_id)
);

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
