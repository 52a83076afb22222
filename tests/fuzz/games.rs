//! All that a game reads: intents, queries, entries, options, replays, content and hooks.

use std::sync::Arc;
use std::time::Duration;

use croupier_brov::{Brov, CodingAgentHooks};
use croupier_engine::hooks::HookAdapter;
use croupier_engine::sim::{Played, Simulate, play};
use croupier_engine::stored::Stored;
use croupier_engine::{
    AgentId, Any, Archive, Engine, Entry, Input, Instance, Intent, Notice, ReplayError, Seat, Seed,
    Setup, Timestamp, Viewer, engine,
};
use fastrand::Rng;
use prost::{Message, Name};
use prost_reflect::{DescriptorPool, DynamicMessage, MessageDescriptor};
use serde::{Deserialize, Serialize};

use crate::damage::Damaged;
use crate::messages::Spoiler;
use crate::{fuzz, setting};

const AGENT: Viewer = Viewer::Agent(AgentId(1));
const VIEWERS: [Viewer; 4] = [Viewer::Seat(Seat(0)), Viewer::Operator, Viewer::Spectator, AGENT];
const INTENTS_IN_A_ROW: usize = 8;
const TIMERS_MAX: usize = 10;

/// An archive without its compression, which would stop nearly all damage.
#[derive(Serialize, Deserialize)]
struct Uncompressed(Archive);

impl Stored for Uncompressed {
    const NAME: &'static str = "archive";
    const VERSION: u8 = 1;
}

/// A game that bots have played, as a source of sound input and of states to send it in.
struct Subject {
    engine: Arc<dyn Engine>,
    played: Played,
    /// The state after each entry of the journal.
    snapshots: Vec<Vec<u8>>,
    words: Vec<String>,
    intent: MessageDescriptor,
    query: MessageDescriptor,
    entry: MessageDescriptor,
    options: MessageDescriptor,
}

impl Subject {
    fn of<G: Simulate>(game: G) -> Self {
        let seed = Seed::from_number(setting("FUZZ_SEED"));
        let played = play(&game, seed, &mut G::Report::default()).unwrap();
        let engine = engine::<G>(game);
        let mut instance =
            Instance::restart(Arc::clone(&engine), &played.setup, &played.journal[0]).unwrap();
        let (mut snapshots, mut words) = (vec![instance.snapshot()], vec![String::new()]);
        for entry in &played.journal[1..] {
            instance.replay(entry).unwrap();
            snapshots.push(instance.snapshot());
            let text = String::from_utf8_lossy(&entry.to_bytes()).into_owned();
            let found = text.split(|it: char| !it.is_ascii_lowercase() && it != '_');
            words.extend(found.filter(|word| word.len() > 2).map(String::from));
        }
        let pool = DescriptorPool::decode(engine.info().descriptors).unwrap();
        let [intent, query, entry, options] = [
            G::Intent::full_name(),
            G::Query::full_name(),
            G::Entry::full_name(),
            G::Options::full_name(),
        ]
        .map(|name| pool.get_message_by_name(&name).unwrap());
        Self { engine, played, snapshots, words, intent, query, entry, options }
    }

    fn spoilt(&self, schema: &MessageDescriptor, sound: &[u8], random: &mut Rng) -> Any {
        let mut message = DynamicMessage::decode(schema.clone(), sound).unwrap();
        for _ in 0..random.u8(..3) {
            Spoiler { random, words: &self.words }.spoil(&mut message, 0);
        }
        let mut value = message.encode_to_vec();
        if random.u8(..10) == 0 {
            value = Damaged::of(&[value], random).0;
        }
        Any { type_url: format!("/{}", schema.full_name()), value }
    }

    fn spoilt_intent(&self, position: usize, random: &mut Rng) -> Intent {
        let (sender, body) = match self.played.journal.get(position).map(|entry| &entry.input) {
            Some(Input::Intent(sound)) => (sound.sender, &sound.body[..]),
            _ => (VIEWERS[0], &[][..]),
        };
        let sender = if random.u8(..5) == 0 { random.choice(VIEWERS).unwrap() } else { sender };
        let body = self.spoilt(&self.intent, body, random).value;
        Intent { sender, id: random.u64(..).to_string(), body }
    }

