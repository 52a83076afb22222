//! What the staff ask of an event. Each action returns its line for the audit log.

use croupier_proto::v1::manage_tournament_request::Action;
use croupier_proto::v1::{self, ManageTournamentRequest, ManageTournamentResponse};
use croupier_tournament::{BoardAt, EntrantId, Event, Penalty, Rank, Score};
use uuid::Uuid;

use super::entering::{person, read_score};
use super::{Command, off_thread, roster, settings, staff, view};
use crate::failures::{Answer, bad_field, one_line};
use crate::visit::Visit;

const REASON_CHARS_MAX: usize = 200;

/// The action's name, and what it did.
type Logged = (&'static str, String);

impl Command for ManageTournamentRequest {
    type Reply = ManageTournamentResponse;

    fn address(&self) -> (&str, &str) {
        (&self.tournament_id, &self.idempotency_key)
    }

    async fn apply(
        self,
        id: Uuid,
        event: &mut Event,
        visit: &mut Visit<'_>,
    ) -> Answer<Self::Reply> {
        let action = self.action.ok_or_else(|| bad_field("action", "set"))?;
        let rank =
            staff::require(&mut *visit.db, event, visit.caller.user, rank_for(&action)).await?;
        let last_listed = event.entrants.last().map(|entrant| entrant.id);
        let (name, mut detail) = Desk { event, visit, rank }.act(action).await?;
        if !self.reason.is_empty() {
            detail = format!("{detail} ({})", one_line("reason", &self.reason, REASON_CHARS_MAX)?);
        }
        staff::log(visit, id, name, detail.trim_start()).await?;
        let added = event.entrants.iter().filter(|entrant| Some(entrant.id) > last_listed);
        Ok(ManageTournamentResponse {
            tournament: Some(view::summary(id, event)),
            added: added.map(view::entrant).collect(),
        })
    }
}

fn rank_for(action: &Action) -> Rank {
    match action {
        Action::GivePenalty(it) if it.penalty() == v1::Penalty::Disqualification => Rank::Organizer,
        Action::SetResult(_)
        | Action::ExtendTable(_)
        | Action::CloseCall(_)
        | Action::GivePenalty(_)
        | Action::DropEntrant(_) => Rank::Judge,
        Action::Sanction(_) => Rank::Admin,
        _ => Rank::Organizer,
    }
}

struct Desk<'a, 'v> {
    event: &'a mut Event,
    visit: &'a mut Visit<'v>,
    rank: Rank,
}

impl Desk<'_, '_> {
    async fn act(mut self, action: Action) -> Answer<Logged> {
        let now = self.visit.caller.now;
        Ok(match action {
            Action::SetResult(it) => ("set_result", self.set_result(it).await?),
            Action::ExtendTable(it) => {
                let (at, place) = self.table(it.at)?;
                let by = settings::span("by", it.by)?.unwrap_or_default();
                self.event.extend(at.round, at.table, by)?;
                ("extend_table", format!("{place} by {by:?}"))
            }
            Action::CloseCall(at) => {
                let (at, place) = self.table(Some(at))?;
                self.event.close_call(at.round, at.table)?;
                ("close_call", place)
            }
            Action::GivePenalty(it) => ("give_penalty", self.give_penalty(it)?),
            Action::DropEntrant(id) => {
                let name = self.entrant(EntrantId(id))?;
                self.event.drop_entrant(EntrantId(id))?;
                ("drop_entrant", name)
            }
            Action::AddEntrant(it) => {
                ("add_entrant", roster::add(self.event, self.visit, it).await?)
            }
            Action::ImportRoster(file) => {
                let count = roster::import(self.event, self.visit, &file).await?;
                ("import_roster", format!("{count} entrants"))
            }
            Action::AdmitEntrant(id) => {
                self.event.admit(EntrantId(id))?;
                ("admit_entrant", self.entrant(EntrantId(id))?)
            }
            Action::PairRound(round) => {
                off_thread(self.event, move |event| event.pair_round(round as usize, now))
                    .await??;
                ("pair_round", format!("round {round}"))
            }
            Action::StartRound(round) => {
                off_thread(self.event, move |event| event.start_round(round as usize, now))
                    .await??;
                ("start_round", format!("round {round}"))
            }
            Action::Pause(is_paused) => {
                self.event.set_paused(is_paused, now);
                (if is_paused { "pause" } else { "resume" }, String::new())
            }
            Action::ChangeSettings(it) => ("change_settings", self.change_settings(it)?),
            Action::AppointJudge(it) => {
                let judge = person(self.visit, &it.login).await?;
                self.event.appoint(judge.user.unwrap_or_default(), !it.dismiss)?;
                (if it.dismiss { "dismiss_judge" } else { "appoint_judge" }, judge.name)
            }
            Action::Finish(_) => {
                self.event.finish()?;
                ("finish", String::new())
            }
            Action::Cancel(it) => {
                self.event.cancel(it.whole_series);
                (if it.whole_series { "cancel_series" } else { "cancel" }, String::new())
            }
            Action::Sanction(it) => {
                self.event.sanction(!it.withdraw, it.settings_version)?;
                let version = format!("settings version {}", self.event.head.settings_version);
                (if it.withdraw { "withdraw_sanction" } else { "sanction" }, version)
            }
        })
    }

    /// The name of an entrant on whom the caller may rule.
    fn entrant(&self, id: EntrantId) -> Answer<String> {
        if self.rank == Rank::Judge {
            self.event.require_impartial(self.visit.caller.user, id)?;
        }
        Ok(self.event.entrant(id)?.name.clone())
    }

    /// The first board of a table on which the caller may rule, and the table in words.
    fn table(&self, at: Option<v1::TableAt>) -> Answer<(BoardAt, String)> {
        let v1::TableAt { round, table } = at.unwrap_or_default();
        let at = BoardAt { round: index(round), table: index(table), board: 0 };
        let sides = self.event.table(at.round, at.table)?.sides().map(|id| self.entrant(id));
        let sides = sides.collect::<Answer<Vec<_>>>()?.join(" – ");
        Ok((at, format!("round {round}, table {table}, {sides}")))
    }

    async fn set_result(&mut self, request: v1::SetResult) -> Answer<String> {
        let (at, place) = self.table(request.at)?;
        let board =
            if self.event.settings().has_squads { request.board } else { request.board.max(1) };
        let (at, now) = (BoardAt { board: index(board), ..at }, self.visit.caller.now);
        let in_words = |event: &Event| {
            let board = event.rounds[at.round].tables[at.table].boards.get(at.board);
            let score = board.and_then(|board| board.decision).map(|decision| decision.score);
            let words = |Score { verdict, games }| format!("{verdict:?} {}:{}", games[0], games[1]);
            score.map_or("open".into(), words)
        };
        let (before, (verdict, games)) = (in_words(self.event), read_score(request.score)?);
        off_thread(self.event, move |event| event.set_result(at, verdict, games, now)).await??;
        Ok(format!("{place}, board {board}: from {before} to {}", in_words(self.event)))
    }

    fn give_penalty(&mut self, request: v1::GivePenalty) -> Answer<String> {
        let penalty = match request.penalty() {
            v1::Penalty::Warning => Penalty::Warning,
            v1::Penalty::Loss => Penalty::Loss,
            v1::Penalty::Disqualification => Penalty::Disqualification,
            v1::Penalty::Unspecified => return Err(bad_field("penalty", "set").into()),
        };
        let (id, member) = (EntrantId(request.entrant_id), request.member as usize);
        self.entrant(id)?;
        self.event.penalise(id, member, penalty)?;
        Ok(format!("{penalty:?} for {}", self.event.entrant(id)?.members[member].name))
    }

    fn change_settings(&mut self, given: v1::TournamentSettings) -> Answer<String> {
        let settings = settings::read(given, self.visit.caller.game()?)?;
        if settings.starts_at != self.event.settings().starts_at {
            settings::require_future_start(&settings, self.visit.caller.now)?;
        }
        let [before, after] = [self.event.settings(), &settings].map(|it| serde_json::json!(it));
        let fields = after.as_object().into_iter().flatten();
        let changed = fields.filter(|(key, value)| before[key] != **value);
        let changed: Vec<_> = changed.map(|(key, value)| format!("{key} = {value}")).collect();
        self.event.change_settings(settings, self.rank)?;
        Ok(changed.join(", "))
    }
}

/// The protocol counts from 1, so 0 becomes an index that nothing has.
fn index(number: u32) -> usize {
    (number as usize).wrapping_sub(1)
}
