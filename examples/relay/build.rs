use croupier_engine_build::{Config, Outcome, compile};

fn main() -> Outcome {
    compile(&mut Config::new())
}
