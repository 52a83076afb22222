//! Bots that found, join, leave and run a few teams all at once, and keep what they were told.

use std::sync::Arc;

use anyhow::{Result, ensure};
use croupier_client::v1::manage_team_request::Action;
use croupier_client::v1::{self, TeamEvent, TeamRole};
use croupier_client::{Call, new_key};
use croupier_engine::Dice;
use tokio::task::JoinSet;
use tokio::time::sleep;
use tonic::Code;
use uuid::Uuid;

use crate::chaos::floor::Floor;
use crate::persona::Persona;

/// Few, and one the favourite, so that there is a race for each tag and for the last place.
const TAGS: [&str; 4] = ["RED", "RED", "RED", "BLUE"];

/// All that one recruit has to tell.
#[derive(Debug, Default)]
pub struct Memoir {
    pub user: Uuid,
    /// Of every change that was acknowledged.
    pub events: Vec<TeamEvent>,
    /// The reason of every one that was refused.
    pub refusals: Vec<String>,
    /// Repeats whose answer was not the first one.
    pub changed_answers: Vec<String>,
    /// Why it stopped before the floor closed.
    pub error: Option<String>,
}

struct Recruit {
    persona: Persona,
    /// Of all the recruits.
    logins: Arc<[String]>,
    memoir: Memoir,
}

pub fn send_recruits(personas: Vec<Persona>, floor: &Arc<Floor>) -> JoinSet<Memoir> {
    let logins: Arc<[String]> = personas.iter().map(|persona| persona.login.clone()).collect();
    let run = |persona: Persona| {
        let memoir = Memoir { user: persona.user, ..Memoir::default() };
        Recruit { persona, logins: Arc::clone(&logins), memoir }.run(Arc::clone(floor))
    };
    personas.into_iter().map(run).collect()
}

pub(super) fn found(tag: &str) -> v1::CreateTeamRequest {
    let (name, tag) = (format!("Team {tag}"), tag.into());
    let charter = v1::TeamCharter { name, tag, open: true, ..Default::default() };
    v1::CreateTeamRequest { idempotency_key: new_key(), charter: Some(charter) }
}

pub(super) fn manage(team_id: &str, action: Action) -> v1::ManageTeamRequest {
    let (idempotency_key, team_id) = (new_key(), team_id.into());
    v1::ManageTeamRequest { idempotency_key, team_id, action: Some(action) }
}

impl Recruit {
    async fn run(mut self, floor: Arc<Floor>) -> Memoir {
        while !floor.closing.is_cancelled() && self.memoir.error.is_none() {
            let error = self.act(&floor).await.err();
            self.memoir.error = error.map(|error| format!("{}: {error:#}", self.persona.login));
        }
        self.memoir
    }

    /// It thinks between looking and acting, so what it asks for is often no longer possible.
    async fn act(&mut self, floor: &Floor) -> Result<()> {
        let team_id = self.persona.insist(&v1::GetMembershipRequest {}).await?.team_id;
        if team_id.is_empty() {
            return self.seek(floor).await;
        }
        let seen = self.persona.insist(&v1::GetTeamRequest { team_id: team_id.clone() }).await;
        let seen = match seen {
            Err(failure) if failure.reason == "TEAM_NOT_FOUND" => return Ok(()),
            seen => seen?,
        };
        sleep(self.persona.think_time(floor.think)).await;
        let dice = &mut self.persona.dice;
        let role = seen.inside.as_ref().map_or(TeamRole::Member, |inside| inside.role());
        if dice.chance(1, 40) {
            let leave = v1::LeaveTeamRequest { idempotency_key: new_key(), team_id };
            self.ask(leave, |answer| answer.event).await?;
        } else if role != TeamRole::Member || dice.chance(1, 5) {
            let action = choose(dice, &seen, &self.logins);
            self.ask(manage(&team_id, action), |answer| answer.event).await?;
        }
        Ok(())
    }

    async fn seek(&mut self, floor: &Floor) -> Result<()> {
        let tag = TAGS[self.persona.dice.below(TAGS.len())];
        let search = v1::ListTeamsRequest { search: tag.into(), ..Default::default() };
        let team = self.persona.insist(&search).await?.teams.pop();
        sleep(self.persona.think_time(floor.think)).await;
        let Some(v1::Team { team_id, .. }) = team else {
            return self.ask(found(tag), |answer| answer.event).await;
        };
        let idempotency_key = new_key();
        if self.persona.dice.chance(1, 10) {
            let withdraw = v1::WithdrawFromTeamRequest { idempotency_key, team_id };
            self.ask(withdraw, |answer| answer.event).await
        } else {
            self.ask(v1::JoinTeamRequest { idempotency_key, team_id }, |answer| answer.event).await
        }
    }

    async fn ask<C: Call<Response: PartialEq>>(
        &mut self,
        request: C,
        event_of: fn(C::Response) -> Option<TeamEvent>,
    ) -> Result<()> {
        match self.persona.ask_doubly(&request, &mut self.memoir.changed_answers).await {
            Ok(answer) => self.memoir.events.extend(event_of(answer)),
            Err(failure) => {
                let refusals = [Code::FailedPrecondition, Code::NotFound, Code::PermissionDenied];
                ensure!(refusals.contains(&failure.status_code()), "{}: {failure}", C::NAME);
                self.memoir.refusals.push(failure.reason);
            }
        }
        Ok(())
    }
}

/// It pays no heed to what its role allows.
fn choose(dice: &mut Dice, seen: &v1::GetTeamResponse, logins: &[String]) -> Action {
    let id = |person: &Option<v1::Person>| person.clone().unwrap_or_default().user_id;
    let candidates = seen.inside.as_ref().map_or(&[][..], |inside| &inside.candidates);
    let candidate = dice.pick(candidates).map(|it| id(&it.person));
    let member = dice.pick(&seen.members).map_or(Uuid::nil().into(), |it| id(&it.person));
    match (dice.below(100), candidate) {
        (0..40, Some(candidate)) => Action::Accept(candidate),
        (40..43, Some(candidate)) => Action::Reject(candidate),
        (0..50, _) => Action::Invite(logins[dice.below(logins.len())].clone()),
        (50..60, _) => Action::Kick(member),
        (60..80, _) => Action::Promote(member),
        (80..84, _) => Action::Demote(member),
        (84..98, _) => Action::MakeLeader(member),
        _ => Action::Disband(seen.team.clone().and_then(|it| it.charter).unwrap_or_default().tag),
    }
}
