use std::process::ExitCode;

use croupier_relay::Relay;

fn main() -> ExitCode {
    croupier::Server::standard().game(Relay::default()).default_queue("relay", "relay").run()
}
