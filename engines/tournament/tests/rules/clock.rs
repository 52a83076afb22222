use croupier_tournament::*;

use crate::hall::*;

#[test]
fn at_35_minutes_both_lose_unless_the_table_has_longer_or_the_last_move_came_first() {
    let mut hall = Hall::playing(online(), 8);
    let began = hall.now;
    hall.event.extend(0, 3, 5 * MINUTE).unwrap();
    hall.step();
    assert_eq!((hall.now, hall.event.stopping_matches().len()), (began + 35 * MINUTE, 3));
    hall.end_match(0, 0, GameReport::default());
    hall.end_match(1, 0, won_by(Verdict::Second));
    hall.end_match(2, 0, GameReport { were_silent: [true, false], ..GameReport::default() });
    let expected = [
        (Verdict::DoubleLoss, Cause::Time),
        (Verdict::Second, Cause::Played),
        (Verdict::Second, Cause::Forfeit),
    ];
    assert_eq!([0, 1, 2].map(|table| hall.decision(table).unwrap()), expected);
    assert_eq!(hall.event.next_deadline(), Some(began + 40 * MINUTE));
    assert_eq!(reason(hall.event.extend(0, 0, MINUTE)), "TABLE_CLOSED");
}

#[test]
fn an_outage_and_a_pause_are_given_back() {
    let mut hall = Hall::playing(online(), 2);
    let began = hall.now;
    hall.event.resume_after(10 * MINUTE, began + 40 * MINUTE);
    assert_eq!(hall.event.next_deadline(), Some(began + 45 * MINUTE));
    hall.event.set_paused(true, began + 41 * MINUTE);
    hall.event.resume_after(5 * MINUTE, began + 50 * MINUTE);
    assert_eq!(hall.event.next_deadline(), None);
    hall.event.set_paused(false, began + 61 * MINUTE);
    assert_eq!(hall.event.next_deadline(), Some(began + 65 * MINUTE));
}

#[test]
fn only_an_outage_during_the_check_in_puts_the_start_off() {
    let mut hall = Hall::empty(online(), 1);
    let opens_at = hall.event.check_in_opens_at().unwrap();
    hall.event.resume_after(600 * MINUTE, opens_at);
    assert_eq!(hall.event.starts_at(), Some(START));
    hall.event.resume_after(600 * MINUTE, opens_at + 45 * MINUTE);
    assert_eq!(hall.event.starts_at(), Some(START + 45 * MINUTE));
}

#[test]
fn the_clock_and_the_organizer_start_a_round_once_between_them() {
    let mut hall = Hall::playing(online(), 4);
    let before = hall.event.clone();
    hall.event.start_round(1, hall.now).unwrap();
    assert_eq!((&hall.event, hall.event.clone().seat(|| user(0))), (&before, Vec::new()));
    assert_eq!(reason(hall.event.start_round(2, hall.now)), "ROUND_NOT_OVER");
    assert_eq!(reason(hall.event.pair_round(1, hall.now)), "ROUND_BEGUN");
}

#[test]
fn on_paper_a_lone_report_stands_at_time_and_a_dispute_waits_for_the_staff() {
    let mut hall = Hall::playing(paper(), 8);
    let pairs = hall.pairs();
    let mut report = |table: usize, side: usize, verdict| {
        hall.event.report(user(pairs[table][side]), 1, verdict, None)
    };
    for (table, side, verdict) in
        [(0, 0, Verdict::First), (0, 1, Verdict::First), (1, 1, Verdict::Second)]
    {
        report(table, side, verdict).unwrap();
    }
    report(2, 0, Verdict::First).and(report(2, 1, Verdict::Second)).unwrap();
    assert_eq!(reason(report(0, 1, Verdict::Second)), "ALREADY_DECIDED");
    assert_eq!(hall.decision(1), None);
    hall.step();
    let decided = [
        (Verdict::First, Cause::Reported),
        (Verdict::Second, Cause::Reported),
        (Verdict::DoubleLoss, Cause::Time),
    ];
    assert_eq!([0, 1, 3].map(|table| hall.decision(table).unwrap()), decided);
    assert_eq!((hall.decision(2), hall.event.next_deadline()), (None, None));
    hall.play(|_| Verdict::Draw);
    assert!(hall.until_playing());
}
