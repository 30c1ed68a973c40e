//! A web site on loopback that notes what reaches it.
//!
//! It gives each connection a thread of its own. A pooled server can queue a request behind one of the idle
//! connections that a browser opens ahead of time, which would look like a slow page.

use std::{
    collections::HashMap,
    fs,
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    sync::{Arc, Condvar, Mutex, MutexGuard},
    thread,
    time::Duration,
};

use url::Url;

use super::{PATIENCE, poll, repository};

/// Each report carries its time and number, because the network may reorder them.
const REPORT_SCRIPT: &str = "var reported = 0; function report(what) { const at = performance.timeOrigin + \
    performance.now(); return fetch('/report', {method: 'POST', keepalive: true, \
    body: JSON.stringify([at, reported++, String(what)])}); }";

/// Serves `fixtures/pages`, the pages that a test adds, and these routes:
///
/// | route | answer |
/// | --- | --- |
/// | `/echo?text=T` | `T` as plain text |
/// | `/redirect?to=URL` | 302 |
/// | `/download?name=N&text=T` | an attachment |
/// | `/hang` | nothing, until [`Site::release`] |
/// | `/staff` | 401, unless `staff` signs in with [`PASSWORD`](super::PASSWORD) |
/// | `/report.js` | defines `report(x)`, which [`Site::saw`] checks |
///
/// Every route takes `delay` (ms), `status`, and `header` (`Name: value`).
pub struct Site {
    /// `http://127.0.0.1:PORT`.
    pub origin: String,
    /// `http://localhost:PORT`: the same server, but another site to a browser.
    pub cross: String,
    pub port: u16,
    shared: Arc<Shared>,
}

/// One request that the site received.
#[derive(Clone, Debug)]
pub struct Visit {
    pub method: String,
    pub url: Url,
    /// By lower-case name.
    pub headers: HashMap<String, String>,
    pub body: String,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    released: Condvar,
}

#[derive(Default)]
struct State {
    pages: HashMap<String, String>,
    visits: Vec<Visit>,
    releases: usize,
    is_stopped: bool,
}

impl Site {
    pub fn start() -> Self {
        Self::on_port(0)
    }

