//! Boosters, rewards and the file that holds their numbers.

use std::collections::BTreeMap;

use croupier_engine::SeatResult::{Draw, Loss, NoContest, Win};

use super::prelude::*;
use crate::Vanguard;
use crate::meta::achievements::Fact;
use crate::meta::{
    BoosterSet, MatchKind, Printing, Rarity, Reward, Seeds, Stakes, Summary, Unpaid,
};
use crate::proto::EndReason;

fn bt01() -> BoosterSet<'static> {
    GAME.booster_set("BT01").unwrap()
}

fn open<'a>(set: &BoosterSet<'a>, number: u32, owned: &str) -> Vec<&'a Printing> {
    set.open(Seeds { server: &number.to_be_bytes(), client: "test" }, owned).unwrap()
}

/// Within four standard deviations.
#[track_caller]
fn assert_frequency(what: &str, seen: u32, trials: u32, chance: f64) {
    let expected = f64::from(trials) * chance;
    let deviation = (expected * (1.0 - chance)).sqrt();
    assert!(
        (f64::from(seen) - expected).abs() <= 4.0 * deviation,
        "{what}: {seen}, not {expected}"
    );
}

fn assert_rare_slot(owned: &str, boosters: u32, weights: &[(Rarity, f64)]) {
    let (set, mut seen) = (bt01(), BTreeMap::<_, u32>::new());
    for number in 0..boosters {
        *seen.entry(open(&set, number, owned)[4].rarity).or_default() += 1;
    }
    let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
    assert_eq!(seen.len(), weights.len(), "{seen:?}");
    for (rarity, weight) in weights {
        assert_frequency(rarity.code(), seen[rarity], boosters, weight / total);
    }
}

const ODDS: [(Rarity, f64); 4] =
    [(Rarity::R, 70.0), (Rarity::Rr, 22.0), (Rarity::Rrr, 7.0), (Rarity::Sp, 1.0)];

#[test]
fn a_million_boosters_match_the_odds_by_rarity_and_by_printing() {
    const BOOSTERS: u32 = 1_000_000;
    let set = bt01();
    let (owned, mut seen) = (set.owned(|_| 0), vec![0_u32; 2000]);
    for number in 0..BOOSTERS {
        let cards = open(&set, number, &owned);
        assert!(cards.len() == 5 && cards[..4].iter().all(|card| card.rarity == Rarity::C));
        cards.iter().for_each(|card| seen[card.number as usize] += 1);
    }
    let slots = ODDS.map(|(rarity, weight)| (rarity, BOOSTERS, weight / 100.0));
    for (rarity, trials, chance) in slots.into_iter().chain([(Rarity::C, 4 * BOOSTERS, 1.0)]) {
        let printings: Vec<_> = set.printings.iter().filter(|it| it.rarity == rarity).collect();
        let times = |printing: &Printing| seen[printing.number as usize];
        assert_frequency(rarity.code(), printings.iter().map(|it| times(it)).sum(), trials, chance);
        for printing in &printings {
            let chance = chance / printings.len() as f64;
            assert_frequency(&printing.code, times(printing), trials, chance);
        }
    }
}

#[test]
fn a_full_rarity_is_rolled_again_and_when_all_are_full_the_odds_return() {
    let set = bt01();
    assert_rare_slot(
        &set.owned(|it| if it.rarity == Rarity::R { 4 } else { 3 }),
        20_000,
        &ODDS[1..],
    );
    assert_rare_slot(&set.owned(|_| 7), 20_000, &ODDS);
}

#[test]
fn no_fifth_copy_comes_while_its_slot_has_room_for_a_fourth() {
    let (set, mut copies) = (bt01(), BTreeMap::<&str, u64>::new());
    // 40 commons fill in 40 boosters, and the 52 others in 208.
    for number in 0..208 {
        let owned = set.owned(|it| copies.get(&*it.code).copied().unwrap_or_default());
        for card in open(&set, number, &owned) {
            let count = copies.entry(&card.code).or_default();
            *count += 1;
            assert!(*count <= 4 || (card.rarity == Rarity::C && number >= 40), "{}", card.code);
        }
    }
    assert!(copies.len() == 92 && copies.values().all(|count| *count >= 4));
}

