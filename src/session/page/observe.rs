//! From each document's scan to one snapshot within its budget.

use std::{collections::HashMap, fmt::Write};

use serde::Deserialize;
use serde_json::Value;

use super::scan::{Scan, ScanOptions};
use crate::{
    contract::{
        Element, Merge, Page, Target,
        data::{Modal, Sight, TRUNCATED},
    },
    session::{ActionResult, Attachment, DocId, Driver, Interrupt, model::Documents},
};

pub const FULL_CHARACTERS: usize = 16_000;
/// What is on screen may take this many budgets, or scrolling would skip some of a dense page.
const ON_SCREEN_BUDGETS: usize = 2;

/// A dashboard of many charts says the same of each.
const MAX_UNSEEN: usize = 6;

/// How a snapshot is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Text,
    Outline,
    Controls,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Item {
    pub kind: ItemKind,
    far: u64,
    depth: usize,
    text: String,
    /// Text that goes on from the item before, on the same line.
    joins: bool,
    in_modal: bool,
    role: String,
    node: u64,
    #[serde(rename = "box")]
    bounds: [f64; 4],
    element: Element,
    pub frame: u64,
    map: Affine,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub(super) enum ItemKind {
    #[default]
    Text,
    Control,
    Frame,
    Group,
}

#[derive(Clone, Copy, Deserialize)]
struct Affine([f64; 6]);

impl Default for Affine {
    fn default() -> Self {
        Self([1.0, 0.0, 0.0, 1.0, 0.0, 0.0])
    }
}

impl Affine {
    /// Maps a box by its centre and size.
    fn apply(self, [left, top, width, height]: [f64; 4]) -> [f64; 4] {
        let [a, b, c, d, e, f] = self.0;
        let (x, y) = (left + width / 2.0, top + height / 2.0);
        let (width, height) = (a.abs() * width + c.abs() * height, b.abs() * width + d.abs() * height);
        [a * x + c * y + e - width / 2.0, b * x + d * y + f - height / 2.0, width, height]
    }
}

/// A snapshot before it is written out.
struct Snapshot {
    page: Page,
    items: Vec<(DocId, Item)>,
    is_cut: bool,
    sight: Sight,
}

impl Driver<'_> {
    /// Ends an action with the page as it stands, or only its address and title where no more is wanted.
    pub(in crate::session) async fn observe(&mut self) -> ActionResult<()> {
        if self.step.observe { self.snapshot(false, Format::Text, None).await } else { self.read_page_info().await }
    }

    pub async fn snapshot(&mut self, full: bool, format: Format, within: Option<&Target>) -> ActionResult<()> {
        let outline = format == Format::Outline;
        let within = match within {
            Some(target) => {
                let element = self.resolve(target).await?;
                self.inspect(&element).await?;
                Some((element.doc, element.node))
            }
            None => None,
        };
        // With `full`, one scan serves both the result and its artifact.
        let budget = if full { ScanOptions::ARTIFACT } else { ScanOptions::NORMAL };
        let whole = budget.whole || within.is_some();
        let options = ScanOptions { outline, textless: format == Format::Controls, whole, ..budget };
        let Snapshot { mut page, mut items, mut is_cut, sight } = self.take_snapshot(&options, within).await?;
        if full {
            let everything = if outline { write_outline(&items) } else { write_text_and_controls(&items) };
            is_cut |= keep_within(&mut items, &ScanOptions::FULL);
            self.report.attachment = is_cut.then(|| Attachment { extension: "txt", bytes: everything.into_bytes() });
        }
        page.text = if outline { write_outline(&items) } else { write_text(&items) };
        items.sort_by_key(|(_, item)| !item.in_modal);
        page.interactive = items
            .into_iter()
            .filter(|(_, item)| item.kind == ItemKind::Control)
            .map(|(_, item)| item.element)
            .collect();
        (self.report.page, self.report.has_read_page) = (page, true);
        self.report.data.merge(sight);
        if is_cut {
            self.report.data.merge(TRUNCATED);
        }
        Ok(())
    }

    /// For `annotate`: observes the page, and returns each ref with its box in the top viewport.
    pub async fn boxes(&mut self, full: bool) -> ActionResult<Vec<(String, [f64; 4])>> {
        let view = self.take_snapshot(if full { &ScanOptions::FULL } else { &ScanOptions::NORMAL }, None).await?;
        let controls = view.items.into_iter().map(|(_, item)| item).filter(|item| item.kind == ItemKind::Control);
        let (marks, interactive) =
            controls.map(|item| ((item.element.reference.clone(), item.bounds), item.element)).unzip();
        self.report.page = Page { interactive, ..view.page };
        Ok(marks)
    }

    async fn take_snapshot(&mut self, options: &ScanOptions, within: Option<(DocId, u64)>) -> ActionResult<Snapshot> {
        let mut scans = self.scan(options, within).await?;
        let top = self.top().await?;
        let root = within.map_or(top, |(doc, _)| doc);
        let scan = scans.get(&root).ok_or(Interrupt::Gone)?;
        let mut page = Page { url: scan.url.clone(), title: scan.title.clone(), ..Page::default() };
        let modal = scan.modal.clone();
        let mut unseen = Vec::new();
        let mut is_cut = scans.values().any(|scan| scan.cut);
        let mut items = splice(self.model().documents(), &mut scans, root, &mut unseen);
        if root != top {
            self.read_page_info().await?;
            page = std::mem::take(&mut self.report.page);
        }
        is_cut |= keep_within(&mut items, options);
        for (doc, item) in items.iter_mut().filter(|(_, item)| item.kind == ItemKind::Control) {
            let [left, top_edge, width, height] = item.bounds;
            item.element.reference = self.ref_of(*doc, item.node);
            // Inside a frame that was scanned alone, the way to the top viewport is not known.
            if root == top {
                (item.element.x, item.element.y) =
                    (Some((left + width / 2.0).round() as i64), Some((top_edge + height / 2.0).round() as i64));
            }
        }
        let modal = modal.map(|modal| Modal { reference: self.ref_of(root, modal.node), name: modal.name });
        Ok(Snapshot { page, items, is_cut, sight: Sight { modal, unseen } })
    }
}

