//! A headless Chromium that lasts for one test.

use std::{
    env, fs,
    io::{BufReader, Write},
    net::TcpStream,
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{PATIENCE, site::read_message, wait_for, wait_until};

pub struct Chromium {
    /// `http://127.0.0.1:PORT`.
    pub url: String,
    /// `ws://127.0.0.1:PORT/devtools/browser/ID`.
    pub websocket_url: String,
    pub port: u16,
    child: Option<Child>,
    profile: TempDir,
}

impl Chromium {
    /// Returns once the browser has its first tab, `about:blank`, which stands for the operator's.
    pub fn start() -> Self {
        Self::with_flags(&[])
    }

    pub fn with_flags(flags: &[&str]) -> Self {
        let profile = TempDir::new().unwrap();
        // Otherwise, what a test lets it download would land in the developer's own folder.
        let preferences = json!({"download": {"default_directory": profile.path().join("Downloads")}});
        fs::create_dir(profile.path().join("Default")).unwrap();
        fs::write(profile.path().join("Default/Preferences"), preferences.to_string()).unwrap();
        let mut command = Command::new(Self::binary());
        command.args(["--headless", "--remote-debugging-port=0", "--window-size=1280,900", "--no-first-run"]);
        command.args(
            ["gpu", "quic", "sync", "background-networking", "component-update"].map(|x| format!("--disable-{x}")),
        );
        #[cfg(unix)]
        {
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            command.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
        }
        command.arg(format!("--user-data-dir={}", profile.path().display())).args(flags).arg("about:blank");
        // A cloud's browser is told to download to a relative path.
        command.current_dir(profile.path());
        let child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let mut chromium =
            Self { url: String::new(), websocket_url: String::new(), port: 0, child: Some(child), profile };
        let (port, path) = wait_for("Chromium's debugging port", || {
            let text = fs::read_to_string(chromium.profile.path().join("DevToolsActivePort")).ok()?;
            let (port, path) = text.split_once('\n')?;
            Some((port.trim().parse().ok()?, path.trim().to_owned()))
        });
        chromium.port = port;
        chromium.url = format!("http://127.0.0.1:{port}");
        chromium.websocket_url = format!("ws://127.0.0.1:{port}{path}");
        wait_until("Chromium's first tab", || !chromium.tabs().is_empty());
        chromium
    }

    /// `CHROME_PATH`, or the first Chromium on `PATH`.
    pub fn binary() -> PathBuf {
        let on_path =
            || ["chromium", "chromium-browser", "google-chrome"].iter().find_map(|name| which::which(name).ok());
        env::var_os("CHROME_PATH").map(PathBuf::from).or_else(on_path).expect("install Chromium or set CHROME_PATH")
    }

    /// The open pages, as `/json/list` describes them: `id`, `url`, `title`.
    pub fn tabs(&self) -> Vec<Value> {
        let targets: Vec<Value> = serde_json::from_str(&self.http("GET", "/json/list")).unwrap();
        targets.into_iter().filter(|target| target["type"] == "page").collect()
    }

    /// Opens a tab as the operator would, and gives its id.
    pub fn open_tab(&self, url: &str) -> String {
        let tab: Value = serde_json::from_str(&self.http("PUT", &format!("/json/new?{url}"))).unwrap();
        tab["id"].as_str().unwrap().to_owned()
    }

    pub fn close_tab(&self, id: &str) {
        self.http("GET", &format!("/json/close/{id}"));
    }

    /// Ends the browser and its child processes at once.
    pub fn kill(&mut self) {
        let Some(mut child) = self.child.take() else { return };
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&child),
            rustix::process::Signal::KILL,
        );
        let _ = child.kill();
        let _ = child.wait();
    }

    fn http(&self, method: &str, path: &str) -> String {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
            .write_all(format!("{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\n\r\n", self.port).as_bytes())
            .unwrap();
        read_message(&mut BufReader::new(stream)).expect("Chromium answers").body
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        self.kill();
    }
}
