//! One pupil's card on the server, and all that it has of them.

use yew::prelude::*;

use crate::classroom::class::Editor;
use crate::classroom::export;
use crate::classroom::school::messages::CardKey;
use crate::game::letters::Id;
use crate::text::school as words;
use crate::web::kit::{Confirm, Folded, Share};
use crate::web::teacher::cards::printed_card;
use crate::web::teacher::props::ClassProps;
use crate::web::teacher::server::{NOTHING, ask, use_action};
use crate::web::widgets::Text;

#[derive(PartialEq, Properties)]
pub struct PupilDataProps {
    pub class: ClassProps,
    pub id: u64,
}

#[component]
pub fn PupilData(&PupilDataProps { ref class, id }: &PupilDataProps) -> Html {
    let (language, classes, action) = (class.language, &class.classes, use_action());
    let Some(pupil) = classes.pupil(id).map(|report| report.pupil.clone()) else {
        return Html::default();
    };
    let card = class.cards(false).into_iter().find(|card| card.id == id);
    // A pupil who was merged into this one has a card and a log of their own.
    let merged = Editor::merged_into(classes.open(), id).map(|(id, _)| id);
    let paths: Vec<_> = [id]
        .into_iter()
        .chain(merged)
        .map(|id| class.path(&format!("pupils/{}", String::from(Id(id)))))
        .collect();
    let (cards, refresh) = (paths.clone(), class.refresh());
    let withdraw = action.of(move || {
        let (paths, refresh) = (cards.clone(), refresh.clone());
        async move {
            for path in paths {
                ask::<CardKey>("POST", &format!("{path}/card"), NOTHING).await?;
            }
            refresh.emit(());
            Ok(Some(language.say(words::CARD_REPLACED).to_owned()))
        }
    });
    let about = words::withdrawing(language, &pupil.label);
    let rows = move || export::rows(std::slice::from_ref(&pupil), false);
    let (for_text, for_file) = (rows.clone(), rows);
    html! {
        <Folded title={language.say(words::CARD_AND_DATA)}>
            if let Some(card) = &card {
                if let Some(site) = &class.site.address {
                    <div class="card-sheet">{ printed_card(language, site, card, classes.name_of(classes.open())) }</div>
                }
                <Confirm {language} word={language.say(words::WITHDRAW)} describe={move |()| about.clone()} on_confirm={withdraw} />
                { action.view(language) }
                for path in &paths {
                    <a key={path.clone()} href={format!("{path}/progress")} download="petalogic-progress.txt">
                        <Text text={language.say(words::SAVE_PROGRESS)} />
                    </a>
                }
            }
            <Share
                {language}
                label={words::ANSWERS_OF_ONE}
                file_name="petalogic-pupil.csv"
                text={move |()| export::csv(&for_text(), b',')}
                bytes={Callback::from(move |()| export::table_file(&for_file(), false))}
            />
        </Folded>
    }
}
