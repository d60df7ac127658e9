### Model-made translation.

ideas-red = Rood betekent nee. Deze bloem zit niet in het antwoord.
ideas-green = Groen betekent ja. Eén bloem staat goed, maar de stip zegt niet welke.
ideas-unseen = In het antwoord kan een bloem zitten die in geen enkele rij staat.
ideas-orange = Oranje betekent: goede bloem, verkeerde plek. Verplaats de bloem!
ideas-in-turn = Door één rij valt een bloem af. Dan snap je een andere rij.
ideas-one-kind = Een rij van één soort vertelt hoeveel het antwoord daarvan heeft.
ideas-repeats = Een bloem kan twee keer voorkomen. Elke bloem van het antwoord geeft maar één stip.
ideas-comparing = Twee rijen zijn bijna gelijk. De bloem die anders is, verandert de stippen.
ideas-counting = Tel de stippen die niet rood zijn. Zoveel van deze bloemen zitten erin.
ideas-supposing = Probeer een bloem in je hoofd. Kloppen de stippen niet, dan kan die bloem daar niet staan.
ideas-mixed = Gebruik nu alles wat je weet.
