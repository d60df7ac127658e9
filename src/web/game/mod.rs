//! The game's page. The shell runs the state machine, and gives each screen the parts that it draws.

mod current;
mod home;
mod menu_screen;
mod menus;
mod play;
mod screens;
mod session;
mod shell;
mod speaking;
mod way_out;

pub use session::{Input, LoadMenus, Menus};
pub use shell::{Order, Shell, ShellProps};
