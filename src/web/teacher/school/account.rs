//! The teacher's own account.

use yew::prelude::*;

use super::accounts::Accounts;
use super::form::{Form, clear, field, typed};
use crate::classroom::school::messages::{PasswordChange, Role};
use crate::text::{accounts as words, parts};
use crate::web::browser::page;
use crate::web::kit::Section;
use crate::web::teacher::props::ClassProps;
use crate::web::teacher::server::{NOTHING, ask, use_action};
use crate::web::widgets::{Button, Text};

#[component]
pub fn AccountView(&ClassProps { language, ref school, .. }: &ClassProps) -> Html {
    let (present, new, action) = (use_node_ref(), use_node_ref(), use_action());
    let Some(account) = school.as_ref().and_then(|school| school.account()) else {
        return Html::default();
    };
    let sign_out = |path| {
        action.of(move || async move {
            ask::<()>("DELETE", path, NOTHING).await?;
            // So that the page holds nothing of the classes any more.
            let _ = page::window().location().reload();
            Ok(None)
        })
    };
    let fields = [present.clone(), new.clone()];
    let change = action.of(move || {
        let fields = fields.clone();
        async move {
            let [present, new] = fields.each_ref().map(typed);
            ask::<()>("PUT", "api/password", Some(PasswordChange { present, new })).await?;
            fields.iter().for_each(clear);
            Ok(Some(language.say(words::PASSWORD_CHANGED).to_owned()))
        }
    });
    html! {
        <div class="stack">
            <Section title={language.say(words::YOUR_ACCOUNT)}>
                <Text tag="p" text={parts::labelled(language, language.say(account.role.name()), &account.name)} />
                <div class="controls">
                    <Button word={language.say(words::SIGN_OUT)} test_id="sign-out" on_press={sign_out("api/session")} />
                    <Button word={language.say(words::SIGN_OUT_EVERYWHERE)} on_press={sign_out("api/sessions")} />
                </div>
                <Form word={language.say(words::CHANGE_PASSWORD)} test_id="change-password" on_submit={change}>
                    { field(language.say(words::PRESENT_PASSWORD), "present-password", "current-password", &present) }
                    { field(language.say(words::NEW_PASSWORD), "new-password", "new-password", &new) }
                </Form>
                { action.view(language) }
            </Section>
            if account.role == Role::Keeper {
                <Accounts {language} />
            }
        </div>
    }
}
