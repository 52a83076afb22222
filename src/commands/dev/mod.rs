//! A whole cluster on this machine, with nothing to configure.

mod nodes;
mod stores;

use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use croupier_services::accounts::{self, AccountError, Role, TotpSecret};
use croupier_services::database::pool;
use serde_json::{Value, json};

use self::nodes::Nodes;
use self::stores::Stores;
use crate::config::{Config, DEVELOPMENT_PREFIX, Sources};
use crate::local::Folder;
use crate::{Server, database, output, signals};

const DEFAULT_DATA: &str = ".croupier";
/// Written to the data folder at each start, so that `croupier admin` finds the database.
const CONFIG_FILE: &str = "dev.toml";
const ADMIN_LOGIN: &str = "admin";
const ADMIN_PASSWORD_FILE: &str = "admin-password";
const ADMIN_TOTP_FILE: &str = "admin-totp";
/// Bots and load tools all come from one address, and play as fast as they can.
const GENEROUS_LIMITS: [&str; 4] = [
    "limits.connections_per_address",
    "limits.intents_per_second",
    "limits.requests_per_second",
    "limits.sign_ins_per_minute",
];
const GENEROUS_RATE: u32 = 100_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many nodes to run, each as a process of its own
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=16))]
    nodes: u16,
    /// The first node's public port; the others take the next ones [default: 7400]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
    port: Option<u16>,
    /// Where Postgres, Redis and the secrets are kept between runs
    #[arg(long, default_value = DEFAULT_DATA, value_name = "DIR")]
    data: PathBuf,
    /// Once ready, print one JSON object, with nodes (name, url, operations, pid), stores and admin
    #[arg(long)]
    json: bool,
}

/// Whatever has started by the time that this returns or fails is stopped.
pub(crate) async fn run(args: Args, sources: Sources, server: &Server) -> Result<()> {
    let stop = signals::stop_request()?;
    let Some(started) = stop.run_until_cancelled(start(&args, sources, server)).await else {
        return Ok(());
    };
    let (folder, mut stores, mut nodes) = started?;
    announce(&args, &folder, &stores, &nodes)?;

    let ended = tokio::select! {
        () = stop.cancelled() => Ok(()),
        ended = nodes.until_all_ended() => ended,
        error = stores.keep_running() => Err(error),
    };
    nodes.stop().await;
    stores.stop().await;
    ended
}

async fn start(
    args: &Args,
    mut sources: Sources,
    server: &Server,
) -> Result<(Folder, Stores, Nodes)> {
    // The last run's file, if it is still set for `admin`, names ports that are gone.
    let written = args.data.join(CONFIG_FILE).canonicalize().ok();
    sources.file.take_if(|file| written.is_some() && file.canonicalize().ok() == written);
    // Mistakes are reported here, once, rather than by every node.
    sources.parse()?.queue_specs(server)?;
    let is_new = !args.data.exists();
    let folder = Folder::claim(&args.data).await?;
    if is_new {
        folder.write_private(".gitignore", "*\n")?;
    }
    let stores = Stores::start(&folder, &sources).await?;
    fill_in(&mut sources, &folder, &stores)?;
    let config = sources.parse()?;
    config.check_secrets()?;

    let migrated = database::migrate(&config.database_options()?).await;
    migrated.with_context(|| {
        format!("cannot use {} (delete it to start afresh)", args.data.display())
    })?;
    ensure_admin(&config, &folder).await?;

    let addresses = public_addresses(args, &config, sources.has("public.listen")?)?;
    let nodes = Nodes::start(&folder, &sources, &config, &addresses).await?;
    Ok((folder, stores, nodes))
}

/// Gives a value to each setting that needs one and has none from the user.
fn fill_in(sources: &mut Sources, folder: &Folder, stores: &Stores) -> Result<()> {
    let mut defaults = stores.settings();
    let secrets = [
        ("auth.token_secret", "token-secret"),
        ("auth.release_secret", "release-secret"),
        ("cluster.secret", "cluster-secret"),
    ];
    for (key, file) in secrets {
        defaults.push((key, format!("{DEVELOPMENT_PREFIX}{}", folder.secret(file)?)));
    }
    defaults.push(("telemetry.log_format", "text".into()));
    defaults.push(("economy.sandbox", "true".into()));
    defaults.extend(GENEROUS_LIMITS.map(|key| (key, GENEROUS_RATE.to_string())));

    let mut file = String::from("# Written by `croupier dev` each time it starts.\n");
    for (key, value) in defaults {
        if !sources.has(key)? {
            file += &format!("{key} = {}\n", Value::from(value.as_str()));
            sources.set(key, value);
        }
    }
    folder.write_private(CONFIG_FILE, &file)?;
    sources.set("node.development", true);
    Ok(())
}

async fn ensure_admin(config: &Config, folder: &Folder) -> Result<()> {
    let password = folder.secret(ADMIN_PASSWORD_FILE)?;
    let database = pool(config.database_options()?, 1);
    let (totp, cost) = (TotpSecret::generate(), config.auth.bcrypt_cost);
    let created =
        accounts::create(&database, ADMIN_LOGIN, &password, Role::Admin, Some(&totp), cost).await;
    database.close().await;
    match created {
        Ok(_) => folder.write_private(ADMIN_TOTP_FILE, &totp.to_base32()).map(drop),
        Err(AccountError::LoginTaken) => Ok(()),
        Err(error) => Err(error).context("cannot create the admin account"),
    }
}

fn public_addresses(args: &Args, config: &Config, is_configured: bool) -> Result<Vec<SocketAddr>> {
    let host = if is_configured { config.public.listen.ip() } else { Ipv4Addr::LOCALHOST.into() };
    let first = args.port.unwrap_or(config.public.listen.port());
    let Some(last) = first.checked_add(args.nodes - 1) else {
        bail!("there are not {} ports from {first} up", args.nodes);
    };
    Ok((first..=last).map(|port| SocketAddr::new(host, port)).collect())
}

fn announce(args: &Args, folder: &Folder, stores: &Stores, nodes: &Nodes) -> Result<()> {
    let admin = json!({"login": ADMIN_LOGIN, "password_file": folder.join(ADMIN_PASSWORD_FILE), "totp_file": folder.join(ADMIN_TOTP_FILE)});
    let config = folder.join(CONFIG_FILE);
    let ready = json!({
        "nodes": nodes.describe(),
        "stores": stores.describe(),
        "admin": admin,
        "config": config,
    });
    output::print(&ready, args.json)?;
    eprintln!("Croupier is ready. Ctrl-C stops it; its data stays in {}.", args.data.display());
    if let Some(url) = ready["nodes"][0]["url"].as_str() {
        eprintln!("To play, open {url} in a browser.");
    }
    Ok(())
}

/// The configuration that a `croupier dev` in this folder has written, if there is one.
pub(crate) fn written_config() -> Option<PathBuf> {
    Some(Path::new(DEFAULT_DATA).join(CONFIG_FILE)).filter(|path| path.is_file())
}
