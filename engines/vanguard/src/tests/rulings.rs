//! Cases where the rules are easy to get wrong.

use super::prelude::*;
use crate::proto::{Accept, Activate, Choose};

#[test]
fn the_first_player_draws_but_cannot_attack() {
    let mut table = Table::dealt(1);
    table.play_default(A).play_default(B).play_default(A).play_default(B);
    let first = table.prompted();
    assert_eq!(table.count(first, Hand), 6);
    let [own, other] = [first, first.opponent()].map(|it| table.on(it, Vanguard).unwrap());
    table.pass(PromptKind::Ride);
    assert_eq!(table.refusal(table.attacking(own, other, false)), "FIRST_TURN");
    table.begin_battle().pass(PromptKind::Ride).begin_battle().attack(other, own);
    assert_eq!(table.asked(), (first, PromptKind::Guard));
}

#[test]
fn a_draw_trigger_draws_between_the_checks_of_a_twin_drive() {
    let scene = scene().vanguard(A, "brigitte").deck(A, &["govannon", "marron", "wingal"]);
    let mut table = scene.battle_phase();
    table.attack("brigitte", "nehalem").no_guard();
    assert_eq!(table.names(A, Hand), ["marron", "govannon", "wingal"]);
    let b_saw = |name| {
        let shows = |event: &Kind| matches!(event, Kind::CardMoved(it) if it.card.is_some_and(|card| table.is_named(card.printing, name)));
        table.events(Viewer::Seat(B.seat())).iter().any(shows)
    };
    assert_eq!(["govannon", "marron", "wingal"].map(b_saw), [true, false, true]);
}

#[test]
fn a_rested_unit_intercepts_but_not_from_the_back_or_under_attack() {
    let front =
        scene().unit(B, FrontLeft, "gallatin").rested(B, FrontLeft).unit(B, FrontRight, "randolf");
    let mut table = front.unit(B, BackLeft, "tristan").hand(B, &["flogal"]).battle_phase();
    table.attack("gallatin", "randolf");
    assert_eq!(table.refusal(table.intercepting("tristan")), "NOT_IN_FRONT_ROW");
    assert_eq!(table.refusal(table.intercepting("randolf")), "UNDER_ATTACK");
    table.intercept("gallatin").guard("flogal").no_guard();
    assert_eq!((table.comparison().1, table.names(B, Drop)), (23_000, vec!["gallatin", "flogal"]));
}

#[test]
fn guardians_obey_the_grade_limit() {
    let scene = scene().vanguard(B, "trumpeter").hand(B, &["marron", "iseult", "epona"]);
    let mut table = scene.battle_phase();
    table.attack("gallatin", "trumpeter");
    assert_eq!(table.refusal(table.guarding("marron")), "WRONG_GRADE");
    assert_eq!(table.refusal(table.guarding("iseult")), "WRONG_GRADE");
    assert_eq!(table.guard("epona").names(B, Guardians), ["epona"]);
}

fn heal_check(damage_of_a: usize, damage_of_b: usize) -> Table {
    let scene = scene().spare_attacker().vanguard(B, "gallatin").deck(B, &["elaine"]);
    let mut table = scene.damage(A, damage_of_a).damage(B, damage_of_b).battle_phase();
    table.attack("gallatin", "gallatin").no_guard();
    table
}

#[test]
fn a_heal_saves_from_the_sixth_damage() {
    let mut table = heal_check(5, 5);
    table.choose_any();
    assert_eq!((table.ending(), table.damage(B), table.power(B, "gallatin")), (None, 5, 15_000));
    assert_eq!(table.names(B, FaceUpDamage).last(), Some(&"elaine"));
}

#[test]
fn the_checked_card_is_not_damage_yet() {
    let table = heal_check(3, 2);
    assert_eq!((table.damage(B), table.count(B, Drop), table.power(B, "gallatin")), (3, 0, 15_000));
}

