SELECT version, files, bytes, millis(created_at) FROM releases ORDER BY created_at DESC LIMIT 200
