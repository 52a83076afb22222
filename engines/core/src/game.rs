use std::any::Any;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{
    ContentFault, ContentFiles, Events, Outcome, Profiles, Rejection, Seat, Seed, Timestamp, Viewer,
};

/// A protobuf message that knows its own name, as `prost-build` makes them with `enable_type_names`.
pub trait Message: prost::Message + prost::Name + Default + Clone + PartialEq + 'static {}

impl<T: prost::Message + prost::Name + Default + Clone + PartialEq + 'static> Message for T {}

/// The rules of a game, together with one version of its content.
///
/// Every method is a pure function of its arguments: the state after any number of inputs depends only on
/// the versions in [`GameInfo`], the options, the entries, the seed and the journal. Use integers and
/// ordered collections, and take all chance from the [`Seed`].
pub trait Game: Send + Sync + 'static {
    /// What the organiser decides, such as a format and clocks. A queue's configuration holds one.
    type Options: Message;
    /// What one seat brings, such as a deck. It comes from the client.
    type Entry: Message;
    /// Everything, secrets included. It goes into snapshots and never to a client.
    type State: Serialize + DeserializeOwned + Send + Sync + 'static;
    /// The name of a deadline. Its `Display` form is written to the journal.
    type Timer: Display;

    type Intent: Message;
    type Event: Message;
    type View: Message;
    /// What a viewer may do now: the legal intents, or their schema where there are too many.
    type Prompt: Message;
    type Query: Message;
    type Answer: Message;

    fn info(&self) -> &GameInfo;

    /// Checks the options and fills in every default, so that a stored match never depends on a default.
    fn complete_options(&self, options: Self::Options) -> Result<Self::Options, Rejection>;

    /// Checks an entry before it may queue, and returns it in the form to be stored.
    /// Whatever depends on the date, such as a ban, is judged here and never again in `start`.
    fn admit(
        &self,
        options: &Self::Options,
        entry: Self::Entry,
        now: Timestamp,
    ) -> Result<Self::Entry, Rejection>;

    /// Deals a new instance from completed options and one admitted entry for each seat.
    /// Every seat counts as connected until a [`Notice`] says otherwise.
    fn start(
        &self,
        options: &Self::Options,
        entries: &[Self::Entry],
        seed: Seed,
        now: Timestamp,
        events: &mut Events<Self::Event>,
    ) -> Result<Self::State, Rejection>;

    /// Applies an intent. On a rejection, `state` must be exactly as it was.
    ///
    /// Every deadline at or before `now` has already expired. The sender is never a spectator.
    fn act(
        &self,
        state: &mut Self::State,
        sender: Viewer,
        intent: &Self::Intent,
        now: Timestamp,
        events: &mut Events<Self::Event>,
    ) -> Result<(), Rejection>;

    /// The earliest pending deadline. A game that has several settles ties itself.
    fn next_deadline(&self, state: &Self::State) -> Option<Deadline<Self::Timer>>;

    /// Expires what [`Game::next_deadline`] returned, as of the deadline's own time, and removes or moves it.
    fn expire(
        &self,
        state: &mut Self::State,
        deadline: Deadline<Self::Timer>,
        events: &mut Events<Self::Event>,
    );

    /// Takes note of something that the host saw.
    fn notice(
        &self,
        state: &mut Self::State,
        notice: Notice,
        now: Timestamp,
        events: &mut Events<Self::Event>,
    );

    /// Builds what `viewer` may know. It has no time argument: show deadlines, not countdowns.
    fn view(&self, state: &Self::State, viewer: Viewer) -> Self::View;

    /// `None` while nothing is asked of `viewer`.
    fn prompt(&self, state: &Self::State, viewer: Viewer) -> Option<Self::Prompt>;

    /// Answers a read-only question, such as why an action is unavailable.
    fn query(
        &self,
        state: &Self::State,
        viewer: Viewer,
        query: &Self::Query,
    ) -> Result<Self::Answer, Rejection>;

    /// `Some` once a finite instance is over. No input reaches it after that.
    fn outcome(&self, state: &Self::State) -> Option<Outcome>;

    /// How many seats users take under these options, from seat 0. The game plays any others itself,
    /// on its own deadlines, and `start` gets no entries for them.
    fn users(&self, _options: &Self::Options) -> u8 {
        self.info().seats
    }

    /// What the seat's user keeps for later instances, such as their discoveries: the whole of it, as one message.
    /// The host asks after every input, and stores a change before anyone sees that input. Its owner can read it.
    fn profile(&self, _state: &Self::State, _seat: Seat) -> Option<crate::Any> {
        None
    }

    /// What the host calls to deal. A game with a [`Game::profile`] replaces it, and copies `profiles` into its state.
    fn start_with_profiles(
        &self,
        options: &Self::Options,
        entries: &[Self::Entry],
        _profiles: &Profiles,
        seed: Seed,
        now: Timestamp,
        events: &mut Events<Self::Event>,
    ) -> Result<Self::State, Rejection> {
        self.start(options, entries, seed, now, events)
    }

    /// Begins a new run from the state that [`Events::checkpoint`] kept under `name`, or says why it is closed.
    ///
    /// The deadlines and the profile in `saved` are those of its own time: move the former, and replace the latter.
    fn fork(
        &self,
        _name: &str,
        _saved: Self::State,
        _profiles: &Profiles,
        _now: Timestamp,
        _events: &mut Events<Self::Event>,
    ) -> Result<Self::State, Rejection> {
        Err(Rejection::new("NO_FORKS", "this game cannot go on from a checkpoint"))
    }

    /// True if the secrets of an instance outlast it. A replay then shows only what a seat saw, and its archive,
    /// which holds the seed, cannot be downloaded.
    fn seals_archives(&self) -> bool {
        false
    }

    /// Answers a question that concerns no instance, such as a search of the game's cards.
    fn consult(&self, _query: &Self::Query, _now: Timestamp) -> Result<Self::Answer, Rejection> {
        Err(Rejection::new("NEEDS_A_MATCH", "this game answers queries only within a match"))
    }

    /// The files behind [`GameInfo::content_version`]. The host stores them, so that an instance can
    /// outlive the build or the publication that it began under.
    fn content(&self) -> ContentFiles {
        ContentFiles::default()
    }

    /// The same rules with other content, or everything that is wrong with it.
    /// The same files must always give the same content version.
    fn with_content(&self, _files: &ContentFiles) -> Result<Self, Vec<ContentFault>>
    where
        Self: Sized,
    {
        let cause = "this game has no content that can be replaced".into();
        Err(vec![ContentFault { file: self.info().id.into(), line: None, cause }])
    }

    /// What [`crate::Engine::game`] gives. A game that wraps another, to change its play alone, gives that one.
    fn as_any(self: Arc<Self>) -> Arc<dyn Any + Send + Sync>
    where
        Self: Sized,
    {
        self
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameInfo {
    /// The name used in configuration and on the command line, such as `vanguard`.
    pub id: &'static str,
    /// Raised whenever the same inputs would give another state, or the state's layout changes.
    /// An instance stays on the version it began with.
    pub rules_version: u32,
    /// Names the data that these rules were loaded with. An instance stays on it too.
    pub content_version: String,
    pub seats: u8,
    pub lifetime: Lifetime,
    /// An encoded `FileDescriptorSet` of the game's messages, with imports, for gRPC reflection.
    pub descriptors: &'static [u8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifetime {
    /// A match or a run. A new connection takes over its seat, and it ends in an archive.
    Finite,
    /// One user's instance for good. Their devices share the seat, snapshots replace its journal,
    /// and it leaves memory when idle; deadlines that pass meanwhile expire when it is next used.
    Endless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deadline<T> {
    pub at: Timestamp,
    pub timer: T,
}

/// Something that happened around the game rather than in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    /// Only ever follows `Disconnected` for the same seat.
    Connected(Seat),
    Disconnected(Seat),
    /// The player left on purpose and will not return. In a contest, that is a concession.
    /// A run that its only user has left is voided, unless the game ends it here.
    Left(Seat),
    /// No server ran the instance for the `outage` that ends now. Deadlines within it have not been
    /// expired, so that the game can give the time back.
    Resumed {
        outage: Duration,
    },
}
