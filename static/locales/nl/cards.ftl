### The pupils’ cards, and the link for shared tablets.
### Model-made translation.

cards-about = Een kind scant de eigen kaart op elk apparaat en speelt dan als zichzelf. Op een kaart staan de les, het niveau en de hoofdstukken van de dag dat je hem afdrukt.
cards-with-lesson = Met de les die klaarstaat
cards-no-pupils = Voeg eerst de namen van je leerlingen toe
cards-open = Open het spel als { $name }
cards-lesson-too-long = Scan dit en open dan de link van de les.
cards-shared-tablets = Eén link voor gedeelde tablets
cards-class-link = Klassenlink
cards-about-class-link = Hij toont de plaatjes van de klas, en elk kind drukt op het eigen plaatje. Hij verandert met elke les die je klaarzet, dus scan of stuur hem dan opnieuw. De namen staan erin, dus geef hem alleen aan de klas.
