# Every RPC, in an order in which each call succeeds. A new RPC fails the tests until it has a step here.
# `$name` stands for what an earlier step kept. Idempotency keys are filled in.

settings:
  auth.lockout_attempts: "1000000"
  auth.release_secret: 3d9a6f10c7e24b58a1f08c5d92e7b346
  auth.ticket_lifetime: 1h
  host.idle_after: 1h
  queues.brov.game: brov
  queues.casual.options.turn_time: 3600s
  queues.silence.game: silence
  queues.twin-cores.game: twin-cores

steps:
  # A login that begins with "player" owns every card.
  - {call: Handshake, with: {client_version: 1.0.0}}
  - call: Register
    with: {login: player-ann, password: $password, device_name: desk}
    keep: {ann: /tokens/accessToken, ann_id: /account/userId, device: /deviceToken}
  - {call: Register, with: {login: player-bob, password: $password}, keep: {bob: /tokens/accessToken, bob_id: /account/userId}}
  - {call: Register, with: {login: cat, password: $password}, keep: {cat: /tokens/accessToken, cat_id: /account/userId}}
  - {call: Register, with: {login: dan, password: $password}, keep: {dan: /tokens/accessToken, dan_id: /account/userId}}

  # Accounts
  - {call: Login, with: {login: dan, password: $password, device_token: $device}, keep: {refresh: /tokens/refreshToken}}
  - call: Refresh
    with: {refresh_token: $refresh}
    keep: {refresh: /tokens/refreshToken}
    records_attempts_in: revocations # A token that is used twice ends its session.
    lasting: true
  - {call: Logout, with: {refresh_token: $refresh}, lasting: true}
  - {by: dan, call: GetAccount}
  - {by: dan, call: ListSessions}
  - {by: dan, call: EndSession, with: {session_id: $bob_id}, lasting: true}
  - {by: dan, call: NewTotpSecret}
  - {by: dan, call: EnableTotp, with: {password: $password, secret: $totp_secret, code: $totp_code}, lasting: true}
  - {by: dan, call: DisableTotp, with: {password: $password, code: $next_totp_code}, lasting: true}
  - {by: dan, call: ChangePassword, with: {password: $password, new_password: another password}, lasting: true}
  - {by: dan, call: LogoutEverywhere, lasting: true}
  - {by: admin, call: IssueResetCode, with: {user_id: $dan_id}, keep: {reset_code: /code}}
  - {call: ResetPassword, with: {login: dan, code: $reset_code, new_password: $password}, lasting: true}
  - {call: Register, with: {login: eve, password: $password}, keep: {eve: /tokens/accessToken}}
  - {by: eve, call: DeleteAccount, with: {password: $password}, lasting: true}
  - {by: admin, call: FindAccount, with: {login: dan}, records_attempts_in: audit_log}
  - {by: admin, call: SetRole, with: {user_id: $bob_id, role: ROLE_ORGANIZER}}
  - {by: admin, call: ProvisionAccounts, with: {login_prefix: bot, count: 2, password: $password}}
  - {by: admin, call: GetCluster}

  # The economy
  - {by: ann, call: GetWallet}
  - {by: bob, call: GetWallet}
  - {by: ann, call: GetShop}
  - {by: cat, call: ClaimStarter, with: {trial_deck: TD01, skip_tutorial: true}}
  - {by: admin, call: Grant, with: {user_id: $cat_id, amounts: [{asset: gold, amount: 9000}, {asset: dust, amount: 9000}], reason: gift}}
  - {by: cat, call: BuyTrialDeck, with: {trial_deck: TD02}}
  - {by: cat, call: BuyBoosters, with: {set: BT01, count: 1, payment: PAYMENT_GOLD}}
  - {by: cat, call: Craft, with: {code: BT01/001EN, count: 1}}
  - {by: cat, call: Disenchant, with: {code: BT01/001EN, count: 1, confirmed: true}}
  - {by: cat, call: OpenBooster, with: {set: BT01, client_seed: luck}}
  - {by: cat, call: ListOpenings}
  - {by: cat, call: GetCollection, with: {set: BT01}}
  - {by: cat, call: ListLedger}
  - {by: cat, call: StartDraftRun, keep: {draft_deck: /run/deck}}
  - {by: cat, call: GetDraftRun}
  - {by: cat, call: SetDraftDeck, with: {deck: $draft_deck}}
  - {by: cat, call: RetireDraftRun}
  - {by: ann, call: GetProgress}
  - {by: ann, call: ListAchievements}
  - {by: ann, call: ListCosmetics}
  - {by: ann, call: EquipCosmetic, with: {cosmetic_id: back_master, equipped: true}}

  # Decks and cards
  - {by: ann, call: ReadDeckList, with: {text: VG15IDQCCACBMCBIBABAQBAEAIEAECACBAOASWAOBABAECAGBAEAIAQCBHJ3U}, keep: {cards: /cards}}
  - by: ann
    call: SaveDeck
    with: {draft: {name: Knights, cards: $cards, public: true, guide: Ride and attack.}}
    keep: {deck_id: /deck/deckId}
  - {by: ann, call: SaveDeck, with: {deck_id: $deck_id, draft: {name: Knights, cards: $cards, public: true}}}
  - {by: ann, call: ListDecks}
  - {by: bob, call: GetDeck, with: {deck_id: $deck_id}}
  - {by: bob, call: ListPublicDecks}
  - {by: bob, call: ListPublicDecks, with: {order: DECK_ORDER_MOST_LIKED}}
  - {by: bob, call: RecordDeckView, with: {deck_id: $deck_id}}
  - {by: bob, call: LikeDeck, with: {deck_id: $deck_id, liked: true}}
  - {by: ann, call: DeleteDeck, with: {deck_id: $deck_id}}
  - {by: ann, call: ReadDeckList, with: {file: NCBXaW5nYWw=}}
  - by: ann
    call: Consult
    with: {game: vanguard, query: {"@type": /croupier.vanguard.v1.Query, search: {name: Wingal}}}

  # A match from a queue
  - {by: ann, call: ListQueues}
  - by: ann
    call: JoinQueue
    with: {queue: casual, entry: &trial {"@type": /croupier.vanguard.v1.Entry, trial_deck: TD01}}
    lasting: true
  - {by: ann, call: LeaveQueue, with: {queue: casual}, lasting: true}
  - {by: ann, call: JoinQueue, with: {queue: casual, entry: *trial}, lasting: true}
  - {by: bob, call: JoinQueue, with: {queue: casual, entry: *trial}, lasting: true}
  - {by: ann, call: GetSession, keep: {match_id: /session/engagements/0/matchId}}
  - {by: ann, call: WatchSession, with: {social: true, global_chat: true}}
  - {by: ann, call: IssueTicket, with: {match_id: $match_id}, keep: {seat: /ticket}}
  - {by: cat, call: IssueTicket, with: {match_id: $match_id}, keep: {spectator: /ticket}}
  - {by: spectator, call: Watch}
  - {by: spectator, call: Play, with: {attach: {after_seq: 0}}}
  - {by: seat, call: Query, with: {query: {"@type": /croupier.vanguard.v1.Query, why_not: {call: {card_id: 1}}}}}
  - by: seat
    call: Submit
    with: {intent_id: $key, intent: {"@type": /croupier.vanguard.v1.Intent, mute: {muted: true}}}
    lasting: true
  - {by: seat, call: Leave, lasting: true}
  - {by: ann, call: GetSettlement, with: {match_id: $match_id}}
  - {by: ann, call: ListMatches}
  - {by: ann, call: GetReplay, with: {match_id: $match_id}}
  - {by: ann, call: ShareReplay, with: {match_id: $match_id, shared: true}}
  - {by: cat, call: DownloadReplay, with: {match_id: $match_id}}
  - {by: ann, call: GetRank}
  - {by: ann, call: GetLeaderboard}
  - {by: ann, call: GetLeaderboard, with: {page_token: 0.0.00000000-0000-0000-0000-000000000000}}

  # A match by invitation
  - {by: ann, call: Invite, with: {login: player-bob}, keep: {invitation_id: /invitationId}}
  - {by: bob, call: AnswerInvitation, with: {invitation_id: $invitation_id, accept: true}}
  - by: ann
    call: ChooseDeck
    with: {invitation_id: $invitation_id, entry: {"@type": /croupier.vanguard.v1.Entry, list: {lines: $cards}}}
    lasting: true
  - {by: ann, call: ChooseDeck, with: {invitation_id: $invitation_id, entry: *trial}}
  - {by: bob, call: ChooseDeck, with: {invitation_id: $invitation_id, entry: *trial}, keep: {private: /matchId}, lasting: true}
  - {by: admin, call: VoidMatch, with: {match_id: $private, reason: a test}, lasting: true}

  # Runs
  - {by: ann, call: JoinQueue, with: {queue: brov}, keep: {mascot: /engagement/matchId}, lasting: true}
  - {by: ann, call: CreateAgentToken, with: {match_id: $mascot, name: laptop}, keep: {token_id: /token/tokenId}}
  - {by: ann, call: ListAgentTokens, with: {match_id: $mascot}}
  - {by: ann, call: RevokeAgentToken, with: {token_id: $token_id}}
  - {by: ann, call: JoinQueue, with: {queue: twin-cores}, lasting: true}
  - by: admin
    call: Operate
    with:
      user_id: $ann_id
      game: twin-cores
      intent_id: $key
      intent: {"@type": /croupier.twin_cores.v1.Intent, set_level: {level: 2}}
    records_attempts_in: audit_log
    lasting: true
  - {by: ann, call: JoinQueue, with: {queue: silence}, keep: {shift: /engagement/matchId}, lasting: true}
  - {by: ann, call: IssueTicket, with: {match_id: $shift}, keep: {officer: /ticket}}
  - {by: officer, call: Submit, with: {intent_id: $key, intent: {"@type": /croupier.silence.v1.Intent, save: 1}}, lasting: true}
  - {by: officer, call: Leave, lasting: true}
  - {by: ann, call: GetGameProfile, with: {game: silence}}
  - {by: ann, call: ListCheckpoints, with: {game: silence}}
  - {by: ann, call: LoadCheckpoint, with: {game: silence, name: slot_1}, lasting: true}

  # Friends, chat and profiles
  - {by: ann, call: AddFriend, with: {login: player-bob}}
  - {by: bob, call: AddFriend, with: {login: player-ann}}
  - {by: ann, call: SendMessage, with: {text: hello all}, keep: {message_id: /message/messageId}}
  - {by: ann, call: SendMessage, with: {channel: {user_id: $bob_id}, text: hello}}
  - {by: bob, call: ListMessages}
  - {by: bob, call: ListMessages, with: {channel: {user_id: $ann_id}}}
  - {by: bob, call: ListConversations}
  - {by: bob, call: DismissNotifications, with: {notification_ids: [1]}}
  - {by: admin, call: DeleteMessage, with: {message_id: $message_id, reason: spam}}
  - {by: admin, call: ReadChatLog, with: {user_id: $ann_id}}
  - {by: admin, call: ReadChatLog, with: {user_id: $ann_id, channel: {user_id: $bob_id}}}
  - {by: ann, call: RemoveFriend, with: {user_id: $bob_id}}
  - {by: ann, call: BlockUser, with: {user_id: $dan_id, blocked: true}}
  - {by: ann, call: SetPrivacy, with: {hidden: [PROFILE_PART_RANK]}}
  - {by: bob, call: GetProfile, with: {user_id: $ann_id}}
  - {by: bob, call: GetProfile, with: {login: player-bob}}

  # Teams
  - {by: ann, call: GetTeamRules}
  - {by: ann, call: CreateTeam, with: {charter: {name: Knights, tag: KNT, motto: Stand up}}, keep: {team_id: /event/teamId}}
  - {by: ann, call: ManageTeam, with: {team_id: $team_id, edit: {name: Knights, tag: KNT, icon: crown, open: true}}}
  - {by: cat, call: JoinTeam, with: {team_id: $team_id}}
  - {by: cat, call: WithdrawFromTeam, with: {team_id: $team_id}}
  - {by: bob, call: JoinTeam, with: {team_id: $team_id}}
  - {by: ann, call: ManageTeam, with: {team_id: $team_id, reject: $bob_id}}
  - {by: bob, call: JoinTeam, with: {team_id: $team_id}}
  - {by: ann, call: ManageTeam, with: {team_id: $team_id, accept: $bob_id}}
  - {by: ann, call: ManageTeam, with: {team_id: $team_id, invite: cat}}
  - {by: cat, call: GetMembership}
  - {by: cat, call: JoinTeam, with: {team_id: $team_id}}
  - {by: ann, call: ManageTeam, with: {team_id: $team_id, promote: $bob_id}}
  - {by: ann, call: ManageTeam, with: {team_id: $team_id, demote: $bob_id}}
  - {by: ann, call: ManageTeam, with: {team_id: $team_id, set_target: ash_pass}}
  - {by: bob, call: SendMessage, with: {channel: {team_id: $team_id}, text: hello team}}
  - {by: ann, call: ListMessages, with: {channel: {team_id: $team_id}}}
  - {by: ann, call: ListTeams}
  - {by: ann, call: ListTeams, with: {search: knights}}
  - {by: ann, call: GetTeam, with: {team_id: $team_id}}
  - {by: ann, call: ListTeamLog, with: {team_id: $team_id}}
  - {by: ann, call: GetTerritories}
  - {by: ann, call: ManageTeam, with: {team_id: $team_id, kick: $cat_id}}
  - {by: ann, call: ManageTeam, with: {team_id: $team_id, promote: $bob_id}}
  - {by: ann, call: ManageTeam, with: {team_id: $team_id, make_leader: $bob_id}}
  - {by: ann, call: LeaveTeam, with: {team_id: $team_id}}
  - {by: bob, call: ManageTeam, with: {team_id: $team_id, disband: KNT}}

  # An event that is cancelled before it begins
  - {by: ann, call: ListPromotions}
  - by: admin
    call: CreateTournament
    with:
      settings: &open
        name: Open
        paper: true
        manual: true
        match_options: {"@type": /croupier.vanguard.v1.Options, turn_time: 60s}
        pool: {sets: [TD01]}
        prizes: [{up_to_place: 1, amounts: [{asset: gold, amount: 100}]}]
    keep: {open: /tournament/tournamentId}
  - by: admin
    call: ManageTournament
    with: {tournament_id: $open, change_settings: *open}
    keep: {settings_version: /tournament/settingsVersion}
    lasting: true
  - {by: admin, call: ManageTournament, with: {tournament_id: $open, sanction: {settings_version: $settings_version}}, lasting: true}
  - {by: admin, call: ManageTournament, with: {tournament_id: $open, appoint_judge: {login: cat}}, lasting: true}
  - {by: admin, call: ManageTournament, with: {tournament_id: $open, add_entrant: {players: [{name: Kai}]}}, lasting: true}
  - {by: admin, call: ManageTournament, with: {tournament_id: $open, import_roster: bmFtZQpSZW4K}, lasting: true}
  - {by: admin, call: ManageTournament, with: {tournament_id: $open, admit_entrant: 1}, lasting: true}
  - {by: admin, call: ManageTournament, with: {tournament_id: $open, drop_entrant: 1}, lasting: true}
  - {by: ann, call: EnterTournament, with: {tournament_id: $open, entry: *trial}, lasting: true}
  - {by: ann, call: LeaveTournament, with: {tournament_id: $open}, lasting: true}
  - {by: admin, call: ManageTournament, with: {tournament_id: $open, cancel: {}}, lasting: true}

  # An event of two squads that is played out on paper
  - by: admin
    call: CreateTournament
    with: {settings: {name: Cup, paper: true, manual: true, squads: true, rounds: 1}}
    keep: {cup: /tournament/tournamentId}
  - by: admin
    call: ManageTournament
    with: {tournament_id: $cup, add_entrant: {squad: Q4, players: [{login: player-ann}, {name: Kai}, {name: Ren}]}}
    lasting: true
  - by: admin
    call: ManageTournament
    with: {tournament_id: $cup, add_entrant: {squad: AL4, players: [{login: player-bob}, {name: Asaka}, {name: Tetsu}]}}
    lasting: true
  - {by: ann, call: CheckIn, with: {tournament_id: $cup}, lasting: true}
  - {by: admin, call: ManageTournament, with: {tournament_id: $cup, pair_round: 1}, lasting: true}
  - {by: ann, call: LockOrder, with: {tournament_id: $cup, round: 1, order: [2, 0, 1]}, lasting: true}
  - {by: admin, call: ManageTournament, with: {tournament_id: $cup, start_round: 1}, lasting: true}
  - {by: ann, call: GetTournament, with: {tournament_id: $cup}}
  - {call: WatchTournament, with: {tournament_id: $cup}}
  - {by: ann, call: CallJudge, with: {tournament_id: $cup, note: a ruling}, lasting: true}
  - {by: admin, call: ManageTournament, with: {tournament_id: $cup, close_call: &table {round: 1, table: 1}}, lasting: true}
  - {by: admin, call: ManageTournament, with: {tournament_id: $cup, extend_table: {at: *table, by: 60s}}, lasting: true}
  - by: admin
    call: ManageTournament
    with: {tournament_id: $cup, give_penalty: {entrant_id: 1, penalty: PENALTY_WARNING}, reason: slow play}
    lasting: true
  - {by: admin, call: ManageTournament, with: {tournament_id: $cup, pause: true}, lasting: true}
  - {by: admin, call: ManageTournament, with: {tournament_id: $cup, pause: false}, lasting: true}
  - {by: ann, call: ReportResult, with: {tournament_id: $cup, round: 1, score: &win {verdict: TABLE_VERDICT_FIRST}}, lasting: true}
  - {by: admin, call: ManageTournament, with: {tournament_id: $cup, set_result: {at: *table, board: 1, score: *win}}, lasting: true}
  - {by: admin, call: ManageTournament, with: {tournament_id: $cup, set_result: {at: *table, board: 2, score: *win}}, lasting: true}
  - {by: admin, call: ManageTournament, with: {tournament_id: $cup, set_result: {at: *table, board: 3, score: *win}}, lasting: true}
  - {by: admin, call: ManageTournament, with: {tournament_id: $cup, finish: {}}, lasting: true}
  - {by: admin, call: ExportSheet, with: {tournament_id: $cup, sheet: SHEET_KIND_STANDINGS}}
  - {by: admin, call: ListTournamentLog, with: {tournament_id: $cup}}
  - {by: ann, call: GetTournamentArchive, with: {tournament_id: $cup}}
  - {by: ann, call: ListTournaments}
  - {by: ann, call: ListTournaments, with: {ended: true}}
  - {by: ann, call: ListTournaments, with: {ended: true, mine: true}}

  # Moderation and support
  - by: admin
    call: MuteUser
    with: {user_id: $cat_id, length: MUTE_LENGTH_HOUR, reason: spam}
    keep: {sanction_id: /sanction/sanctionId}
  - {by: cat, call: ListOwnSanctions}
  - by: cat
    call: OpenTicket
    with: {kind: TICKET_KIND_APPEAL, subject: My mute, text: It was not me., sanction_id: $sanction_id}
    keep: {ticket_id: /ticket/ticketId}
  - by: cat
    call: OpenTicket
    with: {kind: TICKET_KIND_REPORT, subject: Stalling, text: See the match., reported_login: dan, match_id: $match_id}
  - {by: cat, call: OpenTicket, with: {kind: TICKET_KIND_BUG, subject: A crash, text: See the log., client_log: line 1}}
  - {by: cat, call: ListOwnTickets}
  - {by: cat, call: GetOwnTicket, with: {ticket_id: $ticket_id}}
  - {by: cat, call: ReplyToTicket, with: {ticket_id: $ticket_id, text: Please look.}}
  - {by: admin, call: ListTickets}
  - {by: admin, call: ReadTicket, with: {ticket_id: $ticket_id}}
  - by: admin
    call: HandleTicket
    with: {ticket_id: $ticket_id, reply: It was., status: TICKET_STATUS_REJECTED, assignee_id: $admin_id}
  - {by: admin, call: ListTickets, with: {closed: true}}
  - {by: admin, call: ListTickets, with: {closed: true, desk: TICKET_DESK_APPEALS}}
  - {by: admin, call: ListTickets, with: {closed: true, assigned_to_caller: true}}
  - {by: admin, call: ListSanctions}
  - {by: admin, call: ListSanctions, with: {active_only: true}}
  - {by: admin, call: ListSanctions, with: {user_id: $cat_id}}
  - {by: admin, call: UnmuteUser, with: {user_id: $cat_id, reason: enough}}
  - {by: admin, call: BanUser, with: {user_id: $dan_id, hours: 1, reason: cheating}}
  - {by: admin, call: BanUser, with: {user_id: $dan_id, for_good: true, reason: cheating}}
  - {by: admin, call: UnbanUser, with: {user_id: $dan_id, reason: a mistake}}
  - {by: admin, call: SearchUsers}
  - {by: admin, call: SearchUsers, with: {query: er-an}}
  - {by: admin, call: SearchUsers, with: {query: zz}}
  - {by: admin, call: SearchUsers, with: {query: $ann_id}}
  - {by: admin, call: SearchUsers, with: {query: 127.0.0.1}}
  - {by: admin, call: SearchUsers, with: {staff_only: true}}
  - {by: admin, call: ReadUserLedger, with: {user_id: $ann_id}, records_attempts_in: audit_log}
  - {by: admin, call: ReadUserMatches, with: {user_id: $ann_id}, records_attempts_in: audit_log}
  - {by: admin, call: ReadUserAddresses, with: {user_id: $ann_id}}
  - {by: admin, call: ListFlags, keep: {flag_id: /flags/0/flagId}}
  - {by: admin, call: ReviewFlag, with: {flag_id: $flag_id, verdict: FLAG_VERDICT_HARMLESS, note: one house}}
  - {by: admin, call: ListFlags, with: {reviewed: true}}
  - {by: admin, call: ListAuditLog}
  - {by: admin, call: ListAuditLog, with: {target: $cat_id}}

  # Polls, reports and ban lists
  - by: admin
    call: CreatePoll
    with: {question: {en: Ban it, ru: Запретить}, choices: [{en: Do}, {en: Do not}], days: 7}
    keep: {poll_id: /poll/pollId}
  - {by: ann, call: CastVote, with: {poll_id: $poll_id, choice: 1}}
  - {by: ann, call: ListPolls}
  - {by: admin, call: ClosePoll, with: {poll_id: $poll_id}}
  - {by: admin, call: GetBalanceReport, with: {days: 90}}
  - {by: admin, call: GetActivityReport, with: {days: 90}}
  - {by: admin, call: GetBanLists, keep: {content_version: /contentVersion}}
  - by: admin
    call: SetBanList
    with: {content_version: $content_version, list: {format: classic, entries: [{cards: [barcgal], copies_max: 1}]}}
    lasting: true

  # Client releases
  - by: admin
    call: CreateRelease
    with:
      version: 1.0.0
      files:
        - &file
          path: game.bin
          sha256: 9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08
          size: 4
          url: https://cdn.example/game.bin
  - {by: admin, call: CreateRelease, with: {version: 1.1.0, files: [*file]}}
  - {by: admin, call: PublishRelease, with: {channel: RELEASE_CHANNEL_BETA, version: 1.0.0, min_version: 1.0.0}}
  - {by: admin, call: PublishRelease, with: {channel: RELEASE_CHANNEL_BETA, version: 1.1.0}}
  - {by: admin, call: RollBackChannel, with: {channel: RELEASE_CHANNEL_BETA, version: 1.1.0}}
  - {by: admin, call: ListReleases}
  - {call: GetManifest, with: {channel: RELEASE_CHANNEL_BETA, installed_version: 1.1.0}}
  - by: admin
    call: SaveArticle
    with: {article: {kind: ARTICLE_KIND_NEWS, title: {en: Hello}, body: {en: We are open.}}}
    keep: {article_id: /article/articleId}
  - {call: ListArticles}
  - {by: admin, call: DeleteArticle, with: {article_id: $article_id}}
  - {by: admin, call: SetServiceNotice, with: {state: SERVICE_STATE_DEGRADED, notice: {en: Slow today}}}
  - {call: GetServiceStatus}

  # By now there is something of every kind to export.
  - {by: ann, call: ExportData}