#[test]
fn a_trigger_needs_its_clan_on_the_field() {
    let hit_despite_a_kagero_guardian = |scene: Scene| {
        let own = scene.spare_attacker().unit(A, BackCenter, "marron");
        let mut table =
            own.vanguard(B, "gallatin").hand(B, &["bahr"]).deck(B, &["monica"]).battle_phase();
        table.boosted_attack("gallatin", "gallatin").guard("bahr").no_guard();
        table
    };
    let without = hit_despite_a_kagero_guardian(scene());
    assert_eq!((without.count(B, Hand), without.power(B, "gallatin")), (0, 10_000));
    let mut with = hit_despite_a_kagero_guardian(scene().unit(B, BackLeft, "gojo"));
    with.choose(&["gallatin"]);
    assert_eq!((with.count(B, Hand), with.power(B, "gallatin")), (1, 15_000));
}

#[test]
fn a_counter_blast_is_paid_once_for_each_triggering() {
    let mut table = scene().vanguard(A, "bors").damage(A, 2).battle_phase();
    table.attack("bors", "nehalem").accept().choose_any().expect(PromptKind::Guard);
    assert_eq!(
        (table.power(A, "bors"), table.count(A, FaceDownDamage), table.damage(A)),
        (13_000, 1, 2)
    );

    let mut spent = scene().vanguard(A, "bors").filled(A, FaceDownDamage, 2).battle_phase();
    assert_eq!(spent.attack("bors", "nehalem").expect(PromptKind::Guard).power(A, "bors"), 10_000);
}

#[test]
fn overlord_attacks_again_after_hitting_a_rear_guard() {
    let own = scene().vanguard(A, "overlord").unit(A, BackCenter, "bahr").damage(A, 3);
    let mut table = own.unit(B, FrontLeft, "marron").main_phase();
    table.activate("overlord", 2).begin_battle().boosted_attack("overlord", "marron").no_guard();
    assert_eq!((table.comparison().0, table.checks(A)), (24_000, 1));
    assert_eq!(table.refusal(table.attacking("overlord", "nehalem", true)), "NO_BOOSTER");
    table.attack("overlord", "nehalem").no_guard();
    assert_eq!((table.comparison(), table.checks(A)), ((16_000, 10_000, true), 2));
    assert!(table.unit(A, "overlord").rested);
}

#[test]
fn neither_soul_nor_guardians_keep_overlord_company() {
    let own = scene().unit(A, FrontLeft, "marron").unit(A, BackLeft, "wingal");
    let scene = own.vanguard(B, "overlord").pile(B, Soul, &["bahr"]).hand(B, &["monica"]);
    let mut table = scene.battle_phase();
    table.boosted_attack("marron", "overlord").guard("monica").no_guard();
    assert_eq!(table.comparison(), (14_000, 14_000, true));
    assert_eq!(table.pass_turn().power(B, "overlord"), 9_000);
}

fn guarded_by_iseult(vanguard: &str, other_card: &str) -> Table {
    let own = scene().vanguard(A, "brigitte").spare_attacker().deck(A, &["epona"]);
    let mut table = own.vanguard(B, vanguard).hand(B, &["iseult", other_card]).battle_phase();
    table.attack("brigitte", vanguard).guard("iseult");
    table
}

#[test]
fn a_perfect_guard_does_not_cancel_the_attack() {
    let mut table = guarded_by_iseult("gallatin", "marron");
    table.accept().choose(&["marron"]).no_guard().choose(&["hercules"]).choose(&["brigitte"]);
    assert_eq!((table.comparison(), table.checks(A)), ((15_000, 10_000, false), 2));
    assert_eq!(table.unit(A, "hercules").critical, 2);
    table.attack("hercules", "gallatin").no_guard();
    assert_eq!(table.damage(B), 2, "the protection ends with its battle");
}

#[test]
fn a_perfect_guard_needs_its_clan_in_hand_and_under_attack() {
    let mut no_card = guarded_by_iseult("gallatin", "bahr");
    assert_eq!(no_card.refusal(Accept {}), "CANNOT_PAY");
    assert_eq!(no_card.decline().power(B, "gallatin"), 10_000);

    let mut kagero = guarded_by_iseult("nehalem", "marron");
    kagero.accept().choose(&["marron"]).no_guard().choose_any().choose_any();
    assert!(kagero.comparison().2);
}

