use std::sync::LazyLock;

use croupier_engine::{ContentFault, Timestamp};
use prost::Message;
use prost_types::FileDescriptorSet;

use super::prelude::*;

const INVENTED: &str = include_str!("invented.yaml");
const INVENTED_RU: &str = "schema: 1\ncards: {restless_echo: Эхо, reckless_squire: Оруженосец}";
static WITH_INVENTED: LazyLock<crate::Vanguard> = LazyLock::new(|| with_set(INVENTED).unwrap());

fn with_set(text: &str) -> Result<crate::Vanguard, Vec<ContentFault>> {
    let mut files = GAME.content();
    files.0.insert("sets/xx01/cards.yaml".into(), text.into());
    files.0.insert("sets/xx01/ru.yaml".into(), INVENTED_RU.into());
    GAME.with_content(&files)
}

#[test]
fn the_built_in_sets_are_complete() {
    let abilities: usize = GAME.catalogue.designs().iter().map(|it| it.abilities.len()).sum();
    assert_eq!((GAME.card_count(), GAME.printing_count(), abilities), (94, 124, 88));
}

#[test]
fn the_content_version_is_the_same_however_a_file_was_saved() {
    let version = |text: &str| with_set(text).unwrap().info().content_version.clone();
    let saved = INVENTED.replace('\n', " \r\n").replace(": \"", ":\t“").replace('"', "”");
    assert_eq!(version(&format!("\u{feff}{saved}\r\n")), version(INVENTED));
    assert_ne!(version(&INVENTED.replace("12000", "11000")), version(INVENTED));
}

#[test]
fn scenarios_and_notes_are_kept_and_are_no_part_of_the_version() {
    let mut files = GAME.content();
    files.0.insert("sets/bt01/scenarios/new.yaml".into(), "[".into());
    files.0.insert("README.md".into(), "Notes".into());
    let game = GAME.with_content(&files).unwrap();
    assert_eq!((game.info(), game.content()), (GAME.info(), files));
}

#[test]
fn any_set_can_be_withdrawn_and_the_other_trial_decks_still_play() {
    for (withdrawn, cards, decks) in [
        (&["bt01"][..], 32, &["TD01", "TD02"][..]),
        (&["td01"], 87, &["TD02"]),
        (&["td01", "td02"], 80, &[]),
        (&["bt01", "td02"], 16, &["TD01"]),
    ] {
        let mut files = GAME.content();
        files.0.retain(|path, _| {
            !withdrawn.iter().any(|set| path.starts_with(&format!("sets/{set}/")))
        });
        let game = GAME.with_content(&files).unwrap();
        assert_eq!(game.card_count(), cards);
        assert!(game.catalogue.trial_decks().keys().eq(decks));
        for deck in decks {
            let (options, entry) = (proto::Options::default(), proto::Entry::trial_deck(deck));
            game.admit(&options, entry, Timestamp::default()).unwrap();
        }
    }
}

#[test]
fn a_mistake_fails_at_load_with_its_file_its_line_and_its_cause() {
    for (right, wrong, line, cause) in [
        ("retire: self", "retrie: self", 17, "retrie"),
        ("when: attacks", "wehn: attacks", 34, "wehn"),
        ("{named:", "{nmaed:", 38, "nmaed"),
        ("silence_gallatin", "silence_galatin", 38, "no card `knight_of_silence_galatin`"),
        ("clan: granblue", "clan: grandblue", 7, "no clan `grandblue`"),
        ("retire: self", "retire: chosen", 17, "`chosen` comes before any `choose`"),
        ("to_soul: self", "to_deck: self", 35, "needs a `shuffle`"),
        ("grade: 1", "grade: 0\n    trigger: heal", 12, "`shield` must be 10000"),
        ("Restless Echo", "Wingal", 6, "wingal has the same `name`"),
        ("number: 9001", "number: 1001", 42, "the same `number`"),
        ("rarity: C}", "rarity: SP, parallel_of: BT01/001EN}", 42, "not a base printing"),
        ("rarity: C}", "rarity: C, flavor: Boo}", 42, "no translation in sets/xx01/ru.yaml"),
        ("schema: 1", "schema: 2", 1, "schema 2"),
        ("set: XX01", "set: XX02", 2, "must be XX01"),
        ("    grade: 1", "\tgrade: 1", 9, "tab"),
        ("    grade: 1", "    grade: 1\n    grade: 2", 10, "duplicate"),
    ] {
        let faults = with_set(&INVENTED.replacen(right, wrong, 1)).unwrap_err();
        let [fault] = &faults[..] else { panic!("{wrong}: {faults:#?}") };
        assert_eq!((&*fault.file, fault.line), ("sets/xx01/cards.yaml", Some(line)), "{fault}");
        assert!(fault.cause.contains(cause), "{wrong}: {fault}");
    }
}

#[test]
fn every_mistake_is_reported_at_once() {
    let text = INVENTED.replace("9002", "1001");
    let faults = with_set(&text.replace("skill: boost", "skill: bost")).unwrap_err();
    let lines: Vec<_> = faults.iter().filter_map(|fault| fault.line).collect();
    assert_eq!(lines, [13, 30, 43], "{faults:#?}");
}

#[test]
fn a_card_defined_twice_and_a_misplaced_file_are_faults() {
    let faults = with_set(&INVENTED.replace("restless_echo", "wingal")).unwrap_err();
    assert_eq!(faults[0].to_string(), "sets/xx01/cards.yaml:5: card wingal: it is defined twice");

    let mut files = GAME.content();
    files.0.insert("sets/xx01/card.yml".into(), INVENTED.into());
    assert!(GAME.with_content(&files).unwrap_err()[0].cause.contains("sets/SET/cards.yaml"));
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
    assert!(own.iter().any(|file| file.name().ends_with("catalogue.proto")));
    assert!(own.iter().all(|file| file.source_code_info.is_some()));
}
