//! The class's lessons: the course's weeks and the teacher's own, to order, set, project and print.

use yew::prelude::*;

use super::class_chooser::ClassChooser;
use super::grid::Grid;
use super::projector::Projector;
use super::props::ClassProps;
use super::site::SiteField;
use super::worksheet::Worksheet;
use crate::classroom::class::Whom;
use crate::classroom::course::{ADAPTIVE_PLAY, Planned, Week};
use crate::classroom::lesson::Lesson;
use crate::classroom::publish::Publisher;
use crate::text::{
    Language, class as class_words, course as words, lesson, parts, phrases, players,
};
use crate::web::kit::{Folded, Link, Remark, Section, Select, Share, SignButton};
use crate::web::widgets::{Button, Text};

#[component]
pub fn CourseView(class: &ClassProps) -> Html {
    let (language, classes, chosen) = (class.language, &class.classes, use_state(|| Whom::Class));
    if !classes.is_loaded {
        return Html::default();
    }
    let groups = classes.groups().into_iter().map(|name| {
        (
            Whom::Group(name.to_owned()),
            parts::labelled(language, language.say(class_words::GROUP), name),
        )
    });
    let pupils = classes.pupils.iter().map(|report| &report.pupil).filter(|pupil| pupil.is_listed);
    let everyone = [(Whom::Class, language.say(words::WHOLE_CLASS).to_owned())].into_iter();
    let options: Vec<_> = everyone
        .chain(groups)
        .chain(pupils.map(|it| (Whom::Pupil(it.id), it.label.clone())))
        .collect();
    let whom = options.iter().find(|it| it.0 == *chosen).unwrap_or(&options[0]).clone();
    let (removed, kept): (Vec<_>, Vec<_>) =
        classes.lessons.iter().partition(|it| it.kept.is_removed);
    let restore = |planned: &Planned| {
        let (word, key, planned) =
            (words::restore(language, planned.title(language)), planned.kept.id, planned.clone());
        html! { <Button {key} {word} on_press={class.editing(move |classes, ()| classes.planner().remove(&planned, false))} /> }
    };
    html! {
        <div class="stack">
            <ClassChooser class={class.clone()}>
                <Select<Whom> label={language.say(words::SET_FOR)} {options} chosen={whom.0.clone()} on_change={move |whom| chosen.set(whom)} />
                { set_button(class, ADAPTIVE_PLAY, &whom.0, words::set_adaptive(language, &whom.1)) }
            </ClassChooser>
            <div class="columns">
                <Section title={language.say(words::LESSONS)}>
                    <Remark text={language.say(words::ABOUT)} />
                    for (index, planned) in kept.iter().enumerate() { { entry(class, planned, index, &whom) } }
                    <div class="controls screen-only">
                        <Link href="#/teacher" text={language.say(words::ADD_OWN)} />
                        for planned in removed { { restore(planned) } }
                    </div>
                </Section>
                <div><Grid ..class.clone() /></div>
            </div>
        </div>
    }
}

fn set_button(class: &ClassProps, lesson: u64, whom: &Whom, word: String) -> Html {
    let whom = whom.clone();
    let on_press = class.editing(move |classes, ()| classes.planner().set(lesson, whom.clone()));
    html! { <Button {word} test_id="set" disabled={class.classes.view.sample} {on_press} /> }
}

