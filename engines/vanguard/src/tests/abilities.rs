//! How abilities work in general.

use super::prelude::*;
use crate::proto::{Accept, Pass};

#[test]
fn a_continuous_ability_follows_the_table_in_mid_battle() {
    let scene = scene().vanguard(B, "overlord").unit(B, FrontLeft, "tejas");
    let mut table = scene.battle_phase();
    assert_eq!(table.attack("gallatin", "overlord").power(B, "overlord"), 11_000);
    assert_eq!(table.intercept("tejas").power(B, "overlord"), 9_000 + 5_000);
}

#[test]
fn an_act_repeats_and_stacks_while_it_can_be_paid_for() {
    let mut table =
        scene().vanguard(A, "gancelot").pile(A, Soul, &["blade"]).damage(A, 5).main_phase();
    table.activate("gancelot", 1).choose_any().activate("gancelot", 1).choose_any();
    let gancelot = table.unit(A, "gancelot");
    assert_eq!((gancelot.power, gancelot.critical), (19_000, 3));
    assert_eq!(table.refusal(table.activating("gancelot", 1)), "CANNOT_PAY");
}

#[test]
fn an_act_is_played_only_in_the_main_phase_and_from_its_zone() {
    let ready = || scene().unit(A, FrontLeft, "gancelot").damage(A, 2);
    let (mut main, mut battle) = (ready().main_phase(), ready().battle_phase());
    assert_eq!(main.refusal(main.activating("gancelot", 1)), "WRONG_ZONE");
    assert_eq!(main.refusal(main.activating("gancelot", 3)), "NO_SUCH_ABILITY");
    assert_eq!(battle.refusal(battle.activating("gancelot", 1)), "WRONG_ACTION");
}

#[test]
fn a_cost_is_paid_whole_or_not_at_all() {
    let mut no_card = scene().unit(A, BackLeft, "gojo").main_phase();
    assert_eq!(no_card.refusal(no_card.activating("gojo", 1)), "CANNOT_PAY");
    let mut rested =
        scene().unit(A, BackLeft, "gojo").rested(A, BackLeft).hand(A, &["bahr"]).main_phase();
    assert_eq!(rested.refusal(rested.activating("gojo", 1)), "CANNOT_PAY");
}

#[test]
fn the_payer_picks_the_cards() {
    let scene = scene().vanguard(A, "bors").pile(A, FaceUpDamage, &["wingal", "marron"]);
    let mut table = scene.battle_phase();
    table.attack("bors", "nehalem").accept().choose(&["marron"]);
    assert_eq!(
        (table.names(A, FaceUpDamage), table.names(A, FaceDownDamage)),
        (vec!["wingal"], vec!["marron"])
    );
}

#[test]
fn a_declined_ability_costs_nothing() {
    let mut table = scene().vanguard(A, "bors").damage(A, 1).battle_phase();
    table.attack("bors", "nehalem").decline();
    assert_eq!((table.power(A, "bors"), table.count(A, FaceUpDamage)), (10_000, 1));
}

#[test]
fn an_ability_that_cannot_be_paid_for_cannot_be_accepted() {
    let mut table = scene().vanguard(A, "morgana").battle_phase();
    assert_eq!(table.attack("morgana", "nehalem").refusal(Accept {}), "CANNOT_PAY");
}

#[test]
fn a_condition_is_tested_on_resolution() {
    let ready = || {
        let own = scene().vanguard(A, "voidmaster").unit(A, BackCenter, "dreadmaster").damage(A, 2);
        let mut table = own.hand(B, &["bahr", "gojo", "joka"]).battle_phase();
        table.boosted_attack("voidmaster", "nehalem").no_guard().resolve("voidmaster", 2);
        table
    };
    // Both abilities trigger with 2 cards against 3. After one discard, the hand is no longer smaller.
    assert_eq!(ready().decline().asked(), (A, PromptKind::OptionalAbility));
    assert_eq!(ready().accept().choose_any().choose(&["gojo"]).asked(), (B, PromptKind::Ride));
}

