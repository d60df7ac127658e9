### Why a setting was refused. A cause follows a colon, and gets its full stop later.
### Model-made translation.

refusals-heading = Een deel van de instellingen werkt niet
refusals-play-without = Je kunt zonder dat deel spelen.
refusals-and-more = En nog { $count }.

refusals-not-in-range = dit moet een heel getal van { $least } tot en met { $most } zijn
refusals-not-one-of = kies uit { $names }
refusals-not-an-origin = dit moet het adres van één site zijn, met https:// ervoor
refusals-not-levels = dit moeten twee niveaus van 1 tot 30 zijn, zoals 5-12
refusals-not-weights = dit moeten 17 hele getallen zijn
refusals-nearly-ours = deze instelling bestaat niet; misschien is “{ $name }” bedoeld
refusals-in-puzzle = puzzel { $number }: { $cause }
refusals-in-clue = rij { $number }: { $cause }
refusals-in-typed-clue = rij { $number }, “{ $typed }”: { $cause }
refusals-in-board = “{ $typed }” is geen bord: { $cause }
refusals-too-many-puzzles = in een link passen hoogstens { $most } puzzels, geen { $count }
refusals-too-many-clues = een puzzel heeft hoogstens { $most } rijen, geen { $count }
refusals-no-answer = er is geen antwoord: de rijen spreken elkaar tegen
refusals-several-answers = er zijn meerdere antwoorden, zoals { $one } en { $other }
refusals-board-notation = een bord schrijf je als plekken x soorten, zoals 2x3 of 4x8n
refusals-places = een bord heeft 1 tot { $most } plekken
refusals-kinds = een bord heeft 2 tot { $most } soorten bloemen
refusals-too-few-kinds = zonder herhaling zijn er minstens zoveel soorten als plekken nodig
refusals-clue-notation = een rij schrijf je als bloemen, een streepje en stippen, zoals AB-gr
refusals-not-a-flower = “{ $letter }” is geen bloem van dit bord
refusals-not-a-dot = “{ $letter }” is geen stip; stippen zijn g, o en r
refusals-flower-count = de rij moet één bloem per plek hebben, en heeft er { $count }
refusals-dot-count = de rij moet één stip per bloem hebben: { $places }, geen { $count }
refusals-repeat = “{ $letter }” staat er twee keer, op een bord zonder herhaling
refusals-no-orange = de exacte regel kent geen oranje stippen
refusals-not-on-board = “{ $sign }” hoort niet bij dit bord, dat { $first } tot en met { $last } heeft
refusals-letters-and-digits = een rij heeft letters of cijfers, niet allebei
refusals-no-feedback = de stippen schrijf je als gor, 1A1B, 1,1 of BW, en geen enkele treffer als 0,0
refusals-too-many-hits = er zijn { $count } groene en oranje stippen, en de rij is maar { $places } lang
refusals-two-meanings = dit kan { $one } of { $other } betekenen; schrijf een van die getallenparen
refusals-which-board = uit deze rijen volgt het bord niet: het kan { $one } of { $other } zijn; zet het vooraan
refusals-assumed = aangenomen is het bord { $board } (plekken: { $places }; bloemen of cijfers: { $kinds }; herhalen mag)
refusals-assumed-without-repeats = aangenomen is het bord { $board } (plekken: { $places }; bloemen of cijfers: { $kinds }; zonder herhaling)
