mod classes;
mod lessons;
mod reports;
