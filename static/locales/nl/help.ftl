### Hints, crossing out, and “Why?”.
### Model-made translation.

help-hint = Hint, voor de helft van de munten
help-hint-more = Meer van deze hint
help-close = Sluiten
help-read-aloud = Voorlezen
help-show-how = Doe het voor
help-stop-showing = Stop met voordoen

help-marks = Bloemen doorstrepen voor plek { $place }. Over: { $flowers }
help-crossing = Druk op de bloemen die niet op plek { $place } kunnen.
help-cross = Streep { flowers-the } door, { $digit }
help-left-for = Over voor plek { $place }: { $flowers }
help-nothing = niets

help-check-marks = Kijk naar je kruisjes onder plek { $place }.
help-crossed-too-soon = Onder plek { $place } is één bloem te vroeg doorgestreept. Geen enkele rij sluit die uit.
help-uncross = Haal het kruisje weg bij { $flower-in-place }.
help-all-found = Voor elke plek is nog één bloem over. Zet ze in de rij en druk op OK.

help-why = Waarom?
help-show-why = Waarom? Laat zien
help-step-back = Vorige stap
help-step-on = Volgende stap
help-step-of = Stap { $number } van { $count }
help-compare = Met jouw antwoord krijgen de rijen de stippen helemaal rechts. Die kloppen niet voor { $rows }.
help-would-get = Met jouw antwoord wordt dat { $dots }.
