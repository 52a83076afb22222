use croupier_engine_build::{Config, Outcome, SERDE, compile, watch_content};

/// The enums that a match's state holds.
const STORED_ENUMS: [&str; 6] =
    ["BattleStep", "DamageFace", "EndReason", "Mode", "Phase", "Purpose"];

fn main() -> Outcome {
    watch_content();
    let mut config = Config::new();
    for name in STORED_ENUMS {
        config.enum_attribute(format!(".croupier.vanguard.v1.{name}"), SERDE);
    }
    compile(&mut config)
}