#[test]
fn blaster_blade_differs_on_each_circle() {
    let ready = || scene().damage(A, 2).hand(A, &["blade"]).unit(B, BackLeft, "bahr");
    let mut ridden = ready().at(Phase::Ride);
    assert_eq!(ridden.ride("blade").accept().names(B, Drop), ["bahr"]);

    let mut called = ready().main_phase();
    called.call("blade", FrontLeft).accept();
    assert_eq!((called.on(B, BackLeft), called.count(A, FaceDownDamage)), (Some("bahr"), 2));

    let mut moved = ready().unit(A, BackLeft, "blade").main_phase();
    assert_eq!(moved.swap(FrontLeft).asked(), (A, PromptKind::Main));
}

#[test]
fn barcgal_reaches_blaster_blade_in_one_turn() {
    let scene = scene().vanguard(A, "barcgal").damage(A, 1).hand(A, &["marron", "flogal"]);
    let mut table = scene.deck(A, &["llew", "blade"]).at(Phase::Ride);
    table.ride("marron").accept().place(BackLeft);
    table.activate("barcgal", 2).choose(&["llew"]).place(BackRight).call("flogal", BackCenter);
    table.activate("llew", 1).choose(&["blade"]).expect(PromptKind::Main);
    assert!(!table.unit(A, "blade").rested);
    assert_eq!(table.names(A, Soul), ["llew", "barcgal", "flogal", "marron"]);
}

#[test]
fn gancelot_may_waste_its_cost_and_find_nothing() {
    for (found, hand) in [(&["blade"][..], 1), (&[], 0)] {
        let scene = scene().vanguard(A, "gancelot").damage(A, 2).hand(A, &["gancelot"]);
        let mut table = scene.deck(A, &["blade"]).main_phase();
        table.activate("gancelot", 1);
        assert_eq!((table.count(A, FaceDownDamage), table.power(A, "gancelot")), (2, 9_000));
        table
            .play(Activate { card_id: table.in_pile(A, Hand, "gancelot"), ability: 2 })
            .choose(found);
        assert_eq!((table.count(A, Hand), table.shuffles()), (hand, 1));
        assert_eq!(table.count_events(|event| matches!(event, Kind::CardRevealed(_))), 1 + hand);
        assert!(table.names(A, Deck).contains(&"gancelot"));
    }
}

#[test]
fn alfred_counts_his_knights_on_his_own_turn_as_the_vanguard() {
    let knights =
        scene().vanguard(A, "alfred").unit(A, BackCenter, "marron").unit(A, FrontLeft, "gallatin");
    let mut table = knights.unit(A, BackLeft, "wingal").unit(A, BackRight, "bahr").battle_phase();
    assert_eq!(table.power(A, "alfred"), 16_000);
    assert_eq!(table.refusal(table.attacking("alfred", "nehalem", true)), "CANNOT_BE_BOOSTED");
    assert_eq!(table.pass_turn().power(A, "alfred"), 10_000);

    let mut rear_guard =
        scene().unit(A, FrontLeft, "alfred").unit(A, BackLeft, "marron").battle_phase();
    assert_eq!(rear_guard.boosted_attack("alfred", "nehalem").power(A, "alfred"), 18_000);
}

#[test]
fn tejas_reaches_the_back_of_the_facing_column() {
    let own = scene().unit(A, FrontLeft, "tejas").unit(A, BackLeft, "jarran");
    let front =
        own.unit(B, FrontLeft, "randolf").unit(B, FrontRight, "gallatin").hand(B, &["flogal"]);
    let all =
        front.unit(B, BackLeft, "bahr").unit(B, BackCenter, "gojo").unit(B, BackRight, "marron");
    let mut table = all.battle_phase();
    for target in ["bahr", "gojo"] {
        assert_eq!(table.refusal(table.attacking("tejas", target, false)), "INVALID_TARGET");
    }
    table.boosted_attack("tejas", "marron").guard("flogal").intercept("gallatin").no_guard();
    assert_eq!(table.comparison(), (18_000, 23_000, false));
}

#[test]
fn the_battle_goes_on_without_its_target() {
    let own = scene().vanguard(A, "goku").unit(A, BackCenter, "aermo").unit(A, FrontLeft, "joka");
    let scene = own.deck(A, &["yaksha"]).unit(B, FrontLeft, "marron").hand(B, &["flogal"]);
    let mut table = scene.battle_phase();
    table.boosted_attack("goku", "marron").guard("flogal").no_guard().expect(PromptKind::Attack);
    assert_eq!((table.checks(A), table.comparison().2, table.power(A, "joka")), (2, false, 6_000));
    assert_eq!(table.names(B, Drop), ["marron", "flogal"]);
}

