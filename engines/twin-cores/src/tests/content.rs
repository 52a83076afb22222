use croupier_engine::{ContentFiles, Game};

use super::*;
use crate::review;

fn edited(file: &str, from: &str, to: &str) -> ContentFiles {
    let mut files = GAME.content();
    let text = files.0.get_mut(file).unwrap();
    assert!(text.contains(from));
    *text = text.replace(from, to);
    files
}

fn first_fault(files: &ContentFiles) -> String {
    review(files).0[0].to_string()
}

#[test]
fn each_core_has_a_law_of_every_school_and_rarity() {
    let content = &GAME.content;
    let kinds =
        content.laws().map(|law| (content[law].core, content[law].school, content[law].rarity));
    assert_eq!(
        (kinds.collect::<std::collections::BTreeSet<_>>().len(), content.laws().count()),
        (36, 36)
    );
}

#[test]
fn the_version_follows_the_words_and_not_the_line_endings() {
    let version = |files| TwinCores::load(&files).unwrap().info().content_version.clone();
    assert_eq!(version(edited("laws.yaml", "\n", "\r\n")), GAME.info().content_version);
    assert_ne!(version(edited("laws.yaml", "power: 20", "power: 21")), GAME.info().content_version);
}

#[test]
fn a_fault_names_its_file_and_line() {
    for (file, from, to, expected) in [
        ("laws.yaml", "id: density", "id: lever", "laws.yaml:16: lever: each law needs an id"),
        ("laws.yaml", "school: force", "school: unspecified", "laws.yaml:7: "),
        ("laws.yaml", "ru: Рычаг", "ru: ''", "laws.yaml:5: lever: its name is needed"),
        (
            "rules.yaml",
            "slots: 3, bridges: 2",
            "slots: 1, bridges: 1",
            "rules.yaml:9: level 4: it takes away",
        ),
        (
            "rules.yaml",
            "[power], mark: 150",
            "[power], mark: 162",
            "rules.yaml: the solver is stuck at level 1",
        ),
    ] {
        let fault = first_fault(&edited(file, from, to));
        assert!(fault.starts_with(expected), "{fault}");
    }
    assert_eq!(first_fault(&ContentFiles::default()), "laws.yaml: this file is missing");
}
