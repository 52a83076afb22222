//! Scores, synergies, lexemes and the constructor.

use super::run::*;
use crate::proto::intent::Action;
use crate::proto::*;
use crate::spell::Recipe;

fn scores(law: &Law, recipe: &Recipe) -> [i32; 3] {
    judge(law).weigh(recipe).scores.into()
}

#[test]
fn the_worked_example_is_seven_five_two_at_a_price_of_one() {
    let law = open_law(4, [6, 5, 2]);
    let meters = judge(&law).meters(&spell("WILL ASCEND ROAD ECHO CITY"));
    assert_eq!((meters.scores, meters.price), (Some([7, 5, 2].into()), 1));
}

#[test]
fn a_first_law_has_eight_recipes_of_which_six_pass_and_an_empty_draft() {
    let mut run = Run::newcomer();
    run.play(STAGE);
    let Constructor { law, draft, verdict, .. } = run.view().constructor.unwrap();
    let law = law.unwrap();
    assert_eq!((law.phrase_count(), law.needs), (8, Some([4, 3, 2].into())));
    assert_eq!(law.recipes().filter_map(|recipe| judge(&law).admit(&recipe)).count(), 6);
    assert_eq!((draft, verdict), (Some(Draft::default()), None));
}

#[test]
fn a_synergy_needs_a_form_counts_only_first_and_is_doubled_by_meta() {
    let mut law = open_law(2, [0, 0, 0]);
    assert_eq!(scores(&law, &spell("MEMORY REVEAL ECHO")), [3, 5, 2]);
    // REVELATION matches too, but REMEMBRANCE comes first.
    let remembrance = spell("MEMORY REVEAL ECHO - - VEIL");
    assert_eq!(scores(&law, &remembrance), [3, 7 + 2, 3 + 2]);
    law.doubles_synergy = true;
    assert_eq!(scores(&law, &remembrance), [3, 7 + 4, 3 + 4]);
    assert_eq!(scores(&law, &Recipe { lexeme: Lexeme::Meta, ..remembrance }), [3, 7 + 6, 3 + 6]);
}

#[test]
fn each_lexeme_does_what_it_says() {
    let law = open_law(4, [9, 0, 0]);
    let plain = spell("WILL BIND RIFT OATH HOME PRISM");
    let outcome = |lexeme| {
        let verdict = judge(&law).verdict(&Recipe { lexeme, ..plain });
        let meters = verdict.meters.unwrap();
        (<[i32; 3]>::from(meters.scores.unwrap()), meters.price, meters.max_price)
    };
    assert_eq!(outcome(Lexeme::Unspecified), ([7, 6, 6], 2, 2));
    assert_eq!(outcome(Lexeme::Super), ([9, 6, 6], 1, 2));
    assert_eq!(outcome(Lexeme::Shmata), ([6, 7, 6], 3, 2));
    assert_eq!(outcome(Lexeme::Nano), ([6, 6, 6], 3, 2));
    assert_eq!(outcome(Lexeme::Penno), ([7, 6, 6], 2, 3));
    let lopsided = Recipe { lexeme: Lexeme::Beta, ..spell("WILL BIND RIFT OATH CITY PRISM") };
    assert_eq!(scores(&law, &lopsided), [7, 4, 8]);

    let law = open_law(4, [7, 0, 6]);
    let effect = |lexeme| judge(&law).verdict(&Recipe { lexeme, ..plain }).effect.unwrap();
    let (usual, ultra) = (effect(Lexeme::Unspecified), effect(Lexeme::Ultra));
    assert_eq!(
        (usual.layers, ultra.layers, ultra.strain, ultra.price),
        (1, 2, 2 * usual.strain, 1)
    );
    assert!(effect(Lexeme::Nano).strain <= usual.strain / 2);
}

#[test]
fn quasi_answers_the_preserves_check_with_the_last_seal() {
    let mut law = Law { last_seal: Some(1), ..open_law(4, [0, 0, 0]) };
    law.set_invariant(Invariant::Balance);
    let losing = spell("WILL BIND RIFT OATH CITY PRISM");
    let quasi = Recipe { lexeme: Lexeme::Quasi, ..losing };
    assert!(judge(&law).admit(&losing).is_none() && judge(&law).admit(&quasi).is_some());
    law.set_invariant(Invariant::Prefix);
    assert!(judge(&law).admit(&losing).is_some() && judge(&law).admit(&quasi).is_none());
}

#[test]
fn each_anomaly_fails_its_own_check() {
    let recipe = spell("WILL BIND ROAD - - BLADE");
    let cases = [
        (Fault::TypeBreak, "WILL - ROAD", 0),
        (Fault::FalseStep, "- - ROAD", 1),
        (Fault::LostLink, "- BIND", 2),
        (Fault::LoopedEcho, "WILL BIND", 3),
    ];
    for (fault, terms, check) in cases {
        let anomaly = Some(Flaw { fault: fault.into(), terms: phrase(terms).terms().collect() });
        let law = Law { anomaly, ..open_law(3, [0, 0, 0]) };
        let mut expected = <[Vec<Fault>; 4]>::default();
        expected[check].push(fault);
        assert_eq!(faults(&judge(&law).verdict(&recipe)), expected);
        assert!(judge(&law).admit(&spell("SHADOW INVERT RIFT - - BLADE")).is_some());
    }
}

#[test]
fn the_constructor_names_what_is_wrong_with_a_move() {
    let set = |row: i32, column, chained| Action::SetTerm(SetTerm { row, column, chained });
    let mut run = Run::newcomer();
    assert_eq!(run.refusal(PREVIEW), "WRONG_PHASE");
    run.play(STAGE);
    assert_eq!(run.refusal(set(9, Some(0), false)), "UNKNOWN_TERM");
    assert_eq!(run.refusal(set(1, Some(u32::MAX), false)), "UNKNOWN_TERM");
    assert_eq!(run.refusal(set(1, Some(2), false)), "TERM_NOT_OFFERED");
    assert_eq!(run.refusal(set(Row::Form.into(), Some(0), false)), "ROW_LOCKED");
    assert_eq!(run.refusal(set(1, Some(0), true)), "ROW_LOCKED");
    assert_eq!(run.refusal(Action::SetLexeme(SetLexeme { lexeme: 1 })), "LEXEME_LOCKED");
    assert_eq!(run.refusal(Action::LoadTemplate(LoadTemplate { slot: 0 })), "NO_TEMPLATE");
    run.compose(&spell("WILL REVEAL"));
    assert_eq!(run.refusal(run.confirmation()), "INCOMPLETE_PHRASE");

    let save = |slot| Action::SaveTemplate(SaveTemplate { slot });
    for _ in 0..8 {
        run.play(save(None));
    }
    assert_eq!(run.refusal(save(None)), "TEMPLATES_FULL");
    run.play(set(1, None, false));
    run.play(save(Some(7)));
    assert_eq!(run.state.chronicle.templates[7].terms.len(), 1);
}
