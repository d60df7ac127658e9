//! Every pair's score as a picture, with zoom, pan and a read-out.

use web_sys::Element;
use yew::prelude::*;

use super::board_choice::BoardChoice;
use super::jobs::DrawMap;
use super::map_canvas::{paint, place, save_png, shares};
use super::sharing::Rows;
use super::view_link::{self, too_large, use_view_link};
use crate::engine::counting::score;
use crate::engine::{Board, Code};
use crate::game::lab::map_window::Window;
use crate::text::{Language, lab, tableau};
use crate::web::kit::frame::PageProps;
use crate::web::kit::jobs::use_job;
use crate::web::kit::{Remark, SignButton, Status};
use crate::web::widgets::{Button, CodeRow, sends};

const MOST_CODES: u64 = 5040;
const MOST_CODES_AS_DATA: u64 = 1296;
/// The closest zoom still shows this many pairs across.
const FEWEST_ACROSS: usize = 12;

#[component]
pub fn ScoreMap(&PageProps { language }: &PageProps) -> Html {
    let link = use_view_link(language);
    let board = link.board("board", Board::MAX_PLACES, Board::sized(4, 6));
    let refusal = too_large(language, board, MOST_CODES);
    let codes = use_memo(board, |board| {
        board.codes().take(if refusal.is_some() { 1 } else { usize::MAX }).collect::<Vec<_>>()
    });
    let side = codes.len();
    let most_zoom = (codes.len() / FEWEST_ACROSS).max(1) as u32;
    let centre = ["x", "y"].map(|axis| link.number(axis, 0..=side).unwrap_or(side / 2) as f64);
    let saved =
        Window { side: side as f64, zoom: link.number("zoom", 1..=most_zoom).unwrap_or(1), centre };
    // Not state, since the next event may come before the next drawing.
    let drag_start = use_mut_ref(|| None::<[f64; 2]>);
    let dragged = use_state(|| None::<Window>);
    let corner = saved.corner().map(|corner| (corner.ceil() as usize).min(side - 1));
    let marked = [(0, "guess"), (1, "secret")].map(|(axis, name)| {
        let code = link.codes(name, board).and_then(|codes| codes.first().copied());
        code.and_then(|code| codes.binary_search(&code).ok()).unwrap_or(corner[axis])
    });
    // Under the pointer, or where a key that is still down has got to.
    let pointed = use_state_eq(|| None::<[usize; 2]>);
    let window = dragged.unwrap_or(saved);
    let cursor = pointed.unwrap_or(marked).map(|index| index.min(side - 1));
    let pane = use_node_ref();
    let canvas = use_node_ref();
    let marker = use_node_ref();

    let drawing = use_job(refusal.is_none().then(|| DrawMap(board.to_string())));
    let greys = drawing.output();
    use_effect_with(greys.is_some().then_some(board), {
        let canvas = canvas.clone();
        move |_| {
            canvas
                .cast()
                .zip(greys)
                .and_then(|(canvas, greys)| paint(&canvas, &greys, side as u32));
        }
    });
    use_effect({
        let (canvas, marker) = (canvas.clone(), marker.clone());
        move || {
            place(&canvas, window, [0.0; 2], window.side);
            place(&marker, window, cursor.map(|index| index as f64), 1.0);
        }
    });

    let save = Callback::from({
        let (codes, pointed) = (codes.clone(), pointed.setter());
        move |(window, pair): (Window, [usize; 2])| {
            let [x, y] =
                window.corner().map(|corner| Some(format!("{:.0}", corner + window.span() / 2.0)));
            let [guess, secret] = pair.map(|index| Some(codes[index.min(side - 1)].to_string()));
            let zoom = Some(window.zoom.to_string());
            view_link::change(&[
                ("zoom", zoom),
                ("x", x),
                ("y", y),
                ("guess", guess),
                ("secret", secret),
            ]);
            pointed.set(None);
        }
    });
    let on_pointer = Callback::from({
        let pane = pane.clone();
        let pointed = pointed.clone();
        let save = save.clone();
        move |event: PointerEvent| {
            let Some(at) = shares(&pane, &event) else { return };
            let start = *drag_start.borrow();
            let window = start.map_or(saved, |start| saved.dragged(start, at));
            pointed.set(Some(window.pair_at(at)).filter(|_| event.type_() != "pointerleave"));
            match event.type_().as_str() {
                "pointerdown" => {
                    pane.cast::<Element>().map(|pane| pane.set_pointer_capture(event.pointer_id()));
                    drag_start.replace(Some(at));
                }
                "pointermove" => dragged.set(start.and(Some(window))),
                ending if drag_start.take().is_some() => {
                    dragged.set(None);
                    // A cancelled pointer has no position.
                    save.emit(if ending == "pointerup" {
                        (window, window.pair_at(at))
                    } else {
                        (saved, marked)
                    });
                }
                _ => {}
            }
        }
    });
    let onkeydown = {
        let save = save.clone();
        move |key: KeyboardEvent| {
            let Some(direction) = ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp"]
                .iter()
                .position(|name| *name == key.key())
            else {
                return;
            };
            key.prevent_default();
            let mut moved = cursor;
            let axis = direction / 2;
            let step = if key.shift_key() { board.kind_count().pow(2) } else { 1 };
            moved[axis] = if direction % 2 == 0 {
                moved[axis].saturating_sub(step)
            } else {
                (moved[axis] + step).min(side - 1)
            };
            // Browsers limit how often an address may change, so a held key saves when it is let go.
            if key.repeat() && window.showing(moved) == window {
                pointed.set(Some(moved));
            } else {
                save.emit((window.showing(moved), moved));
            }
        }
    };
    let onkeyup = save.filter_reform(move |key: KeyboardEvent| {
        key.key().starts_with("Arrow").then_some((window, cursor))
    });
    let zoom = |sign, label, zoom: u32| {
        let zoomed = window.zoomed(zoom.clamp(1, most_zoom), marked);
        html! {
            <SignButton
                {sign}
                label={language.say(label)}
                disabled={zoomed.zoom == window.zoom}
                on_press={sends(&save, (zoomed, marked))}
            />
        }
    };
    let picture = drawing.view(language, |_| {
        html! {
            <div
                ref={pane}
                class="map"
                role="application"
                aria-label={language.say(lab::MAP)}
                tabindex="0"
                {onkeydown}
                onkeyup={move |key| _ = onkeyup.emit(key)}
                onpointerdown={&on_pointer}
                onpointermove={&on_pointer}
                onpointerup={&on_pointer}
                onpointerleave={&on_pointer}
                onpointercancel={&on_pointer}
            >
                <canvas ref={&canvas} data-testid="map" />
                <div class="marker" ref={marker} />
            </div>
        }
    });
    let has_data = board.code_count() <= MOST_CODES_AS_DATA;
    let set_board = view_link::set("board", &["zoom", "x", "y", "guess", "secret"]);
    let view = html! {
        <div class="columns">
            <div class="stack">
                <BoardChoice
                    {language}
                    {board}
                    most_places={Board::MAX_PLACES}
                    on_change={set_board}
                />
                if let Some(refusal) = refusal {
                    { refusal }
                } else {
                    <div class="controls">
                        { zoom("−", tableau::SMALLER, window.zoom / 2) }
                        { zoom("+", tableau::LARGER, window.zoom * 2) }
                        <Button
                            word={language.say(lab::SAVE_PNG)}
                            on_press={move |()| save_png(&canvas, board)}
                        />
                    </div>
                    { read_out(language, board, cursor.map(|index| codes[index])) }
                }
                if !has_data {
                    <Remark text={lab::data_limit(language, MOST_CODES_AS_DATA)} />
                }
            </div>
            <div class="stack">{ picture }</div>
        </div>
    };
    let data = has_data.then(|| Callback::from(move |()| rows(board, &codes)));
    link.page(language.say(lab::ABOUT_MAP), data, view)
}

fn read_out(language: Language, board: Board, [guess, secret]: [Code; 2]) -> Html {
    let score = score(board, board.rule().score(guess, secret));
    html! {
        <div class="stack">
            <Status test_id="pair" lines={vec![lab::pair(language, guess, secret, score)]} />
            <div class="controls">
                <CodeRow {language} code={guess} />
                <CodeRow {language} code={secret} />
            </div>
        </div>
    }
}

/// A row for each secret, and a column for each guess.
fn rows(board: Board, codes: &[Code]) -> Rows {
    let line = |first: String, cell: &dyn Fn(Code) -> String| {
        [first].into_iter().chain(codes.iter().copied().map(cell)).collect()
    };
    let scores = codes.iter().map(|&secret| {
        line(secret.to_string(), &|guess| {
            score(board, board.rule().score(guess, secret)).to_string()
        })
    });
    [line("secret".to_owned(), &|guess| guess.to_string())].into_iter().chain(scores).collect()
}
