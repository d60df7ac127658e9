### The class list, and looking after its pupils.
### Model-made translation.

pupils-list = Klassenlijst
pupils-paste = Typ of plak de namen van je leerlingen, één per regel
pupils-add = Deze leerlingen toevoegen
pupils-open-list = De lijst van school openen
pupils-about-list = Een spreadsheet opgeslagen als CSV kan ook, met één kolom of met voor- en achternamen.
pupils-add-more = Leerlingen toevoegen
pupils-added = Leerlingen toegevoegd: { $count }.
pupils-known = Stond al op de lijst: { $names }.
pupils-take-off = Dat klopt niet: haal ze er weer af
pupils-add-anyway = Dit zijn andere kinderen: voeg ze toe
pupils-not-listed = niet op de lijst

pupils-in-row = Rij { $row }: { $cause }. Er is niemand toegevoegd.
pupils-open-quote = een aanhalingsteken is niet gesloten
pupils-which-columns = het is niet duidelijk in welke kolommen de naam staat. Zet er koppen boven, zoals “Voornaam” en “Achternaam”
pupils-wide = er zijn meer cellen dan koppen
pupils-no-name = er staat geen naam in
pupils-too-long = de naam is langer dan { $most } tekens
pupils-empty = Hier staan geen namen in.
pupils-not-text = Dit is geen tekst. Kies in de spreadsheet “Opslaan als” en CSV, of kopieer de namen en plak ze hier.
pupils-one-or-two = “{ $text }” kan één leerling zijn of twee. Zet elke leerling op een eigen regel, met alleen spaties in de naam.
pupils-too-many = Deze lijst heeft meer dan { $most } namen. Houd alleen die van deze klas over.

pupils-groups = Een groepje maken
pupils-group-name = Naam van het groepje
pupils-put-in-group = In dit groepje zetten
pupils-ungroup = Uit hun groepje halen

pupils-manage = Hernoemen, samenvoegen, verplaatsen of verwijderen
pupils-name = Naam
pupils-save = Opslaan
pupils-namesake = Een andere leerling heet ook zo. Het blijven twee leerlingen, tenzij je ze samenvoegt.
pupils-same-child = “{ $name }” staat niet op de lijst. Is het hetzelfde kind als “{ $other }”?
pupils-keep-apart = Nee, een ander kind
pupils-merge = Samenvoegen
pupils-merge-all = Allemaal samenvoegen
pupils-merge-into = Is hetzelfde kind als
pupils-merging = { $name } ({ $answers }) wordt samengevoegd met { $other } ({ $its }).
pupils-separate = { $name } weer een aparte leerling maken
pupils-move-to-class = Gaat naar de klas
pupils-move = Leerling verplaatsen
pupils-moving = { $name } gaat met { $answers } naar de klas “{ $class }”.
pupils-hand-in = Het ingeleverde werk
pupils-belongs-to = Is van
pupils-move-hand-in = Werk verplaatsen
pupils-moving-work = Ingeleverd werk met { $answers } gaat van { $from } naar { $to }, in de klas “{ $class }”.
pupils-delete = Deze leerling verwijderen
pupils-deleting = { $name } wordt verwijderd, met het werk van alle lessen: { $answers }.
