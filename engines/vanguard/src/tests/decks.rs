use croupier_engine::{Timestamp, unpack};

use super::prelude::*;
use crate::proto::{DeckRule, Entry, Options, Refusal};

fn faults(entry: Entry) -> Vec<DeckRule> {
    let Err(rejection) = GAME.admit(&Options::default(), entry, Timestamp::default()) else {
        return Vec::new();
    };
    assert_eq!(rejection.reason, "ILLEGAL_DECK");
    let details: Refusal = unpack(&rejection.details.unwrap()).unwrap();
    details.deck_faults.iter().map(|fault| fault.rule()).collect()
}

/// TD01 with all copies of some printings replaced.
fn td01_with(changes: &[(&str, &'static str)]) -> Entry {
    let catalogue = &GAME.catalogue;
    Entry::list(catalogue.trial_decks()["TD01"].iter().map(|&printing| {
        let code = catalogue.printing(printing).code.as_str();
        (changes.iter().find(|(old, _)| *old == code).map_or(code, |(_, new)| new), 1)
    }))
}

#[test]
fn the_trial_decks_are_legal_and_clans_may_mix() {
    assert_eq!(faults(Entry::trial_deck("TD01")), []);
    assert_eq!(faults(Entry::trial_deck("TD02")), []);
    assert_eq!(faults(td01_with(&[("TD01/001EN", "TD02/001EN")])), []);
}

#[test]
fn copies_are_counted_by_name_across_printings() {
    assert_eq!(faults(td01_with(&[("TD01/001EN", "BT01/S02EN")])), [DeckRule::Copies]);
}

#[test]
fn triggers_heals_and_sentinels_have_their_limits() {
    assert_eq!(faults(td01_with(&[("TD01/002EN", "BT01/024EN")])), [DeckRule::Triggers]);
    assert_eq!(faults(td01_with(&[("TD01/013EN", "TD02/015EN")])), [DeckRule::Heals]);
    let five_sentinels = [("TD01/001EN", "BT01/011EN"), ("TD01/002EN", "BT01/015EN")];
    assert_eq!(faults(td01_with(&five_sentinels)), [DeckRule::Sentinels]);
}

#[test]
fn every_fault_is_reported_at_once() {
    use DeckRule::{Copies, GradeZero, KnownPrinting, Size, Triggers};
    let entry = Entry::list([("TD01/005EN", 5), ("XX01/001EN", 1)]);
    assert_eq!(faults(entry.clone()), [KnownPrinting, Size, Copies, Triggers, GradeZero]);
    let message = GAME.admit(&Options::default(), entry, Timestamp::default()).unwrap_err().message;
    assert!(
        message.contains("XX01/001EN") && message.contains("5 copies of “Blaster Blade”"),
        "{message}"
    );
}

#[test]
fn absurd_entries_are_refused() {
    assert_eq!(faults(Entry::trial_deck("TD99")), [DeckRule::KnownTrialDeck]);
    assert_eq!(faults(Entry::list([("TD01/005EN", 1); 51])), [DeckRule::Lines]);
    assert!(faults(Entry::default()).contains(&DeckRule::Size));
    assert!(
        faults(Entry::list([("TD01/005EN", u32::MAX), ("TD01/005EN", 51)]))
            .contains(&DeckRule::Size)
    );
}
