//! The moves. `legal` decides whether one may be made; the rest carry it out and cannot fail.

mod casting;
mod constructor;
mod legal;
mod nature;
mod progress;
mod story;
mod world;

use croupier_engine::Seed;

pub use self::legal::{check, legal_actions};
pub use self::nature::CUTOFF_RISE_PERCENT;
use crate::content::{Content, Cue};
use crate::proto::event::Kind;
use crate::proto::intent::Action;
use crate::proto::{
    ActReached, Cause, Chronicle, Event, Formula, Intent, Operand, Unsealed, Vitals,
};
use crate::refusal::Refusal;
use crate::state::{Cycle, RULES_VERSION, Stage, State};

pub fn begin(content: &Content, mut chronicle: Chronicle, seed: Seed) -> (State, Vec<Event>) {
    chronicle.runs = chronicle.runs.saturating_add(1);
    let mut state = State {
        seed,
        stage: Stage::Ready,
        vitals: Vitals::fresh(),
        is_in_crisis: false,
        cycle: Cycle::draw(seed, 1),
        certificate: Vec::new(),
        pressures: Default::default(),
        bag: world::fill_bag(seed, 0),
        last_answer: Default::default(),
        masks: [content.tuning.mask_layers; 3].into(),
        deeds: Default::default(),
        equipped: Vec::new(),
        reading: Default::default(),
        chronicle,
        epoch: 0,
        head: seed.derive("head", &[]),
        is_audited: false,
        last_change: Vec::new(),
    };
    let mut turn = Turn::new(content, &mut state, None);
    turn.cues.extend([Cue::Start, Cue::Act(1)]);
    turn.report(Cause::Milestone, Kind::ActReached(ActReached { act: 1 }));
    let events = turn.finish();
    (state, events)
}

pub fn play(content: &Content, state: &mut State, action: &Action) -> Result<Vec<Event>, Refusal> {
    check(state, action)?;
    let mut turn = Turn::new(content, state, Some(action.clone().into()));
    match action {
        Action::StageTick(_) => turn.stage_tick(),
        Action::Initiative(initiative) => turn.take_initiative(initiative.relief),
        Action::YieldToOmen(_) => turn.yield_to_omen(),
        Action::EquipProtocols(equip) => turn.equip(equip.protocols().collect()),
        Action::SetTerm(set) => turn.set_term(set),
        Action::SetLexeme(set) => turn.set_lexeme(set.lexeme()),
        Action::SaveTemplate(save) => turn.save_template(save.slot),
        Action::LoadTemplate(load) => turn.load_template(load.slot),
        Action::Preview(_) => turn.preview(),
        Action::Confirm(_) => turn.confirm(),
        Action::ChooseMethod(choose) => turn.choose_method(choose.method()),
        Action::SelectPlane(select) => turn.select_plane(select.plane()),
        Action::Pivot(pivot) => turn.pivot(pivot.first(), pivot.second()),
        Action::ConfirmDefence(_) => turn.defend(),
        Action::Surrender(_) => turn.surrender(),
        Action::Recover(recover) => turn.recover(recover.recovery()),
        Action::Next(_) => turn.turn_page(),
        Action::PickProtocol(pick) => turn.pick_protocol(pick.protocol()),
        Action::ChooseFinale(choose) => turn.end(choose.ending(), Cause::Choice),
        Action::Unseal(_) => {
            turn.state.is_audited = true;
            turn.report(Cause::Choice, Kind::Unsealed(Unsealed {}));
        }
        Action::NewGame(_) => turn.give_up(),
    }
    Ok(turn.finish())
}

/// One move, with all that follows from it.
struct Turn<'a> {
    content: &'a Content,
    state: &'a mut State,
    action: Option<Intent>,
    /// As the latest event left them. The next starts from here, so that no change goes unreported.
    reported: Vitals,
    events: Vec<Event>,
    cues: Vec<Cue>,
}

impl<'a> Turn<'a> {
    fn new(content: &'a Content, state: &'a mut State, action: Option<Intent>) -> Self {
        Self {
            content,
            reported: state.vitals,
            state,
            action,
            events: Vec::new(),
            cues: Vec::new(),
        }
    }

    fn report(&mut self, cause: Cause, kind: Kind) {
        self.push(cause, kind, None);
    }

    /// Reports a transition with its formula.
    fn derive(&mut self, cause: Cause, kind: Kind, expression: &str, operands: &[(&str, i32)]) {
        let operands = operands.iter().map(|&(name, value)| Operand { name: name.into(), value });
        let formula = Formula { expression: expression.into(), operands: operands.collect() };
        self.push(cause, kind, Some(formula));
    }

    fn push(&mut self, cause: Cause, kind: Kind, formula: Option<Formula>) {
        let after = self.state.vitals;
        let before = std::mem::replace(&mut self.reported, after);
        self.events.push(Event {
            before: Some(before),
            action: self.action.clone(),
            change: Some(after - before),
            after: Some(after),
            cause: cause.into(),
            formula,
            cycle: self.state.cycle.number,
            epoch: self.state.epoch,
            rules_version: RULES_VERSION,
            kind: Some(kind),
        });
    }

    /// Chains an attack or a reaction onto the history, once its numbers are in place.
    fn advance_epoch(&mut self) {
        let state = &mut *self.state;
        state.epoch += 1;
        let Vitals { raven_life, rank, certificate, tension, world_life, load, .. } = state.vitals;
        let link = [raven_life, rank, certificate, tension, world_life, load].map(|it| it as u64);
        state.head = state.head.derive("link", &link);
    }

    fn finish(mut self) -> Vec<Event> {
        self.play_storylets();
        if self.events.iter().any(|event| event.before != event.after) {
            self.state.last_change.clone_from(&self.events);
        }
        self.events
    }
}
