//! The messages of `croupier.silence.v1`.

use std::time::{Duration, UNIX_EPOCH};

use croupier_engine::Timestamp;

include!(concat!(env!("OUT_DIR"), "/croupier.silence.v1.rs"));

pub(crate) const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

/// Every value of a protobuf enum but the unspecified one.
pub fn all<E: TryFrom<i32>>() -> impl Iterator<Item = E> {
    (1..).map_while(|number| E::try_from(number).ok())
}

macro_rules! story_names {
    ($($name:ident: $prefix:literal),*) => {$(
        impl $name {
            /// As the story's files and the simulator's report write it, such as `last_key`.
            pub fn name(self) -> String {
                self.as_str_name().trim_start_matches($prefix).to_lowercase()
            }
        }
    )*};
}

story_names!(Ending: "ENDING_", Item: "ITEM_", Mode: "MODE_", Person: "PERSON_", Tool: "TOOL_");

impl Tool {
    pub fn channel(self) -> Channel {
        use Tool::*;
        match self {
            Unspecified => Channel::Unspecified,
            Pan | Zoom | Contrast | FrameStep | SunAngle | Grid => Channel::Optical,
            Palette | Scale | HeatCurve | ThermalZoom => Channel::Thermal,
            Map | Velocity | Altitude | CrossSection | TimeToTarget | Telemetry => Channel::Radar,
            Seismograph => Channel::Seismograph,
            Radio => Channel::Radio,
            Teletype => Channel::Teletype,
            Archive => Channel::Archive,
            Periscope => Channel::Periscope,
        }
    }
}

impl Item {
    pub fn is_key_fact(self) -> bool {
        !matches!(self, Self::Unspecified | Self::Recording | Self::MasterKey)
    }
}

impl From<intent::Action> for Intent {
    fn from(action: intent::Action) -> Self {
        Self { action: Some(action) }
    }
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        intent::Action::Command(command.into()).into()
    }
}

impl From<Neutralisation> for Intent {
    fn from(way: Neutralisation) -> Self {
        intent::Action::Neutralise(way.into()).into()
    }
}

impl From<Place> for Intent {
    fn from(place: Place) -> Self {
        intent::Action::Search(place.into()).into()
    }
}

impl Intent {
    pub fn inspect(signal: u32, tool: Tool) -> Self {
        intent::Action::Inspect(Inspect { signal, tool: tool.into() }).into()
    }

    pub fn say(on_phone: bool, choice: &str) -> Self {
        intent::Action::Say(Say { on_phone, choice: choice.into() }).into()
    }

    pub fn show(item: Item, person: Person) -> Self {
        intent::Action::Show(Show { item: item.into(), person: person.into() }).into()
    }
}

impl From<event::Kind> for Event {
    fn from(kind: event::Kind) -> Self {
        Self { kind: Some(kind) }
    }
}

pub(crate) fn timestamp(at: Timestamp) -> prost_types::Timestamp {
    (UNIX_EPOCH + Duration::from_millis(at.millis())).into()
}
