-- A standing offer, or the draft of one. `stands_until` is a Unix time.
CREATE TABLE offers (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    stands_until REAL NOT NULL,
    doc TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX offers_standing ON offers (guild_id, stands_until);
CREATE INDEX offers_by_user ON offers (user_id);

-- Who wants a ping when someone wants to play a game. `channel_id` is where they asked for that.
CREATE TABLE alerts (
    guild_id INTEGER NOT NULL,
    slug TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    pinged_at REAL NOT NULL,
    PRIMARY KEY (guild_id, slug, user_id)
) WITHOUT ROWID;
CREATE INDEX alerts_by_user ON alerts (user_id, guild_id);

-- The person's rating after a rated game, as it is shown. Earlier versions did not keep it.
ALTER TABLE results ADD COLUMN rating INTEGER;
