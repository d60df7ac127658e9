//! The screens of the game, and the way back from each.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Loading,
    Home,
    Options,
    Play,
    Summary,
    Players,
    Profile,
    ConfirmDelete,
    Garden,
    Path,
    /// The first part of a chapter.
    Intro,
    /// With this page of past puzzles, the latest first.
    Progress(usize),
    /// A past puzzle, opened from this page of the progress.
    Past(usize),
    Transfer,
    HandIn,
}

impl Screen {
    /// Where the browser's Back leads. From the first screen it leaves the game.
    pub fn parent(self) -> Option<Self> {
        match self {
            Self::Loading | Self::Home => None,
            Self::Profile | Self::Transfer => Some(Self::Players),
            Self::ConfirmDelete => Some(Self::Profile),
            Self::Past(page) => Some(Self::Progress(page)),
            _ => Some(Self::Home),
        }
    }

    pub fn shows_log(self) -> bool {
        matches!(
            self,
            Self::Progress(_) | Self::Past(_) | Self::HandIn | Self::Path | Self::Summary
        )
    }

    /// Whether they are one screen, if perhaps on other pages.
    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}
