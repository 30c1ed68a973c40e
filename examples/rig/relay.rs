//! Stands between the executor and a browser, so that the browser can be lost without being harmed.

use std::{
    fs, io,
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

use serde_json::json;
use tempfile::TempDir;
use url::Url;

use super::{Browser, Result, Rig, Session};

pub struct Relay {
    /// The same browser, reached through the relay.
    pub browser: Browser,
    state: Arc<Mutex<State>>,
    _keeper: Option<(Session, TempDir)>,
}

#[derive(Default)]
struct State {
    streams: Vec<TcpStream>,
    /// `Some` once cut.
    reconnects: Option<usize>,
}

impl Relay {
    /// `None` in a replay, whose transcript holds the loss.
    pub fn start(rig: &Rig<'_>) -> Result<Option<Self>> {
        let (endpoint, keeper) = match &rig.setup.browser {
            Browser::Replay => return Ok(None),
            Browser::Endpoint(url) => (url.clone(), None),
            Browser::Launch => launch(rig).map(|(url, keeper)| (url, Some(keeper)))?,
        };
        let mut url = Url::parse(&endpoint)?;
        let upstream = url.socket_addrs(|| None)?;
        let listener = TcpListener::bind("127.0.0.1:0")?;
        url.set_host(Some("127.0.0.1"))?;
        url.set_port(Some(listener.local_addr()?.port())).map_err(|()| "the endpoint takes no port")?;
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let _ = shared.lock().expect("no holder panics").connect(client, &upstream);
            }
        });
        Ok(Some(Self { browser: Browser::Endpoint(url.into()), state, _keeper: keeper }))
    }

    /// Drops every connection, and from now on counts and drops each new one.
    pub fn cut(&self) {
        let mut state = self.state.lock().expect("no holder panics");
        state.reconnects = Some(0);
        for stream in state.streams.drain(..) {
            let _ = stream.shutdown(Shutdown::Both);
        }
    }

    pub fn reconnects(&self) -> usize {
        self.state.lock().expect("no holder panics").reconnects.unwrap_or(0)
    }
}

impl State {
    fn connect(&mut self, client: TcpStream, upstream: &[SocketAddr]) -> io::Result<()> {
        if let Some(reconnects) = &mut self.reconnects {
            *reconnects += 1;
            return Ok(());
        }
        let browser = TcpStream::connect(upstream)?;
        for (from, to) in [(&client, &browser), (&browser, &client)] {
            let (mut from, mut to) = (from.try_clone()?, to.try_clone()?);
            to.set_nodelay(true)?;
            thread::spawn(move || (io::copy(&mut from, &mut to), to.shutdown(Shutdown::Write)));
        }
        self.streams.extend([client, browser]);
        Ok(())
    }
}

/// Has a process of its own launch and keep a browser, and reads the port from that browser's profile.
fn launch(rig: &Rig<'_>) -> Result<(String, (Session, TempDir))> {
    let temporary = TempDir::new()?;
    let mut command = rig.command();
    // The relay needs a port, where the browser would otherwise have only a pipe.
    command.args(["run", "--launch", "--browser-arg=--remote-debugging-port=0"]);
    command.envs(["TMPDIR", "TMP"].map(|name| (name, temporary.path())));
    let mut keeper = Session::start(&mut command, "keeper")?;
    keeper.must(json!({"kind": "navigate", "url": rig.url("index.html")}))?;
    let mut profiles = fs::read_dir(temporary.path())?.flatten();
    let announced = profiles.find_map(|profile| fs::read_to_string(profile.path().join("DevToolsActivePort")).ok());
    let port = announced.as_deref().and_then(|text| text.lines().next()).ok_or("the browser announced no port")?;
    Ok((format!("http://127.0.0.1:{port}"), (keeper, temporary)))
}
