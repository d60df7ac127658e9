//! Making the first account, signing in, and what the desk says when the server fails.

use yew::prelude::*;

use super::form::{Form, field, typed};
use crate::classroom::school::messages::{Account, Cause, Credentials, FirstAccount};
use crate::text::{Language, accounts as words};
use crate::web::kit::{Errors, Remark, Section, address};
use crate::web::teacher::server::{AtSchool, ask, use_action};
use crate::web::widgets::Text;

#[derive(PartialEq, Properties)]
pub struct SignInProps {
    pub language: Language,
    pub on_done: Callback<()>,
}

#[component]
pub fn SignIn(&SignInProps { language, ref on_done }: &SignInProps) -> Html {
    // The link that makes the first account has this.
    let token = address::use_address().get("setup");
    let (name, password, action) = (use_node_ref(), use_node_ref(), use_action());
    let on_submit = {
        let (name, password, token, on_done) =
            (name.clone(), password.clone(), token.clone(), on_done.clone());
        action.of(move || {
            let (name, password, token, on_done) =
                (typed(&name), typed(&password), token.clone(), on_done.clone());
            async move {
                let is_setup = token.is_some();
                let account = match token {
                    Some(token) => {
                        ask::<Account>(
                            "POST",
                            "api/setup",
                            Some(FirstAccount { token, name, password }),
                        )
                        .await
                    }
                    None => ask("POST", "api/session", Some(Credentials { name, password })).await,
                };
                if is_setup && account.as_ref().err().is_none_or(|it| it.cause == Cause::LinkUsed) {
                    address::replace("#/teacher/class");
                }
                account.map(|_| on_done.emit(())).map(|()| None)
            }
        })
    };
    let is_setup = token.is_some();
    let [title, about, word] = match is_setup {
        true => [words::FIRST_ACCOUNT, words::ABOUT_FIRST_ACCOUNT, words::MAKE_ACCOUNT],
        false => [words::SIGN_IN, words::ABOUT_SIGNING_IN, words::SIGN_IN],
    };
    html! {
        <Section title={language.say(title)}>
            <Remark text={language.say(about)} />
            <Form word={language.say(word)} test_id="sign-in" {on_submit}>
                { field(language.say(words::NAME), "account-name", "username", &name) }
                { field(language.say(words::PASSWORD), "account-password", if is_setup { "new-password" } else { "current-password" }, &password) }
            </Form>
            { action.view(language) }
        </Section>
    }
}

pub fn signed_in(language: Language, account: &Account) -> Html {
    html! {
        <a class="account" href="#/teacher/account" data-testid="signed-in" data-name={account.name.clone()} title={language.say(words::YOUR_ACCOUNT)}>
            <Text text={account.name.clone()} />
        </a>
    }
}

#[derive(PartialEq, Properties)]
pub struct TroubleProps {
    pub language: Language,
    pub state: AtSchool,
}

#[component]
pub fn Trouble(&TroubleProps { language, ref state }: &TroubleProps) -> Html {
    let causes = [
        state.outage.map(|cause| cause.words(language).to_owned()),
        state.has_unsent_edits.then(|| language.say(words::NOT_SENT).to_owned()),
        state.has_left_out.then(|| language.say(words::LEFT_OUT).to_owned()),
        state.refusal.as_ref().map(|refusal| words::refused(language, refusal.words(language))),
    ];
    html! { <div class="screen-only"><Errors causes={Vec::from_iter(causes.into_iter().flatten())} /></div> }
}
