### The lab’s other views.

lab-view-link = Link to this view
lab-data = Data as CSV
lab-data-excel = Data for Excel
# $name (String), $cause (String)
lab-bad-link = The link’s “{ $name }” cannot be used. { $cause }
# $most (Number), $count (Number)
lab-too-many-codes = This takes at most { $most } codes, and the board has { $count }.
lab-preset = Preset
lab-other = Other
lab-score = Score
lab-dots = Green + orange
lab-percent = % of pairs
lab-pairs = Pairs
lab-mean = Mean
lab-new-secret = New secret

lab-distributions = Distributions
lab-about-distributions = Take any guess and any secret. How often does each score come up? A score is 10 × green + orange (100 × green from ten places on), or under the exact rule the greens alone. The counts are exact.
lab-first-board = First board
lab-second-board = Second board
# $board (String)
lab-impossible = Scores that cannot happen on { $board }
lab-all-possible = Every score can happen.
lab-lone-orange = All but one are green, so the last flower has no other place to belong in.
# $count (Number)
lab-must-share = Without repeats, any two rows share at least { $count } of their flowers.
lab-last-flower = Every flower is used once, so if all the others are right, the last is too.
lab-odd-oranges = With two kinds, oranges come in swapped pairs.
lab-all-or-none = With two kinds, the flowers that are not green are all orange or all red.
lab-experiment = Deal random pairs on the first board
# $count (Number)
lab-deal = Deal { $count }
lab-reset = Start over
lab-exact = Exact
lab-dealt = Dealt
# $pairs (Number), $gap (String)
lab-deviation = Pairs dealt: { $pairs }. The largest gap to an exact bar is { $gap } percentage points.

lab-map = Score map
lab-about-map = One pixel for each pair: guesses run from left to right and secrets from the bottom up, in alphabetical order. Black is the score 0, and white the top score. Drag to move. Point at a pair to read it, and mark it with a press or the arrow keys.
# $guess (String), $secret (String), $score (Number)
lab-pair = Guess { $guess }, secret { $secret }: score { $score }
lab-save-png = Save as PNG
# $most (Number)
lab-data-limit = The data is offered for up to { $most } codes.

lab-dice = Five Dice
lab-about-dice = Match the secret dice; their order does not matter. A guess scores how many of its dice match. If the sum is told, every guess has that sum, so you can never be just one die off.
lab-dice-count = Dice
lab-faces = Faces
lab-tell-sum = Tell the sum
lab-sum = Sum
# $sum (Number)
lab-with-sum = Sum { $sum }
# $sum (Number)
lab-sum-is = The secret’s sum is { $sum }.
# $count (Number)
lab-patterns-left = Patterns still possible: { $count }.
# $count (Number)
lab-matches = Matching: { $count }
# $face (Number)
lab-add-die = Add a { $face }
# $face (Number)
lab-remove-die = Take away a { $face }
# $sum (Number)
lab-your-sum = Your sum: { $sum }
# $count (Number)
lab-wrong-guess = A guess needs { $count } dice, and the secret’s sum if that is told.
lab-guess = Guess
lab-hint = Hint
lab-by-sum = Matches between two rolls with the same sum
lab-matching = Matching dice
lab-any-sum = Any two rolls
lab-lowest = Lowest
lab-mean-by-sum = Mean and lowest score by sum
lab-sums = How often each sum is rolled
lab-rolls = Rolls
lab-percent-of-rolls = % of rolls

lab-static = Static game
lab-about-static = Choose all your guesses first. Then you get all the feedback at once, and must deduce the secret. A good set of guesses works for every secret. How few can you do with?
lab-guesses = Your guesses
lab-guesses-as-text = The guesses as text
# $most (Number)
lab-too-many-guesses = There can be at most { $most } guesses.
# $number (Number), $cause (String)
lab-in-guess = Guess { $number }: { $cause }.
lab-add-guess = Add a guess
# $number (Number)
lab-remove-guess = Remove guess { $number }
lab-separates = These guesses tell every secret apart.
lab-confuses = These guesses cannot tell these two secrets apart:
lab-search = Search for a small set
# $count (Number)
lab-minimal = Guesses found: { $count }. It is proved that no fewer will do.
# $count (Number)
lab-not-proved = Guesses found: { $count }. The search did not prove that no fewer will do.
lab-use-them = Use these
lab-play = Play with these guesses
lab-get-feedback = Get all the feedback
lab-check = Check my answer
lab-is-secret = That is the secret!
# $flowers (String)
lab-fits-too = That fits all the feedback, but the secret was { $flowers }. Your guesses cannot tell the two apart.
# $rows (String)
lab-breaks = That does not fit { $rows }.

lab-satisfiability = Satisfiability
# $seconds (Number)
lab-about-satisfiability = Is there a row that fits all these clues? In general that question is NP-complete. Large boards go to a SAT solver, which gets { $seconds } seconds.
lab-verdict = Verdict
lab-at-least-two = There are several answers, such as:
lab-undecided = Undecided: the time ran out.
lab-smallest = No fewer clues clash.
lab-maybe-smaller = The search ended before it knew whether fewer clues clash.

lab-strategies = Strategies
lab-about-strategies = Each strategy of the classic game is played against every secret. A good mean and a good worst case do not always go together.
lab-how-they-choose = A guess splits the possible secrets into parts, one for each feedback. Simple plays the first possible secret. Knuth keeps the largest part small, and expected size the average part. Entropy gains the most information, and most parts makes as many as it can. Colours first asks which flowers there are. Optimal looks all the way ahead. The numbered columns count the secrets that take that many guesses.
lab-worst = Worst case
lab-guess-count = Guesses
lab-percent-of-secrets = % of secrets
# $most (Number)
lab-optimal-left-out = The optimal strategy is left out: its search takes at most { $most } codes.
