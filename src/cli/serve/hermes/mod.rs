//! What the Hermes plugin (`integrations/hermes`) talks to: Hermes' tool calls in, Hermes' replies out.
//!
//! The plugin starts one process for each browser session. Each line in is `{tool, args, task_id}`; each line out
//! is `{reply, urls}`, where `urls` are the pages that the reply came from, for Hermes' guards to judge.

mod frames;
mod tools;

use std::process::ExitCode;

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};

use self::tools::Tools;
use super::offer;
use crate::{
    actions::Kind,
    assemble,
    cli::{Exit, print, print_async, termination},
    config::Config,
    contract::Data,
    executor::Executor,
};

/// Of the lines above. A plugin outlives upgrades of the program, so it says which one it speaks.
const PROTOCOL: u32 = 1;

#[derive(clap::Subcommand, Debug)]
pub enum Command {
    /// Answer the Hermes plugin
    #[command(hide = true)]
    Hermes {
        #[arg(long, default_value_t = PROTOCOL)]
        protocol: u32,
        /// Print the tools that the host allows, and exit
        #[arg(long)]
        list: bool,
    },
}

#[derive(Deserialize)]
struct Call {
    tool: String,
    #[serde(default)]
    args: Data,
    #[serde(default)]
    task_id: String,
}

pub async fn run(Command::Hermes { protocol, list }: Command, config: &Config) -> Exit {
    if protocol != PROTOCOL {
        return Err("the Hermes plugin is from another release; run `gormes-browser install hermes`".into());
    }
    let signal = termination();
    let executor = assemble::executor(config);
    let _desk = super::desk::open(&executor, config).await;
    let served = if list {
        print(&descriptors(&executor).to_string())
    } else {
        tokio::select! {
            served = serve(Tools::new(executor.clone())) => served,
            () = signal => Ok(()),
        }
    };
    executor.shutdown().await;
    served.map(|()| ExitCode::SUCCESS)
}

fn descriptors(executor: &Executor) -> Value {
    let describe = |kind: &Kind| json!({"name": kind.tool_name(), "description": kind.description, "parameters": kind.parameters(executor.policy().profile)});
    offer::kinds(executor).map(describe).collect()
}

async fn serve(mut tools: Tools) -> Result<(), String> {
    let mut lines = BufReader::new(tokio::io::stdin()).lines();
    while let Some(line) = lines.next_line().await.map_err(|why| format!("cannot read stdin: {why}"))? {
        let answer = match serde_json::from_str::<Call>(&line) {
            Ok(call) => tools.answer(call).await,
            Err(why) => json!({"reply": tools::error(&format!("the tool call is malformed: {why}")), "urls": []}),
        };
        print_async(answer.to_string()).await?;
    }
    Ok(())
}
