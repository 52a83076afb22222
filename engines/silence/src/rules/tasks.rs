//! Timed tasks, papers, and what a search takes away.

use super::Night;
use crate::flags;
use crate::meters::Meter;
use crate::proto::event::Kind;
use crate::proto::{Act, Halt, Item, Note, Place, TaskKind, note};
use crate::shift::{CodeState, Task, Timer};
use crate::story::{Cue, Effect};

const SEARCH_AT_SUSPICION: u8 = 3;
const SEARCH_WARNING_SECONDS: u64 = 60;
pub const CONTRABAND: [Item; 3] = [Item::Tape, Item::Recording, Item::SecondKey];

impl Task {
    /// With its length in seconds of game time.
    pub fn kind(&self) -> (TaskKind, u64) {
        match self {
            Self::Inspect(..) => (TaskKind::Inspect, 10),
            Self::Report(_) => (TaskKind::Report, 20),
            Self::Search(Place::Safe) => (TaskKind::Search, 60),
            Self::Search(_) => (TaskKind::Search, 120),
            Self::Hide(_) => (TaskKind::Hide, 15),
            Self::RepairCode => (TaskKind::RepairCode, 30),
            Self::WrongCode => (TaskKind::WrongCode, 10),
            Self::Neutralise(_) => (TaskKind::Neutralise, 30),
            Self::Refuse => (TaskKind::Refuse, 30),
            Self::BreakGlass => (TaskKind::BreakGlass, 45),
        }
    }
}

impl Night<'_> {
    pub(super) fn start_task(&mut self, task: Task) {
        let (kind, seconds) = task.kind();
        self.shift.task = Some(task);
        self.after_game_seconds(seconds, Timer::Task);
        self.tell(Kind::TaskStarted(kind.into()));
    }

    pub(super) fn finish_task(&mut self) {
        let Some(task) = self.shift.task.take() else { return };
        self.tell(Kind::TaskFinished(task.kind().0.into()));
        match task {
            Task::Inspect(signal, tool) => self.finish_inspection(signal, tool),
            Task::Report(report) => self.finish_report(&report),
            Task::Search(Place::Safe) => self.find(Item::Tape, Cue::SafeOpened),
            Task::Search(_) => self.find(Item::ContourFile, Cue::ServerRoom),
            Task::Hide(item) => self.hide(item),
            Task::RepairCode => {
                self.shift.finale.code = CodeState::Whole;
                self.cue(Cue::CodeRepaired);
            }
            Task::WrongCode => {}
            Task::Neutralise(way) => self.neutralise(way),
            Task::Refuse => self.refuse_the_order(),
            Task::BreakGlass => self.break_glass(),
        }
    }

    fn find(&mut self, item: Item, cue: Cue) {
        self.gain(item);
        self.change(Meter::Suspicion, 1);
        self.cue(cue);
    }

    fn hide(&mut self, item: Item) {
        if self.shift.has(item) {
            self.shift.hidden.insert(item);
            self.tell(Kind::ItemMoved(item.into()));
        }
    }

    pub(super) fn tend_suspicion(&mut self) {
        let is_due = self.shift.meters[Meter::Suspicion] >= SEARCH_AT_SUSPICION
            && self.shift.act != Act::Finale
            && !self.shift.flag(flags::SEARCHED);
        if is_due && !self.shift.is_pending(Timer::Search) {
            self.after_game_seconds(SEARCH_WARNING_SECONDS, Timer::Search);
            self.cue(Cue::SearchAnnounced);
        }
    }

    pub(super) fn search_the_officer(&mut self) {
        self.set(flags::SEARCHED);
        for item in CONTRABAND {
            if !self.shift.hidden.contains(&item) {
                self.lose(item);
            }
        }
        self.cue(Cue::SearchMade);
    }

    pub(super) fn turn_page(&mut self) {
        self.shift.notebook.revision += 1;
        self.tell(Kind::NotebookChanged(self.shift.notebook.revision));
    }

    pub(super) fn read(&mut self, id: &str) {
        let Some(document) = self.story.document(id) else { return };
        let is_first_reading = self.shift.notebook.opened.insert(id.into());
        // What was kept from an earlier shift can be learnt again, but moves nobody twice.
        let counts = |effect: &&Effect| is_first_reading || matches!(effect, Effect::Set(_));
        self.apply(&document.effects.iter().filter(counts).cloned().collect::<Vec<_>>());
        if !self.shift.profile.documents.contains(&document.id) {
            self.shift.profile.documents.push(id.into());
        }
        self.tell(Kind::DocumentOpened(id.into()));
        self.turn_page();
        if self.shift.settings.pause_on_reading && self.shift.act != Act::Finale {
            self.halt(Halt::Paused);
        }
    }

    pub(super) fn pencil(&mut self, note: &Note) {
        match &note.about {
            Some(note::About::Signal(number)) => {
                if let Some(signal) = self.signal_mut(*number) {
                    signal.note = Some(note.wording);
                }
            }
            Some(note::About::Document(id)) => {
                self.shift.notebook.comments.insert(id.clone(), note.wording);
                self.shift.profile.comments.insert(id.clone(), note.wording);
            }
            None => {}
        }
        self.turn_page();
    }
}
