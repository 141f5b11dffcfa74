-- `doc` is JSON. The next step is due at `opens_at`, a Unix time, or at `due_at`, on the bot's clock.
-- `owing` tells the process that serves it of a change, which another process may have made.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    open INTEGER NOT NULL DEFAULT 1,
    settled INTEGER NOT NULL DEFAULT 0,
    owing INTEGER NOT NULL DEFAULT 0,
    opens_at REAL,
    due_at REAL,
    doc TEXT NOT NULL
);
CREATE INDEX tournaments_by_guild ON tournaments (guild_id, open, id);
CREATE INDEX tournaments_unsettled ON tournaments (id) WHERE settled = 0;

-- Everyone whom a tournament names. `trophy` is a final rank from 1 to 3.
CREATE TABLE tournament_members (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    trophy INTEGER,
    PRIMARY KEY (tournament_id, user_id)
) WITHOUT ROWID;
CREATE INDEX tournament_members_by_user ON tournament_members (user_id, tournament_id);

CREATE TABLE tournament_drafts (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    doc TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) WITHOUT ROWID;
