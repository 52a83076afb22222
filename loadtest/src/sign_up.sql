INSERT INTO users (id, login, login_folded, login_skeleton, password_hash)
SELECT gen_random_uuid(), login, login, login, ''
FROM generate_series(1, $1) AS number, concat('test-', number) AS login
RETURNING id
