### Setting a lesson, writing a puzzle, projecting and printing.

lesson-desk = Teacher’s desk
lesson-tab-lesson = Set a lesson
lesson-tab-puzzle = Write a puzzle
lesson-tab-projector = Projector
lesson-tab-worksheet = Worksheet
lesson-tab-class = Class
lesson-tab-research = Research

lesson-step-choose = 1. Choose the puzzles
lesson-step-rules = 2. Choose how they play
lesson-step-share = 3. Give it to your pupils
lesson-title = Name of the lesson (if you like)
# $most (Number)
lesson-title-too-long = Only the first { $most } characters are used.
lesson-source = Puzzles
lesson-adaptive = Adapt to each pupil
lesson-by-level = The same for all, by level
lesson-by-board = The same for all, by board
lesson-by-skill = The same for all, by reasoning
lesson-by-chapter = A chapter of the path
lesson-chapter = Chapter
lesson-own-list = My own list
lesson-from-level = From level
lesson-to-level = To level
lesson-about-levels = Level 1 has one place to fill, level 10 two or three, and level 30 five. Levels are predicted from the logic, and are no age norms.
lesson-skill = Kind of reasoning
lesson-count = How many
lesson-others = Other puzzles
# $count (Number)
lesson-too-few = This choice has only { $count } different puzzles.
lesson-list = The puzzles as text: one a line, or one clue a line with an empty line after each puzzle. Lines that start with # are left out.
lesson-list-file = This list
lesson-open-list = Open a list
# $line (Number), $cause (String)
lesson-in-line = Line { $line }: { $cause }.
lesson-empty-list = The list is empty. Paste puzzles into it, or write one.
lesson-not-saved = The lesson and your list are not saved yet: storage is blocked or full. Keep the link, or save the list as a file.
lesson-pupils-choice = Each pupil’s own choice
lesson-seconds = Seconds a puzzle (empty: the usual)
lesson-hints = Hints allowed
lesson-in-digits = In digits, as a lock
lesson-lesson-language = Language of the lesson
lesson-more = Earlier lessons, and files from research
lesson-open-link = Paste a lesson’s link to open it again
lesson-not-a-lesson = This is not the link of a lesson.
lesson-open-weights = Open a weights file
lesson-usual-weights = Use the usual weights again
lesson-refitted = This lesson rates puzzles with refitted weights.
# $feature (String)
lesson-weight-missing = This is no weights file: it lacks “{ $feature }”.
lesson-weight-number = the weight must be a whole number from −99999 to 99999
lesson-weight-twice = this feature has a weight already
lesson-preview = Preview (nothing here is saved)
lesson-qr = QR code of the link
lesson-qr-too-long = This link is too long for a QR code.
lesson-link-too-long = Many servers refuse a link this long. Use the one file instead.
lesson-local-link = These links work on this computer only. Type the address at which your pupils reach the game, or use the one file.
lesson-save-qr = Save the QR code
lesson-afterwards = At the end, each pupil presses “Hand in”. Scan or paste what they show you under “Class”.
lesson-embed = In a class site, an LMS or on a USB stick
lesson-iframe = As an iframe
lesson-element = As an element
lesson-one-file = Save as one file
lesson-scorm = Save as SCORM package
lesson-no-blank = This needs petalogic.html beside this page, and it could not be loaded. scripts/build makes it.

lesson-clues = Board and clues
lesson-findings = What follows from them
lesson-spare = spare
# $numbers (String)
lesson-spare-clues = Any one of these clues can go: { $numbers }.
lesson-fair = It is fair: both ways to count orange dots give the same.
lesson-unfair = It is not fair: a pupil who counts orange dots in another way gets another result. It can still be played.
# $level (Number), $skill (String)
lesson-predicted = Predicted level: { $level }. Hardest reasoning: { $skill }.
lesson-offer-unique = This clue makes the answer unique:
# $count (Number)
lesson-offer-narrows = No single clue was found that is enough. This one leaves { $count } answers:
lesson-add-offer = Add this clue
lesson-complete = Add clues until one answer is left
lesson-add-to-list = Add it to my list
lesson-in-list = It is in your list
lesson-play-it = Play it
lesson-lock = Example: the lock riddle

lesson-from-lesson = These puzzles follow your choices under “Set a lesson”.
lesson-previous = Previous puzzle
lesson-next = Next puzzle
lesson-full-screen = Full screen
lesson-print = Print
lesson-with-key = With an answer key
lesson-with-proofs = With the reasoning in the key
lesson-name-line = Name:
lesson-task = One row of flowers fits all the dots. Find it, and circle one flower in each box.
lesson-long-step = Here many cases must be tried; the projector shows them.
lesson-answer-key = Answer key
lesson-drawing = Drawing the lesson’s puzzles

lesson-tab-course = Course
lesson-tab-cards = Cards
lesson-tab-guide = Guide
lesson-guide-in-english = This guide is in English, and names the buttons as the English desk has them.
# $class (String)
lesson-keep = Add it to the lessons of “{ $class }”
lesson-mend-first = Correct the marked field, and the link appears here.
lesson-show-qr = Show the QR code
lesson-show-puzzles = Show the puzzles
lesson-no-site = This desk runs from a file, so links need an address. Type the one at which your pupils reach the game.
lesson-site = Address of the game
lesson-use-site = Use this address
lesson-not-a-site = This is not a web address. Copy it from a browser that shows the game.
# $address (String)
lesson-links-name = Links lead to { $address }
