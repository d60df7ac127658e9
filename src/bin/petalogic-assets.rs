//! Writes the words and the types into the folder that is named, or else into Trunk's.

use std::env;
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let site = env::args_os().nth(1).or_else(|| env::var_os("TRUNK_STAGING_DIR"));
    Ok(petalogic::assets::write(site.ok_or("name the site's folder")?.as_ref())?)
}
