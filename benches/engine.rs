//! The engine's speed on one core: `cargo bench`.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use petalogic::engine::{Generator, Seed};

fn generator(board: &str) -> Generator {
    Generator::new(board.parse().unwrap()).unwrap()
}

fn generate(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("generate");
    group.throughput(Throughput::Elements(1));
    for board in ["4x5", "5x5", "6x10"] {
        let generator = generator(board);
        let mut indices = 0..;
        group.bench_function(board, |bencher| {
            bencher.iter(|| generator.puzzle(Seed(1), indices.next().unwrap()));
        });
    }
}

fn solve(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solve");
    group.throughput(Throughput::Elements(1));
    for board in ["4x5", "5x5", "6x10"] {
        let generator = generator(board);
        let puzzles: Vec<_> = (0..100).map(|index| generator.puzzle(Seed(1), index)).collect();
        let mut puzzles = puzzles.iter().cycle();
        group.bench_function(board, |bencher| {
            bencher.iter(|| black_box(puzzles.next().unwrap()).solve());
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    generate(&mut criterion);
    solve(&mut criterion);
    criterion.final_summary();
}
