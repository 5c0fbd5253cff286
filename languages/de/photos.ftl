## Reading photos

photo-too-long = das Bild ist größer als die erlaubten { $limit } MiB
photo-other-format = dieses Bild hat das Format { $name }, lesen lassen sich aber nur JPEG und PNG
photo-other-format-help = speichere es als JPEG oder mach ein Bildschirmfoto davon
photo-no-picture = das ist weder ein JPEG- noch ein PNG-Bild
photo-damaged = das Bild ist abgeschnitten oder beschädigt
photo-damaged-help = kopiere es noch einmal oder lade es neu herunter
photo-too-large = das Bild hat { $width } × { $height } Pixel; erlaubt sind { $megapixels } Megapixel und höchstens { $max_side } Pixel je Seite
photo-too-large-help = speichere eine kleinere Kopie
photo-too-many = das Bild zeigt mehr als die erlaubten { $max_grids } Gitter
photo-too-many-help = fotografiere es in Teilen
photo-no-sudoku = in diesem Bild wurde kein Sudoku gefunden
photo-no-sudoku-help = zeige alle neun Zeilen und Spalten, scharf und möglichst gerade von oben
