//! Readying a connection, and each target on it, to keep the host's limits.

use serde_json::{Value, json};

use super::{
    Tenure,
    browser::{Browser, ROOT},
    documents::WORLD,
    ledger::Ledger,
    login::settable,
};
use crate::{
    action::{Code, Failure},
    page::{Flow, script},
};

/// Port 0 cannot be connected to, so whatever is not on the bypass list fails inside the browser.
const DEAD_PROXY: &str = "http://127.0.0.1:0";

impl Browser {
    pub async fn set_up(&mut self) -> Flow<()> {
        if self.link.is_set_up {
            return Ok(());
        }
        if self.config.isolate || !self.config.fence.origins.is_empty() {
            self.create_context().await?;
        }
        if self.config.fence.block_private {
            // The whole browser is this task's, so popups and workers are covered from their first request.
            self.command(ROOT, "Fetch.enable", json!({})).await?;
        }
        self.post(ROOT, "Target.setDiscoverTargets", json!({"discover": true, "filter": [{"type": "page"}]}));
        self.link.is_set_up = true;
        Ok(())
    }

    /// Only a context's own proxy rules hold for WebSockets, service workers and a popup's first request.
    async fn create_context(&mut self) -> Flow<()> {
        let fence = self.config.fence.clone();
        let mut params = json!({"disposeOnDetach": !self.config.keep_tabs});
        if !fence.origins.is_empty() {
            params["proxyServer"] = DEAD_PROXY.into();
            // Loopback would otherwise bypass the proxy.
            params["proxyBypassList"] = format!("<-loopback>;{}", fence.browser_rules().join(";")).into();
        }
        let created = self.request(ROOT, "Target.createBrowserContext", params);
        let jar = (!self.config.isolate).then(|| self.request(ROOT, "Storage.getCookies", json!({})));
        let context = self
            .outcome(created, None)
            .await?
            .and_then(|reply| reply["browserContextId"].as_str().map(str::to_owned).ok_or_else(|| "no id".into()));
        self.link.context = Some(context.map_err(|why| {
            let message = format!(
                "--allow-origin and --isolate need a browser context, which this browser refused ({why}); use --launch"
            );
            Failure::new(Code::Unsupported, message)
        })?);
        if let Some(jar) = jar {
            // The operator stays signed in to the allowed sites.
            let jar = self.outcome(jar, None).await?.unwrap_or_default();
            let cookies = jar["cookies"].as_array().into_iter().flatten().filter_map(Value::as_object);
            let cookies = settable(cookies, &fence);
            let copied = self.request(ROOT, "Storage.setCookies", self.in_context(json!({"cookies": cookies})));
            self.outcome(copied, None).await.map(drop)?;
        }
        Ok(())
    }

    /// A context of our own goes with the connection, so only tabs in the browser's default one need a ledger.
    pub fn keep_ledger(&mut self) {
        if self.tenure != Tenure::Rented
            && !self.config.keep_tabs
            && self.link.context.is_none()
            && self.link.ledger.is_none()
        {
            self.link.ledger = Ledger::create(&self.config.home);
        }
    }

    /// A frame or worker is held until the last of these, so nothing in it runs unwatched. The scripts are not run
    /// at once (`runImmediately`), which crashes a renderer that is about to commit a navigation.
    pub fn prepare_target(&mut self, session: &str, kind: &str) {
        let is_document = matches!(kind, "page" | "iframe");
        let mut commands = vec![("Network.enable", json!({"maxPostDataSize": 1}))];
        if is_document {
            if !self.config.fence.origins.is_empty() {
                // The proxy rules would stop these too, but with an error page in place of the one shown.
                commands.push(("Fetch.enable", json!({})));
            }
            commands.extend([
                ("Page.enable", json!({})),
                ("Runtime.enable", json!({})),
                ("Page.addScriptToEvaluateOnNewDocument", json!({"source": *script::PAGE, "worldName": WORLD})),
                ("Page.addScriptToEvaluateOnNewDocument", json!({"source": *script::TIMERS})),
                ("Page.setInterceptFileChooserDialog", json!({"enabled": true})),
                // Also keeps a background tab drawing, and its timers unthrottled.
                ("Emulation.setFocusEmulationEnabled", json!({"enabled": true})),
                ("Target.setAutoAttach", json!({"autoAttach": true, "waitForDebuggerOnStart": true, "flatten": true})),
            ]);
        }
        if kind == "page" {
            // A prerendered page would take the tab's place without any of the above.
            commands.push(("Page.setPrerenderingAllowed", json!({"isAllowed": false})));
            commands.extend(self.viewport.map(|size| ("Emulation.setDeviceMetricsOverride", metrics(size))));
        }
        commands.push(("Runtime.runIfWaitingForDebugger", json!({})));
        for (method, params) in commands {
            self.post(session, method, params);
        }
    }

    /// Holds for all the task's tabs, later ones too.
    pub async fn set_viewport(&mut self, size: (u32, u32)) -> Flow<()> {
        let active = self.session()?;
        self.viewport = Some(size);
        let others: Vec<_> = self
            .tabs
            .open
            .iter()
            .map(|tab| tab.session.clone())
            .filter(|session| *session != active && session != ROOT)
            .collect();
        for session in others {
            self.post(&session, "Emulation.setDeviceMetricsOverride", metrics(size));
        }
        self.command(&active, "Emulation.setDeviceMetricsOverride", metrics(size)).await.map(drop)
    }
}

fn metrics((width, height): (u32, u32)) -> Value {
    json!({"width": width, "height": height, "deviceScaleFactor": 0, "mobile": false})
}
