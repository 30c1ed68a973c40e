//! How desks and live views find each other: each has a private file under the home, locked while its process lives.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Call;
use crate::{
    cli::serve::daemon::framing::{Address, Connection, Listener},
    storage::{self, Home},
};

/// The names carry the version of the files, and of what is said over the sockets.
const DESKS: &str = "desks-v1";
const VIEWS: &str = "views-v1";

#[derive(Serialize, Deserialize)]
pub struct DeskAddress {
    pub id: String,
    pub pid: u32,
    address: Address,
    /// As for a daemon: the caller proves itself with the first, and the desk with the second.
    tokens: [String; 2],
}

impl DeskAddress {
    pub fn all(home: &Home) -> Vec<Self> {
        live(&home.runtime().join(DESKS))
    }

    pub async fn call(&self, call: &Call) -> io::Result<Connection> {
        let mut connection = Connection::connect(&self.address).await?;
        connection.send(self.tokens[0].as_bytes()).await?;
        connection.expect(&self.tokens[1]).await?;
        connection.send(&serde_json::to_vec(call)?).await?;
        Ok(connection)
    }

    /// The other half of `call`.
    pub(super) async fn greet(&self, connection: &mut Connection) -> io::Result<Vec<u8>> {
        connection.expect(&self.tokens[0]).await?;
        connection.send(self.tokens[1].as_bytes()).await?;
        connection.receive().await
    }
}

pub struct DeskListing {
    pub address: Arc<DeskAddress>,
    _listing: Listing,
}

impl DeskListing {
    pub async fn create(home: &Home) -> io::Result<(Self, Listener)> {
        let (folder, id) = (home.runtime().join(DESKS), token()[..8].to_owned());
        storage::create_private_folder(&folder)?;
        let (listener, address) = Listener::bind(&folder.join(&id).with_extension("sock")).await?;
        let address = DeskAddress { id, pid: std::process::id(), address, tokens: [token(), token()] };
        let listing = Listing::create(&folder, &address.id, &address)?;
        // Sweeps what killed processes left.
        storage::enqueue(move || drop(live::<DeskAddress>(&folder)));
        Ok((Self { address: address.into(), _listing: listing }, listener))
    }
}

/// It holds the port, and never the token.
pub struct ViewListing {
    _listing: Listing,
}

impl ViewListing {
    pub fn create(home: &Home, port: u16) -> io::Result<Self> {
        Listing::create(&home.runtime().join(VIEWS), &port.to_string(), &port).map(|_listing| Self { _listing })
    }

    pub fn ports(home: &Home) -> Vec<u16> {
        live(&home.runtime().join(VIEWS))
    }
}

struct Listing {
    path: PathBuf,
    _lock: File,
}

impl Listing {
    fn create(folder: &Path, name: &str, content: &impl Serialize) -> io::Result<Self> {
        storage::create_private_folder(folder)?;
        // Locked before it gets its name, or a sweep could take it for abandoned.
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft.write_all(&serde_json::to_vec(content)?)?;
        draft.as_file().lock_shared()?;
        let path = folder.join(name).with_extension("json");
        Ok(Self { _lock: draft.persist(&path)?, path })
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        remove(&self.path);
    }
}

fn remove(listing: &Path) {
    [listing.with_extension("sock"), listing.into()].iter().for_each(|path| drop(fs::remove_file(path)));
}

/// Removes the others.
fn live<T: DeserializeOwned>(folder: &Path) -> Vec<T> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()).collect();
    paths.sort();
    let read = |path: &PathBuf| {
        let (mut file, mut json) = (File::open(path).ok()?, Vec::new());
        if file.try_lock().is_ok() {
            remove(path);
            return None;
        }
        file.read_to_end(&mut json).ok().and_then(|_| serde_json::from_slice(&json).ok())
    };
    paths.iter().filter(|path| path.extension().is_some_and(|it| it == "json")).filter_map(read).collect()
}

fn token() -> String {
    uuid::Uuid::new_v4().simple().to_string()
}
