//! Playing Five Dice.

use std::rc::Rc;

use yew::prelude::*;

use super::view_link;
use crate::drawing::die;
use crate::engine::counting::dice::{self, Pattern};
use crate::engine::{Board, Code, Kind, Problem, Seed};
use crate::game::lab::codes::write_codes;
use crate::game::lab::five_dice::FiveDice;
use crate::text::{Language, classic, lab};
use crate::web::browser::page;
use crate::web::kit::{Checkbox, Errors, Remark, Status};
use crate::web::widgets::{Button, Text, sends};

#[derive(PartialEq, Properties)]
pub struct DiceGameProps {
    pub language: Language,
    pub board: Board,
    /// Gives the secret.
    pub seed: u64,
    pub is_told: bool,
    pub guesses: Vec<Code>,
    /// The dice of the next guess so far.
    pub hand: Vec<Kind>,
}

#[component]
pub fn DiceGame(
    &DiceGameProps { language, board, seed, is_told, ref guesses, ref hand }: &DiceGameProps,
) -> Html {
    let game = FiveDice::new(board, Seed(seed), is_told, guesses.clone());
    let possible = use_memo(game.clone(), FiveDice::possible);
    let (is_won, matches) = (game.is_won(), |guess| lab::matches(language, game.matches(guess)));
    let mut lines = Vec::from_iter(game.sum.map(|sum| lab::sum_is(language, sum)));
    lines.extend(guesses.last().copied().map(matches));
    lines.push(match is_won {
        true => classic::broken(language, classic::turn_count(language, guesses.len())),
        false => lab::patterns_left(language, possible.len()),
    });
    let on_guess = {
        let guesses = guesses.clone();
        move |guess| {
            let guesses = write_codes(&[&guesses[..], &[guess]].concat());
            view_link::change(&[("hand", None), ("guesses", Some(guesses))]);
        }
    };
    let read_out = |guess: Code| {
        Vec::from_iter(guess.iter().map(|kind| (kind.index() + 1).to_string())).join(", ")
    };
    html! {
        <>
            <div class="controls">
                <Checkbox
                    label={language.say(lab::TELL_SUM)}
                    checked={is_told}
                    on_change={view_link::set("told", &[]).reform(u8::from)}
                />
                <Button
                    class={if is_won { "main" } else { "" }}
                    word={language.say(lab::NEW_SECRET)}
                    on_press={view_link::set("seed", &["guesses", "hand"]).reform(|()| page::random_seed().0)}
                />
            </div>
            <div class="stack tight">
                for (key, &guess) in guesses.iter().enumerate() {
                    <div {key} class="controls">
                        <div class="dice" role="img" aria-label={read_out(guess)}>
                            for (key, &kind) in guess.iter().enumerate() { <Die {key} {kind} /> }
                        </div>
                        <Text class="caption" text={matches(guess)} />
                    </div>
                }
            </div>
            <Status test_id="dice-status" {lines} />
            if !is_won && guesses.len() < Problem::MAX_CLUES {
                <Hand {language} {board} hand={hand.clone()} game={game.clone()} {possible} {on_guess} />
            } else if !is_won {
                <Remark text={lab::too_many_guesses(language, Problem::MAX_CLUES)} />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct DieProps {
    kind: Kind,
}

#[component]
fn Die(DieProps { kind }: &DieProps) -> Html {
    Html::from_html_unchecked(die::svg(kind.index() + 1).into())
}

#[derive(PartialEq, Properties)]
struct HandProps {
    language: Language,
    board: Board,
    hand: Vec<Kind>,
    game: FiveDice,
    possible: Rc<Vec<Pattern>>,
    on_guess: Callback<Code>,
}

/// The guess that is being put together.
#[component]
fn Hand(
    &HandProps { language, board, ref hand, ref game, ref possible, ref on_guess }: &HandProps,
) -> Html {
    let refused = use_state(|| None);
    let hold = Callback::from(|dice: Vec<Kind>| {
        view_link::change(&[("hand", Code::new(&dice).ok().map(|dice| dice.sorted().to_string()))])
    });
    let tried = (game.clone(), hand.clone());
    let fault =
        (refused.as_ref() == Some(&tried)).then(|| lab::wrong_guess(language, board.places()));
    let (guess, on_guess, possible) = (game.guess_of(hand), on_guess.clone(), possible.clone());
    let submit = move |()| {
        guess.map_or_else(|| refused.set(Some(tried.clone())), |guess| on_guess.emit(guess))
    };
    let hint = hold
        .reform(move |()| dice::hint(&possible).map(|hint| hint.dice.to_vec()).unwrap_or_default());
    let with = |kind| hand.iter().copied().chain([kind]).collect();
    html! {
        <>
            <div class="controls dice-hand">
                for (index, &kind) in hand.iter().enumerate() {
                    <Button
                        key={index}
                        class="die-button"
                        label={lab::remove_die(language, kind.index() + 1)}
                        on_press={sends(&hold, [&hand[..index], &hand[index + 1..]].concat())}
                    >
                        <Die {kind} />
                    </Button>
                }
                for key in hand.len()..board.places() { <div {key} class="no-die" /> }
                <Text text={lab::your_sum(language, dice::sum(hand))} />
            </div>
            <div class="controls">
                for kind in board.kinds() {
                    <Button
                        key={kind.index()}
                        class="die-button"
                        label={lab::add_die(language, kind.index() + 1)}
                        disabled={hand.len() == board.places()}
                        on_press={sends(&hold, with(kind))}
                    >
                        <Die {kind} />
                    </Button>
                }
            </div>
            <Errors causes={Vec::from_iter(fault)} />
            <div class="controls">
                <Button class="main" word={language.say(lab::GUESS)} on_press={submit} />
                <Button word={language.say(lab::HINT)} on_press={hint} />
            </div>
        </>
    }
}
