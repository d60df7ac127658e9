use serde_json::{Value, json};

use super::people::{PASSWORD, Teacher};
use super::running::{Kind, Reply, Running};
use crate::classroom::school::messages::FreshPassword;
use crate::server::reset_keeper_password;

on_both_databases!(
    the_link_makes_one_account_whichever_process_printed_it,
    a_sign_in_is_guarded_expires_and_can_be_ended,
    guessing_is_slowed_in_every_process_until_the_password_is_reset,
);

fn sign_in(server: &Running, name: &str, password: &str) -> Reply {
    server.post("/api/session", json!({ "name": name, "password": password }))
}

fn the_link_makes_one_account_whichever_process_printed_it(kind: Kind) {
    let one = Running::new(kind);
    let other = Running::on(one.storage.clone());
    let set_up = |token: &Option<String>, password| {
        one.post(
            "/api/setup",
            json!({ "token": token, "name": " Zoe\u{308} ", "password": password }),
        )
    };
    assert_eq!(set_up(&Some("made up".into()), PASSWORD).refusal(), (403, "link_used"));
    assert_eq!(set_up(&one.setup_token, "short").refusal(), (400, "bad_password"));
    assert_eq!(set_up(&other.setup_token, PASSWORD).status, 200);
    for token in [&one.setup_token, &other.setup_token] {
        assert_eq!(set_up(token, PASSWORD).refusal(), (403, "link_used"));
    }
    assert_eq!(Running::on(one.storage.clone()).setup_token, None);
    assert_eq!(one.count("accounts WHERE password_hash LIKE '$argon2id$%'"), 1);
    let keeper = Teacher::signing_in(&other, "ZOË", PASSWORD);
    let adding =
        |name| keeper.call("POST", "/api/accounts", json!({ "name": name, "role": "teacher" }));
    assert_eq!(
        [adding("zoë").refusal(), adding(" ").refusal(), adding("a\0").refusal()].map(|it| it.0),
        [409, 400, 400]
    );
}

fn a_sign_in_is_guarded_expires_and_can_be_ended(kind: Kind) {
    let server = Running::new(kind);
    let first = Teacher::keeper(&server);
    let credentials = json!({ "name": "Keeper", "password": PASSWORD }).to_string();
    for (headers, is_secure) in [(&[][..], false), (&[("x-forwarded-proto", "https")], true)] {
        let reply = server.call("POST", "/api/session", headers, Some(credentials.clone()));
        let cookie = reply.headers["set-cookie"].to_str().unwrap();
        assert!(
            ["HttpOnly", "SameSite=Strict", "Max-Age=43200"]
                .iter()
                .all(|part| cookie.contains(part))
        );
        assert_eq!(cookie.contains("Secure"), is_secure, "{cookie}");
    }
    let token = first.cookie.split_once('=').unwrap().1;
    assert_eq!(server.count(&format!("sessions WHERE token_hash = '{token}'")), 0);

    let [second, third] = [(); 2].map(|()| Teacher::signing_in(&server, "Keeper", PASSWORD));
    let statuses = || [&first, &second, &third].map(|it| it.get("/api/session").status);
    third.call("DELETE", "/api/session", Value::Null).json::<()>();
    assert_eq!(statuses(), [200, 200, 401]);
    let change = |present| {
        first.call("PUT", "/api/password", json!({ "present": present, "new": "another one" }))
    };
    assert_eq!(
        (change("wrong").refusal(), change(PASSWORD).status),
        ((401, "wrong_password"), 200)
    );
    assert_eq!((statuses(), sign_in(&server, "Keeper", PASSWORD).status), ([200, 401, 401], 401));
    server.sql("UPDATE sessions SET expires_ms = expires_ms - 43200000");
    assert_eq!(statuses(), [401; 3]);
}

fn guessing_is_slowed_in_every_process_until_the_password_is_reset(kind: Kind) {
    let one = Running::new(kind);
    let (other, keeper) = (Running::on(one.storage.clone()), Teacher::keeper(&one));
    let colleague = keeper.colleague("Colleague", "teacher");
    for name in ["Colleague", "Nobody"] {
        for server in [&one, &other, &one, &other, &one] {
            assert_eq!(sign_in(server, name, "a guess").refusal(), (401, "wrong_password"));
        }
        // So that the test need not be quick.
        one.sql("UPDATE password_tries SET last_ms = last_ms + 600000");
        assert_eq!(sign_in(&other, name, "a guess").refusal(), (429, "too_many_tries"));
    }
    assert_eq!(sign_in(&one, "Keeper", PASSWORD).status, 200);
    let fresh: FreshPassword = keeper
        .call("POST", &format!("/api/accounts/{}/password", colleague.id()), Value::Null)
        .json();
    assert_eq!(
        (
            colleague.get("/api/session").status,
            sign_in(&other, "Colleague", &fresh.password).status
        ),
        (401, 200)
    );

    let (name, password) = one.runtime.block_on(reset_keeper_password(&one.database)).unwrap();
    assert_eq!(
        (keeper.get("/api/session").status, sign_in(&one, &name, &password).status),
        (401, 200)
    );
}
