mod disk;
mod keeping;
mod merging;

pub use disk::{Disk, Fault};
