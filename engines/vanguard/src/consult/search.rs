//! Searching the printings.

use croupier_engine::Rejection;

use super::cards::{PRINTINGS_MAX, card_type, facts};
use super::{invalid, sets};
use crate::content::{Catalogue, Lang, Named, PrintingId, Rarity, folded};
use crate::options;
use crate::proto::{self, CardType, SearchAnswer, SearchQuery};

const PAGE_SIZE: usize = 50;
const NAME_CHARS_MAX: usize = 100;

pub fn search(
    catalogue: &Catalogue,
    query: &SearchQuery,
    lang: Lang,
) -> Result<SearchAnswer, Rejection> {
    check(catalogue, query)?;
    let format = match query.format.as_str() {
        "" => None,
        id => Some(options::format(catalogue, id)?),
    };
    // A token is the last number of the page before, so it outlives a change of content.
    let after: u32 = match query.page_token.as_str() {
        "" => 0,
        token => token.parse().map_err(|_| invalid("`page_token` is not from an earlier page"))?,
    };
    let size = match query.page_size as usize {
        0 => PAGE_SIZE,
        size => size.min(PRINTINGS_MAX),
    };

    let name = folded(&query.name);
    let mut found: Vec<_> = catalogue
        .printings()
        .filter(|&id| meets_filters(catalogue, query, id) && has_name(catalogue, &name, id))
        .filter(|&id| format.is_none_or(|format| catalogue.is_in_pool(format, id)))
        .collect();
    let number = |id: &PrintingId| catalogue.printing(*id).number;
    found.sort_by_key(number);
    let rest = &found[found.partition_point(|id| number(id) <= after)..];
    let (page, beyond) = rest.split_at(size.min(rest.len()));
    let last = page.last().filter(|_| !beyond.is_empty());
    Ok(SearchAnswer {
        cards: page.iter().map(|&id| facts(catalogue, id, lang)).collect(),
        total: found.len() as u32,
        next_page_token: last.map(|id| number(id).to_string()).unwrap_or_default(),
    })
}

/// A misspelt filter is refused, since an empty page would hide the mistake.
fn check(catalogue: &Catalogue, query: &SearchQuery) -> Result<(), Rejection> {
    if query.name.chars().count() > NAME_CHARS_MAX {
        return Err(invalid(format!("`name` may have at most {NAME_CHARS_MAX} characters")));
    }
    if CardType::try_from(query.r#type).is_err() || proto::Trigger::try_from(query.trigger).is_err()
    {
        return Err(invalid("`type` or `trigger` has an unknown value"));
    }
    let clans = catalogue.names().all(Lang::En, Named::Clan).map(|(id, _)| id).collect();
    let sets = sets(catalogue);
    let filters: [(_, _, Vec<&str>); 3] = [
        ("clan", &query.clan, clans),
        ("set", &query.set, sets.iter().map(String::as_str).collect()),
        ("rarity", &query.rarity, Rarity::ALL.map(Rarity::code).into()),
    ];
    for (field, given, known) in filters {
        if !known.iter().any(|value| allows(given, value)) {
            return Err(invalid(format!(
                "there is no {field} \"{given:.40}\": choose from {}",
                known.join(", ")
            )));
        }
    }
    Ok(())
}

fn allows(filter: &str, value: &str) -> bool {
    filter.is_empty() || filter.eq_ignore_ascii_case(value)
}

fn meets_filters(catalogue: &Catalogue, query: &SearchQuery, id: PrintingId) -> bool {
    let (printing, design) = (catalogue.printing(id), catalogue.design(id));
    let trigger = design.trigger.map(proto::Trigger::from).unwrap_or_default();
    allows(&query.clan, &design.clan)
        && allows(&query.set, &printing.set)
        && allows(&query.rarity, printing.rarity.code())
        && query.grade.is_none_or(|grade| grade == u32::from(design.grade))
        && query.parallel.is_none_or(|parallel| parallel == printing.parallel_of.is_some())
        && [CardType::Unspecified, card_type(design)].contains(&query.r#type())
        && [proto::Trigger::Unspecified, trigger].contains(&query.trigger())
}

fn has_name(catalogue: &Catalogue, wanted: &str, id: PrintingId) -> bool {
    let name_id = &catalogue.design(id).name_id;
    let mut names =
        Lang::ALL.iter().filter_map(|&lang| catalogue.names().get(lang, Named::Card, name_id));
    wanted.is_empty() || names.any(|name| folded(name).contains(wanted))
}
