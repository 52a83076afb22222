//! A sheet of players.

use super::grid::{self, Row, SheetError, Titles};
use crate::{CAPACITY_MAX, SQUAD_SIZE, names};

const COLUMNS: [Titles; 3] = [
    &[
        "name",
        "player",
        "playername",
        "fullname",
        "nickname",
        "имя",
        "игрок",
        "участник",
        "фио",
        "ник",
    ],
    &["login", "account", "username", "логин", "аккаунт"],
    &["squad", "team", "teamname", "команда"],
];
const TOTALS: Titles = &["total", "totals", "subtotal", "grandtotal", "итого", "всего"];

/// A player, or a squad with its captain first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RosterEntry {
    /// `None` for a player on their own.
    pub squad: Option<String>,
    pub players: Vec<RosterPlayer>,
}

/// At least one of the name and the login is there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RosterPlayer {
    pub row: usize,
    pub name: Option<String>,
    pub login: Option<String>,
}

/// A row for each player. With `has_squads`, those of one squad share its name.
pub fn read_roster(file: &[u8], has_squads: bool) -> Result<Vec<RosterEntry>, SheetError> {
    let rows = grid::read(file, COLUMNS, |[name, login, _]| name || login)?;
    let rows = rows.ok_or_else(|| SheetError::of_file("no row names a column name or login"))?;
    let mut entries: Vec<RosterEntry> = Vec::new();
    for Row { number: row, cells } in rows {
        let [name, login, squad] = cells.map(|cell| Some(cell).filter(|cell| !cell.is_empty()));
        if name.is_none() && login.is_none() {
            return Err(SheetError::at(row, "it has neither a name nor a login"));
        }
        if login.is_none() && name.as_deref().is_some_and(is_total) {
            return Err(SheetError::at(row, "it looks like a total, not a player: delete it"));
        }
        if has_squads && squad.is_none() {
            return Err(SheetError::at(row, "it names no squad"));
        }
        let (player, squad) = (RosterPlayer { row, name, login }, squad.filter(|_| has_squads));
        let folded = squad.as_deref().map(names::folded);
        let is_same = |entry: &&mut RosterEntry| {
            has_squads && entry.squad.as_deref().map(names::folded) == folded
        };
        match entries.iter_mut().rfind(is_same) {
            Some(entry) => entry.players.push(player),
            None => entries.push(RosterEntry { squad, players: vec![player] }),
        }
        if entries.len() > 2 * CAPACITY_MAX as usize {
            return Err(SheetError::at(row, "no event has room for so many"));
        }
    }
    if let Some(short) = entries.iter().find(|it| has_squads && it.players.len() != SQUAD_SIZE) {
        let cause =
            format!("its squad has {} players, and needs {SQUAD_SIZE}", short.players.len());
        return Err(SheetError::at(short.players[0].row, cause));
    }
    match entries[..] {
        [] => Err(SheetError::of_file("there are no players below the header")),
        _ => Ok(entries),
    }
}

/// Such as "Total" or "Итого: 12", which would otherwise be paired as a guest.
fn is_total(name: &str) -> bool {
    TOTALS.contains(&grid::word(name).trim_end_matches(char::is_numeric))
}
