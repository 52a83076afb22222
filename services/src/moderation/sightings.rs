//! Where and when each user signs in, and the flags for places that several share.

use std::net::IpAddr;

use croupier_proto::v1::sighting::Place;
use croupier_proto::v1::{self, FlagKind, Sighting};
use sqlx::PgPool;
use uuid::Uuid;

use super::{flags, users};
use crate::failures::Answer;
use crate::people;

/// So many accounts in one place within so many days raise a flag.
struct Crowd {
    kind: &'static str,
    flag: FlagKind,
    accounts: usize,
    days: i32,
}

const ON_A_DEVICE: Crowd =
    Crowd { kind: "device", flag: FlagKind::SharedDevice, accounts: 2, days: 30 };
/// A household or a campus shares an address, so it takes more to stand out.
const AT_AN_ADDRESS: Crowd =
    Crowd { kind: "address", flag: FlagKind::SharedAddress, accounts: 4, days: 1 };

impl Crowd {
    async fn look_for(&self, pool: &PgPool, place: &str) -> sqlx::Result<()> {
        let select = sqlx::query_scalar(include_str!("sharers.sql")).bind(self.kind).bind(place);
        let sharers: Vec<Uuid> = select.bind(self.days).fetch_all(pool).await?;
        if sharers.len() >= self.accounts {
            flags::raise(pool, self.flag, place, &sharers, sharers.len() as i64).await?;
        }
        Ok(())
    }
}

/// `device` is known at a sign-in, and not at a refresh. Neither is worth failing for this record.
pub async fn note(pool: &PgPool, user: Uuid, address: IpAddr, device: Option<Uuid>) {
    let (address, device) = (address.to_string(), device.map(String::from));
    let noted = async {
        let insert = sqlx::query(include_str!("note_sightings.sql")).bind(user).bind(&address);
        insert.bind(&device).execute(pool).await?;
        if let Some(device) = &device {
            ON_A_DEVICE.look_for(pool, device).await?;
            AT_AN_ADDRESS.look_for(pool, &address).await?;
        }
        Ok::<_, sqlx::Error>(())
    };
    if let Err(error) = noted.await {
        tracing::warn!(%user, %error, "could not note a sign-in");
    }
}

#[derive(sqlx::FromRow)]
struct Row {
    kind: String,
    value: String,
    first_at_ms: i64,
    last_at_ms: i64,
    others: Vec<Uuid>,
}

pub async fn read(
    pool: &PgPool,
    staff: Uuid,
    request: v1::ReadUserAddressesRequest,
) -> Answer<v1::ReadUserAddressesResponse> {
    let user = users::announce_read(pool, staff, "read_addresses", &request.user_id).await?;
    let select = sqlx::query_as(include_str!("sightings.sql")).bind(user);
    let rows: Vec<Row> = select.fetch_all(pool).await?;
    let ids: Vec<_> = rows.iter().flat_map(|row| row.others.clone()).collect();
    let people = people::find(pool, &ids).await?;
    let describe = |Row { kind, value, first_at_ms, last_at_ms, others }| Sighting {
        place: Some(if kind == ON_A_DEVICE.kind {
            Place::Device(value)
        } else {
            Place::Address(value)
        }),
        first_at_ms: first_at_ms.unsigned_abs(),
        last_at_ms: last_at_ms.unsigned_abs(),
        others: others.into_iter().map(|id| people.named(id)).collect(),
    };
    Ok(v1::ReadUserAddressesResponse { sightings: rows.into_iter().map(describe).collect() })
}
