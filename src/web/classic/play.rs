//! A game in play.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::narration::{instruction, verdict};
use super::state::{Screen, State};
use super::{Table, board, coach, hand, jobs};
use crate::engine::Code;
use crate::game::classic::coach::{METHOD, as_puzzle};
use crate::game::classic::{Mode, Move, Phase};
use crate::game::event::Notice;
use crate::game::text::{classic as words, menus, pages, play};
use crate::web::browser::page;
use crate::web::components::art;
use crate::web::components::button::Button;
use crate::web::components::markup::{group, keyed_text, paragraph, text};
use crate::web::components::play_frame;
use crate::web::kit::jobs::{Work, use_job};
use crate::web::kit::layout::when;
use crate::web::kit::working;

#[component]
pub(super) fn Play(table: &Table) -> Html {
    let (language, state, contest) = (table.language, &table.state, &table.state.contest);
    let (problem, setup) = (contest.problem(), &contest.setup);
    let method = match setup.mode {
        _ if state.phase != Phase::Guessing => None,
        Mode::Computer(method) => Some(method),
        _ => state.wants_suggestion.then_some(METHOD),
    };
    let thinking = use_job(method.map(|method| jobs::Suggest(problem.to_string(), method)));
    let suggested = if let Work::Done(found) = &thinking.0 {
        found.0.parse::<Code>().ok().map(|guess| (guess, found.1))
    } else {
        None
    };
    use_effect_with(suggested, {
        let state = state.clone();
        move |&suggested| {
            suggested
                .into_iter()
                .for_each(|suggested| state.change(move |state| take_suggestion(state, suggested)))
        }
    });
    let redraw = use_force_update();
    use_effect_with(state.guarded_until_ms, move |&until_ms| {
        let wait =
            Timeout::new(until_ms.saturating_sub(page::now().clock_ms) as u32 + 5, move || {
                redraw.force_update()
            });
        move || drop(wait)
    });
    use_effect_with((state.guarded_until_ms, state.coaching, state.row.clone()), |_| {
        page::document()
            .query_selector(".clues")
            .ok()
            .flatten()
            .inspect(|clues| clues.set_scroll_top(clues.scroll_height()));
    });
    let clashing = use_memo((problem.clone(), state.phase), |(problem, phase)| match phase {
        Phase::Contradicted => problem.clashing(&|| false).clues,
        _ => Vec::new(),
    });

    let progress = working::view(language, &thinking, |_| Html::default());
    let is_coaching = state.coaching && state.has_coach();
    let in_hand = match state.phase {
        _ if state.takes_flowers() => hand::flowers(table),
        _ if state.takes_dots() => hand::counts(table),
        Phase::Over { broken } => outcome(table, broken),
        Phase::Contradicted => {
            let words = format!(
                "{} {}",
                pages::clashing(language, &clashing),
                language.say(&words::PRESS_TO_CORRECT)
            );
            html! { <div class="result card" role="alert" data-testid="error">{ paragraph("", words) }</div> }
        }
        _ => group("result", vec![progress.clone()]),
    };
    let parts = vec![
        bar(table),
        group(
            "coins",
            vec![if is_coaching {
                html! { <coach::Coach table={table.clone()} {progress} /> }
            } else {
                prompt(table)
            }],
        ),
        when(!is_coaching, || board::key(table)),
        board::view(table, &clashing),
        in_hand,
        group("actions", actions(table)),
    ];
    play_frame::view(&problem, false, state.beat, parts)
}

fn take_suggestion(state: &mut State, (guess, sampled): (Code, bool)) {
    if state.is_told() {
        state.play(Move::Guess(guess));
    } else {
        state.fill_row(guess);
        (state.notice, state.beat) = (Some(Notice::Guide), state.beat + 1);
    }
    (state.wants_suggestion, state.sampled) = (false, sampled);
}

