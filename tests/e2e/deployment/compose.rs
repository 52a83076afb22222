use std::fs;
use std::net::SocketAddr;

use croupier::local::Signal;
use croupier_client::Client;
use serde_json::{Value, from_value};
use tokio::process::Child;

use super::{Deployed, answers_ok, back_up, loopback, migrate, random_secret};
use crate::support::{
    Cluster, PASSWORD, Player, Table, claim_starter, succeed, tool, trial_deck, until, within,
};

const NODES: [&str; 3] = ["node-1", "node-2", "node-3"];

/// The services, with every blank of `.env.example` filled in.
async fn services(cluster: &Cluster) -> Value {
    let example = fs::read_to_string("deploy/compose/.env.example").unwrap();
    let fill = |line: &str| match line.ends_with('=') {
        true => format!("{line}{}\n", random_secret()),
        false => format!("{line}\n"),
    };
    let env_file = cluster.dir().join("env");
    fs::write(&env_file, example.lines().map(fill).collect::<String>()).unwrap();

    let mut compose = tool("docker-compose");
    compose.args(["--file", "deploy/compose/compose.yaml", "--env-file"]).arg(env_file);
    let printed = succeed(compose.args(["config", "--format", "json"])).await;
    serde_json::from_str::<Value>(&printed).unwrap()["services"].take()
}

async fn start_balancer(cluster: &Cluster, nodes: &[Deployed], public: SocketAddr) -> Child {
    let health = loopback();
    let mut moves = vec![
        ("0.0.0.0:7400".to_owned(), public.to_string()),
        ("127.0.0.1:8404".to_owned(), health.to_string()),
        // The names are gone, so Docker's resolver is not asked.
        (" resolvers docker init-addr none".to_owned(), String::new()),
        ("resolvers docker\n    nameserver embedded 127.0.0.11:53".to_owned(), String::new()),
    ];
    for (name, node) in NODES.iter().zip(nodes) {
        let here = format!("{} port {}", node.public, node.operations.port());
        moves.push((format!("{name}:7400 port 7402"), here));
    }
    let mut config = fs::read_to_string("deploy/compose/haproxy.cfg").unwrap();
    for (there, here) in moves {
        assert!(config.contains(&there), "haproxy.cfg lacks {there:?}");
        config = config.replace(&there, &here);
    }
    let file = cluster.dir().join("haproxy.cfg");
    fs::write(&file, config).unwrap();

    let balancer = tool("haproxy").args(["-db", "-q", "-n", "100", "-f"]).arg(file).spawn();
    let balancer = balancer.expect("haproxy is installed, as ./test sees to");
    until("the balancer", async || answers_ok(health, "/readyz").await).await;
    balancer
}

async fn seat_two(balancer: SocketAddr) -> Table {
    let queue_up = async |login: &str| {
        let client = Client::new([format!("http://{balancer}")]).unwrap();
        let id = client.register(login, PASSWORD).await.unwrap().user_id.parse().unwrap();
        claim_starter(&client, "TD01").await.unwrap();
        let match_id = client.find_match("casual", trial_deck("TD01")).await.unwrap();
        (match_id, Player { client, id, login: login.into() })
    };
    let both = async { tokio::join!(queue_up("first"), queue_up("second")) };
    let ((match_id, first), (_, second)) = within("a match", both).await;
    Table::attach(match_id.parse().unwrap(), [first, second]).await
}

#[tokio::test]
async fn a_match_through_the_balancer_outlives_two_of_the_three_nodes() {
    let cluster = Cluster::unmigrated(&[]).await;
    let services = services(&cluster).await;
    let env_of = |name: &str| from_value(services[name]["environment"].clone()).unwrap();
    let args: Vec<String> = from_value(services["migrate"]["command"].clone()).unwrap();
    migrate(&cluster, env_of("migrate"), &args).await;

    let check = services["backup"]["healthcheck"]["test"].as_array().unwrap();
    back_up(&cluster, env_of("backup"), &services["backup"]["command"], &check[2..]).await;

    let mut nodes = NODES.map(|name| Deployed::spawn(&cluster, env_of(name)));
    for (name, node) in NODES.iter().zip(&mut nodes) {
        let check = services[name]["healthcheck"]["test"].as_array().unwrap();
        let url = check.last().unwrap().as_str().unwrap();
        node.until_probe_passes(url.strip_prefix("http://127.0.0.1:7402").unwrap()).await;
    }
    let public = loopback();
    let _balancer = start_balancer(&cluster, &nodes, public).await;

    let mut table = seat_two(public).await;
    for node in &mut nodes[..2] {
        table.play_moves(5).await;
        node.process.signal(Signal::SIGTERM);
        assert!(within("a drain", node.process.wait()).await.success());
    }
    let outcome = table.play_out().await;
    assert!(["DAMAGE", "DECK_OUT"].contains(&outcome.reason.as_str()), "{outcome:?}");
}
