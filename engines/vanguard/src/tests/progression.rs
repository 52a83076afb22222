//! Ranks, quests, the pass, achievements and Draft pools.

use std::time::Duration;

use croupier_engine::{Archive, Seat, Seed, Timestamp, engine, sim};

use super::prelude::*;
use crate::meta::achievements::{Deed, DeedKind, Fact, Tag};
use crate::meta::progression::{Award, Progress, Source};
use crate::meta::{Prize, Stakes, Summary};
use crate::{Report, Vanguard};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// The first moment of Monday, 4 January 2027. A pass began four days before.
const MONDAY: Timestamp = Timestamp::from_millis(1_799_020_800_000);
const LOW_RATING: f64 = 1000.0;

fn name(stars: u32) -> String {
    let rank = GAME.ladder().rank(stars);
    format!("{} {} +{}", GAME.ladder().tiers[rank.tier].id, rank.division, rank.stars)
}

fn a_match(tags: &[Tag]) -> Vec<Deed> {
    vec![Deed {
        tags: tags.iter().cloned().collect(),
        ..Deed::new(DeedKind::Match, [(Fact::Turns, 12)])
    }]
}

fn from<'a>(awards: &[Award<'a>], source: Source) -> Vec<Award<'a>> {
    awards.iter().filter(|award| award.source == source).cloned().collect()
}

#[test]
fn five_stars_make_a_division_and_five_divisions_a_tier() {
    let names = [
        "bronze 1 +0",
        "bronze 1 +4",
        "bronze 2 +0",
        "bronze 5 +4",
        "silver 1 +0",
        "diamond 5 +4",
        "master 0 +0",
        "master 0 +75",
    ];
    assert_eq!([0, 4, 5, 24, 25, 124, 125, 200].map(name), names);
}

#[test]
fn a_loss_costs_a_star_only_above_the_protection_of_its_tier() {
    let after = [0, 12, 49, 50, 51, 75, 76, 100, 124, 125, 130]
        .map(|stars| GAME.ladder().after_loss(stars));
    assert_eq!(after, [0, 12, 49, 50, 50, 75, 75, 100, 123, 124, 129]);
}

#[test]
fn a_win_gives_a_second_star_while_the_rating_is_well_above_the_rank() {
    let gain = |stars, rating| GAME.ladder().after_win(stars, rating) - stars;
    assert_eq!([gain(0, LOW_RATING), gain(0, 1599.0), gain(0, 1600.0)], [1, 1, 2]);
    assert_eq!([gain(60, 1839.0), gain(60, 1840.0), gain(125, 3000.0)], [1, 2, 1]);
}

#[test]
fn each_turn_of_the_season_lowers_a_rank_by_the_table() {
    let reset = [140, 124, 99, 74, 49, 7].map(|stars| name(GAME.ladder().after_resets(stars, 1)));
    let floors = ["platinum", "gold", "silver", "bronze", "bronze", "bronze"];
    assert_eq!(reset, floors.map(|tier| format!("{tier} 1 +0")));
    assert_eq!(
        [0, 1, 2, 3, u32::MAX].map(|turns| GAME.ladder().after_resets(140, turns)),
        [140, 75, 25, 0, 0]
    );
}

