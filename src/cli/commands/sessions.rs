//! `sessions`: lists the cloud sessions in the ledger, stops abandoned ones, and tries a key out.

use std::process::ExitCode;

use futures_util::future::join_all;
use serde_json::json;

use crate::{
    actions::decode,
    assemble,
    cli::{Exit, print, termination},
    config::Config,
    contract::SCHEMA_VERSION,
    secrets::Secrets,
    source::{
        choose,
        cloud::{
            Accounts,
            ledger::{Entry, Ledger, Record},
            reconcile,
        },
    },
};

#[derive(clap::Args, Debug)]
#[group(id = "sessions_mode", multiple = false)]
pub struct Args {
    /// Stop the sessions whose process has ended
    #[arg(long)]
    reap: bool,

    /// Also print each session's live view URL, which may be signed
    #[arg(long)]
    live: bool,

    /// Start one session with your key, drive it and stop it (the provider bills for it)
    #[arg(long)]
    smoke: bool,
}

pub async fn run(args: Args, config: &Config) -> Exit {
    if args.smoke {
        return smoke(config).await;
    }
    let ledger = Ledger::new(&assemble::home(config).map_err(|failure| failure.message)?);
    let entries = ledger.entries().await.map_err(|why| format!("cannot read {}: {why}", ledger.folder().display()))?;
    if entries.is_empty() {
        print("no cloud sessions")?;
    }
    let accounts = Accounts::new(&config.browser.cloud, &Secrets::default());
    let rows = join_all(entries.into_iter().map(|entry| row(entry, &args, &accounts))).await;
    rows.iter().try_for_each(|(Ok(row) | Err(row))| print(row))?;
    Ok(if rows.iter().all(Result::is_ok) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The line for one entry; an error if what was asked could not be done.
async fn row(entry: Entry, args: &Args, accounts: &Accounts) -> Result<String, String> {
    let (record, state) = match entry {
        Entry::Unreadable(why) => return Err(format!("unreadable: {why}")),
        Entry::Abandoned(claim) if args.reap => {
            let name = name(&claim.record);
            return match reconcile(accounts, claim).await {
                Ok(ending) => Ok(format!("{name}\t{ending}")),
                Err(failure) => Err(format!("{name}\tnot stopped: {}", failure.message)),
            };
        }
        Entry::Abandoned(claim) => (claim.record, "abandoned; stop it with --reap".to_owned()),
        Entry::InUse(record) => {
            let state = format!("in use by process {}", record.pid);
            (record, state)
        }
    };
    let row = format!("{}\t{state}", name(&record));
    if !args.live {
        return Ok(row);
    }
    match accounts.live_url(&record).await {
        Ok(url) => Ok(format!("{row}\t{}", url.as_deref().unwrap_or("no live view").escape_debug())),
        Err(failure) => Err(format!("{row}\tno live view: {}", failure.message)),
    }
}

fn name(record: &Record) -> String {
    let id = record.id.as_deref().unwrap_or("(no id)").escape_debug();
    format!("{}\t{id}\ttask {:?}\t{:.0}", record.provider.title(), record.task, record.created_at)
}

/// Goes through the executor, as any caller would, and visits no site.
async fn smoke(config: &Config) -> Exit {
    let mut config = config.clone();
    let backend = choose::cloud_backend(&config.browser);
    config.browser.backend = Some(
        backend.ok_or("no provider has a key; set BROWSER_USE_API_KEY, BROWSERBASE_API_KEY or FIRECRAWL_API_KEY")?,
    );
    let (interrupted, executor) = (termination(), assemble::executor(&config));
    let steps = async {
        let mut has_passed = true;
        for mut request in [json!({"kind": "navigate", "url": "about:blank"}), json!({"kind": "close"})] {
            request["schema_version"] = SCHEMA_VERSION.into();
            request["task_id"] = "smoke".into();
            let request = decode::value(&request).map_err(|refusal| refusal.message)?;
            let outcome = executor.submit(request).await;
            has_passed &= outcome.is_accepted();
            print(&outcome.to_json())?;
        }
        Ok(if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    };
    let exit = tokio::select! {
        exit = steps => exit,
        () = interrupted => Err("interrupted".into()),
    };
    executor.shutdown().await;
    exit
}
