use croupier_engine::Timestamp;
use croupier_tournament::Status::*;
use croupier_tournament::*;

use crate::hall::*;

#[test]
fn the_waiting_list_takes_the_places_of_those_who_leave_or_do_not_check_in() {
    let mut hall = Hall::empty(Settings { capacity: 2, waiting_list: 3, ..online() }, 1);
    (1..=5).for_each(|number| hall.enter(number));
    assert_eq!(reason(hall.event.apply("late", vec![person(6)])), "TOURNAMENT_FULL");
    hall.event.leave(user(1)).unwrap();
    assert_eq!(hall.statuses(), [Registered, Registered, Waiting, Waiting]);

    assert_eq!(reason(hall.event.check_in(user(2), Timestamp::default())), "CHECK_IN_NOT_OPEN");
    (3..=5).for_each(|number| hall.event.check_in(user(number), hall.now).unwrap());
    assert_eq!(hall.event.held_users(), [3, 4, 5].map(user).into());
    hall.step();
    assert_eq!(hall.statuses(), [Registered, Playing, Playing, Waiting]);
    assert_eq!(hall.event.held_users(), [3, 4].map(user).into());
    assert_eq!(reason(hall.event.check_in(user(2), hall.now)), "TOO_LATE");
}

#[test]
fn an_event_with_one_player_is_cancelled_and_its_series_goes_on() {
    let week = 7 * 24 * 60 * MINUTE;
    let mut hall =
        Hall::seeded(Settings { repeat: Some(Repeat { every: week, times: 3 }), ..online() }, 1, 1);
    assert_eq!(hall.event.beget(user(100), hall.now), None);
    hall.now = START + week + MINUTE;
    hall.step();
    assert_eq!((hall.event.head.stage, hall.event.held_users().len()), (Stage::Cancelled, 0));

    let next = hall.event.beget(user(100), hall.now).unwrap();
    let one_more = Some(Repeat { every: week, times: 1 });
    assert_eq!((next.starts_at(), next.settings().repeat), (Some(START + 2 * week), one_more));
    assert_eq!(hall.event.beget(user(101), hall.now), None);
}

#[test]
fn a_latecomer_may_miss_the_rounds_that_the_event_allows_and_more_if_the_organizer_agrees() {
    let mut hall = Hall::playing(Settings { late_entry_rounds: 1, rounds: Some(3), ..online() }, 4);
    hall.enter(5);
    hall.enter(6);
    hall.event.check_in(user(5), hall.now).unwrap();
    hall.play(lower_number_wins);
    hall.until_playing();
    assert!(hall.pairs().concat().contains(&5));
    assert_eq!(reason(hall.event.apply("later", vec![person(7)])), "REGISTRATION_CLOSED");
    assert_eq!(reason(hall.event.check_in(user(6), hall.now)), "TOO_LATE");
    hall.event.admit(EntrantId(6)).unwrap();
    hall.event.check_in(user(6), hall.now).unwrap();
    hall.play_out();
    let last = hall.event.standings().into_iter().find(|it| it.entrant.0 == 6).unwrap();
    assert_eq!(last.wins + last.losses, 1);
}

#[test]
fn a_no_show_loses_and_is_dropped_and_one_who_concedes_plays_on() {
    let mut hall = Hall::playing(online(), 4);
    let [no_show, conceder] = [hall.pairs()[0][1], hall.pairs()[1][1]].map(EntrantId);
    let gave_up = GameReport { forfeits: [false, true], ..won_by(Verdict::First) };
    hall.end_match(0, 0, GameReport { were_silent: [false, true], ..gave_up });
    hall.end_match(1, 0, gave_up);
    assert_eq!([no_show, conceder].map(|id| hall.event.paired(id).status), [Dropped, Playing]);
    assert!(!hall.event.held_users().contains(&user(no_show.0)));
}

#[test]
fn one_who_leaves_after_the_pairing_forfeits_without_a_match() {
    let mut hall = Hall::seeded(online(), 2, 1);
    hall.step();
    hall.event.leave(user(hall.pairs()[0][0])).unwrap();
    hall.step();
    assert_eq!(hall.decision(0), Some((Verdict::Second, Cause::Forfeit)));
    assert_eq!(hall.round().tables[0].boards[0].match_id(), None);
}

#[test]
fn nobody_comes_in_unasked_once_the_last_swiss_round_is_posted() {
    let mut hall = Hall::seeded(Settings { late_entry_rounds: 5, ..online() }, 2, 1);
    hall.step();
    assert_eq!(reason(hall.event.apply("late", vec![person(3)])), "REGISTRATION_CLOSED");
}

#[test]
fn a_winner_who_leaves_before_the_end_keeps_the_title() {
    let mut hall = Hall::playing(online(), 2);
    hall.event.sanction(true, 1).unwrap();
    hall.play(lower_number_wins);
    hall.event.leave(user(1)).unwrap();
    hall.play_out();
    assert!(hall.event.awards()[0].has_title);
}
