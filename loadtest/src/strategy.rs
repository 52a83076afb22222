//! A game's bot with its types erased, so that one player can sit at any game.

use anyhow::Result;
use croupier_client::Any;
use croupier_engine::sim::Bot;
use croupier_engine::{Game, pack, unpack};

pub(crate) trait Strategy: Send {
    /// True while it would rather let time pass.
    fn is_idle(&mut self, view: &Any, prompt: &Any) -> Result<bool>;

    fn decide(&mut self, view: &Any, prompt: &Any) -> Result<Any>;

    /// An intent that is always accepted, in a game whose prompt can change with time alone.
    fn filler(&self) -> Option<Any>;
}

pub(crate) fn of<G: Game>(bot: Box<dyn Bot<G>>, filler: Option<G::Intent>) -> Box<dyn Strategy> {
    Box::new(Erased { bot, filler: filler.as_ref().map(pack) })
}

struct Erased<G: Game> {
    bot: Box<dyn Bot<G>>,
    filler: Option<Any>,
}

impl<G: Game> Strategy for Erased<G> {
    fn is_idle(&mut self, view: &Any, prompt: &Any) -> Result<bool> {
        Ok(self.bot.is_idle(&unpack(view)?, &unpack(prompt)?))
    }

    fn decide(&mut self, view: &Any, prompt: &Any) -> Result<Any> {
        Ok(pack(&self.bot.decide(&unpack(view)?, &unpack(prompt)?)))
    }

    fn filler(&self) -> Option<Any> {
        self.filler.clone()
    }
}
