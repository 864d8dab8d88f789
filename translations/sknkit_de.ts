<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
    <extra-po-header_comment># Model-translated: an AI model wrote this translation, and no native speaker has reviewed it.</extra-po-header_comment>
    <context>
        <name>SknKit</name>
        <message>
            <location filename="../src/app/board/board_view.cpp" />
            <source>Board</source>
            <translation>Spielfeld</translation>
        </message>
        <message>
            <location filename="../src/app/document/document.cpp" />
            <source>Unsaved work would not survive a crash: {}</source>
            <translation>Ungespeicherte Arbeit würde einen Absturz nicht überstehen: {}</translation>
        </message>
        <message>
            <location filename="../src/app/document/document.cpp" />
            <source>This is your unsaved work from a window that did not close. Save it to keep it.</source>
            <translation>Das ist deine ungespeicherte Arbeit aus einem Fenster, das nicht geschlossen wurde. Speichere sie, um sie zu behalten.</translation>
        </message>
        <message>
            <location filename="../src/app/document/document.cpp" />
            <source>{} has changed on disk, and was read again.</source>
            <translation>{} wurde auf der Festplatte geändert und neu gelesen.</translation>
        </message>
        <message>
            <location filename="../src/app/document/document.cpp" />
            <source>{} has changed on disk. Saving will ask before it overwrites that.</source>
            <translation>{} wurde auf der Festplatte geändert. Beim Speichern wirst du gefragt, bevor das überschrieben wird.</translation>
        </message>
        <message>
            <location filename="../src/app/document/document.cpp" />
            <source>it has just changed on disk; save again</source>
            <translation>die Datei wurde gerade auf der Festplatte geändert; speichere noch einmal</translation>
        </message>
        <message>
            <location filename="../src/app/document/document_files.cpp" />
            <source>Save the changes to {}?</source>
            <translation>Änderungen an {} speichern?</translation>
        </message>
        <message>
            <location filename="../src/app/document/document_files.cpp" />
            <source>This was written or changed on disk by something else, and would be lost:

{}

Overwrite it?</source>
            <translation>Dies wurde von etwas anderem geschrieben oder geändert und ginge verloren:

{}

Überschreiben?</translation>
        </message>
        <message>
            <location filename="../src/app/document/document_files.cpp" />
            <source>The file will lack something:

{}

Save it all the same?</source>
            <translation>In der Datei wird etwas fehlen:

{}

Trotzdem speichern?</translation>
        </message>
        <message>
            <location filename="../src/app/document/document_files.cpp" />
            <source>Saved {}</source>
            <translation>{} gespeichert</translation>
        </message>
        <message>
            <location filename="../src/app/document/document_files.cpp" />
            <source>Saved, with a warning. {}</source>
            <translation>Gespeichert, mit einer Warnung. {}</translation>
        </message>
        <message>
            <location filename="../src/app/editor/details_form.cpp" />
            <source>Level</source>
            <translation>Level</translation>
        </message>
        <message>
            <location filename="../src/app/editor/details_form.cpp" />
            <source>Title</source>
            <translation>Titel</translation>
        </message>
        <message>
            <location filename="../src/app/editor/details_form.cpp" />
            <source>Author</source>
            <translation>Autor</translation>
        </message>
        <message>
            <location filename="../src/app/editor/details_form.cpp" />
            <source>Notes</source>
            <translation>Notizen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/details_form.cpp" />
            <source>Such as CC BY 4.0</source>
            <translation>Etwa CC BY 4.0</translation>
        </message>
        <message>
            <location filename="../src/app/editor/details_form.cpp" />
            <source>Collection</source>
            <translation>Sammlung</translation>
        </message>
        <message>
            <location filename="../src/app/editor/details_form.cpp" />
            <source>Licence</source>
            <translation>Lizenz</translation>
        </message>
        <message>
            <location filename="../src/app/editor/difficulty_curve.cpp" />
            <source>The difficulty of each level</source>
            <translation>Die Schwierigkeit jedes Levels</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_clipboard.cpp" />
            <source>Clipboard</source>
            <translation>Zwischenablage</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_clipboard.cpp" />
            <source>Paste</source>
            <translation>Einfügen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>The level cannot be played yet: {}.</source>
            <translation>Das Level ist noch nicht spielbar: {}.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>There is no solution to keep yet. Try the level and solve it, or wait for the solver.</source>
            <translation>Es gibt noch keine Lösung zum Behalten. Teste das Level und löse es, oder warte auf den Löser.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Keep the solution</source>
            <translation>Lösung behalten</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Solution {}/{} is kept with the level.</source>
            <translation>Die Lösung {}/{} bleibt beim Level gespeichert.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Remove broken solutions</source>
            <translation>Ungültige Lösungen entfernen</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Removed %n broken solutions.</source>
            <translation>
                <numerusform>%n ungültige Lösung entfernt.</numerusform>
                <numerusform>%n ungültige Lösungen entfernt.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>%n levels are not rated yet. Sort again in a while.</source>
            <translation>
                <numerusform>%n Level ist noch nicht bewertet. Sortiere später noch einmal.</numerusform>
                <numerusform>%n Level sind noch nicht bewertet. Sortiere später noch einmal.</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>The levels are in that order already.</source>
            <translation>Die Level stehen schon in dieser Reihenfolge.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;File</source>
            <translation>&amp;Datei</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;New collection</source>
            <translation>&amp;Neue Sammlung</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Open...</source>
            <translation>Ö&amp;ffnen...</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Save</source>
            <translation>&amp;Speichern</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Save &amp;as SOK or SLC...</source>
            <translation>&amp;Als SOK oder SLC speichern...</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Store each level's &amp;difficulty when saving</source>
            <translation>Beim Speichern &amp;die Schwierigkeit jedes Levels notieren</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Publish as a playable site...</source>
            <translation>Als spielbare &amp;Website veröffentlichen...</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Quit</source>
            <translation>&amp;Beenden</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Edit</source>
            <translation>&amp;Bearbeiten</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Undo</source>
            <translation>&amp;Rückgängig</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Redo</source>
            <translation>&amp;Wiederholen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Cu&amp;t</source>
            <translation>A&amp;usschneiden</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Copy the selection, or the level as text</source>
            <translation>Auswahl kopieren, oder das Level als &amp;Text</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Paste squares, or levels as text or a picture</source>
            <translation>&amp;Felder einfügen, oder Level aus Text oder Bild</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Delete</source>
            <translation>&amp;Löschen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Select &amp;all</source>
            <translation>&amp;Alles auswählen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Tur&amp;n right</source>
            <translation>&amp;Nach rechts drehen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Mirror left to right</source>
            <translation>Waagerecht &amp;spiegeln</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Mirror top to &amp;bottom</source>
            <translation>S&amp;enkrecht spiegeln</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Draw</source>
            <translation>&amp;Zeichnen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Enclose with walls</source>
            <translation>&amp;Mit Wänden umschließen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Enclose</source>
            <translation>Umschließen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>There is no gap to close.</source>
            <translation>Es gibt keine Lücke zu schließen.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Trim walls that touch no floor</source>
            <translation>&amp;Wände ohne angrenzenden Boden entfernen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Trim</source>
            <translation>Stutzen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>There is no wall to trim.</source>
            <translation>Es gibt keine überflüssige Wand.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Put the &amp;boxes on the goals, to pull them back</source>
            <translation>&amp;Kisten auf die Zielfelder setzen, um sie zurückzuziehen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Put the boxes on the goals</source>
            <translation>Kisten auf die Zielfelder setzen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Every goal has its box.</source>
            <translation>Auf jedem Zielfeld steht schon eine Kiste.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>There is no floor for the man.</source>
            <translation>Es gibt keinen Boden für die Spielfigur.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Levels</source>
            <translation>&amp;Level</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Add a level</source>
            <translation>Level &amp;hinzufügen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Make a &amp;copy of the level</source>
            <translation>Level &amp;duplizieren</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Remove the level</source>
            <translation>&amp;Level entfernen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Previous level</source>
            <translation>&amp;Vorheriges Level</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Next level</source>
            <translation>&amp;Nächstes Level</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Move the level &amp;up</source>
            <translation>Level nach &amp;oben verschieben</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Move the level &amp;down</source>
            <translation>Level nach &amp;unten verschieben</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Sort the levels</source>
            <translation>Level &amp;sortieren</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Make &amp;harder...</source>
            <translation>S&amp;chwerer machen...</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Generate levels...</source>
            <translation>Level &amp;erzeugen...</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>By &amp;difficulty</source>
            <translation>Nach &amp;Schwierigkeit</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>By &amp;pushes</source>
            <translation>Nach S&amp;chüben</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>By &amp;verdict</source>
            <translation>Nach &amp;Urteil</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Test</source>
            <translation>&amp;Testen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Try the level, or return</source>
            <translation>Level testen &amp;oder zurückkehren</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Watch the solution</source>
            <translation>&amp;Lösung ansehen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Keep the solution with the level</source>
            <translation>Lö&amp;sung beim Level behalten</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Remove broken solutions</source>
            <translation>&amp;Ungültige Lösungen entfernen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Show &amp;dead squares</source>
            <translation>&amp;Tote Felder zeigen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Show floor that the solution never &amp;uses</source>
            <translation>&amp;Boden zeigen, den die Lösung nie nutzt</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;View</source>
            <translation>&amp;Ansicht</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Zoom &amp;in</source>
            <translation>&amp;Vergrößern</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Zoom &amp;out</source>
            <translation>Ve&amp;rkleinern</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Fit</source>
            <translation>&amp;Einpassen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Skin</source>
            <translation>&amp;Skin</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>From a &amp;file...</source>
            <translation>&amp;Aus einer Datei...</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Open a skin</source>
            <translation>Skin öffnen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Help</source>
            <translation>&amp;Hilfe</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>&amp;Keys</source>
            <translation>&amp;Tasten</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Use the tool</source>
            <translation>Werkzeug benutzen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Left button, or Space</source>
            <translation>Linke Maustaste oder Leertaste</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Erase</source>
            <translation>Radieren</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Right button</source>
            <translation>Rechte Maustaste</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Move the cursor</source>
            <translation>Cursor bewegen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Arrows</source>
            <translation>Pfeiltasten</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Drag</source>
            <translation>Ziehen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Shift and arrows, or Space at each end</source>
            <translation>Umschalt und Pfeiltasten, oder Leertaste an beiden Enden</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Give up a drag or a selection</source>
            <translation>Ziehen oder Auswahl abbrechen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Esc</source>
            <translation>Esc</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Zoom, and move the view</source>
            <translation>Zoomen und Ansicht verschieben</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.cpp" />
            <source>Wheel, and middle button</source>
            <translation>Mausrad und mittlere Maustaste</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Wall</source>
            <translation>Wand</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Floor</source>
            <translation>Boden</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Goal</source>
            <translation>Zielfeld</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Box</source>
            <translation>Kiste</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Man</source>
            <translation>Spielfigur</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Pen</source>
            <translation>Stift</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Drag to paint, also outside the walls. The right button erases.</source>
            <translation>Ziehe zum Zeichnen, auch außerhalb der Wände. Die rechte Maustaste radiert.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Line</source>
            <translation>Linie</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Drag from one end of the line to the other.</source>
            <translation>Ziehe von einem Ende der Linie zum anderen.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Rectangle</source>
            <translation>Rechteck</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Drag from corner to corner. Floor makes a room with its walls.</source>
            <translation>Ziehe von Ecke zu Ecke. Boden ergibt einen Raum samt Wänden.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Fill</source>
            <translation>Füllen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Click to fill all that connects and looks alike.</source>
            <translation>Klicke, um alles zu füllen, was zusammenhängt und gleich aussieht.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Select</source>
            <translation>Auswahl</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Drag to select. Then drag the selection, or copy, turn or mirror it.</source>
            <translation>Ziehe zum Auswählen. Dann verschiebe, kopiere, drehe oder spiegle die Auswahl.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Pull</source>
            <translation>Ziehen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_commands.hpp" />
            <source>Choose "Boxes on goals", then drag the boxes away: the man pulls them.</source>
            <translation>Wähle „Kisten auf Zielfelder“ und ziehe sie dann weg: Die Spielfigur zieht sie mit.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Reload from disk</source>
            <translation>Vom Datenträger neu laden</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Another program has added solutions to {}. They are kept.</source>
            <translation>Ein anderes Programm hat {} Lösungen hinzugefügt. Sie bleiben erhalten.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>level {} has saved moves that no longer fit it: {}</source>
            <translation>Level {} hat gespeicherte Züge, die nicht mehr dazu passen: {}</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Not done: {}.</source>
            <translation>Nicht ausgeführt: {}.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Type</source>
            <translation>Eingabe</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Add a level</source>
            <translation>Level hinzufügen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Read a picture</source>
            <translation>Bild lesen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Remove the picture</source>
            <translation>Bild entfernen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Copy the level</source>
            <translation>Level duplizieren</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>A collection needs one level. Add another before you remove this one.</source>
            <translation>Eine Sammlung braucht mindestens ein Level. Füge ein weiteres hinzu, bevor du dieses entfernst.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Remove the level</source>
            <translation>Level entfernen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Move the level</source>
            <translation>Level verschieben</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_document.cpp" />
            <source>Sort the levels</source>
            <translation>Level sortieren</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_files.cpp" />
            <source>Open levels</source>
            <translation>Level öffnen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_files.cpp" />
            <source>Save the levels</source>
            <translation>Level speichern</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_files.cpp" />
            <source>Update pars and difficulties</source>
            <translation>Par und Schwierigkeit aktualisieren</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/editor_files.cpp" />
            <source>%n levels are not rated yet; save again later to store their difficulties</source>
            <translation>
                <numerusform>%n Level ist noch nicht bewertet; speichere später noch einmal, um seine Schwierigkeit zu notieren</numerusform>
                <numerusform>%n Level sind noch nicht bewertet; speichere später noch einmal, um ihre Schwierigkeit zu notieren</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_files.cpp" />
            <source>{}.

Publish all the same?</source>
            <translation>{}.

