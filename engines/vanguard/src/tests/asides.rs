use super::prelude::*;
use crate::proto::{Emote, EmoteId, Mute, Pause};

fn aside(
    table: &mut Table,
    player: Player,
    action: impl Into<proto::intent::Action>,
) -> Result<(), &'static str> {
    table.submit(player, &Intent::answering(0, action)).map_err(|rejection| rejection.reason)
}

fn seconds_left(table: &Table, player: Player) -> [u64; 3] {
    let mut clock = table.state.clocks[player].clone();
    clock.stop(table.now);
    [clock.pause_left, clock.turn_time, clock.bank].map(|span| span.as_secs())
}

fn last_events(table: &Table, viewer: Viewer) -> usize {
    table.log.last().unwrap().seen_by(viewer).count()
}

const GREETING: Emote = Emote { id: EmoteId::Greeting as i32 };

#[test]
fn a_pause_spends_its_budget_instead_of_the_turn_time() {
    let mut table = scene().main_phase();
    aside(table.wait(10), A, Pause { paused: true }).unwrap();
    assert_eq!(aside(&mut table, A, Pause { paused: true }), Err("NO_CHANGE"));
    aside(table.wait(25), A, Pause { paused: false }).unwrap();
    assert_eq!(seconds_left(table.wait(5), A), [35, 75, 300]);
}

#[test]
fn a_spent_budget_lets_the_clock_run_and_allows_no_more_pauses() {
    let mut table = scene().main_phase();
    aside(&mut table, A, Pause { paused: true }).unwrap();
    assert_eq!(seconds_left(table.wait(70), A), [0, 80, 300]);
    table.begin_battle();
    assert!(!table.side(A).clock.unwrap().paused, "a move ends the pause");
    assert_eq!(aside(&mut table, A, Pause { paused: true }), Err("NO_PAUSE_LEFT"));
}

#[test]
fn a_pause_costs_nothing_while_the_opponent_thinks_and_does_not_hold_them_up() {
    let mut table = scene().main_phase();
    aside(&mut table, B, Pause { paused: true }).unwrap();
    table.wait(30).pass_turn().wait(20);
    assert_eq!(seconds_left(&table, B), [40, 90, 300]);
}

#[test]
fn an_emote_needs_a_known_id_and_waits_for_its_cooldown() {
    let mut table = scene().main_phase();
    for id in [0, -1, 99] {
        assert_eq!(aside(&mut table, B, Emote { id }), Err("UNKNOWN_EMOTE"));
    }
    aside(&mut table, B, GREETING).unwrap();
    assert_eq!(last_events(&table, Viewer::Seat(A.seat())), 1);
    assert_eq!(aside(table.wait(2), B, GREETING), Err("EMOTE_COOLDOWN"));
    assert_eq!(aside(&mut table, A, GREETING), Ok(()));
    assert_eq!(aside(table.wait(1), B, GREETING), Ok(()));
}

#[test]
fn a_mute_stops_emotes_for_its_player_alone_and_is_kept_from_the_opponent() {
    let (mut table, [a, b]) = (scene().main_phase(), [A, B].map(|it| Viewer::Seat(it.seat())));
    let opponents_view = GAME.view(&table.state, b);
    aside(&mut table, A, Mute { muted: true }).unwrap();
    assert_eq!((last_events(&table, b), GAME.view(&table.state, b)), (0, opponents_view));
    aside(&mut table, B, GREETING).unwrap();
    assert_eq!([a, b, Viewer::Spectator].map(|viewer| last_events(&table, viewer)), [0, 1, 1]);
}

#[test]
fn emotes_do_not_save_a_silent_player() {
    let mut table = scene().main_phase();
    while table.ending().is_none() {
        aside(&mut table, A, GREETING).unwrap();
        while table.ending().is_none() && table.prompted() == B {
            table.play_default(B);
        }
        table.wait(5);
    }
    assert_eq!(
        table.state.ending.map(|it| (it.reason, it.winner)),
        Some((EndReason::Afk, Some(B)))
    );
}
