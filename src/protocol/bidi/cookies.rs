//! Cookies, to and from CDP's shape, in which login state is saved.

use serde_json::{Value, json};

use super::{
    Bidi,
    commands::{GetCookies, SetCookie, string},
    connection::Scope,
};
use crate::{
    contract::{Code, Data},
    secrets::cookies::is_within_site,
    session::{ActionResult, Model, Patience},
};

impl Bidi {
    pub(super) async fn cookies_of_sites(&mut self, model: &mut Model, urls: &[String]) -> ActionResult<Vec<Data>> {
        let mut cookies = self.all_cookies(model, self.context.name()).await?;
        // Without `--isolate`, the jar holds other logins too.
        let is_own = |domain: &str| self.config.isolate || urls.iter().any(|url| is_of_site(domain, url));
        cookies.retain(|cookie| cookie.get("domain").and_then(Value::as_str).is_some_and(is_own));
        Ok(cookies)
    }

    /// The operator stays signed in to the allowed sites, where the browser lets the cookies be copied.
    pub(super) async fn copy_allowed_cookies(&mut self, model: &mut Model) -> ActionResult<()> {
        let jar = self.all_cookies(model, "default".into()).await?;
        self.store_cookies(model, &self.config.policy.urls.allowed_cookies(&jar)).await.map(drop)
    }

    async fn all_cookies(&mut self, model: &mut Model, user_context: String) -> ActionResult<Vec<Data>> {
        let found =
            self.run(model, Scope::Browser, GetCookies { partition: partition(user_context) }, Code::CdpError).await?;
        Ok(found.cookies.iter().filter_map(saved_cookie).collect())
    }

    /// Returns the name of the first that the browser refused.
    pub(super) async fn store_cookies(&mut self, model: &mut Model, cookies: &[Data]) -> ActionResult<Option<Value>> {
        let jar = partition(self.context.name());
        let store =
            |cookie| self.send(Scope::Browser, SetCookie { cookie: bidi_cookie(cookie), partition: jar.clone() });
        let mut refused = None;
        for (sent, cookie) in cookies.iter().map(store).collect::<Vec<_>>().into_iter().zip(cookies) {
            if self.answer(model, sent, Patience::Deadline).await?.is_err() {
                refused.get_or_insert_with(|| cookie.get("name").cloned().unwrap_or_default());
            }
        }
        Ok(refused)
    }
}

fn partition(user_context: String) -> Value {
    json!({"type": "storageKey", "userContext": user_context})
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
