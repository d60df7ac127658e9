//! Writes messages in the form that `src/text/catalogue.rs` describes and reads. Terms, genders and
//! plural rules are all worked out here, into tables from a blank's value to a variant.

use std::collections::BTreeSet;

use fluent_syntax::ast::{
    CallArguments, Expression, InlineExpression, NamedArgument, Pattern, PatternElement, Variant,
    VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::locale::Locale;
use super::plurals;
use super::signature::{Blank, Sort};

const BETWEEN_ENTRIES: &str = "\u{1e}";
const AROUND_A_BLANK: char = '\u{1f}';
/// The terms for the kinds `A` to `J`.
const FLOWERS: [&str; 10] = [
    "tulip",
    "sunflower",
    "bluebell",
    "daisy",
    "lavender",
    "rose",
    "lily",
    "clover",
    "lotus",
    "dandelion",
];
/// Only references that go round in a circle are deeper.
const DEEPEST: usize = 20;

/// The messages, and after them the tables and variants that they refer to.
pub struct Entries {
    messages: Vec<String>,
    message_count: usize,
    shared: Vec<String>,
}

/// What a message turned out to use.
#[derive(Default)]
pub struct Uses {
    /// The indices of the blanks that it prints.
    pub printed: BTreeSet<usize>,
    pub messages: BTreeSet<String>,
}

/// A language with what it takes from elsewhere.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub locale: &'a Locale,
    /// For the messages and terms that the locale refers to and lacks.
    pub english: &'a Locale,
    pub plural_forms: &'a [&'static str],
}

impl Entries {
    pub fn new(message_count: usize) -> Self {
        Self { messages: Vec::new(), message_count, shared: Vec::new() }
    }

    /// A message's entry. An error is its cause, in words.
    pub fn write(
        &mut self,
        source: Source,
        id: &str,
        blanks: &[Blank],
    ) -> Result<(String, Uses), String> {
        let mut writer = Writer { entries: self, source, blanks, uses: Uses::default(), depth: 0 };
        Ok((writer.message(id)?, writer.uses))
    }

    /// Adds the next message, by its entries for flowers and for digits.
    pub fn add(&mut self, usual: String, for_digits: Option<String>) {
        let for_digits = for_digits.filter(|text| *text != usual).unwrap_or_default();
        self.messages.extend([usual, for_digits]);
    }

    pub fn text(self) -> String {
        [self.messages, self.shared].concat().join(BETWEEN_ENTRIES)
    }

    fn share(&mut self, entry: String) -> usize {
        2 * self.message_count + position_or_push(&mut self.shared, entry)
    }

    /// The blank's value is an index into `texts`.
    fn choice(&mut self, blank: usize, texts: Vec<String>) -> String {
        let mut variants = Vec::new();
        let position = |text| char::from(b'0' + position_or_push(&mut variants, text) as u8);
        let table = texts.into_iter().map(position).collect();
        let entries = [table].into_iter().chain(variants).map(|entry| self.share(entry));
        let numbers: Vec<_> = [blank].into_iter().chain(entries).map(|n| n.to_string()).collect();
        format!("{AROUND_A_BLANK}{}{AROUND_A_BLANK}", numbers.join(" "))
    }
}

struct Writer<'a> {
    entries: &'a mut Entries,
    source: Source<'a>,
    blanks: &'a [Blank],
    uses: Uses,
    depth: usize,
}

/// Within a term, the variables are the arguments that it was given, and not the message's blanks.
type TermArguments<'a> = Option<&'a [NamedArgument<String>]>;

