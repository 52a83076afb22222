//! Saved decks, public decks and pasted lists.

use std::fs;

use croupier_client::new_key;
use croupier_client::v1::read_deck_list_request::List;
use croupier_client::v1::{self, DeckDraft, DeckOrder};
use serde_json::{Value, json};

use super::{draft, reason, trial_draft};
use crate::support::{Cluster, Player, claim_starter, croupier};

const PLAIN: &str = include_str!("royal_paladin.txt");

#[tokio::test]
async fn a_draft_can_be_saved_but_only_a_legal_owned_deck_can_queue() {
    let practice =
        [("queues.practice.game", "vanguard"), ("queues.practice.options.mode", "MODE_PRACTICE")];
    let cluster = Cluster::with(1, &practice).await;
    let (kai, ren) = (cluster.newcomer("kai").await, cluster.newcomer("ren").await);
    let starter = claim_starter(&kai.client, "TD01").await.unwrap().deck_id;

    let sketch = kai
        .save_deck("", draft("  <b>Sketch</b>'; -- ", &[("BT01/002EN", 4), ("BT01/S02EN", 4)]))
        .await
        .unwrap();
    assert_eq!(sketch.draft.unwrap().name, "<b>Sketch</b>'; --");
    let rules: Vec<_> = sketch.problems.iter().map(|problem| &*problem.rule).collect();
    assert_eq!(rules, ["SIZE", "COPIES", "TRIGGERS", "GRADE_ZERO"]);
    assert_eq!(reason(kai.queue_with("casual", &sketch.deck_id).await), "ILLEGAL_DECK");

    let borrowed = kai.save_deck(&sketch.deck_id, trial_draft("TD02")).await.unwrap();
    assert!(borrowed.deck_id == sketch.deck_id && borrowed.problems.is_empty());
    assert_eq!(borrowed.missing.iter().map(|line| line.count).sum::<u32>(), 50);
    assert_eq!(reason(kai.queue_with("casual", &borrowed.deck_id).await), "DECK_NOT_OWNED");
    kai.queue_with("practice", &borrowed.deck_id).await.unwrap();

    let delete = || v1::DeleteDeckRequest { idempotency_key: new_key(), deck_id: starter.clone() };
    assert_eq!(reason(ren.deck(&starter).await), "DECK_NOT_FOUND");
    assert_eq!(reason(ren.queue_with("casual", &starter).await), "DECK_NOT_FOUND");
    assert_eq!(reason(ren.save_deck(&starter, trial_draft("TD02")).await), "DECK_NOT_FOUND");
    assert_eq!(reason(ren.client.ask(delete()).await), "DECK_NOT_FOUND");
    kai.client.ask(delete()).await.unwrap();
    assert_eq!(reason(kai.deck(&starter).await), "DECK_NOT_FOUND");

    let bad_drafts = [
        (draft("", &[]), "BAD_FIELD"),
        (draft("two\nlines", &[]), "BAD_FIELD"),
        (draft("Many", &[("TD01/001EN", u32::MAX), ("TD01/001EN", 2)]), "BAD_FIELD"),
        (draft("Odd", &[("XX99/001", 1)]), "CARD_NOT_FOUND"),
        (DeckDraft { guide: "\0".into(), ..draft("Nul", &[]) }, "BAD_FIELD"),
        (DeckDraft { format: "modern".into(), ..draft("New", &[]) }, "UNKNOWN_FORMAT"),
        (DeckDraft { public: true, ..draft("Empty", &[]) }, "DECK_NOT_LEGAL"),
    ];
    for (bad, why) in bad_drafts {
        assert_eq!(reason(kai.save_deck("", bad).await), why);
    }
}

#[tokio::test]
async fn a_player_keeps_thirty_decks_for_each_format_and_ten_for_tournaments() {
    let cluster = Cluster::start().await;
    let kai = cluster.newcomer("kai").await;
    let mut last = String::new();
    for (format, for_tournaments, limit) in
        [("", false, 30), ("concealed", false, 30), ("", true, 10)]
    {
        let deck = DeckDraft { format: format.into(), for_tournaments, ..draft("One more", &[]) };
        for _ in 0..limit {
            last = kai.save_deck("", deck.clone()).await.unwrap().deck_id;
        }
        assert_eq!(reason(kai.save_deck("", deck.clone()).await), "TOO_MANY_DECKS");
        kai.save_deck(&last, deck).await.unwrap();
    }
    assert_eq!(reason(kai.save_deck(&last, draft("Moved", &[])).await), "TOO_MANY_DECKS");
    assert_eq!(claim_starter(&kai.client, "TD01").await.unwrap().deck_id, "");

    let first = kai.client.ask(v1::ListDecksRequest::default()).await.unwrap();
    let rest = v1::ListDecksRequest { page_token: first.next_page_token, ..Default::default() };
    let rest = kai.client.ask(rest).await.unwrap();
    assert_eq!((first.decks.len(), rest.decks.len(), &*rest.next_page_token), (50, 20, ""));
}

