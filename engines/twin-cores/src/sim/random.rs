//! Legal intents at random, and wild ones.

use croupier_engine::sim::Bot;
use croupier_engine::{Dice, Viewer};

use crate::TwinCores;
use crate::proto::intent::Action;
use crate::proto::{self, Intent, Prompt, Slot, SlotView, UndoObstacle, View};
use crate::rules::{Judge, OWNER};

/// Does anything that its view and prompt offer. The simulator fails if that is refused.
pub struct Tinkerer(pub Dice);

impl Bot<TwinCores> for Tinkerer {
    fn decide(&mut self, view: &View, prompt: &Prompt) -> Intent {
        let undo = view.undo.iter().filter(|undo| undo.obstacle() == UndoObstacle::Unspecified);
        let undo = undo.map(|undo| Action::UndoDelete(proto::UndoDelete { token: undo.token }));
        let trial = prompt.trial_passes.then_some(Action::AttemptTrial(proto::AttemptTrial {}));
        let deletions = view.slots.iter().filter(|slot| slot.partner.is_some());
        let deletions =
            deletions.map(|it| Action::DeleteBridge(proto::DeleteBridge { anchor: it.slot }));
        let swipes = view.slots.iter().flat_map(swipes);

        // A kind first, so that the many ways to equip do not crowd out the rest.
        let mut offered = Vec::from_iter(undo.chain(trial).chain(self.equip(view, prompt)));
        offered.extend(self.0.pick(&swipes.collect::<Vec<_>>()).cloned());
        if offered.is_empty() || self.0.chance(1, 3) {
            offered.extend(self.0.pick(&deletions.collect::<Vec<_>>()).cloned());
        }
        let idle = Action::DismissHint(proto::DismissHint { hint: proto::Hint::FirstLaw.into() });
        let action = self.0.pick(&offered).cloned().unwrap_or(idle);
        Intent { expected_revision: Some(view.revision), action: Some(action) }
    }
}

impl Tinkerer {
    fn equip(&mut self, view: &View, prompt: &Prompt) -> Option<Action> {
        let choice = self.0.pick(&prompt.choices)?;
        let (slot, law) = (self.0.pick(&choice.slots).copied(), self.0.pick(&choice.laws)?.clone());
        let present = view.slots.iter().find(|it| it.slot == slot)?.law.as_ref();
        let is_a_change = present.is_none_or(|present| present.id != law);
        is_a_change.then_some(Action::Equip(proto::Equip { slot, law, confirm: true }))
    }
}

fn swipes(from: &SlotView) -> impl Iterator<Item = Action> {
    from.targets
        .iter()
        .filter(|target| target.refusal.is_empty())
        .map(|target| swipe(from, target.slot))
}

/// What a client sends for a swipe.
pub fn swipe(from: &SlotView, to: Option<Slot>) -> Action {
    match from.partner {
        Some(_) => Action::MoveBridge(proto::MoveBridge { anchor: from.slot, to }),
        None => Action::CreateBridge(proto::CreateBridge { from: from.slot, to }),
    }
}

/// Any intent from anyone, with arguments that need not exist.
pub fn wild_intent(Judge { content, state }: Judge, dice: &mut Dice) -> (Viewer, Intent) {
    let mut any_slot = || Some(Slot { core: dice.below(3) as i32, number: dice.below(7) as u32 });
    let (slot, to) = (any_slot(), any_slot());
    let any_law = content.laws().nth(dice.below(content.laws().count() + 1));
    let law = any_law.map(|law| content[law].id.clone()).unwrap_or_default();
    let action = match dice.below(10) {
        0 => Action::Equip(proto::Equip { slot, law, confirm: dice.chance(1, 2) }),
        1 => Action::CreateBridge(proto::CreateBridge { from: slot, to }),
        2 => Action::MoveBridge(proto::MoveBridge { anchor: slot, to }),
        3 => Action::DeleteBridge(proto::DeleteBridge { anchor: slot }),
        4 => Action::UndoDelete(proto::UndoDelete {
            token: state.last_undo_token + dice.below(2) as u32,
        }),
        5 => Action::MarkSeen(proto::MarkSeen { law }),
        6 => Action::DismissHint(proto::DismissHint { hint: dice.below(5) as i32 }),
        7 => Action::AttemptTrial(proto::AttemptTrial {}),
        8 => Action::SetLevel(proto::SetLevel {
            level: (state.level + dice.below(3)).saturating_sub(1) as u32,
        }),
        _ => Action::SetBlocked(proto::SetBlocked { law, blocked: dice.chance(1, 3) }),
    };
    let is_operators = matches!(action, Action::SetLevel(_) | Action::SetBlocked(_));
    let sender =
        if is_operators != dice.chance(1, 10) { Viewer::Operator } else { Viewer::Seat(OWNER) };
    let expected_revision = dice.chance(1, 5).then(|| state.revision + dice.below(2) as u64);
    (sender, Intent { expected_revision, action: Some(action) })
}
