//! Which of the ten endings a night comes to.

use super::scoring::GOOD;
use super::{Desk, Night};
use crate::flags;
use crate::meters::Meter;
use crate::proto::event::Kind;
use crate::proto::{Act, Ending, Item, Person, all};
use crate::shift::Closing;
use crate::story::{Cue, epilogue_scene};

impl Desk<'_> {
    pub(super) fn ending_of_silence(self) -> Ending {
        let shift = self.shift;
        let knows_all =
            all::<Item>().filter(|it| it.is_key_fact()).all(|it| shift.obtained.contains(&it));
        let has_witness = shift.flag(flags::ARRESTED)
            && shift.flag(&flags::shown(Item::Recording, Person::Belova))
            && shift.finale.report.is_some_and(|(total, _)| total >= GOOD);
        if knows_all && shift.flag(flags::SURRENDERED) && shift.meters[Meter::Adrian] == 5 {
            Ending::May
        } else if has_witness {
            Ending::Witness
        } else {
            Ending::Silence
        }
    }

    /// The lines of a scene, and of those that follow it, whose conditions hold.
    fn recite(self, scene: &str) -> Vec<u32> {
        let Some(number) = self.story.scene_number(scene) else { return Vec::new() };
        let scene = &self.story.scenes[number];
        let lines = scene.lines.iter().filter(|line| self.shift.meets(&line.conditions));
        let next = scene.otherwise.next.iter().filter(|_| scene.choices.is_empty());
        lines.map(|line| line.number).chain(next.flat_map(|next| self.recite(next))).collect()
    }
}

impl Night<'_> {
    pub(super) fn judge_failure(&mut self) {
        let meters = self.shift.meters;
        if self.shift.act >= Act::Finale {
            return;
        }
        if meters[Meter::Readiness] >= 4 {
            self.end(Ending::FalseDawn);
        } else if meters[Meter::Command] == 0 || meters[Meter::Suspicion] >= 5 {
            self.end(Ending::Relieved);
        }
    }

    pub(super) fn impact(&mut self) {
        let averted = [
            (flags::WRECKED, Ending::Glass),
            (flags::LOCKED_OUT, Ending::LastKey),
            (flags::STOOD_DOWN, Ending::Refuse),
        ];
        let first = averted.into_iter().find(|(flag, _)| self.shift.flag(flag));
        self.end(first.map_or(Ending::DeadHand, |(_, ending)| ending));
    }

    pub(super) fn end(&mut self, ending: Ending) {
        if matches!(ending, Ending::FalseDawn | Ending::Launch | Ending::DeadHand) {
            self.set(flags::WAR);
        }
        let epilogue = self.desk().recite(&epilogue_scene(ending));
        let afterword = self.desk().recite(Cue::Afterword.scene());
        self.shift.ending = Some(Closing { ending, epilogue, afterword });
        self.shift.act = Act::Epilogue;
        self.shift.agenda.clear();
        if !self.shift.profile.endings.contains(&ending.into()) {
            self.shift.profile.push_endings(ending);
        }
        self.events.public(Kind::EndingReached(ending.into()));
    }

    /// The player walks away, which is no ending.
    pub fn leave(&mut self) {
        self.shift.has_left = true;
        self.shift.act = Act::Epilogue;
        self.shift.agenda.clear();
        self.events.public(Kind::ActStarted(Act::Epilogue.into()));
    }
}
