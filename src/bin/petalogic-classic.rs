//! The classic game in a browser: a download of its own, so that the deductive game's stays small.

fn main() {
    petalogic::web::classic::run();
}
