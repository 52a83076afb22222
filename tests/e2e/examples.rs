//! The example clients in Python and TypeScript.

use std::fs;
use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};

use crate::support::{Cluster, succeed, tool, within};

#[tokio::test]
async fn two_python_clients_play_a_whole_match() {
    let cluster = Cluster::start().await;
    let script = cluster.dir().join("play.py");
    fs::copy("client/examples/python/play.py", &script).unwrap();
    succeed(tool("scripts/generate-python").arg(cluster.dir())).await;

    let play = async || {
        let mut python = tool(".venv/bin/python");
        let printed = succeed(python.arg(&script).arg(cluster.address(0).to_string())).await;
        assert!(printed.contains("PROMPT_KIND_ATTACK: attack"), "{printed}");
        printed.lines().last().unwrap().to_owned()
    };
    let mut endings: [String; 2] = tokio::join!(play(), play()).into();
    endings.sort();
    assert_eq!(endings, ["SEAT_RESULT_LOSS by DAMAGE", "SEAT_RESULT_WIN by DAMAGE"]);
}

#[tokio::test]
async fn two_typescript_clients_finish_a_match_though_their_node_is_killed() {
    let mut cluster = Cluster::start().await;
    let mut clients = [(); 2].map(|()| {
        let mut node = tool("node");
        // `./test` builds it.
        node.arg("client/examples/typescript/dist/play.js").arg(cluster.url(0));
        let mut process = node.stdout(Stdio::piped()).spawn().unwrap();
        (BufReader::new(process.stdout.take().unwrap()).lines(), process)
    });

    let first_attack = async {
        let printed = &mut clients[0].0;
        while printed.next_line().await.unwrap().expect("it ended early") != "ATTACK: attack" {}
    };
    within("an attack", first_attack).await;
    cluster.restart(0).await;

    let mut endings = Vec::new();
    for (mut printed, mut process) in clients {
        let mut last = String::new();
        while let Some(line) = within("a move", printed.next_line()).await.unwrap() {
            assert!(!line.starts_with("Rejected"), "{line}");
            last = line;
        }
        assert!(process.wait().await.unwrap().success());
        endings.push(last);
    }
    endings.sort();
    assert_eq!(endings, ["LOSS by DAMAGE", "WIN by DAMAGE"]);
}
