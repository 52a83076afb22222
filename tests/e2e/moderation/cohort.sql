-- Three users who came ten days ago. Two were back the next day, and one of those on the seventh.
UPDATE users SET created_at = now() - interval '10 days' WHERE login IN ('kai', 'ren', 'emi');
CALL recount();

INSERT INTO active_days (day, user_id)
SELECT (now() AT TIME ZONE 'UTC')::date - 10 + later, id
FROM users JOIN (VALUES ('kai', 1), ('ren', 1), ('ren', 7), ('emi', 2)) AS visits (login, later) USING (login);
