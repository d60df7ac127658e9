//! The files in `static/chapters`, checked by the prover.

use std::collections::BTreeSet;

use crate::engine::pause::{Share, finish};
use crate::engine::{Puzzle, Seed, Technique};
use crate::game::chapters::{self, Chapter, Glimpse, Help, Needs};
use crate::game::garden::{Item, picture};
use crate::game::path::Sandbox;
use crate::game::work;

fn puzzles_of(chapter: Chapter) -> Vec<Puzzle> {
    let runs =
        (0..60).flat_map(|seed| chapters::exercises(chapter, &mut Seed(seed).random(0)).unwrap());
    runs.map(|exercise| (*exercise.puzzle).clone())
        .chain([chapter.plan().example.parse().unwrap()])
        .collect()
}

#[test]
fn a_chapters_puzzles_need_its_idea_and_no_later_one() {
    let mut faults = BTreeSet::new();
    for chapter in Chapter::all() {
        let taught = Chapter::all().take(chapter.index() + 1).flat_map(|it| it.idea().techniques);
        let taught: Vec<_> = taught.copied().collect();
        for puzzle in puzzles_of(chapter) {
            let Needs { ideas, last } = Needs::of(&puzzle);
            let needs_it =
                if chapter.is_mixture() { ideas.len() >= 3 } else { ideas.contains(&chapter) };
            let is_hinted_so =
                puzzle.explain().iter().all(|step| taught.contains(&step.technique()));
            if !(needs_it && last <= chapter && is_hinted_so && puzzle.is_fair()) {
                faults.insert(format!("{}: {puzzle} needs {}", chapter.name(), last.name()));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_technique_is_taught_once() {
    let mut taught: Vec<_> = Chapter::all().flat_map(|it| it.idea().techniques).copied().collect();
    taught.sort();
    assert_eq!(taught, Technique::ALL);
    assert!(Chapter::all().count() >= 10 && Chapter::all().next_back().unwrap().is_mixture());
}

#[test]
fn each_chapter_shows_briefly_then_helps_less_and_less_and_its_trials_are_fresh() {
    for chapter in Chapter::all() {
        let (name, plan) = (chapter.name(), chapter.plan());
        let intro = finish(work::intro(chapter, Seed(1), &Share::default())).unwrap();
        // At four seconds a scene, that is under half a minute.
        assert!(intro.length() <= 7, "{name}: {}", intro.length());
        assert!(Glimpse::of(chapter).is_some(), "{name}");
        assert!(plan.sandbox.iter().all(|plan| Sandbox::new(plan).is_some()), "{name}");
        let helps: Vec<_> = intro.run.exercises.iter().map(|exercise| exercise.help).collect();
        assert!(helps.is_sorted() && helps[0] < Help::Idea, "{name}");
        assert_eq!(helps.iter().filter(|&&help| help == Help::None).count(), 3, "{name}");

        let trial = |seed| {
            let run = chapters::exercises(chapter, &mut Seed(seed).random(0)).unwrap();
            run.iter().rev().take(3).map(|exercise| exercise.puzzle.to_string()).collect::<Vec<_>>()
        };
        assert!((0..30).map(trial).collect::<BTreeSet<_>>().len() >= 28, "{name}");
    }
}

#[test]
fn every_drawing_that_is_named_exists() {
    let art = [
        include_str!("../../../static/art/outdoors.svg"),
        include_str!("../../../static/art/flowers.svg"),
    ]
    .concat();
    let samples: String = Item::all().map(picture::sample).collect();
    let things = samples.split("href=\"#").skip(1).map(|rest| rest.split('"').next().unwrap());
    let of_chapters = Chapter::all().flat_map(|it| [it.plan().emblem, it.plan().visitor]);
    let names: BTreeSet<_> = things.chain(of_chapters).collect();
    assert!(names.len() > 60);
    for name in names {
        assert!(art.contains(&format!("<symbol id=\"{name}\"")), "{name}");
    }
}
