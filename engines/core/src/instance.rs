use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use prost_types::Any;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::allowance::Allowances;
use crate::backlog::{Backlog, Step};
use crate::engine::{Table, expect_type};
use crate::events::Effects;
use crate::receipts::Receipts;
use crate::stored::{FormatError, Stored};
use crate::{
    Checkpoint, EncodedEvent, Engine, Entry, GameInfo, Heritage, Input, Intent, Keepsakes,
    Lifetime, Notice, Outcome, Profiles, Receipt, Rejection, Seat, SeatResult, Setup, Timestamp,
    Update, Viewer,
};

/// One running match, run or endless instance.
///
/// Each method that changes it returns the journal [`Entry`] that stands for the change. The caller stores
/// that entry before it shows anyone the result, and throws the instance away if it cannot.
pub struct Instance {
    engine: Arc<dyn Engine>,
    table: Box<dyn Table>,
    record: Record,
    /// As the latest input left them.
    profiles: Profiles,
    unkept: Keepsakes,
}

/// What the host remembers beside the game's own state.
#[derive(Serialize, Deserialize)]
struct Record {
    position: u64,
    now: Timestamp,
    absent: BTreeSet<Seat>,
    outcome: Option<Outcome>,
    allowances: Allowances,
    receipts: Receipts,
    backlog: Backlog,
}

/// The game's state and the host's record, each in postcard.
#[derive(Serialize, Deserialize)]
struct Snapshot {
    state: Vec<u8>,
    record: Vec<u8>,
}

impl Stored for Snapshot {
    const NAME: &'static str = "snapshot";
    const VERSION: u8 = 1;
    const COMPRESSED: bool = true;
}

/// SHA-256 of a game's whole state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StateHash(pub [u8; 32]);

impl StateHash {
    pub(crate) fn of(saved_state: &[u8]) -> Self {
        Self(Sha256::digest(saved_state).into())
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("the journal does not begin with its start")]
    NoStart,
    #[error("journal entry {position} is now refused: {rejection}")]
    Refused { position: u64, rejection: Rejection },
    #[error("journal entry {position} does not follow from the entries before it")]
    Diverged { position: u64 },
    #[error("the replay ends in state {replayed}, and the record says {recorded}")]
    WrongHash { replayed: StateHash, recorded: StateHash },
}

/// Making an instance, and bringing one back.
impl Instance {
    pub fn start(
        engine: Arc<dyn Engine>,
        setup: &Setup,
        now: Timestamp,
    ) -> Result<(Self, Entry), Rejection> {
        Self::start_with(engine, setup, Heritage::default(), now)
    }

    pub fn start_with(
        engine: Arc<dyn Engine>,
        setup: &Setup,
        heritage: Heritage,
        now: Timestamp,
    ) -> Result<(Self, Entry), Rejection> {
        let (table, effects) = engine.start(setup, &heritage, now)?;
        let record = Record {
            position: 0,
            now,
            absent: BTreeSet::new(),
            outcome: None,
            allowances: Allowances::default(),
            receipts: Receipts::default(),
            backlog: Backlog::new(engine.info().seats),
        };
        let profiles = heritage.profiles.clone();
        let mut instance = Self { engine, table, record, profiles, unkept: Keepsakes::default() };
        let entry = instance.record(Input::start(heritage), now, effects);
        Ok((instance, entry))
    }

    /// Starts again as the journal's first entry did. Feed the rest to [`Instance::replay`].
    pub fn restart(
        engine: Arc<dyn Engine>,
        setup: &Setup,
        first: &Entry,
    ) -> Result<Self, ReplayError> {
        let heritage = match &first.input {
            Input::StartWith(heritage) => Heritage::clone(heritage),
            _ => Heritage::default(),
        };
        match Self::start_with(engine, setup, heritage, first.at) {
            Ok((instance, entry)) if entry == *first => Ok(instance),
            Ok(_) => Err(ReplayError::NoStart),
            Err(rejection) => Err(ReplayError::Refused { position: 1, rejection }),
        }
    }

