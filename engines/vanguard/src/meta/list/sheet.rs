//! Lists that a spreadsheet saved.

use super::index::{Index, Wanted};
use super::words::{self, Line, SEPARATORS};
use crate::content::folded;

const COUNT_TITLES: &str = "count qty quantity copies amount колво количество копии штук шт";
const CARD_TITLES: &str = "name card cardname nameid code id cardid cardno cardnumber printing \
    printingid карта имя название названиекарты код принт";

/// What a header row said.
pub struct Columns {
    separator: char,
    width: usize,
    count: usize,
    /// Those that may hold a name or a code.
    cards: Vec<usize>,
}

impl Columns {
    pub fn of_header(text: &str) -> Option<Self> {
        SEPARATORS.into_iter().filter(|separator| text.contains(*separator)).find_map(|separator| {
            let titles: Vec<_> = cells(text, separator).iter().map(|cell| folded(cell)).collect();
            let among = |known: &str| -> Vec<_> {
                let is_known = |at: &usize| known.split(' ').any(|it| it == titles[*at]);
                (0..titles.len()).filter(is_known).collect()
            };
            let (count, cards) = (*among(COUNT_TITLES).first()?, among(CARD_TITLES));
            (!cards.is_empty()).then_some(Self { separator, width: titles.len(), count, cards })
        })
    }

    /// `None` for a row that does not fit the header, as when a name's comma is not in quotes.
    pub fn read<'a>(&self, text: &str, index: &Index<'a>) -> Option<Line<'a>> {
        let cells = cells(text, self.separator);
        if cells.iter().skip(self.width).any(|cell| !cell.is_empty()) {
            return None;
        }
        let count = cells.get(self.count).filter(|cell| !cell.is_empty());
        let named: Vec<_> = self.cards.iter().filter_map(|&at| cells.get(at)).collect();
        match (card_in(named.iter().copied(), index), count) {
            (Some(Err(rule)), _) => Some(Line::Faulty(rule)),
            (Some(Ok(wanted)), count) => Some(match count.and_then(|cell| words::count(cell)) {
                Some(count) => Line::Card { wanted, count },
                None => Line::Faulty("BAD_COUNT"),
            }),
            (None, None) => None,
            (None, Some(_)) => {
                let name = named.into_iter().max_by_key(|cell| cell.len())?.clone();
                Some(
                    match words::is_heading(text, words::trim(text))
                        || words::is_heading(&name, &name)
                    {
                        true => Line::Heading,
                        false => Line::Unknown { name, has_count: true },
                    },
                )
            }
        }
    }
}

/// A row with a card in one cell and a count in another, beside whatever else.
pub fn read_without_header<'a>(text: &str, index: &Index<'a>) -> Option<Line<'a>> {
    SEPARATORS.into_iter().filter(|separator| text.contains(*separator)).find_map(|separator| {
        let cells = cells(text, separator);
        let counts: Vec<_> = cells.iter().filter_map(|cell| words::count(cell)).collect();
        Some(match (card_in(&cells, index)?, &counts[..]) {
            (Err(rule), _) => Line::Faulty(rule),
            (Ok(wanted), &[count]) => Line::Card { wanted, count },
            (Ok(_), []) => Line::Faulty("BAD_COUNT"),
            (Ok(_), _) => Line::Faulty("WHICH_COUNT"),
        })
    })
}

fn cells(text: &str, separator: char) -> Vec<String> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).buffer_capacity(text.len() + 1).delimiter(separator as u8);
    let text = text.replace(&format!("{separator} \""), &format!("{separator}\""));
    let record = builder.from_reader(text.trim_start_matches(' ').as_bytes()).into_records().next();
    let record = record.and_then(Result::ok).unwrap_or_default();
    record.iter().map(|cell| cell.trim().into()).collect()
}

/// The one card that these cells name, by its code if they have that.
fn card_in<'a, 'c>(
    cells: impl IntoIterator<Item = &'c String>,
    index: &Index<'a>,
) -> Option<Result<Wanted<'a>, &'static str>> {
    let found = cells.into_iter().filter_map(|cell| words::find(cell, index));
    found.reduce(|one, other| match (one?, other?) {
        (Wanted::Printing(printing), Wanted::Name(name))
        | (Wanted::Name(name), Wanted::Printing(printing))
            if printing.name_id == name =>
        {
            Ok(Wanted::Printing(printing))
        }
        (Wanted::Name(one), Wanted::Name(other)) if one == other => Ok(Wanted::Name(one)),
        (Wanted::Printing(one), Wanted::Printing(other)) if one.code == other.code => {
            Ok(Wanted::Printing(one))
        }
        _ => Err("NAME_AND_CODE_DIFFER"),
    })
}
