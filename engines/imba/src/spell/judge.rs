//! A recipe's scores, its four checks and its effect: a pure function of the recipe and the law.

use super::{Phrase, Recipe};
use crate::content::{Content, Synergy};
use crate::proto::{
    Check, Effect, Fault, Flaw, Law, Lexeme, Meters, Row, Ruling, Scores, Stat, SynergyBonus, Term,
    Verdict,
};

/// A deficit below this is paid for, not held.
const DEFICIT_HELD: i32 = 2;

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub content: &'a Content,
    pub law: &'a Law,
}

/// What a recipe adds up to. It allocates nothing, since drawing a law judges thousands of recipes.
#[derive(Clone, Copy)]
pub struct Judgement<'a> {
    pub scores: Scores,
    pub needs: Scores,
    pub price: i32,
    max_price: i32,
    /// Of each phrase.
    synergies: [Option<&'a Synergy>; 2],
    synergy_times: i32,
}

impl<'a> Judgement<'a> {
    pub fn family(&self) -> Stat {
        (self.scores + self.needs * -1).highest()
    }

    pub fn synergies(&self) -> impl Iterator<Item = &'a Synergy> + use<'a> {
        self.synergies.into_iter().flatten()
    }

    fn shortfall(&self) -> Scores {
        self.needs.above(self.scores)
    }
}

