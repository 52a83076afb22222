//! Everything about one shift, secrets included.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt;

use croupier_engine::{Seed, Timestamp};
use serde::{Deserialize, Serialize};

use crate::clock::{Clock, Due, GameTime};
use crate::meters::Meters;
use crate::proto::{
    Act, ConsoleStage, Ending, Halt, Item, Mode, Neutralisation, Person, Place, Profile, Report,
    Score, Settings, Tool,
};
use crate::story::{Condition, Test};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shift {
    pub seed: Seed,
    pub mode: Mode,
    /// One Signal: no story, only signals.
    pub is_practice: bool,
    pub settings: Settings,
    /// What the player brought, with all that this shift has added.
    pub profile: Profile,
    pub halt: Halt,
    pub clock: Clock,
    pub agenda: BTreeMap<Timer, Due>,
    pub act: Act,
    pub meters: Meters,
    pub stress: Stress,
    pub flags: BTreeSet<String>,
    pub items: BTreeSet<Item>,
    /// Ever held, whatever became of them.
    pub obtained: BTreeSet<Item>,
    pub hidden: BTreeSet<Item>,
    pub signals: Vec<Signal>,
    pub good_short_reports: u8,
    pub task: Option<Task>,
    pub phone: Phone,
    pub visitors: BTreeSet<Person>,
    pub is_radar_blocked: bool,
    /// The first is being spoken, and the rest wait their turn.
    pub room: VecDeque<Talk>,
    pub transcript: VecDeque<u32>,
    pub notebook: Notebook,
    pub finale: Finale,
    pub latest_score: Option<Score>,
    pub ending: Option<Closing>,
    pub has_left: bool,
}

/// Of two that fall on the same millisecond, the one that is listed first expires first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Timer {
    SilenceComplete,
    SilenceTested(u8),
    Task,
    Console,
    RatnikovCommits,
    RatnikovBegins,
    Impact,
    LastMinute,
    Act(Act),
    CodeArrives,
    LastChoice,
    SignalHurries(u32),
    SignalDue(u32),
    VisitEnds(Person),
    Beat(usize),
    CallRepeats(usize),
    Ringing,
    BlackRinging,
    HoldThreat,
    HoldEnds,
    PhoneLine,
    RoomLine,
    Search,
    Siren,
    PanicEases,
    DrawingReady,
    LanskoyReady,
}

impl fmt::Display for Timer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stress {
    /// Twice the level, since Chronicle mode halves every gain.
    pub halves: u8,
    pub is_panicking: bool,
    pub breathing_since_ms: Option<u64>,
    pub sips_taken: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Signal {
    pub number: u32,
    /// An index into the story's signals, and so the truth.
    pub script: usize,
    pub column: u32,
    pub row: u32,
    pub onset: GameTime,
    pub opened: GameTime,
    pub due: GameTime,
    pub is_open: bool,
    /// Reported, being reported, or missed.
    pub is_settled: bool,
    pub is_reported: bool,
    pub found: Vec<(Tool, GameTime)>,
    pub tried: BTreeSet<Tool>,
    pub note: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Inspect(u32, Tool),
    Report(Report),
    Search(Place),
    Hide(Item),
    RepairCode,
    WrongCode,
    Neutralise(Neutralisation),
    Refuse,
    BreakGlass,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Phone {
    pub queue: Vec<Caller>,
    pub black: Option<Caller>,
    pub black_rings: u8,
    pub call: Option<Call>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Caller {
    pub person: Person,
    /// `None` if the officer dialled.
    pub beat: Option<usize>,
    pub is_repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub caller: Caller,
    pub talk: Talk,
    pub is_held: bool,
    pub is_recorded: bool,
}

/// A place in the story.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Talk {
    pub scene: usize,
    pub line: usize,
    /// The other party. The talk ends if they leave.
    pub with: Person,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notebook {
    pub revision: u32,
    pub calls: Vec<(Person, GameTime, bool)>,
    pub opened: BTreeSet<String>,
    pub comments: BTreeMap<String, u32>,
    pub letter: [Option<u32>; 3],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finale {
    pub console: ConsoleStage,
    pub code: CodeState,
    /// The total of the last signal's report, and whether it asked for a strike.
    pub report: Option<(u32, bool)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum CodeState {
    #[default]
    Awaited,
    Damaged,
    Whole,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Closing {
    pub ending: Ending,
    pub epilogue: Vec<u32>,
    pub afterword: Vec<u32>,
}

impl Shift {
    pub fn new(seed: Seed, mode: Mode, settings: Settings, now: Timestamp) -> Self {
        Self {
            seed,
            mode,
            is_practice: false,
            settings,
            profile: Profile::default(),
            halt: Halt::Unspecified,
            clock: Clock::new(now),
            agenda: BTreeMap::new(),
            act: Act::Prologue,
            meters: Meters::default(),
            stress: Stress { halves: 30, ..Stress::default() },
            flags: BTreeSet::new(),
            items: BTreeSet::new(),
            obtained: BTreeSet::new(),
            hidden: BTreeSet::new(),
            signals: Vec::new(),
            good_short_reports: 0,
            task: None,
            phone: Phone::default(),
            visitors: BTreeSet::new(),
            is_radar_blocked: false,
            room: VecDeque::new(),
            transcript: VecDeque::new(),
            notebook: Notebook::default(),
            finale: Finale { console: ConsoleStage::Closed, ..Finale::default() },
            latest_score: None,
            ending: None,
            has_left: false,
        }
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some() || self.has_left
    }

    pub fn flag(&self, name: &str) -> bool {
        self.flags.contains(name)
    }

    pub fn has(&self, item: Item) -> bool {
        self.items.contains(&item)
    }

    pub fn is_here(&self, person: Person) -> bool {
        self.visitors.contains(&person)
    }

    pub fn is_pending(&self, timer: Timer) -> bool {
        self.agenda.contains_key(&timer)
    }

    pub fn caller(&self) -> Option<Person> {
        self.phone.call.map(|call| call.caller.person)
    }

    pub fn signal(&self, number: u32) -> Option<&Signal> {
        self.signals.iter().rev().find(|signal| signal.number == number)
    }

    pub fn game_time_of(&self, timer: Timer) -> Option<GameTime> {
        match self.agenda.get(&timer)? {
            Due::Game(time) => Some(*time),
            Due::Real(_) => None,
        }
    }

    pub fn meets(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.passes(&condition.test) == condition.wanted)
    }

    fn passes(&self, test: &Test) -> bool {
        match test {
            Test::AtLeast(meter, least) => self.meters[*meter] >= *least,
            Test::Has(item) => self.has(*item),
            Test::Here(person) => self.is_here(*person),
            Test::Caller(person) => self.caller() == Some(*person),
            Test::Since(act) => self.act >= *act,
            Test::Flag(name) => self.flag(name),
        }
    }
}
