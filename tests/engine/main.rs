//! The engine through its public API, checked against a scorer that shares no code with it.

mod difficulty;
mod explain;
mod generator;
mod naive;
mod notation;
mod rating;
mod scoring;
mod solver;
mod strategies;
mod tableau;
