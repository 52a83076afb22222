-- Has a user ask this many new accounts to be friends.
WITH crowd AS (
    INSERT INTO users (id, login, login_folded, login_skeleton, password_hash)
    SELECT gen_random_uuid(), name, name, name, '' FROM generate_series(1, $2) AS number, concat('extra', number) AS name
    RETURNING id
)
INSERT INTO relations (user_id, other_id, relation) SELECT $1, id, 'asked' FROM crowd
