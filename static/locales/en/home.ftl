### What the first screen says of the player, and of saving.

# $name (String)
home-change-player = { $name }: change player
# The name of a player who has no nickname.
# $animal (String), $colour (String)
home-picture = { $animal }, { $colour }
home-progress = Progress
home-hand-in = Hand in

home-save-damaged = Part of the saved progress is damaged. It was set aside untouched.
home-save-newer = Part of the saved progress comes from a newer version. It was set aside untouched.
home-partly-known = Your earlier progress cannot be read now, so it is missing here. You can play on, but not change this player. The game keeps trying.
home-not-saved = Progress is not saved yet: storage is slow, blocked or full. The game keeps trying.
home-frame-forgets = Safari forgets progress in this frame when it quits. Hand in first, or open the game in its own tab.

home-cat = Cat
home-rabbit = Rabbit
home-bear = Bear
home-frog = Frog
home-owl = Owl
home-mouse = Mouse
home-fish = Fish

home-orange = orange
home-blue = blue
home-pink = pink
home-green = green
home-purple = purple
home-grey = grey
