use croupier_engine_build::{Config, Outcome, SERDE, compile, watch_content};

const PACKAGE: &str = ".croupier.silence.v1";
/// The enums and messages that a shift's state or the story's files hold.
const STORED_ENUMS: &str =
    "Act ConsoleStage Ending Halt Item Mode Neutralisation Person Place SignalType Tool";
const STORED_MESSAGES: &str = "Profile Report Score Settings Text";

fn main() -> Outcome {
    watch_content();
    let mut config = Config::new();
    for name in STORED_ENUMS.split(' ') {
        let attributes = format!("{SERDE} #[serde(rename_all = \"snake_case\")]");
        config.enum_attribute(format!("{PACKAGE}.{name}"), attributes);
    }
    for name in STORED_MESSAGES.split(' ') {
        let attributes = format!("{SERDE} #[serde(deny_unknown_fields)]");
        config.message_attribute(format!("{PACKAGE}.{name}"), attributes);
    }
    compile(config.btree_map(["."]))
}
