use std::collections::BTreeSet;

use croupier_engine::{Dice, Seed};
use croupier_tournament::*;

use crate::hall::*;

fn any_verdict(dice: &mut Dice) -> Verdict {
    [Verdict::First, Verdict::Second, Verdict::Draw, Verdict::DoubleLoss]
        [dice.below(10) / 4 + dice.below(10) / 9]
}

fn met(earlier: &[Round]) -> BTreeSet<(EntrantId, Option<EntrantId>)> {
    let tables = earlier.iter().flat_map(|round| &round.tables);
    tables
        .flat_map(|it| {
            [(it.first, it.second), (it.second.unwrap_or(it.first), it.second.map(|_| it.first))]
        })
        .collect()
}

/// By trying every way, which shares nothing with the matching.
fn can_pair(players: &[EntrantId], met: &BTreeSet<(EntrantId, Option<EntrantId>)>) -> bool {
    let [first, rest @ ..] = players else { return true };
    let without = |other| rest.iter().copied().filter(|&it| it != other).collect::<Vec<_>>();
    rest.iter()
        .any(|&other| !met.contains(&(*first, Some(other))) && can_pair(&without(other), met))
}

fn check_round(hall: &Hall, context: &str) {
    let (round, met) = (hall.round(), met(&hall.event.rounds[..hall.event.rounds.len() - 1]));
    let mut ranked = hall.event.standings();
    ranked.retain(|it| hall.event.paired(it.entrant).status == Status::Playing);
    let players: Vec<_> = ranked.iter().map(|it| it.entrant).collect();
    let seated: Vec<_> = round.tables.iter().flat_map(Table::sides).collect();
    assert_eq!(seated.len(), players.len(), "{context}");
    assert_eq!(BTreeSet::from_iter(&seated), BTreeSet::from_iter(&players), "{context}");
    for table in round.tables.iter().filter(|table| table.second.is_some()) {
        assert_eq!(table.is_rematch, met.contains(&(table.first, table.second)), "{context}");
    }

    let has_rematch = round.tables.iter().any(|table| table.is_rematch);
    let bye = round.tables.iter().find(|table| table.second.is_none()).map(|table| table.first);
    if players.len() % 2 == 0 {
        assert_eq!((bye, has_rematch), (None, !can_pair(&players, &met)), "{context}");
        return;
    }
    ranked.reverse();
    ranked.sort_by_key(|it| it.byes);
    let rest = |bye| players.iter().copied().filter(|&it| it != bye).collect::<Vec<_>>();
    let due = ranked.iter().map(|it| it.entrant).find(|&it| can_pair(&rest(it), &met));
    assert_eq!(has_rematch, due.is_none(), "{context}");
    assert!(has_rematch || bye == due, "{context}: the bye went to {bye:?}, not {due:?}");
}

#[test]
fn every_field_from_2_to_65_is_paired_soundly_to_its_end_whoever_drops() {
    for (field, seed) in (2..=65)
        .flat_map(|field| (0..if field <= 33 { 4 } else { 1 }).map(move |seed| (field, seed)))
    {
        let mut dice = Seed::from_number(seed).dice("test", &[field.into()]);
        // More rounds than usual, so that small fields run out of opponents.
        let rounds = Some(swiss::default_rounds(field) + seed as u32);
        let mut hall = Hall::seeded(Settings { rounds, ..online() }, field, seed);
        while hall.until_playing() {
            if !hall.round().is_cut {
                check_round(
                    &hall,
                    &format!("field {field}, seed {seed}, round {}", hall.event.rounds.len()),
                );
            }
            hall.play(|_| any_verdict(&mut dice));
            for number in (1..=field).filter(|_| dice.chance(1, 16)) {
                hall.event.leave(user(number)).unwrap();
            }
        }
        assert_eq!(hall.event.head.stage, Stage::Finished);
        assert_eq!(BTreeSet::from_iter(hall.places()), (1..=field).collect());
    }
}

#[test]
fn a_large_field_meets_its_equals_without_a_rematch_and_leaves_one_undefeated() {
    let mut hall = Hall::seeded(Settings { cut: Some(0), ..online() }, 128, 1);
    while hall.until_playing() {
        let standings = hall.event.standings();
        let points = |id| standings.iter().find(|it| it.entrant == id).unwrap().points;
        let is_even =
            |it: &Table| !it.is_rematch && it.second.map(points) == Some(points(it.first));
        assert!(hall.round().tables.iter().all(is_even));
        hall.play(lower_number_wins);
    }
    let undefeated = hall.event.standings().into_iter().filter(|it| it.losses == 0);
    assert_eq!(undefeated.map(|it| (it.entrant.0, it.wins)).collect::<Vec<_>>(), [(1, 7)]);
}

#[test]
fn when_no_pairing_avoids_a_rematch_there_is_one_and_it_is_flagged() {
    let across = (1..=3).flat_map(|one| (4..=6).map(move |other| (one, other)));
    let meeting = |(one, other)| Meeting {
        first: EntrantId(one),
        second: Some(EntrantId(other)),
        score: Score::clean(Verdict::Draw, 1),
    };
    let meetings: Vec<_> = across.map(meeting).collect();
    let ranked = standings(&[1, 2, 3, 4, 5, 6].map(EntrantId), &meetings);
    let tables = swiss::pair(&ranked, &meetings, &mut Seed::from_number(1).dice("test", &[]));
    assert_eq!((tables.len(), tables.iter().filter(|it| it.is_rematch).count()), (3, 1));
}

#[test]
fn the_seed_alone_decides_the_pairings() {
    let pairs = |seed| {
        let mut hall = Hall::seeded(online(), 81, seed);
        hall.play_out();
        hall.event.rounds
    };
    assert_eq!(pairs(1), pairs(1));
    assert_ne!(pairs(1), pairs(2));
}

#[test]
fn a_drop_and_a_restart_change_no_pairing_and_an_empty_event_ends() {
    let mut hall = Hall::playing(online(), 8);
    hall.play(|_| Verdict::First);
    let [winner, loser] = hall.pairs()[0][..] else { panic!("a bye") };
    hall.event.leave(user(loser)).unwrap();
    let mut restarted = hall.reloaded();
    assert!(hall.until_playing() && restarted.until_playing());
    assert_eq!(hall.event, restarted.event);
    assert!(!hall.pairs().concat().contains(&loser));
    let standing = hall.event.standings().into_iter().find(|it| it.entrant.0 == winner).unwrap();
    assert_eq!((standing.points, standing.opponents_match_win.fraction()), (3, 0.33));

    hall.play(|_| Verdict::First);
    (1..=8).for_each(|number| hall.event.leave(user(number)).unwrap());
    assert!(!hall.until_playing());
    assert_eq!((hall.event.head.stage, hall.event.rounds.len()), (Stage::Finished, 2));
}
