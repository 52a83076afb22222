use crate::proto::intent::Action;
use crate::proto::{Command, Halt, Intent, Neutralisation, Person, Place, Prompt, Tool, all};
use crate::refusal::Verdict;
use crate::rules::{Desk, SAVE_SLOTS};
use crate::shift::{Signal, Talk};

impl Desk<'_> {
    pub fn prompt(self) -> Prompt {
        let is_legal = |it: &Intent| it.action.as_ref().is_some_and(|it| self.check(it).is_ok());
        let intents = self.candidates().filter(is_legal).collect();
        let mut prompt = Prompt { intents, ..Prompt::default() };
        if self.shift.halt != Halt::Suspended {
            let documents = self.story.documents.iter().filter(|it| self.can_reach(it));
            prompt.documents = documents.map(|document| document.id.clone()).collect();
        }
        if self.shift.halt == Halt::Unspecified {
            prompt.inspectable = self.signals_that_pass(Self::check_inspection);
            prompt.reportable = self.signals_that_pass(Self::check_reporting);
            let tools = all::<Tool>().filter(|&tool| self.check_tool(tool).is_ok());
            prompt.tools = tools.map(i32::from).collect();
            if self.check_keypad().is_ok() {
                prompt.intents.push(Action::EnterCode(String::new()).into());
            }
        }
        prompt
    }

    fn signals_that_pass(self, check: fn(Self, &Signal) -> Verdict) -> Vec<u32> {
        let signals = self.shift.signals.iter().filter(|signal| check(self, signal).is_ok());
        signals.map(|signal| signal.number).collect()
    }

    fn candidates(self) -> impl Iterator<Item = Intent> {
        let shift = self.shift;
        let replies = move |on_phone, talk: Option<Talk>| {
            let choices = talk.into_iter().flat_map(move |talk| self.choices(talk));
            choices.map(|it| it.id.as_str()).chain([""]).map(move |id| Intent::say(on_phone, id))
        };
        let dials = [Person::Sedykh, Person::Elena].map(|person| Action::Dial(person.into()));
        let others = dials
            .into_iter()
            .chain(shift.visitors.iter().map(|&person| Action::HandOver(person.into())))
            .chain(shift.items.iter().map(|&item| Action::Hide(item.into())))
            .chain(SAVE_SLOTS.map(Action::Save));
        all::<Command>()
            .map(Intent::from)
            .chain(replies(true, shift.phone.call.map(|call| call.talk)))
            .chain(replies(false, shift.room.front().copied()))
            .chain(all::<Place>().map(Intent::from))
            .chain(all::<Neutralisation>().map(Intent::from))
            .chain(self.story.showings.iter().map(|&(item, person, _)| Intent::show(item, person)))
            .chain(others.map(Intent::from))
    }
}
