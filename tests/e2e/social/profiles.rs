//! Each privacy switch, on every route to what it hides.

use std::collections::BTreeSet;

use croupier_client::new_key;
use croupier_client::v1::get_profile_request::Whose;
use croupier_client::v1::{self, ProfilePart};
use croupier_services::accounts::Role;
use uuid::Uuid;

use super::found_team;
use crate::economy::trial_draft;
use crate::ladder::Ended;
use crate::support::{Cluster, Player};
use crate::tournaments::{Event, brisk};

/// What each switch must take from a stranger's sight, and nothing else.
const ROUTES: [(ProfilePart, &[&str]); 8] = [
    (
        ProfilePart::Nickname,
        &[
            "profile name",
            "profile by login",
            "ladder name",
            "ticket name",
            "history name",
            "deck name",
        ],
    ),
    (ProfilePart::Cosmetics, &["profile cosmetics", "ticket cosmetics"]),
    (
        ProfilePart::Statistics,
        &["profile statistics", "achievement counts", "ladder wins", "deck wins"],
    ),
    (ProfilePart::FavouriteClan, &["profile clan"]),
    (ProfilePart::Rank, &["profile rank", "ladder name", "ladder id"]),
    (ProfilePart::Tournaments, &["profile tournaments"]),
    (ProfilePart::Achievements, &["profile achievements", "achievement counts"]),
    (
        ProfilePart::Decks,
        &["profile decks", "deck listed", "deck viewed", "deck name", "deck wins"],
    ),
];

/// Enough for an achievement.
const WINS: u32 = 10;

struct Subject {
    player: Player,
    deck_id: String,
    match_id: String,
}

/// A player with something in every part, who has beaten `loser`.
async fn veteran(cluster: &Cluster, loser: &Player) -> Subject {
    let player = cluster.player(0).await;
    found_team(cluster, &[&player]).await;
    let draft = v1::DeckDraft { public: true, ..trial_draft("TD01") };
    let deck_id = player.save_deck("", draft).await.unwrap().deck_id;
    let won = Ended { deck_id: deck_id.parse().ok(), ..Ended::new("ranked", &player, loser) };
    for _ in 1..WINS {
        won.settle(cluster).await;
    }
    let match_id = won.settle(cluster).await.to_string();

    let admin = cluster.staff(Role::Admin).await;
    admin.grant(&player, &[("cosmetic:avatar_squire", 1)]).await.unwrap();
    let (idempotency_key, cosmetic_id) = (new_key(), "avatar_squire".into());
    let equip = v1::EquipCosmeticRequest { idempotency_key, cosmetic_id, equipped: true };
    player.client.ask(equip).await.unwrap();

    let tournament_id = Event::create(&admin, brisk()).await.unwrap().id;
    let (idempotency_key, deck) = (new_key(), deck_id.clone());
    let entry = v1::EnterTournamentRequest {
        idempotency_key,
        tournament_id: tournament_id.clone(),
        deck_id: deck,
        ..Default::default()
    };
    let entrant = player.client.ask(entry).await.unwrap().entrant.unwrap();
    assert_eq!(entrant.members[0].team_tag, "Q4");
    let finish = sqlx::query("UPDATE tournaments SET state = 'finished' WHERE id = $1");
    finish.bind(tournament_id.parse::<Uuid>().unwrap()).execute(&cluster.database).await.unwrap();
    Subject { player, deck_id, match_id }
}

async fn in_sight(viewer: &Player, subject: &Subject) -> BTreeSet<&'static str> {
    let (client, Subject { player, deck_id, match_id }) = (&viewer.client, subject);
    let profile_of =
        |whose| client.ask(v1::GetProfileRequest { whose: Some(whose), lang: "en".into() });
    let profile = profile_of(Whose::UserId(player.id.to_string())).await.unwrap();
    let person = profile.person.unwrap();
    let ladder = client.ask(v1::GetLeaderboardRequest::default()).await.unwrap().placings.remove(0);
    let seat = client.ticket(match_id).await.unwrap().participants.remove(0);
    let history = client.ask(v1::ListMatchesRequest::default()).await.unwrap();
    let past = &history.matches[0].participants[0];
    let deck = client.ask(v1::GetDeckRequest { deck_id: deck_id.clone(), ..Default::default() });
    let deck = deck.await.ok().and_then(|found| found.deck).unwrap_or_default();
    let listed = client.ask(v1::ListPublicDecksRequest::default()).await.unwrap().decks;
    let view = v1::RecordDeckViewRequest { idempotency_key: new_key(), deck_id: deck_id.clone() };
    let names = |login: &str, tag: &str| {
        assert!([(&*player.login, "Q4"), ("", "")].contains(&(login, tag)), "{login} {tag}");
        !login.is_empty()
    };
    let ranked_win = v1::ModeStatistics { mode: "ranked".into(), wins: WINS, losses: 0, draws: 0 };
    let routes = [
        ("profile name", names(&person.login, &person.team_tag)),
        ("profile by login", profile_of(Whose::Login(player.login.clone())).await.is_ok()),
        ("profile cosmetics", !profile.cosmetics.is_empty()),
        ("profile statistics", profile.statistics == [ranked_win]),
        ("profile clan", !profile.favourite_clan.is_empty()),
        ("profile rank", profile.rank.is_some()),
        ("profile tournaments", !profile.tournaments.is_empty()),
        ("profile achievements", !profile.achievements.is_empty()),
        ("achievement counts", profile.achievements.iter().any(|it| it.count > 0)),
        ("profile decks", !profile.decks.is_empty()),
        ("ladder name", names(&ladder.login, &ladder.team_tag)),
        ("ladder id", !ladder.user_id.is_empty()),
        ("ladder wins", ladder.wins + ladder.matches > 0),
        ("ticket name", names(&seat.login, &seat.team_tag)),
        ("ticket cosmetics", !seat.cosmetics.is_empty()),
        ("history name", names(&past.login, &past.team_tag)),
        ("deck name", names(&deck.owner_login, &deck.owner_team_tag)),
        ("deck wins", deck.wins > 0 || deck.win_rate.is_some()),
        ("deck listed", !listed.is_empty()),
        ("deck viewed", client.ask(view).await.is_ok()),
    ];
    routes.into_iter().filter_map(|(route, is_shown)| is_shown.then_some(route)).collect()
}

#[tokio::test]
async fn a_switch_hides_its_part_from_others_on_every_route_and_hides_nothing_else() {
    let cluster = Cluster::steady(1, &[]).await;
    let stranger = cluster.player(0).await;
    let subject = veteran(&cluster, &stranger).await;
    let all: BTreeSet<&str> = ROUTES.iter().flat_map(|(_, routes)| *routes).copied().collect();
    assert_eq!(in_sight(&stranger, &subject).await, all);
    for (part, routes) in ROUTES {
        let request =
            v1::SetPrivacyRequest { idempotency_key: new_key(), hidden: vec![part.into()] };
        subject.player.client.ask(request).await.unwrap();
        let rest = &all - &routes.iter().copied().collect();
        assert_eq!(in_sight(&stranger, &subject).await, rest, "{part:?}");
        assert_eq!(in_sight(&subject.player, &subject).await, all, "{part:?}");
    }
}
