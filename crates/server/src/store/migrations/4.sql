-- A hash that is the same for names that look alike, and the player's number among those.
ALTER TABLE players ADD COLUMN look INTEGER;
ALTER TABLE players ADD COLUMN namesake INTEGER NOT NULL DEFAULT 1;
CREATE INDEX players_by_look ON players (look, namesake);

ALTER TABLE rooms ADD COLUMN label TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN closed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN finished_matches INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN earlier_rounds INTEGER NOT NULL DEFAULT 0;
-- The hash of the secret by which another browser may become the host, and when it was made.
ALTER TABLE rooms ADD COLUMN handover TEXT;
ALTER TABLE rooms ADD COLUMN handover_date INTEGER;

-- 0 is seated, 1 has left, 2 is removed, and 3 has lapsed.
ALTER TABLE seats RENAME COLUMN removed TO presence;
ALTER TABLE seats DROP COLUMN joined;
CREATE INDEX seats_by_player ON seats (room, player);

-- A row for each deletion whose bytes may still be in the files. Earlier versions left many.
CREATE TABLE erasures (id INTEGER PRIMARY KEY) STRICT;
INSERT INTO erasures VALUES (NULL);

-- Version 3 only hid a removed player.
DELETE FROM efforts WHERE (room, seat) IN (SELECT room, seat FROM seats WHERE presence);
DELETE FROM best_tries WHERE (room, seat) IN (SELECT room, seat FROM seats WHERE presence);
DELETE FROM highlights WHERE (room, seat) IN (SELECT room, seat FROM seats WHERE presence);
UPDATE seats SET player = '', name = '', presence = 2 WHERE presence;

ALTER TABLE efforts RENAME TO scores;
-- 0 if the end of the seat's tape never came, and 1 if the rules crashed.
ALTER TABLE scores ADD COLUMN mishap INTEGER;

CREATE INDEX rounds_going ON rounds (room) WHERE NOT over;

-- What each player of a finished match was called at its end.
CREATE TABLE past_names (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  match_number INTEGER NOT NULL,
  seat INTEGER NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (room, match_number, seat)
) STRICT, WITHOUT ROWID;

-- A match is finished by its last leg, or by the next match.
UPDATE rooms SET finished_matches = (
  SELECT coalesce(max(match_number - NOT (over AND leg IS legs)), 0) FROM rounds WHERE room = code
);
INSERT INTO past_names
  SELECT DISTINCT room, match_number, seat, name
  FROM scores JOIN rounds USING (room, round) JOIN seats USING (room, seat) JOIN rooms ON code = room
  WHERE match_number <= finished_matches;

-- The round that is going, as a row every few seconds: its clock, the date, and the tape that has
-- arrived since the row before. That is a postcard list of seat, first tick, tape and outfit.
CREATE TABLE progress (
  id INTEGER PRIMARY KEY,
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
  clock INTEGER NOT NULL,
  date INTEGER NOT NULL,
  tapes BLOB NOT NULL
) STRICT;
CREATE INDEX progress_of_room ON progress (room);
