//! Beside the garden: the thing that comes next, and those to plant. While one is picked up, the spade.

use yew::prelude::*;

use crate::game::event::Event;
use crate::game::garden::{Item, picture};
use crate::text::{Language, garden, play};
use crate::web::widgets::{Button, Drawing, Text, sends};

#[derive(PartialEq, Properties)]
pub struct ShelfProps {
    pub language: Language,
    pub send: Callback<Event>,
    pub seedling: Item,
    pub coins: u32,
    pub drops: u32,
    pub lifted: Option<Item>,
    pub lacks_coins: bool,
}

#[component]
pub fn Shelf(props: &ShelfProps) -> Html {
    let &ShelfProps { language, ref send, seedling, coins, drops, lifted, .. } = props;
    let (offered, coming) = Item::on_offer(drops);
    let since = offered.first().map_or(0, |newest| newest.appears_at());
    let price = |item: Item| play::coins(language, item.price());
    let shop = use_node_ref();
    use_effect_with(shop.clone(), |shop| {
        // The thing that the hand would plant must be in view.
        let shop = shop.cast::<web_sys::Element>();
        let chosen = shop.as_ref().and_then(|it| it.query_selector("[aria-pressed=true]").ok()?);
        if let Some((shop, chosen)) = shop.zip(chosen) {
            let [all, one] = [&shop, &chosen].map(|it| it.get_bounding_client_rect());
            shop.scroll_by_with_x_and_y(one.right() - all.right(), 0.0);
        }
    });
    html! {
        <div class="shelf">
            if let Some(item) = lifted {
                <Button
                    class="button tile spade"
                    label={garden::dig(language, price(item))}
                    test_id="dig"
                    on_press={sends(send, Event::Dig)}
                >
                    <Drawing class="sample" name="shovel" />
                    { amount("coin", format!("+{}", item.price())) }
                </Button>
            } else if let Some(item) = coming {
                { next(language, item, since, drops) }
            }
            <div ref={shop} class="shop" role="group" aria-label={language.say(garden::TO_PLANT)}>
                for item in offered {
                    <Button
                        key={item.index()}
                        class={if item.price() > coins { "button tile dear" } else { "button tile" }}
                        label={garden::priced(language, item.name(language), price(item))}
                        pressed={item == seedling && lifted.is_none()}
                        on_press={sends(send, Event::ChooseSeedling(item))}
                    >
                        { sample(item) }
                        { amount("coin", item.price().to_string()) }
                    </Button>
                }
            </div>
            if props.lacks_coins {
                <Text tag="p" class="tray note" text={language.say(garden::TOO_FEW_COINS)} />
            }
        </div>
    }
}

/// With a bar that fills from the drops `since` which it has been next.
fn next(language: Language, item: Item, since: u32, drops: u32) -> Html {
    let needed = item.appears_at() - drops;
    let label = garden::coming(language, item.name(language), needed);
    html! {
        <div class="coming" role="img" aria-label={label.clone()} title={label.clone()} data-testid="coming">
            { sample(item) }
            { amount("drop", needed.to_string()) }
            <progress max={(item.appears_at() - since).to_string()} value={(drops - since).to_string()} />
            <Text tag="p" class="how" text={label} />
        </div>
    }
}

fn sample(item: Item) -> Html {
    html! { <div class="sample" aria-hidden="true">{ Html::from_html_unchecked(picture::sample(item).into()) }</div> }
}

fn amount(of: &'static str, text: String) -> Html {
    html! { <div class="price"><Drawing class="coin" name={of} /><Text {text} /></div> }
}
