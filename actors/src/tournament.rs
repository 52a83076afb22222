//! One actor for each tournament: its commands, its clock, and the streams that follow it.

use std::sync::Arc;
use std::time::Duration;

use croupier_engine::Timestamp;
use croupier_proto::cluster::v1::call::Request;
use croupier_proto::cluster::v1::reply::Body;
use croupier_proto::cluster::v1::tournament_request::Action;
use croupier_proto::cluster::v1::{Reply, TournamentRequest};
use croupier_proto::v1::{Failure, TournamentView};
use croupier_services::cluster::StoreError;
use croupier_services::failures::{Answer, Refusal};
use croupier_services::tournaments::{self, Hosted, WAKE_AHEAD, view};
use croupier_services::visit::Caller;
use croupier_vanguard::Vanguard;
use prost::Message;
use tonic::Code;
use uuid::Uuid;

use crate::feed::Bookmark;
use crate::hosting::{Halt, Home, Resident, Responder, Subscriber, SubscriberId};
use crate::{clock, failures};

const WATCHERS_MAX: usize = 10_000;
/// Changes within this time of the last frame travel together in the next.
const PUBLISH_EVERY: Duration = Duration::from_millis(250);
/// Results come as jobs. This finds one whose job has failed for good.
const COLLECT_EVERY: Duration = Duration::from_secs(10);

pub(crate) struct TournamentActor {
    id: Uuid,
    home: Home,
    hosted: Hosted,
    watchers: Vec<Subscriber>,
    /// What the watchers have, and the revision that it shows.
    published: (TournamentView, i64),
    /// Both are by the real time.
    published_at: Timestamp,
    collected_at: Timestamp,
}

impl Resident for TournamentActor {
    const MAILBOX_MAX: usize = 1024;

    async fn activate(id: Uuid, home: Home) -> Result<Self, Halt> {
        let game = game(&home).await?;
        let mut hosted = Hosted::load(&home.lease, id).await.map_err(halt)?;
        let outage = home.lease.down_since().map(|since| clock::now().since(since));
        let now = home.resources.calendar.now();
        hosted.resume(outage.unwrap_or_default(), &game, now).await.map_err(halt)?;
        let (watchers, published_at, collected_at) = Default::default();
        let published = (TournamentView::default(), -1);
        Ok(Self { id, home, hosted, watchers, published, published_at, collected_at })
    }

    async fn call(&mut self, request: Request, responder: Responder) -> Result<(), Halt> {
        let Request::Tournament(TournamentRequest { user_id, action: Some(action) }) = request
        else {
            responder.fail(failures::not_understood());
            return Ok(());
        };
        let answer = self.answer(Uuid::from_slice(&user_id).unwrap_or_default(), action).await?;
        let doubt = answer.as_ref().err().filter(|refusal| is_of_the_store(refusal));
        let doubt = doubt.map(|refusal| StoreError::Unknown(refusal.to_string()));
        let reply = answer.map(|reply| Reply { body: Some(Body::Changed(reply)) });
        responder.send(reply.map_err(Failure::from));
        doubt.map_or(Ok(()), |error| Err(error.into()))
    }

    async fn subscribe(&mut self, _: Request, subscriber: Subscriber) -> Result<(), Halt> {
        if self.watchers.len() >= WATCHERS_MAX {
            subscriber.end(failures::too_many_viewers(WATCHERS_MAX));
            return Ok(());
        }
        self.publish();
        let view =
            TournamentView { server_time_ms: self.now().millis(), ..self.published.0.clone() };
        if subscriber.accept() && subscriber.push(Body::Changed(view.encode_to_vec())) {
            self.watchers.push(subscriber);
        }
        Ok(())
    }

    async fn unsubscribe(&mut self, id: SubscriberId) -> Result<(), Halt> {
        self.watchers.retain(|watcher| watcher.id() != id);
        Ok(())
    }

    fn next_alarm(&self) -> Option<Timestamp> {
        let step = self.hosted.event().next_deadline();
        let step = step.map(|at| self.home.resources.calendar.real_time_of(at));
        [step, self.next_collection(), self.next_publication()].into_iter().flatten().min()
    }

