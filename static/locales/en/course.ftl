### A class’s lessons, and the six weeks of the course.

course-lessons = Lessons
course-about = One lesson a week: five minutes at the projector, about twenty on the tablets, and a worksheet. We designed the course, and have not tried it with a class.
course-set-for = Set lessons for
course-whole-class = the whole class
# $whom (String)
course-set = Set for { $whom }
# $whom (String)
course-set-adaptive = Set free play for { $whom }
# $whom (String)
course-now-for = Now set for { $whom }
course-earlier = Move it earlier
course-later = Move it later
course-notes = Notes for you, and the link
course-more = The link
course-show = Five minutes at the projector
course-look-for = What to look for
course-remove = Take it off the list (its answers stay)
# $lesson (String)
course-restore = Bring back “{ $lesson }”
course-add-own = Add a lesson of your own
# $number (Number)
course-untitled = Lesson { $number }
course-calm = Take your time
course-nothing-yet = nothing yet
course-begun = begun
course-done = done
course-about-grid = Done: its chapters are passed, or a whole round is answered. A dash: not set for this pupil.
course-gradebook = Gradebook (CSV)
course-gradebook-excel = Gradebook for Excel

course-dots-aim = Pupils can say what a red dot and a green dot tell them.
course-dots-show = Hide a flower in your hand, and answer each guess with “red” or “green”. Then show the first puzzle. Ask “Which flower can it not be?” before you turn to each step.
course-dots-look-for = Some children think that the first dot belongs to the first flower. Ask “Does the dot say which flower is right?”
course-orange-aim = Pupils find a flower that no row shows, and move a flower that gets an orange dot.
course-orange-show = In the first puzzle, let the class cross out flowers until one is left. For orange, two children each hold a picture and swap places. Ask “Right children? Right places?”
course-orange-look-for = A child who copies a row with orange dots takes orange for green. Let them swap two real things on the table.
course-rows-aim = Pupils start with the row that tells most, and carry what it says to the next row.
course-rows-show = Let the class vote for the easiest row, and read only that one. Then ask “What does the next row tell us now?” For a row of one kind, ask “How many of these are in the answer?”
course-rows-look-for = Some children always start at the top, or stop after one row. Ask them to check their answer against each row.
course-twins-aim = Pupils allow for a flower that comes twice, and learn from two rows that are almost the same.
course-twins-show = Ask “May the same flower come twice?”, and solve the first puzzle together. Then play spot the difference with two rows: which flower changed, and what did the dots do?
course-twins-look-for = Some children never place a flower twice, or let one flower earn two dots. Let them draw a line from each dot to one flower of their answer.
course-counting-aim = Pupils first work out which flowers are in the answer, and then where they go.
course-counting-show = For each row, count aloud the dots that are not red. Keep two lists on the board, “in” and “out”. Place the flowers only when the “in” list is full.
course-counting-look-for = Some children place flowers before they know which are in. Ask “What is surely in? How do you know?”
course-supposing-aim = Pupils try a flower in their head, and give it up when a row’s dots go wrong.
course-supposing-show = Let a child choose a flower for the first place, and say “What if?” Follow it through the rows together. If a row goes wrong, cheer: now you know that it cannot be there.
course-supposing-look-for = Supposing differs from guessing in that the child checks before pressing OK. It is hard for the youngest, who may play an earlier chapter again.
