mod contests;
mod sittings;
