use croupier_engine::sim::{Bot, Simulate};
use croupier_engine::{Events, Seed, unpack};

use super::prelude::*;
use crate::bots::RandomBot;
use crate::proto::answer::Reply;
use crate::proto::query::Question;
use crate::proto::{Bounds, CardsQuery, Choose, Pass, Query, Reason, Refusal};
use crate::sim::invariants::conceivable_actions;

fn ask(table: &Table, question: Question) -> Result<Reply, &'static str> {
    let answer = GAME.query(
        &table.state,
        Viewer::Seat(A.seat()),
        &Query { question: Some(question), ..Default::default() },
    );
    answer.map(|answer| answer.reply.unwrap()).map_err(|rejection| rejection.reason)
}

#[test]
fn both_players_answer_the_mulligan_from_the_same_state() {
    for order in [[A, B], [B, A]] {
        let mut table = Table::dealt(1);
        table.play_default(A).play_default(B);
        let answers = order.map(|player| (player, table.prompt(player).intents.pop().unwrap()));
        for (player, intent) in &answers {
            table.submit(*player, intent).unwrap();
        }
        assert_eq!(table.state.turn, 1);
        for (player, intent) in &answers {
            let reason = if *player == table.prompted() { "STALE_PROMPT" } else { "NOT_PROMPTED" };
            assert_eq!(table.submit(*player, intent).unwrap_err().reason, reason);
        }
    }
}

#[test]
fn a_refusal_carries_its_cause_as_data_and_a_query_foretells_it() {
    let mut table = scene().hand(A, &["bors"]).main_phase();
    let call = table.calling("bors", FrontLeft);
    let expected = Refusal {
        reason: Reason::WrongGrade.into(),
        card_id: call.card_id,
        bounds: Some(Bounds { found: 3, min: 0, max: 2 }),
        deck_faults: Vec::new(),
        messages: [
            ("en", "That card's grade does not suit your vanguard's. It is 3, and must be at most 2."),
            ("ru", "Грейд этой карты не подходит к грейду вашего авангарда. Сейчас 3, а нужно не больше 2."),
        ].map(|(lang, text)| proto::LocalText { lang: lang.into(), text: text.into() }).into(),
    };
    let rejection = table.submit(A, &Intent::answering(table.prompt(A).id, call)).unwrap_err();
    assert_eq!(unpack::<Refusal>(&rejection.details.unwrap()).unwrap(), expected);

    let verdict =
        proto::Verdict { legal: false, refusal: Some(expected), explanation: rejection.message };
    assert_eq!(
        ask(&table, Question::WhyNot(Intent::answering(0, call))),
        Ok(Reply::Verdict(verdict))
    );
    let pass = ask(&table, Question::WhyNot(Intent::answering(0, Pass {})));
    assert!(matches!(pass, Ok(Reply::Verdict(verdict)) if verdict.legal));
}

#[test]
fn malformed_intents_are_refused() {
    let mut table = Table::dealt(1);
    table.play_default(A).play_default(B);
    let card = table.view(A).sides[0].hand[0].id;
    assert_eq!(table.refusal(Choose { card_ids: vec![card, card] }), "NOT_A_CANDIDATE");
    assert_eq!(table.refusal(Choose { card_ids: vec![0] }), "NOT_A_CANDIDATE");
    assert_eq!(table.refusal(Choose { card_ids: vec![card; 10_000] }), "WRONG_COUNT");
    assert_eq!(table.submit(A, &Intent::default()).unwrap_err().reason, "EMPTY_INTENT");
    let by_staff = GAME.act(
        &mut table.state,
        Viewer::Operator,
        &Intent::concede(),
        table.now,
        &mut Events::default(),
    );
    assert_eq!(by_staff.unwrap_err().reason, "NOT_A_PLAYER");
}

#[test]
fn card_facts_cover_what_is_in_sight_or_what_is_named() {
    let table = scene().hand(A, &["blade"]).hand(B, &["goku"]).main_phase();
    let names = |printings| match ask(&table, Question::Cards(CardsQuery { printings }))? {
        Reply::Cards(answer) => {
            Ok(answer.cards.into_iter().map(|card| card.name).collect::<Vec<_>>())
        }
        _ => Err("no cards"),
    };
    assert_eq!(
        names(vec![]).unwrap(),
        ["Blaster Blade", "Knight of Silence, Gallatin", "Dragon Knight, Nehalem"]
    );
    assert_eq!(names(vec![2009]).unwrap(), ["Wingal"]);
    assert_eq!(names(vec![7]), Err("INVALID_QUERY"));
    assert_eq!(names(vec![2009; 201]), Err("INVALID_QUERY"));
}

/// Unlike the simulator's check, this really plays each intent, on a copy of the state.
#[test]
fn an_intent_is_accepted_exactly_when_it_is_listed_and_a_refusal_changes_nothing() {
    for seed in 0..8 {
        let mut lineup = GAME.lineup(Seed::from_number(seed));
        let decks = [lineup.seats.remove(0).0, lineup.seats.remove(0).0];
        let mut table = Table::dealt_with(lineup.options, decks, seed);
        let mut bot = RandomBot::new(Seed::from_number(seed));
        while table.ending().is_none() {
            let player = table.prompted();
            let prompt = table.prompt(player);
            let is_complete = prompt.choice.as_ref().is_none_or(|choice| !choice.abridged);
            let conceivable = conceivable_actions(&table.state, player).into_iter();
            let others =
                conceivable.filter(|_| is_complete).map(|it| Intent::answering(prompt.id, it));
            let before = table.state.clone();
            for intent in others.chain(prompt.intents.iter().cloned()) {
                let is_accepted = table.submit(player, &intent).is_ok();
                assert_eq!(
                    is_accepted,
                    prompt.intents.contains(&intent),
                    "seed {seed}: {intent:?}"
                );
                if is_accepted {
                    table.state.clone_from(&before);
                }
            }
            table.submit(player, &bot.decide(&table.view(player), &prompt)).unwrap();
        }
    }
}
