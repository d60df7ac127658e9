//! The catalogue's types. A message that lacks a language, or whose translations differ in their
//! blanks, does not compile; nor does a call that fills too few or too many.

use std::fmt::{Display, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Dutch,
    Spanish,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Dutch, Self::Spanish];

    pub fn tag(self) -> &'static str {
        ["en", "nl", "es"][self as usize]
    }

    pub fn say(self, message: &Message) -> &'static str {
        message.get(self)
    }

    pub fn own_name(self) -> &'static str {
        ["English", "Nederlands", "Español"][self as usize]
    }

    /// Reads `nl` as well as `nl-BE`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split(['-', '_']).next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(primary))
    }
}

/// A text with the blanks `{0}`, `{1}` and so on, `BLANKS` in all.
#[derive(Debug, PartialEq, Eq)]
pub struct Message<const BLANKS: usize = 0>([&'static str; 3]);

impl<const BLANKS: usize> Message<BLANKS> {
    pub const fn new(english: &'static str, dutch: &'static str, spanish: &'static str) -> Self {
        let all = (1 << BLANKS) - 1;
        assert!(blanks(english) == all && blanks(dutch) == all && blanks(spanish) == all);
        Self([english, dutch, spanish])
    }

    pub fn fill(&self, language: Language, values: [&dyn Display; BLANKS]) -> String {
        fill(self.0[language as usize], &values)
    }
}

impl Message {
    pub fn get(&self, language: Language) -> &'static str {
        self.0[language as usize]
    }
}

/// A bit for each blank that the text has.
const fn blanks(text: &str) -> u32 {
    let bytes = text.as_bytes();
    let mut found = 0;
    let mut at = 0;
    while at < bytes.len() {
        if bytes[at] == b'{' {
            assert!(bytes[at + 1].is_ascii_digit() && bytes[at + 2] == b'}');
            found |= 1 << (bytes[at + 1] - b'0');
        }
        at += 1;
    }
    found
}

fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let value = values[usize::from(piece.as_bytes()[0] - b'0')];
        let _ = write!(text, "{value}{}", piece.get(2..).unwrap_or_default());
    }
    text
}

/// A count with its noun. All three languages have one form for 1 and another for the rest.
pub struct Plural(pub Message<1>, pub Message<1>);

impl Plural {
    pub fn of(&self, language: Language, count: i32) -> String {
        (if count.abs() == 1 { &self.0 } else { &self.1 }).fill(language, [&count])
    }
}

/// Declares messages: `NAME<blanks>: English, Dutch, Spanish;`
macro_rules! messages {
    ($($name:ident $(<$blanks:literal>)?: $english:literal, $dutch:literal, $spanish:literal;)*) => {
        $(pub static $name: $crate::game::text::Message$(<$blanks>)? =
            $crate::game::text::Message::new($english, $dutch, $spanish);)*
    };
}
pub(crate) use messages;

/// Declares plurals: `NAME: one | more, één | meer, uno | más;`
macro_rules! plurals {
    ($($name:ident: $($one:literal | $more:literal),+;)*) => {
        $(pub static $name: $crate::game::text::Plural = $crate::game::text::Plural(
            $crate::game::text::Message::new($($one),+),
            $crate::game::text::Message::new($($more),+),
        );)*
    };
}
pub(crate) use plurals;

messages! {
    AND<2>: "{0} and {1}", "{0} en {1}", "{0} y {1}";
}

/// "a, b and c"
pub fn list(language: Language, items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => AND.fill(language, [&others.join(", "), last]),
    }
}
