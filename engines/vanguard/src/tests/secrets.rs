use std::collections::BTreeSet;

use croupier_engine::Seed;
use croupier_engine::sim::Bot;

use super::prelude::*;
use crate::bots::RandomBot;
use crate::proto::query::Question;
use crate::proto::{Activate, Call, CardsQuery, Choose, Entry, Event, Options, Query, View};
use crate::state::SeenBy;

const ONLOOKERS: [Viewer; 2] = [Viewer::Seat(croupier_engine::Seat(1)), Viewer::Spectator];

/// All that a viewer is sent or can ask for. An input without an event for them is not sent at all.
fn recording(table: &Table, viewer: Viewer) -> impl PartialEq + std::fmt::Debug + use<> {
    let updates =
        table.log.iter().map(|events| events.seen_by(viewer).cloned().collect::<Vec<Event>>());
    let updates: Vec<_> = updates.filter(|events| !events.is_empty()).collect();
    let in_sight =
        Query { question: Some(Question::Cards(CardsQuery::default())), ..Default::default() };
    let state = &table.state;
    (
        updates,
        GAME.view(state, viewer),
        GAME.prompt(state, viewer),
        GAME.query(state, viewer, &in_sight),
    )
}

/// B and spectators cannot tell the two tables apart.
#[track_caller]
fn assert_alike(one: &Table, other: &Table) {
    for viewer in ONLOOKERS {
        assert_eq!(recording(one, viewer), recording(other, viewer));
    }
}

#[test]
fn two_matches_that_differ_in_unrevealed_cards_look_the_same() {
    // A's two decks have only the first vanguard in common, and A never shows another card.
    let td02_but_for_the_starter = GAME.catalogue.trial_decks()["TD02"].iter().map(|&printing| {
        match GAME.catalogue.printing(printing).code.as_str() {
            "TD02/012EN" => ("TD01/012EN", 1),
            code => (code, 1),
        }
    });
    let mut tables = [Entry::trial_deck("TD01"), Entry::list(td02_but_for_the_starter)]
        .map(|deck| Table::dealt_with(Options::default(), [deck, Entry::trial_deck("TD02")], 1));
    for _ in 0..30 {
        let mut refusals = Vec::new();
        for table in &mut tables {
            let player = table.prompted();
            if table.asked() == (A, PromptKind::Mulligan) {
                let card_ids =
                    table.view(A).sides[0].hand[..3].iter().map(|card| card.id).collect();
                table.play(Choose { card_ids });
            } else {
                table.play_default(player);
            }
            let hidden = table.state.sides[A][Hand].iter().map(|card| card.id.0);
            for card_id in hidden.take(1).collect::<Vec<_>>() {
                let intent =
                    Intent::answering(table.state.prompt_ids[B], Activate { card_id, ability: 2 });
                refusals.push(table.submit(B, &intent).unwrap_err().reason);
            }
        }
        assert_alike(&tables[0], &tables[1]);
        assert_eq!(refusals.first(), refusals.last());
    }
    assert!(tables[0].state.turn > 6 && tables[0].names(A, Hand) != tables[1].names(A, Hand));
}

#[test]
fn nothing_sent_depends_on_the_seed_the_decks_order_or_face_down_damage() {
    for seed in 0..10 {
        let (mut table, mut bot) = (Table::dealt(seed), RandomBot::new(Seed::from_number(seed)));
        while table.ending().is_none() {
            let mut other = table.state.clone();
            other.seed = Seed::from_number(u64::MAX);
            let decoy = GAME.catalogue.with_code("BT01/066EN").unwrap();
            for player in Player::BOTH {
                other.sides[player][Deck].reverse();
                other.sides[player][FaceDownDamage]
                    .iter_mut()
                    .for_each(|card| card.printing = decoy);
            }
            for viewer in [
                Viewer::Seat(A.seat()),
                Viewer::Seat(B.seat()),
                Viewer::Spectator,
                Viewer::Operator,
            ] {
                assert_eq!(
                    GAME.view(&table.state, viewer),
                    GAME.view(&other, viewer),
                    "seed {seed}"
                );
                assert_eq!(
                    GAME.prompt(&table.state, viewer),
                    GAME.prompt(&other, viewer),
                    "seed {seed}"
                );
            }
            let player = table.prompted();
            table.submit(player, &bot.decide(&table.view(player), &table.prompt(player))).unwrap();
        }
    }
}

