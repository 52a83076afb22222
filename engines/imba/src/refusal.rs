//! Why a move is refused. A refusal changes nothing.

use croupier_engine::Rejection;

use crate::chronicle::{EQUIPPED_MAX, TEMPLATES_MAX};
use crate::proto::{Phase, Row};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoAction,
    WrongPhase(Phase),
    NoTicks,
    NoTension,
    InitiativeUsed,
    NoOmen,
    /// With the reason why it cannot be used.
    ProtocolLocked(&'static str),
    TooManyProtocols,
    UnknownTerm,
    TermNotOffered,
    RowLocked(Row),
    LexemeLocked,
    TemplatesFull,
    NoTemplate,
    EmptyDraft,
    IncompletePhrase(Row),
    StaleRelic,
    PlaneLocked,
    NoPlane,
    /// With the kind of thing that was asked for.
    NotOffered(&'static str),
    FinaleNotEarned,
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        use Refusal::*;
        match refusal {
            NoAction => Self::new("NO_ACTION", "the intent has no action that these rules know"),
            WrongPhase(phase) => {
                Self::new("WRONG_PHASE", format!("this is no move for {}", phase.as_str_name()))
            }
            NoTicks => Self::new("NO_TICKS", "initiative needs a spell admitted in this cycle"),
            NoTension => Self::new("NO_TENSION", "initiative needs some tension"),
            InitiativeUsed => Self::new("INITIATIVE_USED", "initiative comes once in a cycle"),
            NoOmen => Self::new("NO_OMEN", "there is no omen to yield to"),
            ProtocolLocked(cause) => Self::new("PROTOCOL_LOCKED", cause),
            TooManyProtocols => {
                Self::new("TOO_MANY_PROTOCOLS", format!("at most {EQUIPPED_MAX} can be equipped"))
            }
            UnknownTerm => Self::new("UNKNOWN_TERM", "the vocabulary has no such row or column"),
            TermNotOffered => Self::new("TERM_NOT_OFFERED", "this law does not offer that term"),
            RowLocked(row) => {
                Self::new("ROW_LOCKED", format!("this phrase has no row {}", row.code()))
            }
            LexemeLocked => Self::new("LEXEME_LOCKED", "this law does not offer that lexeme"),
            TemplatesFull => {
                Self::new("TEMPLATES_FULL", format!("all {TEMPLATES_MAX} are taken: replace one"))
            }
            NoTemplate => Self::new("NO_TEMPLATE", "that slot holds no template"),
            EmptyDraft => Self::new("INCOMPLETE_PHRASE", "a template needs at least one term"),
            IncompletePhrase(row) => {
                Self::new("INCOMPLETE_PHRASE", format!("the row {} is empty", row.code()))
            }
            StaleRelic => Self::new("STALE_RELIC", "history has moved on from that head"),
            PlaneLocked => Self::new("PLANE_LOCKED", "a rift's plane and axes cannot be changed"),
            NoPlane => Self::new("NO_PLANE", "no plane is selected"),
            NotOffered(kind) => Self::new("NOT_OFFERED", format!("that {kind} is not on offer")),
            FinaleNotEarned => {
                Self::new("FINALE_NOT_EARNED", "the run's deeds have not opened that finale")
            }
        }
    }
}
