//! A real Prometheus with our alert rules, scraping a cluster and a real node exporter.

use std::env;
use std::fs::{self, File};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use croupier::local::free_port;
use serde_json::{Value, json};
use tokio::process::{Child, Command};

use super::{get, project_file};
use crate::support::{Cluster, until};

/// A program that `./test` installs. Debian alone puts `prometheus-` before the node exporter's name.
pub fn program(name: &str) -> Command {
    let names = [name.to_owned(), format!("prometheus-{}", name.replace('_', "-"))];
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain([project_file(".tools/bin")]);
    let mut paths = folders.flat_map(|folder| names.each_ref().map(|name| folder.join(name)));
    let found = paths.find(|path| path.is_file());
    let mut command = Command::new(found.unwrap_or_else(|| panic!("./test installs {name}")));
    command.kill_on_drop(true);
    command
}

pub struct Prometheus {
    address: SocketAddr,
    _processes: [Child; 2],
}

impl Prometheus {
    pub async fn watch(cluster: &Cluster) -> Self {
        let loopback = || SocketAddr::from((Ipv4Addr::LOCALHOST, free_port().unwrap()));
        let (address, exporter, dir) = (loopback(), loopback(), cluster.dir());
        let nodes: Vec<_> =
            (0..cluster.node_count()).map(|node| cluster.operations(node)).collect();
        let config = json!({
            "global": {"scrape_interval": "2s", "evaluation_interval": "1s"},
            "rule_files": [project_file("deploy/prometheus/alerts.yml")],
            "scrape_configs": [
                {"job_name": "croupier", "static_configs": [{"targets": nodes}]},
                {"job_name": "node", "static_configs": [{"targets": [exporter]}]},
            ],
        });
        fs::write(dir.join("prometheus.yml"), config.to_string()).unwrap();
        let server = ["--config.file=prometheus.yml", "--storage.tsdb.path=prometheus"];
        // Only the root filesystem, whatever its type: in a container it is an overlay.
        let root_disk = [
            "--collector.disable-defaults",
            "--collector.filesystem",
            "--collector.filesystem.mount-points-exclude=^/.+",
            "--collector.filesystem.fs-types-exclude=^$",
        ];
        let _processes = [
            start("prometheus", &server, address, dir).await,
            start("node_exporter", &root_disk, exporter, dir).await,
        ];
        let is_ready = async || matches!(get(address, "/-/ready").await, Some((200, _)));
        until("Prometheus to be ready", is_ready).await;
        Self { address, _processes }
    }

    /// The labels of each series in the result whose value is a number.
    pub async fn query(&self, query: &str) -> Vec<Value> {
        let encoded: String = form_urlencoded::byte_serialize(query.as_bytes()).collect();
        let (status, body) =
            get(self.address, &format!("/api/v1/query?query={encoded}")).await.unwrap();
        assert_eq!(status, 200, "{query}: {body}");
        let answer: Value = serde_json::from_str(&body).unwrap();
        let result = answer["data"]["result"].as_array().unwrap().iter();
        let value = |series: &Value| series["value"][1].as_str().unwrap().parse::<f64>().unwrap();
        result.filter(|it| value(it).is_finite()).map(|it| it["metric"].clone()).collect()
    }

    pub async fn firing(&self, alert: &str) -> Vec<Value> {
        self.query(&format!(r#"ALERTS{{alertname="{alert}", alertstate="firing"}}"#)).await
    }
}

async fn start(name: &str, args: &[&str], address: SocketAddr, dir: &Path) -> Child {
    let log = dir.join(format!("{name}.log"));
    let mut command = program(name);
    command.args(args).arg(format!("--web.listen-address={address}"));
    let child = command.current_dir(dir).stderr(File::create(&log).unwrap()).spawn();
    let mut child = child.unwrap();
    until(name, async || {
        assert_eq!(child.try_wait().unwrap(), None, "{}", fs::read_to_string(&log).unwrap());
        get(address, "/metrics").await.is_some()
    })
    .await;
    child
}
