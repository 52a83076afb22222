//! A run that a test plays by the names of terms, and sets up as it likes.

use std::sync::LazyLock;

use croupier_engine::{Events, Game, Seed, Timestamp, Viewer};

use crate::bots::step_towards;
use crate::game::PLAYER;
use crate::proto::event::Kind;
use crate::proto::intent::Action;
use crate::proto::*;
use crate::spell::{Circumstances, Judge, Phrase, Recipe};
use crate::state::{Building, Stage};
use crate::{Imba, State, rules, sim};

pub static GAME: LazyLock<Imba> = LazyLock::new(Imba::default);
pub const ME: Viewer = Viewer::Seat(PLAYER);
pub const STAGE: Action = Action::StageTick(StageTick {});
pub const YIELD: Action = Action::YieldToOmen(Yield {});
pub const PREVIEW: Action = Action::Preview(Preview {});
pub const INITIATIVE: Action = Action::Initiative(Initiative { relief: false });

/// Ids in the order of the rows, with `-` for an empty row: `WILL RELEASE ROAD - - BLADE`.
pub fn phrase(ids: &str) -> Phrase {
    let named = Row::ALL.into_iter().zip(ids.split(' ')).filter(|(_, id)| *id != "-");
    let named = named.map(|(row, id)| (row, id.to_string())).collect();
    GAME.content.vocabulary.find_all(&named).unwrap().into_iter().collect()
}

pub fn spell(ids: &str) -> Recipe {
    Recipe { first: phrase(ids), ..Recipe::default() }
}

/// A law of this tier that offers every term and lexeme.
pub fn open_law(tier: u32, needs: [i32; 3]) -> Law {
    let circumstances = Circumstances { tier, lexemes: Lexeme::ALL.into(), ..Default::default() };
    let mut law = circumstances.fixed_law(&GAME.content);
    for offer in law.offers.iter_mut().filter(|offer| offer.row() != Row::Form) {
        offer.columns = (0..8).collect();
    }
    Law { needs: Some(needs.into()), ..law }
}

pub fn judge(law: &Law) -> Judge<'_> {
    Judge { content: &GAME.content, law }
}

/// Those of pre, interface, preserves and goal.
pub fn faults(verdict: &Verdict) -> [Vec<Fault>; 4] {
    let checks = [&verdict.pre, &verdict.interface, &verdict.preserves, &verdict.goal];
    checks.map(|check| check.as_ref().unwrap().flaws.iter().map(Flaw::fault).collect())
}

#[derive(Clone)]
pub struct Run {
    pub state: State,
}

impl Run {
    /// At Scene 00.
    pub fn begin(chronicle: Chronicle, seed: u64) -> Self {
        Self { state: rules::begin(&GAME.content, chronicle, Seed::from_number(seed)).0 }
    }

    /// A user's first run, past its opening, with Nature far off.
    pub fn newcomer() -> Self {
        Self::begin(Chronicle::default(), 1).settled()
    }

    pub fn veteran() -> Self {
        Self::begin(sim::veteran(), 1).settled()
    }

    fn settled(mut self) -> Self {
        self.read();
        self.state.cycle.cutoff = 9;
        self
    }

    pub fn view(&self) -> View {
        GAME.view(&self.state, ME)
    }

    pub fn vitals(&mut self) -> &mut Vitals {
        &mut self.state.vitals
    }

    pub fn building(&self) -> &Building {
        let Stage::Building(building) = &self.state.stage else { panic!("no law is staged") };
        building
    }

    /// The events, or the reason of a refusal, which must have changed nothing.
    pub fn attempt(&mut self, action: Action) -> Result<Vec<Event>, &'static str> {
        let (before, mut events) = (self.state.clone(), Events::default());
        match GAME.act(&mut self.state, ME, &action.into(), Timestamp::default(), &mut events) {
            Ok(()) => Ok(events.seen_by(ME).cloned().collect()),
            Err(rejection) => {
                assert!(self.state == before && events.is_empty(), "{rejection} changed something");
                Err(rejection.reason)
            }
        }
    }

    /// Makes a move, and reads the scenes that it brings.
    pub fn play(&mut self, action: Action) -> Vec<Kind> {
        let events = self.attempt(action).unwrap();
        self.read();
        events.into_iter().filter_map(|event| event.kind).collect()
    }

    pub fn refusal(&mut self, action: Action) -> &'static str {
        self.attempt(action).unwrap_err()
    }

    pub fn read(&mut self) {
        while self.state.phase() == Phase::Scene {
            self.attempt(Action::Next(Next {})).unwrap();
        }
    }

    pub fn stage(&mut self, law: Law) {
        let law = Law { under_omen: self.state.is_under_omen(), ..law };
        let building = Building { law, draft: Recipe::default(), is_checked: false };
        self.state.stage = Stage::Building(Box::new(building));
    }

    pub fn compose(&mut self, recipe: &Recipe) {
        while let Some(step) = step_towards(recipe, &self.building().draft) {
            self.play(step);
        }
    }

    pub fn confirmation(&self) -> Action {
        Action::Confirm(Confirm { head: self.state.head_name() })
    }

    pub fn cast(&mut self, law: Law, ids: &str) -> Vec<Kind> {
        self.stage(law);
        self.compose(&spell(ids));
        self.play(self.confirmation())
    }

    pub fn meet(&mut self, method: Method) {
        self.play(Action::ChooseMethod(ChooseMethod { method: method.into() }));
    }

    pub fn defend(&mut self, plane: Plane) -> Blow {
        self.play(select(plane));
        let events =
            self.play(Action::ConfirmDefence(ConfirmDefence { head: self.state.head_name() }));
        let Kind::DefenceResolved(resolved) = &events[0] else { panic!("{events:?}") };
        resolved.blow.clone().unwrap()
    }
}

pub fn select(plane: Plane) -> Action {
    Action::SelectPlane(SelectPlane { plane: plane.into() })
}

pub fn equip(protocols: &[Protocol]) -> Action {
    Action::EquipProtocols(EquipProtocols { protocols: numbers(protocols) })
}
