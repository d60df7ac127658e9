//! The garden: choose something below, then press a plot.

use yew::prelude::*;

use crate::game::event::Event;
use crate::game::garden::Item;
use crate::game::player::Player;
use crate::game::wording;
use crate::text::{Language, play, players};
use crate::web::game::menu_screen::MenuScreen;
use crate::web::widgets::{Button, Drawing, Flower, Icon, Purse, Text, sends};

#[derive(PartialEq, Properties)]
pub struct GardenProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub player: Player,
    pub seedling: Item,
    /// The plot that was just tended.
    pub resting: Option<usize>,
    pub lacks_coins: bool,
}

#[component]
pub fn Garden(props: &GardenProps) -> Html {
    let &GardenProps { language, ref send, ref player, seedling, resting, lacks_coins } = props;
    let (purse, coins) = (player.purse(), |count: u32| play::coins(language, count));
    let (offered, coming) = Item::on_offer(player.standing.coins_earned);
    let class = |item: Item| if item.price() > purse { "button tile dear" } else { "button tile" };
    let label =
        |item| players::priced(language, wording::item(language, item), coins(item.price()));
    let corner =
        html! { <div class="score"><Purse coins={purse as i32} label={coins(purse)} /></div> };
    html! {
        <MenuScreen {language} {send} title={players::GARDEN} {corner}>
            <div class="plots">
                for (plot, holds) in player.standing.garden.items().into_iter().enumerate() {
                    <Button
                        key={plot}
                        class="plot"
                        label={wording::plot(language, plot, holds)}
                        resting={resting == Some(plot)}
                        on_press={sends(send, Event::Tend(plot))}
                    >
                        if let Some(item) = holds {
                            { picture(item) }
                        }
                    </Button>
                }
            </div>
            <div class="shop" role="group" aria-label={language.say(players::TO_PLANT)}>
                for item in offered {
                    <Button
                        key={item.index()}
                        class={class(item)}
                        label={label(item)}
                        pressed={item == seedling}
                        on_press={sends(send, Event::ChooseSeedling(item))}
                    >
                        { picture(item) }
                        { price(item.price()) }
                    </Button>
                }
                if let Some(earned) = coming.map(Item::appears_at) {
                    <div
                        class="coming"
                        role="img"
                        aria-label={players::coming(language, coins(earned))}
                    >
                        <Icon name="lock" />
                        { price(earned) }
                    </div>
                }
            </div>
            if lacks_coins {
                <Text tag="p" class="tray note" text={language.say(players::TOO_FEW_COINS)} />
            }
        </MenuScreen>
    }
}

fn picture(item: Item) -> Html {
    match item.flower() {
        Some(kind) => html! { <Flower {kind} /> },
        None => html! { <Drawing class="flower" name={format!("thing-{}", item.index())} /> },
    }
}

fn price(coins: u32) -> Html {
    html! {
        <div class="price">
            <Drawing class="coin" name="coin" />
            <Text text={coins.to_string()} />
        </div>
    }
}
