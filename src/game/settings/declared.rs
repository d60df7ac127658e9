//! Each setting, declared once. Reading a link, writing one, the element's attributes and the npm
//! package's types all follow from this table.

use super::fixed::{Cause, MAX_PUZZLES, MAX_SECONDS, MAX_TITLE_CHARS, Refusal, Settings};
use super::link;
use super::values::{Given, PuzzleReader};
use crate::engine::{Level, Seed, Weights};
use crate::game::learner::Estimator;
use crate::game::preferences::Timer;
use crate::store::fingerprint;
use crate::text::one_line;

pub struct Setting {
    pub name: &'static str,
    read: fn(&mut Settings, &mut Given),
    /// None, or an empty text, leaves it out of the link.
    write: fn(&Settings) -> Option<String>,
    /// Its TypeScript type and description, if the element takes it.
    #[cfg(feature = "assets")]
    pub attribute: Option<(&'static str, &'static str)>,
}

/// In the order in which a link names them.
pub const SETTINGS: [Setting; 19] = [
    Setting {
        name: "lesson",
        read: |settings, given| settings.title = one_line(given.text, MAX_TITLE_CHARS),
        write: |settings| Some(settings.title.trim().to_owned()),
        #[cfg(feature = "assets")]
        attribute: Some(("string", "A title for the first screen and the hand-in.")),
    },
    Setting {
        name: "puzzle",
        read: |settings, given| {
            (settings.puzzles, settings.in_digits) = (given.read_puzzles)(given)
        },
        write: |settings| {
            Some(settings.puzzles.iter().map(ToString::to_string).collect::<Vec<_>>().join(","))
        },
        #[cfg(feature = "assets")]
        attribute: Some(("string", "The puzzles of the round, with commas between.")),
    },
    Setting {
        name: "look",
        read: |settings, given| {
            let chosen = given.one_of(&["flowers", "digits"]);
            settings.in_digits = chosen.map_or(settings.in_digits, |at| at == 1);
        },
        write: |settings| settings.in_digits.then(|| "digits".to_owned()),
        #[cfg(feature = "assets")]
        attribute: Some((
            "'flowers' | 'digits'",
            "`digits` shows a lock. By default, as `puzzle` is written.",
        )),
    },
    Setting {
        name: "chapter",
        read: |settings, given| settings.chapters = given.chapters(),
        write: |settings| {
            Some(settings.chapters.iter().map(|it| it.name()).collect::<Vec<_>>().join(","))
        },
        #[cfg(feature = "assets")]
        attribute: Some((
            "string",
            "A chapter of the path, such as `orange`, or several with commas between. It overrides `puzzle`.",
        )),
    },
    Setting {
        name: "board",
        read: |settings, given| settings.board = given.playable_board(),
        write: |settings| Some(settings.board?.to_string()),
        #[cfg(feature = "assets")]
        attribute: Some(("string", "Such as `3x4`. It overrides `level`.")),
    },
    Setting {
        name: "level",
        read: |settings, given| {
            let number = given.number(1, Level::LAST.number().into());
            settings.level = number.and_then(|number| Level::new(number as u8));
        },
        write: |settings| Some(settings.level?.to_string()),
        #[cfg(feature = "assets")]
        attribute: Some(("number", "From 1 to 30.")),
    },
    Setting {
        name: "levels",
        read: |settings, given| settings.levels = given.levels(),
        write: |settings| settings.levels.map(|(low, high)| format!("{low}-{high}")),
        #[cfg(feature = "assets")]
        attribute: Some(("string", "The range to adapt within, such as `5-12`.")),
    },
    Setting {
        name: "seed",
        read: |settings, given| settings.seed = given.number(0, u64::MAX).map(Seed),
        write: |settings| Some(settings.seed?.0.to_string()),
        #[cfg(feature = "assets")]
        attribute: Some(("number | bigint | string", "The same seed gives the same puzzles.")),
    },
    Setting {
        name: "count",
        read: |settings, given| {
            settings.count = given.number(1, MAX_PUZZLES as u64).map(|count| count as usize)
        },
        write: |settings| Some(settings.count?.to_string()),
        #[cfg(feature = "assets")]
        attribute: Some(("number", "How many puzzles, from 1 to 1,000.")),
    },
    Setting {
        name: "chosen",
        read: |settings, given| settings.chosen = given.text.to_owned(),
        write: |settings| Some(settings.chosen.clone()),
        #[cfg(feature = "assets")]
        attribute: None,
    },
    Setting {
        name: "timer",
        read: |settings, given| {
            settings.timer = given.one_of(&Timer::ALL.map(Timer::name)).map(|at| Timer::ALL[at])
        },
        write: |settings| Some(settings.timer?.name().to_owned()),
        #[cfg(feature = "assets")]
        attribute: Some(("'shown' | 'hidden' | 'off'", "Whether the coins tick away.")),
    },
    Setting {
        name: "seconds",
        read: |settings, given| {
            settings.seconds = given.number(1, MAX_SECONDS).map(|seconds| seconds as u32)
        },
        write: |settings| Some(settings.seconds?.to_string()),
        #[cfg(feature = "assets")]
        attribute: Some(("number", "The time for every puzzle, from 1 to 3,600.")),
    },
    Setting {
        name: "rating",
        read: |settings, given| {
            let position = given.one_of(&Estimator::ALL.map(Estimator::name));
            settings.estimator = position.map(|at| Estimator::ALL[at]).unwrap_or_default();
        },
        write: |settings| unless_usual(settings.estimator).map(|chosen| chosen.name().to_owned()),
        #[cfg(feature = "assets")]
        attribute: Some(("'bayes' | 'elo'", "How the level is estimated.")),
    },
    Setting {
        name: "weights",
        read: |settings, given| {
            let weights = given.checked(Weights::read(given.text), Cause::NotWeights);
            settings.weights = weights.unwrap_or_default();
        },
        write: |settings| Some(unless_usual(settings.weights)?.to_string()),
        #[cfg(feature = "assets")]
        attribute: Some(("string", "17 whole numbers, with commas between.")),
    },
    Setting {
        name: "lang",
        read: |settings, given| settings.language = given.language(),
        write: |settings| Some(settings.language?.tag().to_owned()),
        #[cfg(feature = "assets")]
        attribute: Some(("Language", "By default the browser's.")),
    },
    Setting {
        name: "saving",
        read: |settings, given| settings.saving = given.on_or_off(),
        write: |settings| settings.saving.map(on_or_off),
        #[cfg(feature = "assets")]
        attribute: Some(("'on' | 'off'", "`off` stores nothing on the device.")),
    },
    Setting {
        name: "hints",
        read: |settings, given| settings.hints = given.on_or_off(),
        write: |settings| settings.hints.map(on_or_off),
        #[cfg(feature = "assets")]
        attribute: Some(("'on' | 'off'", "`off` takes the hint button away.")),
    },
    Setting {
        name: "desk",
        read: |settings, given| settings.desk = given.origin(),
        write: |settings| settings.desk.clone(),
        #[cfg(feature = "assets")]
        attribute: Some(("string", "The site that a hand-in's link opens.")),
    },
    Setting {
        name: "parent",
        read: |settings, given| settings.parent = given.origin(),
        write: |settings| settings.parent.clone(),
        #[cfg(feature = "assets")]
        attribute: None,
    },
];

