//! Setting a lesson.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::lesson_puzzles::LessonPuzzles;
use super::props::{ClassProps, DraftProps};
use super::publishing::Publishing;
use crate::classroom::draft::{DraftChange, Source};
use crate::classroom::lesson::Lesson;
use crate::classroom::publish::Publisher;
use crate::classroom::weights_file;
use crate::classroom::wording::weights_fault;
use crate::engine::Weights;
use crate::game::preferences::Timer;
use crate::game::settings::{MAX_SECONDS, MAX_TITLE_CHARS, Settings};
use crate::game::wording;
use crate::text::{Language, lesson as words, options, parts};
use crate::web::browser::files;
use crate::web::kit::{
    Checkbox, DropZone, Entry, Errors, Folded, Remark, Section, Select, Upload, address, parsing,
    whole,
};
use crate::web::widgets::{Button, sends};

/// So that the preview does not load again at every key.
const PREVIEW_DELAY_MS: u32 = 300;

#[derive(PartialEq, Properties)]
pub struct LessonViewProps {
    pub drafting: DraftProps,
    pub class: ClassProps,
}

#[component]
pub fn LessonView(LessonViewProps { drafting: props, class }: &LessonViewProps) -> Html {
    let (language, lesson) = (props.language, props.draft.finished());
    let keep = |lesson: Lesson| {
        class.editing(move |classes, ()| {
            address::go("#/teacher/course");
            classes.planner().keep(&lesson)
        })
    };
    let class_name = class.classes.name_of(class.classes.open());
    html! {
        <div class="columns">
            <div class="stack">
                <LessonPuzzles ..props.clone() />
                <Rules ..props.clone() />
                <More ..props.clone() />
            </div>
            <div class="stack">
                <Section title={language.say(words::STEP_SHARE)}>
                    if let Some(lesson) = lesson.clone() {
                        <Publishing {language} lesson={lesson.clone()} site={props.site.clone()} />
                        if class.classes.is_loaded && !class.classes.view.sample {
                            <div class="controls">
                                <Button word={words::keep(language, class_name)} test_id="keep" on_press={keep(lesson)} />
                            </div>
                        }
                    } else if props.draft.faults > 0 {
                        <Remark text={language.say(words::MEND_FIRST)} />
                    } else if props.draft.awaited.is_none() {
                        <Remark text={language.say(words::EMPTY_LIST)} />
                    }
                </Section>
                <Preview {language} {lesson} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PreviewProps {
    language: Language,
    lesson: Option<Lesson>,
}

#[component]
fn Preview(&PreviewProps { language, ref lesson }: &PreviewProps) -> Html {
    let previewed = use_state(|| lesson.clone());
    use_effect_with((lesson.clone(), previewed.setter()), |deps| {
        let (lesson, previewed) = deps.clone();
        let wait = Timeout::new(PREVIEW_DELAY_MS, move || previewed.set(lesson));
        move || drop(wait)
    });
    let blank = use_memo((), |()| files::carried_game());
    let Some(lesson) = &*previewed else { return Html::default() };
    let (publisher, title) = (Publisher { lesson, site: "" }, language.say(words::PREVIEW));
    let address = publisher.preview(language);
    let srcdoc = blank.as_deref().map(|blank| publisher.preview_page(language, blank));
    html! {
        <Section {title}>
            <iframe class="preview" key={address.clone()} {title} src={srcdoc.is_none().then_some(address.clone())} {srcdoc} />
        </Section>
    }
}

#[component]
fn Rules(&DraftProps { language, ref draft, ref on_change, .. }: &DraftProps) -> Html {
    let lesson = &draft.lesson;
    let own = || language.say(words::PUPILS_CHOICE).to_owned();
    let timers =
        Timer::ALL.map(|timer| (Some(timer), language.say(wording::timer(timer)).to_owned()));
    let languages = Language::all().map(|other| (Some(other), other.own_name().to_owned()));
    let read_seconds = move |text: &str| {
        (!text.is_empty()).then(|| whole(language, text, 1..=MAX_SECONDS as u32)).transpose()
    };
    let set_title = on_change.reform(DraftChange::Title);
    let take_title = move |title: String| {
        let is_long = title.chars().count() > MAX_TITLE_CHARS;
        set_title.emit(title);
        Vec::from_iter(is_long.then(|| words::title_too_long(language, MAX_TITLE_CHARS)))
    };
    html! {
        <Section title={language.say(words::STEP_RULES)}>
            if draft.source != Source::Chapter {
                <div class="controls">
                    <Select<Option<Timer>>
                        label={language.say(options::TIMER)}
                        options={Vec::from_iter([(None, own())].into_iter().chain(timers))}
                        chosen={lesson.timer}
                        on_change={on_change.reform(DraftChange::Timer)}
                    />
                    if lesson.timer != Some(Timer::Off) {
                        <Entry
                            short=true
                            label={language.say(words::SECONDS)}
                            value={lesson.seconds.map(|seconds| seconds.to_string()).unwrap_or_default()}
                            take={parsing(read_seconds, on_change.reform(DraftChange::Seconds))}
                            on_fault={on_change.reform(DraftChange::Fault)}
                        />
                    }
                </div>
            }
            <div class="controls">
                <Select<Option<Language>>
                    label={language.say(words::LESSON_LANGUAGE)}
                    options={Vec::from_iter([(None, own())].into_iter().chain(languages))}
                    chosen={lesson.language}
                    on_change={on_change.reform(DraftChange::Language)}
                />
                <Checkbox
                    label={language.say(words::HINTS)}
                    checked={lesson.hints}
                    on_change={on_change.reform(DraftChange::Hints)}
                />
                if draft.source != Source::Chapter {
                    <Checkbox
                        label={language.say(words::IN_DIGITS)}
                        checked={lesson.in_digits}
                        on_change={on_change.reform(DraftChange::InDigits)}
                    />
                }
            </div>
            <Entry
                label={language.say(words::TITLE)}
                value={lesson.title.clone()}
                take={take_title}
            />
            if lesson.weights != Weights::default() {
                <Remark text={language.say(words::REFITTED)} />
            }
        </Section>
    }
}

#[component]
fn More(&DraftProps { language, ref draft, ref on_change, .. }: &DraftProps) -> Html {
    let faults = use_state(Vec::new);
    let causes = (*faults).clone();
    let open = on_change.reform(|link| DraftChange::Open(Box::new(link)));
    let take_link = move |link: String| {
        let query = link.trim().split_once('?').map_or("", |(_, query)| query);
        let settings = Settings::in_query(query);
        let mut faults: Vec<_> =
            settings.refused.iter().map(|each| wording::refusal(language, each)).collect();
        if settings.is_lesson() {
            open.emit(settings);
        } else if !link.is_empty() {
            faults.push(language.say(words::NOT_A_LESSON).to_owned());
        }
        faults
    };
    let set_weights = on_change.reform(DraftChange::Weights);
    let use_usual = sends(&set_weights, Weights::default());
    let on_files = move |mut upload: Upload| {
        for (name, text) in upload.files {
            match weights_file::read(&text) {
                Ok(weights) => set_weights.emit(weights),
                Err(fault) => upload.faults.push(parts::labelled(
                    language,
                    name,
                    weights_fault(language, fault),
                )),
            }
        }
        faults.set(upload.faults);
    };
    html! {
        <Folded title={language.say(words::MORE)}>
            <Entry label={language.say(words::OPEN_LINK)} value="" take={take_link} />
            <DropZone {language} label={words::OPEN_WEIGHTS} most_mb=1 {on_files}>
                <Errors {causes} />
            </DropZone>
            if draft.lesson.weights != Weights::default() {
                <div class="controls">
                    <Button word={language.say(words::USUAL_WEIGHTS)} on_press={use_usual} />
                </div>
            }
        </Folded>
    }
}
