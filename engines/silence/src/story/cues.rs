//! The scenes that the rules call for by name. Every story must have them.

use crate::proto::{Ending, all};

macro_rules! cues {
    ($($cue:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cue {
            $($cue,)*
        }

        impl Cue {
            const ALL: &[Self] = &[$(Self::$cue,)*];

            pub fn scene(self) -> &'static str {
                match self {
                    $(Self::$cue => $name,)*
                }
            }
        }
    };
}

cues! {
    ActBegins "act_begins",
    ReportWarm "report_warm",
    ReportDry "report_dry",
    ReportCold "report_cold",
    ReportMissed "report_missed",
    ReadinessRaised "readiness_raised",
    HoldThreat "hold_threat",
    HandedToRatnikov "handed_to_ratnikov",
    HandedToBelova "handed_to_belova",
    RingHome "ring_home",
    Recording "recording",
    RatnikovMoves "ratnikov_moves",
    SafeOpened "safe_opened",
    ServerRoom "server_room",
    SearchAnnounced "search_announced",
    SearchMade "search_made",
    Water "water",
    Drawing "drawing",
    WordWithLanskoy "word_with_lanskoy",
    Panic "panic",
    CodeWhole "code_whole",
    CodeDamaged "code_damaged",
    CodeRepaired "code_repaired",
    LastChoice "last_choice",
    KeyLent "key_lent",
    KeyDestroyed "key_destroyed",
    Arrest "arrest",
    Surrender "surrender",
    Seizure "seizure",
    Jam "jam",
    RefusalHeard "refusal_heard",
    RefusalRejected "refusal_rejected",
    LockedOut "locked_out",
    GlassBroken "glass_broken",
    Countdown "countdown",
    Cancelled "cancelled",
    RatnikovBegins "ratnikov_begins",
    CodeSent "code_sent",
    Shout1 "shout_1",
    Shout2 "shout_2",
    Shout3 "shout_3",
    Shout4 "shout_4",
    RatnikovBreaksSilence "ratnikov_breaks_silence",
    LanskoyGuardsSilence "lanskoy_guards_silence",
    Afterword "afterword",
}

/// Each with the second of the silence at which it comes.
pub const SHOUTS: [(u8, Cue); 4] =
    [(8, Cue::Shout1), (18, Cue::Shout2), (27, Cue::Shout3), (35, Cue::Shout4)];

pub fn epilogue_scene(ending: Ending) -> String {
    format!("epilogue_{}", ending.name())
}

pub fn required_scenes() -> impl Iterator<Item = String> {
    Cue::ALL.iter().map(|cue| cue.scene().into()).chain(all().map(epilogue_scene))
}
