//! One whole arc, stored. If it plays differently, the rules or the numbers have changed: for a
//! change of rules, raise their version. `RECORD_GOLDEN_REPLAYS=1` records it anew.

use std::fs;
use std::sync::Arc;

use croupier_engine::sim::{play, simulate};
use croupier_engine::stored::Stored;
use croupier_engine::{Archive, SeatResult, Seed, engine};

use crate::{Imba, Report};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/golden/arc.replay");

#[test]
fn a_stored_arc_plays_to_its_finale_as_it_was_recorded() {
    let game = Arc::new(Imba::default());
    let engine = engine::<Imba>(Arc::clone(&game));
    if std::env::var_os("RECORD_GOLDEN_REPLAYS").is_some() {
        let record = |number| {
            let played = play(&*game, Seed::from_number(number), &mut Report::default()).unwrap();
            Archive::seal(&engine, played.setup, played.journal, played.final_hash).unwrap()
        };
        let won = (0..100).map(record).find(|arc| arc.outcome.results == [SeatResult::Win]);
        fs::write(PATH, won.unwrap().to_bytes()).unwrap();
    }
    let golden = Archive::from_bytes(&fs::read(PATH).unwrap()).unwrap();
    let replayed = golden.replay(&engine, |_| {}).unwrap();
    assert_eq!(replayed.outcome().unwrap().results, [SeatResult::Win]);
}

#[test]
fn a_short_simulation_is_clean() {
    let summary = simulate(&Arc::new(Imba::default()), 8, 1, &mut || {});
    assert_eq!(summary.faults, [""; 0]);
    assert!(summary.report["expressive_range"]["laws"].as_u64() > Some(100));
}
