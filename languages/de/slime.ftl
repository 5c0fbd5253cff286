## Boards

board-row-length = Zeile { $row } hat { $found } { $found ->
        [one] Feld
       *[other] Felder
    } statt { $columns }
board-foreign = { $sign } darf in Zeile { $row } nicht stehen
board-foreign-help = schreibe . für ein leeres Feld, S für einen Schleim, M für einen Springer und C für einen Turm
board-too-few-rows = erwartet: { $rows } Zeilen; gefunden: { $found }
board-rows = den { $rows } Zeilen
no-knight = es gibt keinen Springer, und wenn ein Turm schlägt, bleibt immer ein Schleim übrig
too-few-pieces = es gibt zu wenige Figuren: Für den letzten Schlag braucht es einen Springer und zwei Wächter

## Rules

action-number = Aktion { $step }
slimes-left = nach { $steps } { $steps ->
        [one] Aktion
       *[other] Aktionen
    } { $slimes ->
        [one] ist
       *[other] sind
    } noch { $slimes } { $slimes ->
        [one] Schleim
       *[other] Schleime
    } übrig, der erste auf { $first }
no-piece = auf { $from } steht keine Figur
not-own-piece = auf { $from } sitzt ein Schleim und keine eigene Figur
must-move = die Figur auf { $from } kann nicht auf ihr eigenes Feld ziehen
knight-cannot = der Springer auf { $from } erreicht { $to } nicht: Er springt zwei Felder geradeaus und eines zur Seite
rook-cannot = der Turm auf { $from } erreicht { $to } nicht: Er bleibt in seiner Zeile oder Spalte
rook-blocked = der Turm auf { $from } erreicht { $to } nicht: { $square } ist im Weg

## The checker

no-slime = auf dem Brett sitzt kein Schleim
no-own-piece = auf dem Brett steht keine eigene Figur
unwinnable = das Brett ist nicht zu gewinnen: { CAPITAL($obstacle) }
winning-plan = ein Gewinnplan mit { $actions } { $actions ->
        [one] Aktion
       *[other] Aktionen
    }
winnable-answer = das Brett ist zu gewinnen, die Antwort lautet also { $winnable }
the-action-count = die Anzahl der Aktionen
announced-actions = { $steps ->
        [one] der
       *[other] den
    } { $steps } angekündigten { $steps ->
        [one] Aktion
       *[other] Aktionen
    }
a-row = eine Zeile
a-column = eine Spalte
leading-zero = { $number } hat eine führende Null
output-ends = die Ausgabe endet, wo { $what } folgen müsste
winnable = das Brett ist zu gewinnen

## Replays

frame-start = { $knights } Springer und { $rooks } { $rooks ->
        [one] Turm
       *[other] Türme
    } gegen { $slimes } { $slimes ->
        [one] Schleim
       *[other] Schleime
    }.
frame-illegal = Nicht erlaubt: { CAPITAL($fault) }.
rook = Turm
knight = Springer
frame-piece = Der { $piece } auf { $square }
frame-move = { $piece } zieht nach { $to }.
frame-swap = { $piece } tauscht mit dem { $other } auf { $to }.
frame-last-slime = Das war der letzte Schleim
frame-no-new-slime = Kein neuer Schleim
frame-new-slimes = { $new } { $new ->
        [one] neuer Schleim
       *[other] neue Schleime
    }
frame-capture = { $piece } schlägt auf { $to }. { $result }.
replay-title = Schleimschach: Wiedergabe
replay-needs-scripts = Für die Wiedergabe ist JavaScript nötig.
replay-right = Richtig: { $summary }.
replay-wrong = Falsche Antwort in { $fault }.
