//! A player's picture.

use yew::prelude::*;

use super::art;
use super::markup::text;
use crate::game::player::{Picture, Player};

const CLASSES: [&str; Picture::COLOURS as usize] = [
    "avatar colour-0",
    "avatar colour-1",
    "avatar colour-2",
    "avatar colour-3",
    "avatar colour-4",
    "avatar colour-5",
];

pub fn view(picture: Picture) -> Html {
    art::drawing(CLASSES[usize::from(picture.colour)], &format!("animal-{}", picture.animal))
}

/// The picture, with the nickname if there is one.
pub fn face(player: &Player) -> Vec<Html> {
    vec![view(player.picture), text("word", player.nickname.clone())]
}
