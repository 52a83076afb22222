//! Ways to spoil a sound request, made from its descriptor. Each spoils one thing, so that the rest gets it
//! as far into its handler as it can go.

use std::fmt::Display;
use std::iter::repeat_with;

use prost::Message;
use prost::encoding::{WireType, encode_key};
use prost_reflect::{
    DynamicMessage, FieldDescriptor, Kind, OneofDescriptor, ReflectMessage, Value,
};
use prost_types::Any;
use uuid::Uuid;

use super::SCHEMA;

/// Of a huge text or list. With the rest of its request, it still fits into `limits.message_bytes`.
const HUGE_BYTES: usize = 50_000;
/// More than Postgres can index.
const LONG_BYTES: usize = 3_000;
/// Beyond the limit of protobuf's decoders.
const DEPTH: usize = 200;
const ANY: &str = "google.protobuf.Any";

/// What was done, and what came of it.
pub type Variant<T> = (String, T);

fn labelled<T>(variants: impl IntoIterator<Item = (&'static str, T)>) -> Vec<Variant<T>> {
    variants.into_iter().map(|(label, spoilt)| (format!(": {label}"), spoilt)).collect()
}

pub fn huge_text() -> String {
    "я".repeat(HUGE_BYTES / 2)
}

/// Bytes that no server can take for a request to an RPC whose limit is `bytes_max`.
pub fn undecodable(sound: &DynamicMessage, bytes_max: usize) -> Vec<Variant<Vec<u8>>> {
    let followed_by = |tail: &[u8]| [&sound.encode_to_vec(), tail].concat();
    let unknown_field = |wire_type| {
        let mut key = Vec::new();
        encode_key(1_000, wire_type, &mut key);
        key
    };
    let mut padding = Vec::new();
    prost::encoding::bytes::encode(1_000, &vec![0_u8; bytes_max], &mut padding);
    labelled([
        ("an endless varint", followed_by(&[0xff; 16])),
        ("field 0", followed_by(&[0, 0])),
        ("cut short", followed_by(&padding[..100])),
        ("nested groups", followed_by(&unknown_field(WireType::StartGroup).repeat(DEPTH))),
        ("oversized", followed_by(&padding)),
    ])
}

/// The last field comes first. The key is then the last to be spoilt: its variants are mostly accepted, and
/// that may use up a step which cannot be rewound.
pub fn of_message(sound: &DynamicMessage) -> Vec<Variant<DynamicMessage>> {
    let is_ruled_out = |field: &FieldDescriptor| {
        let is_taken = |choice: OneofDescriptor| {
            choice.fields().any(|member| member != *field && sound.has_field(&member))
        };
        field.is_map() || field.containing_oneof().is_some_and(is_taken)
    };
    let fields: Vec<_> = sound.descriptor().fields().filter(|it| !is_ruled_out(it)).collect();
    let mut variants = Vec::new();
    for field in fields.iter().rev() {
        let is_set = sound.has_field(field);
        let name = format!("{}{}", if is_set { '.' } else { '+' }, field.name());
        for (label, value) in of_value(&sound.get_field(field), &field.kind()) {
            let mut spoilt = sound.clone();
            spoilt.set_field(field, value);
            variants.push((format!("{name}{label}"), spoilt));
        }
        if is_set {
            let mut spoilt = sound.clone();
            spoilt.clear_field(field);
            variants.push((format!("{name}: left out"), spoilt));
        }
    }
    variants
}

fn of_value(sound: &Value, kind: &Kind) -> Vec<Variant<Value>> {
    fn each<T: Display, const N: usize>(
        numbers: [T; N],
        wrap: fn(T) -> Value,
    ) -> Vec<Variant<Value>> {
        numbers.map(|number| (format!(": {number}"), wrap(number))).into()
    }
    fn wrapped<T>(variants: Vec<Variant<T>>, wrap: impl Fn(T) -> Value) -> Vec<Variant<Value>> {
        variants.into_iter().map(|(label, spoilt)| (label, wrap(spoilt))).collect()
    }
    match sound {
        Value::Bool(sound) => each([!sound], Value::Bool),
        Value::I32(_) => each([-1, i32::MIN, i32::MAX], Value::I32),
        Value::I64(_) => each([-1, 1 << 40, i64::MIN, i64::MAX], Value::I64),
        Value::U32(_) => each([1 << 16, (1 << 31) - 1, 1 << 31, u32::MAX], Value::U32),
        Value::U64(_) => each([1 << 32, (1 << 63) - 1, 1 << 63, u64::MAX], Value::U64),
        Value::F32(_) => each([f32::NAN, f32::INFINITY], Value::F32),
        Value::F64(_) => each([f64::NAN, f64::INFINITY], Value::F64),
        Value::EnumNumber(_) => each([-1, 1_000, i32::MAX], Value::EnumNumber),
        Value::String(sound) => wrapped(of_text(sound), Value::String),
        Value::Bytes(sound) => wrapped(of_bytes(sound), |bytes| Value::Bytes(bytes.into())),
        Value::List(sound) => wrapped(of_list(sound, kind), Value::List),
        Value::Message(sound) if sound.descriptor().full_name() == ANY => {
            wrapped(of_any(&sound.transcode_to().unwrap()), |any| {
                let mut spoilt = DynamicMessage::new(sound.descriptor());
                spoilt.transcode_from(&any).unwrap();
                Value::Message(spoilt)
            })
        }
        Value::Message(sound) => wrapped(of_message(sound), Value::Message),
        Value::Map(_) => Vec::new(),
    }
}

fn of_text(sound: &str) -> Vec<Variant<String>> {
    let mut random = fastrand::Rng::with_seed(1);
    labelled([
        ("NUL", format!("{sound}\0a")),
        ("control characters", format!("{sound}\r\n\u{1b}\u{202e}\u{10ffff}")),
        ("quotes", format!("{sound}%'\"\\")),
        ("blank", " ".into()),
        ("long", repeat_with(|| random.lowercase()).take(LONG_BYTES).collect()),
        ("huge", huge_text()),
        // Page tokens are numbers, ids, or several of them.
        ("the least number", i64::MIN.to_string()),
        ("the greatest number", i64::MAX.to_string()),
        ("an unknown id", Uuid::max().to_string()),
    ])
}

fn of_bytes(sound: &[u8]) -> Vec<Variant<Vec<u8>>> {
    let mut random = fastrand::Rng::with_seed(1);
    labelled([
        ("NUL", [sound, b"\0a"].concat()),
        ("noise", repeat_with(|| random.u8(1..)).take(LONG_BYTES).collect()),
        ("huge", [sound, huge_text().as_bytes()].concat()),
    ])
}

fn of_list(sound: &[Value], kind: &Kind) -> Vec<Variant<Vec<Value>>> {
    let first = sound.first().cloned().unwrap_or_else(|| Value::default_value(kind));
    let item_bytes = match &first {
        Value::Message(message) => message.encoded_len(),
        Value::String(text) => text.len(),
        _ => 0,
    };
    let mut variants = labelled([
        ("twice", vec![first.clone(); 2]),
        ("huge", vec![first.clone(); HUGE_BYTES / (item_bytes + 4)]),
    ]);
    for (label, item) in of_value(&first, kind) {
        let rest = sound.iter().skip(1).cloned();
        variants.push((format!("[0]{label}"), [item].into_iter().chain(rest).collect()));
    }
    variants
}

fn of_any(sound: &Any) -> Vec<Variant<Any>> {
    let typed = |type_url: &str| Any { type_url: type_url.into(), ..sound.clone() };
    let holding = |value| Any { value, ..sound.clone() };
    let wrap = |inner: Any, _| Any { type_url: format!("/{ANY}"), value: inner.encode_to_vec() };
    let nested = (0..DEPTH).fold(sound.clone(), wrap);
    let mut variants = labelled([
        ("no type", typed("")),
        ("another type", typed("type.googleapis.com/croupier.v1.Failure")),
        ("NUL in the type", typed(&format!("\0{}", sound.type_url))),
        ("a huge type", typed(&huge_text())),
        ("undecodable", holding(vec![0xff; 16])),
        ("nested within", holding(nested.encode_to_vec())),
        ("nested around", nested),
    ]);
    if let Some(schema) =
        sound.type_url.rsplit('/').next().and_then(|it| SCHEMA.get_message_by_name(it))
    {
        let inner = of_message(&DynamicMessage::decode(schema, &*sound.value).unwrap());
        variants.extend(inner.into_iter().map(|(label, it)| (label, holding(it.encode_to_vec()))));
    }
    variants
}
