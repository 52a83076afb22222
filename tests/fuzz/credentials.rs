//! What a caller may send before the server knows who they are.

use std::time::Duration;

use croupier_engine::Seat;
use croupier_services::accounts::{Login, Role, TotpSecret};
use croupier_services::calendar::Season;
use croupier_services::tokens::{Pass, SessionKey, Signer};
use uuid::Uuid;

use crate::damage::Damaged;
use crate::fuzz;

#[test]
fn a_token_is_good_only_as_it_was_signed() {
    let day = Duration::from_secs(24 * 60 * 60);
    let signer = Signer::new("secret", None, day, day).unwrap();
    let (user, session) = (Uuid::from_u128(1), SessionKey::default());
    let pass = Pass { user, match_id: user, seat: Some(Seat(0)), session: Some(session) };
    let issued = [signer.access_token(user, Role::Player, session), signer.ticket(pass)];
    let tokens = issued.map(|issued| issued.unwrap().token);
    let read = |token: &Damaged| {
        let is_good = signer.verify(&token.text()).is_ok();
        assert_eq!(is_good, tokens.contains(&token.text()));
        is_good
    };
    fuzz(3_000, |random| Damaged::of(&tokens, random), read);
}

#[test]
fn a_login_reads_back_as_itself() {
    let read = |text: &Damaged| {
        let Ok(login) = Login::parse(&text.text()) else { return false };
        assert_eq!(Login::parse(login.as_str()).unwrap().as_str(), login.as_str());
        true
    };
    fuzz(
        3_000,
        |random| Damaged::of(&["Aichi_7", "Мисаки", "Rene\u{301}", "櫂トシキ"], random),
        read,
    );
}

#[test]
fn a_totp_secret_reads_back_as_itself() {
    let read = |text: &Damaged| {
        let Ok(secret) = TotpSecret::parse(&text.text()) else { return false };
        assert_eq!(secret.to_base32(), text.text().trim().to_uppercase());
        true
    };
    fuzz(3_000, |random| Damaged::of(&["ON2GC3TEEB2XALBAOZQW4Z3VMFZGIIJB"], random), read);
}

#[test]
fn a_season_reads_back_as_itself() {
    let read = |text: &Damaged| {
        let Ok(season) = text.text().parse::<Season>() else { return false };
        assert_eq!(season.to_string().parse(), Ok(season));
        assert!(season.begins_at() <= season.next().begins_at());
        true
    };
    fuzz(3_000, |random| Damaged::of(&["2027-03", "1969-12"], random), read);
}
