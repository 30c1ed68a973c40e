//! Serves an example's pages on loopback, for as long as the process lives.

use std::{
    io::{self, BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    thread,
};

/// A file's name and content.
pub type Page = (&'static str, &'static str);

/// Returns the origin.
pub fn serve(pages: &'static [Page]) -> io::Result<String> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let origin = format!("http://{}", listener.local_addr()?);
    // A thread each, because a browser opens connections that it may never use.
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            thread::spawn(move || answer(&stream, pages));
        }
    });
    Ok(origin)
}

fn answer(mut stream: &TcpStream, pages: &[Page]) -> io::Result<()> {
    let head: Vec<_> =
        BufReader::new(stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let wanted = head.first().and_then(|line| line.split(' ').nth(1)?.strip_prefix('/')).unwrap_or_default();
    let page = pages.iter().find(|(name, _)| *name == wanted);
    let (status, body) = page.map_or(("404 Not Found", ""), |(_, body)| ("200 OK", body));
    let media = if wanted.rsplit('.').next() == Some("js") { "javascript" } else { "html" };
    let headers = format!("Content-Type: text/{media}; charset=utf-8\r\nContent-Length: {}", body.len());
    stream.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\nConnection: close\r\n\r\n{body}").as_bytes())
}
