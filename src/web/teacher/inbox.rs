//! Hand-ins on their way in.

use yew::prelude::*;

use super::props::ClassProps;
use crate::classroom::class::Told;
use crate::store::MAX_CODE_BYTES;
use crate::text::class as words;
use crate::web::kit::{DropZone, Errors, Lines, Remark, Upload};
use crate::web::widgets::Button;

#[component]
pub fn Inbox(&ClassProps { language, ref classes, ref on_edit, .. }: &ClassProps) -> Html {
    let (pasted, faults) = (use_state(String::new), use_state(Vec::new));
    let is_sent = use_mut_ref(|| false);
    // Text with a fault stays, since the message names its line.
    use_effect_with(classes.times_told, {
        let (pasted, is_sent) = (pasted.setter(), is_sent.clone());
        let is_clean =
            matches!(classes.told.as_deref(), Some(Told::Collected(it)) if it.refused.is_empty());
        move |_| {
            if is_sent.take() && is_clean {
                pasted.set(String::new());
            }
        }
    });
    let on_files = {
        let (faults, classes) = (faults.setter(), classes.clone());
        on_edit.reform(move |upload: Upload| {
            faults.set(upload.faults);
            classes.collecting(&upload.files)
        })
    };
    let on_change = {
        let (pasted, is_sent) = (pasted.setter(), is_sent.clone());
        move |text| {
            is_sent.replace(false);
            pasted.set(text);
        }
    };
    let add = {
        let files = vec![(language.say(words::PASTED).to_owned(), (*pasted).clone())];
        on_files.reform(move |()| {
            is_sent.replace(true);
            Upload { files: files.clone(), faults: Vec::new() }
        })
    };
    html! {
        <div class="stack">
            <DropZone
                {language}
                label={words::OPEN_FILES}
                most_mb={(MAX_CODE_BYTES / 1_000_000) as u32}
                {on_files}
            >
                <div class="stack inbox">
                    <Lines
                        label={language.say(words::PASTE)}
                        test_id="codes"
                        value={(*pasted).clone()}
                        {on_change}
                    />
                    <div class="controls">
                        <Button
                            class="main"
                            word={language.say(words::ADD)}
                            test_id="add-codes"
                            disabled={pasted.is_empty()}
                            on_press={add}
                        />
                    </div>
                    <Errors causes={(*faults).clone()} />
                </div>
            </DropZone>
            <Remark text={language.say(words::SCAN)} />
        </div>
    }
}
