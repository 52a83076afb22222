//! Access tokens, game tickets, resume tokens and device tokens: JWTs that differ in their audience.

use std::sync::Arc;
use std::time::Duration;

use croupier_engine::{Seat, Timestamp};
use jsonwebtoken::errors::Result as JwtResult;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Issued, now};
use crate::accounts::Role;

/// Far longer than a match, and every new stream brings a new token.
pub const RESUME_LIFETIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

const DEVICE_LIFETIME: Duration = Duration::from_secs(365 * 24 * 60 * 60);

/// Which sign-in a token descends from, and how often its user had ended all sessions by then.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionKey {
    pub id: Uuid,
    pub epoch: i32,
}

/// A user's right to one seat of one match, or to watch it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pass {
    #[serde(rename = "sub")]
    pub user: Uuid,
    #[serde(rename = "match")]
    pub match_id: Uuid,
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    /// The sign-in that asked for the ticket. Ending it ends the seat's stream.
    pub session: Option<SessionKey>,
}

/// What a token says. The audience names its kind and the version of its claims.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "aud")]
pub enum Credential {
    #[serde(rename = "croupier.access.v1")]
    Access {
        #[serde(rename = "sub")]
        user: Uuid,
        /// As it was when the token was issued.
        role: Role,
        session: SessionKey,
    },
    /// Opens nothing. It shows that this device has signed in before.
    #[serde(rename = "croupier.device.v1")]
    Device {
        #[serde(rename = "sub")]
        user: Uuid,
        device: Uuid,
    },
    #[serde(rename = "croupier.ticket.v1")]
    Ticket(Pass),
    #[serde(rename = "croupier.resume.v1")]
    Resume(Pass),
}

#[derive(Serialize, Deserialize)]
struct Claims {
    /// Unix time in seconds.
    exp: u64,
    #[serde(flatten)]
    credential: Credential,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TokenError {
    #[error("the token has expired")]
    Expired,
    #[error("the token is malformed, or this server did not sign it")]
    Invalid,
}

#[derive(Clone)]
pub struct Signer {
    keys: Arc<Keys>,
    access_lifetime: Duration,
    ticket_lifetime: Duration,
}

struct Keys {
    signing: EncodingKey,
    accepted: Vec<DecodingKey>,
    validation: Validation,
}

impl Signer {
    /// Signs with `secret`. Tokens signed with `previous_secret` are still accepted, so that changing it signs nobody out.
    pub fn new(
        secret: &str,
        previous_secret: Option<&str>,
        access_lifetime: Duration,
        ticket_lifetime: Duration,
    ) -> JwtResult<Self> {
        let secrets = [secret].into_iter().chain(previous_secret);
        let accepted = secrets.map(|secret| DecodingKey::from_secret(secret.as_bytes()));
        // Parsing a `Credential` checks the audience, and `verify_at` the expiry.
        let mut validation = Validation::new(Algorithm::HS256);
        validation.validate_aud = false;
        validation.validate_exp = false;
        let keys = Keys {
            signing: EncodingKey::from_secret(secret.as_bytes())?,
            accepted: accepted.collect::<JwtResult<_>>()?,
            validation,
        };
        Ok(Self { keys: Arc::new(keys), access_lifetime, ticket_lifetime })
    }

    pub fn access_token(&self, user: Uuid, role: Role, session: SessionKey) -> JwtResult<Issued> {
        self.sign(Credential::Access { user, role, session }, self.access_lifetime)
    }

    pub fn device_token(&self, user: Uuid, device: Uuid) -> JwtResult<Issued> {
        self.sign(Credential::Device { user, device }, DEVICE_LIFETIME)
    }

    /// The device that holds this token, whoever signed in on it. Without a valid one, it is a new device.
    pub fn device_of(&self, token: &str) -> Uuid {
        match self.verify(token) {
            Ok(Credential::Device { device, .. }) => device,
            _ => Uuid::new_v4(),
        }
    }

