//! Every scenario file, and the runner that plays them.

use std::fs;
use std::path::Path;

use croupier_engine::ContentFiles;

use super::prelude::{GAME, Game};
use crate::scenario::{ScenarioResult, run, unexercised};

fn files_of_the_rules() -> ContentFiles {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("scenarios");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.display().to_string(), fs::read_to_string(&path).unwrap())).collect()
}

#[test]
fn every_scenario_passes_and_the_sets_own_exercise_every_ability() {
    let (faults, abilities) = unexercised(&GAME, &GAME.content());
    let faults = faults.into_iter().chain(unexercised(&GAME, &files_of_the_rules()).0);
    let faults: Vec<_> = faults.map(|fault| fault.to_string()).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!(abilities, Vec::<String>::new());
}

#[test]
fn a_sets_scenarios_need_no_other_set() {
    for withdrawn in ["sets/bt01/", "sets/td01/", "sets/td02/"] {
        let mut files = GAME.content();
        files.0.retain(|path, _| !path.starts_with(withdrawn));
        let game = GAME.with_content(&files).unwrap();
        assert_eq!(unexercised(&game, &files), Default::default(), "without {withdrawn}");
    }
}

/// Lines 1 to 5 of a file are its head, so `steps` begin on line 6.
fn file(given: &str, steps: &[&str]) -> String {
    let steps: Vec<_> = steps.iter().map(|step| format!("      - {step}\n")).collect();
    format!(
        "schema: 1\nscenarios:\n  - name: test\n    given: {given}\n    play:\n{}",
        steps.concat()
    )
}

fn result(text: &str) -> ScenarioResult {
    run(&GAME, "test.yaml", text).remove(0)
}

#[track_caller]
fn assert_fails(text: &str, line: u64, cause: &str) {
    let failure = result(text).failure.unwrap_or_else(|| panic!("this passes:\n{text}"));
    assert!(failure.line == line && failure.cause.contains(cause), "{failure:?} for\n{text}");
}

const BORS: &str = "{phase: battle, a: {vanguard: knight_of_conviction_bors, damage: 1}}";
const ATTACK: &str = "attack: {with: vanguard}";
const USE: &str = "use: knight_of_conviction_bors";
const TRUE: &str = "expect: {turn: 3}";

#[test]
fn a_prompt_that_no_step_answers_fails() {
    let asked = "unexpected prompt: a is asked `optional_ability` by knight_of_conviction_bors#1";
    assert_fails(&file(BORS, &[ATTACK, "end_guard", TRUE]), 7, asked);
    assert_fails(&file(BORS, &[ATTACK, "use: wingal", TRUE]), 7, asked);
    assert_fails(&file(BORS, &[ATTACK, TRUE]), 7, asked);
    assert_eq!(
        result(&file(BORS, &[ATTACK, "expect: {a: {asked: optional_ability}}"])).failure,
        None
    );
}

#[test]
fn a_choice_that_nothing_asks_for_fails() {
    assert_fails(&file(BORS, &[ATTACK, USE, USE, TRUE]), 8, "unused choice");
    assert_fails(&file("{b: {damage: 6}}", &[TRUE, "end_turn"]), 7, "the match is over");
}

#[test]
fn expecting_nothing_fails() {
    assert_fails(&file(BORS, &[ATTACK, USE]), 3, "expects nothing");
    for empty in ["{}", "{a: {}}", "{a: {power: {}}}", "{b: {deck_top: []}}"] {
        assert_fails(&file(BORS, &[&format!("expect: {empty}")]), 6, "expects nothing");
    }
}

#[test]
fn a_slip_of_the_pen_is_named_with_its_line() {
    for (given, step, line, cause) in [
        ("{phaze: main}", TRUE, 4, "phaze"),
        ("{a: {hnd: 1}}", TRUE, 4, "hnd"),
        ("{a: {hand: [bors]}}", TRUE, 4, "the nearest is `knight_of_conviction_bors`"),
        ("{a: {hand: 999999}}", TRUE, 4, "more than the 255"),
        ("{only_in_format: modern}", TRUE, 4, "no format"),
        ("{a: {shuffles: 1}}", TRUE, 4, "not given"),
        ("{}", "expct: {turn: 3}", 6, "expct"),
        ("{}", "expect: {a: {powr: {vanguard: 1}}}", 6, "powr"),
        ("{}", "expect: {a: {hand: 0, hand: 1}}", 6, "hand"),
        ("{}", "expect: {a: {front_left: }}", 6, ""),
        ("{}", "attack: {with: vanguard, bost: true}", 6, "bost"),
        ("{}", "{expect: {turn: 3}, turn: 4}", 6, ""),
    ] {
        assert_fails(&file(given, &[step]), line, cause);
    }
    assert_fails("schema: 2\nplays: []", 1, "schema 2");
    assert_fails("schema: 1\nscenarios: []", 1, "no scenarios");
}

