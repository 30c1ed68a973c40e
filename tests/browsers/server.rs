//! Real WebDriver servers that last for one test. `.ci/install/webdriver.sh` installs them.

use std::{
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
};

use rustix::process::{Pid, Signal, geteuid, kill_process_group};
use tempfile::TempDir;

use crate::support::{PATIENCE, Run, Value, json, repository, wait_until};

/// Dropping it kills the server and its browsers.
pub struct Server {
    pub port: u16,
    child: Child,
    _home: TempDir,
}

impl Server {
    pub fn geckodriver() -> Self {
        let port = spare_port();
        let mut command = Command::new(repository(".cache/webdriver/gecko/bin/geckodriver"));
        Self::start(port, command.args([&format!("--port={port}"), "--websocket-port=0"]))
    }

    pub fn chromedriver() -> Self {
        let port = spare_port();
        Self::start(port, Command::new("chromedriver").arg(format!("--port={port}")))
    }

    /// `arguments` starts with the role: `hub`, `node` or `standalone`.
    pub fn selenium(arguments: &str) -> Self {
        let port = spare_port();
        let drivers = [repository(".cache/webdriver/gecko/bin")].into_iter();
        let path = std::env::join_paths(drivers.chain(std::env::split_paths(&std::env::var_os("PATH").unwrap())));
        let mut command = Command::new("java");
        command.args(["-XX:TieredStopAtLevel=1", "-jar"]).arg(repository(".cache/webdriver/selenium-server.jar"));
        command.args(arguments.split(' ')).args(["--host", "127.0.0.1", "--port", &port.to_string()]);
        Self::start(port, command.env("PATH", path.unwrap()).envs([("SE_OFFLINE", "true"), ("SE_AVOID_STATS", "true")]))
    }

    fn start(port: u16, command: &mut Command) -> Self {
        let home = TempDir::new().unwrap();
        command.envs([("HOME", home.path()), ("TMPDIR", home.path())]).process_group(0);
        let child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        let server = Self { port, child: child.expect("run .ci/install/webdriver.sh first"), _home: home };
        wait_until("the WebDriver server", || !server.status().is_null());
        server
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// Null if it does not answer.
    pub fn status(&self) -> Value {
        let ask = || {
            let mut stream = TcpStream::connect(("127.0.0.1", self.port)).ok()?;
            stream.set_read_timeout(Some(PATIENCE)).ok()?;
            write!(stream, "GET /status HTTP/1.1\r\nHost: 127.0.0.1:{}\r\n\r\n", self.port).ok()?;
            let mut body =
                std::io::BufReader::new(stream).bytes().map_while(Result::ok).skip_while(|byte| *byte != b'{');
            let mut text = Vec::new();
            loop {
                text.push(body.next()?);
                if text.ends_with(b"}")
                    && let Ok(mut reply) = serde_json::from_slice::<Value>(&text)
                {
                    return Some(reply["value"].take());
                }
            }
        };
        ask().unwrap_or_default()
    }

    /// The variables that reach this server, for `firefox` or `chrome`.
    pub fn settings(&self, browser: &str) -> Vec<(&'static str, String)> {
        let mut arguments = vec!["--headless", "--disable-gpu", "--window-size=1280,900"];
        arguments.extend(geteuid().is_root().then_some("--no-sandbox"));
        let capabilities =
            if browser == "chrome" { json!({"goog:chromeOptions": {"args": arguments}}) } else { json!({}) };
        vec![
            ("GORMES_BROWSER_WEBDRIVER_URL", self.url()),
            ("GORMES_BROWSER_WEBDRIVER_BROWSER", browser.into()),
            ("GORMES_BROWSER_WEBDRIVER_CAPABILITIES", capabilities.to_string()),
            ("GORMES_BROWSER_TIMEOUT_MS", "55000".into()),
        ]
    }

    pub fn run(&self, browser: &str, flags: &[&str]) -> Run {
        let settings = self.settings(browser);
        Run::with_env(flags, &settings.iter().map(|(name, value)| (*name, value.as_str())).collect::<Vec<_>>())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.wait();
    }
}

pub fn spare_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}