    pub fn restore(engine: Arc<dyn Engine>, snapshot: &[u8]) -> Result<Self, FormatError> {
        let damaged = |error: postcard::Error| FormatError::Damaged {
            name: Snapshot::NAME,
            cause: error.to_string(),
        };
        let snapshot = Snapshot::from_bytes(snapshot)?;
        let table = engine.restore(&snapshot.state).map_err(damaged)?;
        let record = postcard::from_bytes(&snapshot.record).map_err(damaged)?;
        Ok(Self { engine, profiles: table.profiles(), table, record, unkept: Keepsakes::default() })
    }

    /// What the inputs since the last call have left for later instances. Store it before a snapshot, which omits it.
    pub fn take_keepsakes(&mut self) -> Keepsakes {
        std::mem::take(&mut self.unkept)
    }

    pub fn snapshot(&self) -> Vec<u8> {
        let record = crate::stored::to_postcard(&self.record);
        Snapshot { state: self.table.save(), record }.to_bytes()
    }

    /// Applies a stored entry, and checks that doing so would write the same entry again.
    pub fn replay(&mut self, entry: &Entry) -> Result<(), ReplayError> {
        let position = entry.position;
        let again = match &entry.input {
            Input::Start | Input::StartWith(_) => None,
            Input::Intent(intent) => {
                let refused = |rejection| ReplayError::Refused { position, rejection };
                Some(self.act(intent.clone(), entry.at).map_err(refused)?.0)
            }
            Input::Timer(_) => self.expire_due(entry.at),
            Input::Notice(notice) => self.notice(*notice, entry.at),
            Input::Void => self.void(entry.at),
        };
        if again.as_ref() == Some(entry) { Ok(()) } else { Err(ReplayError::Diverged { position }) }
    }
}

/// Inputs. Before an intent, or a notice other than `Resumed`, call [`Instance::expire_due`] until it is done.
impl Instance {
    /// Applies an intent that has no receipt yet (see [`Instance::receipt`]).
    pub fn act(&mut self, intent: Intent, now: Timestamp) -> Result<(Entry, Receipt), Rejection> {
        if intent.sender == Viewer::Spectator {
            return Err(Rejection::new("NOT_A_PLAYER", "a spectator cannot act"));
        }
        if self.is_over() {
            return Err(Rejection::new("MATCH_OVER", "the match has ended"));
        }
        self.record.allowances.check(&intent)?;
        let now = now.max(self.record.now);
        let effects = self.table.act(intent.sender, &intent.body, now)?;
        if self.info().lifetime == Lifetime::Finite {
            self.record.allowances.spend(&intent);
        }
        let receipt = Receipt { seq: self.seq(intent.sender) + 1 };
        self.record.receipts.record(&intent, receipt);
        Ok((self.record(Input::Intent(intent), now, effects), receipt))
    }

    /// Expires the earliest deadline, if `now` has reached it.
    pub fn expire_due(&mut self, now: Timestamp) -> Option<Entry> {
        self.next_deadline().filter(|&at| at <= now.max(self.record.now))?;
        let deadline = self.table.next_timer()?;
        let effects = self.table.expire();
        Some(self.record(Input::Timer(deadline.timer), deadline.at.max(self.record.now), effects))
    }

    /// `None` if the notice tells the game nothing new.
    pub fn notice(&mut self, notice: Notice, now: Timestamp) -> Option<Entry> {
        let is_news = !self.is_over()
            && match notice {
                Notice::Connected(seat) => self.record.absent.remove(&seat),
                Notice::Disconnected(seat) => self.record.absent.insert(seat),
                Notice::Left(_) | Notice::Resumed { .. } => true,
            };
        is_news.then(|| {
            let now = now.max(self.record.now);
            let effects = self.table.notice(notice, now);
            self.record(Input::Notice(notice), now, effects)
        })
    }

    /// Ends the instance as no contest without asking the game. `None` if it is already over.
    pub fn void(&mut self, now: Timestamp) -> Option<Entry> {
        (!self.is_over())
            .then(|| self.record(Input::Void, now.max(self.record.now), Effects::default()))
    }