fn ids_in(view: &View) -> BTreeSet<u32> {
    let mut ids = BTreeSet::new();
    for side in &view.sides {
        let piles = [&side.guardians, &side.soul, &side.drop_zone, &side.face_up_damage];
        ids.extend(piles.into_iter().flatten().chain(&side.checked).map(|card| card.id));
        ids.extend(
            side.units.iter().flat_map(|unit| &unit.card).chain(&side.hand).map(|card| card.id),
        );
        ids.extend(&side.face_down_damage_ids);
    }
    ids
}

#[test]
fn an_id_that_has_left_the_table_never_returns_and_hidden_ids_are_never_sent() {
    for seed in 0..10 {
        let (mut table, mut bot) = (Table::dealt(seed), RandomBot::new(Seed::from_number(seed)));
        let (mut present, mut gone, mut hidden) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        while table.ending().is_none() {
            let player = table.prompted();
            table.submit(player, &bot.decide(&table.view(player), &table.prompt(player))).unwrap();
            let now = ids_in(&table.view(B));
            gone.extend(present.difference(&now).copied());
            present = now;
            assert!(present.is_disjoint(&gone), "seed {seed}");
            let piles = Pile::ALL.into_iter().flat_map(|pile| table.state.pile(A, pile));
            let private = piles.filter(|it| it.place.seen_by() == SeenBy::Owner);
            hidden.extend(private.map(|it| it.card.id.0));
        }
        for event in table.events(Viewer::Seat(B.seat())) {
            match event {
                Kind::CardMoved(it) => gone.extend([it.from_id, it.card.unwrap_or_default().id]),
                Kind::AbilityPlayed(it) => gone.extend(it.ability.map(|ability| ability.card_id)),
                _ => {}
            }
        }
        assert!(
            hidden.len() > 5 && hidden.is_disjoint(&gone) && hidden.is_disjoint(&present),
            "seed {seed}"
        );
    }
}

#[test]
fn a_revealed_card_cannot_be_followed_through_the_deck() {
    let scene = scene().hand(A, &["gancelot"]).deck_size(A, 0).deck(A, &["gancelot"; 3]);
    let mut table = scene.main_phase();
    let before = table.id(A, "gancelot");
    table.activate("gancelot", 2).choose(&[]).pass_turn().pass_turn();
    assert_eq!(table.names(A, Hand), ["gancelot"]);
    assert_ne!(table.id(A, "gancelot"), before);
    assert!(table.state.sides[A][Deck].iter().all(|card| card.id.0 == 0));
}

#[test]
fn damage_turned_face_down_loses_its_id_and_its_face_even_to_its_owner() {
    let mut table = scene().vanguard(A, "jack").pile(A, FaceUpDamage, &["wingal"]).main_phase();
    let face_up = table.id(A, "wingal");
    table.activate("jack", 2);
    let side = table.view(A).sides.remove(0);
    assert!(side.face_up_damage.is_empty() && side.face_down_damage_ids.len() == 1);
    assert_ne!(side.face_down_damage_ids[0], face_up);
    let shows_a_card = |event: &Kind| matches!(event, Kind::CardMoved(it) if it.card.is_some());
    assert!(!table.events(Viewer::Seat(A.seat())).iter().any(shows_a_card));
}

#[test]
fn a_mulligan_shows_only_a_count() {
    let returning = |positions: [usize; 2]| {
        let mut table = Table::dealt(1);
        let hand = table.play_default(A).play_default(B).view(A).sides.remove(0).hand;
        table.play(Choose { card_ids: positions.map(|at| hand[at].id).into() });
        table
    };
    let table = returning([0, 1]);
    assert_alike(&table, &returning([4, 2]));
    let taken = Kind::MulliganTaken(proto::MulliganTaken { seat: 0, count: 2 });
    assert!(table.events(Viewer::Spectator).contains(&taken));
}

