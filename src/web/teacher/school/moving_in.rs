//! Offers the classes that this browser kept before the site had a server.

use yew::prelude::*;

use crate::classroom::class::{Archive, Class, ClassJob, Stored};
use crate::store::News;
use crate::text::school as words;
use crate::web::browser::store::Store;
use crate::web::teacher::props::ClassProps;
use crate::web::widgets::{Button, Text};

#[component]
pub fn MovingIn(class: &ClassProps) -> Html {
    let (language, classes, archive) =
        (class.language, &class.classes, use_state(Archive::default));
    let set = archive.setter();
    use_effect_with((), move |()| {
        let store = Store::on_device(Callback::from(move |news| {
            if let News::Reply(Stored::All { records, is_whole }) = news {
                let mut archive = Archive::default();
                archive.refresh(records, is_whole);
                set.set(archive);
            }
        }));
        store.run(ClassJob::Refresh);
        move || drop(store)
    });
    let offer = |kept: Class| {
        let (name, archive) = (classes.name_of(&kept), Archive::clone(&archive));
        let text = words::in_browser(language, &name);
        let on_press = class.editing(move |classes, ()| {
            classes.collecting(&[(name.clone(), archive.backup(kept.id))])
        });
        html! {
            <div key={kept.id} class="notice controls screen-only">
                <Text tag="p" {text} />
                <Button word={language.say(words::MOVE_IN)} test_id="move-in" {on_press} />
            </div>
        }
    };
    let is_missing = |kept: &Class| classes.class(kept.id).is_none();
    html! { for kept in archive.classes().into_iter().filter(is_missing) { { offer(kept) } } }
}
