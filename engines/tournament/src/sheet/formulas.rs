//! A spreadsheet runs a cell that begins with certain signs, unless an apostrophe comes first.

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// A program that expects another separator than ours begins a new cell after each of these.
const CELL_BREAKS: [char; 5] = [',', ';', '\t', '\n', '\r'];

fn is_formula(text: &str) -> bool {
    text.trim_start_matches([' ', '"', '\'']).starts_with(FORMULA_SIGNS)
}

pub(super) fn disarm(text: &str) -> String {
    let disarm = |part: &str| format!("{}{part}", if is_formula(part) { "'" } else { "" });
    text.split_inclusive(CELL_BREAKS).map(disarm).collect()
}

/// Undoes [`disarm`].
pub(super) fn restore(text: &str) -> String {
    let parts = text.split_inclusive(CELL_BREAKS);
    parts.map(|part| part.strip_prefix('\'').filter(|it| is_formula(it)).unwrap_or(part)).collect()
}
