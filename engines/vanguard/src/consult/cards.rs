//! What the catalogue says of a printing.

use std::collections::BTreeSet;

use croupier_engine::Rejection;

use super::invalid;
use crate::content::{Ability, Catalogue, Design, Lang, Named, PrintingId};
use crate::proto::{self, AbilityKind, AbilityText, CardFacts, CardType, CardsAnswer};
use crate::text::Writer;

/// In one answer.
pub const PRINTINGS_MAX: usize = 200;

pub fn by_number(
    catalogue: &Catalogue,
    numbers: &[u32],
    lang: Lang,
) -> Result<CardsAnswer, Rejection> {
    if numbers.len() > PRINTINGS_MAX {
        return Err(invalid(format!("a query may name at most {PRINTINGS_MAX} printings")));
    }
    let find = |&number: &u32| {
        catalogue
            .with_number(number)
            .ok_or_else(|| invalid(format!("there is no printing {number}")))
    };
    let printings: BTreeSet<_> = numbers.iter().map(find).collect::<Result<_, _>>()?;
    Ok(CardsAnswer { cards: printings.into_iter().map(|id| facts(catalogue, id, lang)).collect() })
}

pub fn card_type(design: &Design) -> CardType {
    if design.trigger.is_some() { CardType::TriggerUnit } else { CardType::NormalUnit }
}

pub fn facts(catalogue: &Catalogue, id: PrintingId, lang: Lang) -> CardFacts {
    let (printing, design) = (catalogue.printing(id), catalogue.design(id));
    let writer = Writer::new(catalogue, lang);
    let name = |kind, id: &str| catalogue.names().get(lang, kind, id).unwrap_or_default().into();
    let nation = design.nation.clone().unwrap_or_default();
    CardFacts {
        printing: printing.number,
        code: printing.code.clone(),
        set: printing.set.clone(),
        name_id: design.name_id.clone(),
        name: name(Named::Card, &design.name_id),
        clan: design.clan.clone(),
        clan_name: name(Named::Clan, &design.clan),
        race: design.race.clone(),
        race_name: name(Named::Race, &design.race),
        nation_name: name(Named::Nation, &nation),
        nation,
        r#type: card_type(design).into(),
        grade: design.grade.into(),
        power: design.power,
        shield: design.shield,
        critical: design.critical,
        skill: proto::Skill::from(design.skill).into(),
        trigger: design.trigger.map(proto::Trigger::from).unwrap_or_default().into(),
        sentinel: design.sentinel,
        rarity: printing.rarity.code().into(),
        parallel_of: printing.parallel_of.clone().unwrap_or_default(),
        abilities: design.abilities.iter().map(|ability| text(writer, ability)).collect(),
        errata: design.errata,
        artist: printing.artist.clone().unwrap_or_default(),
        flavor: name(Named::Flavor, &printing.code),
        image_key: printing.image_key(),
    }
}

fn text(writer: Writer, ability: &Ability) -> AbilityText {
    let kind = match ability {
        Ability::Cont(_) => AbilityKind::Continuous,
        Ability::Act(_) => AbilityKind::Activated,
        Ability::Auto(_) => AbilityKind::Automatic,
    };
    let template = writer.ability(ability);
    AbilityText { kind: kind.into(), text: writer.book.spell_out(&template), template }
}
