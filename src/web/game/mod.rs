//! The game's page. The shell runs the state machine, and gives each screen the parts that it draws.

mod current;
mod home;
mod later;
mod menu_screen;
mod menus;
mod opening;
mod play;
mod school;
mod screens;
mod session;
mod shell;
mod speaking;
mod way_out;

pub use later::{LatePart, LoadLatePart};
pub use session::Input;
pub use shell::{Order, Shell, ShellProps};
