SELECT invitations.*, hosts.login AS host_login, guests.login AS guest_login
FROM invitations JOIN users AS hosts ON hosts.id = host JOIN users AS guests ON guests.id = guest
WHERE (host = $1 OR guest = $1) AND expires_at_ms > $2
