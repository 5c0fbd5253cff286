## Any picture

no-memory-for-picture = für das Bild reicht der Speicher nicht
png-too-large = ein PNG mit { $width } × { $height } Pixeln lässt sich nicht erzeugen
