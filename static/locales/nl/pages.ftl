### What the teacher’s desk, the classic game and the lab share.
### Model-made translation.

pages-to-game = Naar het spel
pages-whole-number = Gebruik een heel getal van { $least } tot en met { $most }.
pages-most-places = Hier heeft een bord 1 tot { $most } plekken.
pages-rule = Regel
pages-standard = Standaard
pages-paper = Van het artikel uit 2012
pages-exact = Exact: geen oranje
pages-repeats = Bloemen mogen vaker voorkomen
pages-kinds-raised = Zonder herhaling heeft elke plek een eigen bloem nodig, dus er zijn nu meer bloemen.
pages-needs-repeats = Meer dan 10 plekken kan alleen met herhaling, want er zijn 10 bloemen. Het bord is niet veranderd.
pages-place = Plek { $place }
pages-green-dots = Groene stippen
pages-orange-dots = Oranje stippen
pages-add-clue = Rij toevoegen
pages-most-clues = Een puzzel heeft hoogstens { $most } rijen.
pages-remove-clue = Rij { $number } weghalen
pages-clear = Alle rijen weghalen
pages-as-text = De puzzel als tekst
pages-mend-text = De tekst is niet te lezen. Verbeter die om te zien wat eruit volgt.
pages-how-to-type = Typ letters of cijfers, als je wilt één rij per regel: 682 1A0B, 682 1,0 en 682 B betekenen alle drie één goed en op zijn plek. Bij cijfers komt de 0 als laatste.
pages-note = Let op: { $remark }.
pages-clashes = botst
pages-no-answer = Er past geen antwoord.
pages-clashing = Deze rijen spreken elkaar tegen: { $numbers }.
pages-impossible-clue = Geen antwoord geeft rij { $number } deze stippen.
pages-one-answer = Er is precies één antwoord.
pages-several-answers = Er zijn { $count } antwoorden, zoals:
pages-or-drop = of sleep bestanden hierheen
pages-unreadable = Dit bestand is niet te lezen.
pages-as-table = De cijfers in een tabel
pages-cancel = Annuleren
pages-cancelled = Geannuleerd.
pages-again = Opnieuw
pages-no-worker = Dit is niet gelukt: de browser kon het niet op de achtergrond doen. Laad de pagina opnieuw, of probeer een nieuwere browser.
pages-working = Bezig…
