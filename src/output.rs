//! What commands print: tables for people, JSON for programs.

use std::io::{ErrorKind, Write, stdout};
use std::time::{Duration, UNIX_EPOCH};

use anyhow::Result;
use humantime_serde::re::humantime::format_rfc3339_seconds;
use serde::Serialize;
use serde_json::Value;

/// Whichever of these a table has says what a row is. The other columns follow by name.
const LEADING_COLUMNS: [&str; 3] = ["id", "name", "shard"];

/// Prints `value` as one line of JSON, or else as `render` lays it out.
pub(crate) fn print(value: &impl Serialize, as_json: bool) -> Result<()> {
    let value = serde_json::to_value(value)?;
    print_text(&if as_json { value.to_string() } else { render(&value).join("\n") })
}

/// A reader that has seen enough, such as `head`, is no error.
pub(crate) fn print_text(text: &str) -> Result<()> {
    match writeln!(stdout(), "{text}") {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// An error and its causes. Some libraries' errors already quote theirs, which are not said twice.
pub(crate) fn explain(error: &anyhow::Error) -> String {
    let mut text = error.to_string();
    for cause in error.chain().skip(1).map(ToString::to_string) {
        if !text.contains(&cause) {
            text = format!("{text}: {cause}");
        }
    }
    text
}

/// An object becomes a line for each key, and a list of objects a table.
fn render(value: &Value) -> Vec<String> {
    match value {
        Value::Object(fields) if !fields.is_empty() => fields
            .iter()
            .flat_map(|(key, value)| field(label(key), &readable(key, value)))
            .collect(),
        Value::Array(rows) if rows.first().is_some_and(Value::is_object) => table(rows),
        Value::Array(items) if !items.is_empty() => items.iter().map(cell).collect(),
        _ => vec![cell(value)],
    }
}

fn field(key: &str, value: &Value) -> Vec<String> {
    match render(value).as_slice() {
        [line] if !value.is_object() => vec![format!("{key}: {line}")],
        lines => {
            let indented = lines.iter().map(|line| format!("  {line}"));
            [format!("{key}:")].into_iter().chain(indented).collect()
        }
    }
}

fn table(rows: &[Value]) -> Vec<String> {
    let mut keys: Vec<_> = rows[0].as_object().into_iter().flat_map(|row| row.keys()).collect();
    keys.sort_by_key(|key| !LEADING_COLUMNS.contains(&key.as_str()));
    let mut lines = vec![String::new(); rows.len() + 1];
    for key in keys {
        let cells = rows.iter().map(|row| cell(&readable(key, &row[key])));
        let column: Vec<_> = [label(key).to_uppercase()].into_iter().chain(cells).collect();
        let width = column.iter().map(|text| text.chars().count()).max().unwrap_or_default();
        for (line, text) in lines.iter_mut().zip(column) {
            *line += &format!("{text:width$}  ");
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

/// `started_at_ms` is shown as `started_at`, with a date.
fn label(key: &str) -> &str {
    key.strip_suffix("_ms").filter(|label| label.ends_with("_at")).unwrap_or(key)
}

fn readable(key: &str, value: &Value) -> Value {
    match value.as_u64().filter(|_| label(key) != key) {
        Some(ms) => {
            format_rfc3339_seconds(UNIX_EPOCH + Duration::from_millis(ms)).to_string().into()
        }
        None => value.clone(),
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => "-".into(),
        Value::String(text) => text.replace(char::is_control, " "),
        Value::Array(items) if items.is_empty() => "none".into(),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_list_of_objects_becomes_a_table() {
        let nodes =
            json!([{"name": "a", "owner": null}, {"name": "a long name", "owner": "two\nlines"}]);
        let lines = render(&json!({"jobs": [], "nodes": nodes}));
        let expected = [
            "jobs: none",
            "nodes:",
            "  NAME         OWNER",
            "  a            -",
            "  a long name  two lines",
        ];
        assert_eq!(lines, expected);
    }

    #[test]
    fn an_instant_is_shown_as_a_date_and_a_duration_is_not() {
        let lines = render(&json!({"failed_at_ms": 86_400_999, "pause_ms": 5}));
        assert_eq!(lines, ["failed_at: 1970-01-02T00:00:00Z", "pause_ms: 5"]);
    }
}
