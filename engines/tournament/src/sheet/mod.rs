//! Spreadsheets: results and rosters as people save them, and exports that Excel opens safely.

mod export;
mod formulas;
mod grid;
mod results;
mod roster;

pub use export::{Locale, Sheet, export};
pub use grid::{SHEET_BYTES_MAX, SheetError};
pub use results::Results;
pub use roster::{RosterEntry, RosterPlayer, read_roster};
