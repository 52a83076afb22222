use super::prelude::*;
use crate::proto::{BattleStep, ModifierSource};

#[test]
fn the_steps_come_in_order_and_only_a_vanguard_drives() {
    let mut table = scene().spare_attacker().battle_phase();
    table.attack("gallatin", "nehalem").no_guard().attack("hercules", "nehalem").no_guard();
    let step = |event| if let Kind::BattleAdvanced(it) = event { Some(it.step()) } else { None };
    let steps: Vec<_> = table.events(Viewer::Spectator).into_iter().filter_map(step).collect();
    use BattleStep::{Attack, Close, Damage, Drive, Guard};
    assert_eq!(steps, [Attack, Guard, Drive, Damage, Close, Attack, Guard, Damage, Close]);
    assert_eq!((table.checks(A), table.count(A, Hand)), (1, 1));
}

#[test]
fn a_view_lists_what_makes_up_a_power() {
    let scene = scene().vanguard(A, "blade").unit(A, BackCenter, "wingal").hand(B, &["ganlu"]);
    let mut table = scene.battle_phase();
    table.boosted_attack("blade", "nehalem").guard("ganlu");
    let parts = |unit: proto::Unit| {
        unit.modifiers.iter().map(|it| (it.source(), it.power)).collect::<Vec<_>>()
    };
    let boosted = [(ModifierSource::UntilEndOfBattle, 4_000), (ModifierSource::Boost, 6_000)];
    assert_eq!(parts(table.unit(A, "blade")), boosted);
    assert_eq!(parts(table.unit(B, "nehalem")), [(ModifierSource::Shield, 10_000)]);
    assert_eq!((table.power(A, "blade"), table.power(B, "nehalem")), (19_000, 20_000));
}

#[test]
fn the_opponent_sees_the_checked_cards_but_not_the_one_that_a_trigger_draws() {
    let mut table =
        scene().vanguard(A, "brigitte").deck(A, &["govannon", "marron", "wingal"]).battle_phase();
    table.attack("brigitte", "nehalem").no_guard();
    let is_seen = |name| {
        let shows = |event: &Kind| matches!(event, Kind::CardMoved(it) if it.card.is_some_and(|card| table.is_named(card.printing, name)));
        table.events(Viewer::Seat(B.seat())).iter().any(shows)
    };
    assert_eq!(["govannon", "marron", "wingal"].map(is_seen), [true, false, true]);
}

#[test]
fn concealed_damage_arrives_face_down() {
    let mut table = scene().concealed().battle_phase();
    table.attack("gallatin", "nehalem").no_guard();
    let side = table.side(B);
    assert_eq!((side.face_down_damage_ids.len(), side.face_up_damage.len()), (1, 0));
}
