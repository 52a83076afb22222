//! Where settings come from: a TOML file, and variables over it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, anyhow};
use config::{ConfigError, File, FileFormat, Map, Source, Value, ValueKind};

use super::Config;

const PREFIX: &str = "CROUPIER_";
/// Variables without it are not settings. Kubernetes, for one, sets `CROUPIER_PORT` for a service of that name.
const SEPARATOR: &str = "__";

#[derive(Clone, Debug, Default)]
pub(crate) struct Sources {
    pub file: Option<PathBuf>,
    pub variables: BTreeMap<String, String>,
}

impl Sources {
    pub fn of_this_process(file: Option<PathBuf>) -> Result<Self> {
        let mut variables = BTreeMap::new();
        for (name, value) in env::vars_os() {
            if let Some(name) = name.to_str().filter(|name| key_for(name).is_some()) {
                let value = value.into_string().map_err(|_| anyhow!("{name} is not UTF-8"))?;
                variables.insert(name.into(), value);
            }
        }
        Ok(Self { file, variables })
    }

    pub fn parse(&self) -> Result<Config> {
        self.merge()?.try_deserialize().map_err(|error| anyhow!("configuration: {error}"))
    }

    /// Whether the file or a variable gives `key`, such as `database.url`.
    pub fn has(&self, key: &str) -> Result<bool> {
        Ok(self.merge()?.get::<Value>(key).is_ok())
    }

    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.variables.insert(variable_for(key), value.to_string());
    }

    fn merge(&self) -> Result<config::Config> {
        let mut builder = config::Config::builder();
        if let Some(path) = &self.file {
            builder = builder.add_source(read_file(path)?);
        }
        builder.add_source(Variables(self.variables.clone())).build().context("configuration")
    }
}

fn read_file(path: &Path) -> Result<config::Config> {
    let text = fs::read_to_string(path);
    let text = text.with_context(|| format!("cannot read {}", path.display()))?;
    let file = config::Config::builder().add_source(File::from_str(&text, FileFormat::Toml));
    file.build().with_context(|| path.display().to_string())
}

/// `database.url` is `CROUPIER_DATABASE__URL`.
pub(crate) fn variable_for(key: &str) -> String {
    format!("{PREFIX}{}", key.replace('.', SEPARATOR).to_uppercase())
}

fn key_for(variable: &str) -> Option<String> {
    let path = variable.strip_prefix(PREFIX).filter(|path| path.contains(SEPARATOR))?;
    Some(path.replace(SEPARATOR, ".").to_lowercase())
}

#[derive(Clone, Debug)]
struct Variables(BTreeMap<String, String>);

impl Source for Variables {
    fn clone_into_box(&self) -> Box<dyn Source + Send + Sync> {
        Box::new(self.clone())
    }

    /// An empty variable counts as unset, which is what a template leaves of a value it lacks.
    fn collect(&self) -> Result<Map<String, Value>, ConfigError> {
        let given = self.0.iter().filter(|(_, text)| !text.is_empty());
        let settings = given.filter_map(|(name, text)| {
            Some((key_for(name)?, Value::new(Some(name), interpret(text))))
        });
        Ok(settings.collect())
    }
}

/// Lists, tables and booleans are written as JSON. All else stays text, so a secret of digits keeps its zeros.
fn interpret(text: &str) -> ValueKind {
    match serde_json::from_str::<Value>(text).map(|value| value.kind) {
        Ok(kind @ (ValueKind::Array(_) | ValueKind::Table(_) | ValueKind::Boolean(_))) => kind,
        _ => text.into(),
    }
}

#[cfg(test)]
pub(super) mod tests {
    use std::time::Duration;

    use super::*;

    pub fn parse(toml: &str, variables: &[(&str, &str)]) -> Result<Config> {
        let file = tempfile::NamedTempFile::new()?;
        fs::write(&file, toml)?;
        let variables = variables.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        Sources { file: Some(file.path().into()), variables }.parse()
    }

    fn refusal(toml: &str, variables: &[(&str, &str)]) -> String {
        format!("{:#}", parse(toml, variables).err().expect("it is refused"))
    }

    #[test]
    fn a_variable_overrides_its_key_in_the_file_and_no_other() {
        let toml = "[node]\nname = 'file'\ndrain_deadline = '7s'\n[database]\nconnections = 2";
        let variables = [
            ("CROUPIER_NODE__NAME", "007"),
            ("CROUPIER_DATABASE__CONNECTIONS", "5"),
            ("CROUPIER_PUBLIC__ALLOWED_ORIGINS", r#"["https://a.example"]"#),
            ("CROUPIER_PUBLIC__LISTEN", "[::1]:9"),
            ("CROUPIER_REDIS__URL", ""),
            ("CROUPIER_PORT", "tcp://somewhere"),
        ];
        let config = parse(toml, &variables).unwrap();
        assert_eq!(config.node.name.as_deref(), Some("007"));
        assert_eq!(config.node.drain_deadline, Duration::from_secs(7));
        assert_eq!(config.database.connections, 5);
        assert_eq!(config.public.allowed_origins, ["https://a.example"]);
        assert_eq!(config.public.listen.port(), 9);
        assert_eq!(config.redis.url, None);
    }

    #[test]
    fn an_unknown_key_is_refused_by_name() {
        let in_file = refusal("[cluster]\nleese = '3s'", &[]);
        assert!(in_file.contains("leese") && in_file.contains("`cluster`"), "{in_file}");
        assert!(refusal("[databse]\nurl = 'x'", &[]).contains("databse"));
        assert!(refusal("", &[("CROUPIER_AUTH__TOKEN_SECERT", "x")]).contains("token_secert"));
    }

    #[test]
    fn a_bad_value_is_refused_with_its_key() {
        for (toml, key) in [
            ("[node]\ndrain_deadline = 'soon'", "node.drain_deadline"),
            ("[database]\nconnections = -1", "database.connections"),
            ("[public]\nlisten = '7400'", "public.listen"),
        ] {
            let refusal = refusal(toml, &[]);
            assert!(refusal.contains(key), "{refusal}");
        }
        assert!(refusal("[node]\nname = ", &[]).contains("line 2"));
    }
}
