INSERT INTO poll_votes (poll_id, user_id, choice)
SELECT id, $2, $3 FROM polls WHERE id = $1 AND closes_at > now()
ON CONFLICT (poll_id, user_id) DO UPDATE SET choice = excluded.choice
