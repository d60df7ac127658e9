//! Simulated classes of thirty, each with a teacher, and a device for each pupil.

use std::sync::LazyLock;

use petalogic::server::rehearsal::{self, Repertoire};
use serde_json::{Value, json};

use crate::client::Client;
use crate::processes::Server;

pub const CLASS_SIZE: usize = 30;
/// So that none of them meets the limit on a teacher's requests.
const CLASSES_A_TEACHER: usize = 20;

static REPERTOIRE: LazyLock<Repertoire> = LazyLock::new(Repertoire::default);

pub struct Desk {
    pub client: Client,
    class: u64,
    fetched: Value,
}

/// As the game does, it sends an answer until it is acknowledged, and never afterwards.
pub struct Device {
    pub client: Client,
    pub player: u64,
    pub answered: u64,
    pub acknowledged: u64,
    last_receipt: Value,
}

pub async fn found(server: &Server, classes: usize) -> (Vec<Desk>, Vec<Device>) {
    LazyLock::force(&REPERTOIRE);
    let sign_in = async |path, body| {
        let response = Client::new(server.port, ("accept", "*/*".into()))
            .call("POST", path, &body)
            .await
            .unwrap();
        (
            "cookie",
            response.headers()["set-cookie"]
                .to_str()
                .unwrap()
                .split(';')
                .next()
                .unwrap()
                .to_owned(),
        )
    };
    let first = json!({ "token": server.setup_token, "name": "Keeper", "password": "a benchmark" });
    let mut keeper = Client::new(server.port, sign_in("/api/setup", first).await);
    let (mut desks, mut devices, mut cookie) = (Vec::new(), Vec::new(), keeper.credential.clone());
    for number in 0..classes {
        if number % CLASSES_A_TEACHER == 0 {
            let mut account = json!({ "name": format!("Teacher {number}"), "role": "teacher" });
            account["password"] =
                keeper.json("POST", "/api/accounts", &account).await.unwrap()["password"].take();
            cookie = sign_in("/api/session", account).await;
        }
        let (mut client, class) =
            (Client::new(server.port, cookie.clone()), (number as u64 + 1) << 32);
        client.call("POST", "/api/edits", &rehearsal::class(class, CLASS_SIZE)).await.unwrap();
        let mut desk = Desk { client, class, fetched: json!([]) };
        for card in desk.records().await["cards"].as_array().unwrap() {
            devices.push(Device {
                client: Client::new(
                    server.port,
                    ("authorization", format!("Bearer {}", card["key"].as_str().unwrap())),
                ),
                player: u64::from_str_radix(card["pupil"].as_str().unwrap(), 16).unwrap(),
                answered: 0,
                acknowledged: 0,
                last_receipt: json!({ "epoch": 0, "fetched": 0 }),
            });
        }
        desks.push(desk);
    }
    (desks, devices)
}

impl Desk {
    fn path(&self, rest: &str) -> String {
        format!("/api/classes/{:016x}/{rest}", self.class)
    }

    pub async fn records(&mut self) -> Value {
        self.client.json("GET", &self.path("records"), &Value::Null).await.unwrap()
    }

    pub fn forget(&mut self) {
        self.fetched = json!([]);
    }

    /// The requests of one look at the class. Gives how many entries each pupil has.
    pub async fn look(&mut self) -> Option<Vec<u64>> {
        self.client.call("GET", "/api/session", &Value::Null).await?;
        self.client.call("GET", "/api/classes", &Value::Null).await?;
        let wanted = json!({ "language": "en", "fetched": self.fetched });
        let work = self.client.json("POST", &self.path("work"), &wanted).await?;
        let all = work.as_array()?.iter();
        self.fetched = all
            .clone()
            .map(|it| json!({ "pupil": it["pupil"], "entries": it["entries"] }))
            .collect();
        all.map(|pupil| pupil["entries"].as_u64()).collect()
    }

    pub async fn stored_ids(&mut self, player: u64) -> Vec<u64> {
        let response = self
            .client
            .call("GET", &self.path(&format!("pupils/{player:016x}/progress")), &Value::Null)
            .await;
        rehearsal::ids_in_progress(std::str::from_utf8(response.unwrap().body()).unwrap())
    }
}

impl Device {
    /// Whether the letter was acknowledged.
    pub async fn exchange(&mut self) -> bool {
        let last = self.answered.min(self.acknowledged + 100);
        let entries: Vec<_> = (self.acknowledged + 1..=last)
            .map(|order| REPERTOIRE.answer(self.player, order))
            .collect();
        let letter = json!({
            "player": format!("{:016x}", self.player), "lesson": "0", "entries": entries,
            "epoch": self.last_receipt["epoch"], "fetched": self.last_receipt["fetched"],
        });
        let Some(receipt) = self.client.json("POST", "/api/sync", &letter).await else {
            return false;
        };
        assert_eq!(receipt["refused"], json!([]));
        (self.acknowledged, self.last_receipt) = (last, receipt);
        true
    }
}