/// A document's items, with each frame's own in its place. Adds to `unseen` what is in view and not among them.
fn splice(
    documents: &Documents,
    scans: &mut HashMap<DocId, Scan>,
    doc: DocId,
    unseen: &mut Vec<String>,
) -> Vec<(DocId, Item)> {
    let mut items = Vec::new();
    let Some(scan) = scans.remove(&doc) else { return items };
    note_unseen(unseen, scan.unseen);
    for item in scan.items {
        if item.kind != ItemKind::Frame {
            items.push((doc, item));
            continue;
        }
        let Some(inner) = documents.content(doc, item.frame).filter(|inner| scans.contains_key(inner)) else {
            let called = if item.text.is_empty() { String::new() } else { format!(" {:?}", item.text) };
            let note = format!("a frame{called} that has not loaded; wait, then take a snapshot");
            note_unseen(unseen, (item.far == 0).then_some(note));
            items.push((doc, Item { kind: ItemKind::Text, text: "[a frame that cannot be read yet]".into(), ..item }));
            continue;
        };
        let (far, depth, map, name) = (item.far, item.depth, item.map, item.text.clone());
        let in_modal = item.in_modal;
        items.push((doc, Item { kind: ItemKind::Group, role: "iframe".into(), ..item }));
        let mut out_of_view = Vec::new();
        for (inner, mut item) in splice(documents, scans, inner, if far == 0 { unseen } else { &mut out_of_view }) {
            item.in_modal = in_modal;
            (item.far, item.depth, item.bounds) = (item.far + far, item.depth + depth + 1, map.apply(item.bounds));
            if item.kind == ItemKind::Control && item.element.context.is_empty() {
                item.element.context.clone_from(&name);
            }
            items.push((inner, item));
        }
    }
    items
}

