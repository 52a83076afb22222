//! A real match and a true record of it pass. Each kind of damage is then found, under its own name.

use std::sync::Arc;

use croupier_client::{Verdict, v1};
use croupier_engine::stored::Stored;
use croupier_engine::{Archive, Engine, Entry, Input, Instance, Seat, Seed, Viewer, engine, sim};
use croupier_twin_cores::TwinCores;
use croupier_vanguard::Vanguard;

use super::*;
use crate::chaos::record::{Sent, Shown, Witness};

const MATCH: Uuid = Uuid::from_u128(7);
const SPECTATOR: usize = 2;

struct Evidence {
    engine: Arc<dyn Engine>,
    archive: Archive,
    witnesses: Vec<Witness>,
}

impl Evidence {
    fn of_a_sound_match() -> Self {
        let game = Arc::new(Vanguard::new());
        let played = sim::play(&*game, Seed::from_number(1), &mut Default::default()).unwrap();
        let engine = engine::<Vanguard>(game);
        let archive =
            Archive::seal(&engine, played.setup, played.journal, played.final_hash).unwrap();
        let viewers = Seat::all(2).map(Viewer::Seat).chain([Viewer::Spectator]);
        let witnesses = viewers.map(|viewer| true_witness(&engine, &archive, viewer)).collect();
        Self { engine, archive, witnesses }
    }

    fn archived(&self) -> History {
        let (engine, archive) = (Some(Arc::clone(&self.engine)), Some(self.archive.to_bytes()));
        History { engine, is_finished: true, archive, ..History::default() }
    }

    /// The match as it is stored before its end, with only its first `entries`.
    fn journaled(&self, entries: usize) -> History {
        let journal =
            self.archive.steps[..entries].iter().map(|step| step.entry.to_bytes()).collect();
        let (engine, setup) = (Some(Arc::clone(&self.engine)), Some(self.archive.setup.to_bytes()));
        History { engine, setup, journal, ..History::default() }
    }

    fn last_move(&self) -> usize {
        self.archive
            .steps
            .iter()
            .rposition(|step| matches!(step.entry.input, Input::Intent(_)))
            .unwrap()
    }

    fn a_sent_move(&mut self) -> &mut Sent {
        self.witnesses[0].intents.values_mut().next().unwrap()
    }

    fn broken(&self) -> Vec<&'static str> {
        self.broken_by(Some(self.archived()))
    }

    fn broken_by(&self, history: Option<History>) -> Vec<&'static str> {
        broken(&self.witnesses, history)
    }
}

fn broken(witnesses: &[Witness], history: Option<History>) -> Vec<&'static str> {
    let record = Record::from([(MATCH, witnesses.to_vec())]);
    let stored = history.into_iter().map(|history| (MATCH, history)).collect();
    let counts = count(audit(&record, &stored).iter());
    counts.into_iter().filter(|&(_, breaches)| breaches > 0).map(|(name, _)| name).collect()
}

fn true_witness(engine: &Arc<dyn Engine>, archive: &Archive, viewer: Viewer) -> Witness {
    let mut witness = Witness::new(viewer);
    let mut steps = archive.steps.iter();
    let observe =
        |instance: &Instance| attest(&mut witness, instance, &steps.next().unwrap().entry);
    assert!(archive.replay(engine, observe).is_ok());
    witness
}

/// Notes what the instance's latest entry showed the witness.
fn attest(witness: &mut Witness, instance: &Instance, entry: &Entry) {
    let updates = instance.updates_after(witness.viewer, witness.updates.len() as u64);
    witness.updates.extend(updates.into_iter().map(Shown::from));
    if let Input::Intent(intent) = &entry.input
        && intent.sender == witness.viewer
    {
        let verdicts = vec![Verdict::Accepted { seq: instance.seq(witness.viewer) }];
        witness.intents.insert(intent.id.clone(), Sent { body: intent.body.clone(), verdicts });
    }
}

