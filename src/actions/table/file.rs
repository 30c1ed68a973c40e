//! A table as a file.

use std::{borrow::Cow, iter};

use serde::Deserialize;

use super::Table;
use crate::session::Attachment;

/// What makes a spreadsheet take a cell for a formula, in the full-width forms too.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Json,
    Csv,
}

impl Format {
    pub(super) fn write(self, table: &Table) -> Attachment {
        match self {
            Self::Json => Attachment { extension: "json", bytes: serde_json::json!(table).to_string().into_bytes() },
            Self::Csv => Attachment { extension: "csv", bytes: csv(table) },
        }
    }
}

fn csv(table: &Table) -> Vec<u8> {
    // Where a spreadsheet splits at semicolons, only quotes keep one from starting a cell.
    let mut writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).flexible(true).from_writer(vec![]);
    for row in iter::once(&table.columns).chain(&table.rows) {
        let cells: Vec<_> = row.iter().map(|cell| inert(cell)).collect();
        writer.write_record(cells.iter().map(|cell| cell.as_bytes())).expect("memory takes any record");
    }
    writer.into_inner().expect("memory needs no flush")
}

/// An apostrophe keeps a cell text. A negative number needs none, since it computes nothing.
fn inert(cell: &str) -> Cow<'_, str> {
    let is_digits = |rest: &str| rest.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | ','));
    let is_formula = cell.trim_start().starts_with(FORMULA_STARTS) && !cell.strip_prefix('-').is_some_and(is_digits);
    if is_formula { format!("'{cell}").into() } else { cell.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_of_a_csv_file_is_a_formula() {
        let cells = ["=1+1", "+A1", "-2+3", "@SUM(A1)", "＝1", "-4.50", "a;=1", "say \"hi\", twice", ""];
        let rows = cells.iter().map(|cell| vec![cell.to_string()]).collect();
        let written = csv(&Table { columns: vec!["=name".into()], rows, total: None });
        let expected = r#""'=name" "'=1+1" "'+A1" "'-2+3" "'@SUM(A1)" "'＝1" "-4.50" "a;=1" "say ""hi"", twice" "" "#;
        assert_eq!(String::from_utf8(written).unwrap().replace('\n', " "), expected);
    }
}
