//! `content check` as a card's author meets it.

use std::fs;
use std::path::Path;
use std::process::Command;

use croupier_engine::Game;
use croupier_vanguard::Vanguard;
use serde_json::Value;

const MANUAL: &str = include_str!("../../docs/adding-a-card.md");

fn check(dir: Option<&Path>) -> (bool, Value) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_croupier"));
    let output = command.args(["content", "check", "--json"]).args(dir).output().unwrap();
    (output.status.success(), serde_json::from_slice(&output.stdout).unwrap())
}

/// The built-in content and the manual's examples, each of which names its file in its first line.
fn write_the_manuals_folder(dir: &Path, edit: impl Fn(&str) -> String) {
    let mut files = Vanguard::new().content().0;
    for example in MANUAL.split("```").filter_map(|block| block.strip_prefix("yaml\n# ")) {
        let (path, text) = example.split_once('\n').unwrap();
        files.insert(path.into(), edit(text));
    }
    for (path, text) in files {
        let path = dir.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

#[test]
fn the_built_in_content_is_clean() {
    let (is_clean, report) = check(None);
    let vanguard = &report["games"]["vanguard"];
    assert!(is_clean && report["errors"] == 0, "{report}");
    assert!(vanguard["cards"] == 94 && vanguard["printings"] == 124, "{report}");
    assert_eq!(vanguard["unexercised"], serde_json::json!([]));
    assert!(report["games"]["silence"]["words_ru"].as_u64() >= Some(12_000), "{report}");
}

#[test]
fn the_manuals_card_passes_and_a_slip_in_it_is_found() {
    let dir = tempfile::tempdir().unwrap();
    write_the_manuals_folder(dir.path(), |text| text.replace('\n', "\r\n"));
    let (is_clean, report) = check(Some(dir.path()));
    assert!(is_clean && report["games"]["vanguard"]["cards"] == 95, "{report}");

    write_the_manuals_folder(dir.path(), |text| text.replace("royal_paladin", "royal_palladin"));
    let (is_clean, report) = check(Some(dir.path()));
    let fault = &report["faults"][0];
    assert!(!is_clean && report["errors"] == 1, "{report}");
    assert!(fault["file"] == "sets/xx01/cards.yaml" && fault["line"] == 7, "{report}");
}
