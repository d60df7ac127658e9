### The classic game.
### Model-made translation.

classic-who-plays = Wer rät?
classic-solo = Ich
classic-computer = Der Computer
classic-duel = Zu zweit
classic-party = 3 bis 5 Spieler
classic-players = Spieler
classic-player = Spieler { $number }
classic-strategy = Strategie
classic-maker-gives-dots = Wer versteckt, gibt die Rückmeldung; ein Fehler kostet 20
classic-own-board = Eigenes Spielfeld
classic-turns = Züge
classic-feedback = Rückmeldung
classic-dots = Punkte
classic-pegs = Stifte
classic-size = { $places } × { $kinds }
classic-size-without-repeats = { $places } × { $kinds }, ohne Wiederholung
classic-new-match = Neue Partie
classic-rename = Mit diesen Namen weiterspielen
classic-under-way = Eine Partie läuft noch. Eine neue löscht ihre Reihen und Siegpunkte.
classic-lose-match = Löschen
classic-points = Siegpunkte
classic-too-large = Diese Strategie schafft auf so einem Spielfeld höchstens { $most } Codes. Wähle eine andere oder ein kleineres Spielfeld.
classic-set-aside = Die gespeicherte Partie ist beschädigt oder stammt aus einer neueren Version. Sie wurde unverändert beiseitegelegt.

classic-hide = { $name }: Wähle einen Geheimcode. Die anderen schauen weg!
classic-turn = Zug { $number } von { $count }
classic-find-it = Finde den Geheimcode. Zu jedem Versuch gibt es eine Rückmeldung.
classic-guess = { $name }: Du bist dran.
classic-think-of-one = Denk dir einen Geheimcode aus und gib mir die Rückmeldung zu meinem Versuch.
classic-my-guess = Mein Versuch: { $flowers }.
classic-mark = { $name }: Gib die Rückmeldung zu diesem Versuch.
classic-corrected = Diese Rückmeldung war falsch und ist jetzt korrigiert. Wer versteckt hat, verliert 20 Siegpunkte.
classic-mark-or-correct = Gib die Rückmeldung zu meinem Versuch, oder drücke auf eine frühere Reihe, um sie zu korrigieren.
classic-press-to-correct = Drücke auf eine Reihe, um ihre Rückmeldung zu korrigieren.
classic-correct = Reihe { $row } korrigieren
classic-drops-rows =
    { $count ->
        [one] Dann endet das Spiel hier, und die Reihe danach wird gelöscht. Drücke dafür noch mal OK.
       *[other] Dann endet das Spiel hier, und die { $count } Reihen danach werden gelöscht. Drücke dafür noch mal OK.
    }
classic-too-many-dots = Das ist zu viel: Beide Zahlen ergeben zusammen höchstens { $places }.
classic-other-guess = Anderer Versuch
classic-peek = Geheimcode zeigen
classic-right-place = Auf dem richtigen Platz
classic-other-place = Auf einem anderen Platz
classic-red-peg = Rot: richtiger Platz
classic-white-peg = Weiß: anderer Platz
classic-no-peg = Kein Stift: daneben
classic-no-pegs = keine Stifte
classic-give-up = Aufgeben
classic-ends-for-all = Damit endet das Spiel für alle.
classic-broken = In { $turns } gefunden!
classic-not-broken = Diesmal nicht gefunden
classic-next-game = Nächstes Spiel
classic-score-sheet = Spielstand
classic-game = Spiel { $number }
classic-total = Summe
classic-as-maker = * hat versteckt
classic-leads = Alle haben gleich oft versteckt. Die meisten Siegpunkte: { $names }.

classic-coach = Trainer
classic-possible = Noch mögliche Reihen: { $rows }. Sträuße: { $sets }.
classic-stage-colours = Finde zuerst heraus, welche Blumen dabei sind.
classic-stage-order = Die Blumen sind bekannt. Finde jetzt ihre Reihenfolge.
classic-stage-solved = Gelöst: Nur eine Reihe passt. Kommst du darauf?
classic-show-rows = Reihen zeigen
classic-show-sets = Sträuße zeigen
classic-cannot-be = Dieser Versuch kann nicht der Geheimcode sein. Er passt nicht zu { $rows }.
classic-suggest = Versuch vorschlagen
classic-sampled = Dieses Spielfeld ist zu groß, um jeden Versuch zu prüfen. Ich habe nur einen Teil geprüft.
classic-proof = Herleiten
classic-as-puzzle = Als Rätsel spielen
classic-review = Rückblick
classic-ruled-out = Von { $before } Reihen hat der Versuch { $percent } ausgeschlossen und { $after } übrig gelassen.
classic-only-one = Nur eine Reihe war noch möglich.
classic-skill = Geschick: { $percent }. Im Schnitt lässt dieser Versuch { $average } übrig.
classic-lucky = Glück: Es blieben { $difference } weniger übrig.
classic-unlucky = Pech: Es blieben { $difference } mehr übrig.
classic-no-luck = Glück spielte keine Rolle.
classic-was-best = Kein Versuch, den ich geprüft habe, ist besser.
classic-best = Der beste Versuch lässt im Schnitt { $average } übrig:
classic-best-here = Hier hätte er { $count } übrig gelassen.
classic-about-skill = Geschick ist, wie viel ein Versuch im Schnitt ausschließt, verglichen mit dem besten. Glück ist, was der Geheimcode dazugegeben oder weggenommen hat.

# In the dative, for classic-broken.
classic-turn-count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    }
classic-red-pegs =
    { $count ->
        [one] { $count } roter Stift
       *[other] { $count } rote Stifte
    }
classic-white-pegs =
    { $count ->
        [one] { $count } weißer Stift
       *[other] { $count } weiße Stifte
    }

classic-preset-classic = Klassisch
classic-preset-six = Sechs Blumen
classic-preset-bulls = Bullen und Kühe
classic-preset-super = Super
classic-preset-jotto = Jotto: ohne Orange

classic-method-simple = Einfach
classic-method-knuth = Knuth
classic-method-expected-size = Erwartete Größe
classic-method-entropy = Entropie
classic-method-most-parts = Meiste Teile
classic-method-colours-first = Farben zuerst
classic-method-optimal = Optimal
