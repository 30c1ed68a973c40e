//! Setting up whatever the installed Gormes can use.
//!
//! Source: TrebuchetDynamics/gormes-agent (`internal/config`, `internal/skills/store.go`, `internal/tools/mcp/runtime`).

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use super::{
    bridge::{self, Place},
    cannot,
};

const SKILL: &str = include_str!("../../../../SKILL.md");
/// Ends our copy of the skill, which tells it from one that the user wrote.
const SKILL_MARK: &str = "<!-- Written by `gormes-browser install gormes`, which replaces it. -->\n";

/// A Go program holds the import paths of the packages that it was built from.
const OWN_BROWSER: &str = "github.com/chromedp/chromedp";
const MCP_RUNTIME: &str = "gormes-agent/internal/tools/mcp/runtime";
const ANY_RELEASE: &str = "gormes-agent/internal/";

pub fn install(place: &Place, force: bool, program: &Path) -> Result<String, String> {
    let link = bridge::install(place, force, program)?;
    let gormes = which::which("gormes").ok();
    let built = gormes.as_ref().and_then(|gormes| fs::read(gormes).ok()).unwrap_or_default();
    let built = String::from_utf8_lossy(&built);
    if built.contains(ANY_RELEASE) && !built.contains(OWN_BROWSER) {
        return Ok(format!("Route: go-browser-harness, which this Gormes runs for its browser tools.\n{link}"));
    }
    if gormes.is_none() && !home()?.exists() {
        return Ok(format!(
            "Route: go-browser-harness, since no Gormes was found.\n{link}\nOnly older releases run it. Once Gormes is \
             installed, run this again."
        ));
    }
    let skill = install_skill()?;
    let mut report = format!(
        "Route: the terminal tool, taught by the skill {}.\n{}\n{link}",
        skill.display(),
        if built.contains(OWN_BROWSER) {
            "This Gormes drives a browser by itself, so its own browser_* tools do not change, and ignore the link below."
        } else {
            "Which release this Gormes is cannot be told. An older one also runs the link below."
        }
    );
    if which::which(env!("CARGO_PKG_NAME")).is_err() {
        report += "\nThe skill runs `gormes-browser`, which Gormes cannot find until it is installed in a folder that it searches.";
    }
    if built.contains(MCP_RUNTIME) {
        report += "\nIt can also call tools over MCP. Set GORMES_BROWSER_MCP_TOKEN, keep `gormes-browser mcp --launch --http \
            127.0.0.1:8931` running, and add to its mcp_servers the url http://127.0.0.1:8931/mcp with the header \
            `Authorization: Bearer TOKEN`.";
    }
    Ok(report)
}

pub fn uninstall(place: &Place, program: &Path) -> Result<String, String> {
    let mut report = bridge::uninstall(place, program)?;
    if let Some(skill) = skill_file().ok().filter(|skill| is_our_skill(skill)) {
        fs::remove_file(&skill).map_err(cannot("remove", &skill))?;
        // It stays if the user has put anything else there.
        let _ = skill.parent().map(fs::remove_dir);
        report += &format!("\nRemoved {}.", skill.display());
    }
    Ok(report)
}

fn home() -> Result<PathBuf, String> {
    let named = env::var_os("GORMES_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    named.or_else(|| Some(dirs::home_dir()?.join(".gormes"))).ok_or_else(|| "set GORMES_HOME to Gormes' home".into())
}

fn skill_file() -> Result<PathBuf, String> {
    Ok(home()?.join("skills").join("active").join(env!("CARGO_PKG_NAME")).join("SKILL.md"))
}

fn is_our_skill(file: &Path) -> bool {
    fs::read_to_string(file).is_ok_and(|skill| skill.ends_with(SKILL_MARK))
}

fn install_skill() -> Result<PathBuf, String> {
    let file = skill_file()?;
    if file.exists() && !is_our_skill(&file) {
        return Err(format!("{} was not written by `install gormes`; move it away first", file.display()));
    }
    let folder = file.parent().unwrap_or(&file);
    fs::create_dir_all(folder).map_err(cannot("create", folder))?;
    fs::write(&file, format!("{SKILL}\n{SKILL_MARK}")).map_err(cannot("write", &file))?;
    Ok(file)
}
