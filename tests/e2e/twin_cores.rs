//! An endless instance as its user meets it, with Twin Cores for the game.

use croupier_client::{Answer, Client, Event, MatchStream, Verdict, v1};
use croupier_engine::{Any, pack, unpack};
use croupier_services::accounts::Role;
use croupier_services::matches::{self, MatchState};
use croupier_services::{audit, presence, queues};
use croupier_twin_cores::TwinCores;
use croupier_twin_cores::proto::intent::Action;
use croupier_twin_cores::proto::{self, Core, Intent, Slot, View};
use uuid::Uuid;

use crate::support::{Cluster, PASSWORD, until, within};

const SNAPSHOT_EVERY: i64 = 10;

struct Device {
    stream: MatchStream,
    view: View,
}

impl Device {
    async fn open(client: &Client) -> Self {
        let engagement = client.join_queue(TwinCores::ID, pack(&proto::Entry {})).await.unwrap();
        let stream = client.play(&engagement.match_id).await.unwrap();
        let mut device = Self { stream, view: View::default() };
        device.until(|view| !view.slots.is_empty()).await;
        device
    }

    async fn step(&mut self) -> Option<Answer> {
        match within("an event", self.stream.next()).await.unwrap().unwrap() {
            Event::Answer(answer) => return Some(answer),
            Event::Update(v1::Update { view: Some(view), .. }) => {
                self.view = unpack(&view).unwrap()
            }
            _ => {}
        }
        None
    }

    async fn until(&mut self, holds: impl Fn(&View) -> bool) {
        while !holds(&self.view) {
            self.step().await;
        }
    }

    async fn send(&mut self, request: v1::SubmitRequest) -> Answer {
        self.stream.send(request).unwrap();
        loop {
            if let Some(answer) = self.step().await {
                return answer;
            }
        }
    }

    async fn act(&mut self, action: Action) -> Answer {
        let answer = self.send(self.stream.request(intent(action))).await;
        assert!(matches!(answer.verdict, Verdict::Accepted { .. }), "{answer:?}");
        answer
    }
}

fn intent(action: Action) -> Any {
    pack(&Intent::from(action))
}

fn first_slot(core: Core) -> Option<Slot> {
    Some(Slot { core: core.into(), number: 1 })
}

fn equip(core: Core, law: &str) -> Action {
    Action::Equip(proto::Equip { slot: first_slot(core), law: law.into(), confirm: false })
}

#[tokio::test]
async fn the_cores_are_shared_live_survive_their_node_and_sleep_without_a_journal() {
    let snapshot_every = SNAPSHOT_EVERY.to_string();
    let settings = [
        ("queues.twin-cores.game", TwinCores::ID),
        ("host.snapshot_every", &snapshot_every),
        ("host.idle_after", "300ms"),
        ("host.attach_grace", "300ms"),
    ];
    let mut cluster = Cluster::with(2, &settings).await;
    let (vanguard_match, [seated, _]) = cluster.pair().await;
    let other_client = cluster.client(1);
    other_client.login(&seated.login, PASSWORD).await.unwrap();
    let (mut phone, mut tablet) =
        (Device::open(&seated.client).await, Device::open(&other_client).await);
    let id: Uuid = phone.stream.match_id().parse().unwrap();
    let engaged =
        seated.client.session().await.unwrap().engagements.into_iter().map(|it| it.match_id);
    assert_eq!(engaged.collect::<Vec<_>>(), [id.to_string(), vanguard_match.to_string()]);

    let engagements = queues::engagements(&cluster.database, seated.id).await.unwrap();
    assert_eq!(presence::of_engaged(&engagements[..1]), v1::Presence::Online);

    let admin = cluster.staff(Role::Admin).await;
    let operated = admin.client.ask(v1::OperateRequest {
        user_id: seated.id.into(),
        game: TwinCores::ID.into(),
        intent_id: "level".into(),
        intent: Some(intent(Action::SetLevel(proto::SetLevel { level: 3 }))),
    });
    operated.await.unwrap();
    phone.until(|view| view.level == 3).await;
    let audited = audit::list(&cluster.database, Some(&id.to_string()), None, 1).await.unwrap();
    assert_eq!((&*audited[0].action, audited[0].staff), ("operate", Some(admin.id)));

    let first = phone.act(equip(Core::Real, "lens")).await;
    for law in ["ward", "ember"].repeat(15) {
        tablet.act(equip(Core::Fantasy, law)).await;
    }
    let database = cluster.database.clone();
    let report = async || matches::inspect(&database, id).await.unwrap().unwrap();
    assert!(report().await.journal_entries <= SNAPSHOT_EVERY);

    phone.act(equip(Core::Real, "lever")).await;
    let owner = cluster.owner(id).await;
    cluster.kill(owner).await;
    let (from, to) = (first_slot(Core::Real), first_slot(Core::Fantasy));
    phone.act(Action::CreateBridge(proto::CreateBridge { from, to })).await;
    for device in [&mut phone, &mut tablet] {
        device.until(|view| view.bridges.len() == 1).await;
    }
    let view = phone.view.clone();
    assert_eq!((&tablet.view, view.revision), (&view, 34));

    tablet.stream.leave().await.unwrap();
    drop((phone, tablet));
    until("sleep", async || report().await.state == MatchState::Asleep).await;
    assert_eq!(report().await.journal_entries, 0);

    let mut laptop = Device::open(&other_client).await;
    assert_eq!(
        laptop.send(first.request.clone()).await,
        first,
        "a late retry is not applied again"
    );
    assert_eq!((laptop.stream.match_id(), &laptop.view), (&*id.to_string(), &view));
}
