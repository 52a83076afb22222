//! Reading YAML so that every fault has a line.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{
    DeserializeOwned, DeserializeSeed, Error, IntoDeserializer, MapAccess, SeqAccess, Visitor,
};
use serde::{Deserialize, Deserializer};
use serde_saphyr::{MessageFormatter, Spanned, UserMessageFormatter};

use super::Failure;

const FILE_BYTES_MAX: usize = 1 << 20;
const CARDS_MAX: u64 = 255;

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Failure> {
    if text.len() > FILE_BYTES_MAX {
        return Err(Failure { line: 1, cause: "the file is larger than 1 MiB".into() });
    }
    serde_saphyr::from_str(text).map_err(|error| {
        let cause = UserMessageFormatter.format_message(error.without_snippet());
        let line = error.location().map_or(1, |location| location.line());
        Failure { line, cause: cause.replace("unknown variant", "unknown word") }
    })
}

/// Some cards: how many, or which.
#[derive(Debug)]
pub enum Cards {
    Count(usize),
    Named(Vec<String>),
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CardsVisitor)
    }
}

struct CardsVisitor;

impl<'de> Visitor<'de> for CardsVisitor {
    type Value = Cards;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number of cards, or a list of name ids in [brackets]")
    }

    fn visit_u64<E: Error>(self, count: u64) -> Result<Cards, E> {
        if count > CARDS_MAX {
            return Err(E::custom(format!(
                "{count} cards are more than the {CARDS_MAX} that a zone may have"
            )));
        }
        Ok(Cards::Count(count as usize))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, names: A) -> Result<Cards, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(names)).map(Cards::Named)
    }
}

/// A mapping whose keys are the variants of `T`. Unlike a struct of options, it knows the line of
/// each key, and cannot mistake a key without a value for one that was left out.
#[derive(Debug)]
pub struct Entries<T>(pub Vec<Entry<T>>);

#[derive(Debug)]
pub struct Entry<T> {
    pub key: Spanned<String>,
    pub value: T,
}

impl<T> Default for Entries<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EntriesVisitor(PhantomData))
    }
}

struct EntriesVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for EntriesVisitor<T> {
    type Value = Entries<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a mapping")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Entries<T>, A::Error> {
        let mut entries = Vec::new();
        while let Some(key) = map.next_key::<Spanned<String>>()? {
            let entry = OneEntry { key: Some(&key.value), map: &mut map };
            let value = T::deserialize(MapAccessDeserializer::new(entry))?;
            entries.push(Entry { key, value });
        }
        Ok(Entries(entries))
    }
}

/// The entry of `map` whose key has just been read.
struct OneEntry<'a, A> {
    key: Option<&'a str>,
    map: &'a mut A,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for OneEntry<'_, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, A::Error> {
        self.key.take().map(|key| seed.deserialize(key.into_deserializer())).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.map.next_value_seed(seed)
    }
}
