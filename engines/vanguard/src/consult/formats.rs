//! The formats, and decks measured against them.

use croupier_engine::{Rejection, Timestamp};

use super::sets;
use crate::content::{Catalogue, Format, Lang, Limitation, Restriction};
use crate::proto::{self, DeckAnswer, DeckQuery, DeckRule, FormatFacts, FormatsAnswer};
use crate::text::Writer;
use crate::{deck, options};

pub fn list(catalogue: &Catalogue, lang: Lang, now: Timestamp) -> FormatsAnswer {
    let facts = |format: &Format| {
        let current = format.restrictions().filter(|it| !it.has_lapsed(now));
        let (in_force, upcoming): (Vec<_>, Vec<_>) = current.partition(|it| it.is_in_force(now));
        FormatFacts {
            id: format.id.clone(),
            name: format.name[&lang].clone(),
            sets: format.sets.clone().unwrap_or_else(|| sets(catalogue)),
            deck_size: format.deck.size,
            copies_max: format.deck.copies_max,
            triggers: format.deck.triggers,
            heals_max: format.deck.heals_max,
            sentinels_max: format.deck.sentinels_max,
            damage_face: proto::DamageFace::from(format.rules.damage_face).into(),
            restrictions: in_force.into_iter().map(restriction).collect(),
            upcoming: upcoming.into_iter().map(restriction).collect(),
        }
    };
    FormatsAnswer { formats: catalogue.formats().map(facts).collect() }
}

fn restriction(restriction: &Restriction) -> proto::Restriction {
    let (rule, copies_max) = match restriction.rule {
        Limitation::Ban(_) => (DeckRule::Banned, 0),
        Limitation::Limit { copies, .. } => (DeckRule::Limited, copies),
        Limitation::NotTogether(_) => (DeckRule::NotTogether, 0),
    };
    proto::Restriction {
        rule: rule.into(),
        name_ids: restriction.rule.cards().into(),
        copies_max,
        from: Some(proto::timestamp(restriction.from.0)),
        until: restriction.until.map(|until| proto::timestamp(until.0)),
    }
}

pub fn check_deck(
    catalogue: &Catalogue,
    query: &DeckQuery,
    lang: Lang,
    now: Timestamp,
) -> Result<DeckAnswer, Rejection> {
    let format = options::format(catalogue, &query.format)?;
    let entry = query.entry.clone().unwrap_or_default();
    let faults = deck::read(catalogue, format, &entry, Some(now)).err().unwrap_or_default().0;
    let writer = Writer::new(catalogue, lang);
    let explanations = faults.iter().map(|fault| writer.deck_fault(fault)).collect();
    Ok(DeckAnswer { legal: faults.is_empty(), faults, explanations })
}
