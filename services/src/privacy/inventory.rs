//! Every table that refers to users. A test holds this list against the schema.

/// What deleting an account does to a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The user's rows go.
    Erased,
    /// This statement erases or blanks a batch of them. It takes the user as `$1`, and the batch's size as `$2`.
    Cleared(&'static str),
    /// They stay, under an id that no longer leads to anybody.
    Kept,
}

#[derive(Debug)]
pub struct Table {
    pub name: &'static str,
    /// The column that says whose a row is.
    pub owner: &'static str,
    pub fate: Fate,
    pub(super) export: Option<Export>,
}

/// Columns are named one by one, so that a new secret cannot slip into an export.
#[derive(Debug)]
pub(super) struct Export {
    /// Unique among one user's rows.
    pub key: &'static str,
    pub rest: &'static str,
}

impl Table {
    const fn new(name: &'static str, fate: Fate) -> Self {
        Self { name, owner: "user_id", fate, export: None }
    }

    const fn by(self, owner: &'static str) -> Self {
        Self { owner, ..self }
    }

    const fn exports(self, key: &'static str, rest: &'static str) -> Self {
        Self { export: Some(Export { key, rest }), ..self }
    }
}

const fn erased(name: &'static str) -> Table {
    Table::new(name, Fate::Erased)
}

const fn cleared(name: &'static str, sql: &'static str) -> Table {
    Table::new(name, Fate::Cleared(sql))
}

const fn kept(name: &'static str) -> Table {
    Table::new(name, Fate::Kept)
}

pub const INVENTORY: &[Table] = &[
    // `accounts::close` has blanked it.
    kept("users").by("id").exports("id", "login, role, created_at"),
    // Its progress stays, or a prize that is still owed could pay an achievement a second time.
    cleared("players", include_str!("clear_player.sql"))
        .exports("user_id", "tutorial_done, starter_deck, progress, cosmetics, hidden"),
    erased("sightings").exports("kind, value", "first_at, last_at"),
    cleared("flags", include_str!("clear_flags.sql")).by("user_ids"),
    erased("agent_tokens").exports("id", "name, created_at, last_used_at"),
    erased("receipts"),
    erased("notifications").exports("id", "at, kind, subject, text"),
    erased("chat_messages").by("author").exports("id", "channel, sent_at_ms, text"),
    cleared("conversations", include_str!("clear_conversations.sql")),
    cleared("relations", include_str!("clear_relations.sql"))
        .exports("other_id", "relation, since"),
    cleared("invitations", include_str!("clear_invitations.sql")).by("host"),
    cleared("support_tickets", include_str!("clear_tickets.sql"))
        .exports("id", include_str!("ticket_columns.sql")),
    erased("decks").exports("id", "name, format, cards, is_public, guide, wins, losses, draws"),
    erased("deck_viewers").exports("deck_id", "likes"),
    erased("card_locks"),
    erased("draft_runs").exports("id", "pool, deck, wins, losses, is_over"),
    erased("ratings").exports("format", "rating, deviation, matches"),
    erased("match_tallies").exports("mode, clan", "wins, losses, draws"),
    // The ledger's audit needs those of past seasons.
    cleared("standings", include_str!("clear_standings.sql"))
        .exports("format, season", "stars, wins, matches"),
    erased("game_profiles").exports("game", "profile"),
    // A saved state has its game's secrets.
    erased("checkpoints").exports("game, name", "saved_at"),
    erased("team_requests").exports("team_id", "is_invitation, expires_ms"),
    cleared("seats", include_str!("clear_seats.sql"))
        .exports("match_id", include_str!("seat_columns.sql")),
    //
    // These have gone by the time that the batches begin.
    erased("engagements"),
    erased("team_members").exports("team_id", "role, joined_ms"),
    //
    // The ledger, and what its audit holds it against.
    kept("ledger_transactions").exports("id", include_str!("ledger_columns.sql")),
    kept("holdings").exports("asset", "amount"),
    kept("booster_openings").exports("number", "set, cards, server_seed, client_seed"),
    kept("settlements").exports("match_id", "settled_at, is_paid"),
    kept("tournament_awards").exports("tournament_id", "place, xp, prize"),
    kept("team_contributions").exports("match_id", "team_id, week, xp, control"),
    kept("territory_payouts").exports("week", "team_id, gold, dust"),
    //
    // The history of teams and events. An event's own actor takes the name off its list.
    kept("team_log").by("actor"),
    kept("team_entries").exports("tournament_id", "team_id"),
    kept("tournaments").by("organizer"),
    kept("tournament_entries").exports("tournament_id", "deck"),
    //
    // What polls and reports count.
    kept("poll_votes").exports("poll_id", "choice"),
    kept("active_days").exports("day", "user_id"),
    kept("played_decks").exports("match_id", "format, clan, cards, is_win, ended_at"),
    //
    // What staff did. Only their answers outlast a ticket's author.
    kept("sanctions").exports("id", "kind, reason, imposed_at, until, lifted_at"),
    kept("ticket_messages").by("author"),
    kept("audit_log").by("staff"),
    //
    // These go by themselves.
    kept("revocations"),
    kept("jobs").by("target"),
];
