//! The small language of `if`, `do` and times of day.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
use serde::de::{DeserializeOwned, IntoDeserializer};

use crate::clock::GameTime;
use crate::meters::Meter;
use crate::proto::{Act, Item, Person};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Condition {
    pub test: Test,
    pub wanted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Test {
    AtLeast(Meter, u8),
    Has(Item),
    Here(Person),
    Caller(Person),
    Since(Act),
    Flag(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub enum Effect {
    Change(Meter, i8),
    Stress(i8),
    Gain(Item),
    Lose(Item),
    Show(Item, Person),
    Set(String),
    BlockRadar,
}

/// `"04:52"` or `"04:52:30"`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct TimeOfDay(pub GameTime);

fn named<T: DeserializeOwned>(word: &str) -> Result<T, String> {
    let word: StrDeserializer<Error> = word.into_deserializer();
    T::deserialize(word).map_err(|error| error.to_string())
}

fn number<T: std::str::FromStr>(word: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("`{word}` is not a small whole number"))
}

impl TryFrom<String> for Condition {
    type Error = String;

    fn try_from(phrase: String) -> Result<Self, String> {
        let words: Vec<_> = phrase.split_whitespace().collect();
        let (mut wanted, words) = match &words[..] {
            ["not", rest @ ..] => (false, rest),
            all => (true, all),
        };
        let test = match *words {
            [meter, sign @ (">=" | "<"), value] => {
                wanted ^= sign == "<";
                Test::AtLeast(named(meter)?, number(value)?)
            }
            ["has", item] => Test::Has(named(item)?),
            ["here", person] => Test::Here(named(person)?),
            ["caller", person] => Test::Caller(named(person)?),
            ["since", act] => Test::Since(named(act)?),
            [flag] => Test::Flag(flag.into()),
            _ => {
                return Err(format!(
                    "`{phrase}` is no condition: write METER >= N, METER < N, has ITEM, \
                     here PERSON, caller PERSON, since ACT or FLAG, with `not` before it if need be"
                ));
            }
        };
        Ok(Self { test, wanted })
    }
}

impl TryFrom<String> for Effect {
    type Error = String;

    fn try_from(phrase: String) -> Result<Self, String> {
        Ok(match phrase.split_whitespace().collect::<Vec<_>>()[..] {
            ["gain", item] => Self::Gain(named(item)?),
            ["lose", item] => Self::Lose(named(item)?),
            ["show", item, person] => Self::Show(named(item)?, named(person)?),
            ["set", flag] => Self::Set(flag.into()),
            ["block", "radar"] => Self::BlockRadar,
            ["stress", change] => Self::Stress(number(change)?),
            [meter, change] => Self::Change(named(meter)?, number(change)?),
            _ => {
                return Err(format!(
                    "`{phrase}` is no effect: write METER +N, stress +N, gain ITEM, lose ITEM, \
                     show ITEM PERSON, set FLAG or block radar"
                ));
            }
        })
    }
}

impl TryFrom<String> for TimeOfDay {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let parts: Result<Vec<u64>, _> = text.split(':').map(str::parse).collect();
        match parts.unwrap_or_default()[..] {
            [hour @ 0..24, minute @ 0..60] => Ok(Self(GameTime::at(hour, minute))),
            [hour @ 0..24, minute @ 0..60, second @ 0..60] => {
                Ok(Self(GameTime::at(hour, minute).plus(second)))
            }
            _ => Err(format!("`{text}` is no time of day, such as 04:52 or 04:52:30")),
        }
    }
}
