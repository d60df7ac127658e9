//! A player's picture.

use yew::prelude::*;

use super::art::Drawing;
use crate::game::player::Picture;

const CLASSES: [&str; Picture::COLOURS as usize] = [
    "avatar colour-0",
    "avatar colour-1",
    "avatar colour-2",
    "avatar colour-3",
    "avatar colour-4",
    "avatar colour-5",
];

#[derive(PartialEq, Properties)]
pub struct AvatarProps {
    pub picture: Picture,
}

#[component]
pub fn Avatar(AvatarProps { picture }: &AvatarProps) -> Html {
    let class = CLASSES[usize::from(picture.colour)];
    html! { <Drawing {class} name={format!("animal-{}", picture.animal)} /> }
}
