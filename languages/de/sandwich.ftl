## Trays

tray-outside-limits = ein Tablett mit { $rows } × { $cols } Feldern liegt außerhalb der Grenzen: 1 bis { $max_side } je Seite und { $max_cells } Felder insgesamt
tray-too-few-rows = erwartet: { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    }; gefunden: { $row }
tray-row = Zeile { $row } des Tabletts
tray-rows = { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    }
tray-size-help = beginne mit der Anzahl der Zeilen und der Spalten, etwa `2 3`
no-tray = die Eingabe enthält kein Tablett
size-missing = es fehlt { $what }
the-row-count = die Anzahl der Zeilen
the-column-count = die Anzahl der Spalten
sizes-leftover = nach den beiden Größen folgen überzählige Daten
tray-row-length = erwartet: { $letters } { $letters ->
        [one] Buchstabe
       *[other] Buchstaben
    }; gefunden: { $found }
tray-no-cell = ein Tablett mit { $rows } × { $cols } Feldern hat kein Feld in { $cell }
triangle = das Dreieck { $corner } in { $cell }
corner-top-left = oben links
corner-top-right = oben rechts
corner-bottom-left = unten links
corner-bottom-right = unten rechts

## The checker

answers = { $count } { $count ->
        [one] Antwort
       *[other] Antworten
    }
cell-needs = für das Feld in { $cell } ist { $answer } richtig
answers-end = die Ausgabe endet nach { $index } von { $all }: { CAPITAL($needs) }
wrong-count = { $needs }; gefunden: { $found }
the-answers = { $all }
answers-for-tray = { $all } für ein Tablett mit { $rows } × { $cols } Feldern
