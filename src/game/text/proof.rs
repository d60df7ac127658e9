//! A step of a proof in words: where to look, what that tells, and what follows.

use super::message::messages;
use super::{Language, flowers, phrases, reasons};
use crate::engine::explain::{Clash, Deduction, Ending, Evidence, Refutation};
use crate::engine::grid::Grid;
use crate::engine::{Puzzle, Step};

/// A longer refutation is told only as far as its first cases.
const MOST_SENTENCES: usize = 8;

messages! {
    LOOK_AT<1>: "Look at {0}.", "Kijk naar {0}.", "Mira {0}.";
    LOOK_AT_MARKS: "Look at the flowers that are left.", "Kijk naar de bloemen die over zijn.",
        "Mira las flores que quedan.";
    PUT<1>: "So put {0}.", "Zet dus {0}.", "Así que pon {0}.";
    CROSS_OUT<1>: "Cross out {0}.", "Streep {0} door.", "Tacha {0}.";
    ONLY_ONCE<1>: "Each flower is used only once, so cross out {0}.",
        "Elke bloem doet maar één keer mee, dus streep {0} door.",
        "Cada flor sale una sola vez, así que tacha {0}.";
    LAST_KIND<2>: "Only {0} is left for {1}.", "Alleen {0} is over voor {1}.", "Solo queda {0} para {1}.";
    LAST_KIND_UNSEEN<2>: "Only {0} is left for {1}, even though no row shows it.",
        "Alleen {0} is over voor {1}, ook al staat die bloem in geen enkele rij.",
        "Solo queda {0} para {1}, aunque no sale en ninguna fila.";

    SUPPOSE<2>: "Suppose {0} is in place {1}.", "Stel dat {0} op plek {1} staat.",
        "Imagina que {0} está en el lugar {1}.";
    THEN_PUT<2>: "Then, because of {0}, you must put {1}.", "Door {0} moet je dan {1} zetten.",
        "Entonces, por {0}, hay que poner {1}.";
    THEN_CROSS_OUT<2>: "Then, because of {0}, you must cross out {1}.", "Door {0} moet je dan {1} doorstrepen.",
        "Entonces, por {0}, hay que tachar {1}.";
    TRY_EACH<1>: "Try each flower that is left for place {0}.", "Probeer elke bloem die over is voor plek {0}.",
        "Prueba cada flor que queda para el lugar {0}.";
    TRY<1>: "Take {0}.", "Neem {0}.", "Pon {0}.";
    EACH_FAILS<1>: "However you go on from there, you cannot get the dots of {0} right.",
        "Hoe je daarna ook verdergaat, je krijgt de stippen van {0} niet kloppend.",
        "Sigas como sigas, no salen los puntos de {0}.";
    TOO_MANY_GREEN<1>: "But then row {0} gets too many green dots.", "Maar dan krijgt rij {0} te veel groene stippen.",
        "Pero entonces a la fila {0} le sobran puntos verdes.";
    TOO_FEW_GREEN<1>: "But then row {0} gets too few green dots.", "Maar dan krijgt rij {0} te weinig groene stippen.",
        "Pero entonces a la fila {0} le faltan puntos verdes.";
    TOO_MANY_ORANGE<1>: "But then row {0} gets too many orange dots.", "Maar dan krijgt rij {0} te veel oranje stippen.",
        "Pero entonces a la fila {0} le sobran puntos naranjas.";
    TOO_FEW_ORANGE<1>: "But then row {0} gets too few orange dots.", "Maar dan krijgt rij {0} te weinig oranje stippen.",
        "Pero entonces a la fila {0} le faltan puntos naranjas.";
    TOO_MANY_RED<1>: "But then row {0} gets too many red dots.", "Maar dan krijgt rij {0} te veel rode stippen.",
        "Pero entonces a la fila {0} le sobran puntos rojos.";
    TOO_FEW_RED<1>: "But then row {0} gets too few red dots.", "Maar dan krijgt rij {0} te weinig rode stippen.",
        "Pero entonces a la fila {0} le faltan puntos rojos.";
    NOTHING_LEFT<1>: "But then no flower is left for place {0}.", "Maar dan is er geen bloem over voor plek {0}.",
        "Pero entonces no queda ninguna flor para el lugar {0}.";
}

pub fn whole(language: Language, puzzle: &Puzzle, step: &Step) -> String {
    [reason(language, puzzle, step), conclusion(language, puzzle, step)].join(" ")
}

