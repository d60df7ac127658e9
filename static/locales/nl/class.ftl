### Collecting hand-ins, and the report.
### Model-made translation.

class-class = Klas
class-first-class = Mijn klas
class-numbered = Klas { $number }
class-new-class = Nieuwe klas
class-sample = Voorbeeldklas (gesimuleerd)
class-sample-note = Dit is een voorbeeldklas. De leerlingen en antwoorden zijn gesimuleerd.
class-nothing-yet = Voor deze klas is nog niets ingeleverd.
class-lesson = Les
class-all-lessons = Alle lessen
class-unnamed-lesson = Zonder naam
class-on-device = Spelers op dit apparaat
class-collect = Ingeleverd werk verzamelen
class-paste = Plak hier codes of links, zoveel je wilt
class-pasted = Geplakte tekst
class-add = Toevoegen
class-open-files = Ingeleverd werk of reservekopie openen
class-scan = De reservekopie van een collega wordt met jouw klas samengevoegd, en daarbij wordt niets verwijderd. Ingeleverd werk is te vervalsen.
class-collected = Nieuw ingeleverd: { $added }. Was er al: { $known }.
class-changes = Wijzigingen in leerlingen en lessen: { $count }.
class-refused = { $source }, regel { $line }: { $cause }
class-no-hand-in = Hier staat geen ingeleverd werk in. Zo’n code begint met PETALOGIC.
class-manage = Deze klas hernoemen, bewaren of verwijderen
class-class-name = Naam van de klas
class-backup = Reservekopie
class-kept-here = Klassen staan alleen in deze browser, en die kan ze wissen. Bewaar een reservekopie.
class-not-saved = De opslag is geblokkeerd of vol, dus deze klas is nog niet bewaard. De pagina blijft het proberen. Bewaar een reservekopie voordat je haar sluit.
class-set-aside = Opgeslagen delen die beschadigd zijn of uit een nieuwere versie komen: { $count }. Ze blijven ongewijzigd.
class-delete-class = Deze klas verwijderen

class-pupils = Leerlingen
class-pupil = Leerling
class-level = Niveau
class-answers = Antwoorden
class-right = Goed
class-time = Mediane tijd
class-about-level = Een leerling lost zeven van de tien puzzels van het eigen niveau op. Het is geschat uit deze antwoorden, ± één standaardafwijking. Het is geen leeftijdsnorm.
class-by-skill = Denkwijzen
class-about-skills = Over alle antwoorden: zonder hulp opgelost, van de puzzels waarvan de moeilijkste stap van die soort is. Minder dan de helft van twee of meer is gemarkeerd.
class-one-scale = Leerlingen en puzzels op één schaal
class-number = Aantal
class-gap = Gat: leerlingen zonder puzzel rond hun niveau
class-puzzles = Puzzels
class-puzzle = Puzzel
class-show-all = Toon alle { $count }
class-to-class = ← Terug naar de klas
class-not-found = Dat staat niet in deze klas.
class-over-time = Niveau na elk antwoord
class-deviation = ± één standaardafwijking
class-date = Datum
class-given = Gegeven antwoord
class-result = Uitkomst
class-seconds = Tijd
class-hints = Hints
class-proof = Bewijs
class-proof-of = Bewijs { $number }
class-wrong = Fout
class-save-name = Naam opslaan
class-puzzle-summary = Voorspeld niveau { $level }. Goed: { $right } van de { $count }. Mediane tijd: { $time }.
class-wrong-answers = Meest gegeven foute antwoorden
class-no-wrong-answers = Niemand gaf een fout antwoord.
class-breaks = Botst met rij

class-misreadings = Misverstanden
class-misreading = Misverstand
class-fits = Foute antwoorden die erbij passen
class-by-chance = Verwacht door toeval
class-habit = Een gewoonte?
class-is-habit = Ja
class-about-misreadings = Een fout antwoord past bij een misverstand als het daarmee goed zou zijn. Gokken past soms ook, dus voor een gewoonte zijn drie of meer van de laatste 20 foute antwoorden nodig, en meer dan toeval verklaart.
class-orange-as-green = Ziet oranje als groen
class-counted-twice = Telt één bloem dubbel
class-lined-up = Leest de stippen in de volgorde van de plekken
class-red-as-nowhere = Ziet rood als „nergens in het antwoord”
class-row-ignored = Slaat één rij over

class-group = Groepje
class-make-class = Klas maken
class-from = Van { $names }.
class-deleting =
    { $pupils ->
        [one] De klas “{ $name }” wordt verwijderd, met de lessen, { $pupils } leerling en { $answers }.
       *[other] De klas “{ $name }” wordt verwijderd, met de lessen, { $pupils } leerlingen en { $answers }.
    }
class-yes = Ja, doe maar
class-can-be-undone = Je kunt dit ongedaan maken tot je weer iets samenvoegt, verplaatst of verwijdert.
class-last-change = Laatste wijziging: { $change }
class-undo = Ongedaan maken
class-keep-change = Definitief zo laten
class-not-backed-up =
    { $count ->
        [0] Je laatste wijzigingen in deze klas staan in geen enkele reservekopie.
       *[other] Ingeleverd werk dat in geen enkele reservekopie staat: { $count }.
    }
class-back-up-now = Reservekopie maken
class-find-players = Toon ze
class-about-device = Hun antwoorden tot nu toe komen in de klas als jij ze erin zet.
class-no-players = Op dit apparaat heeft niemand een puzzel beantwoord.
class-put-in-class = In deze klas zetten

class-start-scanning = Verzamelen met de camera
class-stop-scanning = Camera stoppen
class-camera = Camera
class-hold-up = Druk op “Inleveren” en houd je tablet voor de camera.
class-part-seen = Houd stil: { $count } van de { $of }
class-other-code = Dat is geen ingeleverd werk. Druk eerst op “Inleveren”.
class-camera-refused = De browser mag de camera niet gebruiken. Sta het toe naast het adres, of plak of sleep het werk hieronder.
class-no-camera = Hier is geen camera te gebruiken: er is er geen, een ander programma gebruikt hem, of het adres mist https. Plak of sleep het werk hieronder.
