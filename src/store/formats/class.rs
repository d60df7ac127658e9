//! What a teacher has named. A class's other records are its hand-ins.

use serde::{Deserialize, Serialize};

use crate::store::codec::Format;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClassRecord {
    Class {
        id: u64,
        name: String,
    },
    /// The teacher's name for whoever handed in with this player's id and nickname.
    Name {
        player: u64,
        nickname: String,
        name: String,
    },
}

impl Format for ClassRecord {
    const MARK: &str = "PETALOGIC-CLASS";
    const VERSION: u32 = 1;
}
