//! One file of the content: its text made uniform, its YAML read, and the lines of its faults.

use croupier_engine::ContentFault;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_saphyr::{MessageFormatter, Spanned, UserMessageFormatter};
use unicode_normalization::UnicodeNormalization;

use super::validate::Flaw;

const SCHEMA: u32 = 1;
/// Each entry that cannot be read costs one more pass over its file.
const UNREADABLE_ENTRIES_MAX: usize = 50;

pub struct Source<'a> {
    pub path: &'a str,
    /// The same however the file was saved, with every line in its place.
    pub text: String,
    outline: Outline,
}

/// Where a file's entries begin. Any well-formed file has one, whatever mistakes the entries hold.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Outline {
    cards: Option<Entries>,
    printings: Option<Entries>,
    legality: Option<Entries>,
}

type Entries = Vec<Spanned<Entry>>;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    abilities: Option<Vec<Spanned<IgnoredAny>>>,
}

#[derive(Deserialize)]
struct Header {
    schema: Option<Spanned<u32>>,
}

/// Reads a key that has nothing under it as an empty list or table.
pub fn or_empty<'de, D, T>(deserializer: D) -> Result<T, D::Error>
where
    D: serde::Deserializer<'de>,
    T: Deserialize<'de> + Default,
{
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

pub fn line_of<T>(spanned: &Spanned<T>) -> u32 {
    spanned.referenced.line() as u32
}

impl<'a> Source<'a> {
    pub fn new(path: &'a str, text: &str) -> Self {
        let text = tidy(text);
        // What keeps a file from having an outline is reported by `read`.
        let outline = serde_saphyr::from_str(&text).unwrap_or_default();
        Self { path, text, outline }
    }

    /// Reports every entry that does not fit `T`, by taking each out and reading the rest again.
    pub fn read<T: DeserializeOwned>(&self, faults: &mut Vec<ContentFault>) -> Option<T> {
        if let Err(fault) = self.check_schema() {
            faults.push(fault);
            return None;
        }
        let mut lines: Vec<_> = self.text.lines().collect();
        for _ in 0..UNREADABLE_ENTRIES_MAX {
            let fault = match serde_saphyr::from_str(&lines.join("\n")) {
                Ok(file) => return Some(file),
                Err(error) => self.yaml_fault(&error),
            };
            let entry = fault.line.and_then(|line| self.entry_at(line));
            if faults.last() == Some(&fault) {
                break;
            }
            faults.push(fault);
            lines.get_mut(entry?)?.fill("");
        }
        None
    }

    fn check_schema(&self) -> Result<(), ContentFault> {
        let is_tabbed = |line: &str| line.trim_start_matches(' ').starts_with('\t');
        if let Some((_, line)) = self.text.lines().zip(1..).find(|(text, _)| is_tabbed(text)) {
            return Err(self.fault(Some(line), "this line is indented with a tab: use spaces"));
        }
        let header: Option<Header> =
            serde_saphyr::from_str(&self.text).map_err(|error| self.yaml_fault(&error))?;
        match header.and_then(|header| header.schema) {
            Some(schema) if schema.value == SCHEMA => Ok(()),
            Some(schema) => Err(self.fault(
                Some(line_of(&schema)),
                format!("it has schema {}, and this build reads schema {SCHEMA}", schema.value),
            )),
            None => Err(self.fault(Some(1), format!("the line `schema: {SCHEMA}` is missing"))),
        }
    }

    pub fn fault(&self, line: Option<u32>, cause: impl Into<String>) -> ContentFault {
        ContentFault { file: self.path.into(), line, cause: cause.into() }
    }

    fn yaml_fault(&self, error: &serde_saphyr::Error) -> ContentFault {
        let line = error.location().map(|location| location.line() as u32);
        self.fault(line, UserMessageFormatter.format_message(error.without_snippet()))
    }

    /// Points at the flaw's word within the entry that begins at `from`, or else at `from`.
    pub fn locate(&self, from: u32, subject: &str, flaw: &Flaw) -> ContentFault {
        let end = self.entry_at(from).map_or(usize::MAX, |entry| entry.end);
        let mut lines = self.text.lines().zip(1..).take(end).skip(from.saturating_sub(1) as usize);
        let has = |text: &str, word| {
            let mut words = text.split(|letter| " ,:[]{}\"'".contains(letter));
            !text.trim_start().starts_with('#') && words.any(|it| it == word)
        };
        let found = flaw.word().and_then(|word| lines.find(|(text, _)| has(text, word)));
        self.fault(Some(found.map_or(from, |(_, line)| line)), format!("{subject}: {flaw}"))
    }

    /// The line of an ability, counted from 0, of the card that begins at `card`.
    pub fn ability_line(&self, card: u32, index: usize) -> u32 {
        let entry = self.outline.cards.iter().flatten().find(|entry| line_of(entry) == card);
        let ability = entry.and_then(|entry| entry.value.abilities.as_ref()?.get(index));
        ability.map_or(card, line_of)
    }

    /// The indices of the lines of the list entry that holds `line`.
    fn entry_at(&self, line: u32) -> Option<std::ops::Range<usize>> {
        let Outline { cards, printings, legality } = &self.outline;
        let starts = [cards, printings, legality].into_iter().flatten().flatten().map(line_of);
        let first = starts.filter(|&start| start <= line).max()? as usize - 1;
        let indent = |text: &str| text.len() - text.trim_start().len();
        let mut lines = self.text.lines().skip(first);
        let depth = indent(lines.next()?);
        let is_inside = |text: &&str| {
            text.is_empty() || text.trim_start().starts_with('#') || indent(text) > depth
        };
        let end = first + 1 + lines.take_while(is_inside).count();
        (line as usize <= end).then_some(first..end)
    }
}

/// Undoes what editors do to a file unasked.
pub fn tidy(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let text = text.nfc().collect::<String>().replace(['‘', '’'], "'").replace('\u{a0}', " ");
    let lines: Vec<_> = text.trim_end().lines().map(tidy_line).collect();
    lines.join("\n")
}

fn tidy_line(line: &str) -> String {
    let line = line.trim_end();
    let (indent, rest) = line.split_at(line.len() - line.trim_start().len());
    let mut rest = rest.replace('\t', " ");
    // Curly quotes within a text are the author's own; those that open a value were meant to be straight.
    if rest.contains(": “") && !rest.contains('"') {
        rest = rest.replace(['“', '”'], "\"");
    }
    format!("{indent}{rest}")
}
