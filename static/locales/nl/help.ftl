### Hints, crossing out, and “Why?”.
### Model-made translation.

help-hint = Hint, voor de helft van de munten
help-hint-more = Meer van deze hint
help-close = Sluiten
help-next-idea = Volgend idee
help-read-aloud = Voorlezen
help-show-how = Doe het voor
help-stop-showing = Stop met voordoen

help-marks = Bloemen doorstrepen voor plek { $place }. Over: { $flowers }
help-crossing = Druk op de bloemen die niet op plek { $place } kunnen.
help-cross = Streep { flowers-the } door, { $digit }
help-left-for = Over voor plek { $place }: { $flowers }
help-nothing = niets

help-tray-in = In het antwoord: { $flowers }
help-tray-out = Niet in het antwoord: { $flowers }
help-noting-in = Druk op de bloemen die in het antwoord moeten zitten.
help-noting-out = Druk op de bloemen die niet in het antwoord zitten.
help-note-in = Het antwoord heeft { flowers-a }, { $digit }

help-ask-goes-in = Welke bloem komt op plek { $place }?
help-ask-not-in = Welke bloem kan niet op plek { $place }?
help-ask-in = Welke bloem moet in het antwoord zitten?
help-ask-out = Welke bloem valt af?
help-ask-one-more = Welke bloem moet er minstens { $count } keer in?
help-ask-no-more = Welke bloem kan er geen { $count } keer in?
help-choices = Kies een bloem
help-chose-right = Ja! { $reason }
help-chose-wrong = Probeer een andere. { $question }
help-working = Even denken
help-stop-working = Stoppen

help-check-tray = Kijk naar je bakje.
help-wrong-half = Wat je bakje over { flowers-the } zegt, klopt niet.
help-untray = Dus { flowers-the } gaat uit het bakje.

help-orange-as-green = Oranje is geen groen. In rij { $row } betekent oranje dat een bloem op een andere plek hoort.
help-counted-twice = Eén { $flower } in het antwoord telt maar voor één { $flower } in rij { $row }.
help-lined-up = De stippen staan niet in de volgorde van de bloemen. Kijk hoe het zit in rij { $row }.
help-red-as-nowhere = Het antwoord kan { flowers-a } hebben, ook als er in rij { $row } één een rode stip krijgt.
help-row-ignored = Je antwoord past bij elke rij, behalve bij rij { $row }.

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
