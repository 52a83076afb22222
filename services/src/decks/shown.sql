SELECT decks.id, name, format, for_tournaments, cards, is_public, guide, login AS owner_login,
       millis(updated_at) AS updated_at_ms, wins, losses, draws, views, decks.likes,
       coalesce(viewer.likes, false) AS liked
FROM decks
    JOIN users ON users.id = decks.user_id
    LEFT JOIN deck_viewers AS viewer ON deck_id = decks.id AND viewer.user_id = $1
