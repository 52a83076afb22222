//! The other twelve of the fourteen properties in `docs/imba.md`, by their numbers there.

use std::sync::LazyLock;

use croupier_engine::sim::{Bot, Simulate};
use croupier_engine::{Game, Seed, Timestamp};

use super::run::*;
use crate::bots::{ImbaBot, Style, guess};
use crate::proto::event::Kind;
use crate::proto::intent::Action;
use crate::proto::*;
use crate::spell::Recipe;
use crate::state::Stage;
use crate::{Imba, rules, sim};

/// The run at each law of a veteran's whole arc, with a recipe drafted: every recipe in tiers 1 to 3,
/// and seeded ones with lexemes and chains in tier 4.
static DRAFTS: LazyLock<Vec<Run>> = LazyLock::new(|| {
    let mut run = Run::begin(sim::veteran(), 3);
    let mut bot = ImbaBot::new(&GAME, Style::Planner, Seed::from_number(3));
    let (mut drafts, mut dice) = (Vec::new(), Seed::from_number(3).dice("drafts", &[]));
    while let Some(prompt) = GAME.prompt(&run.state, ME) {
        let events = run.play(bot.decide(&run.view(), &prompt).action.unwrap());
        let Kind::TickStaged(TickStaged { law: Some(law) }) = &events[0] else { continue };
        let recipes: Vec<_> = match law.tier {
            4 => (0..60).map(|_| guess(law, &mut dice)).collect(),
            _ => law.recipes().collect(),
        };
        for recipe in recipes {
            let mut drafted = run.clone();
            drafted.state.last_change.clear();
            if let Stage::Building(building) = &mut drafted.state.stage {
                building.draft = recipe;
            }
            drafts.push(drafted);
        }
    }
    drafts
});

fn verdict(run: &Run) -> Verdict {
    judge(&run.building().law).verdict(&run.building().draft)
}

/// Each draft that gets one of these rulings, before and after its confirmation. Every tier has some.
fn confirmed(rulings: &[Ruling]) -> Vec<(&'static Run, Run)> {
    let drafts = DRAFTS.iter().filter(|run| rulings.contains(&verdict(run).ruling()));
    let confirm = |before: &'static Run| {
        let mut after = before.clone();
        after.attempt(before.confirmation()).unwrap();
        (before, after)
    };
    let pairs: Vec<_> = drafts.map(confirm).collect();
    assert!((1..=4).all(|tier| pairs.iter().any(|(before, _)| before.state.tier() == tier)));
    pairs
}

const APPENDS: [Ruling; 2] = [Ruling::Append, Ruling::AppendWithCost];

#[test]
fn p02_a_hold_changes_nothing_but_the_count_of_holds() {
    for (before, mut after) in confirmed(&[Ruling::Hold]) {
        let mut checked = before.clone();
        checked.play(PREVIEW);
        after.vitals().holds -= 1;
        after.state.last_change.clear();
        assert_eq!(after.state, checked.state);
    }
}

#[test]
fn p03_an_append_adds_one_rank_and_one_entry_and_keeps_the_prefix() {
    for (before, after) in confirmed(&APPENDS) {
        assert_eq!(after.state.vitals.rank, before.state.vitals.rank + 1);
        let extended = [&before.state.certificate[..], &[before.building().draft]].concat();
        assert_eq!(after.state.certificate, extended);
    }
}

#[test]
fn p04_a_repeated_confirmation_adds_nothing_even_under_the_next_law() {
    for (before, mut after) in confirmed(&APPENDS) {
        assert_eq!(after.refusal(before.confirmation()), "WRONG_PHASE");
        after.read();
        if after.state.phase() == Phase::Ready {
            after.state.stage = before.state.stage.clone();
            assert_eq!(after.refusal(before.confirmation()), "STALE_RELIC");
        }
    }
}

#[test]
fn p05_the_same_seed_state_and_spell_give_the_same_result_and_another_seed_does_not() {
    let mut differs = false;
    for (before, after) in confirmed(&APPENDS) {
        let (mut again, mut reseeded) = (before.clone(), before.clone());
        again.attempt(before.confirmation()).unwrap();
        assert_eq!(again.state, after.state);
        reseeded.state.seed = Seed::from_number(99);
        reseeded.attempt(before.confirmation()).unwrap();
        differs |= reseeded.state.vitals != after.state.vitals;
    }
    assert!(differs);
}

