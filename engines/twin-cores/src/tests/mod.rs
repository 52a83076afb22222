//! Scenarios on a hosted instance. A slot is written as "R1" or "F5".

mod bridges;
mod content;
mod laws;
mod progress;

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use croupier_engine::{Instance, Rejection, Seed, Setup, Timestamp, Viewer, engine, pack, unpack};

use crate::TwinCores;
use crate::proto::intent::Action;
use crate::proto::refusal_details::Details;
use crate::proto::*;
use crate::rules::OWNER;

const OWNERS: Viewer = Viewer::Seat(OWNER);

static GAME: LazyLock<Arc<TwinCores>> = LazyLock::new(Arc::default);

/// The names of the events that the owner was sent, or the refusal.
type Verdict = Result<Vec<&'static str>, Rejection>;

struct Cores {
    instance: Instance,
    now: Timestamp,
}

fn slot(name: &str) -> Option<Slot> {
    let core = if name.starts_with('R') { Core::Real } else { Core::Fantasy };
    Some(Slot { core: core.into(), number: name[1..].parse().unwrap() })
}

fn reason(verdict: Verdict) -> &'static str {
    verdict.unwrap_err().reason
}

fn details(verdict: Verdict) -> Details {
    unpack::<RefusalDetails>(&verdict.unwrap_err().details.unwrap()).unwrap().details.unwrap()
}

fn level(current: u32, required: u32) -> Condition {
    Condition { key: "level".into(), current, required }
}

impl Cores {
    fn at(level: u32) -> Self {
        let setup = Setup { options: vec![], entries: vec![vec![]], seed: Seed::from_number(1) };
        let now = Timestamp::from_millis(1_000);
        let (instance, _) =
            Instance::start(engine::<TwinCores>(Arc::clone(&GAME)), &setup, now).unwrap();
        let mut cores = Self { instance, now };
        cores.set_level(level).unwrap();
        cores
    }

    /// Fills each core from its first slot.
    fn with(mut self, real: &[&str], fantasy: &[&str]) -> Self {
        for (core, laws) in [("R", real), ("F", fantasy)] {
            for (law, number) in laws.iter().zip(1..) {
                self.equip(&format!("{core}{number}"), law).unwrap();
            }
        }
        self
    }

    fn bridged(mut self, from: &str, to: &str) -> Self {
        self.create(from, to).unwrap();
        self
    }

    /// Checks on the way that a refusal changes nothing.
    fn send(&mut self, sender: Viewer, intent: impl Into<Intent>) -> Verdict {
        let (seq, before) = (self.instance.seq(OWNERS), self.instance.state_hash());
        let (id, body) = (self.instance.position().to_string(), pack(&intent.into()).value);
        let acted = self.instance.act(croupier_engine::Intent { sender, id, body }, self.now);
        acted.inspect_err(|_| assert_eq!(self.instance.state_hash(), before))?;
        let events =
            self.instance.updates_after(OWNERS, seq).into_iter().flat_map(|update| update.events);
        Ok(events
            .map(|event| crate::sim::name(&unpack::<Event>(&event).unwrap().kind.unwrap()))
            .collect())
    }

    fn wait(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
        while self.instance.expire_due(self.now).is_some() {}
    }

    fn equip(&mut self, at: &str, law: &str) -> Verdict {
        self.send(OWNERS, Action::Equip(Equip { slot: slot(at), law: law.into(), confirm: false }))
    }

    fn replace(&mut self, at: &str, law: &str) -> Verdict {
        self.send(OWNERS, Action::Equip(Equip { slot: slot(at), law: law.into(), confirm: true }))
    }

    fn create(&mut self, from: &str, to: &str) -> Verdict {
        self.send(OWNERS, Action::CreateBridge(CreateBridge { from: slot(from), to: slot(to) }))
    }

    fn shift(&mut self, anchor: &str, to: &str) -> Verdict {
        self.send(OWNERS, Action::MoveBridge(MoveBridge { anchor: slot(anchor), to: slot(to) }))
    }

    /// Returns the token of the undo offer.
    fn delete(&mut self, anchor: &str) -> u32 {
        self.send(OWNERS, Action::DeleteBridge(DeleteBridge { anchor: slot(anchor) })).unwrap();
        self.view().undo.unwrap().token
    }

    fn undo(&mut self, token: u32) -> Verdict {
        self.send(OWNERS, Action::UndoDelete(UndoDelete { token }))
    }

    fn set_level(&mut self, level: u32) -> Verdict {
        self.send(Viewer::Operator, Action::SetLevel(SetLevel { level }))
    }

    fn set_blocked(&mut self, law: &str, blocked: bool) -> Verdict {
        self.send(Viewer::Operator, Action::SetBlocked(SetBlocked { law: law.into(), blocked }))
    }

    fn view_of(&self, viewer: Viewer) -> View {
        unpack(&self.instance.resync(viewer).view.unwrap()).unwrap()
    }

    fn view(&self) -> View {
        self.view_of(OWNERS)
    }

    fn bridges(&self) -> Vec<String> {
        self.view().bridges.iter().map(|it| format!("{}-{}", it.real_law, it.fantasy_law)).collect()
    }

    fn stats(&self) -> [u32; 6] {
        let Stats { power, guard, vitality, speed, focus, luck } =
            self.view().sheet.unwrap().stats.unwrap();
        [power, guard, vitality, speed, focus, luck]
    }

    fn cards(&self, at: &str) -> Vec<Card> {
        let answer = self.instance.query(OWNERS, &pack(&Query { catalogue: slot(at) })).unwrap();
        unpack::<Answer>(&answer).unwrap().cards
    }
}
