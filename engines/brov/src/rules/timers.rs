//! Everything that happens by itself.

use std::fmt;
use std::time::Duration;

use croupier_engine::{Deadline, Timestamp};

use super::state::{Sleep, State};
use super::{Step, wardrobe};
use crate::proto::{BotState, Clip, Outcome};

const FINISHED_FOR: Duration = Duration::from_millis(5_200);
const YAWN_FOR: Duration = Duration::from_millis(1_800);

/// Those that fall due together expire in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timer {
    Request(u64),
    Finished(u32),
    Silent(u32),
    Dizzy,
    Love,
    Upload,
    Collapse,
    Yawn,
    Sleep,
    Season,
}

impl fmt::Display for Timer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl State {
    pub fn next_deadline(&self) -> Option<Deadline<Timer>> {
        let held_mode = self.held_mode.as_ref().filter(|_| self.requests.is_empty());
        let mut pending = vec![
            (self.dizzy_until, Timer::Dizzy),
            (self.love_at, Timer::Love),
            (self.upload.as_ref().map(|upload| upload.until), Timer::Upload),
            (held_mode.map(|held| held.until), Timer::Collapse),
            (Some(self.season.until), Timer::Season),
        ];
        match self.sleep {
            None if self.first_busy_agent().is_none() => {
                pending.push((Some(self.stirred_at + self.sleep_after), Timer::Yawn));
            }
            Some(Sleep::Yawning { until }) => pending.push((Some(until), Timer::Sleep)),
            _ => {}
        }
        for request in self.requests.iter().map(|open| &open.request) {
            let at = Timestamp::from_millis(request.deadline_ms);
            pending.push((Some(at), Timer::Request(request.id)));
        }
        for agent in &self.agents {
            let finished_at = (agent.state == BotState::Finished).then_some(agent.state_since);
            pending.push((finished_at.map(|at| at + FINISHED_FOR), Timer::Finished(agent.id)));
            pending.push((Some(agent.seen_at + self.forget_after), Timer::Silent(agent.id)));
        }
        let earliest = pending.into_iter().filter_map(|(at, timer)| Some((at?, timer))).min();
        earliest.map(|(at, timer)| Deadline { at, timer })
    }
}

impl Step<'_> {
    pub fn expire(&mut self, timer: Timer) {
        if self.state.first_busy_agent().is_some() {
            self.state.stirred_at = self.state.stirred_at.max(self.now);
        }
        match timer {
            Timer::Request(id) => self.resolve_all(Outcome::TimedOut, |it| it.request.id == id),
            Timer::Finished(id) => self.rest(id),
            Timer::Silent(id) => self.remove(id),
            Timer::Dizzy => self.state.dizzy_until = None,
            Timer::Love => {
                self.state.love_at = None;
                if self.state.check_touchable().is_ok() {
                    self.play(Clip::Love);
                }
            }
            Timer::Upload => self.end_upload(),
            Timer::Collapse => self.state.held_mode = None,
            Timer::Yawn => {
                self.state.sleep = Some(Sleep::Yawning { until: self.now + YAWN_FOR });
                self.play(Clip::Yawn);
            }
            Timer::Sleep => {
                self.state.sleep = Some(Sleep::Asleep);
                // An idle agent in focus would keep the character awake.
                self.state.focus = None;
            }
            Timer::Season => {
                self.state.season = wardrobe::season(self.now, self.state.utc_offset_minutes);
            }
        }
        self.show();
    }

    /// Whoever waited for an answer may be gone with the last server, so their terminals ask instead.
    pub fn resume(&mut self) {
        self.resolve_all(Outcome::Interrupted, |_| true);
        self.show();
    }
}
