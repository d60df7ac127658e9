//! A view's link and its data, to copy or save.

use std::fmt::Display;

use yew::prelude::*;

use crate::classroom::export::excel_bytes;
use crate::text::{Language, lab};
use crate::web::browser::page;
use crate::web::kit::Share;

/// A table with its heading first. Its cells are whole numbers and notation, which need no quotes.
pub type Rows = Vec<Vec<String>>;

pub fn row<const CELLS: usize>(cells: [&dyn Display; CELLS]) -> Vec<String> {
    cells.iter().map(ToString::to_string).collect()
}

#[derive(PartialEq, Properties)]
pub struct SharingProps {
    pub language: Language,
    /// For the files.
    pub name: AttrValue,
    pub data: Option<Callback<(), Rows>>,
}

#[component]
pub fn Sharing(&SharingProps { language, ref name, ref data }: &SharingProps) -> Html {
    let link = |()| page::window().location().href().unwrap_or_default();
    let joined = |data: &Callback<(), Rows>, delimiter| {
        let data = data.clone();
        move |()| data.emit(()).iter().map(|row| row.join(delimiter) + "\r\n").collect::<String>()
    };
    let for_excel = |data| {
        let tabbed = joined(data, "\t");
        Callback::from(move |()| excel_bytes(&tabbed(())))
    };
    html! {
        <div class="controls sharing">
            <Share {language} label={lab::VIEW_LINK} text={link} />
            if let Some(data) = data {
                <Share
                    {language}
                    label={lab::DATA}
                    file_name={format!("petalogic-{name}.csv")}
                    text={joined(data, ",")}
                />
                <Share
                    {language}
                    label={lab::DATA_EXCEL}
                    file_name={format!("petalogic-{name}-excel.csv")}
                    text={joined(data, "\t")}
                    bytes={for_excel(data)}
                />
            }
        </div>
    }
}
