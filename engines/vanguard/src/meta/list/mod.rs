//! Deck lists as people paste and save them.

mod index;
mod lines;
mod sheet;
mod text;
mod words;

use std::collections::BTreeMap;

use self::index::{Index, Wanted};
use self::sheet::Columns;
use self::words::Line;
use super::deck_code::{self, CodeFault};
use super::{Cards, Problem};
use crate::Vanguard;
use crate::content::Lang;
use crate::text::Phrasebook;

pub const LIST_BYTES_MAX: usize = 60_000;
const COUNT_MAX: u32 = 99;
/// Each costs a search for the nearest name.
const UNREAD_LINES_MAX: usize = 50;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct ReadList {
    pub cards: Cards,
    /// In order of their lines.
    pub problems: Vec<Problem>,
    /// The lines that were taken for titles or headings.
    pub skipped_lines: Vec<u32>,
}

struct Reader<'a> {
    game: &'a Vanguard,
    index: Index<'a>,
    book: &'static Phrasebook,
    columns: Option<Columns>,
    /// Copies that were asked for by name, in any printing.
    by_name: BTreeMap<&'a str, u32>,
    has_begun: bool,
    searches: usize,
    list: ReadList,
}

impl Vanguard {
    /// A card that is given by name gets the printings in `owned`, and beyond those its first one.
    pub fn read_list(&self, file: &[u8], lang: &str, owned: &Cards) -> ReadList {
        let book = Phrasebook::of(Lang::of(lang));
        let text = match text::decode(file) {
            Ok(text) => text,
            Err(rule) => {
                let problem = Problem { line: None, ..Problem::in_list(rule, 0, "", book) };
                return ReadList { problems: vec![problem], ..ReadList::default() };
            }
        };
        let mut reader = Reader {
            game: self,
            index: Index::new(&self.catalogue),
            book,
            columns: None,
            by_name: BTreeMap::new(),
            has_begun: false,
            searches: 0,
            list: ReadList::default(),
        };
        let lines: Vec<_> = text.lines().map(text::without_comment).collect();
        for (index, line) in lines.iter().enumerate() {
            let is_blank = |index: usize| lines.get(index).is_none_or(|it| text::is_blank(it));
            let opens_a_block = (index == 0 || is_blank(index - 1)) && !is_blank(index + 1);
            let number = index as u32 + 1;
            if reader.searches == UNREAD_LINES_MAX {
                reader.report("TOO_MANY_FAULTS", number, "");
                break;
            }
            if !is_blank(index) {
                reader.read(number, line, opens_a_block);
            }
        }
        reader.choose_printings(owned)
    }
}

impl<'a> Reader<'a> {
    fn read(&mut self, number: u32, text: &str, opens_a_block: bool) {
        if let Some(code) = deck_code::find(text) {
            return self.read_code(number, text, code);
        }
        if let Some(columns) = Columns::of_header(text) {
            self.columns = Some(columns);
            return self.list.skipped_lines.push(number);
        }
        let line = match &self.columns {
            Some(columns) => columns.read(text, &self.index),
            None => None,
        };
        match line.unwrap_or_else(|| lines::read(text, &self.index)) {
            Line::Card { count, .. } if count > COUNT_MAX => self.report("BAD_COUNT", number, text),
            Line::Card { wanted, count } => self.add(wanted, count),
            Line::Faulty(rule) => self.report(rule, number, text),
            Line::Heading => self.list.skipped_lines.push(number),
            Line::Unknown { name, has_count } => {
                let may_be_a_title = !has_count && (opens_a_block || !self.has_begun);
                self.read_unknown(number, &name, may_be_a_title);
            }
        }
    }

    fn read_unknown(&mut self, number: u32, name: &str, may_be_a_title: bool) {
        self.searches += 1;
        let nearest = self.index.nearest(name);
        if may_be_a_title && !nearest.is_close {
            return self.list.skipped_lines.push(number);
        }
        let mut problem = Problem::in_list("UNKNOWN_CARD", number, name, self.book);
        let values = [("nearest", self.book.quoted(nearest.text).into())];
        problem.message += &format!(" {}", self.book.say("list-nearest", &values));
        self.list.problems.push(Problem { suggestion: Some(nearest.text.into()), ..problem });
    }

    fn read_code(&mut self, number: u32, text: &str, code: Result<Vec<(u32, u32)>, CodeFault>) {
        let lines = match code {
            Ok(lines) if lines.iter().all(|(_, count)| *count <= COUNT_MAX) => lines,
            Ok(_) | Err(CodeFault::Damaged) => return self.report("DAMAGED_CODE", number, text),
            Err(CodeFault::NewerVersion) => return self.report("NEWER_CODE", number, text),
        };
        let catalogue = &self.game.catalogue;
        let wanted = lines.into_iter().map(|(printing, count)| {
            Some((Wanted::Printing(catalogue.printing(catalogue.with_number(printing)?)), count))
        });
        match wanted.collect::<Option<Vec<_>>>() {
            Some(lines) => lines.into_iter().for_each(|(wanted, count)| self.add(wanted, count)),
            None => self.report("FOREIGN_CODE", number, text),
        }
    }

    fn add(&mut self, wanted: Wanted<'a>, count: u32) {
        self.has_begun = true;
        match wanted {
            _ if count == 0 => {}
            Wanted::Printing(it) => *self.list.cards.entry(it.code.clone()).or_default() += count,
            Wanted::Name(name_id) => *self.by_name.entry(name_id).or_default() += count,
        }
    }

    fn report(&mut self, rule: &str, number: u32, text: &str) {
        self.searches += 1;
        self.list.problems.push(Problem::in_list(rule, number, text, self.book));
    }

    fn choose_printings(mut self, owned: &Cards) -> ReadList {
        let mut printings = self.game.printings();
        printings.sort_by_key(|printing| printing.parallel_of.is_some());
        let cards = &mut self.list.cards;
        for (name_id, mut left) in self.by_name {
            let of_name = printings.iter().filter(|it| it.name_id == name_id).map(|it| &it.code);
            for code in of_name.clone() {
                let taken = cards.get(code).copied().unwrap_or_default();
                let spare =
                    owned.get(code).map_or(0, |owned| owned.saturating_sub(taken)).min(left);
                *cards.entry(code.clone()).or_default() += spare;
                left -= spare;
            }
            of_name.take(1).for_each(|first| *cards.entry(first.clone()).or_default() += left);
        }
        cards.retain(|_, count| *count > 0);
        self.list
    }
}
