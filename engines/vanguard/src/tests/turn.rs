use croupier_engine::{Notice, SeatResult};

use super::prelude::*;
use crate::proto::{Ride, Swap};

#[test]
fn the_phases_come_in_order_with_no_second_main_phase() {
    let mut table = scene().at(Phase::Stand);
    table.pass(PromptKind::Ride).pass(PromptKind::Main).pass(PromptKind::Attack);
    let began = |event| if let Kind::PhaseBegan(it) = event { Some(it.phase()) } else { None };
    let phases: Vec<_> = table.events(Viewer::Spectator).into_iter().filter_map(began).collect();
    use Phase::{Battle, Draw, End, Main, Ride, Stand};
    assert_eq!(phases, [Stand, Draw, Ride, Main, Battle, End, Stand, Draw, Ride]);
    assert_eq!(table.asked(), (B, PromptKind::Ride));
}

#[test]
fn only_the_turn_player_stands_and_draws() {
    let table = scene().rested(A, Vanguard).rested(B, Vanguard).at(Phase::Stand);
    assert!(!table.unit(A, "gallatin").rested && table.unit(B, "nehalem").rested);
    assert_eq!((table.count(A, Hand), table.count(B, Hand)), (1, 0));
}

#[test]
fn a_ride_is_of_the_same_grade_or_one_higher() {
    let hand = ["flogal", "wingal", "randolf", "bors"];
    let ready = || scene().vanguard(A, "marron").hand(A, &hand).at(Phase::Ride);
    let mut table = ready();
    assert_eq!(table.refusal(table.riding("flogal")), "WRONG_GRADE");
    assert_eq!(table.refusal(table.riding("bors")), "WRONG_GRADE");
    assert_eq!(ready().ride("wingal").on(A, Vanguard), Some("wingal"));
    assert_eq!(ready().ride("randolf").on(A, Vanguard), Some("randolf"));
}

#[test]
fn a_ride_arrives_standing_over_the_soul_once_a_turn() {
    let scene = scene().rested(A, Vanguard).pile(A, Soul, &["marron"]);
    let mut table = scene.hand(A, &["bors", "brigitte"]).at(Phase::Ride);
    table.ride("bors");
    assert!(!table.unit(A, "bors").rested);
    assert_eq!(table.names(A, Soul), ["marron", "gallatin"]);
    assert_eq!(table.refusal(table.riding("brigitte")), "WRONG_ACTION");
}

#[test]
fn a_call_is_of_at_most_the_vanguards_grade_and_to_a_rear_guard_circle() {
    let mut table = scene().hand(A, &["bors", "randolf", "flogal"]).main_phase();
    assert_eq!(table.refusal(table.calling("bors", FrontLeft)), "WRONG_GRADE");
    assert_eq!(table.refusal(table.calling("randolf", Vanguard)), "INVALID_CIRCLE");
    table.call("randolf", BackCenter).call("flogal", FrontLeft);
    assert_eq!(
        (table.on(A, BackCenter), table.on(A, FrontLeft)),
        (Some("randolf"), Some("flogal"))
    );
}

#[test]
fn a_call_retires_the_occupant() {
    let mut table = scene().unit(A, FrontLeft, "marron").hand(A, &["randolf"]).main_phase();
    table.call("randolf", FrontLeft);
    assert_eq!((table.on(A, FrontLeft), table.names(A, Drop)), (Some("randolf"), vec!["marron"]));
}

#[test]
fn a_unit_may_attack_on_the_turn_it_arrives() {
    let mut table = scene().hand(A, &["sword"]).main_phase();
    table.call("sword", FrontLeft).begin_battle().attack("sword", "nehalem").no_guard();
    assert_eq!(table.damage(B), 1);
}

#[test]
fn swapped_units_keep_their_state_and_their_bonuses() {
    let scene = scene().unit(A, BackLeft, "marron").rested(A, BackLeft);
    let mut table = scene.hand(A, &["unicorn"]).main_phase();
    table.call("unicorn", FrontLeft).choose(&["marron"]).swap(FrontLeft).expect(PromptKind::Main);
    let marron = table.unit(A, "marron");
    assert_eq!(
        (marron.circle(), marron.rested, marron.power),
        (proto::Circle::FrontLeft, true, 10_000)
    );
    assert_eq!(table.on(A, BackLeft), Some("unicorn"));
}

#[test]
fn only_the_side_columns_swap() {
    let mut table = scene().unit(A, BackCenter, "marron").unit(A, BackLeft, "wingal").main_phase();
    assert_eq!(table.refusal(Swap { front: Vanguard.to_wire() }), "INVALID_CIRCLE");
    assert_eq!(table.refusal(Swap { front: BackCenter.to_wire() }), "INVALID_CIRCLE");
    assert_eq!(table.refusal(Swap { front: FrontRight.to_wire() }), "EMPTY_COLUMN");
    table.swap(FrontLeft);
    assert_eq!((table.on(A, FrontLeft), table.on(A, BackLeft)), (Some("wingal"), None));
}

#[test]
fn a_hand_has_no_size_limit() {
    let mut table = scene().filled(A, Hand, 20).main_phase();
    assert_eq!(table.pass_turn().count(A, Hand), 20);
}

#[test]
fn the_battle_phase_ends_by_itself_when_nothing_can_attack() {
    let table = scene().rested(A, Vanguard).battle_phase();
    assert_eq!(table.asked(), (B, PromptKind::Ride));
}

#[test]
fn drawing_the_last_card_loses() {
    let table = scene().deck_size(A, 1).at(Phase::Draw);
    assert_eq!(table.ending(), Some((EndReason::DeckOut, Some(B))));
}

#[test]
fn losing_at_once_is_a_draw() {
    let table = scene().deck_size(A, 1).damage(B, 6).at(Phase::Draw);
    let outcome = GAME.outcome(&table.state).unwrap();
    assert_eq!(
        (outcome.results, outcome.reason.as_str()),
        (vec![SeatResult::Draw; 2], "DOUBLE_LOSS")
    );
}

#[test]
fn either_player_may_concede_at_any_time() {
    for mut table in [Table::dealt(1), scene().main_phase()] {
        table.submit(B, &Intent::concede()).unwrap();
        let outcome = GAME.outcome(&table.state).unwrap();
        assert_eq!(outcome.results, [SeatResult::Win, SeatResult::Loss]);
        assert_eq!(outcome.reason, "CONCESSION");
        assert_eq!(GAME.next_deadline(&table.state), None);
        let late = Intent::answering(1, Ride::default());
        assert_eq!(table.submit(A, &late).unwrap_err().reason, "MATCH_OVER");
    }
}

#[test]
fn leaving_on_purpose_concedes() {
    let mut table = scene().main_phase();
    assert_eq!(
        table.notice(Notice::Left(A.seat())).ending(),
        Some((EndReason::Concession, Some(B)))
    );
}
