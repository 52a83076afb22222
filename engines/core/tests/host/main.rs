//! The pure half of the host, on a game that does next to nothing.

mod keepsakes;
mod tally;

use std::sync::Arc;
use std::time::Duration;

use croupier_engine::stored::{FormatError, Stored};
use croupier_engine::*;
use tally::*;

const A: Viewer = Viewer::Seat(Seat(0));
const B: Viewer = Viewer::Seat(Seat(1));

struct Table {
    engine: Arc<dyn Engine>,
    instance: Instance,
    journal: Vec<Entry>,
    now: Timestamp,
}

fn setup() -> Setup {
    Setup { options: vec![], entries: vec![vec![], vec![]], seed: Seed::from_number(1) }
}

fn intent(sender: Viewer, id: impl ToString, value: i64) -> Intent {
    Intent { sender, id: id.to_string(), body: pack(&Number { value }).value }
}

fn number(any: &Any) -> i64 {
    unpack::<Number>(any).unwrap().value
}

impl Table {
    fn new() -> Self {
        let engine = engine::<Tally>(Tally::new("tally", 1, 2, Lifetime::Finite));
        let now = Timestamp::from_millis(1_000);
        let (instance, first) = Instance::start(engine.clone(), &setup(), now).unwrap();
        Self { engine, instance, journal: vec![first], now }
    }

    /// The intent's id is its position in the journal.
    fn play(&mut self, sender: Viewer, value: i64) -> Receipt {
        self.now += Duration::from_millis(10);
        let intent = intent(sender, self.journal.len() + 1, value);
        let (entry, receipt) = self.instance.act(intent, self.now).unwrap();
        self.journal.push(entry);
        receipt
    }

    fn seal(&self) -> Result<Archive, ReplayError> {
        Archive::seal(&self.engine, setup(), self.journal.clone(), self.instance.state_hash())
    }
}

#[test]
fn a_secret_step_leaves_no_trace_for_the_others() {
    let mut table = Table::new();
    let before = [B, Viewer::Spectator].map(|viewer| table.instance.resync(viewer));
    assert_eq!(table.play(A, IN_SECRET), Receipt { seq: 2 });
    assert_eq!([B, Viewer::Spectator].map(|viewer| table.instance.resync(viewer)), before);
    assert_eq!(table.instance.updates_after(B, 1), []);
    assert_eq!(table.instance.seq(Viewer::Operator), 2);
}

#[test]
fn an_agent_hears_only_what_is_addressed_to_it() {
    let mut table = Table::new();
    let [one, other] = [1, 2].map(|id| Viewer::Agent(AgentId(id)));
    table.play(one, IN_SECRET);
    table.play(other, IN_SECRET);
    table.play(A, 5);
    assert_eq!([one, other, A].map(|viewer| table.instance.seq(viewer)), [1, 1, 2]);
}

#[test]
fn a_catch_up_has_every_event_and_one_view() {
    let mut table = Table::new();
    table.play(A, 3);
    table.play(A, IN_SECRET);
    table.play(A, 4);
    let updates = table.instance.updates_after(B, 1);
    let told =
        |update: &Update| (update.seq, number(&update.events[0]), update.view.as_ref().map(number));
    assert_eq!(updates.iter().map(told).collect::<Vec<_>>(), [(2, 3, None), (3, 4, Some(7))]);
}

#[test]
fn a_viewer_too_far_behind_or_ahead_gets_a_resync() {
    let mut table = Table::new();
    (0..100).for_each(|_| _ = table.play(A, 1));
    for seen in [1, 500] {
        let updates = table.instance.updates_after(B, seen);
        assert_eq!(updates, [table.instance.resync(B)]);
        assert!(updates[0].resync && updates[0].seq == 101);
    }
}

#[test]
fn receipts_survive_a_snapshot_and_belong_to_their_sender() {
    let mut table = Table::new();
    let receipt = table.play(A, 5);
    let restored = Instance::restore(table.engine, &table.instance.snapshot()).unwrap();
    assert_eq!(restored.receipt(&intent(A, 2, 5), 0), Ok(Some(receipt)));
    assert_eq!(restored.receipt(&intent(A, 2, 6), 0), Err(Rejection::id_reused()));
    assert_eq!(restored.receipt(&intent(B, 2, 5), 0), Ok(None));
}

#[test]
fn a_retry_older_than_the_window_is_refused_rather_than_applied_again() {
    let mut table = Table::new();
    let other_seat = table.play(B, 1);
    (0..=RECEIPTS_PER_SENDER_MAX).for_each(|_| _ = table.play(A, 1));
    let instance = &table.instance;
    assert_eq!(instance.receipt(&intent(A, 3, 1), 2).unwrap_err().reason, "RETRY_TOO_OLD");
    assert_eq!(instance.receipt(&intent(A, 4, 1), 3), Ok(Some(Receipt { seq: 4 })));
    assert_eq!(instance.receipt(&intent(A, "new", 1), instance.seq(A)), Ok(None));
    assert_eq!(instance.receipt(&intent(B, 2, 1), 1), Ok(Some(other_seat)));
}

#[test]
fn a_refusal_changes_nothing() {
    let mut table = Table::new();
    let before = table.instance.snapshot();
    let garbage = Intent { body: vec![0xFF], ..intent(A, 1, 1) };
    let intents = [intent(A, 1, REFUSED), intent(Viewer::Spectator, 1, 1), garbage];
    let reasons = intents.map(|intent| table.instance.act(intent, table.now).unwrap_err().reason);
    assert_eq!(reasons, ["NOTHING_TO_ADD", "NOT_A_PLAYER", "MALFORMED_MESSAGE"]);
    assert_eq!(table.instance.snapshot(), before);
}

