//! The story's flags that the rules also know. A writer may invent any others.

use crate::proto::{Item, Person};

pub const NEW_SHIFT_PLUS: &str = "new_shift_plus";
pub const LINE_CLOSED: &str = "line_closed";
pub const SEARCHED: &str = "searched";
pub const HURRIED: &str = "hurried";
pub const LANSKOY_IGNORED: &str = "lanskoy_ignored";
pub const RANG_HOME: &str = "rang_home";
pub const KEY_NEUTRALISED: &str = "key_neutralised";
pub const ARRESTED: &str = "arrested";
pub const SURRENDERED: &str = "surrendered";
pub const STOOD_DOWN: &str = "stood_down";
pub const LOCKED_OUT: &str = "locked_out";
pub const WRECKED: &str = "wrecked";
pub const CODE_SENT: &str = "code_sent";
/// The night ended in a nuclear exchange.
pub const WAR: &str = "war";

pub const SET_BY_RULES: [&str; 14] = [
    NEW_SHIFT_PLUS,
    LINE_CLOSED,
    SEARCHED,
    HURRIED,
    LANSKOY_IGNORED,
    RANG_HOME,
    KEY_NEUTRALISED,
    ARRESTED,
    SURRENDERED,
    STOOD_DOWN,
    LOCKED_OUT,
    WRECKED,
    CODE_SENT,
    WAR,
];

/// The story sets these two, and together they open the safe.
pub const KNOWS_DATE: &str = "knows_date";
pub const READ_NAMES: &str = "read_names";

/// Both the scene that plays when evidence is shown, and the flag that it then has been.
pub fn shown(item: Item, person: Person) -> String {
    format!("shown_{}_{}", item.name(), person.name())
}

pub fn reported(signal: &str) -> String {
    format!("reported_{signal}")
}
