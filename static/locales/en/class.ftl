### Collecting hand-ins, and the report.

class-class = Class
class-first-class = My class
# $number (Number)
class-numbered = Class { $number }
class-new-class = New class
class-sample = Sample class (simulated)
class-sample-note = This is a sample class. Its pupils and answers are simulated.
class-nothing-yet = Nothing has been handed in to this class yet.
class-lesson = Lesson
class-all-lessons = All lessons
class-unnamed-lesson = Without a name
class-on-device = Players on this device
class-collect = Collect hand-ins
class-paste = Paste codes or links here, as many as you like
class-pasted = Pasted text
class-add = Add them
class-open-files = Open hand-ins or a backup
class-scan = Another teacher’s backup merges with your copy, and nothing is deleted by it. A hand-in can be forged.
# $added (Number), $known (Number)
class-collected = New hand-ins: { $added }. Already there: { $known }.
# $count (Number)
class-changes = Changes to pupils and lessons: { $count }.
# $source (String), $line (Number), $cause (String)
class-refused = { $source }, line { $line }: { $cause }
class-no-hand-in = There is no hand-in in this. A hand-in’s code starts with PETALOGIC.
class-manage = Rename, back up or delete this class
class-class-name = Name of the class
class-backup = Backup
class-kept-here = Classes are kept in this browser alone, which may clear them. Keep a backup.
class-not-saved = Storage is blocked or full, so this class is not saved yet. The desk keeps trying. Save a backup before you close it.
# $count (Number)
class-set-aside = Stored records that are damaged or from a newer version: { $count }. They are left untouched.
class-delete-class = Delete this class

class-pupils = Pupils
class-pupil = Pupil
class-level = Level
class-answers = Answers
class-right = Right
class-time = Median time
class-about-level = A pupil solves seven in ten puzzles of their level. It is estimated from these answers, ± one standard deviation. It is no age norm.
class-by-skill = Kinds of reasoning
class-about-skills = Over all answers: solved without help, of the puzzles whose hardest step is of that kind. Under half of two or more is marked.
class-one-scale = Pupils and puzzles on one scale
class-number = Number
class-gap = Gap: pupils with no puzzle near their level
class-puzzles = Puzzles
class-puzzle = Puzzle
# $count (Number)
class-show-all = Show all { $count }
class-to-class = ← Back to the class
class-not-found = That is not in this class.
class-over-time = Level after each answer
class-deviation = ± one standard deviation
class-date = Date
class-given = Answer given
class-result = Result
class-seconds = Time
class-hints = Hints
class-proof = Proof
# $number (Number)
class-proof-of = Proof { $number }
class-wrong = Wrong
class-save-name = Save the name
# $level (Number), $right (Number), $count (Number), $time (String)
class-puzzle-summary = Predicted level { $level }. Right: { $right } of { $count }. Median time: { $time }.
class-wrong-answers = Most frequent wrong answers
class-no-wrong-answers = Nobody gave a wrong answer.
class-breaks = Breaks clue

class-misreadings = Misreadings
class-misreading = Misreading
class-fits = Wrong answers that fit
class-by-chance = Expected by chance
class-habit = A habit?
class-is-habit = Yes
class-about-misreadings = A wrong answer fits a misreading if it would be right under it. Guesses fit too, so a habit needs three or more of the last 20 wrong answers, and more than chance explains.
class-orange-as-green = Takes orange for green
class-counted-twice = Counts one flower twice
class-lined-up = Reads the dots as lined up with the places
class-red-as-nowhere = Takes red for “nowhere in the answer”
class-row-ignored = Overlooks one row

class-group = Group
class-make-class = Make the class
# $names (String)
class-from = From { $names }.
# $name (String), $pupils (Number), $answers (String)
class-deleting =
    { $pupils ->
        [one] The class “{ $name }” is deleted, with its lessons, { $pupils } pupil and { $answers }.
       *[other] The class “{ $name }” is deleted, with its lessons, { $pupils } pupils and { $answers }.
    }
class-yes = Yes, do it
class-can-be-undone = You can undo this until the next merge, move or deletion.
# $change (String)
class-last-change = Last change: { $change }
class-undo = Undo
class-keep-change = Keep it so for good
# $count (Number)
class-not-backed-up =
    { $count ->
        [0] No backup holds your latest changes to this class.
        [one] No backup holds { $count } hand-in of this class.
       *[other] No backup holds { $count } hand-ins of this class.
    }
class-back-up-now = Make a backup
class-find-players = Show them
class-about-device = Their answers so far join the class when you put them there.
class-no-players = Nobody has answered a puzzle on this device.
class-put-in-class = Put in this class

class-start-scanning = Collect with the camera
class-stop-scanning = Stop the camera
class-camera = Camera
class-hold-up = Press “Hand in”, and hold your tablet up to the camera.
# $count (Number), $of (Number)
class-part-seen = Hold still: { $count } of { $of }
class-other-code = That is not a hand-in. Press “Hand in” first.
class-camera-refused = The browser was not allowed to use the camera. Allow it beside the address, or paste or drop the hand-ins below.
class-no-camera = No camera can be used here: there is none, another program has it, or the address lacks https. Paste or drop the hand-ins below.
