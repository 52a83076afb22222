use croupier_tournament::*;

use crate::hall::*;

#[test]
fn a_correction_leaves_a_posted_swiss_round_until_it_is_paired_again() {
    let mut hall = Hall::playing(paper(), 4);
    let first = hall.pairs();
    hall.play(|_| Verdict::First);
    hall.step();
    let posted = hall.pairs();
    hall.event
        .set_result(BoardAt { round: 0, table: 0, board: 0 }, Verdict::Second, None, hall.now)
        .unwrap();
    assert_eq!(hall.pairs(), posted);
    hall.event.pair_round(2, hall.now).unwrap();
    assert!([first[0][1], first[1][0]].iter().all(|winner| hall.pairs()[0].contains(winner)));
}

#[test]
fn a_ruling_ends_the_match_and_the_round_waits_until_its_players_are_free() {
    let mut hall = Hall::playing(online(), 2);
    hall.event
        .set_result(BoardAt { round: 0, table: 0, board: 0 }, Verdict::Second, None, hall.now)
        .unwrap();
    assert_eq!((hall.event.stopping_matches().len(), hall.event.next_deadline()), (1, None));
    hall.end_match(0, 0, won_by(Verdict::First));
    assert_eq!(hall.decision(0), Some((Verdict::Second, Cause::Ruling)));
    assert!(hall.round().is_complete());
}

#[test]
fn a_loss_is_served_now_or_in_the_next_round() {
    let mut hall = Hall::playing(Settings { rounds: Some(3), ..paper() }, 2);
    hall.event.penalise(EntrantId(1), 0, Penalty::Loss).unwrap();
    hall.event.penalise(EntrantId(1), 0, Penalty::Loss).unwrap();
    hall.play_out();
    let records: Vec<_> = hall.event.standings().iter().map(|it| (it.entrant.0, it.wins)).collect();
    assert_eq!(records, [(2, 2), (1, 1)]);
}

#[test]
fn the_disqualified_lose_their_game_their_place_and_their_award() {
    let mut hall = Hall::playing(paper(), 4);
    hall.event.sanction(true, 1).unwrap();
    hall.event.penalise(EntrantId(1), 0, Penalty::Disqualification).unwrap();
    assert_eq!(reason(hall.event.check_in(user(1), hall.now)), "DISQUALIFIED");
    hall.play_out();
    assert!(!hall.places().contains(&1));
    assert_eq!(hall.event.awards().len(), 3);
}

#[test]
fn an_organizers_change_ends_the_sanction_and_the_game_is_fixed_once_anyone_is_in() {
    let mut hall = Hall::seeded(online(), 2, 1);
    hall.event.sanction(true, 1).unwrap();
    hall.event.change_settings(Settings { capacity: 8, ..online() }, Rank::Admin).unwrap();
    assert!(hall.event.head.is_sanctioned);
    hall.event.change_settings(Settings { capacity: 9, ..online() }, Rank::Organizer).unwrap();
    assert!(!hall.event.head.is_sanctioned);
    assert_eq!(reason(hall.event.sanction(true, 2)), "SETTINGS_CHANGED");
    assert_eq!(reason(hall.event.change_settings(paper(), Rank::Admin)), "SETTINGS_FIXED");
}

#[test]
fn a_score_must_fit_its_verdict_and_the_length_of_a_match() {
    let mut hall = Hall::playing(Settings { best_of: 3, ..paper() }, 2);
    let at = BoardAt { round: 0, table: 0, board: 0 };
    for (verdict, games) in
        [(Verdict::First, [1, 2]), (Verdict::First, [3, 0]), (Verdict::Draw, [2, 2])]
    {
        assert_eq!(reason(hall.event.set_result(at, verdict, Some(games), hall.now)), "BAD_FIELD");
    }
    hall.event.set_result(at, Verdict::First, Some([2, 1]), hall.now).unwrap();
    assert_eq!(hall.event.standings()[0].game_win.fraction(), 0.666666667);
}

#[test]
fn a_sanctioned_event_keeps_to_its_day() {
    let mut hall = Hall::seeded(paper(), 2, 1);
    hall.event.sanction(true, 1).unwrap();
    assert_eq!(reason(hall.event.start_round(1, Default::default())), "TOO_EARLY");
    hall.event.start_round(1, hall.now).unwrap();
}
