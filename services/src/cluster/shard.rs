use serde::Serialize;
use uuid::Uuid;

/// The unit of ownership. Every actor belongs to one, by its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct Shard(i16);

impl Shard {
    /// Enough to balance a few dozen nodes, and few enough that a node can read them all four times a second.
    pub const COUNT: u8 = 128;

    /// Must agree with `shard_of` in the schema.
    pub fn of(id: Uuid) -> Self {
        Self(i16::from(id.as_bytes()[15] % Self::COUNT))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..i16::from(Self::COUNT)).map(Self)
    }

    pub fn index(self) -> usize {
        usize::from(self.0.unsigned_abs())
    }
}
