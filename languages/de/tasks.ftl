## Sudoku: the families of inputs, the two runs, and the steps with their hints

family-30-random-words-of-random-lengths = 30 zufällige Wörter zufälliger Länge
family-one-random-word-catches-a-program = ein zufälliges Wort; entlarvt Programme, die mehrere brauchen
family-words-of-one-to-three-letters = Wörter aus einem bis drei Buchstaben; dafür hat jede Kodierung Platz
family-two-words-of-each-length-from = zwei Wörter jeder Länge von 1 bis 15; entlarvt eine verlorene Länge
family-random-words-of-15-letters-catches = zufällige Wörter aus 15 Buchstaben; entlarvt 64-Bit-Zahlen und zu wenige Gitter
family-the-first-and-the-last-word = das erste und das letzte Wort jeder Länge; entlarvt Um-eins-Fehler an den Enden
family-long-words-that-differ-in-one = lange Wörter, die sich in einem Buchstaben unterscheiden, an jeder Stelle; entlarvt verlorene Ziffern
family-one-letter-with-runs-of-a = ein Buchstabe mit Folgen von `a` davor oder dahinter; entlarvt ein `a`, das als Null zählt
family-a-few-words-many-times-catches = wenige Wörter, oft wiederholt; entlarvt Zustand, der von einem Wort zum nächsten bleibt
family-pairs-of-words-2-32-2 = Wortpaare, die zur Basis 26 um 2^32, 2^63, 2^64 oder 2^70 auseinanderliegen; entlarvt zu schmale Zahltypen
family-words-where-the-editorial-s-scan = Wörter, bei denen die Musterlösung über ihre erste Wahl hinausgeht; entlarvt Um-eins-Fehler an dieser Stelle
pass-encoding = Kodieren
pass-decoding = Dekodieren
subtask-every-word-has-1-letter = jedes Wort hat 1 Buchstaben
subtask-every-word-has-at-most-3 = jedes Wort hat höchstens 3 Buchstaben
subtask-every-word-has-at-most-11 = jedes Wort hat höchstens 11 Buchstaben
subtask-no-further-limits = keine weiteren Einschränkungen
hint-you-need-26-grids-start-from = Du brauchst 26 Gitter. Geh von einem aus und verändere es so, dass es gelöst bleibt, etwa indem du die obersten drei Zeilen untereinander vertauschst.
hint-a-grid-stays-solved-when-its = Ein Gitter bleibt gelöst, wenn du seine Ziffern umbenennst. Wie viele Umbenennungen gibt es, wie viele Wörter, und wo im Gitter kannst du die Umbenennung wieder ablesen?
hint-which-boxes-share-no-row-and = Welche Blöcke haben weder eine Zeile noch eine Spalte gemeinsam? Fülle diese nach Belieben und überlass den Rest dem Backtracking.
hint-the-words-now-need-a-quarter = Die Wörter brauchen jetzt ein Viertel aller Gitter. Zähle, auf wie viele Arten sich die obersten drei Zeilen füllen lassen, und überlege dann, was die beiden anderen Bänder voneinander wissen müssen.

## Slime chess

family-a-winnable-board-of-any-density = ein gewinnbares Brett beliebiger Dichte, mit 3 bis 12 Figuren
family-exactly-three-pieces-the-fewest-that = genau drei Figuren: Mit weniger ist kein Sieg möglich
family-one-knight-among-rooks-no-win = ein Springer unter Türmen: kein Sieg ohne Tauschen
family-no-rook-to-lean-on = kein Turm, auf den du dich stützen könntest
family-slimes-on-all-free-squares-the = Schleime auf allen freien Feldern: die längsten Pläne, und kein Turm hat freie Bahn
family-one-to-four-slimes-which-multiply = ein bis vier Schleime, die sich vermehren, wenn du sie einfach jagst
family-60-to-89-pieces-which-stand = 60 bis 89 Figuren, die einer festen Zugfolge im Weg stehen
family-one-guarded-slime-on-the-rim = ein umstellter Schleim am Rand, den ein einziger Sprung erledigt
family-wujie-many-rooks-but-no-knight = WuJie: viele Türme, aber kein Springer
family-wujie-a-knight-and-one-more = WuJie: ein Springer und eine weitere Figur
family-wujie-a-lone-knight-or-rook = WuJie: ein einzelner Springer oder Turm
family-no-knight-has-a-free-square = kein Springer hat ein freies Zielfeld: Nur ein Tausch befreit einen
subtask-any-board-but-no-plan-is = beliebige Bretter, aber ein Plan ist nicht nötig
subtask-you-have-89-pieces = du hast 89 Figuren
subtask-you-have-at-least-45-pieces = du hast mindestens 45 Figuren
subtask-you-have-at-least-10-pieces = du hast mindestens 10 Figuren
hint-think-about-the-very-last-capture = Denk an den allerletzten Schlag. Was muss rund um sein Feld stehen, wo geht das am leichtesten, und welche Figur kann ihn ausführen?
hint-there-is-one-slime-and-it = Es gibt nur einen Schleim, und er kann sich nicht teilen. Bring einen Springer bis auf einen Sprung an ihn heran.
hint-colour-the-board-like-a-chessboard = Färbe das Brett wie ein Schachbrett. Wenn deine Figuren auf allen dunklen Feldern stehen: Was passiert bei einem Schlag auf einem hellen?
hint-nine-pieces-make-a-wall-that = Neun Figuren bilden eine Mauer, über die keine Teilung hinwegkommt. Schiebe sie mithilfe der zehnten Feld für Feld nach unten.
hint-a-wall-need-only-stand-where = Die Mauer muss nur dort stehen, wo gerade geschlagen wird. Lass das saubere Gebiet von einer Ecke aus entlang der Diagonalen wachsen, und überlass die Sprünge einer Suche.