fn entry(class: &ClassProps, planned: &Planned, index: usize, whom: &(Whom, String)) -> Html {
    let (language, classes, id) = (class.language, &class.classes, planned.kept.id);
    let (title, disabled) = (planned.title(language), classes.view.sample);
    let has_it = classes
        .pupils
        .iter()
        .filter(|it| classes.lesson_of(&it.pupil).is_some_and(|it| it.kept.id == id));
    let names: Vec<_> = has_it.map(|report| report.pupil.label.clone()).collect();
    let names = match names.len() {
        0 => None,
        count if count == classes.pupils.len() => Some(language.say(words::WHOLE_CLASS).to_owned()),
        _ => Some(phrases::list(language, &names)),
    };
    let shift = |sign, word, by| {
        let on_press = class.editing(move |classes, ()| classes.planner().shift(id, by));
        html! { <SignButton {sign} label={language.say(word)} {disabled} {on_press} /> }
    };
    let remove = {
        let planned = planned.clone();
        class.editing(move |classes, ()| classes.planner().remove(&planned, true))
    };
    let link =
        class.site.address.as_ref().map(|site| Publisher { lesson: &planned.lesson, site }.link());
    html! {
        <div key={id} class="planned stack tight" role="group" aria-label={title.clone()} data-testid="lesson">
            <div class="controls">
                <Text tag="h3" text={format!("{}. {title}", index + 1)} />
                { shift("↑", words::EARLIER, -1) }
                { shift("↓", words::LATER, 1) }
            </div>
            if let Some(week) = planned.week {
                <Text tag="p" text={language.say(week.aim)} />
            }
            <div role="status">
                if let Some(names) = names {
                    <Text class="badge good" text={words::now_for(language, names)} />
                }
            </div>
            <div class="controls screen-only">
                { set_button(class, id, &whom.0, words::set(language, &whom.1)) }
                <Link href={format!("#/teacher/projector?lesson={id}")} text={language.say(lesson::TAB_PROJECTOR)} />
                <Link href={format!("#/teacher/worksheet?lesson={id}")} text={language.say(lesson::TAB_WORKSHEET)} />
            </div>
            <Folded title={language.say(if planned.week.is_some() { words::NOTES } else { words::MORE })}>
                if let Some(week) = planned.week {
                    { notes(language, week) }
                }
                if let Some(link) = link {
                    <Share {language} label={players::LINK} shown=true text={move |()| link.clone()} />
                }
                <SiteField {language} site={class.site.clone()} />
                <div class="controls"><Button word={language.say(words::REMOVE)} {disabled} on_press={remove} /></div>
            </Folded>
        </div>
    }
}

fn notes(language: Language, week: &Week) -> Html {
    html! {
        for (key, (label, text)) in [(words::SHOW, week.show), (words::LOOK_FOR, week.look_for)].into_iter().enumerate() {
            <div {key}>
                <Text class="caption" text={language.say(label)} />
                <Text tag="p" text={language.say(text)} />
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct KeptLessonProps {
    pub class: ClassProps,
    pub id: String,
    pub on_paper: bool,
}

/// One of the class's lessons, on the projector or as a worksheet.
#[component]
pub fn KeptLesson(&KeptLessonProps { ref class, ref id, on_paper }: &KeptLessonProps) -> Html {
    let language = class.language;
    let planned = class.classes.lessons.iter().find(|it| Ok(it.kept.id) == id.parse()).cloned();
    let puzzles = use_memo((planned.clone(), on_paper), |(planned, on_paper)| {
        planned
            .as_ref()
            .map(if *on_paper { Planned::puzzles } else { Planned::to_show })
            .unwrap_or_default()
    });
    let for_class = use_memo(
        // A school's class link has every pupil's key, and is not for a wall.
        (planned.clone(), class.classes.clone(), !on_paper && class.school.is_none()),
        |(planned, classes, is_wanted)| {
            classes.class_address(&planned.as_ref().filter(|_| *is_wanted)?.lesson)
        },
    );
    let Some(planned) = planned else {
        return html! { if class.classes.is_loaded { <Text tag="p" text={language.say(class_words::NOT_FOUND)} /> } };
    };
    let (lesson, puzzles) = (Lesson::clone(&planned.lesson), (*puzzles).clone());
    html! {
        if on_paper {
            <Worksheet {language} {lesson} {puzzles} />
        } else {
            <Projector key={id.clone()} {language} lesson={Some(lesson)} {puzzles} site={class.site.clone()} for_class={(*for_class).clone()} />
            if let Some(week) = planned.week {
                <div class="stack">{ notes(language, week) }</div>
            }
        }
    }
}
