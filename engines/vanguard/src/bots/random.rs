use croupier_engine::sim::Bot;
use croupier_engine::{Dice, Seed};

use crate::Vanguard;
use crate::proto::{Choose, Intent, Prompt, View};

/// Plays any legal intent, each listed one as likely as the next.
#[derive(Debug)]
pub struct RandomBot {
    dice: Dice,
}

impl RandomBot {
    pub fn new(seed: Seed) -> Self {
        Self { dice: seed.dice("random bot", &[]) }
    }
}

impl Bot<Vanguard> for RandomBot {
    fn name(&self) -> &'static str {
        "random"
    }

    fn decide(&mut self, _: &View, prompt: &Prompt) -> Intent {
        if let Some(choice) = prompt.choice.as_ref().filter(|choice| choice.abridged) {
            let mut card_ids: Vec<_> = choice.candidates.iter().map(|card| card.id).collect();
            self.dice.shuffle(&mut card_ids);
            let spare = self.dice.below(choice.max.saturating_sub(choice.min) as usize + 1);
            card_ids.truncate(choice.min as usize + spare);
            return Intent::answering(prompt.id, Choose { card_ids });
        }
        // Among dozens of calls, a pass would come up only once the hand was empty.
        let takes_default = self.dice.chance(1, 8);
        let picked = self.dice.pick(&prompt.intents).filter(|_| !takes_default);
        picked.or(prompt.default_intent.as_ref()).cloned().unwrap_or_default()
    }
}