#[test]
fn a_deadline_expires_as_of_its_own_time() {
    let mut table = Table::new();
    table.play(A, LIGHT_FUSE);
    let due = table.now + FUSE;
    assert_eq!(table.instance.expire_due(Timestamp::from_millis(due.millis() - 1)), None);
    let entry = table.instance.expire_due(due + FUSE).unwrap();
    assert_eq!((entry.at, entry.input), (due, Input::Timer("fuse".into())));
}

#[test]
fn time_never_goes_back() {
    let mut table = Table::new();
    let (entry, _) = table.instance.act(intent(A, 1, 1), Timestamp::from_millis(5)).unwrap();
    assert_eq!(entry.at, table.now);
}

#[test]
fn only_a_change_of_presence_is_journaled() {
    let mut table = Table::new();
    let (here, gone) = (Notice::Connected(Seat(0)), Notice::Disconnected(Seat(0)));
    let journaled =
        [here, gone, gone, here].map(|notice| table.instance.notice(notice, table.now).is_some());
    assert_eq!(journaled, [false, true, false, true]);
}

#[test]
fn an_archive_keeps_the_last_receipt_and_takes_no_more_intents() {
    let mut table = Table::new();
    table.play(A, 5);
    let receipt = table.play(B, FINISH);
    let archive = Archive::from_bytes(&table.seal().unwrap().to_bytes()).unwrap();
    assert_eq!(archive.steps[1].events[0].body, pack(&Number { value: 5 }).value);
    let mut finished = archive.replay(&table.engine, |_| {}).unwrap();
    assert_eq!(finished.receipt(&intent(B, 3, FINISH), 0), Ok(Some(receipt)));
    assert_eq!(finished.act(intent(A, 9, 1), table.now).unwrap_err().reason, "MATCH_OVER");
}

#[test]
fn an_archive_shows_the_same_steps_without_its_rules() {
    let mut table = Table::new();
    for (sender, value) in [(A, 5), (A, IN_SECRET), (B, 6), (B, FINISH)] {
        table.play(sender, value);
    }
    let archive = table.seal().unwrap();
    let (mut with_rules, last_seq) = archive.show(B, 3..=9, Some(&table.engine)).unwrap();
    let views: Vec<_> =
        with_rules.iter_mut().map(|update| number(&update.view.take().unwrap())).collect();
    assert_eq!((views, last_seq), (vec![11, 11], 4));
    assert_eq!(archive.show(B, 3..=9, None).unwrap(), (with_rules, 4));
}

#[test]
fn a_damaged_journal_is_not_sealed() {
    let mut table = Table::new();
    table.play(A, 5);
    table.play(B, FINISH);
    table.journal[1].input = Input::Intent(intent(A, 2, 6));
    assert!(matches!(table.seal(), Err(ReplayError::WrongHash { .. })));
    table.journal.remove(1);
    assert!(matches!(table.seal(), Err(ReplayError::Diverged { position: 3 })));
}

#[test]
fn an_unknown_format_version_is_named() {
    let mut bytes = setup().to_bytes();
    bytes[0] = 9;
    assert!(matches!(Setup::from_bytes(&bytes), Err(FormatError::UnknownVersion { found: 9, .. })));
}

#[test]
fn a_shuffle_gives_every_order_equally_often() {
    let mut dice = Seed::from_number(7).dice("test", &[]);
    let mut counts = std::collections::BTreeMap::<_, u32>::new();
    for _ in 0..6_000 {
        let mut cards = [1, 2, 3];
        dice.shuffle(&mut cards);
        *counts.entry(cards).or_default() += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(counts.values().all(|count| (900..1_100).contains(count)), "{counts:?}");
}

/// Stored matches depend on this sequence, so no dependency update may change it.
#[test]
fn the_generator_is_pinned() {
    let mut cards: Vec<_> = (0..10).collect();
    Seed::from_number(1).dice("shuffle", &[0, 1]).shuffle(&mut cards);
    assert_eq!(cards, [0, 6, 2, 4, 9, 3, 1, 5, 8, 7]);
}

/// With a field of 1 MiB that the game does not know, and that the journal keeps all the same.
fn padded(sender: Viewer, id: u32) -> Intent {
    let mut intent = intent(sender, id, 1);
    prost::encoding::bytes::encode(15, &vec![0_u8; 1 << 20], &mut intent.body);
    intent
}

#[test]
fn a_sender_who_has_filled_the_journal_is_refused_and_the_other_plays_on() {
    let Table { engine, mut instance, now, .. } = Table::new();
    for id in 0..7 {
        instance.act(padded(A, id), now).unwrap();
    }
    let mut restored = Instance::restore(engine, &instance.snapshot()).unwrap();
    assert_eq!(restored.act(padded(A, 7), now).unwrap_err().reason, "TOO_MANY_INTENTS");
    assert_eq!(restored.state_hash(), instance.state_hash());
    restored.act(padded(B, 7), now).unwrap();
}

#[test]
fn an_endless_instance_takes_any_amount_of_intents() {
    let engine = engine::<Tally>(Tally::new("tally", 1, 2, Lifetime::Endless));
    let now = Timestamp::from_millis(1_000);
    let (mut instance, _) = Instance::start(engine, &setup(), now).unwrap();
    assert!((0..9).all(|id| instance.act(padded(A, id), now).is_ok()));
}
