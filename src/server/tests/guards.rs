use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::people::{PASSWORD, Teacher};
use super::running::{Kind, Running};
use crate::classroom::school::mirror::Mirror;
use crate::game::letters::{Id, Receipt};
use crate::server::rehearsal::{self, Repertoire};
use crate::text::Language;

on_both_databases!(
    every_route_is_tried_as_nobody_as_another_pupil_and_as_another_teacher,
    another_teacher_gains_nothing_by_listing_a_pupils_id,
    limits_refuse_one_card_and_never_its_classmates,
);

#[derive(Clone, Copy, Debug, PartialEq)]
enum For {
    Anyone,
    /// It tells only of the account that asks, or of no pupil.
    AnyTeacher,
    ItsTeachers,
    Researchers,
    TheKeeper,
    AnyCard,
    ItsCard,
}

/// Those that end sign-ins come last.
const ROUTES: [(&str, For); 26] = [
    ("GET /health", For::Anyone),
    ("GET /api/openapi.json", For::Anyone),
    ("POST /api/setup", For::Anyone),
    ("POST /api/session", For::Anyone),
    ("POST /api/sync", For::ItsCard),
    ("GET /api/bank", For::AnyCard),
    ("GET /api/session", For::AnyTeacher),
    ("GET /api/accounts", For::AnyTeacher),
    ("GET /api/classes", For::AnyTeacher),
    ("GET /api/research/bank", For::AnyTeacher),
    ("POST /api/research/bank", For::Researchers),
    ("GET /api/research/log", For::Researchers),
    ("GET /api/classes/{class}/records", For::ItsTeachers),
    ("POST /api/classes/{class}/work", For::ItsTeachers),
    ("PUT /api/classes/{class}/pause", For::ItsTeachers),
    ("GET /api/classes/{class}/pupils/{pupil}/progress", For::ItsTeachers),
    ("POST /api/classes/{class}/pupils/{pupil}/card", For::ItsTeachers),
    ("PUT /api/classes/{class}/teachers/{account}", For::ItsTeachers),
    ("DELETE /api/classes/{class}/teachers/{account}", For::ItsTeachers),
    ("POST /api/edits", For::ItsTeachers),
    ("POST /api/accounts", For::TheKeeper),
    ("POST /api/accounts/{account}/password", For::TheKeeper),
    ("DELETE /api/accounts/{account}", For::TheKeeper),
    ("PUT /api/password", For::AnyTeacher),
    ("DELETE /api/session", For::AnyTeacher),
    ("DELETE /api/sessions", For::AnyTeacher),
];

