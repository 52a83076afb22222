use croupier_tournament::*;

use crate::hall::*;

/// With the semi-finals posted.
fn after_swiss() -> Hall {
    let mut hall = Hall::seeded(online(), 8, 1);
    for _ in 0..3 {
        hall.until_playing();
        hall.play(lower_number_wins);
    }
    hall.step();
    hall
}

#[test]
fn the_rounds_and_the_cut_default_by_the_field() {
    let plan = |field| {
        let event = Hall::seeded(Settings { capacity: 300, ..online() }, field, 1).event;
        (event.swiss_rounds(), event.cut_size())
    };
    assert_eq!(
        [2, 7, 8, 9, 17, 64, 257].map(plan),
        [(1, 0), (3, 0), (3, 4), (4, 4), (5, 8), (6, 8), (9, 16)]
    );
}

#[test]
fn the_best_seed_meets_the_last_and_places_follow_the_cut() {
    let mut hall = after_swiss();
    let swiss = hall.places();
    assert_eq!(hall.pairs(), [[swiss[0], swiss[3]], [swiss[1], swiss[2]]]);
    assert_eq!(hall.event.held_users().len(), 8);
    while hall.until_playing() {
        assert_eq!(hall.event.held_users().len(), 2 * hall.pairs().len());
        hall.play(|_| Verdict::Second);
    }
    assert_eq!(hall.places(), [3, 2, 0, 1, 4, 5, 6, 7].map(|place| swiss[place]));
}

#[test]
fn a_tie_goes_to_less_damage_and_then_to_the_higher_seed() {
    let mut hall = after_swiss();
    let semis = hall.pairs();
    hall.until_playing();
    hall.step();
    hall.end_match(0, 0, GameReport { damage: [5, 4], ..GameReport::default() });
    hall.end_match(1, 0, GameReport { damage: [3, 3], ..GameReport::default() });
    hall.step();
    assert_eq!(hall.pairs(), [[semis[1][0], semis[0][1]]]);
}

#[test]
fn a_correction_redraws_the_cut_until_its_next_round_begins() {
    let mut hall = after_swiss();
    let semis = hall.pairs();
    hall.until_playing();
    hall.play(|_| Verdict::First);
    hall.step();
    let at = BoardAt { round: 3, table: 1, board: 0 };
    hall.event.set_result(at, Verdict::Second, None, hall.now).unwrap();
    assert_eq!(hall.pairs(), [[semis[0][0], semis[1][1]]]);
    hall.until_playing();
    assert_eq!(reason(hall.event.set_result(at, Verdict::First, None, hall.now)), "ROUND_BEGUN");
}

#[test]
fn only_a_sanctioned_event_has_awards_and_each_place_has_one_prize() {
    let prize = |up_to_place, gold| Prize { up_to_place, amounts: [("gold".into(), gold)].into() };
    let mut hall =
        Hall::seeded(Settings { prizes: vec![prize(1, 900), prize(3, 100)], ..online() }, 8, 1);
    hall.play_out();
    assert_eq!(hall.event.awards(), []);
    hall.event.sanction(true, 1).unwrap();
    let awards = hall.event.awards();
    let gold: Vec<_> =
        awards.iter().map(|it| it.prize.map_or(0, |it| it.amounts["gold"])).collect();
    assert_eq!(gold, [900, 100, 100, 0, 0, 0, 0, 0]);
    assert_eq!(
        (awards[0].user, awards[0].tally),
        (user(1), Tally { wins: 5, losses: 0, draws: 0 })
    );
    let count = |is_so: fn(&Award) -> bool| awards.iter().filter(|it| is_so(it)).count();
    assert_eq!((count(|it| it.made_cut), count(|it| it.has_title)), (4, 1));
}
