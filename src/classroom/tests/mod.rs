mod classes;
mod desk;
mod lesson_kinds;
mod lessons;
mod reports;