fn every_route_is_tried_as_nobody_as_another_pupil_and_as_another_teacher(kind: Kind) {
    let server = Running::new(kind);
    let owner = Teacher::keeper(&server).with_class("Ann\nBob");
    let (other, third) = (
        owner.colleague("Other", "teacher").with_class("Cas"),
        owner.colleague("Third", "teacher").id(),
    );
    let (ann, bob) = (owner.card("Ann"), owner.card("Bob"));
    owner.tablet_of("Ann").play(1);

    let api: Value = server.call("GET", "/api/openapi.json", &[], None).json();
    let mut described = BTreeSet::new();
    for (path, methods) in api["paths"].as_object().unwrap() {
        for (method, route) in methods.as_object().unwrap() {
            described.insert((
                format!("{} {path}", method.to_uppercase()),
                route.get("security").is_some(),
            ));
        }
    }
    let all = || ROUTES.into_iter();
    assert_eq!(
        described,
        all().map(|(route, whom)| (route.to_owned(), whom != For::Anyone)).collect()
    );

    let deleting = owner.desk.classes.deleting_pupil(&owner.desk.pupil("Bob"));
    let mut body = json!({
        "player": Id(ann.id), "epoch": 0, "fetched": 0, "lesson": Id(0), "entries": [], "is_paused": true,
        "puzzles": [], "name": "New", "role": "teacher", "present": PASSWORD, "new": PASSWORD,
    });
    body.as_object_mut()
        .unwrap()
        .append(json!(Mirror::for_server(Language::ENGLISH, &deleting)).as_object_mut().unwrap());
    let secrets = [
        String::from(Id(ann.id)),
        owner.path("")[13..29].to_owned(),
        ann.key.clone().unwrap(),
        "PETALOGIC".into(),
    ];

    for (route, whom) in all().filter(|&(_, whom)| whom != For::Anyone) {
        let (method, path) = route.split_once(' ').unwrap();
        let path = path
            .replace("{pupil}", &secrets[0])
            .replace("{class}", &secrets[1])
            .replace("{account}", &third);
        let mut body = body.clone();
        if path.ends_with("/work") {
            body["fetched"] = json!([]);
        }
        let call =
            |headers: &[(&str, &str)]| server.call(method, &path, headers, Some(body.to_string()));
        let is_for_cards = matches!(whom, For::AnyCard | For::ItsCard);
        let stranger = if whom == For::AnyTeacher && method != "GET" { "" } else { &other.cookie };
        let tries = [
            ("nobody", call(&[]), false),
            (
                "a made-up key",
                call(&[("authorization", "Bearer x"), ("cookie", "petalogic-session=x")]),
                false,
            ),
            ("another pupil", call(&[("authorization", &bob.bearer())]), whom == For::AnyCard),
            (
                "another teacher",
                call(&[("cookie", stranger)]),
                whom == For::AnyTeacher && method == "GET",
            ),
        ];
        for (who, reply, is_let_in) in tries {
            assert_eq!(reply.status == 200, is_let_in, "{route} as {who}: {reply:?}");
            assert!([200, 401, 403, 404].contains(&reply.status), "{route} as {who}: {reply:?}");
            assert!(!secrets.iter().any(|secret| reply.text.contains(secret)), "{route} as {who}");
        }
        // So that it was the guard that refused, and not the request's form.
        let cookie = if route == "DELETE /api/sessions" {
            Teacher::signing_in(&server, "Keeper", PASSWORD).cookie
        } else {
            owner.cookie.clone()
        };
        if method != "GET" && !is_for_cards {
            for foreign in
                [("origin", "http://elsewhere.example"), ("sec-fetch-site", "cross-site")]
            {
                assert_eq!(
                    call(&[("cookie", &cookie), foreign]).refusal(),
                    (403, "other_site"),
                    "{route}"
                );
            }
        }
        let rightful =
            if is_for_cards { ("authorization", ann.bearer()) } else { ("cookie", cookie) };
        let reply =
            call(&[(rightful.0, &rightful.1), ("origin", &format!("http://{}", server.host))]);
        assert_eq!(reply.status, 200, "{route}: {reply:?}");
    }
}

fn another_teacher_gains_nothing_by_listing_a_pupils_id(kind: Kind) {
    let server = Running::new(kind);
    let mut owner = Teacher::keeper(&server).with_class("Ann");
    owner.tablet_of("Ann").play(2);
    let (mut other, ann) = (owner.colleague("Other", "teacher"), owner.desk.pupil("Ann").id);
    other.call("POST", "/api/edits", rehearsal::class(ann - 1, 1)).json::<Value>();
    assert_eq!((other.look().pupil("Pupil 1").id, &*other.desk.rows()), (ann, "Pupil 1 0"));
    other.edit(|classes| classes.deleting_class());
    assert_eq!(owner.look().rows(), "Ann 2");
}

fn limits_refuse_one_card_and_never_its_classmates(kind: Kind) {
    let server = Running::new(kind);
    let mut teacher = Teacher::keeper(&server);
    teacher.call("POST", "/api/edits", rehearsal::class(1 << 32, 30)).json::<Value>();
    teacher.look();
    let (noisy, repertoire) = (teacher.card("Pupil 1"), Repertoire::default());
    let junk = |count, bytes| vec!["x".repeat(bytes); count];
    assert_eq!(noisy.send(&server, &junk(101, 1)).refusal(), (413, "too_large"));
    assert_eq!(noisy.send(&server, &junk(1, 530_000)).status, 413);
    assert!(
        noisy.send(&server, &junk(1, 5000)).json::<Receipt>().refused[0].cause.contains("4096")
    );
    let refused = (0..100)
        .map(|_| noisy.send(&server, &junk(100, 1)))
        .find(|reply| reply.status != 200)
        .unwrap();
    assert_eq!(
        (refused.refusal(), refused.headers.contains_key("retry-after")),
        ((429, "too_fast"), true)
    );

    (0..12).for_each(|_| {
        _ = server.post("/api/session", json!({ "name": "Keeper", "password": "a guess" }))
    });
    for number in 2..=30 {
        let card = teacher.card(&format!("Pupil {number}"));
        assert_eq!(card.send(&server, &[repertoire.answer(card.id, 1)]).status, 200);
    }
    assert_eq!(teacher.look().pupil("Pupil 30").log.len(), 1, "and the teacher stays signed in");
}
