//! Matches of one user, in which the server plays seat 1: practice and the tutorial.

mod lessons;
pub mod practice;
mod tutorial;

pub use tutorial::Tutorial;

use crate::proto::Mode;
use crate::rules::Play;
use crate::state::Player;

const USER: Player = Player::A;
const HOUSE: Player = Player::B;

/// After every input: the house answers an open question once its delay has passed.
pub fn cue_house(play: &mut Play) {
    let state = &mut *play.state;
    if state.settings.mode != Mode::Unspecified {
        let due = state.house.due.unwrap_or(play.now + state.settings.house_delay);
        state.house.due = state.questions[HOUSE].as_ref().map(|_| due);
    }
}
