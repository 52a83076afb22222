//! A game with one of everything that a host must carry: a secret, a deadline, a refusal, an end and a bug.

use std::time::Duration;

use croupier_engine::{
    Any, Audience, Deadline, Events, Game, GameInfo, Lifetime, Notice, Outcome, Profiles,
    Rejection, Seat, SeatResult, Seed, Timestamp, Viewer, pack,
};
use serde::{Deserialize, Serialize};

/// Every message of the game.
#[derive(Clone, PartialEq, prost::Message)]
pub struct Number {
    #[prost(sint64, tag = "1")]
    pub value: i64,
}

impl prost::Name for Number {
    const NAME: &'static str = "Number";
    const PACKAGE: &'static str = "tally";
}

/// Any other positive intent is added to the total.
pub const REFUSED: i64 = 0;
pub const IN_SECRET: i64 = -1;
pub const PANIC: i64 = -2;
pub const FINISH: i64 = -3;
/// Adds [`BONUS`] after [`FUSE`].
pub const LIGHT_FUSE: i64 = -4;
/// Adds one to the medals, which are the first seat's profile and the answer to this query.
pub const MEDAL: i64 = -5;
/// Asks for the checkpoint `slot`.
pub const SAVE: i64 = -6;
/// Asks for the checkpoint `vault`, which opens only to a user with a medal.
pub const SAVE_IN_VAULT: i64 = -7;
/// This and any lower number ask for a checkpoint of that name.
pub const SAVE_AS: i64 = -100;
pub const BONUS: i64 = 1000;
pub const FUSE: Duration = Duration::from_secs(2);

pub struct Tally(GameInfo);

impl Tally {
    pub fn new(id: &'static str, rules_version: u32, seats: u8, lifetime: Lifetime) -> Self {
        Self(GameInfo {
            id,
            rules_version,
            content_version: "none".into(),
            seats,
            lifetime,
            descriptors: &[],
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct State {
    total: i64,
    fuse: Option<Timestamp>,
    is_over: bool,
    medals: i64,
}

impl Game for Tally {
    type Options = Number;
    type Entry = Number;
    type State = State;
    type Timer = &'static str;
    type Intent = Number;
    type Event = Number;
    type View = Number;
    type Prompt = Number;
    type Query = Number;
    type Answer = Number;

    fn info(&self) -> &GameInfo {
        &self.0
    }

    fn complete_options(&self, options: Number) -> Result<Number, Rejection> {
        Ok(options)
    }

    fn admit(&self, _: &Number, entry: Number, _: Timestamp) -> Result<Number, Rejection> {
        assert_ne!(entry.value, PANIC, "a bug in the entry's rules");
        Ok(entry)
    }

    fn start(
        &self,
        _: &Number,
        _: &[Number],
        _: Seed,
        _: Timestamp,
        _: &mut Events<Number>,
    ) -> Result<State, Rejection> {
        Ok(State::default())
    }

    fn profile(&self, state: &State, seat: Seat) -> Option<Any> {
        (seat == Seat(0) && state.medals > 0).then(|| pack(&Number { value: state.medals }))
    }

    fn start_with_profiles(
        &self,
        _: &Number,
        _: &[Number],
        profiles: &Profiles,
        _: Seed,
        _: Timestamp,
        _: &mut Events<Number>,
    ) -> Result<State, Rejection> {
        Ok(State { medals: profiles.get::<Number>(Seat(0))?.value, ..State::default() })
    }

    fn fork(
        &self,
        name: &str,
        saved: State,
        profiles: &Profiles,
        _: Timestamp,
        _: &mut Events<Number>,
    ) -> Result<State, Rejection> {
        match profiles.get::<Number>(Seat(0))?.value {
            0 if name == "vault" => Err(Rejection::new("NO_MEDAL", "the vault needs a medal")),
            medals => Ok(State { medals, fuse: None, ..saved }),
        }
    }

    fn seals_archives(&self) -> bool {
        true
    }

    fn act(
        &self,
        state: &mut State,
        sender: Viewer,
        intent: &Number,
        now: Timestamp,
        events: &mut Events<Number>,
    ) -> Result<(), Rejection> {
        let mut audience = Audience::Public;
        match (intent.value, sender) {
            (REFUSED, _) => return Err(Rejection::new("NOTHING_TO_ADD", "zero adds nothing")),
            (IN_SECRET, Viewer::Seat(seat)) => audience = Audience::Only(seat),
            (IN_SECRET, Viewer::Agent(agent)) => audience = Audience::Agent(agent),
            (PANIC, _) => panic!("a bug in the rules"),
            (FINISH, _) => state.is_over = true,
            (LIGHT_FUSE, _) => state.fuse = Some(now + FUSE),
            (MEDAL, _) => state.medals += 1,
            (SAVE, _) => events.checkpoint("slot", &Number { value: state.total }),
            (SAVE_IN_VAULT, _) => events.checkpoint("vault", &Number { value: state.total }),
            (..=SAVE_AS, _) => events.checkpoint(intent.value.to_string(), intent),
            (value, _) => state.total += value,
        }
        events.emit(audience, intent.clone());
        Ok(())
    }

    fn next_deadline(&self, state: &State) -> Option<Deadline<&'static str>> {
        state.fuse.map(|at| Deadline { at, timer: "fuse" })
    }

    fn expire(&self, state: &mut State, _: Deadline<&'static str>, events: &mut Events<Number>) {
        state.fuse = None;
        state.total += BONUS;
        events.public(Number { value: BONUS });
    }

    fn notice(&self, state: &mut State, notice: Notice, _: Timestamp, _: &mut Events<Number>) {
        if let (Notice::Resumed { outage }, Some(fuse)) = (notice, &mut state.fuse) {
            *fuse += outage;
        }
    }

    fn view(&self, state: &State, _: Viewer) -> Number {
        Number { value: state.total }
    }

    fn prompt(&self, _: &State, _: Viewer) -> Option<Number> {
        None
    }

    fn query(&self, state: &State, viewer: Viewer, query: &Number) -> Result<Number, Rejection> {
        Ok(if query.value == MEDAL {
            Number { value: state.medals }
        } else {
            self.view(state, viewer)
        })
    }

    fn outcome(&self, state: &State) -> Option<Outcome> {
        let results = vec![SeatResult::Draw; self.0.seats.into()];
        state.is_over.then(|| Outcome { results, reason: "FINISHED".into() })
    }
}
