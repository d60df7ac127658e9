//! Renaming, merging, moving and deleting a pupil, and moving their hand-ins.

use yew::prelude::*;

use super::manage_class::name_field;
use super::props::ClassProps;
use crate::classroom::class::{Edit, Editor, Pupil};
use crate::classroom::classes::Classes;
use crate::text::{Message, class as class_words, parts, players, pupils as words};
use crate::web::browser::page;
use crate::web::kit::{Folded, Remark, Select, address};
use crate::web::widgets::Button;

#[derive(Clone, PartialEq, Properties)]
pub struct ManagePupilProps {
    pub class: ClassProps,
    pub id: u64,
}

#[component]
pub fn ManagePupil(props: &ManagePupilProps) -> Html {
    let (class, language) = (&props.class, props.class.language);
    let Some(pupil) = class.classes.pupil(props.id).map(|report| report.pupil.clone()) else {
        return Html::default();
    };
    let others = class.classes.pupils.iter().map(|it| (it.pupil.id, it.pupil.label.clone()));
    let classes = class.classes.all.iter().map(|it| (it.id, class.classes.name_of(it)));
    let merge: Plan =
        |classes, pupil, id| Some(classes.merging(&[(pupil, &classes.pupil(id)?.pupil)]));
    let transfer: Plan = |classes, pupil, id| Some(classes.moving_pupil(pupil, classes.class(id)?));
    let separate = |(id, name): (u64, &str)| {
        html! {
            <div key={id} class="controls">
                <Button word={words::separate(language, name)} on_press={class.editing(move |classes, ()| classes.separating(id))} />
            </div>
        }
    };
    html! {
        <Folded title={language.say(words::MANAGE)}>
            <Naming ..props.clone() />
            <Choosing
                of={props.clone()}
                label={words::MERGE_INTO}
                word={words::MERGE}
                options={Vec::from_iter(others.filter(|it| it.0 != pupil.id))}
                plan={merge}
            />
            for merged in Editor::merged_into(class.classes.open(), pupil.id) { { separate(merged) } }
            <Choosing
                of={props.clone()}
                label={words::MOVE_TO_CLASS}
                word={words::MOVE}
                options={Vec::from_iter(classes.filter(|it| it.0 != class.classes.open().id))}
                plan={transfer}
            />
            <MovingHandIn ..props.clone() />
            { leaving(class).asking(words::DELETE, move |classes| classes.deleting_pupil(&pupil)) }
        </Folded>
    }
}

/// For an edit after which this page has nobody to show.
fn leaving(class: &ClassProps) -> ClassProps {
    let on_edit = class.on_edit.reform(|edit| {
        address::go("#/teacher/class");
        edit
    });
    ClassProps { on_edit, ..class.clone() }
}

#[component]
fn Naming(&ManagePupilProps { ref class, id }: &ManagePupilProps) -> Html {
    let (language, pupil) =
        (class.language, class.classes.pupil(id).map(|it| it.pupil.clone()).unwrap_or_default());
    let (name, group) = (use_state(|| pupil.name.clone()), use_state(|| pupil.group.clone()));
    let is_same = (&*name, &*group) == (&pupil.name, &pupil.group) && pupil.is_listed;
    let typed = Pupil { name: (*name).clone(), ..pupil.clone() };
    let has_namesake = class.classes.pupils.iter().any(|other| typed.may_be(&other.pupil));
    let typed_group = (*group).clone();
    html! {
        <>
            <div class="controls">
                { name_field(language.say(words::NAME), &name) }
                { name_field(language.say(class_words::GROUP), &group) }
                <Button
                    word={language.say(words::SAVE)}
                    disabled={name.is_empty() || is_same}
                    on_press={class.editing(move |classes, ()| classes.renaming(&pupil, typed.name.clone(), typed_group.clone()))}
                />
            </div>
            if has_namesake {
                <Remark text={language.say(words::NAMESAKE)} />
            }
        </>
    }
}

