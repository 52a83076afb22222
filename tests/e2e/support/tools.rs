//! Other programs, which `./test` installs.

use std::env;

use tokio::process::Command;

use super::within;

/// A program on the PATH or in `.tools`, or a path from the project's root.
pub fn tool(program: &str) -> Command {
    let root = env!("CARGO_MANIFEST_DIR");
    let path = env::var("PATH").unwrap_or_default();
    let mut command = Command::new(program);
    command.env("PATH", format!("{path}:/usr/sbin:{root}/.tools/bin")).kill_on_drop(true);
    command
}

/// Runs `command`, which must succeed, and returns its standard output.
pub async fn succeed(command: &mut Command) -> String {
    let program = command.as_std().get_program().display().to_string();
    let output = within(&program, command.output()).await;
    let output = output.unwrap_or_else(|error| panic!("{program} (./test installs it): {error}"));
    assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
