//! Real servers on loopback, with the game's own courier and the desk's own edits.

/// Runs each of these functions on both databases. PostgreSQL's need the one that `scripts/test` starts.
macro_rules! on_both_databases {
    ($($name:ident),* $(,)?) => {
        mod on_sqlite {
            $(#[test]
            fn $name() {
                super::$name(super::Kind::Sqlite)
            })*
        }

        mod on_postgres {
            $(#[test]
            #[ignore = "scripts/test runs it, with PETALOGIC_TEST_POSTGRES"]
            fn $name() {
                super::$name(super::Kind::Postgres)
            })*
        }
    };
}

mod accounts;
mod bank;
mod classes;
mod guards;
mod people;
mod pupils;
mod running;
mod storage;
