//! A view's state lives in its address, so that a link restores it.

use std::cell::RefCell;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use web_sys::UrlSearchParams;
use yew::prelude::*;

use super::sharing::{Rows, Sharing};
use crate::engine::{Board, Code, ProblemError};
use crate::game::lab::codes::read_codes;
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

/// Writes the parameters. Its callback draws the view again.
#[derive(Clone, PartialEq)]
pub struct LinkWriter(Callback<()>);

#[hook]
pub fn use_view_link(language: Language) -> (ViewLink, LinkWriter) {
    let redraw = use_force_update();
    let writer = LinkWriter(use_callback((), move |(), ()| redraw.force_update()));
    (ViewLink { language, address: use_address(), faults: RefCell::default() }, writer)
}

impl ViewLink {
    /// None if it is absent or faulty. A fault is named above the view.
    pub fn read<T>(&self, name: &str, parse: impl FnOnce(&str) -> Result<T, String>) -> Option<T> {
        let fault =
            |cause| self.faults.borrow_mut().push(lab::bad_link(self.language, name, cause));
        parse(&self.address.get(name)?).map_err(fault).ok()
    }

    pub fn number<T>(&self, name: &str, range: RangeInclusive<T>) -> Option<T>
    where
        T: Display + FromStr + PartialOrd,
    {
        self.read(name, |text| whole(self.language, text, range))
    }

    pub fn board(&self, name: &str, most_places: usize, usual: Board) -> Board {
        let cause = |error| {
            wording::limited_board_error(self.language, ProblemError::Board(error), most_places)
        };
        let parse = |text: &str| text.parse().and_then(|board| boards::within(board, most_places));
        self.read(name, |text| parse(text).map_err(cause)).unwrap_or(usual)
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
                <Errors causes={self.faults.take()} />
                { view }
                <Sharing language={self.language} name={self.address.view} {data} />
            </div>
        }
    }
}

impl LinkWriter {
    /// Sets these parameters, and takes away those with None.
    pub fn change(&self, changes: &[(&str, Option<String>)]) {
        let Address { view, query } = Address::now();
        let Ok(parameters) = UrlSearchParams::new_with_str(&query) else { return };
        for (name, value) in changes {
            match value {
                Some(value) => parameters.set(name, value),
                None => parameters.delete(name),
            }
        }
        let query = String::from(parameters.to_string()).replace("%2C", ",");
        address::replace(&format!("#/lab/{view}?{query}"));
        self.0.emit(());
    }

    /// Sets one parameter, and takes away the `outdated` ones.
    pub fn set<T: Display>(
        &self,
        name: &'static str,
        outdated: &'static [&'static str],
    ) -> Callback<T> {
        let writer = self.clone();
        Callback::from(move |value: T| {
            let gone = outdated.iter().map(|&name| (name, None));
            writer.change(&gone.chain([(name, Some(value.to_string()))]).collect::<Vec<_>>());
        })
    }
}

/// The refusal, if the board is past the limit.
pub fn too_large(language: Language, board: Board, most_codes: u64) -> Option<Html> {
    let causes = || vec![lab::too_many_codes(language, most_codes, board.code_count())];
    (board.code_count() > most_codes).then(|| html! { <Errors causes={causes()} /> })
}
