use std::sync::LazyLock;

use prost::Message;
use prost_types::FileDescriptorSet;

use super::prelude::*;
use crate::{BUILT_IN_CONTENT, ContentError};

const INVENTED: &str = include_str!("invented.yaml");
static WITH_INVENTED: LazyLock<crate::Vanguard> = LazyLock::new(|| with_set(INVENTED).unwrap());

fn with_set(text: &str) -> Result<crate::Vanguard, ContentError> {
    let mut files = BUILT_IN_CONTENT.to_vec();
    files.push(("xx01.yaml", text));
    crate::Vanguard::with_content(&files)
}

#[test]
fn the_built_in_sets_are_complete() {
    let abilities: usize = GAME.catalogue.designs().iter().map(|it| it.abilities.len()).sum();
    assert_eq!((GAME.card_count(), GAME.printing_count(), abilities), (94, 124, 88));
}

#[test]
fn the_content_version_follows_the_text_and_not_the_order_of_the_files() {
    let mut files = BUILT_IN_CONTENT;
    files.reverse();
    assert_eq!(crate::Vanguard::with_content(&files).unwrap().info(), GAME.info());
    assert_ne!(WITH_INVENTED.info().content_version, GAME.info().content_version);
}

#[test]
fn a_mistake_fails_at_load_with_its_file_and_its_cause() {
    for (right, wrong, cause) in [
        ("retire: self", "retrie: self", "retrie"),
        ("when: attacks", "wehn: attacks", "wehn"),
        ("{named:", "{nmaed:", "nmaed"),
        ("silence_gallatin", "silence_galatin", "no card is named knight_of_silence_galatin"),
        ("clan: granblue", "clan: grandblue", "the clan grandblue"),
        ("retire: self", "retire: chosen", "`chosen` comes before any `choose`"),
        ("to_soul: self", "to_deck: self", "needs a `shuffle`"),
        ("name_id: restless_echo\n", "name_id: wingal\n", "card wingal is defined twice"),
        ("number: 9001", "number: 1001", "the same number"),
        ("format: 1", "format: 2", "format 2"),
    ] {
        let error = with_set(&INVENTED.replacen(right, wrong, 1)).unwrap_err();
        assert!(error.file == "xx01.yaml" && error.cause.contains(cause), "{wrong}: {error}");
    }
}

#[test]
fn abilities_that_feed_each_other_end_in_a_draw() {
    let mut table = Scene::of(&WITH_INVENTED).hand(A, &["echo"]).main_phase();
    table.call("echo", BackLeft).wait(390);
    assert_eq!(table.ending(), Some((EndReason::EffectLoop, None)));
}

#[test]
fn an_attacker_that_leaves_does_not_hit_and_its_battle_still_runs() {
    let scene = Scene::of(&WITH_INVENTED).unit(A, FrontLeft, "squire").hand(B, &["bahr"]);
    let mut table = scene.battle_phase();
    table.attack("squire", "nehalem").guard("bahr").no_guard();
    assert_eq!((table.comparison(), table.names(B, Drop)), ((0, 15_000, false), vec!["bahr"]));
}

#[test]
fn a_booster_that_leaves_adds_no_power() {
    let mut table = Scene::of(&WITH_INVENTED).unit(A, BackCenter, "squire").battle_phase();
    assert_eq!(table.boosted_attack("gallatin", "nehalem").no_guard().comparison().0, 10_000);
}

#[test]
fn the_descriptors_have_their_imports_and_their_comments() {
    let files = FileDescriptorSet::decode(GAME.info().descriptors).unwrap().file;
    let has = |name: &String| files.iter().any(|file| file.name() == name);
    assert!(files.iter().flat_map(|file| &file.dependency).all(has));
    let own: Vec<_> =
        files.iter().filter(|file| file.package() == "croupier.vanguard.v1").collect();
    assert_eq!(own.len(), 8);
    assert!(own.iter().all(|file| file.source_code_info.is_some()));
}
