SELECT other_id, last_message_id
FROM conversations
WHERE user_id = $1 AND last_message_id < $2
  AND other_id NOT IN (SELECT other_id FROM relations WHERE user_id = $1 AND relation = 'blocked')
ORDER BY last_message_id DESC
LIMIT $3
