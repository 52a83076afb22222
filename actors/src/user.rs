//! One actor for each user: their changes, their session, the streams that follow it, and their presence.

use croupier_engine::{Any, Timestamp};
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::cluster::v1::user_request::Action;
use croupier_proto::cluster::v1::{Reply, UserRequest};
use croupier_proto::v1::{self, Failure, Presence};
use croupier_services::queues::{self, Engagement};
use croupier_services::visit::Caller;
use croupier_services::{changes, friends, invitations, notifications, presence, settlement};
use croupier_vanguard::Vanguard;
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
    /// As its streams last saw it.
    session: v1::Session,
    streams: Vec<Subscriber>,
    /// When presence must next be written or withdrawn. Redis waits for the alarm, so no caller waits for Redis.
    presence_due: Option<Timestamp>,
    /// As friends were last told.
    announced: Option<Presence>,
}

impl Resident for UserActor {
    const MAILBOX_MAX: usize = 32;

    async fn activate(id: Uuid, home: Home) -> Result<Self, Halt> {
        let (engagements, session, streams) = Default::default();
        Ok(Self { id, home, engagements, session, streams, presence_due: None, announced: None })
    }

    async fn call(&mut self, request: Request, responder: Responder) -> Result<(), Halt> {
        match request {
            Request::User(UserRequest { action: None }) => {
                self.refresh().await?;
                responder.reply(self.session());
            }
            Request::User(UserRequest { action: Some(Action::Change(change)) }) => {
                let reply = Box::pin(self.change(&change)).await;
                responder.send(reply.map(|reply| Reply { body: Some(Body::Changed(reply)) }));
            }
            Request::User(UserRequest { action: Some(Action::SettleMatch(id)) }) => {
                let settled =
                    Box::pin(self.settle(Uuid::from_slice(&id).unwrap_or_default())).await;
                // The seat is free even if the reward must wait.
                self.tell_streams().await?;
                responder.send(settled.map(|()| Reply::default()));
            }
            Request::User(UserRequest { action: Some(Action::Refresh(_)) }) => {
                self.tell_streams().await?;
                responder.done();
            }
            _ => responder.fail(failures::not_understood()),
        }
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
        let now = if self.streams.is_empty() {
            Presence::Unspecified
        } else {
            self.presence_due = Some(clock::now() + presence::RENEW_EVERY);
            presence::of_engaged(&self.engagements)
        };
        let is_news = self.announced.replace(now) != Some(now);
        let written = presence::announce(&self.home.resources.cache, self.id, now, is_news).await;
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
    fn caller<'a>(&'a self, vanguard: Option<&'a Vanguard>) -> Caller<'a> {
        Caller {
            user: self.id,
            vanguard,
            settings: &self.home.resources.economy,
            now: self.home.resources.calendar.now(),
        }
    }

    async fn change(&self, change: &Any) -> Result<Vec<u8>, Failure> {
        let vanguard = self.home.resources.library.vanguard().await?;
        Ok(changes::apply(&self.home.lease, self.caller(vanguard.as_deref()), change).await?)
    }

    async fn settle(&self, match_id: Uuid) -> Result<(), Failure> {
        let Some(vanguard) = self.home.resources.library.vanguard().await? else { return Ok(()) };
        Ok(settlement::settle(&self.home.lease, self.caller(Some(&vanguard)), match_id).await?)
    }

    async fn tell_streams(&mut self) -> Result<(), Halt> {
        if self.streams.is_empty() { Ok(()) } else { self.refresh().await }
    }

    /// Queues, matches and other users change a session, so the database has the truth about it.
    async fn refresh(&mut self) -> Result<(), Halt> {
        let (id, now) = (self.id, self.home.resources.calendar.now());
        let read = self.home.lease.read(|pool| async move {
            let engagements = queues::engagements(pool, id).await?;
            let session = v1::Session {
                engagements: engagements.iter().map(describe_engagement).collect(),
                last_settlement: settlement::latest(pool, id).await?,
                invitations: invitations::of_user(pool, id, now).await?,
                circle: Some(friends::circle(pool, id).await?),
                notifications: notifications::of_user(pool, id).await?,
            };
            Ok((engagements, session))
        });
        let (engagements, session) = read.await?;
        if session != self.session {
            self.streams.retain(|stream| stream.push(Body::Session(session.clone())));
            (self.engagements, self.session) = (engagements, session);
            self.presence_changed();
        }
        Ok(())
    }

    fn presence_changed(&mut self) {
        self.presence_due = self.presence_due.map(|_| clock::now());
    }

    fn session(&self) -> Body {
        Body::Session(self.session.clone())
    }
}

/// A session is sent whole each time, so there is no place to keep.
pub(crate) struct SessionBookmark;

impl Bookmark for SessionBookmark {
    type Item = v1::Session;

    fn request(&self) -> Request {
        Request::User(UserRequest::default())
    }

    fn advance(&mut self, body: Body) -> Option<v1::Session> {
        match body {
            Body::Session(session) => Some(session),
            _ => None,
        }
    }
}
