//! Opening the constructor, and working on the draft. None of it costs anything.

use croupier_engine::Seed;

use super::Turn;
use crate::content::Cue;
use crate::proto::event::Kind;
use crate::proto::{
    Cause, Draft, DraftChanged, Lexeme, SetTerm, SpellPreviewed, TemplateSaved, TickStaged, Verdict,
};
use crate::spell::{Judge, Phrase, Recipe};
use crate::state::{Building, Stage, State};

/// How many of the latest spells bear on the next law.
const SPELLS_REMEMBERED: usize = 3;

impl Turn<'_> {
    pub(super) fn stage_tick(&mut self) {
        let state = &mut *self.state;
        let law = state.circumstances().draw_law(self.content, law_seed(state));
        state.pressures = [state.pressures[1], law.next_pressure()];
        state.chronicle.laws = state.chronicle.laws.saturating_add(1);
        self.cues.extend(law.anomaly.as_ref().map(|anomaly| Cue::Anomaly(anomaly.fault())));
        let building = Building { law: law.clone(), draft: Recipe::default(), is_checked: false };
        state.stage = Stage::Building(Box::new(building));
        self.report(Cause::Choice, Kind::TickStaged(TickStaged { law: Some(law) }));
    }

    pub(super) fn set_term(&mut self, set: &SetTerm) {
        let mut draft = self.building().draft;
        let phrase = if set.chained { &mut draft.chained } else { &mut draft.first };
        phrase.set(set.row(), set.column);
        self.redraft(draft);
    }

    pub(super) fn set_lexeme(&mut self, lexeme: Lexeme) {
        let mut draft = Recipe { lexeme, ..self.building().draft };
        if !draft.is_chain() {
            draft.chained = Phrase::default();
        }
        self.redraft(draft);
    }

    pub(super) fn save_template(&mut self, slot: Option<u32>) {
        let template = Draft::from(&self.building().draft);
        let templates = &mut self.state.chronicle.templates;
        let slot = slot.unwrap_or(templates.len() as u32);
        match templates.get_mut(slot as usize) {
            Some(replaced) => *replaced = template,
            None => templates.push(template),
        }
        self.report(Cause::Choice, Kind::TemplateSaved(TemplateSaved { slot }));
    }

    pub(super) fn load_template(&mut self, slot: u32) {
        let template = self.state.chronicle.templates[slot as usize].clone();
        let draft = self.building().law.adapt(&template);
        self.redraft(draft);
    }

    pub(super) fn preview(&mut self) {
        let verdict = Some(self.judge_draft());
        self.report(Cause::Law, Kind::SpellPreviewed(SpellPreviewed { verdict }));
    }

    /// The one verdict that both a preview and a confirmation get.
    pub(super) fn judge_draft(&mut self) -> Verdict {
        let content = self.content;
        let building = self.building();
        building.is_checked = true;
        Judge { content, law: &building.law }.verdict(&building.draft)
    }

    fn redraft(&mut self, draft: Recipe) {
        let building = self.building();
        (building.draft, building.is_checked) = (draft, false);
        let draft = Some(Draft::from(&draft));
        self.report(Cause::Choice, Kind::DraftChanged(DraftChanged { draft }));
    }

    pub(super) fn building(&mut self) -> &mut Building {
        match &mut self.state.stage {
            Stage::Building(building) => building,
            _ => unreachable!("the constructor's moves are legal only while it is open"),
        }
    }
}

fn law_seed(state: &State) -> Seed {
    let it = &state.vitals;
    let vitals = [it.ticks, it.rank, it.certificate, it.raven_life, it.tension, it.guard];
    let world = [it.world_life, it.shield, it.reserve, it.load];
    let mut path = vec![state.cycle.number.into(), state.chronicle.marks() as u64];
    path.extend(vitals.into_iter().chain(world).map(|number| number as u64));
    for spell in state.certificate.iter().rev().take(SPELLS_REMEMBERED) {
        path.extend(spell.first.terms().map(|term| u64::from(term.column)));
    }
    state.seed.derive("law", &path)
}
