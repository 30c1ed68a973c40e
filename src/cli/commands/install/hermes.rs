//! Putting the plugin (`integrations/hermes`) into Hermes, and taking it out.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Stdio,
    time::Duration,
};

use serde_json::json;
use tokio::{process::Command, time::timeout};

use super::cannot;

const PLUGIN: &str = "gormes-browser";
const FILES: [(&str, &str); 5] = [
    ("plugin.yaml", include_str!("../../../../integrations/hermes/plugin.yaml")),
    ("__init__.py", include_str!("../../../../integrations/hermes/__init__.py")),
    ("guards.py", include_str!("../../../../integrations/hermes/guards.py")),
    ("sessions.py", include_str!("../../../../integrations/hermes/sessions.py")),
    ("vision.py", include_str!("../../../../integrations/hermes/vision.py")),
];
const CONFIGURE: &str = include_str!("../../../../integrations/hermes/configure.py");
/// Tells the plugin where this program is, and marks the folder as ours.
const RECEIPT: &str = "installed.json";
const COMMAND_TIMEOUT: Duration = Duration::from_secs(120);

#[derive(clap::Args, Debug)]
#[group(skip)]
pub struct Args {
    /// The Python that Hermes runs on [default: found from the `hermes` on PATH]
    #[arg(long, value_name = "FILE")]
    python: Option<PathBuf>,
}

pub async fn install(args: &Args, program: &Path) -> Result<String, String> {
    let hermes = Hermes::find(args).await?;
    let folder = hermes.own_folder()?;
    // First, because it is the step that can be refused; Hermes passes over an enabled plugin that is missing.
    hermes.configure("enable").await?;
    fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
    let receipt = json!({"version": 1, "program": program.to_string_lossy()}).to_string();
    for (name, content) in [(RECEIPT, receipt.as_str())].into_iter().chain(FILES) {
        fs::write(folder.join(name), content).map_err(cannot("write", &folder.join(name)))?;
    }
    Ok(format!(
        "Installed {}.\nEnabled it in {}, with leave to replace Hermes' browser tools.\nRestart Hermes to use it.",
        folder.display(),
        hermes.config.display()
    ))
}

pub async fn uninstall(args: &Args) -> Result<String, String> {
    let hermes = Hermes::find(args).await?;
    let folder = hermes.own_folder()?;
    hermes.configure("disable").await?;
    if !folder.exists() {
        return Ok(format!("There is no plugin in {}.", folder.display()));
    }
    fs::remove_dir_all(&folder).map_err(cannot("remove", &folder))?;
    Ok(format!("Removed {}. Restart Hermes to get its own browser tools back.", folder.display()))
}

struct Hermes {
    python: PathBuf,
    /// Of the active profile.
    config: PathBuf,
}

impl Hermes {
    async fn find(args: &Args) -> Result<Self, String> {
        let python = match &args.python {
            Some(python) => python.clone(),
            None => find_python().await?,
        };
        let config = config_path(Command::new(&python).args(["-I", "-Xutf8", "-m", "hermes_cli.main"])).await?;
        Ok(Self { python, config })
    }

    fn own_folder(&self) -> Result<PathBuf, String> {
        let folder = self.config.with_file_name("plugins").join(PLUGIN);
        if folder.exists() && !folder.join(RECEIPT).exists() {
            return Err(format!("{} was not made by `install hermes`; move it away first", folder.display()));
        }
        Ok(folder)
    }

    /// Hermes' own `plugins enable` would write the whole file anew, without its comments.
    async fn configure(&self, verb: &str) -> Result<String, String> {
        output(Command::new(&self.python).args(["-I", "-Xutf8", "-c", CONFIGURE, verb, PLUGIN]).arg(&self.config)).await
    }
}

async fn find_python() -> Result<PathBuf, String> {
    let hermes =
        which::which("hermes").map_err(|_| "there is no `hermes` on PATH; install Hermes, or give --python")?;
    let python_in = |folder: &Path| which::which(folder.join("python")).ok();
    let real = dunce::canonicalize(&hermes).map_err(cannot("read", &hermes))?;
    // pip, pipx and uv leave `hermes` in its environment, but a wrapper may sit beside any Python.
    if let Some(python) = real.parent().and_then(python_in)
        && output(Command::new(&python).args(["-I", "-c", "import hermes_cli"])).await.is_ok()
    {
        return Ok(python);
    }
    // Hermes' installer leaves a wrapper on PATH, and the environment in Hermes' home, above any profile.
    let config = config_path(&mut Command::new(&hermes)).await?;
    let scripts = if cfg!(windows) { "Scripts" } else { "bin" };
    (config.ancestors().skip(1).take(3))
        .find_map(|home| python_in(&home.join("hermes-agent").join("venv").join(scripts)))
        .ok_or_else(|| format!("cannot tell which Python {} runs on; give --python", hermes.display()))
}

async fn config_path(hermes: &mut Command) -> Result<PathBuf, String> {
    let printed = output(hermes.args(["config", "path"])).await?;
    let path = printed.lines().last().map(PathBuf::from).filter(|path| path.ends_with("config.yaml"));
    path.ok_or_else(|| "`hermes config path` did not name a config.yaml".into())
}

async fn output(command: &mut Command) -> Result<String, String> {
    let program = PathBuf::from(command.as_std().get_program());
    let running = command.env("PYTHONUTF8", "1").stdin(Stdio::null()).kill_on_drop(true).output();
    let ended = timeout(COMMAND_TIMEOUT, running).await.map_err(|_| format!("{} did not finish", program.display()))?;
    let ended = ended.map_err(cannot("run", &program))?;
    let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
    if ended.status.success() { Ok(text(&ended.stdout)) } else { Err(text(&ended.stderr)) }
}