fn note_unseen(unseen: &mut Vec<String>, notes: impl IntoIterator<Item = String>) {
    for note in notes {
        if unseen.len() < MAX_UNSEEN && !unseen.contains(&note) {
            unseen.push(note);
        }
    }
}

/// Returns whether it dropped any.
fn keep_within(items: &mut Vec<(DocId, Item)>, budget: &ScanOptions) -> bool {
    let characters = |item: &Item| if item.kind == ItemKind::Control { 0 } else { item.text.chars().count() + 1 };
    let is_text_cut = keep_nearest(items, budget.characters, characters);
    keep_nearest(items, budget.controls, |item| usize::from(item.kind == ItemKind::Control)) || is_text_cut
}

/// Drops the items farthest from the screen until their weight fits, a modal's last. Returns whether it dropped any.
fn keep_nearest(items: &mut Vec<(DocId, Item)>, budget: usize, weight: impl Fn(&Item) -> usize) -> bool {
    let mut order: Vec<_> = items
        .iter()
        .enumerate()
        .map(|(index, (_, item))| ((item.far, !item.in_modal), index, weight(item)))
        .filter(|item| item.2 > 0)
        .collect();
    order.sort_unstable();
    let mut spent = 0;
    let first_dropped = order.into_iter().find(|(far, _, weight)| {
        spent += weight;
        spent > if far.0 == 0 { budget * ON_SCREEN_BUDGETS } else { budget }
    });
    let Some((far, last, _)) = first_dropped else { return false };
    let mut index = 0..;
    items.retain(|(_, item)| ((item.far, !item.in_modal), index.next()) < (far, Some(last)) || weight(item) == 0);
    true
}

fn write_text(items: &[(DocId, Item)]) -> String {
    let mut text = String::new();
    for (_, item) in items.iter().filter(|(_, item)| item.kind == ItemKind::Text) {
        if !item.joins && !text.is_empty() {
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
        text += &item.text;
    }
    text.trim_end().to_owned()
}

fn write_text_and_controls(items: &[(DocId, Item)]) -> String {
    let controls = items.iter().filter(|(_, item)| item.kind == ItemKind::Control);
    controls.fold(write_text(items) + "\n\n", |text, (_, item)| text + &describe(&item.element) + "\n")
}

fn write_outline(items: &[(DocId, Item)]) -> String {
    let mut outline = String::new();
    // The depth and name of the last named item: text that only repeats the name is left out.
    let mut named = (usize::MAX, "");
    for (_, item) in items {
        if item.depth <= named.0 {
            named = (usize::MAX, "");
        }
        let line = match item.kind {
            ItemKind::Text if named.1.contains(item.text.trim()) => continue,
            ItemKind::Text => item.text.trim().to_owned(),
            ItemKind::Control => {
                named = (item.depth, &item.element.text);
                describe(&item.element)
            }
            ItemKind::Group | ItemKind::Frame if item.text.is_empty() => item.role.clone(),
            ItemKind::Group | ItemKind::Frame => {
                if item.role == "heading" {
                    named = (item.depth, &item.text);
                }
                format!("{} {:?}", item.role, item.text)
            }
        };
        let marker = if item.kind == ItemKind::Text { "text: " } else { "" };
        let _ = writeln!(outline, "{:indent$}- {marker}{line}", "", indent = 2 * item.depth.min(16));
    }
    outline.trim_end().to_owned()
}

fn describe(element: &Element) -> String {
    let mut line = format!("{} {} [{}]", element.role, Value::from(element.text.as_str()), element.reference);
    if !element.hint.is_empty() {
        let _ = write!(line, " hint: {}", Value::from(element.hint.as_str()));
    }
    if !element.state.is_empty() {
        let _ = write!(line, " [{}]", element.state.join(" "));
    }
    if !element.value.is_empty() {
        let _ = write!(line, " = {}", Value::from(element.value.as_str()));
    }
    if !element.options.is_empty() {
        let _ = write!(line, " options: {}", element.options.join(" | "));
    }
    line
}
