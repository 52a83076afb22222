//! Adds chat and friends' presence to the stream of a user's session.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use croupier_actors::Feed;
use croupier_proto::v1::watch_session_response::Frame;
use croupier_proto::v1::{ChatGap, ChatMessage, Circle, Failure, Presence, Presences, Session};
use croupier_services::cache::Cache;
use croupier_services::fanout::{Heard, Listener, Topic};
use croupier_services::presence;
use futures_util::{Stream, StreamExt};
use tokio::time::{Instant, MissedTickBehavior, interval_at};
use uuid::Uuid;

use crate::context::Context;

/// The first frame is a session, and whatever is said after it is heard.
pub fn frames(
    context: &Context,
    user: Uuid,
    has_global_chat: bool,
    mut sessions: Feed<Session>,
) -> impl Stream<Item = Result<Frame, Failure>> + use<> {
    let global = has_global_chat.then_some(Topic::GlobalChat);
    let mut company = Company {
        cache: context.cache.clone(),
        listener: context.fanout.listen(),
        channels: global.into_iter().chain([Topic::ChatOf(user)]).collect(),
        friends: HashMap::new(),
        blocked: HashSet::new(),
    };
    async_stream::try_stream! {
        // The presence of a user whose node has died lapses without a signal.
        let mut rereadings = interval_at(Instant::now() + presence::LIFETIME, presence::LIFETIME);
        rereadings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let news = tokio::select! {
                biased;
                session = sessions.next() => News::Session(session.map(|it| it.map(Box::new))),
                _ = rereadings.tick() => News::TimeToReread,
                heard = company.listener.next() => News::Heard(heard),
            };
            match news {
                News::Session(None) => break,
                News::Session(Some(session)) => {
                    let session = session?;
                    company.keep(&session.circle.clone().unwrap_or_default());
                    yield Frame::Session(*session);
                }
                News::Heard(Heard::Gap) => yield Frame::ChatGap(ChatGap {}),
                News::Heard(Heard::Chat(message)) => {
                    if !company.blocks_author_of(&message) {
                        yield Frame::ChatMessage(Arc::unwrap_or_clone(message));
                    }
                    continue;
                }
                News::Heard(Heard::Presence(friend, presence)) => {
                    if let Some(frame) = company.changes([(friend, presence)]) {
                        yield frame;
                    }
                    continue;
                }
                News::TimeToReread => {}
            }
            if let Some(frame) = company.reread().await {
                yield frame;
            }
        }
    }
}

enum News {
    Session(Option<Result<Box<Session>, Failure>>),
    Heard(Heard),
    TimeToReread,
}

/// Whom one stream hears.
struct Company {
    cache: Cache,
    listener: Listener,
    channels: Vec<Topic>,
    /// As the client knows them.
    friends: HashMap<Uuid, Presence>,
    blocked: HashSet<String>,
}

impl Company {
    fn keep(&mut self, circle: &Circle) {
        let friends = circle.friends.iter().filter_map(|friend| friend.user_id.parse().ok());
        let known = |id| (id, self.friends.get(&id).copied().unwrap_or_default());
        self.friends = friends.map(known).collect();
        self.blocked = circle.blocked.iter().map(|person| person.user_id.clone()).collect();
        let presences = self.friends.keys().copied().map(Topic::PresenceOf);
        self.listener.tune(presences.chain(self.channels.iter().copied()).collect());
    }

    fn blocks_author_of(&self, message: &ChatMessage) -> bool {
        message.author.as_ref().is_some_and(|author| self.blocked.contains(&author.user_id))
    }

    /// While Redis is away, friends stay as they were.
    async fn reread(&mut self) -> Option<Frame> {
        let friends: Vec<Uuid> = self.friends.keys().copied().collect();
        let presences = presence::of_each(&self.cache, &friends).await.ok()?;
        self.changes(friends.into_iter().zip(presences))
    }

    fn changes(&mut self, news: impl IntoIterator<Item = (Uuid, Presence)>) -> Option<Frame> {
        let mut by_user_id = BTreeMap::new();
        for (friend, presence) in news {
            if let Some(known) = self.friends.get_mut(&friend).filter(|known| **known != presence) {
                *known = presence;
                by_user_id.insert(friend.to_string(), presence.into());
            }
        }
        (!by_user_id.is_empty()).then_some(Frame::Presences(Presences { by_user_id }))
    }
}
