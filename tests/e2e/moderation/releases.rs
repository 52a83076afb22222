//! What a launcher sees as releases are published and withdrawn.

use croupier_client::v1::release_service_client::ReleaseServiceClient;
use croupier_client::v1::{self, ArticleKind, Manifest, ReleaseChannel, ServiceState};
use croupier_client::{Failure, Raw, new_key};
use croupier_services::accounts::Role;
use ed25519_dalek::{Signature, VerifyingKey};
use prost::Message;

use super::english;
use crate::economy::reason;
use crate::support::{Cluster, Player, until};

const SECRET: &str = "3d9a6f10c7e24b58a1f08c5d92e7b346";

/// It has no account, and one key built in.
struct Launcher {
    raw: Raw,
    key: VerifyingKey,
}

impl Launcher {
    async fn check(
        &self,
        channel: ReleaseChannel,
        installed: &str,
    ) -> Result<(Manifest, v1::GetManifestResponse), Failure> {
        let request =
            v1::GetManifestRequest { channel: channel.into(), installed_version: installed.into() };
        let mut releases = ReleaseServiceClient::new(self.raw.0.clone());
        let answer = releases.get_manifest(request).await?.into_inner();
        let signed = answer.signed.as_ref().unwrap();
        let signature = Signature::from_slice(&signed.signature).unwrap();
        self.key.verify_strict(&signed.manifest, &signature).unwrap();
        Ok((Manifest::decode(&*signed.manifest).unwrap(), answer))
    }

    async fn handshake(&self, channel: ReleaseChannel, version: &str) -> Result<(), Failure> {
        let request =
            v1::HandshakeRequest { client_version: version.into(), channel: channel.into() };
        Ok(self.raw.system().handshake(request).await.map(drop)?)
    }

    async fn status(&self) -> v1::GetServiceStatusResponse {
        let mut releases = ReleaseServiceClient::new(self.raw.0.clone());
        releases.get_service_status(v1::GetServiceStatusRequest {}).await.unwrap().into_inner()
    }
}

/// Each file is its path, and one digit that stands for its hash and its size.
fn release(version: &str, files: &[(&str, u8)]) -> v1::CreateReleaseRequest {
    let files = files.iter().map(|&(path, digit)| v1::ReleaseFile {
        path: path.into(),
        sha256: digit.to_string().repeat(64),
        size: digit.into(),
        url: format!("https://cdn.example/{version}/{path}"),
    });
    v1::CreateReleaseRequest { version: version.into(), files: files.collect() }
}

#[tokio::test]
async fn a_launcher_follows_signed_releases_news_and_the_status() {
    let mut cluster = Cluster::with(1, &[("auth.release_secret", SECRET)]).await;
    let admin = cluster.staff(Role::Admin).await;
    let key = admin.client.ask(v1::ListReleasesRequest {}).await.unwrap().public_key;
    let launcher = Launcher { raw: cluster.client(0).raw(), key: key[..].try_into().unwrap() };
    releases_come_and_go(&admin, &launcher).await;
    articles_are_edited(&admin).await;

    until("all to be well", async || launcher.status().await.state() == ServiceState::Operational)
        .await;
    let (state, notice) = (ServiceState::Degraded.into(), english("Queues are slow"));
    admin.client.ask(v1::SetServiceNoticeRequest { state, notice: notice.clone() }).await.unwrap();
    assert_eq!(launcher.status().await, v1::GetServiceStatusResponse { state, notice });
    cluster.postgres.crash().await;
    until("an outage", async || launcher.status().await.state() == ServiceState::Outage).await;
}

