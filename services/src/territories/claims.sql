WITH claims AS (
    SELECT id, name, tag, icon, claim.territory, claim.control, reached_ms, held.team_id IS NOT NULL AS is_owner
    FROM territory_control AS claim
        JOIN teams ON id = claim.team_id AND NOT is_disbanded
        LEFT JOIN territory_holdings AS held ON (held.week, held.territory, held.team_id) = ($1 - 1, claim.territory, id)
    WHERE claim.week = $1
), placed AS (
    SELECT *, row_number() OVER (PARTITION BY territory ORDER BY control DESC, is_owner DESC, reached_ms, id) AS place
    FROM claims
)
SELECT id, name, tag, icon, territory, control, reached_ms, is_owner, place
FROM placed
WHERE id = $2 OR place <= $3
ORDER BY place
