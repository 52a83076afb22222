//! The alert rules, against `promtool` and the runbook.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::prometheus::program;
use super::{project_file, read};

#[derive(Deserialize)]
pub struct Rule {
    pub alert: String,
    pub expr: String,
    annotations: BTreeMap<String, String>,
}

pub fn rules() -> Vec<Rule> {
    #[derive(Deserialize)]
    struct File {
        groups: Vec<Group>,
    }
    #[derive(Deserialize)]
    struct Group {
        rules: Vec<Rule>,
    }
    let file: File = serde_saphyr::from_str(&read("deploy/prometheus/alerts.yml")).unwrap();
    let rules: Vec<_> = file.groups.into_iter().flat_map(|group| group.rules).collect();
    assert!(!rules.is_empty());
    rules
}

#[tokio::test]
async fn the_alerts_pass_their_promtool_tests() {
    let tests = project_file("deploy/prometheus/alerts.test.yml");
    let output = program("promtool").args(["test", "rules"]).arg(tests).output().await;
    let output = output.unwrap();
    let said = [output.stdout, output.stderr].concat();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&said));
}

#[test]
fn every_alert_has_a_runbook_entry_and_a_test_in_which_it_fires() {
    let (runbook, tests) = (read("docs/runbook.md"), read("deploy/prometheus/alerts.test.yml"));
    for Rule { alert, annotations, .. } in rules() {
        let link = format!("docs/runbook.md#{}", alert.to_lowercase());
        assert_eq!(annotations["runbook"], link);
        assert!(runbook.contains(&format!("\n## {alert}\n")), "{alert} has no runbook entry");
        // Only a firing alert has annotations to expect.
        assert!(tests.contains(&link), "no test sees {alert} fire");
    }
}
