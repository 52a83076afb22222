//! Profiles, checkpoints and forks.

use super::*;

fn medals(value: i64) -> Profiles {
    Profiles::of(Seat(0), &Number { value })
}

impl Table {
    fn inheriting(heritage: Heritage) -> Self {
        let Self { engine, now, .. } = Self::new();
        let (instance, first) =
            Instance::start_with(engine.clone(), &setup(), heritage, now).unwrap();
        Self { engine, instance, journal: vec![first], now }
    }
}

#[test]
fn only_an_input_that_changes_a_profile_leaves_something_to_store() {
    let mut table = Table::inheriting(Heritage { profiles: medals(2), checkpoint: None });
    table.play(A, 7);
    assert!(table.instance.take_keepsakes().is_empty());

    table.play(A, MEDAL);
    assert_eq!(table.instance.take_keepsakes().profiles, medals(3));

    table.instance = Instance::restore(table.engine.clone(), &table.instance.snapshot()).unwrap();
    table.play(A, 7);
    assert!(table.instance.take_keepsakes().is_empty());
}

#[test]
fn a_replay_finds_the_same_keepsakes_again() {
    let mut table = Table::inheriting(Heritage { profiles: medals(2), checkpoint: None });
    for value in [MEDAL, SAVE, 7, SAVE, MEDAL, FINISH] {
        table.play(A, value);
    }
    let mut replayed = table.seal().unwrap().replay(&table.engine, |_| {}).unwrap();

    let keepsakes = replayed.take_keepsakes();
    assert_eq!(keepsakes, table.instance.take_keepsakes());
    assert_eq!(keepsakes.profiles, medals(4));
    assert_eq!(number(&keepsakes.checkpoints["slot"].summary.clone().into()), 7);
}

#[test]
fn a_fork_has_the_saved_state_and_the_present_profile_and_replays_alone() {
    let mut table = Table::new();
    for value in [7, SAVE_IN_VAULT, 100] {
        table.play(A, value);
    }
    let checkpoint = table.instance.take_keepsakes().checkpoints.remove("vault").unwrap();
    let closed = table.engine.check_fork(&checkpoint, &Profiles::default(), table.now);
    assert_eq!(closed.unwrap_err().reason, "NO_MEDAL");

    let mut fork =
        Table::inheriting(Heritage { profiles: medals(5), checkpoint: Some(checkpoint) });
    assert_eq!(number(&fork.instance.resync(A).view.unwrap()), 7);
    fork.play(A, MEDAL);
    fork.play(A, FINISH);
    assert_eq!(fork.instance.take_keepsakes().profiles, medals(6));
    let archive = Archive::from_bytes(&fork.seal().unwrap().to_bytes()).unwrap();
    assert_eq!(archive.replay(&fork.engine, |_| {}).unwrap().state_hash(), archive.final_hash);
}
