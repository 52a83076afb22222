WITH before AS (
    SELECT likes FROM deck_viewers WHERE deck_id = $1 AND user_id = $2
), after AS (
    INSERT INTO deck_viewers AS viewer (deck_id, user_id, likes) VALUES ($1, $2, coalesce($3, false))
    ON CONFLICT (deck_id, user_id) DO UPDATE SET likes = coalesce($3, viewer.likes)
    RETURNING likes
)
UPDATE decks
SET views = views + 1 - (SELECT count(*) FROM before),
    likes = likes + (SELECT count(*) FROM after WHERE after.likes) - (SELECT count(*) FROM before WHERE before.likes)
WHERE id = $1
RETURNING views, likes
