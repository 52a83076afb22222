use croupier_engine::{Notice, SeatResult};

use super::prelude::*;
use crate::proto::Ride;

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
