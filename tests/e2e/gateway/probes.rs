//! Requests made from the descriptors alone, so that no RPC can be forgotten.

use std::collections::BTreeMap;

use croupier_client::{Failure, Raw, authorized, new_key};
use prost::Message;
use prost::bytes::{Buf, BufMut};
use prost_reflect::{DynamicMessage, FieldDescriptor, Kind, MessageDescriptor, MethodDescriptor};
use serde_json::{Value, json};
use tonic::codec::{Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};
use tonic::{Status, Streaming};

use super::descriptors::path;
use crate::support::{Player, within};

/// What to put in a field, by its name or by `Message.field`. Null leaves the field out.
pub struct Fillings(pub BTreeMap<String, Value>);

fn is_id(field: &FieldDescriptor) -> bool {
    let is_text_or_long = matches!(field.kind(), Kind::String | Kind::Uint64);
    is_text_or_long && (field.name().ends_with("_id") || field.name().ends_with("_ids"))
}

/// A value in JSON, and the names of the id fields in it.
type Filled = (Value, Vec<String>);

impl Fillings {
    /// One request for each member of each `oneof`.
    pub fn probes(&self, method: &MethodDescriptor) -> Vec<Probe> {
        let probe = |(request, ids)| Probe { method: method.clone(), request, ids };
        self.messages(&method.input()).into_iter().map(probe).collect()
    }

    fn messages(&self, message: &MessageDescriptor) -> Vec<Filled> {
        let with = |(mut message, mut ids): Filled, name: &str, (value, more_ids): Filled| {
            message[name] = value;
            ids.extend(more_ids);
            (message, ids)
        };
        let (mut common, mut alternatives) = ((json!({}), Vec::new()), Vec::new());
        for field in message.fields() {
            let is_choice = field.containing_oneof().is_some_and(|oneof| oneof.fields().len() > 1);
            let values = self.values(&field);
            let are_alternatives = is_choice || values.len() > 1;
            for value in values {
                if are_alternatives {
                    alternatives.push((field.clone(), value));
                } else {
                    common = with(common, field.name(), value);
                }
            }
        }
        if alternatives.is_empty() {
            return vec![common];
        }
        let alternatives = alternatives.into_iter();
        alternatives.map(|(field, value)| with(common.clone(), field.name(), value)).collect()
    }

    fn values(&self, field: &FieldDescriptor) -> Vec<Filled> {
        let qualified = format!("{}.{}", field.parent_message().name(), field.name());
        let given = self.0.get(&qualified).or(self.0.get(field.name()));
        let value = match (given, field.kind()) {
            (Some(Value::Null), _) => return Vec::new(),
            (Some(value), _) => value.clone(),
            (None, _) if is_id(field) => panic!("objects.yaml needs an object for {qualified}"),
            (None, _) if field.is_list() || field.is_map() => return Vec::new(),
            (None, Kind::Message(inner)) if inner.package_name() == "croupier.v1" => {
                return self.messages(&inner);
            }
            (None, _) if field.containing_oneof().is_none() => return Vec::new(),
            (None, Kind::Message(_)) => return Vec::new(),
            (None, Kind::String | Kind::Bytes) => json!("name"),
            (None, Kind::Bool) => json!(true),
            (None, _) => json!(1),
        };
        vec![(value, is_id(field).then(|| field.name().to_owned()).into_iter().collect())]
    }
}

pub struct Probe {
    pub method: MethodDescriptor,
    pub request: Value,
    /// The fields in which it names an object.
    pub ids: Vec<String>,
}

impl Probe {
    /// By its RPC, or as `Rpc(id_field)`.
    pub fn is_among(&self, list: &[String]) -> bool {
        let name = self.method.name();
        let label = format!("{name}({})", self.ids.join(", "));
        list.iter().any(|listed| listed == name || *listed == label)
    }

    /// Returns the first reply, in JSON.
    pub async fn send(&self, caller: &Player) -> Result<Value, Failure> {
        let mut fields = self.request.clone();
        if self.method.input().get_field_by_name("idempotency_key").is_some() {
            fields["idempotency_key"] = new_key().into();
        }
        let message = DynamicMessage::deserialize(self.method.input(), fields);
        let token = caller.client.access_token().await.unwrap();
        let messages = vec![message.unwrap().encode_to_vec()];
        let mut replies = open(&caller.client.raw(), &self.method, &token, messages).await?;
        let reply = within("a reply", replies.message()).await?.unwrap_or_default();
        let decoded = DynamicMessage::decode(self.method.output(), &*reply).unwrap();
        // A game's messages are not among the descriptors, so a reply that holds one is left as text.
        Ok(serde_json::to_value(decoded).unwrap_or_else(|_| String::from_utf8_lossy(&reply).into()))
    }
}

/// Replaces each `$name`.
pub fn resolve(value: &Value, known: &BTreeMap<String, Value>) -> Value {
    match value {
        Value::String(text) => text.strip_prefix('$').map_or(value, |name| &known[name]).clone(),
        Value::Array(items) => items.iter().map(|item| resolve(item, known)).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(name, field)| (name.clone(), resolve(field, known))).collect()
        }
        _ => value.clone(),
    }
}

/// Sends any bytes as the messages of an RPC of any shape.
pub async fn open(
    raw: &Raw,
    method: &MethodDescriptor,
    token: &str,
    messages: Vec<Vec<u8>>,
) -> Result<Streaming<Vec<u8>>, Failure> {
    let mut grpc = tonic::client::Grpc::new(raw.0.clone());
    grpc.ready().await.unwrap();
    let request = authorized(token, tokio_stream::iter(messages));
    let replies = grpc.streaming(request, path(method).parse().unwrap(), Unopened);
    Ok(within("an answer", replies).await?.into_inner())
}

/// Carries messages as their bytes.
struct Unopened;

impl Codec for Unopened {
    type Encode = Vec<u8>;
    type Decode = Vec<u8>;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        Self
    }

    fn decoder(&mut self) -> Self {
        Self
    }
}

impl Encoder for Unopened {
    type Item = Vec<u8>;
    type Error = Status;

    fn encode(&mut self, message: Vec<u8>, buffer: &mut EncodeBuf<'_>) -> Result<(), Status> {
        buffer.put_slice(&message);
        Ok(())
    }
}

impl Decoder for Unopened {
    type Item = Vec<u8>;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<Vec<u8>>, Status> {
        Ok(Some(buffer.copy_to_bytes(buffer.remaining()).to_vec()))
    }
}