fn bar(table: &Table) -> Html {
    let (language, contest) = (table.language, &table.state.contest);
    let is_over = matches!(table.state.phase, Phase::Over { .. } | Phase::Contradicted);
    let turn = words::TURN.fill(
        language,
        [&(contest.game().rows.len() + usize::from(!is_over)), &contest.setup.turns],
    );
    let totals: Vec<_> = contest.totals().iter().map(u32::to_string).collect();
    let sheet = Button {
        class: "button",
        label: Some(
            format!("{}: {}", language.say(&words::SCORE_SHEET), totals.join(" : ")).into(),
        ),
        face: vec![text(
            "",
            if totals.len() == 2 { totals.join(" : ") } else { words::POINTS.fill(language, []) },
        )],
        ..Button::default()
    };
    group(
        "bar",
        vec![
            table
                .round("options", &menus::OPTIONS, "options", |state| state.screen = Screen::Setup),
            keyed_text("h1", "tray", turn.into()),
            match totals.len() {
                1 => group("corner", Vec::new()),
                _ => sheet
                    .test_id("score-sheet")
                    .calling(Some(table.state.on_press(|state| state.screen = Screen::ScoreSheet))),
            },
        ],
    )
}

fn prompt(table: &Table) -> Html {
    let secret = table.state.contest.game().secret.filter(|_| table.state.peeking);
    let said = secret
        .map(|secret| art::code(table.language, secret))
        .or_else(|| instruction(table).map(|words| paragraph("", words)));
    let said = if table.state.giving_up { Some(board::give_up(table)) } else { said };
    said.map(|said| group("prompt card", vec![art::drawing("bee", "bee"), said]))
        .unwrap_or_default()
}

fn outcome(table: &Table, broken: bool) -> Html {
    let (language, contest) = (table.language, &table.state.contest);
    let secret = contest.game().secret.filter(|_| !broken);
    let buttons = vec![
        when(!contest.game().rows.is_empty(), || {
            table.worded("button", &words::REVIEW, "review", |state| state.screen = Screen::Review)
        }),
        when(as_puzzle(&contest.problem()).is_some(), || {
            table.worded("button", &words::PROOF, "prove", State::prove)
        }),
    ];
    html! {
        <div class="result card" data-testid="result" data-value={if broken { "right" } else { "wrong" }}>
            { group("headline", vec![art::drawing("bee", "bee"), text("verdict", verdict(table, broken))]) }
            { secret.map(|secret| group("solution", vec![art::drawing("dot", "dot-green"), art::code(language, secret)])) }
            { group("buttons", buttons) }
        </div>
    }
}

fn actions(table: &Table) -> Vec<Html> {
    let (language, state) = (table.language, &table.state);
    let switch = |icon, label, test_id, is_on: bool, flip: fn(&mut State)| {
        Button { pressed: Some(is_on), ..Button::round(language, icon, label) }
            .test_id(test_id)
            .calling(Some(state.on_press(flip)))
    };
    let mut buttons = match state.phase {
        _ if state.correcting.is_some() => {
            vec![table.round("close", &pages::CANCEL, "cancel", State::settle)]
        }
        Phase::Guessing if !state.is_told() => {
            vec![switch("skip", &words::GIVE_UP, "give-up", state.giving_up, |state| {
                (state.giving_up, state.coaching) = (!state.giving_up, false)
            })]
        }
        Phase::Marking(_) if state.is_told() => vec![switch(
            "pencil",
            &words::OTHER_GUESS,
            "other-guess",
            state.replacing_guess,
            |state| {
                let was_on = state.replacing_guess;
                state.settle();
                state.replacing_guess = !was_on;
            },
        )],
        Phase::Marking(_) => vec![switch("wonder", &words::PEEK, "peek", state.peeking, |state| {
            state.peeking ^= true
        })],
        _ => Vec::new(),
    };
    if state.has_coach() && state.correcting.is_none() {
        buttons.push(switch("hint", &words::COACH, "hint", state.coaching, |state| {
            (state.giving_up, state.coaching) = (false, !state.coaching)
        }));
    }
    let is_next = matches!(state.phase, Phase::Over { .. }) && state.correcting.is_none();
    let class = if state.takes_flowers() && state.row.code().is_none() {
        "button go waiting"
    } else {
        "button go"
    };
    let (icon, word) = if is_next { ("next", &words::NEXT_GAME) } else { ("ok", &play::OK) };
    let is_open = (is_next || state.takes_flowers() || state.takes_dots()) && !state.is_guarded();
    buttons.push(
        Button::worded(language, class, icon, word)
            .test_id(icon)
            .calling(is_open.then(|| state.on_press(State::confirm))),
    );
    buttons
}
