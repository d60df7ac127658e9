use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{run, spawn};

struct Serving {
    child: Child,
    said: Value,
}

impl Serving {
    fn start(folder: &str, data: &str) -> Self {
        let mut child = spawn(&format!(
            "serve --json --site {folder}/site --data {folder}/{data} --listen 127.0.0.1:0"
        ));
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, said: serde_json::from_str(&line).unwrap() }
    }

    fn host(&self) -> &str {
        self.said["url"]
            .as_str()
            .unwrap()
            .strip_prefix("http://")
            .unwrap()
            .strip_suffix('/')
            .unwrap()
    }

    fn ask(&self, request: &str, body: &str) -> String {
        let (mut stream, mut answer) = (TcpStream::connect(self.host()).unwrap(), String::new());
        write!(stream, "{request} HTTP/1.0\r\ncontent-type: application/json\r\ncontent-length: {}\r\n\r\n{body}", body.len()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }

    fn status(&self, request: &str, body: Value) -> String {
        self.ask(request, &body.to_string())[9..12].to_owned()
    }
}

impl Drop for Serving {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn a_school_is_served_backed_up_restored_and_stopped() {
    let temporary = TempDir::new().unwrap();
    let folder = temporary.path().to_str().unwrap();
    std::fs::create_dir(format!("{folder}/site")).unwrap();
    std::fs::write(format!("{folder}/site/index.html"), "<html lang=en>").unwrap();
    let mut server = Serving::start(folder, "data");
    assert!(server.ask("GET /", "").ends_with("<html data-school lang=en>"));
    assert_eq!(server.status("GET /health", Value::Null), "200");
    let token = server.said["setup"].as_str().unwrap().rsplit('=').next().unwrap().to_owned();
    let account =
        |password: &str| json!({ "token": token, "name": "Keeper", "password": password });
    assert_eq!(server.status("POST /api/setup", account("my own password")), "200");

    assert_eq!(run(&format!("backup {folder}/copy --data {folder}/data")).status, 0);
    let reset = run(&format!("reset-password --json --data {folder}/data")).json().remove(0);
    assert_eq!(server.status("POST /api/session", account("my own password")), "401");
    assert_eq!(
        server.status("POST /api/session", account(reset["password"].as_str().unwrap())),
        "200"
    );
    assert_eq!(run(&format!("restore {folder}/copy --data {folder}/again")).status, 0);
    let again = Serving::start(folder, "again");
    assert_eq!(
        (&again.said["setup"], &*again.status("POST /api/session", account("my own password"))),
        (&Value::Null, "200")
    );

    for (arguments, cause) in [
        (format!("serve --data {folder}/data --site {folder}/nothing"), "has no index.html"),
        (
            format!("serve --data {folder}/data --site {folder}/site --listen {}", server.host()),
            "cannot listen on",
        ),
        (
            format!("serve --site {folder}/site --database mysql://school"),
            "begins with postgres://",
        ),
        (
            format!("serve --data {folder}/site/data --site {folder}/data/../site"),
            "inside the site",
        ),
        (format!("backup {folder}/copy --data {folder}/data"), "is there already"),
        (format!("backup {folder}/other --data {folder}/mistyped"), "there is no school here"),
        (format!("restore {folder}/site/index.html --data {folder}/new"), "no backup"),
        (format!("restore {folder}/copy --data {folder}/data"), "has a school in it already"),
    ] {
        let ran = run(&arguments);
        assert!(ran.status == 2 && ran.stderr.contains(cause), "{arguments}: {}", ran.stderr);
    }

    if cfg!(unix) {
        Command::new("sh")
            .args(["-c", &format!("kill -TERM {}", server.child.id())])
            .status()
            .unwrap();
        let log = std::io::read_to_string(server.child.stderr.take().unwrap()).unwrap();
        assert_eq!(
            (server.child.wait().unwrap().code(), &*log),
            (Some(0), "POST /api/session: WrongPassword\nstopped\n")
        );
        assert_eq!(
            std::fs::read_dir(format!("{folder}/data")).unwrap().count(),
            1,
            "no journal is left"
        );
    }
}
