//! A game in play.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::narration::{instruction, verdict};
use super::{Table, actions, board, coach, hand, jobs};
use crate::game::classic::coach::{METHOD, as_puzzle};
use crate::game::classic::{Action, Mode, Phase, Screen};
use crate::game::text::{classic as words, menus, pages};
use crate::web::browser::page;
use crate::web::components::art;
use crate::web::components::button::Button;
use crate::web::components::markup::{group, keyed_text, paragraph, text};
use crate::web::components::play_frame;
use crate::web::kit::jobs::use_job;
use crate::web::kit::layout::when;

#[component]
pub(super) fn Play(table: &Table) -> Html {
    table.on_draw.emit(());
    let language = table.language;
    let state = &table.state;
    let contest = &table.state.contest;
    let (problem, setup) = (contest.problem(), &contest.setup);
    let method = match setup.mode {
        _ if state.phase != Phase::Guessing => None,
        Mode::Computer(method) => Some(method),
        _ => state.pending.wants_suggestion.then_some(METHOD),
    };
    let thinking = use_job(method.map(|method| jobs::Suggest(problem.to_string(), method)));
    let suggested = thinking.output().and_then(|found| {
        let (guess, sampled) = &*found;
        Some(Action::Suggested { guess: guess.parse().ok()?, sampled: *sampled })
    });
    use_effect_with(suggested, {
        let send = table.send.clone();
        move |suggested| suggested.iter().for_each(|action| send.emit(action.clone()))
    });
    let redraw = use_force_update();
    use_effect_with(state.guarded_until_ms, move |&until_ms| {
        let wait =
            Timeout::new(until_ms.saturating_sub(page::now().clock_ms) as u32 + 5, move || {
                redraw.force_update()
            });
        move || drop(wait)
    });
    use_effect_with((state.guarded_until_ms, state.coaching, state.pending.row.clone()), |_| {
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

    let progress = thinking.view(language, |_| Html::default());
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
        actions::view(table),
    ];
    play_frame::view(&problem, false, state.beat, parts)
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
            table.round("options", &menus::OPTIONS, "options", Action::Go(Screen::Setup)),
            keyed_text("h1", "tray", turn.into()),
            match totals.len() {
                1 => group("corner", Vec::new()),
                _ => sheet
                    .test_id("score-sheet")
                    .calling(table.on_press(Action::Go(Screen::ScoreSheet))),
            },
        ],
    )
}

fn prompt(table: &Table) -> Html {
    let secret = table.state.contest.game().secret.filter(|_| table.state.pending.peeking);
    let said = secret
        .map(|secret| art::code(table.language, secret))
        .or_else(|| instruction(table).map(|words| paragraph("", words)));
    let said = if table.state.pending.giving_up { Some(give_up(table)) } else { said };
    said.map(|said| group("prompt card", vec![art::drawing("bee", "bee"), said]))
        .unwrap_or_default()
}

fn give_up(table: &Table) -> Html {
    Button::plain(table.language, "button danger", &words::GIVE_UP)
        .test_id("confirm-give-up")
        .taking_focus()
        .calling(table.on_press(Action::GiveUp))
}

fn outcome(table: &Table, broken: bool) -> Html {
    let (language, contest) = (table.language, &table.state.contest);
    let secret = contest.game().secret.filter(|_| !broken);
    let buttons = vec![
        when(!contest.game().rows.is_empty(), || {
            table.plain(&words::REVIEW, "review", Action::Go(Screen::Review))
        }),
        when(as_puzzle(&contest.problem()).is_some(), || {
            table.plain(&words::PROOF, "prove", Action::Go(Screen::Proof))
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
