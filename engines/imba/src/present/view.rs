//! A run as its player, or someone watching, may know it.

use crate::content::Content;
use crate::proto::intent::Action;
use crate::proto::{
    Audit, Axis, AxisValue, Blow, Compensation, Constructor, Defence, Draft, Initiative, Lexeme,
    Method, Outlook, Protocol, RavenForm, Recovery, RecoveryOffer, Scene, View, Vitals, numbers,
};
use crate::rules::{self, CUTOFF_RISE_PERCENT};
use crate::spell::Judge;
use crate::state::{Building, ROAD, RULES_VERSION, Stage, State};
use crate::strike::{REFRACTED, Strike};

const RANK_PREFIXES: [&str; 5] = ["super", "meta", "nano", "quasi", "ultra"];

pub fn view(content: &Content, state: &State, is_player: bool) -> View {
    let vitals = state.vitals;
    let form = if state.act() == 1 { RavenForm::CursedWalker } else { RavenForm::WorldMagus };
    let balancing = |relief| {
        let is_legal = rules::check(state, &Action::Initiative(Initiative { relief })).is_ok();
        is_legal.then(|| vitals.balancing(relief))
    };
    let recoveries =
        Recovery::ALL.into_iter().filter(|_| state.is_in_crisis).map(|recovery| RecoveryOffer {
            recovery: recovery.into(),
            change: Some(vitals.recovered(recovery) - vitals),
        });
    View {
        phase: state.phase().into(),
        vitals: Some(vitals),
        cycle: state.cycle.number,
        act: state.act(),
        road: vitals.certificate.min(ROAD),
        raven_form: form.into(),
        rank_name: rank_name(vitals.rank),
        epoch: state.epoch,
        head: state.head_name(),
        balance: vitals.balance(),
        masks: Some(state.masks),
        deeds: Some(state.deeds),
        finales: state.finales().into(),
        outlook: Some(outlook(content, state)),
        equipped: numbers(&state.equipped),
        chronicle: is_player.then(|| state.chronicle.clone()),
        last_change: state.last_change.clone(),
        audited: state.is_audited,
        ending: state.ending().unwrap_or_default().into(),
        constructor: match &state.stage {
            Stage::Building(building) => Some(constructor(content, building)),
            _ => None,
        },
        defence: match &state.stage {
            Stage::Struck(strike) => Some(defence(state, strike, None)),
            Stage::Defended(strike, blow) => Some(defence(state, strike, Some(blow))),
            _ => None,
        },
        recoveries: recoveries.collect(),
        scene: state.reading.unread.front().map(|&index| Scene {
            storylet: Some(content.story.0[index].storylet.clone()),
            step: state.reading.step as u32,
        }),
        initiative: balancing(false),
        relief: balancing(true),
    }
}

pub fn audit(content: &Content, state: &State, is_player: bool) -> Audit {
    let shows_seed = is_player && (state.is_audited || state.ending().is_some());
    Audit {
        seed: if shows_seed { hex::encode(state.seed.0) } else { String::new() },
        epoch: state.epoch,
        head: state.head_name(),
        certificate: state.certificate.iter().map(Draft::from).collect(),
        rules_version: RULES_VERSION,
        content_version: content.version.clone(),
    }
}

fn rank_name(rank: i32) -> String {
    (1..rank as usize).fold("imba".into(), |name, tier| match RANK_PREFIXES.get(tier - 1) {
        Some(prefix) => format!("{prefix}-{name}"),
        None => format!("tier-{tier}-{name}"),
    })
}

fn outlook(content: &Content, state: &State) -> Outlook {
    let vitals = state.vitals;
    // From the dearest spell allowed, so that the warning gives away nothing about which are viable.
    let dearest = content.tuning.demands(state.tier()).max_price
        + i32::from(state.chronicle.lexemes().contains(&Lexeme::Penno));
    let next_answer = match state.bag.last() {
        _ if !state.runs(Protocol::Forecast) => Compensation::Unspecified,
        Some(&next) if !vitals.is_overloaded() => next,
        _ => Compensation::Overload,
    };
    Outlook {
        omen: state.is_under_omen(),
        omen_percent: 100 - CUTOFF_RISE_PERCENT as i32,
        cutoff: state.runs(Protocol::Horizon).then_some(state.cycle.cutoff),
        overload_warning: Vitals { load: vitals.load + dearest, ..vitals }.is_overloaded(),
        next_answer: next_answer.into(),
        last_answer: state.last_answer.into(),
        next_pressure: state.pressures[1].into(),
    }
}

fn constructor(content: &Content, building: &Building) -> Constructor {
    let Building { law, draft, is_checked } = building;
    let judge = Judge { content, law };
    Constructor {
        law: Some(law.clone()),
        draft: Some(draft.into()),
        meters: Some(judge.meters(draft)),
        verdict: is_checked.then(|| judge.verdict(draft)),
    }
}

fn defence(state: &State, strike: &Strike, blow: Option<&Blow>) -> Defence {
    let is_rolled = strike.method != Method::Unspecified;
    let is_refracted = is_rolled && state.runs(Protocol::Refraction);
    let is_shown = |axis: &Axis| strike.is_revealed() || (is_refracted && *axis == REFRACTED);
    let value = |axis: Axis| AxisValue { axis: axis.into(), value: strike.axes[axis.index()] };
    Defence {
        rank: strike.rank,
        method: strike.method.into(),
        axes: Axis::ALL.into_iter().filter(is_shown).map(value).collect(),
        planes: if is_rolled { strike.costs(state.vitals.guard, is_refracted) } else { Vec::new() },
        selected: strike.plane.unwrap_or_default().into(),
        blow: blow.cloned(),
    }
}
