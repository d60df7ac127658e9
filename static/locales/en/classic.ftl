### The classic game.

classic-who-plays = Who guesses?
classic-solo = I do
classic-computer = The computer
classic-duel = Two players
classic-party = 3 to 5 players
classic-players = Players
# $number (Number)
classic-player = Player { $number }
classic-strategy = Strategy
classic-maker-gives-dots = The maker gives the feedback; a slip costs 20
classic-own-board = A board of your own
classic-turns = Turns
classic-feedback = Feedback
classic-dots = Dots
classic-pegs = Pegs
# $places (Number), $kinds (Number)
classic-size = { $places } × { $kinds }
# $places (Number), $kinds (Number)
classic-size-without-repeats = { $places } × { $kinds }, no repeats
classic-new-match = New match
classic-rename = Play on with these names
classic-under-way = A match is under way. A new one erases its rows and scores.
classic-lose-match = Erase it
classic-points = Points
# $most (Number)
classic-too-large = This strategy takes at most { $most } codes on such a board. Choose another, or a smaller board.
classic-set-aside = The saved match is damaged or from a newer version. It was set aside untouched.

# $name (String)
classic-hide = { $name }: choose a secret row. The others look away!
# $number (Number), $count (Number)
classic-turn = Turn { $number } of { $count }
classic-find-it = Find the hidden row. Every guess gets its feedback.
# $name (String)
classic-guess = { $name }: your guess.
classic-think-of-one = Think of a secret row, and give my guess its feedback.
# $flowers (String)
classic-my-guess = I guess { $flowers }.
# $name (String)
classic-mark = { $name }: give this guess its feedback.
classic-corrected = That feedback was wrong, and is corrected. It costs the maker 20 points.
classic-mark-or-correct = Give my guess its feedback, or press an earlier row to correct it.
classic-press-to-correct = Press a row to correct its feedback.
# $row (Number)
classic-correct = Correct row { $row }
# $count (Number)
classic-drops-rows =
    { $count ->
        [one] That ends the game here, and erases the row after it. Press OK again to do so.
       *[other] That ends the game here, and erases the { $count } rows after it. Press OK again to do so.
    }
# $places (Number)
classic-too-many-dots = That is too many: the two numbers add up to { $places } at most.
classic-other-guess = Play another guess
classic-peek = Show the secret
classic-right-place = In the right place
classic-other-place = In another place
classic-red-peg = Red: right place
classic-white-peg = White: other place
classic-no-peg = No peg: a miss
classic-no-pegs = no pegs
classic-give-up = Give up
classic-ends-for-all = This ends the game for everyone.
# $turns (String)
classic-broken = Found in { $turns }!
classic-not-broken = Not found this time
classic-next-game = Next game
classic-score-sheet = Score sheet
# $number (Number)
classic-game = Game { $number }
classic-total = Total
classic-as-maker = * as the maker
# $names (String)
classic-leads = Everyone has hidden a row equally often. Most points: { $names }.

classic-coach = Coach
# $rows (Number), $sets (Number)
classic-possible = Rows still possible: { $rows }. Sets of flowers: { $sets }.
classic-stage-colours = First find which flowers there are.
classic-stage-order = The flowers are known. Now find their order.
classic-stage-solved = Solved: only one row fits. Can you work it out?
classic-show-rows = Show the rows
classic-show-sets = Show the sets
# $rows (String)
classic-cannot-be = This guess cannot be the secret. It does not fit { $rows }.
classic-suggest = Suggest a guess
classic-sampled = This board is too large to try every guess, so I tried a sample.
classic-proof = Deduce it
classic-as-puzzle = Play it as a puzzle
classic-review = Look back
# $before (Number), $percent (String), $after (Number)
classic-ruled-out = Of { $before } rows it ruled out { $percent }, and left { $after }.
classic-only-one = Only one row was still possible.
# $percent (String), $average (String)
classic-skill = Skill: { $percent }. On average this guess leaves { $average }.
# $difference (String)
classic-lucky = Good luck: { $difference } fewer were left.
# $difference (String)
classic-unlucky = Bad luck: { $difference } more were left.
classic-no-luck = Luck played no part.
classic-was-best = No guess that I tried is better.
# $average (String)
classic-best = The best guess leaves { $average } on average:
# $count (Number)
classic-best-here = Here it would have left { $count }.
classic-about-skill = Skill is how much a guess rules out on average, beside the best guess. Luck is what the secret added or took away.

# $count (Number)
classic-turn-count =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
# $count (Number)
classic-red-pegs =
    { $count ->
        [one] { $count } red peg
       *[other] { $count } red pegs
    }
# $count (Number)
classic-white-pegs =
    { $count ->
        [one] { $count } white peg
       *[other] { $count } white pegs
    }

classic-preset-classic = Classic
classic-preset-six = Six flowers
classic-preset-bulls = Bulls and Cows
classic-preset-super = Super
classic-preset-jotto = Jotto: no orange

classic-method-simple = Simple
classic-method-knuth = Knuth
classic-method-expected-size = Expected size
classic-method-entropy = Entropy
classic-method-most-parts = Most parts
classic-method-colours-first = Colours first
classic-method-optimal = Optimal
