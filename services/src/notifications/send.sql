-- Senders hold no lock on the user, so a row that another of them is clearing is left to them.
WITH of_its_kind AS (
    SELECT id, sender IS NOT DISTINCT FROM $3 AND subject = $4 AS is_replaced
    FROM notifications WHERE user_id = $1 AND kind = $2
), cleared AS (
    DELETE FROM notifications WHERE id IN (
        SELECT id FROM notifications
        WHERE id IN (SELECT id FROM of_its_kind EXCEPT (
            SELECT id FROM of_its_kind WHERE NOT is_replaced ORDER BY id DESC LIMIT $6
        ))
        FOR UPDATE SKIP LOCKED
    )
)
INSERT INTO notifications (user_id, kind, sender, subject, text) VALUES ($1, $2, $3, $4, $5)
