//! Vanguard with its play left out: a match's one intent says that its sender has won.

use std::any::Any as AnyType;
use std::convert::Infallible;
use std::sync::Arc;

use croupier_engine::{
    ContentFault, ContentFiles, Deadline, Events, Game, GameInfo, Notice, Outcome, Rejection, Seat,
    SeatResult, Seed, Timestamp, Viewer,
};
use croupier_vanguard::Vanguard;
use croupier_vanguard::proto::{self, EndReason, Entry, Options, Pass, PhaseBegan};

/// What its archive says of a match's length.
const TURNS: u32 = 12;

pub struct Drawn(pub Arc<Vanguard>);

impl Game for Drawn {
    type Options = Options;
    type Entry = Entry;
    /// The winner.
    type State = Option<Seat>;
    type Timer = Infallible;
    type Intent = Pass;
    type Event = proto::Event;
    type View = Pass;
    type Prompt = Pass;
    type Query = Pass;
    type Answer = Pass;

    fn info(&self) -> &GameInfo {
        self.0.info()
    }

    fn complete_options(&self, options: Options) -> Result<Options, Rejection> {
        self.0.complete_options(options)
    }

    fn admit(&self, options: &Options, entry: Entry, now: Timestamp) -> Result<Entry, Rejection> {
        self.0.admit(options, entry, now)
    }

    fn start(
        &self,
        _: &Options,
        _: &[Entry],
        _: Seed,
        _: Timestamp,
        events: &mut Events<proto::Event>,
    ) -> Result<Option<Seat>, Rejection> {
        events.public(PhaseBegan { turn: TURNS, ..PhaseBegan::default() });
        Ok(None)
    }

    fn act(
        &self,
        winner: &mut Option<Seat>,
        sender: Viewer,
        _: &Pass,
        _: Timestamp,
        _: &mut Events<proto::Event>,
    ) -> Result<(), Rejection> {
        *winner = Seat::all(2).find(|&seat| Viewer::Seat(seat) == sender);
        Ok(())
    }

    fn next_deadline(&self, _: &Option<Seat>) -> Option<Deadline<Infallible>> {
        None
    }

    fn expire(
        &self,
        _: &mut Option<Seat>,
        deadline: Deadline<Infallible>,
        _: &mut Events<proto::Event>,
    ) {
        match deadline.timer {}
    }

    fn notice(&self, _: &mut Option<Seat>, _: Notice, _: Timestamp, _: &mut Events<proto::Event>) {}

    fn view(&self, _: &Option<Seat>, _: Viewer) -> Pass {
        Pass {}
    }

    fn prompt(&self, _: &Option<Seat>, _: Viewer) -> Option<Pass> {
        None
    }

    fn query(&self, _: &Option<Seat>, _: Viewer, _: &Pass) -> Result<Pass, Rejection> {
        Ok(Pass {})
    }

    fn outcome(&self, winner: &Option<Seat>) -> Option<Outcome> {
        let result = |seat| if Some(seat) == *winner { SeatResult::Win } else { SeatResult::Loss };
        winner.map(|_| Outcome {
            results: Seat::all(2).map(result).collect(),
            reason: EndReason::Damage.code().into(),
        })
    }

    fn content(&self) -> ContentFiles {
        self.0.content()
    }

    fn with_content(&self, files: &ContentFiles) -> Result<Self, Vec<ContentFault>> {
        self.0.with_content(files).map(|game| Self(Arc::new(game)))
    }

    fn as_any(self: Arc<Self>) -> Arc<dyn AnyType + Send + Sync> {
        self.0.clone()
    }
}
