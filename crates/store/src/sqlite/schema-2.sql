-- A room's latest log entries wait in its own row, so that a move writes one page and not two.
-- Each is the JSON array [version, write_id, at_ms, format, events] and a comma.
ALTER TABLE rooms ADD COLUMN recent_log TEXT NOT NULL DEFAULT '';

ALTER TABLE log RENAME TO older_log;

CREATE VIEW recent_log (room, version, write_id, at_ms, format, events) AS
SELECT rooms.id, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4
FROM rooms, json_each('[' || rtrim(rooms.recent_log, ',') || ']');

CREATE VIEW log AS SELECT * FROM older_log UNION ALL SELECT * FROM recent_log;
