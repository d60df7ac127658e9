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
menus-back = Back
menus-timer-shown = Shown
menus-timer-hidden = Hidden
menus-language = Language
# $language (String)
menus-language-missing = { $language } could not be loaded.
menus-screen-missing = Part of the game could not be loaded. Check the network, and try again.
menus-shortcuts = Letter and number keys
menus-on = On
menus-off = Off

