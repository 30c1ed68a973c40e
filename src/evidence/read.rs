//! Reads a log back as a tree of steps. The log may be torn, edited or somebody else's.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::{Path, PathBuf},
};

use serde_json::Value;

use super::{
    LOG, MAX_SCREENSHOT_BYTES, SCREENSHOTS,
    record::{MAX_LINE_BYTES, Record, VERSION},
    screenshot_name,
};

/// Deeper than the executor nests, and shallow enough to walk by recursion.
const MAX_DEPTH: usize = 32;

pub struct Step {
    pub record: Record,
    /// What a batch or helper did.
    pub steps: Vec<Step>,
    line: usize,
}

pub struct Timeline {
    /// In the order of the log; people count them from 1. Those with a `within` lost their parent to a kill.
    pub steps: Vec<Step>,
    /// The numbers of the lines that are not entries.
    pub unreadable: Vec<usize>,
    folder: PathBuf,
}

impl Timeline {
    pub fn read(folder: &Path) -> Result<Self, String> {
        let path = folder.join(LOG);
        let cannot_read = |why: io::Error| {
            format!("cannot read {}: {why}; name the folder that was given to --evidence", path.display())
        };
        let folder = dunce::canonicalize(folder).map_err(cannot_read)?;
        let mut reader = BufReader::new(File::open(&path).map_err(cannot_read)?);
        let mut timeline = Self { steps: Vec::new(), unreadable: Vec::new(), folder };
        // The steps whose parent is still to come, for each process and task.
        let mut waiting: HashMap<(String, String), Vec<Step>> = HashMap::new();
        for line in 1.. {
            let Some(text) = next_line(&mut reader).map_err(cannot_read)? else { break };
            let text = text.trim_start_matches('\u{feff}').trim();
            let json: Value = serde_json::from_str(text).unwrap_or_default();
            if let Some(version) = json["version"].as_u64().filter(|version| *version > VERSION) {
                return Err(format!(
                    "{}:{line} has format version {version}, and this release reads {VERSION}; upgrade gormes-browser",
                    path.display()
                ));
            }
            match serde_json::from_value::<Record>(json) {
                Ok(record) if record.within.len() <= MAX_DEPTH => {
                    let earlier = waiting.entry((record.run.clone(), record.task.clone())).or_default();
                    let step = adopt(record, line, earlier);
                    if step.record.within.is_empty() { &mut timeline.steps } else { earlier }.push(step);
                }
                _ if text.is_empty() => {}
                _ => timeline.unreadable.push(line),
            }
        }
        timeline.steps.extend(waiting.into_values().flatten());
        timeline.steps.sort_by_key(|step| step.line);
        Ok(timeline)
    }

    /// The PNG that `record` names, if it is inside the folder and is the file that was stored.
    pub fn screenshot(&self, record: &Record) -> Option<Vec<u8>> {
        let name = record.screenshot.as_deref()?;
        // Judged before the file system sees it: on Windows, merely resolving a name can reach a server.
        let hash = name.strip_prefix(SCREENSHOTS)?.strip_prefix('/')?.strip_suffix(".png")?;
        hex::decode(hash).ok()?;
        let path = dunce::canonicalize(self.folder.join(name)).ok()?;
        if !path.starts_with(&self.folder) || !path.is_file() {
            return None;
        }
        let mut png = Vec::new();
        File::open(path).ok()?.take(MAX_SCREENSHOT_BYTES as u64).read_to_end(&mut png).ok()?;
        (screenshot_name(&png) == name).then_some(png)
    }

    /// Every entry, each after its own steps.
    pub fn records(&self) -> Vec<&Record> {
        fn walk<'a>(steps: &'a [Step], records: &mut Vec<&'a Record>) {
            for step in steps {
                walk(&step.steps, records);
                records.push(&step.record);
            }
        }
        let mut records = Vec::new();
        walk(&self.steps, &mut records);
        records
    }
}

/// Takes from the end of `earlier` the steps that ran inside `record`. Older ones belong to a cancelled action.
fn adopt(record: Record, line: usize, earlier: &mut Vec<Step>) -> Step {
    let is_inside =
        |step: &&Step| step.record.within.len() > record.within.len() && step.record.started >= record.started;
    let inside = earlier.iter().rev().take_while(is_inside).count();
    Step { steps: earlier.split_off(earlier.len() - inside), record, line }
}

/// A line past the bound comes back cut short, and so fails to parse.
fn next_line(reader: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if reader.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.len() == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        reader.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}