    pub fn on_port(port: u16) -> Self {
        let listener = TcpListener::bind(("127.0.0.1", port)).expect("the port is free");
        let port = listener.local_addr().unwrap().port();
        let shared = Arc::<Shared>::default();
        let server = shared.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| !server.state().is_stopped) {
                let server = server.clone();
                thread::spawn(move || server.converse(&stream, port));
            }
        });
        Self { origin: format!("http://127.0.0.1:{port}"), cross: format!("http://localhost:{port}"), port, shared }
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}/{}", self.origin, path.trim_start_matches('/'))
    }

    /// Serves `html` after a doctype and the `report` script, and gives its URL.
    pub fn page(&self, path: &str, html: &str) -> String {
        self.file(path, &format!("<!doctype html><script>{REPORT_SCRIPT}</script>{html}"))
    }

    /// Serves `content` as it is, but for `{{ORIGIN}}` and `{{CROSS}}`, and gives its URL.
    pub fn file(&self, path: &str, content: &str) -> String {
        self.shared.state().pages.insert(path.trim_start_matches('/').to_owned(), content.to_owned());
        self.url(path)
    }

    pub fn visits(&self) -> Vec<Visit> {
        self.shared.state().visits.clone()
    }

    /// The requests for one path, such as `/order`.
    pub fn visits_to(&self, path: &str) -> Vec<Visit> {
        self.visits().into_iter().filter(|visit| visit.url.path() == path).collect()
    }

    pub fn reports(&self) -> Vec<String> {
        let visits = self.visits_to("/report");
        let mut reports: Vec<(f64, u32, String)> = visits.iter().flat_map(|v| serde_json::from_str(&v.body)).collect();
        reports.sort_by(|a, b| a.partial_cmp(b).unwrap());
        reports.into_iter().map(|report| report.2).collect()
    }

    /// Asserts that the pages have reported exactly this so far, in this order.
    #[track_caller]
    pub fn saw(&self, expected: &[&str]) {
        poll(PATIENCE / 6, || (self.reports().len() >= expected.len()).then_some(()));
        // An event too many would still be on its way.
        poll(Duration::from_millis(100), || (self.reports().len() > expected.len()).then_some(()));
        assert_eq!(self.reports(), expected, "what the pages reported");
    }

    /// Answers the `/hang` requests that have arrived.
    pub fn release(&self) {
        self.shared.state().releases += 1;
        self.shared.released.notify_all();
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.shared.state().is_stopped = true;
        self.release();
        // Wakes the listener, which then sees that it has stopped.
        let _ = TcpStream::connect(("127.0.0.1", self.port));
    }
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    fn converse(&self, mut stream: &TcpStream, port: u16) -> Option<()> {
        stream.set_nodelay(true).ok()?;
        let mut reader = BufReader::new(stream);
        loop {
            let Message { start, headers, body } = read_message(&mut reader)?;
            let mut words = start.split(' ');
            let method = words.next()?.to_owned();
            let url = Url::parse(&format!("http://{}", headers.get("host")?)).ok()?.join(words.next()?).ok()?;
            let mut state = self.state();
            if state.is_stopped {
                return None;
            }
            let login = headers.get("authorization").cloned();
            state.visits.push(Visit { method, url: url.clone(), headers, body });
            let releases = state.releases;
            drop(self.released.wait_while(state, |state| url.path() == "/hang" && state.releases == releases));
            stream.write_all(self.answer(&url, port, login).as_bytes()).ok()?;
        }
    }

    fn answer(&self, url: &Url, port: u16, login: Option<String>) -> String {
        let query: HashMap<_, _> = url.query_pairs().collect();
        let get = |name: &str| query.get(name).map_or("", |value| value);
        thread::sleep(Duration::from_millis(get("delay").parse().unwrap_or(0)));
        let path = &url.path()[1..];
        let added = self.state().pages.get(path).cloned();
        let page = added.or_else(|| fs::read_to_string(repository("fixtures/pages").join(path)).ok());
        let (status, header, body) = match (path, page) {
            (_, Some(page)) => {
                let page = page.replace("{{ORIGIN}}", &format!("http://127.0.0.1:{port}"));
                (200, content_type(path), page.replace("{{CROSS}}", &format!("http://localhost:{port}")))
            }
            ("report.js", _) => (200, content_type(path), REPORT_SCRIPT.to_owned()),
            ("echo" | "hang" | "report", _) => (200, content_type(".txt"), get("text").to_owned()),
            ("staff", _) if login == Some(super::basic("staff")) => (200, content_type(".txt"), "Rota for May".into()),
            ("staff", _) => (401, "WWW-Authenticate: Basic realm=\"Staff\"".into(), "Staff only".into()),
            ("redirect", _) => (302, format!("Location: {}", get("to")), String::new()),
            ("download", _) => {
                (200, format!("Content-Disposition: attachment; filename=\"{}\"", get("name")), get("text").to_owned())
            }
            _ => (404, content_type(".html"), "<title>Not found</title>Nothing is here".to_owned()),
        };
        let status = get("status").parse().unwrap_or(status);
        let extra = query.get("header").map(|header| format!("{header}\r\n")).unwrap_or_default();
        format!("HTTP/1.1 {status} Status\r\n{header}\r\n{extra}Content-Length: {}\r\n\r\n{body}", body.len())
    }
}

fn content_type(path: &str) -> String {
    let media = match path.rsplit('.').next() {
        Some("js" | "mjs") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        Some("json") => "application/json",
        Some("pdf") => "application/pdf",
        Some("txt") => "text/plain",
        _ => "text/html",
    };
    format!("Content-Type: {media}; charset=utf-8")
}

pub(super) struct Message {
    start: String,
    headers: HashMap<String, String>,
    pub body: String,
}

/// One HTTP request or response whose body has a `Content-Length`.
pub(super) fn read_message(reader: &mut impl BufRead) -> Option<Message> {
    let mut lines = reader.lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let start = lines.next()?;
    let header =
        |line: String| line.split_once(':').map(|(name, value)| (name.to_lowercase(), value.trim().to_owned()));
    let headers: HashMap<_, _> = lines.filter_map(header).collect();
    let mut body = vec![0; headers.get("content-length").map_or(Some(0), |length| length.parse().ok())?];
    reader.read_exact(&mut body).ok()?;
    Some(Message { start, headers, body: String::from_utf8_lossy(&body).into_owned() })
}
