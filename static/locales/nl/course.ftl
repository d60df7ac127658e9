### A class’s lessons, and the six weeks of the course.
### Model-made translation.

course-lessons = Lessen
course-about = Eén les per week: vijf minuten op het digibord, zo’n twintig op de tablets, en een werkblad. We hebben de reeks zelf bedacht en niet met een klas beproefd.
course-set-for = Lessen klaarzetten voor
course-whole-class = de hele klas
course-set = Klaarzetten voor { $whom }
course-set-adaptive = Vrij spel klaarzetten voor { $whom }
course-now-for = Staat nu klaar voor { $whom }
course-earlier = Naar voren
course-later = Naar achteren
course-notes = Aanwijzingen voor jou, en de link
course-more = De link
course-show = Vijf minuten op het digibord
course-look-for = Waar je op let
course-remove = Van de lijst halen (de antwoorden blijven)
course-restore = “{ $lesson }” terugzetten
course-add-own = Een eigen les toevoegen
course-untitled = Les { $number }
course-calm = Neem de tijd
course-nothing-yet = nog niets
course-begun = begonnen
course-done = af
course-about-grid = Af: de hoofdstukken zijn gehaald, of er is een hele ronde beantwoord. Een streepje: niet voor deze leerling klaargezet.
course-gradebook = Cijferlijst (CSV)
course-gradebook-excel = Cijferlijst voor Excel

course-dots-aim = Leerlingen kunnen zeggen wat een rode en een groene stip vertellen.
course-dots-show = Verstop een bloem in je hand en antwoord op elke gok met “rood” of “groen”. Toon dan de eerste puzzel. Vraag voor elke stap: “Welke bloem kan het niet zijn?”
course-dots-look-for = Sommige kinderen denken dat de eerste stip bij de eerste bloem hoort. Vraag: “Zegt de stip welke bloem goed is?”
course-orange-aim = Leerlingen vinden een bloem die in geen rij staat, en verplaatsen een bloem die een oranje stip krijgt.
course-orange-show = Laat de klas in de eerste puzzel bloemen wegstrepen tot er één over is. Voor oranje houden twee kinderen elk een plaatje vast en ruilen van plek. Vraag: “De goede kinderen? De goede plekken?”
course-orange-look-for = Een kind dat een rij met oranje stippen overneemt, ziet oranje als groen. Laat het op tafel twee echte dingen omwisselen.
course-rows-aim = Leerlingen beginnen met de rij die het meest vertelt, en nemen dat mee naar de volgende rij.
course-rows-show = Laat de klas de makkelijkste rij kiezen en lees alleen die. Vraag dan: “Wat vertelt de volgende rij ons nu?” Vraag bij een rij met één soort: “Hoeveel hiervan zitten er in het antwoord?”
course-rows-look-for = Sommige kinderen beginnen altijd bovenaan, of stoppen na één rij. Laat ze hun antwoord bij elke rij nakijken.
course-twins-aim = Leerlingen houden er rekening mee dat een bloem twee keer voorkomt, en leren van twee rijen die bijna gelijk zijn.
course-twins-show = Vraag: “Mag dezelfde bloem twee keer voorkomen?” en los samen de eerste puzzel op. Zoek dan het verschil tussen twee rijen: welke bloem is veranderd, en wat deden de stippen?
course-twins-look-for = Sommige kinderen zetten nooit een bloem twee keer neer, of geven één bloem twee stippen. Laat ze van elke stip een lijn trekken naar één bloem van hun antwoord.
course-counting-aim = Leerlingen zoeken eerst uit welke bloemen in het antwoord zitten, en dan waar ze staan.
course-counting-show = Tel bij elke rij hardop de stippen die niet rood zijn. Houd op het bord twee lijstjes bij, “erin” en “eruit”. Zet de bloemen pas neer als “erin” vol is.
course-counting-look-for = Sommige kinderen zetten bloemen neer voor ze weten welke erin zitten. Vraag: “Wat zit er zeker in? Hoe weet je dat?”
course-supposing-aim = Leerlingen proberen een bloem in hun hoofd, en laten die los als de stippen van een rij niet kloppen.
course-supposing-show = Laat een kind een bloem kiezen voor de eerste plek en zeg: “Stel dat…” Loop samen de rijen langs. Klopt een rij niet, juich dan: nu weten jullie dat die bloem daar niet kan staan.
course-supposing-look-for = Het verschil met gokken is dat het kind nakijkt voor het op OK drukt. Voor de jongsten is dit moeilijk; zij kunnen een eerder hoofdstuk nog eens spelen.