    fn record(&mut self, input: Input, at: Timestamp, effects: Effects) -> Entry {
        let Effects { events, checkpoints } = effects;
        for (name, summary) in checkpoints {
            let checkpoint =
                Checkpoint { name: name.clone(), at, summary, state: self.table.save() };
            self.unkept.checkpoints.insert(name, checkpoint);
        }
        for (seat, profile) in self.table.profiles().0 {
            if self.profiles.0.get(&seat) != Some(&profile) {
                self.profiles.0.insert(seat, profile.clone());
                self.unkept.profiles.0.insert(seat, profile);
            }
        }
        self.record.outcome = match input {
            Input::Void => Some(Outcome::voided(self.info().seats)),
            _ => self.table.outcome(),
        };
        self.record.position += 1;
        self.record.now = at;
        let entry = Entry { position: self.record.position, at, input };
        self.record.backlog.push(Step::new(&entry, events, self.is_over()));
        entry
    }
}

impl Outcome {
    pub fn voided(seats: u8) -> Self {
        Self { results: vec![SeatResult::NoContest; usize::from(seats)], reason: "VOIDED".into() }
    }
}

/// Reading.
impl Instance {
    pub fn info(&self) -> &GameInfo {
        self.engine.info()
    }

    /// The position of the latest journal entry.
    pub fn position(&self) -> u64 {
        self.record.position
    }

    /// The time of the latest journal entry.
    pub fn last_input_at(&self) -> Timestamp {
        self.record.now
    }

    pub fn seq(&self, viewer: Viewer) -> u64 {
        self.record.backlog.seq(viewer)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.record.outcome.as_ref()
    }

    pub fn is_over(&self) -> bool {
        self.record.outcome.is_some()
    }

    pub fn next_deadline(&self) -> Option<Timestamp> {
        self.table.next_deadline().filter(|_| !self.is_over())
    }

    pub fn state_hash(&self) -> StateHash {
        StateHash::of(&self.table.save())
    }

    /// Checks that a client's message is this game's `Intent`, and takes it out of its envelope.
    pub fn open_intent(&self, intent: Any) -> Result<Vec<u8>, Rejection> {
        expect_type(&intent, self.engine.intent_type_url())?;
        Ok(intent.value)
    }

    /// The first answer to this intent, if it has been accepted before.
    pub fn receipt(&self, intent: &Intent, seen_seq: u64) -> Result<Option<Receipt>, Rejection> {
        self.record.receipts.find(intent, seen_seq)
    }

    pub fn query(&self, viewer: Viewer, query: &Any) -> Result<Any, Rejection> {
        self.table.query(viewer, query)
    }

    pub(crate) fn latest_events(&self) -> &[EncodedEvent] {
        self.record.backlog.latest().map_or(&[], |step| &step.events)
    }

    /// What a viewer who has seen update `seq` has missed: nothing, every update since, or one resync.
    pub fn updates_after(&self, viewer: Viewer, seq: u64) -> Vec<Update> {
        let Some(steps) = self.record.backlog.after(viewer, seq) else {
            return vec![self.resync(viewer)];
        };
        let type_url = self.engine.event_type_url();
        let mut updates = Vec::with_capacity(1);
        updates.extend(steps.zip(seq + 1..).map(|(step, seq)| step.tell(viewer, seq, type_url)));
        if let Some(last) = updates.last_mut() {
            self.show_present(viewer, last);
        }
        updates
    }

    /// The present as one update without events.
    pub fn resync(&self, viewer: Viewer) -> Update {
        let seq = self.seq(viewer);
        // The time of a step that was hidden from the viewer is hidden too.
        let last_seen = self.record.backlog.after(viewer, seq.saturating_sub(1));
        let at = last_seen.and_then(|mut steps| steps.next().map(|step| step.at));
        let mut update = Update { resync: true, ..Update::bare(seq, at.unwrap_or_default()) };
        self.show_present(viewer, &mut update);
        update
    }

    fn show_present(&self, viewer: Viewer, update: &mut Update) {
        update.view = Some(self.table.view(viewer));
        update.outcome.clone_from(&self.record.outcome);
        if !self.is_over() {
            update.prompt = self.table.prompt(viewer);
        }
    }
}