impl Writer<'_> {
    fn message(&mut self, id: &str) -> Result<String, String> {
        let Source { locale, english, .. } = self.source;
        let message = locale.message(id).or(english.message(id));
        let message = message.ok_or(format!("there is no message {id}"))?;
        self.uses.messages.insert(id.to_owned());
        self.pattern(message.value.as_ref().ok_or(format!("{id} has no text"))?, None)
    }

    fn pattern(
        &mut self,
        pattern: &Pattern<String>,
        term: TermArguments,
    ) -> Result<String, String> {
        self.depth += 1;
        if self.depth > DEEPEST {
            return Err("it refers to itself".to_owned());
        }
        let mut text = String::new();
        for element in &pattern.elements {
            text += &match element {
                PatternElement::TextElement { value } => plain(value)?,
                PatternElement::Placeable { expression } => self.expression(expression, term)?,
            };
        }
        self.depth -= 1;
        Ok(text)
    }

    fn expression(
        &mut self,
        expression: &Expression<String>,
        term: TermArguments,
    ) -> Result<String, String> {
        match expression {
            Expression::Inline(inline) => self.inline(inline, term),
            Expression::Select { selector, variants } => self.select(selector, variants, term),
        }
    }

    fn inline(
        &mut self,
        inline: &InlineExpression<String>,
        term: TermArguments,
    ) -> Result<String, String> {
        use InlineExpression::*;
        match (inline, term) {
            (StringLiteral { value }, _) => plain(&unescape_unicode_to_string(value)),
            (NumberLiteral { value }, _) => Ok(value.clone()),
            (Placeable { expression }, _) => self.expression(expression, term),
            (MessageReference { id, attribute: None }, None) => self.message(&id.name),
            (TermReference { id, attribute, arguments }, _) => {
                let named = arguments.as_ref().map_or(&[][..], |arguments| &arguments.named);
                self.term(&id.name, attribute.as_ref().map(|id| id.name.as_str()), named)
            }
            (VariableReference { id }, Some(arguments)) => {
                let given = arguments.iter().find(|argument| argument.name.name == id.name);
                given.map_or(Ok(String::new()), |argument| self.inline(&argument.value, None))
            }
            (VariableReference { id }, None) => match self.blank(&id.name)? {
                (blank, Sort::Flower) => self.flower(blank, &[]),
                (blank, _) => {
                    self.uses.printed.insert(blank);
                    Ok(format!("{AROUND_A_BLANK}{blank}{AROUND_A_BLANK}"))
                }
            },
            (FunctionReference { id, arguments }, None) if id.name == "FLOWER" => {
                self.flower(self.flower_blank(arguments)?, &arguments.named)
            }
            (FunctionReference { id, .. }, _) => Err(format!("{}() cannot stand here", id.name)),
            (MessageReference { id, .. }, _) => Err(format!("{} cannot stand here", id.name)),
        }
    }

    fn select(
        &mut self,
        selector: &InlineExpression<String>,
        variants: &[Variant<String>],
        term: TermArguments,
    ) -> Result<String, String> {
        let texts = variants.iter().map(|variant| self.pattern(&variant.value, term));
        let texts = texts.collect::<Result<Vec<_>, _>>()?;
        let text_for = |keys: &[&str]| {
            let with_key = |key: &&str| variants.iter().position(|variant| key_of(variant) == *key);
            let default = variants.iter().position(|variant| variant.default);
            texts[keys.iter().find_map(with_key).or(default).unwrap_or_default()].clone()
        };
        match (selector, term) {
            (InlineExpression::VariableReference { id }, None) => {
                let (blank, Sort::Number) = self.blank(&id.name)? else {
                    return Err(format!("only a number or a GENDER() selects, not ${}", id.name));
                };
                variants.iter().try_for_each(|variant| check_number_key(key_of(variant)))?;
                let forms = self.source.plural_forms.iter().enumerate();
                let texts = forms.map(|(number, form)| text_for(&[&number.to_string(), form]));
                Ok(self.entries.choice(blank, texts.collect()))
            }
            (InlineExpression::FunctionReference { id, arguments }, None)
                if id.name == "GENDER" =>
            {
                let blank = self.flower_blank(arguments)?;
                let texts = FLOWERS.map(|name| Ok(text_for(&[&self.gender(name, variants)?])));
                let texts = texts.into_iter().collect::<Result<_, String>>()?;
                Ok(self.entries.choice(blank, texts))
            }
            _ => Ok(text_for(&[&self.inline(selector, term)?])),
        }
    }

    /// A gender that has no variant is a slip in one of the two, which the default would hide.
    fn gender(&mut self, flower: &str, variants: &[Variant<String>]) -> Result<String, String> {
        let gender = self.term(flower, Some("gender"), &[])?;
        let is_covered = |variant| [&*gender, "other"].contains(&key_of(variant));
        if gender.is_empty() || variants.iter().any(is_covered) {
            Ok(gender)
        } else {
            Err(format!("-{flower} is {gender}, and there is no [{gender}] or [other]"))
        }
    }

    fn flower(&mut self, blank: usize, named: &[NamedArgument<String>]) -> Result<String, String> {
        self.uses.printed.insert(blank);
        let names = FLOWERS.map(|flower| self.term(flower, None, named));
        Ok(self.entries.choice(blank, names.into_iter().collect::<Result<_, _>>()?))
    }

    /// An attribute that the term lacks is empty, and so selects the default.
    fn term(
        &mut self,
        id: &str,
        attribute: Option<&str>,
        arguments: &[NamedArgument<String>],
    ) -> Result<String, String> {
        let Source { locale, english, .. } = self.source;
        let term = locale.terms.get(id).or(english.terms.get(id));
        let term = term.ok_or(format!("there is no term -{id}"))?;
        let pattern = attribute.map_or(Some(&term.value), |name| {
            term.attributes.iter().find(|known| known.id.name == name).map(|known| &known.value)
        });
        pattern.map_or(Ok(String::new()), |pattern| self.pattern(pattern, Some(arguments)))
    }

    fn blank(&self, name: &str) -> Result<(usize, Sort), String> {
        let index = self.blanks.iter().position(|blank| blank.name == name);
        let index = index.ok_or(format!(
            "nothing fills ${name}. The comment above the English message declares the blanks"
        ))?;
        Ok((index, self.blanks[index].sort))
    }

    fn flower_blank(&self, arguments: &CallArguments<String>) -> Result<usize, String> {
        match &arguments.positional[..] {
            [InlineExpression::VariableReference { id }] => match self.blank(&id.name)? {
                (blank, Sort::Flower) => Ok(blank),
                _ => Err(format!("${} is not a flower", id.name)),
            },
            _ => Err("GENDER() and FLOWER() take one blank".to_owned()),
        }
    }
}

fn key_of(variant: &Variant<String>) -> &str {
    match &variant.key {
        VariantKey::Identifier { name } => name,
        VariantKey::NumberLiteral { value } => value,
    }
}

fn check_number_key(key: &str) -> Result<(), String> {
    let is_known = plurals::FORMS.contains(&key) || key.parse::<u8>().is_ok_and(|n| n < 100);
    let forms = plurals::FORMS.join(", ");
    if is_known { Ok(()) } else { Err(format!("[{key}] is not 0 to 99, or one of {forms}")) }
}

fn plain(text: &str) -> Result<String, String> {
    match text.chars().find(|&c| c.is_control() && !c.is_whitespace()) {
        Some(control) => Err(format!("it holds the control character {control:?}")),
        None => Ok(text.to_owned()),
    }
}

fn position_or_push(texts: &mut Vec<String>, text: String) -> usize {
    texts.iter().position(|known| *known == text).unwrap_or_else(|| {
        texts.push(text);
        texts.len() - 1
    })
}
