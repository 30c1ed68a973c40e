//! `pending`, `approve`, `deny` and `hand-back`: what waits for a person, answered from a terminal.

use std::process::ExitCode;

use serde_json::json;

use crate::{
    assemble,
    cli::{
        Exit,
        inert::{inert, one_line},
        print,
        serve::desk::{Call, DeskAddress},
    },
    config::Config,
    desk::{Board, Card, Control, HeldWrite, Order},
};

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// List the requests and handoffs that wait for a person
    Pending,
    /// Send a request that --writes confirm holds
    Approve {
        /// From `pending`
        id: String,
    },
    /// Drop a request that --writes confirm holds
    Deny {
        /// From `pending`
        id: String,
    },
    /// Give a task back to its agent, after a handoff or a take-over
    HandBack {
        /// From `pending` [default: the only one]
        task: Option<String>,
    },
}

pub async fn run(command: Command, config: &Config) -> Exit {
    let desks = DeskAddress::all(&assemble::home(config).map_err(|failure| failure.message)?);
    let mut cards = Vec::new();
    for desk in &desks {
        // An executor that is ending has nothing that waits.
        let board: Board = desk.ask(&Call::Look).await.unwrap_or_default();
        cards.extend(board.tasks.into_iter().map(|card| (desk, card)));
    }
    let said = match command {
        Command::Pending => listing(&cards),
        Command::Approve { id } => answer(&cards, id, true).await?,
        Command::Deny { id } => answer(&cards, id, false).await?,
        Command::HandBack { task } => hand_back(&cards, task).await?,
    };
    print(&inert(&said)).map(|()| ExitCode::SUCCESS)
}

type Cards<'a> = [(&'a DeskAddress, Card)];

/// Two executors may have tasks of one name.
fn full_name(desk: &DeskAddress, card: &Card) -> String {
    format!("{}/{}", desk.id, card.task)
}

fn listing(cards: &Cards) -> String {
    let mut blocks = Vec::new();
    for (desk, card) in cards {
        let (name, reason) = (one_line(&full_name(desk, card)), json!(card.control.reason()));
        blocks.extend(match card.control {
            Control::Agent => None,
            Control::Nobody { .. } => Some(format!("{name}  asks a person to take over: {reason}")),
            Control::Person { .. } => Some(format!("{name}  is in a person's hands")),
        });
        blocks.extend(card.held.iter().map(|held| described(held, card)));
    }
    if blocks.is_empty() { "Nothing waits for a person.".into() } else { blocks.join("\n\n") }
}

fn described(held: &HeldWrite, card: &Card) -> String {
    let cause = if held.cause.is_empty() { "the page sent it on its own" } else { &held.cause };
    let head = [
        format!("{}  {} {}", held.id, held.method, held.url),
        format!("  task:  {}", card.task),
        format!("  page:  {}", held.page),
        format!("  cause: {cause}"),
    ];
    let fields = held.fields.iter().map(|(name, value)| format!("  {} = {}", json!(name), json!(value)));
    let more = held.is_partial.then(|| "  It holds more than is shown here.".into());
    let lines = head.into_iter().chain(fields).chain(more);
    lines.map(|line| line.replace(['\n', '\r'], " ")).collect::<Vec<_>>().join("\n")
}

async fn answer(cards: &Cards<'_>, id: String, approves: bool) -> Result<String, String> {
    let found = cards.iter().find_map(|(desk, card)| Some((desk, card.held.iter().find(|held| held.id == id.trim())?)));
    let (desk, held) = found.ok_or("no request with that id waits; `gormes-browser pending` lists them")?;
    desk.order(Order::Answer { request: held.id.clone(), approves }).await?;
    Ok(format!("{} {} {}.", if approves { "Approved" } else { "Denied" }, one_line(&held.method), one_line(&held.url)))
}

async fn hand_back(cards: &Cards<'_>, task: Option<String>) -> Result<String, String> {
    let is_meant = |(desk, card): &&(&DeskAddress, Card)| {
        card.control != Control::Agent
            && task.as_ref().is_none_or(|task| [&card.task, &full_name(desk, card)].contains(&task))
    };
    match cards.iter().filter(is_meant).collect::<Vec<_>>()[..] {
        [(desk, card)] => desk.order(Order::HandBack { task: card.task.clone() }).await.map(|()| "Handed back.".into()),
        [] => Err("no such task waits for a person; `gormes-browser pending` lists them".into()),
        _ => Err("several tasks wait for a person; name one as `gormes-browser pending` does".into()),
    }
}
