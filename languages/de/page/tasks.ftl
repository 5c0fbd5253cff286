## Reading a task

task = Aufgabe
to-desk = Zum Programm
scoring = Wertung
scoring-statement = Punkte wie im Wettbewerb
scoring-steps = Punkte in leichteren Stufen
parts = Was du lesen möchtest
part-statement = Aufgabe
part-hints = Tipps
task-missing = Die Aufgabe ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.
hints-about = Jeder Tipp verrät etwas mehr. Versuche es noch einmal selbst, bevor du den nächsten öffnest.
hints-first = Ersten Tipp zeigen
spoiler = Hier wird alles verraten: die Idee, ihr Beweis und unsere Programme.
spoiler-show = Lösung zeigen
no-desk-title = Lass dein Programm bewerten
no-desk-command = Diese Fassung der Seite hat keine Compiler. Schreibe dein Programm in einem beliebigen Editor in C, C++, Python, Java oder Rust und führe unter Linux oder macOS diesen Befehl aus:
no-desk-site = Editor und Bewertung gibt es auch im Browser, ohne dass die Klasse etwas installieren muss. Dazu veröffentlicht eine Lehrkraft die Website, die dieser Befehl erzeugt:

## Examples, hints and the editorial

example = Beispiel { $number }
input = Eingabe
output = Ausgabe
input-of-run = { $run ->
        [1] Eingabe des ersten Laufs
       *[2] Eingabe des zweiten Laufs
    }
output-of-run = { $run ->
        [1] Ausgabe des ersten Laufs
       *[2] Ausgabe des zweiten Laufs
    }
nothing = (nichts)
playground = Selbst ausprobieren
hints-next = Nächsten Tipp zeigen
hints-place = Tipp { $number } von { $count }
our-programs = Unsere Programme
open-in-editor = Im Editor öffnen
