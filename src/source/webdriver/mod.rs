//! Browsers behind a W3C WebDriver server: geckodriver, chromedriver or a Selenium Grid.
//!
//! Sources: the W3C's WebDriver and WebDriver BiDi, as geckodriver 0.37.1 with Firefox 153, chromedriver 156 and
//! Selenium Grid 4.48 implement them.
//!
//! A session is created, kept alive and deleted through fantoccini. Its pages are driven over a socket that the
//! session offers: a Grid's `se:cdp`, or else BiDi. The classic commands would not do for that, since they run
//! scripts only in the page's own world, only after the page's own, and tell nothing of its requests.

mod browsers;
mod files;
mod lease;
mod server;
mod session;

use std::{fs, sync::Arc};

use async_trait::async_trait;
use serde_json::{Value, json};

use self::{browsers::Browsers, server::Server, session::WebDriverSession};
use super::{Source, SourceConfig};
use crate::{
    config::WebDriverConfig,
    contract::{Data, Failure, TaskId},
    protocol::bidi::{BidiBrowser, firefox_preferences, unsupported},
    secrets::{Secret, Secrets, redact_credentials},
    session::{Session, SessionConfig},
};

fn capabilities(webdriver: &WebDriverConfig, session: &SessionConfig) -> Result<Data, Failure> {
    let text = webdriver.capabilities.as_ref().map(Secret::expose);
    let mut capabilities = text.map_or(Ok(Data::new()), read_capabilities)?;
    conceal(&capabilities, &session.secrets);
    if let Some(name) = webdriver.browser.as_deref() {
        let name = if name.eq_ignore_ascii_case("chromium") { "chrome" } else { name };
        capabilities.insert("browserName".into(), name.into());
    }
    let wanted = capabilities.get("browserName").cloned();
    for (name, vendor, headless) in [
        ("firefox", "moz:firefoxOptions", "-headless"),
        ("chrome", "goog:chromeOptions", "--headless"),
        ("MicrosoftEdge", "ms:edgeOptions", "--headless"),
    ] {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            capabilities.entry(vendor).or_insert(json!({"args": [headless]}));
        }
    }
    // chromedriver loses the frames of a page that comes back from that cache.
    for vendor in ["goog:chromeOptions", "ms:edgeOptions"] {
        let options = capabilities.get_mut(vendor).and_then(Value::as_object_mut);
        if let Some(Value::Array(flags)) = options.map(|options| options.entry("args").or_insert(json!([]))) {
            flags.push("--disable-back-forward-cache".into());
        }
    }
    let firefox = capabilities.get_mut("moz:firefoxOptions").and_then(Value::as_object_mut);
    if let Some(Value::Object(preferences)) = firefox.map(|options| options.entry("prefs").or_insert(json!({}))) {
        for (name, value) in firefox_preferences(&session.policy.urls) {
            preferences.entry(name).or_insert(value.into());
        }
    }
    capabilities.entry("webSocketUrl").or_insert(true.into());
    capabilities.insert("unhandledPromptBehavior".into(), BidiBrowser::prompt_behavior());
    Ok(capabilities)
}

fn read_capabilities(text: &str) -> Result<Data, Failure> {
    let refuse = |why: String| Failure::unavailable(format!("--webdriver-capabilities {why}"));
    let file = text.strip_prefix('@').map(|path| {
        fs::read_to_string(path).map_err(|why| refuse(format!("names {path}, which cannot be read: {why}")))
    });
    let file = file.transpose()?;
    // The parser's own message could quote a key.
    let capabilities: Data = serde_json::from_str(file.as_deref().unwrap_or(text).trim_start_matches('\u{feff}'))
        .map_err(|why| refuse(format!("is not a JSON object: see line {}, column {}", why.line(), why.column())))?;
    match ["alwaysMatch", "firstMatch", "capabilities"].iter().find(|name| capabilities.contains_key(**name)) {
        Some(name) => Err(refuse(format!("takes the capabilities themselves; leave out the {name} around them"))),
        None => Ok(capabilities),
    }
}

/// A hosted Grid takes its key as a capability, and a server that refuses a session quotes them all.
fn conceal(capabilities: &Data, secrets: &Secrets) {
    for (name, value) in capabilities {
        match value {
            Value::Object(inner) => conceal(inner, secrets),
            Value::String(text) => {
                let mut field = json!({name: text});
                redact_credentials(&mut field);
                if field[name] != *value || name.to_ascii_lowercase().ends_with("key") {
                    secrets.add(text);
                }
            }
            _ => {}
        }
    }
}

struct WebDriverSource(Arc<Browsers>);

pub fn source(webdriver: &WebDriverConfig, config: SourceConfig) -> Result<Arc<dyn Source>, Failure> {
    let url = webdriver.url.as_ref().map(Secret::expose);
    let url = url.ok_or_else(|| Failure::unavailable("WebDriver is not configured; set --webdriver-url"))?;
    if config.session.keep_tabs {
        return Err(unsupported("keep tabs open, since its session is deleted on exit; leave out --keep-tabs"));
    }
    let capabilities = capabilities(webdriver, &config.session)?;
    // With any other browser, only its session tells whether there is CDP.
    if capabilities.get("browserName").is_some_and(|name| name == "firefox") {
        browsers::admit_bidi(&config)?;
    }
    let server = Server::new(url, capabilities, &config.session.secrets)?;
    Ok(Arc::new(WebDriverSource(Arc::new(Browsers::new(server, config)))))
}

#[async_trait]
impl Source for WebDriverSource {
    async fn open(&self, task: &TaskId) -> Result<Box<dyn Session>, Failure> {
        Ok(Box::new(WebDriverSession::new(self.0.clone(), task.clone())))
    }

    async fn shutdown(&self) {
        self.0.shutdown().await;
    }
}
