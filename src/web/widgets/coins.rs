//! The coins at stake, the round's score that they fly to, and the purse.

use yew::prelude::*;

use super::art::{Drawing, Icon};
use super::text::Text;
use crate::text::{Language, menus, play};

const MOST_IN_FLIGHT: u32 = 6;

#[derive(PartialEq, Properties)]
pub struct CoinsProps {
    pub language: Language,
    pub left: u32,
    /// How many there were at the start.
    pub full: u32,
    pub hidden: bool,
}

#[component]
pub fn Coins(&CoinsProps { language, left, full, hidden }: &CoinsProps) -> Html {
    let class = |index| if index < left { "coin" } else { "coin gone" };
    html! {
        <div class={if full == 0 { "coins none" } else { "coins" }} data-testid="coins" data-value={left.to_string()}>
            if hidden {
                <div class="tray closed" role="img" aria-label={language.say(play::COINS_HIDDEN)}>
                    <Drawing class="coin" name="coin" />
                    <Icon name="hidden" />
                </div>
            } else {
                <div class="tray" role="img" aria-label={play::coins_left(language, left)}>
                    <div class="heap">
                        for index in 0..full {
                            <Drawing key={index} class={class(index)} name="coin" />
                        }
                    </div>
                    <Text class="count" text={left.to_string()} />
                </div>
            }
        </div>
    }
}

/// The player's own coins, in a money bag.
pub fn purse(language: Language, coins: u32) -> Html {
    html! {
        <div
            class="purse tray"
            role="img"
            aria-label={menus::purse(language, play::coins(language, coins))}
            data-testid="total"
            data-value={coins.to_string()}
        >
            <Drawing class="bag" name="purse" />
            <Text class="count" text={coins.to_string()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ScoreProps {
    pub language: Language,
    pub score: i32,
    /// What the last answer changed it by.
    #[prop_or_default]
    pub change: i32,
}

#[component]
pub fn Score(&ScoreProps { language, score, change }: &ScoreProps) -> Html {
    html! {
        <div class="score" data-testid="score" data-value={score.to_string()}>
            <div class="tray" role="img" aria-label={play::score(language, score)}>
                <Drawing class="coin" name="rosette" />
                <Text class="count" text={score.to_string().replace('-', "−")} />
                <div class={if change > 0 { "flight won" } else { "flight lost" }}>
                    for index in 0..change.unsigned_abs().min(MOST_IN_FLIGHT) {
                        <Drawing key={index} class="coin" name="coin" />
                    }
                </div>
            </div>
        </div>
    }
}
