use std::collections::BTreeSet;
use std::time::Duration;

use croupier_engine::sim::Bot;
use croupier_engine::{Notice, SeatResult, Seed};

use super::prelude::*;
use crate::bots::RandomBot;
use crate::proto::{Entry, Options};

/// Seconds of turn time and of bank, for a clock that is stopped.
fn time_left(table: &Table, player: Player) -> (i64, i64) {
    let clock = table.side(player).clock.unwrap();
    (clock.turn_time_left.unwrap().seconds, clock.bank_left.unwrap().seconds)
}

fn seconds_to_deadline(table: &Table, player: Player) -> i64 {
    table.prompt(player).deadline.unwrap().seconds - proto::timestamp(table.now).seconds
}

#[test]
fn only_the_prompted_players_clock_runs() {
    let mut table = scene().spare_attacker().battle_phase();
    table.wait(30).attack("gallatin", "nehalem").wait(20);
    assert_eq!(time_left(&table, A), (60, 300));
    table.no_guard();
    assert_eq!((time_left(&table, B), seconds_to_deadline(&table, A)), ((70, 300), 360));
}

#[test]
fn turn_time_is_refilled_and_the_bank_is_not() {
    let mut table = scene().main_phase();
    table.wait(100).pass_turn();
    assert_eq!(time_left(&table, A), (90, 290));
}

#[test]
fn with_both_spent_the_defaults_finish_the_turn() {
    let mut table = scene().at(Phase::Ride);
    assert_eq!(table.wait(389).asked(), (A, PromptKind::Ride));
    assert_eq!(table.wait(1).asked(), (B, PromptKind::Ride));
    assert_eq!((time_left(&table, A), seconds_to_deadline(&table, B)), ((90, 0), 390));
}

#[test]
fn a_silent_mulligan_costs_only_the_silent_player() {
    let mut table = Table::dealt(1);
    table.play_default(A).play_default(B).wait(10).play_default(A).wait(380);
    assert_eq!((table.state.turn, table.ending()), (1, None));
    assert_eq!(table.state.clocks[A].bank, Duration::from_secs(300));
    assert_eq!(table.state.clocks[B].bank, Duration::ZERO);
}

/// Between them, these come to every kind of prompt.
fn tables_of_every_prompt() -> Vec<Table> {
    let amaterasu = scene().vanguard(A, "amaterasu").filled(A, Soul, 8).damage(A, 5);
    let mut drawing = amaterasu.battle_phase();
    drawing.attack("amaterasu", "nehalem").no_guard().accept();
    let mut placing = scene().vanguard(A, "barcgal").hand(A, &["marron"]).at(Phase::Ride);
    placing.ride("marron").accept();
    let mut ordering =
        scene().vanguard(A, "bors").unit(A, BackCenter, "battleraizer").battle_phase();
    ordering.boosted_attack("bors", "nehalem");
    vec![drawing, placing, ordering, scene().vanguard(A, "amaterasu").main_phase(), Table::dealt(1)]
}

#[test]
fn every_kind_of_prompt_has_a_default_that_applies_at_its_deadline() {
    let mut kinds = BTreeSet::new();
    let mut bot = RandomBot::new(Seed::from_number(1));
    for mut table in tables_of_every_prompt() {
        while table.ending().is_none() {
            let player = table.prompted();
            let prompt = table.prompt(player);
            kinds.insert(prompt.kind);
            let copy = || Table {
                game: table.game,
                state: table.state.clone(),
                now: table.now,
                log: Vec::new(),
            };
            let (mut silent, mut answered) = (copy(), copy());
            silent.expire();
            answered.play_default(player);
            assert_eq!(Some(proto::timestamp(silent.now)), prompt.deadline);
            assert_eq!(
                (&silent.state.sides, &silent.state.questions),
                (&answered.state.sides, &answered.state.questions)
            );
            let waiting = player.opponent();
            if table.state.questions[waiting].is_none() {
                assert_eq!(silent.state.clocks[waiting].bank, table.state.clocks[waiting].bank);
                assert_eq!(silent.state.clocks[waiting].turn_time, Duration::from_secs(90));
            }
            table.submit(player, &bot.decide(&table.view(player), &prompt)).unwrap();
        }
    }
    let all = (1..).take_while(|&kind| PromptKind::try_from(kind).is_ok());
    // The tutorial plays no defaults.
    assert_eq!(kinds, all.filter(|&kind| kind != PromptKind::LessonDone as i32).collect());
}

fn sleep_through_turn(table: &mut Table) {
    let turn = table.state.turn;
    while table.state.turn == turn && table.ending().is_none() {
        table.expire();
    }
}

