//! The expressive range of the laws met in play: every recipe of each, without lexemes, is judged.

use std::collections::BTreeMap;

use serde::Serialize;

use super::figures::{Spread, percent};
use crate::content::Content;
use crate::proto::{Law, Row, Scores, Stat, Term};
use crate::spell::Judge;

#[derive(Debug, Default, Serialize)]
pub struct Range {
    pub laws: u64,
    pub unsolvable_laws: u64,
    pub single_answer_laws: u64,
    /// With fewer than three viable recipes or two families, or with none free of price.
    pub unfair_laws: u64,
    /// In no viable recipe of any law.
    pub useless_terms: Vec<String>,
    pub anomalies: BTreeMap<&'static str, u64>,
    pub tiers: BTreeMap<u32, TierRange>,
    /// By row and column.
    #[serde(skip)]
    is_useful: [[bool; 8]; 6],
}

#[derive(Debug, Default, Serialize)]
pub struct TierRange {
    pub laws: u64,
    /// Phrases that can be put together.
    pub syntactic_count: Spread,
    /// Their distinct scores, prices and memory axes.
    pub semantic_count: Spread,
    pub viable_count: Spread,
    pub strategy_families: Spread,
    /// Phrases with the same outcome as an earlier one of the same law.
    pub equal_outcomes_percent: u64,
    /// Each family's share of the viable recipes.
    pub family_percent: BTreeMap<&'static str, u64>,
    /// The share of laws in which each family has the most viable recipes.
    pub dominance_share_percent: BTreeMap<&'static str, u64>,
    #[serde(skip)]
    recipes: Scores,
    #[serde(skip)]
    leads: Scores,
}

impl Range {
    pub(crate) fn measure(&mut self, content: &Content, law: &Law) {
        let judge = Judge { content, law };
        let (mut families, mut is_one_free) = (Scores::default(), false);
        let mut outcomes = Vec::with_capacity(law.phrase_count());
        for recipe in law.recipes() {
            let judgement = judge.weigh(&recipe);
            let Scores { force, coherence, resonance } = judgement.scores;
            let axis = recipe.first.term(Row::Source).map(Term::kinship);
            outcomes.push((force, coherence, resonance, judgement.price, axis));
            if judge.passes(&recipe, &judgement) {
                families[judgement.family()] += 1;
                is_one_free |= judgement.price == 0;
                for term in recipe.first.terms() {
                    self.is_useful[term.row().index()][term.column as usize] = true;
                }
            }
        }
        outcomes.sort_unstable();
        outcomes.dedup();
        let viable = families.total();
        let family_count = Stat::ALL.into_iter().filter(|&stat| families[stat] > 0).count();
        self.laws += 1;
        self.unsolvable_laws += u64::from(viable == 0);
        self.single_answer_laws += u64::from(viable == 1);
        self.unfair_laws += u64::from(viable < 3 || family_count < 2 || !is_one_free);
        if let Some(anomaly) = &law.anomaly {
            let kind = anomaly.fault().as_str_name().trim_start_matches("FAULT_");
            *self.anomalies.entry(kind).or_default() += 1;
        }
        let tier = self.tiers.entry(law.tier).or_default();
        tier.laws += 1;
        tier.syntactic_count.add(law.phrase_count() as u64);
        tier.semantic_count.add(outcomes.len() as u64);
        tier.viable_count.add(viable as u64);
        tier.strategy_families.add(family_count as u64);
        tier.recipes = tier.recipes + families;
        tier.leads[families.highest()] += 1;
    }

    pub(super) fn sum_up(&mut self, content: &Content) {
        let is_useless = |term: &Term| !self.is_useful[term.row().index()][term.column as usize];
        let useless = content.vocabulary.terms().map(|(term, _)| term).filter(is_useless);
        self.useless_terms = useless.map(|term| content.vocabulary.label(term)).collect();
        for tier in self.tiers.values_mut() {
            let (phrases, outcomes) = (tier.syntactic_count.sum(), tier.semantic_count.sum());
            tier.equal_outcomes_percent = percent(phrases - outcomes, phrases);
            tier.family_percent = shares(tier.recipes);
            tier.dominance_share_percent = shares(tier.leads);
            tier.syntactic_count.sum_up();
            tier.semantic_count.sum_up();
            tier.viable_count.sum_up();
            tier.strategy_families.sum_up();
        }
    }
}

fn shares(counts: Scores) -> BTreeMap<&'static str, u64> {
    Stat::ALL.map(|stat| (stat.code(), percent(counts[stat] as u64, counts.total() as u64))).into()
}
