### The pupils’ cards, and the link for shared tablets.
### Model-made translation.

cards-about = Ein Kind scannt seine Karte auf einem beliebigen Gerät und spielt unter seinem Namen. Eine Karte enthält Lektion, Stufe und Kapitel vom Tag des Drucks.
cards-with-lesson = Mit der zugewiesenen Lektion
cards-no-pupils = Tragen Sie zuerst die Namen der Kinder ein
cards-open = Das Spiel als { $name } öffnen
cards-lesson-too-long = Scanne das hier und öffne dann den Link der Lektion.
cards-shared-tablets = Ein Link für gemeinsame Tablets
cards-class-link = Klassenlink
cards-about-class-link = Er zeigt die Bilder der Klasse, und jedes Kind drückt auf sein eigenes. Er ändert sich mit jeder Lektion, die Sie zuweisen: Scannen oder senden Sie ihn dann erneut. Er enthält die Namen, geben Sie ihn also nur der Klasse.
