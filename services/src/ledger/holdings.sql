SELECT substr(asset, length($2) + 1), amount
FROM holdings
WHERE user_id = $1 AND starts_with(asset, $2) AND amount > 0
