### Accounts on a school’s server, and why it refuses a request.

accounts-sign-in = Sign in
accounts-about-signing-in = Your classes are on the school’s server. Whoever looks after it gives you an account, or a new password.
accounts-first-account = Make the first account
accounts-about-first-account = This account adds the other teachers. Choose a password of 8 characters or more.
accounts-make-account = Make the account
accounts-name = Name
accounts-password = Password
accounts-your-account = Your account
accounts-sign-out = Sign out
accounts-sign-out-everywhere = Sign out in every browser
accounts-present-password = Present password
accounts-new-password = New password
accounts-change-password = Change the password
accounts-password-changed = Your password is changed, and other browsers are signed out.

accounts-accounts = Accounts
accounts-role = Role
accounts-keeper = First account
accounts-researcher = Researcher
accounts-teacher = Teacher
accounts-about-roles = Everyone sees only their own classes. A researcher can also add puzzles to the bank, and save the whole school’s answers without names.
accounts-add-account = Add the account
# $name (String), $password (String)
accounts-fresh-password = { $name } signs in with the password { $password } and can then change it. It is shown only now.
accounts-reset-password = New password
# $name (String)
accounts-resetting = { $name } is signed out, and the old password stops working.
accounts-remove = Remove
# $name (String)
accounts-removing = { $name } can no longer sign in. Classes that nobody else has become yours.

accounts-not-sent = Your last changes have not reached the server. Keep this page open: it keeps trying.
# $cause (String)
accounts-refused = Your last change was not stored. { $cause }
accounts-left-out = Part of your last change was about a pupil who has been deleted, and was left out.
accounts-not-signed-in = You are not signed in.
accounts-wrong-password = The name or the password is wrong.
accounts-too-many-tries = There were too many wrong passwords for this name. Wait a minute, and try again.
accounts-link-used = This link has been used, or is not this server’s. Sign in instead.
accounts-bad-name = A name has 1 to 60 characters.
accounts-name-taken = Another account has this name.
accounts-bad-password = A password has 8 to 200 characters.
accounts-not-allowed = Your account may not do this.
accounts-not-yours = That is gone, or it is not in one of your classes.
accounts-class-taken = Another teacher has this class on the server. Ask them to share it with you.
accounts-last-teacher = A class needs at least one teacher.
accounts-unknown-card = This card has been withdrawn, or is not this pupil’s.
accounts-other-site = The request came from another site. Behind a proxy, the Host header must be passed on unchanged.
accounts-malformed = The server cannot use this.
accounts-too-large = This is more than the server takes.
accounts-too-fast = There are too many requests at once. Try again in a moment.
accounts-unavailable = The school’s server or its database cannot be reached just now.
