use super::prelude::*;
use crate::proto::{BattleStep, ModifierSource};

#[test]
fn an_attack_hits_when_powers_are_equal() {
    let mut table = scene().battle_phase();
    table.attack("gallatin", "nehalem").no_guard();
    assert_eq!(table.comparison(), (10_000, 10_000, true));
    assert_eq!((table.count(B, FaceUpDamage), table.damage(A)), (1, 0));
}

#[test]
fn a_weaker_attacker_misses_and_comes_to_no_harm() {
    let mut table = scene().unit(A, FrontLeft, "marron").battle_phase();
    table.attack("marron", "nehalem").no_guard();
    assert_eq!((table.comparison(), table.damage(B)), ((8_000, 10_000, false), 0));
    assert!(table.unit(A, "marron").rested);
}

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
fn a_standing_front_row_unit_attacks_any_front_row_unit() {
    let own = scene().unit(A, FrontLeft, "sword").unit(A, BackRight, "marron").rested(A, Vanguard);
    let both = own.unit(B, FrontLeft, "bahr").rested(B, FrontLeft).unit(B, BackRight, "gojo");
    let mut table = both.battle_phase();
    assert_eq!(table.refusal(table.attacking("marron", "bahr", false)), "NOT_IN_FRONT_ROW");
    assert_eq!(table.refusal(table.attacking("gallatin", "bahr", false)), "UNIT_RESTED");
    assert_eq!(table.refusal(table.attacking("sword", "gojo", false)), "INVALID_TARGET");
    table.attack("sword", "bahr").no_guard();
    assert_eq!((table.names(B, Drop), table.damage(B)), (vec!["bahr"], 0));
}

#[test]
fn a_boost_is_optional_and_rests_the_booster() {
    let ready = || scene().unit(A, BackCenter, "marron").battle_phase();
    let (mut boosted, mut alone) = (ready(), ready());
    boosted.boosted_attack("gallatin", "nehalem");
    alone.attack("gallatin", "nehalem");
    assert_eq!((boosted.power(A, "gallatin"), boosted.unit(A, "marron").rested), (18_000, true));
    assert_eq!((alone.power(A, "gallatin"), alone.unit(A, "marron").rested), (10_000, false));
}

#[test]
fn a_booster_stands_directly_behind_and_has_boost() {
    let rested = scene().unit(A, BackCenter, "marron").rested(A, BackCenter);
    for scene in
        [rested, scene().unit(A, BackLeft, "marron"), scene().unit(A, BackCenter, "randolf")]
    {
        let mut table = scene.battle_phase();
        assert_eq!(table.refusal(table.attacking("gallatin", "nehalem", true)), "NO_BOOSTER");
    }
}

#[test]
fn guardians_add_their_shields_and_are_retired_hit_or_not() {
    let ready =
        || scene().unit(A, BackCenter, "marron").hand(B, &["bahr", "monica"]).battle_phase();
    let (mut stopped, mut hit) = (ready(), ready());
    stopped.boosted_attack("gallatin", "nehalem").guard("bahr").guard("monica").no_guard();
    hit.boosted_attack("gallatin", "nehalem").guard("bahr").no_guard();
    assert_eq!((stopped.comparison(), stopped.count(B, Drop)), ((18_000, 20_000, false), 2));
    assert_eq!((hit.comparison(), hit.count(B, Drop)), ((18_000, 15_000, true), 1));
}

#[test]
fn a_card_without_a_shield_may_guard() {
    let mut table = scene().vanguard(B, "goku").hand(B, &["yaksha"]).battle_phase();
    table.attack("gallatin", "goku").guard("yaksha").no_guard();
    assert_eq!(
        (table.comparison(), table.names(B, Drop)),
        ((10_000, 10_000, true), vec!["yaksha"])
    );
}

#[test]
fn an_interceptor_has_no_grade_limit_but_needs_the_skill() {
    let scene =
        scene().vanguard(B, "undeux").unit(B, FrontLeft, "tejas").unit(B, FrontRight, "bahr");
    let mut table = scene.battle_phase();
    table.attack("gallatin", "undeux");
    assert_eq!(table.refusal(table.intercepting("bahr")), "CANNOT_INTERCEPT");
    assert_eq!(table.intercept("tejas").power(B, "undeux"), 11_000);
}

#[test]
fn a_vanguard_cannot_intercept() {
    let mut table = scene().unit(B, FrontLeft, "bahr").battle_phase();
    table.attack("gallatin", "bahr");
    assert_eq!(table.refusal(table.intercepting("nehalem")), "CANNOT_INTERCEPT");
}

#[test]
fn a_vanguard_drives_against_a_rear_guard_and_critical_plays_no_part() {
    let mut table = scene().deck(A, &["epona"]).unit(B, FrontLeft, "bahr").battle_phase();
    table.attack("gallatin", "bahr").no_guard();
    assert_eq!((table.names(A, Hand), table.names(B, Drop)), (vec!["epona"], vec!["bahr"]));
    assert_eq!(table.damage(B), 0);
}

#[test]
fn the_sixth_damage_ends_the_match_before_another_check() {
    let mut table =
        scene().deck(A, &["epona"]).damage(B, 5).deck(B, &["bahr", "genjo"]).battle_phase();
    table.attack("gallatin", "nehalem").no_guard();
    assert_eq!((table.ending(), table.checks(B)), (Some((EndReason::Damage, Some(A))), 1));
}

#[test]
fn face_down_damage_counts_towards_a_loss() {
    let mut table = scene().damage(B, 2).filled(B, FaceDownDamage, 3).battle_phase();
    table.attack("gallatin", "nehalem").no_guard();
    assert_eq!(table.ending(), Some((EndReason::Damage, Some(A))));
}

#[test]
fn hit_abilities_come_after_the_damage_and_the_retirements() {
    let scene = scene().unit(A, BackCenter, "aermo").hand(B, &["monica"]);
    let mut table = scene.battle_phase();
    table.boosted_attack("gallatin", "nehalem").guard("monica").no_guard();
    assert_eq!(table.asked(), (A, PromptKind::OptionalAbility));
    assert_eq!((table.damage(B), table.names(B, Drop)), (1, vec!["monica"]));
}

#[test]
fn the_attackers_hit_abilities_go_before_the_defenders_drop_abilities() {
    let scene = scene().unit(A, BackCenter, "aermo").unit(B, FrontLeft, "blightops").damage(B, 1);
    let mut table = scene.battle_phase();
    table.boosted_attack("gallatin", "blightops").no_guard();
    assert_eq!(table.asked(), (A, PromptKind::OptionalAbility));
    assert_eq!(table.decline().asked(), (B, PromptKind::OptionalAbility));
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
