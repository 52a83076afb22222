//! Games played elsewhere, and the staff who run them.

use super::*;
use crate::economy::reason;
use crate::support::failure_of;

fn on_paper() -> TournamentSettings {
    TournamentSettings { paper: true, manual: true, ..brisk() }
}

/// The earlier name in the alphabet wins.
async fn play_round(event: &Event, round: u32) -> TournamentView {
    event.manage(Action::StartRound(round)).await;
    let view = event.view().await;
    for table in tables(&view).iter().filter(|table| table.second != 0) {
        let first_wins = name_of(&view, table.first) < name_of(&view, table.second);
        let verdict = if first_wins { TableVerdict::First } else { TableVerdict::Second };
        event.manage(result(round, table.table, verdict)).await;
    }
    view
}

async fn export(event: &Event, staff: &Player, sheet: v1::SheetKind) -> Result<Vec<u8>, Failure> {
    let request = v1::ExportSheetRequest {
        tournament_id: event.id.clone(),
        sheet: sheet.into(),
        semicolons: true,
    };
    Ok(staff.client.ask(request).await?.file)
}

#[tokio::test]
async fn an_event_of_guests_with_a_late_entry_and_a_late_correction_ends_with_the_right_standings()
{
    let cluster = Cluster::start().await;
    let event = Event::new(&cluster, TournamentSettings { rounds: Some(2), ..on_paper() }).await;
    let twice =
        event.manage_as(&event.organizer, Action::ImportRoster(b"name\nKai\n\nKAI".into())).await;
    assert_eq!(twice.unwrap_err().message, "row 4: \"KAI\" is on the list already");
    let roster = encoding_rs::WINDOWS_1251.encode("Кубок;\r\n№;Имя\r\n1;Айти\r\n2; Борис \r\n").0;
    assert_eq!(event.manage(Action::ImportRoster(roster.into())).await.added.len(), 2);
    let first = play_round(&event, 1).await;

    let players = vec![v1::NamedPlayer { name: "Вера".into(), login: String::new() }];
    event.manage(Action::AddEntrant(v1::AddEntrant { squad: String::new(), players })).await;
    // Вера stands lowest, but her bye would leave the others a rematch.
    let second = play_round(&event, 2).await;
    let named =
        |table: &v1::TournamentTable| [table.first, table.second].map(|id| name_of(&second, id));
    assert_eq!(
        tables(&second).iter().map(named).collect::<Vec<_>>(),
        [["Айти", "Вера"], ["Борис", ""]]
    );
    let is_first = name_of(&first, tables(&first)[0].first) == "Борис";
    event
        .manage(result(1, 1, if is_first { TableVerdict::First } else { TableVerdict::Second }))
        .await;
    event.manage(Action::Finish(v1::FinishTournament {})).await;

    let standings = export(&event, &event.organizer, v1::SheetKind::Standings).await.unwrap();
    let expected = [
        "\u{feff}place;player;points;wins;losses;draws;omw%;gw%;ogw%;status",
        "1;Борис;6;2;0;0;50,00;100,00;50,00;",
        "2;Айти;3;1;1;0;66,50;50,00;66,50;",
        "3;Вера;0;0;1;0;50,00;33,00;50,00;",
    ];
    assert_eq!(String::from_utf8(standings).unwrap().lines().collect::<Vec<_>>(), expected);

    let file = cluster.dir().join("results.csv");
    std::fs::write(&file, export(&event, &event.organizer, v1::SheetKind::Results).await.unwrap())
        .unwrap();
    let offline = cluster.run(&["standings", "--json", file.to_str().unwrap()]).await;
    let offline: serde_json::Value = serde_json::from_slice(&offline.stdout).unwrap();
    let line = &offline["standings"][1];
    assert_eq!(
        (&line["player"], &line["points"], &line["omw"]),
        (&"Айти".into(), &3.into(), &0.665.into())
    );
    assert_eq!(offline["next_round"], serde_json::json!([["Борис", "Вера"], ["Айти", null]]));
    std::fs::write(&file, "round,player1,player2,result\n1,A,B,won\n").unwrap();
    let refused = failure_of(&cluster.run(&["standings", file.to_str().unwrap()]).await);
    assert!(refused.contains("row 2: the result is \"won\""), "{refused}");
}

