use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::backlog::Step;
use crate::stored::Stored;
use crate::{
    EncodedEvent, Engine, Entry, Instance, Outcome, ReplayError, Setup, StateHash, Timestamp,
    Update, Viewer,
};

/// The start of the year 3000. A file may claim any time, and a game's clock may overflow on a later one.
const END_OF_TIME: Timestamp = Timestamp::from_millis(32_503_680_000_000);

/// A finished match, whole. Its rules can replay it; without them, its events can still be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Archive {
    pub game: String,
    pub rules_version: u32,
    pub content_version: String,
    pub setup: Setup,
    pub event_type_url: String,
    pub steps: Vec<ArchivedStep>,
    pub outcome: Outcome,
    pub final_hash: StateHash,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArchivedStep {
    pub entry: Entry,
    pub events: Vec<EncodedEvent>,
}

impl Stored for Archive {
    const NAME: &'static str = "archive";
    const VERSION: u8 = 1;
    const COMPRESSED: bool = true;
}

impl Archive {
    /// Replays a whole journal, and checks that it ends the match in the state that the players were shown.
    pub fn seal(
        engine: &Arc<dyn Engine>,
        setup: Setup,
        journal: Vec<Entry>,
        final_hash: StateHash,
    ) -> Result<Self, ReplayError> {
        let mut events = Vec::with_capacity(journal.len());
        let keep_events = |instance: &Instance| events.push(instance.latest_events().to_vec());
        let instance = replay(engine, &setup, &journal, final_hash, keep_events)?;
        let unfinished = ReplayError::Diverged { position: instance.position() };
        let steps = journal.into_iter().zip(events);
        let info = engine.info();
        Ok(Self {
            game: info.id.into(),
            rules_version: info.rules_version,
            content_version: info.content_version.clone(),
            setup,
            event_type_url: engine.event_type_url().into(),
            steps: steps.map(|(entry, events)| ArchivedStep { entry, events }).collect(),
            outcome: instance.outcome().ok_or(unfinished)?.clone(),
            final_hash,
        })
    }

    /// Plays the match again, calling `after_each` step, and checks the final hash.
    /// The finished instance has the match's receipts, so even its last move can be retried.
    pub fn replay(
        &self,
        engine: &Arc<dyn Engine>,
        after_each: impl FnMut(&Instance),
    ) -> Result<Instance, ReplayError> {
        let journal = self.steps.iter().map(|step| &step.entry);
        replay(engine, &self.setup, journal, self.final_hash, after_each)
    }

    /// The updates in `page` as `viewer` got them, and the `seq` of their last update of all.
    /// Without the match's rules, there are events but no views or prompts.
    pub fn show(
        &self,
        viewer: Viewer,
        page: RangeInclusive<u64>,
        engine: Option<&Arc<dyn Engine>>,
    ) -> Result<(Vec<Update>, u64), ReplayError> {
        let mut updates = Vec::new();
        let mut seq = 0;
        let Some(engine) = engine else {
            for (index, ArchivedStep { entry, events }) in self.steps.iter().enumerate() {
                let is_last = index + 1 == self.steps.len();
                let step = Step::new(entry, events.clone(), is_last);
                seq += u64::from(step.concerns(viewer));
                if step.concerns(viewer) && page.contains(&seq) {
                    let outcome = is_last.then(|| self.outcome.clone());
                    updates
                        .push(Update { outcome, ..step.tell(viewer, seq, &self.event_type_url) });
                }
            }
            return Ok((updates, seq));
        };
        self.replay(engine, |instance| {
            if page.contains(&instance.seq(viewer)) {
                updates.extend(instance.updates_after(viewer, seq));
            }
            seq = instance.seq(viewer);
        })?;
        Ok((updates, seq))
    }
}

fn replay<'a>(
    engine: &Arc<dyn Engine>,
    setup: &Setup,
    journal: impl IntoIterator<Item = &'a Entry>,
    recorded: StateHash,
    mut after_each: impl FnMut(&Instance),
) -> Result<Instance, ReplayError> {
    let mut journal = journal.into_iter().map(|entry| {
        let is_possible = entry.at < END_OF_TIME;
        is_possible.then_some(entry).ok_or(ReplayError::Diverged { position: entry.position })
    });
    let first = journal.next().ok_or(ReplayError::NoStart)??;
    let mut instance = Instance::restart(Arc::clone(engine), setup, first)?;
    after_each(&instance);
    for entry in journal {
        instance.replay(entry?)?;
        after_each(&instance);
    }
    match instance.state_hash() {
        replayed if replayed == recorded => Ok(instance),
        replayed => Err(ReplayError::WrongHash { replayed, recorded }),
    }
}
