use std::collections::BTreeSet;

use super::prelude::*;
use crate::proto::Choose;

fn at_mulligan(seed: u64) -> Table {
    let mut table = Table::dealt(seed);
    table.play_default(A).play_default(B);
    table
}

fn return_hand(table: &mut Table, player: Player) {
    let card_ids = table.state.sides[player][Hand].iter().map(|card| card.id.0).collect();
    table.answer(player, Choose { card_ids });
}

#[test]
fn any_grade_zero_may_be_the_first_vanguard_even_a_trigger() {
    let mut table = Table::dealt(1);
    let candidates = table.prompt(A).choice.unwrap().candidates;
    assert_eq!(candidates.iter().map(|card| card.grade).collect::<Vec<_>>(), [0; 5]);
    table.choose(&["epona"]).choose(&["undeux"]).play_default(A).play_default(B);
    assert_eq!(table.on(A, Vanguard), Some("epona"));
    assert!(!table.unit(A, "epona").rested);
}

#[test]
fn the_default_first_vanguard_is_not_a_trigger() {
    let mut table = at_mulligan(1);
    table.play_default(A).play_default(B);
    assert_eq!((table.on(A, Vanguard), table.on(B, Vanguard)), (Some("trumpeter"), Some("undeux")));
}

#[test]
fn first_vanguards_stay_face_down_until_both_hands_are_kept() {
    let mut table = at_mulligan(1);
    table.play_default(A);
    let seen_by_b = table.view(B);
    assert!(seen_by_b.sides[0].units.is_empty() && seen_by_b.sides[0].first_vanguard.is_none());
    assert!(seen_by_b.sides[1].first_vanguard.is_some());
    table.play_default(B);
    assert_eq!(table.view(B).sides[0].units.len(), 1);
    assert_eq!(table.abilities_played(), 0);
}

#[test]
fn chance_picks_the_first_player_once_the_vanguards_are_chosen() {
    assert_eq!(Table::dealt(1).view(A).turn_seat, None);
    let firsts: BTreeSet<_> = (0..16).map(|seed| at_mulligan(seed).view(A).turn_seat).collect();
    assert_eq!(firsts, BTreeSet::from([Some(0), Some(1)]));
}

#[test]
fn each_player_draws_five_from_a_shuffled_deck() {
    let table = at_mulligan(1);
    assert_eq!((table.count(A, Hand), table.count(A, Deck)), (5, 44));
    assert_eq!((table.count(B, Hand), table.count(B, Deck)), (5, 44));
    assert_ne!(table.names(A, Deck), at_mulligan(2).names(A, Deck));
}

#[test]
fn keeping_the_hand_does_not_shuffle() {
    let mut table = at_mulligan(1);
    let deck = table.names(A, Deck);
    table.choose(&[]);
    assert_eq!(table.names(A, Deck), deck);
}

#[test]
fn a_mulligan_happens_once_and_draws_as_many_as_it_returned() {
    let mut table = at_mulligan(1);
    return_hand(&mut table, A);
    assert_eq!((table.count(A, Hand), table.count(A, Deck), table.shuffles()), (5, 44, 3));
    assert_eq!(table.asked(), (B, PromptKind::Mulligan));
}

#[test]
fn a_returned_card_can_come_back_because_the_shuffle_is_before_the_draw() {
    // The deck has one Blaster Blade.
    let comes_back = (0..400).any(|seed| {
        let mut table = at_mulligan(seed);
        let held_it = table.names(A, Hand).contains(&"blade");
        return_hand(&mut table, A);
        held_it && table.names(A, Hand).contains(&"blade")
    });
    assert!(comes_back);
}

#[test]
fn one_players_mulligan_does_not_disturb_the_others_cards() {
    let (mut kept, mut returned) = (at_mulligan(1), at_mulligan(1));
    kept.play_default(A);
    return_hand(&mut returned, A);
    return_hand(&mut kept, B);
    return_hand(&mut returned, B);
    assert_eq!(kept.names(B, Deck), returned.names(B, Deck));
}
