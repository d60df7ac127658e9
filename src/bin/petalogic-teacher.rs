//! The teacher's page in a browser: a download of its own, so that the game's stays small.

fn main() {
    petalogic::web::teacher::run();
}
