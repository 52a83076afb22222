use std::sync::Arc;

use croupier_engine::sim::{Simulate, simulate};

use super::prelude::*;

#[test]
fn simulated_games_are_clean_and_the_sensible_bot_wins_them() {
    let summary = simulate(&Arc::new(crate::Vanguard::new()), 100, 1, &mut || {});
    assert_eq!(summary.faults, Vec::<String>::new());
    let wins = |bot: &str| summary.report["wins_by_bot"][bot].as_u64().unwrap_or(0);
    let resolved = summary.report["abilities_resolved"].as_object().unwrap().len();
    let unresolved = summary.report["abilities_unresolved"].as_array().unwrap().len();
    let abilities: usize = GAME.catalogue.designs().iter().map(|it| it.abilities.len()).sum();
    assert!(resolved + unresolved == abilities && resolved > unresolved, "{}", summary.report);
    assert!(wins("sensible") > 5 * wins("random"), "{}", summary.report);
}

#[test]
fn a_seed_decides_the_whole_simulation() {
    let game = Arc::new(crate::Vanguard::new());
    let digest = |seed| simulate(&game, 5, seed, &mut || {}).digest;
    assert_eq!(digest(1), digest(1));
    assert_ne!(digest(1), digest(2));
}

#[test]
fn the_invariants_notice_a_lost_card_and_a_deadlock() {
    let (mut short, mut stuck) = (Table::dealt(1), Table::dealt(1));
    assert_eq!(GAME.check(&short.state, short.now), Ok(()));
    short.state.sides[A][Deck].remove(0);
    stuck.state.questions = Default::default();
    assert!(GAME.check(&short.state, short.now).unwrap_err().contains("lost a card"));
    assert!(GAME.check(&stuck.state, stuck.now).unwrap_err().contains("must prompt"));
}
