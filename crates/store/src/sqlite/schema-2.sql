-- A room's latest log entries wait in its own row, so that a move writes one page and not two.
-- Each is the JSON array [version, write_id, at_ms, format, events] and a comma.
ALTER TABLE rooms ADD COLUMN recent_log TEXT NOT NULL DEFAULT '';

ALTER TABLE log RENAME TO older_log;

-- Damaged text reads as no entries, since an error would fail every room in the batch.
CREATE VIEW recent_log (room, version, write_id, at_ms, format, events) AS
SELECT room, json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]'),
    json_extract(value, '$[3]'), json_extract(value, '$[4]')
FROM (SELECT id AS room, '[' || rtrim(recent_log, ',') || ']' AS entries FROM rooms),
    json_each(iif(json_valid(entries), entries, '[]'))
WHERE type = 'array';

-- It can be written as the table was, so a server that is running on schema 1 is not disturbed.
CREATE VIEW log AS SELECT * FROM older_log UNION ALL SELECT * FROM recent_log;

CREATE TRIGGER log_insert INSTEAD OF INSERT ON log BEGIN
    INSERT INTO older_log
    VALUES (new.room, new.version, new.write_id, new.at_ms, new.format, new.events);
END;

CREATE TRIGGER log_delete INSTEAD OF DELETE ON log BEGIN
    DELETE FROM older_log WHERE room = old.room AND version = old.version;
END;
