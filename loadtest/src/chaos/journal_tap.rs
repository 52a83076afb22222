//! Reads just enough of what a node sends to Postgres to know a journal write when it passes.

use std::collections::HashSet;

use uuid::Uuid;

const PARSE: u8 = b'P';
const BIND: u8 = b'B';
const JOURNAL_WRITE_MARK: &str = "INSERT INTO journal";
/// How a binary `uuid[]` begins: one dimension, no nulls, element type 2950.
const UUID_ARRAY_HEADER: [u8; 12] = [0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0x0b, 0x86];
/// After that header come the array's size and lower bound, and the first element's length.
const FIRST_UUID_OFFSET: usize = UUID_ARRAY_HEADER.len() + 12;

/// Follows one connection, which must not use TLS.
#[derive(Default)]
pub struct JournalTap {
    unread: Vec<u8>,
    /// Every message but the first has a type byte before its length.
    is_past_startup: bool,
    journal_statements: HashSet<Vec<u8>>,
}

impl JournalTap {
    /// If these bytes complete a journal write, the match of its first entry.
    pub fn read(&mut self, bytes: &[u8]) -> Option<Uuid> {
        self.unread.extend_from_slice(bytes);
        let mut written = None;
        while let Some(message) = self.take_message() {
            if std::mem::replace(&mut self.is_past_startup, true) {
                written = written.or(self.inspect(message[0], message.get(5..)?));
            }
        }
        written
    }

    fn take_message(&mut self) -> Option<Vec<u8>> {
        let type_bytes = usize::from(self.is_past_startup);
        let length = u32::from_be_bytes(*self.unread.get(type_bytes..)?.first_chunk()?);
        let end = type_bytes + length as usize;
        (end <= self.unread.len()).then(|| self.unread.drain(..end).collect())
    }

    fn inspect(&mut self, message_type: u8, body: &[u8]) -> Option<Uuid> {
        let mut fields = body.splitn(3, |&byte| byte == 0);
        let (first, second, rest) = (fields.next()?, fields.next()?, fields.next()?);
        match message_type {
            PARSE => {
                let sql = String::from_utf8_lossy(second);
                if sql.contains(JOURNAL_WRITE_MARK) {
                    self.journal_statements.insert(first.to_vec());
                }
                None
            }
            BIND if self.journal_statements.contains(second) => first_uuid(rest),
            _ => None,
        }
    }
}

fn first_uuid(parameters: &[u8]) -> Option<Uuid> {
    let mut windows = parameters.windows(UUID_ARRAY_HEADER.len());
    let array = windows.position(|window| window == UUID_ARRAY_HEADER)?;
    Some(Uuid::from_bytes(*parameters.get(array + FIRST_UUID_OFFSET..)?.first_chunk()?))
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub const MATCH: Uuid = Uuid::from_u128(0x1234);

    fn message(message_type: u8, body: &[u8]) -> Vec<u8> {
        [&[message_type][..], &(body.len() as u32 + 4).to_be_bytes(), body].concat()
    }

    /// A start-up message, then two prepared statements.
    pub fn opening() -> Vec<u8> {
        let journal = message(PARSE, b"write\0INSERT INTO journal SELECT 1\0\0\0");
        [vec![0, 0, 0, 8, 0, 3, 0, 0], journal, message(PARSE, b"read\0SELECT 1\0\0\0")].concat()
    }

    pub fn bind(statement: &str) -> Vec<u8> {
        let sizes = [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 16];
        let body =
            [b"\0", statement.as_bytes(), b"\0", &UUID_ARRAY_HEADER, &sizes, MATCH.as_bytes()];
        message(BIND, &body.concat())
    }

    #[test]
    fn only_the_journal_statement_is_noticed_however_its_bytes_are_split() {
        let write = bind("write");
        for split in 0..write.len() {
            let mut tap = JournalTap::default();
            assert_eq!(tap.read(&[opening(), bind("read")].concat()), None);
            assert_eq!(tap.read(&write[..split]), None);
            assert_eq!(tap.read(&write[split..]), Some(MATCH));
        }
    }
}
