-- One text for SQLite and PostgreSQL. A released migration is never changed: add the next one.
-- Dates are milliseconds since 1970, and logits are in thousandths.

CREATE TABLE school (
    only_row BIGINT PRIMARY KEY,
    -- Every change by a teacher raises it first, so that such changes take turns.
    revision BIGINT NOT NULL,
    epoch BIGINT NOT NULL,
    rated_ms BIGINT NOT NULL,
    next_rating_ms BIGINT NOT NULL,
    -- These two are whole numbers with commas between.
    weights TEXT NOT NULL,
    pupils_by_level TEXT NOT NULL
);

CREATE TABLE accounts (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    -- Keeper, researcher, teacher.
    role BIGINT NOT NULL,
    password_hash TEXT NOT NULL
);

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_ms BIGINT NOT NULL
);

CREATE TABLE setup_links (token_hash TEXT PRIMARY KEY);

CREATE TABLE password_tries (
    name_hash TEXT PRIMARY KEY,
    tries BIGINT NOT NULL,
    last_ms BIGINT NOT NULL
);

CREATE TABLE classes (
    id BIGINT PRIMARY KEY,
    revision BIGINT NOT NULL,
    paused_until_ms BIGINT NOT NULL
);

CREATE TABLE teachers (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    class BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    PRIMARY KEY (account, class)
);
CREATE INDEX teachers_by_class ON teachers (class);

CREATE TABLE records (
    class BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    is_work BIGINT NOT NULL,
    name TEXT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (class, is_work, name)
);

CREATE TABLE pupils (
    -- The server's own. `player` is the desk's and the game's, which two classes may share.
    id BIGINT PRIMARY KEY,
    class BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    player BIGINT NOT NULL,
    card_key TEXT NOT NULL UNIQUE,
    lesson_id BIGINT NOT NULL,
    lesson TEXT NOT NULL,
    profile TEXT NOT NULL,
    entries BIGINT NOT NULL,
    seen_ms BIGINT NOT NULL,
    active_ms BIGINT NOT NULL,
    UNIQUE (class, player)
);

-- So that an old hand-in, or a desk that was offline, does not bring them back.
CREATE TABLE deleted_pupils (
    class BIGINT NOT NULL REFERENCES classes ON DELETE CASCADE,
    player BIGINT NOT NULL,
    PRIMARY KEY (class, player)
);

CREATE TABLE entries (
    pupil BIGINT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    -- From 1, as they arrived.
    number BIGINT NOT NULL,
    id BIGINT NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (pupil, number),
    UNIQUE (pupil, id)
);

CREATE TABLE bank (
    -- From 0, with none left out.
    number BIGINT PRIMARY KEY,
    puzzle TEXT NOT NULL UNIQUE,
    predicted BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    children BIGINT NOT NULL
);

CREATE TABLE meetings (
    pupil BIGINT NOT NULL REFERENCES pupils ON DELETE CASCADE,
    puzzle BIGINT NOT NULL,
    -- Timed, it is the score in thousandths. Untimed, it is 1 for right and 0 for wrong.
    is_timed BIGINT NOT NULL,
    score BIGINT NOT NULL,
    at_ms BIGINT NOT NULL,
    PRIMARY KEY (pupil, puzzle)
);
CREATE INDEX meetings_by_date ON meetings (at_ms);
