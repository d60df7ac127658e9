### The pupils’ cards, and the link for shared tablets.

cards-about = A child scans their card on any device, and plays as themselves. A card holds the lesson, level and chapters of the day that you print it.
cards-with-lesson = With the lesson that is set
cards-no-pupils = First add your pupils’ names
# $name (String)
cards-open = Open the game as { $name }
cards-lesson-too-long = Scan this, then open the lesson’s link.
cards-shared-tablets = One link for shared tablets
cards-class-link = Class link
cards-about-class-link = It shows the class’s pictures, and each child presses their own. It changes with each lesson that you set, so scan or send it again then. It holds the names, so give it only to the class.
