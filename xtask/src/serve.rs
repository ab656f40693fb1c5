//! Serves the files of a folder on localhost.
//!
//! Each connection gets a thread and one answer. A pool such as `tiny_http`'s can leave one of a
//! browser's parallel connections waiting behind an idle one, and the page then never loads.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};

const MOST_REQUEST_BYTES: u64 = 64 << 10;

pub struct Site {
    folder: PathBuf,
    listener: TcpListener,
    url: String,
}

impl Site {
    pub fn bind(folder: PathBuf, port: u16) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot listen on port {port}; try --port"))?;
        Ok(Self { folder, url: format!("http://{}/", listener.local_addr()?), listener })
    }

    pub fn url(&self) -> String {
        self.url.clone()
    }

    pub fn serve(&self) {
        for stream in self.listener.incoming().flatten() {
            let folder = self.folder.clone();
            // A browser that has gone away is no reason to stop, so the result is dropped.
            std::thread::spawn(move || answer(&stream, &folder));
        }
    }
}

fn answer(mut stream: &TcpStream, folder: &Path) -> io::Result<()> {
    let lines = BufReader::new(stream.take(MOST_REQUEST_BYTES)).lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let url = head.first().and_then(|line| line.strip_prefix("GET ")?.split(' ').next());
    let (status, (media_type, body)) = match url.and_then(|url| read(folder, url)) {
        Some(file) => ("200 OK", file),
        None => ("404 Not Found", ("text/plain", Vec::new())),
    };
    let length = body.len();
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {media_type}\r\nContent-Length: {length}\r\n\
         Connection: close\r\n\r\n"
    );
    stream.write_all(&[head.into_bytes(), body].concat())
}

/// The media type and the bytes of the file at an address.
fn read(folder: &Path, url: &str) -> Option<(&'static str, Vec<u8>)> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let path = Path::new(if name.is_empty() { "index.html" } else { name });
    if !path.components().all(|part| matches!(part, Component::Normal(_))) {
        return None;
    }
    let media_type = match path.extension()?.to_str()? {
        "html" => "text/html",
        "css" => "text/css",
        "js" => "text/javascript",
        "svg" => "image/svg+xml",
        "wasm" => "application/wasm",
        _ => return None,
    };
    Some((media_type, std::fs::read(folder.join(path)).ok()?))
}
