### The class list, and looking after its pupils.

pupils-list = Class list
pupils-paste = Type or paste your pupils’ names, one a line
pupils-add = Add these pupils
pupils-open-list = Open the school’s list
pupils-about-list = A spreadsheet saved as CSV works too, with one column, or first and last names.
pupils-add-more = Add pupils
# $count (Number)
pupils-added = Pupils added: { $count }.
# $names (String)
pupils-known = Already on the list: { $names }.
pupils-take-off = That is wrong: take them off again
pupils-add-anyway = These are other children: add them
pupils-not-listed = not on the list

# $row (Number), $cause (String)
pupils-in-row = Row { $row }: { $cause }. Nobody was added.
pupils-open-quote = a quotation mark is not closed
pupils-which-columns = it is not clear which columns hold the name. Put headings above them, such as “First name” and “Last name”
pupils-wide = it has more cells than there are headings
pupils-no-name = it has no name
# $most (Number)
pupils-too-long = the name is longer than { $most } characters
pupils-empty = There are no names in this.
pupils-not-text = This is not text. In the spreadsheet, choose “Save as” and CSV, or copy the names and paste them here.
# $text (String)
pupils-one-or-two = “{ $text }” could be one pupil or two. Put each pupil on a line of their own, with only spaces in the name.
# $most (Number)
pupils-too-many = This list has more than { $most } names. Keep only those of this class.

pupils-groups = Make a group
pupils-group-name = Name of the group
pupils-put-in-group = Put them in this group
pupils-ungroup = Take them out of their groups

pupils-manage = Rename, merge, move or delete
pupils-name = Name
pupils-save = Save
pupils-namesake = Another pupil has a name like this. They stay two pupils unless you merge them.
# $name (String), $other (String)
pupils-same-child = “{ $name }” is not on the list. Is it the same child as “{ $other }”?
pupils-keep-apart = No, another child
pupils-merge = Merge
pupils-merge-all = Merge all of these
pupils-merge-into = Is the same child as
# $name (String), $answers (String), $other (String), $its (String)
pupils-merging = { $name } ({ $answers }) is merged into { $other } ({ $its }).
# $name (String)
pupils-separate = Make { $name } a pupil of their own again
pupils-move-to-class = Goes to the class
pupils-move = Move the pupil
# $name (String), $answers (String), $class (String)
pupils-moving = { $name } moves to the class “{ $class }”, with { $answers }.
pupils-hand-in = The hand-in
pupils-belongs-to = Belongs to
pupils-move-hand-in = Move the hand-in
# $answers (String), $from (String), $to (String), $class (String)
pupils-moving-work = One hand-in with { $answers } moves from { $from } to { $to }, in the class “{ $class }”.
pupils-delete = Delete this pupil
# $name (String), $answers (String)
pupils-deleting = { $name } is deleted, with the work of all lessons: { $answers }.
