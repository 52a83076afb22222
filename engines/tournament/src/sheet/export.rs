//! An event's pairings, results and standings as CSV.

use super::formulas;
use crate::{EntrantId, Event, Round, Share, Status, Table, Verdict};

/// Without it, Excel reads UTF-8 as the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    /// Of every round that has been posted.
    Pairings,
    /// Of the Swiss rounds, in the form that [`super::Results`] reads.
    Results,
    CutResults,
    Standings,
}

/// Excel expects the separators of its system's language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    /// Commas between cells.
    DecimalPoint,
    /// Semicolons between cells.
    DecimalComma,
}

type Rows = Vec<Vec<String>>;

pub fn export(event: &Event, sheet: Sheet, locale: Locale) -> Vec<u8> {
    let (header, rows) = match sheet {
        Sheet::Pairings => ("round table player1 player2 note", pairings(event)),
        Sheet::Results | Sheet::CutResults => (
            "round table player1 player2 result games1 games2",
            results(event, sheet == Sheet::CutResults),
        ),
        Sheet::Standings => {
            ("place player points wins losses draws omw% gw% ogw% status", standings(event, locale))
        }
    };
    let separator = if locale == Locale::DecimalComma { b';' } else { b',' };
    let mut builder = csv::WriterBuilder::new();
    builder.delimiter(separator).terminator(csv::Terminator::CRLF);
    let mut writer = builder.from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in [header.split(' ').map(String::from).collect()].into_iter().chain(rows) {
        let cells = row.iter().map(|cell| formulas::disarm(cell));
        writer.write_record(cells).expect("each row has the header's width");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

/// A row for each table to which `rest` has more to add.
fn tables(event: &Event, rest: impl Fn(&Round, &Table) -> Option<Vec<String>>) -> Rows {
    let name = |id: EntrantId| event.paired(id).name.clone();
    let mut rows = Rows::new();
    for (round_number, round) in (1_u32..).zip(&event.rounds) {
        for (number, table) in (1_u32..).zip(&round.tables) {
            let second = table.second.map(name).unwrap_or_default();
            let start =
                vec![round_number.to_string(), number.to_string(), name(table.first), second];
            rows.extend(rest(round, table).map(|rest| [start, rest].concat()));
        }
    }
    rows
}

fn pairings(event: &Event) -> Rows {
    tables(event, |round, table| {
        let note = match table.second {
            None => "bye",
            Some(_) if round.is_cut => "cut",
            Some(_) if table.is_rematch => "rematch",
            Some(_) => "",
        };
        Some(vec![note.into()])
    })
}

fn results(event: &Event, is_cut: bool) -> Rows {
    tables(event, |round, table| {
        let is_wanted = round.is_cut == is_cut && round.ends_at.is_some();
        let score = event.score_of(table).filter(|_| is_wanted)?;
        let result = match score.verdict {
            _ if table.second.is_none() => "bye",
            _ if is_cut && table.survivor() == Some(table.first) => "1",
            _ if is_cut => "2",
            Verdict::First => "1",
            Verdict::Second => "2",
            Verdict::Draw => "draw",
            Verdict::DoubleLoss => "double-loss",
        };
        // Two cells, because Excel turns 2-1 into a date.
        Some(vec![result.into(), score.games[0].to_string(), score.games[1].to_string()])
    })
}

fn standings(event: &Event, locale: Locale) -> Rows {
    let mark = if locale == Locale::DecimalComma { "," } else { "." };
    let percent = |share: Share| format!("{:.2}", 100.0 * share.fraction()).replace('.', mark);
    let mut rows = Rows::new();
    for (place, it) in (1_u32..).zip(event.standings()) {
        let entrant = event.paired(it.entrant);
        let mut row = vec![place.to_string(), entrant.name.clone()];
        row.extend([it.points, it.wins, it.losses, it.draws].map(|count| count.to_string()));
        row.extend([it.opponents_match_win, it.game_win, it.opponents_game_win].map(percent));
        row.push(if entrant.status == Status::Dropped { "dropped" } else { "" }.into());
        rows.push(row);
    }
    rows
}
