## Statements

slime-partial-answer = In Teilaufgabe 1 wird nach `YouJie` nichts mehr gelesen. Findest du keinen Plan, gib also nur `YouJie` aus und beende dein Programm innerhalb der Limits. Zu welcher Teilaufgabe ein Test gehört, erfährt dein Programm nicht.
credit = Die Aufgabe stammt vom { $origin }.
credit-unknown = Aus welchem Wettbewerb die Aufgabe stammt, wissen wir nicht.
statement-example = Beispiel { $number }
statement-note = Erläuterung zu Beispiel { $number }
statement-limits = Limits
statement-time = Zeit: { $time }.
statement-time-both = Zeit: { $time }, für beide Läufe zusammen.
statement-time-each = Zeit: { $time }, für jeden Lauf.
statement-memory = Speicher: { $memory } MiB.
statement-scoring = Bewertung
statement-pass-fail = Hier gibt es keine Teilpunkte: Dein Programm muss jeden Test bestehen.
statement-each-test = Die { $full_points } Punkte sind gleichmäßig auf die Tests verteilt. Für jeden bestandenen Test bekommst du seinen Anteil. Das Beispiel bringt keine Punkte.
statement-all-or-nothing = Du bekommst { $full_points } Punkte, wenn du jeden Test bestehst.
statement-subtask = Teilaufgabe { $number }, { $points } Punkte: { CAPITAL($about) }.
statement-subtasks = Die Punkte einer Teilaufgabe bekommst du, wenn du alle ihre Tests und die aller Teilaufgaben davor bestehst.
statement-private-seed = Die Tests wurden für diesen Wettbewerb mit einem geheimen Startwert erzeugt.
statement-added-tests = Die Wettbewerbsleitung hat { $added } { $added ->
        [one] eigenen Test
       *[other] eigene Tests
    } hinzugefügt.
statement-input = Eingabe
statement-output = Ausgabe
statement-first-input = Eingabe des ersten Laufs
statement-first-output = Ausgabe des ersten Laufs
statement-second-input = Eingabe des zweiten Laufs
statement-second-output = Ausgabe des zweiten Laufs

## Editorials and the handout

editorial-appendix = Anhang: Das Verfahren, nach dem Handbuch von Gridwright
editorial-solution = Die Lösung
editorial-programs = Programme
editorial-step-hints = Tipps zu jeder Stufe
editorial-step-remark = Sie sind für einen Wettbewerb gedacht, der nach Stufen bewertet wird.
editorial-step = Stufe { $number }, { $points } Punkte: { CAPITAL($about) }
editorial-for-all = { $file }, für alle Punkte
editorial-for-first = { $file }, für Stufe 1
editorial-for-steps = { $file }, für die Stufen 1 bis { $steps }
handout-task = { $title }: abzugeben als `{ $task }`, für { $full_points } Punkte.

## Packages. CMS finds a statement by the English name of its language, in small letters.

cms-language = german
hydro-times = { $small } bis Teilaufgabe { $last }, danach { $usual }

## Figures

figure-units = Eine Zeile, eine Spalte und ein Block
figure-stack = Die Ziffern des ersten Stapels, gefärbt nach ihrer Spalte im obersten Block
figure-cuts = Die Schnitte N und Z
figure-order = Sechs Sandwiches, der Reihe nach
figure-before = vorher
figure-after = nachher
figure-action = Eine Aktion im Schleimschach
figure-pieces = ♜ Turm    ♞ Springer    ● Schleim
figure-new = auf Gelb: neu
