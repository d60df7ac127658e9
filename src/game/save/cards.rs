//! Cards as the code in a link.

use crate::game::card::Card;
use crate::game::carried::Carried;
use crate::game::chapters::{Chapter, OnPath, Stars};
use crate::game::player::{MAX_NICKNAME_CHARS, Picture};
use crate::store::formats::cards as packed;
use crate::store::formats::progress::Looks;
use crate::store::{Format, Unreadable};
use crate::text::one_line;

pub fn write_cards(cards: &[Card]) -> String {
    let furthest = |Card { carried, .. }: &Card| {
        Chapter::all().rfind(|&chapter| carried.stars.of(chapter) > 0).max(carried.reached)
    };
    let up_to =
        |last: Option<Chapter>| Chapter::all().filter(move |&chapter| Some(chapter) <= last);
    let mut lessons: Vec<_> = cards.iter().map(|card| card.lesson.clone()).collect();
    lessons.sort();
    lessons.dedup();
    let pack = |card: &Card| {
        let Picture { animal, colour } = card.picture;
        packed::Card {
            id: card.id,
            looks: Looks { animal, colour, nickname: card.name.clone() },
            lesson: lessons.binary_search(&card.lesson).unwrap_or(0) as u32,
            rated: card.carried.rated,
            stars: up_to(furthest(card)).map(|chapter| card.carried.stars.of(chapter)).collect(),
            reached: card.carried.reached.map(|chapter| chapter.index() as u8),
            received: card.carried.received,
        }
    };
    let chapters = up_to(cards.iter().filter_map(furthest).max());
    let chapters = chapters.map(|chapter| chapter.name().to_owned()).collect();
    packed::Cards { chapters, cards: cards.iter().map(pack).collect(), lessons }.encode()
}

/// A mail program may have escaped the code's colon, or dropped its final full stop.
pub fn read_cards(code: &str) -> Result<Vec<Card>, Unreadable> {
    let packed::Cards { chapters, lessons, cards } =
        Format::decode(&(code.replacen("%3A", ":", 1) + "."))?;
    let chapter = |index: usize| Chapter::named(chapters.get(index)?);
    let unpack = |card: packed::Card| {
        let mut stars = Stars::default();
        for (index, won) in card.stars.into_iter().enumerate() {
            chapter(index).inspect(|&chapter| stars.add(OnPath { chapter, stars: won }));
        }
        let reached = card.reached.and_then(|index| chapter(index.into()));
        Some(Card {
            id: card.id,
            name: one_line(&card.looks.nickname, MAX_NICKNAME_CHARS),
            picture: Picture::wrapping(card.looks.animal, card.looks.colour),
            lesson: lessons.get(card.lesson as usize)?.clone(),
            carried: Carried { rated: card.rated, stars, reached, received: card.received },
            key: None,
        })
    };
    cards.into_iter().map(unpack).collect::<Option<_>>().ok_or(Unreadable::Damaged)
}

/// What follows a site's address. The name and any key are after the `#`, which a browser never sends.
pub fn card_address(card: &Card) -> String {
    let one = std::slice::from_ref(card);
    format!("?{}#card={}{}", card.lesson, write_cards(one), Card::keys(one)).replacen("?#", "#", 1)
}

/// The same for the link that shows a class's pictures.
pub fn class_address(cards: &[Card]) -> String {
    format!("#class={}{}", write_cards(cards), Card::keys(cards))
}
