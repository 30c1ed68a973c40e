//! `watch`: the live view, one page on loopback that shows every task under this home.

mod news;
mod server;

use std::{net::Ipv4Addr, process::ExitCode, sync::Arc};

use tokio::net::TcpListener;

use self::server::View;
use crate::{
    assemble,
    cli::{
        Exit, print,
        serve::{
            desk::{Call, DeskAddress, ViewListing},
            loopback,
        },
        termination,
    },
    config::Config,
};

#[derive(clap::Args, Debug)]
#[group(skip)]
pub struct Args {
    /// The loopback port, as for an SSH tunnel [default: a free one]
    #[arg(long)]
    port: Option<u16>,
}

pub async fn run(args: Args, config: &Config) -> Exit {
    let signal = termination();
    let home = assemble::home(config).map_err(|failure| failure.message)?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, args.port.unwrap_or(0))).await;
    let listener = listener.map_err(|why| format!("cannot listen on that port: {why}; give another --port"))?;
    let port = listener.local_addr().map_err(|why| why.to_string())?.port();
    let _listing = ViewListing::create(&home, port)
        .map_err(|why| format!("cannot write under {}: {why}", home.root().display()))?;
    for desk in DeskAddress::all(&home) {
        // One that does not answer is ending.
        let _ = desk.ask::<()>(&Call::KeepOut(port)).await;
    }
    let view = Arc::new(View::new(home, port));
    print(&view.address())?;
    eprintln!("Open that address in your own browser, and keep it from the agent. Ctrl-C ends the view.");
    tokio::select! {
        () = signal => Ok(ExitCode::SUCCESS),
        never = loopback::serve(listener, move |request| view.clone().answer(request)) => match never {},
    }
}
