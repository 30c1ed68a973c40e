//! How a call and its daemon talk: frames with a 4-byte length, over a Unix socket or loopback.
//!
//! In the handshake, the caller sends its token and the daemon its own. Then comes one [`DaemonRequest`]. After `Act`
//! the caller sends the action, and the daemon one byte of exit code followed by the result.

use std::{
    io,
    net::Ipv4Addr,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    net::{TcpListener, TcpStream},
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Address {
    Socket(PathBuf),
    LoopbackPort(u16),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DaemonRequest {
    Act {
        timeout_ms: u64,
    },
    /// Finish the actions in hand, then exit.
    Retire,
    /// Cancel them, and exit.
    Stop,
}

trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

pub struct Connection(Box<dyn Stream>);

impl Connection {
    pub async fn connect(address: &Address) -> io::Result<Self> {
        match address {
            #[cfg(unix)]
            Address::Socket(path) => Ok(Self(Box::new(tokio::net::UnixStream::connect(path).await?))),
            #[cfg(not(unix))]
            Address::Socket(_) => Err(io::ErrorKind::Unsupported.into()),
            Address::LoopbackPort(port) => Self::over_tcp(TcpStream::connect((Ipv4Addr::LOCALHOST, *port)).await?),
        }
    }

    /// One whose other side has sent these bytes, and gone.
    #[cfg(test)]
    pub fn having_received(bytes: Vec<u8>) -> Self {
        Self(Box::new(tokio::io::join(io::Cursor::new(bytes), tokio::io::sink())))
    }

    fn over_tcp(stream: TcpStream) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        Ok(Self(Box::new(stream)))
    }

    pub async fn send(&mut self, frame: &[u8]) -> io::Result<()> {
        let length = u32::try_from(frame.len()).map_err(io::Error::other)?;
        self.0.write_all(&[&length.to_be_bytes(), frame].concat()).await
    }

    pub async fn send_request(&mut self, request: &DaemonRequest) -> io::Result<()> {
        self.send(&serde_json::to_vec(request)?).await
    }

    pub async fn receive(&mut self) -> io::Result<Vec<u8>> {
        self.receive_at_most(usize::MAX).await
    }

    /// Reads no more from a stranger than a token's length.
    pub async fn expect(&mut self, token: &str) -> io::Result<()> {
        let is_right = self.receive_at_most(token.len()).await?.ct_eq(token.as_bytes());
        if is_right.into() { Ok(()) } else { Err(io::ErrorKind::PermissionDenied.into()) }
    }

    async fn receive_at_most(&mut self, limit: usize) -> io::Result<Vec<u8>> {
        let length = self.0.read_u32().await? as usize;
        if length > limit {
            return Err(io::ErrorKind::InvalidData.into());
        }
        // Memory is taken as the bytes come, not on the word of a length.
        let mut frame = Vec::new();
        (&mut self.0).take(length as u64).read_to_end(&mut frame).await?;
        if frame.len() == length { Ok(frame) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
    }

    /// Resolves when the other side, which has nothing more to say, has gone.
    pub async fn closed(&mut self) {
        let _ = self.0.read_u8().await;
    }
}

pub enum Listener {
    #[cfg(unix)]
    Socket(tokio::net::UnixListener),
    Loopback(TcpListener),
}

impl Listener {
    /// Loopback serves on Windows, and where `socket` cannot be one: its path is limited to about 100 bytes.
    pub async fn bind(socket: &Path) -> io::Result<(Self, Address)> {
        let _ = std::fs::remove_file(socket);
        #[cfg(unix)]
        if let Some(Ok(listener)) = socket.to_str().map(tokio::net::UnixListener::bind) {
            return Ok((Self::Socket(listener), Address::Socket(socket.to_owned())));
        }
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let port = listener.local_addr()?.port();
        Ok((Self::Loopback(listener), Address::LoopbackPort(port)))
    }

    pub async fn accept(&self) -> io::Result<Connection> {
        match self {
            #[cfg(unix)]
            Self::Socket(listener) => Ok(Connection(Box::new(listener.accept().await?.0))),
            Self::Loopback(listener) => Connection::over_tcp(listener.accept().await?.0),
        }
    }
}
