//! `croupier dev`, and the client guide's first steps against it.

use std::fs::{self, File};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{ExitStatus, Output, Stdio};

use croupier::local::{Signal, free_port};
use croupier_client::{Client, v1};
use nix::sys::signal::kill;
use nix::unistd::Pid;
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::support::{PASSWORD, croupier, failure_of, totp_code, until, within};

const GUIDE: &str = include_str!("../../docs/clients.md");

/// A running `croupier dev`. If it is dropped, what it started ends with it.
struct Dev {
    child: Child,
    port: u16,
    ready: Value,
}

impl Dev {
    /// Runs in `dir` with the default data folder.
    async fn start(dir: &Path, port: u16, nodes: u16) -> Self {
        let log = dir.join("dev.log");
        let mut command = Command::from(croupier([("auth.bcrypt_cost", "4")]).command());
        command.args(["dev", "--json", "--port", &port.to_string(), "--nodes", &nodes.to_string()]);
        command.current_dir(dir).stdout(Stdio::piped()).stderr(File::create(&log).unwrap());
        let mut child = command.kill_on_drop(true).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let line = within("croupier dev", lines.next_line()).await.unwrap();
        let line = line.unwrap_or_else(|| panic!("{}", fs::read_to_string(&log).unwrap()));
        Self { child, port, ready: serde_json::from_str(&line).unwrap() }
    }

    fn client(&self, node: usize) -> Client {
        Client::new([self.ready["nodes"][node]["url"].as_str().unwrap()]).unwrap()
    }

    /// The first node's public port, and those of Postgres and Redis.
    fn ports(&self) -> Vec<u16> {
        let stores = self.ready["stores"].as_array().unwrap().iter();
        stores.map(|store| store["port"].as_u64().unwrap() as u16).chain([self.port]).collect()
    }

    /// The shells that it has started.
    fn watchdogs(&self) -> Vec<u64> {
        let child_of_ours = format!("\nPPid:\t{}\n", self.child.id().unwrap());
        let watchdog = |process: fs::DirEntry| {
            let status = fs::read_to_string(process.path().join("status")).ok()?;
            let pid = process.file_name().to_str()?.parse().ok()?;
            (status.starts_with("Name:\tsh\n") && status.contains(&child_of_ours)).then_some(pid)
        };
        fs::read_dir("/proc").unwrap().flatten().filter_map(watchdog).collect()
    }

    async fn end_with(&mut self, signal: Signal) -> ExitStatus {
        send(self.child.id().unwrap().into(), signal);
        within("croupier dev to end", self.child.wait()).await.unwrap()
    }
}

fn send(pid: u64, signal: Signal) {
    kill(Pid::from_raw(pid.try_into().unwrap()), signal).unwrap();
}

fn is_open(port: &u16) -> bool {
    TcpStream::connect((Ipv4Addr::LOCALHOST, *port)).is_ok()
}

fn run_in(dir: &Path, args: &[&str]) -> Output {
    croupier([]).command().args(args).current_dir(dir).output().unwrap()
}

/// The first of two free ports in a row.
fn free_pair() -> u16 {
    // The second is reserved as `free_port` reserves its own.
    let reserve = |port: u16| std::net::UdpSocket::bind((Ipv4Addr::LOCALHOST, port));
    let candidates = std::iter::repeat_with(|| free_port().unwrap());
    let mut free = candidates.filter(|port| !is_open(&(port + 1)));
    free.find(|port| reserve(port + 1).map(std::mem::forget).is_ok()).unwrap()
}

