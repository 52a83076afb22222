//! Why an intent is refused.

use croupier_engine::Rejection;

macro_rules! refusals {
    ($($name:ident $code:literal $cause:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Refusal {
            $($name,)*
        }

        impl From<Refusal> for Rejection {
            fn from(refusal: Refusal) -> Self {
                match refusal {
                    $(Refusal::$name => Self::new($code, $cause),)*
                }
            }
        }
    };
}

refusals! {
    Paused "PAUSED" "the shift is paused or suspended: resume it first",
    NotPaused "NOT_PAUSED" "the shift is already running",
    Ended "ENDED" "the shift has ended",
    NotTheOfficer "NOT_A_PLAYER" "only the officer on duty may do that",
    WrongAct "WRONG_ACT" "that cannot be done in this part of the night",
    UnknownId "UNKNOWN_ID" "the intent names something that does not exist, or leaves it out",
    BadSpeed "BAD_SPEED" "a speed is 75, 100 or 125 percent",
    BadForm "BAD_FORM" "a report needs a type, a sector, a time of day, a confidence and a recommendation",
    BadCode "BAD_CODE" "a code is six digits",
    Busy "BUSY" "another task is in hand",
    SignalClosed "SIGNAL_CLOSED" "that signal has gone from the screens",
    MonitorBlocked "MONITOR_BLOCKED" "Ratnikov is standing before the radar",
    RequirementUnmet "REQUIREMENT_UNMET" "something that this needs is still missing, or it is already done",
    NeedTwoChannels "NEED_TWO_CHANNELS" "the notebook needs this signal's facts from two channels",
    TooManyFacts "TOO_MANY_FACTS" "a report takes up to three different facts",
    FactNotHeld "FACT_NOT_HELD" "the notebook has no such fact about this signal",
    AlreadyReported "ALREADY_REPORTED" "that signal has been reported, or its time has passed",
    NotRinging "NOT_RINGING" "that phone is not ringing",
    LineBusy "LINE_BUSY" "the officer is already on the phone",
    NoCall "NO_CALL" "there is no such call in progress",
    OptionUnavailable "OPTION_UNAVAILABLE" "no line is waiting for that reply",
    NotPresent "NOT_PRESENT" "that person is not in the room",
    ItemNotHeld "ITEM_NOT_HELD" "the officer does not have that",
    OutOfOrder "OUT_OF_ORDER" "the console's steps go strictly in order",
    KeyMissing "KEY_MISSING" "that needs a second key",
    ConsoleDead "CONSOLE_DEAD" "the console is locked out or wrecked",
    LineClosed "LINE_CLOSED" "the black phone's line is not open",
    NoCode "NO_CODE" "the intercept code has not been received and sent",
    AlreadyHolding "ALREADY_HOLDING" "that is already being held",
    NotHolding "NOT_HOLDING" "that is not being held",
    Cooldown "COOLDOWN" "that helps only once in five minutes",
    NothingLeft "NOTHING_LEFT" "there is nothing left of that",
    NotQuiet "NOT_QUIET" "a signal, a call or a conversation needs the officer",
    PauseForbidden "PAUSE_FORBIDDEN" "there is no pause in the finale or in Reality mode",
    NoEndingYet "NO_ENDING_YET" "that opens once a shift has been played to an ending",
}

pub type Verdict = Result<(), Refusal>;

pub fn require(condition: bool, otherwise: Refusal) -> Verdict {
    if condition { Ok(()) } else { Err(otherwise) }
}
