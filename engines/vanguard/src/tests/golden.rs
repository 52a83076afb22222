//! Stored matches that every later build must replay to the same events and the same final state.
//!
//! They keep the content that they were played with, so a card's errata leaves them alone. If they fail,
//! the rules have changed: raise the rules version. `RECORD_GOLDEN_REPLAYS=1` records them anew.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use croupier_engine::stored::Stored;
use croupier_engine::{Archive, ContentFiles, Seed, engine, sim};
use prost::Message;

use super::prelude::*;
use crate::proto::Entry;
use crate::{Report, Vanguard, deck};

const REPLAYS: u64 = 50;

fn path(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("golden").join(name)
}

fn replay_path(number: u64) -> PathBuf {
    path(&format!("{number:02}.replay"))
}

fn record() {
    let engine = engine::<Vanguard>(Vanguard::new());
    let mut content = GAME.content();
    content.0.retain(|path, _| !path.contains("/scenarios/"));
    fs::create_dir_all(path("")).unwrap();
    fs::write(path("content"), content.to_bytes()).unwrap();
    for number in 1..=REPLAYS {
        let played = sim::play(&*GAME, Seed::from_number(number), &mut Report::default()).unwrap();
        let archive = Archive::seal(&engine, played.setup, played.journal, played.final_hash);
        fs::write(replay_path(number), archive.unwrap().to_bytes()).unwrap();
    }
}

#[test]
fn fifty_golden_replays_of_all_ten_clans_play_as_they_were_recorded() {
    if std::env::var_os("RECORD_GOLDEN_REPLAYS").is_some() {
        record();
    }
    let content = ContentFiles::from_bytes(&fs::read(path("content")).unwrap()).unwrap();
    let game = Arc::new(Vanguard::load(content).unwrap());
    let engine = engine::<Vanguard>(Arc::clone(&game));
    let mut clans = BTreeSet::new();
    for number in 1..=REPLAYS {
        let golden = Archive::from_bytes(&fs::read(replay_path(number)).unwrap()).unwrap();
        let journal = golden.steps.iter().map(|step| step.entry.clone()).collect();
        let again = Archive::seal(&engine, golden.setup.clone(), journal, golden.final_hash);
        let again = again.unwrap_or_else(|error| panic!("replay {number}: {error}"));
        assert!(again == golden, "replay {number} has other events");
        for entry in &golden.setup.entries {
            let (catalogue, entry) = (&game.catalogue, Entry::decode(&entry[..]).unwrap());
            let cards = deck::read(catalogue, catalogue.format("").unwrap(), &entry, None).unwrap();
            clans.extend(cards.into_iter().map(|card| catalogue.design(card).clan.clone()));
        }
    }
    assert_eq!(clans.len(), 10, "{clans:?}");
}