## Sandwich

family-400-x-400-from-a-random = 400 × 400, aus einer zufälligen Abräumfolge gewachsen: Jedes Feld lässt sich leeren
family-up-to-6-x-6-small = bis 6 × 6, klein genug zum Nachrechnen von Hand
family-up-to-50-x-50-the = bis 50 × 50, die erste Teilaufgabe, mit und ohne unmögliche Felder
family-grown-then-a-few-letters-changed = gewachsen, dann einige Buchstaben geändert: entlarvt einen übersehenen Kreis oder einen, der zu weit wirkt
family-grown-in-long-runs-and-seldom = in langen Strecken gewachsen und selten quadratisch: entlarvt verwechselte Zeilen und Spalten
family-one-letter-throughout-catches-a-fresh = überall derselbe Buchstabe: entlarvt eine neue Suche für jedes Feld
family-rows-of-n-and-of-z = abwechselnd Zeilen aus N und aus Z: Jede Zeile braucht alle Zeilen auf einer Seite
family-columns-of-n-and-of-z = abwechselnd Spalten aus N und aus Z: die meiste Arbeit für eine Suche entlang der Zeilen
family-four-blocks-each-open-toward-its = vier Blöcke, jeder zu seiner Ecke hin offen: entlarvt Programme, die nur mit einem der Dreiecke beginnen
family-one-chain-of-needs-winds-through = eine Kette von Abhängigkeiten windet sich durchs ganze Tablett: entlarvt tiefe Rekursion
family-a-wide-diagonal-band-of-one = ein breites diagonales Band aus einem Buchstaben: Keine zwei seiner Felder hinterlassen denselben Kasten
family-one-to-three-rows-or-columns = eine bis drei Zeilen oder Spalten: entlarvt Fehler am Rand
family-triangles-that-need-their-own-cell = Dreiecke, die ihr eigenes Feld geleert bräuchten, ganz ohne Kreis: entlarvt Zählungen, die ihnen trauen
family-each-letter-by-the-toss-of = jeder Buchstabe per Münzwurf: fast überall -1
family-one-cell-whose-answer-is-all = ein einziges Feld, dessen Antwort das ganze Tablett ist: entlarvt 2 × R × C als Ersatz für unendlich
subtask-one-row-of-at-most-16 = eine Zeile mit höchstens 16 Feldern
subtask-at-most-16-cells = höchstens 16 Felder
subtask-at-most-50-rows-and-50 = höchstens 50 Zeilen und 50 Spalten
hint-work-out-a-few-rows-by = Rechne ein paar Zeilen von Hand durch. Spielen die Buchstaben eine Rolle?
hint-the-sandwiches-that-are-gone-fit = Welche Sandwiches schon weg sind, passt in die Bits einer einzigen Zahl. Folge den Regeln mit einer Breitensuche über diese Zahlen.
hint-once-you-have-chosen-which-sandwich = Sobald feststeht, welches Sandwich eines Feldes zuerst wegkommt, gibt es nichts mehr zu wählen. Verfolge die Abhängigkeiten mit einer Suche.
hint-compare-what-two-neighbours-in-a = Vergleiche, was zwei Nachbarn in einer Zeile brauchen, wenn beide von Westen her geöffnet werden. Muss die zweite Suche wieder beim vollen Tablett anfangen?
