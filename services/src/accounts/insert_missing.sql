INSERT INTO users (id, login, login_folded, login_skeleton, password_hash)
SELECT gen_random_uuid(), *, $4 FROM unnest($1::text[], $2::text[], $3::text[])
ON CONFLICT DO NOTHING
