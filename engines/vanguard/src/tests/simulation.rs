use std::sync::Arc;

use croupier_engine::sim::simulate;

use crate::Vanguard;

#[test]
fn simulated_games_are_clean() {
    let summary = simulate(&Arc::new(Vanguard::new()), 100, 1, &mut || {});
    assert_eq!(summary.faults, Vec::<String>::new());
}
