//! The two ways to what a player has: changes go through their actor, and reads go to the database.

use std::sync::Arc;

use croupier_engine::Timestamp;
use croupier_proto::cluster::v1::Stock;
use croupier_proto::v1::Failure;
use croupier_services::visit::{Caller, Change, EconomySettings};
use croupier_vanguard::Vanguard;
use tonic::{Request, Response};
use uuid::Uuid;

use super::{Api, Reply};
use crate::guard;

pub(super) struct Reader<'a> {
    pub user: Uuid,
    vanguard: Option<Arc<Vanguard>>,
    settings: &'a EconomySettings,
    now: Timestamp,
}

impl Reader<'_> {
    pub fn caller(&self) -> Caller<'_> {
        let (user, vanguard) = (self.user, self.vanguard.as_deref());
        Caller { user, vanguard, settings: self.settings, now: self.now }
    }
}

impl Api {
    pub(super) async fn change<C: Change>(&self, request: Request<C>) -> Reply<C::Reply> {
        let user = guard::user(&request)?;
        Ok(Response::new(self.0.node.change(user, request.into_inner()).await?))
    }

    pub(super) async fn reader<R>(&self, request: Request<R>) -> Result<(Reader<'_>, R), Failure> {
        let (user, node) = (guard::user(&request)?, &self.0.node);
        if node.economy().sandbox {
            node.change(user, Stock {}).await?;
        }
        let vanguard = node.library().vanguard().await?;
        Ok((
            Reader { user, vanguard, settings: node.economy(), now: node.calendar().now() },
            request.into_inner(),
        ))
    }
}
