SELECT invitations.*, hosts.login AS host_login, guests.login AS guest_login,
       hosts.team_tag AS host_team_tag, guests.team_tag AS guest_team_tag
FROM invitations JOIN people AS hosts ON hosts.id = host JOIN people AS guests ON guests.id = guest
WHERE (host = $1 OR guest = $1) AND expires_at_ms > $2