#[test]
fn attack_and_boost_abilities_trigger_together_and_neither_can_be_skipped() {
    let scene = scene().vanguard(A, "bors").unit(A, BackCenter, "battleraizer").damage(A, 1);
    let mut table = scene.battle_phase();
    table.boosted_attack("bors", "nehalem").expect(PromptKind::AbilityOrder);
    assert_eq!(table.refusal(Pass {}), "WRONG_ACTION");
    table.resolve("bors", 1).accept().expect(PromptKind::Guard);
    assert_eq!(table.power(A, "bors"), 10_000 + 3_000 + 3_000 + 3_000);
}

#[test]
fn up_to_allows_none() {
    let own = scene().vanguard(A, "vortex_dragon").filled(A, Soul, 7).damage(A, 5);
    let ready = own.unit(B, FrontLeft, "bahr");
    let mut table = ready.main_phase();
    table.activate("vortex_dragon", 2).choose(&[]).expect(PromptKind::Main);
    assert_eq!((table.on(B, FrontLeft), table.count(A, Soul)), (Some("bahr"), 0));
}

#[test]
fn an_ability_resolves_after_its_card_has_gone_but_cannot_reach_it() {
    let own = scene().vanguard(A, "deathrex").unit(A, BackCenter, "battleraizer");
    let mut table = own.battle_phase();
    table.boosted_attack("deathrex", "nehalem").resolve("deathrex", 1).no_guard();
    assert_eq!((table.names(A, Drop), table.shuffles()), (vec!["battleraizer"], 1));
}

#[test]
fn a_bonus_lasts_for_the_battle_or_for_the_turn() {
    let scene = scene().vanguard(A, "bors").unit(A, FrontLeft, "morgana").spare_attacker();
    let mut table = scene.damage(A, 1).battle_phase();
    table.attack("bors", "nehalem").accept().no_guard();
    table.attack("morgana", "nehalem").accept().choose_any().no_guard();
    assert_eq!((table.power(A, "bors"), table.power(A, "morgana")), (10_000, 10_000));
    assert_eq!(table.pass_turn().power(A, "morgana"), 6_000);
}

#[test]
fn a_new_vanguard_inherits_no_bonus() {
    let scene = scene().hand(A, &["unicorn"]).pile(A, Drop, &["frank"]).damage(A, 3);
    let mut table = scene.main_phase();
    assert_eq!(table.call("unicorn", BackLeft).power(A, "gallatin"), 12_000);
    assert_eq!(table.activate("frank", 1).power(A, "frank"), 10_000);
}

#[test]
fn a_loss_is_not_tested_in_the_middle_of_an_ability() {
    let mut table = scene().vanguard(A, "apollon").damage(A, 2).deck_size(A, 4).battle_phase();
    table.attack("apollon", "nehalem").no_guard().accept();
    assert_eq!((table.count(A, Deck), table.ending()), (0, None));
    assert_eq!((table.choose_any().count(A, Deck), table.ending()), (1, None));
}

#[test]
fn concealed_damage_arrives_face_down() {
    let mut table = scene().concealed().battle_phase();
    table.attack("gallatin", "nehalem").no_guard();
    assert_eq!(
        (table.side(B).face_down_damage_ids.len(), table.side(B).face_up_damage.len()),
        (1, 0)
    );
}

#[test]
fn concealed_damage_is_spent_face_up_and_charged_face_down() {
    let scene = scene().concealed().vanguard(A, "jack").hand(A, &["dumpty"]).damage(A, 1);
    let mut table = scene.main_phase();
    assert_eq!(table.activate("jack", 2).count(A, FaceUpDamage), 1);
    assert_eq!(table.refusal(table.activating("jack", 2)), "CANNOT_PAY");
    assert_eq!(table.call("dumpty", FrontLeft).count(A, FaceDownDamage), 1);
}
