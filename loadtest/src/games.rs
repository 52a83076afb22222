//! The five games, and how a bot sits down to each of the four that are played alone.

use std::sync::{Arc, LazyLock};

use croupier_actors::Games;
use croupier_brov::{Brov, proto as brov};
use croupier_client::Any;
use croupier_engine::sim::Simulate;
use croupier_engine::{Lifetime, Seed, engine, pack};
use croupier_imba::Imba;
use croupier_silence::{Silence, proto as silence};
use croupier_twin_cores::{TwinCores, proto as twin_cores};
use croupier_vanguard::Vanguard;

use crate::strategy::{self, Strategy};

static IMBA: LazyLock<Arc<Imba>> = LazyLock::new(Arc::default);
pub(crate) static SILENCE: LazyLock<Arc<Silence>> = LazyLock::new(Arc::default);
static TWIN_CORES: LazyLock<Arc<TwinCores>> = LazyLock::new(Arc::default);
static BROV: LazyLock<Arc<Brov>> = LazyLock::new(Arc::default);

pub(crate) static ALL: LazyLock<Games> = LazyLock::new(|| {
    let mut games = Games::default();
    games.add(engine::<Vanguard>(Vanguard::new()));
    games.add(engine::<Imba>(Arc::clone(&IMBA)));
    games.add(engine::<Silence>(Arc::clone(&SILENCE)));
    games.add(engine::<TwinCores>(Arc::clone(&TWIN_CORES)));
    games.add(engine::<Brov>(Arc::clone(&BROV)));
    games
});

pub(crate) fn is_endless(game: &str) -> bool {
    ALL.newest(game).is_some_and(|engine| engine.info().lifetime == Lifetime::Endless)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solo {
    Imba,
    Silence,
    TwinCores,
    Brov,
}

impl Solo {
    pub const ALL: [Self; 4] = [Self::Imba, Self::Silence, Self::TwinCores, Self::Brov];

    pub fn named(game: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|solo| solo.id() == game)
    }

    /// The game's, and its queue's.
    pub fn id(self) -> &'static str {
        match self {
            Self::Imba => Imba::ID,
            Self::Silence => Silence::ID,
            Self::TwinCores => TwinCores::ID,
            Self::Brov => Brov::ID,
        }
    }

    /// An entry and a bot, as the game's own simulation draws them.
    pub fn draw(self, seed: Seed) -> (Any, Box<dyn Strategy>) {
        match self {
            Self::Imba => draw::<Imba>(&IMBA, seed, None),
            Self::Silence => {
                let keep_options = silence::intent::Action::SetOptions(Default::default());
                draw::<Silence>(&SILENCE, seed, Some(keep_options.into()))
            }
            Self::TwinCores => {
                let hint = twin_cores::DismissHint { hint: twin_cores::Hint::FirstLaw.into() };
                let dismiss = twin_cores::intent::Action::DismissHint(hint);
                draw::<TwinCores>(&TWIN_CORES, seed, Some(dismiss.into()))
            }
            Self::Brov => {
                let look_away = brov::intent::Action::Hover(brov::Hover { on: false });
                draw::<Brov>(&BROV, seed, Some(look_away.into()))
            }
        }
    }
}

fn draw<G: Simulate>(game: &G, seed: Seed, filler: Option<G::Intent>) -> (Any, Box<dyn Strategy>) {
    let (entry, bot) = game.lineup(seed).seats.swap_remove(0);
    (pack(&entry), strategy::of(bot, filler))
}
