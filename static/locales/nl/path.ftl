### The path, and the parts of a chapter.
### Model-made translation.

path-locked = { $number }. { $title }: op slot
path-open = { $number }. { $title }
path-starred = { $number }. { $title }: { $stars }
path-stars = { $count } van de 3 sterren
path-sandbox = Deze keer zie je het antwoord. Probeer bloemen en kijk naar de stippen.
path-answer-shown = Het antwoord: { $flowers }
path-know-it = Dit kan ik al: naar de drie sterpuzzels
path-done = Hoofdstuk klaar!
path-almost = Goed geprobeerd! Met twee sterren heb je het gehaald.
path-visits = In je tuin: { $animal }
path-again = Dit hoofdstuk nog eens spelen
path-offer = Oefenen: { $title }
