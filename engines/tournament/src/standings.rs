//! Standings, with the tie-breakers of the Magic Tournament Rules. They are derived each time, and never stored.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::{EntrantId, Meeting, Verdict};

const WIN_POINTS: u32 = 3;
const DRAW_POINTS: u32 = 1;
/// Keeps an opponent who lost everything and left from costing too much.
const SHARE_MIN: f64 = 0.33;
const SHARE_STEPS: f64 = 1e9;

/// From 0 to 1. It is rounded, so that the order of a sum never breaks a tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Share(u32);

impl Share {
    fn of(fraction: f64) -> Self {
        Self((fraction * SHARE_STEPS).round() as u32)
    }

    pub fn fraction(self) -> f64 {
        f64::from(self.0) / SHARE_STEPS
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub entrant: EntrantId,
    pub points: u32,
    /// With the byes.
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub byes: u32,
    pub match_win: Share,
    pub opponents_match_win: Share,
    pub game_win: Share,
    pub opponents_game_win: Share,
}

#[derive(Default)]
struct Record {
    wins: u32,
    losses: u32,
    draws: u32,
    byes: u32,
    game_points: u32,
    games: u32,
    opponents: Vec<EntrantId>,
}

impl Record {
    fn count(&mut self, meeting: &Meeting, side: usize, opponent: Option<EntrantId>) {
        let (verdict, games) = (meeting.score.verdict, meeting.score.games.map(u32::from));
        match verdict {
            _ if verdict.winner() == Some(side) => self.wins += 1,
            Verdict::Draw => self.draws += 1,
            _ => self.losses += 1,
        }
        // A table at which nobody won a game counts as one game, drawn or lost.
        let is_drawn_game = games == [0, 0] && verdict == Verdict::Draw;
        self.game_points += if is_drawn_game { DRAW_POINTS } else { WIN_POINTS * games[side] };
        self.games += (games[0] + games[1]).max(1);
        self.byes += u32::from(opponent.is_none());
        self.opponents.extend(opponent);
    }

    fn points(&self) -> u32 {
        WIN_POINTS * self.wins + DRAW_POINTS * self.draws
    }

    fn match_win(&self) -> f64 {
        share(self.points(), self.wins + self.losses + self.draws)
    }

    fn game_win(&self) -> f64 {
        share(self.game_points, self.games)
    }
}

fn share(points: u32, played: u32) -> f64 {
    if played == 0 {
        return 0.0;
    }
    (f64::from(points) / f64::from(WIN_POINTS * played)).max(SHARE_MIN)
}

/// The standings of `entrants`, best first. Those who tie on everything keep their order.
/// A meeting with anyone else still counts for their opponent.
pub fn standings(entrants: &[EntrantId], meetings: &[Meeting]) -> Vec<Standing> {
    let mut records: BTreeMap<_, _> = entrants.iter().map(|&id| (id, Record::default())).collect();
    for meeting in meetings {
        records.entry(meeting.first).or_default().count(meeting, 0, meeting.second);
        if let Some(second) = meeting.second {
            records.entry(second).or_default().count(meeting, 1, Some(meeting.first));
        }
    }
    let standing = |&entrant: &EntrantId| {
        let record = &records[&entrant];
        let of_opponents = |share: fn(&Record) -> f64| {
            let sum: f64 = record.opponents.iter().map(|id| share(&records[id])).sum();
            Share::of(sum / record.opponents.len().max(1) as f64)
        };
        Standing {
            entrant,
            points: record.points(),
            wins: record.wins,
            losses: record.losses,
            draws: record.draws,
            byes: record.byes,
            match_win: Share::of(record.match_win()),
            opponents_match_win: of_opponents(Record::match_win),
            game_win: Share::of(record.game_win()),
            opponents_game_win: of_opponents(Record::game_win),
        }
    };
    let mut standings: Vec<_> = entrants.iter().map(standing).collect();
    standings.sort_by_key(|it| {
        Reverse((it.points, it.opponents_match_win, it.game_win, it.opponents_game_win))
    });
    standings
}
