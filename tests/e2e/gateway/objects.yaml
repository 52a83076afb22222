# The scene of objects.rs. A new RPC is probed with no change here. A new kind of id field fails the test until a
# step below gives the owner such an object, and keeps its id under the field's name.

settings: {queues.brov.game: brov}

# In every private text of the owner's.
secret: hush

# The owner and a friend have played the match `$match_id`. The owner is `$user_id`.
scene:
  - {by: owner, call: Login, with: {login: $owner_login, password: $owner_password, device_name: hush}}
  - {by: owner, call: ListSessions, with: {}, keep: {session_id: /sessions/0/sessionId}}
  - {by: owner, call: SaveDeck, with: {draft: {name: hush}}, keep: {deck_id: /deck/deckId}}
  - {by: owner, call: Invite, with: {login: $friend_login}, keep: {invitation_id: /invitationId}}
  - {by: friend, call: SendMessage, with: {channel: {user_id: $user_id}, text: hush}}
  - {by: owner, call: SendMessage, with: {channel: {user_id: $friend_id}, text: hush}}
  - by: owner
    call: OpenTicket
    with: {kind: TICKET_KIND_BUG, subject: hush, text: hush}
    keep: {ticket_id: /ticket/ticketId}
  - by: owner
    call: CreateTeam
    with: {charter: {name: Owners, tag: OWN}}
    keep: {team_id: /event/teamId}
  - {by: owner, call: ManageTeam, with: {team_id: $team_id, invite: $friend_login}}
  - {by: friend, call: JoinTeam, with: {team_id: $team_id}}
  - {by: owner, call: SendMessage, with: {channel: {team_id: $team_id}, text: hush team}}
  - by: admin
    call: MuteUser
    with: {user_id: $user_id, length: MUTE_LENGTH_HOUR, reason: hush}
    keep: {sanction_id: /sanction/sanctionId}
  - {by: admin, call: SetRole, with: {user_id: $user_id, role: ROLE_ORGANIZER}}
  # Its reply holds a game's message, which has no JSON here, so its id comes from the log.
  - {by: owner, call: CreateTournament, with: {settings: {name: Cup}}}
  - {by: admin, call: ListAuditLog, with: {page_size: 1}, keep: {tournament_id: /entries/0/target}}
  - {by: owner, call: JoinQueue, with: {queue: brov}, keep: {instance: /engagement/matchId}}
  - by: owner
    call: CreateAgentToken
    with: {match_id: $instance, name: hush}
    keep: {token_id: /token/tokenId}
  - {by: owner, call: GetSession, with: {}, keep: {notification: /session/notifications/0/notificationId}}

# By a field's name, or by Message.field. Null leaves it out.
fillings:
  notification_ids: [$notification]
  abandon_match_id: $instance
  CreateAgentTokenRequest.match_id: $instance
  ListAgentTokensRequest.match_id: $instance
  ManageTeamRequest.accept: $friend_id
  ManageTeamRequest.reject: $friend_id
  ManageTeamRequest.kick: $friend_id
  ManageTeamRequest.promote: $friend_id
  ManageTeamRequest.demote: $friend_id
  ManageTeamRequest.make_leader: $friend_id
  # These belong to nobody.
  cosmetic_id: null
  poll_id: null
  # These make a request sound enough to get as far as the question of whose the object is.
  OpenTicketRequest.kind: TICKET_KIND_APPEAL
  OpenTicketRequest.subject: probe
  ManageTeamRequest.invite: $friend_login
  ManageTeamRequest.set_target: ""
  ManageTeamRequest.disband: OWN
  TeamCharter.name: Probes
  TeamCharter.tag: PRB
  DeckDraft.name: probe
  text: probe
  note: probe
  queue: casual
  sheet: 1
  game: brov
  verdict: 1
  CreateAgentTokenRequest.name: probe

# Any other request that names an object must be refused.
may_succeed:
  # What they show is public.
  - GetProfile
  - GetTeam
  - GetTournament
  - WatchTournament
  - IssueTicket
  # The caller's own conversation with that user.
  - ListMessages(user_id)
  # They pass over what is not the caller's.
  - DismissNotifications
  - EndSession
  - ListAgentTokens
  - RemoveFriend
  - RevokeAgentToken

not_sent:
  # How one user approaches another.
  - BlockUser
  - SendMessage(user_id)
  # It would end the caller's session.
  - LogoutEverywhere
  # The caller would then be refused for having a team, whatever else they asked.
  - CreateTeam

# The owner must get the same answers afterwards as before.
own_view:
  - GetDeck
  - GetOwnTicket
  - GetSession
  - GetTeam
  - GetWallet
  - ListAgentTokens
  - ListMatches
  - ListMessages(team_id)
  - ListOwnSanctions
  - ListSessions
  - ListTeamLog
  - ListTournamentLog
tell_the_owner: [GetDeck, GetOwnTicket, GetSession, ListAgentTokens, ListMessages, ListOwnSanctions, ListSessions]
