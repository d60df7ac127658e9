### Why a setting was refused. A cause follows a colon, and gets its full stop later.

refusals-heading = Part of the settings cannot be used
refusals-play-without = You can play without it.
# $count (Number)
refusals-and-more = And { $count } more.

# $least (Number), $most (Number)
refusals-not-in-range = it must be a whole number from { $least } to { $most }
# $names (String)
refusals-not-one-of = it must be one of { $names }
refusals-not-an-origin = it must be one site's address, starting with https://
refusals-not-levels = it must be two levels from 1 to 30, such as 5-12
refusals-not-weights = it must be 17 whole numbers
# $name (String)
refusals-nearly-ours = there is no such setting; it may mean “{ $name }”
# $number (Number), $cause (String)
refusals-in-puzzle = puzzle { $number }: { $cause }
# $number (Number), $cause (String)
refusals-in-clue = clue { $number }: { $cause }
# $number (Number), $typed (String), $cause (String)
refusals-in-typed-clue = clue { $number }, “{ $typed }”: { $cause }
# $typed (String), $cause (String)
refusals-in-board = “{ $typed }” is no board: { $cause }
# $most (Number), $count (Number)
refusals-too-many-puzzles = a link holds at most { $most } puzzles, not { $count }
# $most (Number), $count (Number)
refusals-too-many-clues = a puzzle has at most { $most } clues, not { $count }
refusals-no-answer = it has no answer: the clues contradict each other
# $one (String), $other (String)
refusals-several-answers = it has several answers, such as { $one } and { $other }
refusals-board-notation = a board is written as places x kinds, such as 2x3 or 4x8n
# $most (Number)
refusals-places = a board has 1 to { $most } places
# $most (Number)
refusals-kinds = a board has 2 to { $most } kinds of flower
refusals-too-few-kinds = without repeats, a board needs at least as many kinds as places
refusals-clue-notation = a clue is written as flowers, a hyphen and dots, such as AB-gr
# $letter (String)
refusals-not-a-flower = “{ $letter }” is not a flower of this board
# $letter (String)
refusals-not-a-dot = “{ $letter }” is not a dot; dots are g, o and r
# $count (Number)
refusals-flower-count = the row needs one flower for each place, and has { $count }
# $places (Number), $count (Number)
refusals-dot-count = the row needs one dot for each flower: { $places }, not { $count }
# $letter (String)
refusals-repeat = “{ $letter }” is repeated on a board without repeats
refusals-no-orange = the exact rule has no orange dots
# $sign (String), $first (String), $last (String)
refusals-not-on-board = “{ $sign }” is not on this board, which has { $first } to { $last }
refusals-letters-and-digits = a row has letters or digits, not both
refusals-no-feedback = feedback is written as gor, 1A1B, 1,1 or BW, and no hit at all as 0,0
# $count (Number), $places (Number)
refusals-too-many-hits = it has { $count } green and orange dots, and the row is only { $places } long
# $one (String), $other (String)
refusals-two-meanings = this can mean { $one } or { $other }; write one of those pairs of numbers
# $one (String), $other (String)
refusals-which-board = these clues do not settle the board, which may be { $one } or { $other }; write it first
# $board (String), $places (Number), $kinds (Number)
refusals-assumed = the board is taken to be { $board } (places: { $places }; flowers or digits: { $kinds }; they may repeat)
# $board (String), $places (Number), $kinds (Number)
refusals-assumed-without-repeats = the board is taken to be { $board } (places: { $places }; flowers or digits: { $kinds }; none repeats)
