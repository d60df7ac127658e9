### What the teacher’s desk, the classic game and the lab share.

pages-to-game = To the game
# $least (String), $most (String)
pages-whole-number = Use a whole number from { $least } to { $most }.
# $most (Number)
pages-most-places = Here a board has 1 to { $most } places.
pages-rule = Rule
pages-standard = Standard
pages-paper = The 2012 paper’s
pages-exact = Exact: no orange
pages-repeats = Flowers may repeat
# $place (Number)
pages-place = Place { $place }
pages-green-dots = Green dots
pages-orange-dots = Orange dots
pages-add-clue = Add a clue
# $number (Number)
pages-remove-clue = Remove clue { $number }
pages-clear = Remove all clues
pages-as-text = The puzzle as text
pages-clashes = clashes
pages-no-answer = No answer fits.
# $numbers (String)
pages-clashing = These clues contradict each other: { $numbers }.
# $number (Number)
pages-impossible-clue = No answer can give clue { $number } these dots.
pages-one-answer = There is exactly one answer.
# $count (Number)
pages-several-answers = There are { $count } answers, such as:
pages-or-drop = or drop files here
pages-unreadable = This file cannot be read.
pages-as-table = The figures as a table
pages-cancel = Cancel
pages-cancelled = Cancelled.
pages-again = Start again
pages-no-worker = This could not be worked out: the browser did not run it in the background. Reload the page, or try a newer browser.
pages-working = Working…