pub fn where_to_look(language: Language, step: &Step) -> String {
    match &step.clues()[..] {
        [] => LOOK_AT_MARKS.fill(language, []),
        rows => LOOK_AT.fill(language, [&phrases::rows(language, rows)]),
    }
}

pub fn reason(language: Language, puzzle: &Puzzle, step: &Step) -> String {
    match &step.evidence {
        Evidence::Deduction(deduction) => reasons::of(language, puzzle, deduction),
        Evidence::Supposition { place, kind, refutation } => {
            let mut story = Story { language, puzzle, sentences: Vec::new() };
            story
                .sentences
                .push(SUPPOSE.fill(language, [&flowers::the(language, *kind), &(place + 1)]));
            story.refute(refutation);
            story.sentences.join(" ")
        }
    }
}

pub fn conclusion(language: Language, puzzle: &Puzzle, step: &Step) -> String {
    let planted = match &step.evidence {
        Evidence::Deduction(deduction) => deduction.planted(),
        Evidence::Supposition { .. } => Grid::EMPTY,
    };
    let mut story = Story { language, puzzle, sentences: Vec::new() };
    if !planted.is_empty() {
        story.sentences.push(PUT.fill(language, [&phrases::cells(language, planted)]));
    }
    let crossed = step.before - step.found - planted.whole_places();
    if !crossed.is_empty() {
        story
            .sentences
            .push(CROSS_OUT.fill(language, [&phrases::crossed(language, crossed, step.found)]));
    }
    story.last_kinds(step.found.settled() - step.before.settled() - planted);
    if step.after != step.found {
        story
            .sentences
            .push(ONLY_ONCE.fill(language, [&phrases::cells(language, step.found - step.after)]));
        story.last_kinds(step.after.settled() - step.found.settled());
    }
    story.sentences.join(" ")
}

struct Story<'a> {
    language: Language,
    puzzle: &'a Puzzle,
    sentences: Vec<String>,
}

impl Story<'_> {
    fn last_kinds(&mut self, settled: Grid) {
        for kind in settled.kinds() {
            let sentence =
                if self.puzzle.shown_kinds().has(0, kind) { &LAST_KIND } else { &LAST_KIND_UNSEEN };
            let places = phrases::places(self.language, settled & Grid::of_kind(kind));
            self.sentences
                .push(sentence.fill(self.language, [&flowers::the(self.language, kind), &places]));
        }
    }

    fn refute(&mut self, refutation: &Refutation) {
        let language = self.language;
        refutation.chain.iter().for_each(|deduction| self.follow(deduction));
        match &refutation.ending {
            Ending::Clash(clash) => self.sentences.push(clash_sentence(language, *clash)),
            Ending::Cases(place, cases) => {
                self.sentences.push(TRY_EACH.fill(language, [&(place + 1)]));
                let nested = cases.iter().any(|(_, case)| case.clash().is_none());
                if nested || refutation.size() > MOST_SENTENCES {
                    let rows = phrases::rows(language, &refutation.clues());
                    return self.sentences.push(EACH_FAILS.fill(language, [&rows]));
                }
                for (kind, case) in cases {
                    self.sentences.push(TRY.fill(language, [&flowers::the(language, *kind)]));
                    self.refute(case);
                }
            }
        }
    }

    fn follow(&mut self, deduction: &Deduction) {
        let Deduction { before, found, after, .. } = *deduction;
        let (language, planted) = (self.language, deduction.planted());
        let rows = phrases::rows(language, &deduction.clue_list());
        self.sentences.push(if planted.is_empty() {
            THEN_CROSS_OUT
                .fill(language, [&rows, &phrases::crossed(language, before - found, found)])
        } else {
            THEN_PUT.fill(language, [&rows, &phrases::cells(language, planted)])
        });
        self.last_kinds(after.settled() - before.settled() - planted);
    }
}

fn clash_sentence(language: Language, clash: Clash) -> String {
    let (sentence, index) = match clash {
        Clash::TooManyGreen(row) => (&TOO_MANY_GREEN, row),
        Clash::TooFewGreen(row) => (&TOO_FEW_GREEN, row),
        Clash::TooManyOrange(row) => (&TOO_MANY_ORANGE, row),
        Clash::TooFewOrange(row) => (&TOO_FEW_ORANGE, row),
        Clash::TooManyRed(row) => (&TOO_MANY_RED, row),
        Clash::TooFewRed(row) => (&TOO_FEW_RED, row),
        Clash::NothingLeft(place) => (&NOTHING_LEFT, place),
    };
    sentence.fill(language, [&(index + 1)])
}
