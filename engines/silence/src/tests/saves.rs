use croupier_engine::{Events, Game, Profiles, Rejection};

use super::bunker::{Bunker, GAME, SEAT};
use crate::proto::answer::Book;
use crate::proto::intent::Action;
use crate::proto::{Command, Duty, Ending, Entry, Halt, Mode, Note, Place, Profile, Query, note};
use crate::rules::OFFICER;

fn load(played: &Bunker, name: &str, profile: &Profile) -> Result<Bunker, Rejection> {
    let (_, saved) = played.saves.iter().find(|(it, _)| it == name).unwrap();
    let mut loaded = played.clone();
    let (profiles, now) = (Profiles::of(OFFICER, profile), loaded.pass(86_400).now);
    loaded.shift = GAME.fork(name, saved.clone(), &profiles, now, &mut Events::default())?;
    Ok(loaded)
}

#[test]
fn every_save_resumes_suspended_and_leads_to_the_same_ending() {
    let mut played = Bunker::at(4, 24);
    played.act(Action::Save(2)).follow(Ending::May, |shift| shift.is_over());
    let names: Vec<_> = played.saves.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names, ["act_1", "act_2", "slot_2", "finale", "last_choice"]);
    assert_eq!(played.ending(), Ending::May);
    for name in names {
        let mut loaded = load(&played, name, &played.shift.profile).unwrap();
        assert_eq!(loaded.view().halt(), Halt::Suspended);
        loaded.follow(Ending::May, |shift| shift.is_over());
        assert_eq!((loaded.view(), loaded.shift.meters), (played.view(), played.shift.meters));
    }
}

#[test]
fn the_finale_has_no_manual_save_and_its_last_choice_opens_only_after_an_ending() {
    let mut played = Bunker::at(4, 57);
    assert_eq!(played.refusal(Action::Save(1)), "WRONG_ACT");
    let closed = load(&played, "last_choice", &played.shift.profile).err().unwrap();
    assert_eq!(closed.reason, "NO_ENDING_YET");
}

#[test]
fn new_shift_plus_keeps_documents_and_comments_and_knows_the_safe() {
    let entry = Entry { duty: Duty::NewShiftPlus.into(), ..Entry::default() };
    assert_eq!(Bunker::enter(entry, &Profile::default()).unwrap().view().duty(), Duty::Shift);
    assert_eq!(Bunker::new(Mode::Protocol).refusal(Place::Safe), "REQUIREMENT_UNMET");

    let (mut first, id) = (Bunker::at(3, 42), "fathers_note".to_owned());
    first.act(Action::Read(id.clone()));
    first.act(Action::Note(Note { wording: 1, about: Some(note::About::Document(id.clone())) }));
    let profile = first.pass(9_000).shift.profile.clone();
    let mut second = Bunker::enter(entry, &profile).unwrap();
    let answer = GAME.query(&second.shift, SEAT, &Query::default()).unwrap();
    let Some(Book::Notebook(notebook)) = answer.book else { panic!("{answer:?}") };
    let kept = notebook.documents.iter().find(|document| document.id == id).unwrap();
    assert!(kept.body.is_some() && kept.comment == Some(1) && second.shift.items.is_empty());
    second.act(Place::Safe).act(Command::Wait);

    let answer = GAME.consult(&Query { archive: Some(profile) }, second.now).unwrap();
    let Some(Book::Archive(archive)) = answer.book else { panic!("{answer:?}") };
    assert_eq!((archive.documents.len(), archive.endings.len()), (2, 1));
}
