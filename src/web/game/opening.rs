//! The game that a host asks for.

use crate::game::Game;
use crate::game::settings::Settings;
use crate::web::browser::host::Host;
use crate::web::browser::page;

/// What the first load can open by itself, and whether that is all that the host has asked for.
pub fn plain_game(host: &Host) -> (Game, bool) {
    let settings = Settings::read_in_notation(&host.settings());
    let is_whole = settings.refused.is_empty() && host.bookmark().is_none();
    (game_with(host, settings), is_whole)
}

/// Also with typed puzzles, and in an LMS.
pub fn any_game(host: &Host) -> Game {
    let game = game_with(host, Settings::read(&host.settings()));
    match host.bookmark() {
        Some(bookmark) => game.in_lms(&bookmark, page::now()),
        None => game,
    }
}

fn game_with(host: &Host, settings: Settings) -> Game {
    let mut game =
        Game::new(settings.in_scope(&host.scope()).into(), page::language(), page::random_seed());
    game.host = host.hosting();
    game
}
