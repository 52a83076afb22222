//! Matches of one user against the server: practice and the tutorial.

use croupier_client::v1::SeatResult;
use croupier_engine::{Input, pack};
use croupier_vanguard::proto::{Entry, event};

use crate::support::{Cluster, Seated, VANGUARD, events, within};

async fn seat(cluster: &Cluster, queue: &str, entry: &Entry) -> (uuid::Uuid, Seated) {
    let player = cluster.player(0).await;
    let found = within("a match", player.client.find_match(queue, pack(entry))).await;
    let id = found.unwrap().parse().unwrap();
    (id, Seated::attach(player, id).await)
}

async fn cluster(mode: &str) -> Cluster {
    let options = format!(r#"{{"mode": "{mode}", "houseDelay": "0s"}}"#);
    Cluster::with(1, &[("queues.alone.game", "vanguard"), ("queues.alone.options", &options)]).await
}

#[tokio::test]
async fn a_practice_match_against_the_bot_outlives_its_node() {
    let mut cluster = cluster("MODE_PRACTICE").await;
    let (id, mut user) = seat(&cluster, "alone", &Entry::trial_deck("TD02")).await;
    let mut is_restarted = false;
    while !user.is_done() {
        user.answer();
        if user.acked.len() == 20 && !is_restarted {
            cluster.restart(0).await;
            is_restarted = true;
        }
        within("the match to go on", user.listen()).await;
    }
    assert!(is_restarted);
    assert!(["DAMAGE", "DECK_OUT"].contains(&&*user.outcome().unwrap().reason));
    let archive = cluster.archive(id).await;
    archive.replay(&VANGUARD, |_| {}).unwrap();
    let intents = archive.steps.iter().filter(|it| matches!(it.entry.input, Input::Intent(_)));
    assert_eq!(intents.count(), user.acked.len());
}

#[tokio::test]
async fn the_tutorial_is_finished_by_following_its_prompts() {
    let cluster = cluster("MODE_TUTORIAL").await;
    let (_, mut user) =
        seat(&cluster, "alone", &Entry { lang: "ru".into(), ..Entry::default() }).await;
    let first = user.view().lesson.unwrap();
    assert_eq!((first.number, &*first.title), (1, "Райд"));
    while !user.is_done() {
        if user.owes_an_answer() {
            let only = user.prompt().unwrap().intents.pop().unwrap();
            user.send(&only);
        }
        within("the lesson to go on", user.listen()).await;
    }
    let outcome = user.outcome().unwrap();
    assert_eq!((&*outcome.reason, outcome.results[0]), ("TUTORIAL_DONE", SeatResult::Win.into()));
    let mut lessons: Vec<_> = events(&user.updates)
        .into_iter()
        .filter_map(|event| match event {
            event::Kind::LessonChanged(lesson) => Some(lesson.id),
            _ => None,
        })
        .collect();
    lessons.dedup();
    assert_eq!(lessons, ["ride", "call", "attack", "boost", "guard", "checks"]);
}
