//! What a scenario means by a card, a unit or an ability.

use super::form::{self, player_name};
use crate::content::{Catalogue, PrintingId};
use crate::rules::Board;
use crate::state::{Card, Circle, Player};

pub fn printing(catalogue: &Catalogue, name_id: &str) -> Result<PrintingId, String> {
    let found = catalogue.printings().find(|&it| catalogue.design(it).name_id == name_id);
    found.ok_or_else(|| {
        let words: Vec<_> = name_id.split(['_', ' ', ',']).map(str::to_lowercase).collect();
        let shared =
            |known: &str| known.split('_').filter(|word| words.iter().any(|it| it == word)).count();
        let known = catalogue.designs().iter().map(|design| design.name_id.as_str());
        match known.filter(|known| shared(known) > 0).max_by_key(|known| shared(known)) {
            Some(nearest) => {
                format!("no card has the name id `{name_id}`; the nearest is `{nearest}`")
            }
            None => format!("no card has the name id `{name_id}`"),
        }
    })
}

/// A unit goes by its circle, or by its name id if it is its owner's only one.
pub fn unit(board: Board, owner: Player, name: &str) -> Result<(Circle, Card), String> {
    let (side, player) = (&board.state.sides[owner], player_name(owner));
    if let Ok(circle) = form::circle(name) {
        return side[circle]
            .map(|card| (circle, card))
            .ok_or(format!("{player} has no unit on {name}"));
    }
    printing(board.catalogue, name)?;
    let named: Vec<_> =
        side.units().filter(|&(_, card)| board.design(card).name_id == name).collect();
    match named[..] {
        [unit] => Ok(unit),
        [] => Err(format!("{player} has no unit {name}")),
        _ => Err(format!("{player} has several units {name}: name the circle instead")),
    }
}

/// Splits `blaster_blade#2`. The number may be left out for a card with one ability.
pub fn ability<'a>(catalogue: &Catalogue, text: &'a str) -> Result<(&'a str, u32), String> {
    let (name_id, number) =
        text.split_once('#').map_or((text, None), |(name, it)| (name, Some(it)));
    let count = catalogue.design(printing(catalogue, name_id)?).abilities.len() as u32;
    match number.map(str::parse) {
        _ if count == 0 => Err(format!("{name_id} has no abilities")),
        None if count == 1 => Ok((name_id, 1)),
        Some(Ok(number)) if (1..=count).contains(&number) => Ok((name_id, number)),
        _ => Err(format!("`{text}` must say which ability: {name_id}#1 to {name_id}#{count}")),
    }
}

/// The name id behind a printing's number in a message.
pub fn of_printing(catalogue: &Catalogue, number: u32) -> &str {
    catalogue.with_number(number).map_or("a card", |it| &catalogue.design(it).name_id)
}

/// Turns the name of a message's constant, such as `PHASE_MAIN`, into a scenario's word for it.
pub fn word(constant: &str, prefix: &str) -> String {
    constant.trim_start_matches(prefix).to_lowercase()
}
