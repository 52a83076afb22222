use std::process::ExitCode;

fn main() -> ExitCode {
    croupier::Server::standard().run()
}
