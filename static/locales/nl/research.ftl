### Export and calibration.
### Model-made translation.

research-export = Het antwoordenlogboek
research-exported = Leerlingen: { $pupils }. Antwoorden: { $answers }.
research-anonymous = Anoniem: geen namen, datums of id’s
research-csv = CSV, voor R of Python
research-excel = CSV, voor Excel in elke regio
research-json = JSON Lines
research-codebook = Codeboek (in het Engels)
research-calibrate = IJken
research-about = Schat de vaardigheid van de leerlingen en de moeilijkheid van de puzzels uit de antwoorden, in logits. Puzzels die alleen in de keuze van de bloemen verschillen, tellen samen.
research-with-class = Met de antwoorden van deze klas
research-open-logs = Logboeken toevoegen (CSV)
research-limit = De pagina neemt samen { $most } MB aan logboeken. Gebruik voor meer het commando petalogic calibrate.
research-remove = { $file } weghalen
research-no-answers = Er zijn geen antwoorden om te ijken.
research-without-speed = Snelheid telt niet mee, want goed en fout alleen voorspellen deze antwoorden beter.
research-similar = “{ $one }” en “{ $other }” tellen als twee leerlingen.
research-explained = Van de variantie in de moeilijkheid van { $puzzles } puzzels verklaart grootte alleen { $by-size }, en grootte met de logische kenmerken { $by-features } (kruisgevalideerd).
research-too-few = Voor verklaarde variantie zijn { $count } puzzels met elk { $count } antwoorden nodig.
research-weights = Herijkte gewichten
research-use-weights = Gebruik ze in de les
research-estimates = Alle schattingen (JSON Lines)
research-ability = Vaardigheid
research-difficulty = Moeilijkheid
research-predicted = Voorspeld
research-error = Standaardfout
research-first-rows = Een tabel toont de eerste { $count } rijen.
