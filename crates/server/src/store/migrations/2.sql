-- The player's own name, while the host has given them another.
ALTER TABLE players ADD COLUMN replaced_name TEXT;
