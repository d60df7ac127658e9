//! Which plural form a language gives a whole number, by Unicode's CLDR.

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::locale::ENGLISH;

/// Past these numbers the forms repeat by the hundred, as `src/text/catalogue.rs` assumes.
const TABULATED: usize = 200;

pub const FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The form of each number from 0 on. A language that CLDR lacks counts as English does. None if
/// the tag is malformed.
pub fn forms(tag: &str) -> Option<Vec<&'static str>> {
    let rules_of = |id| PluralRules::create(id, PluralRuleType::CARDINAL).ok();
    let id: LanguageIdentifier = tag.parse().ok()?;
    let without_region = LanguageIdentifier::from_parts(id.language, None, None, &[]);
    let rules = rules_of(id).or_else(|| rules_of(without_region));
    let rules = rules.or_else(|| rules_of(ENGLISH.parse().ok()?))?;
    let form = |number| {
        Some(match rules.select(number).ok()? {
            PluralCategory::ZERO => "zero",
            PluralCategory::ONE => "one",
            PluralCategory::TWO => "two",
            PluralCategory::FEW => "few",
            PluralCategory::MANY => "many",
            PluralCategory::OTHER => "other",
        })
    };
    (0..TABULATED).map(form).collect()
}
