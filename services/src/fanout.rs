//! Carries chat and presence from any node to the streams of every node.
//!
//! Each node hears every signal on one Redis channel, and hands it to its own listeners. It never waits for
//! one: a listener that falls behind loses signals, and is told so.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use croupier_proto::cluster::v1::{Signal, signal};
use croupier_proto::v1::{ChatMessage, Presence};
use futures_util::StreamExt;
use parking_lot::Mutex;
use prost::Message;
use redis::{Pipeline, RedisResult};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use crate::cache::Cache;
use crate::chat::metrics;

const CHANNEL: &str = "croupier:signals:v1";
/// A reader further behind than this is better served by a page of the history.
const BACKLOG_MAX: usize = 256;
const RECONNECT_AFTER: Duration = Duration::from_millis(500);
/// A subscription that has been silent this long is pinged, and has as long again to answer.
const SILENCE_MAX: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    GlobalChat,
    /// Team and direct messages for a user.
    ChatOf(Uuid),
    PresenceOf(Uuid),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Heard {
    Chat(Arc<ChatMessage>),
    Presence(Uuid, Presence),
    /// Signals were lost.
    Gap,
}

#[derive(Clone)]
struct Ear {
    backlog: mpsc::Sender<Heard>,
    has_missed: Arc<AtomicBool>,
}

impl Ear {
    fn tell(&self, heard: &Heard) {
        let is_told = self.backlog.try_send(heard.clone()).is_ok();
        if !is_told {
            self.has_missed.store(true, Ordering::Relaxed);
        }
        metrics::signal_handed_over(is_told);
    }
}

/// A node's listeners.
#[derive(Default)]
pub struct Fanout {
    ears: Mutex<HashMap<Topic, HashMap<u64, Ear>>>,
    next_id: AtomicU64,
}

pub(crate) fn publish(commands: &mut Pipeline, body: signal::Body) {
    commands.publish(CHANNEL, Signal { body: Some(body) }.encode_to_vec()).ignore();
}

impl Fanout {
    pub fn listen(self: &Arc<Self>) -> Listener {
        let (sender, backlog) = mpsc::channel(BACKLOG_MAX);
        metrics::listeners().inc();
        Listener {
            id: self.next_id.fetch_add(1, Ordering::Relaxed),
            fanout: Arc::clone(self),
            ear: Ear { backlog: sender, has_missed: Arc::default() },
            backlog,
            topics: HashSet::new(),
        }
    }

    pub async fn follow(&self, cache: &Cache) -> Infallible {
        loop {
            if let Err(error) = self.relay(cache).await {
                tracing::debug!(%error, "lost the subscription to chat and presence");
            }
            sleep(RECONNECT_AFTER).await;
        }
    }

    /// Returns when the connection is gone.
    async fn relay(&self, cache: &Cache) -> RedisResult<()> {
        let subscribed = async {
            let mut subscription = cache.subscription().await?;
            subscription.subscribe(CHANNEL).await.map(|()| subscription.split())
        };
        let Ok(subscribed) = timeout(SILENCE_MAX, subscribed).await else { return Ok(()) };
        let (mut commands, mut messages) = subscribed?;
        self.report_gap();
        loop {
            match timeout(SILENCE_MAX, messages.next()).await {
                Ok(Some(message)) => {
                    // One that this build cannot read is from a newer node.
                    let signal = Signal::decode(message.get_payload_bytes()).unwrap_or_default();
                    signal.body.into_iter().for_each(|body| self.hand_over(body));
                }
                Ok(None) => return Ok(()),
                Err(_) => match timeout(SILENCE_MAX, commands.ping::<redis::Value>()).await {
                    Ok(pong) => drop(pong?),
                    Err(_) => return Ok(()),
                },
            }
        }
    }

    fn report_gap(&self) {
        let ears = self.ears.lock();
        let of_users = ears.iter().filter(|(topic, _)| matches!(topic, Topic::ChatOf(_)));
        of_users.flat_map(|(_, ears)| ears.values()).for_each(|ear| ear.tell(&Heard::Gap));
    }

    fn hand_over(&self, body: signal::Body) {
        let id = |bytes: &[u8]| Uuid::from_slice(bytes).unwrap_or_default();
        let (topics, heard) = match body {
            signal::Body::Presence(news) => {
                let user = id(&news.user_id);
                (vec![Topic::PresenceOf(user)], Heard::Presence(user, news.presence()))
            }
            signal::Body::Chat(chat) => {
                let message = chat.message.unwrap_or_default();
                let is_global = message.channel.as_ref().is_none_or(|it| it.audience.is_none());
                let readers = chat.reader_ids.iter().map(|reader| Topic::ChatOf(id(reader)));
                let topics = if is_global { vec![Topic::GlobalChat] } else { readers.collect() };
                (topics, Heard::Chat(Arc::new(message)))
            }
        };
        let ears = self.ears.lock();
        let listening = topics.iter().filter_map(|topic| ears.get(topic));
        listening.flat_map(HashMap::values).for_each(|ear| ear.tell(&heard));
    }
}

/// One stream's share of the signals.
pub struct Listener {
    id: u64,
    fanout: Arc<Fanout>,
    ear: Ear,
    backlog: mpsc::Receiver<Heard>,
    topics: HashSet<Topic>,
}

impl Listener {
    /// Replaces the topics.
    pub fn tune(&mut self, topics: HashSet<Topic>) {
        let mut ears = self.fanout.ears.lock();
        for &topic in topics.difference(&self.topics) {
            ears.entry(topic).or_default().insert(self.id, self.ear.clone());
        }
        for topic in self.topics.difference(&topics) {
            let Some(of_topic) = ears.get_mut(topic) else { continue };
            of_topic.remove(&self.id);
            if of_topic.is_empty() {
                ears.remove(topic);
            }
        }
        self.topics = topics;
    }

    /// Safe to cancel.
    pub async fn next(&mut self) -> Heard {
        if self.ear.has_missed.swap(false, Ordering::Relaxed) {
            while self.backlog.try_recv().is_ok() {}
            return Heard::Gap;
        }
        self.backlog.recv().await.expect("a listener holds a sender of its own")
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.tune(HashSet::new());
        metrics::listeners().dec();
    }
}

#[cfg(test)]
mod tests {
    use croupier_proto::cluster::v1::ChatSignal;

    use super::*;

    fn global(message_id: u64) -> ChatMessage {
        ChatMessage { message_id, ..ChatMessage::default() }
    }

    #[tokio::test]
    async fn a_reader_who_falls_behind_is_told_so_and_holds_nobody_up() {
        let fanout = Arc::new(Fanout::default());
        let [mut slow, mut quick] = [fanout.listen(), fanout.listen()];
        slow.tune([Topic::GlobalChat].into());
        quick.tune([Topic::GlobalChat].into());
        let say = |id| {
            let signal = ChatSignal { message: Some(global(id)), reader_ids: Vec::new() };
            fanout.hand_over(signal::Body::Chat(signal));
        };
        for id in 0..10 * BACKLOG_MAX as u64 {
            say(id);
            assert_eq!(quick.next().await, Heard::Chat(Arc::new(global(id))));
        }
        assert_eq!(slow.backlog.len(), BACKLOG_MAX);
        assert_eq!(slow.next().await, Heard::Gap);
        say(7);
        assert_eq!(slow.next().await, Heard::Chat(Arc::new(global(7))));

        drop((slow, quick));
        assert!(fanout.ears.lock().is_empty());
    }
}
