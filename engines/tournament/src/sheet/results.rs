//! A sheet of results, and the standings and next round that follow from it.

use std::collections::BTreeMap;

use croupier_engine::Seed;
use croupier_engine::text::excerpt;

use super::grid::{self, Row, SheetError, Titles, word};
use crate::swiss::{self, Pairing};
use crate::{CAPACITY_MAX, EntrantId, Meeting, Score, Standing, Verdict, names, standings};

const ROUND_MAX: u32 = 99;
const COLUMNS: [Titles; 6] = [
    &["round", "rnd", "roundno", "roundnumber", "раунд", "тур"],
    &["player1", "p1", "playera", "playerone", "игрок1"],
    &["player2", "p2", "playerb", "playertwo", "игрок2"],
    &["result", "outcome", "результат", "итог"],
    &["games1", "партии1"],
    &["games2", "партии2"],
];
const BYE: [&str; 2] = ["bye", "бай"];

#[derive(Debug, Default)]
pub struct Results {
    /// By folded name.
    ids: BTreeMap<String, EntrantId>,
    /// By id, as first spelt.
    names: Vec<String>,
    meetings: Vec<Meeting>,
    /// The row on which each player appears in each round.
    rows: BTreeMap<(u32, EntrantId), usize>,
}

impl Results {
    pub fn read(file: &[u8]) -> Result<Self, SheetError> {
        let rows = grid::read(file, COLUMNS, |found| found[..4] == [true; 4])?;
        let no_header = "no row names the columns round, player1, player2 and result";
        let mut results = Self::default();
        for Row { number, cells } in rows.ok_or_else(|| SheetError::of_file(no_header))? {
            results.take(number, &cells).map_err(|cause| SheetError::at(number, cause))?;
        }
        results.refuse_misspellings()?;
        results.score_byes();
        match results.meetings[..] {
            [] => Err(SheetError::of_file("there are no results below the header")),
            _ => Ok(results),
        }
    }

    fn take(&mut self, row: usize, cells: &[String; 6]) -> Result<(), String> {
        let [round, first, second, result, games @ ..] = cells;
        let round = whole_number(round)
            .filter(|round| (1..=ROUND_MAX).contains(round))
            .ok_or_else(|| {
                format!(
                    "the round is {}, and must be a number from 1 to {ROUND_MAX}",
                    excerpt(round)
                )
            })?;
        let is_nobody =
            |name: &str| BYE.contains(&&*word(name)) || ["", "-", "–", "—"].contains(&name);
        let is_bye =
            BYE.contains(&&*word(result)) || (result.is_empty() && BYE.contains(&&*word(second)));
        let meeting = match (is_bye, [first, second].map(|name| is_nobody(name))) {
            (true, [false, true]) => self.bye(round, first, row)?,
            (true, [true, false]) => self.bye(round, second, row)?,
            (true, _) => return Err("a bye has exactly one player".into()),
            (false, [false, false]) => Meeting {
                first: self.appear(round, first, row)?,
                second: Some(self.appear(round, second, row)?),
                score: score(result, games)?,
            },
            (false, _) => {
                return Err("a player is missing: the result of a lone player is bye".into());
            }
        };
        self.meetings.push(meeting);
        Ok(())
    }

    fn bye(&mut self, round: u32, name: &str, row: usize) -> Result<Meeting, String> {
        let score = Score::clean(Verdict::First, 1);
        Ok(Meeting { first: self.appear(round, name, row)?, second: None, score })
    }

    /// Two names that differ only in signs, and never share a round, are most likely one player.
    fn refuse_misspellings(&self) -> Result<(), SheetError> {
        let mut rounds = BTreeMap::<EntrantId, BTreeMap<u32, usize>>::new();
        for (&(round, id), &row) in &self.rows {
            rounds.entry(id).or_default().insert(round, row);
        }
        let mut by_letters = BTreeMap::new();
        for (&id, own) in &rounds {
            let letters = word(self.name(id));
            if let Some(twin) =
                by_letters.insert(letters.clone(), id).filter(|_| !letters.is_empty())
                && !own.keys().any(|round| rounds[&twin].contains_key(round))
            {
                let (name, twin) = (self.name(id), self.name(twin));
                let cause =
                    format!("{name:?} looks like {twin:?}: spell them alike, or tell them apart");
                return Err(SheetError { row: own.values().min().copied(), cause });
            }
        }
        Ok(())
    }

