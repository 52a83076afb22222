//! bcrypt, kept off the async threads and away from most of the cores.

use std::num::NonZero;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use bcrypt::BcryptResult;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{AccountError, Password};

pub const BCRYPT_COSTS: RangeInclusive<u32> = 4..=31;

/// Callers waiting for a turn. Any more are turned away at once.
const QUEUE_LENGTH_MAX: usize = 1024;
/// At cost 12, two threads get through several hundred passwords in this time.
const WAIT_MAX: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub struct Hasher {
    cost: u32,
    places: Arc<Semaphore>,
    threads: Arc<Semaphore>,
}

impl Hasher {
    /// Takes half the cores (but at least two threads), so that a rush of sign-ins does not stall the matches.
    pub fn new(cost: u32) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self::with_limits(cost, (cores / 2).max(2), QUEUE_LENGTH_MAX)
    }

    fn with_limits(cost: u32, threads: usize, places: usize) -> Self {
        let (places, threads) = (Semaphore::new(places).into(), Semaphore::new(threads).into());
        Self { cost, places, threads }
    }

    pub async fn turn(&self) -> Result<Turn, AccountError> {
        let _place = self.places.try_acquire().map_err(|_| AccountError::Busy)?;
        match tokio::time::timeout(WAIT_MAX, Arc::clone(&self.threads).acquire_owned()).await {
            Ok(Ok(thread)) => Ok(Turn { cost: self.cost, thread: thread.into() }),
            _ => Err(AccountError::Busy),
        }
    }
}

/// The use of one hashing thread.
///
/// Keep it for the whole of a sign-in, queries included. A rush then waits in this long queue,
/// instead of timing out in the connection pool's short one and taking other calls with it.
pub struct Turn {
    cost: u32,
    thread: Arc<OwnedSemaphorePermit>,
}

impl Turn {
    pub async fn hash(&self, password: Password) -> Result<String, AccountError> {
        let cost = self.cost;
        self.run(move || bcrypt::hash(password.as_bytes(), cost)).await
    }

    /// With no hash to compare, it does the same work and answers no: the delay tells nobody which logins exist.
    pub async fn verify(
        &self,
        password: Password,
        hash: Option<String>,
    ) -> Result<bool, AccountError> {
        match hash {
            Some(hash) => self.run(move || bcrypt::verify(password.as_bytes(), &hash)).await,
            None => self.hash(password).await.map(|_| false),
        }
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> BcryptResult<T> + Send + 'static,
    ) -> Result<T, AccountError> {
        let thread = Arc::clone(&self.thread);
        let task = tokio::task::spawn_blocking(move || {
            // Held here, because the work goes on even if its caller hangs up.
            let _thread = thread;
            work().map_err(|error| AccountError::Hashing(error.to_string()))
        });
        task.await.map_err(|error| AccountError::Hashing(error.to_string()))?
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn password(text: &str) -> Password {
        Password::parse(text).unwrap()
    }

    #[tokio::test]
    async fn the_last_byte_of_the_longest_password_counts() {
        let turn = Hasher::new(4).turn().await.unwrap();
        let (right, wrong) = ("a".repeat(72), "a".repeat(71) + "b");
        let hash = turn.hash(password(&right)).await.unwrap();
        assert!(turn.verify(password(&right), Some(hash.clone())).await.unwrap());
        assert!(!turn.verify(password(&wrong), Some(hash)).await.unwrap());
        assert!(!turn.verify(password(&right), None).await.unwrap());
    }

    #[tokio::test]
    async fn callers_wait_their_turn_until_the_queue_is_full() {
        let hasher = Hasher::with_limits(4, 1, 1);
        let first = hasher.turn().await.unwrap();
        let (second, third, ()) =
            tokio::join!(biased; hasher.turn(), hasher.turn(), async { drop(first) });
        assert!(second.is_ok());
        assert!(matches!(third, Err(AccountError::Busy)));
    }
}
