//! Content changes under a running cluster.

use std::fs;

use croupier_client::v1::catalogue_service_client::CatalogueServiceClient;
use croupier_client::{Failure, authorized, v1};
use croupier_engine::stored::Stored;
use croupier_services::audit;

use crate::support::{Cluster, Player, Table, VANGUARD, failure_of, trial_deck, until};

async fn consult(player: &Player, content_version: &str) -> Result<String, Failure> {
    let token = player.client.tokens().await.unwrap().access_token;
    let request = v1::ConsultRequest {
        game: "vanguard".into(),
        query: None,
        content_version: content_version.into(),
    };
    let mut catalogue = CatalogueServiceClient::new(player.client.raw().0);
    Ok(catalogue.consult(authorized(&token, request)).await?.into_inner().content_version)
}

async fn until_every_node_has(cluster: &Cluster, version: &str) {
    for node in 0..cluster.node_count() {
        let player = cluster.player(node).await;
        until("the version to arrive", async || {
            consult(&player, "").await.is_ok_and(|it| it == version)
        })
        .await;
    }
}

#[tokio::test]
async fn a_set_is_withdrawn_and_brought_back_while_each_match_keeps_its_version() {
    let mut cluster = Cluster::with(2, &[]).await;
    let built_in = &VANGUARD.info().content_version;
    let mut earlier = cluster.table().await;
    earlier.play_moves(5).await;
    let folder = cluster.dir().join("content");
    let dir = folder.to_str().unwrap();
    assert!(cluster.run(&["content", "export", "vanguard", dir]).await.status.success());
    assert!(
        failure_of(&cluster.run(&["content", "export", "vanguard", dir]).await)
            .contains("not empty")
    );

    fs::remove_dir_all(folder.join("sets/td02")).unwrap();
    let published = cluster.admin(&["content", "publish", "vanguard", dir]).await;
    let version = published["version"].as_str().unwrap();
    assert!(published["changed"] == true && version != built_in);
    assert_eq!(cluster.admin(&["content", "publish", "vanguard", dir]).await["changed"], false);
    until_every_node_has(&cluster, version).await;
    let players = [cluster.player(0).await, cluster.player(1).await];
    let withdrawn = players[0].client.join_queue("casual", trial_deck("TD02")).await;
    assert_eq!(withdrawn.unwrap_err().reason, "ILLEGAL_DECK");
    players[0].client.join_queue("casual", trial_deck("TD01")).await.unwrap();
    let id = players[1].client.find_match("casual", trial_deck("TD01")).await.unwrap();
    let mut later = Table::attach(id.parse().unwrap(), players).await;
    later.play_moves(5).await;

    cluster.admin(&["content", "revert", "vanguard"]).await;
    until_every_node_has(&cluster, built_in).await;
    assert_eq!(consult(&later.seats[0].player, version).await.as_deref(), Ok(version));
    // Neither node has anything but the database to go by after this.
    cluster.restart(0).await;
    cluster.restart(1).await;
    tokio::join!(earlier.play_out(), later.play_out());
    assert_eq!(&cluster.audit(&earlier).await.content_version, built_in);

    let file = cluster.dir().join("later.replay");
    fs::write(&file, cluster.archive(later.id).await.to_bytes()).unwrap();
    let (file, again) = (file.to_str().unwrap(), format!("{dir}-again"));
    assert!(
        String::from_utf8_lossy(&cluster.run(&["replay", file]).await.stdout).contains(version)
    );
    cluster.admin(&["content", "export", "vanguard", &again, "--version", version]).await;
    assert!(cluster.run(&["replay", file, "--content", &again]).await.status.success());
    let log = audit::list(&cluster.database, None, None, 10).await.unwrap();
    assert_eq!(log.iter().map(|entry| &*entry.detail).collect::<Vec<_>>(), [built_in, version]);
}

#[tokio::test]
async fn faulty_content_is_not_published() {
    let cluster = Cluster::with(1, &[("queues.casual.options.format", "concealed")]).await;
    let folder = cluster.dir().join("content");
    let dir = folder.to_str().unwrap();
    cluster.admin(&["content", "export", "vanguard", dir]).await;
    let refusal =
        async || failure_of(&cluster.run(&["admin", "content", "publish", "vanguard", dir]).await);

    fs::remove_file(folder.join("formats/concealed.yaml")).unwrap();
    assert!(refusal().await.contains("the queue `casual` cannot run"));
    fs::write(folder.join("sets/td01/cards.yaml"), "schema: 1\nset: TD01\ncrads: []\n").unwrap();
    assert!(refusal().await.contains("sets/td01/cards.yaml:3"));
    let unknown = cluster.run(&["admin", "content", "revert", "vanguard", "0123456789ab"]).await;
    assert!(failure_of(&unknown).contains("not stored"));

    let player = cluster.player(0).await;
    assert_eq!(consult(&player, "").await.as_ref(), Ok(&VANGUARD.info().content_version));
    assert_eq!(consult(&player, "0123456789ab").await.unwrap_err().reason, "GAME_NOT_FOUND");
}