    async fn alarm(&mut self) -> Result<(), Halt> {
        let game = game(&self.home).await?;
        let is_due = |at: Option<Timestamp>| at.is_some_and(|at| at <= clock::now());
        if is_due(self.next_collection()) {
            self.collect(&game).await.map_err(halt)?;
        }
        self.hosted.tick(&game, self.now()).await.map_err(halt)?;
        if is_due(self.next_publication()) {
            self.publish();
        }
        Ok(())
    }

    fn is_idle(&self) -> bool {
        let awake_from = self.hosted.event().awake_from();
        self.watchers.is_empty() && awake_from.is_none_or(|from| self.now() + WAKE_AHEAD < from)
    }
}

impl TournamentActor {
    async fn answer(&mut self, user: Uuid, action: Action) -> Result<Answer<Vec<u8>>, Halt> {
        let (game, now) = (game(&self.home).await?, self.now());
        Ok(match action {
            Action::Command(command) => {
                let settings = &self.home.resources.economy;
                self.hosted
                    .command(Caller { user, vanguard: Some(&game), settings, now }, &command)
                    .await
            }
            Action::ShowRound(round) => {
                self.hosted.show(user, round, now).await.map(|shown| shown.encode_to_vec())
            }
            Action::ForgetUser(id) => {
                let id = Uuid::from_slice(&id).unwrap_or_default();
                self.hosted.forget(id, &game, now).await.map(|()| Vec::new())
            }
            // The first of many such jobs collects them all.
            Action::MatchEnded(id) => {
                let id = Uuid::from_slice(&id).unwrap_or_default();
                let is_news = self.hosted.event().running_matches().contains(&id);
                if is_news { self.collect(&game).await } else { Ok(()) }.map(|()| Vec::new())
            }
        })
    }

    async fn collect(&mut self, game: &Vanguard) -> Answer<()> {
        self.collected_at = clock::now();
        self.hosted.collect(game, self.now()).await
    }

    fn next_collection(&self) -> Option<Timestamp> {
        let is_playing = !self.hosted.event().running_matches().is_empty();
        is_playing.then(|| self.collected_at + COLLECT_EVERY)
    }

    fn next_publication(&self) -> Option<Timestamp> {
        let is_owed = !self.watchers.is_empty() && self.published.1 != self.hosted.revision();
        is_owed.then(|| self.published_at + PUBLISH_EVERY)
    }

    fn publish(&mut self) {
        if self.published.1 == self.hosted.revision() {
            return;
        }
        let view = view::whole(self.id, self.hosted.event(), self.now());
        // Encoded once, because copying bytes for each watcher is far cheaper than copying a message.
        let changes = view::changes(&self.published.0, &view).encode_to_vec();
        self.watchers.retain(|watcher| watcher.push(Body::Changed(changes.clone())));
        (self.published, self.published_at) = ((view, self.hosted.revision()), clock::now());
    }

    fn now(&self) -> Timestamp {
        self.home.resources.calendar.now()
    }
}

async fn game(home: &Home) -> Result<Arc<Vanguard>, Halt> {
    let game = home.resources.library.vanguard().await;
    let game = game.map_err(|error| StoreError::Refused(error.to_string()))?;
    game.ok_or_else(|| Halt::Refuse(tournaments::not_found().into()))
}

/// The write may have committed all the same, so the event in memory cannot be trusted.
fn is_of_the_store(Refusal(failure): &Refusal) -> bool {
    matches!(failure.status_code(), Code::Unavailable | Code::Internal)
}

fn halt(refusal: Refusal) -> Halt {
    match refusal.0.status_code() {
        Code::NotFound => Halt::Refuse(refusal.into()),
        _ => Halt::Reload(StoreError::Unknown(refusal.to_string())),
    }
}

/// Each subscription begins with a whole view, so there is no place to keep.
pub(crate) struct ViewBookmark;

impl Bookmark for ViewBookmark {
    type Item = TournamentView;

    fn request(&self) -> Request {
        Request::Tournament(TournamentRequest::default())
    }

    fn advance(&mut self, body: Body) -> Option<TournamentView> {
        match body {
            Body::Changed(view) => TournamentView::decode(&*view).ok(),
            _ => None,
        }
    }
}
