//! What must hold after every input.

use croupier_engine::{Seed, Timestamp};

use crate::Silence;
use crate::clock::GameTime;
use crate::meters::Meter;
use crate::proto::{Act, ConsoleStage, Ending, Halt, Mode};
use crate::shift::{CodeState, Shift, Timer};

/// Comparing whole views is dear, so it is done after one input in so many.
const COMPARED_ONE_IN: u64 = 16;

pub fn check(game: &Silence, shift: &Shift, now: Timestamp) -> Result<(), String> {
    let ending = shift.ending.as_ref().map(|closing| closing.ending);
    let time = shift.clock.game();
    let mut stamps = shift.notebook.calls.iter().map(|call| call.1);
    let is_running = shift.halt == Halt::Unspecified && !shift.is_over();
    let rules = [
        (
            Meter::RELATIONSHIPS.iter().all(|&meter| shift.meters[meter] <= meter.top()),
            "a meter is out of range",
        ),
        (shift.phone.black_rings <= 3, "the black phone rang a fourth time"),
        (stamps.all(|stamp| stamp <= time), "the clock went back"),
        (shift.is_practice || time <= GameTime::FINALE.plus(721), "the shift outlasted the impact"),
        (shift.clock.is_running() == is_running, "the clock disagrees with the halt"),
        (shift.is_over() == (shift.act == Act::Epilogue), "the epilogue and the end disagree"),
        (
            ending != Some(Ending::Launch) || shift.finale.console == ConsoleStage::Countdown,
            "a launch skipped a step",
        ),
        (!is_running || shift.task.is_some() == shift.is_pending(Timer::Task), "a task has no end"),
        (shift.hidden.is_subset(&shift.items), "something is hidden that is not held"),
    ];
    if let Some((_, cause)) = rules.iter().find(|(holds, _)| !holds) {
        return Err((*cause).into());
    }
    if now.millis().is_multiple_of(COMPARED_ONE_IN) { keeps_secrets(game, shift) } else { Ok(()) }
}

/// A twin that differs only in its secrets must look the same, and a calm one must have the same choices.
fn keeps_secrets(game: &Silence, shift: &Shift) -> Result<(), String> {
    let mut twin = shift.clone();
    if shift.finale.code == CodeState::Awaited {
        twin.seed = Seed([7; 32]);
    }
    for meter in [Meter::Command, Meter::Suspicion, Meter::Readiness] {
        twin.meters.add(meter, 1);
    }
    // Chronicle mode's hints are meant to tell of unfound facts.
    let unread = twin.signals.iter_mut().filter(|it| it.found.is_empty());
    for signal in unread.filter(|_| shift.mode != Mode::Chronicle) {
        let role = game.story.signals[signal.script].role;
        signal.script =
            game.story.signals.iter().position(|it| it.role == role).unwrap_or_default();
        (signal.column, signal.onset) = (7 - signal.column, GameTime::START);
    }
    if game.desk(&twin).view() != game.desk(shift).view() {
        return Err("the view gives away a secret".into());
    }
    twin.stress.halves = 200 - shift.stress.halves;
    twin.stress.is_panicking ^= true;
    if game.desk(&twin).prompt() != game.desk(shift).prompt() {
        return Err("stress or a secret changes what is legal".into());
    }
    Ok(())
}
