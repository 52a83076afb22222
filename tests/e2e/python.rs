//! The example client in Python.

use std::fs;

use crate::support::{Cluster, succeed, tool};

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
