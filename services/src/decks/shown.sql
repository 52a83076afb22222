SELECT decks.id, decks.user_id AS owner, name, format, for_tournaments, cards, is_public, guide,
       millis(updated_at) AS updated_at_ms, wins, losses, draws, views, decks.likes,
       coalesce(viewer.likes, false) AS liked
FROM decks
    LEFT JOIN deck_viewers AS viewer ON deck_id = decks.id AND viewer.user_id = $1
WHERE (decks.user_id = $1 OR is_public AND NOT hides(decks.user_id, 'decks', $1))
