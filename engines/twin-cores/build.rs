use croupier_engine_build::{Config, Outcome, SERDE, compile};

const PACKAGE: &str = ".croupier.twin_cores.v1";
/// The enums that content files name.
const AUTHORED_ENUMS: [&str; 4] = ["Core", "Rarity", "School", "Stat"];
/// The enums that an instance's state holds.
const STORED_ENUMS: [&str; 2] = ["Hint", "UndoObstacle"];

fn main() -> Outcome {
    let mut config = Config::new();
    for name in AUTHORED_ENUMS {
        let path = format!("{PACKAGE}.{name}");
        let unspecified = format!("{path}.{}_UNSPECIFIED", name.to_uppercase());
        config.enum_attribute(
            path,
            r#"#[derive(serde::Deserialize)] #[serde(rename_all = "lowercase")]"#,
        );
        config.field_attribute(unspecified, "#[serde(skip)]");
    }
    for name in STORED_ENUMS {
        config.enum_attribute(format!("{PACKAGE}.{name}"), SERDE);
    }
    let authored = "#[derive(serde::Deserialize)] #[serde(deny_unknown_fields)]";
    config.message_attribute(format!("{PACKAGE}.Text"), authored);
    compile(&mut config)
}
