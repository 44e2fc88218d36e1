-- Times are Unix seconds. Rows that belong to a server go when its `guild` row goes.

CREATE TABLE meta (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE interaction (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    at INTEGER NOT NULL
) STRICT;

CREATE TABLE guild (
    id INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    economy TEXT NOT NULL DEFAULT '{}',
    left_at INTEGER
) STRICT;

CREATE TABLE counter (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    name TEXT NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (guild_id, name)
) STRICT, WITHOUT ROWID;

-- One setting at one scope: a channel's id, or the server's own for its default.
CREATE TABLE rule (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    scope_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (guild_id, scope_id, name)
) STRICT, WITHOUT ROWID;

CREATE TABLE member (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    streak INTEGER NOT NULL DEFAULT 0,
    level INTEGER NOT NULL DEFAULT 0,
    bonus_day TEXT,
    bonus_streak INTEGER NOT NULL DEFAULT 0,
    daily_day TEXT,
    daily_streak INTEGER NOT NULL DEFAULT 0,
    absent INTEGER NOT NULL DEFAULT 0,
    checked_at INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX member_absent ON member (guild_id, checked_at) WHERE absent = 1;

-- `player_id` is 0 in a race and 1 for the bot. `counted` games make up a player's record, where
-- `won_in` is the attempts of a win, 0 for a loss, and null for an assisted game.
CREATE TABLE game (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    mode TEXT NOT NULL,
    terms TEXT NOT NULL,
    rules TEXT NOT NULL,
    seed BLOB NOT NULL,
    commitment TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    ended_at INTEGER,
    ending TEXT,
    reward TEXT,
    counted INTEGER NOT NULL DEFAULT 0,
    won_in INTEGER,
    accuracy REAL,
    accuracy_version INTEGER,
    PRIMARY KEY (guild_id, id)
) STRICT;
CREATE INDEX game_by_player ON game (guild_id, player_id, ended_at, id);
CREATE INDEX game_by_commitment ON game (guild_id, commitment);
CREATE INDEX game_unscored ON game (ended_at) WHERE ended_at IS NOT NULL AND accuracy_version IS NULL;

CREATE TABLE move (
    guild_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    guess INTEGER,
    pass TEXT,
    guesser_id INTEGER, -- Only in a race.
    at INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game_id, position),
    FOREIGN KEY (guild_id, game_id) REFERENCES game ON DELETE CASCADE,
    CHECK ((guess IS NULL) <> (pass IS NULL))
) STRICT, WITHOUT ROWID;
CREATE INDEX move_by_guesser ON move (guild_id, guesser_id, game_id) WHERE guesser_id IS NOT NULL;

-- `pauses` marks a player's clock, which stands still while the bot is down.
CREATE TABLE deadline (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    subject TEXT NOT NULL,
    subject_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    due INTEGER NOT NULL,
    pauses INTEGER NOT NULL,
    PRIMARY KEY (guild_id, subject, subject_id, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX deadline_by_due ON deadline (due);

CREATE TABLE outbox (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    lane INTEGER NOT NULL,
    id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    payload TEXT NOT NULL,
    due INTEGER NOT NULL,
    tries INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, lane, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE account (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    owner INTEGER NOT NULL,
    balance INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, id),
    UNIQUE (guild_id, kind, owner),
    CHECK (kind = 'mint' OR balance BETWEEN 0 AND 1000000000000)
) STRICT, WITHOUT ROWID;

CREATE TABLE transfer (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    id INTEGER NOT NULL,
    key TEXT NOT NULL,
    source INTEGER NOT NULL,
    target INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    reason TEXT NOT NULL,
    actor INTEGER,
    note TEXT,
    at INTEGER NOT NULL,
    PRIMARY KEY (guild_id, id),
    UNIQUE (guild_id, key),
    CHECK (source <> target)
) STRICT, WITHOUT ROWID;
CREATE INDEX transfer_by_source ON transfer (guild_id, source, id);
CREATE INDEX transfer_by_target ON transfer (guild_id, target, id);
CREATE INDEX transfer_by_actor ON transfer (guild_id, actor);

-- Only who acted and what they wrote may be changed, and only by erasing it.
CREATE TRIGGER transfer_is_never_changed
BEFORE UPDATE OF guild_id, id, key, source, target, amount, reason, at ON transfer
BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

CREATE TRIGGER transfer_is_never_reworded
BEFORE UPDATE OF actor, note ON transfer
WHEN coalesce(NEW.actor, OLD.actor) IS NOT OLD.actor OR coalesce(NEW.note, OLD.note) IS NOT OLD.note
BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

CREATE TRIGGER transfer_goes_only_with_its_server
BEFORE DELETE ON transfer
WHEN EXISTS (SELECT 1 FROM guild WHERE id = OLD.guild_id)
BEGIN
    SELECT RAISE(ABORT, 'the ledger is append-only');
END;

-- What a player has used of a daily allowance. `day` is the server's local date.
CREATE TABLE tally (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    day TEXT NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, name)
) STRICT, WITHOUT ROWID;

-- `reached` counts up with every change on the server: of two equal values, the lower came first.
CREATE TABLE score (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    board TEXT NOT NULL,
    period TEXT NOT NULL,
    value INTEGER NOT NULL,
    reached INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, board, period)
) STRICT, WITHOUT ROWID;
CREATE INDEX score_by_rank ON score (guild_id, board, period, value DESC, reached);

CREATE TABLE reverse_game (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    id INTEGER NOT NULL,
    low INTEGER NOT NULL,
    high INTEGER NOT NULL,
    max_lies INTEGER NOT NULL,
    answers TEXT NOT NULL,
    guess INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) STRICT;

-- How often each number was picked in /reverse. It does not say by whom.
CREATE TABLE pick (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    low INTEGER NOT NULL,
    high INTEGER NOT NULL,
    number INTEGER NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (guild_id, low, high, number)
) STRICT, WITHOUT ROWID;

-- Limits on a player. These outlast a deletion of the player's data, or it would lift them.
CREATE TABLE restriction (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    loss_limit INTEGER,
    next_limit INTEGER,
    next_limit_at INTEGER,
    shut_out_until INTEGER,
    barred INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE ladder (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    rungs_won INTEGER NOT NULL,
    last_game INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) STRICT, WITHOUT ROWID;

-- `days` is null for a role that is kept for good.
CREATE TABLE listing (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    role_id INTEGER NOT NULL,
    price INTEGER NOT NULL,
    days INTEGER,
    PRIMARY KEY (guild_id, role_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE purchase (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    id INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    price INTEGER NOT NULL,
    days INTEGER,
    granted_at INTEGER,
    PRIMARY KEY (guild_id, id),
    UNIQUE (guild_id, player_id, role_id)
) STRICT, WITHOUT ROWID;

-- A message that the bot keeps up to date: a race's board, or a duel's card.
CREATE TABLE post (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    topic TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, topic)
) STRICT, WITHOUT ROWID;

-- A side is 0 while anyone may take it, and once its player's data has been erased.
CREATE TABLE duel (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    id INTEGER NOT NULL,
    first_id INTEGER NOT NULL,
    second_id INTEGER NOT NULL,
    stage TEXT NOT NULL,
    rated_at INTEGER,
    details TEXT NOT NULL,
    PRIMARY KEY (guild_id, id)
) STRICT;
CREATE INDEX duel_by_first ON duel (guild_id, first_id, stage);
CREATE INDEX duel_by_second ON duel (guild_id, second_id, stage);

CREATE TABLE skill (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    PRIMARY KEY (guild_id, player_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE achievement (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, name)
) STRICT, WITHOUT ROWID;

-- Who was last given a season's role, so that it can move on.
CREATE TABLE champion (
    guild_id INTEGER NOT NULL REFERENCES guild ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, player_id, role_id)
) STRICT, WITHOUT ROWID;
