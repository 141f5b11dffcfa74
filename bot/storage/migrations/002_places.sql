-- `guild_id` is 0 outside a server. `started_at` and `ended_at` are Unix times.
ALTER TABLE tables ADD COLUMN place_kind TEXT NOT NULL DEFAULT 'server';
ALTER TABLE tables ADD COLUMN pool_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN slug TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN status TEXT NOT NULL DEFAULT 'lobby';
ALTER TABLE tables ADD COLUMN started_at REAL;
ALTER TABLE tables ADD COLUMN ended_at REAL;
ALTER TABLE tables ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
-- The people whom the game is waiting for, each as `<id>`.
ALTER TABLE tables ADD COLUMN awaited TEXT;
CREATE INDEX tables_by_pool ON tables (pool_id, slug, ended_at);
CREATE INDEX tables_open ON tables (guild_id) WHERE open = 1;
DROP INDEX tables_thinking;
CREATE INDEX tables_thinking ON tables (id) WHERE thinking = 1;

-- `options` is now the game's options as JSON.
ALTER TABLE results RENAME COLUMN guild_id TO pool_id;
ALTER TABLE results ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN rank INTEGER;
ALTER TABLE ratings RENAME COLUMN guild_id TO pool_id;

-- SQLite only, from here on: the rows of version 1.
-- Its times were on a clock that stood still while the bot was down, so they are early by that much.
UPDATE meta SET value = json_object('served_until', json_array(value)) WHERE key = 'clock';
UPDATE tables SET pool_id = guild_id;
UPDATE tables SET
    slug = coalesce(json_extract(doc, '$.slug'), ''),
    status = coalesce(json_extract(doc, '$.status'), 'lobby'),
    started_at = json_extract(doc, '$.started_at'),
    ended_at = iif(open, NULL, coalesce(json_extract(doc, '$.ended_at'), json_extract(doc, '$.touched_at'))),
    revision = coalesce(json_extract(doc, '$.revision'), 0),
    rated = json_extract(doc, '$.assisted') IS NULL AND json_extract(doc, '$.hints') IS NULL AND 1 < (
        SELECT count(*) FROM results JOIN ratings USING (pool_id, slug, user_id) WHERE table_id = tables.id
    )
WHERE json_valid(doc);
UPDATE results SET
    options = coalesce((
        SELECT json_extract(progress, '$.options') FROM tables WHERE id = table_id AND json_valid(progress)
    ), '{}'),
    name = coalesce((
        SELECT json_extract(seat.value, '$.person.name')
        FROM tables, json_each(iif(json_valid(doc), doc, '{}'), '$.seats') AS seat
        WHERE tables.id = table_id AND json_extract(seat.value, '$.person.id') = user_id
    ), '');
-- A board that could not be posted had its reason in English. It is tried once more, which finds the key.
INSERT OR REPLACE INTO owed SELECT id, revision FROM tables JOIN boards ON table_id = id
WHERE open AND json_valid(boards.doc) AND json_extract(boards.doc, '$.parked') IS NOT NULL;
UPDATE boards SET doc = json_set(doc, '$.revision', 0, '$.parked', NULL)
WHERE table_id IN (SELECT table_id FROM owed) AND json_valid(doc) AND json_extract(doc, '$.parked') IS NOT NULL;
DELETE FROM meta WHERE key = 'commands';
