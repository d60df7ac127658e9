//! A view's state lives in its address, so that a link restores it.

use std::cell::RefCell;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use yew::prelude::*;

use super::sharing::{Rows, Sharing};
use crate::classroom::lesson::query;
use crate::engine::{Board, Code};
use crate::game::lab::codes::read_codes;
use crate::game::settings::link::{pairs, plain_value};
use crate::game::{boards, wording};
use crate::text::{Language, lab};
use crate::web::kit::address::{self, Address, use_address};
use crate::web::kit::{Errors, whole};
use crate::web::widgets::Text;

/// Reads the parameters, and gathers their faults.
pub struct ViewLink {
    language: Language,
    address: Address,
    faults: RefCell<Vec<String>>,
}

#[hook]
pub fn use_view_link(language: Language) -> ViewLink {
    ViewLink { language, address: use_address(), faults: RefCell::default() }
}

impl ViewLink {
    /// None if it is absent or faulty. A fault is named above the view.
    pub fn read<T>(&self, name: &str, parse: impl FnOnce(&str) -> Result<T, String>) -> Option<T> {
        let fault =
            |cause| self.faults.borrow_mut().push(lab::bad_link(self.language, name, cause));
        parse(plain_value(&self.address.get(name)?)).map_err(fault).ok()
    }

    pub fn number<T>(&self, name: &str, range: RangeInclusive<T>) -> Option<T>
    where
        T: Display + FromStr + PartialOrd,
    {
        self.read(name, |text| whole(self.language, text, range))
    }

    pub fn board(&self, name: &str, most_places: usize, usual: Board) -> Board {
        let cause = |error| wording::board_error_within(self.language, &error, most_places);
        let parse = |text: &str| text.parse().and_then(|board| boards::within(board, most_places));
        self.read(name, |text| parse(text).map_err(cause)).unwrap_or(usual)
    }

    /// Just as it stands in the link.
    pub fn text(&self, name: &str) -> Option<String> {
        self.address.get(name)
    }

    pub fn faults(&self) -> Vec<String> {
        self.faults.take()
    }

    pub fn codes(&self, name: &str, board: Board) -> Option<Vec<Code>> {
        self.read(name, |text| read_codes(self.language, board, text))
    }

    /// The view, under its explanation and above its link and its data.
    pub fn page(
        self,
        about: impl Into<AttrValue>,
        data: Option<Callback<(), Rows>>,
        view: Html,
    ) -> Html {
        html! {
            <div class="stack">
                <Text tag="p" class="about" text={about.into()} />
                <Errors causes={self.faults()} />
                { view }
                <Sharing language={self.language} name={self.address.view} {data} />
            </div>
        }
    }
}

/// Sets these parameters, and takes away those with None.
pub fn change(changes: &[(&str, Option<String>)]) {
    let Address { view, query: before } = Address::now();
    let before = pairs(&before);
    let kept = before.iter().filter(|(name, _)| changes.iter().all(|change| change.0 != name));
    let new = changes.iter().filter_map(|(name, value)| Some((*name, value.clone()?)));
    let all: Vec<_> = kept.map(|(name, value)| (&**name, value.clone())).chain(new).collect();
    address::change(&format!("#/lab/{view}?{}", query(&all)));
}

/// Sets one parameter, and takes away the `outdated` ones.
pub fn set<T: Display>(name: &'static str, outdated: &'static [&'static str]) -> Callback<T> {
    Callback::from(move |value: T| {
        let gone = outdated.iter().map(|&name| (name, None));
        change(&gone.chain([(name, Some(value.to_string()))]).collect::<Vec<_>>());
    })
}

/// The refusal, if the board is past the limit.
pub fn too_large(language: Language, board: Board, most_codes: u64) -> Option<Html> {
    let causes = || vec![lab::too_many_codes(language, most_codes, board.code_count())];
    (board.code_count() > most_codes).then(|| html! { <Errors causes={causes()} /> })
}