#[test]
fn p06_labels_have_no_bearing_on_any_result() {
    let mut files = GAME.content();
    let vocabulary = files.0.get_mut("vocabulary.yaml").unwrap();
    let relabel = |line: &str| match line.split_once(": {en:") {
        Some((key, _)) => format!("{key}: {{en: same, ru: same}}\n"),
        None => format!("{line}\n"),
    };
    *vocabulary = vocabulary.lines().map(relabel).collect();
    let relabelled = Imba::load(files).unwrap();
    assert_ne!(relabelled.info().content_version, GAME.info().content_version);
    for (before, after) in confirmed(&Ruling::ALL) {
        let mut state = before.state.clone();
        rules::play(&relabelled.content, &mut state, &before.confirmation()).unwrap();
        assert_eq!(state, after.state);
    }
}

#[test]
fn p07_the_price_of_any_phrase_is_never_negative_and_never_overflows() {
    for needs in [[0, 0, 0], [30, 30, 30]] {
        let law = open_law(4, needs);
        assert_eq!(law.phrase_count(), 8_usize.pow(5) * 3);
        assert!(law.recipes().all(|recipe| (0..=95).contains(&judge(&law).weigh(&recipe).price)));
    }
    let mut run = Run::newcomer();
    run.vitals().tension = i32::MAX;
    run.cast(open_law(1, [4, 3, 2]), "WILL RELEASE ROAD");
    assert_eq!((run.state.vitals.tension, run.state.vitals.certificate), (i32::MAX, 1));
}

#[test]
fn p08_a_confirmation_gets_the_verdict_of_its_preview_whatever_is_hidden() {
    for mut run in DRAFTS.iter().cloned() {
        let law = run.building().law.clone();
        run.play(PREVIEW);
        let shown = run.view().constructor.unwrap();
        assert_eq!(shown.law, Some(law));
        run.state.seed = Seed::from_number(99);
        run.state.bag.reverse();
        let given = match run.play(run.confirmation()).remove(0) {
            Kind::SpellAppended(event) => event.verdict,
            Kind::SpellHeld(event) => event.verdict,
            Kind::NatureInterrupted(event) => event.verdict,
            other => panic!("{other:?}"),
        };
        assert_eq!(given, shown.verdict);
    }
}

#[test]
fn p09_a_template_fills_only_offered_terms_and_is_judged_afresh() {
    let mut held = 0;
    let templates: Vec<_> = DRAFTS.iter().filter(|run| verdict(run).effect.is_some()).collect();
    for (mut run, author) in DRAFTS.iter().cloned().zip(templates.iter().rev().cycle()) {
        run.state.chronicle.templates = vec![(&author.building().draft).into()];
        run.play(PREVIEW);
        run.play(Action::LoadTemplate(LoadTemplate { slot: 0 }));
        let (law, draft) = (run.building().law.clone(), run.building().draft);
        assert!(draft.phrases().all(|phrase| phrase.terms().all(|term| law.is_offered(term))));
        assert!(law.allows(draft.lexeme) && run.view().constructor.unwrap().verdict.is_none());
        if let Ok(events) = run.attempt(run.confirmation()) {
            let is_held = matches!(events[0].kind, Some(Kind::SpellHeld(_)));
            assert_eq!(is_held, judge(&law).admit(&draft).is_none());
            held += usize::from(is_held);
        }
    }
    assert!(held > 0);
}

#[test]
fn p11_interface_and_preserves_fail_apart_and_for_their_own_reasons() {
    let mut law = open_law(4, [0, 0, 0]);
    let mut recipe = spell("WILL BIND ROAD - - BLADE");
    for (boundary, invariant) in (0..4).flat_map(|one| (0..4).map(move |other| (one, other))) {
        law.set_boundary(Boundary::ALL[boundary as usize]);
        law.set_invariant(Invariant::ALL[invariant as usize]);
        for (voice, seal) in (0..8).flat_map(|one| (0..8).map(move |other| (one, other))) {
            recipe.first.set(Row::Voice, Some(voice));
            recipe.first.set(Row::Seal, Some(seal));
            let [_, interface, preserves, _] = faults(&judge(&law).verdict(&recipe));
            assert_eq!(
                interface,
                Vec::from_iter((voice % 4 == boundary).then_some(Fault::FalseStep))
            );
            assert_eq!(
                preserves,
                Vec::from_iter((seal % 4 == invariant).then_some(Fault::LostLink))
            );
        }
    }
}