async fn releases_come_and_go(admin: &Player, launcher: &Launcher) {
    use ReleaseChannel::{Beta, Stable, Unspecified};
    let publish = async |channel: ReleaseChannel, version: &str, minimum: &str| {
        let (version, min_version) = (version.into(), minimum.into());
        let request = v1::PublishReleaseRequest { channel: channel.into(), version, min_version };
        admin.client.ask(request).await.map(|published| published.channel.unwrap().sequence)
    };
    let roll_back = async |version: &str| {
        let request =
            v1::RollBackChannelRequest { channel: Stable.into(), version: version.into() };
        admin.client.ask(request).await.map(|rolled| rolled.channel.unwrap().version)
    };
    let first = release("1.0.0", &[("game.exe", 1), ("cards.pak", 2), ("old.dll", 3)]);
    let second = release("1.1.0", &[("game.exe", 4), ("cards.pak", 2), ("new.dll", 5)]);
    let paths: Vec<_> = (0..2_000).map(|number| format!("art/{number}.png")).collect();
    let large = release("2.0.0", &paths.iter().map(|path| (&**path, 1)).collect::<Vec<_>>());
    for request in [first.clone(), first, second, large] {
        admin.client.ask(request).await.unwrap();
    }
    let rewrite = admin.client.ask(release("1.0.0", &[("game.exe", 9)])).await;
    assert_eq!(reason(rewrite), "RELEASE_EXISTS");
    assert_eq!(reason(launcher.check(Stable, "").await), "NO_RELEASE");
    assert_eq!(reason(publish(Stable, "3.0.0", "").await), "RELEASE_NOT_FOUND");
    assert_eq!(reason(publish(Stable, "1.0.0", "1.1.0").await), "BAD_FIELD");

    assert_eq!(publish(Stable, "1.0.0", "").await.unwrap(), 1);
    assert_eq!(publish(Stable, "1.0.0", "").await.unwrap(), 1);
    publish(Beta, "2.0.0", "").await.unwrap();
    assert_eq!(launcher.check(Beta, "").await.unwrap().1.download_bytes, 2_000);
    publish(Stable, "1.1.0", "1.1.0").await.unwrap();
    let (manifest, patch) = launcher.check(Stable, "1.0.0").await.unwrap();
    assert_eq!(
        (manifest.channel(), &*manifest.version, manifest.files.len()),
        (Stable, "1.1.0", 3)
    );
    assert_eq!(patch.changed_paths, ["game.exe", "new.dll"]);
    assert_eq!((patch.removed_paths, patch.download_bytes), (vec!["old.dll".into()], 9));
    assert!(patch.update_required);
    assert_eq!(reason(launcher.handshake(Stable, "1.0.0").await), "CLIENT_TOO_OLD");
    launcher.handshake(Unspecified, "1.0.0").await.unwrap();

    publish(Stable, "2.0.0", "").await.unwrap();
    assert_eq!(roll_back("2.0.0").await.unwrap(), "1.1.0");
    assert_eq!(reason(roll_back("2.0.0").await), "CHANNEL_CHANGED");
    assert_eq!(roll_back("1.1.0").await.unwrap(), "1.0.0");
    assert_eq!(reason(roll_back("1.0.0").await), "NOTHING_TO_ROLL_BACK");
    let (manifest, patch) = launcher.check(Stable, "1.1.0").await.unwrap();
    assert_eq!((manifest.sequence, &*manifest.min_version), (5, "0.0.0"));
    assert_eq!(patch.changed_paths, ["game.exe", "old.dll"]);
    launcher.handshake(Stable, "1.0.0").await.unwrap();
    assert_eq!(admin.audit_of("stable").await.len(), 5);
}

async fn articles_are_edited(admin: &Player) {
    let save = async |article| {
        let request = v1::SaveArticleRequest { idempotency_key: new_key(), article: Some(article) };
        admin.client.ask(request).await.unwrap().article.unwrap()
    };
    let list = async |kind: ArticleKind| {
        let request = v1::ListArticlesRequest { kind: kind.into(), ..Default::default() };
        admin.client.ask(request).await.unwrap().articles
    };
    let draft = |kind: ArticleKind| v1::Article {
        kind: kind.into(),
        title: english("1.1.0"),
        body: english("First\nSecond"),
        ..Default::default()
    };
    let (notes, news) =
        (save(draft(ArticleKind::PatchNotes)).await, save(draft(ArticleKind::News)).await);
    let notes = save(v1::Article { body: english("Corrected"), ..notes }).await;
    assert_eq!(list(ArticleKind::Unspecified).await, [news.clone(), notes.clone()]);
    assert_eq!(list(ArticleKind::PatchNotes).await[0].body, english("Corrected"));
    admin.client.ask(v1::DeleteArticleRequest { article_id: news.article_id }).await.unwrap();
    assert_eq!(list(ArticleKind::Unspecified).await, [notes]);
}
