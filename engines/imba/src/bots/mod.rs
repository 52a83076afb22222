//! Bots that play from the view and the prompt. They work out verdicts as a player may, by checking.
//!
//! All of them weigh the same spells, so that they differ in judgement alone.

mod greedy;
mod planner;

use std::sync::Arc;

use croupier_engine::sim::Bot;
use croupier_engine::{Dice, Seed};

use crate::Imba;
use crate::content::Content;
use crate::proto::intent::Action;
use crate::proto::{
    Confirm, Constructor, Effect, Ending, Intent, Law, Lexeme, Method, Phase, Prompt, Row,
    SetLexeme, SetTerm, View,
};
use crate::spell::{Judge, Recipe};

/// A law with more phrases than this is sampled.
const SPELLS_WEIGHED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Looks ahead to the World's answer and to Nature's strike.
    Planner,
    /// Takes whatever gains the most at once.
    Greedy,
    /// Makes any move, and casts any spell that would pass.
    Random,
    /// Like `Random`, but confirms its spells unchecked.
    Reckless,
}

pub struct ImbaBot {
    style: Style,
    content: Arc<Content>,
    dice: Dice,
    /// The finale that a planner plays for.
    aim: Ending,
    /// The spell that it is putting together.
    plan: Option<Recipe>,
    /// The latest cycle for which it chose Protocols.
    equipped_in: u32,
}

impl ImbaBot {
    pub fn new(game: &Imba, style: Style, seed: Seed) -> Self {
        let (content, mut dice) = (Arc::clone(&game.content), seed.dice("bot", &[]));
        let aim = Ending::FINALES[dice.below(Ending::FINALES.len())];
        Self { style, content, dice, aim, plan: None, equipped_in: 0 }
    }

    fn build(&mut self, view: &View, constructor: &Constructor) -> Option<Action> {
        let law = constructor.law.as_ref()?;
        let draft = law.adapt(constructor.draft.as_ref()?);
        let plan = self.plan.take().or_else(|| self.choose_spell(view, law))?;
        let step = step_towards(&plan, &draft);
        self.plan = step.is_some().then_some(plan);
        step.or_else(|| Some(Action::Confirm(Confirm { head: view.head.clone() })))
    }

    fn choose_spell(&mut self, view: &View, law: &Law) -> Option<Recipe> {
        if self.style == Style::Reckless {
            return Some(guess(law, &mut self.dice));
        }
        let judge = Judge { content: &self.content, law };
        let weigh = |recipe: Recipe| Some((recipe, judge.effect(&recipe, &judge.admit(&recipe)?)));
        let mut spells: Vec<(Recipe, Effect)> = Vec::new();
        if law.phrase_count() > SPELLS_WEIGHED {
            spells.extend((0..SPELLS_WEIGHED).filter_map(|_| weigh(guess(law, &mut self.dice))));
        }
        if spells.is_empty() {
            spells.extend(law.recipes().filter_map(weigh));
        }
        let tuning = &self.content.tuning;
        let worth = |(_, effect): &(Recipe, Effect)| match self.style {
            Style::Planner => planner::spell_worth(view, effect, tuning),
            Style::Greedy => greedy::spell_worth(view, effect, tuning),
            Style::Random | Style::Reckless => 0,
        };
        best(spells, worth, &mut self.dice).map(|(recipe, _)| recipe)
    }

    fn choose_move(&mut self, view: &View, prompt: &Prompt) -> Option<Action> {
        let offers = |is_wanted: fn(&Action) -> bool| prompt.actions().any(is_wanted);
        let is_equipping = self.equipped_in < view.cycle
            && offers(|it| matches!(it, Action::EquipProtocols(it) if !it.protocols.is_empty()));
        if is_equipping {
            self.equipped_in = view.cycle;
        }
        let can_defend = offers(|it| matches!(it, Action::ConfirmDefence(_)));
        let moves = prompt.actions().filter(|action| match action {
            Action::NewGame(_) | Action::Unseal(_) | Action::Pivot(_) => false,
            Action::EquipProtocols(_) => is_equipping,
            Action::SelectPlane(_) => !can_defend,
            _ => !is_equipping,
        });
        let tuning = &self.content.tuning;
        let worth = |action: &&Action| match self.style {
            Style::Planner => planner::move_worth(view, action, self.aim, tuning),
            Style::Greedy => greedy::move_worth(view, action),
            Style::Random | Style::Reckless => 0,
        };
        best(moves.collect(), worth, &mut self.dice).cloned()
    }
}

impl Bot<Imba> for ImbaBot {
    fn name(&self) -> &'static str {
        match self.style {
            Style::Planner => "planner",
            Style::Greedy => "greedy",
            Style::Random => "random",
            Style::Reckless => "reckless",
        }
    }

    fn decide(&mut self, view: &View, prompt: &Prompt) -> Intent {
        let action = match &view.constructor {
            Some(constructor) if view.phase() == Phase::Building => self.build(view, constructor),
            _ => self.choose_move(view, prompt),
        };
        Intent { action }
    }
}

/// Ties are settled by chance.
fn best<T: Copy>(options: Vec<T>, worth: impl Fn(&T) -> i32, dice: &mut Dice) -> Option<T> {
    let mut rated: Vec<_> = options.into_iter().map(|option| (worth(&option), option)).collect();
    let top = rated.iter().map(|(worth, _)| *worth).max()?;
    rated.retain(|(worth, _)| *worth == top);
    dice.pick(&rated).map(|(_, option)| *option)
}

/// Any whole recipe, with any lexeme or none.
pub(crate) fn guess(law: &Law, dice: &mut Dice) -> Recipe {
    let (phrases, lexemes) = (law.phrase_count(), law.lexemes.len() + 1);
    let number = dice.below(phrases * lexemes);
    let lexeme = law.lexemes().nth(number / phrases).unwrap_or_default();
    let mut recipe = Recipe { first: law.phrase(number % phrases), lexeme, ..Recipe::default() };
    if lexeme == Lexeme::Mata {
        recipe.chained = law.phrase(dice.below(phrases));
        recipe.chained.set(Row::Form, None);
    }
    recipe
}

/// The next change that brings the draft closer to the plan.
pub(crate) fn step_towards(plan: &Recipe, draft: &Recipe) -> Option<Action> {
    if plan.lexeme != draft.lexeme {
        return Some(Action::SetLexeme(SetLexeme { lexeme: plan.lexeme.into() }));
    }
    let phrases = [(false, plan.first, draft.first), (true, plan.chained, draft.chained)];
    phrases.into_iter().find_map(|(chained, wanted, present)| {
        let term = wanted.terms().find(|&term| !present.has_all(&[term]))?;
        Some(Action::SetTerm(SetTerm { row: term.row, column: Some(term.column), chained }))
    })
}

/// The mean sum of the two open axes behind the best plane, in tenths.
fn exposure(method: Method) -> i32 {
    match method {
        Method::Rift => 37,
        Method::Throw | Method::Unspecified => 47,
        Method::Anchor => 65,
    }
}

/// In tenths.
fn plane_damage(view: &View, plane: i32) -> i32 {
    let mut costs = view.defence.iter().flat_map(|defence| &defence.planes);
    costs.find(|cost| cost.plane == plane).map_or(0, |cost| cost.mean_tenths)
}
