//! An idea in one picture, and the card that shows it over a puzzle.

use yew::prelude::*;

use super::answer_row::Thought;
use super::art::{Flower, Icon};
use super::button::Button;
use super::clue_list::ClueRow;
use super::text::Text;
use crate::engine::Rule;
use crate::game::chapters::{Chapter, Glimpse};
use crate::text::{Language, help};

/// A screen reader gets the idea's sentence instead.
pub fn glimpse(language: Language, chapter: Chapter) -> Html {
    let Some(Glimpse { rows, answer, is_supposed }) = Glimpse::of(chapter) else {
        return Html::default();
    };
    html! {
        <div class="glimpse" aria-hidden="true" data-size={answer.len().to_string()}>
            for (clue, lit) in rows {
                <ClueRow
                    key={lit.index}
                    {language}
                    index={lit.index}
                    {clue}
                    would_get={is_supposed.then(|| Rule::Standard.score(clue.guess, answer))}
                    clashes={is_supposed}
                    lit={(!is_supposed).then(|| lit.clone())}
                />
            }
            <div class="row bed-row">
                <div class="number" />
                for (place, &kind) in answer.iter().enumerate() {
                    <div key={place} class="bed-place">
                        if is_supposed {
                            <Thought {kind} questioned=true />
                        } else {
                            <Flower {kind} />
                        }
                    </div>
                }
                <Icon name={if is_supposed { "close" } else { "ok" }} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct IdeaCardProps {
    pub language: Language,
    pub chapter: Chapter,
    /// Whether another idea comes when this one is put away.
    pub has_more: bool,
    pub on_close: Callback<()>,
}

/// It takes the key's place.
#[component]
pub fn IdeaCard(
    &IdeaCardProps { language, chapter, has_more, ref on_close }: &IdeaCardProps,
) -> Html {
    html! {
        <div class="idea card" role="note" data-testid="idea" data-value={chapter.name()}>
            { glimpse(language, chapter) }
            <Text tag="p" text={language.say(chapter.idea().words)} />
            <Button
                class={if has_more { "button round sunny" } else { "button round" }}
                icon={if has_more { "on" } else { "close" }}
                label={language.say(if has_more { help::NEXT_IDEA } else { help::CLOSE })}
                test_id="close-idea"
                on_press={on_close}
            />
        </div>
    }
}