    fn at(&self, position: usize) -> Instance {
        Instance::restore(Arc::clone(&self.engine), &self.snapshots[position]).unwrap()
    }

    fn fuzz_intents(&self) {
        let generate = |random: &mut Rng| {
            let position = random.usize(..self.snapshots.len());
            let intent = |_| self.spoilt_intent(position + 1, random);
            (position, (0..INTENTS_IN_A_ROW).map(intent).collect::<Vec<_>>())
        };
        fuzz(150, generate, |(position, intents)| {
            let mut instance = self.at(*position);
            let verdicts: Vec<_> =
                intents.iter().map(|it| act(&mut instance, it.clone())).collect();
            let_time_pass(&mut instance);
            verdicts[0]
        });
    }

    fn fuzz_queries(&self) {
        let generate = |random: &mut Rng| {
            let query = self.spoilt(&self.query, &[], random);
            (random.usize(..self.snapshots.len()), random.choice(VIEWERS).unwrap(), query)
        };
        fuzz(300, generate, |(position, viewer, query)| {
            let instance = self.at(*position);
            self.engine.consult(query, instance.last_input_at()).ok();
            instance.query(*viewer, query).is_ok()
        });
    }

    fn fuzz_setups(&self) {
        let (sound, now) = (&self.played.setup, self.played.journal[0].at);
        let generate = |random: &mut Rng| {
            let options = self.spoilt(&self.options, &sound.options, random);
            (options.value, self.spoilt(&self.entry, &sound.entries[0], random))
        };
        fuzz(100, generate, |(options, entry)| {
            let Ok(options) = self.engine.complete_options(options) else { return false };
            let Ok(entry) = self.engine.admit(&options, Some(entry), now) else { return false };
            let entries = vec![entry; self.engine.users(&options).unwrap().into()];
            let setup = Setup { options, entries, seed: sound.seed };
            let_time_pass(&mut Instance::start(Arc::clone(&self.engine), &setup, now).unwrap().0);
            true
        });
    }

    /// Of the game's opening, as if an operator had then ended it.
    fn fuzz_replays(&self) {
        let length = (self.snapshots.len() - 1).min(60);
        let (mut journal, mut instance) =
            (self.played.journal[..length].to_vec(), self.at(length - 1));
        journal.extend(instance.void(Timestamp::default()));
        let (setup, hash) = (self.played.setup.clone(), instance.state_hash());
        let mut archive = Archive::seal(&self.engine, setup, journal, hash).unwrap();
        let (file, whole) = (archive.to_bytes(), Uncompressed(archive.clone()).to_bytes());
        // Events are most of an archive, and a replay reads none of them.
        archive.steps.iter_mut().for_each(|step| step.events.clear());
        let samples = [file, whole, Uncompressed(archive).to_bytes()];
        let read = |file: &Damaged| {
            let plain = || Uncompressed::from_bytes(file).map(|it| it.0);
            let Ok(archive) = Archive::from_bytes(file).or_else(|_| plain()) else { return false };
            for engine in [None, Some(&self.engine)] {
                archive.show(VIEWERS[0], 1..=3, engine).ok();
            }
            true
        };
        fuzz(200, |random| Damaged::of(&samples, random), read);
    }

    /// Entries that decode, but that no host would have written.
    fn fuzz_journals(&self) {
        let generate = |random: &mut Rng| {
            let index = random.usize(..self.played.journal.len().min(60));
            (index, forged(self.played.journal[index].clone(), random))
        };
        fuzz(100, generate, |(index, entry)| {
            let Played { setup, journal, final_hash } = &self.played;
            let journal = [&journal[..*index], std::slice::from_ref(entry)].concat();
            let sealed = Archive::seal(&self.engine, setup.clone(), journal, *final_hash);
            matches!(sealed, Ok(_) | Err(ReplayError::WrongHash { .. }))
        });
    }
}