    /// A bye is worth the best score on the sheet: 2–0 in a best of three.
    fn score_byes(&mut self) {
        let best = self.meetings.iter().flat_map(|it| it.score.games).max().unwrap_or(1);
        for bye in self.meetings.iter_mut().filter(|it| it.second.is_none()) {
            bye.score = Score::clean(Verdict::First, best);
        }
    }

    fn appear(&mut self, round: u32, name: &str, row: usize) -> Result<EntrantId, String> {
        let id = self.enter(name)?;
        match self.rows.insert((round, id), row) {
            None => Ok(id),
            Some(earlier) if earlier == row => Err(format!("{name:?} plays against themself")),
            Some(earlier) => Err(format!("{name:?} already plays round {round}, on row {earlier}")),
        }
    }

    /// The player of that name, who is added if the sheet has none.
    pub fn enter(&mut self, name: &str) -> Result<EntrantId, String> {
        if let Some(id) = self.find(name) {
            return Ok(id);
        }
        if self.names.len() == CAPACITY_MAX as usize {
            return Err(format!("there are more than {CAPACITY_MAX} players"));
        }
        let id = EntrantId(self.names.len() as u32);
        self.names.push(names::checked("a name", name).map_err(|why| why.message)?);
        self.ids.insert(names::folded(name), id);
        Ok(id)
    }

    pub fn find(&self, name: &str) -> Option<EntrantId> {
        self.ids.get(&names::folded(name)).copied()
    }

    pub fn name(&self, id: EntrantId) -> &str {
        &self.names[id.0 as usize]
    }

    pub fn last_round(&self) -> u32 {
        self.rows.keys().last().map_or(0, |&(round, _)| round)
    }

    pub fn played_last_round(&self, id: EntrantId) -> bool {
        self.rows.contains_key(&(self.last_round(), id))
    }

    /// Full ties are in order of name, so the order of the rows does not matter.
    pub fn standings(&self) -> Vec<Standing> {
        standings(&self.ids.values().copied().collect::<Vec<_>>(), &self.meetings)
    }

    /// Empty if fewer than two are playing.
    pub fn next_round(&self, is_playing: impl Fn(EntrantId) -> bool, seed: Seed) -> Vec<Pairing> {
        let mut ranked = self.standings();
        ranked.retain(|standing| is_playing(standing.entrant));
        if ranked.len() < 2 {
            return Vec::new();
        }
        swiss::pair(&ranked, &self.meetings, &mut seed.dice("pairing", &[self.last_round().into()]))
    }
}

/// A column of numbers may have been formatted as 1.0 or 1,00.
fn whole_number(cell: &str) -> Option<u32> {
    let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    whole
        .parse()
        .ok()
        .filter(|_| fraction.len() <= 2 && fraction.bytes().all(|digit| digit == b'0'))
}

fn score(result: &str, games: &[String; 2]) -> Result<Score, String> {
    let verdict = match (whole_number(result), &*word(result)) {
        (Some(1), _) => Verdict::First,
        (Some(2), _) => Verdict::Second,
        (_, "draw" | "ничья") => Verdict::Draw,
        (_, "doubleloss" | "обоюдноепоражение") => Verdict::DoubleLoss,
        _ if result.is_empty() => return Err("the result is missing".into()),
        _ => {
            return Err(format!(
                "the result is {}, and must be 1, 2, draw, double-loss or bye",
                excerpt(result)
            ));
        }
    };
    if games.iter().all(String::is_empty) {
        return Ok(Score::clean(verdict, 1));
    }
    let won = |cell: &String| u8::try_from(whole_number(cell)?).ok();
    let score =
        won(&games[0]).zip(won(&games[1])).map(|games| Score { verdict, games: games.into() });
    let fault = || {
        format!("the games {} and {} do not fit the result", excerpt(&games[0]), excerpt(&games[1]))
    };
    score.filter(|score| score.is_consistent()).ok_or_else(fault)
}
