//! The words of the teacher's page. The Dutch and Spanish are model-made translations.

pub mod class;
pub mod lesson;
pub mod logs;
pub mod research;
