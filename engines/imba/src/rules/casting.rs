//! Confirming a spell: it is appended, held or intercepted, exactly as its preview says.

use super::Turn;
use crate::content::Cue;
use crate::proto::event::Kind;
use crate::proto::{
    Cause, Discovery, Effect, Lexeme, MaskBroken, Meters, Motif, OmenShown, Ruling, SpellAppended,
    SpellHeld, Verdict,
};
use crate::state::Stage;

impl Turn<'_> {
    pub(super) fn confirm(&mut self) {
        let verdict = self.judge_draft();
        match (verdict.ruling(), verdict.effect) {
            (_, None) => self.hold(verdict),
            (Ruling::InterfaceNature, Some(effect)) => self.intercept(verdict, effect),
            (_, Some(effect)) => self.append(verdict, effect),
        }
    }

    fn hold(&mut self, verdict: Verdict) {
        self.state.vitals.holds += 1;
        let (holds, limit) = (self.state.vitals.holds, self.content.tuning.hold_limit);
        let held = Kind::SpellHeld(SpellHeld { verdict: Some(verdict) });
        self.derive(Cause::Law, held, "holds ≤ limit", &[("holds", holds), ("limit", limit)]);
        if holds == limit {
            self.interrupt(self.state.vitals.rank, Cause::HoldLimit, None);
        }
    }

    fn intercept(&mut self, verdict: Verdict, effect: Effect) {
        self.state.vitals.bear(&effect, &self.content.tuning);
        self.interrupt(self.state.cycle.cutoff, Cause::Cutoff, Some(verdict));
        self.do_deed(Motif::Courage);
        self.discover_if(effect.price > 0, Discovery::Price);
    }

    fn append(&mut self, verdict: Verdict, effect: Effect) {
        let (spell, act) = (self.building().draft, self.state.act());
        let meters = verdict.meters.clone().unwrap_or_default();
        let had_shield = self.state.vitals.shield > 0;
        self.state.stage = Stage::Ready;
        self.state.certificate.push(spell);
        let vitals = &mut self.state.vitals;
        vitals.rank += 1;
        vitals.certificate += 1;
        vitals.ticks += 1;
        vitals.holds = 0;
        vitals.remember(meters.memory_axis(), meters.memory);
        vitals.bear(&effect, &self.content.tuning);
        self.advance_epoch();
        let appended = SpellAppended { spell: Some((&spell).into()), verdict: Some(verdict) };
        self.report_spell(appended, spell.lexeme, &meters, &effect);

        let has_synergy = !meters.synergies.is_empty();
        self.cues.extend(meters.synergies.into_iter().map(|found| Cue::Synergy(found.synergy)));
        if has_synergy && effect.price == 0 {
            self.do_deed(Motif::Mind);
        }
        self.discover_if(has_synergy, Discovery::Synergy);
        self.discover_if(effect.price > 0, Discovery::Price);
        self.discover_if(had_shield && self.state.vitals.shield == 0, Discovery::ShieldBroken);
        self.break_mask(&effect);
        if self.state.vitals.are_both_alive() {
            self.compensate();
        }
        self.weigh_lives(Cause::Strain);
        if self.state.ending().is_none() && self.state.act() > act {
            self.open_act();
        }
        if self.state.is_under_omen() {
            self.report(Cause::Cutoff, Kind::OmenShown(OmenShown {}));
        }
    }

    fn report_spell(
        &mut self,
        spell: SpellAppended,
        lexeme: Lexeme,
        meters: &Meters,
        effect: &Effect,
    ) {
        let strain = match lexeme {
            Lexeme::Ultra => "(F × percent / 100 + family) × 2",
            Lexeme::Mata | Lexeme::Nano => "(F × percent / 100 + family) / 2",
            _ => "F × percent / 100 + family",
        };
        let tuning = &self.content.tuning;
        let deficit = meters.shortfall.unwrap_or_default().total();
        let operands = [
            ("price", effect.price),
            ("deficit", deficit),
            ("words", effect.price - deficit),
            ("strain", effect.strain),
            ("F", meters.scores.unwrap_or_default().force),
            ("percent", tuning.strain_percent),
            ("family", tuning.extra_strain(effect.family())),
        ];
        let expression = format!("price = deficit + words; strain = {strain}");
        self.derive(Cause::Law, Kind::SpellAppended(spell), &expression, &operands);
    }

    fn break_mask(&mut self, effect: &Effect) {
        let mask = effect.family();
        let broken = effect.layers.min(self.state.masks[mask]);
        if broken == 0 {
            return;
        }
        self.state.masks[mask] -= broken;
        let layers_left = self.state.masks[mask];
        self.report(Cause::Law, Kind::MaskBroken(MaskBroken { mask: mask.into(), layers_left }));
        if layers_left == 0 {
            self.cues.push(Cue::Mask(mask));
        }
    }
}
