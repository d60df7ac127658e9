//! A teacher at her desk and a child at a tablet, each talking to a server.

use std::cell::{Cell, RefCell, RefMut};

use serde_json::{Value, json};

use super::running::{Reply, Running};
use crate::classroom::class::{Edit, Pupil, Stored, read_list};
use crate::classroom::classes::{Classes, ClassesChange};
use crate::classroom::school::messages::{Account, Edited, FreshPassword};
use crate::classroom::school::mirror::{Glance, Mirror};
use crate::classroom::tests::teacher::{Desk, NOW_MS};
use crate::game::card::Card;
use crate::game::courier::{Attendance, Courier, World};
use crate::game::event::Event;
use crate::game::letters::Id;
use crate::game::save::{Request, card_address};
use crate::game::tests::device::Device;
use crate::game::tests::table::Table;
use crate::server::secret;
use crate::store::at_once::at_once;
use crate::store::tests::Disk;
use crate::text::Language;

pub const PASSWORD: &str = "correct horse";

pub struct Teacher<'a> {
    pub server: &'a Running,
    pub cookie: String,
    pub desk: Desk,
    mirror: Mirror,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Up,
    Down,
    /// The server gets each letter, but its receipt is lost.
    OneWay,
}

pub struct Tablet<'a> {
    pub server: Cell<&'a Running>,
    pub line: Cell<Line>,
    pub attendance: RefCell<Attendance>,
    pub entries_sent: Cell<usize>,
    table: RefCell<Table>,
    courier: RefCell<Courier>,
}

impl<'a> Teacher<'a> {
    /// Makes the first account.
    pub fn keeper(server: &'a Running) -> Self {
        let account =
            json!({ "token": server.setup_token, "name": "Keeper", "password": PASSWORD });
        Self::with_cookie(server, server.post("/api/setup", account).cookie())
    }

    pub fn signing_in(server: &'a Running, name: &str, password: &str) -> Self {
        Self::with_cookie(
            server,
            server.post("/api/session", json!({ "name": name, "password": password })).cookie(),
        )
    }

    pub fn with_cookie(server: &'a Running, cookie: String) -> Self {
        let mut teacher = Self {
            server,
            cookie,
            desk: Desk::on(Disk::default(), secret::id() as u64),
            mirror: Mirror::default(),
        };
        teacher.look();
        teacher
    }

    pub fn colleague(&self, name: &str, role: &str) -> Self {
        let fresh: FreshPassword =
            self.call("POST", "/api/accounts", json!({ "name": name, "role": role })).json();
        Self::signing_in(self.server, name, &fresh.password)
    }

    pub fn call(&self, method: &str, path: &str, body: Value) -> Reply {
        let body = (!body.is_null()).then(|| body.to_string());
        self.server.call(method, path, &[("cookie", &self.cookie)], body)
    }

    pub fn get(&self, path: &str) -> Reply {
        self.call("GET", path, Value::Null)
    }

    pub fn id(&self) -> String {
        self.get("/api/session").json::<Account>().id.into()
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/classes/{}/{rest}", String::from(Id(self.desk.classes.open().id)))
    }

    pub fn pupil_path(&self, label: &str, rest: &str) -> String {
        self.path(&format!("pupils/{}/{rest}", String::from(Id(self.desk.pupil(label).id))))
    }

    pub fn look(&mut self) -> &Desk {
        for class in self.mirror.list(self.get("/api/classes").json()) {
            let records =
                self.get(&format!("/api/classes/{}/records", String::from(class.id))).json();
            self.mirror.take_records(&class, records);
        }
        self.tell_desk();
        let open = self.desk.classes.open().id;
        if let Some(wanted) = self.mirror.wanted(Language::ENGLISH, open) {
            let work = self.call("POST", &self.path("work"), json!(wanted)).json();
            self.mirror.take_work(open, work);
        }
        self.tell_desk();
        &self.desk
    }

    fn tell_desk(&mut self) {
        self.mirror
            .news()
            .into_iter()
            .for_each(|all| self.desk.classes.apply(ClassesChange::Stored(all)));
    }

    pub fn try_edit(&mut self, edit: impl FnOnce(&Classes) -> Edit) -> Reply {
        let edit = self.desk.classes.undoable(edit(&self.desk.classes));
        let reply =
            self.call("POST", "/api/edits", json!(Mirror::for_server(Language::ENGLISH, &edit)));
        if reply.status == 200 {
            self.mirror.note_written(&edit);
            self.desk.classes.apply(ClassesChange::Stored(Stored::Written(edit)));
        }
        self.look();
        reply
    }

