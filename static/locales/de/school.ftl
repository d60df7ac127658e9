### The desk on a school’s server: the live view, sharing, cards and the bank.
### Model-made translation.

school-tab-live = Live
school-pause = Klasse anhalten
school-resume = Weiterspielen lassen
school-is-paused = Die Klasse ist angehalten: Jedes Spiel ist verdeckt, und seine Münzen warten. Das endet nach einer halben Stunde von selbst.
school-free-play = Freies Spiel
school-send-to-all = An die Klasse senden
school-send-to =
    { $count ->
        [one] An { $count } Kind senden
       *[other] An { $count } Kinder senden
    }
school-sent = Gesendet. Die Lektion öffnet sich bei jedem Kind nach dem laufenden Rätsel.
school-away = abwesend
school-idle = untätig
school-guessing = rät
school-stuck = steckt fest
school-working = arbeitet
school-so-far = { $count } von { $of }
school-today = Freies Spiel: heute { $count }
school-about-tiles = Haken Sie Kinder an, um nur ihnen eine Lektion zu senden. Steckt fest: drei Fehler nacheinander. Rät: Drei der letzten fünf Antworten kamen fast sofort und waren falsch. Untätig: Das Spiel ist offen, aber seit drei Minuten kam keine Antwort.
school-most-missed = Rätsel, die heute viele nicht gelöst haben
school-missed-by = Von { $count } Kindern nicht gelöst:
school-project = Am Beamer zeigen

school-missing =
    { $count ->
        [0] Alle haben gespielt.
       *[other] Noch nicht gespielt: { $count }
    }
school-was-set = Die Lektion ist zugewiesen und öffnet sich von selbst.
school-kept-there = Diese Klasse liegt auf dem Server der Schule. Eine Sicherung lässt sich an jedem Pult öffnen, mit oder ohne Server.
school-can-be-undone = Solange diese Seite offen ist, können Sie das bis zum nächsten Zusammenführen, Verschieben oder Löschen rückgängig machen. Ein gelöschtes Kind braucht dann eine neue Karte, und sein Garten ist nur noch auf seinen eigenen Geräten.
school-in-browser = In diesem Browser liegt die Klasse „{ $name }“, die nicht unter Ihren Klassen auf dem Server ist.
school-move-in = Auf den Server kopieren
school-teachers = Lehrkräfte dieser Klasse
school-about-sharing = Jede von ihnen kann alles sehen und ändern.
school-colleague = Lehrkraft
school-share = Klasse teilen
school-unshare = Entfernen
school-unsharing = { $name } sieht diese Klasse nicht mehr, hat aber vielleicht noch Kopien der Karten. Diese können Sie auf der Seite jedes Kindes sperren.

school-about-cards = Ein Kind scannt seine Karte auf einem beliebigen Gerät und macht dort weiter, wo es war. Eine Karte gilt das ganze Jahr. Sie ist der Schlüssel des Kindes: Sperren Sie eine verlorene Karte auf seiner Seite.
school-about-class-link = Er zeigt die Bilder der Klasse, und jedes Kind drückt auf sein eigenes. Er enthält die Schlüssel aller Kinder und gehört deshalb nur auf die Geräte der Klasse. Er ändert sich, wenn Sie ein Kind hinzufügen oder eine Karte sperren.
school-card-and-data = Karte und Daten
school-withdraw = Diese Karte sperren
school-withdrawing = Die Karte von { $name } gilt auf keinem Gerät mehr, und Sie bekommen eine neue zum Drucken. Die ganze Arbeit bleibt erhalten.
school-card-replaced = Die alte Karte ist gesperrt. Drucken Sie die neue.
school-save-progress = Alles, was die Spiele des Kindes gesendet haben, als Fortschrittsdatei speichern
school-answers-of-one = Antworten des Kindes (CSV)

school-bank = Die Rätselsammlung der Schule
school-about-bank = Das freie Spiel kommt zur Hälfte aus der Sammlung, damit viele Kinder jedem Rätsel begegnen. Eine Einstufung beginnt bei der Vorhersage und ändert sich mit der ersten Antwort jedes Kindes. Beide sind in Logits angegeben.
school-in-bank = Rätsel in der Sammlung: { $count }. Schon von einem Kind gespielt: { $met }.
school-rating = Einstufung
school-against = Einstufung und Vorhersage jedes Rätsels im Vergleich
school-difference = Differenz
school-children = Kinder
school-gap = Lücke: Kinder, aber weniger als drei Rätsel
school-gaps = Stufen mit einer Lücke: { $levels }.
school-add-to-bank = In die Sammlung aufnehmen
school-added = Neu in der Sammlung: { $added }. Schon vorhanden, vielleicht mit anderen Blumen: { $known }.
school-save-log = Anonymes Protokoll der ganzen Schule speichern (CSV)
