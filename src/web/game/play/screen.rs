//! The play screen. Of what it hands down, only the coins change as time passes.

use yew::prelude::*;

use super::actions::{Actions, Enabled, Step};
use super::bar::Bar;
use super::board::PuzzleBoard;
use super::cover::Cover;
use crate::game::event::Event;
use crate::game::marks::Mark;
use crate::game::notice::Notice;
use crate::game::player::Picture;
use crate::game::preferences::Timer;
use crate::game::round::Round;
use crate::game::row::Edit;
use crate::game::tutorial::Target;
use crate::game::wording;
use crate::text::{Language, play};
use crate::web::widgets::{Coins, Guide, IdeaCard, Key, Palette, PlayFrame, Text, Verdict};

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub round: Round,
    /// While Why is open: what goes on the board, and its words.
    pub proof: Option<[Html; 2]>,
    pub picture: Picture,
    pub timer: Timer,
    pub notice: Option<Notice>,
    pub beat: u32,
    /// While the clock is stopped, the board is not in the page at all.
    pub covered: bool,
    pub offers_hints: bool,
    pub has_voice: bool,
    pub shortcuts: bool,
    pub enabled: Enabled,
}

#[component]
pub fn Play(props: &PlayProps) -> Html {
    let &PlayProps { language, ref send, ref round, ref proof, enabled, .. } = props;
    let (turn, board) = (&round.turn, round.turn.puzzle.board());
    let answered = turn.answer.is_some();
    let heading = play::puzzle_of(language, round.position() + 1, round.length);
    let pencil = turn.marks.pencil.zip(turn.marks.pencilled());
    let asking = turn.shown_hint().filter(|_| pencil.is_none());
    let choices = asking.map(|hint| hint.open_choices().to_vec()).unwrap_or_default();
    let on_choose = use_callback(send.clone(), |kind, send| send.emit(Event::Choose(kind)));
    let on_close = use_callback(send.clone(), |(), send| send.emit(Event::CloseGuide));
    let on_pick = use_callback((send.clone(), pencil.is_some()), |kind, (send, crosses)| {
        send.emit(if *crosses {
            Event::Mark(Mark::Toggle(kind))
        } else {
            Event::Edit(Edit::Append(kind))
        })
    });
    let step = match proof {
        Some(_) => Step::Proof,
        None if answered => Step::Result,
        None => Step::Answering {
            hint_costs: props.offers_hints.then(|| turn.next_hint_costs() && turn.coins() > 0),
            is_full: turn.row.code().is_some(),
            wants_ok: props.notice == Some(Notice::RowFull),
        },
    };
    html! {
        <PlayFrame {board} rows={turn.puzzle.clues().len()} {answered} beat={props.beat}>
            <Text tag="h1" class="unseen" text={heading.clone()} />
            <Bar
                {language}
                {send}
                {enabled}
                has_voice={props.has_voice}
                picture={props.picture}
                log={round.log.clone()}
                position={round.position()}
                length={round.length}
                stars_from={round.run.as_ref().map(|run| run.practice_length())}
                score={round.totals().score}
                change={turn.answer.as_ref().map_or(0, |answer| answer.coins)}
            />
            <Coins
                {language}
                left={turn.coins()}
                full={turn.full_stake()}
                hidden={props.timer == Timer::Hidden && !answered}
            />
            if props.covered {
                <Cover
                    {language}
                    {send}
                    {enabled}
                    rule={board.rule()}
                    shortcuts={props.shortcuts}
                />
            } else {
                if let Some(words) = wording::guide(language, turn) {
                    <Guide {language} {words} {on_close} {choices} {on_choose} />
                } else if let Some(chapter) = turn.shown_idea() {
                    <IdeaCard {language} {chapter} has_more={turn.ideas.has_more()} {on_close} />
                } else if proof.is_none() {
                    <Key {language} {board} />
                }
                <PuzzleBoard
                    {language}
                    {send}
                    {heading}
                    puzzle={turn.puzzle.clone()}
                    level={turn.level()}
                    row={turn.row.clone()}
                    marks={turn.marks}
                    light={turn.spotlight()}
                    wanted={props.notice == Some(Notice::Unfinished)}
                    pointed_at={turn.pointed_at()}
                    outcome={turn.answer.as_ref().map(|answer| answer.outcome)}
                    proof={proof.clone().map(|[rows, _]| rows)}
                />
                if let Some(answer) = turn.answer.clone() {
                    <div
                        class="result card"
                        role="group"
                        aria-label={language.say(wording::verdict(answer.outcome))}
                        tabindex="-1"
                        data-focus=""
                        data-testid="result"
                        data-value={answer.outcome.name()}
                    >
                        if let Some([_, words]) = proof.clone() {
                            { words }
                        } else {
                            <Verdict {language} {answer} />
                        }
                    </div>
                } else {
                    <Palette
                        {language}
                        {board}
                        {pencil}
                        {on_pick}
                        used={turn.row.used()}
                        ruled_out={turn.ruled_out()}
                        pointed_at={turn.pointed_at()}
                    />
                }
                <Actions
                    {language}
                    {send}
                    {enabled}
                    {step}
                    in_tutorial={turn.tutorial.is_some()}
                    can_stop_tutorial={round.run.is_none()}
                    points_at_ok={turn.pointed_at() == Some(Target::Ok)}
                />
            }
        </PlayFrame>
    }
}
