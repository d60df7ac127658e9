### The classic game.
### Model-made translation.

classic-who-plays = Wie raadt?
classic-solo = Ik
classic-computer = De computer
classic-duel = Twee spelers
classic-party = 3 tot 5 spelers
classic-players = Spelers
classic-player = Speler { $number }
classic-strategy = Strategie
classic-maker-gives-dots = De maker geeft zelf de uitslag; een fout kost 20
classic-own-board = Een eigen bord
classic-turns = Beurten
classic-feedback = Uitslag
classic-dots = Stippen
classic-pegs = Pinnen
classic-size = { $places } × { $kinds }
classic-size-without-repeats = { $places } × { $kinds }, zonder herhaling
classic-new-match = Nieuwe wedstrijd
classic-rename = Speel verder met deze namen
classic-under-way = Er is een partij bezig. Een nieuwe wist de rijen en de punten.
classic-lose-match = Wissen
classic-points = Punten
classic-too-large = Deze strategie kan op zo’n bord hoogstens { $most } codes aan. Kies een andere, of een kleiner bord.
classic-set-aside = De bewaarde wedstrijd is beschadigd of komt uit een nieuwere versie. Hij is ongewijzigd apart gezet.

classic-hide = { $name }: kies een geheime rij. De anderen kijken weg!
classic-turn = Beurt { $number } van { $count }
classic-find-it = Vind de verstopte rij. Elke poging krijgt een uitslag.
classic-guess = { $name }: jij mag raden.
classic-think-of-one = Bedenk een geheime rij, en geef de uitslag van mijn poging.
classic-my-guess = Ik raad { $flowers }.
classic-mark = { $name }: geef de uitslag van deze poging.
classic-corrected = Die uitslag klopte niet en is verbeterd. Dat kost de maker 20 punten.
classic-mark-or-correct = Geef de uitslag van mijn poging, of druk op een eerdere rij om die te verbeteren.
classic-press-to-correct = Druk op een rij om de uitslag te verbeteren.
classic-correct = Verbeter rij { $row }
classic-drops-rows =
    { $count ->
        [one] Dan eindigt het spel hier, en verdwijnt de rij erna. Druk nog eens op OK als je dat wilt.
       *[other] Dan eindigt het spel hier, en verdwijnen de { $count } rijen erna. Druk nog eens op OK als je dat wilt.
    }
classic-too-many-dots = Dat is te veel: de twee getallen zijn samen hoogstens { $places }.
classic-other-guess = Een andere poging spelen
classic-peek = Laat het geheim zien
classic-right-place = Op de goede plek
classic-other-place = Op een andere plek
classic-red-peg = Rood: goede plek
classic-white-peg = Wit: andere plek
classic-no-peg = Geen pin: mis
classic-no-pegs = geen pinnen
classic-give-up = Opgeven
classic-ends-for-all = Dan is dit spel voor iedereen afgelopen.
classic-broken = Gevonden in { $turns }!
classic-not-broken = Deze keer niet gevonden
classic-next-game = Volgend spel
classic-score-sheet = Scoreblad
classic-game = Spel { $number }
classic-total = Totaal
classic-as-maker = * als maker
classic-leads = Iedereen heeft even vaak verstopt. De meeste punten: { $names }.

classic-coach = Coach
classic-possible = Rijen die nog kunnen: { $rows }. Sets bloemen: { $sets }.
classic-stage-colours = Zoek eerst uit welke bloemen het zijn.
classic-stage-order = De bloemen zijn bekend. Zoek nu de volgorde.
classic-stage-solved = Opgelost: er past nog maar één rij. Kun je hem vinden?
classic-show-rows = Toon de rijen
classic-show-sets = Toon de sets
classic-cannot-be = Deze poging kan het geheim niet zijn. Hij past niet bij { $rows }.
classic-suggest = Stel een poging voor
classic-sampled = Dit bord is te groot om alles te proberen, dus nam ik een steekproef.
classic-proof = Beredeneer het
classic-as-puzzle = Speel het als puzzel
classic-review = Terugkijken
classic-ruled-out = Van de { $before } rijen vielen er { $percent } af, en bleven er { $after } over.
classic-only-one = Er kon nog maar één rij.
classic-skill = Kunde: { $percent }. Gemiddeld laat deze poging er { $average } over.
classic-lucky = Geluk: er bleven er { $difference } minder over.
classic-unlucky = Pech: er bleven er { $difference } meer over.
classic-no-luck = Geluk speelde geen rol.
classic-was-best = Geen poging die ik probeerde is beter.
classic-best = De beste poging laat er gemiddeld { $average } over:
classic-best-here = Hier had die er { $count } overgelaten.
classic-about-skill = Kunde is hoeveel een poging gemiddeld uitsluit, vergeleken met de beste. Geluk is wat het geheim erbij deed of afhaalde.

classic-turn-count =
    { $count ->
        [one] { $count } beurt
       *[other] { $count } beurten
    }
classic-red-pegs =
    { $count ->
        [one] { $count } rode pin
       *[other] { $count } rode pinnen
    }
classic-white-pegs =
    { $count ->
        [one] { $count } witte pin
       *[other] { $count } witte pinnen
    }

classic-preset-classic = Klassiek
classic-preset-six = Zes bloemen
classic-preset-bulls = Stieren en koeien
classic-preset-super = Super
classic-preset-jotto = Jotto: geen oranje

classic-method-simple = Eenvoudig
classic-method-knuth = Knuth
classic-method-expected-size = Verwachte grootte
classic-method-entropy = Entropie
classic-method-most-parts = Meeste delen
classic-method-colours-first = Eerst de kleuren
classic-method-optimal = Optimaal
