## What the judge adds to the words of a compiler or a sanitizer

compiler-output = der Compiler hat zu viel ausgegeben
compiler-memory = der Compiler hat zu viel Speicher belegt
compiler-time = der Compiler hat zu lange gebraucht
no-main-method = keine Klasse hat eine main-Methode
sanitizer-index = ein Index außerhalb des Bereichs
sanitizer-assertion = Assertion { $said }
sanitizer-exception = eine nicht abgefangene Ausnahme, { $said }

## What is shown of a failed run

panel-nothing = (nichts)
panel-lines = { $title }, Zeilen { $first }–{ $last } von { $length }
lines-left-out = ({ $surplus } { $surplus ->
        [one] Zeile
       *[other] Zeilen
    } ausgelassen)
panel-printed = ausgegeben
panel-wanted = erwartet
panel-one-answer = eine richtige Antwort
panel-between = Gitter { $number } zwischen den Läufen
panel-board-after = das Brett nach Aktion { $step }
panel-board-at = das Brett bei Aktion { $step }
your-output = DEINE-AUSGABE

## The scoreboard and a pupil's feedback

not-judged = nicht bewertet
not-handed-in = fehlt
points-by-statement = Punkte laut Aufgabenstellung
points-by-steps = Punkte nach Stufen
class-terms = { $scoring }, { $full_points } je Aufgabe. Ein Test darf { $seconds } s und { $megabytes } MB brauchen.
column-rank = Platz
column-name = Name
column-total = Summe
scoreboard = Rangliste
column-task = Aufgabe
column-points = Punkte
column-verdict = Ergebnis
column-subtask = Teilaufgabe
column-test = Test
column-time = Zeit
column-memory = Speicher
column-why = Grund
feedback-title = Rückmeldung für { $name }
feedback-task = { $task }: { $points } von { $full_points } Punkten
feedback-no-file = Zu dieser Aufgabe wurde keine Datei gefunden.
feedback-from = Bewertet wurde { $file }.
feedback-from-not = Bewertet wurde { $file }, nicht { $others }.
feedback-not-judged = Die Datei ließ sich nicht bewerten, und das liegt nicht an dir: { $cause }.
feedback-uncompiled = Dein Programm lässt sich nicht übersetzen.
feedback-passed = { $passed } { $passed ->
        [one] Test
       *[other] Tests
    } bestanden, { $failed } nicht.
feedback-skipped = { $skipped ->
        [one] Der letzte konnte
       *[other] Die übrigen { $skipped } konnten
    } an den Punkten nichts mehr ändern.
feedback-close-call = Ein Test endete nah am Zeitlimit; auf einem anderen Rechner könnte das Ergebnis anders ausfallen.
feedback-warnings = Die Warnungen des Compilers
feedback-hint = Ein Tipp für die nächste Stufe
feedback-all-tests = Alle Tests
feedback-earned = { $earned } von { $points }
feedback-smallest = Die kleinste gefundene Eingabe, bei der es schiefgeht
panel-input = Eingabe
feedback-see-more = Mehr siehst du, wenn du die Eingabe als { $file } speicherst und dies aufrufst:
feedback-look-at = Sieh dir Zeile { $line } von { $file } an
feedback-sanitizer = Ein Lauf mit Sanitizern ist dort stehen geblieben: { $fault }
feedback-stderr = Die Fehlerausgabe deines Programms
feedback-skipped-test = übersprungen
