//! Putting the plugin (`integrations/hermes`) into Hermes, and taking it out.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::process::Command;

use super::{cannot, output};

const PLUGIN: &str = "gormes-browser";
const FILES: [(&str, &str); 6] = [
    ("plugin.yaml", include_str!("../../../../integrations/hermes/plugin.yaml")),
    ("__init__.py", include_str!("../../../../integrations/hermes/__init__.py")),
    ("guards.py", include_str!("../../../../integrations/hermes/guards.py")),
    ("host.py", include_str!("../../../../integrations/hermes/host.py")),
    ("sessions.py", include_str!("../../../../integrations/hermes/sessions.py")),
    ("vision.py", include_str!("../../../../integrations/hermes/vision.py")),
];
const CONFIGURE: &str = include_str!("../../../../integrations/hermes/configure.py");
const CHECK: &str = include_str!("../../../../integrations/hermes/check.py");
/// Marks the folder as ours.
const RECEIPT: &str = "installed.json";

#[derive(clap::Args, Debug)]
#[group(skip)]
pub struct Args {
    /// The Python that Hermes runs on [default: found from the `hermes` on PATH]
    #[arg(long, value_name = "FILE")]
    python: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Receipt {
    version: u32,
    /// What the plugin starts.
    program: PathBuf,
    python: Option<PathBuf>,
    /// The `browser.backend` entry that `install` replaced, as `configure.py` printed it.
    former_backend: Option<String>,
}

impl Receipt {
    fn read(folder: &Path) -> Option<Self> {
        serde_json::from_slice(&fs::read(folder.join(RECEIPT)).ok()?).ok()
    }
}

pub async fn install(args: &Args, program: &Path) -> Result<String, String> {
    let hermes = Hermes::find(args.python.clone()).await?;
    let folder = hermes.own_folder()?;
    let earlier = Receipt::read(&folder);
    let is_upgrade = earlier.is_some();
    // First, because it is the step that can be refused; Hermes passes over an enabled plugin that is missing.
    let replaced = Some(hermes.configure("enable", None).await?).filter(|printed| !printed.is_empty());
    let former_backend = replaced.or(earlier.and_then(|earlier| earlier.former_backend));
    let receipt = Receipt { version: 1, program: program.into(), python: Some(hermes.python.clone()), former_backend };
    let receipt = serde_json::to_string(&receipt).map_err(|why| why.to_string())?;
    fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
    for (name, content) in [(RECEIPT, receipt.as_str())].into_iter().chain(FILES) {
        fs::write(folder.join(name), content).map_err(cannot("write", &folder.join(name)))?;
    }
    match hermes.check().await {
        Ok(()) => Ok(format!(
            "Installed {}, and loaded it once.\nEnabled it in {}, with leave to replace Hermes' browser tools, and \
             turned browser_exec off.\nRestart Hermes to use it.",
            folder.display(),
            hermes.config.display()
        )),
        // Taking it away would hand its user's pages to tools without our guards.
        Err(why) if is_upgrade => Err(format!("{why}\nThe plugin stays; `uninstall hermes` removes it.")),
        Err(why) => hermes.remove(&folder).await.and(Err(format!("{why}\nNothing was installed."))),
    }
}

pub async fn uninstall(args: &Args) -> Result<String, String> {
    let hermes = Hermes::find(args.python.clone()).await?;
    hermes.remove(&hermes.own_folder()?).await
}

/// For `--doctor`: whether the plugin loads. `None` where it is not installed.
pub async fn examine() -> Option<Result<String, String>> {
    let home = env::var_os("HERMES_HOME").map(PathBuf::from).or_else(|| Some(dirs::home_dir()?.join(".hermes")));
    let receipt = home.and_then(|home| Receipt::read(&home.join("plugins").join(PLUGIN)));
    // An upgrade of Hermes can leave its former environment behind, so the one in use now comes first.
    let hermes = match (Hermes::find(None).await, receipt) {
        (Ok(hermes), _) => Ok(hermes),
        (Err(why), Some(Receipt { python: None, .. })) => Err(why),
        (Err(_), receipt) => Hermes::find(receipt?.python).await,
    };
    let hermes = match hermes {
        Ok(hermes) => hermes,
        Err(why) => return Some(Err(why)),
    };
    let folder = hermes.own_folder().ok().filter(|folder| folder.exists())?;
    let is_current =
        |(name, content): &(&str, &str)| fs::read(folder.join(name)).is_ok_and(|it| it == content.as_bytes());
    let advice =
        if FILES.iter().all(is_current) { "" } else { "; it is from another release, so run `install hermes`" };
    Some(match hermes.check().await {
        Ok(()) => Ok(format!("the plugin in {} loads{advice}", folder.display())),
        Err(why) => Err(format!("{why}{advice}")),
    })
}

struct Hermes {
    python: PathBuf,
    /// Of the active profile.
    config: PathBuf,
}

impl Hermes {
    async fn find(python: Option<PathBuf>) -> Result<Self, String> {
        let python = match python {
            Some(python) => python,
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
    async fn configure(&self, verb: &str, former_backend: Option<String>) -> Result<String, String> {
        output(self.script(CONFIGURE).args([verb, PLUGIN]).arg(&self.config).args(former_backend)).await
    }

    async fn check(&self) -> Result<(), String> {
        let home = self.config.parent().unwrap_or(&self.config);
        output(self.script(CHECK).arg(PLUGIN).env("HERMES_HOME", home)).await.map(drop)
    }

    async fn remove(&self, folder: &Path) -> Result<String, String> {
        self.configure("disable", Receipt::read(folder).and_then(|receipt| receipt.former_backend)).await?;
        if !folder.exists() {
            return Ok(format!("There is no plugin in {}.", folder.display()));
        }
        fs::remove_dir_all(folder).map_err(cannot("remove", folder))?;
        Ok(format!("Removed {}. Restart Hermes to get its own browser tools back.", folder.display()))
    }

    fn script(&self, source: &str) -> Command {
        let mut command = Command::new(&self.python);
        command.args(["-I", "-Xutf8", "-c", source]);
        command
    }
}

async fn find_python() -> Result<PathBuf, String> {
    let hermes =
        which::which("hermes").map_err(|_| "there is no `hermes` on PATH; install Hermes, or give --python")?;
    let python_in = |folder: &Path| which::which(folder.join("python")).ok();
    let real = dunce::canonicalize(&hermes).map_err(cannot("read", &hermes))?;
    // pip, pipx and uv leave `hermes` in its environment, but a wrapper may sit beside any Python.
    if let Some(python) = real.parent().and_then(python_in)
        && has_hermes(&python).await
    {
        return Ok(python);
    }
    // Hermes' installer leaves a wrapper on PATH, and the environment in Hermes' home, above any profile.
    let config = config_path(&mut Command::new(&hermes)).await?;
    let scripts = if cfg!(windows) { "Scripts" } else { "bin" };
    let environments = config.ancestors().skip(1).take(3).flat_map(environments_in);
    for python in environments.filter_map(|environment| python_in(&environment.join(scripts))) {
        if has_hermes(&python).await {
            return Ok(python);
        }
    }
    Err(format!("cannot tell which Python {} runs on; give --python", hermes.display()))
}

/// Newer releases name theirs in `installs/KEY/facts.json`, and older ones have `hermes-agent/venv`.
fn environments_in(home: &Path) -> Vec<PathBuf> {
    let named = |install: fs::DirEntry| {
        let facts = fs::read_to_string(install.path().join("facts.json")).ok()?;
        let facts: Value = serde_json::from_str(facts.trim_start_matches('\u{feff}')).ok()?;
        facts["packages"]["venv"]["environment"].as_str().map(PathBuf::from)
    };
    let installs = fs::read_dir(home.join("installs")).into_iter().flatten().flatten();
    installs.filter_map(named).chain([home.join("hermes-agent").join("venv")]).collect()
}

async fn has_hermes(python: &Path) -> bool {
    output(Command::new(python).args(["-I", "-c", "import hermes_cli"])).await.is_ok()
}

async fn config_path(hermes: &mut Command) -> Result<PathBuf, String> {
    let printed = output(hermes.args(["config", "path"]).env("PYTHONUTF8", "1")).await?;
    let path = printed.lines().last().map(PathBuf::from).filter(|path| path.ends_with("config.yaml"));
    path.ok_or_else(|| "`hermes config path` did not name a config.yaml".into())
}
