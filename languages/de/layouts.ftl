## Reading puzzles from files and pasted text

not-solved = erwartet wird ein gelöstes Gitter, aber es hat noch { $blanks } { $blanks ->
        [one] freies Feld
       *[other] freie Felder
    }
not-solved-help = löse es zuerst
entry-at-line = { $noun } { $number } (Textzeile { $line })
other-format = dieses Rätsel ist als `{ $written }` geschrieben, nicht als `{ $asked }`
passed-lines = { $lines } { $lines ->
        [one] Textzeile
       *[other] Textzeilen
    } mit Ziffern übersprungen, zuerst Zeile { $first }
passed-grids = { $grids } Gitter mit der Lösung oder einem späteren Stand des vorigen Rätsels übersprungen; mit --from wird jedes Gitter gelesen
no-fields = die Eingabe ist weder JSON noch eine Tabelle mit Kopfzeile
no-parsers = ohne das Feature `parsers` hat nur eine Tabelle Datenfelder
no-field-because = es gibt kein Datenfeld { $field }: { CAPITAL($cause) }
no-grid-help = schreibe 81 Felder in eine Zeile oder je neun in neun Zeilen, mit `.` oder `0` für ein freies Feld; das eigene Speicherformat eines Programms wird nicht gelesen, exportiere es also als Text
no-grid = die Eingabe enthält kein Gitter
no-grid-in-reach = kein Gitter innerhalb der Grenze von { $limit } Zeilen oder 16 MiB
a-line = eine Zeile
expected-one = erwartet: ein { $noun }; gefunden: { $found }
puzzle-cells = dieses Rätsel hat { $cells } { $cells ->
        [one] Feld
       *[other] Felder
    } statt 81
several-digits = ein Feld dieses Gitters enthält mehrere Ziffern
last-cell-empty = dieses Gitter ist abgeschnitten: Sein letztes Feld ist leer, während die anderen freien Felder ein Zeichen tragen
digits-from-zero = dieses Gitter enthält die 0 neben einem anderen Zeichen für freie Felder, aber keine 9: Seine Ziffern gehen wohl von 0 bis 8
digits-from-zero-help = erhöhe jede Ziffer um 1
foreign-sign = { $sign } ist weder eine Ziffer noch ein Zeichen für ein freies Feld
other-size = das sieht nach einem Sudoku mit { $side } × { $side } Feldern aus, gelesen wird aber nur 9 × 9
uneven-groups = diese { $cells } Felder sind ungleich gruppiert, oder eines davon ist kein Feld
row-cells = diese Zeile hat { $cells } { $cells ->
        [one] Feld
       *[other] Felder
    } statt 9
damage-help = schreibe ein freies Feld als `.` oder `0`; ist diese Zeile eine Überschrift, beginne sie mit `# `
nine-columns-help = lass genau neun Spalten stehen, schreibe freie Felder als 0 oder gib --from csv an
rows-do-not-divide = die { $rows } Zeilen von hier bis Zeile { $last } lassen sich nicht in Gitter zu je neun aufteilen
grid-rows-cells = das Gitter, das hier beginnt, hat { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    } und damit { $cells } Felder statt 81
grid-end-help = eine Leerzeile oder eine Überschrift beendet ein Gitter; schreibe eine Zeile aus freien Feldern mit `.` oder `0`, und beginne eine Überschrift aus Ziffern mit `# `
ambiguous-line = diese Zeile ist mehrdeutig: Neben { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    } mit Ziffern kann sie zu einem Gitter gehören oder eine Leerzeile oder Überschrift sein
ambiguous-line-help = schreibe die freien Felder einer leeren Zeile als 0 und trenne die Gitter durch Leerzeilen; oder gib --from csv an, wenn das erste Gitter in der ersten Zeile beginnt
too-many-abreast = mehr als die erlaubten { $max_abreast } Gitter stehen nebeneinander
rest-does-not-divide = die Zeilen ab hier lassen sich nicht in Gitter zu je neun aufteilen
list-ends-here = die Liste, die hier endet, hat { $cells } { $cells ->
        [one] Feld
       *[other] Felder
    } statt { $wanted }
a-cell-or-end = ein Feld oder das Ende der Liste
list-unfinished = die Eingabe endet, wo ein Feld oder das Ende der Liste folgen müsste
list-before-key = die Liste vor diesem Schlüssel ist abgeschnitten
title-help = ist diese Zeile eine Überschrift, beginne sie mit `# `
record-cut-short = dieser Datensatz ist abgeschnitten
second-puzzle = erwartet wird ein einziges Rätsel, aber hier steht ein zweites
no-solo-id = das ist keine Spielkennung von Solo für ein gewöhnliches Sudoku mit 81 Feldern
escapes = diese Zeichenkette enthält `\u`-Folgen, die nur in JSON gelesen werden
escapes-help = gib der Datei einen Namen, der auf .jsonl endet
row-with-gaps = diese Zeile lässt ihre freien Felder zwischen geschweiften Klammern leer
row-with-gaps-help = schreibe ein freies Feld als `0`
lost-in-spreadsheet = eine Tabellenkalkulation hat { $word } anstelle eines Datensatzes hinterlassen
lost-in-spreadsheet-help = importiere die Datei noch einmal, mit den Spalten als Text
no-field = es gibt kein Datenfeld { $field }
and-others = und weitere
among-fields = { $message }; vorhanden sind die Datenfelder { $fields }
save-format-help = das eigene Speicherformat eines Programms wird nicht gelesen, exportiere es also als Text
several-fields = mehrere Datenfelder können das Rätsel enthalten: { $fields }
several-fields-help = wähle eines mit --field
this-record = dieser Datensatz
the-field = das Datenfeld { $name }
holder-empty = { $holder } ist leer
holder-no-puzzle = { $holder } enthält { $value }, und das ist kein Rätsel
this-json-record = dieser JSON-Datensatz
too-many-bad-records = in einer Zeile stehen mehr als die erlaubten { $limit } fehlerhaften Datensätze
list-cut-short = die Liste ist abgeschnitten
comma-missing = erwartet wird `,` oder `]`
text-outside = außerhalb der Datensätze steht Text
text-outside-help = eine Überschrift darf nur ganz oben stehen; lösche diese hier
last-comma = vor der schließenden Klammer steht ein Komma
json-fault = an dieser Stelle ist die Syntax verletzt
bad-json = dieses JSON lässt sich nicht lesen: { CAPITAL($cause) }
too-deep = dieses JSON ist tiefer verschachtelt als die erlaubten { $max_depth } Ebenen
field-twice = dieser Datensatz enthält das Datenfeld { $field } zweimal
field-missing = diesem Datensatz fehlt das Datenfeld { $field }
grid-rows = dieses Gitter hat { $rows } { $rows ->
        [one] Zeile
       *[other] Zeilen
    } statt 9
no-row = { $text } ist keine Zeile aus neun Feldern
list-cells = diese Liste hat { $cells } { $cells ->
        [one] Feld
       *[other] Felder
    } statt { $wanted }
heading-cut-short = diese Überschrift ist abgeschnitten
section-empty = dieser Abschnitt enthält kein Rätsel
section-marks = dieser Abschnitt hat Notizen für { $cells } { $cells ->
        [one] Feld
       *[other] Felder
    } statt für 81
record-width = dieser Datensatz hat { $fields } { $fields ->
        [one] Datenfeld
       *[other] Datenfelder
    }, die Kopfzeile aber { $width }
record-width-help = gib jeder Spalte in der Kopfzeile genau einen Namen oder lösche die Kopfzeile
quote-open = ein Anführungszeichen dieses Datensatzes wird nie geschlossen
