//! One actor for each team. It makes the team's changes one at a time, and keeps nothing between them.

use croupier_engine::Timestamp;
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::cluster::v1::team_request::Action;
use croupier_proto::cluster::v1::{Reply, TeamRequest};
use croupier_proto::v1::Failure;
use croupier_services::teams::{self, earning};
use croupier_services::visit::Caller;
use uuid::Uuid;

use crate::failures;
use crate::hosting::{Halt, Home, Resident, Responder};

pub(crate) struct TeamActor {
    id: Uuid,
    home: Home,
}

impl Resident for TeamActor {
    const MAILBOX_MAX: usize = 128;

    async fn activate(id: Uuid, home: Home) -> Result<Self, Halt> {
        Ok(Self { id, home })
    }

    async fn call(&mut self, request: Request, responder: Responder) -> Result<(), Halt> {
        match request {
            Request::Team(TeamRequest { user_id, action: Some(action) }) => {
                let user = Uuid::from_slice(&user_id).unwrap_or_default();
                responder.send(Box::pin(self.answer(user, action)).await);
            }
            _ => responder.fail(failures::not_understood()),
        }
        Ok(())
    }

    fn next_alarm(&self) -> Option<Timestamp> {
        None
    }

    async fn alarm(&mut self) -> Result<(), Halt> {
        Ok(())
    }

    fn is_idle(&self) -> bool {
        true
    }
}

impl TeamActor {
    async fn answer(&self, user: Uuid, action: Action) -> Result<Reply, Failure> {
        let (lease, resources) = (&self.home.lease, &self.home.resources);
        let (vanguard, now) = (resources.library.vanguard().await?, resources.calendar.now());
        let caller =
            Caller { user, vanguard: vanguard.as_deref(), settings: &resources.economy, now };
        match action {
            Action::Command(command) => {
                let reply = teams::apply(lease, caller, &command).await?;
                Ok(Reply { body: Some(Body::Changed(reply)) })
            }
            Action::Credit(_) => {
                earning::credit(lease, self.id, caller.game()?.teams(), now).await?;
                Ok(Reply::default())
            }
        }
    }
}
