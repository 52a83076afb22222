JOIN unnest($1::text[]) WITH ORDINALITY AS asked (folded, place) ON login_folded = folded
WHERE password_hash = $2 AND role = 'player' AND totp_secret IS NULL
ORDER BY place
