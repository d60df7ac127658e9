### The lab’s tableau.

tableau-title = Tableau
tableau-introduction = Each clue is a formula about the answer: “1 = tulip” says that place 1 holds a tulip. A conjunction extends a branch, and a disjunction splits it. A branch closes (×) on a contradiction, and every open one (○) gives the answer. The order of the clues decides how large the tree grows.
tableau-about = How to read the tree
tableau-puzzle = Puzzle
tableau-show = Show
tableau-another = Another
# $cause (String)
tableau-refused = This puzzle cannot be used: { $cause }.
# $most (Number)
tableau-too-many-places = A tableau is built for at most { $most } places.
# $most (Number)
tableau-too-many-nodes = This tree has more than { $most } nodes, which is the limit. Try another order of the clues.
# $most (Number)
tableau-too-many-clues = The smallest tree is found for at most { $most } clues.

tableau-order = Order of the clues
# $number (Number)
tableau-earlier = Take clue { $number } earlier
# $number (Number)
tableau-later = Take clue { $number } later
tableau-papers-order = Fewest cases first
tableau-best-order = Smallest tree
tableau-same-order = The clues are in that order already.
tableau-formulas = Formulas

tableau-measures = Size of the tree
tableau-dots = Added by clues with
tableau-root = (the root)
tableau-nodes = Nodes
tableau-branches = Branches
# $nodes (Number), $branches (Number), $open (Number), $depth (Number)
tableau-size = Nodes: { $nodes }. Branches: { $branches }, of which open: { $open }. Depth: { $depth }.

tableau-tree = The tree
tableau-first-step = Start
tableau-whole-tree = Whole tree
tableau-smaller = Zoom out
tableau-larger = Zoom in
tableau-fit = Fit
tableau-at-root = Nothing is known yet.
tableau-filled = Every place holds a flower
# $number (Number)
tableau-clue = Clue { $number }
# $source (String), $literals (String)
tableau-extends = { $source }: a conjunction extends the branch with { $literals }.
# $source (String), $count (Number)
tableau-splits = { $source }: a disjunction splits the branch in { $count }.
# $count (Number)
tableau-closed = Branches that close: { $count }.
