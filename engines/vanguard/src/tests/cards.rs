//! Cards that use a part of the vocabulary which no ruling reaches.

use super::prelude::*;
use crate::proto::Draw;

#[test]
fn brigitte_and_tristan_gain_power_from_a_grade_three_of_their_clan() {
    for (name, power) in [("brigitte", 15_000), ("tristan", 13_000)] {
        let mut table = scene().vanguard(A, name).deck(A, &["bors", "goku"]).battle_phase();
        assert_eq!(table.attack(name, "nehalem").no_guard().comparison().0, power);
    }
}

#[test]
fn randolf_gains_power_only_with_the_larger_hand() {
    for (cards, power) in [(1, 8_000), (2, 11_000)] {
        let scene = scene().vanguard(A, "randolf").filled(A, Hand, cards).filled(B, Hand, 1);
        assert_eq!(scene.battle_phase().attack("randolf", "nehalem").power(A, "randolf"), power);
    }
}

#[test]
fn gojo_rests_and_discards_to_draw() {
    let mut table = scene().unit(A, BackLeft, "gojo").hand(A, &["bahr"]).main_phase();
    table.activate("gojo", 1).choose(&["bahr"]);
    assert_eq!((table.names(A, Hand), table.names(A, Drop)), (vec!["noa"], vec!["bahr"]));
    assert!(table.unit(A, "gojo").rested);
}

#[test]
fn rakshasa_gains_power_when_berserk_dragon_retires_a_rear_guard() {
    let own = scene().vanguard(A, "nehalem").unit(A, BackLeft, "rakshasa").damage(A, 2);
    let scene =
        own.hand(A, &["berserk_dragon"]).unit(B, FrontLeft, "bors").unit(B, BackLeft, "marron");
    let mut table = scene.main_phase();
    table.call("berserk_dragon", FrontLeft).accept();
    assert_eq!((table.names(B, Drop), table.power(A, "rakshasa")), (vec!["marron"], 6_000));
}

#[test]
fn amaterasu_charges_the_soul_and_may_bury_the_next_card() {
    let ready = || scene().vanguard(A, "amaterasu").deck(A, &["nike", "gemini"]).main_phase();
    let mut table = ready();
    assert!(table.is_named(table.prompt(A).card.unwrap().printing, "gemini"));
    assert_eq!((table.accept().names(A, Deck)[0], table.names(A, Soul)), ("gemini", vec!["nike"]));
    assert_eq!(ready().pass(PromptKind::TopCard).names(A, Deck).last(), Some(&"gemini"));
}

#[test]
fn amaterasu_draws_up_to_five() {
    let mut table =
        scene().unit(A, FrontLeft, "amaterasu").filled(A, Soul, 8).damage(A, 5).battle_phase();
    table.attack("amaterasu", "nehalem").no_guard().accept();
    assert_eq!(table.refusal(Draw { count: 6 }), "WRONG_COUNT");
    assert_eq!((table.play(Draw { count: 3 }).count(A, Hand), table.count(A, Drop)), (3, 8));
}

#[test]
fn lohengrin_retires_every_rear_guard() {
    let own = scene().unit(A, FrontLeft, "lohengrin").filled(A, Soul, 12).damage(A, 5);
    let mut table = own.unit(B, FrontLeft, "bahr").unit(B, BackRight, "gojo").battle_phase();
    table.attack("lohengrin", "nehalem").no_guard().accept();
    let prompt = table.prompt(A);
    assert!(prompt.choice.unwrap().abridged && prompt.intents.len() == 1);
    assert_eq!(table.choose(&["noa"; 8]).names(B, Drop), ["bahr", "gojo"]);
}

#[test]
fn aleph_becomes_the_embodiment_of_victory_and_recovers_its_damage() {
    let units =
        scene().vanguard(A, "knight_aleph").unit(A, BackLeft, "bahr").unit(A, BackRight, "tahr");
    let mut table = units.damage(A, 1).deck(A, &["victory_aleph"]).main_phase();
    table.activate("knight_aleph", 1).choose(&["victory_aleph"]);
    assert_eq!((table.count(A, Soul), table.count(A, FaceUpDamage)), (3, 0));
    table.activate("victory_aleph", 2);
    assert_eq!((table.count(A, Soul), table.count(A, FaceUpDamage)), (0, 1));
}

