//! A stand-in for the three providers' APIs that keeps count of what is running.
#![allow(dead_code, reason = "each test binary uses its own part")]

use std::{
    fs,
    io::{Cursor, Write},
    path::Path,
    process::Command,
    sync::{Arc, Mutex},
    time::Duration,
};

use serde_json::{Value, json};
use tempfile::TempDir;
use wiremock::{Mock, MockServer, Request, ResponseTemplate, matchers};

use crate::support::{self, Ended, Run};

pub const KEY: &str = "k3y-0f-th3-acc0unt";
pub const TOKEN: &str = "s1gn3d-t0k3n-0f-th3-s3ss10n";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Service {
    pub flag: &'static str,
    pub key_variable: &'static str,
    pub key_header: (&'static str, &'static str),
    pub collection: &'static str,
    pub stop_method: &'static str,
}

pub const BROWSER_USE: Service = Service {
    flag: "browser-use",
    key_variable: "BROWSER_USE_API_KEY",
    key_header: ("x-browser-use-api-key", ""),
    collection: "/browsers",
    stop_method: "PATCH",
};
pub const BROWSERBASE: Service = Service {
    flag: "browserbase",
    key_variable: "BROWSERBASE_API_KEY",
    key_header: ("x-bb-api-key", ""),
    collection: "/v1/sessions",
    stop_method: "POST",
};
pub const FIRECRAWL: Service = Service {
    flag: "firecrawl",
    key_variable: "FIRECRAWL_API_KEY",
    key_header: ("authorization", "Bearer "),
    collection: "/v2/browser",
    stop_method: "DELETE",
};
pub const SERVICES: [Service; 3] = [BROWSER_USE, BROWSERBASE, FIRECRAWL];

#[derive(Default)]
pub struct State {
    /// Without one, sessions get an address of this server, which refuses the socket.
    pub cdp_url: Option<String>,
    pub live_query: String,
    pub create_delay: Duration,
    /// Sent in place of the reply, after the session has been created.
    pub lost_reply: Option<ResponseTemplate>,
    /// Each session as a listing shows it.
    pub sessions: Vec<Value>,
    /// The name and content of each download in the provider's store.
    pub files: Vec<(&'static str, &'static str)>,
    /// For how many listings the store is still empty.
    pub files_lag: usize,
}

pub struct Provider {
    pub service: Service,
    pub state: Arc<Mutex<State>>,
    pub home: TempDir,
    server: MockServer,
}

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

pub fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default().unix_permissions(0o755)).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

impl Provider {
    pub fn start(service: Service) -> Self {
        let (server, state) = (block_on(MockServer::builder().start()), Arc::<Mutex<State>>::default());
        let (shared, address) = (state.clone(), *server.address());
        let dead_end = format!("ws://{address}/cdp?token={TOKEN}");
        let respond = move |request: &Request| shared.lock().unwrap().answer(service, &dead_end, request);
        block_on(Mock::given(matchers::any()).respond_with(respond).mount(&server));
        Self { service, state, home: TempDir::new().unwrap(), server }
    }

    pub fn url(&self) -> String {
        self.server.uri()
    }

    pub fn set(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state.lock().unwrap());
    }

    /// Answers the next `times` requests of this method with `reply`, and does nothing else for them.
    pub fn answer(&self, method: &str, times: u64, reply: ResponseTemplate) {
        let mock = Mock::given(matchers::method(method)).respond_with(reply);
        block_on(mock.up_to_n_times(times).with_priority(1).mount(&self.server));
    }

    /// The binary with this provider's key, and every provider's base URL set to this server.
    pub fn command(&self) -> Command {
        let mut command = support::command(self.home.path());
        for name in ["BROWSER_USE", "BROWSERBASE", "FIRECRAWL"] {
            command.env(format!("GORMES_BROWSER_{name}_URL"), self.url());
        }
        command.env(self.service.key_variable, KEY);
        command
    }

    pub fn run(&self, flags: &[&str]) -> Run {
        Run::spawn(self.command().arg("run").args(flags))
    }

    pub fn sessions(&self, flags: &[&str]) -> Ended {
        support::output(self.command().arg("sessions").args(flags))
    }

    pub fn requests(&self) -> Vec<Request> {
        block_on(self.server.received_requests()).unwrap()
    }

    /// The bodies of the requests to create a session.
    pub fn creates(&self) -> Vec<Value> {
        let is_create = |request: &&Request| request.method == "POST" && request.url.path() == self.service.collection;
        self.requests().iter().filter(is_create).map(|request| request.body_json().unwrap()).collect()
    }

    pub fn running(&self) -> Vec<String> {
        self.state.lock().unwrap().running().map(|session| session["id"].as_str().unwrap().to_owned()).collect()
    }

    pub fn records(&self) -> Vec<std::path::PathBuf> {
        let files = fs::read_dir(self.home.path().join("sessions")).into_iter().flatten().flatten();
        files.map(|file| file.path()).filter(|path| path.extension().is_some_and(|end| end == "json")).collect()
    }

    #[track_caller]
    pub fn assert_nothing_is_left(&self) {
        assert_eq!((self.running(), self.records()), (vec![], vec![]), "{}", self.service.flag);
    }

    /// In `output`, or in any file under the home.
    #[track_caller]
    pub fn assert_no_secret(&self, output: &str) {
        let all = format!("{output}{}", contents(self.home.path()));
        assert!(!all.contains(KEY) && !all.contains(TOKEN), "a secret leaked: {all}");
    }
}

