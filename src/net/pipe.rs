//! DevTools over two pipes that a Chromium inherits, so that it opens no port.

use std::{io, os::fd::OwnedFd};

use command_fds::{CommandFdExt, FdMapping};
use tokio::{net::unix::pipe, process::Command};
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_util::{
    bytes::BytesMut,
    codec::{Decoder, Encoder, Framed},
};

use super::endpoint::{LARGEST_MESSAGE, Socket};

/// Where `--remote-debugging-pipe` reads, and where it writes.
const DESCRIPTORS: [i32; 2] = [3, 4];

/// The browser's ends are closed here when `command` is dropped.
pub fn attach(command: &mut Command) -> io::Result<Socket> {
    let ((its_input, our_output), (our_input, its_output)) = (io::pipe()?, io::pipe()?);
    let ends = [OwnedFd::from(its_input), its_output.into()].into_iter().zip(DESCRIPTORS);
    let mappings = ends.map(|(parent_fd, child_fd)| FdMapping { parent_fd, child_fd }).collect();
    command.fd_mappings(mappings).map_err(io::Error::other)?;
    let (input, output) =
        (pipe::Receiver::from_owned_fd(our_input.into())?, pipe::Sender::from_owned_fd(our_output.into())?);
    Ok(Box::new(Framed::new(tokio::io::join(input, output), NulEnded::default())))
}

#[derive(Default)]
struct NulEnded {
    searched: usize,
}

impl Decoder for NulEnded {
    type Item = Message;
    type Error = tungstenite::Error;

    fn decode(&mut self, bytes: &mut BytesMut) -> tungstenite::Result<Option<Message>> {
        let Ok(rest) = std::ffi::CStr::from_bytes_until_nul(&bytes[self.searched..]) else {
            self.searched = bytes.len();
            return if bytes.len() > LARGEST_MESSAGE {
                Err(io::Error::from(io::ErrorKind::FileTooLarge).into())
            } else {
                Ok(None)
            };
        };
        let length = std::mem::take(&mut self.searched) + rest.count_bytes();
        Ok(Some(String::from_utf8_lossy(&bytes.split_to(length + 1)[..length]).into_owned().into()))
    }
}

impl Encoder<Message> for NulEnded {
    type Error = tungstenite::Error;

    fn encode(&mut self, message: Message, bytes: &mut BytesMut) -> tungstenite::Result<()> {
        bytes.extend_from_slice(&message.into_data());
        bytes.extend_from_slice(&[0]);
        Ok(())
    }
}
