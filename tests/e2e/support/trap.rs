//! A way to Postgres that goes wrong for one chosen statement.

use std::io;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::oneshot;
use tokio_util::task::AbortOnDropHandle;

use super::{Cluster, within};

type Bait = Arc<Mutex<Option<(String, oneshot::Sender<Caught>)>>>;

pub struct Trap {
    /// For `database.url`.
    pub url: String,
    bait: Bait,
    _accepting: AbortOnDropHandle<()>,
}

/// A statement on its way to Postgres. Its sender waits until this is delivered or [`Caught::hang_up`].
pub struct Caught {
    statement: Vec<u8>,
    sender: Option<TcpStream>,
    postgres: TcpStream,
}

impl Trap {
    pub async fn before(cluster: &Cluster) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let (port, own_port) = (cluster.postgres.port(), listener.local_addr().unwrap().port());
        let url = cluster.postgres.url().replace(&format!(":{port}"), &format!(":{own_port}"));
        let bait = Bait::default();
        let shared = Arc::clone(&bait);
        let accepting = tokio::spawn(async move {
            while let Ok((sender, _)) = listener.accept().await {
                tokio::spawn(relay(sender, port, Arc::clone(&shared)));
            }
        });
        Self { url, bait, _accepting: AbortOnDropHandle::new(accepting) }
    }

    /// Catches the next statement that holds `text`.
    pub fn set(&self, text: &str) -> impl Future<Output = Caught> + use<> {
        let (catch, caught) = oneshot::channel();
        *self.bait.lock().unwrap() = Some((text.into(), catch));
        async { within("a statement", caught).await.unwrap() }
    }
}

impl Caught {
    pub fn hang_up(&mut self) {
        self.sender = None;
    }

    /// Lets Postgres run the statement, and keeps its reply from the sender.
    pub async fn deliver(mut self) {
        const READY_FOR_QUERY: &[u8] = b"Z\0\0\0\x05I";
        self.postgres.write_all(&self.statement).await.unwrap();
        let mut reply = Vec::new();
        while !reply.ends_with(READY_FOR_QUERY) {
            // Zero means that a successor has terminated the connection.
            if within("a reply", self.postgres.read_buf(&mut reply)).await.unwrap_or(0) == 0 {
                return;
            }
        }
    }
}

async fn relay(mut sender: TcpStream, port: u16, bait: Bait) -> io::Result<()> {
    let mut postgres = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?;
    sender.set_nodelay(true)?;
    postgres.set_nodelay(true)?;
    let (mut up, mut down) = (vec![0; 1 << 16], vec![0; 1 << 16]);
    loop {
        tokio::select! {
            read = postgres.read(&mut down) => match read? {
                0 => return Ok(()),
                count => sender.write_all(&down[..count]).await?,
            },
            read = sender.read(&mut up) => {
                let statement = &up[..read?];
                if statement.is_empty() {
                    return Ok(());
                }
                let sprung = bait.lock().unwrap().take_if(|(text, _)| holds(statement, text));
                if let Some((_, catch)) = sprung {
                    let _ = catch.send(Caught { statement: statement.into(), sender: Some(sender), postgres });
                    return Ok(());
                }
                postgres.write_all(statement).await?;
            }
        }
    }
}

fn holds(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|window| window == text.as_bytes())
}