impl<'a> Judge<'a> {
    /// `None` if a whole recipe would be held.
    pub fn admit(&self, recipe: &Recipe) -> Option<Judgement<'a>> {
        Some(self.weigh(recipe)).filter(|judgement| self.passes(recipe, judgement))
    }

    pub fn passes(&self, recipe: &Recipe, judgement: &Judgement) -> bool {
        let mut is_sound = true;
        self.find_shortcomings(judgement, &mut |_, _| is_sound = false);
        if is_sound {
            self.find_broken_terms(recipe, &mut |_, _| is_sound = false);
        }
        is_sound
    }

    pub fn verdict(&self, recipe: &Recipe) -> Verdict {
        let judgement = self.weigh(recipe);
        let [mut pre, mut interface, mut preserves, mut goal] = <[Check; 4]>::default();
        let mut file = |fault: Fault, terms: &[Term]| {
            let check = match fault {
                Fault::TypeBreak | Fault::TickLeak => &mut pre,
                Fault::FalseStep => &mut interface,
                Fault::LostLink => &mut preserves,
                _ => &mut goal,
            };
            let flaw = Flaw { fault: fault.into(), terms: terms.into() };
            if !check.flaws.contains(&flaw) {
                check.flaws.push(flaw);
            }
        };
        self.find_broken_terms(recipe, &mut file);
        self.find_shortcomings(&judgement, &mut file);
        let is_sound = [&pre, &interface, &preserves, &goal].iter().all(|it| it.flaws.is_empty());
        let ruling = match judgement.price {
            _ if !is_sound => Ruling::Hold,
            _ if self.law.under_omen => Ruling::InterfaceNature,
            0 => Ruling::Append,
            _ => Ruling::AppendWithCost,
        };
        Verdict {
            ruling: ruling.into(),
            meters: Some(self.meters(recipe)),
            pre: Some(pre),
            interface: Some(interface),
            preserves: Some(preserves),
            goal: Some(goal),
            effect: is_sound.then(|| self.effect(recipe, &judgement)),
        }
    }

    /// The recipe need not be whole.
    pub fn meters(&self, recipe: &Recipe) -> Meters {
        let judgement = self.weigh(recipe);
        let bonus = |synergy: &Synergy| SynergyBonus {
            synergy: synergy.id.clone(),
            bonus: Some(synergy.bonus * judgement.synergy_times),
        };
        let axis = recipe.first.term(Row::Source).map(Term::axis);
        Meters {
            scores: Some(judgement.scores),
            needs: Some(judgement.needs),
            shortfall: Some(judgement.shortfall()),
            price: judgement.price,
            max_price: judgement.max_price,
            synergies: judgement.synergies().map(bonus).collect(),
            memory_axis: axis.unwrap_or_default().into(),
            memory: axis.map_or(0, |axis| if axis == self.law.deep_axis() { 2 } else { 1 }),
        }
    }

    pub fn effect(&self, recipe: &Recipe, judgement: &Judgement) -> Effect {
        let (tuning, family) = (&self.content.tuning, judgement.family());
        let of_family = |stat, amount| if family == stat { amount } else { 0 };
        let even_if_intercepted = Effect {
            family: family.into(),
            price: judgement.price,
            guard: of_family(Stat::Coherence, tuning.coherence_guard),
            ..Effect::default()
        };
        if self.law.under_omen {
            return even_if_intercepted;
        }
        let strain =
            judgement.scores.force * tuning.strain_percent / 100 + tuning.extra_strain(family);
        let (strain, layers) = match recipe.lexeme {
            Lexeme::Ultra => (strain * 2, 2),
            Lexeme::Mata => (strain / 2, 2),
            Lexeme::Nano => (strain / 2, 1),
            _ => (strain, 1),
        };
        Effect {
            heal: of_family(Stat::Force, tuning.force_heal),
            relief: of_family(Stat::Resonance, tuning.resonance_relief),
            strain,
            layers: if self.law.tier == super::TIERS { layers } else { 0 },
            ..even_if_intercepted
        }
    }

    pub fn weigh(&self, recipe: &Recipe) -> Judgement<'a> {
        let (law, lexeme) = (self.law, recipe.lexeme);
        let (mut scores, mut price) = (Scores::default(), 0);
        for term in recipe.first.terms().chain(recipe.chained.terms()) {
            let word = self.content.vocabulary.word(term);
            scores = scores + word.scores;
            price += word.price;
        }
        let synergy_times = 1 + i32::from(law.doubles_synergy) + i32::from(lexeme == Lexeme::Meta);
        let mut synergies = [None; 2];
        for (found, phrase) in synergies.iter_mut().zip(recipe.phrases()) {
            *found = self.synergy(&phrase);
            scores = found.map_or(scores, |synergy| scores + synergy.bonus * synergy_times);
        }
        let scores = inflect(scores, lexeme);
        let needs = law.needs.unwrap_or_default() * if recipe.is_chain() { 2 } else { 1 };
        price += needs.above(scores).total();
        price += i32::from(matches!(lexeme, Lexeme::Super | Lexeme::Meta | Lexeme::Ultra));
        let max_price = law.max_price + i32::from(lexeme == Lexeme::Penno);
        Judgement { scores, needs, price, max_price, synergies, synergy_times }
    }

    fn synergy(&self, phrase: &Phrase) -> Option<&'a Synergy> {
        phrase.term(Row::Form)?;
        self.content.vocabulary.synergies.iter().find(|synergy| phrase.has_all(&synergy.terms))
    }

    /// The faults that particular terms are to blame for.
    fn find_broken_terms(&self, recipe: &Recipe, found: &mut impl FnMut(Fault, &[Term])) {
        let law = self.law;
        let joint = recipe.first.term(Row::Intent).zip(recipe.chained.term(Row::Source));
        if let Some((intent, source)) = joint.filter(|(end, start)| end.axis() != start.axis()) {
            found(Fault::TypeBreak, &[intent, source]);
        }
        let borrowed_seal = law.last_seal.filter(|_| recipe.lexeme == Lexeme::Quasi);
        let borrowed_seal = borrowed_seal.map(|column| Term::new(Row::Seal, column));
        for phrase in recipe.phrases() {
            let voice = phrase.term(Row::Voice);
            if let Some(voice) = voice.filter(|voice| voice.stopped_by() == law.boundary()) {
                found(Fault::FalseStep, &[voice]);
            }
            let seal = borrowed_seal.or(phrase.term(Row::Seal));
            if let Some(seal) = seal.filter(|seal| seal.loses() == law.invariant()) {
                found(Fault::LostLink, &[seal]);
            }
            if let Some(anomaly) = &law.anomaly
                && !anomaly.terms.is_empty()
                && phrase.has_all(&anomaly.terms)
            {
                found(anomaly.fault(), &anomaly.terms);
            }
        }
    }

    /// The faults of the spell as a whole.
    fn find_shortcomings(&self, judgement: &Judgement, found: &mut impl FnMut(Fault, &[Term])) {
        if judgement.price > judgement.max_price {
            found(Fault::TickLeak, &[]);
        }
        if judgement.shortfall().total() >= DEFICIT_HELD {
            found(Fault::Deficit, &[]);
        }
        if self.law.needs_synergy && judgement.synergies().next().is_none() {
            found(Fault::NoSynergy, &[]);
        }
    }
}

fn inflect(scores: Scores, lexeme: Lexeme) -> Scores {
    let Scores { force, coherence, resonance } = scores;
    match lexeme {
        Lexeme::Super => Scores { force: force + 2, ..scores },
        Lexeme::Nano => Scores { force: (force - 1).max(0), ..scores },
        Lexeme::Beta => Scores { force, coherence: resonance, resonance: coherence },
        Lexeme::Shmata => Scores { force: coherence, coherence: force, resonance },
        _ => scores,
    }
}
