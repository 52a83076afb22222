//! Tickets, from opening to closing, and sanctions that run out or are replaced.

use croupier_client::v1::{self, MuteLength, SupportTicket, TicketDesk, TicketKind, TicketStatus};
use croupier_client::{Failure, new_key};
use croupier_services::accounts::Role;

use super::{appeal, handling, ticket};
use crate::economy::reason;
use crate::social::GLOBAL;
use crate::support::{Cluster, Player, until};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

async fn open(player: &Player, request: v1::OpenTicketRequest) -> Result<SupportTicket, Failure> {
    Ok(player.client.ask(request).await?.ticket.unwrap())
}

async fn reply(player: &Player, ticket: &SupportTicket) -> Result<(), Failure> {
    let (ticket_id, text) = (ticket.ticket_id.clone(), "On a phone.".into());
    let request = v1::ReplyToTicketRequest { idempotency_key: new_key(), ticket_id, text };
    player.client.ask(request).await.map(drop)
}

/// The subjects, read one at a time.
async fn queue(admin: &Player, mut request: v1::ListTicketsRequest) -> Vec<String> {
    let mut subjects = Vec::new();
    request.page_size = 1;
    loop {
        let page = admin.client.ask(request.clone()).await.unwrap();
        subjects.extend(page.tickets.into_iter().map(|ticket| ticket.subject));
        if page.next_page_token.is_empty() {
            return subjects;
        }
        request.page_token = page.next_page_token;
    }
}

#[tokio::test]
async fn tickets_are_routed_timed_and_answered_and_sanctions_run_out() {
    let cluster = Cluster::steady(1, &[]).await;
    let (admin, kai) = (cluster.staff(Role::Admin).await, cluster.newcomer("kai").await);
    let ren = cluster.newcomer("ren").await;
    tickets_are_routed_and_answered(&admin, &kai).await;
    bad_and_excess_tickets_are_refused(&admin, &ren).await;
    sanctions_run_out_and_are_replaced(&cluster, &admin, &kai).await;
}

async fn tickets_are_routed_and_answered(admin: &Player, kai: &Player) {
    let client_log = "frame 1\n\0<b>boom</b>".into();
    let crash = v1::OpenTicketRequest { client_log, ..ticket(TicketKind::Bug, "Crash") };
    let bug = open(kai, crash.clone()).await.unwrap();
    assert_eq!(open(kai, crash).await.unwrap(), bug);
    let idea = open(kai, ticket(TicketKind::Suggestion, "Idea")).await.unwrap();
    let reported_login = "REN".into();
    let report = v1::OpenTicketRequest { reported_login, ..ticket(TicketKind::Report, "Stalling") };
    let report = open(kai, report).await.unwrap();
    assert_eq!(report.reported.as_ref().unwrap().login, "ren");
    let routing = |it: &SupportTicket| (it.desk(), (it.due_at_ms() - it.opened_at_ms) / DAY_MS);
    assert_eq!(
        [&report, &bug, &idea].map(routing),
        [(TicketDesk::Conduct, 1), (TicketDesk::Technical, 3), (TicketDesk::Design, 14)]
    );
    assert_eq!(queue(admin, Default::default()).await, ["Stalling", "Crash", "Idea"]);

    let handle = async |request: v1::HandleTicketRequest| {
        admin.client.ask(request).await.unwrap().ticket.unwrap()
    };
    let desk = TicketDesk::Technical.into();
    let moved = handle(v1::HandleTicketRequest { desk, ..handling(&idea) }).await;
    assert_eq!(routing(&moved), (TicketDesk::Technical, 3));
    let (question, assignee_id) = ("On what device?".into(), Some(admin.id.to_string()));
    let asked = v1::HandleTicketRequest { reply: question, assignee_id, ..handling(&bug) };
    let waiting = handle(asked).await;
    assert_eq!((waiting.status(), waiting.due_at_ms), (TicketStatus::Waiting, None));
    let technical = v1::ListTicketsRequest { desk, ..Default::default() };
    assert_eq!(queue(admin, technical).await, ["Idea", "Crash"]);
    let mine = v1::ListTicketsRequest { assigned_to_caller: true, ..Default::default() };
    assert_eq!(queue(admin, mine).await, ["Crash"]);

    reply(kai, &bug).await.unwrap();
    let ticket_id = bug.ticket_id.clone();
    let own = kai.client.ask(v1::GetOwnTicketRequest { ticket_id: ticket_id.clone() }).await;
    let v1::GetOwnTicketResponse { ticket: Some(own), messages } = own.unwrap() else { panic!() };
    assert_eq!(
        (own.status(), own.due_at_ms.is_some(), own.assignee),
        (TicketStatus::Open, true, None)
    );
    let authors: Vec<_> = messages.iter().map(|it| (it.from_staff, it.author.is_some())).collect();
    assert_eq!(authors, [(false, true), (true, false), (false, true)]);
    let read = admin.client.ask(v1::ReadTicketRequest { ticket_id }).await.unwrap();
    assert_eq!(read.client_log, "frame 1\n\u{fffd}<b>boom</b>");

    let lift = v1::HandleTicketRequest { lift_sanction: true, ..handling(&bug) };
    assert_eq!(reason(admin.client.ask(lift).await), "NOT_AN_APPEAL");
    handle(v1::HandleTicketRequest { status: TicketStatus::Resolved.into(), ..handling(&bug) })
        .await;
    assert_eq!(reason(reply(kai, &bug).await), "TICKET_CLOSED");
    let closed = v1::ListTicketsRequest { closed: true, ..Default::default() };
    assert_eq!(queue(admin, closed).await, ["Crash"]);
    assert_eq!(admin.audit_of(kai.id).await[2], "admin read_ticket");
}

