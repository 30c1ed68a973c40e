//! Scripts and time in the action's tab, for the page driver.

use std::{collections::HashMap, time::Duration};

use async_trait::async_trait;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::{
    client::{Client, FRAME_PATIENCE},
    tabs::Frame,
};
use crate::{
    action::{Code, Failure},
    page::{self, DocId, Flow, Halt, Input, Patience, Refs, Scan, ScanOptions, Surface, Ticket, unless_gone},
};

/// How long a page gets to come to rest after input, and after it has loaded.
const REST_AFTER_INPUT: Duration = Duration::from_secs(2);
const REST_AFTER_LOAD: Duration = Duration::from_secs(3);
/// Kept back from the deadline for the snapshot.
const RESERVE: Duration = Duration::from_millis(400);
/// Each round finds the closed roots inside those of the round before.
const MAX_SCAN_ROUNDS: usize = 8;

#[async_trait]
impl Surface for Client {
    fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    fn remaining(&self) -> Duration {
        self.deadline.saturating_duration_since(Instant::now())
    }

    async fn documents(&mut self) -> Flow<Vec<DocId>> {
        let top = self.number_documents().await?;
        let frames = self.tabs.frames.values().filter(|frame| frame.tab == self.tab);
        let mut docs: Vec<_> = frames.filter_map(|frame| Some((frame.doc()?, frame.owner))).collect();
        docs.sort_by_key(|(doc, owner)| (*doc != top, *owner, *doc));
        Ok(docs.into_iter().map(|(doc, _)| doc).collect())
    }

    fn owner(&self, doc: DocId) -> Option<(DocId, u64)> {
        self.tabs.frame_of(doc)?.1.owner
    }

    fn content(&self, doc: DocId, frame: u64) -> Option<DocId> {
        self.tabs.frames.values().find(|inner| inner.owner == Some((doc, frame)))?.doc()
    }

    fn is_shown(&self, doc: DocId) -> bool {
        self.tabs.frame_of(doc).is_some_and(|(_, frame)| frame.is_shown)
    }

    fn refs(&mut self) -> &mut Refs {
        &mut self.tabs.refs
    }

    async fn ask(&mut self, doc: DocId, function: &str, argument: Value) -> Ticket {
        Ticket(self.start(doc, function, &argument, &[]))
    }

    async fn answer(&mut self, ticket: Ticket, patience: Patience) -> Flow<Value> {
        Ok(self.finish(ticket.0, self.limit(patience)).await?.0)
    }

    async fn input(&mut self, events: &[Input]) -> Flow<()> {
        self.send_input(events).await
    }

    async fn settle(&mut self, acted: Option<DocId>) -> Flow<()> {
        unless_gone(self.rest(acted, false).await).map(drop)
    }

    async fn scan(&mut self, options: &ScanOptions, within: Option<(DocId, u64)>) -> Flow<HashMap<DocId, Scan>> {
        let top = self.number_documents().await?;
        let (root, node) = within.map_or((top, None), |(doc, node)| (doc, Some(node)));
        for frame in self.tabs.frames.values_mut().filter(|frame| frame.tab == self.tab && within.is_none()) {
            frame.is_shown = false;
        }
        let mut scans = HashMap::new();
        let mut waiting = vec![root];
        while let Some(doc) = waiting.pop() {
            let (node, patience) = if doc == root { (node, Patience::Deadline) } else { (None, Patience::Frame) };
            let scan = match self.scan_document(doc, options, node, patience).await {
                Err(Halt::Gone) if doc != root => continue,
                scan => scan?,
            };
            if scan.frames().any(|frame| self.content(doc, frame).is_none()) {
                self.number_documents().await?;
            }
            waiting.extend(scan.frames().filter_map(|frame| self.content(doc, frame)));
            scans.insert(doc, scan);
        }
        Ok(scans)
    }

    fn conceal(&mut self, secret: &str) {
        self.secrets.add(secret);
    }
}

impl Client {
    fn limit(&self, patience: Patience) -> Instant {
        if patience == Patience::Frame { Instant::now() + FRAME_PATIENCE } else { self.deadline }
    }

