//! One device's connection, which it keeps open.

use std::time::Duration;

use http_body_util::{BodyExt, Full};
use hyper::body::Bytes;
use hyper::client::conn::http1::{SendRequest, handshake};
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use serde_json::Value;
use tokio::net::TcpStream;

const PATIENCE: Duration = Duration::from_secs(15);

pub struct Client {
    pub port: u16,
    /// A header that says who it is.
    pub credential: (&'static str, String),
    sender: Option<SendRequest<Full<Bytes>>>,
}

impl Client {
    pub fn new(port: u16, credential: (&'static str, String)) -> Self {
        Self { port, credential, sender: None }
    }

    /// None unless the server said 200.
    pub async fn call(
        &mut self,
        method: &str,
        path: &str,
        body: &Value,
    ) -> Option<Response<Bytes>> {
        let response =
            tokio::time::timeout(PATIENCE, self.send(method, path, body)).await.ok()??;
        (response.status() == 200).then_some(response)
    }

    pub async fn json(&mut self, method: &str, path: &str, body: &Value) -> Option<Value> {
        serde_json::from_slice(self.call(method, path, body).await?.body()).ok()
    }

    async fn send(&mut self, method: &str, path: &str, body: &Value) -> Option<Response<Bytes>> {
        let mut sender = match self.sender.take().filter(|sender| !sender.is_closed()) {
            Some(sender) => sender,
            None => {
                let stream = TcpStream::connect(("127.0.0.1", self.port)).await.ok()?;
                stream.set_nodelay(true).ok()?;
                let (sender, connection) = handshake(TokioIo::new(stream)).await.ok()?;
                tokio::spawn(connection);
                sender
            }
        };
        let request = Request::builder().method(method).uri(path).header("host", "127.0.0.1");
        let request = request
            .header(self.credential.0, &self.credential.1)
            .header("content-type", "application/json");
        let body = if body.is_null() { String::new() } else { body.to_string() };
        sender.ready().await.ok()?;
        let (parts, body) =
            sender.send_request(request.body(body.into()).ok()?).await.ok()?.into_parts();
        let body = body.collect().await.ok()?.to_bytes();
        self.sender = Some(sender);
        Some(Response::from_parts(parts, body))
    }
}
