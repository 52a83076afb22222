-- A new invitation replaces an earlier one to the same guest. Returns how many others the host has open.
WITH cleared AS (
    DELETE FROM invitations WHERE host = $1 AND (guest = $2 OR expires_at_ms <= $3)
)
SELECT count(*) FROM invitations WHERE host = $1 AND guest <> $2 AND expires_at_ms > $3
