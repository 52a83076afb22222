//! What holds of every state, and of every intent that could follow it.

use std::collections::BTreeSet;

use croupier_engine::{Events, Game, Timestamp, Viewer};

use super::random::swipe;
use crate::TwinCores;
use crate::proto::intent::Action;
use crate::proto::{self, Card, Core, Query, SlotView};
use crate::rules::{Judge, OWNER};
use crate::sheet::sheet;
use crate::state::{Place, State};

const OWNERS: Viewer = Viewer::Seat(OWNER);

/// Checks the whole state, and tries every intent at one slot. Each revision has the next slot.
pub fn check(game: &TwinCores, state: &State, now: Timestamp) -> Result<(), String> {
    check_build(game.judge(state))?;
    let view = game.view(state, OWNERS);
    let slot = &view.slots[state.revision as usize % view.slots.len()];
    let trials = Trials { game, now };
    let checked = trials.swipes(state, slot).and_then(|()| trials.undo(state, slot));
    checked
        .and_then(|()| trials.catalogue(state, slot))
        .map_err(|fault| format!("{:?}: {fault}", slot.slot))
}

fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}

fn is_distinct<T: Ord>(mut items: impl Iterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.all(|item| seen.insert(item))
}

fn check_build(judge: Judge) -> Result<(), String> {
    let build = &judge.state.build;
    let stands_in = |law, core| build.place_of(law).is_some_and(|place| place.core == core);
    for pair in &build.bridges {
        let is_moored = stands_in(pair.real, Core::Real) && stands_in(pair.fantasy, Core::Fantasy);
        ensure(is_moored, "a bridge does not join equipped laws of opposite cores")?;
    }
    ensure(
        is_distinct(build.bridges.iter().flat_map(|it| [it.real, it.fantasy])),
        "a law has two bridges",
    )?;
    ensure(build.bridges.len() <= judge.bridge_limit(), "there are too many bridges")?;
    ensure(is_distinct(build.laws()), "a law is in two slots")?;
    for (place, law) in Place::all().filter_map(|place| Some((place, build[place]?))) {
        ensure(judge.content[law].core == place.core, "a law is in the wrong core")?;
        ensure(judge.slot_lock(place).is_none(), "a locked slot has a law")?;
        ensure(judge.law_lock(law).is_none(), "a locked or blocked law is equipped")?;
    }
    Ok(())
}

/// Tries intents on copies of a state.
struct Trials<'a> {
    game: &'a TwinCores,
    now: Timestamp,
}

impl Trials<'_> {
    /// The state after the action, or the reason for its refusal.
    fn after(&self, state: &State, action: Action) -> Result<State, &'static str> {
        let mut next = state.clone();
        let verdict =
            self.game.act(&mut next, OWNERS, &action.into(), self.now, &mut Events::default());
        verdict.map(|()| next).map_err(|rejection| rejection.reason)
    }

    fn swipes(&self, state: &State, from: &SlotView) -> Result<(), String> {
        for target in &from.targets {
            let after = self.after(state, swipe(from, target.slot));
            let refusal = after.as_ref().err().copied().unwrap_or_default();
            ensure(refusal == target.refusal, "a target's verdict is not that of the intent")?;
            match (&after, from.partner) {
                (Ok(moved), Some(_)) => {
                    ensure(
                        moved.build.bridges.len() == state.build.bridges.len(),
                        "a move lost a bridge",
                    )?;
                }
                (Ok(_), None) => {
                    let reversed = Action::CreateBridge(proto::CreateBridge {
                        from: target.slot,
                        to: from.slot,
                    });
                    ensure(self.after(state, reversed) == after, "a bridge's direction matters")?;
                }
                (Err(_), _) => {}
            }
        }
        Ok(())
    }

    fn undo(&self, state: &State, anchor: &SlotView) -> Result<(), String> {
        if anchor.partner.is_none() {
            return Ok(());
        }
        let deleted =
            self.after(state, Action::DeleteBridge(proto::DeleteBridge { anchor: anchor.slot }))?;
        let token = deleted.undo.ok_or("a deletion offers no undo")?.token;
        let restored = self.after(&deleted, Action::UndoDelete(proto::UndoDelete { token }))?;
        ensure(
            deleted.build != state.build && restored.build == state.build,
            "an undo does not restore the build",
        )
    }

    fn catalogue(&self, state: &State, slot: &SlotView) -> Result<(), String> {
        let content = &self.game.content;
        let answer = self.game.query(state, OWNERS, &Query { catalogue: slot.slot });
        let cards = answer.map_err(|rejection| rejection.to_string())?.cards;
        let mut listed: Vec<_> =
            cards.iter().filter_map(|card| content.find(&card.law.as_ref()?.id)).collect();
        listed.sort();
        let core = slot.slot.unwrap_or_default().core();
        ensure(
            listed.into_iter().eq(content.laws_of(core)),
            "the catalogue is not that of the core",
        )?;
        cards.iter().try_for_each(|card| self.card(state, slot, card))
    }

    fn card(&self, state: &State, slot: &SlotView, card: &Card) -> Result<(), String> {
        let law = card.law.as_ref().map(|law| law.id.as_str()).unwrap_or_default();
        let equip = |confirm| {
            self.after(
                state,
                Action::Equip(proto::Equip { slot: slot.slot, law: law.into(), confirm }),
            )
        };
        let unconfirmed = equip(false);
        let is_asked = unconfirmed.as_ref().is_err_and(|&reason| reason == "CONFIRM_REQUIRED");
        ensure(is_asked == card.needs_confirm, "a card is wrong about its confirmation")?;
        let keeps_bridges = |after: &State| after.build.bridges.len() >= state.build.bridges.len();
        ensure(unconfirmed.iter().all(keeps_bridges), "a bridge was lost without a confirmation")?;
        let after = if is_asked { equip(true) } else { unconfirmed };
        let sheet = after.ok().map(|after| sheet(&self.game.content, &after.build));
        ensure(sheet == card.sheet_after, "a card's sheet is not the one that follows")
    }
}
