//! A snapshot's `frame_tree`, where a model finds the `frame_id` for `browser_cdp`.

use std::collections::VecDeque;

use serde_json::{Value, json};
use url::Url;

use super::tools::items;

const MOST_CHILDREN: usize = 30;

/// `local` is the `frameTree` of the tab's own process; frames in other processes are among the `targets`.
pub fn tree(local: &Value, targets: &Value) -> Value {
    let mut frames = Vec::new();
    let mut queue = VecDeque::from([local]);
    while let Some(node) = queue.pop_front() {
        let frame = &node["frame"];
        frames.push(entry(&frame["id"], &frame["url"], &frame["parentId"], false));
        queue.extend(items(&node["childFrames"]));
    }
    let mut remote: Vec<_> = items(targets).filter(|target| target["type"] == "iframe").collect();
    let has_parent = |target: &Value, frames: &[Value]| frames.iter().any(|f| f["frame_id"] == target["parentFrameId"]);
    while let Some(index) = remote.iter().position(|target| has_parent(target, &frames)) {
        let target = remote.remove(index);
        frames.push(entry(&target["targetId"], &target["url"], &target["parentFrameId"], true));
    }
    let children = &frames[1..frames.len().min(1 + MOST_CHILDREN)];
    json!({"top": frames[0], "children": children, "truncated": frames.len() > 1 + MOST_CHILDREN})
}

fn entry(id: &Value, url: &Value, parent: &Value, is_oopif: bool) -> Value {
    let origin = url.as_str().and_then(|url| Url::parse(url).ok()).map(|url| url.origin().ascii_serialization());
    let mut entry = json!({"frame_id": id, "url": url, "origin": origin.unwrap_or_default(), "is_oopif": is_oopif});
    if !parent.is_null() {
        entry["parent_frame_id"] = parent.clone();
    }
    entry
}
