//! An executor's desk, served on a private socket for `watch` and the commands that answer from a terminal.
//!
//! It has the daemon's frames and handshake. Then comes one [`Call`], and one reply or a stream of [`News`].

mod files;

use std::{io, sync::Arc, time::Duration};

pub use files::{DeskAddress, ViewListing};
use serde::{Deserialize, Serialize};
use tokio::{
    task::JoinSet,
    time::{sleep, timeout},
};

use self::files::DeskListing;
use super::daemon::framing::{Connection, Listener};
use crate::{
    assemble,
    config::Config,
    desk::{Board, Desk, Order, Picture},
    executor::Executor,
    storage::Home,
};

const CALL_TIMEOUT: Duration = Duration::from_secs(5);
const AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(50);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    /// The reply is a [`Board`].
    Look,
    Watch,
    /// A live view listens on this port. It is answered as an order is.
    KeepOut(u16),
    /// The reply is why it was not carried out, or null.
    Order(Order),
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum News<'a> {
    Board(&'a Board),
    Picture(&'a Picture),
}

/// The desk can be reached until this is dropped.
pub struct OpenDesk {
    _server: JoinSet<()>,
    _listing: DeskListing,
}

/// Without a writable home nobody can watch, and all else works.
pub async fn open(executor: &Executor, config: &Config) -> Option<OpenDesk> {
    let home = assemble::home(config).ok().filter(|_| config.replay.is_none() && executor.unavailable().is_none())?;
    let (listing, listener) = DeskListing::create(&home).await.ok()?;
    // Only now, so that a view that starts meanwhile finds this desk or is found by it.
    ViewListing::ports(&home).into_iter().for_each(|port| keep_out(executor.desk(), &home, port));
    let mut server = JoinSet::new();
    server.spawn(listen(listener, listing.address.clone(), executor.desk().clone(), home));
    Some(OpenDesk { _server: server, _listing: listing })
}

fn keep_out(desk: &Desk, home: &Home, port: u16) {
    let home = home.clone();
    desk.add_view(port, move || ViewListing::ports(&home).contains(&port));
}

async fn listen(listener: Listener, address: Arc<DeskAddress>, desk: Desk, home: Home) {
    let mut calls = JoinSet::new();
    loop {
        match listener.accept().await {
            Ok(connection) => drop(calls.spawn(answer(connection, address.clone(), desk.clone(), home.clone()))),
            Err(_) => sleep(AFTER_FAILED_ACCEPT).await,
        }
        while calls.try_join_next().is_some() {}
    }
}

async fn answer(mut connection: Connection, address: Arc<DeskAddress>, desk: Desk, home: Home) -> io::Result<()> {
    let call = timeout(CALL_TIMEOUT, address.greet(&mut connection)).await??;
    let reply = match serde_json::from_slice(&call)? {
        Call::Look => serde_json::to_vec(&desk.board())?,
        Call::Watch => return report(connection, &desk).await,
        Call::KeepOut(port) => serde_json::to_vec(&keep_out(&desk, &home, port))?,
        Call::Order(order) => serde_json::to_vec(&desk.carry_out(order).err())?,
    };
    timeout(CALL_TIMEOUT, connection.send(&reply)).await?
}

/// A watcher that reads slowly is given the latest state, and nothing piles up for it.
async fn report(mut connection: Connection, desk: &Desk) -> io::Result<()> {
    let (mut changes, mut told, mut shown) = (desk.watch(), None, Vec::new());
    loop {
        let (board, pictures) = (desk.board(), desk.pictures());
        if told.as_ref() != Some(&board) {
            connection.send(&serde_json::to_vec(&News::Board(told.insert(board)))?).await?;
        }
        for picture in pictures.iter().filter(|picture| !shown.iter().any(|old| Arc::ptr_eq(old, picture))) {
            connection.send(&serde_json::to_vec(&News::Picture(picture))?).await?;
        }
        shown = pictures;
        tokio::select! {
            _ = changes.changed() => {}
            () = connection.closed() => return Ok(()),
        }
    }
}

impl DeskAddress {
    pub async fn ask<T: serde::de::DeserializeOwned>(&self, call: &Call) -> io::Result<T> {
        let reply = timeout(CALL_TIMEOUT, async { self.call(call).await?.receive().await }).await??;
        Ok(serde_json::from_slice(&reply)?)
    }

    /// The error is for a person to read.
    pub async fn order(&self, order: Order) -> Result<(), String> {
        let refusal: Option<String> = self.ask(&Call::Order(order)).await.or(Err("That agent no longer answers."))?;
        refusal.map_or(Ok(()), Err)
    }
}
