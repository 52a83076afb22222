//! The content as its author meets it.

use croupier_engine::{ContentFault, Game};

use super::run::GAME;
use crate::{Imba, review};

fn faults_after(path: &str, old: &str, new: &str) -> Vec<ContentFault> {
    let mut files = GAME.content();
    let text = files.0.entry(path.into()).or_default();
    assert!(text.contains(old), "{path} has no `{old}`");
    *text = text.replacen(old, new, 1);
    Imba::load(files).err().unwrap_or_default()
}

#[test]
fn the_built_in_story_has_forty_eight_storylets() {
    let (faults, summary) = review(&GAME.content());
    assert_eq!(faults, []);
    assert_eq!((summary.terms, summary.synergies), (43, 10));
    assert_eq!((summary.storylets, summary.mandatory_storylets), (48, 14));
}

#[test]
fn a_slip_is_reported_with_its_file_and_cause() {
    let slips = [
        ("vocabulary.yaml", "path: ORBIT", "path: ORBITT", "NOVA: there is no PATH ORBITT"),
        ("vocabulary.yaml", "ru: Воля", "ru: ''", "WILL: a text is empty"),
        ("story/answers.yaml", "who: world", "who: wrold", "no speaker `wrold`"),
        ("story/synergies.yaml", "synergy: NOVA", "synergy: NOVAE", "never happens"),
        ("story/motifs.yaml", "knows: [mind]", "knows: [mined]", "no storylet learns `mined`"),
        ("story/defence.yaml", "order:", "ordre:", "ordre"),
        ("tuning.yaml", "hold_limit: 3", "hold_limit: 0", "must be from 1 to 9"),
        ("tuning.yaml", "[6, 5, 4]", "[20, 20, 20]", "needs of tier 3"),
        ("tuning.yaml", "schema: 1", "schema: 2", "schema 2"),
        ("tunning.yaml", "", "schema: 1", "no such file is read"),
    ];
    for (path, old, new, cause) in slips {
        let faults = faults_after(path, old, new);
        assert!(faults.iter().any(|it| it.file == path && it.cause.contains(cause)), "{faults:?}");
    }
    assert_eq!(faults_after("vocabulary.yaml", "[2, 1, 0]", "[2, 10, 0]")[0].line, Some(7));
}

#[test]
fn a_windows_editor_does_not_change_the_version() {
    let saved =
        |(path, text): (String, String)| (path, format!("\u{feff}{}", text.replace('\n', "\r\n")));
    let game = Imba::load(GAME.content().0.into_iter().map(saved).collect()).unwrap();
    assert_eq!(game.info().content_version, GAME.info().content_version);
}
