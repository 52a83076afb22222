//! The messages of `croupier.brov.v1`.

include!(concat!(env!("OUT_DIR"), "/croupier.brov.v1.rs"));

pub(crate) const DESCRIPTORS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

impl From<intent::Action> for Intent {
    fn from(action: intent::Action) -> Self {
        Self { action: Some(action) }
    }
}

impl From<event::Kind> for Event {
    fn from(kind: event::Kind) -> Self {
        Self { kind: Some(kind) }
    }
}

macro_rules! named {
    ($($kind:ident without $prefix:literal),*) => {$(
        impl $kind {
            /// Every value but the unspecified one.
            pub fn all() -> Vec<Self> {
                (1..).map_while(|number| Self::try_from(number).ok()).collect()
            }

            /// As the rig and the reports spell it, such as `party_hat`.
            pub fn name(self) -> String {
                self.as_str_name().trim_start_matches($prefix).to_lowercase()
            }
        }
    )*};
}

named! {
    BotState without "BOT_STATE_",
    Clip without "CLIP_",
    Emotion without "EMOTION_",
    Mode without "MODE_",
    Outcome without "OUTCOME_",
    Outfit without "OUTFIT_"
}

fn clip_named(name: &str) -> Clip {
    Clip::from_str_name(&format!("CLIP_{}", name.to_uppercase())).unwrap_or_default()
}

impl From<BotState> for Clip {
    fn from(state: BotState) -> Self {
        clip_named(&state.name())
    }
}

impl From<Emotion> for Clip {
    fn from(emotion: Emotion) -> Self {
        clip_named(&emotion.name())
    }
}

impl Clip {
    /// What is heard when the main character plays it. Empty for silence.
    pub fn sound(self) -> &'static str {
        match self {
            Self::Working => "work",
            Self::Thinking => "think",
            Self::Searching => "search",
            Self::Approval => "approval",
            Self::Question => "question",
            Self::Error => "error",
            Self::Finished => "finish",
            Self::Ratelimit => "rate",
            Self::Sleeping => "sleep",
            Self::Dizzy => "dizzy",
            Self::Love => "love",
            Self::Proud => "proud",
            Self::Wink => "wink",
            Self::Yawn => "yawn",
            Self::Annoyed => "annoyed",
            Self::FirstSlap | Self::SecondSlap | Self::ThirdSlap => "slap",
            Self::Wiggle => "hover",
            Self::Greet => "greet",
            Self::Launch => "greeting",
            Self::BoxNear => "attach",
            Self::BoxOver => "tick",
            Self::Gulp => "gulp",
            Self::Dress => "pop",
            Self::Peek => "peek",
            Self::Open => "open",
            Self::Close => "close",
            _ => "",
        }
    }
}
