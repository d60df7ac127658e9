//! The drawings, which stand once in the page and are referred to by name.

use yew::prelude::*;

use crate::engine::{Code, Kind};
use crate::text::{Language, phrases};

pub const FLOWER_ART: &str = include_str!("../../../static/art/flowers.svg");

#[component]
pub fn Sprites() -> Html {
    let others = concat!(
        include_str!("../../../static/art/icons.svg"),
        include_str!("../../../static/art/animals.svg"),
    );
    sheet([FLOWER_ART, others].concat())
}

/// Those that only the menus and the classic game have, and the first load can do without.
#[component]
pub fn MoreSprites() -> Html {
    sheet(include_str!("../../../static/art/more-icons.svg").to_owned())
}

fn sheet(sprites: String) -> Html {
    html! {
        <div class="sprites" aria-hidden="true">{ Html::from_html_unchecked(sprites.into()) }</div>
    }
}

fn symbol(class: &'static str, prefix: &str, name: &str) -> Html {
    html! { <svg {class} aria-hidden="true"><use href={["#", prefix, name].concat()} /></svg> }
}

#[derive(PartialEq, Properties)]
pub struct DrawingProps {
    /// The id of a symbol in `static/art`.
    pub name: AttrValue,
    #[prop_or_default]
    pub class: &'static str,
}

#[component]
pub fn Drawing(DrawingProps { name, class }: &DrawingProps) -> Html {
    symbol(class, "", name)
}

#[derive(PartialEq, Properties)]
pub struct IconProps {
    pub name: &'static str,
}

#[component]
pub fn Icon(IconProps { name }: &IconProps) -> Html {
    symbol("icon", "icon-", name)
}

#[derive(PartialEq, Properties)]
pub struct FlowerProps {
    pub kind: Kind,
    #[prop_or_default]
    pub lit: bool,
}

#[component]
pub fn Flower(&FlowerProps { kind, lit }: &FlowerProps) -> Html {
    symbol(if lit { "flower lit" } else { "flower" }, "flower-", &kind.to_string())
}

#[derive(PartialEq, Properties)]
pub struct FlowersProps {
    pub kinds: Vec<Kind>,
    pub class: &'static str,
    /// What a screen reader says. Without it they are decoration.
    #[prop_or_default]
    pub label: Option<AttrValue>,
}

#[component]
pub fn Flowers(&FlowersProps { ref kinds, class, ref label }: &FlowersProps) -> Html {
    html! {
        <div {class} role={label.is_some().then_some("img")} aria-label={label.clone()}>
            for (place, &kind) in kinds.iter().enumerate() {
                <Flower key={place} {kind} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CodeRowProps {
    pub language: Language,
    pub code: Code,
}

/// A row of flowers that a screen reader reads out.
#[component]
pub fn CodeRow(&CodeRowProps { language, code }: &CodeRowProps) -> Html {
    html! { <Flowers class="code" kinds={code.to_vec()} label={phrases::names(language, &code)} /> }
}

#[derive(PartialEq, Properties)]
pub struct PictureProps {
    /// From `crate::drawing`, which escapes the text in it.
    pub svg: AttrValue,
    pub label: AttrValue,
    #[prop_or_default]
    pub class: &'static str,
}

/// A chart or a QR code.
#[component]
pub fn Picture(&PictureProps { ref svg, ref label, class }: &PictureProps) -> Html {
    html! {
        <div {class} role="img" aria-label={label.clone()}>
            { Html::from_html_unchecked(svg.clone()) }
        </div>
    }
}
