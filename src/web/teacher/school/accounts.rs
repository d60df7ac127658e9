//! For the first account: adding the others, resetting their passwords, and removing them.

use yew::prelude::*;

use super::form::{Form, clear, field, typed};
use crate::classroom::school::messages::{Account, FreshPassword, NewAccount, Role};
use crate::text::{Language, accounts as words};
use crate::web::kit::frame::PageProps;
use crate::web::kit::{Confirm, Remark, Section, Select, Table, TableRow, cell, headings};
use crate::web::teacher::server::{Asked, NOTHING, ask, use_action, use_fetched};

#[component]
pub fn Accounts(&PageProps { language }: &PageProps) -> Html {
    let (name, role, action) = (use_node_ref(), use_state(|| Role::Teacher), use_action());
    let all = use_fetched::<Vec<Account>>("api/accounts", action.times_done());
    let (node, chosen) = (name.clone(), *role);
    let add = action.of(move || {
        let (node, name) = (node.clone(), typed(&node));
        async move {
            let fresh =
                ask("POST", "api/accounts", Some(NewAccount { name: name.clone(), role: chosen }))
                    .await;
            fresh.is_ok().then(|| clear(&node));
            tell(language, &name, fresh)
        }
    });
    let row = |account: &Account| {
        let (path, name) =
            (format!("api/accounts/{}", String::from(account.id)), account.name.clone());
        let (password_path, whose) = (format!("{path}/password"), name.clone());
        let reset = action.of(move || {
            let (path, name) = (password_path.clone(), whose.clone());
            async move { tell(language, &name, ask("POST", &path, NOTHING).await) }
        });
        let remove = action.of(move || {
            let path = path.clone();
            async move { ask::<()>("DELETE", &path, NOTHING).await.map(|()| None) }
        });
        let confirm = |word, about: String, on_confirm: Callback<()>| {
            html! {
                if account.role != Role::Keeper {
                    <Confirm {language} word={language.say(word)} describe={move |()| about.clone()} {on_confirm} />
                }
            }
        };
        let cells = vec![
            cell(language.say(account.role.name())),
            confirm(words::RESET_PASSWORD, words::resetting(language, &name), reset),
            confirm(words::REMOVE, words::removing(language, &name), remove),
        ];
        html! { <TableRow key={account.id.0} heading={cell(name)} {cells} /> }
    };
    let options = Vec::from(
        [Role::Teacher, Role::Researcher].map(|role| (role, language.say(role.name()).to_owned())),
    );
    let (title, columns) =
        (language.say(words::ACCOUNTS), [words::NAME, words::ROLE, words::PASSWORD, words::REMOVE]);
    html! {
        <Section {title}>
            <Remark text={language.say(words::ABOUT_ROLES)} />
            <Form word={language.say(words::ADD_ACCOUNT)} test_id="add-account" on_submit={add}>
                { field(language.say(words::NAME), "new-account", "off", &name) }
                <Select<Role> label={language.say(words::ROLE)} {options} {chosen} on_change={move |chosen| role.set(chosen)} />
            </Form>
            { action.view(language) }
            if let Some(Ok(all)) = all.as_deref() {
                <div class="accounts"><Table label={title} headings={headings(columns.map(|name| language.say(name)))}>
                    for account in all { { row(account) } }
                </Table></div>
            }
        </Section>
    }
}

fn tell(language: Language, name: &str, fresh: Asked<FreshPassword>) -> Asked<Option<String>> {
    Ok(Some(words::fresh_password(language, name, fresh?.password)))
}
