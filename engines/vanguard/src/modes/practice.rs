//! A match against the sensible bot. Its moves are deadlines, so they are journaled and replayed like any other.

use croupier_engine::Viewer;
use croupier_engine::sim::Bot;

use super::HOUSE;
use crate::bots::SensibleBot;
use crate::content::Catalogue;
use crate::present;
use crate::proto::{Entry, entry};
use crate::rules::{Play, Timer};

/// The deck that the user asked the bot to play, or else a trial deck other than their own.
pub fn house_deck(catalogue: &Catalogue, user: &Entry) -> String {
    if !user.opponent_trial_deck.is_empty() {
        return user.opponent_trial_deck.clone();
    }
    let is_users =
        |set: &&String| matches!(&user.deck, Some(entry::Deck::TrialDeck(own)) if own == *set);
    catalogue.trial_decks().keys().min_by_key(is_users).cloned().unwrap_or_default()
}

pub fn play_house(play: &mut Play) {
    play.state.house.due = None;
    let Some(prompt) = present::prompt(play.board(), HOUSE) else { return };
    let seed = play.state.seed.derive("house", &[prompt.id.into()]);
    let mut bot = SensibleBot::remembering(seed, play.state.house.activations);
    let intent = bot.decide(&present::view(play.board(), Viewer::Seat(HOUSE.seat())), &prompt);
    play.state.house.activations = bot.memory();
    if play.act(HOUSE, &intent).is_err() {
        play.expire(Timer::Prompt(HOUSE.seat()));
    }
}
