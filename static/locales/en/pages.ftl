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
pages-kinds-raised = Without repeats each place needs a flower of its own, so there are more flowers now.
pages-needs-repeats = More than 10 places need repeats, since there are 10 flowers. The board is unchanged.
# $place (Number)
pages-place = Place { $place }
pages-green-dots = Green dots
pages-orange-dots = Orange dots
pages-add-clue = Add a clue
# $most (Number)
pages-most-clues = A puzzle has at most { $most } clues.
# $number (Number)
pages-remove-clue = Remove clue { $number }
pages-clear = Remove all clues
pages-as-text = The puzzle as text
pages-mend-text = The text cannot be read. Correct it to see what follows.
pages-how-to-type = Type letters or digits, one clue a line if you like: 682 1A0B, 682 1,0 and 682 B all mean one right and in its place. Among digits, 0 comes last.
# $remark (String)
pages-note = Note: { $remark }.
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
