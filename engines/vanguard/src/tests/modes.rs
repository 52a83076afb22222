use std::time::Duration;

use croupier_engine::sim::{Bot, Simulate};
use croupier_engine::{Notice, SeatResult, Seed};

use super::prelude::*;
use crate::bots::RandomBot;
use crate::proto::{Entry, GoToLesson, Lesson, Mode, Options, Pass};
use crate::script::stage::START;
use crate::{Vanguard, content};

const USER: Viewer = Viewer::Seat(croupier_engine::Seat(0));

fn options(mode: Mode) -> Options {
    Options { mode: mode.into(), ..Options::default() }
}

fn alone(mode: Mode, entry: Entry, seed: u64) -> Table {
    Table::dealt_with(options(mode), [GAME.admit(&options(mode), entry, START).unwrap()], seed)
}

fn lesson(table: &Table) -> Lesson {
    GAME.view(&table.state, USER).lesson.unwrap()
}

fn go_to(table: &mut Table, number: u32) -> Result<(), &'static str> {
    table.submit(A, &Intent::answering(0, GoToLesson { number })).map_err(|it| it.reason)
}

/// Plays the listed move, or lets the house play its own.
fn follow(table: &mut Table) {
    match GAME.prompt(&table.state, USER) {
        Some(prompt) => {
            assert_eq!(prompt.intents.len(), 1);
            table.submit(A, &prompt.intents[0]).unwrap();
        }
        None => drop(table.expire()),
    }
}

#[test]
fn the_practice_bot_plays_whole_matches_in_time_and_beats_random_play() {
    let mut house_wins = 0;
    for seed in 0..10 {
        let mut table = alone(Mode::Practice, Entry::trial_deck("TD01"), seed);
        let mut user = RandomBot::new(Seed::from_number(seed));
        while table.ending().is_none() {
            match GAME.prompt(&table.state, USER) {
                Some(prompt) => {
                    let intent = user.decide(&GAME.view(&table.state, USER), &prompt);
                    table.submit(A, &intent).unwrap();
                }
                None => drop(table.expire()),
            }
            GAME.check(&table.state, table.now).unwrap();
        }
        assert_eq!(table.state.clocks[B].bank, Duration::from_secs(300));
        house_wins += u32::from(GAME.outcome(&table.state).unwrap().results[1] == SeatResult::Win);
    }
    assert!(house_wins >= 7, "{house_wins}");
}

#[test]
fn the_bot_takes_the_other_trial_deck_unless_one_is_named() {
    let admit = |entry| GAME.admit(&options(Mode::Practice), entry, START);
    let against =
        |set: &str| Entry { opponent_trial_deck: set.into(), ..Entry::trial_deck("TD01") };
    assert_eq!(admit(against("")).unwrap().opponent_trial_deck, "TD02");
    assert_eq!(admit(against("TD01")).unwrap().opponent_trial_deck, "TD01");
    assert_eq!(admit(against("BT01")).unwrap_err().reason, "ILLEGAL_DECK");
}

#[test]
fn an_outage_postpones_the_bots_move() {
    let mut table = alone(Mode::Practice, Entry::trial_deck("TD01"), 1);
    table.notice(Notice::Resumed { outage: Duration::from_secs(9) });
    assert_eq!(GAME.next_deadline(&table.state).unwrap().at, START + Duration::from_millis(9_700));
}

#[test]
fn following_the_tutorial_teaches_six_lessons_that_do_what_they_say() {
    let mut table = alone(Mode::Tutorial, Entry::default(), 1);
    let mut taught = Vec::new();
    while table.ending().is_none() {
        let Lesson { id, step, steps, .. } = lesson(&table);
        if step > steps {
            let damage = [A, B].map(|player| table.state.sides[player][FaceUpDamage].len());
            taught.push(format!("{id} {damage:?}"));
        }
        follow(&mut table);
    }
    let expected = [
        "ride [0, 0]",
        "call [0, 0]",
        "attack [0, 1]",
        "boost [0, 1]",
        "guard [0, 0]",
        "checks [0, 2]",
    ];
    assert_eq!(taught, expected);
    assert_eq!(GAME.outcome(&table.state).unwrap().reason, "TUTORIAL_DONE");
}

#[test]
fn a_move_off_the_script_is_refused_by_the_rules_first() {
    let mut table = alone(Mode::Tutorial, Entry::default(), 1);
    assert_eq!(table.refusal(table.riding("gallatin")), "WRONG_GRADE");
    assert_eq!(table.refusal(Pass {}), "NOT_THIS_STEP");
}

#[test]
fn a_lesson_can_be_repeated_or_skipped_in_the_entrys_language() {
    let mut table =
        alone(Mode::Tutorial, Entry { lang: "ru-RU".into(), lesson: 2, ..Entry::default() }, 1);
    let (first_step, first_prompt) = (lesson(&table), table.prompt(A));
    assert_eq!(first_step.title, "Призыв");
    follow(&mut table);
    go_to(&mut table, 2).unwrap();
    assert_eq!(lesson(&table), first_step);
    assert_eq!(table.submit(A, &first_prompt.intents[0]).unwrap_err().reason, "STALE_PROMPT");
    assert_eq!([0, 8].map(|number| go_to(&mut table, number)), [Err("UNKNOWN_LESSON"); 2]);
    go_to(&mut table, 7).unwrap();
    assert_eq!(GAME.outcome(&table.state).unwrap().reason, "TUTORIAL_DONE");
    assert_eq!(go_to(&mut Table::dealt(1), 1), Err("WRONG_ACTION"));
}

#[test]
fn an_abandoned_tutorial_ends() {
    let mut table = alone(Mode::Tutorial, Entry::default(), 1);
    assert_eq!(table.wait(390).state.ending.map(|it| it.reason), Some(EndReason::Afk));
}

#[test]
fn a_lesson_that_cannot_be_played_or_read_is_a_fault_with_its_line() {
    let path = "sets/td01/tutorial.yaml";
    let cases = [
        ("move: {ride: little_sage_marron}", "move: {ride: knight_of_silence_gallatin}", "grade"),
        ("title: {en: Call, ru: Призыв}", "title: {en: Call}", "no translation in `ru`"),
    ];
    for (right, wrong, cause) in cases {
        let mut files = content::built_in();
        let text = files.0.get_mut(path).unwrap();
        let line = text.lines().position(|line| line.contains(right)).unwrap() as u32 + 1;
        *text = text.replace(right, wrong);
        let faults = Vanguard::load(files).unwrap_err();
        assert_eq!((faults.len(), &*faults[0].file, faults[0].line), (1, path, Some(line)));
        assert!(faults[0].cause.contains(cause), "{}", faults[0]);
    }
}
