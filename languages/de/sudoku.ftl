## Grids, words and numbers

noun-grid = Gitter
    .plural = Gitter
    .dative-plural = Gittern
noun-puzzle = Rätsel
    .plural = Rätsel
    .dative-plural = Rätseln
noun-word = Wort
    .plural = Wörter
    .dative-plural = Wörtern
numbered = { $noun } { $number }
counted = { $count } { $count ->
        [one] { $noun }
       *[other] { $noun-plural }
    }
    .dative = { $count } { $count ->
        [one] { $noun }
       *[other] { $noun-dative-plural }
    }
the-grid = das Gitter
past-last-grid = die Gitter sind von 0 bis { $last } nummeriert
a-whole-number = eine ganze Zahl ab 0
number-help = schreibe in jede Zeile eine Zahl, mit allen Ziffern und ohne Trennzeichen oder Exponent
no-word = { $name } ist gültig, enthält aber kein Wort
no-word-help = nur etwa jedes vierte Gitter enthält ein Wort, und andere Programme verwenden andere Gitter
not-a-digit = in { $cell } steht { $digit } und keine Ziffer von 1 bis 9
twice-in-row = in Zeile { $row } steht die { $digit } zweimal, in den Spalten { $first } und { $second }
twice-in-column = in Spalte { $column } steht die { $digit } zweimal, in den Zeilen { $first } und { $second }
twice-in-box = in Block { $number } steht die { $digit } zweimal, in { $first } und in { $second }
not-a-letter = { $part } in { $word } ist kein Buchstabe von a bis z
write-it-as = schreibe es als { $word }
word-length = ein Wort hat 1 bis { $most } Buchstaben, aber { $word } hat { $length }
saved-game-clash = im gespeicherten Spiel steht in { $cell } eine { $digit }, vorgegeben ist aber die { $clue }
not-a-cell-value = in { $cell } steht { $value } und keine Zahl von 0 bis 9
several-solutions = mehrere Lösungen: In { $cell } kann eine { $low } oder eine { $high } stehen
several-solutions-help = prüfe, ob eine Vorgabe fehlt
clues-clash = die { $digit } in { $one } verträgt sich nicht mit der in { $other }
and-more = und { $more } weitere
no-solution-no-clash = keine Lösung, obwohl sich keine zwei Vorgaben direkt widersprechen
no-solution = keine Lösung: { CAPITAL($causes) }
no-solution-help = prüfe, ob eine Vorgabe vertippt oder verrutscht ist

## The task's input

announced-items = { $items-dative }, wie in der ersten Zeile angekündigt,
header-help = beginne mit `1 N`, um N Wörter zu kodieren, oder mit `2 N`, um N Gitter zu dekodieren
header-missing = die Eingabe ist leer; erwartet werden M und N
the-mode = der Modus M
count-missing = nach M fehlt die Anzahl N
the-count = die Anzahl N
header-leftover = nach M und N folgen überzählige Daten
too-few-items = die erste Zeile kündigt { $items } an, aber die Eingabe endet nach { $found }
word-help = jede Zeile enthält eine Länge und ein Wort, etwa `6 sudoku`
a-words-length = die Länge eines Wortes
word-missing = nach der Länge fehlt das Wort
word-leftover = nach dem Wort folgen überzählige Daten
word-other-length = { $word } hat { $found } Buchstaben, nicht { $stated }
grid-cut-short = die Eingabe endet nach { $rows } seiner 9 Zeilen
a-digit = eine Ziffer von 1 bis 9
row-digits = Zeile { $row } hat { $found } { $found ->
        [one] Ziffer
       *[other] Ziffern
    } statt 9

## The checker

other-encoder = diese Gitter stammen von einem anderen Programm; gib eine Datei mit ihren Wörtern an
valid-grids = { $count } { $count ->
        [one] gültiges
       *[other] gültige
    } Gitter
so-many-of = { $done } von { $items-dative }
wrong-word = Wort { $number } lautet { $expected }, nicht { $found }
words-decoded = { $words } dekodiert
lists-grids = diese Eingabe hat M = 2, enthält also Gitter und keine Wörter
shared-grid = die Wörter { $first } und { $second }, `{ $first_word }` und `{ $second_word }`, haben dasselbe Gitter
shared-grid-help = wenn dein Programm sie beim Dekodieren an ihrer Position unterscheidet, lässt `gridwright judge sudoku` das gelten
row-of-grid = Zeile { $row } von Gitter { $grid }
not-nine-digits = Gitter { $grid }: Zeile { $row } muss aus neun Ziffern von 1 bis 9 bestehen; gefunden: { $found }
output-ends-after = die Ausgabe endet nach { $so_far }
answer-file-miscount = die Antwortdatei enthält { $words }, die Eingabe aber { $grids }

## Playing and making puzzles

or-suspect = { $first } oder { $second }
one-mistyped = falls genau eine Ziffer vertippt ist, dann { $suspects }
attempt-clash = im Lösungsversuch steht in { $cell } eine { $entry }, vorgegeben ist aber die { $clue }
attempt-clash-help = prüfe, ob der Versuch zu diesem Rätsel gehört
marks-miscount = erwartet: Notizen für 81 Felder; gefunden: { $found }
bad-marks = erwartet: Notizen von 1 bis 9 in { $cell }; gefunden: { $found }
no-stars = erwartet: 1 bis 5 Sterne; gefunden: { $found }
search-stopped = die Suche nach einem Rätsel wurde abgebrochen
nearest-puzzle = kein solches Rätsel gefunden; das ähnlichste hat { $clues } Vorgaben und die Bewertung { $rating } für { $strategy }
nearest-level = { $message }, auf der Stufe { $level }
ask-more-clues = verlange mehr Vorgaben oder keine Symmetrie, oder nimm ein anderes Gitter
ask-less = verlange weniger, oder versuche es mit einem anderen Startwert, Gitter oder einer anderen Symmetrie
all-items = { $items-dative }
