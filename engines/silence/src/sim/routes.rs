//! A scripted way to each ending.

use std::time::Duration;

use croupier_engine::sim::Bot;
use croupier_engine::{Events, Game, Seed, Timestamp, Viewer};
use serde::Serialize;

use super::Officer;
use crate::Silence;
use crate::proto::intent::Action;
use crate::proto::{Command, Ending, Entry, Intent, Item, Mode, Neutralisation, Options, Person};
use crate::rules::OFFICER;

/// The replies of an officer who trusts people and tells the truth, best first.
pub const TRUSTING: [&str; 17] = [
    "tea",
    "listen",
    "name",
    "truth",
    "cover",
    "agree",
    "frames",
    "recording",
    "folder",
    "reassure",
    "key",
    "serial",
    "stay",
    "story",
    "promise",
    "working",
    "done",
];
const THINKING_TIME: Duration = Duration::from_secs(2);
const INPUTS_MAX: usize = 5_000;

/// What to do in the finale, each as soon as it is legal.
pub fn plan(ending: Ending) -> Vec<Intent> {
    use Command::*;
    let silence = [SendCode.into(), SilencePress.into()];
    let convince = |person, items: [Item; 2], way: Neutralisation| {
        let shown = items.map(|item| Intent::show(item, person));
        shown.into_iter().chain([way.into()]).chain(silence.clone()).collect()
    };
    match ending {
        Ending::May => {
            convince(Person::Ratnikov, [Item::Tape, Item::MissileSerial], Neutralisation::Surrender)
        }
        Ending::Witness => {
            convince(Person::Belova, [Item::ContourFile, Item::GhostFrames], Neutralisation::Arrest)
        }
        Ending::Silence => silence.to_vec(),
        Ending::Launch => {
            let code = [Action::Dial(Person::Sedykh.into()), Action::EnterCode(String::new())];
            let steps = [OpenCover, InsertKeys, TurnKey, ConfirmTarget, ButtonDown];
            code.map(Intent::from).into_iter().chain(steps.map(Intent::from)).collect()
        }
        Ending::Glass => vec![BreakGlass.into()],
        Ending::LastKey => {
            vec![
                Neutralisation::Seizure.into(),
                OpenCover.into(),
                InsertKeys.into(),
                LockOut.into(),
            ]
        }
        Ending::Refuse => vec![Neutralisation::Jam.into(), Refuse.into()],
        _ => Vec::new(),
    }
}

#[derive(Debug, Serialize)]
pub struct Walked {
    pub intents: usize,
    /// By the bunker's clock.
    pub ends_at: String,
}

/// Plays the route with nothing in its way.
pub fn walk(game: &Silence, mode: Mode, ending: Ending, seed: Seed) -> Result<Walked, String> {
    let (mut now, seat) = (Timestamp::default(), Viewer::Seat(OFFICER));
    let entries = [Entry { mode: mode.into(), ..Entry::default() }];
    let started = game.start(&Options {}, &entries, seed, now, &mut Events::default());
    let mut shift = started.map_err(|refusal| refusal.to_string())?;
    let (mut officer, mut intents) = (Officer::bound_for(game, ending, seed), 0);
    for _ in 0..INPUTS_MAX {
        let Some(prompt) = game.prompt(&shift, seat) else { break };
        let (view, mut events) = (game.view(&shift, seat), Events::default());
        let is_idle = officer.is_idle(&view, &prompt);
        match game.next_deadline(&shift) {
            Some(deadline) if is_idle || deadline.at <= now + THINKING_TIME => {
                now = now.max(deadline.at);
                game.expire(&mut shift, deadline, &mut events);
            }
            _ => {
                (now, intents) = (now + THINKING_TIME, intents + 1);
                let intent = officer.decide(&view, &prompt);
                game.act(&mut shift, seat, &intent, now, &mut events)
                    .map_err(|it| it.to_string())?;
            }
        }
    }
    let reached = shift.ending.as_ref().map(|closing| closing.ending);
    if reached != Some(ending) {
        return Err(format!("its route led to {reached:?}"));
    }
    let second = shift.clock.game().second();
    Ok(Walked { intents, ends_at: format!("{:02}:{:02}", second / 3600, second / 60 % 60) })
}
