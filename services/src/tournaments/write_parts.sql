WITH unposted AS (
    DELETE FROM tournament_parts WHERE tournament_id = $1 AND part >= $5
)
INSERT INTO tournament_parts (tournament_id, part, version, body)
SELECT $1, part, $2, body::json FROM unnest($3::integer[], $4::text[]) AS parts (part, body)
ON CONFLICT (tournament_id, part) DO UPDATE SET version = excluded.version, body = excluded.body
