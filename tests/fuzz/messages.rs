//! Damage to a game's message that leaves it decodable, so that it reaches the rules.

use fastrand::Rng;
use prost_reflect::{DynamicMessage, Kind, ReflectMessage, Value};

use crate::damage::Damaged;

const DEPTH_MAX: usize = 4;
const EXTREMES: [i64; 7] =
    [-1, 256, i32::MAX as i64, i32::MIN as i64, u32::MAX as i64, i64::MAX, i64::MIN];

pub struct Spoiler<'a> {
    pub random: &'a mut Rng,
    /// Ids that the game knows.
    pub words: &'a [String],
}

impl Spoiler<'_> {
    /// Changes one field. Mostly it is one that is set, or one within it.
    pub fn spoil(&mut self, message: &mut DynamicMessage, depth: usize) {
        let set: Vec<_> = message.fields().map(|(field, _)| field).collect();
        let all: Vec<_> = message.descriptor().fields().collect();
        let fields = if set.is_empty() || self.random.bool() { all } else { set };
        let Some(field) = self.random.choice(fields).filter(|_| depth < DEPTH_MAX) else { return };
        let mut value = message.get_field(&field).into_owned();
        self.spoil_value(&mut value, &field.kind(), depth);
        message.set_field(&field, value);
    }

    fn spoil_value(&mut self, value: &mut Value, kind: &Kind, depth: usize) {
        let number = match self.random.u8(..4) {
            0 => self.random.choice(EXTREMES).unwrap(),
            1 => self.random.i64(0..120),
            _ => self.random.i64(0..6),
        };
        match value {
            Value::Bool(flag) => *flag = !*flag,
            Value::I32(it) | Value::EnumNumber(it) => *it = number as i32,
            Value::I64(it) => *it = number,
            Value::U32(it) => *it = number as u32,
            Value::U64(it) => *it = number as u64,
            Value::F32(it) => *it = number as f32 / self.random.u8(..2) as f32,
            Value::F64(it) => *it = number as f64 / f64::from(self.random.u8(..2)),
            Value::String(it) if self.random.bool() => {
                *it = self.random.choice(self.words).unwrap().clone()
            }
            Value::String(it) => *it = Damaged::of(&[&*it], self.random).text(),
            Value::Bytes(it) => *it = Damaged::of(&[&*it], self.random).0.into(),
            Value::Message(inner) => {
                for _ in 0..self.random.u8(..6) {
                    self.spoil(inner, depth + 1);
                }
            }
            Value::List(items) => {
                let mut item = items.pop().unwrap_or_else(|| Value::default_value(kind));
                self.spoil_value(&mut item, kind, depth);
                items.extend(vec![item; self.random.choice([0, 1, 1, 1, 2, 70]).unwrap()]);
            }
            Value::Map(_) => {}
        }
    }
}
