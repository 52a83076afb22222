use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use clap::Parser;
use croupier_actors::{Games, QueueSpec};
use croupier_brov::{Brov, CodingAgentHooks};
use croupier_engine::hooks::HookAdapter;
use croupier_engine::sim::{Simulate, Summary, simulate};
use croupier_engine::{ContentFault, ContentFiles, Engine, Game, Message, engine};
use croupier_imba::Imba;
use croupier_services::pairing::Pairing;
use croupier_services::queues::Stakes;
use croupier_silence::Silence;
use croupier_twin_cores::TwinCores;
use croupier_vanguard::Vanguard;
use croupier_vanguard::proto::{Mode, Options};
use prost::Message as _;
use serde::Serialize;
use serde_json::{Map, Value};

use crate::cli::Cli;

/// Plays a number of games from a seed, and calls back after each.
pub(crate) type Simulator = Box<dyn Fn(u64, u64, &mut dyn FnMut()) -> Summary>;

/// Finds further faults in content that loads, and sums it up.
pub(crate) type Reviewer = Box<dyn Fn(&ContentFiles) -> (Vec<ContentFault>, Map<String, Value>)>;

/// A set of games, with the whole `croupier` command line around it. The default has no game.
#[derive(Default)]
pub struct Server {
    pub(crate) games: Games,
    pub(crate) hooks: Vec<Arc<dyn HookAdapter>>,
    pub(crate) simulators: BTreeMap<&'static str, Simulator>,
    pub(crate) reviewers: BTreeMap<&'static str, Reviewer>,
    pub(crate) default_queues: BTreeMap<String, QueueSpec>,
}

impl Server {
    /// The games that come with Croupier.
    pub fn standard() -> Self {
        let alone = |mode: Mode| Options { mode: mode.into(), ..Options::default() };
        let paired = |name, stakes, pairing| QueueSpec {
            stakes,
            pairing: Some(pairing),
            ..QueueSpec::new(name, Vanguard::ID)
        };
        let vanguard = Vanguard::new();
        let draft = Options { format: vanguard.draft().format.clone(), ..Options::default() };
        let wide = Pairing { newcomer_matches: 0, ..Pairing::casual() };
        Self::default()
            .simulated_game(Brov::default())
            .hooks(CodingAgentHooks)
            .default_queue("brov", Brov::ID)
            .simulated_game(vanguard)
            .content_review(Vanguard::ID, croupier_vanguard::review)
            .offer(paired("ranked", Stakes::Ranked, Pairing::default()))
            .offer(paired("casual", Stakes::Casual, Pairing::casual()))
            .offer(QueueSpec {
                options: draft.encode_to_vec(),
                ..paired("draft", Stakes::Draft, wide)
            })
            .default_queue_with("practice", Vanguard::ID, &alone(Mode::Practice))
            .default_queue_with("tutorial", Vanguard::ID, &alone(Mode::Tutorial))
            .simulated_game(Imba::default())
            .content_review(Imba::ID, croupier_imba::review)
            .default_queue("imba", Imba::ID)
            .simulated_game(Silence::default())
            .content_review(Silence::ID, croupier_silence::review)
            .default_queue("silence", Silence::ID)
            .simulated_game(TwinCores::default())
            .content_review(TwinCores::ID, croupier_twin_cores::review)
            .default_queue("twin-cores", TwinCores::ID)
    }

    /// Hosts a game. Add an older rules version of it too, and matches that began under it go on.
    #[must_use]
    pub fn game<G: Game>(mut self, game: G) -> Self {
        self.games.add(engine::<G>(game));
        self
    }

    /// Hosts a game, and lets `sim` play it.
    #[must_use]
    pub fn simulated_game<G: Simulate>(mut self, game: G) -> Self {
        let game = Arc::new(game);
        self.games.add(engine::<G>(Arc::clone(&game)));
        self.simulators.insert(
            game.info().id,
            Box::new(move |games, seed, on_game| simulate(&game, games, seed, on_game)),
        );
        self
    }

    /// Takes calls for a game at `/hooks/GAME`, from programs that hold an agent token.
    #[must_use]
    pub fn hooks(mut self, adapter: impl HookAdapter + 'static) -> Self {
        self.hooks.push(Arc::new(adapter));
        self
    }

    /// Gives `content check` a game's own further checks, and its summary of the content.
    #[must_use]
    pub fn content_review<S: Serialize>(
        mut self,
        game: &'static str,
        review: impl Fn(&ContentFiles) -> (Vec<ContentFault>, S) + 'static,
    ) -> Self {
        let reviewer = move |files: &ContentFiles| {
            let (faults, summary) = review(files);
            match serde_json::to_value(summary).expect("a summary can be written as JSON") {
                Value::Object(fields) => (faults, fields),
                other => (faults, Map::from_iter([("summary".into(), other)])),
            }
        };
        self.reviewers.insert(game, Box::new(reviewer));
        self
    }

    /// A queue with the game's default options, offered when the configuration names none.
    #[must_use]
    pub fn default_queue(self, name: &str, game: &str) -> Self {
        self.offer(QueueSpec::new(name, game))
    }

    /// Like [`Server::default_queue`], with the game's `Options`.
    #[must_use]
    pub fn default_queue_with(self, name: &str, game: &str, options: &impl Message) -> Self {
        self.offer(QueueSpec { options: options.encode_to_vec(), ..QueueSpec::new(name, game) })
    }

    fn offer(mut self, queue: QueueSpec) -> Self {
        self.default_queues.insert(queue.name.clone(), queue);
        self
    }

    /// The newest rules of a game, with their built-in content.
    pub(crate) fn engine(&self, game: &str) -> anyhow::Result<&Arc<dyn Engine>> {
        self.games.newest(game).with_context(|| {
            let known: Vec<_> = self.games.iter().map(|engine| engine.info().id).collect();
            format!("there is no `{game}`, only {}", known.join(", "))
        })
    }

    /// Does what this process's arguments say.
    pub fn run(self) -> ExitCode {
        match Cli::parse().run(self) {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => {
                eprintln!("error: {}", crate::output::explain(&error));
                ExitCode::FAILURE
            }
        }
    }
}
