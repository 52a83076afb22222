use std::fs;
use std::path::Path;

use croupier::local::Signal;
use serde_json::{Value, from_value};

use super::{Deployed, Environment, back_up, migrate, random_secret};
use crate::support::{Cluster, succeed, tool, within};

const CHART: &str = "deploy/helm/croupier";
const MOUNTS: &str = "/etc/croupier";

async fn render(values: &str) -> Vec<Value> {
    let mut helm = tool("helm");
    helm.args(["template", "croupier", CHART, "--set-string", "image.tag=0123456789ab"]);
    // Helm reads a number as a float, and the node must take it for a count all the same.
    helm.args(["--set-json", "config.database.connections=4"]);
    let printed = succeed(helm.arg(format!("--values={CHART}/{values}"))).await;
    serde_saphyr::from_multiple(&printed).unwrap()
}

fn of_kind<'a>(objects: &'a [Value], kind: &str) -> &'a Value {
    objects.iter().find(|object| object["kind"] == kind && !is_for_backups(object)).unwrap()
}

fn is_for_backups(object: &Value) -> bool {
    object["spec"]["selector"]["matchLabels"]["app.kubernetes.io/component"] == "backup"
}

fn container<'a>(objects: &'a [Value], kind: &str) -> &'a Value {
    &of_kind(objects, kind)["spec"]["template"]["spec"]["containers"][0]
}

/// Does the kubelet's part, with the volumes under `mounts`.
fn environment(container: &Value, mounts: &Path) -> Environment {
    let resolve = |variable: &Value| {
        let source = &variable["valueFrom"];
        let reference = source["secretKeyRef"]["key"].as_str();
        let value = match reference.or(source["fieldRef"]["fieldPath"].as_str()) {
            None => variable["value"].as_str().unwrap().replace(MOUNTS, mounts.to_str().unwrap()),
            Some("metadata.name") => "croupier-pod".into(),
            Some("status.podIP") => "127.0.0.1".into(),
            Some("database-url" | "backup-url") => "postgres://postgres/croupier".into(),
            Some("redis-url") => "redis://redis:6379".into(),
            Some(key) if key.ends_with("-secret") => random_secret(),
            Some(other) => panic!("nothing stands in for {other}"),
        };
        (variable["name"].as_str().unwrap().to_owned(), value)
    };
    container["env"].as_array().unwrap().iter().map(resolve).collect()
}

fn mount_volumes(objects: &[Value], mounts: &Path) {
    for mount in container(objects, "Deployment")["volumeMounts"].as_array().unwrap() {
        let path = Path::new(mount["mountPath"].as_str().unwrap());
        let folder = mounts.join(path.strip_prefix(MOUNTS).unwrap());
        fs::create_dir_all(&folder).unwrap();
        let files: Environment = if mount["name"] == "tls" {
            let tls = rcgen::generate_simple_self_signed(["localhost".into()]).unwrap();
            let (cert, key) = (tls.cert.pem(), tls.signing_key.serialize_pem());
            [("tls.crt".into(), cert), ("tls.key".into(), key)].into()
        } else {
            from_value(of_kind(objects, "ConfigMap")["data"].clone()).unwrap()
        };
        for (name, text) in files {
            fs::write(folder.join(name), text).unwrap();
        }
    }
}

#[tokio::test]
async fn a_pod_of_each_environment_passes_its_probes_and_drains() {
    let cluster = Cluster::unmigrated(&[]).await;
    for values in ["values.yaml", "values-staging.yaml", "values-production.yaml"] {
        let objects = render(values).await;
        let mounts = cluster.dir().join(values);
        mount_volumes(&objects, &mounts);

        let job = container(&objects, "Job");
        let args: Vec<String> = from_value(job["args"].clone()).unwrap();
        migrate(&cluster, environment(job, &mounts), &args).await;

        let backups = objects.iter().find(|object| is_for_backups(object));
        assert_eq!(backups.is_some(), values == "values-production.yaml");
        if let Some(deployment) = backups {
            let pod = &deployment["spec"]["template"]["spec"]["containers"][0];
            let check = pod["readinessProbe"]["exec"]["command"].as_array().unwrap();
            back_up(&cluster, environment(pod, &mounts), &pod["args"], &check[1..]).await;
        }

        let pod = container(&objects, "Deployment");
        let mut node = Deployed::spawn(&cluster, environment(pod, &mounts));
        for probe in ["startupProbe", "livenessProbe", "readinessProbe"] {
            node.until_probe_passes(pod[probe]["httpGet"]["path"].as_str().unwrap()).await;
        }
        node.process.signal(Signal::SIGTERM);
        assert!(within("a drain", node.process.wait()).await.success(), "{values}");
    }
}
