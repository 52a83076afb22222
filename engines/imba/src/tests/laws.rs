//! Properties 1 and 10: every law has three viable recipes, and none hides a single password.

use std::collections::BTreeSet;

use croupier_engine::Seed;

use super::run::*;
use crate::proto::*;
use crate::spell::Circumstances;

/// Counted from whole verdicts, apart from the generator's own check.
fn assert_fair(law: &Law, masks: Scores) {
    let (mut effects, mut families) = (Vec::new(), BTreeSet::new());
    let is_fair = law.recipes().filter_map(|it| judge(law).verdict(&it).effect).any(|effect| {
        effects.push(effect);
        families.insert(effect.family());
        let reaches_mask = law.tier < 4 || families.iter().any(|&family| masks[family] > 0);
        let is_one_free = effects.iter().any(|effect| effect.price == 0);
        effects.len() >= 3 && families.len() >= 2 && is_one_free && reaches_mask
    });
    assert!(is_fair, "{law:?}");
}

/// None, and every anomaly that tier 3 can draw.
fn anomalies() -> Vec<Option<Flaw>> {
    let flaw = |fault: Fault, terms: &[(Row, u32)]| {
        let terms = terms.iter().map(|&(row, column)| Term::new(row, column)).collect();
        Some(Flaw { fault: fault.into(), terms })
    };
    let mut all = vec![None, flaw(Fault::TickLeak, &[])];
    for one in 0..4 {
        all.push(flaw(Fault::FalseStep, &[(Row::Path, one)]));
        all.push(flaw(Fault::LostLink, &[(Row::Intent, one)]));
        for other in 0..4 {
            all.push(flaw(Fault::TypeBreak, &[(Row::Source, one), (Row::Path, other)]));
            all.push(flaw(Fault::LoopedEcho, &[(Row::Source, one), (Row::Intent, other)]));
        }
    }
    all
}

#[test]
fn every_law_that_the_first_three_tiers_can_draw_is_fair() {
    let mut laws = 0;
    let pressures = [Stat::Unspecified, Stat::Force, Stat::Coherence, Stat::Resonance];
    for (tier, pressure) in (1..=3).flat_map(|tier| pressures.map(|pressure| (tier, pressure))) {
        let anomalies = if tier == 3 { anomalies() } else { vec![None] };
        for setting in 0..16 {
            let variant = setting % 4;
            let circumstances = Circumstances {
                tier,
                pressures: [pressure; 2],
                doubles_synergy: setting & 4 != 0,
                // A keepsake matters only when it is the Source that the variant closes.
                has_keepsake: setting & 8 != 0,
                last_spell: Some([Term::new(Row::Source, variant)].into_iter().collect()),
                ..Circumstances::default()
            };
            let drawn = circumstances.law(&GAME.content, circumstances.variant(variant));
            for anomaly in &anomalies {
                let eased = circumstances.make_fair(&GAME.content, &drawn, anomaly.clone());
                let law = eased.unwrap_or_else(|| circumstances.fixed_law(&GAME.content));
                assert_fair(&law, Scores::default());
                laws += 1;
            }
        }
    }
    assert_eq!(laws, 2_816);
}

#[test]
fn laws_of_the_fourth_tier_are_fair_to_whichever_mask_is_left() {
    for number in 0..300 {
        let mut dice = Seed::from_number(number).dice("circumstances", &[]);
        let terms = GAME.content.vocabulary.terms().map(|(term, _)| term);
        let unlocked = terms.filter(|_| dice.chance(1, 2)).collect();
        let mut circumstances = Circumstances {
            tier: 4,
            unlocked,
            doubles_synergy: dice.chance(1, 2),
            pressures: [Stat::ALL[dice.below(3)]; 2],
            last_spell: Some(phrase("WILL BIND ROAD ECHO CITY BLADE")),
            ..Circumstances::default()
        };
        circumstances.masks[Stat::ALL[dice.below(3)]] = 1;
        let law = circumstances.draw_law(&GAME.content, Seed::from_number(number));
        assert_eq!(law.phrase_count(), 3_072);
        assert_ne!(law.next_pressure(), circumstances.pressures[0], "a third time running");
        assert_fair(&law, circumstances.masks);
        assert_fair(&circumstances.fixed_law(&GAME.content), circumstances.masks);
    }
}
