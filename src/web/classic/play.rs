//! A game in play.

use yew::prelude::*;

use super::actions::Actions;
use super::board::Guesses;
use super::coach::Coach;
use super::counts::Counts;
use super::jobs;
use super::table::Table;
use crate::game::classic::coach::as_puzzle;
use crate::game::classic::{Action, Phase, Screen, wording};
use crate::game::row::Edit;
use crate::game::wording::clashing as clashing_words;
use crate::text::{classic, menus, parts};
use crate::web::kit::jobs::use_job;
use crate::web::widgets::{
    Button, CodeRow, Drawing, Headline, Key, Palette, PlayFrame, Text, sends,
};

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub table: Table,
    pub takes_ok: bool,
}

#[component]
pub fn Play(&PlayProps { ref table, takes_ok }: &PlayProps) -> Html {
    let &Table { language, ref sitting, ref send } = table;
    let problem = sitting.contest.problem();
    let (board, pegs) = (problem.board(), sitting.contest.setup.pegs);
    let thinking =
        use_job(sitting.thinking().map(|method| jobs::Suggest(problem.to_string(), method)));
    let suggested = thinking.output().and_then(|found| {
        let (guess, sampled) = &*found;
        Some(Action::Suggested { guess: guess.parse().ok()?, sampled: *sampled })
    });
    use_effect_with((suggested, send.clone()), |(suggested, send)| {
        suggested.iter().for_each(|action| send.emit(action.clone()))
    });
    let clashing = use_memo((problem.clone(), sitting.phase), |(problem, phase)| match phase {
        Phase::Contradicted => problem.clashing(&|| false).clues,
        _ => Vec::new(),
    });
    let progress = thinking.view(language, |_| Html::default());
    let in_hand = match sitting.phase {
        _ if sitting.takes_flowers() => {
            let on_pick = send.reform(|kind| Action::Edit(Edit::Append(kind)));
            html! { <Palette {language} {board} used={sitting.pending.row.used()} {on_pick} /> }
        }
        _ if sitting.takes_dots() => {
            html! { <Counts {language} {send} {board} dots={sitting.pending.dots} {pegs} /> }
        }
        Phase::Over { .. } => html! { <Outcome ..table.clone() /> },
        Phase::Contradicted => {
            let text =
                [&clashing_words(language, &clashing), language.say(classic::PRESS_TO_CORRECT)]
                    .join(" ");
            html! {
                <div class="result card" role="alert" data-testid="error">
                    <Text tag="p" {text} />
                </div>
            }
        }
        _ => html! { <div class="result">{ progress.clone() }</div> },
    };
    let is_coaching = sitting.coaching && sitting.has_coach();
    html! {
        <PlayFrame {board} rows={problem.clues().len()} beat={sitting.beat}>
            <Bar ..table.clone() />
            <div class="coins">
                if is_coaching {
                    <Coach table={table.clone()} {progress} />
                } else {
                    <Prompt ..table.clone() />
                }
            </div>
            // Red is a miss in the dots and a hit in the pegs, so only the coach hides the key.
            if !is_coaching {
                <Key {language} {board} {pegs} />
            }
            <Guesses table={table.clone()} clashing={clashing.to_vec()} />
            { in_hand }
            <Actions table={table.clone()} {takes_ok} />
        </PlayFrame>
    }
}

#[component]
fn Bar(table: &Table) -> Html {
    let &Table { language, ref sitting, ref send } = table;
    let totals: Vec<_> = sitting.contest.totals().iter().map(u32::to_string).collect();
    let points = totals.join(" : ");
    html! {
        <div class="bar">
            { table.round_button("options", menus::OPTIONS, "options", Action::Go(Screen::Setup)) }
            <Text
                tag="h1"
                class="tray"
                text={classic::turn(language, sitting.turn(), sitting.contest.setup.turns)}
            />
            if totals.len() == 1 {
                <div class="corner" />
            } else {
                <Button
                    class="button"
                    label={parts::labelled(language, language.say(classic::SCORE_SHEET), &points)}
                    word={if totals.len() == 2 { points } else { language.say(classic::POINTS).to_owned() }}
                    test_id="score-sheet"
                    on_press={sends(send, Action::Go(Screen::ScoreSheet))}
                />
            }
        </div>
    }
}

#[component]
fn Prompt(&Table { language, ref sitting, ref send }: &Table) -> Html {
    let secret = sitting.contest.game().secret.filter(|_| sitting.pending.peeking);
    let said = match (secret, wording::instruction(language, sitting)) {
        _ if sitting.pending.giving_up => html! {
            <>
                if sitting.contest.setup.players() > 2 {
                    <Text tag="p" text={language.say(classic::ENDS_FOR_ALL)} />
                }
                <Button
                    class="button danger"
                    word={language.say(classic::GIVE_UP)}
                    test_id="confirm-give-up"
                    takes_focus=true
                    on_press={sends(send, Action::GiveUp)}
                />
            </>
        },
        (Some(code), _) => html! { <CodeRow {language} {code} /> },
        (None, Some(text)) => html! { <Text tag="p" {text} /> },
        (None, None) => return Html::default(),
    };
    html! { <div class="prompt card"><Drawing class="bee" name="bee" />{ said }</div> }
}

#[component]
fn Outcome(table: &Table) -> Html {
    let (language, contest) = (table.language, &table.sitting.contest);
    let is_broken = contest.game().is_broken();
    html! {
        <div
            class="result card"
            data-testid="result"
            data-value={if is_broken { "right" } else { "wrong" }}
        >
            <Headline text={wording::verdict(language, contest)} />
            if let Some(code) = contest.game().secret.filter(|_| !is_broken) {
                <div class="solution">
                    <Drawing class="dot" name="dot-green" />
                    <CodeRow {language} {code} />
                </div>
            }
            <div class="buttons">
                if !contest.game().rows.is_empty() {
                    { table.button(classic::REVIEW, "review", Action::Go(Screen::Review)) }
                }
                if as_puzzle(&contest.problem()).is_some() {
                    { table.button(classic::PROOF, "prove", Action::Go(Screen::Proof)) }
                }
            </div>
        </div>
    }
}
