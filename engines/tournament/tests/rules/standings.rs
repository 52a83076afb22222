//! The values are those of the Magic Tournament Rules, appendix C.

use croupier_tournament::*;

#[derive(Default)]
struct Season {
    meetings: Vec<Meeting>,
    strangers: u32,
}

impl Season {
    fn meet(&mut self, first: u32, second: Option<u32>, verdict: Verdict) {
        let (first, second) = (EntrantId(first), second.map(EntrantId));
        self.meetings.push(Meeting { first, second, score: Score::clean(verdict, 1) });
    }

    fn beside_strangers(&mut self, player: u32, [wins, losses, draws]: [usize; 3]) {
        for (verdict, count) in
            [(Verdict::First, wins), (Verdict::Second, losses), (Verdict::Draw, draws)]
        {
            for _ in 0..count {
                self.strangers += 1;
                self.meet(player, Some(1000 + self.strangers), verdict);
            }
        }
    }

    fn of(&self, player: u32) -> Standing {
        standings(&[EntrantId(player)], &self.meetings).remove(0)
    }
}

#[track_caller]
fn assert_share(share: Share, expected: f64) {
    assert!((share.fraction() - expected).abs() < 1e-9, "{share:?} is not {expected}");
}

#[test]
fn match_win_is_points_over_those_possible_and_a_bye_is_a_win() {
    let mut season = Season::default();
    season.beside_strangers(1, [5, 2, 1]);
    season.beside_strangers(2, [2, 2, 0]);
    season.meet(2, None, Verdict::First);
    season.beside_strangers(3, [1, 3, 0]);
    assert_eq!((season.of(1).points, season.of(2).points), (16, 9));
    assert_share(season.of(1).match_win, 16.0 / 24.0);
    assert_share(season.of(2).match_win, 9.0 / 15.0);
    assert_share(season.of(3).match_win, 0.33);
}

#[test]
fn opponents_match_win_is_their_mean_and_a_bye_is_no_opponent() {
    let records =
        [[4, 4, 0], [7, 1, 0], [1, 3, 1], [3, 3, 1], [6, 2, 0], [5, 2, 1], [4, 3, 1], [6, 1, 1]];
    let mut season = Season::default();
    for (opponent, [wins, losses, draws]) in (1..).zip(records) {
        season.meet(0, Some(opponent), Verdict::First);
        season.beside_strangers(opponent, [wins, losses - 1, draws]);
    }
    assert_share(season.of(0).opponents_match_win, 20711.0 / 33600.0);
    season.meet(0, None, Verdict::First);
    assert_share(season.of(0).opponents_match_win, 20711.0 / 33600.0);
}

#[test]
fn ties_go_by_opponents_matches_then_own_games_then_opponents_games() {
    let win = |first, second, games| Meeting {
        first: EntrantId(first),
        second: Some(EntrantId(second)),
        score: Score { verdict: Verdict::First, games },
    };
    let order = |meetings: &[Meeting]| standings(&[1, 2].map(EntrantId), meetings)[0].entrant.0;
    assert_eq!(order(&[win(1, 11, [2, 0]), win(2, 12, [2, 0])]), 1);
    assert_eq!(order(&[win(1, 11, [2, 0]), win(2, 12, [2, 1]), win(12, 13, [2, 0])]), 2);
    assert_eq!(order(&[win(1, 11, [2, 1]), win(2, 12, [2, 0])]), 2);
    let alike = [win(1, 11, [2, 0]), win(2, 12, [2, 0]), win(11, 13, [2, 1]), win(12, 14, [2, 0])];
    assert_eq!(order(&alike), 2);
}
