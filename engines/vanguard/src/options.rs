//! The organiser's options, with their defaults and limits.

use std::time::Duration;

use croupier_engine::Rejection;
use serde::{Deserialize, Serialize};

use crate::content::{Catalogue, Format};
use crate::proto::{self, DamageFace, Options, Reason};
use crate::refusal::rejection;

const TURN_TIME: Duration = Duration::from_secs(90);
const BANK: Duration = Duration::from_secs(5 * 60);
const RETURN_TIME: Duration = Duration::from_secs(5 * 60);
const AFK_TURNS: u32 = 3;
/// Time is told in milliseconds.
const DURATION_MIN: Duration = Duration::from_millis(1);
const DURATION_MAX: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// Options that have been checked and completed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub format: String,
    pub damage_face: DamageFace,
    pub turn_time: Duration,
    pub bank: Duration,
    pub return_time: Duration,
    pub afk_turns: u32,
}

impl Settings {
    pub fn from_options(options: &Options, catalogue: &Catalogue) -> Result<Self, Rejection> {
        let format = format(catalogue, &options.format)?;
        if options.afk_turns == Some(0) {
            return Err(invalid("afk_turns must be at least 1".into()));
        }
        Ok(Self {
            format: format.id.clone(),
            damage_face: format.rules.damage_face.into(),
            turn_time: span("turn_time", options.turn_time, DURATION_MIN)?.unwrap_or(TURN_TIME),
            bank: span("bank", options.bank, Duration::ZERO)?.unwrap_or(BANK),
            return_time: span("return_time", options.return_time, DURATION_MIN)?
                .unwrap_or(RETURN_TIME),
            afk_turns: options.afk_turns.unwrap_or(AFK_TURNS),
        })
    }

    pub fn to_options(&self) -> Options {
        Options {
            format: self.format.clone(),
            turn_time: Some(proto::duration(self.turn_time)),
            bank: Some(proto::duration(self.bank)),
            return_time: Some(proto::duration(self.return_time)),
            afk_turns: Some(self.afk_turns),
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
    match Duration::try_from(given) {
        Ok(span) if (min..=DURATION_MAX).contains(&span) => {
            Ok(Some(Duration::from_millis(span.as_millis() as u64)))
        }
        _ => Err(invalid(format!("{name} must be between {min:?} and 7 days"))),
    }
}

fn invalid(message: String) -> Rejection {
    rejection(Reason::InvalidOptions, message)
}
