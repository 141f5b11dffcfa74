-- `doc` and `progress` are JSON; the other columns repeat what has to be searched.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    home_id INTEGER NOT NULL,
    open INTEGER NOT NULL DEFAULT 1,
    due_at REAL,
    thinking INTEGER NOT NULL DEFAULT 0,
    set_aside TEXT,
    doc TEXT NOT NULL,
    progress TEXT
);
CREATE INDEX tables_by_guild ON tables (guild_id, open);
CREATE INDEX tables_by_channel ON tables (channel_id, open);
CREATE INDEX tables_by_home ON tables (home_id, open);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_thinking ON tables (id) WHERE thinking;
CREATE INDEX tables_set_aside ON tables (id) WHERE set_aside IS NOT NULL;

-- Everyone whom a table names: seated, invited, or a seat's former holder.
CREATE TABLE members (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    seated INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id, table_id);

-- `state` is zlib-compressed JSON, of the game's rules `version`.
CREATE TABLE log (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    position INTEGER NOT NULL,
    entry TEXT NOT NULL,
    version INTEGER NOT NULL,
    state BLOB,
    PRIMARY KEY (table_id, position)
) WITHOUT ROWID;

CREATE TABLE drafts (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    doc TEXT NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;

CREATE TABLE boards (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    doc TEXT NOT NULL
);

CREATE TABLE owed (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    revision INTEGER NOT NULL
);

CREATE TABLE handled (interaction_id INTEGER PRIMARY KEY, at REAL NOT NULL);

CREATE TABLE results (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    slug TEXT NOT NULL,
    options TEXT NOT NULL,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    solo_score INTEGER,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX results_by_user ON results (user_id, guild_id);
CREATE INDEX results_solo ON results (guild_id, slug) WHERE solo_score IS NOT NULL;

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    slug TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (guild_id, slug, user_id)
) WITHOUT ROWID;
CREATE INDEX ratings_by_user ON ratings (user_id);

CREATE TABLE users (id INTEGER PRIMARY KEY, doc TEXT NOT NULL);

-- `left_at` is the Unix time at which the bot was removed.
CREATE TABLE guilds (id INTEGER PRIMARY KEY, doc TEXT NOT NULL DEFAULT '{}', left_at REAL);

CREATE TABLE meta (key TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