    async fn scan_document(
        &mut self,
        doc: DocId,
        options: &ScanOptions,
        node: Option<u64>,
        patience: Patience,
    ) -> Flow<Scan> {
        let mut request = json!(options);
        request["node"] = node.into();
        let mut round = 0;
        loop {
            let id = self.start(doc, "scan", &request, &[]);
            let (mut reply, found) = self.finish(id, self.limit(patience)).await?;
            if let Some(detail) = reply["refusal"]["detail"].as_str() {
                return Err(Failure::new(Code::RefStale, format!("the element {detail}")).into());
            }
            let scan: Scan = page::parse(reply["value"].take())?;
            scan.gone.iter().for_each(|node| self.tabs.refs.forget_node(doc, *node));
            for (number, window) in scan.frames().zip(&found) {
                let Some(context) = window["value"]["context"].as_str() else { continue };
                // No event announces the frames of a page that comes back from the cache.
                let frame = self.tabs.frames.entry(context.into()).or_insert_with(|| Frame::new(&self.tab));
                (frame.owner, frame.is_shown) = (Some((doc, number)), true);
            }
            let roots =
                found.iter().map(|host| &host["value"]["shadowRoot"]).filter(|root| root["value"]["mode"] == "closed");
            let roots: Vec<_> = roots.map(|root| json!({"sharedId": root["sharedId"]})).collect();
            let mut has_news = reply["again"] == true;
            if !roots.is_empty() {
                let id = self.start(doc, "adoptRoots", &Value::Null, &roots);
                has_news |= self.finish(id, self.limit(patience)).await?.0["value"] != 0;
            }
            round += 1;
            if !has_news || round == MAX_SCAN_ROUNDS {
                return Ok(scan);
            }
        }
    }

    /// Waits for the tab's navigations, then for its timers, animations and requests, until none starts another.
    pub async fn rest(&mut self, acted: Option<DocId>, is_new: bool) -> Flow<()> {
        let last_moment = self.deadline - RESERVE.min(self.remaining() / 2);
        let mut limit = last_moment.min(Instant::now() + if is_new { REST_AFTER_LOAD } else { REST_AFTER_INPUT });
        let mut first = self.tabs.frames.get(&self.tab).and_then(Frame::doc);
        loop {
            let arrived = |client: &mut Self| client.tabs.frames.get(&client.tab)?.leaving.is_none().then_some(());
            if self.until(last_moment, arrived).await?.is_none() {
                break;
            }
            let docs = self.documents().await?;
            if first.replace(docs[0]) != Some(docs[0]) {
                limit = last_moment.min(Instant::now() + REST_AFTER_LOAD);
            }
            let before = self.activity();
            let Some(is_quiet) = self.rest_documents(&docs, acted, limit).await? else { continue };
            if is_quiet && !self.is_loading() && self.activity() == before {
                return Ok(());
            }
            let is_loaded = self.until(limit, |client| (!client.is_loading()).then_some(())).await?.is_some();
            let is_leaving = self.tabs.frames.get(&self.tab).is_some_and(|top| top.leaving.is_some());
            if !is_leaving && (!is_loaded || Instant::now() >= limit) {
                break;
            }
        }
        self.is_settled = false;
        Ok(())
    }

    /// Whether they came to rest by `limit`; `None` if the top one was replaced.
    async fn rest_documents(&mut self, docs: &[DocId], acted: Option<DocId>, limit: Instant) -> Flow<Option<bool>> {
        let request = json!({"ms": limit.saturating_duration_since(Instant::now()).as_millis() as u64});
        let is_involved =
            |doc: &DocId| *doc == docs[0] || acted.is_none_or(|acted| acted == *doc) || !self.is_shown(*doc);
        let docs: Vec<_> = docs.iter().copied().filter(is_involved).collect();
        let commands: Vec<_> = docs.iter().map(|doc| self.start(*doc, "rest", &request, &[])).collect();
        let mut is_quiet = true;
        for (index, (doc, id)) in docs.into_iter().zip(commands).enumerate() {
            let patience = if index == 0 { self.deadline } else { limit };
            match unless_gone(self.finish(id, patience).await)? {
                None if index == 0 => return Ok(None),
                None => is_quiet &= Some(doc) != acted,
                Some((reply, _)) => {
                    is_quiet &= reply["value"]["quiet"] == true && reply["value"]["parsing"] == false;
                    if reply["value"]["downloading"] == true {
                        self.until(limit, |client| client.journal.downloads.last().map(drop)).await?;
                    }
                }
            }
        }
        Ok(Some(is_quiet))
    }

    /// Changes when the tab starts a request or a navigation.
    fn activity(&self) -> (u64, u64) {
        (self.journal.started, self.moves())
    }

    pub fn moves(&self) -> u64 {
        self.tabs.open.iter().find(|tab| tab.id == self.tab).map_or(0, |tab| tab.moves)
    }

    fn is_loading(&self) -> bool {
        let is_here = |context: &String| self.tabs.frames.get(context).is_some_and(|frame| frame.tab == self.tab);
        self.journal.awaited.iter().any(|(_, context)| is_here(context))
            || self.tabs.frames.values().any(|frame| frame.tab == self.tab && frame.leaving.is_some())
    }
}
