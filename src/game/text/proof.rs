//! A step of a proof in words: where to look, what that tells, and what follows.

use super::message::messages;
use super::{Language, flowers, phrases, reasons};
use crate::engine::explain::{Clash, Deduction, Evidence};
use crate::engine::grid::Grid;
use crate::engine::{Puzzle, Step};
use crate::game::scene::{self, Scene, Thought};

messages! {
    LOOK_AT<1>: "Look at {0}.", "Kijk naar {0}.", "Mira {0}.";
    LOOK_AT_MARKS: "Look at the flowers that are left.", "Kijk naar de bloemen die over zijn.",
        "Mira las flores que quedan.";
    PUT<1>: "So put {0}.", "Zet dus {0}.", "Así que pon {0}.";
    CROSS_OUT<1>: "Cross out {0}.", "Streep door: {0}.", "Tacha {0}.";
    ONLY_ONCE<1>: "Each flower is used only once, so cross out {0}.",
        "Elke bloem doet maar één keer mee, dus streep door: {0}.",
        "Cada flor sale una sola vez, así que tacha {0}.";
    LAST_KIND<2>: "Only {0} is left for {1}.", "Alleen {0} is over voor {1}.", "Solo queda {0} para {1}.";
    LAST_KIND_UNSEEN<2>: "Only {0} is left for {1}, even though no row shows it.",
        "Alleen {0} is over voor {1}, ook al staat die bloem in geen enkele rij.",
        "Solo queda {0} para {1}, aunque no sale en ninguna fila.";

    SUPPOSE<2>: "Suppose {0} is in {1}.", "Stel dat {0} op {1} staat.", "Imagina que {0} está en {1}.";
    WOULD_PUT<2>: "Then {0} would put {1}.", "Door {0} zou je dan dit zetten: {1}.",
        "Entonces, por {0}, habría que poner {1}.";
    WOULD_RULE_OUT<2>: "Then {0} would rule out {1}.", "Door {0} zou dan dit afvallen: {1}.",
        "Entonces, por {0}, habría que descartar {1}.";
    WOULD_REPEAT<1>: "Each flower is used only once, which would rule out {0}.",
        "Elke bloem doet maar één keer mee, dus dan zou dit afvallen: {0}.",
        "Cada flor sale una sola vez, y eso descartaría {0}.";
    WOULD_LEAVE<1>: "That would leave only {0}.", "Dan zou alleen dit overblijven: {0}.", "Solo quedaría {0}.";
    TRY_EACH<2>: "Now try each flower that is left for {0}: {1}.", "Probeer nu elke bloem die over is voor {0}: {1}.",
        "Ahora prueba cada flor que queda para {0}: {1}.";
    AND_SO_ON: "The other cases go wrong in the same way.", "De andere gevallen lopen net zo vast.",
        "Los demás casos fallan de la misma manera.";
    CANNOT_BE: "What we supposed cannot be.", "Wat we stelden, kan dus niet.", "Lo que imaginamos no puede ser.";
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

/// All of a step in one text, which leaves out the reasons for the deductions within a supposition.
pub fn whole(language: Language, puzzle: &Puzzle, step: &Step) -> String {
    let mut story = Story { language, puzzle, sentences: Vec::new() };
    scene::of(step).iter().for_each(|scene| story.tell(scene));
    story.sentences.push(conclusion(language, puzzle, step));
    story.sentences.join(" ")
}

pub fn scene(language: Language, puzzle: &Puzzle, scene: &Scene) -> String {
    let mut story = Story { language, puzzle, sentences: Vec::new() };
    if let Thought::WouldFollow(deduction) = &scene.thought {
        story.sentences.push(reasons::of(language, puzzle, deduction));
    }
    story.tell(scene);
    story.sentences.join(" ")
}

pub fn where_to_look(language: Language, step: &Step) -> String {
    match &step.clues()[..] {
        [] => LOOK_AT_MARKS.fill(language, []),
        rows => LOOK_AT.fill(language, [&phrases::rows(language, rows)]),
    }
}

pub fn conclusion(language: Language, puzzle: &Puzzle, step: &Step) -> String {
    let mut story = Story { language, puzzle, sentences: Vec::new() };
    let planted = match &step.evidence {
        Evidence::Deduction(deduction) => deduction.planted(),
        Evidence::Supposition { .. } => {
            story.sentences.push(CANNOT_BE.fill(language, []));
            Grid::EMPTY
        }
    };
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

    fn tell(&mut self, scene: &Scene) {
        let language = self.language;
        let places = |cells| phrases::places(language, cells);
        let kinds = |cells| phrases::kinds(language, cells);
        match scene.thought {
            Thought::Deduce(deduction) => {
                self.sentences.push(reasons::of(language, self.puzzle, &deduction))
            }
            Thought::Suppose(cell, before) => {
                self.sentences.push(SUPPOSE.fill(language, [&kinds(cell), &places(cell)]));
                let found = before.narrowed_to(cell);
                self.aftermath(found, scene.left, found.settled());
            }
            Thought::WouldFollow(deduction) => self.would_follow(&deduction),
            Thought::TryEach(cells) => {
                self.sentences.push(TRY_EACH.fill(language, [&places(cells), &kinds(cells)]))
            }
            Thought::Clash(clash) => self.sentences.push(clash_sentence(language, clash)),
            Thought::AndSoOn => self.sentences.push(AND_SO_ON.fill(language, [])),
        }
    }

    fn would_follow(&mut self, deduction: &Deduction) {
        let Deduction { before, found, after, .. } = *deduction;
        let (language, planted) = (self.language, deduction.planted());
        let rows = phrases::rows(language, &deduction.clue_list());
        self.sentences.push(if planted.is_empty() {
            WOULD_RULE_OUT
                .fill(language, [&rows, &phrases::crossed(language, before - found, found)])
        } else {
            WOULD_PUT.fill(language, [&rows, &phrases::cells(language, planted)])
        });
        self.aftermath(found, after, before.settled() | planted);
    }

    /// What a ban on repeats takes from `found`, and which places are settled besides the `known`.
    fn aftermath(&mut self, found: Grid, after: Grid, known: Grid) {
        for (sentence, cells) in
            [(&WOULD_REPEAT, found - after), (&WOULD_LEAVE, after.settled() - known)]
        {
            if !cells.is_empty() {
                self.sentences
                    .push(sentence.fill(self.language, [&phrases::cells(self.language, cells)]));
            }
        }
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