#[test]
fn a_search_shows_its_owner_no_order_and_the_opponent_no_count() {
    let searching = |deck: &[&str]| {
        let scene = scene().vanguard(A, "alfred").damage(A, 3).hand(A, &["marron"]).deck(A, deck);
        let mut table = scene.main_phase();
        table.activate("alfred", 3);
        table
    };
    let mut rich = searching(&["wingal", "flogal", "wingal"]);
    assert_eq!(rich.prompt(A), searching(&["flogal", "wingal", "wingal"]).prompt(A));
    let mut poor = searching(&["bahr"; 3]);
    assert_alike(&rich, &poor);
    assert_alike(
        rich.choose(&[]).call("marron", BackLeft),
        poor.choose(&[]).call("marron", BackLeft),
    );
}

/// A retires a rear-guard in the main phase while holding `held`.
fn retiring(scene: fn() -> Scene, held: &str) -> Table {
    let own = scene().vanguard(A, "nehalem").damage(A, 2).hand(A, &["berserk_dragon", held]);
    let mut table = own.main_phase();
    table.call("berserk_dragon", FrontLeft).accept();
    table
}

#[test]
fn a_declined_yaksha_leaves_no_trace() {
    let scene = || scene().unit(B, FrontLeft, "marron");
    let (mut with, without) = (retiring(scene, "yaksha"), retiring(scene, "goku"));
    assert_eq!(with.asked(), (A, PromptKind::OptionalAbility));
    assert_alike(&with, &without);
    assert_alike(with.wait(20).decline(), &without);
}

#[test]
fn a_yaksha_that_times_out_leaves_no_trace() {
    let scene = || scene().unit(B, FrontLeft, "marron");
    assert_alike(retiring(scene, "yaksha").wait(390), retiring(scene, "goku").wait(390));
}

#[test]
fn yaksha_does_not_show_by_holding_up_other_abilities() {
    let scene = || scene().unit(A, BackLeft, "joka").unit(B, FrontLeft, "blightops").damage(B, 1);
    let (mut with, mut without) = (retiring(scene, "yaksha"), retiring(scene, "goku"));
    assert_alike(&with, &without);
    assert_alike(with.resolve("joka", 1), without.resolve("joka", 1));
    with.resolve("yaksha", 1).decline();
    assert_alike(with.pass(PromptKind::AbilityOrder), without.pass(PromptKind::AbilityOrder));
    assert_eq!(with.asked(), (B, PromptKind::OptionalAbility));
}

#[test]
fn a_player_is_asked_even_when_their_hand_leaves_no_choice() {
    let guarding = |held| {
        let mut table = scene().hand(A, &["iseult", held]).main_phase();
        table
            .pass_turn()
            .pass(PromptKind::Ride)
            .begin_battle()
            .attack("nehalem", "gallatin")
            .guard("iseult");
        table
    };
    let (mut can_pay, mut cannot) = (guarding("marron"), guarding("bahr"));
    assert_alike(&can_pay, &cannot);
    assert_alike(can_pay.decline(), cannot.decline());
}

#[test]
fn naming_a_card_of_the_other_hand_is_like_naming_no_card() {
    let mut table = scene().hand(B, &["bahr"]).main_phase();
    for card_id in [table.id(B, "bahr"), 999_999] {
        assert_eq!(table.refusal(Call { card_id, circle: FrontLeft.to_wire() }), "NOT_IN_HAND");
    }
}

#[test]
fn a_hand_is_seen_by_its_owner_and_operators() {
    let table = scene().hand(A, &["marron"]).hand(B, &["bahr", "gojo"]).main_phase();
    let hands = |viewer| {
        GAME.view(&table.state, viewer).sides.iter().map(|it| it.hand.len()).collect::<Vec<_>>()
    };
    assert_eq!(hands(Viewer::Seat(A.seat())), [1, 0]);
    assert_eq!(hands(Viewer::Spectator), [0, 0]);
    assert_eq!(hands(Viewer::Operator), [1, 2]);
    assert_eq!((table.side(B).hand_size, table.side(B).deck_size), (2, 20));
}
