//! Files on their way in, by a picker or by dropping.

use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::{FileList, HtmlInputElement};
use yew::prelude::*;

use crate::classroom::table;
use crate::game::text::{Language, pages, players};
use crate::web::components::markup::text;

#[derive(Default)]
pub struct Upload {
    /// Names and texts.
    pub files: Vec<(String, String)>,
    pub faults: Vec<String>,
}

/// Refuses a file of more than `most_mb` without reading it.
pub fn zone(
    language: Language,
    label: &str,
    most_mb: u32,
    on_files: Callback<Upload>,
    inside: Html,
) -> Html {
    let take = Callback::from(move |list: Option<FileList>| {
        let Some(list) = list.filter(|list| list.length() > 0) else { return };
        let files: Vec<_> = (0..list.length()).filter_map(|index| list.get(index)).collect();
        let on_files = on_files.clone();
        yew::platform::spawn_local(async move {
            let mut upload = Upload::default();
            for file in files {
                let read = if file.size() > f64::from(most_mb) * 1e6 {
                    Err(players::TOO_LARGE.fill(language, [&most_mb]))
                } else {
                    JsFuture::from(file.array_buffer())
                        .await
                        .map_err(|_| pages::UNREADABLE.fill(language, []))
                };
                match read {
                    Ok(bytes) => upload.files.push((
                        file.name(),
                        table::decode(&Uint8Array::new(&bytes).to_vec()).into_owned(),
                    )),
                    Err(cause) => upload.faults.push(format!("{}: {cause}", file.name())),
                }
            }
            on_files.emit(upload);
        });
    });
    let onchange = {
        let take = take.clone();
        move |event: Event| {
            let picker: HtmlInputElement = event.target_unchecked_into();
            take.emit(picker.files());
            // So that choosing the same file again is noticed.
            picker.set_value("");
        }
    };
    let ondrop = take.reform(|event: DragEvent| {
        let files = event.data_transfer().and_then(|transfer| transfer.files());
        // Dropped text is left to the text area.
        files.filter(|files| files.length() > 0).inspect(|_| event.prevent_default())
    });
    html! {
        <div class="drop stack" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            { inside }
            <div class="controls">
                <label class="picker">{ text("", label.to_owned()) }<input type="file" multiple=true {onchange} /></label>
                { text("remark", language.say(&pages::OR_DROP)) }
            </div>
        </div>
    }
}
