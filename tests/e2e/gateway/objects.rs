//! Every RPC that needs no staff role, sent by every other role with one user's ids. `objects.yaml` sets the scene.

use std::collections::BTreeMap;
use std::fs;

use croupier_client::v1::{self, Access};
use croupier_client::{Failure, authorized};
use croupier_services::accounts::Role;
use serde::Deserialize;
use serde_json::{Value, json};
use tonic::Code;

use super::descriptors::{access, methods};
use super::probes::{Fillings, Probe, resolve};
use crate::support::{Cluster, PASSWORD, Player, Table, claim_starter};

const PLAN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/e2e/gateway/objects.yaml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Plan {
    settings: BTreeMap<String, String>,
    secret: String,
    scene: Vec<Step>,
    fillings: BTreeMap<String, Value>,
    may_succeed: Vec<String>,
    not_sent: Vec<String>,
    own_view: Vec<String>,
    tell_the_owner: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    by: String,
    call: String,
    with: Value,
    /// Names for parts of the reply, which are given as JSON pointers.
    #[serde(default)]
    keep: BTreeMap<String, String>,
}

/// Returns the owner, and the fillings that name their objects.
async fn set_scene(cluster: &Cluster, plan: &Plan) -> (Player, Fillings) {
    let (match_id, [owner, friend]) = cluster.pair().await;
    let mut table = Table::attach(match_id, [owner.clone(), friend.clone()]).await;
    let seat = friend.client.ticket(&match_id.to_string()).await.unwrap().ticket;
    friend.client.raw().matches().leave(authorized(&seat, v1::LeaveRequest {})).await.unwrap();
    table.listen_out().await;

    let mut known = BTreeMap::from([
        ("user_id".to_owned(), json!(owner.id)),
        ("match_id".into(), json!(match_id)),
        ("owner_login".into(), json!(owner.login)),
        ("owner_password".into(), json!(PASSWORD)),
        ("friend_id".into(), json!(friend.id)),
        ("friend_login".into(), json!(friend.login)),
    ]);
    let admin = cluster.staff(Role::Admin).await;
    let cast = BTreeMap::from([("owner", &owner), ("friend", &friend), ("admin", &admin)]);
    for Step { by, call, with, keep } in &plan.scene {
        let method = methods().into_iter().find(|method| method.name() == call).expect(call);
        let step = Probe { method, request: resolve(with, &known), ids: Vec::new() };
        let reply = step.send(cast[by.as_str()]).await.expect(call);
        for (name, pointer) in keep {
            let kept = reply.pointer(pointer).unwrap_or_else(|| panic!("no {pointer} in {reply}"));
            known.insert(name.clone(), kept.clone());
        }
        cluster.until_no_jobs().await;
    }
    for (field, value) in &plan.fillings {
        known.insert(field.clone(), resolve(value, &known));
    }
    (owner, Fillings(known))
}

async fn own_view(plan: &Plan, probes: &[Probe], owner: &Player) -> Vec<Value> {
    let mut view = Vec::new();
    for probe in probes.iter().filter(|probe| probe.is_among(&plan.own_view)) {
        let name = probe.method.name();
        let reply = probe.send(owner).await.expect(name);
        // So the same probes would find the secret, if a stranger were told it.
        let is_told = reply.to_string().contains(&plan.secret);
        assert!(is_told || !probe.is_among(&plan.tell_the_owner), "no secret in {reply}");
        view.push(reply);
    }
    view
}

/// What is wrong with the answer that a stranger has got.
fn fault(plan: &Plan, probe: &Probe, answer: &Result<Value, Failure>) -> Option<&'static str> {
    let may_succeed = probe.ids.is_empty() || probe.is_among(&plan.may_succeed);
    let refusals = [Code::NotFound, Code::PermissionDenied, Code::FailedPrecondition];
    match answer {
        _ if format!("{answer:?}").contains(&plan.secret) => Some("tells the secret"),
        Err(failure) if failure.status_code() == Code::Internal => Some("breaks the server"),
        _ if may_succeed => None,
        Ok(_) => Some("is accepted"),
        Err(failure) if refusals.contains(&failure.status_code()) => None,
        Err(_) => Some("is too unsound to prove anything"),
    }
}

#[tokio::test]
async fn no_rpc_shows_or_changes_what_is_another_users() {
    let plan: Plan = serde_saphyr::from_str(&fs::read_to_string(PLAN).unwrap()).unwrap();
    let settings: Vec<_> = plan.settings.iter().map(|(key, value)| (&**key, &**value)).collect();
    let cluster = Cluster::steady(1, &settings).await;
    let (owner, fillings) = set_scene(&cluster, &plan).await;
    let probes: Vec<_> = methods()
        .iter()
        .filter(|method| matches!(access(method), Access::Anyone | Access::Player))
        .flat_map(|method| fillings.probes(method))
        .filter(|probe| !probe.is_among(&plan.not_sent))
        .collect();
    let before = own_view(&plan, &probes, &owner).await;
    assert_eq!(before.len(), plan.own_view.len());

    let mut faults = Vec::new();
    for role in [Role::Player, Role::Organizer, Role::Moderator] {
        let stranger = cluster.staff(role).await;
        claim_starter(&stranger.client, "TD01").await.unwrap();
        for probe in &probes {
            let answer = probe.send(&stranger).await;
            let outcome = answer.as_ref().map_or_else(ToString::to_string, |_| "OK".into());
            let line = format!("{role} {} {}: {outcome}", probe.method.name(), probe.request);
            println!("{line}");
            faults
                .extend(fault(&plan, probe, &answer).map(|fault| format!("{line}, which {fault}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    cluster.until_no_jobs().await;
    assert_eq!(own_view(&plan, &probes, &owner).await, before);
}
