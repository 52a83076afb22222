//! One match laid out for the invariants: its witnesses, its stored inputs, and a replay of them.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use croupier_engine::stored::Stored;
use croupier_engine::{Archive, Engine, Entry, Input, Instance, Intent, Outcome, Setup, Viewer};

use crate::chaos::history::History;
use crate::chaos::record::{Shown, Witness};

pub struct Case<'a> {
    pub witnesses: &'a [Witness],
    pub history: &'a History,
    /// From the archive, or else from the journal.
    pub entries: Vec<Entry>,
    /// As the replay left it.
    pub outcome: Option<Outcome>,
    /// Why the replay stopped early or ended in the wrong state.
    pub replay_error: Option<String>,
    /// What the replay shows each witness, from update 1 on.
    pub replayed: BTreeMap<Viewer, Vec<Shown>>,
    /// For each journal position that holds an intent, the update that shows it to its sender.
    receipts: BTreeMap<u64, u64>,
}

impl<'a> Case<'a> {
    pub fn open(witnesses: &'a [Witness], history: &'a History) -> Self {
        let mut case = Self {
            witnesses,
            history,
            entries: Vec::new(),
            outcome: None,
            replay_error: None,
            replayed: witnesses.iter().map(|witness| (witness.viewer, Vec::new())).collect(),
            receipts: BTreeMap::new(),
        };
        case.replay_error = case.replay().err().map(|error| format!("{error:#}"));
        case
    }

    /// Each stored intent, with the `seq` of its receipt if the replay got that far.
    pub fn intents(&self) -> impl Iterator<Item = (&Intent, Option<u64>)> {
        self.entries.iter().filter_map(|entry| match &entry.input {
            Input::Intent(intent) => Some((intent, self.receipts.get(&entry.position).copied())),
            _ => None,
        })
    }

    fn replay(&mut self) -> Result<()> {
        let History { engine, archive, .. } = self.history;
        let engine = engine.as_ref().context("it is not stored")?;
        match archive {
            Some(archive) => self.replay_archive(engine, archive),
            None => self.replay_journal(engine),
        }
    }

    fn replay_archive(&mut self, engine: &Arc<dyn Engine>, archive: &[u8]) -> Result<()> {
        let archive = Archive::from_bytes(archive)?;
        self.entries = archive.steps.iter().map(|step| step.entry.clone()).collect();
        archive.replay(engine, |instance| self.observe(instance))?;
        Ok(())
    }

    fn replay_journal(&mut self, engine: &Arc<dyn Engine>) -> Result<()> {
        let journal = self.history.journal.iter().map(|entry| Entry::from_bytes(entry));
        let journal = journal.collect::<Result<Vec<_>, _>>()?;
        self.entries.clone_from(&journal);
        let setup = Setup::from_bytes(self.history.setup.as_ref().context("it is not stored")?)?;
        let (first, rest) = journal.split_first().context("its journal is empty")?;
        let mut instance = Instance::restart(Arc::clone(engine), &setup, first)?;
        self.observe(&instance);
        for entry in rest {
            instance.replay(entry)?;
            self.observe(&instance);
            self.check_snapshot(engine, &instance)?;
        }
        let covered = self.history.snapshot_position;
        ensure!(instance.position() >= covered, "its journal ends before its snapshot");
        Ok(())
    }

    fn check_snapshot(&self, engine: &Arc<dyn Engine>, replayed: &Instance) -> Result<()> {
        let History { snapshot, snapshot_position, .. } = self.history;
        if let Some(snapshot) = snapshot
            && *snapshot_position == replayed.position()
        {
            let restored = Instance::restore(Arc::clone(engine), snapshot)?;
            let is_same = restored.state_hash() == replayed.state_hash();
            ensure!(is_same, "its snapshot is not what its journal gives");
        }
        Ok(())
    }

    fn observe(&mut self, instance: &Instance) {
        for (&viewer, shown) in &mut self.replayed {
            let updates = instance.updates_after(viewer, shown.len() as u64);
            shown.extend(updates.into_iter().map(Shown::from));
        }
        self.outcome = instance.outcome().cloned();
        let position = instance.position();
        if let Input::Intent(intent) = &self.entries[position as usize - 1].input {
            self.receipts.insert(position, instance.seq(intent.sender));
        }
    }
}
