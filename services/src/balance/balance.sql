WITH chosen AS (
    SELECT clan, cards, is_win FROM played_decks
    WHERE ended_at > now() - make_interval(days => $1) AND $2 IN ('', format) AND $3 IN ('', stakes)
)
SELECT true AS is_clan, clan AS id, count(*) AS decks, count(*) FILTER (WHERE is_win) AS wins
FROM chosen GROUP BY clan
UNION ALL
SELECT false, card, count(*), count(*) FILTER (WHERE is_win)
FROM chosen, unnest(cards) AS card GROUP BY card
ORDER BY decks DESC, id
