//! Teams and territories, over gRPC. Their rules have tests of their own, beside them.

mod deletion;
mod membership;
mod squads;
mod territories;

use std::time::Duration;

use croupier_client::v1::manage_team_request::Action;
use croupier_client::v1::{self, TeamEvent, TeamEventKind as Kind, TeamRole};
use croupier_client::{Failure, new_key};

use crate::economy::reason;
use crate::support::{Cluster, Player};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

struct Team {
    id: String,
    leader: Player,
}

fn charter(tag: &str, open: bool) -> v1::TeamCharter {
    v1::TeamCharter { name: format!("Team {tag}"), tag: tag.into(), open, ..Default::default() }
}

fn id(player: &Player) -> String {
    player.id.to_string()
}

impl Player {
    async fn found_team(&self, charter: v1::TeamCharter) -> Result<String, Failure> {
        let request = v1::CreateTeamRequest { idempotency_key: new_key(), charter: Some(charter) };
        Ok(self.client.ask(request).await?.event.unwrap().team_id)
    }

    async fn membership(&self) -> v1::GetMembershipResponse {
        self.client.ask(v1::GetMembershipRequest {}).await.unwrap()
    }

    /// The kinds of their notifications about teams, oldest first.
    async fn team_news(&self) -> Vec<String> {
        let waiting = self.client.session().await.unwrap().notifications;
        waiting.into_iter().rev().map(|it| it.kind).filter(|it| it.starts_with("te")).collect()
    }
}

impl Team {
    /// An open one, of a new leader and so many other new players.
    async fn of<const N: usize>(cluster: &Cluster, tag: &str) -> (Self, [Player; N]) {
        let leader = cluster.player(0).await;
        let team = Self { id: leader.found_team(charter(tag, true)).await.unwrap(), leader };
        let mut members = Vec::new();
        for number in 0..N {
            let member = cluster.player(number % cluster.node_count()).await;
            team.manage(Action::Invite(member.login.clone())).await;
            team.join(&member).await.unwrap();
            members.push(member);
        }
        (team, std::array::from_fn(|index| members[index].clone()))
    }

    async fn join(&self, player: &Player) -> Result<Kind, Failure> {
        let request = v1::JoinTeamRequest { idempotency_key: new_key(), team_id: self.id.clone() };
        Ok(player.client.ask(request).await?.event.unwrap().kind())
    }

    async fn leave(&self, player: &Player) -> Result<(), Failure> {
        let request = v1::LeaveTeamRequest { idempotency_key: new_key(), team_id: self.id.clone() };
        player.client.ask(request).await.map(drop)
    }

    fn order(&self, action: Action) -> v1::ManageTeamRequest {
        let (idempotency_key, team_id) = (new_key(), self.id.clone());
        v1::ManageTeamRequest { idempotency_key, team_id, action: Some(action) }
    }

    async fn manage_as(&self, player: &Player, action: Action) -> Result<TeamEvent, Failure> {
        Ok(player.client.ask(self.order(action)).await?.event.unwrap())
    }

    async fn manage(&self, action: Action) -> TeamEvent {
        self.manage_as(&self.leader, action).await.unwrap()
    }

    async fn seen_by(&self, player: &Player) -> v1::GetTeamResponse {
        player.client.ask(v1::GetTeamRequest { team_id: self.id.clone() }).await.unwrap()
    }

    async fn summary(&self) -> v1::Team {
        self.seen_by(&self.leader).await.team.unwrap()
    }

    /// Oldest first, read four entries at a time.
    async fn log(&self, reader: &Player) -> Result<Vec<Kind>, Failure> {
        let (mut kinds, mut page_token) = (Vec::new(), String::new());
        loop {
            let ask = v1::ListTeamLogRequest { team_id: self.id.clone(), page_size: 4, page_token };
            let page = reader.client.ask(ask).await?;
            kinds.extend(page.events.iter().map(TeamEvent::kind));
            page_token = page.next_page_token;
            if page_token.is_empty() {
                return Ok(kinds.into_iter().rev().collect());
            }
        }
    }
}
