//! `run`: requests as JSON lines in, one result line out for each.

mod input;
mod queue;
pub(in crate::cli) mod split;

use std::{
    io::{self, Write},
    path::PathBuf,
    pin::pin,
    process::ExitCode,
    time::Duration,
};

use futures_util::{StreamExt, stream::FuturesUnordered};
use input::{Input, Line};
use queue::Queue;

use crate::{
    assemble,
    cli::{Exit, termination},
    config::Config,
    contract::{Failure, Outcome},
    executor::Executor,
};

/// How long the last results may take once the sessions are closed. Nobody may be reading them.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(clap::Args, Debug)]
#[group(skip)]
pub struct Args {
    /// Requests as JSON objects, one after another or in an array [default: stdin, as does -]
    file: Option<PathBuf>,

    /// Run up to N different tasks at once; results then come as they finish, so match them by id
    #[arg(long, env = "GORMES_BROWSER_JOBS", default_value_t = 1, value_name = "N",
        value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: u16,
}

pub async fn run(args: Args, config: &Config) -> Exit {
    let mut signal = pin!(termination());
    let mut input = Input::open(args.file.filter(|file| file.as_os_str() != "-"))?;
    let executor = assemble::executor(config);
    let _desk = super::desk::open(&executor, config).await;
    let (mut queue, mut running) = (Queue::default(), FuturesUnordered::new());
    let (mut is_input_open, mut exit) = (true, Ok(ExitCode::SUCCESS));
    loop {
        // A task stays busy until its result is out, so nothing acts ahead of a reader that has gone.
        while running.len() < args.jobs.into()
            && let Some(line) = queue.start_next()
        {
            let (task, answer) = (line.task(), answer(&executor, line));
            running.push(async move { (task, write(answer.await).await) });
        }
        if running.is_empty() && !is_input_open {
            break;
        }
        tokio::select! {
            biased;
            () = &mut signal => {
                exit = Err("stopped by a signal".to_owned());
                break;
            }
            Some((task, written)) = running.next() => {
                if let Err(why) = written {
                    exit = Err(format!("cannot write to stdout: {why}"));
                    break;
                }
                queue.finish(task);
            }
            line = input.next(), if is_input_open && running.len() < args.jobs.into() && queue.has_room() => match line {
                Some(Ok(line)) => queue.push(line),
                Some(Err(why)) => exit = Err(why),
                None => is_input_open = false,
            },
        }
    }
    let mut last_results = pin!(async {
        running.count().await;
        for line in queue.into_waiting() {
            let unstarted = || Outcome::from(Failure::unavailable("the executor stopped before this action began"));
            let _ =
                write(line.request.map_or_else(|refusal| *refusal, |request| unstarted().answering(&request))).await;
        }
    });
    let mut shutdown = pin!(executor.shutdown());
    tokio::select! {
        () = &mut shutdown => drop(tokio::time::timeout(DRAIN_TIMEOUT, last_results).await),
        () = &mut last_results => shutdown.await,
    }
    exit
}

fn answer(executor: &Executor, line: Line) -> impl Future<Output = Outcome> + use<> {
    let submitted = line.request.map(|request| executor.submit(request));
    async {
        match submitted {
            Ok(outcome) => outcome.await,
            Err(refusal) => *refusal,
        }
    }
}

/// Off the runtime's thread, so that a slow reader stalls neither the browser's traffic nor a signal.
async fn write(outcome: Outcome) -> io::Result<()> {
    let line = outcome.to_json() + "\n";
    let write_whole = move || {
        let mut stdout = io::stdout().lock();
        stdout.write_all(line.as_bytes())?;
        stdout.flush()
    };
    tokio::task::spawn_blocking(write_whole).await?
}
