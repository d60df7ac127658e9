//! Playing Five Dice.

use yew::prelude::*;

use super::codes::{read_codes, write_codes};
use super::view_link::ViewLink;
use crate::drawing::die;
use crate::engine::counting::dice;
use crate::engine::{Board, Code, Kind, Problem, Seed};
use crate::game::five_dice::FiveDice;
use crate::game::text::{Message, classic, maths as words};
use crate::web::browser::page;
use crate::web::components::markup::{figure, group, text};
use crate::web::kit::form::{button, checkbox, styled_button};
use crate::web::kit::layout::{errors, status};

fn face(kind: Kind) -> Html {
    Html::from_html_unchecked(die::svg(kind.index() + 1).into())
}

#[hook]
pub fn use_dice_game(link: &ViewLink, board: Board) -> Vec<Html> {
    let language = link.language;
    let fresh = use_state(|| page::random_seed().0);
    let seed = link.number("seed", 0..=u64::MAX).unwrap_or(*fresh);
    let is_told = link.number("told", 0..=1) != Some(0);
    let guesses =
        link.read("guesses", |text| read_codes(language, board, text)).unwrap_or_default();
    let game = FiveDice::new(board, Seed(seed), is_told, guesses.clone());
    let possible = use_memo(game.clone(), FiveDice::possible);
    let hand = use_state(Vec::<Kind>::new);
    let refused = use_state(|| false);
    let hold = Callback::from({
        let (hand, refused) = (hand.clone(), refused.clone());
        move |mut dice: Vec<Kind>| {
            dice.sort_unstable();
            hand.set(dice);
            refused.set(false);
        }
    });
    use_effect_with((board, seed, guesses.len()), {
        let hold = hold.clone();
        move |_| hold.emit(Vec::new())
    });

    let row = |guess: &Code| {
        let label =
            guess.iter().map(|kind| (kind.index() + 1).to_string()).collect::<Vec<_>>().join(", ");
        let matches = words::MATCHES.fill(language, [&game.matches(*guess)]);
        group(
            "controls",
            vec![
                figure("dice", label, guess.iter().copied().map(face).collect()),
                text("caption", matches),
            ],
        )
    };
    let is_won = game.is_won();
    let mut lines: Vec<_> =
        game.sum.map(|sum| words::SUM_IS.fill(language, [&sum])).into_iter().collect();
    lines
        .extend(guesses.last().map(|&guess| words::MATCHES.fill(language, [&game.matches(guess)])));
    lines.push(match is_won {
        true => classic::BROKEN
            .fill(language, [&classic::TURN_COUNT.of(language, guesses.len() as i32)]),
        false => words::PATTERNS_LEFT.fill(language, [&possible.len()]),
    });
    let new_secret = link.set("seed", &["guesses"]).reform(|_| page::random_seed().0);
    let mut parts = vec![
        group(
            "controls",
            vec![
                checkbox(
                    language.say(&words::TELL_SUM),
                    is_told,
                    link.set("told", &[]).reform(u8::from),
                ),
                styled_button(
                    if is_won { "main" } else { "" },
                    language.say(&words::NEW_SECRET),
                    Some(new_secret),
                ),
            ],
        ),
        group("stack tight", guesses.iter().map(row).collect()),
        status("dice-status", lines),
    ];
    if is_won || guesses.len() == Problem::MAX_CLUES {
        return parts;
    }

    let die_button = |label: &Message<1>, kind: Kind, held: Option<Vec<Kind>>| {
        let onclick = held.map(|held| hold.reform(move |_| held.clone()));
        html! { <button type="button" class="die-button" aria-label={label.fill(language, [&(kind.index() + 1)])} {onclick}>{ face(kind) }</button> }
    };
    let put_back = |(index, &kind): (usize, &Kind)| {
        die_button(&words::REMOVE_DIE, kind, Some([&hand[..index], &hand[index + 1..]].concat()))
    };
    let take = |kind| {
        die_button(
            &words::ADD_DIE,
            kind,
            (hand.len() < board.places()).then(|| [&hand[..], &[kind]].concat()),
        )
    };
    let mut held: Vec<_> = hand.iter().enumerate().map(put_back).collect();
    held.extend((hand.len()..board.places()).map(|_| group("no-die", Vec::new())));
    held.push(text("", words::YOUR_SUM.fill(language, [&dice::sum(&hand)])));
    let guess = game.guess_of(&hand);
    let link = link.clone();
    let fault = refused.then(|| words::WRONG_GUESS.fill(language, [&board.places()]));
    let submit = move |_| match guess {
        Some(guess) => link.change(&[
            ("seed", Some(seed.to_string())),
            ("guesses", Some(write_codes(&[&guesses[..], &[guess]].concat()))),
        ]),
        None => refused.set(true),
    };
    parts.extend([
        group("controls dice-hand", held),
        group("controls", board.kinds().map(take).collect()),
        errors(fault.into_iter().collect()),
        group(
            "controls",
            vec![
                styled_button("main", language.say(&words::GUESS), Some(submit.into())),
                button(
                    language.say(&words::HINT),
                    hold.reform(move |_| {
                        dice::hint(&possible).map(|hint| hint.dice.to_vec()).unwrap_or_default()
                    }),
                ),
            ],
        ),
    ]);
    parts
}
