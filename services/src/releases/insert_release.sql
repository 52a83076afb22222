INSERT INTO releases (version, contents, files, bytes) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING
