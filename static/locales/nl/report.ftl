### The report in plain words, and the page for parents.
### Model-made translation.

report-who-needs-me = Wie heeft mij nodig, en waarbij?
report-what-next = Wat doe ik nu?
report-nobody = Uit de antwoorden tot nu toe blijkt niet dat iemand hulp nodig heeft.
report-first-steps = Er is nog niets ingeleverd. Zet een les klaar, druk de kaarten af en laat de kinderen spelen.
report-too-few-for = Te weinig antwoorden buiten de hoofdstukken voor een niveau: { $names }.
report-guesses = { $name } gokt: bijna meteen een fout antwoord ({ $count } van de laatste { $of }).
report-misreads = { $name } { $habit } ({ $count } van de laatste { $of } foute antwoorden).
report-orange-as-green = ziet oranje als groen
report-counted-twice = telt één bloem dubbel
report-lined-up = denkt dat elke stip bij één plek hoort
report-red-as-nowhere = ziet rood als “nergens in het antwoord”, ook als een bloem twee keer voorkomt
report-row-ignored = slaat één rij over
report-follows-hints = { $name } leunt op hints ({ $count } van de laatste { $of } puzzels).
report-fails-size =
    { $places ->
        [one] { $name } miste alle { $count } puzzels met één plek.
       *[other] { $name } miste alle { $count } puzzels met { $places } plekken.
    }
report-fails-idea = { $name } mist puzzels waarvoor het idee van “{ $chapter }” nodig is ({ $count } van de laatste { $of }).
report-stuck = { $name } zit vast: { $count } van de laatste { $of } puzzels waren fout of gingen met hulp.
report-misses-chapter = { $name } heeft “{ $chapter }” nog niet gehaald ({ $count } van de { $of } puzzels gemist).
report-set-chapter = Hoofdstuk { $number } klaarzetten: { $chapter }
report-comes-first = Dat idee bouwt voort op een eerder hoofdstuk, dat eerst komt.
report-set-calm = Makkelijke puzzels zonder klok klaarzetten
report-was-set = Het staat klaar. Nieuwe kaarten en de klassenlink openen het.
report-missing =
    { $count ->
        [0] Iedereen heeft ingeleverd.
       *[other] Moet nog inleveren: { $count }
    }
report-next-in-course = Volgende in de lessenreeks: { $lesson }
report-set-for-class = Klaarzetten voor de klas
report-to-course = Naar de lessenreeks
report-to-cards = Kaarten en klassenlink
report-figures = Cijfers en grafieken
report-for-parents = Bladen voor ouders
report-grid = Leerlingen per les

report-no-answers = Nog geen antwoorden
report-too-few = Nog geen niveau
report-about-level = Een leerling lost ongeveer zeven van de tien puzzels van het eigen niveau op. Voor een niveau zijn vijf antwoorden buiten de hoofdstukken nodig. Het is geen leeftijdsnorm.
report-chapters = Hoofdstukken
report-chapters-done = Hoofdstukken af: { $count } van de { $of }
report-no-chapters = Er is nog geen hoofdstuk af.
report-finished = Afgerond: { $chapters }.
report-reached = Lost in vrij spel zelf puzzels op tot en met het hoofdstuk “{ $chapter }”.
report-this-week = De laatste zeven dagen
report-quiet-week = Geen antwoorden.
report-level-moved = Van niveau { $before } naar { $now }.

report-idea = Het idee
report-stars = Sterren
report-parents-about = In de klas spelen we Petalogic, een denkspel. Bij rijen bloemen staan gekleurde stippen, en het kind zoekt uit welke rij bij allemaal past.
report-parents-level = Het spel heeft 30 niveaus en zoekt het niveau dat bij uw kind past. Het is geen cijfer en geen leeftijdsnorm.
report-parents-calm = Wat nu helpt: de tijd nemen, en een antwoord bij elke rij nakijken voor het op OK drukt.
report-parents-practise = Wat nu helpt: samen het hoofdstuk “{ $chapter }” spelen.
report-parents-at-home = Scan deze kaart om thuis te spelen. Een account is niet nodig. Vraag “Hoe weet je dat?” en laat uw kind het uitleggen.