#[test]
fn an_opening_follows_the_documented_steps() {
    let set = bt01();
    let cards = set.open(Seeds { server: &[7; 32], client: "lucky" }, &set.owned(|_| 0)).unwrap();
    // Worked out from docs/economy.md by another program.
    assert_eq!(
        cards.iter().map(|card| &*card.code).collect::<Vec<_>>(),
        ["BT01/049EN", "BT01/058EN", "BT01/072EN", "BT01/063EN", "BT01/005EN"]
    );
    assert!(set.open(Seeds { server: &[7; 32], client: "" }, "000").is_none());
    assert_eq!(GAME.booster_sets(), ["BT01"]);
}

#[test]
fn each_row_of_the_reward_table() {
    use EndReason::{Abandoned, Afk, Concession, Damage, DeckOut, Disconnected, DoubleLoss};
    use MatchKind::{Practice, Tutorial};
    let [public, _, draft, private, tournament] = Stakes::ALL.map(MatchKind::Versus);
    let paid = |xp, gold| Ok(Reward { xp, gold });
    let rows = [
        (public, Win, Damage, 9, paid(150, 30)),
        (public, Loss, DeckOut, 9, paid(75, 15)),
        (public, Draw, DoubleLoss, 9, paid(100, 20)),
        (public, Loss, Concession, 9, Err(Unpaid::Conceded)),
        (public, Win, Concession, 6, paid(150, 30)),
        (public, Win, Concession, 5, Err(Unpaid::TooShort)),
        (public, Loss, Afk, 9, Err(Unpaid::Absent)),
        (public, Loss, Disconnected, 9, Err(Unpaid::Absent)),
        (public, Win, Disconnected, 1, paid(150, 30)),
        (public, NoContest, Abandoned, 9, Err(Unpaid::NoContest)),
        (draft, Win, Damage, 9, paid(200, 40)),
        (draft, Loss, Damage, 9, paid(100, 20)),
        (private, Win, Damage, 9, Err(Unpaid::Private)),
        (tournament, Loss, Damage, 9, Err(Unpaid::Tournament)),
        (tournament, Loss, Concession, 9, Err(Unpaid::Conceded)),
        (Practice, Win, Damage, 9, Err(Unpaid::Practice)),
        (Tutorial, Win, EndReason::TutorialDone, 9, Err(Unpaid::Practice)),
    ];
    for (kind, result, ending, turns, expected) in rows {
        let facts = [(Fact::Turns, turns)].into();
        let played = Summary { kind, result, ending, facts, ..Summary::no_contest(Stakes::Casual) };
        assert_eq!(GAME.reward(&played), expected, "{played:?}");
    }
}

#[test]
fn dust_values_are_those_of_each_rarity() {
    let dust = &GAME.economy().dust;
    let values = Rarity::ALL.map(|rarity| (dust.disenchant_value(rarity), dust.craft_cost(rarity)));
    let both = |value| (Some(value), Some(4 * value));
    assert_eq!(values, [both(5), both(10), both(25), both(100), (Some(100), None), (None, None)]);
}

#[test]
fn a_wrong_number_in_the_economy_is_reported_at_its_line() {
    const PATH: &str = "meta/economy.yaml";
    let mistakes = [
        ("R: 70", "R: 71", "add up to 100"),
        ("RR: 22, RRR: 7", "RR: 7, RRR: 22", "fall strictly"),
        ("xp_per_gold: 5", "xp_per_gold: 0", "must be 1 to"),
        ("craftable: [C,", "craftable: [TD,", "no value"),
        ("gold: 500", "gold: -500", "u32"),
    ];
    for (right, wrong, cause) in mistakes {
        let mut files = GAME.content();
        let line = files.0[PATH].lines().position(|line| line.contains(right)).unwrap() as u32 + 1;
        files.0.insert(PATH.into(), files.0[PATH].replacen(right, wrong, 1));
        let faults = Vanguard::load(files).unwrap_err();
        assert_eq!((&*faults[0].file, faults[0].line, faults.len()), (PATH, Some(line), 1));
        assert!(faults[0].cause.contains(cause), "{}", faults[0]);
    }
}
