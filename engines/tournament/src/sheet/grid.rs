//! From a file's bytes to rows of known columns.

use std::fmt::Display;

use super::formulas;
use crate::{Refusal, RefusalKind, names};

pub const SHEET_BYTES_MAX: usize = 4 << 20;
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// How a workbook begins: .xlsx and .ods, or .xls.
const WORKBOOK_MARKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xD0\xCF\x11\xE0"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", row.map(|row| format!("row {row}: ")).unwrap_or_default())]
pub struct SheetError {
    /// From 1, counting titles and empty rows, as a spreadsheet does.
    pub row: Option<usize>,
    pub cause: String,
}

impl SheetError {
    pub(super) fn of_file(cause: impl Display) -> Self {
        Self { row: None, cause: cause.to_string() }
    }

    pub fn at(row: usize, cause: impl Display) -> Self {
        Self { row: Some(row), cause: cause.to_string() }
    }
}

impl From<SheetError> for Refusal {
    fn from(error: SheetError) -> Self {
        Self::new(RefusalKind::Malformed, "BAD_SHEET", error.to_string())
    }
}

/// A column's titles, in lower case and without spaces or signs.
pub(super) type Titles = &'static [&'static str];

pub(super) struct Row<const N: usize> {
    pub number: usize,
    /// In the order of the columns asked for. Empty for one that the sheet lacks.
    pub cells: [String; N],
}

struct Line {
    number: usize,
    cells: Vec<String>,
}

/// The rows below the header, which is the first row whose columns satisfy `is_enough`.
/// `None` if there is no such row.
pub(super) fn read<const N: usize>(
    file: &[u8],
    columns: [Titles; N],
    is_enough: impl Fn([bool; N]) -> bool,
) -> Result<Option<Vec<Row<N>>>, SheetError> {
    let text = decode(file)?;
    let locate =
        |line: &Line| columns.map(|titles| line.cells.iter().position(|it| is_one_of(it, titles)));
    let is_header = |line: &Line| is_enough(locate(line).map(|place| place.is_some()));
    let readings = SEPARATORS.iter().rev().filter_map(|&separator| {
        let mut lines = split(&text, separator);
        lines.drain(..lines.iter().position(is_header)?);
        Some(lines)
    });
    // A header of one column reads alike under any separator. The tab then wins, which no name holds.
    let Some(lines) = readings.max_by_key(|lines| lines[0].cells.len()) else { return Ok(None) };
    let (header, places) = (&lines[0], locate(&lines[0]));
    for titles in columns {
        if header.cells.iter().filter(|cell| is_one_of(cell, titles)).count() > 1 {
            return Err(SheetError::at(
                header.number,
                format!("two columns hold the {}", titles[0]),
            ));
        }
    }
    // Sheets that were pasted together repeat their header.
    let body = lines.iter().filter(|line| locate(line) != places);
    body.map(|line| pick(line, places, header.cells.len())).collect::<Result<_, _>>().map(Some)
}

fn decode(file: &[u8]) -> Result<String, SheetError> {
    if file.len() > SHEET_BYTES_MAX {
        return Err(SheetError::of_file(format!("the file is over {} MiB", SHEET_BYTES_MAX >> 20)));
    }
    if WORKBOOK_MARKS.iter().any(|mark| file.starts_with(mark)) {
        return Err(SheetError::of_file("this is a workbook: save the sheet as CSV"));
    }
    let text = croupier_engine::text::decode(file);
    text.ok_or_else(|| SheetError::of_file("this is not a text file: save the sheet as CSV"))
}

/// The lines that hold anything but a comment, or the fence around a sheet pasted from a chat.
fn split(text: &str, separator: u8) -> Vec<Line> {
    let text = without_spaces_before_quotes(text, separator.into());
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator);
    let mut lines = Vec::new();
    for record in builder.from_reader(text.as_bytes()).into_records().flatten() {
        let Some(start) = record.position() else { continue };
        let empty_lines = text.bytes().skip(start.byte() as usize).take_while(|it| *it == b'\n');
        let number = start.line() as usize + empty_lines.count();
        let cells: Vec<String> = record.iter().map(|cell| cell.trim().into()).collect();
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        let is_remark = filled == 1 && ["# ", "```"].iter().any(|mark| cells[0].starts_with(mark));
        if filled > 0 && !is_remark {
            lines.push(Line { number, cells });
        }
    }
    lines
}

/// A quote opens a cell only if it is the cell's first character.
fn without_spaces_before_quotes(text: &str, separator: char) -> String {
    let (mut cleaned, mut is_quoted) = (String::with_capacity(text.len()), false);
    for piece in text.split_inclusive([separator, '\n']) {
        let opens_quote = !is_quoted && piece.trim_start_matches(' ').starts_with('"');
        cleaned.push_str(if opens_quote { piece.trim_start_matches(' ') } else { piece });
        is_quoted =
            (is_quoted || opens_quote) && is_quoted != (piece.matches('"').count() % 2 == 1);
    }
    cleaned
}

/// In lower case, and without spaces or signs.
pub(super) fn word(cell: &str) -> String {
    cell.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn is_one_of(cell: &str, titles: Titles) -> bool {
    titles.contains(&word(cell).as_str())
}

fn pick<const N: usize>(
    line: &Line,
    places: [Option<usize>; N],
    width: usize,
) -> Result<Row<N>, SheetError> {
    let fault = |cause| Err(SheetError::at(line.number, cause));
    if line.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
        return fault(
            "it has more cells than the header: put a name that holds the separator in quotes",
        );
    }
    let cells =
        places.map(|place| place.and_then(|place| line.cells.get(place)).map_or("", |it| it));
    if cells.iter().any(|cell| cell.contains('\n')) {
        return fault("a cell runs over several lines: a quote may be unclosed");
    }
    Ok(Row { number: line.number, cells: cells.map(|cell| names::tidy(&formulas::restore(cell))) })
}
