use std::time::Duration;

use croupier_engine::Notice;

use super::bunker::{Bunker, GAME};
use crate::clock::GameTime;
use crate::meters::Meter;
use crate::proto::Command::*;
use crate::proto::event::Kind;
use crate::proto::intent::Action;
use crate::proto::{
    ConsoleStage, Ending, Halt, Intent, LetterLine, Mode, Neutralisation, Person, all,
};
use crate::shift::Timer;

#[test]
fn a_hold_of_39_999_ms_fails_and_one_of_40_000_succeeds_in_every_mode() {
    for mode in all::<Mode>() {
        let mut bunker = Bunker::before_the_silence(mode);
        bunker.act(SilencePress).pass_ms(39_999).act(SilenceRelease).pass(5);
        assert!(bunker.heard.contains(&Kind::SilenceBroken(39_999)) && !bunker.shift.is_over());
        assert!(!bunker.act(SilencePress).pass_ms(39_999).shift.is_over());
        assert_eq!(bunker.pass_ms(1).ending(), Ending::Silence);
    }
}

#[test]
fn answering_a_shout_breaks_the_silence_and_a_refused_intent_does_not() {
    let mut bunker = Bunker::before_the_silence(Mode::Protocol);
    assert_eq!(bunker.act(SilencePress).pass(9).refusal(Pause), "PAUSE_FORBIDDEN");
    bunker.pass(1).act(Intent::say(false, "fault"));
    assert!(bunker.heard.contains(&Kind::SilenceBroken(10_000)));
}

#[test]
fn ratnikov_breaks_the_silence_unless_he_is_stopped() {
    let mut bunker = Bunker::before_the_silence(Mode::Protocol);
    bunker.shift.meters.add(Meter::Lanskoy, -3);
    assert!(bunker.act(SilencePress).pass(20).heard.contains(&Kind::SilenceBroken(20_000)));
    bunker.act(Neutralisation::Jam).pass(30).act(SilencePress).pass(40);
    assert_eq!(bunker.ending(), Ending::Silence);
}

#[test]
fn a_silence_that_ends_with_the_impact_comes_first() {
    let ending_if_late_by = |millis| {
        let mut bunker = Bunker::before_the_silence(Mode::Protocol);
        bunker.act(Neutralisation::Jam).sit_until(GameTime::at(5, 1));
        let impact = GAME.desk(&bunker.shift).moment_of(Timer::Impact).unwrap();
        bunker.shift.stress.halves = 0;
        bunker.pass_ms(impact.millis() - bunker.now.millis() - 40_000 + millis);
        bunker.act(SilencePress).pass(40).ending()
    };
    assert_eq!([0, 1].map(ending_if_late_by), [Ending::Silence, Ending::DeadHand]);
}

#[test]
fn an_outage_suspends_the_finale_as_of_its_start() {
    let mut bunker = Bunker::before_the_silence(Mode::Reality);
    let before = bunker.act(SilencePress).shift.clock.game();
    bunker.pass(2).now += Duration::from_secs(3_600);
    bunker.notice(Notice::Resumed { outage: Duration::from_secs(3_600) });
    assert_eq!(bunker.view().halt(), Halt::Suspended);
    let view = bunker.pass(500).act(Resume).view();
    assert_eq!(view.clock.unwrap().game_ms, before.plus(3).0);
    assert_eq!(view.finale.unwrap().silence_until, None);
}

#[test]
fn the_console_takes_its_seven_steps_in_order_and_can_be_cancelled_for_ten_seconds() {
    let mut bunker = Bunker::at(4, 55);
    let stage = |bunker: &Bunker| bunker.shift.finale.console;
    let code = bunker.view().finale.unwrap().code;
    assert_eq!(bunker.refusal(InsertKeys), "OUT_OF_ORDER");
    bunker.act(OpenCover).act(InsertKeys).act(Action::EnterCode("000000".into()));
    assert_eq!(bunker.refusal(Action::EnterCode(code.clone())), "BUSY");
    bunker.pass(10).act(Action::EnterCode(code));
    assert_eq!(stage(bunker.act(TurnKey).pass(5)), ConsoleStage::CodeAccepted, "too slow");
    bunker.act(TurnKey).act(TurnKey).act(ConfirmTarget);
    bunker.act(ButtonDown).pass_ms(2_999).act(ButtonUp);
    assert_eq!(stage(bunker.act(ButtonDown).pass_ms(12_999).act(Cancel)), ConsoleStage::Armed);
    assert_eq!(bunker.act(ConfirmTarget).act(ButtonDown).pass(13).ending(), Ending::Launch);
}

#[test]
fn a_distrusted_officer_gets_a_damaged_code_and_has_his_refusal_rejected() {
    let mut bunker = Bunker::at(4, 52);
    bunker.shift.meters.add(Meter::Command, -7);
    bunker.follow(Ending::DeadHand, |shift| shift.clock.game() >= GameTime::FINALE.plus(150));
    assert_eq!(bunker.view().finale.unwrap().code.matches('?').count(), 2);
    bunker.act(Action::Dial(Person::Sedykh.into())).pass(30);
    assert!(bunker.view().finale.unwrap().code.parse::<u32>().is_ok());
    assert_eq!(bunker.act(Refuse).pass(30).meter(Meter::Command), 2);
}

#[test]
fn ignoring_the_minister_brings_the_end_a_minute_nearer_and_a_lent_key_is_taken_back() {
    let mut bunker = Bunker::at(4, 59);
    bunker.act(Ignore).act(BorrowKey).sit_until(GameTime::at(5, 1));
    let finale = bunker.view().finale.unwrap();
    assert_eq!(
        (finale.launch_ms, finale.impact_ms),
        (Some(GameTime::at(5, 2).0), GameTime::at(5, 3).0)
    );
    assert_eq!(bunker.refusal(DestroyKey), "ITEM_NOT_HELD");
    assert_eq!(bunker.pass(70).ending(), Ending::DeadHand);
}

#[test]
fn the_letter_appears_in_the_epilogue_with_its_gaps_and_maya_answers_it() {
    let mut bunker = Bunker::before_the_silence(Mode::Protocol);
    bunker.act(Action::SetLetterLine(LetterLine { question: 2, line: Some(0) }));
    let epilogue = bunker.act(SilencePress).pass(40).view().epilogue.unwrap();
    let answers: Vec<_> = epilogue.letter.iter().map(|it| Some(&*it.answer.as_ref()?.en)).collect();
    assert_eq!(answers, [None, None, Some("Find work with a window.")]);
    assert_eq!(epilogue.afterword[0].speaker(), Person::Maya);
}
