//! Launches a Chromium and fills in a form through the Rust API: `cargo run --example browser`.

use std::{error::Error, path::Path};

use gormes_browser::{Action, Builder, Outcome, Task};
use url::Url;

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    println!("{}", order_tea(Builder::chromium()).await?);
    Ok(())
}

/// Returns the page's text once the order is placed.
pub async fn order_tea(browser: Builder) -> Result<String, Box<dyn Error>> {
    let executor = browser.allow_scheme("file").build()?;
    let receipt = fill_in(&executor.task("tea")).await;
    executor.shutdown().await;
    Ok(receipt?)
}

async fn fill_in(task: &Task) -> Result<String, String> {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/quickstart/order.html");
    let url = Url::from_file_path(file).map_err(|()| "the page has no file: URL")?;
    let form = accepted(task.run(Action::navigate(url.as_str())).await)?.page;
    let reference = |name: &str| {
        let element = form.interactive.iter().find(|element| element.text == name);
        element.map(|element| element.reference.as_str()).ok_or(format!("the page has no {name}"))
    };
    accepted(task.run(Action::type_text(reference("Name")?, "Table 4")).await)?;
    accepted(task.run(Action::new("select").with("ref", reference("Tea")?).with("values", ["Sencha"])).await)?;
    Ok(accepted(task.run(Action::click(reference("Order")?)).await)?.page.text)
}

fn accepted(outcome: Outcome) -> Result<Outcome, String> {
    if outcome.is_accepted() { Ok(outcome) } else { Err(outcome.message) }
}