    #[track_caller]
    pub fn edit(&mut self, edit: impl FnOnce(&Classes) -> Edit) {
        assert_eq!(self.try_edit(edit).json::<Edited>().left_out, 0);
    }

    pub fn edit_pupil(&mut self, label: &str, edit: impl FnOnce(&Classes, &Pupil) -> Edit) {
        let pupil = self.look().pupil(label);
        self.edit(|classes| edit(classes, &pupil));
    }

    pub fn with_class(mut self, names: &str) -> Self {
        self.edit(|classes| classes.adding_names(&read_list(names).unwrap(), false));
        self
    }

    pub fn glance(&self) -> Glance {
        self.mirror.glance(self.desk.classes.open().id)
    }

    pub fn card(&self, label: &str) -> Card {
        let id = self.desk.pupil(label).id;
        self.glance()
            .card(self.desk.classes.cards(true).into_iter().find(|card| card.id == id).unwrap())
            .unwrap()
    }

    /// A device that nobody has used, on which this pupil has just opened their card.
    pub fn tablet_of(&self, label: &str) -> Tablet<'a> {
        let tablet = Tablet::new(self.server, &Device::numbered(u64::from(secret::id() as u16)));
        tablet.scan(&self.card(label));
        tablet
    }
}

impl<'a> Tablet<'a> {
    pub fn new(server: &'a Running, device: &Device) -> Self {
        let mut table = device.open("");
        table.date_shift_ms = NOW_MS - 3_600_000;
        Self {
            server: server.into(),
            line: Line::Up.into(),
            attendance: RefCell::default(),
            entries_sent: 0.into(),
            courier: Courier::new(table.game.player.id).into(),
            table: table.into(),
        }
    }

    pub fn table(&self) -> RefMut<'_, Table> {
        self.table.borrow_mut()
    }

    pub fn scan(&self, card: &Card) -> &Self {
        self.table().wait(1000).send(Event::Invited(card_address(card)[1..].to_owned()));
        self.courier.replace(Courier::new(card.id));
        self.visit()
    }

    pub fn reload(&self) -> &Self {
        self.courier.replace(Courier::new(self.table().reload().game.player.id));
        self
    }

    pub fn visit(&self) -> &Self {
        at_once(self.courier.borrow_mut().visit(self, true));
        self
    }

    pub fn play(&self, count: usize) -> &Self {
        self.table().play(count);
        self.visit()
    }

    pub fn unsent(&self) -> u32 {
        self.table().game.player.standing.entries
            - self.attendance.borrow().linked.as_ref().unwrap().sent
    }

    pub fn is_withdrawn(&self) -> bool {
        self.attendance.borrow().is_withdrawn
    }
}

impl World for Tablet<'_> {
    fn store(&self, request: Request) {
        self.table().store(request);
    }

    fn tell(&self, event: Event) {
        self.table().send(event);
    }

    fn show(&self, attendance: Attendance) {
        self.attendance.replace(attendance);
    }

    async fn call(&self, path: &str, key: &str, body: Option<String>) -> Option<(u16, String)> {
        if self.line.get() == Line::Down {
            return None;
        }
        let letter: Value = serde_json::from_str(body.as_deref().unwrap_or("{}")).unwrap();
        self.entries_sent.update(|sent| sent + letter["entries"].as_array().map_or(0, Vec::len));
        let (method, bearer) =
            (if body.is_some() { "POST" } else { "GET" }, format!("Bearer {key}"));
        let reply = self.server.get().call(
            method,
            &format!("/{path}"),
            &[("authorization", &bearer)],
            body,
        );
        (self.line.get() == Line::Up).then_some((reply.status, reply.text))
    }
}

impl Card {
    /// As a program would, with these entries.
    pub fn send(&self, server: &Running, entries: &[String]) -> Reply {
        let letter = json!({ "player": Id(self.id), "epoch": 0, "fetched": 0, "lesson": Id(0), "entries": entries });
        server.call(
            "POST",
            "/api/sync",
            &[("authorization", &self.bearer())],
            Some(letter.to_string()),
        )
    }

    pub fn bearer(&self) -> String {
        format!("Bearer {}", self.key.as_ref().unwrap())
    }
}