/// Its owner's and its operator's records, and its history with a snapshot at the end.
fn a_sound_endless_instance() -> ([Witness; 2], History) {
    let game = Arc::new(TwinCores::default());
    let played = sim::play(&*game, Seed::from_number(1), &mut Default::default()).unwrap();
    let sim::Played { setup, journal, .. } = played;
    let (engine, journal) = (engine::<TwinCores>(game), &journal[..40]);
    let mut witnesses = [Viewer::Seat(Seat(0)), Viewer::Operator].map(Witness::new);
    let mut instance = Instance::restart(Arc::clone(&engine), &setup, &journal[0]).unwrap();
    for entry in journal {
        if entry.position > 1 {
            instance.replay(entry).unwrap();
        }
        witnesses.iter_mut().for_each(|witness| attest(witness, &instance, entry));
    }
    let history = History {
        engine: Some(engine),
        setup: Some(setup.to_bytes()),
        snapshot: Some(instance.snapshot()),
        snapshot_position: instance.position(),
        journal: journal.iter().map(Entry::to_bytes).collect(),
        ..History::default()
    };
    (witnesses, history)
}

#[test]
fn a_sound_match_passes_with_catch_ups_repeats_and_a_late_spectator() {
    let mut evidence = Evidence::of_a_sound_match();
    evidence.witnesses[0].updates[3].present = None;
    let verdicts = &mut evidence.a_sent_move().verdicts;
    verdicts.push(verdicts[0].clone());
    evidence.witnesses[SPECTATOR].updates.drain(..10);
    evidence.witnesses[SPECTATOR].updates[0].step = None;
    assert_eq!(evidence.broken(), [""; 0]);
}

#[test]
fn an_acknowledged_move_that_the_archive_lacks_is_lost() {
    let mut evidence = Evidence::of_a_sound_match();
    let sent = evidence.a_sent_move().clone();
    evidence.witnesses[0].intents.insert("never stored".into(), sent);
    assert_eq!(evidence.broken(), ["lost"]);
}

#[test]
fn a_move_stored_elsewhere_or_otherwise_than_acknowledged_is_lost() {
    let mut moved = Evidence::of_a_sound_match();
    moved.a_sent_move().verdicts = vec![Verdict::Accepted { seq: 9_999 }];
    assert_eq!(moved.broken(), ["lost"]);

    let mut altered = Evidence::of_a_sound_match();
    altered.a_sent_move().body.push(0);
    assert_eq!(altered.broken(), ["lost"]);
}

#[test]
fn a_journal_without_its_tail_has_lost_moves_that_were_shown() {
    let evidence = Evidence::of_a_sound_match();
    let history = evidence.journaled(evidence.last_move());
    assert_eq!(evidence.broken_by(Some(history)), ["forked", "lost", "stuck"]);
}

#[test]
fn a_match_that_vanished_is_lost() {
    assert_eq!(Evidence::of_a_sound_match().broken_by(None), ["bad_replays", "lost", "stuck"]);
}

#[test]
fn a_move_stored_twice_is_duplicated() {
    let mut evidence = Evidence::of_a_sound_match();
    let again = evidence.archive.steps[evidence.last_move()].clone();
    evidence.archive.steps.push(again);
    assert_eq!(evidence.broken(), ["bad_replays", "duplicated"]);
}

#[test]
fn a_repeat_that_gets_another_receipt_is_duplicated() {
    let mut evidence = Evidence::of_a_sound_match();
    evidence.a_sent_move().verdicts.push(Verdict::Accepted { seq: 9_999 });
    assert_eq!(evidence.broken(), ["duplicated"]);
}

#[test]
fn a_stored_move_that_was_refused_or_never_sent_is_a_phantom() {
    let mut refused = Evidence::of_a_sound_match();
    refused.a_sent_move().verdicts.push(Verdict::Rejected(v1::Rejected::default()));
    assert_eq!(refused.broken(), ["phantom"]);

    let mut unsent = Evidence::of_a_sound_match();
    unsent.witnesses[1].intents.pop_first();
    assert_eq!(unsent.broken(), ["phantom"]);
}

