//! The messages of `croupier.vanguard.v1`.

use std::time::Duration;

use croupier_engine::Timestamp;

include!(concat!(env!("OUT_DIR"), "/croupier.vanguard.v1.rs"));

pub(crate) const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

impl Entry {
    pub fn trial_deck(set: &str) -> Self {
        Self { deck: Some(entry::Deck::TrialDeck(set.into())), ..Self::default() }
    }

    /// A deck of collectors' codes, each with its count.
    pub fn list<'a>(lines: impl IntoIterator<Item = (&'a str, u32)>) -> Self {
        let lines = lines.into_iter().map(|(code, count)| DeckLine { code: code.into(), count });
        Self {
            deck: Some(entry::Deck::List(DeckList { lines: lines.collect() })),
            ..Self::default()
        }
    }
}

impl Intent {
    pub fn answering(prompt_id: u32, action: impl Into<intent::Action>) -> Self {
        Self { prompt_id, action: Some(action.into()) }
    }

    pub fn concede() -> Self {
        Self::answering(0, Concede {})
    }
}

macro_rules! actions {
    ($($name:ident),*) => {$(
        impl From<$name> for intent::Action {
            fn from(action: $name) -> Self {
                Self::$name(action)
            }
        }
    )*};
}

actions!(Pass, Ride, Call, Swap, Activate, Attack, Guard, Intercept);
actions!(Resolve, Accept, Choose, Place, Draw);
actions!(Concede, Pause, Emote, Mute, GoToLesson);

macro_rules! events {
    ($($name:ident),*) => {$(
        impl From<$name> for Event {
            fn from(event: $name) -> Self {
                event::Kind::$name(event).into()
            }
        }
    )*};
}

events!(PhaseBegan, CardMoved, CardRevealed, DeckShuffled, MulliganTaken, UnitTurned);
events!(UnitModified, AbilityPlayed, TopCardSeen, TriggerActivated, AttackResolved, BattleEnded);
events!(AbilityWasted, WaitingChanged, PromptTimedOut, PresenceChanged, MatchResumed);
events!(PauseChanged, EmoteShown, MuteChanged);

impl From<event::Kind> for Event {
    fn from(kind: event::Kind) -> Self {
        Self { kind: Some(kind) }
    }
}

impl EndReason {
    /// The reason in the match's outcome, such as `DECK_OUT`.
    pub fn code(self) -> &'static str {
        self.as_str_name().trim_start_matches("END_REASON_")
    }
}

impl Reason {
    /// The reason in a rejection, such as `WRONG_GRADE`.
    pub fn code(self) -> &'static str {
        self.as_str_name().trim_start_matches("REASON_")
    }
}

pub(crate) fn timestamp(at: Timestamp) -> prost_types::Timestamp {
    let (seconds, millis) = (at.millis() / 1000, at.millis() % 1000);
    prost_types::Timestamp { seconds: seconds as i64, nanos: millis as i32 * 1_000_000 }
}

pub(crate) fn duration(span: Duration) -> prost_types::Duration {
    let seconds = i64::try_from(span.as_secs()).unwrap_or(i64::MAX);
    prost_types::Duration { seconds, nanos: span.subsec_nanos() as i32 }
}