#[test]
fn quests_pay_once_in_each_utc_day_and_week() {
    let mut progress = Progress::default();
    let mut play = |at, count| -> Vec<u32> {
        let xp = |_| progress.advance(&GAME, a_match(&[]), 0, at).iter().map(|it| it.xp).sum();
        (0..count).map(xp).collect()
    };
    let last_moment = |days| Timestamp::from_millis((MONDAY + DAY * days).millis() - 1);
    assert_eq!(play(MONDAY, 4), [300, 0, 300, 0]);
    assert_eq!(play(last_moment(1), 11), [300, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(play(MONDAY + DAY, 2), [300, 0]);
    // Yesterday's match, settled late.
    assert_eq!(play(MONDAY, 1), [300]);
    assert_eq!(play(last_moment(7), 2), [300, 2000]);
    assert_eq!(play(MONDAY + DAY * 7, 20).iter().sum::<u32>(), 900 + 2000);
}

#[test]
fn a_pass_has_75_levels_for_58500_xp_and_starts_again_after_30_days() {
    let pass = &GAME.progression().pass;
    let levels = [249, 250, 2500, 3199, 23_500, 58_499, 58_500, 59_500].map(|xp| pass.level(xp));
    assert_eq!(levels, [0, 1, 10, 10, 40, 74, 75, 76]);

    let mut progress = Progress::default();
    let awards = from(&progress.advance(&GAME, Vec::new(), 60_500, MONDAY), Source::PassLevel);
    let total = |part: fn(&Prize) -> u32| {
        awards.iter().flat_map(|it| &it.prizes).map(|it| part(it)).sum::<u32>()
    };
    assert_eq!(
        [total(|it| it.boosters), total(|it| it.draft_passes), total(|it| it.gold)],
        [15, 2, 100]
    );
    let with_a_draft_pass =
        awards.iter().filter(|it| it.prizes.iter().any(|it| it.draft_passes > 0));
    assert!(with_a_draft_pass.map(|it| &it.reference[..2]).eq(["40", "75"]));

    assert_eq!(progress.pass(pass, MONDAY).ends_at, MONDAY + DAY * 26);
    let next = progress.pass(pass, MONDAY + DAY * 26);
    assert_eq!((next.count, next.ends_at), (0, MONDAY + DAY * 56));
}

#[test]
fn each_grade_is_paid_once() {
    let mut progress = Progress::default();
    let mut grades =
        |xp| from(&progress.advance(&GAME, Vec::new(), xp, MONDAY), Source::Grade).len();
    assert_eq!([1999, 1, 1, 500_000, 500_000].map(&mut grades), [0, 1, 0, 4, 0]);
    assert_eq!(progress.grade, 5);
}

#[test]
fn achievements_count_sum_and_keep_their_best() {
    assert!(GAME.achievements().len() >= 30);
    let mut progress = Progress::default();
    let mut earn = |deeds| -> Vec<_> {
        let awards = from(&progress.advance(&GAME, deeds, 0, MONDAY), Source::Achievement);
        awards.into_iter().map(|award| award.reference).collect()
    };
    for won in [true, true, true, true, false, true, true, true, true] {
        assert_eq!(earn(a_match(if won { &[Tag::Win] } else { &[] })), [""; 0]);
    }
    assert_eq!(earn(a_match(&[Tag::Win])), ["regular/1", "streak/1"]);
    assert_eq!(earn(a_match(&[Tag::Win, Tag::ByDamage])), ["winner/1", "untouched/1"]);
    assert_eq!(earn(a_match(&[Tag::Win, Tag::ByDamage])), [""; 0]);
    assert_eq!(
        earn(vec![Deed::new(DeedKind::Craft, [(Fact::Copies, 100)])]),
        ["smith/1", "smith/2"]
    );
}

#[test]
fn a_summary_has_the_facts_of_its_seat() {
    let engine = engine::<Vanguard>(Vanguard::new());
    let mut by_damage = 0;
    for number in 1..=10 {
        let played = sim::play(&*GAME, Seed::from_number(number), &mut Report::default()).unwrap();
        let archive =
            Archive::seal(&engine, played.setup, played.journal, played.final_hash).unwrap();
        for seat in Seat::all(2) {
            let summary = Summary::of(&archive, seat, Stakes::Ranked);
            let deed = GAME.deed_of(&summary);
            if deed.tags.contains(&Tag::ByDamage) {
                by_damage += 1;
                let has_won = deed.tags.contains(&Tag::Win);
                assert_eq!(deed.facts.get(&Fact::Damage) < Some(&6), has_won, "{summary:?}");
                assert!(
                    !has_won || (deed.facts[&Fact::Hits] > 0 && deed.facts[&Fact::Power] >= 6000)
                );
            }
            assert!(
                summary.turns() > 2
                    && deed.facts[&Fact::Clans] > 0
                    && deed.tags.contains(&Tag::Ranked)
            );
        }
    }
    assert!(by_damage > 0);
}

#[test]
fn every_draft_pool_makes_a_legal_deck_with_cards_of_each_grade() {
    let basics = GAME.draft_basics();
    let pools = (0..300_u32)
        .map(|number| GAME.draft_pool(&number.to_be_bytes(), GAME.draft().boosters).unwrap());
    for pool in
        pools.inspect(|pool| assert_eq!(pool.values().sum::<u32>(), 50)).chain([Default::default()])
    {
        let deck = GAME.suggest_draft_deck(&pool, MONDAY).unwrap();
        assert_eq!(GAME.check_deck("draft", &deck, "", MONDAY).unwrap(), []);
        let mut by_grade = [0; 4];
        for (code, count) in &deck {
            assert!(pool.get(code).or(basics.get(code)) >= Some(count), "{code}");
            let grade = GAME.catalogue.design(GAME.catalogue.with_code(code).unwrap()).grade;
            by_grade[usize::from(grade)] += count;
        }
        assert_eq!(by_grade, [15, 15, 12, 8]);
    }
}

#[test]
fn a_mistake_in_the_tables_is_named() {
    let mistakes = [
        ("ladder", "resets_to: silver", "resets_to: master", "can reset to"),
        ("ladder", "back_master", "back_mastr", "no cosmetic"),
        ("progression", "at: 15000", "at: 1500", "rise"),
        ("progression", "at: 75,", "at: 76,", "no level"),
        ("achievements", "best: streak", "best: copies", "another deed"),
        ("achievements", "id: winner", "id: regular", "twice"),
        ("teams", "xp: 3000,", "xp: 300,", "rise"),
        ("territories", "[100, 70, 40]", "[70, 100]", "rise"),
        ("territories", "id: ash_pass", "id: oath_bridge", "twice"),
        ("cosmetics", "slot: avatar,", "slot: avatar, power: 5000,", "power"),
    ];
    for (file, right, wrong, cause) in mistakes {
        let (path, mut files) = (format!("meta/{file}.yaml"), GAME.content());
        files.0.insert(path.clone(), files.0[&path].replacen(right, wrong, 1));
        let faults = Vanguard::load(files).unwrap_err();
        assert!(faults[0].file == path && faults[0].cause.contains(cause), "{}", faults[0]);
    }
}