#[test]
fn conroe_retires_itself_to_search() {
    let scene =
        scene().unit(A, BackLeft, "conroe").damage(A, 1).deck(A, &["tejas", "marron", "bahr"]);
    let mut table = scene.main_phase();
    assert_eq!(table.activate("conroe", 2).prompt(A).choice.unwrap().candidates.len(), 1);
    assert_eq!(
        (table.choose(&["bahr"]).names(A, Hand), table.names(A, Drop)),
        (vec!["bahr"], vec!["conroe"])
    );
}

#[test]
fn a_call_by_an_ability_ignores_the_grade_limit() {
    let scene = scene().vanguard(A, "marron").unit(A, FrontLeft, "alfred").damage(A, 3);
    let mut table = scene.deck(A, &["gallatin"]).main_phase();
    table.activate("alfred", 3).choose(&["gallatin"]).place(FrontRight);
    assert_eq!(table.on(A, FrontRight), Some("gallatin"));
}

#[test]
fn brakki_returns_to_the_deck_in_the_close_step() {
    let mut table = scene().unit(A, FrontLeft, "brakki").filled(A, Soul, 1).battle_phase();
    table.attack("brakki", "nehalem").accept().no_guard().expect(PromptKind::Attack);
    assert_eq!(
        (table.comparison().0, table.on(A, FrontLeft), table.count(A, Deck)),
        (14_000, None, 21)
    );
}

#[test]
fn karma_queen_holds_a_unit_down_for_one_stand_phase() {
    let own = scene().hand(A, &["karma_queen"]).damage(A, 2);
    let mut table = own.unit(B, FrontLeft, "bahr").rested(B, FrontLeft).main_phase();
    assert!(table.call("karma_queen", BackLeft).accept().pass_turn().unit(B, "bahr").rested);
    assert!(!table.pass_turn().pass_turn().unit(B, "bahr").rested);
}

#[test]
fn hell_spider_gains_power_while_every_opposing_unit_rests() {
    let ready = || scene().vanguard(A, "spider").unit(B, BackLeft, "bahr").rested(B, Vanguard);
    assert_eq!(ready().main_phase().power(A, "spider"), 10_000);
    assert_eq!(ready().rested(B, BackLeft).main_phase().power(A, "spider"), 13_000);
}

#[test]
fn rock_the_wall_goes_to_the_soul_only_from_the_guardian_circle() {
    let mut table = scene()
        .unit(B, FrontLeft, "wall")
        .hand(B, &["wall"])
        .unit(A, BackCenter, "marron")
        .battle_phase();
    table.boosted_attack("gallatin", "wall").guard("wall").no_guard();
    assert_eq!((table.names(B, Soul), table.names(B, Drop)), (vec!["wall"], vec!["wall"]));
}

#[test]
fn guiding_zombie_drops_three_cards() {
    let mut table = scene().unit(A, BackLeft, "zombie").main_phase();
    assert_eq!(
        (table.activate("zombie", 2).count(A, Drop), table.names(A, Soul)),
        (3, vec!["zombie"])
    );
}

#[test]
fn milk_helps_only_a_vanguard_and_only_with_four_cards_in_hand() {
    for (front, back, hand, power) in [
        (Vanguard, BackCenter, 4, 20_000),
        (Vanguard, BackCenter, 3, 16_000),
        (FrontLeft, BackLeft, 4, 16_000),
    ] {
        let mut table = scene()
            .unit(A, front, "wiseman")
            .unit(A, back, "milk")
            .filled(A, Hand, hand)
            .battle_phase();
        assert_eq!(table.boosted_attack("wiseman", "nehalem").power(A, "wiseman"), power);
    }
}
