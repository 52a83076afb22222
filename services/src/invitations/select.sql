SELECT invitations.id, host, guest, format, is_accepted, host_choice, guest_choice, expires_at_ms,
       hosts.login AS host_login, guests.login AS guest_login,
       hosts.team_tag AS host_team_tag, guests.team_tag AS guest_team_tag
FROM invitations
    -- Joined plainly, these are too many tables for the planner to reorder, and it reads every user.
    CROSS JOIN LATERAL (SELECT login, team_tag FROM people WHERE id = host LIMIT 1) AS hosts
    CROSS JOIN LATERAL (SELECT login, team_tag FROM people WHERE id = guest LIMIT 1) AS guests
WHERE (host = $1 OR guest = $1) AND expires_at_ms > $2