#[test]
fn three_silent_turns_in_a_row_lose() {
    let mut table = scene().main_phase();
    for _ in 0..3 {
        assert_eq!(table.ending(), None);
        sleep_through_turn(table.pass_turn());
    }
    assert_eq!(table.ending(), Some((EndReason::Afk, Some(A))));
}

#[test]
fn any_intent_starts_the_count_of_silent_turns_again() {
    let mut table = scene().main_phase();
    sleep_through_turn(table.pass_turn());
    sleep_through_turn(table.pass_turn());
    table.pass(PromptKind::Ride).begin_battle().attack("gallatin", "nehalem").no_guard();
    sleep_through_turn(&mut table);
    sleep_through_turn(table.pass_turn());
    assert_eq!(table.ending(), None);
}

#[test]
fn a_disconnected_player_has_five_minutes_and_the_opponent_is_told() {
    let mut table = scene().main_phase();
    table.notice(Notice::Disconnected(B.seat()));
    let told = table.events(Viewer::Seat(A.seat())).pop();
    assert_eq!(
        told,
        Some(Kind::PresenceChanged(proto::PresenceChanged { seat: 1, connected: false }))
    );
    let return_by = proto::timestamp(table.now + Duration::from_secs(300));
    assert_eq!(table.view(A).sides[1].clock.unwrap().return_by, Some(return_by));
    assert_eq!(table.wait(299).ending(), None);
    assert_eq!(table.wait(1).ending(), Some((EndReason::Disconnected, Some(A))));
}

#[test]
fn coming_back_lifts_the_deadline() {
    let mut table = scene().main_phase();
    table.notice(Notice::Disconnected(B.seat())).wait(299).notice(Notice::Connected(B.seat()));
    assert_eq!((table.wait(60).ending(), table.side(B).clock.unwrap().return_by), (None, None));
}

#[test]
fn with_both_gone_it_is_no_contest() {
    let mut table = scene().main_phase();
    table.notice(Notice::Disconnected(A.seat())).wait(100).notice(Notice::Disconnected(B.seat()));
    assert_eq!(table.wait(199).ending(), None);
    let outcome = GAME.outcome(&table.wait(1).state).unwrap();
    assert_eq!(
        (outcome.results, outcome.reason.as_str()),
        (vec![SeatResult::NoContest; 2], "ABANDONED")
    );
}

#[test]
fn an_outage_costs_nobody_any_time() {
    let mut table = scene().main_phase();
    table.notice(Notice::Disconnected(B.seat())).wait(30);
    let outage = Duration::from_secs(3_600);
    table.now += outage;
    table.notice(Notice::Resumed { outage });
    assert!(matches!(table.events(Viewer::Spectator).pop(), Some(Kind::MatchResumed(_))));
    assert_eq!(seconds_to_deadline(&table, A), 360);
    assert_eq!(table.wait(269).ending(), None);
    assert_eq!(table.wait(1).ending(), Some((EndReason::Disconnected, Some(A))));
}

fn seconds(seconds: i64) -> Option<prost_types::Duration> {
    Some(prost_types::Duration { seconds, nanos: 0 })
}

#[test]
fn options_are_completed_with_their_defaults() {
    let complete = Options {
        format: "classic".into(),
        turn_time: seconds(90),
        bank: seconds(300),
        return_time: seconds(300),
        afk_turns: Some(3),
        mode: proto::Mode::Unspecified.into(),
        pause_budget: seconds(60),
        emote_cooldown: seconds(3),
        house_delay: Some(prost_types::Duration { seconds: 0, nanos: 700_000_000 }),
    };
    assert_eq!(GAME.complete_options(Options::default()), Ok(complete));
}

#[test]
fn a_match_keeps_to_its_options() {
    let options = Options {
        turn_time: seconds(5),
        bank: seconds(0),
        afk_turns: Some(1),
        ..Options::default()
    };
    let mut table = Table::dealt_with(options, ["TD01", "TD02"].map(Entry::trial_deck), 1);
    assert_eq!(table.wait(9).ending(), None);
    let second = table.state.turn_player.opponent();
    assert_eq!(table.wait(1).ending(), Some((EndReason::Afk, Some(second))));
}

#[test]
fn a_bad_option_is_refused_by_name() {
    let none = Options::default;
    for (options, name) in [
        (Options { turn_time: seconds(0), ..none() }, "turn_time"),
        (Options { bank: seconds(-1), ..none() }, "bank"),
        (Options { return_time: seconds(i64::MAX), ..none() }, "return_time"),
        (Options { afk_turns: Some(0), ..none() }, "afk_turns"),
    ] {
        let rejection = GAME.complete_options(options).unwrap_err();
        assert!(
            rejection.reason == "INVALID_OPTIONS" && rejection.message.contains(name),
            "{rejection}"
        );
    }
}
