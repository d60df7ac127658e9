use super::table::Table;
use crate::engine::Seed;
use crate::game::event::Event;
use crate::game::learner::{Challenge, Estimator};
use crate::game::mastery::{Mastery, mastery};
use crate::game::simulation::{Case, Simulation};

const DAY_MS: u64 = 86_400_000;

/// The levels served while `act` ends each of `count` puzzles.
fn levels(table: &mut Table, count: usize, act: impl Fn(&mut Table)) -> Vec<u8> {
    let play = |_| {
        let level = table.turn().level().number();
        act(table.wait(1000));
        table.next();
        level
    };
    (0..count).map(play).collect()
}

fn solve(table: &mut Table) {
    table.answer_rightly();
}

fn rating(table: &Table) -> f64 {
    table.game.player.standing.learner.ability.mean
}

#[test]
fn a_quick_child_starts_at_level_one_and_rises_three_at_most() {
    let levels = levels(&mut Table::playing("count=100"), 16, solve);
    assert_eq!(levels[0], 1);
    assert!(levels.windows(2).all(|pair| pair[1] <= pair[0] + 3) && levels[15] >= 28, "{levels:?}");
}

#[test]
fn a_child_who_only_skips_or_times_out_gets_easier_puzzles() {
    let skip: fn(&mut Table) = |table| _ = table.send(Event::Skip);
    for give_up in [skip, |table| _ = table.wait(240_000).send(Event::Wake)] {
        let mut table = Table::knowing_all("count=100");
        levels(&mut table, 7, solve);
        let levels = levels(&mut table, 30, give_up);
        assert!(
            levels.is_sorted_by(|a, b| a >= b) && levels[0] >= 15 && levels[29] <= 3,
            "{levels:?}"
        );
    }
}

#[test]
fn hints_skips_and_late_guesses_are_no_way_to_climb() {
    let ways: [fn(&mut Table); 4] = [
        |table| _ = table.send(Event::Hint).answer_rightly(),
        |table| _ = table.send(Event::Skip),
        |table| _ = table.wait(240_000).send(Event::Wake),
        |table| {
            let wrong = table.turn().puzzle.clues()[0].guess.to_string();
            table.wait(178_000).answer(&wrong);
        },
    ];
    for way in ways {
        let mut table = Table::playing("level=30&count=100");
        levels(&mut table, 10, way);
        assert!(table.logged().iter().all(|entry| entry.rating_after <= entry.rating_before));
    }
}

#[test]
fn replaying_a_known_puzzle_is_no_way_to_climb() {
    let mut table = Table::playing(&format!("puzzle={}", ["2x3.AB-or.CA-or"; 6].join(",")));
    levels(&mut table, 5, solve);
    assert_eq!(rating(&table), table.logged()[0].rating_after);
}

#[test]
fn without_the_usual_limit_only_right_or_wrong_counts() {
    let after = |settings: &str, ms| {
        rating(
            Table::playing(&format!("puzzle=2x3.AB-or.CA-or&{settings}")).wait(ms).answer_rightly(),
        )
    };
    assert!(after("", 1000) > after("", 30_000));
    for (settings, ms) in
        [("timer=off", 500_000), ("seconds=3600", 1000), ("seconds=3600", 3_000_000)]
    {
        assert_eq!(after(settings, ms), after("timer=off", 1000));
    }
    assert!(after("seconds=3600", 1000) < after("", 1000));
}

#[test]
fn after_a_holiday_the_rating_moves_faster() {
    let drop_after = |days| {
        let mut table = Table::playing("level=12&count=100&timer=off&seed=1");
        for _ in 0..20 {
            table.answer_rightly().next().wait(500).send(Event::Skip).next();
        }
        let before = rating(&table);
        before - rating(table.wait(days * DAY_MS + 500).send(Event::Skip))
    };
    assert!(drop_after(42) > 2.5 * drop_after(0));
}

#[test]
fn easy_normal_and_hard_give_their_chances() {
    let simulation = Simulation::new(Seed(1));
    for (challenge, chance) in Challenge::ALL.into_iter().zip([0.9, 0.7, 0.6]) {
        let success = simulation.run(Case::Standard, Estimator::Bayes, challenge, 300, 100).success;
        assert!((success[20..].iter().sum::<f64>() / 80.0 - chance).abs() < 0.03, "{challenge:?}");
    }
}

#[test]
fn a_researcher_can_select_the_published_elo() {
    let mut table = Table::playing("rating=elo&count=100");
    assert!(levels(&mut table, 20, solve).iter().all(|&level| level <= 8));
    let last = table.logged()[19];
    assert_eq!(
        (last.estimator, last.rating_after),
        (Estimator::Elo, table.game.player.standing.learner.elo.rating)
    );
}

#[test]
fn the_last_twenty_puzzles_do_not_come_back_even_in_a_later_round() {
    let mut table = Table::playing("level=3&count=7");
    for _ in 0..6 {
        levels(&mut table, 7, solve);
        table.wait(1000).send(Event::Start);
    }
    let puzzles: Vec<_> = table.logged().iter().map(|entry| &entry.puzzle).collect();
    assert!(puzzles.windows(21).all(|run| !run[..20].contains(&run[20])));
}

#[test]
fn mastery_follows_the_puzzles_solved_alone() {
    let log = |query: &str| {
        let mut table = Table::playing(query);
        levels(&mut table, 6, solve);
        table.device.log(table.game.player.id)
    };
    assert_eq!(mastery(&[])[..2], [Mastery::Next, Mastery::Later]);
    assert_eq!(mastery(&log("board=1x5"))[..3], [Mastery::Mastered, Mastery::Next, Mastery::Later]);
    assert_eq!(
        mastery(&log(&format!("puzzle={}", ["3x2.BAB-grr"; 7].join(","))))[5],
        Mastery::Later
    );
    assert_eq!(mastery(&log("level=30")), [Mastery::Mastered; 6]);
}
