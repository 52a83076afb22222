//! What one caller sees of an event, beyond what everyone does.

use croupier_engine::Timestamp;
use croupier_proto::v1::{self, GetTournamentResponse, TournamentView};
use croupier_tournament::{Board, Event};
use uuid::Uuid;

use super::{Hosted, staff, view};
use crate::failures::{self, Answer, not_found};

impl Hosted {
    /// With this round, or for 0 with the last.
    pub async fn show(
        &self,
        user: Uuid,
        round: u32,
        now: Timestamp,
    ) -> Answer<GetTournamentResponse> {
        let (event, mut shown) = (self.event(), view::whole(self.id, self.event(), now));
        if round != 0 {
            let missing =
                || not_found("ROUND_NOT_FOUND", format!("round {round} has not been posted"));
            let round = view::round(event, round as usize).ok_or_else(missing)?;
            shown = TournamentView { round: Some(round), ..shown };
        }
        let rank = self.lease.read(|pool| staff::rank_of(pool, event, user)).await;
        let desk = match rank.map_err(failures::unavailable)? {
            Some(_) => Some(self.staff_desk().await?),
            None => None,
        };
        Ok(GetTournamentResponse { view: Some(shown), own: own_entry(event, user), desk })
    }

    async fn staff_desk(&self) -> Answer<v1::StaffDesk> {
        let event = self.event();
        let logins = self.lease.read(|pool| staff::logins(pool, event)).await;
        let logins = logins.map_err(failures::unavailable)?.into_iter().collect();
        Ok(v1::StaffDesk { logins, ..desk(event) })
    }
}

fn own_entry(event: &Event, user: Uuid) -> Option<v1::OwnEntry> {
    let (id, member) = event.place_of(user).ok()?;
    let mut own = v1::OwnEntry { entrant_id: id.0, member: member as u32, ..Default::default() };
    let is_captain = member == 0 && event.settings().has_squads;
    if let Some(round) = event.rounds.last().filter(|_| is_captain)
        && let Some((table, side)) = round.table_of(id)
    {
        let table = &round.tables[table];
        own.order = table.orders[side].iter().flatten().map(|&member| member as u32).collect();
        let opponents =
            table.sides().nth(1 - side).into_iter().flat_map(|id| &event.paired(id).members);
        own.opponents = opponents.map(|it| v1::DeckClans { clans: it.clans.clone() }).collect();
    }
    Some(own)
}

fn desk(event: &Event) -> v1::StaffDesk {
    let mut desk = v1::StaffDesk::default();
    for (round, it) in (1..).zip(&event.rounds) {
        for (table, it) in (1..).zip(&it.tables) {
            desk.calls.extend(it.call.clone().map(|call| v1::OpenCall {
                round,
                table,
                caller: call.caller,
                note: call.note,
                at_ms: call.at.millis(),
            }));
            desk.disputed_tables.extend(it.boards.iter().any(Board::is_disputed).then_some(table));
        }
    }
    for entrant in &event.entrants {
        let offenders =
            (0..).zip(&entrant.members).filter(|(_, it)| it.warnings > 0 || it.owes_loss);
        desk.offenders.extend(offenders.map(|(member, it)| v1::Offender {
            entrant_id: entrant.id.0,
            member,
            warnings: it.warnings,
            owes_loss: it.owes_loss,
        }));
    }
    desk
}