#[test]
fn of_three_abilities_at_once_the_turn_players_go_first_in_any_order() {
    let triggered = || {
        let own = scene().vanguard(A, "nehalem").unit(A, BackLeft, "joka").damage(A, 2);
        let both =
            own.hand(A, &["yaksha", "berserk_dragon"]).unit(B, FrontLeft, "blightops").damage(B, 1);
        let mut table = both.main_phase();
        table.call("berserk_dragon", FrontLeft).accept();
        table
    };
    let (mut joka_first, mut yaksha_first) = (triggered(), triggered());
    joka_first.resolve("joka", 1).resolve("yaksha", 1).accept();
    yaksha_first.resolve("yaksha", 1).accept().resolve("joka", 1);
    for mut table in [joka_first, yaksha_first] {
        table.pass(PromptKind::AbilityOrder);
        assert_eq!((table.power(A, "joka"), table.on(A, Vanguard)), (9_000, Some("yaksha")));
        assert_eq!(table.asked(), (B, PromptKind::OptionalAbility));
        assert_eq!(table.accept().play(Choose::default()).asked(), (A, PromptKind::Main));
    }
}

#[test]
fn battleraizer_goes_home_at_the_end_of_a_turn_in_which_it_boosted() {
    let ready =
        || scene().unit(A, FrontLeft, "sword").unit(A, BackLeft, "battleraizer").battle_phase();
    let mut table = ready();
    table.boosted_attack("sword", "nehalem").no_guard();
    assert_eq!((table.comparison().0, table.on(A, BackLeft)), (16_000, Some("battleraizer")));
    table.pass_turn();
    assert_eq!((table.on(A, BackLeft), table.count(A, Deck), table.shuffles()), (None, 21, 1));
    assert_eq!(table.pass_turn().pass_turn().shuffles(), 1, "a delayed ability triggers once");
    assert_eq!(ready().pass_turn().on(A, BackLeft), Some("battleraizer"));
}

#[test]
fn driving_the_last_card_loses_before_the_damage() {
    let mut table = scene().deck_size(A, 1).damage(B, 5).battle_phase();
    table.attack("gallatin", "nehalem").no_guard();
    assert_eq!((table.ending(), table.damage(B)), (Some((EndReason::DeckOut, Some(B))), 5));
}

#[test]
fn brutal_jack_attacks_only_on_a_turn_when_it_has_paid() {
    let ready = || {
        scene().vanguard(A, "jack").unit(A, BackCenter, "tough_boy").spare_attacker().damage(A, 1)
    };
    let mut unpaid = ready().battle_phase();
    assert_eq!(unpaid.refusal(unpaid.attacking("jack", "nehalem", false)), "RESTRAINT");
    assert_eq!(unpaid.refusal(unpaid.activating("jack", 2)), "WRONG_ACTION");

    let mut table = ready().main_phase();
    table.activate("jack", 2).begin_battle().boosted_attack("jack", "nehalem").no_guard();
    assert_eq!(table.comparison().0, 24_000);
    table.pass_turn().pass_turn().pass(PromptKind::Ride).begin_battle();
    assert_eq!(table.refusal(table.attacking("jack", "nehalem", false)), "RESTRAINT");
}

#[test]
fn brutal_jack_as_a_rear_guard_has_no_bonus_and_intercepts_for_free() {
    let own = scene().unit(A, FrontLeft, "jack").unit(A, BackLeft, "tough_boy").damage(A, 1);
    let mut table = own.unit(B, FrontLeft, "jack").main_phase();
    table
        .activate("jack", 2)
        .begin_battle()
        .boosted_attack("jack", "nehalem")
        .intercept("jack")
        .no_guard();
    assert_eq!(table.comparison(), (19_000, 15_000, true));
}

#[test]
fn trigger_power_on_the_booster_reaches_the_attacker() {
    let mut table = scene().unit(A, BackCenter, "marron").deck(A, &["epona"]).battle_phase();
    table
        .boosted_attack("gallatin", "nehalem")
        .no_guard()
        .choose(&["gallatin"])
        .choose(&["marron"]);
    assert_eq!(table.comparison().0, 23_000);
}
