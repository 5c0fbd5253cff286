## Numbers and lists

decimal-mark = ,
list-and = { $most } und { $last }
list-or = { $most } oder { $last }

## Faults of any input. An error is a sentence without its capital and its full stop.

error-at = Textzeile { $line }, Zeichen { $column }: { CAPITAL($message) }
expected-found = erwartet: { $what }; gefunden: { $found }
too-long = { $what } ist länger als { $limit } MiB
out-of-range = { $what } muss zwischen { $least } und { $most } liegen; gefunden: { $found }
title-too-long = die Überschrift hat mehr als die erlaubten { $passed } Zeilen
leftover = nach { $after } folgen überzählige Daten
no-memory = für diese Eingabe reicht der Speicher nicht
no-memory-help = gib Speicher frei oder erhöhe das Limit für diesen Prozess
leftover-token = nach { $after } folgen überzählige Daten: { $token }
no-family = für { $task } gibt es keine Testfamilie { $family }
no-family-help = zur Wahl stehen { $names }
no-size = bei { $task } lässt sich keine Größe wählen
the-input = die Eingabe
no-randomness = das System liefert keine Zufallszahlen
