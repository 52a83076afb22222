//! One match's stored form: rebuilding it, and keeping the store in step with it.

use std::sync::Arc;

use croupier_engine::stored::{FormatError, Stored};
use croupier_engine::{Archive, Engine, Entry, Heritage, Instance, Lifetime, ReplayError, Setup};
use croupier_services::cluster::StoreError;
use croupier_services::journal;
use croupier_services::matches::{self, MatchState, Snapshot, StoredMatch};
use uuid::Uuid;

use crate::hosting::Home;
use crate::{LibraryError, clock, metrics};

/// Why a running match cannot go on.
pub(super) enum Trouble {
    Store(StoreError),
    /// Its rules are missing or broken. Nothing of it is lost, and another build may run it.
    Rules(String),
}

impl From<StoreError> for Trouble {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<LibraryError> for Trouble {
    fn from(error: LibraryError) -> Self {
        match error {
            LibraryError::Database(cause) => Self::Store(StoreError::Refused(cause)),
            LibraryError::Missing(what) => Self::Rules(what),
        }
    }
}

impl From<ReplayError> for Trouble {
    fn from(error: ReplayError) -> Self {
        Self::Rules(error.to_string())
    }
}

impl From<FormatError> for Trouble {
    fn from(error: FormatError) -> Self {
        Self::Rules(error.to_string())
    }
}

pub(super) struct Store {
    id: Uuid,
    home: Home,
    engine: Arc<dyn Engine>,
    setup: Setup,
    snapshot_position: u64,
}

impl Store {
    /// Rebuilds a match from its archive, or from its snapshot and journal, or starts it.
    pub async fn open(
        id: Uuid,
        home: Home,
        stored: &StoredMatch,
    ) -> Result<(Self, Instance), Trouble> {
        let StoredMatch { game, rules_version, content_version, .. } = stored;
        let engine = home.resources.library.exact(game, *rules_version, content_version).await?;
        if let Some(archive) = &stored.archive {
            let archive = Archive::from_bytes(archive)?;
            let instance = archive.replay(&engine, |_| {})?;
            return Ok((
                Self { id, home, engine, setup: archive.setup, snapshot_position: 0 },
                instance,
            ));
        }
        let setup = Setup::from_bytes(stored.setup.as_deref().unwrap_or_default())?;
        let mut store = Self { id, home, engine, setup, snapshot_position: 0 };
        let instance = store.rebuild(stored).await?;
        Ok((store, instance))
    }

    async fn rebuild(&mut self, stored: &StoredMatch) -> Result<Instance, Trouble> {
        let engine = Arc::clone(&self.engine);
        let journal = decode(&stored.journal)?;
        let (mut instance, to_replay) = match (&stored.snapshot, journal.split_first()) {
            (Some(snapshot), _) => (Instance::restore(engine, snapshot)?, &journal[..]),
            (None, Some((first, rest))) => (Instance::restart(engine, &self.setup, first)?, rest),
            (None, None) => return self.start(stored.heritage()?).await,
        };
        self.snapshot_position = instance.position();
        to_replay.iter().try_for_each(|entry| instance.replay(entry))?;
        Ok(instance)
    }

    async fn start(&mut self, heritage: Heritage) -> Result<Instance, Trouble> {
        let started =
            Instance::start_with(Arc::clone(&self.engine), &self.setup, heritage, clock::now());
        let (instance, entry) =
            started.map_err(|why| Trouble::Rules(format!("it cannot start: {why}")))?;
        self.append(entry).await?;
        metrics::match_started(instance.info().id);
        Ok(instance)
    }

    pub fn append(&self, entry: Entry) -> impl Future<Output = Result<(), StoreError>> {
        self.home.journal.append(&self.home.lease, self.id, entry)
    }

    /// Stores any profile or checkpoint that the journaled inputs have changed. If the node dies first,
    /// the next owner's replay finds them again.
    pub async fn keep(&self, instance: &mut Instance) -> Result<(), StoreError> {
        let keepsakes = instance.take_keepsakes();
        if keepsakes.is_empty() {
            return Ok(());
        }
        Box::pin(matches::keep(&self.home.lease, self.id, &keepsakes)).await
    }

    pub fn is_snapshot_due(&self, instance: &Instance) -> bool {
        self.unsaved_inputs(instance) >= self.home.resources.settings.snapshot_every.max(1)
    }

    pub fn unsaved_inputs(&self, instance: &Instance) -> u64 {
        instance.position() - self.snapshot_position
    }

    pub async fn save(&mut self, instance: &Instance, state: MatchState) -> Result<(), StoreError> {
        let position = instance.position();
        // A finite match keeps its journal for the archive.
        let compact = instance.info().lifetime == Lifetime::Endless;
        let snapshot = Snapshot { bytes: instance.snapshot(), position, compact, state };
        matches::save(&self.home.lease, self.id, snapshot).await?;
        self.snapshot_position = position;
        Ok(())
    }

    /// Replaces the journal of a match that is over by its archive, once a replay has proved it whole.
    pub async fn finish(&mut self, instance: &Instance) -> Result<(), Trouble> {
        let outcome = instance.outcome().expect("only a match that is over is finished").clone();
        let (lifetime, final_hash) = (instance.info().lifetime, instance.state_hash());
        let lease = &self.home.lease;
        let archive = match lifetime {
            Lifetime::Endless => None,
            Lifetime::Finite => {
                let journal = decode(&lease.read(|pool| journal::read(pool, self.id)).await?)?;
                Some(
                    Archive::seal(&self.engine, self.setup.clone(), journal, final_hash)?
                        .to_bytes(),
                )
            }
        };
        matches::finish(lease, self.id, &outcome, archive, self.home.resources.calendar.now())
            .await?;
        metrics::match_finished(instance.info().id, &outcome.reason);
        Ok(())
    }
}

fn decode(journal: &[Vec<u8>]) -> Result<Vec<Entry>, FormatError> {
    journal.iter().map(|entry| Entry::from_bytes(entry)).collect()
}