/// Their names, read one at a time.
async fn public_decks(player: &Player, order: DeckOrder) -> Vec<String> {
    let mut request =
        v1::ListPublicDecksRequest { order: order.into(), page_size: 1, ..Default::default() };
    let mut names = Vec::new();
    loop {
        let page = player.client.ask(request.clone()).await.unwrap();
        names.extend(page.decks.into_iter().map(|deck| deck.draft.unwrap().name));
        request.page_token = page.next_page_token;
        if request.page_token.is_empty() {
            return names;
        }
    }
}

#[tokio::test]
async fn a_public_deck_has_a_guide_and_counts_each_viewer_and_like_once() {
    let cluster = Cluster::with(1, &[("economy.share_url", "https://cards.example/d/")]).await;
    let [kai, ren, emi] =
        [cluster.player(0).await, cluster.player(0).await, cluster.player(0).await];
    let publish =
        |set| DeckDraft { public: true, guide: "Ride.\nThen attack.".into(), ..trial_draft(set) };
    let deck_id = kai.save_deck("", publish("TD01")).await.unwrap().deck_id;
    ren.save_deck("", publish("TD02")).await.unwrap();
    let private = ren.save_deck("", trial_draft("TD01")).await.unwrap();

    let view = async |player: &Player| {
        let request =
            v1::RecordDeckViewRequest { idempotency_key: new_key(), deck_id: deck_id.clone() };
        player.client.ask(request).await.unwrap().views
    };
    let like = async |player: &Player, liked| {
        let request =
            v1::LikeDeckRequest { idempotency_key: new_key(), deck_id: deck_id.clone(), liked };
        player.client.ask(request).await.map(|answer| answer.likes)
    };
    assert_eq!([view(&kai).await, view(&ren).await, view(&ren).await], [0, 1, 1]);
    for (player, liked, likes) in
        [(&ren, true, 1), (&ren, true, 1), (&emi, true, 2), (&ren, false, 1)]
    {
        assert_eq!(like(player, liked).await, Ok(likes));
    }
    assert_eq!(reason(like(&kai, true).await), "OWN_DECK");
    assert_eq!(view(&emi).await, 2);
    let seen = emi.deck(&deck_id).await.unwrap();
    assert_eq!((seen.liked, seen.likes, &seen.owner_login), (true, 1, &kai.login));
    assert_eq!(seen.draft.unwrap().guide, "Ride.\nThen attack.");
    assert_eq!(public_decks(&emi, DeckOrder::Unspecified).await, ["TD02", "TD01"]);
    assert_eq!(public_decks(&emi, DeckOrder::MostLiked).await, ["TD01", "TD02"]);

    assert_eq!(private.share_link, format!("https://cards.example/d/{}", private.code));
    assert_eq!(emi.read_list(&private.share_link).await.cards, private.draft.unwrap().cards);
}

/// The list with a typographic apostrophe, a byte-order mark, CRLF and a decomposed accent.
fn as_an_editor_saves_it() -> String {
    assert!(PLAIN.contains('\''));
    let text =
        PLAIN.replace('\'', "\u{2019}").replace('\n', "\r\n").replace("Blade", "Blade\u{301}");
    format!("\u{feff}{text}")
}

#[tokio::test]
async fn a_pasted_list_reads_like_the_plain_one_and_an_unknown_name_gets_its_line() {
    let cluster = Cluster::start().await;
    let kai = cluster.newcomer("kai").await;
    let plain = kai.read_list(PLAIN).await;
    assert!(plain.legal, "{:?}", plain.problems);
    assert_eq!(kai.read_list(&as_an_editor_saves_it()).await, plain);

    let misspelt = format!("{}1 Blaster Blode\r\n", as_an_editor_saves_it());
    let list = Some(List::File(misspelt.encode_utf16().flat_map(u16::to_le_bytes).collect()));
    let request = v1::ReadDeckListRequest { list, lang: "ru".into(), ..Default::default() };
    let read = kai.client.ask(request).await.unwrap();
    let [problem] = &read.problems[..] else { panic!("{:?}", read.problems) };
    assert_eq!((read.legal, problem.line()), (false, PLAIN.lines().count() as u32 + 1));
    assert!(problem.suggestion == "Blaster Blade" && problem.message.starts_with("Карты"));
}

#[test]
fn deck_check_reports_the_cards_and_every_fault() {
    let dir = tempfile::tempdir().unwrap();
    let check = |text: &str| {
        let file = dir.path().join("deck.txt");
        fs::write(&file, text).unwrap();
        let output =
            croupier([]).command().args(["deck", "check", "--json"]).arg(file).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(report["legal"], output.status.success());
        report
    };
    let plain = check(PLAIN);
    assert_eq!((&plain["faults"], &plain["cards"]["wingal"]), (&json!([]), &json!(2)));
    assert_eq!(check(&as_an_editor_saves_it()), plain);
    assert_eq!(check(plain["code"].as_str().unwrap()), plain);

    let faulty = check(&format!("4 Nobody At All\n{PLAIN}4 BT01/S02"));
    let faults = faulty["faults"].as_array().unwrap().iter();
    let faults: Vec<_> =
        faults.map(|it| (it["rule"].as_str().unwrap(), it["line"].as_u64())).collect();
    assert_eq!(faults, [("UNKNOWN_CARD", Some(1)), ("SIZE", None), ("COPIES", None)]);
}
