use super::face;
use crate::content::CORES;
use crate::proto::{Artifact, Choice, Core, Prompt, SlotState, SlotView, Target, View};
use crate::rules::Judge;
use crate::sheet::{Stats, sheet};
use crate::state::Place;

pub fn spectators_view(judge: Judge) -> View {
    let (content, build) = (judge.content, &judge.state.build);
    View {
        slots: Place::all().map(|place| slot(judge, place)).collect(),
        bridges: build.bridges.iter().map(|pair| pair.describe(content)).collect(),
        sheet: Some(sheet(content, build)),
        ..View::default()
    }
}

pub fn owners_view(judge: Judge) -> View {
    let Judge { content, state } = judge;
    let View { mut slots, bridges, sheet, .. } = spectators_view(judge);
    for (slot, place) in slots.iter_mut().zip(Place::all()) {
        slot.lock = judge.slot_lock(place);
        if slot.law.is_some() {
            slot.targets = targets(judge, place);
        }
    }
    View {
        slots,
        bridges,
        sheet,
        revision: state.revision,
        level: state.level as u32,
        bridge_limit: judge.bridge_limit() as u32,
        feature_lock: judge.feature_lock(),
        undo: judge.undo_offer(),
        hints: judge.hints().map(Into::into).collect(),
        artifact: Some(Artifact {
            law: Some(content.world_law.name.clone()),
            percent_per_bridge: content.world_law.percent.into(),
        }),
        next_trial: judge.next_trial().map(|trial| Stats::of(content, &state.build).against(trial)),
    }
}

pub fn prompt(judge: Judge) -> Prompt {
    let choice = |core: Core| {
        let slots =
            Place::all().filter(|&place| place.core == core && judge.slot_lock(place).is_none());
        let laws = judge.content.laws_of(core).filter(|&law| judge.law_lock(law).is_none());
        Choice {
            slots: slots.map(Into::into).collect(),
            laws: laws.map(|law| judge.content[law].id.clone()).collect(),
        }
    };
    Prompt {
        choices: CORES.into_iter().map(choice).filter(|choice| !choice.slots.is_empty()).collect(),
        trial_passes: judge.trial().is_ok(),
    }
}

fn slot(judge: Judge, place: Place) -> SlotView {
    let build = &judge.state.build;
    let partner =
        build.bridged_at(place).and_then(|(law, pair)| build.place_of(pair.opposite(law)));
    let state = match (build[place], partner) {
        (_, Some(_)) => SlotState::Bridged,
        (Some(_), None) => SlotState::Equipped,
        (None, None) if judge.slot_lock(place).is_some() => SlotState::Locked,
        (None, None) => SlotState::Empty,
    };
    SlotView {
        slot: Some(place.into()),
        state: state.into(),
        law: build[place].map(|law| face(&judge.content[law])),
        partner: partner.map(Into::into),
        ..SlotView::default()
    }
}

fn targets(judge: Judge, from: Place) -> Vec<Target> {
    let target = |to: Place| Target {
        slot: Some(to.into()),
        refusal: judge
            .swipe(from, to)
            .err()
            .map(|refusal| refusal.code().into())
            .unwrap_or_default(),
    };
    Place::all().filter(|&to| to != from).map(target).collect()
}
