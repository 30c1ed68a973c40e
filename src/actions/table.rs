//! `table`: a table, a grid or a list of like cards as rows of text.

mod file;

use std::time::Duration;

use self::file::Format;
use super::prelude::*;
use crate::{
    call::Nothing,
    contract::{data::TRUNCATED, spec::TIMEOUT},
    secrets::redact_logins,
    session::{Candidate, Located, Progress, ScanOptions, View},
};

pub const KIND: Kind = Kind {
    name: "table",
    description: "Read a table, grid or list of like cards as rows.",
    fields: &[
        field("ref", Shape::Text, Plain, "The table, or an element in it (default: the page's only one)"),
        TARGET,
        field("max_rows", Shape::Whole(0, 1_000_000), Plain, "Scroll from the top to gather up to this many rows"),
        field("format", Shape::Choice(&["json", "csv"]), Plain, "Also write the rows to artifact"),
        TIMEOUT,
    ],
    requires: &[],
    effect: Effect::Reads,
    group: Group::Pages,
    restricted: Restricted::Allowed,
    data: &[schema_of::<Tabulated>],
    decode: |fields| {
        let max_rows = fields.get("max_rows").filter(|rows| *rows > 0);
        Action::browser(ReadTable { within: fields.optional_target(), max_rows, format: fields.get("format") })
    },
};

/// Bytes of rows that a result carries.
const MAX_INLINE_BYTES: usize = 32_000;
/// And of a table that is larger, and so in the artifact.
const PREVIEW_BYTES: usize = 2_000;
/// Kept back from the deadline, to hand over the rows in.
const RESERVE: Duration = Duration::from_secs(2);

page_calls! {
    TableCandidates = "tableCandidates" { cards: bool } -> Vec<Candidate>;
    StartTable = "startTable" { node: u64, max_rows: Option<u32> } -> Nothing;
    TakeTable = "takeTable" {} -> Taken;
}

#[derive(Deserialize)]
pub struct Taken {
    #[serde(flatten)]
    table: Table,
    shortfalls: Vec<Shortfall>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
struct Table {
    columns: Vec<String>,
    rows: Vec<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    total: Option<u64>,
}

#[derive(Serialize, JsonSchema)]
struct Tabulated {
    /// table: {columns, rows, total}, with total only if the page says how many rows it has
    table: Table,
}

/// Why the rows may not be the whole table.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Shortfall {
    UndrawnRows,
    UndrawnColumns,
    Limit,
    Unloaded,
    Skipped,
    Moved,
    Stuck,
    Removed,
    Time,
}

impl Shortfall {
    fn explain(self) -> &'static str {
        match self {
            Self::UndrawnRows => "the rest are not drawn; give max_rows to gather them",
            Self::UndrawnColumns => "some columns are not drawn; give max_rows to gather them",
            Self::Limit => "there are more than max_rows",
            Self::Unloaded => "some had not loaded, and may be blank or placeholders; wait, and try again",
            Self::Skipped => "the page numbers rows that it did not draw, and they are missing",
            Self::Moved => "rows moved meanwhile, so some may be missing or repeated; try again",
            Self::Stuck => "scrolling brought no more; look for a next page or a button that loads them",
            Self::Removed => "the page replaced the table meanwhile; try again",
            Self::Time => "time ran out; raise timeout_ms",
        }
    }
}

#[derive(Debug)]
struct ReadTable {
    within: Option<Target>,
    max_rows: Option<u32>,
    format: Option<Format>,
}

#[async_trait]
impl Operation for ReadTable {
    fn demands(&self) -> Demands {
        if self.max_rows.is_some() { Demands { scrolls: true, ..Demands::ACTS } } else { Demands::READS }
    }

    fn view(&self) -> View {
        View::Other
    }

    async fn run(&self, driver: &mut Driver<'_>) -> ActionResult<Then> {
        driver.scan(&ScanOptions::WIDE_SURVEY, None).await?;
        let element = match &self.within {
            Some(target) => driver.resolve(target).await?,
            None => only_table(driver).await?,
        };
        driver.read_page_info().await?;
        driver.call_on(&element, StartTable { node: element.node, max_rows: self.max_rows }).await?;
        let is_late = self.max_rows.is_some() && driver.travel(element.doc, RESERVE).await? == Progress::Moving;
        let Taken { table, mut shortfalls } = driver.call_on(&element, TakeTable {}).await?;
        shortfalls.extend(is_late.then_some(Shortfall::Time));
        if self.max_rows.is_some() && !is_late {
            // The table has been scrolled back, and draws the rows that it had.
            driver.settle(Some(element.doc)).await?;
        }
        self.report(driver, table, &shortfalls);
        Ok(Then::Done)
    }
}

impl ReadTable {
    fn report(&self, driver: &mut Driver<'_>, mut table: Table, shortfalls: &[Shortfall]) {
        // Before quoting can change how a secret is spelled.
        for text in table.rows.iter_mut().flatten().chain(&mut table.columns) {
            redact_logins(text);
            driver.step.secrets.scrub(text);
        }
        let (report, count) = (&mut driver.report, table.rows.len());
        let mut notes = Vec::new();
        if !shortfalls.is_empty() {
            let of = table.total.map(|total| format!(" of {total}")).unwrap_or_default();
            let reasons: Vec<_> = shortfalls.iter().map(|shortfall| shortfall.explain()).collect();
            notes.push(format!("incomplete, with {count}{of} rows: {}", reasons.join("; ")));
        }
        let is_large = table.rows_within(MAX_INLINE_BYTES) < count;
        report.attachment = self.format.or(is_large.then_some(Format::Json)).map(|format| format.write(&table));
        if is_large {
            table.rows.truncate(table.rows_within(PREVIEW_BYTES));
            notes.push(format!("artifact has the {count} rows, and this result the first {}", table.rows.len()));
        }
        report.data.merge(Tabulated { table });
        if !notes.is_empty() {
            report.data.merge(TRUNCATED);
        }
        report.message = notes.join("; ");
    }
}

impl Table {
    /// How many of the first rows fit, as JSON.
    fn rows_within(&self, budget: usize) -> usize {
        let mut spent = 0;
        let fits = |row: &&Vec<String>| {
            spent += row.iter().map(|cell| cell.len() + r#""","#.len()).sum::<usize>() + "[]".len();
            spent <= budget
        };
        self.rows.iter().take_while(fits).count()
    }
}

/// The page's one table, or else its main list of cards.
async fn only_table(driver: &mut Driver<'_>) -> ActionResult<Located> {
    for cards in [false, true] {
        let found = driver.call_everywhere("the page", TableCandidates { cards }).await?;
        let found: Vec<_> =
            found.into_iter().flat_map(|(doc, all)| all.into_iter().map(move |one| (doc, one))).collect();
        match &found[..] {
            [] => {}
            [(doc, only)] => return Ok(Located { doc: *doc, node: only.node, label: "the table".into(), point: None }),
            several => {
                let named = driver.name_candidates(several);
                let message = format!("the page has {} tables; use a ref: {named}", several.len());
                return Err(Failure::new(Code::TargetAmbiguous, message).into());
            }
        }
    }
    let message = "the page shows no table, grid or list of like cards; use read for its text";
    Err(Failure::new(Code::TargetNotFound, message).into())
}
