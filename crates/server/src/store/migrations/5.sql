-- The public ids of players who have been merged into another. Their other devices still use them.
CREATE TABLE aliases (
  hash TEXT PRIMARY KEY,
  player INTEGER NOT NULL REFERENCES players
) WITHOUT ROWID;
CREATE INDEX aliases_by_player ON aliases (player);
