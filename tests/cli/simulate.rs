use serde_json::Value;

use crate::run::run;

fn curve(run: &Value, name: &str) -> Vec<f64> {
    run[name].as_array().unwrap().iter().map(|value| value.as_f64().unwrap()).collect()
}

#[test]
fn simulated_pupils_are_found_quickly_and_followed() {
    let [standard] = &run("simulate --pupils 1500 --answers 100 --seed 5 --json").json()[..] else {
        panic!("not one line")
    };
    let rmse = curve(standard, "rmse");
    assert!(
        rmse.len() == 100 && rmse[9] <= 0.9 && rmse[19] <= 0.55 && rmse[39] <= 0.36,
        "{rmse:?}"
    );
    let success = curve(standard, "success")[20..].iter().sum::<f64>() / 80.0;
    assert!((0.67..=0.73).contains(&success), "{success}");

    let other = |case: &str, estimator: &str, name: &str| {
        let mut others = standard["others"].as_array().unwrap().iter();
        curve(
            others.find(|run| run["case"] == case && run["estimator"] == estimator).unwrap(),
            name,
        )
    };
    assert!(other("standard", "elo", "rmse")[39] > 3.0);
    assert!(other("mispredicted", "bayes", "rmse")[39] < 0.5);
    assert!(other("improving", "bayes", "rmse")[99] < 0.55);
    assert!(other("guesser", "bayes", "level")[20..].iter().all(|&level| level < 1.5));
}

#[test]
fn no_pupils_is_refused() {
    let ran = run("simulate --pupils 0");
    assert!(ran.status == 2 && ran.stderr.contains("--pupils"));
}

#[test]
fn days_of_work_are_refused_with_the_limit() {
    let ran = run("simulate --pupils 1000000 --answers 100000");
    assert!(ran.status == 2 && ran.stderr.contains("at most 10000000"), "{}", ran.stderr);
}
