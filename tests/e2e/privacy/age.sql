-- Makes what there is so far 40 days old.
UPDATE matches SET finished_at = finished_at - interval '40 days';
UPDATE chat_messages SET sent_at_ms = millis(from_millis(sent_at_ms) - interval '40 days');
UPDATE sightings SET last_at = last_at - interval '40 days';
INSERT INTO flags (kind, subject, user_ids, evidence, raised_at) VALUES (2, '192.0.2.1', '{}', 4, now() - interval '40 days');
