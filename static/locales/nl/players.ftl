### Players, their garden, their progress and their saves.
### Model-made translation.

players-who = Wie speelt er?
players-add = Nieuwe speler
players-profile = Dit ben ik
players-animal = Dier
players-colour = Kleur
players-nickname = Bijnaam (als je wilt)
players-done = Klaar
players-delete = Verwijderen
players-delete-sure = Deze speler verwijderen?
players-delete-warning = De tuin en { $answers } zijn dan voorgoed weg.
players-keep = Bewaren

players-level = Niveau { $level }
players-chart = Je niveau ging van { $first } naar { $now } in { $answers }.
players-nothing-yet = Speel een ronde en zie hier je niveau groeien.
players-skills = Manieren van denken
players-past = Eerdere puzzels
players-newer = Nieuwer
players-older = Ouder

players-transfer = Voortgang verhuizen
players-take-out = Neem het mee naar een ander apparaat
players-this-player = Deze speler
players-everyone = Alle spelers
players-your-name = Je naam
players-show-qr = Laat het vierkant aan je leraar zien, of stuur een van deze.
players-too-long-for-qr = Dit is te veel voor een QR-code. Stuur de code of het bestand.
players-holds =
    { $count ->
        [one] Hierin zit { $count } antwoord.
       *[other] Hierin zitten { $count } antwoorden.
    }
players-holds-everything =
    { $count ->
        [one] Dit heb je nog niet gespeeld. Hierin zit je { $count } andere antwoord.
       *[other] Dit heb je nog niet gespeeld. Hierin zitten je { $count } andere antwoorden.
    }
players-may-lack-answers = De opslag is nu niet te lezen, dus eerdere antwoorden kunnen ontbreken.
players-link = Link
players-code = Code
players-copy = Kopiëren
players-copied = Gekopieerd.
players-save-file = Opslaan als bestand
players-bring-in = Plak hier een code, of open een bestand
players-import = Inlezen
players-open-file = Bestand openen
players-imported = Spelers: { $players }. Nieuwe antwoorden: { $answers }.
players-not-ours = Dit is geen voortgangscode van Petalogic.
players-cut-off = Het eind van deze code ontbreekt. Kopieer alles, tot en met de punt.
players-damaged = Deze code is beschadigd: er is iets in veranderd.
players-from-newer = Deze code komt uit een nieuwere versie van Petalogic.
players-too-large = Dit is groter dan { $most } MB, en dat is de grens.

players-answers =
    { $count ->
        [one] { $count } antwoord
       *[other] { $count } antwoorden
    }

players-skill-ruling-out = Wegstrepen met rood
players-skill-moving = Bloemen verplaatsen
players-skill-finding-greens = Het groen vinden
players-skill-matching = Maatjes tellen
players-skill-comparing = Rijen vergelijken
players-skill-supposing = Denken met “stel dat”

players-mastered = onder de knie
players-comes-next = nu aan de beurt
players-comes-later = later

players-square = Vierkant { $number } van { $count }. Houd stil tot je naam op het scherm van je leraar staat.
players-one-square = Toon als één vierkant
players-several-squares = Toon als meer vierkanten
players-card-damaged = De link van deze kaart is afgebroken of beschadigd. Scan de kaart opnieuw, of vraag je leraar om een nieuwe.

players-unsent =
    { $count ->
        [0] Je juf of meester heeft al je werk.
       *[other] Nog te versturen: { $count }
    }
players-card-withdrawn = Deze kaart werkt niet meer. Vraag je juf of meester om een nieuwe. Je werk blijft op dit apparaat.
players-class-paused = Kijk naar je juf of meester.
