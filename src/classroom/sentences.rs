//! The report on a pupil, in plain words.

use super::needs::{Need, Remedy, Trouble};
use super::pupil_report::PupilReport;
use crate::game::chapters::Chapter;
use crate::game::misreading::Misreading;
use crate::text::{Language, phrases, players, report as words};

pub fn titles(language: Language, chapters: impl IntoIterator<Item = Chapter>) -> String {
    let titles: Vec<_> =
        chapters.into_iter().map(|it| language.say(it.plan().title).to_owned()).collect();
    phrases::series(language, &titles)
}

pub fn trouble(language: Language, name: &str, Need { trouble, count, of, .. }: Need) -> String {
    let title = |chapter: Chapter| language.say(chapter.plan().title);
    match trouble {
        Trouble::Guesses => words::guesses(language, name, count, of),
        Trouble::Misreads(how) => {
            let habit = match how {
                Misreading::OrangeAsGreen => words::ORANGE_AS_GREEN,
                Misreading::CountedTwice => words::COUNTED_TWICE,
                Misreading::LinedUp => words::LINED_UP,
                Misreading::RedAsNowhere => words::RED_AS_NOWHERE,
                Misreading::RowIgnored => words::ROW_IGNORED,
            };
            words::misreads(language, name, language.say(habit), count, of)
        }
        Trouble::FollowsHints => words::follows_hints(language, name, count, of),
        Trouble::FailsSize(places) => words::fails_size(language, name, places, count),
        Trouble::FailsIdea(idea) => words::fails_idea(language, name, title(idea), count, of),
        Trouble::Stuck => words::stuck(language, name, count, of),
        Trouble::MissesChapter(chapter) => {
            words::misses_chapter(language, name, title(chapter), count, of)
        }
    }
}

/// For a button.
pub fn remedy(language: Language, remedy: Remedy) -> String {
    match remedy {
        Remedy::Calm => language.say(words::SET_CALM).to_owned(),
        Remedy::Chapter(chapter) => {
            words::set_chapter(language, chapter.index() + 1, language.say(chapter.plan().title))
        }
    }
}

pub fn level(language: Language, report: &PupilReport) -> String {
    match report.figures.level {
        Some(level) => players::level(language, level),
        None if report.pupil.log.is_empty() => language.say(words::NO_ANSWERS).to_owned(),
        None => language.say(words::TOO_FEW).to_owned(),
    }
}

/// What has changed in the last seven days.
pub fn week(language: Language, report: &PupilReport) -> String {
    let week = &report.figures.week;
    if week.answers == 0 {
        return language.say(words::QUIET_WEEK).to_owned();
    }
    let levels = week.level_before.zip(report.figures.level).filter(|(before, now)| before != now);
    let chapters =
        (!week.chapters_done.is_empty()).then(|| titles(language, week.chapters_done.clone()));
    let sentences = [
        Some(format!("{}.", players::answers(language, week.answers))),
        levels.map(|(before, now)| words::level_moved(language, before, now)),
        chapters.map(|chapters| words::finished(language, chapters)),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The chapters that are done, and how far ordinary play has shown the ideas.
pub fn mastered(language: Language, report: &PupilReport) -> Vec<String> {
    let done: Vec<_> = Chapter::all().filter(|&chapter| report.stars().is_done(chapter)).collect();
    let chapters = match done.len() {
        0 => language.say(words::NO_CHAPTERS).to_owned(),
        _ => words::finished(language, titles(language, done)),
    };
    let ideas =
        report.insight().reached.map(|idea| words::reached(language, titles(language, [idea])));
    [chapters].into_iter().chain(ideas).collect()
}
