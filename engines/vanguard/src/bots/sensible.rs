use std::cmp::Reverse;

use croupier_engine::sim::Bot;
use croupier_engine::{Dice, Seed};

use crate::Vanguard;
use crate::proto::intent::Action;
use crate::proto::{
    Attack, CardStats, Choice, Choose, Circle, DamageFace, Intent, Prompt, PromptKind, Purpose,
    Side, Skill, Status, Unit, View,
};

/// The score of a move that is worse than passing, which scores 0.
const NEVER: i32 = -1;
/// From this much damage on, the vanguard is guarded at any price that can be paid.
const DANGEROUS_DAMAGE: usize = 4;
/// Cards kept back from calls, to guard with.
const HAND_RESERVE: usize = 2;
/// Activated abilities can be repeated, so the bot limits itself.
const ACTIVATIONS_PER_TURN_MAX: u32 = 1;

/// Rides up the grades, fills its columns, attacks when it can hit, and guards when that is cheap or vital.
#[derive(Debug)]
pub struct SensibleBot {
    dice: Dice,
    turn: u32,
    activations: u32,
}

impl SensibleBot {
    pub fn new(seed: Seed) -> Self {
        Self { dice: seed.dice("sensible bot", &[]), turn: 0, activations: 0 }
    }

    /// A turn, and how many abilities the bot has activated in it.
    pub(crate) fn memory(&self) -> (u32, u32) {
        (self.turn, self.activations)
    }

    pub(crate) fn remembering(seed: Seed, (turn, activations): (u32, u32)) -> Self {
        Self { turn, activations, ..Self::new(seed) }
    }
}

impl Bot<Vanguard> for SensibleBot {
    fn name(&self) -> &'static str {
        "sensible"
    }

    fn decide(&mut self, view: &View, prompt: &Prompt) -> Intent {
        let default = || prompt.default_intent.clone().unwrap_or_default();
        let Some(table) = Table::new(view, prompt) else { return default() };
        if let Some(choice) = &prompt.choice {
            return Intent::answering(prompt.id, Choose { card_ids: table.choose(choice) });
        }
        if self.turn != view.turn {
            (self.turn, self.activations) = (view.turn, 0);
        }
        let activates = |intent: &Intent| matches!(intent.action, Some(Action::Activate(_)));
        let may_activate = self.activations < ACTIVATIONS_PER_TURN_MAX;
        let allowed = prompt.intents.iter().filter(|intent| may_activate || !activates(intent));
        let best = allowed.max_by_key(|intent| {
            let score = intent.action.as_ref().and_then(|action| table.score(action));
            (score.unwrap_or(NEVER), self.dice.below(1 << 16))
        });
        self.activations += u32::from(best.is_some_and(activates));
        best.cloned().unwrap_or_else(default)
    }
}

pub(super) struct Table<'a> {
    view: &'a View,
    pub prompt: &'a Prompt,
    pub mine: &'a Side,
    pub theirs: &'a Side,
}

pub(super) fn at(side: &Side, circle: Circle) -> Option<&Unit> {
    side.units.iter().find(|unit| unit.circle() == circle)
}

pub(super) fn printed(unit: &Unit) -> CardStats {
    unit.card.unwrap_or_default()
}

fn unit(side: &Side, id: u32) -> Option<&Unit> {
    side.units.iter().find(|unit| printed(unit).id == id)
}

fn behind(circle: Circle) -> Option<Circle> {
    match circle {
        Circle::FrontLeft => Some(Circle::BackLeft),
        Circle::Vanguard => Some(Circle::BackCenter),
        Circle::FrontRight => Some(Circle::BackRight),
        _ => None,
    }
}

impl<'a> Table<'a> {
    pub(super) fn new(view: &'a View, prompt: &'a Prompt) -> Option<Self> {
        let seat = view.seat? as usize;
        Some(Self { view, prompt, mine: view.sides.get(seat)?, theirs: view.sides.get(seat ^ 1)? })
    }

    pub(super) fn in_hand(&self, id: u32) -> Option<&CardStats> {
        self.mine.hand.iter().find(|card| card.id == id)
    }

    /// Of one of the player's units, or a card of their hand or drop zone.
    pub(super) fn printing(&self, id: u32) -> Option<u32> {
        let held = unit(self.mine, id).map(printed).or(self.in_hand(id).copied());
        let dropped = || self.mine.drop_zone.iter().find(|card| card.id == id);
        held.map(|card| card.printing).or_else(|| dropped().map(|card| card.printing))
    }

    /// `None` for a move that is not worth making.
    fn score(&self, action: &Action) -> Option<i32> {
        match action {
            Action::Pass(_) | Action::Resolve(_) => Some(0),
            Action::Ride(ride) => {
                let card = self.in_hand(ride.card_id)?;
                (card.grade > printed(at(self.mine, Circle::Vanguard)?).grade).then_some(card.power)
            }
            Action::Call(call) => self.score_call(self.in_hand(call.card_id)?, call.circle()),
            Action::Activate(activate) => {
                let is_vanguard = unit(self.mine, activate.card_id)?.circle() == Circle::Vanguard;
                (is_vanguard && self.unspent_damage() >= 3 && self.is_grade_three()).then_some(1)
            }
            Action::Attack(attack) => self.score_attack(attack),
            Action::Guard(guard) => self.score_shield(self.in_hand(guard.card_id)?.shield),
            Action::Intercept(it) => {
                self.score_shield(printed(unit(self.mine, it.card_id)?).shield)
            }
            Action::Accept(_) if self.prompt.kind() == PromptKind::TopCard => None,
            Action::Accept(_) => Some(1),
            Action::Place(place) => Some(i32::from(at(self.mine, place.circle()).is_none())),
            Action::Draw(draw) => {
                (draw.count + 5 < self.mine.deck_size).then_some(draw.count as i32)
            }
            _ => None,
        }
    }

