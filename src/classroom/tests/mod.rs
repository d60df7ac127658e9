mod classes;
mod desk;
mod habits;
mod lesson_kinds;
mod lessons;
mod reports;