#[test]
fn other_events_or_another_view_than_the_replay_gives_are_a_fork() {
    let mut events = Evidence::of_a_sound_match();
    events.witnesses[1].updates[5].step = events.witnesses[1].updates[6].step;
    assert_eq!(events.broken(), ["forked"]);

    let mut view = Evidence::of_a_sound_match();
    view.witnesses[SPECTATOR].updates[5].present = view.witnesses[0].updates[5].present;
    assert_eq!(view.broken(), ["forked"]);
}

#[test]
fn a_stale_write_beside_the_archive_is_a_fork() {
    let evidence = Evidence::of_a_sound_match();
    let history = History { journal: evidence.journaled(1).journal, ..evidence.archived() };
    assert_eq!(evidence.broken_by(Some(history)), ["forked"]);
}

#[test]
fn an_update_that_is_skipped_repeated_or_replaced_by_a_resync_is_a_gap() {
    let damages: [fn(&mut Vec<Shown>); 3] = [
        |updates| updates.retain(|shown| shown.seq != 4),
        |updates| updates.insert(4, updates[4]),
        |updates| updates[4].step = None,
    ];
    for damage in damages {
        let mut evidence = Evidence::of_a_sound_match();
        damage(&mut evidence.witnesses[0].updates);
        assert_eq!(evidence.broken(), ["gaps"]);
    }
}

#[test]
fn a_match_is_stuck_until_it_is_archived_and_everyone_has_heard() {
    let mut evidence = Evidence::of_a_sound_match();
    let unarchived = evidence.journaled(evidence.archive.steps.len());
    assert_eq!(evidence.broken_by(Some(unarchived)), ["stuck"]);

    evidence.witnesses[1].updates.pop();
    assert_eq!(evidence.broken(), ["stuck"]);

    let mut unanswered = Evidence::of_a_sound_match();
    unanswered.a_sent_move().verdicts.clear();
    assert_eq!(unanswered.broken(), ["stuck"]);
}

#[test]
fn a_wrong_hash_is_a_bad_replay() {
    let mut evidence = Evidence::of_a_sound_match();
    evidence.archive.final_hash.0[0] ^= 1;
    assert_eq!(evidence.broken(), ["bad_replays"]);
}

#[test]
fn a_match_that_nobody_left_and_that_was_voided_is_dropped() {
    let Evidence { engine, archive, .. } = Evidence::of_a_sound_match();
    let start = archive.steps[0].entry.clone();
    let mut instance = Instance::restart(Arc::clone(&engine), &archive.setup, &start).unwrap();
    let void = instance.void(start.at).unwrap();
    let archive = Archive::seal(&engine, archive.setup, vec![start, void], instance.state_hash());
    let voided = Evidence { engine, archive: archive.unwrap(), witnesses: Vec::new() };
    assert_eq!(voided.broken(), ["dropped"]);
}

#[test]
fn an_endless_instance_need_not_end_but_is_held_to_the_rest() {
    let (witnesses, sound) = a_sound_endless_instance();
    assert_eq!(broken(&witnesses, Some(sound.clone())), [""; 0]);

    let parked = History { parked_reason: Some("its rules panicked".into()), ..sound.clone() };
    assert_eq!(broken(&witnesses, Some(parked)), ["stuck"]);

    let mut unseen = witnesses.clone();
    unseen[0].updates.truncate(5);
    assert_eq!(broken(&unseen, Some(sound.clone())), ["stuck"]);

    let other_snapshot = History { snapshot_position: 5, ..sound.clone() };
    assert_eq!(broken(&witnesses, Some(other_snapshot)), ["bad_replays"]);

    let cut_short = History { journal: sound.journal[..20].to_vec(), ..sound.clone() };
    assert_eq!(broken(&witnesses, Some(cut_short)), ["bad_replays", "lost"]);

    let twice = History { journal: [&sound.journal[..], &sound.journal[20..]].concat(), ..sound };
    assert_eq!(broken(&witnesses, Some(twice)), ["bad_replays", "duplicated"]);
}