    fn is_grade_three(&self) -> bool {
        at(self.mine, Circle::Vanguard).is_some_and(|vanguard| printed(vanguard).grade >= 3)
    }

    pub(super) fn unspent_damage(&self) -> usize {
        match self.view.damage_face() {
            DamageFace::Concealed => self.mine.face_down_damage_ids.len(),
            _ => self.mine.face_up_damage.len(),
        }
    }

    fn score_call(&self, card: &CardStats, circle: Circle) -> Option<i32> {
        let is_spare = self.mine.hand.len() > HAND_RESERVE || card.shield == 0;
        if at(self.mine, circle).is_some() || card.grade == 0 || !is_spare {
            return None;
        }
        let boosts = card.skill() == Skill::Boost;
        let ahead = self.mine.units.iter().find(|unit| behind(unit.circle()) == Some(circle));
        match (behind(circle), ahead) {
            (Some(_), _) if !boosts => Some(2 * card.power),
            (None, Some(ahead)) if boosts => Some(card.power + ahead.power),
            _ => None,
        }
    }

    /// The vanguard attacks first, so that its triggers can help the units that follow.
    fn score_attack(&self, attack: &Attack) -> Option<i32> {
        let attacker = unit(self.mine, attack.attacker_id)?;
        let target = unit(self.theirs, attack.target_id)?;
        let booster = behind(attacker.circle()).and_then(|circle| at(self.mine, circle));
        let power = attacker.power + booster.filter(|_| attack.boost).map_or(0, |unit| unit.power);
        let drives = attacker.circle() == Circle::Vanguard;
        let hits = power >= target.power;
        let deals_damage = target.circle() == Circle::Vanguard;
        let merits = 4 * i32::from(drives) + 2 * i32::from(hits) + i32::from(deals_damage);
        (hits || drives).then_some(merits * 100_000 + power)
    }

    fn score_shield(&self, shield: i32) -> Option<i32> {
        let battle = self.view.battle?;
        let attacker = unit(self.theirs, battle.attacker_id)?;
        let target = unit(self.mine, battle.target_id)?;
        let is_safe = target.modifiers.iter().any(|it| it.status() == Status::CannotBeHit);
        let damage = self.mine.face_up_damage.len() + self.mine.face_down_damage_ids.len();
        let is_vital = target.circle() == Circle::Vanguard && damage >= DANGEROUS_DAMAGE;
        let gap = attacker.power - target.power;
        if is_safe || gap < 0 || shield == 0 {
            return None;
        }
        let is_cheap = target.circle() == Circle::Vanguard && damage >= 2 && shield > gap;
        // The smallest shield that is enough, or else the largest.
        let fit = if shield > gap { 100_000 - shield } else { shield };
        (is_cheap || (is_vital && self.shields_on_offer() > gap)).then_some(fit)
    }

    fn shields_on_offer(&self) -> i32 {
        let shield = |intent: &Intent| match intent.action.as_ref()? {
            Action::Guard(guard) => Some(self.in_hand(guard.card_id)?.shield),
            Action::Intercept(it) => Some(printed(unit(self.mine, it.card_id)?).shield),
            _ => None,
        };
        self.prompt.intents.iter().filter_map(shield).sum()
    }

    fn choose(&self, choice: &Choice) -> Vec<u32> {
        let mut cards = choice.candidates.clone();
        let mut count = choice.max;
        let is_standing = |card: &CardStats| unit(self.mine, card.id).is_some_and(|it| !it.rested);
        match choice.purpose() {
            Purpose::Mulligan => return spare_cards(&cards),
            Purpose::Cost => {
                cards.sort_by_key(|card| card.shield + card.power);
                count = choice.min;
            }
            Purpose::Target if cards.iter().any(|card| self.in_hand(card.id).is_some()) => {
                cards.sort_by_key(|card| card.shield + card.power);
                count = choice.min;
            }
            Purpose::Target | Purpose::Search => cards.sort_by_key(|card| Reverse(card.power)),
            Purpose::TriggerStand => cards.sort_by_key(|card| (is_standing(card), -card.power)),
            // The default is the best: a starter without a trigger, the vanguard, or face-down damage.
            _ => {}
        }
        cards.iter().take(count as usize).map(|card| card.id).collect()
    }
}

/// All but the first card of each grade that can be ridden.
fn spare_cards(hand: &[CardStats]) -> Vec<u32> {
    let is_spare = |&(index, card): &(usize, &CardStats)| {
        card.grade == 0 || hand[..index].iter().any(|kept| kept.grade == card.grade)
    };
    hand.iter().enumerate().filter(is_spare).map(|(_, card)| card.id).collect()
}
