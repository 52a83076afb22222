//! Drawing a law that is always fair: three viable recipes in two families, one of them free.

use croupier_engine::{Dice, Seed};

use super::{Judge, Phrase};
use crate::content::Content;
use crate::proto::{
    Axis, Boundary, Fault, Flaw, Invariant, Law, Lexeme, Offer, Row, Scores, Stat, Term, numbers,
};

pub const TIERS: u32 = 4;
const SYNERGY_TIER: u32 = 3;
const FORM_TIER: u32 = 2;
/// Tiers 1 to 3 draw on these columns alone, and tier 4 offers this many.
const BASIC_COLUMNS: u32 = 4;
const SALTS: u64 = 16;
const EASINGS: usize = 3;
const VIABLE_MIN: usize = 3;
const FAMILIES_MIN: i32 = 2;

/// What a law depends on, beside chance.
#[derive(Clone, Debug, Default)]
pub struct Circumstances {
    pub tier: u32,
    /// The user has never met a law.
    pub is_first: bool,
    pub doubles_synergy: bool,
    pub lexemes: Vec<Lexeme>,
    /// Terms beyond the basic columns that tier 4 may offer.
    pub unlocked: Vec<Term>,
    pub last_spell: Option<Phrase>,
    pub has_keepsake: bool,
    /// That of the law before, and the one that it announced.
    pub pressures: [Stat; 2],
    /// The layers left on each mask.
    pub masks: Scores,
    pub under_omen: bool,
}

impl Circumstances {
    pub fn draw_law(&self, content: &Content, seed: Seed) -> Law {
        let next_pressure = self.draw_pressure(&mut seed.dice("pressure", &[]));
        let attempt = |salt| {
            let mut dice = seed.dice("law", &[salt]);
            let mut law = self.law(content, self.draw_offers(&mut dice));
            law.set_deep_axis(one_of(&mut dice, &Axis::ALL));
            if self.tier == TIERS {
                law.set_boundary(one_of(&mut dice, &Boundary::ALL));
                law.set_invariant(one_of(&mut dice, &Invariant::ALL));
            }
            let anomaly = self.draw_anomaly(&law, &mut dice);
            self.make_fair(content, &law, anomaly)
        };
        let law = (0..SALTS).find_map(attempt).unwrap_or_else(|| self.fixed_law(content));
        Law { next_pressure: next_pressure.into(), ..law }
    }

    /// Eases the needs, then drops the anomaly and eases them afresh. `None` if nothing helps.
    pub fn make_fair(&self, content: &Content, law: &Law, anomaly: Option<Flaw>) -> Option<Law> {
        let disturbed = anomaly.map(|anomaly| Law {
            max_price: law.max_price - i32::from(anomaly.fault() == Fault::TickLeak),
            anomaly: Some(anomaly),
            ..law.clone()
        });
        disturbed.into_iter().chain([law.clone()]).find_map(|mut law| {
            for _ in 0..=EASINGS {
                if self.is_fair(content, &law) {
                    return Some(law);
                }
                let needs = law.needs.get_or_insert_default();
                let highest = needs.highest();
                needs[highest] -= 1;
            }
            None
        })
    }

    pub fn is_fair(&self, content: &Content, law: &Law) -> bool {
        let judge = Judge { content, law };
        let (mut viable, mut families) = (0, Scores::default());
        let (mut is_one_free, mut is_mask_reached) = (false, self.tier < TIERS);
        law.recipes().filter_map(|recipe| judge.admit(&recipe)).any(|judgement| {
            viable += 1;
            families[judgement.family()] = 1;
            is_one_free |= judgement.price == 0;
            is_mask_reached |= self.masks[judgement.family()] > 0;
            viable >= VIABLE_MIN
                && families.total() >= FAMILIES_MIN
                && is_one_free
                && is_mask_reached
        })
    }

    /// The last resort. Content in which it would be unfair, for any tier or mask, does not load.
    pub fn fixed_law(&self, content: &Content) -> Law {
        let offers = self.offers(|_| (0..BASIC_COLUMNS).collect());
        let needs = content.tuning.demands(self.tier).needs.above([1, 1, 1].into());
        Law { needs: Some(needs), pressure: Stat::Unspecified.into(), ..self.law(content, offers) }
    }

