//! Cookies and local storage, in the shape that the CDP backend saves.

use serde_json::{Value, json};

use super::{BidiSession, client::string};
use crate::{
    action::{Code, Data, Failure, LoginState, OriginState},
    backend::Step,
    cookies::is_within_site,
    page::{self, Flow, Halt},
};

impl BidiSession {
    pub(super) async fn export_state(&mut self) -> Flow<LoginState> {
        let partition = self.partition().await?;
        let found = self.client.command("storage.getCookies", json!({"partition": partition}), Code::CdpError).await?;
        let is_own = |cookie: &&Value| {
            let domain = cookie["domain"].as_str().unwrap_or_default();
            // Without `--isolate`, the jar holds other tasks' logins too.
            self.config.isolate || self.client.tabs.origins.iter().any(|origin| is_of_site(domain, origin))
        };
        let cookies =
            found["cookies"].as_array().into_iter().flatten().filter(is_own).filter_map(saved_cookie).collect();
        let visits = self.client.journal.origins.iter().map(|origin| (origin.clone(), Value::Null)).collect();
        // These visits include frames' origins, which must not become the task's own.
        let shown = self.client.tabs.origins.clone();
        let stored = self.at_origins("readStorage", visits).await;
        self.client.tabs.origins = shown;
        let mut origins = stored?.into_iter().map(page::parse::<OriginState>).collect::<Flow<Vec<_>>>()?;
        origins.retain(|origin| !origin.local_storage.is_empty());
        Ok(LoginState { cookies, origins })
    }

    pub(super) async fn import_state(&mut self, state: &LoginState, step: Step<'_>) -> Flow<()> {
        let partition = self.partition().await?;
        step.touched.set(true);
        for cookie in &state.cookies {
            let params = json!({"cookie": bidi_cookie(cookie), "partition": partition});
            let id = self.client.send("storage.setCookie", params);
            // The browser's own words would quote the value.
            if !self.client.reply(id, self.client.deadline).await?["error"].is_null() {
                let name = cookie.get("name").unwrap_or(&Value::Null);
                return Err(Failure::invalid(format!("the browser refused the cookie {name}; sign in again")).into());
            }
        }
        let origins = state.origins.iter().filter(|stored| stored.origin.starts_with("http"));
        let visits: Vec<_> =
            origins.map(|stored| (stored.origin.clone(), json!({"items": stored.local_storage}))).collect();
        self.client.journal.origins.extend(visits.iter().map(|(origin, _)| origin.clone()));
        self.at_origins("writeStorage", visits).await.map(drop)
    }

    async fn partition(&mut self) -> Flow<Value> {
        Ok(json!({"type": "storageKey", "userContext": self.user_context().await?}))
    }

    /// Calls `function` in an empty page of each origin, in a tab of its own. No request reaches the sites.
    async fn at_origins(&mut self, function: &str, visits: Vec<(String, Value)>) -> Flow<Vec<Value>> {
        if visits.is_empty() {
            return Ok(Vec::new());
        }
        let beside = self.client.tabs.active().map(|tab| tab.id.clone());
        let tab = self.create_context(false).await?;
        self.client.tabs.add(&tab, beside, true);
        (self.client.tab, self.client.muted) = (tab.clone(), Some(tab.clone()));
        let values = self.visit(function, visits).await;
        self.close_tab(&tab);
        values.map_err(|halt| match halt {
            Halt::Failed(_) => halt,
            _ => Failure::new(Code::ScriptError, "a site's local storage could not be reached; try again").into(),
        })
    }

    async fn visit(&mut self, function: &str, visits: Vec<(String, Value)>) -> Flow<Vec<Value>> {
        let client = &mut self.client;
        let intercept = json!({"phases": ["beforeRequestSent"], "contexts": [client.tab]});
        client.command("network.addIntercept", intercept, Code::CdpError).await?;
        let mut values = Vec::new();
        for (origin, argument) in visits {
            let params = json!({"context": client.tab, "url": format!("{origin}/robots.txt"), "wait": "complete"});
            client.command("browsingContext.navigate", params, Code::NavigationFailed).await?;
            let top = client.number_documents().await?;
            values.push(client.value(top, function, argument).await?);
        }
        Ok(values)
    }
}

/// Whether a cookie's domain is the origin's host, a parent of it, or below it.
fn is_of_site(domain: &str, origin: &str) -> bool {
    let (domain, origin) = (domain.trim_start_matches('.'), url::Url::parse(origin).ok());
    let host = origin.as_ref().and_then(url::Url::host_str);
    host.is_some_and(|host| is_within_site(host, domain) || is_within_site(domain, host))
}

fn saved_cookie(cookie: &Value) -> Option<Data> {
    let mut saved = json!({
        "name": cookie["name"], "value": cookie["value"]["value"], "domain": cookie["domain"], "path": cookie["path"],
        "expires": cookie["expiry"].as_f64().unwrap_or(-1.0), "httpOnly": cookie["httpOnly"], "secure": cookie["secure"],
    });
    // CDP refuses `None` without `secure`, which is how a browser may report a cookie that names no rule.
    let rules = [("strict", "Strict"), ("lax", "Lax"), ("none", "None")];
    let rule = rules
        .into_iter()
        .find(|(name, _)| cookie["sameSite"] == *name && (*name != "none" || cookie["secure"] == true));
    if let Some((_, rule)) = rule {
        saved["sameSite"] = rule.into();
    }
    saved.as_object().cloned()
}

fn bidi_cookie(saved: &Data) -> Data {
    let text = |name: &str| saved.get(name).and_then(Value::as_str);
    let kept =
        ["name", "domain", "path", "httpOnly", "secure"].map(|name| Some((name.into(), saved.get(name)?.clone())));
    let mut cookie: Data = kept.into_iter().flatten().collect();
    cookie.insert("value".into(), string(text("value").unwrap_or_default()));
    cookie.extend(text("sameSite").map(|rule| ("sameSite".into(), rule.to_ascii_lowercase().into())));
    let expiry = saved.get("expires").and_then(Value::as_f64).filter(|seconds| *seconds > 0.0);
    cookie.extend(expiry.map(|seconds| ("expiry".into(), (seconds as u64).into())));
    cookie
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_visited_sites_cookies_are_its_own() {
        let domains = [".shop.test", "www.shop.test", "login.shop.test", "myshop.test", "bank.test"];
        let kept = domains.map(|domain| super::is_of_site(domain, "https://www.shop.test:8443"));
        assert_eq!(kept, [true, true, true, false, false]);
    }
}
