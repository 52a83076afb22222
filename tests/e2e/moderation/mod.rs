//! Sanctions, tickets, what admins read, the balance and the client's releases.

mod balance;
mod journey;
mod records;
mod releases;
mod tickets;

use croupier_client::v1::ban_user_request::Length;
use croupier_client::v1::{self, MuteLength, Sanction, TicketKind};
use croupier_client::{Failure, new_key};

use crate::support::Player;

impl Player {
    pub async fn mute(&self, user: &Player, length: MuteLength) -> Result<Sanction, Failure> {
        let request = v1::MuteUserRequest {
            idempotency_key: new_key(),
            user_id: user.id.to_string(),
            length: length.into(),
            reason: "insults".into(),
        };
        Ok(self.client.ask(request).await?.sanction.unwrap())
    }

    pub async fn ban(&self, user: &Player) -> Result<Sanction, Failure> {
        let request = v1::BanUserRequest {
            idempotency_key: new_key(),
            user_id: user.id.to_string(),
            length: Some(Length::Hours(48)),
            reason: "cheating".into(),
        };
        Ok(self.client.ask(request).await?.sanction.unwrap())
    }

    /// The actions in the audit log that have this target, oldest first, each with who did it.
    async fn audit_of(&self, target: impl ToString) -> Vec<String> {
        let request = v1::ListAuditLogRequest { target: target.to_string(), ..Default::default() };
        let entries = self.client.ask(request).await.unwrap().entries.into_iter().rev();
        entries.map(|entry| format!("{} {}", entry.staff_login, entry.action)).collect()
    }
}

pub fn ticket(kind: TicketKind, subject: &str) -> v1::OpenTicketRequest {
    v1::OpenTicketRequest {
        idempotency_key: new_key(),
        kind: kind.into(),
        subject: subject.into(),
        text: "Please\nlook into it.".into(),
        ..Default::default()
    }
}

fn appeal(sanction: &Sanction) -> v1::OpenTicketRequest {
    let sanction_id = sanction.sanction_id.clone();
    v1::OpenTicketRequest { sanction_id, ..ticket(TicketKind::Appeal, "It was not me") }
}

fn handling(ticket: &v1::SupportTicket) -> v1::HandleTicketRequest {
    let ticket_id = ticket.ticket_id.clone();
    v1::HandleTicketRequest { idempotency_key: new_key(), ticket_id, ..Default::default() }
}

fn english(text: &str) -> Option<v1::Translated> {
    Some(v1::Translated { en: text.into(), ru: String::new() })
}
