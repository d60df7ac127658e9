//! Setting a lesson.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::publishing::Publishing;
use super::{Desk, list, settings_in};
use crate::classroom::draft::{Draft, Source};
use crate::classroom::lesson::Lesson;
use crate::classroom::puzzle_set::MOST_DRAWN;
use crate::classroom::text::lesson as words;
use crate::classroom::weights_file::{self, WeightsFault};
use crate::engine::{Level, Puzzle, Weights};
use crate::game::preferences::Timer;
use crate::game::settings::{MAX_SECONDS, MAX_TITLE_CHARS};
use crate::game::skill::Skill;
use crate::game::text::{Language, menus, one_line, players, refusals};
use crate::web::browser::page;
use crate::web::components::markup::{group, paragraph};
use crate::web::kit::form::{self, button, checkbox, select, select_number};
use crate::web::kit::layout::{columns, errors, folded, remark, section, when};
use crate::web::kit::upload::{self, Upload};

/// So that the preview does not load again at every key.
const PREVIEW_DELAY_MS: u32 = 300;

#[component]
pub(super) fn LessonView(desk: &Desk) -> Html {
    let (language, lesson) = (desk.language, desk.draft.finished());
    let faults = use_state(Vec::new);
    let previewed = use_state(|| lesson.as_ref().map(Lesson::query));
    use_effect_with(lesson.as_ref().map(Lesson::query), {
        let previewed = previewed.clone();
        move |query| {
            let query = query.clone();
            let wait = Timeout::new(PREVIEW_DELAY_MS, move || previewed.set(query));
            move || drop(wait)
        }
    });
    let mut right = vec![section(
        language.say(&words::STEP_SHARE),
        vec![match lesson {
            Some(lesson) => html! { <Publishing {language} {lesson} /> },
            None => remark(language.say(&words::EMPTY_LIST)),
        }],
    )];
    right.extend(previewed.as_ref().map(|query| {
        let title = language.say(&words::PREVIEW);
        let src = format!("index.html?{query}&lang={}&saving=off", language.tag());
        section(title, vec![html! { <iframe class="preview" key={src.clone()} {title} {src} /> }])
    }));
    let pupils = &desk.draft.meant_for;
    let left = vec![
        when(!pupils.is_empty(), || {
            paragraph("badge", words::MEANT_FOR.fill(language, [&pupils.join("; ")]))
        }),
        section(language.say(&words::STEP_CHOOSE), puzzles(desk)),
        section(language.say(&words::STEP_RULES), rules(desk)),
        folded(language.say(&words::MORE), more(desk, faults)),
    ];
    columns(left, right)
}

/// Changes a choice, and draws the puzzles again.
fn redrawing<Value: 'static>(desk: &Desk, change: fn(&mut Draft, Value)) -> Callback<Value> {
    desk.draft.on(move |draft, value| {
        change(draft, value);
        draft.draw();
    })
}

fn puzzles(desk: &Desk) -> Vec<Html> {
    let (language, draft) = (desk.language, &desk.draft);
    let sources = [
        (Source::Adaptive, &words::ADAPTIVE),
        (Source::ByLevel, &words::BY_LEVEL),
        (Source::ByBoard, &words::BY_BOARD),
        (Source::BySkill, &words::BY_SKILL),
        (Source::OwnList, &words::OWN_LIST),
    ]
    .map(|(source, name)| (source, name.fill(language, [])));
    let mut parts = vec![select(
        language.say(&words::SOURCE),
        sources,
        &draft.source,
        redrawing(desk, |draft, source| draft.source = source),
    )];
    let (low, high) = draft.lesson.levels;
    let mut choices = match draft.source {
        Source::Adaptive | Source::ByLevel => vec![
            select_number(
                language.say(&words::FROM_LEVEL),
                Level::all(),
                low,
                redrawing(desk, |draft, low| {
                    draft.lesson.levels = (low, draft.lesson.levels.1.max(low))
                }),
            ),
            select_number(
                language.say(&words::TO_LEVEL),
                Level::all(),
                high,
                redrawing(desk, |draft, high| {
                    draft.lesson.levels = (draft.lesson.levels.0.min(high), high)
                }),
            ),
        ],
        Source::ByBoard => vec![form::board(
            language,
            draft.board,
            Puzzle::MAX_PLACES,
            redrawing(desk, |draft, board| draft.board = board),
        )],
        Source::BySkill => {
            let skills =
                Skill::ALL.map(|skill| (skill, players::skill(language, skill).to_owned()));
            vec![select(
                language.say(&words::SKILL),
                skills,
                &draft.skill,
                redrawing(desk, |draft, skill| draft.skill = skill),
            )]
        }
        Source::OwnList => {
            return [parts, vec![html! { <list::OwnList ..desk.clone() /> }]].concat();
        }
    };
    let set_count = redrawing(desk, |draft, count| draft.lesson.count = count);
    choices.push(form::number(
        language,
        language.say(&words::COUNT),
        draft.lesson.count,
        1..=MOST_DRAWN,
        set_count,
    ));
    let is_fixed = draft.source != Source::Adaptive;
    choices.extend(is_fixed.then(|| {
        button(
            language.say(&words::OTHERS),
            redrawing(desk, |draft, _| draft.seed = page::random_seed()),
        )
    }));
    parts.extend([group("controls", choices), remark(language.say(&words::ABOUT_LEVELS))]);
    if is_fixed {
        let count = draft.puzzles().len();
        parts.push(errors(
            (count < draft.lesson.count)
                .then(|| words::TOO_FEW.fill(language, [&count]))
                .into_iter()
                .collect(),
        ));
        parts.push(list::way_out(desk, draft.puzzles()));
    }
    parts
}

