//! Which teachers have the class.

use yew::prelude::*;

use crate::classroom::school::messages::Account;
use crate::game::letters::Id;
use crate::text::school as words;
use crate::web::kit::{Confirm, Folded, Remark, Select};
use crate::web::teacher::props::ClassProps;
use crate::web::teacher::server::{NOTHING, ask, use_action, use_fetched};
use crate::web::widgets::{Button, Text};

#[component]
pub fn Sharing(class: &ClassProps) -> Html {
    let (language, action, chosen) = (class.language, use_action(), use_state(Id::default));
    let all = use_fetched::<Vec<Account>>("api/accounts", 0);
    let (Some(Ok(all)), Some(glance)) =
        (all.as_deref(), class.glance().filter(|it| !it.teachers.is_empty()))
    else {
        return Html::default();
    };
    let (teachers, others): (Vec<_>, Vec<_>) =
        all.iter().partition(|it| glance.teachers.contains(&it.id));
    let change = |method, account: &Account| {
        let (path, refresh) =
            (class.path(&format!("teachers/{}", String::from(account.id))), class.refresh());
        action.of(move || {
            let (path, refresh) = (path.clone(), refresh.clone());
            async move {
                ask::<()>(method, &path, NOTHING).await.map(|()| refresh.emit(())).map(|()| None)
            }
        })
    };
    let teacher = |account: &Account| {
        let about = words::unsharing(language, &account.name);
        html! {
            <div key={account.id.0} class="controls" data-testid="teacher" data-name={account.name.clone()}>
                <Text tag="p" text={account.name.clone()} />
                if teachers.len() > 1 {
                    <Confirm {language} word={language.say(words::UNSHARE)} describe={move |()| about.clone()} on_confirm={change("DELETE", account)} />
                }
            </div>
        }
    };
    let other = others.iter().find(|it| it.id == *chosen).or(others.first());
    html! {
        <Folded title={language.say(words::TEACHERS)}>
            <Remark text={language.say(words::ABOUT_SHARING)} />
            for account in &teachers { { teacher(account) } }
            if let Some(other) = other {
                <div class="controls">
                    <Select<Id>
                        label={language.say(words::COLLEAGUE)}
                        options={Vec::from_iter(others.iter().map(|it| (it.id, it.name.clone())))}
                        chosen={other.id}
                        on_change={move |id| chosen.set(id)}
                    />
                    <Button word={language.say(words::SHARE)} test_id="share" on_press={change("PUT", other)} />
                </div>
            }
            { action.view(language) }
        </Folded>
    }
}
