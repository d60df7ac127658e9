//! A view's state lives in its address, so that a link restores it.

use std::cell::RefCell;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::str::FromStr;

use web_sys::UrlSearchParams;
use yew::prelude::*;

use super::sharing::{Rows, sharing};
use crate::engine::{Board, BoardError, ProblemError};
use crate::game::text::{Language, maths as words, pages, refusals};
use crate::web::components::markup::{group, paragraph};
use crate::web::kit::address::{self, Address, use_address};
use crate::web::kit::form;
use crate::web::kit::layout::errors;

#[derive(Clone)]
pub struct ViewLink {
    pub language: Language,
    address: Address,
    redraw: UseForceUpdateHandle,
    faults: Rc<RefCell<Vec<String>>>,
}

#[hook]
pub fn use_view_link(language: Language) -> ViewLink {
    ViewLink { language, address: use_address(), redraw: use_force_update(), faults: Rc::default() }
}

impl ViewLink {
    /// None if it is absent or faulty. A fault is named above the view.
    pub fn read<T>(&self, name: &str, parse: impl FnOnce(&str) -> Result<T, String>) -> Option<T> {
        let fault = |cause| {
            self.faults.borrow_mut().push(words::BAD_LINK.fill(self.language, [&name, &cause]))
        };
        parse(&self.address.get(name)?).map_err(fault).ok()
    }

    pub fn number<T: Display + FromStr + PartialOrd>(
        &self,
        name: &str,
        range: RangeInclusive<T>,
    ) -> Option<T> {
        self.read(name, |text| form::whole(self.language, text, &range))
    }

    pub fn board(&self, name: &str, most_places: usize, usual: Board) -> Board {
        let parse = |text: &str| match text.parse::<Board>() {
            Ok(board) if board.places() <= most_places => Ok(board),
            Ok(_) | Err(BoardError::Places) => {
                Err(pages::MOST_PLACES.fill(self.language, [&most_places]))
            }
            Err(error) => Err(refusals::puzzle(self.language, &ProblemError::Board(error).into())),
        };
        self.read(name, parse).unwrap_or(usual)
    }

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
        address::replace(&format!(
            "#/lab/{view}?{}",
            String::from(parameters.to_string()).replace("%2C", ",")
        ));
        self.redraw.force_update();
    }

    /// Sets one parameter, and takes away the `outdated` ones.
    pub fn set<T: Display>(
        &self,
        name: &'static str,
        outdated: &'static [&'static str],
    ) -> Callback<T> {
        let link = self.clone();
        Callback::from(move |value: T| {
            let gone = outdated.iter().map(|&name| (name, None));
            link.change(&gone.chain([(name, Some(value.to_string()))]).collect::<Vec<_>>());
        })
    }

    /// The view, under its explanation and above its link and its data. Read every parameter first.
    pub fn page(
        &self,
        about: String,
        mut parts: Vec<Html>,
        data: Option<Callback<(), Rows>>,
    ) -> Html {
        parts.splice(0..0, [paragraph("about", about), errors(self.faults.take())]);
        parts.push(sharing(self.language, &self.address.view, data));
        group("stack", parts)
    }
}

/// The refusal, if the board is past the limit.
pub fn too_large(language: Language, board: Board, most_codes: u64) -> Option<Html> {
    (board.code_count() > most_codes).then(|| {
        errors(vec![words::TOO_MANY_CODES.fill(language, [&most_codes, &board.code_count()])])
    })
}
