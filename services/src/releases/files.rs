//! What a release's files may be, and how two releases differ.

use std::collections::{HashMap, HashSet};

use croupier_proto::v1::{Failure, ReleaseFile};

use crate::failures::bad_field;

const FILES_MAX: usize = 10_000;
const PATH_BYTES_MAX: usize = 240;
const URL_BYTES_MAX: usize = 1_000;
const FILE_BYTES_MAX: u64 = 1 << 40;

/// Returns them in order of path.
pub fn checked(mut files: Vec<ReleaseFile>) -> Result<Vec<ReleaseFile>, Failure> {
    if !(1..=FILES_MAX).contains(&files.len()) {
        return Err(bad_field("files", format!("1 to {FILES_MAX} in number")));
    }
    let mut paths = HashSet::new();
    for file in &files {
        check(file)?;
        // On Windows and macOS, they would be one file.
        if !paths.insert(file.path.to_lowercase()) {
            return Err(bad_field(&format!("the path {:?}", file.path), "unique, in any case"));
        }
    }
    files.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(files)
}

fn check(ReleaseFile { path, sha256, size, url }: &ReleaseFile) -> Result<(), Failure> {
    let shown: String = path.chars().take(80).collect();
    let fault = |field, expected| Err(bad_field(&format!("the {field} of {shown:?}"), expected));
    let is_hash =
        sha256.len() == 64 && sha256.bytes().all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'f'));
    let is_url = url.strip_prefix("https://").or(url.strip_prefix("http://")).is_some_and(|rest| {
        !rest.is_empty()
            && url.len() <= URL_BYTES_MAX
            && rest.bytes().all(|it| it.is_ascii_graphic())
    });
    if path.len() > PATH_BYTES_MAX || !path.split('/').all(is_portable_name) {
        fault("path", format!("relative, valid on Windows and at most {PATH_BYTES_MAX} bytes"))
    } else if !is_hash {
        fault("sha256", "64 hexadecimal digits in lower case".into())
    } else if *size > FILE_BYTES_MAX {
        fault("size", "at most 1 TiB".into())
    } else if !is_url {
        fault("url", format!("http or https, percent-encoded and at most {URL_BYTES_MAX} bytes"))
    } else {
        Ok(())
    }
}

/// A launcher writes to these paths, so none may lead out of its folder or to a device.
fn is_portable_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_ascii_lowercase();
    let is_device = matches!(
        stem.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'1'..=b'9']
            | [b'l', b'p', b't', b'1'..=b'9']
    );
    let is_odd = |letter: char| letter.is_control() || r#"\:*?"<>|"#.contains(letter);
    !(name.is_empty() || name.ends_with(['.', ' ']) || name.contains(is_odd) || is_device)
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Patch {
    pub changed: Vec<String>,
    pub removed: Vec<String>,
    pub bytes: u64,
}

/// A file that has only moved to another URL has not changed.
pub fn patch(installed: &[ReleaseFile], wanted: &[ReleaseFile]) -> Patch {
    let mut left: HashMap<_, _> = installed.iter().map(|file| (&file.path, &file.sha256)).collect();
    let mut patch = Patch::default();
    for file in wanted {
        if left.remove(&file.path) != Some(&file.sha256) {
            patch.changed.push(file.path.clone());
            patch.bytes += file.size;
        }
    }
    patch.removed = left.into_keys().cloned().collect();
    patch.removed.sort();
    patch
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(path: &str) -> ReleaseFile {
        let url = "https://cdn.example/a".into();
        ReleaseFile { path: path.into(), sha256: "a".repeat(64), size: 1, url }
    }

    #[test]
    fn no_path_leads_out_of_the_clients_folder() {
        for path in ["game.exe", "Data/карты/.index", "console.log"] {
            assert!(checked(vec![file(path)]).is_ok(), "{path}");
        }
        for path in ["", "/etc/hosts", "../up", "a/./b", "a//b", r"a\b", "C:x", "NUL.txt", "a/b "] {
            assert!(checked(vec![file(path)]).is_err(), "{path}");
        }
        assert!(checked(vec![file("Game.exe"), file("game.EXE")]).is_err());
    }

    #[test]
    fn a_fault_names_its_file_and_field() {
        let local = ReleaseFile { url: "file:///game.exe".into(), ..file("game.exe") };
        let refusal = checked(vec![file("fine"), local]).unwrap_err().message;
        assert!(refusal.starts_with(r#"the url of "game.exe" must be http"#), "{refusal}");
    }
}
