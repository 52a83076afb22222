//! A node's calls to users.

use std::sync::Arc;

use croupier_engine::pack;
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::cluster::v1::{UserRequest, user_request};
use croupier_proto::v1::{self, Failure};
use croupier_services::calendar::Calendar;
use croupier_services::visit::{Change, EconomySettings};
use uuid::Uuid;

use super::Node;
use crate::user::SessionBookmark;
use crate::{Feed, failures, feed, wire};

impl Node {
    pub async fn session(&self, user: Uuid) -> Result<v1::Session, Failure> {
        match self.router.call(user, Request::User(UserRequest::default())).await?.body {
            Some(Body::Session(session)) => Ok(session),
            _ => Err(failures::not_understood()),
        }
    }

    /// Has the user's actor make a change.
    pub async fn change<C: Change>(&self, user: Uuid, change: C) -> Result<C::Reply, Failure> {
        let action = Some(user_request::Action::Change(pack(&change)));
        wire::changed(self.router.call(user, Request::User(UserRequest { action })).await?)
    }

    pub fn calendar(&self) -> &Calendar {
        &self.resources.calendar
    }

    pub fn economy(&self) -> &EconomySettings {
        &self.resources.economy
    }

    /// The user's session now, and whenever it changes. Holding the feed is being online.
    pub async fn watch_session(&self, user: Uuid) -> Result<Feed<v1::Session>, Failure> {
        feed::follow(Arc::clone(&self.router), user, SessionBookmark).await
    }
}
