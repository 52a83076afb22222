//! What a soak's samples show.

use std::fmt;

use serde::Serialize;

const MEMORY_GROWTH_PERCENT_MAX: u64 = 5;
/// The table swells and shrinks with each vacuum. With none, it would gain half from one third to the next.
const JOURNAL_GROWTH_PERCENT_MAX: u64 = 20;

#[derive(Clone, Copy)]
pub(super) struct Sample {
    /// Resident, of all the nodes.
    pub memory_kb: u64,
    pub journal_rows: u64,
    /// On disk, with its index and its dead rows.
    pub journal_kb: u64,
}

/// Each list has a figure for each third of the run: the median of memory, and the peak of the journal.
#[derive(Debug, Serialize)]
pub struct Report {
    pub passed: bool,
    matches: usize,
    moves: u64,
    memory_kb: [u64; 3],
    journal_kb: [u64; 3],
    journal_rows: [u64; 3],
    /// Once every match has ended.
    journal_rows_left: u64,
    problems: Vec<String>,
}

impl Report {
    pub(super) fn new(matches: usize, moves: u64, samples: &[Sample], rows_left: u64) -> Self {
        let sorted_thirds = |figure: fn(&Sample) -> u64| {
            [0, 1, 2].map(|third| {
                let part = &samples[samples.len() * third / 3..samples.len() * (third + 1) / 3];
                let mut figures: Vec<_> = part.iter().map(figure).collect();
                figures.sort_unstable();
                figures
            })
        };
        let (median, peak) = (|it: Vec<u64>| it[it.len() / 2], |it: Vec<u64>| it[it.len() - 1]);
        let memory_kb = sorted_thirds(|it| it.memory_kb).map(median);
        let journal_kb = sorted_thirds(|it| it.journal_kb).map(peak);
        let problems = [
            growth("memory", memory_kb, MEMORY_GROWTH_PERCENT_MAX),
            growth("the journal table", journal_kb, JOURNAL_GROWTH_PERCENT_MAX),
            (rows_left > 0).then(|| format!("{rows_left} journal rows outlived their matches")),
        ];
        let problems: Vec<_> = problems.into_iter().flatten().collect();
        Self {
            passed: problems.is_empty(),
            matches,
            moves,
            memory_kb,
            journal_kb,
            journal_rows: sorted_thirds(|it| it.journal_rows).map(peak),
            journal_rows_left: rows_left,
            problems,
        }
    }
}

fn growth(what: &str, [_, middle, last]: [u64; 3], percent_max: u64) -> Option<String> {
    (last * 100 > middle * (100 + percent_max))
        .then(|| format!("{what} grew from {middle} to {last} kB, by more than {percent_max}%"))
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} kB of memory, and a journal of {} kB", self.memory_kb, self.journal_kb)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { matches, moves, memory_kb, journal_kb, journal_rows, .. } = self;
        writeln!(f, "{matches} matches, {moves} moves. In each third of the run:")?;
        writeln!(f, "the nodes' memory was {memory_kb:?} kB at the median")?;
        writeln!(f, "the journal had {journal_rows:?} rows and {journal_kb:?} kB at most")?;
        self.problems.iter().try_for_each(|problem| writeln!(f, "{problem}"))?;
        f.write_str(if self.passed { "passed" } else { "FAILED" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn problems(memory_kb: fn(u64) -> u64, journal_kb: fn(u64) -> u64, left: u64) -> Vec<String> {
        let sample =
            |at| Sample { memory_kb: memory_kb(at), journal_kb: journal_kb(at), journal_rows: 1 };
        Report::new(1, 1, &(0..30).map(sample).collect::<Vec<_>>(), left).problems
    }

    #[test]
    fn a_warm_up_and_the_swing_between_vacuums_are_not_growth() {
        assert_eq!(
            problems(|minute| 100 * minute.min(9), |minute| 50 + minute % 3 * 40, 0),
            [""; 0]
        );
    }

    #[test]
    fn a_leak_a_swelling_table_and_forgotten_rows_are_each_named() {
        let expected = [
            "memory grew from 1150 to 1250 kB, by more than 5%",
            "the journal table grew from 190 to 290 kB, by more than 20%",
            "7 journal rows outlived their matches",
        ];
        assert_eq!(problems(|minute| 1000 + 10 * minute, |minute| 10 * minute, 7), expected);
    }
}
