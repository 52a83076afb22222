//! Each invariant describes the ways in which one match breaks it.

use std::collections::{BTreeMap, BTreeSet};

use croupier_engine::{Input, Notice, Viewer};

use super::case::Case;
use crate::chaos::record::{Sent, Shown, Witness};

/// The reasons for which a match ends when the server has lost it, or lost its players.
const ENDINGS_WITHOUT_PLAY: [&str; 4] = ["VOIDED", "ABANDONED", "DISCONNECTED", "AFK"];

type Invariant = fn(&Case) -> Vec<String>;

pub const ALL: [(&str, Invariant); 8] = [
    ("lost", every_acknowledged_move_is_stored),
    ("duplicated", no_move_is_applied_twice),
    ("phantom", every_stored_move_was_sent_and_not_refused),
    ("forked", there_is_one_history),
    ("gaps", every_viewer_gets_each_update_in_turn),
    ("stuck", the_match_ends_for_everyone),
    ("dropped", the_match_is_ended_by_its_players),
    ("bad_replays", the_replay_ends_in_the_recorded_state),
];

/// As it was sent, and at the place that its acknowledgement named.
fn every_acknowledged_move_is_stored(case: &Case) -> Vec<String> {
    let mut stored = BTreeMap::new();
    for (intent, seq) in case.intents() {
        stored.entry((intent.sender, &intent.id)).or_insert((&intent.body, seq));
    }
    let lost = sent_intents(case).filter_map(|(sender, id, sent)| {
        let acked = sent.acks().next()?;
        let fate = match stored.get(&(sender, id)) {
            None => "is not stored".into(),
            Some((body, _)) if **body != sent.body => "is stored with other content".into(),
            Some((_, Some(seq))) if *seq != acked => format!("is stored as update {seq}"),
            Some(_) => return None,
        };
        Some(format!("intent {id} of {sender:?} was acknowledged as update {acked}, and {fate}"))
    });
    lost.collect()
}

fn no_move_is_applied_twice(case: &Case) -> Vec<String> {
    let mut seen = BTreeSet::new();
    let mut twice = BTreeMap::new();
    for (intent, _) in case.intents() {
        if !seen.insert((intent.sender, &intent.id)) {
            twice.insert((intent.sender, &intent.id), "is stored more than once");
        }
    }
    for (sender, id, sent) in sent_intents(case) {
        if sent.acks().min() != sent.acks().max() {
            twice.entry((sender, id)).or_insert("was acknowledged as two different updates");
        }
    }
    twice.iter().map(|((sender, id), how)| format!("intent {id} of {sender:?} {how}")).collect()
}

/// This also holds a repeat to the first answer: a stored intent is never refused.
fn every_stored_move_was_sent_and_not_refused(case: &Case) -> Vec<String> {
    let sent: BTreeMap<_, _> =
        sent_intents(case).map(|(sender, id, sent)| ((sender, id), sent)).collect();
    let phantoms = case.intents().filter_map(|(intent, _)| {
        let how = match sent.get(&(intent.sender, &intent.id)) {
            None => "nobody sent it".into(),
            Some(sent) if sent.acks().count() < sent.verdicts.len() => {
                format!("its answers were {:?}", sent.verdicts)
            }
            Some(_) => return None,
        };
        Some(format!("intent {} of {:?} is stored, and {how}", intent.id, intent.sender))
    });
    phantoms.collect()
}

/// Everyone was shown the stored history, and nothing else is stored.
fn there_is_one_history(case: &Case) -> Vec<String> {
    let mut forks = Vec::new();
    if case.history.archive.is_some() && !case.history.journal.is_empty() {
        let rows = case.history.journal.len();
        forks.push(format!("{rows} journal rows were written beside its archive"));
    }
    for Witness { viewer, updates, .. } in case.witnesses {
        let replayed = &case.replayed[viewer];
        let differs = |shown: &&Shown| match replayed.get(shown.seq.wrapping_sub(1) as usize) {
            Some(truth) => !agrees(shown, truth),
            // A broken replay cannot tell what came after it.
            None => case.replay_error.is_none(),
        };
        if let Some(Shown { seq, .. }) = updates.iter().find(differs) {
            forks.push(format!(
                "{viewer:?} was shown an update {seq} that the replay does not give"
            ));
        }
    }
    forks
}

fn agrees(shown: &Shown, truth: &Shown) -> bool {
    let same = |shown: Option<u64>, truth| shown.is_none() || shown == truth;
    same(shown.step, truth.step) && same(shown.present, truth.present)
}

/// A spectator may fall far enough behind to be resynchronised. A player cannot: the match waits for them.
fn every_viewer_gets_each_update_in_turn(case: &Case) -> Vec<String> {
    let mut gaps = Vec::new();
    for Witness { viewer, updates, .. } in case.witnesses {
        let mut last = 0;
        for &Shown { seq, step, .. } in updates {
            let is_in_turn = match step {
                Some(_) => seq == last + 1,
                None => *viewer == Viewer::Spectator && seq > last,
            };
            if !is_in_turn {
                let what = if step.is_some() { "update" } else { "a resync to" };
                gaps.push(format!("{viewer:?} got {what} {seq} after update {last}"));
            }
            last = seq;
        }
    }
    gaps
}

/// An endless instance goes on without its user, who need only have seen their own last move.
fn the_match_ends_for_everyone(case: &Case) -> Vec<String> {
    if let Some(reason) = &case.history.parked_reason {
        return vec![format!("it is parked: {reason}")];
    }
    let is_endless = case.history.is_endless();
    if !case.history.is_finished && !is_endless {
        return vec!["it never finished".into()];
    }
    let left_waiting = case.witnesses.iter().find_map(|Witness { viewer, updates, intents }| {
        let last = updates.last().map_or(0, |shown| shown.seq);
        let last_acked = intents.values().flat_map(Sent::acks).max().unwrap_or_default();
        let due = if is_endless { last_acked } else { case.replayed[viewer].len() as u64 };
        if last < due {
            return Some(format!("{viewer:?} heard nothing after update {last}"));
        }
        let (id, _) = intents.iter().find(|(_, sent)| sent.verdicts.is_empty())?;
        Some(format!("intent {id} of {viewer:?} was never answered"))
    });
    left_waiting.into_iter().collect()
}

/// No bot stays away or stops playing, unless it says that it leaves.
fn the_match_is_ended_by_its_players(case: &Case) -> Vec<String> {
    let was_left = case.entries.iter().any(|it| matches!(it.input, Input::Notice(Notice::Left(_))));
    let reasons = case.outcome.iter().map(|outcome| outcome.reason.as_str());
    let unplayed = reasons.filter(|reason| !was_left && ENDINGS_WITHOUT_PLAY.contains(reason));
    unplayed.map(|reason| format!("it ended as {reason}")).collect()
}

fn the_replay_ends_in_the_recorded_state(case: &Case) -> Vec<String> {
    let lacks_archive = case.history.is_finished && case.history.archive.is_none();
    let missing = lacks_archive.then(|| "it finished without an archive".into());
    case.replay_error.clone().or(missing).into_iter().collect()
}

fn sent_intents<'a>(case: &Case<'a>) -> impl Iterator<Item = (Viewer, &'a String, &'a Sent)> {
    let of_witness =
        |witness: &'a Witness| witness.intents.iter().map(|(id, sent)| (witness.viewer, id, sent));
    case.witnesses.iter().flat_map(of_witness)
}
