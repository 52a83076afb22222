//! A TCP proxy on loopback that can be slowed, cut and reset, and can ambush a journal write.

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{ReadHalf, WriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, oneshot, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

use super::journal_tap::JournalTap;

const CHUNK_BYTES: usize = 16 << 10;
/// What one direction of a connection holds before its sender has to wait.
const CHUNKS_IN_FLIGHT_MAX: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Condition {
    #[default]
    Open,
    /// In each direction.
    Delayed(Duration),
    /// Nothing passes and nobody is told. As with TCP, what was sent arrives when the link heals.
    Cut,
}

/// Which half of a journal write an ambush stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ambush {
    /// The write waits in the proxy, even after its sender has hung up. On release it reaches Postgres.
    Request,
    /// The write commits, and its reply is dropped. On release the connection closes.
    Reply,
}

/// An ambush that has sprung. Dropping this is the release.
pub struct Caught {
    pub match_id: Uuid,
    _release: oneshot::Sender<()>,
}

type Release = oneshot::Receiver<()>;

pub struct Link {
    port: u16,
    wire: Arc<Wire>,
    _accepting: AbortOnDropHandle<()>,
}

#[derive(Default)]
struct Wire {
    target_port: u16,
    is_to_postgres: bool,
    condition: watch::Sender<Condition>,
    ambush: Mutex<Option<(Ambush, oneshot::Sender<Caught>)>>,
    connections: Mutex<JoinSet<io::Result<()>>>,
}

impl Link {
    pub async fn to_node(target_port: u16) -> io::Result<Self> {
        Self::open(Wire { target_port, ..Wire::default() }).await
    }

    pub async fn to_postgres(target_port: u16) -> io::Result<Self> {
        Self::open(Wire { target_port, is_to_postgres: true, ..Wire::default() }).await
    }

    async fn open(wire: Wire) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let (port, wire) = (listener.local_addr()?.port(), Arc::new(wire));
        let accepting = tokio::spawn(Arc::clone(&wire).accept(listener));
        Ok(Self { port, wire, _accepting: AbortOnDropHandle::new(accepting) })
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn set(&self, condition: Condition) {
        self.wire.condition.send_replace(condition);
    }

    /// Closes every connection. What was on its way is lost.
    pub fn reset(&self) {
        self.wire.connections.lock().abort_all();
    }

    /// Waits for the next journal write and catches it. Cancelling this calls the ambush off.
    pub fn ambush(&self, ambush: Ambush) -> oneshot::Receiver<Caught> {
        let (sprung, caught) = oneshot::channel();
        *self.wire.ambush.lock() = Some((ambush, sprung));
        caught
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.reset();
    }
}

impl Wire {
    async fn accept(self: Arc<Self>, listener: TcpListener) {
        while let Ok((caller, _)) = listener.accept().await {
            let mut connections = self.connections.lock();
            while connections.try_join_next().is_some() {}
            connections.spawn(Arc::clone(&self).carry(caller));
        }
    }

    async fn carry(self: Arc<Self>, mut caller: TcpStream) -> io::Result<()> {
        let mut target = TcpStream::connect((Ipv4Addr::LOCALHOST, self.target_port)).await?;
        caller.set_nodelay(true)?;
        target.set_nodelay(true)?;
        let (from_caller, to_caller) = caller.split();
        let (from_target, to_target) = target.split();
        let (requests, queued_requests) = mpsc::channel(CHUNKS_IN_FLIGHT_MAX);
        let (replies, queued_replies) = mpsc::channel(CHUNKS_IN_FLIGHT_MAX);
        let doomed_reply = Mutex::new(None);
        // Each part ends by itself, so that a write can outlive its sender.
        let (.., sent, answered) = tokio::join!(
            self.read(from_caller, requests),
            self.read(from_target, replies),
            self.deliver_requests(queued_requests, to_target, &doomed_reply),
            self.deliver_replies(queued_replies, to_caller, &doomed_reply),
        );
        sent.and(answered)
    }

    async fn read(&self, mut from: ReadHalf<'_>, queue: mpsc::Sender<Chunk>) {
        let mut buffer = vec![0; CHUNK_BYTES];
        while let Ok(length @ 1..) = from.read(&mut buffer).await {
            let due = match *self.condition.borrow() {
                Condition::Delayed(delay) => Some(Instant::now() + delay),
                Condition::Open | Condition::Cut => None,
            };
            if queue.send(Chunk { bytes: buffer[..length].to_vec(), due }).await.is_err() {
                return;
            }
        }
    }

