### What a hint asks and says.
### Model-made translation.

hints-ask-goes-in = Welke bloem komt op plek { $place }?
hints-ask-not-in = Welke bloem kan niet op plek { $place }?
hints-ask-in = Welke bloem moet in het antwoord zitten?
hints-ask-out = Welke bloem valt af?
hints-ask-one-more = Welke bloem moet er minstens { $count } keer in?
hints-ask-no-more = Welke bloem kan er geen { $count } keer in?
hints-check-tray = Kijk naar je bakje.
hints-wrong-half = Wat je bakje over { flowers-the } zegt, klopt niet.
hints-untray = Dus { flowers-the } gaat uit het bakje.
hints-check-marks = Kijk naar je kruisjes onder plek { $place }.
hints-crossed-too-soon = Onder plek { $place } is één bloem te vroeg doorgestreept. Geen enkele rij sluit die uit.
hints-uncross = Haal het kruisje weg bij { $flower-in-place }.
hints-all-found = Voor elke plek is nog één bloem over. Zet ze in de rij en druk op OK.
hints-compare = Met jouw antwoord krijgen de rijen de stippen helemaal rechts. Die kloppen niet voor { $rows }.
