## Verdicts

verdict-accepted = richtig
verdict-wrong-answer = falsche Antwort
verdict-time = zu langsam
verdict-memory = zu viel Speicher
verdict-output = zu viel Ausgabe
verdict-crash = abgestürzt
verdict-compile = lässt sich nicht übersetzen
equal-share = für jeden Test ein gleicher Anteil
second-pass-input = diese Eingabe ist zum { $second } gedacht, ein Test beginnt aber mit dem { $first }
silence = es wurde nichts ausgegeben; die Antwort gehört auf die Standardausgabe, nicht in eine Datei
too-much-output = hat mehr als { $megabytes } MB ausgegeben
too-much-memory = hat mehr als { $megabytes } MB belegt
heap-full = der Heap der JVM ist voll: OutOfMemoryError
too-much-time = hat mehr als { $seconds } s Prozessorzeit gebraucht
still-running = lief nach { $seconds } s Echtzeit immer noch
ended-with = endete mit { $crash }

## What follows "endete mit"

crash-status = Exit-Code { $status }
crash-signal = Signal { $name }
crash-memory = einem ungültigen Speicherzugriff, etwa durch einen Index außerhalb des Bereichs oder eine endlose Rekursion
crash-division = einer Division durch null
crash-abort = einer fehlgeschlagenen Assertion, einer nicht abgefangenen Ausnahme oder einem beschädigten Heap
crash-instruction = einem ungültigen Befehl, etwa nach einem fehlenden `return`
crash-unreachable = einer fehlgeschlagenen Assertion, einer nicht abgefangenen Ausnahme oder einem fehlenden `return`
crash-file-size = einer zu groß gewordenen Datei
crash-system-call = einem verbotenen Systemaufruf

## Requests that make no sense

no-test = einen Test { $name } gibt es nicht
too-many-verdicts = es gibt mehr Ergebnisse als Tests
too-many-runs = es gibt mehr Läufe, als der Test hat
later-subtask = diese Eingabe gehört zu einer späteren Teilaufgabe als der Test
test-or-input = gib einen Test oder eine Eingabe an
bad-time-factor = der Zeitfaktor muss zwischen 1 und { $most } liegen
