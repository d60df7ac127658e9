//! The game in a browser.

fn main() {
    petalogic::web::run();
}
