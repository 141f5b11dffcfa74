-- Every `touched_at` is a Unix time, and every `day` is a UTC date as its ordinal.

-- `record` is the study's match, compressed. `table_id` is NULL for one from a puzzle or an upload.
CREATE TABLE studies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    table_id INTEGER REFERENCES tables ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    touched_at REAL NOT NULL,
    doc TEXT NOT NULL,
    record BLOB NOT NULL
);
CREATE INDEX studies_by_user ON studies (user_id, touched_at);
CREATE INDEX studies_by_table ON studies (table_id);

-- A person's latest upload. `id` is that of the interaction which brought it.
CREATE TABLE uploads (
    user_id INTEGER PRIMARY KEY,
    id INTEGER NOT NULL,
    touched_at REAL NOT NULL,
    pages BLOB NOT NULL
);

CREATE TABLE reviews (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    doc TEXT NOT NULL
);

-- `day` is 0 for a puzzle that was not set as a day's. `solved_on` is NULL unless it was solved unaided.
CREATE TABLE attempts (
    user_id INTEGER NOT NULL,
    puzzle_id TEXT NOT NULL,
    day INTEGER NOT NULL,
    pool_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    solved_on INTEGER,
    touched_at REAL NOT NULL,
    doc TEXT NOT NULL,
    PRIMARY KEY (user_id, puzzle_id, day)
) WITHOUT ROWID;
CREATE INDEX attempts_by_pool ON attempts (pool_id, day);

-- The game in which a person plays a day's deal.
CREATE TABLE deals (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (day, user_id)
) WITHOUT ROWID;
CREATE INDEX deals_by_table ON deals (table_id);

-- Where a server gets the daily puzzle. `day` is that of the last one posted.
CREATE TABLE puzzle_posts (
    guild_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL,
    day INTEGER NOT NULL
);
