//! Entrants whom the organizer adds, one at a time or from a sheet.

use croupier_proto::v1::{AddEntrant, NamedPlayer};
use croupier_tournament::sheet::{self, RosterPlayer};
use croupier_tournament::{Event, Person, SQUAD_SIZE};

use super::entering::person;
use crate::failures::{Answer, Refusal, bad_field};
use crate::visit::Visit;

/// Returns the entrant's name.
pub(super) async fn add(
    event: &mut Event,
    visit: &mut Visit<'_>,
    given: AddEntrant,
) -> Answer<String> {
    if !(1..=SQUAD_SIZE).contains(&given.players.len()) {
        return Err(bad_field("players", "one, or three for a squad").into());
    }
    let mut people = Vec::new();
    for player in given.players {
        people.push(identify(visit, player).await?);
    }
    let name = if event.settings().has_squads { given.squad } else { people[0].name.clone() };
    event.add(&name, people)?;
    Ok(name)
}

/// Returns how many entrants it added.
pub(super) async fn import(event: &mut Event, visit: &mut Visit<'_>, file: &[u8]) -> Answer<usize> {
    let entries = sheet::read_roster(file, event.settings().has_squads);
    let entries = entries.map_err(croupier_tournament::Refusal::from)?;
    for entry in &entries {
        let mut people = Vec::new();
        for RosterPlayer { row, name, login } in entry.players.iter().cloned() {
            let (name, login) = (name.unwrap_or_default(), login.unwrap_or_default());
            // Online there are no guests, so a lone column of names can only hold logins.
            let login =
                if login.is_empty() && !event.settings().is_paper { name.clone() } else { login };
            people.push(identify(visit, NamedPlayer { name, login }).await.map_err(at_row(row))?);
        }
        let name = entry.squad.clone().unwrap_or_else(|| people[0].name.clone());
        event.add(&name, people).map_err(Refusal::from).map_err(at_row(entry.players[0].row))?;
    }
    Ok(entries.len())
}

async fn identify(
    visit: &mut Visit<'_>,
    NamedPlayer { name, login }: NamedPlayer,
) -> Answer<Person> {
    if login.is_empty() {
        return Ok(Person { name, user: None });
    }
    let account = person(visit, &login).await?;
    Ok(if name.is_empty() { account } else { Person { name, ..account } })
}

fn at_row(row: usize) -> impl Fn(Refusal) -> Refusal {
    move |Refusal(mut failure)| {
        failure.message = format!("row {row}: {}", failure.message);
        Refusal(failure)
    }
}
