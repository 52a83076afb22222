use croupier_engine::{Game, Notice, Seat, Viewer};

use super::bunker::{Bunker, GAME, SEAT};
use crate::clock::GameTime;
use crate::meters::Meter;
use crate::proto::Command::*;
use crate::proto::event::Kind;
use crate::proto::intent::Action;
use crate::proto::{Ending, Intent, Item, Mode, Person, Place, Query, Settings, Tool, View};

#[test]
fn a_shift_with_no_input_ends_with_the_officer_relieved() {
    let mut bunker = Bunker::new(Mode::Protocol);
    assert_eq!(bunker.pass(3 * 3600).ending(), Ending::Relieved);
    assert_eq!(bunker.refusal(Wait), "ENDED");
}

#[test]
fn the_rate_follows_the_mode_the_alarm_and_the_accessibility_menu() {
    let rate = |bunker: &Bunker| bunker.view().clock.unwrap().rate;
    for (mode, in_alarm) in [(Mode::Chronicle, 0.6), (Mode::Protocol, 1.0), (Mode::Reality, 1.0)] {
        let mut bunker = Bunker::new(mode);
        assert_eq!(rate(&bunker), 1.5);
        assert_eq!(rate(bunker.pass(240)), in_alarm, "six game minutes on, at 02:47");
        bunker.act(Action::SetOptions(Settings { speed_percent: 125, ..Settings::default() }));
        assert_eq!(rate(&bunker), in_alarm * 1.25);
    }
    let hasty = Settings { speed_percent: 300, ..Settings::default() };
    assert_eq!(Bunker::new(Mode::Protocol).refusal(Action::SetOptions(hasty)), "BAD_SPEED");
}

#[test]
fn reality_has_no_pause_but_a_lost_connection_stops_the_clock_and_hides_the_room() {
    let mut bunker = Bunker::new(Mode::Reality);
    assert_eq!(bunker.pass(10).refusal(Pause), "PAUSE_FORBIDDEN");
    bunker.notice(Notice::Disconnected(Seat(0)));
    assert_eq!(bunker.pass(9_000).refusal(Wait), "PAUSED");
    assert_eq!(bunker.view().transcript, []);
    assert!(GAME.query(&bunker.shift, SEAT, &Query::default()).is_err());
    assert_eq!(bunker.act(Resume).view().clock.unwrap().game_ms, GameTime::START.plus(15).0);
}

#[test]
fn a_spectator_sees_only_the_act() {
    let bunker = Bunker::at(3, 30);
    let outline = View { act: bunker.view().act, ..View::default() };
    assert_eq!(GAME.view(&bunker.shift, Viewer::Spectator), outline);
}

#[test]
fn waiting_skips_to_the_next_beat_but_never_past_a_conversation() {
    let mut bunker = Bunker::new(Mode::Protocol);
    assert_eq!(bunker.act(Wait).shift.clock.game(), GameTime::at(2, 43));
    assert_eq!(bunker.refusal(Wait), "NOT_QUIET");
}

#[test]
fn sedykh_rings_again_once_and_each_time_unanswered_costs_his_trust() {
    let mut bunker = Bunker::new(Mode::Protocol);
    bunker.sit_until(GameTime::at(2, 51).plus(59));
    let missed = Kind::CallMissed(Person::Sedykh.into());
    assert_eq!(bunker.heard.iter().filter(|&kind| *kind == missed).count(), 2);
    assert_eq!(bunker.meter(Meter::Command), 3);
}

#[test]
fn a_caller_on_hold_threatens_at_twenty_seconds_and_hangs_up_at_thirty_five() {
    let mut bunker = Bunker::at(2, 55);
    bunker.act(Answer).act(HoldOn).pass(20);
    let warning = bunker.view().transcript.pop().unwrap();
    assert!(warning.text.unwrap().en.contains("count to fifteen"));
    assert_eq!(bunker.pass_ms(14_999).shift.caller(), Some(Person::Maya));
    assert_eq!(bunker.pass_ms(1).shift.caller(), None);
    assert_eq!(bunker.meter(Meter::Family), 1);
}

#[test]
fn the_black_phone_once_ignored_never_rings_again() {
    let mut bunker = Bunker::at(3, 17);
    bunker.act(IgnoreBlack).follow(Ending::Silence, |shift| shift.is_over());
    assert_eq!((bunker.shift.phone.black_rings, bunker.ending()), (1, Ending::DeadHand));
}

#[test]
fn ratnikov_blocks_the_radar_until_he_is_asked_to_move() {
    let mut bunker = Bunker::at(4, 10);
    bunker.sit_until(GameTime::at(4, 13));
    let signal = bunker.view().signals[0].number;
    assert_eq!(bunker.refusal(Intent::inspect(signal, Tool::Map)), "MONITOR_BLOCKED");
    bunker.act(AskToMove).act(Intent::inspect(signal, Tool::Map));
}

#[test]
fn a_search_takes_what_is_not_hidden() {
    let mut bunker = Bunker::at(3, 42);
    bunker.shift.hidden.clear();
    bunker.shift.meters.add(Meter::Suspicion, 2);
    bunker.act(Action::Hide(Item::Tape.into())).pass(41);
    assert_eq!(bunker.view().items().collect::<Vec<_>>(), [Item::Tape]);
    assert!(bunker.shift.obtained.contains(&Item::Recording));
}

#[test]
fn the_server_room_opens_in_the_second_act_to_a_friend_of_lanskoys() {
    assert_eq!(Bunker::at(3, 42).refusal(Place::ServerRoom), "WRONG_ACT");
    let mut bunker = Bunker::at(4, 8);
    assert!(bunker.act(Place::ServerRoom).pass(80).shift.has(Item::ContourFile));
}

#[test]
fn a_panic_halves_the_rate_for_three_seconds_and_clears_with_a_breath() {
    let mut bunker = Bunker::new(Mode::Protocol);
    bunker.shift.stress.halves = 190;
    let view = bunker.sit_until(GameTime::at(2, 47)).view();
    assert!(view.symptoms.unwrap().panic && view.clock.unwrap().rate == 0.5);
    assert_eq!(bunker.pass(3).view().clock.unwrap().rate, 1.0);
    let symptoms = bunker.act(BreatheIn).act(BreatheOut).view().symptoms.unwrap();
    assert_eq!((symptoms.panic, symptoms.tier), (false, 2));
}
