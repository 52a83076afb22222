//! Tournaments that run through every fault, and the audit of their tables and prizes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use croupier_client::v1::manage_tournament_request::Action;
use croupier_client::{Client, new_key, v1};
use croupier_engine::{Outcome, SeatResult};
use croupier_services::tournaments::publishing;
use croupier_tournament::{Board, Event, SQUAD_SIZE, Stage, Status, Table, Verdict};
use sqlx::PgPool;
use sqlx::types::Json;
use tokio::time::sleep;
use uuid::Uuid;

use super::floor::Floor;
use crate::persona::Persona;

const BREAK: Duration = Duration::from_secs(1);
/// Each of these places has a prize of its own size.
const PRIZE_PLACES: u32 = 8;

fn gold_for(place: u32) -> i64 {
    i64::from(PRIZE_PLACES + 1).saturating_sub(place.into()).max(0) * 100
}

pub async fn create(admin: &Client, settings: v1::TournamentSettings) -> Result<String> {
    let create =
        v1::CreateTournamentRequest { idempotency_key: new_key(), settings: Some(settings) };
    Ok(admin.ask(create).await?.tournament.unwrap_or_default().tournament_id)
}

pub async fn manage(admin: &Client, id: &str, action: Action) -> Result<()> {
    let (idempotency_key, tournament_id, reason) = (new_key(), id.into(), String::new());
    admin
        .ask(v1::ManageTournamentRequest {
            idempotency_key,
            tournament_id,
            reason,
            action: Some(action),
        })
        .await?;
    Ok(())
}

/// Makes a sanctioned event of these players, and posts its first round. It then runs by itself.
pub async fn open(admin: &Client, players: &[Persona], squads: bool) -> Result<Uuid> {
    let prize = |place| v1::PlacePrize {
        up_to_place: place,
        amounts: vec![v1::Amount { asset: "gold".into(), amount: gold_for(place) }],
    };
    let settings = v1::TournamentSettings {
        name: "Chaos Cup".into(),
        squads,
        capacity: croupier_tournament::CAPACITY_MAX,
        break_time: BREAK.try_into().ok(),
        prizes: (1..=PRIZE_PLACES).map(prize).collect(),
        ..Default::default()
    };
    let id = create(admin, settings).await?;
    let sanction = v1::SanctionTournament { settings_version: 1, withdraw: false };
    manage(admin, &id, Action::Sanction(sanction)).await?;
    for entrant in players.chunks(if squads { SQUAD_SIZE } else { 1 }) {
        for member in entrant {
            let enter = v1::EnterTournamentRequest {
                idempotency_key: new_key(),
                tournament_id: id.clone(),
                entry: Some(member.entry()),
                squad: entrant[0].login.clone(),
                teammates: entrant[1..].iter().map(|it| it.login.clone()).collect(),
                ..Default::default()
            };
            member.client.ask(enter).await?;
        }
        for member in entrant {
            member
                .client
                .ask(v1::CheckInRequest { idempotency_key: new_key(), tournament_id: id.clone() })
                .await?;
        }
    }
    manage(admin, &id, Action::PairRound(1)).await?;
    Ok(id.parse()?)
}

/// Tries to lock an order for each round. In a fault, the round may begin first.
pub async fn captain(client: Client, id: Uuid, floor: Arc<Floor>) {
    let tournament_id = || id.to_string();
    while floor.closing.run_until_cancelled(sleep(BREAK / 2)).await.is_some() {
        let seen =
            client.ask(v1::GetTournamentRequest { tournament_id: tournament_id(), round: 0 }).await;
        let event = seen.ok().and_then(|seen| seen.view?.tournament).unwrap_or_default();
        if event.stage() == v1::TournamentStage::Paired {
            let (idempotency_key, round, mut order) = (new_key(), event.round, vec![0, 1, 2]);
            order.rotate_left(round as usize % SQUAD_SIZE);
            let lock = v1::LockOrderRequest {
                idempotency_key,
                tournament_id: tournament_id(),
                round,
                order,
            };
            client.ask(lock).await.ok();
        }
    }
}

pub async fn count_open(database: &PgPool) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT count(*) FROM tournaments WHERE state = 'open'")
        .fetch_one(database)
        .await
}

/// One event, and what the rest of the database says of its players.
pub struct Evidence {
    event: Event,
    /// Each match that any of them sat in, with its seats and its outcome.
    matches: BTreeMap<Uuid, (Vec<Uuid>, Option<Outcome>)>,
    /// The gold of each prize that the ledger has for them.
    prizes: BTreeMap<Uuid, Vec<i64>>,
}

