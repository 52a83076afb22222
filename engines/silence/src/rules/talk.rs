//! Running the story's scenes: line by line in a conversation, or all at once as a remark.

use super::{Desk, Night};
use crate::flags;
use crate::proto::event::Kind;
use crate::proto::{Item, Person};
use crate::shift::{Talk, Timer};
use crate::story::{Choice, Cue, Line};

/// Enough to read back over the longest remark, and small enough to send with every view.
const TRANSCRIPT_LINES_MAX: usize = 10;

impl<'a> Desk<'a> {
    pub fn line_of(self, talk: Talk) -> &'a Line {
        &self.story.scenes[talk.scene].lines[talk.line]
    }

    pub fn choices(self, talk: Talk) -> impl Iterator<Item = &'a Choice> {
        let scene = &self.story.scenes[talk.scene];
        let is_asking = talk.line + 1 == scene.lines.len();
        scene.choices.iter().filter(move |it| is_asking && self.shift.meets(&it.conditions))
    }
}

impl Night<'_> {
    pub(super) fn cue(&mut self, cue: Cue) {
        self.play(cue.scene());
    }

    /// Speaks a scene through. From where it asks something, it becomes a conversation in the room.
    pub(super) fn play(&mut self, name: &str) {
        let Some(number) = self.story.scene_number(name) else { return };
        let scene = &self.story.scenes[number];
        if !scene.choices.is_empty() {
            return self.open_talk(name, Person::Narrator);
        }
        for line in &scene.lines {
            if self.shift.meets(&line.conditions) {
                self.speak(line.number);
                self.apply(&line.effects);
            }
        }
        self.apply(&scene.otherwise.effects);
        if let Some(next) = &scene.otherwise.next {
            self.play(next);
        }
    }

    pub(super) fn show(&mut self, item: Item, person: Person) {
        let name = flags::shown(item, person);
        if self.set(&name) {
            self.play(&name);
        }
    }

    fn speak(&mut self, number: u32) {
        self.has_spoken = true;
        if self.shift.transcript.len() == TRANSCRIPT_LINES_MAX {
            self.shift.transcript.pop_front();
        }
        self.shift.transcript.push_back(number);
        self.tell(Kind::LineSpoken(self.story.lines[number as usize].clone()));
    }

    pub(super) fn opening(&self, scene: &str, with: Person) -> Option<Talk> {
        Some(Talk { scene: self.story.scene_number(scene)?, line: 0, with })
    }

    /// Speaks the first line from `talk` on whose conditions hold. `None` once the story runs out.
    pub(super) fn go_on(&mut self, talk: Talk, timer: Timer) -> Option<Talk> {
        self.cancel(timer);
        let scene = &self.story.scenes[talk.scene];
        let mut rest = scene.lines.iter().enumerate().skip(talk.line);
        let Some((index, line)) = rest.find(|(_, line)| self.shift.meets(&line.conditions)) else {
            self.tell(Kind::BranchTaken(scene.otherwise.number));
            self.apply(&scene.otherwise.effects);
            let next = self.opening(scene.otherwise.next.as_ref()?, talk.with)?;
            return self.go_on(next, timer);
        };
        self.speak(line.number);
        self.apply(&line.effects);
        self.await_reply(line.timeout, timer);
        Some(Talk { line: index, ..talk })
    }

    pub(super) fn await_reply(&mut self, seconds: u64, timer: Timer) {
        if seconds > 0 {
            self.after_real_seconds(seconds, timer);
        }
    }

    /// Takes the choice of that id, or else says nothing.
    pub(super) fn reply(&mut self, talk: Talk, id: &str, timer: Timer) -> Option<Talk> {
        let choices = &self.story.scenes[talk.scene].choices;
        let Some(choice) = choices.iter().find(|choice| choice.id == id) else {
            return self.go_on(Talk { line: talk.line + 1, ..talk }, timer);
        };
        self.cancel(timer);
        self.tell(Kind::BranchTaken(choice.number));
        self.speak(choice.number);
        self.apply(&choice.effects);
        let next = self.opening(choice.next.as_ref()?, talk.with)?;
        self.go_on(next, timer)
    }

    pub(super) fn open_talk(&mut self, scene: &str, with: Person) {
        let is_free = self.shift.room.is_empty();
        let talk = self.opening(scene, with);
        self.shift.room.extend(talk);
        if is_free {
            self.start_next_talk();
        }
    }

    fn start_next_talk(&mut self) {
        if let Some(&talk) = self.shift.room.front() {
            let spoken = self.go_on(talk, Timer::RoomLine);
            self.carry_on_in_room(spoken);
        }
    }

    fn carry_on_in_room(&mut self, talk: Option<Talk>) {
        self.shift.room.pop_front();
        match talk {
            Some(talk) => self.shift.room.push_front(talk),
            None => self.start_next_talk(),
        }
    }

    pub(super) fn reply_in_room(&mut self, id: &str) {
        if let Some(&talk) = self.shift.room.front() {
            let next = self.reply(talk, id, Timer::RoomLine);
            self.carry_on_in_room(next);
        }
    }

    pub(super) fn drop_talks(&mut self, is_dropped: impl Fn(&Talk) -> bool) {
        let is_interrupted = self.shift.room.front().is_some_and(&is_dropped);
        self.shift.room.retain(|talk| !is_dropped(talk));
        if is_interrupted {
            self.cancel(Timer::RoomLine);
            self.start_next_talk();
        }
    }
}
