//! Looking back on each guess of a game.

use yew::prelude::*;

use super::jobs;
use super::table::Table;
use crate::engine::Code;
use crate::game::classic::coach::Appraisal;
use crate::game::classic::wording;
use crate::text::{Language, classic, phrases};
use crate::web::kit::jobs::use_job;
use crate::web::widgets::{ClueRow, CodeRow, Menu, Text};

#[component]
pub fn Review(table: &Table) -> Html {
    let (language, contest) = (table.language, &table.sitting.contest);
    let (game, pegs) = (contest.game(), contest.setup.pegs);
    let secret = game.known_secret().map(|secret| secret.to_string());
    let reviewing = use_job(Some(jobs::Review(contest.problem().to_string(), secret)));
    let cards = reviewing.view(language, |appraisals| {
        html! {
            <div class="appraisals">
                for (index, (appraisal, row)) in appraisals.iter().zip(&game.rows).enumerate() {
                    <div
                        key={index}
                        class="panel card appraisal"
                        data-places={row.clue.guess.len().to_string()}
                        data-testid="appraisal"
                    >
                        <div class="board">
                            <div class="clues">
                                <ClueRow {language} {index} clue={row.clue} {pegs} />
                            </div>
                        </div>
                        { remarks(language, appraisal, row.clue.guess) }
                    </div>
                }
            </div>
        }
    });
    html! {
        <Menu way_back={table.way_back()} title={language.say(classic::REVIEW)}>
            <div class="panel card">
                <Text tag="p" class="note" text={language.say(classic::ABOUT_SKILL)} />
            </div>
            { cards }
        </Menu>
    }
}

fn remarks(language: Language, appraisal: &Appraisal, guess: Code) -> Html {
    let &Appraisal { before, after, best_expected, best_after, sampled, .. } = appraisal;
    if before == 1 {
        return html! { <Text tag="p" text={language.say(classic::ONLY_ONE)} /> };
    }
    let share = phrases::percent(language, before - after, before);
    html! {
        <>
            <Text
                tag="p"
                class="strong"
                text={classic::ruled_out(language, before, share, after)}
            />
            <Text tag="p" text={wording::skill_and_luck(language, appraisal)} />
            if let Some(code) = appraisal.best.parse::<Code>().ok().filter(|&best| best != guess) {
                <Text
                    tag="p"
                    text={classic::best(language, wording::average(language, best_expected))}
                />
                <CodeRow {language} {code} />
                if let Some(left) = best_after {
                    <Text tag="p" text={classic::best_here(language, left)} />
                }
            } else {
                <Text tag="p" text={language.say(classic::WAS_BEST)} />
            }
            if sampled {
                <Text tag="p" text={language.say(classic::SAMPLED)} />
            }
        </>
    }
}
