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

help-choices = Kies een bloem
help-chose-right = Ja! { $reason }
help-chose-wrong = Probeer een andere. { $question }
help-working = Even denken
help-stop-working = Stoppen

help-orange-as-green = Oranje is geen groen. In rij { $row } betekent oranje dat een bloem op een andere plek hoort.
help-counted-twice = Eén { $flower } in het antwoord telt maar voor één { $flower } in rij { $row }.
help-lined-up = De stippen staan niet in de volgorde van de bloemen. Kijk hoe het zit in rij { $row }.
help-red-as-nowhere = Het antwoord kan { flowers-a } hebben, ook als er in rij { $row } één een rode stip krijgt.
help-row-ignored = Je antwoord past bij elke rij, behalve bij rij { $row }.

help-why = Waarom?
help-show-why = Waarom? Laat zien
help-step-back = Vorige stap
help-step-on = Volgende stap
help-step-of = Stap { $number } van { $count }
help-would-get = Met jouw antwoord wordt dat { $dots }.
