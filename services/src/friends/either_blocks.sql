SELECT EXISTS (
    SELECT FROM relations WHERE (user_id, other_id) IN (($1, $2), ($2, $1)) AND relation = 'blocked'
)
