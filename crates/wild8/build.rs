//! Builds the web client and lists its files for `include_bytes!`.
//!
//! The build runs on a copy in `OUT_DIR`, so it works from a read-only checkout and leaves a
//! developer's `node_modules` alone. `WILD8_PREBUILT_CLIENT` names a finished build to use instead.

use std::{
    env,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

const PREBUILT: &str = "WILD8_PREBUILT_CLIENT";
const LOCKFILE: &str = "package-lock.json";
const SOURCES: [&str; 9] = [
    ".npmrc",
    "index.html",
    LOCKFILE,
    "package.json",
    "public",
    "scripts",
    "src",
    "tsconfig.json",
    "vite.config.ts",
];
const NEEDS_NODE: &str =
    "Wild8 needs Node.js 20.19+ or 22.12+, with npm, to build its web client; see nodejs.org";

fn main() -> ExitCode {
    match embed_client() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn embed_client() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    println!("cargo::rerun-if-env-changed={PREBUILT}");
    let built = match env::var_os(PREBUILT).filter(|folder| !folder.is_empty()) {
        Some(folder) => {
            let folder = std::path::absolute(folder)?;
            watch(&folder);
            folder
        }
        None => build_client(Path::new("../../web"), &out.join("web"))?,
    };
    ensure!(built.join("index.html").is_file(), "{} holds no built client", built.display());

    let mut list = String::from("&[\n");
    for file in files_in(&built)? {
        let name = file.strip_prefix(&built)?.to_string_lossy().replace('\\', "/");
        writeln!(list, "({name:?}, include_bytes!({file:?})),")?;
    }
    Ok(fs::write(out.join("client_files.rs"), list + "]")?)
}

fn build_client(web: &Path, copy: &Path) -> Result<PathBuf> {
    check_node()?;
    for source in SOURCES {
        watch(&web.join(source));
        if copy.join(source).is_dir() {
            fs::remove_dir_all(copy.join(source))?;
        }
        for file in files_in(&web.join(source))? {
            let target = copy.join(file.strip_prefix(web)?);
            fs::create_dir_all(target.parent().unwrap_or(copy))?;
            // Not `fs::copy`, which would carry a read-only mode over and block the next build.
            fs::write(target, fs::read(file)?)?;
        }
    }
    let installed = copy.join("node_modules/.wild8-installed-lockfile");
    let wanted = fs::read(copy.join(LOCKFILE))?;
    if fs::read(&installed).ok().as_ref() != Some(&wanted) {
        npm(&["ci", "--include=dev", "--no-audit", "--no-fund"], copy)?;
        fs::write(installed, wanted)?;
    }
    npm(&["run", "build"], copy)?;
    Ok(copy.join("dist"))
}

fn check_node() -> Result<()> {
    let output = Command::new("node").arg("--version").output().ok();
    let output = output.with_context(|| format!("Node.js was not found. {NEEDS_NODE}"))?;
    let version = String::from_utf8_lossy(&output.stdout);
    let version = version.trim().trim_start_matches('v');
    let mut numbers = version.split('.').map(|number| number.parse::<u32>().unwrap_or(0));
    let found = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
    let supported = ((20, 19)..(21, 0)).contains(&found) || found >= (22, 12);
    ensure!(supported, "Node.js {version} will not do. {NEEDS_NODE}");
    Ok(())
}

fn npm(arguments: &[&str], folder: &Path) -> Result<()> {
    let status = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" })
        .args(arguments)
        .current_dir(folder)
        .env_remove("WILD8_CLIENT_OUT")
        // Cargo reads our standard output as instructions.
        .stdout(std::io::stderr())
        .status()
        .with_context(|| format!("npm was not found. {NEEDS_NODE}"))?;
    ensure!(status.success(), "`npm {}` failed; its output is above", arguments.join(" "));
    Ok(())
}

fn files_in(path: &Path) -> Result<Vec<PathBuf>> {
    let entries: Result<Vec<_>, _> = WalkDir::new(path).sort_by_file_name().into_iter().collect();
    Ok(entries?.into_iter().map(|entry| entry.into_path()).filter(|path| path.is_file()).collect())
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}