Trotzdem veröffentlichen?</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_files.hpp" />
            <source>Level Editor</source>
            <translation>Level-Editor</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Return (T)</source>
            <translation>Zurück (T)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Try it (T)</source>
            <translation>Testen (T)</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Levels</source>
            <translation>Level</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>This level</source>
            <translation>Dieses Level</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Open</source>
            <translation>Öffnen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Save</source>
            <translation>Speichern</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Publish</source>
            <translation>Website</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Add</source>
            <translation>Hinzufügen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Copy</source>
            <translation>Kopieren</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Remove</source>
            <translation>Entfernen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Sort</source>
            <translation>Sortieren</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Generate</source>
            <translation>Erzeugen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Watch</source>
            <translation>Ansehen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Keep solution</source>
            <translation>Lösung behalten</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Make harder</source>
            <translation>Schwerer machen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Dead squares</source>
            <translation>Tote Felder</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Unused floor</source>
            <translation>Ungenutzter Boden</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Shape</source>
            <translation>Form</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Turn</source>
            <translation>Drehen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Mirror</source>
            <translation>Spiegeln</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Boxes on goals, to design backwards</source>
            <translation>Kisten auf Zielfelder, rückwärts entwerfen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>{} × {}   Boxes: {}   Goals: {}</source>
            <translation>{} × {}   Kisten: {}   Zielfelder: {}</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Moves: {}   Pushes: {}   T returns to the editor.</source>
            <translation>Züge: {}   Schübe: {}   T führt zurück zum Editor.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/editor_window.cpp" />
            <source>Solved!</source>
            <translation>Gelöst!</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/kept_figures.cpp" />
            <source>%n levels cannot be solved: {}</source>
            <translation>
                <numerusform>%n Level ist nicht lösbar: {}</numerusform>
                <numerusform>%n Level sind nicht lösbar: {}</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/kept_figures.cpp" />
            <source>%n levels have a par that is false or out of date: {}</source>
            <translation>
                <numerusform>%n Level hat ein falsches oder veraltetes Par: {}</numerusform>
                <numerusform>%n Level haben ein falsches oder veraltetes Par: {}</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_list.cpp" />
            <source>Not playable yet</source>
            <translation>Noch nicht spielbar</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_list.cpp" />
            <source>Cannot be solved</source>
            <translation>Nicht lösbar</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_list.cpp" />
            <source>Not known yet</source>
            <translation>Noch unbekannt</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/level_list.cpp" />
            <source>%n pushes</source>
            <translation>
                <numerusform>%n Schub</numerusform>
                <numerusform>%n Schübe</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Any</source>
            <translation>Beliebig</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Boxes</source>
            <translation>Kisten</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Largest size</source>
            <translation>Höchstgröße</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Difficulty</source>
            <translation>Schwierigkeit</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Seconds a level</source>
            <translation>Sekunden je Level</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>As hard as it can</source>
            <translation>So schwer wie möglich</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>The level has a difficulty of {} now.</source>
            <translation>Das Level hat jetzt die Schwierigkeit {}.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Frames mark what has changed.</source>
            <translation>Rahmen zeigen, was sich geändert hat.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>To keep a part as it is, select it first.</source>
            <translation>Soll ein Teil bleiben, wie er ist, wähle ihn vorher aus.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>The selected part stays as it is.</source>
            <translation>Der ausgewählte Teil bleibt, wie er ist.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Replace the level</source>
            <translation>Level ersetzen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Add as a new level</source>
            <translation>Als neues Level hinzufügen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Search longer</source>
            <translation>Länger suchen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Generate levels</source>
            <translation>Level erzeugen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/level_making.cpp" />
            <source>Add the selected levels</source>
            <translation>Ausgewählte Level hinzufügen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>The level is too large for the solver.</source>
            <translation>Das Level ist zu groß für den Löser.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>The solver found no answer within {} MiB.</source>
            <translation>Der Löser hat mit {} MiB keine Antwort gefunden.</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>The solver found no answer in %n seconds.</source>
            <translation>
                <numerusform>Der Löser hat in %n Sekunde keine Antwort gefunden.</numerusform>
                <numerusform>Der Löser hat in %n Sekunden keine Antwort gefunden.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>Solvable in %n pushes</source>
            <translation>
                <numerusform>Lösbar mit %n Schub</numerusform>
                <numerusform>Lösbar mit %n Schüben</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>Solvable in at most %n pushes</source>
            <translation>
                <numerusform>Lösbar mit höchstens %n Schub</numerusform>
                <numerusform>Lösbar mit höchstens %n Schüben</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>{}.</source>
            <extracomment>Ends a sentence.</extracomment>
            <translation>{}.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>The solver is searching.</source>
            <translation>Der Löser sucht.</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>This solution has %n moves.</source>
            <translation>
                <numerusform>Diese Lösung hat %n Zug.</numerusform>
                <numerusform>Diese Lösung hat %n Züge.</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>None has fewer pushes.</source>
            <translation>Keine hat weniger Schübe.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>Looking for a shorter one.</source>
            <translation>Eine kürzere wird gesucht.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>There may be a shorter one.</source>
            <translation>Vielleicht gibt es eine kürzere.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/live_verdict.cpp" />
            <source>No way of pushing brings every box to a goal.</source>
            <translation>Wie man auch schiebt: Nie stehen alle Kisten auf Zielfeldern.</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/made_levels_dialog.cpp" />
            <source>%n levels could not be made: {}.</source>
            <translation>
                <numerusform>%n Level ließ sich nicht erzeugen: {}.</numerusform>
                <numerusform>%n Level ließen sich nicht erzeugen: {}.</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/made_levels_dialog.cpp" />
            <source>Difficulty {}</source>
            <translation>Schwierigkeit {}</translation>
        </message>
        <message>
            <location filename="../src/app/editor/sketch_tools.cpp" />
            <source>Correct</source>
            <translation>Berichtigen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/sketch_tools.cpp" />
            <source>Draw</source>
            <translation>Zeichnen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/sketch_tools.cpp" />
            <source>Move</source>
            <translation>Verschieben</translation>
        </message>
        <message>
            <location filename="../src/app/editor/sketch_view.cpp" />
            <source>Level being edited</source>
            <translation>Level in Bearbeitung</translation>
        </message>
        <message>
            <location filename="../src/app/editor/underlay_bar.cpp" />
            <source>Picture</source>
            <translation>Bild</translation>
        </message>
        <message>
            <location filename="../src/app/editor/underlay_bar.cpp" />
            <source>The pen changes all cells that look alike</source>
            <translation>Der Stift ändert alle Felder, die gleich aussehen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/underlay_bar.cpp" />
            <source>The level was read from the picture.</source>
            <translation>Das Level wurde aus dem Bild gelesen.</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/editor/underlay_bar.cpp" />
            <source>%n cells are in doubt. Click one with the pen to try what else it may be.</source>
            <translation>
                <numerusform>%n Feld ist unsicher. Klicke es mit dem Stift an, um zu probieren, was es sonst sein kann.</numerusform>
                <numerusform>%n Felder sind unsicher. Klicke eines mit dem Stift an, um zu probieren, was es sonst sein kann.</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>{}: {}.</source>
            <extracomment>A difficulty, and why the level is that hard.</extracomment>
            <translation>{}: {}.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>{}; {}</source>
            <translation>{}; {}</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>The par is {}, not {} as the notes say.</source>
            <translation>Das Par ist {} und nicht {}, wie es in den Notizen steht.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>The par of {} in the notes is false.</source>
            <translation>Das Par {} in den Notizen ist falsch.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>The par of {} was noted for another board.</source>
            <translation>Das Par {} wurde für ein anderes Spielfeld notiert.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>Correct the par</source>
            <translation>Par berichtigen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>Remove the par</source>
            <translation>Par entfernen</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>This is the same as level {}, {}.</source>
            <translation>Dieses Level gleicht Level {}, {}.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>The wall has a gap. Enclose closes it.</source>
            <translation>Die Wand hat eine Lücke. „Umschließen“ schließt sie.</translation>
        </message>
        <message>
            <location filename="../src/app/editor/verdict_panel.cpp" />
            <source>Broken, but kept: {}.</source>
            <translation>Ungültig, aber behalten: {}.</translation>
        </message>
        <message>
            <location filename="../src/app/language.cpp" />
            <source>English</source>
            <extracomment>The name of your language in the Language menu. If a model made the translation, say so here.</extracomment>
            <translation>Deutsch (von einem KI-Modell übersetzt)</translation>
        </message>
        <message>
            <location filename="../src/app/language.cpp" />
            <source>The language changes when you next start SknKit.</source>
            <translation>Die Sprache wechselt beim nächsten Start von SknKit.</translation>
        </message>
        <message>
            <location filename="../src/app/language.cpp" />
            <source>Lan&amp;guage</source>
            <translation>&amp;Sprache</translation>
        </message>
        <message>
            <location filename="../src/app/language.cpp" />
            <source>The system's language</source>
            <translation>Sprache des Systems</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_card.cpp" />
            <source>{} of {} solved</source>
            <translation>{} von {} gelöst</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Start playing (Enter)</source>
            <translation>Losspielen (Eingabe)</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Go on (Enter)</source>
            <translation>Weiterspielen (Eingabe)</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Level of the day</source>
            <translation>Level des Tages</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>The same for everyone</source>
            <translation>Für alle dasselbe</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>A new level</source>
            <translation>Ein neues Level</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Made for you</source>
            <translation>Für dich erzeugt</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Add levels</source>
            <translation>Level hinzufügen</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>A file or a zip</source>
            <translation>Eine Datei oder ein Zip</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Or drop a folder here</source>
            <translation>Oder einen Ordner herziehen</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Missing</source>
            <translation>Fehlt</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_model.cpp" />
            <source>Cannot be read</source>
            <translation>Nicht lesbar</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_view.cpp" />
            <source>Library</source>
            <translation>Bibliothek</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_view.cpp" />
            <source>Remove from the library...</source>
            <translation>Aus der Bibliothek entfernen...</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_view.cpp" />
            <source>Find a collection</source>
            <translation>Sammlung suchen</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_view.cpp" />
            <source>Reading the level files...</source>
            <translation>Die Leveldateien werden gelesen...</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/home/home_view.cpp" />
            <source>{} of %n levels solved</source>
            <translation>
                <numerusform>{} von %n Level gelöst</numerusform>
                <numerusform>{} von %n Leveln gelöst</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/home/home_view.cpp" />
            <source>{} of %n collections finished</source>
            <translation>
                <numerusform>{} von %n Sammlung geschafft</numerusform>
                <numerusform>{} von %n Sammlungen geschafft</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/home/home_view.cpp" />
            <source>Remove {} from the library? The files and your progress stay.</source>
            <translation>{} aus der Bibliothek entfernen? Die Dateien und dein Fortschritt bleiben erhalten.</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/level_maker.cpp" />
            <source>Making the level...</source>
            <translation>Das Level wird erzeugt...</translation>
        </message>
        <message>
            <location filename="../src/app/player/home/level_maker.cpp" />
            <source>Cancel</source>
            <translation>Abbrechen</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>Walk up</source>
            <translation>Nach oben gehen</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>Walk right</source>
            <translation>Nach rechts gehen</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>Walk down</source>
            <translation>Nach unten gehen</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>Walk left</source>
            <translation>Nach links gehen</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>Point at a square, and click it</source>
            <translation>Auf ein Feld zeigen und es anklicken</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>Confirm, or go on after a win</source>
            <translation>Bestätigen, oder nach dem Sieg weiter</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>Stop pointing, or dismiss a message</source>
            <translation>Zeigen beenden oder Meldung schließen</translation>
        </message>
        <message>
            <location filename="../src/app/player/key_bindings.cpp" />
            <source>the {} menu</source>
            <translation>Menü „{}“</translation>
        </message>
        <message>
            <location filename="../src/app/player/keys_dialog.cpp" />
            <source>Press a key...</source>
            <translation>Drücke eine Taste...</translation>
        </message>
        <message>
            <location filename="../src/app/player/keys_dialog.cpp" />
            <source>Change the keys</source>
            <translation>Tasten ändern</translation>
        </message>
        <message>
            <location filename="../src/app/player/keys_dialog.cpp" />
            <source>Click a key, then press the one that you want in its place.</source>
            <translation>Klicke auf eine Taste und drücke dann die, die du stattdessen möchtest.</translation>
        </message>
        <message>
            <location filename="../src/app/player/keys_dialog.cpp" />
            <source>Remove this key</source>
            <translation>Diese Taste entfernen</translation>
        </message>
        <message>
            <location filename="../src/app/player/keys_dialog.cpp" />
            <source>Also: {}</source>
            <translation>Auch: {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/keys_dialog.cpp" />
            <source>A key can do only one thing. Change or remove it at {}.</source>
            <translation>Eine Taste kann nur eine Aufgabe haben. Ändere oder entferne sie bei {}.</translation>
        </message>
        <message>
            <location filename="../src/app/player/keys_dialog.cpp" />
            <source>{} or {}</source>
            <translation>{} oder {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>✓ Solved</source>
            <translation>✓ Gelöst</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/level_browser.cpp" />
            <source>%n boxes</source>
            <translation>
                <numerusform>%n Kiste</numerusform>
                <numerusform>%n Kisten</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Title, author or number</source>
            <translation>Titel, Autor oder Nummer</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Any size</source>
            <translation>Jede Größe</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Up to 10 a side</source>
            <translation>Seite bis 10</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>11 to 20 a side</source>
            <translation>Seite 11 bis 20</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Over 20 a side</source>
            <translation>Seite über 20</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Solved or not</source>
            <translation>Gelöst oder nicht</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Unsolved</source>
            <translation>Ungelöst</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Solved</source>
            <translation>Gelöst</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Search</source>
            <translation>Suche</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Size</source>
            <translation>Größe</translation>
        </message>
        <message>
            <location filename="../src/app/player/level_browser.cpp" />
            <source>Searching...</source>
            <translation>Suche läuft...</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/level_browser.cpp" />
            <source>%n levels</source>
            <translation>
                <numerusform>%n Level</numerusform>
                <numerusform>%n Level</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/level_browser.cpp" />
            <source>{} of %n levels</source>
            <translation>
                <numerusform>{} von %n Level</numerusform>
                <numerusform>{} von %n Leveln</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>None is known yet</source>
            <translation>Noch keine bekannt</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Make a move first: Restart leads back to the start.</source>
            <translation>Mach zuerst einen Zug: „Neustart“ führt zurück zum Anfang.</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Save a snapshot</source>
            <translation>Spielstand speichern</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>The snapshot is saved.</source>
            <translation>Der Spielstand ist gespeichert.</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>This level cannot be played in reverse.</source>
            <translation>Dieses Level lässt sich nicht rückwärts spielen.</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>&amp;Watch the first solution</source>
            <translation>Erste Lösung &amp;ansehen</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>No solution of this level is known yet.</source>
            <translation>Für dieses Level ist noch keine Lösung bekannt.</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Watch a &amp;solution</source>
            <translation>&amp;Eine Lösung ansehen</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>&amp;Pause or go on</source>
            <translation>&amp;Pause oder weiter</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>&amp;Faster</source>
            <translation>&amp;Schneller</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>S&amp;lower</source>
            <translation>&amp;Langsamer</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Play &amp;on from here</source>
            <translation>Ab &amp;hier weiterspielen</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>&amp;Back to my game</source>
            <translation>&amp;Zurück zu meinem Spiel</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Save a s&amp;napshot...</source>
            <translation>S&amp;pielstand speichern...</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Return &amp;to the last snapshot</source>
            <translation>Zurüc&amp;k zum letzten Spielstand</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>There is no snapshot to return to.</source>
            <translation>Es gibt keinen Spielstand, zu dem du zurückkehren kannst.</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Return to the last &amp;branch</source>
            <translation>Zurück zur letzten &amp;Variante</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>There is no branch to return to.</source>
            <translation>Es gibt keine Variante, zu der du zurückkehren kannst.</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Play &amp;in reverse, or forwards</source>
            <translation>&amp;Rückwärts oder vorwärts spielen</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>&amp;Import solutions...</source>
            <translation>Lös&amp;ungen importieren...</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Import solutions</source>
            <translation>Lösungen importieren</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>I&amp;mports so far...</source>
            <translation>Bis&amp;herige Importe...</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Export solutions</source>
            <translation>Lösungen exportieren</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>E&amp;xport this level's solutions...</source>
            <translation>Lösungen dieses Le&amp;vels exportieren...</translation>
        </message>
        <message>
            <location filename="../src/app/player/line_commands.cpp" />
            <source>Export &amp;all solutions...</source>
            <translation>Alle Lösun&amp;gen exportieren...</translation>
        </message>
        <message>
            <location filename="../src/app/player/notes_dialog.cpp" />
            <source>By {}</source>
            <translation>Von {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/notes_dialog.cpp" />
            <source>The file has no notes on it.</source>
            <translation>Die Datei enthält dazu keine Notizen.</translation>
        </message>
        <message>
            <location filename="../src/app/player/notes_dialog.cpp" />
            <source>Level: {}</source>
            <translation>Level: {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/notes_dialog.cpp" />
            <source>Collection: {}</source>
            <translation>Sammlung: {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/notes_dialog.cpp" />
            <source>Notes and licence</source>
            <translation>Notizen und Lizenz</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Sound</source>
            <translation>T&amp;on</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Animation</source>
            <translation>&amp;Animation</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>S&amp;peed of moves</source>
            <translation>&amp;Tempo der Züge</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Slow moves</source>
            <translation>&amp;Langsame Züge</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Normal moves</source>
            <translation>&amp;Normale Züge</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Fast moves</source>
            <translation>&amp;Schnelle Züge</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Very fast moves</source>
            <translation>Sehr schnelle &amp;Züge</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Light or dark</source>
            <translation>&amp;Hell oder dunkel</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>As the &amp;system is</source>
            <translation>Wie das &amp;System</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Light</source>
            <translation>&amp;Hell</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Dark</source>
            <translation>&amp;Dunkel</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Deadlock warning</source>
            <translation>Vor Sa&amp;ckgassen warnen</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Go on after a win</source>
            <translation>&amp;Nach dem Sieg weiter</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Ruler</source>
            <translation>&amp;Lineal</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>&amp;Chequered floor</source>
            <translation>&amp;Schachbrettboden</translation>
        </message>
        <message>
            <location filename="../src/app/player/option_commands.cpp" />
            <source>Count &amp;box lines, changes and sessions</source>
            <translation>&amp;Kistenlinien, Wechsel und Schubfolgen zählen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Walk to a square</source>
            <translation>Zu einem Feld gehen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Click it</source>
            <translation>Anklicken</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Push a box to a square</source>
            <translation>Eine Kiste auf ein Feld schieben</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Drag it there, or click it and then a marker</source>
            <translation>Dorthin ziehen, oder erst sie und dann eine Markierung anklicken</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>See which boxes can reach a square</source>
            <translation>Sehen, welche Kisten ein Feld erreichen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Click it with the right button, or point at it and add Shift</source>
            <translation>Mit rechts anklicken, oder darauf zeigen und Umschalt dazunehmen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>In reverse, walk without pulling</source>
            <translation>Rückwärts: gehen, ohne zu ziehen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Shift and a direction</source>
            <translation>Umschalt und eine Richtung</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>In reverse, jump before the first pull</source>
            <translation>Rückwärts: vor dem ersten Ziehen springen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Click a square</source>
            <translation>Ein Feld anklicken</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Go through the history</source>
            <translation>Durch den Verlauf gehen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>The wheel, or the slider</source>
            <translation>Mausrad oder Schieberegler</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Zoom</source>
            <translation>Zoomen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Ctrl+wheel</source>
            <translation>Strg+Mausrad</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Look around when zoomed</source>
            <translation>Gezoomte Ansicht verschieben</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Drag with the right button</source>
            <translation>Mit der rechten Maustaste ziehen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Open a level or a skin</source>
            <translation>Ein Level oder einen Skin öffnen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Drop its file on the window</source>
            <translation>Die Datei auf das Fenster ziehen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Gamepad: walk, go on, undo, redo, hint</source>
            <translation>Gamepad: gehen, weiter, zurück, wiederholen, Tipp</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>The pad or the left stick, A, B, X, Y</source>
            <translation>Steuerkreuz oder linker Stick, A, B, X, Y</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Gamepad: other levels, their list, the library</source>
            <translation>Gamepad: andere Level, ihre Liste, die Bibliothek</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>The shoulders, Back, Start</source>
            <translation>Schultertasten, Back, Start</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Gamepad: restart, go back to where it can be solved</source>
            <translation>Gamepad: neu beginnen, zurück zur lösbaren Stellung</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>The left trigger, the right trigger</source>
            <translation>Linker Trigger, rechter Trigger</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Li&amp;brary</source>
            <translation>&amp;Bibliothek</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Moves</source>
            <translation>&amp;Züge</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Level</source>
            <translation>&amp;Level</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Replay</source>
            <translation>&amp;Wiedergabe</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Solver</source>
            <translation>Lös&amp;er</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Options</source>
            <translation>&amp;Optionen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;How to play</source>
            <translation>&amp;So wird gespielt</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Change the keys...</source>
            <translation>T&amp;asten ändern...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Show the library, or the board</source>
            <translation>&amp;Bibliothek oder Spielfeld zeigen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Find a level or a collection</source>
            <translation>Level oder Sammlung &amp;suchen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Add files...</source>
            <translation>&amp;Dateien hinzufügen...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Add a f&amp;older...</source>
            <translation>&amp;Ordner hinzufügen...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Add a folder of levels</source>
            <translation>Einen Ordner mit Leveln hinzufügen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>A &amp;new level</source>
            <translation>Ein &amp;neues Level</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Level of the &amp;day</source>
            <translation>Level des &amp;Tages</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Open levels...</source>
            <translation>&amp;Level öffnen...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Open a &amp;skin...</source>
            <translation>&amp;Skin öffnen...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Encoding of the &amp;levels...</source>
            <translation>K&amp;odierung der Level...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Legend for the levels' s&amp;ymbols...</source>
            <translation>Legende für die S&amp;ymbole der Level...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Encoding of the s&amp;kin...</source>
            <translation>&amp;Kodierung des Skins...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Export as a picture...</source>
            <translation>Als Bild &amp;exportieren...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Export the position</source>
            <translation>Stellung exportieren</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Publish as a &amp;web site...</source>
            <translation>&amp;Als Website veröffentlichen...</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>E&amp;dit this level</source>
            <translation>&amp;Dieses Level bearbeiten</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Edit this skin in the S&amp;tudio</source>
            <translation>Diesen Skin &amp;im Studio bearbeiten</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Make a &amp;new skin in the Studio</source>
            <translation>&amp;Neuen Skin im Studio erstellen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Undo a move</source>
            <translation>&amp;Zug zurücknehmen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Undo a &amp;push</source>
            <translation>&amp;Schub zurücknehmen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Redo a move</source>
            <translation>Zug &amp;wiederholen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Redo a pus&amp;h</source>
            <translation>S&amp;chub wiederholen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Re&amp;start the level</source>
            <translation>&amp;Level neu starten</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Redo &amp;all</source>
            <translation>&amp;Alles wiederholen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Copy the level and moves</source>
            <translation>Level &amp;und Züge kopieren</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Copy the &amp;moves only</source>
            <translation>&amp;Nur die Züge kopieren</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Paste a le&amp;vel, its picture or moves</source>
            <translation>Level, sein Bild &amp;oder Züge einfügen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Every other level here is solved.</source>
            <translation>Alle anderen Level hier sind gelöst.</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Next &amp;unsolved level</source>
            <translation>Nä&amp;chstes ungelöstes Level</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Previous un&amp;solved level</source>
            <translation>V&amp;orheriges ungelöstes Level</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Notes and &amp;licence</source>
            <translation>Notizen &amp;und Lizenz</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Browse levels</source>
            <translation>Level &amp;durchblättern</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>S&amp;cores of the collection</source>
            <translation>&amp;Ergebnisse der Sammlung</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Solutions &amp;and snapshots</source>
            <translation>Lösungen &amp;und Spielstände</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Skins</source>
            <translation>&amp;Skins</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Rotate</source>
            <translation>&amp;Drehen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Mirror</source>
            <translation>S&amp;piegeln</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Upright again</source>
            <translation>&amp;Wieder aufrecht</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>&amp;Fit the window</source>
            <translation>&amp;Ins Fenster einpassen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_commands.cpp" />
            <source>Fu&amp;ll screen</source>
            <translation>V&amp;ollbild</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_opening.cpp" />
            <source>{}. Choose File &gt; Encoding of the skin.</source>
            <translation>{}. Wähle Datei &gt; Kodierung des Skins.</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_opening.cpp" />
            <source>{}. Choose File &gt; Encoding of the levels.</source>
            <translation>{}. Wähle Datei &gt; Kodierung der Level.</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_opening.cpp" />
            <source>{}. The levels stay as they were.</source>
            <translation>{}. Die Level bleiben, wie sie waren.</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_opening.cpp" />
            <source>The level file has changed, and was read again.</source>
            <translation>Die Leveldatei hat sich geändert und wurde neu gelesen.</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_opening.cpp" />
            <source>Open a file first: there is none to read again.</source>
            <translation>Öffne zuerst eine Datei: Es gibt keine, die neu gelesen werden könnte.</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_opening.cpp" />
            <source>Added to the library.</source>
            <translation>Zur Bibliothek hinzugefügt.</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_pasting.cpp" />
            <source>The picture left a doubt. To compare, open it in the editor.</source>
            <translation>Das Bild lässt Zweifel offen. Öffne es zum Vergleichen im Editor.</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_pasting.cpp" />
            <source>Play in its own look</source>
            <translation>In seinem eigenen Aussehen spielen</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_pasting.cpp" />
            <source>the clipboard holds neither a level nor moves</source>
            <translation>die Zwischenablage enthält weder ein Level noch Züge</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_window.cpp" />
            <source>{}: {}. You can play, but nothing is saved.</source>
            <translation>{}: {}. Du kannst spielen, aber nichts wird gespeichert.</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_window.cpp" />
            <source>Another program holds the saved progress. Yours is stored as soon as it lets go, even if you close this window.</source>
            <translation>Ein anderes Programm sperrt den gespeicherten Fortschritt. Deiner wird gespeichert, sobald es ihn freigibt, auch wenn du dieses Fenster schließt.</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_window.cpp" />
            <source>{}. The last good skin stays.</source>
            <translation>{}. Der letzte fehlerfreie Skin bleibt.</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_window.cpp" />
            <source>These levels have no file of their own. Copy the level, and paste it into the editor.</source>
            <translation>Diese Level haben keine eigene Datei. Kopiere das Level und füge es im Editor ein.</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_window.cpp" />
            <source>A picture's name must end in .png, .jpg, .webp, .bmp or .svg.</source>
            <translation>Der Name eines Bildes muss auf .png, .jpg, .webp, .bmp oder .svg enden.</translation>
        </message>
        <message>
            <location filename="../src/app/player/player_window.cpp" />
            <source>Exported to {}</source>
            <translation>Nach {} exportiert</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/background_optimizer.cpp" />
            <source>There is no solution to optimize yet.</source>
            <translation>Es gibt noch keine Lösung zum Optimieren.</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/background_optimizer.cpp" />
            <source>Optimizing until {} at the latest. You can play on.</source>
            <translation>Es wird längstens bis {} optimiert. Du kannst weiterspielen.</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/background_optimizer.cpp" />
            <source>Stop</source>
            <translation>Anhalten</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/background_optimizer.cpp" />
            <source>The optimizer found nothing shorter.</source>
            <translation>Der Optimierer hat nichts Kürzeres gefunden.</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/background_optimizer.cpp" />
            <source>The optimizer has shortened %n solutions, by {} in all.</source>
            <translation>
                <numerusform>Der Optimierer hat %n Lösung gekürzt, um {}.</numerusform>
                <numerusform>Der Optimierer hat %n Lösungen gekürzt, insgesamt um {}.</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>File</source>
            <translation>Datei</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Date</source>
            <translation>Datum</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Whose</source>
            <translation>Von wem</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Solutions</source>
            <translation>Lösungen</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Snapshots</source>
            <translation>Spielstände</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Change whose they are</source>
            <translation>Zuordnung wechseln</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Take back</source>
            <translation>Zurücknehmen</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Imports</source>
            <translation>Importe</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Delete all that this import has brought? What you have played yourself stays.</source>
            <translation>Alles löschen, was dieser Import gebracht hat? Was du selbst gespielt hast, bleibt.</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>All that an earlier SknKit imported</source>
            <translation>Alles, was ein früheres SknKit importiert hat</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Mine</source>
            <translation>Meine</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>References</source>
            <translation>Vergleichslösungen</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Nothing has been imported.</source>
            <translation>Es wurde nichts importiert.</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>References are other people's solutions. They show as the best known, and solve no level for you.</source>
            <translation>Vergleichslösungen stammen von anderen. Sie erscheinen als beste bekannte und lösen kein Level für dich.</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Whose are the solutions in {}?

Your own mark their levels as solved. Other people's are kept as references, to compare with.</source>
            <translation>Von wem sind die Lösungen in {}?

Deine eigenen markieren ihre Level als gelöst. Die von anderen werden nur zum Vergleich aufbewahrt.</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/imports_dialog.cpp" />
            <source>Other people's</source>
            <translation>Von anderen</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>In reverse</source>
            <translation>Rückwärts</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Branch</source>
            <translation>Variante</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Snapshot</source>
            <translation>Spielstand</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Best by moves</source>
            <translation>Beste nach Zügen</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Best by pushes</source>
            <translation>Beste nach Schüben</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Best</source>
            <translation>Beste</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Solution</source>
            <translation>Lösung</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>In the level's file</source>
            <translation>In der Leveldatei</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Name</source>
            <translation>Name</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Moves</source>
            <translation>Züge</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Pushes</source>
            <translation>Schübe</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Box
lines</source>
            <translation>Kisten-
linien</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Box
changes</source>
            <translation>Kisten-
wechsel</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Pushing
sessions</source>
            <translation>Schub-
folgen</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Solutions and snapshots</source>
            <translation>Lösungen und Spielstände</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Name:</source>
            <translation>Name:</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Resume</source>
            <translation>Fortsetzen</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Rename</source>
            <translation>Umbenennen</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Delete</source>
            <translation>Löschen</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Import</source>
            <translation>Importieren</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Export</source>
            <translation>Exportieren</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Scores</source>
            <translation>Ergebnisse</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Delete this solution for good?</source>
            <translation>Diese Lösung endgültig löschen?</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/lines_panel.cpp" />
            <source>Delete this snapshot for good?</source>
            <translation>Diesen Spielstand endgültig löschen?</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/optimize_dialog.cpp" />
            <source>From push</source>
            <translation>Von Schub</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/optimize_dialog.cpp" />
            <source>To push</source>
            <translation>Bis Schub</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/optimize_dialog.cpp" />
            <source>Save first</source>
            <translation>Zuerst sparen</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/optimize_dialog.cpp" />
            <source>Minutes at most</source>
            <translation>Minuten höchstens</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/score_table.cpp" />
            <source>Optimized</source>
            <translation>Optimiert</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/score_table.cpp" />
            <source>Best known</source>
            <translation>Beste bekannte</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/score_table.cpp" />
            <source>Difference</source>
            <translation>Abstand</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/score_table.cpp" />
            <source>Reading the solutions...</source>
            <translation>Die Lösungen werden gelesen...</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/score_table.cpp" />
            <source>Moves/pushes, best by</source>
            <translation>Züge/Schübe, beste nach</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/score_table.cpp" />
            <source>To compare, import other people's solutions in the File menu.</source>
            <translation>Zum Vergleichen importiere Lösungen von anderen im Menü Datei.</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/score_table.cpp" />
            <source>The difference over %n levels is {}.</source>
            <translation>
                <numerusform>Der Abstand in %n Level ist {}.</numerusform>
                <numerusform>Der Abstand über %n Level ist {}.</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/score_text.hpp" />
            <source>{}, {}</source>
            <extracomment>A score, as in "30 moves, 8 pushes".</extracomment>
            <translation>{}, {}</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/score_text.hpp" />
            <source>%n moves</source>
            <translation>
                <numerusform>%n Zug</numerusform>
                <numerusform>%n Züge</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/score_text.hpp" />
            <source>%n pulls</source>
            <translation>
                <numerusform>%n-mal gezogen</numerusform>
                <numerusform>%n-mal gezogen</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>Found {} ({} new) and {} ({} new).</source>
            <translation>Gefunden: {} ({} neu) und {} ({} neu).</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>%n solutions</source>
            <translation>
                <numerusform>%n Lösung</numerusform>
                <numerusform>%n Lösungen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>%n snapshots</source>
            <translation>
                <numerusform>%n Spielstand</numerusform>
                <numerusform>%n Spielstände</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>Skipped %n blocks that cannot be played.</source>
            <translation>
                <numerusform>%n nicht spielbare Zugfolge übersprungen.</numerusform>
                <numerusform>%n nicht spielbare Zugfolgen übersprungen.</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>There is no solution or snapshot to export yet.</source>
            <translation>Es gibt noch keine Lösung und keinen Spielstand zum Exportieren.</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>Exported %n blocks of moves to {}</source>
            <translation>
                <numerusform>%n Zugfolge nach {} exportiert</numerusform>
                <numerusform>%n Zugfolgen nach {} exportiert</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>Another import or export is still running.</source>
            <translation>Ein anderer Import oder Export läuft noch.</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>{}

Replace the file all the same?</source>
            <translation>{}

Die Datei trotzdem ersetzen?</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>Imports...</source>
            <translation>Importe...</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>Importing...</source>
            <translation>Import läuft...</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>That file holds the levels in play or your progress. Choose another name.</source>
            <translation>Diese Datei enthält die gespielten Level oder deinen Fortschritt. Wähle einen anderen Namen.</translation>
        </message>
        <message>
            <location filename="../src/app/player/scores/solution_files.cpp" />
            <source>Exporting...</source>
            <translation>Export läuft...</translation>
        </message>
        <message>
            <location filename="../src/app/player/skin_gallery.cpp" />
            <source>Skins</source>
            <translation>Skins</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>The optimizer is still at work. Stop it first, in the Solver menu.</source>
            <translation>Der Optimierer arbeitet noch. Halte ihn zuerst im Menü Löser an.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Optimize some pushes</source>
            <translation>Einige Schübe optimieren</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>The solution has {}. Its moves before and after these pushes stay as they are.</source>
            <translation>Die Lösung hat {}. Ihre Züge vor und nach diesen Schüben bleiben, wie sie sind.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Optimize the collection</source>
            <translation>Die Sammlung optimieren</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>For each level it takes your best solution, or else the best one known. What it finds is kept beside that.</source>
            <translation>Für jedes Level wird deine beste Lösung genommen, sonst die beste bekannte. Was gefunden wird, bleibt daneben erhalten.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>&amp;Hint, or play the hint</source>
            <translation>&amp;Tipp zeigen oder ausführen</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Go &amp;back to where it can be solved</source>
            <translation>Zurück zur letzten lösbaren &amp;Stellung</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>&amp;Solve from here</source>
            <translation>&amp;Ab hier lösen</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Optimize for &amp;moves</source>
            <translation>&amp;Züge optimieren</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Optimize for &amp;pushes</source>
            <translation>Schübe &amp;optimieren</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Optimize s&amp;ome pushes...</source>
            <translation>&amp;Einige Schübe optimieren...</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Optimize the co&amp;llection...</source>
            <translation>Die Sa&amp;mmlung optimieren...</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>S&amp;top optimizing in the background</source>
            <translation>Optimieren im &amp;Hintergrund anhalten</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>&amp;Cancel the solver</source>
            <translation>&amp;Löser abbrechen</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Go back there</source>
            <translation>Dorthin zurück</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_commands.cpp" />
            <source>Dismiss</source>
            <translation>Schließen</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>{}: {} positions in {:.0f} s</source>
            <translation>{}: {} Stellungen in {:.0f} s</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>This level is too large for the solver.</source>
            <translation>Dieses Level ist zu groß für den Löser.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>The solver ran out of memory. The position may still have a solution.</source>
            <translation>Dem Löser ist der Speicher ausgegangen. Die Stellung kann trotzdem lösbar sein.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>The solver ran out of time. The position may still have a solution.</source>
            <translation>Dem Löser ist die Zeit ausgegangen. Die Stellung kann trotzdem lösbar sein.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>This level cannot be solved.</source>
            <translation>Dieses Level ist nicht lösbar.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>This position is lost, and no earlier one was solved in time.</source>
            <translation>Diese Stellung ist verloren, und keine frühere wurde rechtzeitig gelöst.</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/solver_help.cpp" />
            <source>This position is lost. The last one that can be solved is %n pushes back.</source>
            <translation>
                <numerusform>Diese Stellung ist verloren. Die letzte lösbare liegt %n Schub zurück.</numerusform>
                <numerusform>Diese Stellung ist verloren. Die letzte lösbare liegt %n Schübe zurück.</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/solver_help.cpp" />
            <source>This position is lost. The last one known to be solvable is %n pushes back.</source>
            <translation>
                <numerusform>Diese Stellung ist verloren. Die letzte sicher lösbare liegt %n Schub zurück.</numerusform>
                <numerusform>Diese Stellung ist verloren. Die letzte sicher lösbare liegt %n Schübe zurück.</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>This level cannot be played, so it cannot be solved.</source>
            <translation>Dieses Level ist nicht spielbar und daher auch nicht lösbar.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>The solver helps only with forward play.</source>
            <translation>Der Löser hilft nur beim Vorwärtsspielen.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>The level is solved already.</source>
            <translation>Das Level ist schon gelöst.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>Looking for a hint</source>
            <translation>Ein Tipp wird gesucht</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/solver_help.cpp" />
            <source>A known solution leads on from %n pushes back. Looking for a hint from here</source>
            <translation>
                <numerusform>Eine bekannte Lösung führt von %n Schub früher weiter. Ein Tipp ab hier wird gesucht</numerusform>
                <numerusform>Eine bekannte Lösung führt von %n Schüben früher weiter. Ein Tipp ab hier wird gesucht</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>Solving</source>
            <translation>Eine Lösung wird gesucht</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>This position is lost. Looking for the last one that can be solved</source>
            <translation>Diese Stellung ist verloren. Die letzte lösbare wird gesucht</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>Push the marked box up.</source>
            <translation>Schiebe die markierte Kiste nach oben.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>Push the marked box right.</source>
            <translation>Schiebe die markierte Kiste nach rechts.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>Push the marked box down.</source>
            <translation>Schiebe die markierte Kiste nach unten.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>Push the marked box left.</source>
            <translation>Schiebe die markierte Kiste nach links.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>If Hint plays it for you, the solution counts as the solver's.</source>
            <translation>Führt „Tipp“ das für dich aus, zählt die Lösung als die des Lösers.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>The solver's solution has {}. It does not count as yours.</source>
            <translation>Die Lösung des Lösers hat {}. Sie zählt nicht als deine.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>Optimizing a solution of {}</source>
            <translation>Eine Lösung ({}) wird optimiert</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>None has fewer moves.</source>
            <translation>Keine hat weniger Züge.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>The solver found nothing shorter than {}.</source>
            <translation>Der Löser hat nichts Kürzeres gefunden als {}.</translation>
        </message>
        <message>
            <location filename="../src/app/player/solver_help.cpp" />
            <source>The solver shortened {} to {}.</source>
            <translation>Der Löser hat {} auf {} verkürzt.</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>level {} of {}</source>
            <translation>Level {} von {}</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/status_bars.cpp" />
            <source>par %n pushes</source>
            <translation>
                <numerusform>Par %n Schub</numerusform>
                <numerusform>Par %n Schübe</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>best known {}</source>
            <translation>beste bekannte {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>open at the edge</source>
            <translation>am Rand offen</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>✓ solved</source>
            <translation>✓ gelöst</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Best: {}</source>
            <translation>Rekord: {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Best by moves: {}
Best by pushes: {}</source>
            <translation>Zugrekord: {}
Schubrekord: {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Cannot be won: {}</source>
            <translation>Nicht zu gewinnen: {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>This level cannot be solved: a box is stuck from the start.</source>
            <translation>Dieses Level ist unlösbar: Eine Kiste steckt von Anfang an fest.</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>A box is stuck.</source>
            <translation>Eine Kiste steckt fest.</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>{} undoes.</source>
            <translation>Zurück mit {}.</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Resumed a saved position.</source>
            <translation>Gespeicherte Stellung.</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>{} restarts.</source>
            <translation>Neustart mit {}.</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>No box can get there.</source>
            <translation>Keine Kiste kann dorthin.</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/status_bars.cpp" />
            <source>%n boxes can get there. Click one to bring it there.</source>
            <translation>
                <numerusform>%n Kiste kann dorthin. Klicke sie an, um sie hinzubringen.</numerusform>
                <numerusform>%n Kisten können dorthin. Klicke eine an, um sie hinzubringen.</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Only the nearest ones were tried.</source>
            <translation>Nur die nächsten wurden geprüft.</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>History</source>
            <translation>Verlauf</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Undo</source>
            <translation>Rückgängig</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Redo</source>
            <translation>Wiederholen</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Restart</source>
            <translation>Neustart</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Hint</source>
            <translation>Tipp</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Lines {}, changes {}, sessions {}</source>
            <extracomment>Box lines, box changes and pushing sessions.</extracomment>
            <translation>Linien {}, Wechsel {}, Folgen {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>In reverse: pull the boxes to the dashed squares, or to a snapshot. Shift walks without pulling. Until the first pull, a click makes the man jump.</source>
            <translation>Rückwärts: Ziehe die Kisten auf die gestrichelten Felder oder bis zu einem Spielstand. Mit Umschalt gehst du, ohne zu ziehen. Bis zum ersten Ziehen springt die Spielfigur per Klick.</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Play forwards</source>
            <translation>Vorwärts spielen</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Replay speed</source>
            <translation>Wiedergabetempo</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Play on from here</source>
            <translation>Ab hier weiterspielen</translation>
        </message>
        <message>
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Back to my game</source>
            <translation>Zu meinem Spiel</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Replaying at %n moves a second</source>
            <translation>
                <numerusform>Läuft mit %n Zug pro Sekunde</numerusform>
                <numerusform>Läuft mit %n Zügen pro Sekunde</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/status_bars.cpp" />
            <source>Paused at %n moves a second</source>
            <translation>
                <numerusform>Pause, %n Zug pro Sekunde</numerusform>
                <numerusform>Pause, %n Züge pro Sekunde</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/welcome_card.cpp" />
            <source>Got it</source>
            <translation>Verstanden</translation>
        </message>
        <message>
            <location filename="../src/app/player/welcome_card.cpp" />
            <source>How to play</source>
            <translation>So wird gespielt</translation>
        </message>
        <message>
            <location filename="../src/app/player/welcome_card.cpp" />
            <source>Walk with the arrow keys, or click a square. Walk into a box to push it, or drag it.</source>
            <translation>Gehe mit den Pfeiltasten, oder klicke auf ein Feld. Laufe gegen eine Kiste, um sie zu schieben, oder ziehe sie mit der Maus.</translation>
        </message>
        <message>
            <location filename="../src/app/player/welcome_card.cpp" />
            <source>Bring every box to a goal. You can never pull one, so keep boxes out of corners.</source>
            <translation>Bringe jede Kiste auf ein Zielfeld. Du kannst nur schieben, also halte Kisten aus den Ecken heraus.</translation>
        </message>
        <message>
            <location filename="../src/app/player/welcome_card.cpp" />
            <source>Backspace undoes, F3 gives a hint, and F1 lists all the keys.</source>
            <translation>Die Rücktaste nimmt zurück, F3 gibt einen Tipp, und F1 zeigt alle Tasten.</translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>Reverse and forward play have met.</source>
            <translation>Rückwärts- und Vorwärtsspiel haben sich getroffen.</translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>{} and {}</source>
            <extracomment>A score, as in "30 moves and 8 pushes".</extracomment>
            <translation>{} und {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>Your best so far</source>
            <translation>Dein bisher bestes Ergebnis</translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>On par</source>
            <translation>Genau Par</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/player/win_card.cpp" />
            <source>Par is %n pushes</source>
            <translation>
                <numerusform>Par ist %n Schub</numerusform>
                <numerusform>Par sind %n Schübe</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>Best known: {}</source>
            <translation>Beste bekannte: {}</translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>Not every move was yours, so this does not count.</source>
            <translation>Nicht jeder Zug war von dir, darum zählt das nicht.</translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>Next level</source>
            <translation>Nächstes Level</translation>
        </message>
        <message>
            <location filename="../src/app/player/win_card.cpp" />
            <source>That completes the collection.</source>
            <translation>Damit ist die Sammlung geschafft.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>The picture shows no clear grid: drag the handles until it fits, drag over any rectangle, or say that it is a screenshot.</source>
            <translation>Das Bild zeigt kein klares Raster: Zieh die Griffe, bis es passt, zieh über ein beliebiges Rechteck, oder sag, dass es ein Screenshot ist.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>The sheet is cut like the skin, into cells of {}.</source>
            <translation>Das Sheet ist wie der Skin geschnitten, in Zellen von {}.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>The cells seem to be {}.</source>
            <translation>Die Zellen scheinen {} groß zu sein.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>{} found; {} placed by name.</source>
            <translation>{} gefunden; {} nach Namen zugeordnet.</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>%n sprites</source>
            <translation>
                <numerusform>%n Sprite</numerusform>
                <numerusform>%n Sprites</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>%n elements</source>
            <translation>
                <numerusform>%n Element</numerusform>
                <numerusform>%n Elemente</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>To change an element, click a sprite and then the element.</source>
            <translation>Um ein Element zu ändern, klicke auf ein Sprite und dann auf das Element.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>Click a sprite, then its element. Still needed: {}.</source>
            <translation>Klicke auf ein Sprite, dann auf sein Element. Es fehlen noch: {}.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>Not pictures: {}.</source>
            <translation>Keine Bilder: {}.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>Cut it as a sheet</source>
            <translation>Als Sheet schneiden</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>Add art</source>
            <translation>Grafik hinzufügen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>the named sprites could not be placed: {}</source>
            <translation>die benannten Sprites ließen sich nicht zuordnen: {}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_intake.cpp" />
            <source>Cut it into cells of {}</source>
            <translation>In Zellen von {} schneiden</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>This is a screenshot
of a level</source>
            <translation>Das ist ein Screenshot
eines Levels</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Pick a key colour</source>
            <translation>Transparenzfarbe wählen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Pick</source>
            <translation>Auswahl</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Type a cell, a block, a rectangle of pixels or a name, and press Enter</source>
            <translation>Gib eine Zelle, einen Block, ein Pixelrechteck oder einen Namen ein und drück die Eingabetaste</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>A drag marks pixels instead of cells, as it does with Shift</source>
            <translation>Ziehen markiert Pixel statt Zellen, wie mit der Umschalttaste</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Tag</source>
            <translation>Tag</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Choose a tag</source>
            <translation>Tag wählen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>here, blocks and sprites with different turns are picked one at a time; give each to the row of frames</source>
            <translation>hier werden Blöcke und verschieden gedrehte Sprites einzeln gewählt; gib jedes der Reihe der Frames</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Cell</source>
            <translation>Zelle</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Margin</source>
            <translation>Rand</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Spacing</source>
            <translation>Abstand</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Then click the colour that is to be see-through</source>
            <translation>Klicke dann auf die Farbe, die durchsichtig werden soll</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Looking for the board.
Stop</source>
            <translation>Spielfeld wird gesucht.
Abbrechen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Capture the screenshot</source>
            <translation>Screenshot übernehmen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Change the grid</source>
            <translation>Raster ändern</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>{} is empty</source>
            <translation>{} ist leer</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>{} cells. Click Walls, Walk or an element.</source>
            <translation>{} Zellen. Klick auf Walls, Walk oder ein Element.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>{} px. Click Walls, Walk or an element.</source>
            <translation>{} px. Klick auf Walls, Walk oder ein Element.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Click a sprite, or drag over a block. Then click what it is for.</source>
            <translation>Klick auf ein Sprite oder zieh über einen Block. Klick dann auf das, wofür es ist.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Click a sprite, then what it is for. Ctrl or Shift selects more.</source>
            <translation>Klicke auf ein Sprite, dann auf sein Element. Strg oder Umschalt wählt mehrere.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Now click its element, in the list or on the board.</source>
            <translation>Klicke nun auf sein Element, in der Liste oder auf dem Spielfeld.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Click a pose to give it these 5 frames, or join them as walls.</source>
            <translation>Klicke auf eine Pose, um ihr diese 5 Frames zu geben, oder verbinde sie zu Wänden.</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Click a pose to give it these %n frames.</source>
            <translation>
                <numerusform>Klicke auf eine Pose, um ihr diesen %n Frame zu geben.</numerusform>
                <numerusform>Klicke auf eine Pose, um ihr diese %n Frames zu geben.</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.cpp" />
            <source>Click the colour that is to be see-through.</source>
            <translation>Klicke auf die Farbe, die durchsichtig werden soll.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_page.hpp" />
            <source>Free rectangle</source>
            <translation>Freies Rechteck</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_tabs.cpp" />
            <source>Strip</source>
            <translation>Streifen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/art_tabs.cpp" />
            <source>Files</source>
            <translation>Dateien</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>Ground</source>
            <translation>Untergrund</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>Walls</source>
            <translation>Wände</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>Markers</source>
            <translation>Markierungen</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/studio/element_list.cpp" />
            <source>%n frames</source>
            <translation>
                <numerusform>%n Frame</numerusform>
                <numerusform>%n Frames</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>tile {}</source>
            <translation>Kachel {}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>as {}</source>
            <translation>wie {}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>half size</source>
            <translation>halbe Größe</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>not set</source>
            <translation>nicht gesetzt</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>Elements</source>
            <translation>Elemente</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>From a block of cells</source>
            <translation>Aus einem Zellenblock</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>an autotile</source>
            <translation>ein Autotile</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>a character sheet</source>
            <translation>ein Figuren-Sheet</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>In a sheet, drag over a block of cells. Then click here.</source>
            <translation>Zieh in einem Sheet über einen Block von Zellen. Klick dann hier.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>Set {}</source>
            <translation>{} setzen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/element_list.cpp" />
            <source>Clear {}</source>
            <translation>{} leeren</translation>
        </message>
        <message>
            <location filename="../src/app/studio/frame_row.cpp" />
            <source>Frames</source>
            <translation>Frames</translation>
        </message>
        <message>
            <location filename="../src/app/studio/frame_row.cpp" />
            <source>choose a pose or a box among the elements first</source>
            <translation>wähle zuerst unter den Elementen eine Pose oder eine Kiste</translation>
        </message>
        <message>
            <location filename="../src/app/studio/frame_row.cpp" />
            <source>Remove frames</source>
            <translation>Frames entfernen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/frame_row.cpp" />
            <source>Move a frame</source>
            <translation>Frame verschieben</translation>
        </message>
        <message>
            <location filename="../src/app/studio/frame_row.cpp" />
            <source>Drop the frames of {} here</source>
            <translation>Lege die Frames von {} hier ab</translation>
        </message>
        <message>
            <location filename="../src/app/studio/frame_row.cpp" />
            <source>The man and the boxes can have frames</source>
            <translation>Spielfigur und Kisten können Frames haben</translation>
        </message>
        <message>
            <location filename="../src/app/studio/hand.cpp" />
            <source>the sprites for the skin are together past the limit of {} megapixels; use fewer frames, or smaller pictures</source>
            <translation>die Sprites für den Skin überschreiten zusammen die Grenze von {} Megapixeln; nimm weniger Frames oder kleinere Bilder</translation>
        </message>
        <message>
            <location filename="../src/app/studio/live_board.cpp" />
            <source>Move the wall top</source>
            <translation>Wandkappe verschieben</translation>
        </message>
        <message>
            <location filename="../src/app/studio/live_board.cpp" />
            <source>Move the foot</source>
            <translation>Fußpunkt verschieben</translation>
        </message>
        <message>
            <location filename="../src/app/studio/paint_link.cpp" />
            <source>there is no strip to paint yet; add a tile first</source>
            <translation>es gibt noch keinen Streifen zum Bemalen; füge zuerst eine Kachel hinzu</translation>
        </message>
        <message>
            <location filename="../src/app/studio/placement_bar.cpp" />
            <source>Fit it into the cell</source>
            <translation>In die Zelle einpassen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/placement_bar.cpp" />
            <source>Add frames</source>
            <translation>Frames hinzufügen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/placement_bar.cpp" />
            <source>The sprite is scaled down to its cell.</source>
            <translation>Das Sprite ist auf seine Zelle verkleinert.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/placement_bar.cpp" />
            <source>The sprite stands at its own size. Drag it on the board to place its foot.</source>
            <translation>Das Sprite steht in seiner eigenen Größe. Zieh es auf dem Spielfeld, um den Fußpunkt zu setzen.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/placement_bar.cpp" />
            <source>Another</source>
            <translation>Andere</translation>
        </message>
        <message>
            <location filename="../src/app/studio/problem_list.cpp" />
            <source>The skin has no tiles yet</source>
            <translation>Der Skin hat noch keine Kacheln</translation>
        </message>
        <message>
            <location filename="../src/app/studio/problem_list.cpp" />
            <source>{} needs a tile</source>
            <translation>{} braucht eine Kachel</translation>
        </message>
        <message>
            <location filename="../src/app/studio/problem_list.cpp" />
            <source>Problems</source>
            <translation>Probleme</translation>
        </message>
        <message>
            <location filename="../src/app/studio/problem_list.cpp" />
            <source>✓ No problems found</source>
            <translation>✓ Keine Probleme gefunden</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Copyright</source>
            <translation>Copyright</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Email</source>
            <translation>E-Mail</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Url</source>
            <translation>URL</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Strip is kept</source>
            <translation>Streifen liegt</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Background is kept</source>
            <translation>Hintergrund liegt</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Change {}</source>
            <translation>{} ändern</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Embedded</source>
            <translation>Im Skin</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>In a file beside it</source>
            <translation>In eigener Datei</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Embed the image</source>
            <translation>Bild einbetten</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Extract the image</source>
            <translation>Bild auslagern</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Background</source>
            <translation>Hintergrund</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>None: the floor</source>
            <translation>Keiner: Boden</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>A tile: Outside</source>
            <translation>Kachel: Outside</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>An image...</source>
            <translation>Ein Bild...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Choose a background image</source>
            <translation>Hintergrundbild wählen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Change the background</source>
            <translation>Hintergrund ändern</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Wall top across</source>
            <translation>Wandkappe x</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>Wall top down</source>
            <translation>Wandkappe y</translation>
        </message>
        <message>
            <location filename="../src/app/studio/properties_form.cpp" />
            <source>px</source>
            <translation>px</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>a rectangle of {} pixels fits no layout of walls; expected the shape of 3x3 (nine-slice), 2x3 or 2x2 (RPG Maker), 4x4 (the sixteen) or 12x4 cells (47 tiles)</source>
            <translation>ein Rechteck von {} Pixeln passt zu keiner Wandanordnung; erwartet wird die Form von 3x3 (Nine-Slice), 2x3 oder 2x2 (RPG Maker), 4x4 (die sechzehn) oder 12x4 Zellen (47 Kacheln)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>The walls are laid out as:</source>
            <translation>Die Wände sind angeordnet als:</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>The layout is a guess. Do the walls join? If not, try another:</source>
            <translation>Die Anordnung ist geraten. Passen die Wände zusammen? Wenn nicht, probier eine andere:</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>the rectangle does not show three or four rows of figures with clear space between them; fit the sheet's grid to the figures, and drag over its cells</source>
            <translation>das Rechteck zeigt nicht drei oder vier Reihen von Figuren mit freiem Raum dazwischen; pass das Raster des Sheets den Figuren an und zieh über seine Zellen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>Up</source>
            <translation>Oben</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>Right</source>
            <translation>Rechts</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>Down</source>
            <translation>Unten</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>Left</source>
            <translation>Links</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>From the top, the rows face:</source>
            <translation>Von oben blicken die Reihen nach:</translation>
        </message>
        <message>
            <location filename="../src/app/studio/readings.cpp" />
            <source>{} takes a block: in a sheet, drag from its first cell to its last</source>
            <translation>{} braucht einen Block: Zieh in einem Sheet von seiner ersten Zelle zu seiner letzten</translation>
        </message>
        <message>
            <location filename="../src/app/studio/small_previews.cpp" />
            <source>At 16 px</source>
            <translation>Mit 16 px</translation>
        </message>
        <message>
            <location filename="../src/app/studio/small_previews.cpp" />
            <source>In motion</source>
            <translation>In Bewegung</translation>
        </message>
        <message>
            <location filename="../src/app/studio/sprite_view.cpp" />
            <source>Sprites</source>
            <translation>Sprites</translation>
        </message>
        <message>
            <location filename="../src/app/studio/sprite_view.cpp" />
            <source>Drag to set the margin</source>
            <translation>Ziehen, um den Rand einzustellen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/sprite_view.cpp" />
            <source>Drag to set the cell's size</source>
            <translation>Ziehen, um die Zellengröße einzustellen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/sprite_view.cpp" />
            <source>Drag to set the spacing</source>
            <translation>Ziehen, um den Abstand einzustellen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/strip_view.cpp" />
            <source>{} unused</source>
            <translation>{} unbenutzt</translation>
        </message>
        <message>
            <location filename="../src/app/studio/strip_view.cpp" />
            <source>a frame of {}</source>
            <translation>ein Frame von {}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/strip_view.cpp" />
            <source>{} keyed</source>
            <translation>{} maskiert</translation>
        </message>
        <message>
            <location filename="../src/app/studio/strip_view.cpp" />
            <source>Move tile</source>
            <translation>Kachel verschieben</translation>
        </message>
        <message>
            <location filename="../src/app/studio/strip_view.cpp" />
            <source>Replace tile</source>
            <translation>Kachel ersetzen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/strip_view.cpp" />
            <source>Drop or paste images here. Files named like Floor.png go straight to their element.</source>
            <translation>Lege Bilder hier ab oder füge sie ein. Dateien mit Namen wie Floor.png gehen direkt an ihr Element.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drop a sheet, atlas, folder, zip or screenshot on the window</source>
            <translation>Sheet, Atlas, Ordner, Zip oder Screenshot auf das Fenster ziehen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Give an element a sprite</source>
            <translation>Einem Element ein Sprite geben</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Click the sprite, then the element or its cell; or drag it there</source>
            <translation>Das Sprite anklicken, dann das Element oder sein Feld; oder es dorthin ziehen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Make all walls, or the whole walk</source>
            <translation>Alle Wände oder das ganze Gehen erzeugen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drag over a block of cells, then click Walls or Walk</source>
            <translation>Über einen Zellenblock ziehen, dann auf Walls oder Walk klicken</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Pick a free rectangle</source>
            <translation>Ein freies Rechteck wählen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drag with Shift, or type it under Pick</source>
            <translation>Mit Umschalt ziehen oder unter Auswahl eingeben</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Pick a block without a mouse</source>
            <translation>Einen Block ohne Maus wählen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Ctrl+Shift+arrows in the sheet, or type it under Pick</source>
            <translation>Strg+Umschalt+Pfeile im Sheet oder unter Auswahl eingeben</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Give a pose frames</source>
            <translation>Einer Pose Frames geben</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Select several with Ctrl or Shift, then click the pose</source>
            <translation>Mehrere mit Strg oder Umschalt auswählen, dann die Pose anklicken</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Reorder or remove frames</source>
            <translation>Frames umordnen oder entfernen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drag them in their row; Delete</source>
            <translation>In ihrer Reihe ziehen; Entf</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Give an element a tile</source>
            <translation>Einem Element eine Kachel geben</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drag the tile, or an image file, onto it</source>
            <translation>Die Kachel oder eine Bilddatei darauf ziehen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>The same without a mouse</source>
            <translation>Dasselbe ohne Maus</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Pick the tile, then the element, then Enter</source>
            <translation>Die Kachel wählen, dann das Element, dann Eingabetaste</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Try the next tile for an element</source>
            <translation>Die nächste Kachel für ein Element probieren</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Left or Right in the elements</source>
            <translation>Links oder Rechts in den Elementen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Let an element fall back</source>
            <translation>Ein Element auf seinen Ersatz zurücksetzen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Delete in the elements</source>
            <translation>Entf in den Elementen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Replace a tile</source>
            <translation>Eine Kachel ersetzen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drop an image on its middle</source>
            <translation>Ein Bild auf ihrer Mitte ablegen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Reorder tiles</source>
            <translation>Kacheln umordnen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drag one onto another</source>
            <translation>Eine auf eine andere ziehen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Find a cell's element</source>
            <translation>Das Element eines Feldes finden</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Click it on the board</source>
            <translation>Es auf dem Spielfeld anklicken</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Place the wall top</source>
            <translation>Die Wandkappe platzieren</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drag it on the board</source>
            <translation>Sie auf dem Spielfeld ziehen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Place a tall sprite's foot</source>
            <translation>Den Fußpunkt eines hohen Sprites setzen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drag it on the board; with Shift, only the pose that is shown</source>
            <translation>Auf dem Spielfeld ziehen; mit Umschalt nur die gezeigte Pose</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Play the board</source>
            <translation>Auf dem Spielfeld spielen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Arrows, W A S D or the mouse; the wheel undoes</source>
            <translation>Pfeiltasten, W A S D oder Maus; das Mausrad nimmt zurück</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Load a level</source>
            <translation>Level laden</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Mend the errors under Problems first.</source>
            <translation>Behebe zuerst die Fehler unter „Probleme“.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Tiles</source>
            <translation>&amp;Kacheln</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Make</source>
            <translation>&amp;Erzeugen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Board</source>
            <translation>S&amp;pielfeld</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Add a&amp;rt...</source>
            <translation>&amp;Grafik hinzufügen...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>A sheet, atlas, zip, screenshot or loose pictures. Or drop them here</source>
            <translation>Sheet, Atlas, Zip, Screenshot oder einzelne Bilder. Oder ziehe sie hierher</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Add a &amp;folder of art...</source>
            <translation>&amp;Ordner mit Grafiken hinzufügen...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Files named like floor.png go straight to their element</source>
            <translation>Dateien wie floor.png gehen direkt an ihr Element</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;New simple skin</source>
            <translation>Ne&amp;uer einfacher Skin</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Seven tiles to paint over</source>
            <translation>Sieben Kacheln zum Übermalen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>New skin with &amp;joining walls</source>
            <translation>Neuer Skin mit verbundenen &amp;Wänden</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Adds sixteen walls and a wall top</source>
            <translation>Dazu sechzehn Wände und eine Wandkappe</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>New skin with every &amp;pose</source>
            <translation>Neuer Skin &amp;mit allen Posen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Adds walking, pushing and the markers</source>
            <translation>Dazu Gehen, Schieben und die Markierungen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>New e&amp;mpty skin</source>
            <translation>&amp;Neuer leerer Skin</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Drop or paste every tile yourself</source>
            <translation>Jede Kachel selbst ablegen oder einfügen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Open a skin...</source>
            <translation>S&amp;kin öffnen...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>A .skn, or a skin of another Sokoban program</source>
            <translation>Eine .skn oder ein Skin eines anderen Sokoban-Programms</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Save &amp;as...</source>
            <translation>S&amp;peichern unter...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Export</source>
            <translation>&amp;Exportieren</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Save and p&amp;lay</source>
            <translation>Spe&amp;ichern und spielen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>A zip to share, with a preview and the credit...</source>
            <translation>Ein Zip zum Teilen, mit Vorschau und Urheberangabe...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Undo {}</source>
            <translation>&amp;Rückgängig: {}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Redo {}</source>
            <translation>&amp;Wiederholen: {}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Copy the tile</source>
            <translation>&amp;Kachel kopieren</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Paste as a new tile, or into the element</source>
            <translation>&amp;Als neue Kachel oder ins Element einfügen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Paste &amp;over the tile</source>
            <translation>Über &amp;die Kachel einfügen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Mirror le&amp;ft and right</source>
            <translation>Waagerecht &amp;spiegeln</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Turn clockwise</source>
            <translation>&amp;Im Uhrzeigersinn drehen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Turn a&amp;nticlockwise</source>
            <translation>&amp;Gegen den Uhrzeigersinn drehen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Paint</source>
            <translation>Malen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Edit in paint program</source>
            <translation>Im &amp;Malprogramm bearbeiten</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Choose the paint program...</source>
            <translation>Malprogramm &amp;wählen...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Add tiles...</source>
            <translation>Kacheln &amp;hinzufügen...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Add tiles</source>
            <translation>Kacheln hinzufügen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Replace</source>
            <translation>Ersetzen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Replace the tile...</source>
            <translation>Kachel &amp;ersetzen...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Replace the tile</source>
            <translation>Kachel ersetzen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Re&amp;move the tiles</source>
            <translation>K&amp;acheln entfernen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Remove tiles</source>
            <translation>Kacheln entfernen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Remove &amp;unused tiles</source>
            <translation>&amp;Unbenutzte Kacheln entfernen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Remove unused tiles</source>
            <translation>Unbenutzte Kacheln entfernen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Move the tile &amp;left</source>
            <translation>&amp;Kachel nach links verschieben</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Move the tile ri&amp;ght</source>
            <translation>Kachel &amp;nach rechts verschieben</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Colour key</source>
            <translation>Transparenzfarbe</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Colour &amp;key</source>
            <translation>&amp;Transparenzfarbe</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Toggle the colour key</source>
            <translation>Transparenzfarbe umschalten</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Walls from the &amp;block</source>
            <translation>Wände aus dem Blo&amp;ck</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Walk fro&amp;m the block</source>
            <translation>Ge&amp;hen aus dem Block</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Try the &amp;next layout or order of rows</source>
            <translation>&amp;Nächste Anordnung oder Reihenfolge probieren</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Fit the sprite just placed, or let it stand</source>
            <translation>Neues Sprite ein&amp;passen oder stehen lassen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Join walls from the selection</source>
            <translation>&amp;Wände aus der Auswahl verbinden</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Join walls</source>
            <translation>Wände verbinden</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Sixteen walls and a wall top (Ctrl+J). Select one wall, or five in this order:
alone, horizontal, vertical, cross, and the middle of a solid block.</source>
            <translation>Sechzehn Wände und eine Wandkappe (Strg+J). Wähle eine Wand, oder fünf in dieser Reihenfolge:
einzeln, waagerecht, senkrecht, Kreuz und die Mitte eines massiven Blocks.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Export the wall template...</source>
            <translation>Wandvorlage &amp;exportieren...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Import the wall template...</source>
            <translation>Wandvorlage &amp;importieren...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Sixteen &amp;walls from the four basic ones</source>
            <translation>&amp;Sechzehn Wände aus den vier Grundformen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Make sixteen walls</source>
            <translation>Sechzehn Wände erzeugen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Four &amp;directions from one man...</source>
            <translation>&amp;Vier Richtungen aus einer Spielfigur...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Make four directions</source>
            <translation>Vier Richtungen erzeugen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Alpha from this tile's colour key</source>
            <translation>Alpha aus der Transparenzfarbe dieser &amp;Kachel</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Turn the colour key into alpha</source>
            <translation>Transparenzfarbe in Alpha umwandeln</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Alpha from a&amp;ll colour keys</source>
            <translation>Alpha aus allen &amp;Transparenzfarben</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Turn colour keys into alpha</source>
            <translation>Transparenzfarben in Alpha umwandeln</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Another tile &amp;size...</source>
            <translation>&amp;Andere Kachelgröße...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Resize the skin</source>
            <translation>Größe des Skins ändern</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Tile width in pixels</source>
            <translation>Kachelbreite in Pixeln</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Load a level...</source>
            <translation>&amp;Level laden...</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>The &amp;sample board</source>
            <translation>&amp;Beispielspielfeld</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>&amp;Restart</source>
            <translation>&amp;Neustart</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Nudge the foot or the wall top up</source>
            <translation>Fußpunkt oder Wandkappe nach oben rücken</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Nudge the foot or the wall top down</source>
            <translation>Fußpunkt oder Wandkappe nach unten rücken</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Nudge the foot or the wall top left</source>
            <translation>Fußpunkt oder Wandkappe nach links rücken</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_commands.cpp" />
            <source>Nudge the foot or the wall top right</source>
            <translation>Fußpunkt oder Wandkappe nach rechts rücken</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_dialogs.cpp" />
            <source>Images</source>
            <translation>Bilder</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_dialogs.cpp" />
            <source>Level, from 1 to {}</source>
            <translation>Level, von 1 bis {}</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_dialogs.cpp" />
            <source>Rotating him (seen from above)</source>
            <translation>Drehen (Ansicht von oben)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_dialogs.cpp" />
            <source>Mirroring him (seen from the side)</source>
            <translation>Spiegeln (Ansicht von der Seite)</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_dialogs.cpp" />
            <source>The man you drew &amp;faces</source>
            <translation>Deine Spielfigur &amp;blickt nach</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_dialogs.cpp" />
            <source>&amp;Make the others by</source>
            <translation>Die anderen &amp;erzeugen durch</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_document.cpp" />
            <source>The strip had been changed here since your paint program opened it. If tiles are now in the wrong places, undo, save, and open the strip there again.</source>
            <translation>Der Streifen wurde hier geändert, seit dein Malprogramm ihn geöffnet hat. Falls Kacheln jetzt falsch liegen, mach das rückgängig, speichere und öffne den Streifen dort erneut.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Skin Studio</source>
            <translation>Skin-Studio</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>This skin already works. Choose "Paint" to paint over it, or drop images on its tiles. Then save, and play it.</source>
            <translation>Dieser Skin funktioniert schon. Wähle „Malen“, um ihn zu übermalen, oder lege Bilder auf seinen Kacheln ab. Dann speichere und spiele damit.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>The picture is read as a finished skin in the Common Skin Format.</source>
            <translation>Das Bild wird als fertiger Skin im Common Skin Format gelesen.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Use it as art instead</source>
            <translation>Stattdessen als Grafik verwenden</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Read it as a finished skin</source>
            <translation>Als fertigen Skin lesen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Art</source>
            <translation>Grafik</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Add a folder of art</source>
            <translation>Ordner mit Grafiken hinzufügen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>These walls are larger than their cells, so a template cannot hold them. To paint one, copy its tile, and paste the result over it.</source>
            <translation>Diese Wände sind größer als ihre Zellen, daher passen sie in keine Vorlage. Um eine zu bemalen, kopiere ihre Kachel und füge das Ergebnis darüber ein.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Export the wall template</source>
            <translation>Wandvorlage exportieren</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Paint over {}: the block's middle is the wall top. Then choose Make, Import the wall template.</source>
            <translation>Übermale {}: Die Mitte des Blocks ist die Wandkappe. Wähle dann Erzeugen &gt; Wandvorlage importieren.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Import the wall template</source>
            <translation>Wandvorlage importieren</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Save the skin</source>
            <translation>Skin speichern</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Mend the errors under Problems first: only a .skn can be saved with errors.</source>
            <translation>Behebe zuerst die Fehler unter „Probleme“: Nur eine .skn lässt sich mit Fehlern speichern.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>The exported skin will lack something:</source>
            <translation>Dem exportierten Skin wird etwas fehlen:</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Export the skin</source>
            <translation>Skin exportieren</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Exported {}</source>
            <translation>{} exportiert</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Your paint program is opening {}.</source>
            <translation>Dein Malprogramm öffnet {}.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>No program could be started. Please open {}.</source>
            <translation>Es ließ sich kein Programm starten. Bitte öffne {}.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>The studio follows each save of it. To use another program: Tiles, Choose the paint program.</source>
            <translation>Das Studio übernimmt jedes Speichern der Datei. Für ein anderes Programm: Kacheln &gt; Malprogramm wählen.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Large sprites lie in parts at the end of the strip. To paint one whole, copy its tile, and paste the result over it.</source>
            <translation>Große Sprites liegen in Teilen am Ende des Streifens. Um eines ganz zu bemalen, kopiere seine Kachel und füge das Ergebnis darüber ein.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_files.cpp" />
            <source>Choose the paint program</source>
            <translation>Malprogramm wählen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_window.cpp" />
            <source>Drop your art here, or paint it in your own program. The studio does the rest.</source>
            <translation>Ziehe deine Grafiken hierher oder male sie in deinem eigenen Programm. Den Rest erledigt das Studio.</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_window.cpp" />
            <source>Board: play it, or click a cell to find its element</source>
            <translation>Spielfeld: Spiele, oder finde per Klick ein Element</translation>
        </message>
        <message>
            <location filename="../src/app/studio/studio_window.cpp" />
            <source>Skin</source>
            <translation>Skin</translation>
        </message>
        <message>
            <location filename="../src/app/studio/tile_drops.cpp" />
            <source>there is no image to paste</source>
            <translation>es gibt kein Bild zum Einfügen</translation>
        </message>
        <message>
            <location filename="../src/app/studio/tile_drops.cpp" />
            <source>Placed by the names of their files: {}.</source>
            <translation>Nach ihren Dateinamen zugeordnet: {}.</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/file_choice.cpp" />
            <source>All files</source>
            <translation>Alle Dateien</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/file_choice.cpp" />
            <source>Levels and screenshots</source>
            <translation>Level und Screenshots</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/key_help.cpp" />
            <source>{}  or  {}</source>
            <translation>{}  oder  {}</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/key_help.cpp" />
            <source>In the window</source>
            <translation>Im Fenster</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/key_help.cpp" />
            <source>Keys</source>
            <translation>Tasten</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/keys.cpp" />
            <source>{} (by place)</source>
            <extracomment>A key that is known by its place on the keyboard, whatever letter it types.</extracomment>
            <translation>{} (nach Position)</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/live_skin.cpp" />
            <source>the file has lost its [END], so it may be half written</source>
            <translation>die Datei hat ihr [END] verloren und ist vielleicht erst halb geschrieben</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/widgets/message_bar.cpp" />
            <source>... and %n more</source>
            <translation>
                <numerusform>... und %n weitere</numerusform>
                <numerusform>... und %n weitere</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/widgets/message_bar.cpp" />
            <source>{}, line {}: {}</source>
            <translation>{}, Zeile {}: {}</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/picture_scanner.cpp" />
            <source>Looking for the level in the picture</source>
            <translation>Das Level wird im Bild gesucht</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>Skin: {}</source>
            <translation>Skin: {}</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>Level {}</source>
            <translation>Level {}</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>No e-mail address was found in it.</source>
            <translation>Darin wurde keine E-Mail-Adresse gefunden.</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>It holds %n e-mail addresses: {}</source>
            <translation>
                <numerusform>Darin steht %n E-Mail-Adresse: {}</numerusform>
                <numerusform>Darin stehen %n E-Mail-Adressen: {}</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>What the site makes public</source>
            <translation>Was die Website veröffentlicht</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>Anyone who opens the site can read this:</source>
            <translation>Wer die Website öffnet, kann dies lesen:</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>Publish the solutions of %n levels</source>
            <translation>
                <numerusform>Die Lösungen von %n Level veröffentlichen</numerusform>
                <numerusform>Die Lösungen von %n Leveln veröffentlichen</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>Give hints, which lead to a solution too</source>
            <translation>Tipps geben, die ebenfalls zu einer Lösung führen</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>This program was built without hints for sites</source>
            <translation>Dieses Programm wurde ohne Tipps für Websites gebaut</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/publishing_dialog.cpp" />
            <source>Choose a folder...</source>
            <translation>Ordner wählen...</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/question.cpp" />
            <source>{}

It may be a private picture of yours, and whoever gets the result would get it too. Copy it all the same?</source>
            <translation>{}

Es könnte ein privates Bild von dir sein, und wer das Ergebnis bekommt, bekäme es mit. Trotzdem kopieren?</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Western European</source>
            <translation>Westeuropäisch</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Central European</source>
            <translation>Mitteleuropäisch</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Cyrillic</source>
            <translation>Kyrillisch</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Greek</source>
            <translation>Griechisch</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Turkish</source>
            <translation>Türkisch</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Japanese</source>
            <translation>Japanisch</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Simplified Chinese</source>
            <translation>Vereinfachtes Chinesisch</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Traditional Chinese</source>
            <translation>Traditionelles Chinesisch</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Korean</source>
            <translation>Koreanisch</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Automatic</source>
            <translation>Automatisch</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Text encoding</source>
            <translation>Textkodierung</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Choose or type the encoding of {}:</source>
            <translation>Wähle die Kodierung von {} oder gib sie ein:</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Legend</source>
            <translation>Legende</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Say which usual symbol each symbol of {} stands for, as in  X=#,B=$

#  wall
$  box
.  goal
@  man
*  box on a goal
+  man on a goal
-  floor

Leave it empty if the file has the usual symbols.</source>
            <translation>Gib an, für welches übliche Symbol jedes Symbol von {} steht, etwa  X=#,B=$

#  Wand
$  Kiste
.  Zielfeld
@  Spielfigur
*  Kiste auf einem Zielfeld
+  Spielfigur auf einem Zielfeld
-  Boden

Lass das Feld leer, wenn die Datei die üblichen Symbole hat.</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>{}. To make a skin from its sprites, open it in the Skin Studio.</source>
            <translation>{}. Um aus seinen Sprites einen Skin zu machen, öffne es im Skin-Studio.</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Read it as a skin all the same</source>
            <translation>Trotzdem als Skin lesen</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Choose the encoding...</source>
            <translation>Kodierung wählen...</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/reading_help.cpp" />
            <source>Enter a legend...</source>
            <translation>Legende eingeben...</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/site_publisher.cpp" />
            <source>The last site is still being written.</source>
            <translation>Die letzte Website wird noch geschrieben.</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/site_publisher.cpp" />
            <source>Choose a folder for the site</source>
            <translation>Ordner für die Website wählen</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/site_publisher.cpp" />
            <source>Writing the site</source>
            <translation>Die Website wird geschrieben</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/site_publisher.cpp" />
            <source>Writing the site: step {} of {}</source>
            <translation>Die Website wird geschrieben: Schritt {} von {}</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/site_publisher.cpp" />
            <source>{}. Choose another folder for the site.</source>
            <translation>{}. Wähle einen anderen Ordner für die Website.</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/site_publisher.cpp" />
            <source>The site is written, but no browser opened it: {}</source>
            <translation>Die Website ist geschrieben, aber kein Browser hat sie geöffnet: {}</translation>
        </message>
        <message>
            <location filename="../src/app/widgets/site_publisher.cpp" />
            <source>The site is in {}. Copy that folder to any web server.</source>
            <translation>Die Website liegt in {}. Kopiere diesen Ordner auf einen beliebigen Webserver.</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>Nine-slice</source>
            <translation>Nine-Slice</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>RPG Maker autotile</source>
            <translation>RPG-Maker-Autotile</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>RPG Maker wall</source>
            <translation>RPG-Maker-Wand</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>Sixteen, with the lone wall at the top left</source>
            <translation>Sechzehn, einzelne Wand oben links</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>Sixteen, with the lone wall at the top right</source>
            <translation>Sechzehn, einzelne Wand oben rechts</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>Sixteen, with the lone wall at the bottom left</source>
            <translation>Sechzehn, einzelne Wand unten links</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>Sixteen, with the lone wall at the bottom right</source>
            <translation>Sechzehn, einzelne Wand unten rechts</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>Sixteen, from Wall_0 to Wall_F</source>
            <translation>Sechzehn, von Wall_0 bis Wall_F</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>Sixteen, numbered in another way</source>
            <translation>Sechzehn, anders nummeriert</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>47 tiles, with the solid block first</source>
            <translation>47 Kacheln, der volle Block zuerst</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>47 tiles, as in Godot</source>
            <translation>47 Kacheln, wie in Godot</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>the block for Walls has {} cells, which fits no layout; expected 3x3 (nine-slice), 2x3 or 2x2 (RPG Maker), 4x4 (the sixteen) or 12x4 (47 tiles), as columns x rows</source>
            <translation>der Block für Walls hat {} Zellen, was zu keiner Anordnung passt; erwartet werden 3x3 (Nine-Slice), 2x3 oder 2x2 (RPG Maker), 4x4 (die sechzehn) oder 12x4 (47 Kacheln), als Spalten x Zeilen</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>the block for Walls has {} cells, but the layout {} has {}</source>
            <translation>der Block für Walls hat {} Zellen, die Anordnung {} aber {}</translation>
        </message>
        <message>
            <location filename="../src/authoring/autotile.cpp" />
            <source>the block for Walls has an empty cell where the layout {} has a wall</source>
            <translation>der Block für Walls hat eine leere Zelle, wo die Anordnung {} eine Wand hat</translation>
        </message>
        <message>
            <location filename="../src/authoring/base_skin.cpp" />
            <source>these tiles of the base were painted on its old ground, and are cut out of it: {}</source>
            <translation>diese Kacheln des Basis-Skins waren auf seinen alten Boden gemalt und werden daraus ausgeschnitten: {}</translation>
        </message>
        <message>
            <location filename="../src/authoring/base_skin.cpp" />
            <source>the base's Pack_Goal shows its old box, so Pack stands for it; pick Pack_Goal to tell the two apart</source>
            <translation>Pack_Goal des Basis-Skins zeigt dessen alte Kiste, daher steht Pack dafür; wähle Pack_Goal, um beide zu unterscheiden</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>the floor of {} is taken for a block whose top face is a cell of {}; if that is wrong, give the tile's width and height</source>
            <translation>der Boden von {} wird als Block verstanden, dessen Oberseite eine Zelle von {} ist; ist das falsch, gib Breite und Höhe der Kachel an</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>the pick for {}, {}, is empty; cells count from 0,0 as column,row</source>
            <translation>die Auswahl für {}, {}, ist leer; Zellen zählen ab 0,0 als Spalte,Zeile</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>the floor is {} and does not fill a tile of {}, since sprites are never enlarged; convert the skin to enlarge it</source>
            <translation>der Boden misst {} und füllt keine Kachel von {}, da Sprites nie vergrößert werden; konvertiere den Skin, um ihn zu vergrößern</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>the art does not show clearly how the block for Walls is laid out; these layouts fit its shape, the likeliest first: {}</source>
            <translation>die Grafik zeigt nicht eindeutig, wie der Block für Walls angeordnet ist; diese Anordnungen passen zu seiner Form, die wahrscheinlichste zuerst: {}</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>Walk takes a block of a sheet's cells, such as 0,0-2,3; a character sheet in a folder can be given as a source of its own</source>
            <translation>Walk braucht einen Block von Zellen eines Sheets, etwa 0,0-2,3; ein Figuren-Sheet in einem Ordner lässt sich als eigene Quelle angeben</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>each row of the block for Walk is read as a direction, but its columns look more like that; if they are, give their order</source>
            <translation>jede Reihe des Blocks für Walk wird als Richtung gelesen, aber seine Spalten sehen eher danach aus; wenn das stimmt, gib ihre Reihenfolge an</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>walls are joined from one Wall, or from Wall_0 (alone), Wall_A (horizontal), Wall_5 (vertical), Wall_F (cross) and Wall_Fill; pick those</source>
            <translation>Wände werden aus einer Wall verbunden oder aus Wall_0 (einzeln), Wall_A (waagerecht), Wall_5 (senkrecht), Wall_F (Kreuz) und Wall_Fill; wähle diese aus</translation>
        </message>
        <message>
            <location filename="../src/authoring/building.cpp" />
            <source>Wall_0 stands for the missing walls; add Wall_5, Wall_A and Wall_F to have them made</source>
            <translation>Wall_0 vertritt die fehlenden Wände; füge Wall_5, Wall_A und Wall_F hinzu, damit sie erzeugt werden</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>{} is no key of a skin; the nearest is {}</source>
            <translation>{} ist kein Schlüssel eines Skins; am nächsten kommt {}</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>{} is no pick; expected KEY=PICK, such as Floor=3,0</source>
            <translation>{} ist keine Auswahl; erwartet wird KEY=PICK, etwa Floor=3,0</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>{} is picked twice</source>
            <translation>{} ist zweimal ausgewählt</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>{} cannot have frames; only the man and the boxes can</source>
            <translation>{} kann keine Frames haben; das können nur Spielfigur und Kisten</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>the block for {} cannot be turned</source>
            <translation>der Block für {} lässt sich nicht drehen</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>{0} could be any of {1}: choose one, as in {0}={2}</source>
            <translation>für {0} kommen {1} infrage: Wähle eines, etwa {0}={2}</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>the walls are taken from the terrain {}; to use another, make it the only one with "wall" in its name, or pick Wall</source>
            <translation>die Wände stammen aus dem Gelände {}; für ein anderes gib nur diesem ein "wall" im Namen, oder wähle Wall</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/authoring/casting.cpp" />
            <source>the terrain {} lacks %n of the walls, which Wall stands for</source>
            <translation>
                <numerusform>dem Gelände {} fehlt %n der Wände, für die Wall steht</numerusform>
                <numerusform>dem Gelände {} fehlen %n der Wände, für die Wall steht</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>guessed from names that may mean something else: {}; pick what is wrong</source>
            <translation>aus Namen erraten, die auch etwas anderes bedeuten können: {}; wähle selbst, was falsch ist</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>nothing is named as {0}: pick a sprite, as in {0}={1}; the likeliest are {2}</source>
            <translation>nichts ist als {0} benannt: Wähle ein Sprite, etwa {0}={1}; am wahrscheinlichsten sind {2}</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>nothing is named as {}: pick a sprite for each, as in {}={}</source>
            <translation>nichts ist als {} benannt: Wähle je ein Sprite, etwa {}={}</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>nothing is named as {}: pick a sprite for each, as in {}={}, from {}</source>
            <translation>nichts ist als {} benannt: Wähle je ein Sprite, etwa {}={}, aus {}</translation>
        </message>
        <message>
            <location filename="../src/authoring/casting.cpp" />
            <source>this file is not used</source>
            <translation>diese Datei wird nicht verwendet</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/authoring/casting.cpp" />
            <source>%n are not used: {}</source>
            <translation>
                <numerusform>eines wird nicht verwendet: {}</numerusform>
                <numerusform>%n werden nicht verwendet: {}</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/authoring/character_sheet.cpp" />
            <source>the block for Walk has cells for {} directions, but {} are expected; each direction is a row, unless columns are asked for</source>
            <translation>der Block für Walk hat Zellen für {} Richtungen, erwartet werden aber {}; jede Richtung ist eine Reihe, sofern nicht Spalten verlangt werden</translation>
        </message>
        <message>
            <location filename="../src/authoring/character_sheet.cpp" />
            <source>the block for Walk has an empty cell in its row for {}</source>
            <translation>der Block für Walk hat eine leere Zelle in seiner Reihe für {}</translation>
        </message>
        <message>
            <location filename="../src/authoring/convert.cpp" />
            <source>the skin names no author, so the zip credits nobody</source>
            <translation>der Skin nennt keinen Autor, daher nennt auch das Zip niemanden</translation>
        </message>
        <message>
            <location filename="../src/authoring/derived_tiles.cpp" />
            <source>{} has no tile; the walls are made from Wall_0 (alone), Wall_5 (vertical), Wall_A (horizontal) and Wall_F (cross)</source>
            <translation>{} hat keine Kachel; die Wände entstehen aus Wall_0 (einzeln), Wall_5 (senkrecht), Wall_A (waagerecht) und Wall_F (Kreuz)</translation>
        </message>
        <message>
            <location filename="../src/authoring/derived_tiles.cpp" />
            <source>Man has no tile; give it one first</source>
            <translation>Man hat keine Kachel; weise zuerst eine zu</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/authoring/edits.cpp" />
            <source>there is no tile {}; the strip has %n tiles</source>
            <translation>
                <numerusform>es gibt keine Kachel {}; der Streifen hat %n Kachel</numerusform>
                <numerusform>es gibt keine Kachel {}; der Streifen hat %n Kacheln</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/authoring/edits.cpp" />
            <source>the image is empty</source>
            <translation>das Bild ist leer</translation>
        </message>
        <message>
            <location filename="../src/authoring/edits.cpp" />
            <source>the last tile cannot be removed; a strip needs at least one</source>
            <translation>die letzte Kachel lässt sich nicht entfernen; ein Streifen braucht mindestens eine</translation>
        </message>
        <message>
            <location filename="../src/authoring/edits.cpp" />
            <source>the skin has no Wall_Top to move; give it a tile first</source>
            <translation>der Skin hat kein Wall_Top zum Verschieben; weise ihm zuerst eine Kachel zu</translation>
        </message>
        <message>
            <location filename="../src/authoring/edits.cpp" />
            <source>resizing needs a tile, and a size of at least 1 px</source>
            <translation>zum Ändern der Größe braucht es eine Kachel und eine Größe von mindestens 1 px</translation>
        </message>
        <message>
            <location filename="../src/authoring/install.cpp" />
            <source>the skin of the same name and title that was installed here has been replaced</source>
            <translation>der hier installierte Skin mit gleichem Namen und Titel wurde ersetzt</translation>
        </message>
        <message>
            <location filename="../src/authoring/notes.cpp" />
            <source>{} has {}; expected a value such as {}</source>
            <translation>{} hat {}; erwartet wird ein Wert wie {}</translation>
        </message>
        <message>
            <location filename="../src/authoring/placing.cpp" />
            <source>{} takes one sprite; only the man and the boxes have frames</source>
            <translation>{} nimmt nur ein Sprite; Frames haben nur Spielfigur und Kisten</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/authoring/placing.cpp" />
            <source>an element has at most %n frames</source>
            <translation>
                <numerusform>ein Element hat höchstens %n Frame</numerusform>
                <numerusform>ein Element hat höchstens %n Frames</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/authoring/placing.cpp" />
            <source>no sprite is selected</source>
            <translation>es ist kein Sprite ausgewählt</translation>
        </message>
        <message>
            <location filename="../src/authoring/placing.cpp" />
            <source>{} has no frame {}</source>
            <translation>{} hat keinen Frame {}</translation>
        </message>
        <message>
            <location filename="../src/authoring/placing.cpp" />
            <source>{} has no tile to turn</source>
            <translation>{} hat keine Kachel zum Drehen</translation>
        </message>
        <message>
            <location filename="../src/authoring/placing.cpp" />
            <source>select one wall, or five in this order: alone, horizontal, vertical, cross, and the middle of a solid block</source>
            <translation>wähle eine Wand, oder fünf in dieser Reihenfolge: einzeln, waagerecht, senkrecht, Kreuz und die Mitte eines massiven Blocks</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>floor</source>
            <translation>Boden</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>a goal</source>
            <translation>ein Zielfeld</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>a box</source>
            <translation>eine Kiste</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>a box on a goal</source>
            <translation>eine Kiste auf einem Zielfeld</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>the man</source>
            <translation>die Spielfigur</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>the man on a goal</source>
            <translation>die Spielfigur auf einem Zielfeld</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>a wall</source>
            <translation>eine Wand</translation>
        </message>
        <message>
            <location filename="../src/authoring/screenshot.cpp" />
            <source>what was read as {} may be {}, at (row, column) {}</source>
            <extracomment>The values are "a box", "a goal or a wall" and "(2, 3), (4, 5)".</extracomment>
            <translation>was als {} gelesen wurde, kann {} sein, bei (Zeile, Spalte) {}</translation>
        </message>
        <message>
            <location filename="../src/authoring/tile_folder.cpp" />
            <source>this file is not part of the skin, but `build` will read it; remove it</source>
            <translation>diese Datei gehört nicht zum Skin, aber `build` wird sie lesen; entferne sie</translation>
        </message>
        <message>
            <location filename="../src/authoring/wall_template.cpp" />
            <source>the picture is {}; a wall template is 8 tiles wide and 5 high</source>
            <translation>das Bild ist {}; eine Wandvorlage ist 8 Kacheln breit und 5 hoch</translation>
        </message>
        <message>
            <location filename="../src/authoring/wall_template.cpp" />
            <source>the template is empty at {},{}, where {} belongs</source>
            <translation>die Vorlage ist bei {},{} leer, wo {} hingehört</translation>
        </message>
        <message>
            <location filename="../src/export/animation/gif.cpp" />
            <source>cannot write the GIF</source>
            <translation>das GIF lässt sich nicht schreiben</translation>
        </message>
        <message>
            <location filename="../src/export/picture_writer.cpp" />
            <source>cannot write the picture as {}: {}</source>
            <translation>das Bild lässt sich nicht als {} schreiben: {}</translation>
        </message>
        <message>
            <location filename="../src/export/site/site.cpp" />
            <source>the site was not written</source>
            <translation>die Website wurde nicht geschrieben</translation>
        </message>
        <message>
            <location filename="../src/formats/atlas/atlas_format.cpp" />
            <source>Texture atlas</source>
            <translation>Texturatlas</translation>
        </message>
        <message>
            <location filename="../src/formats/boxman/boxman_format.cpp" />
            <source>the picture is {} pixels; expected {} square tiles for a BoxMan skin</source>
            <translation>das Bild hat {} Pixel; erwartet werden {} quadratische Kacheln für einen BoxMan-Skin</translation>
        </message>
        <message>
            <location filename="../src/formats/boxman/boxman_format.cpp" />
            <source>the picture is read as a BoxMan skin of {} tiles, which its art suggests, though BoxMan's own are BMP files</source>
            <translation>das Bild wird als BoxMan-Skin aus {} Kacheln gelesen, was seine Grafik nahelegt, obwohl BoxMans eigene BMP-Dateien sind</translation>
        </message>
        <message>
            <location filename="../src/formats/catalog.cpp" />
            <source>this folder holds no skin</source>
            <translation>dieser Ordner enthält keinen Skin</translation>
        </message>
        <message>
            <location filename="../src/formats/catalog.cpp" />
            <source>this folder holds several skins; name one of {}</source>
            <translation>dieser Ordner enthält mehrere Skins; nenne einen davon: {}</translation>
        </message>
        <message>
            <location filename="../src/formats/catalog.cpp" />
            <source>no such file, and no skin of that name; the skins are: {}</source>
            <translation>es gibt weder eine Datei noch einen Skin dieses Namens; die Skins sind: {}</translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_reader.cpp" />
            <source>the sheet is {} pixels and is read as {} tiles, which its art suggests; if it looks wrong, name its columns and rows</source>
            <translation>das Sheet hat {} Pixel und wird als {} Kacheln gelesen, was seine Grafik nahelegt; sieht es falsch aus, gib Spalten und Zeilen an</translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_reader.cpp" />
            <source>the sheet has the old 16-wall layout (Wall type=4x4), which cannot be read; expected Wall type=3x2</source>
            <translation>das Sheet hat die alte Anordnung mit 16 Wänden (Wall type=4x4), die sich nicht lesen lässt; erwartet wird Wall type=3x2</translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_reader.cpp" />
            <source>the sheet is {} pixels and is read as {} tiles, which is no known layout; if it looks wrong, name its columns and rows</source>
            <translation>das Sheet misst {} Pixel und wird als {} Kacheln gelesen, was keine bekannte Anordnung ist; wenn es falsch aussieht, gib seine Spalten und Zeilen an</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/formats/common/common_writer.cpp" />
            <source>the common format cannot hold %n of the 16 walls; they will be made of quarters of Wall_0, Wall_5, Wall_A and Wall_F</source>
            <translation>
                <numerusform>das Format common kann %n der 16 Wände nicht speichern; sie wird aus Vierteln von Wall_0, Wall_5, Wall_A und Wall_F gebildet</numerusform>
                <numerusform>das Format common kann %n der 16 Wände nicht speichern; sie werden aus Vierteln von Wall_0, Wall_5, Wall_A und Wall_F gebildet</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_writer.cpp" />
            <source>the common format cannot hold the wall top's offset; only its part in the middle of a block is kept</source>
            <translation>das Format common kann den Versatz der Wandkappe nicht speichern; nur ihr Teil in der Mitte eines Blocks bleibt erhalten</translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_writer.cpp" />
            <source>other programs will guess the wrong grid for tiles of {}; tell them that it is {}, or choose another tile size</source>
            <translation>andere Programme werden bei Kacheln von {} das falsche Raster erraten; nenne ihnen {}, oder wähle eine andere Kachelgröße</translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_writer.cpp" />
            <source>a sheet with animation frames cannot hold the painted credit row</source>
            <translation>ein Sheet mit Animationsframes kann die gemalte Urheberzeile nicht speichern</translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_writer.cpp" />
            <source>the sheet has no room for its settings, and a BMP has no text fields, so title and credit are lost</source>
            <translation>das Sheet hat keinen Platz für seine Einstellungen, und ein BMP hat keine Textfelder, daher gehen Titel und Urheberangabe verloren</translation>
        </message>
        <message>
            <location filename="../src/formats/common/common_writer.cpp" />
            <source>the tiles are too small to hold the settings; title and credit are kept only in the PNG's own text fields</source>
            <translation>die Kacheln sind zu klein für die Einstellungen; Titel und Urheber bleiben nur in den Textfeldern des PNG erhalten</translation>
        </message>
        <message>
            <location filename="../src/formats/common/flat_sheet.cpp" />
            <source>a BMP sheet cannot hold see-through pixels, so the walls and the pieces are painted on their floor; a PNG keeps them</source>
            <translation>ein BMP-Sheet kann keine durchsichtigen Pixel speichern, daher werden Wände und Figuren auf ihren Boden gemalt; ein PNG behält sie</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_layout.cpp" />
            <source>the sheet is {} pixels, which fits no grid; tried square tiles in 4 or more columns and rows, then 4x4 and 4x6</source>
            <translation>das Sheet misst {} Pixel, was zu keinem Raster passt; versucht wurden quadratische Kacheln in mindestens 4 Spalten und Zeilen, dann 4x4 und 4x6</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_layout.cpp" />
            <source>the sheet is {} pixels, which does not fit the grid {}; expected at least 4x4 whole tiles</source>
            <translation>das Sheet misst {} Pixel, was nicht zum Raster {} passt; erwartet werden mindestens 4x4 ganze Kacheln</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>neither the man nor the box is there again on a goal</source>
            <translation>weder die Spielfigur noch die Kiste kommt noch einmal auf einem Zielfeld vor</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>too little of it looks like pieces on a floor, above walls that join</source>
            <translation>zu wenig davon sieht aus wie Figuren auf einem Boden über Wänden, die zusammenpassen</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>it has more columns than a sheet uses</source>
            <translation>es hat mehr Spalten, als ein Sheet nutzt</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>a wall's tile is empty</source>
            <translation>die Kachel einer Wand ist leer</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>the walls are unlike each other</source>
            <translation>die Wände ähneln einander nicht</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>the man, the box or the goal would not show on the floor</source>
            <translation>die Spielfigur, die Kiste oder das Zielfeld wäre auf dem Boden nicht zu sehen</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>the walls look like the floor or a piece</source>
            <translation>die Wände sehen aus wie der Boden oder eine Figur</translation>
        </message>
        <message>
            <location filename="../src/formats/common/sheet_likeness.cpp" />
            <source>this picture does not look like a Common Skin Format sheet (as {} tiles, {})</source>
            <translation>dieses Bild sieht nicht wie ein Sheet im Common Skin Format aus (als {} Kacheln: {})</translation>
        </message>
        <message>
            <location filename="../src/formats/jsoko/jsoko_reader.cpp" />
            <source>{} is missing; expected the column and row of its tile</source>
            <translation>{} fehlt; erwartet werden Spalte und Zeile seiner Kachel</translation>
        </message>
        <message>
            <location filename="../src/formats/jsoko/jsoko_reader.cpp" />
            <source>combined_file is missing; expected the name of the skin's image (JSoko), or a [tiles] section (Sokoban++)</source>
            <translation>combined_file fehlt; erwartet wird der Name des Skin-Bildes (JSoko) oder ein Abschnitt [tiles] (Sokoban++)</translation>
        </message>
        <message>
            <location filename="../src/formats/jsoko/jsoko_reader.cpp" />
            <source>{} is {}; expected "column, row" from 0 in an image of {} tiles</source>
            <translation>{} ist {}; erwartet wird „Spalte, Zeile“ ab 0 in einem Bild mit {} Kacheln</translation>
        </message>
        <message>
            <location filename="../src/formats/jsoko/properties.cpp" />
            <source>{} is {}; expected a whole number from {} to the limit of {}</source>
            <translation>{} ist {}; erwartet wird eine ganze Zahl von {} bis zur Grenze von {}</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the trimming of outer walls</source>
            <translation>das Format {} kann den Beschnitt der Außenwände nicht speichern</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold sprites that are larger than a cell, so they are made to fit</source>
            <translation>das Format {} kann keine Sprites speichern, die größer als eine Zelle sind, daher werden sie eingepasst</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the animation frames</source>
            <translation>das Format {} kann die Animationsframes nicht speichern</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the frames of walking and pushing</source>
            <translation>das Format {} kann die Frames für Gehen und Schieben nicht speichern</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the background image</source>
            <translation>das Format {} kann das Hintergrundbild nicht speichern</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the pushing poses</source>
            <translation>das Format {} kann die Schiebeposen nicht speichern</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the standing pose (the man will stand facing down)</source>
            <translation>das Format {} kann die Standpose nicht speichern (die Spielfigur blickt dann im Stehen nach unten)</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the title or credit that is painted into the sheet; see that the skin's text names its author</source>
            <translation>das Format {} kann den ins Sheet gemalten Titel oder Urheber nicht speichern; achte darauf, dass der Text des Skins seinen Autor nennt</translation>
        </message>
        <message>
            <location filename="../src/formats/losses.cpp" />
            <source>the {} format cannot hold the markers</source>
            <translation>das Format {} kann die Markierungen nicht speichern</translation>
        </message>
        <message>
            <location filename="../src/formats/skin_files.cpp" />
            <source>{}, nor like a BoxMan skin, whose grid is {}</source>
            <translation>{}, und auch nicht wie ein BoxMan-Skin, dessen Raster {} ist</translation>
        </message>
        <message>
            <location filename="../src/formats/skin_files.cpp" />
            <source>a zip inside a zip is not opened; unpack the outer one first</source>
            <translation>ein Zip in einem Zip wird nicht geöffnet; entpacke zuerst das äußere</translation>
        </message>
        <message>
            <location filename="../src/formats/skin_files.cpp" />
            <source>this file does not start as a zip does; it may be a failed download, or another kind of archive</source>
            <translation>diese Datei beginnt nicht wie ein Zip; vielleicht ist der Download fehlgeschlagen, oder es ist eine andere Art von Archiv</translation>
        </message>
        <message>
            <location filename="../src/formats/skin_files.cpp" />
            <source>this is no skin that can be read; expected one of: {}, or a zip that holds one</source>
            <translation>das ist kein lesbarer Skin; erwartet wird eines von: {}, oder ein Zip, das eines davon enthält</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/base64.cpp" />
            <source>bad Base64 in [{}]: {} is out of place; expected only letters, digits, + and /</source>
            <translation>fehlerhaftes Base64 in [{}]: {} gehört nicht dorthin; erwartet werden nur Buchstaben, Ziffern, + und /</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/base64.cpp" />
            <source>bad Base64 in [{}]: data goes on after the closing =</source>
            <translation>fehlerhaftes Base64 in [{}]: Nach dem abschließenden = folgen noch Daten</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/base64.cpp" />
            <source>bad Base64 in [{}]: it is cut short, or a character is missing</source>
            <translation>fehlerhaftes Base64 in [{}]: Es ist abgeschnitten, oder ein Zeichen fehlt</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/exact_tiles.cpp" />
            <source>{} has {}, which is left out; expected {}</source>
            <translation>{} hat {}, was ausgelassen wird; erwartet: {}</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/exact_tiles.cpp" />
            <source>TILE:EXACT,CHECKSUM, with no tile named twice</source>
            <translation>KACHEL:GENAU,PRÜFSUMME, ohne eine Kachel zweimal zu nennen</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/frame_keys.cpp" />
            <source>{} is {}, and is left out; expected up to {} tile numbers from 0 to {}, with commas between them</source>
            <translation>{} ist {} und wird ausgelassen; erwartet werden bis zu {} Kachelnummern von 0 bis {}, durch Kommas getrennt</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_index.cpp" />
            <source>{}; did you mean {}?</source>
            <translation>{}; meintest du {}?</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_index.cpp" />
            <source>unknown section {}, which is kept but not read</source>
            <translation>unbekannter Abschnitt {}, der erhalten bleibt, aber nicht gelesen wird</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_index.cpp" />
            <source>[{}] is here a second time; the one on line {} is used</source>
            <translation>[{}] steht hier ein zweites Mal; es gilt der Abschnitt in Zeile {}</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_index.cpp" />
            <source>{} has no effect in [{}]; it belongs in [{}]</source>
            <translation>{} hat in [{}] keine Wirkung; es gehört in [{}]</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_index.cpp" />
            <source>{} is set on line {} and again on line {}; the first is used</source>
            <translation>{} wird in Zeile {} und erneut in Zeile {} gesetzt; es gilt das erste</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_index.cpp" />
            <source>{} is not read; expected Key = value, or a comment that starts with ;</source>
            <translation>{} wird nicht gelesen; erwartet wird Schlüssel = Wert oder ein Kommentar, der mit ; beginnt</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_index.cpp" />
            <source>unknown key {}, which is kept but not read</source>
            <translation>unbekannter Schlüssel {}, der erhalten bleibt, aber nicht gelesen wird</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/key_values.cpp" />
            <source>{0} is {1}; expected a whole number of pixels from -{2} to {2}</source>
            <translation>{0} ist {1}; erwartet wird eine ganze Zahl von Pixeln von -{2} bis {2}</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/shape_keys.cpp" />
            <source>a width and a height, the larger of which is the strip's {} px</source>
            <translation>eine Breite und eine Höhe, deren größere die {} px des Streifens sind</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/shape_keys.cpp" />
            <source>TILE:X,Y,WIDTH,HEIGHT,FIRST, where the parts from FIRST on are in the strip</source>
            <translation>KACHEL:X,Y,BREITE,HÖHE,ERSTE, wobei die Teile ab ERSTE im Streifen liegen</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/shape_keys.cpp" />
            <source>four numbers of pixels: left, top, right and bottom</source>
            <translation>vier Pixelzahlen: links, oben, rechts und unten</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_file.cpp" />
            <source>the file is not a PNG, BMP, JPEG or GIF image</source>
            <translation>die Datei ist kein PNG-, BMP-, JPEG- oder GIF-Bild</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_file.cpp" />
            <source>the image could not be copied</source>
            <translation>das Bild ließ sich nicht kopieren</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_file.cpp" />
            <source>the file would be larger than the limit of {} MiB</source>
            <translation>die Datei wäre größer als die Grenze von {} MiB</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_images.cpp" />
            <source>both [{}] and {} are given; the embedded image is used</source>
            <translation>sowohl [{}] als auch {} sind angegeben; es gilt das eingebettete Bild</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_images.cpp" />
            <source>{} names {}, which lies outside the skin's folder and will not travel with the skin; if it belongs to the skin, move it there</source>
            <translation>{} nennt {}, das außerhalb des Skin-Ordners liegt und nicht mit dem Skin weitergegeben wird; wenn es zum Skin gehört, verschiebe es dorthin</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_images.cpp" />
            <source>the strip is {}, higher than it is wide; expected square tiles side by side in one row</source>
            <translation>der Streifen misst {} und ist höher als breit; erwartet werden quadratische Kacheln nebeneinander in einer Reihe</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_images.cpp" />
            <source>the strip is {}, so its width is no multiple of its height; the last {} px are ignored</source>
            <translation>der Streifen misst {}, seine Breite ist also kein Vielfaches seiner Höhe; die letzten {} px werden ignoriert</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_images.cpp" />
            <source>the skin has no image; expected Image_File or an [IMAGE] section</source>
            <translation>der Skin hat kein Bild; erwartet wird Image_File oder ein Abschnitt [IMAGE]</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_images.cpp" />
            <source>the background is left out: {}</source>
            <translation>der Hintergrund wird ausgelassen: {}</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>there is no [SKIN] section; expected a .skn file</source>
            <translation>es gibt keinen Abschnitt [SKIN]; erwartet wird eine .skn-Datei</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>there is no Title, which Sokoban for Windows needs; the file's name stands for it</source>
            <translation>Title fehlt, den Sokoban for Windows braucht; der Dateiname tritt an seine Stelle</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>there is no Copyright, which Sokoban for Windows needs; name the skin's author there</source>
            <translation>Copyright fehlt, das Sokoban for Windows braucht; nenne dort den Autor des Skins</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Copyright still says {}, as in a template; name the skin's author there</source>
            <translation>Copyright lautet noch {}, wie in einer Vorlage; nenne dort den Autor des Skins</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>there is no Type; Sokoban for Windows may refuse the skin without Type = 2</source>
            <translation>Type fehlt; ohne Type = 2 lehnt Sokoban for Windows den Skin womöglich ab</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Type is {}; Sokoban for Windows may refuse the skin without Type = 2</source>
            <translation>Type ist {}; ohne Type = 2 lehnt Sokoban for Windows den Skin womöglich ab</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>the strip has %n tiles, so expected 0 to {}</source>
            <translation>
                <numerusform>der Streifen hat %n Kachel, erwartet wird also 0 bis {}</numerusform>
                <numerusform>der Streifen hat %n Kacheln, erwartet wird also 0 bis {}</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>expected a tile's index</source>
            <translation>erwartet wird der Index einer Kachel</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>{} is {}, which is not a tile number; {}</source>
            <translation>{} ist {}, was keine Kachelnummer ist; {}</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>{} is {}, which is past the strip; {}</source>
            <translation>{} ist {}, was hinter dem Ende des Streifens liegt; {}</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Transparent is {}; expected one digit, 0 or 1, for each tile, with nothing between them</source>
            <translation>Transparent ist {}; erwartet wird je Kachel eine Ziffer, 0 oder 1, ohne etwas dazwischen</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Transparent keys a tile past the strip, which has %n tiles; check that no digit has slipped</source>
            <translation>
                <numerusform>Transparent maskiert eine Kachel hinter dem Ende des Streifens, der %n Kachel hat; prüfe, ob eine Ziffer verrutscht ist</numerusform>
                <numerusform>Transparent maskiert eine Kachel hinter dem Ende des Streifens, der %n Kacheln hat; prüfe, ob eine Ziffer verrutscht ist</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Transparent needs exact colours, which a JPEG does not keep, so the backdrop will show in specks; save the strip as PNG</source>
            <translation>Transparent braucht exakte Farben, die ein JPEG nicht erhält, daher bleiben Sprenkel des Hintergrunds sichtbar; speichere den Streifen als PNG</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>{} is missing from [SKIN]; expected the index of its tile</source>
            <translation>{} fehlt in [SKIN]; erwartet wird der Index seiner Kachel</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>{} is missing from [SKIN]; expected Man or Man_Down</source>
            <translation>{} fehlt in [SKIN]; erwartet wird Man oder Man_Down</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>{} is missing from [SKIN]; expected Wall, or all of Wall_0 to Wall_F</source>
            <translation>{} fehlt in [SKIN]; erwartet wird Wall oder alle von Wall_0 bis Wall_F</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Sokoban for Windows may refuse the skin: it needs Pack_Goal</source>
            <translation>Sokoban for Windows lehnt den Skin womöglich ab: Es braucht Pack_Goal</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Sokoban for Windows may refuse the skin: it needs Man, or all of Man_Up, Man_Right, Man_Down and Man_Left</source>
            <translation>Sokoban for Windows lehnt den Skin womöglich ab: Es braucht Man oder alle von Man_Up, Man_Right, Man_Down und Man_Left</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Sokoban for Windows may refuse the skin: it needs Wall, or all of Wall_0 to Wall_F</source>
            <translation>Sokoban for Windows lehnt den Skin womöglich ab: Es braucht Wall oder alle von Wall_0 bis Wall_F</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_reader.cpp" />
            <source>Sokoban for Windows may refuse the skin: it needs Wall_Top_X and Wall_Top_Y with Wall_Top</source>
            <translation>Sokoban for Windows lehnt den Skin womöglich ab: Es braucht zu Wall_Top auch Wall_Top_X und Wall_Top_Y</translation>
        </message>
        <message>
            <location filename="../src/formats/skn/skn_writer.cpp" />
            <source>the skin has no tile at all</source>
            <translation>der Skin hat überhaupt keine Kachel</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/skin_ini.cpp" />
            <source>this line has no "="; it is read as the key {} with the value {}</source>
            <translation>diese Zeile hat kein „=“; sie wird als Schlüssel {} mit dem Wert {} gelesen</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/skin_ini.cpp" />
            <source>{} is given again; the value in line {} is used</source>
            <translation>{} ist erneut angegeben; es gilt der Wert in Zeile {}</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/sokobanpp_reader.cpp" />
            <source>this Sokoban++ skin names no pictures; expected a [tiles] section with a file for each tile</source>
            <translation>dieser Sokoban++-Skin nennt keine Bilder; erwartet wird ein Abschnitt [tiles] mit einer Datei je Kachel</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/sokobanpp_reader.cpp" />
            <source>{} is {}, and is left out; expected a colour as RRGGBB</source>
            <translation>{} ist {} und wird ausgelassen; erwartet wird eine Farbe als RRGGBB</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/sokobanpp_reader.cpp" />
            <source>{} {} is {}, and is scaled; expected {}, as real_width and real_height say</source>
            <translation>{} {} misst {} und wird skaliert; erwartet wird {}, wie real_width und real_height angeben</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/sokobanpp_reader.cpp" />
            <source>{} is missing from [tiles]; expected the name of its picture</source>
            <translation>{} fehlt in [tiles]; erwartet wird der Name seines Bildes</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/sokobanpp_reader.cpp" />
            <source>image_options is {}, but a background is always tiled here</source>
            <translation>image_options ist {}, aber ein Hintergrund wird hier immer gekachelt</translation>
        </message>
        <message>
            <location filename="../src/formats/sokobanpp/sokobanpp_reader.cpp" />
            <source>{} is no key of [tiles], and is ignored</source>
            <translation>{} ist kein Schlüssel von [tiles] und wird ignoriert</translation>
        </message>
        <message>
            <location filename="../src/formats/zipped_skins.cpp" />
            <source>its pictures decode to more than the limit of {} MiB; name the skin among them, as in {}</source>
            <translation>seine Bilder sind dekodiert größer als die Grenze von {} MiB; nenne den Skin darunter, etwa {}</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/formats/zipped_skins.cpp" />
            <source>the zip holds no skin, and none of its %n pictures looks like a Common Skin Format sheet</source>
            <translation>
                <numerusform>das Zip enthält keinen Skin, und sein Bild sieht nicht wie ein Sheet im Common Skin Format aus</numerusform>
                <numerusform>das Zip enthält keinen Skin, und keines seiner %n Bilder sieht wie ein Sheet im Common Skin Format aus</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/formats/zipped_skins.cpp" />
            <source>no such file in the zip</source>
            <translation>diese Datei gibt es im Zip nicht</translation>
        </message>
        <message>
            <location filename="../src/formats/zipped_skins.cpp" />
            <source>no such file in the zip; its skins are: {}</source>
            <translation>diese Datei gibt es im Zip nicht; seine Skins sind: {}</translation>
        </message>
        <message>
            <location filename="../src/formats/zipped_skins.cpp" />
            <source>the zip holds no skin; expected a .skn, an ini of JSoko or Sokoban++, or a sheet</source>
            <translation>das Zip enthält keinen Skin; erwartet wird eine .skn, eine ini von JSoko oder Sokoban++ oder ein Sheet</translation>
        </message>
        <message>
            <location filename="../src/formats/zipped_skins.cpp" />
            <source>the zip holds several skins; name one of {}</source>
            <translation>das Zip enthält mehrere Skins; nenne einen davon: {}</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>a box must leave its goal</source>
            <translation>eine Kiste muss ihr Zielfeld verlassen</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>some pushes must lead away from the goals</source>
            <translation>manche Schübe müssen von den Zielfeldern wegführen</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>the boxes have to take turns</source>
            <translation>die Kisten müssen sich abwechseln</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>careless pushes seldom win</source>
            <translation>unbedachte Schübe führen selten zum Ziel</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>many ways look right and are not</source>
            <translation>viele Wege scheinen richtig und sind es nicht</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>there is much walking between pushes</source>
            <translation>zwischen den Schüben liegen weite Wege</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>the solution is long</source>
            <translation>die Lösung ist lang</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>the level to start from has no solution that the solver can find</source>
            <translation>der Löser findet für das Ausgangslevel keine Lösung</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/game/level_figures.cpp" />
            <source>the best room that was found has space to move %n boxes</source>
            <translation>
                <numerusform>im besten gefundenen Raum lässt sich %n Kiste bewegen</numerusform>
                <numerusform>im besten gefundenen Raum lassen sich %n Kisten bewegen</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>no variation was clearly harder than the level's {}</source>
            <translation>keine Abwandlung war deutlich schwerer als das Level mit {}</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>the nearest difficulty that was reached is {}</source>
            <translation>die nächstliegende erreichte Schwierigkeit ist {}</translation>
        </message>
        <message>
            <location filename="../src/game/level_figures.cpp" />
            <source>every further level was the same as an earlier one</source>
            <translation>jedes weitere Level glich einem früheren</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Last position, with hints</source>
            <translation>Letzte Stellung, mit Tipps</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Last position in reverse</source>
            <translation>Letzte Stellung rückwärts</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Branch after move {}</source>
            <translation>Variante nach Zug {}</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Yours</source>
            <translation>Von dir</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Imported</source>
            <translation>Importiert</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>With the solver</source>
            <translation>Mit dem Löser</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Reference</source>
            <translation>Vergleichslösung</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Yours, optimized</source>
            <translation>Von dir, optimiert</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Your best by moves</source>
            <translation>Deine beste nach Zügen</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Your best</source>
            <translation>Deine beste</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>Your best by pushes</source>
            <translation>Deine beste nach Schüben</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.cpp" />
            <source>From the level file</source>
            <translation>Aus der Leveldatei</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.hpp" />
            <source>Found by the solver</source>
            <translation>Vom Löser gefunden</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.hpp" />
            <source>Finished by the solver</source>
            <translation>Vom Löser vollendet</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.hpp" />
            <source>Optimized for moves</source>
            <translation>Nach Zügen optimiert</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.hpp" />
            <source>Optimized for pushes</source>
            <translation>Nach Schüben optimiert</translation>
        </message>
        <message>
            <location filename="../src/game/level_lines.hpp" />
            <source>Move {}</source>
            <translation>Zug {}</translation>
        </message>
        <message>
            <location filename="../src/game/library/library_index.cpp" />
            <source>no level found; expected files that end in .sok, .xsb, .slc or .txt</source>
            <translation>kein Level gefunden; erwartet werden Dateien mit der Endung .sok, .xsb, .slc oder .txt</translation>
        </message>
        <message>
            <location filename="../src/game/library/own_collections.cpp" />
            <source>there is no level that can be read</source>
            <translation>es gibt kein lesbares Level</translation>
        </message>
        <message>
            <location filename="../src/game/library/own_collections.hpp" />
            <source>Pasted levels</source>
            <translation>Eingefügte Level</translation>
        </message>
        <message>
            <location filename="../src/game/library/own_collections.hpp" />
            <source>New levels</source>
            <translation>Neue Level</translation>
        </message>
        <message>
            <location filename="../src/game/library/own_collections.hpp" />
            <source>Levels of the day</source>
            <translation>Level des Tages</translation>
        </message>
        <message>
            <location filename="../src/game/library/sources.cpp" />
            <source>the list of the library's files is damaged or from a newer SknKit, and is left untouched; move it away to start a new one</source>
            <translation>die Dateiliste der Bibliothek ist beschädigt oder von einem neueren SknKit und bleibt unverändert; verschiebe sie, um eine neue zu beginnen</translation>
        </message>
        <message>
            <location filename="../src/game/lost_work.cpp" />
            <source>this file may hold solutions that the export lacks, but cannot be read: {}</source>
            <translation>diese Datei enthält vielleicht Lösungen, die dem Export fehlen, lässt sich aber nicht lesen: {}</translation>
        </message>
        <message>
            <location filename="../src/game/lost_work.cpp" />
            <source>replacing this file would lose {} and {} of {}, or their names and notes</source>
            <translation>beim Ersetzen dieser Datei gingen {} und {} verloren ({}), oder deren Namen und Notizen</translation>
        </message>
        <message>
            <location filename="../src/game/progress_database.cpp" />
            <source>another program has been holding the saved progress for too long; close it and try again</source>
            <translation>ein anderes Programm sperrt den gespeicherten Fortschritt schon zu lange; schließe es und versuche es erneut</translation>
        </message>
        <message>
            <location filename="../src/game/progress_database.cpp" />
            <source>the saved progress cannot be used ({}), and is left untouched</source>
            <translation>der gespeicherte Fortschritt ist nicht verwendbar ({}) und bleibt unverändert</translation>
        </message>
        <message>
            <location filename="../src/game/progress_imports.cpp" />
            <source>there is no import number {}</source>
            <translation>es gibt keinen Import Nummer {}</translation>
        </message>
        <message>
            <location filename="../src/game/progress_schema.cpp" />
            <source>the saved progress is from an earlier SknKit, and is left untouched because no copy of it can be made ({})</source>
            <translation>der gespeicherte Fortschritt stammt von einem älteren SknKit und bleibt unverändert, weil sich keine Kopie anlegen lässt ({})</translation>
        </message>
        <message>
            <location filename="../src/game/progress_schema.cpp" />
            <source>the saved progress is from a newer SknKit (version {} of its format; this one reads {}), and is left untouched</source>
            <translation>der gespeicherte Fortschritt stammt von einem neueren SknKit (Formatversion {}; dieses liest {}) und bleibt unverändert</translation>
        </message>
        <message>
            <location filename="../src/game/progress_schema.cpp" />
            <source>this database is not SknKit's, and is left untouched</source>
            <translation>diese Datenbank gehört nicht zu SknKit und bleibt unverändert</translation>
        </message>
        <message>
            <location filename="../src/game/progress_schema.cpp" />
            <source>the saved progress is damaged, and is left untouched; move the file away to start afresh</source>
            <translation>der gespeicherte Fortschritt ist beschädigt und bleibt unverändert; verschiebe die Datei, um neu anzufangen</translation>
        </message>
        <message>
            <location filename="../src/game/session_text.cpp" />
            <source>these moves cannot be played in reverse on this level</source>
            <translation>diese Züge lassen sich in diesem Level nicht rückwärts spielen</translation>
        </message>
        <message>
            <location filename="../src/io/animations.cpp" />
            <source>the frames of the animation, each {}, are together past the limit of {} megapixels; use fewer frames, or smaller ones</source>
            <translation>die Frames der Animation, je {}, überschreiten zusammen die Grenze von {} Megapixeln; nimm weniger oder kleinere Frames</translation>
        </message>
        <message>
            <location filename="../src/io/animations.cpp" />
            <source>frame {} of the animation is damaged; save it again from a paint program</source>
            <translation>Frame {} der Animation ist beschädigt; speichere sie in einem Malprogramm neu</translation>
        </message>
        <message>
            <location filename="../src/io/animations.cpp" />
            <source>the animation has more frames than the limit of {}; cut it down to one cycle</source>
            <translation>die Animation hat mehr Frames als die Grenze von {}; kürze sie auf einen Durchlauf</translation>
        </message>
        <message>
            <location filename="../src/io/animations.cpp" />
            <source>frames of the animation are missing or damaged; save it again from a paint program</source>
            <translation>Frames der Animation fehlen oder sind beschädigt; speichere sie in einem Malprogramm neu</translation>
        </message>
        <message>
            <location filename="../src/io/claim.cpp" />
            <source>this zip is an input, and is never overwritten; choose another name</source>
            <translation>dieses Zip ist eine Eingabe und wird nie überschrieben; wähle einen anderen Namen</translation>
        </message>
        <message>
            <location filename="../src/io/claim.cpp" />
            <source>this is an input, and would be overwritten</source>
            <translation>das ist eine Eingabe, die überschrieben würde</translation>
        </message>
        <message>
            <location filename="../src/io/claim.cpp" />
            <source>this file exists, and is not an unchanged output of this kind by SknKit</source>
            <translation>diese Datei existiert und ist keine unveränderte Ausgabe dieser Art von SknKit</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/io/diagnostic.cpp" />
            <source>%n more messages are not shown; the limit is {} of a kind</source>
            <translation>
                <numerusform>%n weitere Meldung wird nicht gezeigt; die Grenze liegt bei {} je Art</numerusform>
                <numerusform>%n weitere Meldungen werden nicht gezeigt; die Grenze liegt bei {} je Art</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/io/files.cpp" />
            <source>the file is larger than the limit of {} MiB</source>
            <translation>die Datei ist größer als die Grenze von {} MiB</translation>
        </message>
        <message>
            <location filename="../src/io/files.cpp" />
            <source>cannot read the file: {}</source>
            <translation>die Datei lässt sich nicht lesen: {}</translation>
        </message>
        <message>
            <location filename="../src/io/files.cpp" />
            <source>no such file</source>
            <translation>diese Datei gibt es nicht</translation>
        </message>
        <message>
            <location filename="../src/io/files.cpp" />
            <source>this is a folder; expected a regular file</source>
            <translation>das ist ein Ordner; erwartet wird eine gewöhnliche Datei</translation>
        </message>
        <message>
            <location filename="../src/io/files.cpp" />
            <source>this is a device or a pipe; expected a regular file</source>
            <translation>das ist ein Gerät oder eine Pipe; erwartet wird eine gewöhnliche Datei</translation>
        </message>
        <message>
            <location filename="../src/io/image_paths.cpp" />
            <source>it is a network path, which is never opened; put the image beside the skin</source>
            <translation>es ist ein Netzwerkpfad, der nie geöffnet wird; lege das Bild neben den Skin</translation>
        </message>
        <message>
            <location filename="../src/io/image_paths.cpp" />
            <source>no file can have this name</source>
            <translation>keine Datei kann so heißen</translation>
        </message>
        <message>
            <location filename="../src/io/image_paths.cpp" />
            <source>it uses a file from outside its own folder, which would be copied too: {}</source>
            <translation>es verwendet eine Datei von außerhalb des eigenen Ordners, die mitkopiert würde: {}</translation>
        </message>
        <message>
            <location filename="../src/io/images.cpp" />
            <source>the image is damaged and cannot be decoded; save it again from a paint program</source>
            <translation>das Bild ist beschädigt und lässt sich nicht dekodieren; speichere es in einem Malprogramm neu</translation>
        </message>
        <message>
            <location filename="../src/io/images.cpp" />
            <source>the image is of an unknown type; expected PNG, BMP, JPEG or GIF</source>
            <translation>das Bild hat einen unbekannten Typ; erwartet wird PNG, BMP, JPEG oder GIF</translation>
        </message>
        <message>
            <location filename="../src/io/images.cpp" />
            <source>the image is {} pixels, past the limit of {} megapixels</source>
            <translation>das Bild misst {} Pixel, mehr als die Grenze von {} Megapixeln</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/io/images.cpp" />
            <source>the image is cut short after %n bytes</source>
            <translation>
                <numerusform>das Bild bricht nach %n Byte ab</numerusform>
                <numerusform>das Bild bricht nach %n Bytes ab</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/io/images.cpp" />
            <source>out of memory: there is not enough for a picture of {} pixels</source>
            <translation>der Speicher reicht nicht für ein Bild von {} Pixeln</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>cannot write the file: {}</source>
            <translation>die Datei lässt sich nicht schreiben: {}</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>its name is not valid UTF-8; choose another</source>
            <translation>ihr Name ist kein gültiges UTF-8; wähle einen anderen</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>it exists and is not a regular file; to write to a pipe or a device, use -o -</source>
            <translation>sie existiert und ist keine gewöhnliche Datei; um in eine Pipe oder auf ein Gerät zu schreiben, nutze -o -</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>cannot make the folder {}</source>
            <translation>der Ordner {} lässt sich nicht anlegen</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>another program has it open; close it there, or choose another name</source>
            <translation>ein anderes Programm hat sie geöffnet; schließe sie dort oder wähle einen anderen Namen</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>the result is more than one file, so it needs a file's name</source>
            <translation>das Ergebnis besteht aus mehreren Dateien und braucht daher einen Dateinamen</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>its image would have the same name; choose another extension</source>
            <translation>ihr Bild hätte denselben Namen; wähle eine andere Endung</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>another program keeps it locked</source>
            <translation>ein anderes Programm hält sie gesperrt</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>cannot make a lock file beside it</source>
            <translation>daneben lässt sich keine Sperrdatei anlegen</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>another program keeps changing it</source>
            <translation>ein anderes Programm ändert sie fortwährend</translation>
        </message>
        <message>
            <location filename="../src/io/output.cpp" />
            <source>a .{} file is written, but this name says another kind; expected one that ends in .{}</source>
            <translation>geschrieben wird eine .{}-Datei, aber dieser Name nennt eine andere Art; erwartet wird einer, der auf .{} endet</translation>
        </message>
        <message>
            <location filename="../src/io/text.cpp" />
            <source>the text is not valid {}</source>
            <translation>der Text ist kein gültiges {}</translation>
        </message>
        <message>
            <location filename="../src/io/text.cpp" />
            <source>unknown encoding {}; expected a name such as UTF-8, CP1252 or CP932</source>
            <translation>unbekannte Kodierung {}; erwartet wird ein Name wie UTF-8, CP1252 oder CP932</translation>
        </message>
        <message>
            <location filename="../src/io/text.cpp" />
            <source>a title or a name holds control characters, so the file is probably in another code page</source>
            <translation>ein Titel oder Name enthält Steuerzeichen, die Datei hat also wohl eine andere Codepage</translation>
        </message>
        <message>
            <location filename="../src/io/translation.cpp" />
            <source>{}, and {}</source>
            <translation>{}, und {}</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/io/translation.cpp" />
            <source>{} and %n more</source>
            <translation>
                <numerusform>{} und %n weitere</numerusform>
                <numerusform>{} und %n weitere</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip has %n entries, more than the limit of {}</source>
            <translation>
                <numerusform>das Zip hat %n Eintrag, mehr als die Grenze von {}</numerusform>
                <numerusform>das Zip hat %n Einträge, mehr als die Grenze von {}</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip has several entries of this name; expected one</source>
            <translation>das Zip hat mehrere Einträge dieses Namens; erwartet wird einer</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>a name in the zip is past the limit of {} characters or {} nested folders</source>
            <translation>ein Name im Zip überschreitet die Grenze von {} Zeichen oder {} verschachtelten Ordnern</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip unpacks to more than the limit of {} MiB</source>
            <translation>das Zip ist entpackt größer als die Grenze von {} MiB</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>this entry unpacks to more than the limit of {} MiB</source>
            <translation>dieser Eintrag ist entpackt größer als die Grenze von {} MiB</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip is encrypted; unpack it with its password first</source>
            <translation>das Zip ist verschlüsselt; entpacke es zuerst mit seinem Passwort</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip is compressed by a method that cannot be read; unpack it first</source>
            <translation>das Zip ist mit einem nicht lesbaren Verfahren komprimiert; entpacke es zuerst</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip is one part of a split archive; unpack it first</source>
            <translation>das Zip ist ein Teil eines aufgeteilten Archivs; entpacke es zuerst</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip is broken: its list of entries is missing, as in a download that was cut short</source>
            <translation>das Zip ist beschädigt: Sein Inhaltsverzeichnis fehlt, wie bei einem abgebrochenen Download</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>this is not a zip</source>
            <translation>das ist kein Zip</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the zip is broken: {}</source>
            <translation>das Zip ist beschädigt: {}</translation>
        </message>
        <message>
            <location filename="../src/io/zip_tree.cpp" />
            <source>the file is empty; expected a zip</source>
            <translation>die Datei ist leer; erwartet wird ein Zip</translation>
        </message>
        <message>
            <location filename="../src/io/zip_writer.cpp" />
            <source>the zip cannot be made: {}</source>
            <translation>das Zip lässt sich nicht erstellen: {}</translation>
        </message>
        <message>
            <location filename="../src/levels/budget.cpp" />
            <source>the board is larger than the limit of {0}x{0} cells</source>
            <translation>das Spielfeld ist größer als die Grenze von {0}x{0} Feldern</translation>
        </message>
        <message>
            <location filename="../src/levels/budget.cpp" />
            <source>run-length groups nest deeper than the limit of {}</source>
            <translation>Lauflängengruppen sind tiefer verschachtelt als die Grenze von {}</translation>
        </message>
        <message>
            <location filename="../src/levels/budget.cpp" />
            <source>the boards and moves expand to more than the limit of {} MiB</source>
            <translation>die Spielfelder und Züge sind ausgeschrieben größer als die Grenze von {} MiB</translation>
        </message>
        <message>
            <location filename="../src/levels/collection_builder.cpp" />
            <source>{} cannot be read as a solution, and is kept as a note; expected the letters l, u, r and d, those directions as words, or arrows</source>
            <translation>{} lässt sich nicht als Lösung lesen und bleibt als Notiz erhalten; erwartet werden die Buchstaben l, u, r und d, diese Richtungen als englische Wörter, oder Pfeile</translation>
        </message>
        <message>
            <location filename="../src/levels/collection_builder.cpp" />
            <source>{}; the block is skipped</source>
            <translation>{}; die Zugfolge wird übersprungen</translation>
        </message>
        <message>
            <location filename="../src/levels/collection_builder.cpp" />
            <source>only the last board has no Title: below it; a Title: names the board above it, so if they stand above their boards here, every title is off by one</source>
            <translation>nur unter dem letzten Spielfeld steht kein Title:; ein Title: benennt das Spielfeld darüber, stehen sie hier also über ihren Spielfeldern, ist jeder Titel um eins verschoben</translation>
        </message>
        <message>
            <location filename="../src/levels/legend.cpp" />
            <source>the legend cannot be read from {} on; expected pairs such as X=#,o=$, each with one symbol of the file and one of #@+$*.- or a space</source>
            <translation>die Legende lässt sich ab {} nicht lesen; erwartet werden Paare wie X=#,o=$, jedes mit einem Symbol der Datei und einem aus #@+$*.- oder einem Leerzeichen</translation>
        </message>
        <message>
            <location filename="../src/levels/legend.cpp" />
            <source>the legend names {} twice</source>
            <translation>die Legende nennt {} zweimal</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>the moves are legal, but do not end with every box pushed onto a goal</source>
            <translation>die Züge sind gültig, aber am Ende steht nicht jede Kiste auf einem Zielfeld</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>move {} ({}) is illegal</source>
            <translation>Zug {} ({}) ist ungültig</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>a block of moves does not solve level {}: {}</source>
            <translation>eine Zugfolge löst Level {} nicht: {}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>{} does not solve level {}: {}</source>
            <translation>{} löst Level {} nicht: {}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>a block of moves cannot be played on level {}: {}</source>
            <translation>eine Zugfolge lässt sich in Level {} nicht spielen: {}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>{} cannot be played on level {}: {}</source>
            <translation>{} lässt sich in Level {} nicht spielen: {}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>level {} ({}) is the same as level {} ({}) on line {}</source>
            <translation>Level {} ({}) gleicht Level {} ({}) in Zeile {}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>level {} cannot be played: {}</source>
            <translation>Level {} ist nicht spielbar: {}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_checks.cpp" />
            <source>level {} starts solved, with every box on a goal; a solution needs at least one push</source>
            <translation>Level {} beginnt gelöst, mit jeder Kiste auf einem Zielfeld; eine Lösung braucht mindestens einen Schub</translation>
        </message>
        <message>
            <location filename="../src/levels/level_document.cpp" />
            <source>there is no level to write; a collection needs at least one</source>
            <translation>es gibt kein Level zu schreiben; eine Sammlung braucht mindestens eines</translation>
        </message>
        <message>
            <location filename="../src/levels/level_document.cpp" />
            <source>level {0} is larger than the limit of {1}x{1} cells</source>
            <translation>Level {0} ist größer als die Grenze von {1}x{1} Feldern</translation>
        </message>
        <message>
            <location filename="../src/levels/level_document.cpp" />
            <source>the levels cannot be written as SLC that reads back the same</source>
            <translation>die Level lassen sich nicht so als SLC schreiben, dass sie unverändert wieder gelesen werden</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/levels/level_document.cpp" />
            <source>SLC holds no moves, so it leaves out %n blocks of them (solutions and saved games); SOK keeps them</source>
            <translation>
                <numerusform>SLC speichert keine Züge und lässt daher %n Zugfolge aus (Lösungen und Spielstände); SOK behält sie</numerusform>
                <numerusform>SLC speichert keine Züge und lässt daher %n Zugfolgen aus (Lösungen und Spielstände); SOK behält sie</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/levels/level_document.cpp" />
            <source>SLC holds no notes on a level, so those of %n levels become XML comments; SOK keeps them</source>
            <translation>
                <numerusform>SLC speichert keine Notizen zu einem Level, daher werden die von %n Level zu XML-Kommentaren; SOK behält sie</numerusform>
                <numerusform>SLC speichert keine Notizen zu einem Level, daher werden die von %n Leveln zu XML-Kommentaren; SOK behält sie</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/levels/level_document.cpp" />
            <source>levels are written as SOK text, which would break the JSON, Markdown or source code of this file; save them under a name that ends in .sok</source>
            <translation>Level werden als SOK-Text geschrieben, was das JSON, das Markdown oder den Quelltext dieser Datei zerstören würde; speichere sie unter einem Namen, der auf .sok endet</translation>
        </message>
        <message>
            <location filename="../src/levels/level_document.cpp" />
            <source>the file has too many unreadable levels to be saved with all of them</source>
            <translation>die Datei hat zu viele unlesbare Level, um mit allen gespeichert zu werden</translation>
        </message>
        <message>
            <location filename="../src/levels/level_document.cpp" />
            <source>the levels were not all in one LevelCollection, so the file is written anew, without its comments and unknown elements</source>
            <translation>die Level standen nicht alle in einer LevelCollection, daher wird die Datei neu geschrieben, ohne ihre Kommentare und unbekannten Elemente</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>no level found; expected boards in XSB, SOK or SLC form</source>
            <translation>kein Level gefunden; erwartet werden Spielfelder im Format XSB, SOK oder SLC</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>no level found; expected boards in XSB, SOK or SLC form, but this is a picture</source>
            <translation>kein Level gefunden; erwartet werden Spielfelder im Format XSB, SOK oder SLC, aber das ist ein Bild</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>no level found; expected boards in XSB, SOK or SLC form (if it is UTF-16 without a BOM, name the encoding UTF-16LE)</source>
            <translation>kein Level gefunden; erwartet werden Spielfelder im Format XSB, SOK oder SLC (bei UTF-16 ohne BOM gib die Kodierung UTF-16LE an)</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>level {} has a space between all its walls, as a hexagonal board has; each of those is read as a square of floor</source>
            <translation>Level {} hat zwischen allen Wänden ein Leerzeichen, wie ein sechseckiges Spielfeld; jedes davon wird als Bodenfeld gelesen</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>level {} is open: its wall has a gap, so the edge of the board stops the man and the boxes</source>
            <translation>Level {} ist offen: Seine Wand hat eine Lücke, daher hält der Spielfeldrand die Spielfigur und die Kisten auf</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>this is counted as level {}, but it has no man and nothing to push, so it may be only a drawing</source>
            <translation>dies zählt als Level {}, hat aber keine Spielfigur und nichts zu schieben, ist also vielleicht nur eine Zeichnung</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>each row of level {} starts with a *, which is read as a box on a goal; if those mark a comment or a list, remove them</source>
            <translation>jede Zeile von Level {} beginnt mit einem *, das als Kiste auf einem Zielfeld gelesen wird; wenn sie einen Kommentar oder eine Liste markieren, entferne sie</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>level {} numbers its boxes and goals with boxorder or goalorder; those rules of another game are ignored, so any box may go to any goal</source>
            <translation>Level {} nummeriert Kisten und Zielfelder mit boxorder oder goalorder; diese Regeln eines anderen Spiels werden ignoriert, jede Kiste darf also auf jedes Zielfeld</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>no such file; the bundled levels are: {}</source>
            <translation>diese Datei gibt es nicht; die mitgelieferten Level sind: {}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>there is no man</source>
            <translation>es gibt keine Spielfigur</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/levels/level_files.cpp" />
            <source>there are %n men</source>
            <translation>
                <numerusform>es gibt %n Spielfigur</numerusform>
                <numerusform>es gibt %n Spielfiguren</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>it has {} and {}</source>
            <translation>es hat {} und {}</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/levels/level_files.cpp" />
            <source>%n goals</source>
            <translation>
                <numerusform>%n Zielfeld</numerusform>
                <numerusform>%n Zielfelder</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>there is no box</source>
            <translation>es gibt keine Kiste</translation>
        </message>
        <message>
            <location filename="../src/levels/level_files.cpp" />
            <source>level {} cannot be read: {}</source>
            <translation>Level {} lässt sich nicht lesen: {}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_folder.cpp" />
            <source>the folder holds more than the limit of {} files; choose one that is further in</source>
            <translation>der Ordner enthält mehr als die Obergrenze von {} Dateien; wähle einen Unterordner</translation>
        </message>
        <message>
            <location filename="../src/levels/level_folder.cpp" />
            <source>this holds several collections; name one, such as {}</source>
            <translation>hier liegen mehrere Sammlungen; nenne eine, etwa {}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_folder.cpp" />
            <source>this file is left out: {}</source>
            <translation>diese Datei wird ausgelassen: {}</translation>
        </message>
        <message>
            <location filename="../src/levels/level_folder.cpp" />
            <source>these moves do not solve the level beside them</source>
            <translation>diese Züge lösen das Level daneben nicht</translation>
        </message>
        <message>
            <location filename="../src/levels/move_text.cpp" />
            <source>the moves expand to more than the limit of {} million</source>
            <translation>die Züge sind ausgeschrieben mehr als die Grenze von {} Millionen</translation>
        </message>
        <message>
            <location filename="../src/levels/move_text.cpp" />
            <source>{} is not a move; expected the letters l, u, r and d</source>
            <translation>{} ist kein Zug; erwartet werden die Buchstaben l, u, r und d</translation>
        </message>
        <message>
            <location filename="../src/levels/move_text.cpp" />
            <source>the moves have a count with nothing to repeat, or brackets that do not pair</source>
            <translation>die Züge enthalten eine Anzahl ohne etwas zu wiederholen, oder Klammern ohne Gegenstück</translation>
        </message>
        <message>
            <location filename="../src/levels/move_text.cpp" />
            <source>reverse play and changes of man cannot be replayed; expected the letters l, u, r and d</source>
            <translation>Rückwärtsspiel und Wechsel der Spielfigur lassen sich nicht wiedergeben; erwartet werden die Buchstaben l, u, r und d</translation>
        </message>
        <message>
            <location filename="../src/levels/move_text.cpp" />
            <source>move {} ({}) is illegal: {}</source>
            <translation>Zug {} ({}) ist ungültig: {}</translation>
        </message>
        <message>
            <location filename="../src/levels/move_text.cpp" />
            <source>the way is blocked</source>
            <translation>der Weg ist versperrt</translation>
        </message>
        <message>
            <location filename="../src/levels/move_text.cpp" />
            <source>the level does not have exactly one man</source>
            <translation>das Level hat nicht genau eine Spielfigur</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>the file declares XML entities or attributes, which are never expanded; write their text out</source>
            <translation>die Datei deklariert XML-Entitäten oder -Attribute, die nie aufgelöst werden; schreibe ihren Text aus</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>an element has more than the limit of {} attributes</source>
            <translation>ein Element hat mehr Attribute als die Grenze von {}</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>the XML is not well formed: {}</source>
            <translation>das XML ist nicht wohlgeformt: {}</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>{} levels cannot be read; only the first {} of them are listed and numbered</source>
            <translation>{} Level lassen sich nicht lesen; nur die ersten {} davon werden aufgeführt und nummeriert</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>the root element is {}; expected SokobanLevels</source>
            <translation>das Wurzelelement ist {}; erwartet wird SokobanLevels</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>elements nest deeper than the limit of {}</source>
            <translation>Elemente sind tiefer verschachtelt als die Grenze von {}</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>a row (L) stands outside any Level element</source>
            <translation>eine Reihe (L) steht außerhalb jedes Level-Elements</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>the row on line {} holds {}; expected only #@+$*. and spaces</source>
            <translation>die Reihe in Zeile {} enthält {}; erwartet werden nur #@+$*. und Leerzeichen</translation>
        </message>
        <message>
            <location filename="../src/levels/slc_reader.cpp" />
            <source>the level on line {} has no rows</source>
            <translation>das Level in Zeile {} hat keine Reihen</translation>
        </message>
        <message>
            <location filename="../src/levels/text_document.cpp" />
            <source>text holds only a board whose first row, last row and one more start and end with a wall; enclose it, or save as SLC</source>
            <translation>Text kann nur ein Spielfeld speichern, dessen erste, letzte und eine weitere Reihe mit einer Wand beginnen und enden; umschließe es oder speichere als SLC</translation>
        </message>
        <message>
            <location filename="../src/levels/text_document.cpp" />
            <source>its board is empty</source>
            <translation>sein Spielfeld ist leer</translation>
        </message>
        <message>
            <location filename="../src/levels/text_document.cpp" />
            <source>level {} ({}) cannot be written: {}</source>
            <translation>Level {} ({}) lässt sich nicht schreiben: {}</translation>
        </message>
        <message>
            <location filename="../src/levels/text_document.cpp" />
            <source>the collection's title, author or notes cannot be written as text that reads back the same</source>
            <translation>Titel, Autor oder Notizen der Sammlung lassen sich nicht so als Text schreiben, dass sie unverändert wieder gelesen werden</translation>
        </message>
        <message>
            <location filename="../src/levels/text_document.cpp" />
            <source>level {} ({}) cannot be written as text that reads back the same</source>
            <translation>Level {} ({}) lässt sich nicht so als Text schreiben, dass es unverändert wieder gelesen wird</translation>
        </message>
        <message>
            <location filename="../src/levels/text_reader.cpp" />
            <source>only some rows of this board are indented with tabs; a tab is read as up to 8 spaces</source>
            <translation>nur manche Reihen dieses Spielfelds sind mit Tabulatoren eingerückt; ein Tabulator gilt als bis zu 8 Leerzeichen</translation>
        </message>
        <message>
            <location filename="../src/levels/text_reader.cpp" />
            <source>this looks like a board, but its symbols {} are unknown; expected #@+$*. and spaces</source>
            <translation>das sieht wie ein Spielfeld aus, aber seine Symbole {} sind unbekannt; erwartet werden #@+$*. und Leerzeichen</translation>
        </message>
        <message>
            <location filename="../src/levels/text_reader.cpp" />
            <source>{} looks like part of a board but is not read as one; a board is three or more rows of #@+$*. and spaces that start and end with a wall</source>
            <translation>{} sieht wie ein Teil eines Spielfelds aus, wird aber nicht so gelesen; ein Spielfeld besteht aus mindestens drei Reihen aus #@+$*. und Leerzeichen, die mit einer Wand beginnen und enden</translation>
        </message>
        <message>
            <location filename="../src/render/picture.cpp" />
            <source>the picture would be {} pixels, past the limit of {} px a side and {} megapixels; the widest tile is {} px</source>
            <translation>das Bild hätte {} Pixel, mehr als die Grenze von {} px je Seite und {} Megapixeln; die breiteste mögliche Kachel hat {} px</translation>
        </message>
        <message>
            <location filename="../src/skin/art_checks.cpp" />
            <source>{} (tile {}) is fully see-through, so nothing is drawn; paint it, or point the key at another tile</source>
            <translation>{} (Kachel {}) ist völlig durchsichtig, daher wird nichts gezeichnet; bemale sie oder weise dem Schlüssel eine andere Kachel zu</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/skin/art_checks.cpp" />
            <source>no key uses %n tiles: {}; give each a key, or cut it from the strip</source>
            <translation>
                <numerusform>%n Kachel wird von keinem Schlüssel genutzt: {}; gib ihr einen Schlüssel oder entferne sie aus dem Streifen</numerusform>
                <numerusform>%n Kacheln werden von keinem Schlüssel genutzt: {}; gib jeder einen Schlüssel oder entferne sie aus dem Streifen</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/skin/checks/colour_keys.cpp" />
            <source>a magenta backdrop will be drawn as it is in %n tiles: {}; erase it to alpha or, in a .skn, set each tile's Transparent digit to 1</source>
            <translation>
                <numerusform>in %n Kachel wird ein magentafarbener Hintergrund mitgezeichnet: {}; radiere ihn zu Alpha oder setze in einer .skn die Transparent-Ziffer der Kachel auf 1</numerusform>
                <numerusform>in %n Kacheln wird ein magentafarbener Hintergrund mitgezeichnet: {}; radiere ihn zu Alpha oder setze in einer .skn die Transparent-Ziffer jeder Kachel auf 1</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/skin/checks/colour_keys.cpp" />
            <source>tile {} ({}) is keyed, but its bottom left pixel, {}, is a colour of the artwork, which will get holes; give that pixel the backdrop's colour, or set the tile's Transparent digit to 0</source>
            <translation>Kachel {} ({}) ist maskiert, aber ihr Pixel unten links, {}, ist eine Farbe des Motivs, das dadurch Löcher bekommt; gib diesem Pixel die Hintergrundfarbe oder setze die Transparent-Ziffer der Kachel auf 0</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/skin/checks/colour_keys.cpp" />
            <source>tile {} ({}) has %n pixels close to its key colour {}, the first at {},{}, which will show as a fringe; paint the backdrop in exactly that colour and without anti-aliasing, or use alpha</source>
            <translation>
                <numerusform>Kachel {} ({}) hat %n Pixel nahe ihrer Transparenzfarbe {}, bei {},{}, das als Saum sichtbar bleibt; male den Hintergrund in genau dieser Farbe und ohne Kantenglättung, oder nutze Alpha</numerusform>
                <numerusform>Kachel {} ({}) hat %n Pixel nahe ihrer Transparenzfarbe {}, das erste bei {},{}, die als Saum sichtbar bleiben; male den Hintergrund in genau dieser Farbe und ohne Kantenglättung, oder nutze Alpha</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>green-blind players (deuteranopia)</source>
            <translation>grünblinde Spieler (Deuteranopie)</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>red-blind players (protanopia)</source>
            <translation>rotblinde Spieler (Protanopie)</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>blue-blind players (tritanopia)</source>
            <translation>blaublinde Spieler (Tritanopie)</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>{} looks like the bare {}; make it lighter or darker, or give it an outline</source>
            <translation>{} sieht aus wie {} ohne etwas darauf; mach es heller oder dunkler oder gib ihm eine Kontur</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>{} looks like the bare {} to {}; make it lighter or darker, or give it an outline</source>
            <translation>{0} sieht für {2} aus wie {1} ohne etwas darauf; mach es heller oder dunkler oder gib ihm eine Kontur</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>Goal looks like Floor; give it a mark that is lighter or darker than the floor</source>
            <translation>Goal sieht aus wie Floor; gib ihm eine Markierung, die heller oder dunkler ist als der Boden</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>Goal looks like Floor to {}; give it a mark that is lighter or darker than the floor</source>
            <translation>Goal sieht für {} aus wie Floor; gib ihm eine Markierung, die heller oder dunkler ist als der Boden</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>a box looks the same on and off a goal; give Pack_Goal another shape or brightness than Pack</source>
            <translation>eine Kiste sieht auf und neben einem Zielfeld gleich aus; gib Pack_Goal eine andere Form oder Helligkeit als Pack</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/contrast.cpp" />
            <source>a box looks the same on and off a goal to {}; give Pack_Goal another shape or brightness than Pack</source>
            <translation>eine Kiste sieht für {} auf und neben einem Zielfeld gleich aus; gib Pack_Goal eine andere Form oder Helligkeit als Pack</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/seams.cpp" />
            <source>its right edge does not continue into its left</source>
            <translation>die rechte Kante geht nicht in die linke über</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/seams.cpp" />
            <source>its bottom edge does not continue into its top</source>
            <translation>die untere Kante geht nicht in die obere über</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/seams.cpp" />
            <source>the background shows a seam when tiled: {}; shift it by half with wrap-around and paint over the line</source>
            <translation>der Hintergrund zeigt gekachelt eine Naht: {}; verschiebe ihn umlaufend um die Hälfte und übermale die Linie</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/seams.cpp" />
            <source>{} shows a seam when tiled: {}; shift it by half with wrap-around and paint over the line</source>
            <translation>{} zeigt gekachelt eine Naht: {}; verschiebe das Bild umlaufend um die Hälfte und übermale die Linie</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/wall_blocks.cpp" />
            <source>a 2x2 block of walls has a hole in its middle; paint a tile that covers it, and set Wall_Top, Wall_Top_X and Wall_Top_Y</source>
            <translation>ein 2x2-Block aus Wänden hat in der Mitte ein Loch; male eine Kachel, die es abdeckt, und setze Wall_Top, Wall_Top_X und Wall_Top_Y</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/wall_blocks.cpp" />
            <source>at {},{} Wall_Top is off the middle of a 2x2 block of walls; try Wall_Top_X = {} and Wall_Top_Y = {}</source>
            <translation>bei {},{} liegt Wall_Top nicht in der Mitte eines 2x2-Blocks aus Wänden; versuche Wall_Top_X = {} und Wall_Top_Y = {}</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/wall_blocks.cpp" />
            <source>Wall_Top leaves the hole in the middle of a 2x2 block of walls open; paint it so that it covers the hole</source>
            <translation>Wall_Top lässt das Loch in der Mitte eines 2x2-Blocks aus Wänden offen; male es so, dass es das Loch abdeckt</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/walls.cpp" />
            <source>the top edge of {} does not join the bottom edge of {}; paint the two edges alike</source>
            <translation>die obere Kante von {} passt nicht an die untere Kante von {}; male beide Kanten gleich</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/walls.cpp" />
            <source>the right edge of {} does not join the left edge of {}; paint the two edges alike</source>
            <translation>die rechte Kante von {} passt nicht an die linke Kante von {}; male beide Kanten gleich</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/walls.cpp" />
            <source>the bottom edge of {} does not join the top edge of {}; paint the two edges alike</source>
            <translation>die untere Kante von {} passt nicht an die obere Kante von {}; male beide Kanten gleich</translation>
        </message>
        <message>
            <location filename="../src/skin/checks/walls.cpp" />
            <source>the left edge of {} does not join the right edge of {}; paint the two edges alike</source>
            <translation>die linke Kante von {} passt nicht an die rechte Kante von {}; male beide Kanten gleich</translation>
        </message>
        <message>
            <location filename="../src/skin/large_sprites.cpp" />
            <source>a sprite of {} on a cell of {} is past the limit: it may reach {} cells beyond each side</source>
            <translation>ein Sprite von {} auf einer Zelle von {} überschreitet die Grenze: Es darf {} Zellen über jede Seite hinausragen</translation>
        </message>
        <message>
            <location filename="../src/skin/scaling.cpp" />
            <source>the tile width is {}; expected at least 1</source>
            <translation>die Kachelbreite ist {}; erwartet wird mindestens 1</translation>
        </message>
        <message>
            <location filename="../src/skin/scaling.cpp" />
            <source>at a width of {} px this skin is past the limit of {} px for a tile or {} megapixels for its background; the widest tile is {} px</source>
            <translation>bei einer Breite von {} px überschreitet dieser Skin die Grenze von {} px je Kachel oder {} Megapixeln für den Hintergrund; die breiteste mögliche Kachel hat {} px</translation>
        </message>
        <message>
            <location filename="../src/skin/tile_limits.cpp" />
            <source>tiles of {} are past the limit of {} px a side</source>
            <translation>Kacheln von {} überschreiten die Grenze von {} px je Seite</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/skin/tile_limits.cpp" />
            <source>%n tiles are past the limit of {}</source>
            <translation>
                <numerusform>%n Kachel überschreitet die Grenze von {}</numerusform>
                <numerusform>%n Kacheln überschreiten die Grenze von {}</numerusform>
            </translation>
        </message>
        <message numerus="yes">
            <location filename="../src/skin/tile_limits.cpp" />
            <source>%n tiles of {} are past the limit of {} megapixels</source>
            <translation>
                <numerusform>%n Kachel von {} überschreitet die Grenze von {} Megapixeln</numerusform>
                <numerusform>%n Kacheln von {} überschreiten die Grenze von {} Megapixeln</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/slicing/art_source.cpp" />
            <source>this is no art that can be read; expected a picture (PNG, BMP, JPEG or GIF), an atlas in XML or JSON, an Aseprite file, a Tiled .tsx, a folder or a zip</source>
            <translation>das ist keine lesbare Grafik; erwartet wird ein Bild (PNG, BMP, JPEG oder GIF), ein Atlas in XML oder JSON, eine Aseprite-Datei, eine .tsx von Tiled, ein Ordner oder ein Zip</translation>
        </message>
        <message>
            <location filename="../src/slicing/art_source.cpp" />
            <source>it holds no picture, but the zip {}; take that out and give it instead</source>
            <translation>darin ist kein Bild, aber das Zip {}; nimm es heraus und gib stattdessen dieses an</translation>
        </message>
        <message>
            <location filename="../src/slicing/art_source.cpp" />
            <source>it holds several atlases, of which {} is read; to use another, such as {}, give that file instead</source>
            <translation>es enthält mehrere Atlanten, von denen {} gelesen wird; für einen anderen, etwa {}, gib stattdessen diese Datei an</translation>
        </message>
        <message>
            <location filename="../src/slicing/art_source.cpp" />
            <source>it holds no picture</source>
            <translation>darin ist kein Bild</translation>
        </message>
        <message>
            <location filename="../src/slicing/art_source.cpp" />
            <source>a cell size is for a single picture; here the sprites have names</source>
            <translation>eine Zellengröße gilt für ein einzelnes Bild; hier haben die Sprites Namen</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite.cpp" />
            <source>the atlas does not show which frames these tags mean, so they name none: {}; pick the frames, or export it split by tags</source>
            <translation>der Atlas zeigt nicht, welche Frames diese Tags meinen, daher benennen sie keine: {}; wähle die Frames, oder exportiere ihn nach Tags getrennt</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite.cpp" />
            <source>some frames were left out of the atlas, and its tags are taken to count only the others; if that is wrong, export it with its empty frames</source>
            <translation>einige Frames fehlen im Atlas, und es wird angenommen, dass seine Tags nur die übrigen zählen; ist das falsch, exportiere ihn mit seinen leeren Frames</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite.cpp" />
            <source>the atlas holds several documents, layers or tags, and does not say where its slices belong; they are cut from the first, {}</source>
            <translation>der Atlas enthält mehrere Dokumente, Ebenen oder Tags und sagt nicht, wohin seine Slices gehören; sie werden aus dem ersten geschnitten, {}</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>the Aseprite file is cut short in frame {} of {}</source>
            <translation>die Aseprite-Datei bricht in Frame {} von {} ab</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>the Aseprite file is cut short in its header</source>
            <translation>die Aseprite-Datei bricht in ihrem Kopf ab</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>its header gives no frames, size or colour mode</source>
            <translation>ihr Kopf nennt keine Frames, keine Größe oder keinen Farbmodus</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>the frames of the Aseprite file, {} of {}, are together past the limit of {} megapixels</source>
            <translation>die Frames der Aseprite-Datei, {} zu je {}, überschreiten zusammen die Grenze von {} Megapixeln</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>frame {} cannot be read</source>
            <translation>Frame {} lässt sich nicht lesen</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>the layer {} is a tile map, which is not read</source>
            <translation>die Ebene {} ist eine Tilemap, die nicht gelesen wird</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>the layer {} has a blend mode other than Normal, which is not read</source>
            <translation>die Ebene {} hat einen anderen Mischmodus als Normal, der nicht gelesen wird</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>the group {} has an opacity of its own, which is not read</source>
            <translation>die Gruppe {} hat eine eigene Deckkraft, die nicht gelesen wird</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_file.cpp" />
            <source>the Aseprite file is damaged: {}; save it again from Aseprite</source>
            <translation>die Aseprite-Datei ist beschädigt: {}; speichere sie in Aseprite neu</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_reader.cpp" />
            <source>{}; in Aseprite, hide it or flatten the layers, or export a sprite sheet</source>
            <translation>{}; blende sie in Aseprite aus oder vereine die Ebenen, oder exportiere ein Sprite-Sheet</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_reader.cpp" />
            <source>the layer {} is {} pixels, past the limit of {} megapixels</source>
            <translation>die Ebene {} hat {} Pixel und überschreitet die Grenze von {} Megapixeln</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_reader.cpp" />
            <source>the visible layers of all frames are together past the limit of {} megapixels</source>
            <translation>die sichtbaren Ebenen aller Frames überschreiten zusammen die Grenze von {} Megapixeln</translation>
        </message>
        <message>
            <location filename="../src/slicing/aseprite_reader.cpp" />
            <source>the pixels of the layer {} in frame {} cannot be decoded</source>
            <translation>die Pixel der Ebene {} in Frame {} lassen sich nicht dekodieren</translation>
        </message>
        <message>
            <location filename="../src/slicing/json_atlas.cpp" />
            <source>the atlas is not valid JSON: {}</source>
            <translation>der Atlas ist kein gültiges JSON: {}</translation>
        </message>
        <message>
            <location filename="../src/slicing/json_atlas.cpp" />
            <source>the pages together are past the limit of {} megapixels</source>
            <translation>die Seiten überschreiten zusammen die Grenze von {} Megapixeln</translation>
        </message>
        <message>
            <location filename="../src/slicing/packed_frame.cpp" />
            <source>the rectangle of {}, {} at {},{}, is empty or leaves the image, which is {}</source>
            <translation>das Rechteck von {}, {} bei {},{}, ist leer oder ragt aus dem Bild, das {} misst</translation>
        </message>
        <message>
            <location filename="../src/slicing/packed_frame.cpp" />
            <source>{} is {} untrimmed, past the limit of {} megapixels</source>
            <translation>{} misst unbeschnitten {}, mehr als die Grenze von {} Megapixeln</translation>
        </message>
        <message>
            <location filename="../src/slicing/picks.cpp" />
            <source>{} is no pick from a sheet; expected a cell such as 3,0, a block such as 3,0-3,1, or pixels such as @48,0,16x28</source>
            <translation>{} ist keine Auswahl aus einem Sheet; erwartet wird eine Zelle wie 3,0, ein Block wie 3,0-3,1 oder Pixel wie @48,0,16x28</translation>
        </message>
        <message>
            <location filename="../src/slicing/picks.cpp" />
            <source>there is no sprite {}; the nearest name is {}</source>
            <translation>es gibt kein Sprite {}; der ähnlichste Name ist {}</translation>
        </message>
        <message numerus="yes">
            <location filename="../src/slicing/picks.cpp" />
            <source>{} names %n sprites, such as {} and {}; give more of the name</source>
            <translation>
                <numerusform>{} bezeichnet %n Sprite, etwa {} und {}; gib mehr vom Namen an</numerusform>
                <numerusform>{} bezeichnet %n Sprites, etwa {} und {}; gib mehr vom Namen an</numerusform>
            </translation>
        </message>
        <message>
            <location filename="../src/slicing/picks.cpp" />
            <source>{} is outside the sheet, which has {} cells; expected 0,0 to {},{}</source>
            <translation>{} liegt außerhalb des Sheets, das {} Zellen hat; erwartet wird 0,0 bis {},{}</translation>
        </message>
        <message>
            <location filename="../src/slicing/picks.cpp" />
            <source>{} is a place in a sheet, but here the sprites have names; a picture from a folder can be given as a source of its own</source>
            <translation>{} ist eine Stelle in einem Sheet, aber hier haben die Sprites Namen; ein Bild aus einem Ordner lässt sich als eigene Quelle angeben</translation>
        </message>
        <message>
            <location filename="../src/slicing/picks.cpp" />
            <source>{} does not begin with the name of a sheet; expected one of {}</source>
            <translation>{} beginnt nicht mit dem Namen eines Sheets; erwartet wird eines von {}</translation>
        </message>
        <message>
            <location filename="../src/slicing/picks.cpp" />
            <source>{} ends in no known turn; expected :flip, :cw, :ccw or :half</source>
            <translation>{} endet mit keiner bekannten Drehung; erwartet wird :flip, :cw, :ccw oder :half</translation>
        </message>
        <message>
            <location filename="../src/slicing/readers.cpp" />
            <source>its image {} is missing, so {} is used</source>
            <translation>das zugehörige Bild {} fehlt, daher wird {} verwendet</translation>
        </message>
        <message>
            <location filename="../src/slicing/readers.cpp" />
            <source>its image {}: {}</source>
            <translation>das zugehörige Bild {}: {}</translation>
        </message>
        <message>
            <location filename="../src/slicing/readers.cpp" />
            <source>there are more sprites than the limit of {}</source>
            <translation>es gibt mehr Sprites als die Grenze von {}</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>cells of {} with margin {} and spacing {} do not fit the sheet, which is {}; {}</source>
            <translation>Zellen von {} mit Rand {} und Abstand {} passen nicht zum Sheet, das {} misst; {}</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>no square size does, so check the margin and the spacing</source>
            <translation>keine quadratische Größe passt, prüfe also Rand und Abstand</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>these sizes do: {}</source>
            <translation>diese Größen passen: {}</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>a picture of {} is no whole number of cells of {}</source>
            <translation>ein Bild von {} ist keine ganze Zahl von Zellen zu {}</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>the rectangle {} holds no pixel</source>
            <translation>das Rechteck {} enthält kein Pixel</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>the rectangle {} reaches outside the sheet, which is {}</source>
            <translation>das Rechteck {} ragt aus dem Sheet heraus, das {} groß ist</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>the picture is {}, and does not show clearly how large its cells are</source>
            <translation>das Bild misst {} und zeigt nicht klar, wie groß seine Zellen sind</translation>
        </message>
        <message>
            <location filename="../src/slicing/sheet.cpp" />
            <source>a cell needs a size of at least 1 px, and margin and spacing cannot be negative</source>
            <translation>eine Zelle muss mindestens 1 px groß sein, und Rand und Abstand dürfen nicht negativ sein</translation>
        </message>
        <message>
            <location filename="../src/slicing/sources.cpp" />
            <source>this source and {} are both named {}, so a pick could not tell them apart; rename one</source>
            <translation>diese Quelle und {} heißen beide {}, eine Auswahl könnte sie also nicht unterscheiden; benenne eine um</translation>
        </message>
        <message>
            <location filename="../src/slicing/tile_set.cpp" />
            <source>the tile set is not well-formed XML: {}</source>
            <translation>der Kachelsatz ist kein wohlgeformtes XML: {}</translation>
        </message>
        <message>
            <location filename="../src/slicing/tile_set.cpp" />
            <source>the tile set has a second image; expected one, or one for each tile</source>
            <translation>der Kachelsatz hat ein zweites Bild; erwartet wird eines, oder eines je Kachel</translation>
        </message>
        <message>
            <location filename="../src/slicing/tile_set.cpp" />
            <source>the tile's rectangle, {} at {},{}, leaves its image, which is {}</source>
            <translation>das Rechteck der Kachel, {} bei {},{}, ragt aus ihrem Bild, das {} misst</translation>
        </message>
        <message>
            <location filename="../src/slicing/xml_atlas.cpp" />
            <source>the atlas is not well-formed XML: {}</source>
            <translation>der Atlas ist kein wohlgeformtes XML: {}</translation>
        </message>
        <message>
            <location filename="../src/vision/capture.cpp" />
            <source>the level has no box or not one man, so no picture of it gives a skin</source>
            <translation>das Level hat keine Kiste oder nicht genau eine Spielfigur, daher ergibt kein Bild davon einen Skin</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/pieces.cpp" />
            <source>the picture shows no {} of its own, so it was composed from the colour around the man</source>
            <translation>das Bild zeigt {} nicht eigens, daher wurde es aus der Farbe um die Spielfigur zusammengesetzt</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/pieces.cpp" />
            <source>the picture shows no {} of its own, so it was composed from the floor with a mark</source>
            <translation>das Bild zeigt {} nicht eigens, daher wurde es aus dem Boden mit einer Markierung zusammengesetzt</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/pieces.cpp" />
            <source>the picture shows no {} of its own, so it was composed from the box on a goal, faded</source>
            <translation>das Bild zeigt {} nicht eigens, daher wurde es aus der abgeblassten Kiste auf einem Zielfeld zusammengesetzt</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/pieces.cpp" />
            <source>the picture shows no {} of its own, so it was composed from the box with a mark</source>
            <translation>das Bild zeigt {} nicht eigens, daher wurde es aus der Kiste mit einer Markierung zusammengesetzt</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/pieces.cpp" />
            <source>the picture shows no {} of its own, so it was composed from the man, cut out of the floor</source>
            <translation>das Bild zeigt {} nicht eigens, daher wurde es aus der vom Boden freigestellten Spielfigur zusammengesetzt</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/pieces.cpp" />
            <source>the picture shows no {} of its own, so it was composed from the man, cut out of his goal</source>
            <translation>das Bild zeigt {} nicht eigens, daher wurde es aus der vom Zielfeld freigestellten Spielfigur zusammengesetzt</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/walls.cpp" />
            <source>the picture shows no {} of its own, so it was composed from the floor, faded</source>
            <translation>das Bild zeigt {} nicht eigens, daher wurde es aus dem abgeblassten Boden zusammengesetzt</translation>
        </message>
        <message>
            <location filename="../src/vision/capture/walls.cpp" />
            <source>the picture shows no {} of its own, so it was composed from quarters of the other walls</source>
            <translation>das Bild zeigt {} nicht eigens, daher wurde es aus Vierteln der anderen Wände zusammengesetzt</translation>
        </message>
        <message>
            <location filename="../src/vision/locating.cpp" />
            <source>the picture does not show this level: {}</source>
            <translation>das Bild zeigt nicht dieses Level: {}</translation>
        </message>
        <message>
            <location filename="../src/vision/locating.cpp" />
            <source>{} pixels are too few for its {} cells</source>
            <translation>{} Pixel sind zu wenig für seine {} Felder</translation>
        </message>
        <message>
            <location filename="../src/vision/locating.cpp" />
            <source>it differs in row {}, column {}; expected the level before its first move</source>
            <translation>es weicht in Zeile {}, Spalte {} ab; erwartet wird das Level vor dem ersten Zug</translation>
        </message>
        <message>
            <location filename="../src/vision/locating.cpp" />
            <source>no part of it has these {} cells; expected the whole level at its start, neither turned nor mirrored</source>
            <translation>kein Teil davon hat diese {} Felder; erwartet wird das ganze Level in der Ausgangsstellung, weder gedreht noch gespiegelt</translation>
        </message>
        <message>
            <location filename="../src/vision/scanning.cpp" />
            <source>the board is cut off at the top; expected all of its outer walls</source>
            <translation>das Spielfeld ist oben abgeschnitten; erwartet wurden alle seine Außenwände</translation>
        </message>
        <message>
            <location filename="../src/vision/scanning.cpp" />
            <source>the board is cut off on the right; expected all of its outer walls</source>
            <translation>das Spielfeld ist rechts abgeschnitten; erwartet wurden alle seine Außenwände</translation>
        </message>
        <message>
            <location filename="../src/vision/scanning.cpp" />
            <source>the board is cut off at the bottom; expected all of its outer walls</source>
            <translation>das Spielfeld ist unten abgeschnitten; erwartet wurden alle seine Außenwände</translation>
        </message>
        <message>
            <location filename="../src/vision/scanning.cpp" />
            <source>the board is cut off on the left; expected all of its outer walls</source>
            <translation>das Spielfeld ist links abgeschnitten; erwartet wurden alle seine Außenwände</translation>
        </message>
        <message>
            <location filename="../src/vision/scanning.cpp" />
            <source>the picture was not read</source>
            <translation>das Bild wurde nicht gelesen</translation>
        </message>
        <message>
            <location filename="../src/vision/scanning.cpp" />
            <source>no Sokoban board was found in this picture</source>
            <translation>in diesem Bild wurde kein Sokoban-Spielfeld gefunden</translation>
        </message>
    </context>
</TS>
