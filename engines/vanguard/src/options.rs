//! The organiser's options, with their defaults and limits.

use std::time::Duration;

use croupier_engine::{Rejection, span_of};

use crate::content::{Catalogue, Format};
use crate::proto::{self, Mode, Options, Reason};
use crate::refusal::rejection;
use crate::state::Settings;

const TURN_TIME: Duration = Duration::from_secs(90);
const BANK: Duration = Duration::from_secs(5 * 60);
const RETURN_TIME: Duration = Duration::from_secs(5 * 60);
const AFK_TURNS: u32 = 3;
const PAUSE_BUDGET: Duration = Duration::from_secs(60);
const EMOTE_COOLDOWN: Duration = Duration::from_secs(3);
const HOUSE_DELAY: Duration = Duration::from_millis(700);
/// Time is told in milliseconds.
const DURATION_MIN: Duration = Duration::from_millis(1);
const DURATION_MAX: Duration = Duration::from_secs(7 * 24 * 60 * 60);

impl Settings {
    pub fn from_options(options: &Options, catalogue: &Catalogue) -> Result<Self, Rejection> {
        let format = format(catalogue, &options.format)?;
        if options.afk_turns == Some(0) {
            return Err(invalid("afk_turns must be at least 1".into()));
        }
        let mode = Mode::try_from(options.mode)
            .map_err(|_| invalid(format!("there is no mode {}", options.mode)))?;
        let from_zero = |name, given| span(name, given, Duration::ZERO);
        Ok(Self {
            format: format.id.clone(),
            damage_face: format.rules.damage_face.into(),
            turn_time: span("turn_time", options.turn_time, DURATION_MIN)?.unwrap_or(TURN_TIME),
            bank: from_zero("bank", options.bank)?.unwrap_or(BANK),
            return_time: span("return_time", options.return_time, DURATION_MIN)?
                .unwrap_or(RETURN_TIME),
            afk_turns: options.afk_turns.unwrap_or(AFK_TURNS),
            mode,
            pause_budget: from_zero("pause_budget", options.pause_budget)?.unwrap_or(PAUSE_BUDGET),
            emote_cooldown: from_zero("emote_cooldown", options.emote_cooldown)?
                .unwrap_or(EMOTE_COOLDOWN),
            house_delay: from_zero("house_delay", options.house_delay)?.unwrap_or(HOUSE_DELAY),
        })
    }

    pub fn to_options(&self) -> Options {
        Options {
            format: self.format.clone(),
            turn_time: Some(proto::duration(self.turn_time)),
            bank: Some(proto::duration(self.bank)),
            return_time: Some(proto::duration(self.return_time)),
            afk_turns: Some(self.afk_turns),
            mode: self.mode.into(),
            pause_budget: Some(proto::duration(self.pause_budget)),
            emote_cooldown: Some(proto::duration(self.emote_cooldown)),
            house_delay: Some(proto::duration(self.house_delay)),
        }
    }
}

pub fn format<'a>(catalogue: &'a Catalogue, id: &str) -> Result<&'a Format, Rejection> {
    catalogue.format(id).ok_or_else(|| {
        let known: Vec<_> = catalogue.formats().map(|format| format.id.as_str()).collect();
        let message = format!("there is no format \"{id:.40}\": choose from {}", known.join(", "));
        rejection(Reason::UnknownFormat, message)
    })
}

fn span(
    name: &str,
    given: Option<prost_types::Duration>,
    min: Duration,
) -> Result<Option<Duration>, Rejection> {
    let Some(given) = given else { return Ok(None) };
    match span_of(given) {
        Some(span) if (min..=DURATION_MAX).contains(&span) => Ok(Some(span)),
        _ => Err(invalid(format!("{name} must be between {min:?} and 7 days"))),
    }
}

fn invalid(message: String) -> Rejection {
    rejection(Reason::InvalidOptions, message)
}
