use petalogic::engine::{Elo, expected_score, signed_residual_time};

/// From the manual of the TwoA library.
#[test]
fn elo_matches_the_published_vectors() {
    for (right, seconds, ability) in [
        (true, 120.0, 6.02325541671409),
        (true, 600.0, 6.00560541671409),
        (false, 120.0, 5.96589291671409),
    ] {
        let (mut pupil, mut puzzle) = (Elo::new(6.0), Elo::new(5.5));
        Elo::play(&mut pupil, &mut puzzle, signed_residual_time(right, seconds, 900.0), [0.0; 2]);
        assert!((pupil.rating - ability).abs() < 1e-12, "{pupil:?}");
        assert!((puzzle.rating - (11.5 - ability)).abs() < 1e-12, "{puzzle:?}");
    }
}

#[test]
fn uncertainty_falls_with_answers_and_rises_with_days() {
    let (mut pupil, mut puzzle) = (Elo::new(0.0), Elo::new(0.0));
    (0..50).for_each(|_| Elo::play(&mut pupil, &mut puzzle, 0.0, [0.0; 2]));
    Elo::play(&mut pupil, &mut puzzle, 0.0, [15.0, 0.0]);
    assert!((pupil.uncertainty - 0.475).abs() < 1e-12 && puzzle.uncertainty == 0.0);
}

#[test]
fn the_expected_score_is_the_mean_of_the_density() {
    for gap in [-12.0, -1.0, -1e-5, 1e-3, 0.85, 6.0_f64] {
        let scores = (0..20_000).map(|step| (f64::from(step) + 0.5) / 10_000.0 - 1.0);
        let mean: f64 = scores
            .map(|score| score * gap * (gap * score).exp() / (2.0 * gap.sinh()) / 10_000.0)
            .sum();
        assert!((expected_score(gap) - mean).abs() < 1e-6, "{gap}");
    }
}
