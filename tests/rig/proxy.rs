//! A reverse proxy in front of a DevTools port, which can break the connection at any one message.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::{Arc, Mutex, MutexGuard},
    thread,
    time::Duration,
};

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// Closes the connection in place of the message.
    Cut,
    /// Keeps the connection open, and passes nothing more on it.
    Stall,
    /// Passes the message, and those behind it, late.
    Delay(Duration),
}

/// What a request must look like to be passed on.
#[derive(Clone, Default)]
pub struct Gate {
    /// Is taken off the path.
    pub prefix: &'static str,
    /// Must be in the request's head. The query is taken off.
    pub pass: &'static str,
    /// Replaces the `Host`, which Chromium advertises as its address.
    pub host: Option<&'static str>,
}

pub struct Proxy {
    pub port: u16,
    pub url: String,
    state: Shared,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    upstream: u16,
    messages: usize,
    fault: Option<(usize, Fault)>,
    struck: Option<String>,
    is_delaying: bool,
    is_stopped: bool,
}

impl Proxy {
    pub fn to(upstream: u16, gate: Gate) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port();
        let state = Shared(Arc::new(Mutex::new(State { upstream, ..State::default() })));
        let shared = state.clone();
        thread::spawn(move || {
            for client in listener.incoming().flatten().take_while(|_| !shared.lock().is_stopped) {
                let (shared, gate) = (shared.clone(), gate.clone());
                thread::spawn(move || shared.converse(client, &gate));
            }
        });
        Self { port, url: format!("http://127.0.0.1:{port}"), state }
    }

    /// For connections from now on.
    pub fn lead_to(&self, upstream: u16) {
        self.state.lock().upstream = upstream;
    }

    /// Messages are counted from 0, in both directions together.
    pub fn break_at(&self, message: usize, fault: Fault) {
        self.state.lock().fault = Some((message, fault));
    }

    /// Lets a delayed message through, breaks nothing more, and gives the start of the message that was struck.
    pub fn mend(&self) -> Option<String> {
        self.state.lock().fault = None;
        crate::support::wait_until("the delayed message", || !self.state.lock().is_delaying);
        self.state.lock().struck.clone()
    }

    pub fn messages(&self) -> usize {
        self.state.lock().messages
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.state.lock().is_stopped = true;
        let _ = TcpStream::connect(("127.0.0.1", self.port));
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    fn converse(&self, mut client: TcpStream, gate: &Gate) -> io::Result<()> {
        let mut from_client = BufReader::new(client.try_clone()?);
        let Some(request) = gate.admit(&read_head(&mut from_client)?) else {
            return client.write_all(b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n");
        };
        let upstream = self.lock().upstream;
        let mut browser = TcpStream::connect(("127.0.0.1", upstream))?;
        browser.set_nodelay(true).and(client.set_nodelay(true))?;
        browser.write_all(request.as_bytes())?;
        let mut from_browser = BufReader::new(browser.try_clone()?);
        let response = read_head(&mut from_browser)?;
        client.write_all(response.as_bytes())?;
        if !response.starts_with("HTTP/1.1 101") {
            let length = |line: &str| line.to_lowercase().strip_prefix("content-length:")?.trim().parse().ok();
            return io::copy(&mut from_browser.take(response.lines().find_map(length).unwrap_or(0)), &mut client)
                .map(drop);
        }
        let is_stalled = Mutex::new(false);
        thread::scope(|scope| {
            for (from, to) in [(from_client, &browser), (from_browser, &client)] {
                let (is_stalled, ends) = (&is_stalled, [&client, &browser]);
                scope.spawn(move || {
                    let _ = self.relay(from, to, is_stalled);
                    ends.map(|end| end.shutdown(Shutdown::Both))
                });
            }
        });
        Ok(())
    }

    fn relay(&self, mut from: impl Read, mut to: &TcpStream, is_stalled: &Mutex<bool>) -> io::Result<()> {
        loop {
            let (frame, start) = read_frame(&mut from)?;
            let fault = {
                let mut state = self.lock();
                let number = state.messages;
                state.messages += 1;
                let fault = state.fault.take_if(|(at, _)| *at == number).map(|(_, fault)| fault);
                state.struck = fault.map(|_| start).or(state.struck.take());
                state.is_delaying |= matches!(fault, Some(Fault::Delay(_)));
                fault
            };
            match fault {
                Some(Fault::Cut) => return Ok(()),
                Some(Fault::Stall) => *is_stalled.lock().unwrap() = true,
                Some(Fault::Delay(delay)) => {
                    thread::sleep(delay);
                    self.lock().is_delaying = false;
                }
                None => {}
            }
            if !*is_stalled.lock().unwrap() {
                to.write_all(&frame)?;
            }
        }
    }
}

impl Gate {
    fn admit(&self, head: &str) -> Option<String> {
        let (start, headers) = head.split_once("\r\n").filter(|_| head.contains(self.pass))?;
        let path = start.split([' ', '?']).nth(1)?.strip_prefix(self.prefix)?;
        let header = |line: &str| match self.host {
            Some(host) if line.to_lowercase().starts_with("host:") => format!("Host: {host}\r\n"),
            _ => format!("{line}\r\n"),
        };
        Some(format!("GET {path} HTTP/1.1\r\n{}", headers.lines().map(header).collect::<String>()))
    }
}

fn read_head(from: &mut impl BufRead) -> io::Result<String> {
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        if from.read_line(&mut head)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
    }
    Ok(head)
}

/// One WebSocket frame as it came (RFC 6455, section 5.2), and the start of its text.
fn read_frame(from: &mut impl Read) -> io::Result<(Vec<u8>, String)> {
    let mut frame = Vec::new();
    let mut next = |count: usize| {
        let mut bytes = vec![0; count];
        from.read_exact(&mut bytes)?;
        frame.extend(&bytes);
        io::Result::Ok(bytes)
    };
    let second = next(2)?[1];
    let number = |bytes: Vec<u8>| bytes.into_iter().fold(0, |sum, byte| sum << 8 | usize::from(byte));
    let length = match second & 0x7f {
        126 => number(next(2)?),
        127 => number(next(8)?),
        short => short.into(),
    };
    let mask = if second & 0x80 == 0 { vec![0] } else { next(4)? };
    let start: Vec<_> =
        next(length)?.iter().zip(mask.iter().cycle()).map(|(byte, mask)| byte ^ mask).take(140).collect();
    Ok((frame, String::from_utf8_lossy(&start).into_owned()))
}
