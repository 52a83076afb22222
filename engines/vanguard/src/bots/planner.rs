use std::collections::BTreeSet;

use croupier_engine::Seed;
use croupier_engine::sim::Bot;

use super::SensibleBot;
use super::sensible::{Table, at, printed};
use crate::Vanguard;
use crate::proto::intent::Action;
use crate::proto::{Choose, Circle, Intent, Prompt, PromptKind, Purpose, View};

/// After this turn of the match, the plan is given up.
const LAST_TURN: u32 = 30;
/// While the plan is under way, an opponent with this much damage is left alone.
const SPARED_DAMAGE: usize = 3;
const ACTIVATIONS_PER_TURN_MAX: u32 = 4;

/// One ability to play, and what that takes.
#[derive(Debug)]
pub struct Plan {
    /// The printings of the card that has the ability.
    pub card: BTreeSet<u32>,
    pub ability: u32,
    /// The printings of that card and of those that it works with.
    pub cast: BTreeSet<u32>,
    /// The grade that the vanguard must stay at.
    pub vanguard_grade: Option<u32>,
    pub soul: usize,
    pub damage: usize,
}

/// Plays for one ability rather than to win: it gathers the cards, saves up for the cost and keeps
/// the match going. Where its plan has no say, it plays as [`SensibleBot`].
#[derive(Debug)]
pub struct PlannerBot {
    plan: Plan,
    sensible: SensibleBot,
    is_done: bool,
    turn: u32,
    activations: u32,
}

impl PlannerBot {
    pub const NAME: &str = "planner";

    pub fn new(seed: Seed, plan: Plan) -> Self {
        Self { plan, sensible: SensibleBot::new(seed), is_done: false, turn: 0, activations: 0 }
    }

    /// The ability that an action plays, as a printing and a number.
    fn played(table: &Table, action: &Action) -> Option<(u32, u32)> {
        match action {
            Action::Activate(it) => Some((table.printing(it.card_id)?, it.ability)),
            Action::Accept(_) if table.prompt.kind() == PromptKind::OptionalAbility => {
                table.prompt.ability.map(|it| (it.printing, it.ability))
            }
            _ => None,
        }
    }

    fn is_goal(&self, (printing, ability): (u32, u32)) -> bool {
        self.plan.card.contains(&printing) && ability == self.plan.ability
    }

    /// Above 0 for a move that the plan calls for, and below for one that spoils it.
    fn merit(&self, table: &Table, action: &Action) -> Option<i32> {
        let plan = &self.plan;
        let vanguard = printed(at(table.mine, Circle::Vanguard)?);
        let is_at_grade = plan.vanguard_grade.is_none_or(|grade| grade == vanguard.grade);
        if let Some(played) = Self::played(table, action) {
            let is_tired = self.activations >= ACTIVATIONS_PER_TURN_MAX;
            return Some(match self.is_goal(played) {
                true if is_at_grade && !is_tired => 9,
                false if plan.cast.contains(&played.0) && !is_tired => 1,
                _ if self.is_done => 0,
                _ => -1,
            });
        }
        if self.is_done {
            return None;
        }
        let needs_damage = table.unspent_damage() < plan.damage;
        match action {
            Action::Ride(ride) => {
                let card = table.in_hand(ride.card_id)?;
                let is_up = card.grade > vanguard.grade;
                let is_wanted = plan.card.contains(&card.printing)
                    && plan.vanguard_grade.is_none_or(|it| it == card.grade);
                if plan.vanguard_grade.is_some_and(|grade| card.grade > grade) {
                    return Some(-1);
                }
                (is_wanted && (is_up || plan.soul > 0 || !plan.card.contains(&vanguard.printing)))
                    .then_some(2)
            }
            Action::Call(call) => {
                let card =
                    table.in_hand(call.card_id).filter(|it| plan.cast.contains(&it.printing))?;
                let is_out =
                    table.mine.units.iter().any(|it| printed(it).printing == card.printing);
                let is_for_riding =
                    plan.card.contains(&card.printing) && plan.vanguard_grade == Some(card.grade);
                let is_free = at(table.mine, call.circle()).is_none();
                let is_front = matches!(call.circle(), Circle::FrontLeft | Circle::FrontRight);
                let fits_row = is_front == (card.grade >= 2);
                Some(if is_free && !is_out && !is_for_riding {
                    2 + i32::from(fits_row)
                } else {
                    -1
                })
            }
            Action::Attack(_) => {
                let damage =
                    table.theirs.face_up_damage.len() + table.theirs.face_down_damage_ids.len();
                let is_saving = needs_damage
                    || table.mine.soul.len() < plan.soul
                    || plan.vanguard_grade.is_some();
                (is_saving && damage >= SPARED_DAMAGE).then_some(-1)
            }
            Action::Guard(_) | Action::Intercept(_) => needs_damage.then_some(-1),
            _ => None,
        }
    }

    /// Starts with a card of the cast, and searches for one that is not out yet.
    fn choose(&self, table: &Table) -> Option<Choose> {
        let choice = table.prompt.choice.as_ref()?;
        let is_out = |printing| table.mine.units.iter().any(|it| printed(it).printing == printing);
        let mut wanted = choice
            .candidates
            .iter()
            .filter(|it| self.plan.cast.contains(&it.printing) && !is_out(it.printing));
        let is_free_pick = matches!(choice.purpose(), Purpose::FirstVanguard | Purpose::Search);
        wanted.next().filter(|_| is_free_pick).map(|card| Choose { card_ids: vec![card.id] })
    }
}

impl Bot<Vanguard> for PlannerBot {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn decide(&mut self, view: &View, prompt: &Prompt) -> Intent {
        let Some(table) = Table::new(view, prompt).filter(|_| view.turn <= LAST_TURN) else {
            return self.sensible.decide(view, prompt);
        };
        if self.turn != view.turn {
            (self.turn, self.activations) = (view.turn, 0);
        }
        if let Some(choose) = self.choose(&table) {
            return Intent::answering(prompt.id, choose);
        }
        let merit = |it: &Intent| {
            it.action.as_ref().and_then(|action| self.merit(&table, action)).unwrap_or(0)
        };
        let Some(best) =
            prompt.intents.iter().filter(|it| merit(it) > 0).max_by_key(|it| merit(it))
        else {
            let mut harmless = prompt.clone();
            harmless.intents.retain(|it| merit(it) == 0);
            return self.sensible.decide(view, &harmless);
        };
        if let Some(played) = best.action.as_ref().and_then(|action| Self::played(&table, action)) {
            self.is_done |= self.is_goal(played);
            self.activations += 1;
        }
        best.clone()
    }
}
