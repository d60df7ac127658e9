### The path, and the parts of a chapter.

# $number (Number), $title (String)
path-locked = { $number }. { $title }: locked
# $number (Number), $title (String)
path-open = { $number }. { $title }
# $number (Number), $title (String), $stars (String)
path-starred = { $number }. { $title }: { $stars }
# $count (Number)
path-stars = { $count } of 3 stars
path-sandbox = This time you can see the answer. Try flowers, and watch the dots.
# $flowers (String)
path-answer-shown = The answer: { $flowers }
path-know-it = I know this: go to the three star puzzles
path-done = Chapter done!
path-almost = Good try! Two stars finish it.
# $animal (String)
path-visits = In your garden: { $animal }
path-again = Play this chapter again
# $title (String)
path-offer = Practise: { $title }
