//! The coach's bubble during play.

use yew::prelude::*;

use super::jobs;
use super::table::Table;
use crate::game::classic::coach::{Stage, Survey};
use crate::game::classic::{Action, Screen, wording};
use crate::game::lab::codes::from_texts;
use crate::text::{Language, classic, phrases};
use crate::web::kit::Folded;
use crate::web::kit::jobs::use_job;
use crate::web::widgets::{CodeRow, Text};

#[derive(PartialEq, Properties)]
pub struct CoachProps {
    pub table: Table,
    /// Of a suggestion that is being worked out.
    pub progress: Html,
}

#[component]
pub fn Coach(CoachProps { table, progress }: &CoachProps) -> Html {
    let &Table { language, ref sitting, .. } = table;
    let problem = sitting.contest.problem();
    let surveying = use_job(Some(jobs::Survey(problem.to_string())));
    let guess = sitting.pending.row.code();
    let broken = guess.and_then(|guess| problem.contradicted(guess).ok()).unwrap_or_default();
    // It stands in for the prompt, which tells whose turn it is and what a slip has cost.
    let has_news = sitting.contest.setup.players() > 1 || sitting.pending.too_many_dots;
    html! {
        <div class="prompt coach card" role="status" data-testid="coach">
            if let Some(text) = wording::instruction(language, sitting).filter(|_| has_news) {
                <Text tag="p" class="strong" {text} />
            }
            <div class="speech" tabindex="0">
                if !broken.is_empty() {
                    <Text
                        tag="p"
                        class="warning"
                        text={classic::cannot_be(language, phrases::rows(language, &broken))}
                    />
                }
                if sitting.pending.sampled {
                    <Text tag="p" text={language.say(classic::SAMPLED)} />
                }
                { surveying.view(language, |survey| findings(language, survey)) }
            </div>
            <div class="controls">
                if !sitting.is_told() {
                    { table.button(classic::SUGGEST, "suggest", Action::AskSuggestion) }
                }
                if surveying.output().is_some_and(|survey| survey.stage == Stage::Solved) {
                    { table.button(classic::PROOF, "prove", Action::Go(Screen::Proof)) }
                }
            </div>
            { progress.clone() }
        </div>
    }
}

fn findings(language: Language, survey: &Survey) -> Html {
    let counts = classic::possible(language, survey.codes, survey.sets);
    let title = if survey.lists_sets { classic::SHOW_SETS } else { classic::SHOW_ROWS };
    html! {
        <>
            <Text tag="p" text={[&counts, language.say(wording::stage(survey.stage))].join(" ")} />
            if !survey.listed.is_empty() {
                <Folded title={language.say(title)}>
                    <div class="controls">
                        for code in from_texts(&survey.listed) {
                            <CodeRow key={code.to_string()} {language} {code} />
                        }
                    </div>
                </Folded>
            }
        </>
    }
}