fn chain(first: &str, second: &str) -> Recipe {
    Recipe { first: phrase(first), chained: phrase(second), lexeme: Lexeme::Mata }
}

#[test]
fn p12_a_chain_needs_matching_ends_and_both_phrases_to_pass() {
    let mut law = Law { max_price: 9, ..open_law(4, [2, 2, 2]) };
    law.set_boundary(Boundary::Wizard);
    let mut recipe = chain("WILL - ORBIT ECHO CITY PRISM", "- BIND ROAD ECHO CITY");
    for (intent, source) in (0..8).flat_map(|one| (0..8).map(move |other| (one, other))) {
        recipe.first.set(Row::Intent, Some(intent));
        recipe.chained.set(Row::Source, Some(source));
        let [pre, ..] = faults(&judge(&law).verdict(&recipe));
        assert_eq!(pre, Vec::from_iter((intent % 4 != source % 4).then_some(Fault::TypeBreak)));
    }
    let sound = judge(&law).verdict(&recipe);
    assert_eq!(sound.meters.unwrap().needs, Some([4, 4, 4].into()));
    assert_eq!(sound.effect.unwrap().layers, 2);
    recipe.chained.set(Row::Voice, Some(3));
    assert_eq!(faults(&judge(&law).verdict(&recipe))[1], [Fault::FalseStep]);
}

#[test]
fn p13_a_spell_that_preserves_everything_and_achieves_nothing_is_held() {
    let mut idle = 0;
    for verdict in DRAFTS.iter().map(verdict) {
        let [pre, interface, preserves, goal] = faults(&verdict);
        assert!(goal.is_empty() || verdict.ruling() == Ruling::Hold);
        idle += usize::from([pre, interface, preserves].concat().is_empty() && !goal.is_empty());
    }
    assert!(idle > 0);
    let law = Law { max_price: 99, ..open_law(1, [4, 3, 2]) };
    assert_eq!(faults(&judge(&law).verdict(&Recipe::default()))[3], [Fault::Deficit]);
}

#[test]
fn p14_spells_are_no_category_with_no_identity_and_no_closure() {
    for (before, after) in confirmed(&[APPENDS[0], APPENDS[1], Ruling::InterfaceNature]) {
        assert_ne!(before.state.head, after.state.head, "a sound spell is never an identity");
    }
    let law = open_law(4, [2, 2, 2]);
    let alone = "WILL BIND ROAD ECHO CITY BLADE";
    assert!(judge(&law).admit(&spell(alone)).is_some());
    assert!(judge(&law).admit(&chain(alone, "WILL BIND ROAD ECHO CITY")).is_none());
}

/// Every move of the prompt is accepted, whoever makes it and in whatever order.
#[test]
fn any_walk_keeps_the_invariants_reports_every_change_and_only_adds_to_the_chronicle() {
    for number in 0..4 {
        let chronicle = if number % 2 == 0 { sim::veteran() } else { Chronicle::default() };
        let mut run = Run::begin(chronicle, number);
        let mut bot = ImbaBot::new(&GAME, Style::Random, Seed::from_number(number));
        let mut dice = Seed::from_number(number).dice("walk", &[]);
        while let Some(mut prompt) = GAME.prompt(&run.state, ME) {
            prompt.intents.retain(|it| !matches!(it.action, Some(Action::NewGame(_))));
            let wild = dice.pick(&prompt.intents).filter(|_| dice.chance(1, 3)).cloned();
            let is_wild = wild.is_some();
            let intent = wild.unwrap_or_else(|| bot.decide(&run.view(), &prompt));
            let before = run.state.clone();
            let mut vitals = before.vitals;
            for event in run.attempt(intent.action.clone().unwrap()).unwrap() {
                assert_eq!((event.before, event.action.as_ref()), (Some(vitals), Some(&intent)));
                assert_eq!(event.change, Some(event.after.unwrap() - vitals));
                assert_ne!(event.cause(), Cause::Unspecified);
                vitals = event.after.unwrap();
            }
            assert_eq!(GAME.check(&run.state, Timestamp::default()), Ok(()), "seed {number}");
            let (old, new) = (&before.chronicle, &run.state.chronicle);
            assert!(new.discoveries.starts_with(&old.discoveries));
            assert!(new.protocols.starts_with(&old.protocols));
            assert!(new.storylets.starts_with(&old.storylets));
            if is_wild && run.state.phase() != Phase::Building {
                bot = ImbaBot::new(&GAME, Style::Random, run.state.head);
            }
        }
    }
}
