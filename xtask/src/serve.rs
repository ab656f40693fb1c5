//! Serves the files of a folder on localhost.

use std::fs::File;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

pub struct Site {
    folder: PathBuf,
    server: Server,
}

impl Site {
    pub fn bind(folder: PathBuf, port: u16) -> Result<Self> {
        let server = Server::http(("127.0.0.1", port));
        let server =
            server.map_err(|error| anyhow!("cannot listen on port {port}: {error}; try --port"))?;
        Ok(Self { folder, server })
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.server.server_addr())
    }

    pub fn serve(&self) {
        for request in self.server.incoming_requests() {
            // A browser that has gone away is no reason to stop.
            let _ = match self.open(request.url()) {
                Some(response) => request.respond(response),
                None => request.respond(Response::empty(404)),
            };
        }
    }

    fn open(&self, url: &str) -> Option<Response<File>> {
        let name = url.split('?').next()?.strip_prefix('/')?;
        let path = Path::new(if name.is_empty() { "index.html" } else { name });
        if !path.components().all(|part| matches!(part, Component::Normal(_))) {
            return None;
        }
        let media_type = match path.extension()?.to_str()? {
            "html" => "text/html",
            "css" => "text/css",
            "js" => "text/javascript",
            "wasm" => "application/wasm",
            _ => return None,
        };
        let response = Response::from_file(File::open(self.folder.join(path)).ok()?);
        Some(response.with_header(Header::from_bytes("Content-Type", media_type).ok()?))
    }
}
