//! A view's link and its data, to copy or save.

use crate::classroom::export::excel_bytes;
use crate::game::text::{Language, maths as words};
use crate::web::browser::page;
use crate::web::components::markup::group;
use crate::web::kit::Share;
use std::fmt::Display;
use yew::prelude::*;

/// A table with its heading first. Its cells are whole numbers and notation, which need no quotes.
pub type Rows = Vec<Vec<String>>;

pub fn row<const CELLS: usize>(cells: [&dyn Display; CELLS]) -> Vec<String> {
    cells.iter().map(ToString::to_string).collect()
}

pub fn sharing(language: Language, name: &str, data: Option<Callback<(), Rows>>) -> Html {
    let link = |()| page::window().location().href().unwrap_or_default();
    let mut ways =
        vec![html! { <Share {language} label={language.say(&words::VIEW_LINK)} text={link} /> }];
    if let Some(data) = data {
        let joined = |delimiter| {
            let data = data.clone();
            Callback::from(move |()| {
                data.emit(()).iter().map(|row| row.join(delimiter) + "\r\n").collect::<String>()
            })
        };
        let tabbed = joined("\t");
        let bytes = Callback::from(move |()| excel_bytes(&tabbed.emit(())));
        ways.push(html! { <Share {language} label={language.say(&words::DATA)} file_name={format!("petalogic-{name}.csv")} text={joined(",")} /> });
        ways.push(html! { <Share {language} label={language.say(&words::DATA_EXCEL)} file_name={format!("petalogic-{name}-excel.csv")} text={joined("\t")} {bytes} /> });
    }
    group("controls sharing", ways)
}