fn contents(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| contents(&entry.path())).collect(),
        Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned(),
    }
}

impl State {
    fn running(&self) -> impl Iterator<Item = &Value> {
        self.sessions.iter().filter(|session| session["status"] == "active")
    }

    fn answer(&mut self, service: Service, dead_end: &str, request: &Request) -> ResponseTemplate {
        let ok = |body: Value| ResponseTemplate::new(200).set_body_json(body);
        let (header, prefix) = service.key_header;
        if let Some((_, content)) = self.files.iter().find(|(name, _)| request.url.path() == format!("/store/{name}")) {
            assert!(!request.headers.contains_key(header), "the key went to a signed address");
            return ResponseTemplate::new(200).set_body_string(*content);
        }
        let Some(rest) = request.url.path().strip_prefix(service.collection) else { return ResponseTemplate::new(404) };
        if request.headers.get(header).is_none_or(|value| *value != format!("{prefix}{KEY}")) {
            // Another account has none of these sessions.
            return ResponseTemplate::new(if rest.is_empty() { 401 } else { 404 });
        }
        let body: Value = request.body_json().unwrap_or_default();
        match (request.method.as_str(), rest) {
            ("POST", "") => {
                let id = format!("s{}", self.sessions.len() + 1);
                let live = format!("https://live.test/{id}{}", self.live_query);
                let cdp = self.cdp_url.as_deref().unwrap_or(dead_end);
                let mut session = match service {
                    BROWSER_USE => json!({"cdpUrl": cdp, "liveUrl": live, "metadata": body["metadata"]}),
                    BROWSERBASE => {
                        json!({"connectUrl": cdp, "signingKey": TOKEN, "userMetadata": body["userMetadata"]})
                    }
                    _ => json!({"success": true, "cdpUrl": cdp, "liveViewUrl": live}),
                };
                (session["id"], session["status"]) = (id.into(), "active".into());
                self.sessions.push(session.clone());
                self.lost_reply.take().unwrap_or(ok(session)).set_delay(self.create_delay)
            }
            ("GET", "") => {
                let running: Vec<_> = self.running().collect();
                ok(match service {
                    BROWSER_USE => json!({"items": running}),
                    BROWSERBASE => json!(running),
                    _ => json!({"success": true, "sessions": running}),
                })
            }
            ("GET", rest) if rest.ends_with("/downloads") => {
                let files = if self.files_lag > 0 { &[] } else { &self.files[..] };
                self.files_lag = self.files_lag.saturating_sub(1);
                if service == BROWSERBASE {
                    return ResponseTemplate::new(200).set_body_raw(zipped(files), "application/zip");
                }
                // One file to a page.
                let query = |name: &str| request.url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value);
                let at = query("cursor").map_or(0, |cursor| cursor.parse().unwrap());
                let host = request.headers["host"].to_str().unwrap();
                let page: Vec<_> = (files.get(at).into_iter())
                    .map(|(name, content)| {
                        let url = query("includeUrls").map(|_| format!("http://{host}/store/{name}?token={TOKEN}"));
                        json!({"path": name, "size": content.len(), "url": url})
                    })
                    .collect();
                ok(json!({"files": page, "hasMore": at + 1 < files.len(), "nextCursor": (at + 1).to_string()}))
            }
            (method, rest) => {
                let id = rest.split('/').nth(1).unwrap_or_default();
                let Some(session) = self.sessions.iter_mut().find(|session| session["id"] == id) else {
                    return ResponseTemplate::new(404);
                };
                let stop = match service {
                    BROWSER_USE => json!({"action": "stop"}),
                    BROWSERBASE => json!({"status": "REQUEST_RELEASE"}),
                    _ => Value::Null,
                };
                if method == "GET" && rest.ends_with("/debug") {
                    return ok(json!({"debuggerFullscreenUrl": format!("https://live.test/{id}{}", self.live_query)}));
                } else if method == service.stop_method && body == stop && session["status"] == "active" {
                    session["status"] = "stopped".into();
                } else if method != "GET" {
                    return ResponseTemplate::new(400);
                }
                ok(session.clone())
            }
        }
    }
}
