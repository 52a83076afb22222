//! Builds the pages into `web/dist`. If that cannot be done, the server is built without them.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// `no` takes `web/dist` as it is. `yes` makes a failure to build the pages an error.
const SWITCH: &str = "CROUPIER_BUILD_PAGES";
const WEB: &str = "..";
/// Relative to `web`, besides its `src` and the games' schemas.
const INPUTS: [&str; 5] =
    ["index.html", "package-lock.json", "public", "vite.config.ts", "../proto/croupier"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed={SWITCH}");
    let web = Path::new(WEB);
    let switch = env::var(SWITCH).unwrap_or_default();
    // A debug build reads `dist` as it runs, so a change of the pages is no reason to compile it again.
    let embeds = env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();

    // Even empty, so that the pages can be added later.
    fs::create_dir_all(web.join("dist"))?;
    if switch == "no" {
        if embeds {
            watch(&web.join("dist"));
        }
        return Ok(());
    }
    if embeds {
        watch_sources(web)?;
    }
    if let Err(error) = build(web) {
        let level = if switch == "yes" { "error" } else { "warning" };
        println!("cargo::{level}=the web pages were not built, and need Node 20.19+: {error}");
        println!("cargo::rerun-if-env-changed=PATH");
    }
    Ok(())
}

fn build(web: &Path) -> io::Result<()> {
    let modified = |path: &str| web.join(path).metadata().and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        npm(web, &["ci", "--include=dev"])?;
    }
    npm(web, &["run", "build"])
}

fn npm(web: &Path, arguments: &[&str]) -> io::Result<()> {
    let command = format!("`npm {}`", arguments.join(" "));
    // Cargo would take npm's standard output for instructions.
    let status = Command::new("npm").args(arguments).current_dir(web).stdout(io::stderr()).status();
    match status {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(io::Error::other(format!("{command} ended with {status}"))),
        Err(error) => Err(io::Error::other(format!("cannot run {command}: {error}"))),
    }
}

fn watch_sources(web: &Path) -> io::Result<()> {
    INPUTS.iter().for_each(|input| watch(&web.join(input)));
    for entry in web.join("src").read_dir()? {
        let path = entry?.path();
        // The build itself writes this one.
        if !path.ends_with("gen") {
            watch(&path);
        }
    }
    for engine in web.join("../engines").read_dir()? {
        let schemas = engine?.path().join("proto");
        if schemas.exists() {
            watch(&schemas);
        }
    }
    Ok(())
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}
