mod classes;
mod desk;
mod lessons;
mod reports;
