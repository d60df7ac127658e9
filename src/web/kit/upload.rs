//! Files on their way in, by a picker or by dropping.

use js_sys::Uint8Array;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList, HtmlInputElement};
use yew::prelude::*;

use crate::classroom::table;
use crate::text::{Language, Message, pages, parts, players};
use crate::web::widgets::Text;

#[derive(Default)]
pub struct Upload {
    /// Names and texts.
    pub files: Vec<(String, String)>,
    pub faults: Vec<String>,
}

#[derive(PartialEq, Properties)]
pub struct DropZoneProps {
    pub language: Language,
    pub label: Message,
    /// A larger file is refused without being read.
    pub most_mb: u32,
    pub on_files: Callback<Upload>,
    pub children: Html,
}

#[component]
pub fn DropZone(props: &DropZoneProps) -> Html {
    let &DropZoneProps { language, label, most_mb, .. } = props;
    let on_files = props.on_files.clone();
    let take = Callback::from(move |list: Option<FileList>| {
        let Some(list) = list.filter(|list| list.length() > 0) else { return };
        let files: Vec<_> = (0..list.length()).filter_map(|index| list.get(index)).collect();
        let on_files = on_files.clone();
        yew::platform::spawn_local(
            async move { on_files.emit(read(language, files, most_mb).await) },
        );
    });
    let ondrop = take.reform(|event: DragEvent| {
        let files = event.data_transfer().and_then(|transfer| transfer.files());
        // Dropped text is left to the text area.
        files.filter(|files| files.length() > 0).inspect(|_| event.prevent_default())
    });
    let onchange = move |event: Event| {
        let picker: HtmlInputElement = event.target_unchecked_into();
        take.emit(picker.files());
        // So that choosing the same file again is noticed.
        picker.set_value("");
    };
    html! {
        <div class="drop stack" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
            { props.children.clone() }
            <div class="controls">
                <label class="picker">
                    <Text text={language.say(label)} />
                    <input type="file" multiple=true {onchange} />
                </label>
                <Text class="remark" text={language.say(pages::OR_DROP)} />
            </div>
        </div>
    }
}

async fn read(language: Language, files: Vec<File>, most_mb: u32) -> Upload {
    let mut upload = Upload::default();
    for file in files {
        let bytes = if file.size() > f64::from(most_mb) * 1e6 {
            Err(players::too_large(language, most_mb))
        } else {
            let unreadable = |_| language.say(pages::UNREADABLE).to_owned();
            JsFuture::from(file.array_buffer()).await.map_err(unreadable)
        };
        match bytes.map(|bytes| Uint8Array::new(&bytes).to_vec()) {
            Ok(bytes) => upload.files.push((file.name(), table::decode(&bytes).into_owned())),
            Err(cause) => upload.faults.push(parts::labelled(language, file.name(), cause)),
        }
    }
    upload
}
