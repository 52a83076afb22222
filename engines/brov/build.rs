use croupier_engine_build::{Config, Outcome, SERDE, compile};

/// The types that an instance's state holds. Changing one changes the rules version.
const STORED: &str = "Agent BotState Choice Cue Display Mode Outfit Question QuestionOption \
    Request Resolution Upload";

fn main() -> Outcome {
    let mut config = Config::new();
    for name in STORED.split_whitespace() {
        config.type_attribute(format!(".croupier.brov.v1.{name}"), SERDE);
    }
    compile(&mut config)
}