    /// The next bytes once they may pass, or `None` once the news that their sender hung up may.
    async fn next_due(&self, queue: &mut mpsc::Receiver<Chunk>) -> Option<Vec<u8>> {
        let chunk = queue.recv().await;
        if let Some(due) = chunk.as_ref().and_then(|chunk| chunk.due) {
            sleep_until(due).await;
        }
        self.condition.subscribe().wait_for(|&condition| condition != Condition::Cut).await.ok()?;
        Some(chunk?.bytes)
    }

    async fn deliver_requests(
        &self,
        mut queue: mpsc::Receiver<Chunk>,
        mut to: WriteHalf<'_>,
        doomed_reply: &Mutex<Option<Release>>,
    ) -> io::Result<()> {
        let mut tap = self.is_to_postgres.then(JournalTap::default);
        while let Some(bytes) = self.next_due(&mut queue).await {
            let journal_write = tap.as_mut().and_then(|tap| tap.read(&bytes));
            match journal_write.and_then(|match_id| self.spring(match_id)) {
                Some((Ambush::Request, release)) => release.await.unwrap_or_default(),
                Some((Ambush::Reply, release)) => *doomed_reply.lock() = Some(release),
                None => {}
            }
            to.write_all(&bytes).await?;
        }
        to.shutdown().await
    }

    async fn deliver_replies(
        &self,
        mut queue: mpsc::Receiver<Chunk>,
        mut to: WriteHalf<'_>,
        doomed_reply: &Mutex<Option<Release>>,
    ) -> io::Result<()> {
        while let Some(bytes) = self.next_due(&mut queue).await {
            let doomed = doomed_reply.lock().take();
            if let Some(release) = doomed {
                release.await.unwrap_or_default();
                break;
            }
            to.write_all(&bytes).await?;
        }
        to.shutdown().await
    }

    fn spring(&self, match_id: Uuid) -> Option<(Ambush, Release)> {
        let (ambush, sprung) = self.ambush.lock().take()?;
        let (_release, released) = oneshot::channel();
        sprung.send(Caught { match_id, _release }).ok()?;
        Some((ambush, released))
    }
}

struct Chunk {
    bytes: Vec<u8>,
    due: Option<Instant>,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chaos::journal_tap::tests::{MATCH, bind, opening};

    /// A link, and both ends of a connection through it that has prepared the journal's statement.
    async fn connected() -> (Link, TcpStream, TcpStream) {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let link = Link::to_postgres(listener.local_addr().unwrap().port()).await.unwrap();
        let mut node = TcpStream::connect((Ipv4Addr::LOCALHOST, link.port())).await.unwrap();
        let (mut postgres, _) = listener.accept().await.unwrap();
        node.write_all(&opening()).await.unwrap();
        postgres.read_exact(&mut opening()).await.unwrap();
        (link, node, postgres)
    }

    async fn rest_of(mut stream: TcpStream) -> Vec<u8> {
        let mut bytes = Vec::new();
        // A reset ends it as well as a clean close does.
        stream.read_to_end(&mut bytes).await.ok();
        bytes
    }

    #[tokio::test]
    async fn a_held_write_arrives_after_its_sender_has_gone() {
        let (link, mut node, postgres) = connected().await;
        let ambush = link.ambush(Ambush::Request);
        node.write_all(&bind("write")).await.unwrap();
        let caught = ambush.await.unwrap();
        assert_eq!(caught.match_id, MATCH);
        drop(node);
        assert_eq!(postgres.try_read(&mut [0]).unwrap_err().kind(), io::ErrorKind::WouldBlock);
        drop(caught);
        assert_eq!(rest_of(postgres).await, bind("write"));
    }

    #[tokio::test]
    async fn a_write_arrives_and_its_reply_does_not() {
        let (link, mut node, mut postgres) = connected().await;
        let ambush = link.ambush(Ambush::Reply);
        node.write_all(&bind("write")).await.unwrap();
        postgres.read_exact(&mut bind("write")).await.unwrap();
        postgres.write_all(b"committed").await.unwrap();
        drop(ambush.await.unwrap());
        assert_eq!(rest_of(node).await, b"");
    }

    #[tokio::test]
    async fn a_reset_loses_what_a_cut_link_held() {
        let (link, mut node, postgres) = connected().await;
        link.set(Condition::Cut);
        node.write_all(&bind("write")).await.unwrap();
        tokio::task::yield_now().await;
        link.reset();
        assert_eq!(rest_of(postgres).await, b"");
    }
}
