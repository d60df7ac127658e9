### The desk on a school’s server: the live view, sharing, cards and the bank.

school-tab-live = Live
school-pause = Pause the class
school-resume = Let them go on
school-is-paused = The class is paused: every game is covered, and its coins wait. This ends by itself after half an hour.
school-free-play = Free play
school-send-to-all = Send it to the class
# $count (Number)
school-send-to =
    { $count ->
        [one] Send it to { $count } pupil
       *[other] Send it to { $count } pupils
    }
school-sent = Sent. It opens after each child’s present puzzle.
school-away = away
school-idle = idle
school-guessing = guessing
school-stuck = stuck
school-working = at work
# $count (Number), $of (Number)
school-so-far = { $count } of { $of }
# $count (Number)
school-today = Free play: { $count } today
school-about-tiles = Tick pupils to send a lesson only to them. Stuck: three misses in a row. Guessing: three of the last five were wrong almost at once. Idle: the game is open, with no answer for three minutes.
school-most-missed = Puzzles that many missed today
# $count (Number)
school-missed-by = Missed by { $count } children:
school-project = Put it on the projector

# $count (Number)
school-missing =
    { $count ->
        [0] Everybody has played.
       *[other] Still to play: { $count }
    }
school-was-set = It is set, and opens by itself.
school-kept-there = The school’s server keeps this class. A backup opens at any desk, with or without a server.
school-can-be-undone = You can undo this while this page stays open, until the next merge, move or deletion. A deleted pupil then needs a new card, and their garden is only on their own devices.
# $name (String)
school-in-browser = This browser has the class “{ $name }”, which is not among yours on the server.
school-move-in = Copy it to the server
school-teachers = Teachers of this class
school-about-sharing = Each of them can see and change all of it.
school-colleague = Colleague
school-share = Share the class
school-unshare = Take off
# $name (String)
school-unsharing = { $name } no longer sees this class. They may have kept copies of its cards, which you can withdraw on each pupil’s page.

school-about-cards = A child scans their card on any device, and goes on where they were. A card lasts all year. It is the child’s key: withdraw a lost one on the pupil’s page.
school-about-class-link = It shows the class’s pictures, and each child presses their own. It holds every pupil’s key, so keep it to the class’s own devices. It changes when you add a pupil or withdraw a card.
school-card-and-data = Card and data
school-withdraw = Withdraw this card
# $name (String)
school-withdrawing = The card of { $name } stops working on every device, and you get a new one to print. All their work stays.
school-card-replaced = The old card is withdrawn. Print the new one.
school-save-progress = Save all that their games have sent, as a progress file
school-answers-of-one = Their answers (CSV)

school-bank = The school’s bank of puzzles
school-about-bank = Half of free play comes from the bank, so that many children meet each puzzle. A rating starts at the prediction, and moves with each child’s first answer. Both are in logits.
# $count (Number), $met (Number)
school-in-bank = Puzzles in the bank: { $count }. Met by a child: { $met }.
school-rating = Rating
school-against = Each puzzle’s rating against its prediction
school-difference = Difference
school-children = Children
school-gap = Gap: pupils, and fewer than three puzzles
# $levels (String)
school-gaps = Levels with a gap: { $levels }.
school-add-to-bank = Add them to the bank
# $added (Number), $known (Number)
school-added = New in the bank: { $added }. Already there, perhaps with other flowers: { $known }.
school-save-log = Save the whole school’s anonymous log (CSV)