#[test]
fn every_kind_of_expectation_can_fail() {
    let circles = [
        "vanguard",
        "front_left",
        "front_right",
        "back_left",
        "back_center",
        "back_right",
        "deck_bottom",
    ];
    let lists = [
        "hand",
        "soul",
        "drop",
        "damage",
        "spent_damage",
        "guardians",
        "checks",
        "revealed",
        "deck_top",
    ];
    let others = [
        "rested: []",
        "deck_size: 1",
        "hand: 9",
        "shuffles: 1",
        "power: {vanguard: 1}",
        "critical: {vanguard: 2}",
    ];
    let of_a = (circles.map(|key| format!("{key}: wingal")).into_iter())
        .chain(lists.map(|key| format!("{key}: [wingal]")))
        .chain(others.map(String::from))
        .map(|fact| format!("a: {{{fact}}}"));
    let general = [
        "turn: 4",
        "resolved: []",
        "winner: a",
        "b: {asked: main}",
        "b: {candidates: 0}",
        "battle: {attack: 1, defence: 1, hit: true}",
    ];
    for fact in of_a.chain(general.map(String::from)) {
        assert_fails(&file(BORS, &[ATTACK, USE, &format!("expect: {{{fact}}}")]), 8, "");
    }
}

#[test]
fn a_refusal_must_happen_and_for_its_reason() {
    let refused =
        |attempt| file(BORS, &[&format!("refused: {{move: {{{attempt}}}, because: UNIT_RESTED}}")]);
    assert_fails(&refused(ATTACK), 6, "the move was accepted");
    assert_fails(&refused("attack: {with: vanguard, boost: true}"), 6, "found NO_BOOSTER");
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let clean = file(BORS, &[ATTACK, USE, "expect: {a: {power: {vanguard: 13000}}}"]);
    let saved = result(&format!("\u{feff}{}", clean.replace('\n', "\r\n")));
    assert_eq!((&saved.failure, &saved.trace), (&None, &result(&clean).trace));
    assert!(
        saved.trace.iter().any(|line| line.ends_with("bors gets +3000 power until end of battle"))
    );
}

#[test]
fn only_an_ability_that_did_its_work_in_a_passing_scenario_is_exercised() {
    let exercises = |ability: &str, text: String| {
        let files = ContentFiles::from_iter([("sets/x/scenarios/test.yaml", text)]);
        !unexercised(&GAME, &files).1.iter().any(|it| it == ability)
    };
    let bors = "knight_of_conviction_bors#1";
    assert!(exercises(bors, file(BORS, &[ATTACK, USE, TRUE])));
    assert!(!exercises(bors, file(BORS, &[ATTACK, USE, "expect: {turn: 9}"])));
    assert!(!exercises(bors, file(BORS, &[ATTACK, "decline: knight_of_conviction_bors", TRUE])));
    for (soul, works) in [("blaster_blade", true), ("wingal", false)] {
        let given =
            format!("{{a: {{vanguard: solitary_knight_gancelot, damage: 2, soul: [{soul}]}}}}");
        let text = file(&given, &["activate: solitary_knight_gancelot#1", TRUE]);
        assert_eq!(exercises("solitary_knight_gancelot#1", text), works);
    }
    for (friend, applies) in [("wingal", true), ("dragon_monk_gojo", false)] {
        let given = format!("{{a: {{vanguard: dragonic_overlord, back_left: {friend}}}}}");
        assert_eq!(exercises("dragonic_overlord#1", file(&given, &[TRUE])), applies);
    }
}

#[test]
fn the_manuals_example_passes() {
    let manual =
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/scenarios.md"))
            .unwrap();
    let example = manual.split("```").find_map(|block| block.strip_prefix("yaml")).unwrap();
    for result in run(&GAME, "scenarios.md", example) {
        assert_eq!(result.failure, None);
    }
}
