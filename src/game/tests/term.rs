//! Simulated children, who play the game itself for twelve weeks of thirty puzzles.

use super::device::Device;
use super::table::Table;
use crate::engine::Seed;
use crate::engine::rating::draw_score;
use crate::engine::seed::Random;
use crate::game::Screen;
use crate::game::event::Event;
use crate::game::garden::{Item, PLOTS};

const WEEKS: usize = 12;
const PUZZLES_A_WEEK: usize = 30;
const CHILDREN: u64 = 10;

#[derive(Clone, Copy, Debug)]
enum Child {
    /// With an ability in logits, and a slowness: the share of the time left that they use up too, and
    /// of the puzzles on which they take a hint.
    Thinker(f64, f64),
    Guesser,
}

fn answer(table: &mut Table, child: Child, random: &mut Random) {
    let turn = table.turn().clone();
    let Child::Thinker(ability, slowness) = child else {
        table.wait(1000).answer(&turn.puzzle.board().random_code(random).to_string());
        return;
    };
    if random.fraction() < slowness {
        table.wait(1000).send(Event::Hint).send(Event::CloseGuide);
    }
    let score = draw_score(ability - turn.difficulty, random.fraction());
    let share = 1.0 - score.abs() * (1.0 - slowness);
    table.wait((0.95 * share * f64::from(turn.limit_ms.unwrap_or(40_000))) as u64);
    if score > 0.0 {
        table.answer_rightly()
    } else {
        table.answer_wrongly()
    };
}

/// A thinker saves for the cheapest thing that the garden lacks. A guesser spends at once.
fn shop(table: &mut Table, child: Child) {
    let (plants, standing) = (table.plants(), &table.game.player.standing);
    let (offered, _) = Item::on_offer(standing.drops());
    let affordable = offered.into_iter().filter(|item| item.price() <= standing.purse.coins());
    let is_new = |item: &Item| plants.iter().all(|&(_, planted)| planted != item.index());
    let wanted = match child {
        Child::Thinker(..) => affordable.filter(is_new).min_by_key(|item| item.price()),
        Child::Guesser => affordable.max_by_key(|item| (is_new(item), item.price())),
    };
    if let Some(item) = wanted.filter(|_| plants.len() < PLOTS) {
        table.send(Event::Pause).plant(plants.len(), item.index()).send(Event::Resume);
    }
}

struct Term {
    /// How many different things the garden has after each week.
    things: Vec<usize>,
    /// The garden and the purse together.
    worth: u32,
}

fn term(child: Child, number: u64) -> Term {
    let (mut table, mut random) = (Device::numbered(number).open(""), Seed(number).random(0));
    let mut things = Vec::new();
    for _ in 0..WEEKS {
        table.date_shift_ms += 7 * 86_400_000;
        for _ in 0..PUZZLES_A_WEEK {
            if table.game.screen != Screen::Play {
                table.wait(1000).send(Event::Start);
            }
            answer(&mut table, child, &mut random);
            shop(table.next().wait(1000), child);
        }
        let plants = table.plants();
        things
            .push(Item::all().filter(|item| plants.iter().any(|it| it.1 == item.index())).count());
    }
    let planted: u32 =
        table.plants().iter().map(|&(_, item)| Item::new(item).unwrap().price()).sum();
    Term { things, worth: planted + table.game.player.purse() }
}

#[test]
fn over_a_term_each_child_gets_something_new_every_week_and_a_guesser_far_less() {
    let children = [
        ("struggling", Child::Thinker(-5.5, 0.4)),
        ("slow", Child::Thinker(-4.0, 0.4)),
        ("average", Child::Thinker(0.0, 0.0)),
        ("quick", Child::Thinker(8.0, 0.0)),
        ("guessing", Child::Guesser),
    ];
    let all = children.map(|(name, child)| {
        let terms: Vec<_> = (0..CHILDREN).map(|number| term(child, number)).collect();
        let things = terms.iter().map(|term| term.things[WEEKS - 1]).sum::<usize>() as f64;
        let worth = f64::from(terms.iter().map(|term| term.worth).sum::<u32>());
        let [things, worth] = [things, worth].map(|sum| sum / CHILDREN as f64);
        let empty_weeks = terms.iter().flat_map(|term| term.things.windows(2)).filter(|two| two[0] == two[1]);
        let empty_weeks = empty_weeks.count();
        println!("{name}: {things:.1} different things, worth {worth:.0}; {empty_weeks} weeks with nothing new");
        assert!(terms.iter().all(|term| term.things[WEEKS - 1] < Item::all().count()), "{name} ran out");
        (things, worth, empty_weeks)
    });
    let [struggling, slow, average, quick, guesser] = all;
    assert_eq!([slow.2, average.2, quick.2], [0; 3]);
    // A child who fails nearly half of level 1 has weeks that cannot be told from guessing.
    assert!(10 * struggling.2 < CHILDREN as usize * (WEEKS - 1));
    assert!(4.0 * guesser.0 < struggling.0 && 3.0 * guesser.1 < average.1);
}