/// The edit of a pupil, given the id that was chosen.
type Plan = fn(&Classes, &Pupil, u64) -> Option<Edit>;

#[derive(Properties)]
struct ChoosingProps {
    of: ManagePupilProps,
    label: Message,
    word: Message,
    options: Vec<(u64, String)>,
    plan: Plan,
}

impl PartialEq for ChoosingProps {
    fn eq(&self, other: &Self) -> bool {
        self.of == other.of
    }
}

#[component]
fn Choosing(&ChoosingProps { ref of, label, word, ref options, plan }: &ChoosingProps) -> Html {
    let (language, pupil, chosen) = (of.class.language, of.id, use_state(|| None));
    let Some(first) = options.first() else { return Html::default() };
    let id = chosen.filter(|id| options.iter().any(|it| it.0 == *id)).unwrap_or(first.0);
    let edit = move |classes: &Classes| {
        classes.pupil(pupil).and_then(|it| plan(classes, &it.pupil, id)).unwrap_or_default()
    };
    html! {
        <div class="controls">
            <Select<u64> label={language.say(label)} options={options.clone()} chosen={id} on_change={move |id| chosen.set(Some(id))} />
            { leaving(&of.class).asking(word, edit) }
        </div>
    }
}

#[component]
fn MovingHandIn(&ManagePupilProps { ref class, id }: &ManagePupilProps) -> Html {
    let (language, classes) = (class.language, &class.classes);
    let (chosen_key, chosen_pupil) = (use_state(String::new), use_state(|| 0));
    let everyone = use_memo(classes.clone(), move |classes| {
        let others = classes.all.iter().filter(|it| it.id != classes.open().id);
        let others = others
            .flat_map(|it| classes.pupils_of(it, None).into_iter().map(|pupil| (it.id, pupil)));
        let own = classes.pupils.iter().map(|it| (classes.open().id, it.pupil.clone()));
        own.chain(others).filter(|(_, pupil)| pupil.id != id).collect::<Vec<_>>()
    });
    let from = classes.pupil(id).map(|it| it.pupil.clone()).unwrap_or_default();
    let mut hand_ins: Vec<_> = from.hand_ins.iter().filter(|handed| handed.answers > 0).collect();
    hand_ins.retain(|handed| class.glance().is_none_or(|it| !it.arrived.contains(&handed.key)));
    hand_ins.sort_by_key(|handed| std::cmp::Reverse(handed.date_ms));
    let Some(latest) = hand_ins.first().filter(|_| !everyone.is_empty()) else {
        return Html::default();
    };
    let key = hand_ins.iter().find(|it| it.key == *chosen_key).unwrap_or(latest).key.clone();
    let to = (*chosen_pupil).min(everyone.len() - 1);
    let works = hand_ins.iter().map(|it| {
        let what = format!("{} {}", page::day(language, it.date_ms), it.title);
        (
            it.key.clone(),
            parts::labelled(language, what.trim(), players::answers(language, it.answers)),
        )
    });
    let pupils = everyone.iter().map(|(class, pupil)| match classes.class(*class) {
        Some(other) if other.id != classes.open().id => {
            parts::labelled(language, classes.name_of(other), &pupil.label)
        }
        _ => pupil.label.clone(),
    });
    let (works, pupils) = (Vec::from_iter(works), Vec::from_iter(pupils.enumerate()));
    let ((to_class, to_pupil), moved) = (everyone[to].clone(), key.clone());
    let edit = move |classes: &Classes| {
        let class = classes.class(to_class);
        class
            .map(|class| classes.moving_hand_in(&moved, &from, &to_pupil, class))
            .unwrap_or_default()
    };
    html! {
        <div class="controls">
            <Select<String> label={language.say(words::HAND_IN)} options={works} chosen={key} on_change={move |key| chosen_key.set(key)} />
            <Select<usize> label={language.say(words::BELONGS_TO)} options={pupils} chosen={to} on_change={move |to| chosen_pupil.set(to)} />
            { class.asking(words::MOVE_HAND_IN, edit) }
        </div>
    }
}