    pub fn ticket(&self, pass: Pass) -> JwtResult<Issued> {
        self.sign(Credential::Ticket(pass), self.ticket_lifetime)
    }

    pub fn resume_token(&self, pass: Pass) -> JwtResult<Issued> {
        self.sign(Credential::Resume(pass), RESUME_LIFETIME)
    }

    pub fn verify(&self, token: &str) -> Result<Credential, TokenError> {
        self.verify_at(token, now())
    }

    fn verify_at(&self, token: &str, now: Timestamp) -> Result<Credential, TokenError> {
        let decode = |key| jsonwebtoken::decode::<Claims>(token, key, &self.keys.validation).ok();
        let claims = self.keys.accepted.iter().find_map(decode).ok_or(TokenError::Invalid)?.claims;
        let is_live = now.millis() / 1000 < claims.exp;
        if is_live { Ok(claims.credential) } else { Err(TokenError::Expired) }
    }

    fn sign(&self, credential: Credential, lifetime: Duration) -> JwtResult<Issued> {
        let exp = (now() + lifetime).millis().div_ceil(1000);
        let header = Header::new(Algorithm::HS256);
        let token = jsonwebtoken::encode(&header, &Claims { exp, credential }, &self.keys.signing)?;
        Ok(Issued { token, expires_at: Timestamp::from_millis(exp.saturating_mul(1000)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PASS: Pass = Pass {
        user: Uuid::from_u128(1),
        match_id: Uuid::from_u128(2),
        seat: Some(Seat(1)),
        session: None,
    };

    fn signer(secret: &str, previous: Option<&str>) -> Signer {
        Signer::new(secret, previous, Duration::from_secs(900), Duration::from_secs(60)).unwrap()
    }

    #[test]
    fn each_kind_of_token_reads_back_as_itself() {
        let signer = signer("secret", None);
        let read = |issued: JwtResult<Issued>| signer.verify(&issued.unwrap().token).unwrap();
        let (user, role, session) = (PASS.user, Role::Moderator, SessionKey::default());
        let spectator = Pass { seat: None, ..PASS };
        assert_eq!(
            read(signer.access_token(user, role, session)),
            Credential::Access { user, role, session }
        );
        assert_eq!(read(signer.ticket(PASS)), Credential::Ticket(PASS));
        assert_eq!(read(signer.resume_token(spectator)), Credential::Resume(spectator));
    }

    #[test]
    fn a_token_expires_at_the_stated_moment() {
        let signer = signer("secret", None);
        let Issued { token, expires_at } = signer.ticket(PASS).unwrap();
        let just_before = Timestamp::from_millis(expires_at.millis() - 1);
        assert_eq!(signer.verify_at(&token, just_before), Ok(Credential::Ticket(PASS)));
        assert_eq!(signer.verify_at(&token, expires_at), Err(TokenError::Expired));
    }

    #[test]
    fn the_previous_secret_is_accepted_but_signs_nothing() {
        let (old, rotated) = (signer("old", None), signer("new", Some("old")));
        let old_token = old.ticket(PASS).unwrap().token;
        assert_eq!(rotated.verify(&old_token), Ok(Credential::Ticket(PASS)));
        assert_eq!(signer("new", None).verify(&old_token), Err(TokenError::Invalid));
        assert_eq!(old.verify(&rotated.ticket(PASS).unwrap().token), Err(TokenError::Invalid));
    }

    #[test]
    fn a_signature_fits_only_its_own_claims() {
        let signer = signer("secret", None);
        let token =
            |role| signer.access_token(PASS.user, role, SessionKey::default()).unwrap().token;
        let (player, admin) = (token(Role::Player), token(Role::Admin));
        let (claims, signature) =
            (admin.rsplit_once('.').unwrap().0, player.rsplit_once('.').unwrap().1);
        assert_eq!(signer.verify(&format!("{claims}.{signature}")), Err(TokenError::Invalid));
        assert_eq!(signer.verify(&format!("{claims}.")), Err(TokenError::Invalid));
    }
}
