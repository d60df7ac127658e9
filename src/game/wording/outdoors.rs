//! The words of the garden and the path.

use crate::game::chapters::{Chapter, Stars};
use crate::game::garden::Growth;
use crate::game::path::{Intro, Scene, State, Stop};
use crate::game::standing::Standing;
use crate::text::{Language, garden, path, phrases};

pub fn plot(language: Language, standing: &Standing, plot: usize) -> String {
    let holds = match standing.garden.0[plot] {
        None => language.say(garden::EMPTY).to_owned(),
        Some(planting) => {
            let name = planting.item.name(language);
            match planting.growth(standing.drops()) {
                Growth::Young if planting.item.grows() => garden::young(language, name),
                Growth::Lush if planting.item.grows() => garden::lush(language, name),
                _ => name,
            }
        }
    };
    garden::plot(language, plot + 1, holds)
}

pub fn visitors(language: Language, stars: &Stars) -> String {
    let done = Chapter::all().filter(|&chapter| stars.is_done(chapter));
    let names: Vec<_> = done.map(|at| language.say(at.plan().visitor_name).to_owned()).collect();
    if names.is_empty() {
        return language.say(garden::NO_VISITORS).to_owned();
    }
    garden::visitors(language, phrases::list(language, &names))
}

pub fn stop(language: Language, Stop { chapter, state, stars }: Stop) -> String {
    let (number, title) = (chapter.index() + 1, language.say(chapter.plan().title));
    match (state, stars) {
        (State::Locked, _) => path::locked(language, number, title),
        (_, 0) => path::open(language, number, title),
        _ => path::starred(language, number, title, path::stars(language, stars)),
    }
}

/// What the bee says in a chapter's first part.
pub fn scene(language: Language, intro: &Intro) -> String {
    match intro.scene() {
        Scene::Sandbox(_) => language.say(path::SANDBOX).to_owned(),
        Scene::Glimpse => language.say(intro.run.chapter.idea().words).to_owned(),
        Scene::Example(review) => review.page().words(language),
    }
}
