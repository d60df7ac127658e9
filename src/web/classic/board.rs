//! The guesses with their feedback, and the row that is being built.

use yew::prelude::*;

use super::table::Table;
use crate::game::classic::Action;
use crate::game::notice::Notice;
use crate::text::menus;
use crate::web::widgets::{AnswerRow, ClueList, ClueRow};

const ROWS_THAT_FIT: usize = 3;

#[derive(PartialEq, Properties)]
pub struct GuessesProps {
    pub table: Table,
    /// The indices of the rows that contradict each other.
    pub clashing: Vec<usize>,
}

#[component]
pub fn Guesses(GuessesProps { table, clashing }: &GuessesProps) -> Html {
    let &Table { language, ref sitting, ref send } = table;
    let (contest, node) = (&sitting.contest, use_node_ref());
    let (count, pegs) = (contest.game().rows.len(), contest.setup.pegs);
    use_effect_with((sitting.guarded_until_ms, sitting.coaching, sitting.pending.row.clone()), {
        let node = node.clone();
        move |_| {
            if let Some(clues) =
                node.cast::<web_sys::Element>().and_then(|board| board.first_element_child())
            {
                clues.set_scroll_top(clues.scroll_height());
            }
        }
    });
    // The focus comes here with each row, and with a suggestion, so that Enter plays it.
    let is_suggested = sitting.notice == Some(Notice::Guide);
    html! {
        <div
            ref={node}
            class="board card"
            role="group"
            aria-label={language.say(menus::BOARD)}
            tabindex="-1"
            data-testid="board"
            data-puzzle={contest.problem().to_string()}
            data-focus={format!("{} {count} {is_suggested}", contest.games.len())}
        >
            <ClueList
                {language}
                {pegs}
                clues={sitting.shown_clues()}
                rule={contest.setup.board.rule()}
                light={sitting.spotlight(clashing)}
                rows_that_fit={ROWS_THAT_FIT}
                on_correct={sitting.is_told().then(|| send.reform(Action::Correct))}
            />
            if sitting.takes_flowers() {
                <AnswerRow
                    {language}
                    row={sitting.pending.row.clone()}
                    wanted={sitting.notice == Some(Notice::Unfinished)}
                    on_edit={send.reform(Action::Edit)}
                />
            } else if let Some(clue) = sitting.waiting_clue() {
                <div data-testid="guess" data-value={clue.guess.to_string()}>
                    <ClueRow {language} index={count} {clue} {pegs} waiting=true />
                </div>
            }
        </div>
    }
}