impl Evidence {
    pub async fn gather(database: &PgPool, id: Uuid) -> Result<Self> {
        let event = publishing::read(database, id).await.context("cannot read an event")?;
        let users = Vec::from_iter(event.users());
        let matches = sqlx::query_as(include_str!("event_matches.sql")).bind(&users);
        let matches: Vec<(Uuid, Vec<Uuid>, Option<Json<Outcome>>)> =
            matches.fetch_all(database).await?;
        let matches =
            matches.into_iter().map(|(id, seats, outcome)| (id, (seats, outcome.map(|it| it.0))));
        let prizes =
            sqlx::query_as(include_str!("event_prizes.sql")).bind(&users).fetch_all(database);
        Ok(Self { event, matches: matches.collect(), prizes: prizes.await?.into_iter().collect() })
    }

    pub fn matches(&self) -> usize {
        self.matches.len()
    }

    pub fn wrong_tables(&self) -> Vec<String> {
        let (event, mut wrong) = (&self.event, Vec::new());
        if event.head.stage != Stage::Finished {
            wrong.push(format!("an event is still at {:?}", event.head.stage));
        }
        let dropped = event.entrants.iter().filter(|it| it.status != Status::Playing);
        wrong.extend(dropped.map(|it| format!("{} was taken for a no-show", it.name)));
        for (number, round) in (1..).zip(&event.rounds) {
            let mut seated = BTreeSet::new();
            for table in &round.tables {
                if !table.sides().all(|id| seated.insert(id)) {
                    wrong.push(format!("round {number} has an entrant at two tables"));
                }
                let amiss = table.boards.iter().filter(|board| !self.is_borne_out(table, board));
                wrong.extend(
                    amiss.map(|it| format!("round {number} has a board unlike its match: {it:?}")),
                );
            }
        }
        let boards = event.rounds.iter().flat_map(|round| round.boards()).count();
        if boards != self.matches.len() {
            wrong.push(format!("{boards} boards have {} matches", self.matches.len()));
        }
        wrong
    }

    fn is_borne_out(&self, table: &Table, board: &Board) -> bool {
        let Some((seats, Some(outcome))) = board.match_id().and_then(|id| self.matches.get(&id))
        else {
            return false;
        };
        let users =
            table.sides().zip(board.members).map(|(id, it)| self.event.paired(id).members[it].user);
        let verdict = match outcome.results[0] {
            SeatResult::Win => Verdict::First,
            SeatResult::Loss => Verdict::Second,
            SeatResult::Draw => Verdict::Draw,
            SeatResult::NoContest => return false,
        };
        users.eq(seats.iter().copied().map(Some))
            && board.decision.is_some_and(|it| it.score.verdict == verdict)
    }

    pub fn wrong_places(&self) -> Vec<String> {
        let mut wrong = Vec::new();
        for (place, standing) in (1..).zip(self.event.standings()) {
            let due = Vec::from_iter(Some(gold_for(place)).filter(|gold| *gold > 0));
            for user in self.event.paired(standing.entrant).members.iter().filter_map(|it| it.user)
            {
                let paid = self.prizes.get(&user).cloned().unwrap_or_default();
                if paid != due {
                    wrong.push(format!("place {place} was paid {paid:?} in place of {due:?}"));
                }
            }
        }
        wrong
    }
}

#[cfg(test)]
mod tests {
    use croupier_engine::{Seed, Timestamp};
    use croupier_tournament::{GameReport, Person, Settings};

    use super::*;

    /// Two players, and the first seat won.
    fn sound() -> Evidence {
        let (now, match_id) = (Timestamp::default(), Uuid::max());
        let mut event =
            Event::new(Uuid::nil(), Settings::named("Cup"), Seed::from_number(1)).unwrap();
        for user in [1, 2].map(Uuid::from_u128) {
            let name = user.to_string();
            let id = event.apply(&name.clone(), vec![Person { name, user: Some(user) }]).unwrap();
            event.join(id, user, Vec::new()).and_then(|()| event.check_in(user, now)).unwrap();
        }
        event.start_round(1, now).unwrap();
        let users = event.seat(|| match_id)[0].users;
        event.record(
            match_id,
            GameReport { verdict: Some(Verdict::First), ..GameReport::default() },
        );
        event.finish().unwrap();
        let outcome =
            Outcome { results: vec![SeatResult::Win, SeatResult::Loss], reason: String::new() };
        let matches = [(match_id, (users.into(), Some(outcome)))].into();
        Evidence { event, matches, prizes: [(users[0], vec![800]), (users[1], vec![700])].into() }
    }

    #[test]
    fn a_second_match_a_wrong_result_and_a_doubled_prize_are_found() {
        let mut evidence = sound();
        assert_eq!([evidence.wrong_tables(), evidence.wrong_places()].concat(), [""; 0]);
        evidence.matches.insert(Uuid::nil(), (Vec::new(), None));
        assert_eq!(evidence.wrong_tables(), ["1 boards have 2 matches"]);

        let mut evidence = sound();
        evidence
            .matches
            .values_mut()
            .for_each(|(_, outcome)| outcome.as_mut().unwrap().results.reverse());
        evidence.prizes.values_mut().next().unwrap().push(700);
        assert_eq!((evidence.wrong_tables().len(), evidence.wrong_places().len()), (1, 1));
    }
}
