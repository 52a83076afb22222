//! A Draft Run's pool, and the decks that can be built from it.

use std::cmp::Reverse;

use croupier_engine::Timestamp;
use serde::Deserialize;

use super::economy::{ByResult, price, within};
use super::{Cards, MetaFile, Milestone, Prize, Seeds};
use crate::content::{Design, Flaw, Trigger, ensure};
use crate::{Vanguard, deck, proto::Entry};

/// The layout of `meta/draft.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DraftRules {
    #[serde(rename = "schema")]
    _schema: u32,
    pub format: String,
    pub gold: u32,
    pub boosters: u32,
    basics: Vec<String>,
    /// By grade.
    curve: Vec<u32>,
    pub(super) xp: ByResult,
    /// By wins. The run ends with the last.
    pub prizes: Vec<Milestone>,
}

impl DraftRules {
    pub fn wins_to_finish(&self) -> u32 {
        self.prizes.last().map_or(0, |last| last.at)
    }
}

impl MetaFile for DraftRules {
    const PATH: &str = "meta/draft.yaml";

    fn checks(&self) -> Vec<Result<(), Flaw>> {
        let mut checks = vec![
            price("gold", self.gold),
            within("boosters", self.boosters, 1..=20),
            ensure(self.curve.first().is_some_and(|&count| count > 0), "`curve` needs a grade 0"),
            Milestone::check_order("prizes", &self.prizes),
        ];
        checks.extend(self.xp.checks());
        checks
    }

    fn prizes(&self) -> Vec<&Prize> {
        self.prizes.iter().map(|milestone| &milestone.prize).collect()
    }
}

impl Vanguard {
    /// Of the newest set. `None` if the content has no boosters.
    pub fn draft_pool(&self, seed: &[u8], boosters: u32) -> Option<Cards> {
        let (set, mut pool) = (self.booster_set(self.booster_sets().last()?)?, Cards::new());
        for number in 0..boosters {
            let owned =
                set.owned(|printing| pool.get(&printing.code).copied().unwrap_or_default().into());
            for card in set.open(Seeds { server: seed, client: &number.to_string() }, &owned)? {
                *pool.entry(card.code.clone()).or_default() += 1;
            }
        }
        Some(pool)
    }

    /// Those that the content has, each as often as the format allows.
    pub fn draft_basics(&self) -> Cards {
        let rules = self.draft();
        let copies =
            self.catalogue.format(&rules.format).map_or(0, |format| format.deck.copies_max);
        let printed = rules.basics.iter().filter(|code| self.printing(code).is_some());
        printed.map(|code| (code.clone(), copies)).collect()
    }

    /// A legal deck that follows the curve, with the pool's cards before the basics.
    /// `None` only if the content's draft format and basics do not go together.
    pub fn suggest_draft_deck(&self, pool: &Cards, now: Timestamp) -> Option<Cards> {
        let (format, basics) = (self.catalogue.format(&self.draft().format)?, self.draft_basics());
        let copies = |cards: &Cards| -> Vec<_> {
            let each =
                cards.iter().flat_map(|(code, &count)| std::iter::repeat_n(code, count as usize));
            each.filter_map(|code| self.catalogue.with_code(code)).collect()
        };
        let mut offered = copies(pool);
        offered.sort_by_key(|&id| {
            let design = self.catalogue.design(id);
            (design.trigger.is_none(), Reverse(design.power))
        });
        offered.extend(copies(&basics));

        let mut chosen = Vec::new();
        for follows_curve in [true, false] {
            offered.retain(|&id| {
                let (card, rules) = (self.catalogue.design(id), format.deck);
                let count = |is_alike: &dyn Fn(&Design) -> bool| {
                    chosen.iter().filter(|&&other| is_alike(self.catalogue.design(other))).count()
                        as u32
                };
                let is_heal = |it: &Design| it.trigger == Some(Trigger::Heal);
                let wanted =
                    self.draft().curve.get(usize::from(card.grade)).copied().unwrap_or_default();
                let fits = count(&|_| true) < rules.size
                    && count(&|it| it.name_id == card.name_id) < rules.copies_max
                    && (!is_heal(card) || count(&is_heal) < rules.heals_max)
                    && (!card.sentinel || count(&|it| it.sentinel) < rules.sentinels_max)
                    && (!follows_curve || count(&|it| it.grade == card.grade) < wanted);
                chosen.extend(fits.then_some(id));
                !fits
            });
        }
        let cards = self.count(&chosen);
        deck::read(&self.catalogue, format, &Entry::of_cards(&cards), Some(now))
            .is_ok()
            .then_some(cards)
    }
}