    /// With the tier's demands under the announced pressure.
    pub fn law(&self, content: &Content, offers: Vec<Offer>) -> Law {
        let mut demands = content.tuning.demands(self.tier);
        let [_, pressure] = self.pressures;
        if pressure != Stat::Unspecified {
            demands.needs[pressure] += 1;
        }
        let last_seal = self.last_spell.and_then(|spell| spell.term(Row::Seal));
        let is_usable = |lexeme: &Lexeme| *lexeme != Lexeme::Quasi || last_seal.is_some();
        let lexemes: Vec<_> = self.lexemes.iter().copied().filter(is_usable).collect();
        Law {
            tier: self.tier,
            offers,
            lexemes: if self.tier == TIERS { numbers(&lexemes) } else { Vec::new() },
            needs: Some(demands.needs),
            max_price: demands.max_price,
            needs_synergy: self.tier == SYNERGY_TIER,
            doubles_synergy: self.doubles_synergy,
            pressure: pressure.into(),
            last_seal: last_seal.map(|seal| seal.column),
            under_omen: self.under_omen,
            ..Law::default()
        }
    }

    fn draw_pressure(&self, dice: &mut Dice) -> Stat {
        let is_third = |stat: &Stat| self.pressures == [*stat; 2];
        let allowed: Vec<_> = Stat::ALL.into_iter().filter(|stat| !is_third(stat)).collect();
        one_of(dice, &allowed)
    }

    fn draw_offers(&self, dice: &mut Dice) -> Vec<Offer> {
        if self.is_first {
            return self.offers(|_| vec![0, 1]);
        } else if self.tier < TIERS {
            return self.variant(dice.below(BASIC_COLUMNS as usize) as u32);
        }
        self.offers(|row| {
            let unlocked = self.unlocked.iter().filter(|term| term.row() == row);
            let mut columns: Vec<_> = unlocked.map(|term| term.column).collect();
            columns.extend(0..BASIC_COLUMNS);
            columns.sort_unstable();
            columns.dedup();
            dice.shuffle(&mut columns);
            columns.truncate(BASIC_COLUMNS as usize);
            columns
        })
    }

    /// The offers of tiers 1 to 3, where each row has one basic column closed.
    pub fn variant(&self, variant: u32) -> Vec<Offer> {
        self.offers(|row| {
            let closed = (variant + row.index() as u32) % BASIC_COLUMNS;
            (0..BASIC_COLUMNS).filter(|&column| column != closed).collect()
        })
    }

    fn offers(&self, mut columns_of: impl FnMut(Row) -> Vec<u32>) -> Vec<Offer> {
        let keepsake = self.last_spell.filter(|_| self.has_keepsake);
        let keepsake = keepsake.and_then(|spell| spell.term(Row::Source));
        let is_open = |row: &Row| match row {
            Row::Voice | Row::Seal => self.tier == TIERS,
            Row::Form => self.tier >= FORM_TIER,
            _ => true,
        };
        let offer = |row: Row| {
            let mut columns = if row == Row::Form { vec![0, 1, 2] } else { columns_of(row) };
            columns.extend(keepsake.filter(|term| term.row() == row).map(|term| term.column));
            columns.sort_unstable();
            columns.dedup();
            Offer { row: row.into(), columns }
        };
        Row::ALL.into_iter().filter(is_open).map(offer).collect()
    }

    fn draw_anomaly(&self, law: &Law, dice: &mut Dice) -> Option<Flaw> {
        if self.tier < SYNERGY_TIER || (self.tier == SYNERGY_TIER && !dice.chance(1, 3)) {
            return None;
        }
        let fault = one_of(dice, &Fault::ANOMALIES);
        let mut named = |row| Term::new(row, one_of(dice, law.columns(row)));
        let terms = match fault {
            Fault::TypeBreak => vec![named(Row::Source), named(Row::Path)],
            Fault::FalseStep => vec![named(Row::Path)],
            Fault::LostLink => vec![named(Row::Intent)],
            Fault::LoopedEcho => {
                let last = self.last_spell?;
                vec![last.term(Row::Source)?, last.term(Row::Intent)?]
            }
            _ => Vec::new(),
        };
        Some(Flaw { fault: fault.into(), terms })
    }
}

fn one_of<T: Copy>(dice: &mut Dice, items: &[T]) -> T {
    items[dice.below(items.len())]
}
