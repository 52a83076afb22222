use super::prelude::*;
use crate::proto::Choose;

#[test]
fn a_critical_trigger_may_split_its_parts_across_clans() {
    let mut table = scene().spare_attacker().deck(A, &["epona"]).battle_phase();
    table.attack("gallatin", "nehalem").no_guard().choose(&["gallatin"]).choose(&["hercules"]);
    assert_eq!((table.damage(B), table.checks(B)), (2, 2));
    assert_eq!((table.power(A, "gallatin"), table.power(A, "hercules")), (10_000, 15_000));
}

#[test]
fn a_trigger_is_compulsory_and_its_card_is_in_neither_hand_nor_damage() {
    let mut table = scene().spare_attacker().deck(A, &["epona"]).battle_phase();
    table.attack("gallatin", "nehalem").no_guard();
    assert_eq!(table.refusal(Choose::default()), "WRONG_COUNT");
    assert_eq!((table.names(A, Trigger), table.count(A, Hand)), (vec!["epona"], 0));
}

#[test]
fn a_stand_trigger_stands_a_rear_guard_and_never_the_vanguard() {
    let scene = scene().spare_attacker().unit(A, BackLeft, "marron").deck(A, &["flogal"]);
    let mut table = scene.battle_phase();
    table.attack("hercules", "nehalem").no_guard().attack("gallatin", "nehalem").no_guard();
    assert_eq!(
        table.refusal(Choose { card_ids: vec![table.id(A, "gallatin")] }),
        "NOT_A_CANDIDATE"
    );
    assert_eq!(
        table.prompt(A).choice.unwrap().candidates.len(),
        2,
        "standing Marron is a candidate"
    );
    table.choose(&["hercules"]).choose(&["hercules"]).attack("hercules", "nehalem").no_guard();
    assert_eq!(table.comparison(), (15_000, 10_000, true));
}

#[test]
fn a_stood_booster_goes_on_boosting() {
    let mut table = scene().unit(A, BackCenter, "marron").deck(A, &["flogal"]).battle_phase();
    table.boosted_attack("gallatin", "nehalem").no_guard().choose(&["gallatin"]);
    assert_eq!((table.comparison().0, table.unit(A, "marron").rested), (23_000, false));
}

#[test]
fn a_heal_takes_damage_of_either_face() {
    let scene = scene().deck(A, &["elaine"]).damage(A, 1).pile(A, FaceDownDamage, &["wingal"]);
    let mut table = scene.damage(B, 2).battle_phase();
    table.attack("gallatin", "nehalem").no_guard();
    assert_eq!(table.prompt(A).choice.unwrap().candidates.len(), 2);
    table.play(Choose { card_ids: table.side(A).face_down_damage_ids });
    assert_eq!((table.damage(A), table.names(A, Drop)), (1, vec!["wingal"]));
}

#[test]
fn a_heal_counts_only_the_damage_already_checked() {
    let scene = scene().deck(A, &["epona"]).damage(A, 1).deck(B, &["genjo", "bahr"]);
    let mut table = scene.battle_phase();
    table.attack("gallatin", "nehalem").no_guard();
    assert_eq!(table.names(B, FaceUpDamage), ["genjo", "bahr"]);
}

#[test]
fn power_from_a_damage_check_does_not_undo_the_hit_and_lasts_for_the_turn() {
    let mut table = scene().spare_attacker().deck(B, &["monica"]).battle_phase();
    table.attack("gallatin", "nehalem").no_guard();
    assert_eq!((table.damage(B), table.count(B, Hand)), (1, 1));
    table.attack("hercules", "nehalem").no_guard();
    assert_eq!(table.comparison(), (10_000, 15_000, false));
    assert_eq!((table.state.turn_player, table.power(B, "nehalem")), (B, 10_000));
}

#[test]
fn the_soul_does_not_supply_a_triggers_clan() {
    let mut table = scene().pile(A, Soul, &["bahr"]).deck(A, &["tahr"]).battle_phase();
    table.attack("gallatin", "nehalem").no_guard();
    assert_eq!((table.comparison().0, table.damage(B)), (10_000, 1));
}

#[test]
fn a_trigger_that_is_drawn_does_nothing() {
    let table = scene().deck(A, &["epona"]).at(Phase::Draw);
    assert_eq!((table.names(A, Hand), table.power(A, "gallatin")), (vec!["epona"], 10_000));
}
