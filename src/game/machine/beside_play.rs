//! The events that only the screens around a round send.

use super::{Game, Transfer};
use crate::game::event::Event;
use crate::game::garden::Held;
use crate::game::player::{MAX_NICKNAME_CHARS, Part};
use crate::game::save::{Reply, Request};
use crate::store::News;
use crate::text::one_line;

impl Game {
    /// For [`Game::beside_play`]. The game itself never names it, or it would be in the first load.
    pub fn handle_beside_play(&mut self, event: Event) {
        match event {
            Event::Open(chapter) => self.open_chapter(chapter),
            Event::KnowIt => self.begin_run(false),
            Event::Edit(edit) => self.try_row(edit),
            Event::Next => self.turn_scene(1),
            Event::Why(by) => self.turn_scene(by),

            Event::Prefer(preference) => self.prefer(preference),
            Event::Shortcuts(wanted) => {
                self.shortcuts = wanted;
                self.store(Request::SaveShortcuts(wanted));
            }
            Event::Rename(nickname) => {
                self.edit_player(Part::Looks, &|player| player.rename(&nickname))
            }
            Event::Sign(name) => self.signature = Some(one_line(&name, MAX_NICKNAME_CHARS)),
            Event::Depict(picture) => self.depict(picture),
            Event::ChoosePlayer(id) => self.choose_player(id),
            Event::Invited(address) => self.take_invitation(&address),
            Event::Assign(settings) => self.assign(settings),
            Event::Bank(bank) => self.take_bank(bank),
            Event::AddPlayer => self.add_player(),
            Event::DeletePlayer => self.delete_player(),
            Event::ChooseSeedling(seedling) => self.held = Held { seedling, lifted: None },
            Event::Tend(plot) => self.tend(plot),
            Event::Dig => self.dig(),
            Event::ReviewPast(index) => self.review_past(index),
            Event::Export { everyone } => self.export(everyone),
            Event::Copied => self.transfer = Some(Transfer::Copied),
            Event::Import(code) => self.import(code),
            Event::Stored(News::Reply(Reply::Imported { players, new_answers })) => {
                self.welcome(players, new_answers)
            }
            _ => {}
        }
    }
}