fn forged(sound: Entry, random: &mut Rng) -> Entry {
    let seat = Seat(random.choice([0, 1, 2, u8::MAX]).unwrap());
    let millis = u64::MAX >> random.u8(..64);
    let input = match (random.u8(..6), sound.input.clone()) {
        (0, Input::Intent(intent)) => {
            Input::Intent(Intent { sender: Viewer::Seat(seat), ..intent })
        }
        (1, _) => Input::Notice(Notice::Disconnected(seat)),
        (2, _) => Input::Notice(Notice::Left(seat)),
        (3, _) => Input::Notice(Notice::Resumed { outage: Duration::from_secs(millis) }),
        (_, input) => input,
    };
    let at = if random.bool() { sound.at } else { Timestamp::from_millis(millis) };
    Entry { at, input, ..sound }
}

/// True if it is accepted. A refusal must change nothing, and after the rest every viewer must have a view.
fn act(instance: &mut Instance, intent: Intent) -> bool {
    let before = instance.state_hash();
    if instance.act(intent, instance.last_input_at()).is_err() {
        assert_eq!(instance.state_hash(), before, "a refusal changed the state");
        return false;
    }
    assert!(VIEWERS.iter().all(|viewer| instance.resync(*viewer).view.is_some()));
    true
}

fn let_time_pass(instance: &mut Instance) {
    let tomorrow = instance.last_input_at() + Duration::from_secs(24 * 60 * 60);
    for _ in 0..TIMERS_MAX {
        instance.expire_due(tomorrow);
    }
}

/// Content that loads must also start a match.
fn fuzz_content(Subject { engine, played, .. }: &Subject) {
    let sound = engine.content();
    let generate = |random: &mut Rng| {
        let (path, text) = random.choice(&sound.0).unwrap();
        let damaged = Damaged::of(&[text], random).text();
        let same = text.lines().zip(damaged.lines()).take_while(|(old, new)| old == new).count();
        let first_change = damaged.lines().nth(same).map(String::from);
        (path, first_change, damaged)
    };
    fuzz(20, generate, |(path, _, text)| {
        let mut files = sound.clone();
        files.0.insert(path.to_string(), text.clone());
        let Ok(engine) = engine.with_content(&files) else { return false };
        if let Ok((mut instance, _)) = Instance::start(engine, &played.setup, played.journal[0].at)
        {
            let_time_pass(&mut instance);
        }
        true
    });
}

macro_rules! fuzz_games {
    ($($name:ident: $game:expr,)*) => {$(
        mod $name {
            use std::sync::LazyLock;

            use super::Subject;

            pub(super) static SUBJECT: LazyLock<Subject> = LazyLock::new(|| Subject::of($game));

            #[test]
            fn intents() {
                SUBJECT.fuzz_intents();
            }

            #[test]
            fn queries() {
                SUBJECT.fuzz_queries();
            }

            #[test]
            fn entries_and_options() {
                SUBJECT.fuzz_setups();
            }

            #[test]
            fn replays() {
                SUBJECT.fuzz_replays();
            }

            #[test]
            fn journals() {
                SUBJECT.fuzz_journals();
            }
        }
    )*};
}

fuzz_games! {
    brov: super::Brov::default(),
    imba: croupier_imba::Imba::default(),
    silence: croupier_silence::Silence::default(),
    twin_cores: croupier_twin_cores::TwinCores::default(),
    vanguard: croupier_vanguard::Vanguard::new(),
}

#[test]
fn content() {
    for subject in [&imba::SUBJECT, &silence::SUBJECT, &twin_cores::SUBJECT, &vanguard::SUBJECT] {
        fuzz_content(subject);
    }
}

#[test]
fn hook_payloads() {
    let session = include_str!("../../engines/brov/content/demo.json");
    let payloads: Vec<serde_json::Value> = serde_json::from_str(session).unwrap();
    let samples: Vec<_> = payloads.iter().map(|payload| format!("{payload:#}")).collect();
    let read = |body: &Damaged| {
        let Ok(Some(hook)) = CodingAgentHooks.read(body, "key") else { return false };
        let mut instance = brov::SUBJECT.at(0);
        let intent = Intent { sender: AGENT, id: "key".into(), body: hook.intent.value };
        let is_accepted = act(&mut instance, intent);
        if let Some(wait) = hook.wait {
            wait.judge(&instance.resync(AGENT).view.unwrap());
        }
        is_accepted
    };
    fuzz(2_000, |random| Damaged::of(&samples, random), read);
}
