//! Opening a pupil's card, or a class's pictures.

use std::rc::Rc;

use super::Game;
use crate::game::card::{Card, ClassCards};
use crate::game::chapters::Chapter;
use crate::game::player::{Part, Player};
use crate::game::save::{self, Request};
use crate::game::screen::Screen;
use crate::store::formats::progress::Entry;

impl Game {
    /// `address` is `card=CODE`, `class=CODE` or `class=CODE&pupil=INDEX`. A school's server adds
    /// `&key=` after the code, with each card's key and a `~` between them.
    pub(super) fn take_invitation(&mut self, address: &str) {
        if address.is_empty() {
            (self.screen, self.host.is_invited) = (Screen::Loading, false);
            return self.finish_opening();
        }
        let value = |name| address.split('&').find_map(|pair| pair.strip_prefix(name));
        let code = value("class=").or(value("card=")).unwrap_or_default();
        self.go(Screen::Players);
        self.is_unclaimed = true;
        let mut cards = match save::read_cards(code) {
            Ok(cards) => cards,
            Err(cause) => return self.refused_card = Some(cause),
        };
        let keys = value("key=").into_iter().flat_map(|keys| keys.split('~'));
        cards.iter_mut().zip(keys).for_each(|(card, key)| card.key = Card::key_in(key));
        let chosen = match value("class=") {
            Some(_) => value("pupil=").and_then(|index| index.parse().ok()),
            None => Some(0),
        };
        chosen.and_then(|index| cards.get(index)).inspect(|card| self.open_card(card));
        self.class =
            value("class=").map(|code| Rc::new(ClassCards { code: code.to_owned(), cards }));
    }

    fn open_card(&mut self, card: &Card) {
        if self.deleted_players.contains(&card.id) {
            self.deleted_players.retain(|&deleted| deleted != card.id);
            self.store(Request::MarkDeleted(card.id, false));
        }
        let blank = Player::unknown(self.player.id);
        self.choose_player(card.id);
        Rc::make_mut(&mut self.players).retain(|player| *player != blank);

        let Card { name, picture, carried, .. } = card;
        if (&self.player.nickname, self.player.picture) != (name, *picture) {
            (self.player.nickname, self.player.picture) = (name.clone(), *picture);
            self.player.date(Part::Looks, self.now.date_ms);
        }
        let is_known =
            |&idea: &Chapter| carried.stars.is_done(idea) || Some(idea) <= carried.reached;
        Chapter::all().filter(is_known).for_each(|idea| self.player.meet(idea));

        let (id, order, date_ms) = (self.new_id(), self.next_order(), self.now.date_ms);
        self.player.standing.take_in(order, carried);
        self.save_player(vec![Entry { id, order, date_ms, deed: save::write_carried(carried) }]);
        card.key.clone().into_iter().for_each(|key| self.store(Request::admit(card.id, key)));
    }
}