fn rules(desk: &Desk) -> Vec<Html> {
    let language = desk.language;
    let draft = &desk.draft;
    let lesson = &desk.draft.lesson;
    let own = || words::PUPILS_CHOICE.fill(language, []);
    let timer_names = [&menus::TIMER_SHOWN, &menus::TIMER_HIDDEN, &menus::OFF];
    let timers =
        Timer::ALL.map(|timer| (Some(timer), timer_names[timer as usize].fill(language, [])));
    let languages = Language::ALL.map(|language| (Some(language), language.own_name().to_owned()));
    let mut timing = vec![select(
        language.say(&menus::TIMER),
        [(None, own())].into_iter().chain(timers),
        &lesson.timer,
        draft.on(|draft, timer| draft.lesson.timer = timer),
    )];
    if lesson.timer != Some(Timer::Off) {
        let read = move |text: &str| {
            (!text.is_empty())
                .then(|| form::whole(language, text, &(1..=MAX_SECONDS as u32)))
                .transpose()
        };
        let seconds = lesson.seconds.map(|seconds| seconds.to_string()).unwrap_or_default();
        timing.push(form::parsed(
            "short",
            language.say(&words::SECONDS),
            seconds,
            read,
            draft.on(|draft, seconds| draft.lesson.seconds = seconds),
        ));
    }
    let set_title =
        draft.on(|draft, title: String| draft.lesson.title = one_line(&title, MAX_TITLE_CHARS));
    let title =
        form::entry("long", language.say(&words::TITLE), lesson.title.clone(), move |title| {
            let is_long = title.chars().count() > MAX_TITLE_CHARS;
            set_title.emit(title);
            is_long
                .then(|| words::TITLE_TOO_LONG.fill(language, [&MAX_TITLE_CHARS]))
                .into_iter()
                .collect()
        });
    vec![
        group("controls", timing),
        group(
            "controls",
            vec![
                select(
                    language.say(&words::LESSON_LANGUAGE),
                    [(None, own())].into_iter().chain(languages),
                    &lesson.language,
                    draft.on(|draft, language| draft.lesson.language = language),
                ),
                checkbox(
                    language.say(&words::HINTS),
                    lesson.hints,
                    draft.on(|draft, hints| draft.lesson.hints = hints),
                ),
            ],
        ),
        title,
        when(lesson.weights != Weights::default(), || remark(language.say(&words::REFITTED))),
    ]
}

fn more(desk: &Desk, faults: UseStateHandle<Vec<String>>) -> Vec<Html> {
    let language = desk.language;
    let open = desk.draft.on(Draft::open);
    let reopen = form::entry("long", language.say(&words::OPEN_LINK), String::new(), move |link| {
        let settings = settings_in(link.trim().split_once('?').map_or("", |(_, query)| query));
        let mut faults: Vec<_> =
            settings.refused.iter().map(|refusal| refusals::refusal(language, refusal)).collect();
        if settings.is_lesson() {
            open.emit(Lesson::of(&settings));
        } else if !link.is_empty() {
            faults.push(words::NOT_A_LESSON.fill(language, []));
        }
        faults
    });
    let shown = errors((*faults).clone());
    let set_weights = redrawing(desk, |draft, weights| draft.lesson.weights = weights);
    let usual = (desk.draft.lesson.weights != Weights::default())
        .then(|| set_weights.reform(|_| Weights::default()));
    let take = move |mut upload: Upload| {
        for (name, text) in upload.files {
            match weights_file::read(&text) {
                Ok(weights) => set_weights.emit(weights),
                Err(fault) => upload.faults.push(format!(
                    "{name}: {}",
                    match fault {
                        WeightsFault::Missing(feature) =>
                            words::WEIGHT_MISSING.fill(language, [&feature]),
                        WeightsFault::Number(line) => words::IN_LINE
                            .fill(language, [&line, &language.say(&words::WEIGHT_NUMBER)]),
                        WeightsFault::Twice(line) => words::IN_LINE
                            .fill(language, [&line, &language.say(&words::WEIGHT_TWICE)]),
                    }
                )),
            }
        }
        faults.set(upload.faults);
    };
    vec![
        reopen,
        upload::zone(language, language.say(&words::OPEN_WEIGHTS), 1, take.into(), shown),
        group(
            "controls",
            usual
                .map(|usual| button(language.say(&words::USUAL_WEIGHTS), usual))
                .into_iter()
                .collect(),
        ),
    ]
}
