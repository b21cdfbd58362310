-- "NMDB", so that another program's database is never taken for ours.
PRAGMA application_id = 0x4e4d4442;

CREATE TABLE players (
  id INTEGER PRIMARY KEY,
  -- The hash of the player's secret, which is also their public id.
  hash TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  banned INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE runs (
  -- Never used twice, since it is in links. It must fit the low bits of a place.
  id INTEGER PRIMARY KEY AUTOINCREMENT CHECK (id < 1 << 31),
  player INTEGER NOT NULL REFERENCES players,
  game TEXT NOT NULL,
  mode TEXT NOT NULL,
  revision INTEGER NOT NULL,
  -- The day whose challenge it was, or null.
  day INTEGER,
  score INTEGER NOT NULL,
  ticks INTEGER NOT NULL,
  digest INTEGER NOT NULL,
  -- The same for two runs that may not both be entered.
  fingerprint BLOB NOT NULL UNIQUE,
  submitted INTEGER NOT NULL,
  replay BLOB NOT NULL
) STRICT;
CREATE INDEX runs_of_player ON runs (player);

-- Runs that the host has removed, so that a retry does not bring one back.
CREATE TABLE removed (fingerprint BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE boards (
  id INTEGER PRIMARY KEY,
  game TEXT NOT NULL,
  mode TEXT NOT NULL,
  revision INTEGER NOT NULL,
  period TEXT NOT NULL,
  number INTEGER NOT NULL,
  UNIQUE (game, mode, revision, period, number)
) STRICT;

-- Each player's best run on each board. A place is the run's id less its score times 2^31, so
-- that the best comes first, and of two equal scores the earlier.
CREATE TABLE standings (
  board INTEGER NOT NULL,
  place INTEGER NOT NULL,
  player INTEGER NOT NULL,
  PRIMARY KEY (board, place),
  UNIQUE (player, board)
) STRICT, WITHOUT ROWID;

-- How many standings there are from the place `first` up to the next block's.
CREATE TABLE blocks (
  board INTEGER NOT NULL,
  first INTEGER NOT NULL,
  size INTEGER NOT NULL,
  PRIMARY KEY (board, first)
) STRICT, WITHOUT ROWID;