#[tokio::test]
async fn the_grpcurl_example_works_as_typed() {
    let dir = tempfile::tempdir().unwrap();
    let mut dev = Dev::start(dir.path(), free_port().unwrap(), 1).await;
    let mut blocks = GUIDE.split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next());
    let example = blocks.find(|block| block.contains("grpcurl")).unwrap();
    // Only the port differs, so that the test can run beside a developer's own server.
    let example = example.replace(":7400", &format!(":{}", dev.port));

    let mut shell = Command::new("bash");
    shell.args(["-euo", "pipefail", "-c", &example]).current_dir(env!("CARGO_MANIFEST_DIR"));
    let output = within("the example", shell.output()).await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(printed.contains(r#""queue": "casual""#), "{printed}");
    assert!(dev.end_with(Signal::SIGINT).await.success());
}

#[tokio::test]
async fn dev_outlives_a_node_stops_everything_and_keeps_its_data() {
    let dir = tempfile::tempdir().unwrap();
    let mut dev = Dev::start(dir.path(), free_pair(), 2).await;
    assert_eq!(dev.ready["nodes"][1]["url"], format!("http://127.0.0.1:{}", dev.port + 1));
    let password = fs::read_to_string(dir.path().join(".croupier/admin-password")).unwrap();
    let secret = fs::read_to_string(dir.path().join(".croupier/admin-totp")).unwrap();
    let (login, password, totp_code) =
        ("admin".into(), password.trim().into(), totp_code(&secret, 0));
    let request = v1::LoginRequest { login, password, totp_code, ..Default::default() };
    let admin = dev.client(0).login_with(&request).await.unwrap().account.unwrap();
    assert_eq!(admin.role(), v1::Role::Admin);
    let nodes = String::from_utf8(run_in(dir.path(), &["admin", "nodes"]).stdout).unwrap();
    assert!(nodes.contains("dev-1") && nodes.contains("dev-2"), "{nodes}");

    send(dev.ready["nodes"][1]["pid"].as_u64().unwrap(), Signal::SIGKILL);
    let player = dev.client(0);
    player.register("aichi", PASSWORD).await.unwrap();
    player.session().await.unwrap();
    assert!(dev.end_with(Signal::SIGTERM).await.success());
    assert!(!dev.ports().iter().any(is_open));

    let refusal = failure_of(&run_in(dir.path(), &["serve", "--config", ".croupier/dev.toml"]));
    assert!(refusal.contains("is a development secret"), "{refusal}");

    let mut dev = Dev::start(dir.path(), dev.port, 1).await;
    player.session().await.expect("the token secret is kept");
    player.refresh().await.expect("Redis is kept");
    dev.client(0).login("aichi", PASSWORD).await.expect("Postgres is kept");
    assert!(dev.end_with(Signal::SIGINT).await.success());
}

#[tokio::test]
async fn after_sigkill_nothing_is_left_and_dev_starts_again() {
    let dir = tempfile::tempdir().unwrap();
    let mut killed = Dev::start(dir.path(), free_port().unwrap(), 1).await;
    killed.client(0).register("aichi", PASSWORD).await.unwrap();
    killed.end_with(Signal::SIGKILL).await;
    until("its children to end", async || !killed.ports().iter().any(is_open)).await;

    let mut dev = Dev::start(dir.path(), killed.port, 1).await;
    dev.client(0).login("aichi", PASSWORD).await.unwrap();
    assert!(dev.end_with(Signal::SIGTERM).await.success());
}

#[tokio::test]
async fn orphans_that_lost_their_watchdogs_too_are_ended_by_the_next_run() {
    let dir = tempfile::tempdir().unwrap();
    let mut killed = Dev::start(dir.path(), free_port().unwrap(), 1).await;
    killed.watchdogs().into_iter().for_each(|pid| send(pid, Signal::SIGKILL));
    killed.end_with(Signal::SIGKILL).await;
    let were_left = killed.ports().iter().all(is_open);

    let mut dev = Dev::start(dir.path(), killed.port, 1).await;
    dev.client(0).register("aichi", PASSWORD).await.unwrap();
    assert!(dev.end_with(Signal::SIGTERM).await.success());
    assert!(were_left && !killed.ports().iter().any(is_open));
}

#[test]
fn dev_says_what_is_in_its_way() {
    let dir = tempfile::tempdir().unwrap();
    let port = free_port().unwrap();
    let _taken = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).unwrap();
    let refusal = failure_of(&run_in(dir.path(), &["dev", "--port", &port.to_string()]));
    assert!(refusal.contains(&format!("cannot listen on 127.0.0.1:{port}")), "{refusal}");
}
