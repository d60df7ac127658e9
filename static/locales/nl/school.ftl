### The desk on a school’s server: the live view, sharing, cards and the bank.
### Model-made translation.

school-tab-live = Live
school-pause = Pauzeer de klas
school-resume = Laat ze verdergaan
school-is-paused = De klas is gepauzeerd: elk spel is afgedekt en de munten wachten. Na een half uur stopt dit vanzelf.
school-free-play = Vrij spel
school-send-to-all = Stuur naar de klas
school-send-to =
    { $count ->
        [one] Stuur naar { $count } leerling
       *[other] Stuur naar { $count } leerlingen
    }
school-sent = Verstuurd. De les opent na de puzzel waar elk kind mee bezig is.
school-away = weg
school-idle = doet niets
school-guessing = gokt
school-stuck = zit vast
school-working = bezig
school-so-far = { $count } van { $of }
school-today = Vrij spel: { $count } vandaag
school-about-tiles = Vink leerlingen aan om een les alleen naar hen te sturen. Zit vast: drie missers op rij. Gokt: drie van de laatste vijf waren bijna meteen fout. Doet niets: het spel staat open, maar er is drie minuten geen antwoord.
school-most-missed = Puzzels die vandaag vaak gemist zijn
school-missed-by = Gemist door { $count } kinderen:
school-project = Zet op het digibord

school-missing =
    { $count ->
        [0] Iedereen heeft gespeeld.
       *[other] Moeten nog spelen: { $count }
    }
school-was-set = Hij staat klaar en opent vanzelf.
school-kept-there = De server van de school bewaart deze klas. Een back-up opent op elk bureau, met of zonder server.
school-can-be-undone = Je kunt dit ongedaan maken zolang deze pagina open blijft, tot je weer samenvoegt, verplaatst of verwijdert. Een verwijderde leerling heeft dan een nieuwe kaart nodig, en de tuin staat alleen nog op de eigen apparaten.
school-in-browser = Deze browser heeft de klas ‘{ $name }’, die niet bij jouw klassen op de server staat.
school-move-in = Kopieer hem naar de server
school-teachers = Leerkrachten van deze klas
school-about-sharing = Ieder van hen kan alles zien en wijzigen.
school-colleague = Collega
school-share = Deel de klas
school-unshare = Eraf halen
school-unsharing = { $name } ziet deze klas niet meer. Die kan kopieën van de kaarten hebben; je kunt ze intrekken op de pagina van elke leerling.

school-about-cards = Een kind scant de eigen kaart op elk apparaat en gaat verder waar het was. Een kaart gaat het hele jaar mee. Hij is de sleutel van het kind: trek een verloren kaart in op de pagina van de leerling.
school-about-class-link = Hij toont de plaatjes van de klas, en elk kind drukt op het eigen plaatje. De sleutels van alle leerlingen staan erin, dus gebruik hem alleen op de apparaten van de klas. Hij verandert als je een leerling toevoegt of een kaart intrekt.
school-card-and-data = Kaart en gegevens
school-withdraw = Trek deze kaart in
school-withdrawing = De kaart van { $name } werkt op geen enkel apparaat meer, en je krijgt een nieuwe om af te drukken. Al het werk blijft.
school-card-replaced = De oude kaart is ingetrokken. Druk de nieuwe af.
school-save-progress = Sla alles wat hun spellen hebben gestuurd op als voortgangsbestand
school-answers-of-one = Hun antwoorden (CSV)

school-bank = De puzzelbank van de school
school-about-bank = De helft van het vrije spel komt uit de bank, zodat veel kinderen elke puzzel tegenkomen. Een rating begint bij de voorspelling en verschuift met het eerste antwoord van elk kind. Beide zijn in logits.
school-in-bank = Puzzels in de bank: { $count }. Door een kind gemaakt: { $met }.
school-rating = Rating
school-against = De rating van elke puzzel tegen de voorspelling
school-difference = Verschil
school-children = Kinderen
school-gap = Gat: wel leerlingen, maar minder dan drie puzzels
school-gaps = Niveaus met een gat: { $levels }.
school-add-to-bank = Voeg ze toe aan de bank
school-added = Nieuw in de bank: { $added }. Al aanwezig, misschien met andere bloemen: { $known }.
school-save-log = Sla het anonieme logboek van de hele school op (CSV)
