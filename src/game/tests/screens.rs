use super::table::Table;
use crate::game::Screen;
use crate::game::event::Event;
use crate::game::preferences::{Preference, Timer};
use crate::game::settings::Open;

#[test]
fn back_leads_home_a_screen_at_a_time() {
    let mut table = Table::at_home("");
    table.send(Event::Go(Screen::ConfirmDelete));
    assert_eq!(table.game.depth(), 3);
    let screens = [(); 4].map(|()| table.send(Event::Back).game.screen);
    assert_eq!(screens, [Screen::Profile, Screen::Players, Screen::Home, Screen::Home]);
}

#[test]
fn back_from_a_puzzle_stops_its_clock_and_keeps_the_round() {
    let mut table = Table::playing("puzzle=2x3.AB-oo");
    table.press("B").wait(1000).send(Event::Back).wait(60_000).send(Event::Start);
    assert_eq!((table.row(), table.turn().effort.time_ms), ("B_".to_owned(), 1000));
}

#[test]
fn back_just_after_an_answer_leaves_the_first_screen_working() {
    let mut table = Table::playing("puzzle=2x3.AB-oo,2x3.AB-oo");
    table.answer("BA").send(Event::Back).send(Event::Go(Screen::Garden));
    assert_eq!(table.game.screen, Screen::Garden);
}

#[test]
fn a_double_press_on_a_plot_plants_once() {
    let mut table = Table::playing("puzzle=2x3.AB-oo,2x3.AB-oo,2x3.AB-oo");
    for _ in 0..3 {
        table.answer("BA").next();
    }
    table.wait(1000).send(Event::Go(Screen::Garden));
    table.send(Event::Tend(0)).wait(200).send(Event::Tend(0)).send(Event::Tend(1));
    assert_eq!(table.game.player.standing.garden.0[..2].iter().flatten().count(), 2);
    assert_eq!(table.game.lifted_plot(), None);
    table.dig(1);
    assert_eq!(table.game.player.standing.garden.0[1], None);
}

#[test]
fn options_leave_out_what_the_link_fixes_and_what_would_change_nothing() {
    let open = |table: &Table| table.game.settings.leave_open(table.game.preferences());
    let all = Open { board: true, challenge: true, timer: true, stretch: true, language: true };
    let mut table = Table::at_home("");
    assert_eq!(open(&table), all);
    table.send(Event::Prefer(Preference::Timer(Timer::Off)));
    assert_eq!(open(&table), Open { stretch: false, ..all });
    assert_eq!(
        open(&Table::at_home("levels=2-5&lang=nl")),
        Open { board: false, language: false, ..all }
    );
    let fixed = Open { board: false, challenge: false, timer: false, ..all };
    assert_eq!(open(&Table::at_home("board=2x3&timer=shown")), fixed);
}
