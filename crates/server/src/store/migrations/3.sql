-- Times here are in milliseconds since 1970.
CREATE TABLE rooms (
  code TEXT PRIMARY KEY,
  -- The hash of the host's secret.
  host TEXT NOT NULL,
  active INTEGER NOT NULL,
  locked INTEGER NOT NULL,
  -- What the host has picked, as JSON.
  plan TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX rooms_by_age ON rooms (active);

CREATE TABLE seats (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  -- The hash of the player's secret.
  player TEXT NOT NULL,
  name TEXT NOT NULL,
  joined INTEGER NOT NULL,
  removed INTEGER NOT NULL,
  PRIMARY KEY (room, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE rounds (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  round INTEGER NOT NULL,
  match_number INTEGER NOT NULL,
  -- Its number in the match, and how many the match has if that is fixed.
  leg INTEGER NOT NULL,
  legs INTEGER,
  game TEXT NOT NULL,
  mode TEXT NOT NULL,
  revision INTEGER NOT NULL,
  level BLOB NOT NULL,
  seed INTEGER NOT NULL,
  start INTEGER NOT NULL,
  length INTEGER NOT NULL,
  over INTEGER NOT NULL,
  PRIMARY KEY (room, round)
) STRICT;

-- A seat's finished tries in a round. It changes with every try, so its replay is kept apart.
CREATE TABLE efforts (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  round INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  tries INTEGER NOT NULL,
  ticks INTEGER NOT NULL,
  best INTEGER NOT NULL,
  PRIMARY KEY (room, round, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE best_tries (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  round INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  replay BLOB NOT NULL,
  PRIMARY KEY (room, round, seat)
) STRICT;

-- The closest call of a room's latest round.
CREATE TABLE highlights (
  room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
  round INTEGER NOT NULL,
  closeness REAL NOT NULL,
  score INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  tick INTEGER,
  replay BLOB NOT NULL
) STRICT;
