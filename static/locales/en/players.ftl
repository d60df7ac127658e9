### Players, their progress and their saves.

players-who = Who is playing?
players-add = New player
players-profile = This is me
players-animal = Animal
players-colour = Colour
players-nickname = Nickname (if you like)
players-done = Done
players-delete = Delete
players-delete-sure = Delete this player?
# $answers (String)
players-delete-warning = The garden and { $answers } will be gone for good.
players-keep = Keep

# $level (Number)
players-level = Level { $level }
# $first (Number), $now (Number), $answers (String)
players-chart = Your level went from { $first } to { $now } in { $answers }.
players-nothing-yet = Play a round, and watch your level grow here.
players-skills = Ways of thinking
players-past = Past puzzles
players-newer = Newer
players-older = Older

players-transfer = Move progress
players-take-out = Take it to another device
players-this-player = This player
players-everyone = All players
players-your-name = Your name
players-show-qr = Show the square to your teacher, or send one of these.
players-too-long-for-qr = This is too much for a QR code. Send the code or the file.
# $count (Number)
players-holds =
    { $count ->
        [one] This holds { $count } answer.
       *[other] This holds { $count } answers.
    }
# $count (Number)
players-holds-everything =
    { $count ->
        [one] You have not played this one yet. This holds your { $count } other answer.
       *[other] You have not played this one yet. This holds your { $count } other answers.
    }
players-may-lack-answers = Storage cannot be read now, so earlier answers may be missing.
players-link = Link
players-code = Code
players-copy = Copy
players-copied = Copied.
players-save-file = Save as file
players-bring-in = Paste a code here, or open a file
players-import = Bring in
players-open-file = Open a file
# $players (Number), $answers (Number)
players-imported = Players: { $players }. New answers: { $answers }.
players-not-ours = This is not a Petalogic progress code.
players-cut-off = The end of this code is missing. Copy all of it, up to the full stop.
players-damaged = This code is damaged: part of it was changed.
players-from-newer = This code comes from a newer version of Petalogic.
# $most (Number)
players-too-large = This is larger than { $most } MB, which is the limit.

# $count (Number)
players-answers =
    { $count ->
        [one] { $count } answer
       *[other] { $count } answers
    }

players-skill-ruling-out = Ruling out with red
players-skill-moving = Moving flowers
players-skill-finding-greens = Finding the green
players-skill-matching = Counting matches
players-skill-comparing = Comparing rows
players-skill-supposing = Thinking “what if”

players-mastered = mastered
players-comes-next = comes next
players-comes-later = later

# $number (Number), $count (Number)
players-square = Square { $number } of { $count }. Hold still until your teacher’s screen shows your name.
players-one-square = Show as one square
players-several-squares = Show as several squares
players-card-damaged = This card’s link is cut off or damaged. Scan the card again, or ask your teacher for a new one.

# $count (Number)
players-unsent =
    { $count ->
        [0] Your teacher has all your work.
       *[other] Still to be sent: { $count }
    }
players-card-withdrawn = This card no longer works. Ask your teacher for a new one. Your work stays on this device.
players-class-paused = Look at your teacher.
