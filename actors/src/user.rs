//! One actor for each user: their session, the streams that follow it, and their presence.

use croupier_engine::Timestamp;
use croupier_proto::cluster::v1::UserRequest;
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::v1;
use croupier_services::presence;
use croupier_services::queues::{self, Engagement};
use uuid::Uuid;

use crate::feed::Bookmark;
use crate::hosting::{Halt, Home, Resident, Responder, Subscriber, SubscriberId};
use crate::queue::describe_engagement;
use crate::{clock, failures};

const STREAMS_MAX: usize = 16;

pub(crate) struct UserActor {
    id: Uuid,
    home: Home,
    engagements: Vec<Engagement>,
    streams: Vec<Subscriber>,
    /// When presence must next be written or withdrawn. Redis waits for the alarm, so no caller waits for Redis.
    presence_due: Option<Timestamp>,
}

impl Resident for UserActor {
    const MAILBOX_MAX: usize = 32;

    async fn activate(id: Uuid, home: Home) -> Result<Self, Halt> {
        Ok(Self { id, home, engagements: Vec::new(), streams: Vec::new(), presence_due: None })
    }

    async fn call(&mut self, _: Request, responder: Responder) -> Result<(), Halt> {
        self.refresh().await?;
        responder.reply(self.session());
        Ok(())
    }

    async fn subscribe(&mut self, _: Request, subscriber: Subscriber) -> Result<(), Halt> {
        if self.streams.len() >= STREAMS_MAX {
            subscriber.end(failures::too_many_viewers(STREAMS_MAX));
            return Ok(());
        }
        self.refresh().await?;
        if subscriber.accept() && subscriber.push(self.session()) {
            self.streams.push(subscriber);
            self.presence_due = Some(clock::now());
        }
        Ok(())
    }

    async fn unsubscribe(&mut self, id: SubscriberId) -> Result<(), Halt> {
        self.streams.retain(|stream| stream.id() != id);
        self.presence_changed();
        Ok(())
    }

    fn next_alarm(&self) -> Option<Timestamp> {
        self.presence_due
    }

    async fn alarm(&mut self) -> Result<(), Halt> {
        if self.presence_due.take_if(|due| *due <= clock::now()).is_none() {
            return Ok(());
        }
        let cache = &self.home.resources.cache;
        let written = if self.streams.is_empty() {
            presence::withdraw(cache, self.id).await
        } else {
            self.presence_due = Some(clock::now() + presence::RENEW_EVERY);
            presence::announce(cache, self.id, &self.engagements).await
        };
        if let Err(error) = written {
            tracing::debug!(user = %self.id, %error, "could not write presence");
        }
        Ok(())
    }

    fn is_idle(&self) -> bool {
        self.presence_due.is_none()
    }
}

impl UserActor {
    /// Queues and matches change a user's engagements, so the database has the truth about them.
    async fn refresh(&mut self) -> Result<(), Halt> {
        let engagements = self.home.lease.read(|pool| queues::engagements(pool, self.id)).await?;
        if engagements != self.engagements {
            self.engagements = engagements;
            let session = self.session();
            self.streams.retain(|stream| stream.push(session.clone()));
            self.presence_changed();
        }
        Ok(())
    }

    fn presence_changed(&mut self) {
        self.presence_due = self.presence_due.map(|_| clock::now());
    }

    fn session(&self) -> Body {
        Body::Session(v1::Session {
            engagements: self.engagements.iter().map(describe_engagement).collect(),
        })
    }
}

/// A session is sent whole each time, so there is no place to keep.
pub(crate) struct SessionBookmark;

impl Bookmark for SessionBookmark {
    type Item = v1::Session;

    fn request(&self) -> Request {
        Request::User(UserRequest {})
    }

    fn advance(&mut self, body: Body) -> Option<v1::Session> {
        match body {
            Body::Session(session) => Some(session),
            _ => None,
        }
    }
}
