//! The garden as SVG, for the screen and for the picture that the player saves. It refers to the
//! symbols in `static/art`.

use super::items::{Item, Look};
use super::plots::{COLUMNS, Garden, Growth, PLOTS};
use crate::game::chapters::{Chapter, Stars};

const CELL: i32 = 64;
/// The sky and the meadow above the plots, where the visitors are.
const TOP: i32 = 96;
const WIDTH: i32 = CELL * COLUMNS as i32;
const HEIGHT: i32 = TOP + CELL * (PLOTS / COLUMNS) as i32;
const BAND: i32 = 44;

/// The middle of a plot.
fn centre(plot: usize) -> (i32, i32) {
    let (column, row) = ((plot % COLUMNS) as i32, (plot / COLUMNS) as i32);
    (CELL * column + CELL / 2, TOP + CELL * row + CELL / 2)
}

/// A symbol whose foot has its middle at this point.
fn standing(name: &str, (x, y): (i32, i32), size: i32) -> String {
    let (x, y) = (x - size / 2, y - size);
    format!(r##"<use href="#{name}" x="{x}" y="{y}" width="{size}" height="{size}"/>"##)
}

/// The inside of an `<svg>`. The plot that was `tended` last has a class, to be animated.
pub fn scene(garden: &Garden, drops: u32, stars: &Stars, tended: Option<usize>) -> String {
    let mut svg = backdrop() + &visitors(stars) + &grounds(garden);
    for (plot, holds) in garden.0.iter().enumerate() {
        let (x, y) = centre(plot);
        let class = if tended == Some(plot) { r#" class="tended""# } else { "" };
        svg += &match holds {
            Some(planting) => {
                format!("<g{class}>{}</g>", thing(planting.item, planting.growth(drops), (x, y)))
            }
            None => standing("tuft", (x + plot as i32 * 7 % 17 - 8, y + 14), 20),
        };
    }
    svg
}

/// A scene as a whole `<svg>`.
pub fn framed(inside: &str) -> String {
    let size = format!(r#"width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}""#);
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size}>{inside}</svg>"#)
}

/// One item, as a whole `<svg>`.
pub fn sample(item: Item) -> String {
    let middle = (CELL / 2, CELL / 2);
    if let Some(kind) = item.flower() {
        return format!(r##"<svg><use href="#flower-{kind}"/></svg>"##);
    }
    let inside = match item.look() {
        Look::Ground(_, colours) => band(&format!("M{0} {0}h0", CELL / 2), colours),
        _ => String::new(),
    } + &thing(item, Growth::Grown, middle);
    format!(r#"<svg viewBox="0 0 {CELL} {CELL}">{inside}</svg>"#)
}

fn backdrop() -> String {
    let mut svg = format!(
        r##"<path d="M0 0h{WIDTH}v{TOP}H0z" fill="#c4ebff"/>{}{}{}
        <path d="M0 44q70-26 150-6t234-8V{TOP}H0z" fill="#c8ecaa"/>
        <path d="M0 70q110-18 200-4t184-4V{HEIGHT}H0z" fill="#a3da7c"/>"##,
        standing("sun", (WIDTH - 28, 44), 42),
        standing("cloud", (52, 34), 40),
        standing("cloud", (232, 28), 30),
    );
    for plot in (0..PLOTS).filter(|plot| (plot + plot / COLUMNS).is_multiple_of(2)) {
        let (x, y) = centre(plot);
        svg += &format!(
            r##"<rect x="{}" y="{}" width="60" height="60" rx="18" fill="#97d36f"/>"##,
            x - 30,
            y - 30
        );
    }
    svg
}

/// In two lines, each in a spot of its own.
fn visitors(stars: &Stars) -> String {
    let spots = Chapter::all().count() as i32 + 1;
    let visitor = |chapter: Chapter| {
        let (x, is_near) =
            (WIDTH * (chapter.index() as i32 + 1) / spots, chapter.index().is_multiple_of(2));
        standing(chapter.plan().visitor, (x, if is_near { TOP - 2 } else { TOP - 34 }), 44)
    };
    Chapter::all().filter(|&chapter| stars.is_done(chapter)).map(visitor).collect()
}

fn band(path: &str, [within, edge]: [&str; 2]) -> String {
    let stroke = |colour, width| {
        format!(
            r#"<path d="{path}" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>"#
        )
    };
    stroke(edge, BAND + 6) + &stroke(within, BAND)
}

/// Paths and water, each plot joined to those of its sort to the right and below.
fn grounds(garden: &Garden) -> String {
    let ground = |item: Item| {
        let Look::Ground(_, colours) = item.look() else { return None };
        let has =
            |plot: usize| garden.0.get(plot).copied().flatten().is_some_and(|at| at.item == item);
        let joins = |plot: usize| {
            let (x, y) = centre(plot);
            let right = CELL * i32::from(plot % COLUMNS + 1 < COLUMNS && has(plot + 1));
            let down = CELL * i32::from(has(plot + COLUMNS));
            // Four in a square make a pond or a yard, with no island.
            let across = CELL * i32::from(right > 0 && down > 0 && has(plot + COLUMNS + 1));
            format!("M{x} {y}h{right}M{x} {y}v{down}M{x} {y}l{across} {across}")
        };
        let path: String = (0..PLOTS).filter(|&plot| has(plot)).map(joins).collect();
        (!path.is_empty()).then(|| band(&path, colours))
    };
    Item::all().filter_map(ground).collect()
}

fn thing(item: Item, growth: Growth, (x, y): (i32, i32)) -> String {
    let foot = (x, y + CELL / 2 - 2);
    let drawn = |name, foot, size| standing(&format!("thing-{name}"), foot, size);
    let shadow = format!(
        r##"<ellipse cx="{x}" cy="{}" rx="20" ry="5" fill="#2f7d3a" opacity=".22"/>"##,
        foot.1 - 4
    );
    let flower = |(x, y): (i32, i32), size: i32| {
        let head = item.flower().map(|kind| format!("flower-{kind}")).unwrap_or_default();
        standing("stalk", (x, y), size) + &standing(&head, (x, y - size * 5 / 16), size * 11 / 16)
    };
    match (item.look(), growth) {
        (Look::Ground(name, _), _) => drawn(name, (x, y + CELL / 2), CELL),
        (Look::Thing(name), _) => shadow + &drawn(name, foot, CELL),
        (Look::Plant(name), Growth::Young) => {
            standing("mound", foot, 48) + &drawn(name, (x, foot.1 - 5), 36)
        }
        (Look::Plant(name), Growth::Grown) => shadow + &drawn(name, foot, 56),
        (Look::Plant(name), Growth::Lush) => shadow + &drawn(name, foot, 76),
        (Look::Flower, Growth::Young) => flower(foot, 50),
        (Look::Flower, Growth::Grown) => flower(foot, 68),
        (Look::Flower, Growth::Lush) => {
            flower((x, foot.1 - 6), 72)
                + &flower((x - 17, foot.1), 44)
                + &flower((x + 17, foot.1), 44)
        }
    }
}
