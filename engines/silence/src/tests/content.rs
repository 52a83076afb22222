use std::sync::Arc;

use croupier_engine::Game;
use croupier_engine::sim::simulate;

use super::bunker::GAME;
use crate::review;

/// What `content check` says once `from` has become `to` in one file.
fn faults_after(file: &str, from: &str, to: &str) -> Vec<String> {
    let mut files = GAME.content();
    let text = files.0.get_mut(file).unwrap();
    assert!(text.contains(from));
    *text = text.replacen(from, to, 1);
    review(&files).0.iter().map(ToString::to_string).collect()
}

#[test]
fn the_built_in_story_is_whole() {
    let (faults, summary) = review(&GAME.content());
    assert_eq!(faults, []);
    assert!(summary.words_en.min(summary.words_ru) >= 12_000, "{summary:?}");
    assert_eq!((summary.documents, summary.facts), (30, 92));
}

#[test]
fn the_manuals_scene_can_be_added_to_it() {
    let manual = include_str!("../../../../docs/silence.md");
    let example = manual.split("```").find_map(|block| block.strip_prefix("yaml\n")).unwrap();
    let mut files = GAME.content();
    files.0.insert("kettle.yaml".into(), example.into());
    let (faults, summary) = review(&files);
    assert_eq!((faults, summary.scenes), (Vec::new(), GAME.story.scenes.len() + 1));
}

#[test]
fn a_writers_slips_are_named_with_their_file_and_line() {
    let first = |from, to| faults_after("prologue.yaml", from, to).remove(0);
    let fault = first("next: lanskoy_tea_poured", "next: lanskoy_tea_pured");
    assert_eq!(fault, "prologue.yaml:4: lanskoy_tea: there is no scene `lanskoy_tea_pured`");
    let fault = first("lanskoy +1", "lanskoi +1");
    assert!(fault.starts_with("prologue.yaml:") && fault.contains("`lanskoi`"), "{fault}");
}

#[test]
fn lines_that_nobody_can_hear_are_reported() {
    let faults =
        faults_after("prologue.yaml", "next: lanskoy_tea_refused", "next: lanskoy_tea_left");
    assert!(faults.len() == 2 && faults[0].contains("nothing leads to its scene"), "{faults:?}");
    let faults = faults_after("act_2.yaml", "set sent_to_cellar", "set sent_to_celar");
    assert!(faults.len() == 2 && faults[0].contains("can never hold"), "{faults:?}");
}

#[test]
fn bots_play_twenty_clean_shifts_and_every_route_arrives() {
    let summary = simulate(&Arc::new(GAME.clone()), 20, 1, &mut || {});
    assert_eq!((summary.faults, summary.replay_mismatches), (Vec::new(), 0));
    for mode in ["chronicle", "protocol", "reality"] {
        assert_eq!(summary.report["routes"][mode].as_object().unwrap().len(), 10);
    }
}