#[tokio::test]
async fn players_confirm_each_others_reports_and_a_conflict_goes_to_the_staff() {
    let cluster = Cluster::start().await;
    let event = Event::new(&cluster, on_paper()).await;
    let players = event.fill(&cluster, 4).await;
    event.manage(Action::StartRound(1)).await;
    let view = event.view().await;
    let at = |table: usize| {
        [tables(&view)[table].first, tables(&view)[table].second]
            .map(|id| &players[id as usize - 1])
    };
    let reports = [
        (0, 0, TableVerdict::First),
        (0, 1, TableVerdict::First),
        (1, 0, TableVerdict::First),
        (1, 1, TableVerdict::Draw),
    ];
    for (table, side, verdict) in reports {
        let (idempotency_key, tournament_id) = (new_key(), event.id.clone());
        let report = v1::ReportResultRequest {
            idempotency_key,
            tournament_id,
            round: 1,
            score: score(verdict),
        };
        at(table)[side].client.ask(report).await.unwrap();
    }
    let (idempotency_key, tournament_id) = (new_key(), event.id.clone());
    at(1)[1]
        .client
        .ask(v1::CallJudgeRequest { idempotency_key, tournament_id, note: "we differ".into() })
        .await
        .unwrap();
    let states: Vec<_> =
        tables(&event.view().await).iter().map(|table| table.boards[0].state()).collect();
    assert_eq!(states, [v1::BoardState::Reported, v1::BoardState::Disputed]);

    let judge = at(0)[0];
    assert_eq!(event.seen_by(judge).await.desk, None);
    event
        .manage(Action::AppointJudge(v1::AppointJudge {
            login: judge.login.clone(),
            dismiss: false,
        }))
        .await;
    let desk = event.seen_by(judge).await.desk.unwrap();
    assert_eq!((desk.logins.len(), &desk.logins[&judge.id.to_string()]), (2, &judge.login));
    assert_eq!((desk.disputed_tables, &*desk.calls[0].note), (vec![2], "we differ"));
    assert_eq!(reason(event.manage_as(judge, result(1, 1, TableVerdict::Draw)).await), "OWN_TABLE");
    let warning = v1::GivePenalty {
        entrant_id: tables(&view)[1].first,
        member: 0,
        penalty: v1::Penalty::Warning.into(),
    };
    for action in [
        result(1, 2, TableVerdict::Draw),
        Action::GivePenalty(warning),
        Action::CloseCall(v1::TableAt { round: 1, table: 2 }),
    ] {
        event.manage_as(judge, action).await.unwrap();
    }
    let desk = event.seen_by(judge).await.desk.unwrap();
    assert_eq!(
        (desk.calls.len(), desk.disputed_tables.len(), desk.offenders[0].warnings),
        (0, 0, 1)
    );

    let log =
        v1::ListTournamentLogRequest { tournament_id: event.id.clone(), ..Default::default() };
    let log = judge.client.ask(log).await.unwrap().entries;
    let actions: Vec<_> =
        log.iter().map(|entry| entry.action.trim_start_matches("tournament_")).collect();
    assert_eq!(
        actions,
        ["close_call", "give_penalty", "set_result", "appoint_judge", "start_round", "create"]
    );
    assert!(
        log[2].detail.ends_with("from open to Draw 0:0")
            && log[2].staff_user_id == judge.id.to_string()
    );
}

#[tokio::test]
async fn an_organizers_power_covers_only_their_own_events_and_lasts_as_long_as_their_role() {
    let cluster = Cluster::start().await;
    let (admin, rival, judge) =
        (cluster.staff(Role::Admin).await, cluster.player(0).await, cluster.player(0).await);
    let set_role = async |of: &Player, role: v1::Role| {
        admin
            .client
            .ask(v1::SetRoleRequest { user_id: of.id.to_string(), role: role.into() })
            .await
            .unwrap();
    };
    assert_eq!(reason(Event::create(&rival, on_paper()).await.map(drop)), "ROLE_REQUIRED");
    set_role(&rival, v1::Role::Organizer).await;
    let (own, event) =
        (Event::create(&rival, on_paper()).await.unwrap(), Event::new(&cluster, on_paper()).await);
    event
        .manage(Action::AppointJudge(v1::AppointJudge {
            login: judge.login.clone(),
            dismiss: false,
        }))
        .await;

    let sanction =
        || Action::Sanction(v1::SanctionTournament { settings_version: 1, withdraw: false });
    let moderator = cluster.staff(Role::Moderator).await;
    let refused = [
        (&event, &rival, Action::Pause(true)),
        (&event, &moderator, Action::DropEntrant(1)),
        (&event, &judge, Action::Pause(true)),
        (&event, &event.organizer, sanction()),
        (&own, &judge, Action::DropEntrant(1)),
    ];
    for (event, staff, action) in refused {
        assert_eq!(reason(event.manage_as(staff, action).await), "NOT_STAFF");
    }
    assert_eq!(reason(export(&event, &rival, v1::SheetKind::Pairings).await), "NOT_STAFF");
    export(&event, &judge, v1::SheetKind::Pairings).await.unwrap();
    assert!(event.manage_as(&admin, sanction()).await.unwrap().tournament.unwrap().sanctioned);

    set_role(&event.organizer, v1::Role::Player).await;
    assert_eq!(reason(event.manage_as(&event.organizer, Action::Pause(true)).await), "NOT_STAFF");
    assert_eq!(reason(export(&event, &judge, v1::SheetKind::Pairings).await), "NOT_STAFF");
}
