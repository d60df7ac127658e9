//! How a player on this device stands with the school's server.

use serde::{Deserialize, Serialize};

use crate::store::codec::Format;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// Of the cards that were opened here. The last is in use, and the others go once it has worked.
    pub keys: Vec<String>,
    pub lesson_id: u64,
    /// As a link's settings. Empty for adaptive play.
    pub lesson: String,
    pub exchanged: Exchanged,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Exchanged {
    /// These two are from the server's last receipt.
    pub epoch: u32,
    pub fetched: u32,
    /// The fingerprint of the server's copy of the profile.
    pub profile: u32,
    /// How many entries the log had when `unsent` was worked out, and their highest order.
    pub counted: (u32, u64),
    /// The keys of the entries that the server may lack.
    pub unsent: Vec<String>,
    /// Those that it has refused. They are offered again when the page next opens.
    pub refused: Vec<String>,
}

impl Format for Link {
    const MARK: &str = "PETALOGIC-LINK";
    const VERSION: u32 = 1;
}
