WITH played AS (
    UPDATE team_contributions SET is_counted = true WHERE team_id = $1 AND NOT is_counted RETURNING xp
), won AS (
    UPDATE territory_holdings SET is_counted = true WHERE team_id = $1 AND NOT is_counted
    RETURNING week, territory, xp, rating
)
UPDATE teams
SET xp = xp + (SELECT coalesce(sum(xp), 0) FROM played) + (SELECT coalesce(sum(xp), 0) FROM won),
    rating = rating + (SELECT coalesce(sum(rating), 0) FROM won)
WHERE id = $1
RETURNING xp, ARRAY(SELECT territory FROM won ORDER BY week, won.xp DESC, territory)
