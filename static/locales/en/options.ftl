### A player’s options.

options-board-any = Let the game choose
options-places = Places
options-kinds = Flowers
options-challenge = Puzzles
options-easy = Easy
options-normal = Normal
options-hard = Hard
options-timer = Timer
options-time = Time
options-from-next-puzzle = Another board or time starts with the next puzzle.
options-sound = Sound
# $count (Number)
options-place-count =
    { $count ->
        [one] { $count } place
       *[other] { $count } places
    }
# $count (Number)
options-kind-count =
    { $count ->
        [one] { $count } flower
       *[other] { $count } flowers
    }