impl Settings {
    /// From a link's parameters or an element's attributes, by their [plain names](link::plain_name).
    /// Of two with one name the first counts. An empty one counts as absent.
    pub fn read(given: &[(String, String)]) -> Self {
        Self::read_with(given, |given| given.typed_puzzles())
    }

    /// The same unless it refuses something. It spares the first load the reader of typed puzzles.
    pub fn read_in_notation(given: &[(String, String)]) -> Self {
        Self::read_with(given, |given| given.puzzles_in_notation())
    }

    fn read_with(given: &[(String, String)], reader: PuzzleReader) -> Self {
        let mut settings = Self::default();
        for setting in &SETTINGS {
            if let Some((name, value)) = given.iter().find(|(name, _)| name == setting.name) {
                for (value, cause) in setting.take(value, reader, &mut settings) {
                    settings.refused.push(Refusal { setting: name.clone(), value, cause });
                }
            }
        }
        for (name, value) in given {
            if let Some(meant) = nearly(name, value, reader) {
                let (setting, value) = (name.clone(), value.clone());
                settings.refused.push(Refusal { setting, value, cause: Cause::NearlyOurs(meant) });
            }
        }
        settings.lesson = fingerprint(&settings.lesson_text());
        settings.in_scope("")
    }

    /// From the part of a link after `?`.
    pub fn in_query(query: &str) -> Self {
        Self::read(&link::pairs(query))
    }

    /// The names and values from which [`Self::read`] gives these settings.
    pub fn write(&self) -> Vec<(&'static str, String)> {
        let pair = |Setting { name, write, .. }| Some((name, write(self)?));
        SETTINGS.into_iter().filter_map(pair).filter(|(_, value)| !value.is_empty()).collect()
    }
}

impl Setting {
    /// Gives the value's faults. A title may end in a full stop of its own.
    fn take(
        &self,
        value: &str,
        read_puzzles: PuzzleReader,
        settings: &mut Settings,
    ) -> Vec<(String, Cause)> {
        let text = if self.name == "lesson" { value } else { link::plain_value(value) }.trim();
        let mut given = Given { text, read_puzzles, faults: Vec::new() };
        if !text.is_empty() {
            (self.read)(settings, &mut given);
        }
        given.faults
    }
}

/// The setting that a name is one slip from. The value must suit it too, or a host's `time=1700000000`
/// and `feed=rss` would be taken for slips.
fn nearly(name: &str, value: &str, reader: PuzzleReader) -> Option<&'static str> {
    let nearest = SETTINGS
        .iter()
        .find(|it| it.name == name)
        .or_else(|| SETTINGS.iter().find(|it| strsim::osa_distance(it.name, name) == 1));
    let meant = nearest.filter(|it| it.name != name && !value.is_empty())?;
    meant.take(value, reader, &mut Settings::default()).is_empty().then_some(meant.name)
}

fn unless_usual<T: Default + PartialEq>(value: T) -> Option<T> {
    (value != T::default()).then_some(value)
}

fn on_or_off(is_on: bool) -> String {
    if is_on { "on" } else { "off" }.to_owned()
}