async fn bad_and_excess_tickets_are_refused(admin: &Player, ren: &Player) {
    let bug = || ticket(TicketKind::Bug, "Again");
    for (field, request) in [
        ("kind", ticket(TicketKind::Unspecified, "What")),
        ("subject", ticket(TicketKind::Bug, "two\nlines")),
        ("text", v1::OpenTicketRequest { text: "\0".into(), ..bug() }),
        ("client_log", v1::OpenTicketRequest { client_log: "x".repeat(32 * 1024 + 1), ..bug() }),
        ("match_id", v1::OpenTicketRequest { match_id: "yesterday's".into(), ..bug() }),
    ] {
        let refusal = open(ren, request).await.unwrap_err();
        assert!(refusal.message.starts_with(field), "{refusal}");
    }
    for _ in 0..5 {
        open(ren, bug()).await.unwrap();
    }
    assert_eq!(reason(open(ren, bug()).await), "TOO_MANY_TICKETS");
    let ban = admin.ban(ren).await.unwrap();
    assert_eq!(open(ren, appeal(&ban)).await.unwrap().desk(), TicketDesk::Appeals);
}

async fn sanctions_run_out_and_are_replaced(cluster: &Cluster, admin: &Player, kai: &Player) {
    assert_eq!(admin.mute(kai, MuteLength::ForGood).await.unwrap().until_ms, None);
    admin.mute(kai, MuteLength::Week).await.unwrap();
    admin.ban(kai).await.unwrap();
    assert_eq!(reason(kai.say(GLOBAL, "hello").await), "BANNED");
    let listing = v1::ListSanctionsRequest { user_id: kai.id.to_string(), ..Default::default() };
    let states = async |staff: &Player| -> Vec<_> {
        let sanctions = staff.client.ask(listing.clone()).await.unwrap().sanctions;
        sanctions.into_iter().map(|it| (it.active, it.lift_reason)).collect()
    };
    let all = states(admin).await;
    assert_eq!(all, [(true, "".into()), (true, "".into()), (false, "replaced".into())]);
    assert_eq!(states(&cluster.staff(Role::Moderator).await).await, all[1..]);

    let hasten = "UPDATE sanctions SET imposed_at = now(), until = now() + interval '2 seconds'";
    sqlx::query(hasten).execute(&cluster.database).await.unwrap();
    until("both to run out", async || kai.say(GLOBAL, "hello").await.is_ok()).await;
    let (idempotency_key, user_id) = (new_key(), kai.id.to_string());
    let unban = v1::UnbanUserRequest { idempotency_key, user_id, reason: "late".into() };
    assert_eq!(reason(admin.client.ask(unban).await), "NOT_SANCTIONED");
}
