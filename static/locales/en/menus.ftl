### The screens around a round.

menus-tagline = Which flowers are hiding?
menus-play = Play
menus-play-again = Play again
menus-go-on = Go on
menus-new-round = Restart
menus-home = Home
menus-path = Path
menus-garden = Garden
# $coins (String)
menus-purse = Your purse: { $coins }
menus-classic = Classic game
menus-teachers = For teachers
menus-lab = Lab
menus-options = Options
menus-round-done = Round finished!
# $right (Number), $count (Number)
menus-right-of = { $right } of { $count } right

menus-board = Board
menus-board-any = Let the game choose
menus-places = Places
menus-kinds = Flowers
menus-challenge = Puzzles
menus-easy = Easy
menus-normal = Normal
menus-hard = Hard
menus-back = Back
menus-timer = Timer
menus-timer-shown = Shown
menus-timer-hidden = Hidden
menus-time = Time
menus-from-next-puzzle = Another board or time starts with the next puzzle.
menus-language = Language
# $language (String)
menus-language-missing = { $language } could not be loaded.
menus-screen-missing = Part of the game could not be loaded. Check the network, and try again.
menus-sound = Sound
menus-shortcuts = Letter and number keys
menus-on = On
menus-off = Off

# $count (Number)
menus-place-count =
    { $count ->
        [one] { $count } place
       *[other] { $count } places
    }
# $count (Number)
menus-kind-count =
    { $count ->
        [one] { $count } flower
       *[other] { $count } flowers
    }
