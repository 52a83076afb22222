use croupier_engine_build::{Config, Outcome, SERDE, compile, watch_content};

fn main() -> Outcome {
    watch_content();
    // Nearly all of a run is public, so its state and its content are made of these messages.
    let mut config = Config::new();
    config
        .type_attribute(".", SERDE)
        .enum_attribute(".", r#"#[serde(rename_all = "snake_case")]"#)
        .message_attribute(".croupier.imba.v1.Text", "#[serde(deny_unknown_fields)]")
        .message_attribute(
            ".croupier.imba.v1.Scores",
            r#"#[serde(from = "[i32; 3]", into = "[i32; 3]")]"#,
        );
    compile(&mut config)
}
