//! Tournaments, over gRPC. Their rules have tests of their own, in `engines/tournament`.

mod deletion;
mod entries;
mod failures;
mod paper;
mod squads;
mod unattended;

use std::time::Duration;

use croupier_client::v1::manage_tournament_request::Action;
use croupier_client::v1::{
    self, TableVerdict, TournamentSettings, TournamentStage, TournamentView,
};
use croupier_client::{Failure, new_key};
use croupier_services::accounts::Role;

use crate::support::{Cluster, Player, Table, eventually, trial_deck};

#[derive(Clone)]
pub struct Event {
    pub id: String,
    pub organizer: Player,
}

/// With no schedule, and no break between its rounds.
pub fn brisk() -> TournamentSettings {
    TournamentSettings { name: "Cup".into(), break_time: seconds(0), ..Default::default() }
}

fn seconds(count: u64) -> Option<prost_types::Duration> {
    Duration::from_secs(count).try_into().ok()
}

fn score(verdict: TableVerdict) -> Option<v1::Score> {
    Some(v1::Score { verdict: verdict.into(), ..Default::default() })
}

fn result(round: u32, table: u32, verdict: TableVerdict) -> Action {
    let at = Some(v1::TableAt { round, table });
    Action::SetResult(v1::SetResult { at, board: 1, score: score(verdict) })
}

fn tables(view: &TournamentView) -> &[v1::TournamentTable] {
    &view.round.as_ref().unwrap().tables
}

fn name_of(view: &TournamentView, id: u32) -> &str {
    view.entrants.iter().find(|it| it.entrant_id == id).map_or("", |it| &it.name)
}

impl Event {
    pub async fn create(organizer: &Player, settings: TournamentSettings) -> Result<Self, Failure> {
        let request =
            v1::CreateTournamentRequest { idempotency_key: new_key(), settings: Some(settings) };
        let id = organizer.client.ask(request).await?.tournament.unwrap().tournament_id;
        Ok(Self { id, organizer: organizer.clone() })
    }

    async fn new(cluster: &Cluster, settings: TournamentSettings) -> Self {
        Self::create(&cluster.staff(Role::Organizer).await, settings).await.unwrap()
    }

    /// New players who have entered and checked in, so that player `n` is entrant `n + 1`.
    pub async fn fill(&self, cluster: &Cluster, count: usize) -> Vec<Player> {
        let mut players = Vec::new();
        for number in 0..count {
            let player = cluster.player(number % cluster.node_count()).await;
            player.client.ask(self.entry(["TD01", "TD02"][number % 2])).await.unwrap();
            self.check_in(&player).await.unwrap();
            players.push(player);
        }
        players
    }

    fn entry(&self, deck: &str) -> v1::EnterTournamentRequest {
        let (idempotency_key, tournament_id, entry) =
            (new_key(), self.id.clone(), Some(trial_deck(deck)));
        v1::EnterTournamentRequest { idempotency_key, tournament_id, entry, ..Default::default() }
    }

    async fn check_in(&self, player: &Player) -> Result<(), Failure> {
        let request =
            v1::CheckInRequest { idempotency_key: new_key(), tournament_id: self.id.clone() };
        player.client.ask(request).await.map(drop)
    }

    async fn leave(&self, player: &Player) {
        let request = v1::LeaveTournamentRequest {
            idempotency_key: new_key(),
            tournament_id: self.id.clone(),
        };
        player.client.ask(request).await.unwrap();
    }

    async fn manage_as(
        &self,
        staff: &Player,
        action: Action,
    ) -> Result<v1::ManageTournamentResponse, Failure> {
        let (idempotency_key, tournament_id) = (new_key(), self.id.clone());
        let (reason, action) = (String::new(), Some(action));
        staff
            .client
            .ask(v1::ManageTournamentRequest { idempotency_key, tournament_id, reason, action })
            .await
    }

    pub async fn manage(&self, action: Action) -> v1::ManageTournamentResponse {
        self.manage_as(&self.organizer, action).await.unwrap()
    }

    async fn sanction(&self, admin: &Player) {
        let sanction = v1::SanctionTournament { settings_version: 1, withdraw: false };
        self.manage_as(admin, Action::Sanction(sanction)).await.unwrap();
    }

    async fn seen_by(&self, player: &Player) -> v1::GetTournamentResponse {
        player
            .client
            .ask(v1::GetTournamentRequest { tournament_id: self.id.clone(), round: 0 })
            .await
            .unwrap()
    }

    async fn view(&self) -> TournamentView {
        self.seen_by(&self.organizer).await.view.unwrap()
    }

    async fn until(
        &self,
        what: &str,
        is_reached: impl Fn(&TournamentView) -> bool,
    ) -> TournamentView {
        eventually(what, async || Some(self.view().await).filter(&is_reached)).await
    }

    async fn until_stage(&self, stage: TournamentStage, round: u32) -> TournamentView {
        let is_reached = |it: &v1::Tournament| (it.stage(), it.round) == (stage, round);
        self.until(stage.as_str_name(), |view| view.tournament.as_ref().is_some_and(is_reached))
            .await
    }

    async fn archive(&self) -> Result<v1::GetTournamentArchiveResponse, Failure> {
        self.organizer
            .client
            .ask(v1::GetTournamentArchiveRequest { tournament_id: self.id.clone() })
            .await
    }
}

/// Seats both players of a table, who are as [`Event::fill`] made them.
async fn sit_at(table: &v1::TournamentTable, players: &[Player]) -> Table {
    let sides = [table.first, table.second].map(|id| players[id as usize - 1].clone());
    Table::attach(table.boards[0].match_id.parse().unwrap(), sides).await
}
