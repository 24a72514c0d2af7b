<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>The socket &quot;%1&quot; is %2 from the surface, and follows the nearest spot on it. If the model&apos;s scale or start pose changed, place it again.</source>
        <translation>Der Socket &quot;%1&quot; liegt %2 von der Oberfläche entfernt und folgt ihrer nächsten Stelle. Platzieren Sie ihn neu, falls sich Skalierung oder Startpose des Modells geändert haben.</translation>
    </message>
    <message>
        <source>Making LODs</source>
        <translation>LODs werden erstellt</translation>
    </message>
    <message>
        <source>piece %1 of &quot;%2&quot; by %3</source>
        <translation>Stück %1 von &quot;%2&quot; um %3</translation>
    </message>
    <message>
        <source>%1 of %2 pieces do not move rigidly in the baked frames: %3. The relative mode plays any deformation.</source>
        <translation>%1 von %2 Stücken bewegen sich in den gebakten Frames nicht starr: %3. Der Modus relative gibt jede Verformung wieder.</translation>
    </message>
    <message>
        <source>The model is not animated, so the bake holds one still frame. Add motion with --clips-from, --cache or --particles.</source>
        <translation>Das Modell ist nicht animiert, daher enthält der Bake nur ein Standbild. Fügen Sie mit --clips-from, --cache oder --particles Bewegung hinzu.</translation>
    </message>
    <message>
        <source>The event &quot;%1&quot; comes after the end of &quot;%2&quot;, and never fires.</source>
        <translation>Das Ereignis &quot;%1&quot; liegt nach dem Ende von &quot;%2&quot; und wird nie ausgelöst.</translation>
    </message>
    <message>
        <source>The range of &quot;%1&quot; is cut short, since its source ends at frame %2.</source>
        <translation>Der Bereich von &quot;%1&quot; wird gekürzt, da die Quelle bei Frame %2 endet.</translation>
    </message>
    <message>
        <source>The error of %1 exceeds the maximum of %2. Use more frames, the float encoding or the relative mode.</source>
        <translation>Die Abweichung von %1 überschreitet das Maximum von %2. Verwenden Sie mehr Frames, die Kodierung float oder den Modus relative.</translation>
    </message>
    <message>
        <source>Bones cannot play the morphs %1, so %2 vertices get corrections. --corrections off drops them.</source>
        <translation>Knochen können die Morphs %1 nicht wiedergeben, daher erhalten %2 Vertices Korrekturen. --corrections off lässt sie weg.</translation>
    </message>
    <message>
        <source>It is exact only for pieces that do not bend.</source>
        <translation>Nur für Stücke exakt, die sich nicht biegen.</translation>
    </message>
    <message>
        <source>Trying %1, %2</source>
        <translation>Versuch mit %1, %2</translation>
    </message>
    <message>
        <source>the texture&apos;s size</source>
        <translation>die Texturgröße</translation>
    </message>
    <message>
        <source>the texel reads</source>
        <translation>die Texelzugriffe</translation>
    </message>
    <message>
        <source>the time step</source>
        <translation>den Zeitschritt</translation>
    </message>
    <message>
        <source>the encoding</source>
        <translation>die Kodierung</translation>
    </message>
    <message>
        <source>the parts, which need bones to ride on</source>
        <translation>die Teile, die Knochen als Träger brauchen</translation>
    </message>
    <message>
        <source>the precision of floats</source>
        <translation>die Gleitkommagenauigkeit</translation>
    </message>
    <message>
        <source>%1, with %2 fitted bones</source>
        <translation>%1 mit %2 eingepassten Knochen</translation>
    </message>
    <message>
        <source>%1, with corrections for %2 vertices</source>
        <translation>%1 mit Korrekturen für %2 Vertices</translation>
    </message>
    <message>
        <source>Nothing stays within %1, given %2; the nearest is %3, in %4 frames for the source&apos;s %5.</source>
        <translation>Nichts bleibt innerhalb von %1, bedingt durch %2; am nächsten kommt %3, mit %4 Frames für die %5 der Quelle.</translation>
    </message>
    <message>
        <source>The smallest bake within %1, and the cheapest to draw at that size, is %2, in %3 frames for the source&apos;s %4.</source>
        <translation>Der kleinste Bake innerhalb von %1, und bei dieser Größe am schnellsten zu zeichnen, ist %2, mit %3 Frames für die %4 der Quelle.</translation>
    </message>
    <message>
        <source>The channel map would overwrite the model&apos;s own UV set %1.</source>
        <translation>Die Kanalbelegung würde das UV-Set %1 des Modells überschreiben.</translation>
    </message>
    <message>
        <source>Use set %1 or higher.</source>
        <translation>Verwenden Sie Set %1 oder höher.</translation>
    </message>
    <message>
        <source>The mesh&apos;s data UV channels are missing or were changed.</source>
        <translation>Die Daten-UV-Kanäle des Meshs fehlen oder wurden geändert.</translation>
    </message>
    <message>
        <source>Run boneless verify on the folder, or export again.</source>
        <translation>Führen Sie boneless verify für den Ordner aus oder exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>It uses all eight UV sets, and the bake needs one.</source>
        <translation>Alle acht UV-Sets sind belegt, und der Bake braucht eines.</translation>
    </message>
    <message>
        <source>Remove a UV set from the model.</source>
        <translation>Entfernen Sie ein UV-Set aus dem Modell.</translation>
    </message>
    <message>
        <source>Data channel %1 would overwrite the model&apos;s own UVs.</source>
        <translation>Datenkanal %1 würde die UVs des Modells überschreiben.</translation>
    </message>
    <message>
        <source>Use --data-channel %1 or higher, or remove that UV set from the model.</source>
        <translation>Verwenden Sie --data-channel %1 oder höher, oder entfernen Sie dieses UV-Set aus dem Modell.</translation>
    </message>
    <message>
        <source>Data channel %1 would overwrite the channel map or the zone bands.</source>
        <translation>Datenkanal %1 würde die Kanalbelegung oder die Zonenstreifen überschreiben.</translation>
    </message>
    <message>
        <source>Use --data-channel %1 or higher.</source>
        <translation>Verwenden Sie --data-channel %1 oder höher.</translation>
    </message>
    <message>
        <source>The motion, its corrections and the paint need a UV set each, and from set %1 there are too few.</source>
        <translation>Die Bewegung, ihre Korrekturen und die Bemalung brauchen je ein UV-Set, und ab Set %1 gibt es zu wenige.</translation>
    </message>
    <message>
        <source>Free a UV set, or use a lower --data-channel.</source>
        <translation>Geben Sie ein UV-Set frei oder wählen Sie für --data-channel einen kleineren Wert.</translation>
    </message>
    <message>
        <source>distinct sets of skin weights</source>
        <translation>verschiedene Sätze von Skin-Gewichten</translation>
    </message>
    <message>
        <source>distinct vertices to store in every frame</source>
        <translation>verschiedene Vertices, die in jedem Frame zu speichern sind</translation>
    </message>
    <message>
        <source>The skeletal mode keeps a skeleton&apos;s clips as they are, so it takes no simulation and no --root-motion.</source>
        <translation>Der Modus skeletal lässt die Clips eines Skeletts unverändert und erlaubt daher weder Simulationen noch --root-motion.</translation>
    </message>
    <message>
        <source>Use a baked mode, on which zones also work.</source>
        <translation>Verwenden Sie einen Bake-Modus; auch dort funktionieren Zonen.</translation>
    </message>
    <message>
        <source>There are no parts, so the mesh stands still. Make some in the editor&apos;s Parts tab.</source>
        <translation>Es gibt keine Teile, daher steht das Mesh still. Legen Sie im Editor auf dem Tab „Teile“ welche an.</translation>
    </message>
    <message>
        <source>glTF has no dual quaternions, and no skin that moves with its own node, so the export deforms differently from the source. The relative mode is exact.</source>
        <translation>glTF kennt weder duale Quaternionen noch Skins, die sich mit ihrem eigenen Knoten bewegen, daher verformt sich der Export anders als die Quelle. Der Modus relative ist exakt.</translation>
    </message>
    <message>
        <source>Measuring the error</source>
        <translation>Abweichung wird gemessen</translation>
    </message>
    <message>
        <source>The parts can move without limit.</source>
        <translation>Die Teile können sich unbegrenzt bewegen.</translation>
    </message>
    <message>
        <source>Lower their amplitudes.</source>
        <translation>Verringern Sie ihre Amplituden.</translation>
    </message>
    <message>
        <source>Measuring the parts</source>
        <translation>Teile werden gemessen</translation>
    </message>
    <message>
        <source>With the parts, the error of %1 exceeds the maximum. Use the float encoding, or soften the curves&apos; sharpest keys.</source>
        <translation>Mit den Teilen überschreitet die Abweichung von %1 das Maximum. Verwenden Sie die Kodierung float oder glätten Sie die schärfsten Keys der Kurven.</translation>
    </message>
    <message>
        <source>Nothing moves with %1 yet. Pick faces, or paint weights.</source>
        <translation>Mit %1 bewegt sich noch nichts. Wählen Sie Flächen oder malen Sie Gewichte.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; names the object &quot;%2&quot;, which the model lacks.</source>
        <translation>Die Schicht &quot;%1&quot; nennt das Objekt &quot;%2&quot;, das im Modell fehlt.</translation>
    </message>
    <message>
        <source>The fitted bones rest in another pose than the one that the pivots were placed in. Make the model&apos;s first frame its bind pose.</source>
        <translation>Die eingepassten Knochen ruhen in einer anderen Pose als der, in der die Pivots platziert wurden. Machen Sie den ersten Frame des Modells zu seiner Bindepose.</translation>
    </message>
    <message>
        <source>The skeletal mode adds only zones, and this project has parts.</source>
        <translation>Der Modus skeletal fügt nur Zonen hinzu, dieses Projekt hat aber Teile.</translation>
    </message>
    <message>
        <source>Use --mode skin, or remove the parts.</source>
        <translation>Verwenden Sie --mode skin oder entfernen Sie die Teile.</translation>
    </message>
    <message>
        <source>Applying the paint</source>
        <translation>Bemalung wird angewendet</translation>
    </message>
    <message>
        <source>The parts mode leaves out the model&apos;s own clips. The skin mode plays both.</source>
        <translation>Der Modus parts lässt die Clips des Modells weg. Der Modus skin gibt beides wieder.</translation>
    </message>
    <message>
        <source>pieces with pivots of their own</source>
        <translation>Stücke mit eigenem Pivot</translation>
    </message>
    <message>
        <source>distinct sets of part weights</source>
        <translation>verschiedene Sätze von Teilgewichten</translation>
    </message>
    <message>
        <source>frames to bake</source>
        <translation>zu bakende Frames</translation>
    </message>
    <message>
        <source>It has no bone &quot;%1&quot; for a socket.</source>
        <translation>Es gibt keinen Knochen &quot;%1&quot; für einen Socket.</translation>
    </message>
    <message>
        <source>Choose among %1.</source>
        <translation>Wählen Sie aus %1.</translation>
    </message>
    <message>
        <source>It has no piece %1 for a socket.</source>
        <translation>Es gibt kein Stück %1 für einen Socket.</translation>
    </message>
    <message>
        <source>Choose a number from 0 to %1.</source>
        <translation>Wählen Sie eine Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>The size %1 exceeds the maximum of %2.</source>
        <translation>Die Größe %1 überschreitet das Maximum von %2.</translation>
    </message>
    <message>
        <source>Add --max-size %1.</source>
        <translation>Fügen Sie --max-size %1 hinzu.</translation>
    </message>
    <message>
        <source>The pivots and curves of the parts do not fit the texture.</source>
        <translation>Die Pivots und Kurven der Teile passen nicht in die Textur.</translation>
    </message>
    <message>
        <source>Allow a size of %1x%2.</source>
        <translation>Erlauben Sie eine Größe von %1x%2.</translation>
    </message>
    <message>
        <source>fewer clips</source>
        <translation>weniger Clips</translation>
    </message>
    <message>
        <source>fewer clips, or --mode skin or rigid</source>
        <translation>weniger Clips oder --mode skin bzw. rigid</translation>
    </message>
    <message>
        <source>The bake has %1 frames, and only %2 fit %3.</source>
        <translation>Der Bake hat %1 Frames, aber nur %2 passen in %3.</translation>
    </message>
    <message>
        <source>within the maximum size of %1</source>
        <translation>die Maximalgröße von %1</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Mögliche Abhilfen: %1.</translation>
    </message>
    <message>
        <source>Encoding transforms</source>
        <translation>Transformationen werden kodiert</translation>
    </message>
    <message>
        <source>It is a simulation, which has no bones for the skin mode.</source>
        <translation>Dies ist eine Simulation, die keine Knochen für den Modus skin hat.</translation>
    </message>
    <message>
        <source>Fit some with --bones, or use --mode rigid for solid pieces, or --mode relative.</source>
        <translation>Passen Sie mit --bones welche ein, oder verwenden Sie --mode rigid für feste Stücke oder --mode relative.</translation>
    </message>
    <message>
        <source>The morphs %1 are lost in %2 mode. The relative mode keeps them, and so does a skin with corrections.</source>
        <translation>Die Morphs %1 gehen im Modus %2 verloren. Der Modus relative erhält sie, ebenso ein Skin mit Korrekturen.</translation>
    </message>
    <message>
        <source>Dual-quaternion skinning plays as linear skinning in skin mode. The relative mode keeps it.</source>
        <translation>Dual-Quaternion-Skinning wird im Modus skin als lineares Skinning wiedergegeben. Der Modus relative erhält es.</translation>
    </message>
    <message>
        <source>Vertices have up to %1 influences, of which only the heaviest %2 are kept.</source>
        <translation>Vertices haben bis zu %1 Einflüsse, von denen nur die stärksten %2 erhalten bleiben.</translation>
    </message>
    <message>
        <source>It has %1 bones, and the skin mode blends at most %2.</source>
        <translation>Es gibt %1 Knochen, und der Modus skin mischt höchstens %2.</translation>
    </message>
    <message>
        <source>Use --mode rigid or --mode relative.</source>
        <translation>Verwenden Sie --mode rigid oder --mode relative.</translation>
    </message>
    <message>
        <source>The components %1 lose some of the motion, which needs %2.</source>
        <translation>Mit den Komponenten %1 geht ein Teil der Bewegung verloren; sie braucht %2.</translation>
    </message>
    <message>
        <source>Parts cannot stack on the %1 mode, which holds no rotation to carry them.</source>
        <translation>Teile lassen sich nicht auf den Modus %1 aufsetzen, da er keine Rotation enthält, die sie mitführt.</translation>
    </message>
    <message>
        <source>Use --mode skin, with --bones to fit a skin to any motion.</source>
        <translation>Verwenden Sie --mode skin, mit --bones, um einen Skin an jede Bewegung anzupassen.</translation>
    </message>
    <message>
        <source>Encoding frames</source>
        <translation>Frames werden kodiert</translation>
    </message>
    <message>
        <source>Finding ranges</source>
        <translation>Wertebereiche werden ermittelt</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>sie endet zu früh</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>The file is damaged: %1.</source>
        <translation>Die Datei ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>Export or copy it again.</source>
        <translation>Exportieren oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Use fewer frames, clips or meshes.</source>
        <translation>Verwenden Sie weniger Frames, Clips oder Meshes.</translation>
    </message>
    <message>
        <source>It could not be processed: %1.</source>
        <translation>Die Verarbeitung ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>Check its name and folder.</source>
        <translation>Prüfen Sie Namen und Ordner.</translation>
    </message>
    <message>
        <source>It is a folder or a device, not a file.</source>
        <translation>Dies ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation>Geben Sie eine Datei an.</translation>
    </message>
    <message>
        <source>The file may not be read.</source>
        <translation>Die Datei darf nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>Prüfen Sie die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Check the disk.</source>
        <translation>Prüfen Sie den Datenträger.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Check the folder, its permissions and the free space.</source>
        <translation>Prüfen Sie den Ordner, seine Zugriffsrechte und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Der Ordner kann nicht erstellt werden.</translation>
    </message>
    <message>
        <source>Check that no file has its name, and that you may write there.</source>
        <translation>Prüfen Sie, ob eine Datei denselben Namen hat und ob Sie dort schreiben dürfen.</translation>
    </message>
    <message>
        <source>levels of nesting</source>
        <translation>Verschachtelungsebenen</translation>
    </message>
    <message>
        <source>The JSON is not valid at line %1.</source>
        <translation>Das JSON ist in Zeile %1 ungültig.</translation>
    </message>
    <message>
        <source>Look there for a stray or missing comma, quote or bracket, or for a single backslash.</source>
        <translation>Suchen Sie dort nach überzähligen oder fehlenden Kommas, Anführungszeichen oder Klammern oder nach einem einzelnen Backslash.</translation>
    </message>
    <message>
        <source>it holds a number out of range</source>
        <translation>sie enthält eine Zahl außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>The top level</source>
        <translation>Die oberste Ebene</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 muss %2 sein.</translation>
    </message>
    <message>
        <source>%1 is missing; it must be %2.</source>
        <translation>%1 fehlt; der Wert muss %2 sein.</translation>
    </message>
    <message>
        <source>Correct it in a text editor.</source>
        <translation>Korrigieren Sie dies in einem Texteditor.</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>eine Liste von %1 Zahlen</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>It has %1 %2, and the limit is %3.</source>
        <translation>Es gibt %1 %2; die Grenze liegt bei %3.</translation>
    </message>
    <message>
        <source>Split or reduce it; if it should not be that large, the file is damaged.</source>
        <translation>Teilen oder reduzieren Sie den Inhalt; sollte er gar nicht so groß sein, ist die Datei beschädigt.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>The folder holds no export: it has no NAME.boneless.json.</source>
        <translation>Der Ordner enthält keinen Export: NAME.boneless.json fehlt.</translation>
    </message>
    <message>
        <source>Name the folder that bake wrote.</source>
        <translation>Geben Sie den Ordner an, den bake geschrieben hat.</translation>
    </message>
    <message>
        <source>The folder holds several exports.</source>
        <translation>Der Ordner enthält mehrere Exporte.</translation>
    </message>
    <message>
        <source>Name one of %1.</source>
        <translation>Geben Sie einen davon an: %1.</translation>
    </message>
    <message>
        <source>It is neither PNG nor EXR: it was recompressed into another format, or is damaged.</source>
        <translation>Die Datei ist weder PNG noch EXR: Sie wurde in ein anderes Format umkomprimiert oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Export again.</source>
        <translation>Exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>The texture was resized from %1x%2 to %3x%4.</source>
        <translation>Die Textur wurde von %1x%2 auf %3x%4 skaliert.</translation>
    </message>
    <message>
        <source>Export again, and turn off resizing for it.</source>
        <translation>Exportieren Sie erneut und schalten Sie die Größenänderung für sie ab.</translation>
    </message>
    <message>
        <source>Export to another folder, or replace this export with --force.</source>
        <translation>Exportieren Sie in einen anderen Ordner oder ersetzen Sie diesen Export mit --force.</translation>
    </message>
    <message>
        <source>The export would replace its own source.</source>
        <translation>Der Export würde seine eigene Quelle ersetzen.</translation>
    </message>
    <message>
        <source>Export to another folder.</source>
        <translation>Exportieren Sie in einen anderen Ordner.</translation>
    </message>
    <message>
        <source>This file is in the way, and is not from an earlier export.</source>
        <translation>Diese Datei ist im Weg und stammt nicht aus einem früheren Export.</translation>
    </message>
    <message>
        <source>Export to another folder, or replace it with --force.</source>
        <translation>Exportieren Sie in einen anderen Ordner oder ersetzen Sie sie mit --force.</translation>
    </message>
    <message>
        <source>it was saved with a lossy EXR compression</source>
        <translation>sie wurde mit einer verlustbehafteten EXR-Kompression gespeichert</translation>
    </message>
    <message>
        <source>its %1 channel is gone</source>
        <translation>ihr Kanal %1 fehlt</translation>
    </message>
    <message>
        <source>its 32-bit floats were reduced to 16 bits</source>
        <translation>ihre 32-Bit-Gleitkommawerte wurden auf 16 Bit reduziert</translation>
    </message>
    <message>
        <source>Writing the texture</source>
        <translation>Textur wird geschrieben</translation>
    </message>
    <message>
        <source>bytes of FBX</source>
        <translation>Bytes an FBX-Daten</translation>
    </message>
    <message>
        <source>Check the folder, its permissions and the free space. The earlier export is as it was.</source>
        <translation>Prüfen Sie den Ordner, seine Zugriffsrechte und den freien Speicherplatz. Der frühere Export ist unverändert.</translation>
    </message>
    <message>
        <source>Another export is writing to this folder.</source>
        <translation>Ein anderer Export schreibt gerade in diesen Ordner.</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation>Versuchen Sie es erneut, wenn er fertig ist.</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>In den Ordner kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Check its permissions and the free space.</source>
        <translation>Prüfen Sie die Zugriffsrechte und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>a folder has its name</source>
        <translation>ein Ordner hat denselben Namen</translation>
    </message>
    <message>
        <source>it cannot be replaced</source>
        <translation>sie lässt sich nicht ersetzen</translation>
    </message>
    <message>
        <source>The mesh cannot be written as GLB.</source>
        <translation>Das Mesh kann nicht als GLB geschrieben werden.</translation>
    </message>
    <message>
        <source>Use fewer vertices.</source>
        <translation>Verwenden Sie weniger Vertices.</translation>
    </message>
    <message>
        <source>small enough for the texture</source>
        <translation>klein genug für die Textur</translation>
    </message>
    <message>
        <source>a mode other than auto</source>
        <translation>ein anderer Modus als auto</translation>
    </message>
    <message>
        <source>a list of at least one clip</source>
        <translation>eine Liste mit mindestens einem Clip</translation>
    </message>
    <message>
        <source>a file name without a folder</source>
        <translation>ein Dateiname ohne Ordner</translation>
    </message>
    <message>
        <source>It is not the manifest of an export.</source>
        <translation>Dies ist nicht das Manifest eines Exports.</translation>
    </message>
    <message>
        <source>The export is from a newer Boneless.</source>
        <translation>Der Export stammt aus einer neueren Version von Boneless.</translation>
    </message>
    <message>
        <source>Update Boneless to open it.</source>
        <translation>Aktualisieren Sie Boneless, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>a list of at least one mesh</source>
        <translation>eine Liste mit mindestens einem Mesh</translation>
    </message>
    <message>
        <source>a list with an entry for each motion</source>
        <translation>eine Liste mit einem Eintrag je Bewegung</translation>
    </message>
    <message>
        <source>laid out as the mode, the elements and the clips imply</source>
        <translation>passend zu Modus, Elementen und Clips aufgebaut</translation>
    </message>
    <message>
        <source>a list with an entry for each part</source>
        <translation>eine Liste mit einem Eintrag je Teil</translation>
    </message>
    <message>
        <source>it cannot be read as PNG (%1)</source>
        <translation>sie lässt sich nicht als PNG lesen (%1)</translation>
    </message>
    <message>
        <source>It is a PNG, which cannot hold this encoding.</source>
        <translation>Dies ist ein PNG, das diese Kodierung nicht aufnehmen kann.</translation>
    </message>
    <message>
        <source>it is no longer 8-bit RGBA</source>
        <translation>sie ist kein 8-Bit-RGBA mehr</translation>
    </message>
    <message>
        <source>%1 is gone from the export.</source>
        <translation>%1 fehlt im Export.</translation>
    </message>
    <message>
        <source>Export again, and import it as linear data: no sRGB, no compression, no resizing.</source>
        <translation>Exportieren Sie erneut und importieren Sie die Textur als lineare Daten: kein sRGB, keine Kompression, keine Größenänderung.</translation>
    </message>
    <message>
        <source>The texture&apos;s values are intact, but it has gained a colour profile, by which some importers change its gamma.</source>
        <translation>Die Werte der Textur sind intakt, aber sie hat ein Farbprofil erhalten, nach dem manche Importer ihr Gamma ändern.</translation>
    </message>
    <message>
        <source>The texture was flipped upside down.</source>
        <translation>Die Textur wurde vertikal gespiegelt.</translation>
    </message>
    <message>
        <source>The texture&apos;s gamma was changed, as by an sRGB conversion.</source>
        <translation>Das Gamma der Textur wurde geändert, etwa durch eine sRGB-Konvertierung.</translation>
    </message>
    <message>
        <source>The texture&apos;s values changed: it was recompressed with loss, edited, or is from another bake.</source>
        <translation>Die Werte der Textur haben sich geändert: Sie wurde verlustbehaftet neu komprimiert, bearbeitet oder stammt aus einem anderen Bake.</translation>
    </message>
    <message>
        <source>The texture was recompressed with loss: %1.</source>
        <translation>Die Textur wurde verlustbehaftet neu komprimiert: %1.</translation>
    </message>
    <message>
        <source>Export again, and keep all UV sets unquantised in later tools.</source>
        <translation>Exportieren Sie erneut und lassen Sie in nachfolgenden Programmen alle UV-Sets unquantisiert.</translation>
    </message>
    <message>
        <source>The mesh has lost UV channels: it has %1, and needs %2.</source>
        <translation>Das Mesh hat UV-Kanäle verloren: Es hat %1 und braucht %2.</translation>
    </message>
    <message>
        <source>The mesh is from another bake, or was reshaped.</source>
        <translation>Das Mesh stammt aus einem anderen Bake oder wurde umgeformt.</translation>
    </message>
    <message>
        <source>Export again, and keep the mesh with its texture.</source>
        <translation>Exportieren Sie erneut und halten Sie das Mesh mit seiner Textur zusammen.</translation>
    </message>
    <message>
        <source>The mesh&apos;s data UV channels were rounded, rescaled or overwritten.</source>
        <translation>Die Daten-UV-Kanäle des Meshs wurden gerundet, skaliert oder überschrieben.</translation>
    </message>
    <message>
        <source>The shader&apos;s constants disagree with the manifest: %1.</source>
        <translation>Die Konstanten des Shaders widersprechen dem Manifest: %1.</translation>
    </message>
    <message>
        <source>Export again, and keep the shader with its texture.</source>
        <translation>Exportieren Sie erneut und halten Sie den Shader mit seiner Textur zusammen.</translation>
    </message>
    <message>
        <source>The source %1 is not here, so it was not compared.</source>
        <translation>Die Quelle %1 ist nicht vorhanden und wurde daher nicht verglichen.</translation>
    </message>
    <message>
        <source>The source has changed since this export.</source>
        <translation>Die Quelle hat sich seit diesem Export geändert.</translation>
    </message>
    <message>
        <source>Finding hinges and slides</source>
        <translation>Dreh- und Schubgelenke werden gesucht</translation>
    </message>
    <message>
        <source>bone-frames</source>
        <translation>Knochen-Frames</translation>
    </message>
    <message>
        <source>Sampling bones</source>
        <translation>Knochen werden abgetastet</translation>
    </message>
    <message>
        <source>The joint &quot;%1&quot; would need %2 curves, and a part has at most %3.</source>
        <translation>Das Gelenk &quot;%1&quot; bräuchte %2 Kurven, ein Teil hat aber höchstens %3.</translation>
    </message>
    <message>
        <source>Choose fewer clips, or use the skin mode.</source>
        <translation>Wählen Sie weniger Clips oder verwenden Sie den Modus skin.</translation>
    </message>
    <message>
        <source>It is a simulation, which has no joints to make parts of.</source>
        <translation>Dies ist eine Simulation, die keine Gelenke hat, aus denen Teile werden könnten.</translation>
    </message>
    <message>
        <source>Use --mode auto.</source>
        <translation>Verwenden Sie --mode auto.</translation>
    </message>
    <message>
        <source>Fitting pieces</source>
        <translation>Stücke werden eingepasst</translation>
    </message>
    <message>
        <source>vertex-frames to fit bones to</source>
        <translation>Vertex-Frames zum Einpassen von Knochen</translation>
    </message>
    <message>
        <source>Sampling the motion</source>
        <translation>Bewegung wird abgetastet</translation>
    </message>
    <message>
        <source>Fitting bones</source>
        <translation>Knochen werden eingepasst</translation>
    </message>
    <message>
        <source>a transform is not a number</source>
        <translation>eine Transformation ist keine Zahl</translation>
    </message>
    <message>
        <source>This format needs boneless-assimp, which is missing.</source>
        <translation>Dieses Format braucht boneless-assimp, das fehlt.</translation>
    </message>
    <message>
        <source>Keep it in the same folder as Boneless.</source>
        <translation>Legen Sie es in denselben Ordner wie Boneless.</translation>
    </message>
    <message>
        <source>No temporary folder can be made.</source>
        <translation>Es kann kein temporärer Ordner erstellt werden.</translation>
    </message>
    <message>
        <source>Check the free space.</source>
        <translation>Prüfen Sie den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>reading it did not end within %1 seconds</source>
        <translation>das Lesen war nach %1 Sekunden nicht beendet</translation>
    </message>
    <message>
        <source>it crashed the reader for its format</source>
        <translation>sie hat das Leseprogramm für ihr Format zum Absturz gebracht</translation>
    </message>
    <message>
        <source>This format opens through Blender, and &quot;%1&quot; was not found.</source>
        <translation>Dieses Format wird über Blender geöffnet, und &quot;%1&quot; wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>This build of Blender cannot read .%1 files.</source>
        <translation>Dieser Blender-Build kann keine .%1-Dateien lesen.</translation>
    </message>
    <message>
        <source>The vertex count of &quot;%1&quot; changes at frame %2.</source>
        <translation>Die Vertexanzahl von &quot;%1&quot; ändert sich bei Frame %2.</translation>
    </message>
    <message>
        <source>Remove or apply the modifier that adds and removes vertices.</source>
        <translation>Entfernen Sie den Modifikator, der Vertices hinzufügt und entfernt, oder wenden Sie ihn an.</translation>
    </message>
    <message>
        <source>Blender could not open it: %1.</source>
        <translation>Blender konnte die Datei nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>If it is from a newer Blender, name that one with --blender; otherwise save it again.</source>
        <translation>Stammt sie aus einem neueren Blender, geben Sie dieses mit --blender an; andernfalls speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>On %1, modifiers below the armature are applied before it, so bends differ a little from Blender&apos;s. Move the armature to the end of the stack.</source>
        <translation>Bei %1 werden Modifikatoren unterhalb der Armatur vor ihr angewendet, daher weichen Biegungen leicht von Blender ab. Verschieben Sie die Armatur ans Ende des Stapels.</translation>
    </message>
    <message>
        <source>No temporary folder can be made for Blender.</source>
        <translation>Für Blender kann kein temporärer Ordner erstellt werden.</translation>
    </message>
    <message>
        <source>Blender did not finish with it in 30 minutes.</source>
        <translation>Blender ist damit nicht in 30 Minuten fertig geworden.</translation>
    </message>
    <message>
        <source>Blender stopped while reading it.</source>
        <translation>Blender wurde beim Lesen der Datei beendet.</translation>
    </message>
    <message>
        <source>The cache has %1 points and the mesh has %2, and its first frame does not lie on the mesh.</source>
        <translation>Der Cache hat %1 Punkte, das Mesh %2, und sein erster Frame liegt nicht auf dem Mesh.</translation>
    </message>
    <message>
        <source>Export both from the same object, the mesh as OBJ or FBX or at the cache&apos;s first frame.</source>
        <translation>Exportieren Sie beide aus demselben Objekt, das Mesh als OBJ oder FBX oder beim ersten Frame des Caches.</translation>
    </message>
    <message>
        <source>The cache has no points for %1, which it leaves still.</source>
        <translation>Der Cache hat keine Punkte für %1; dort bewegt sich nichts.</translation>
    </message>
    <message>
        <source>its header gives no points or no frames</source>
        <translation>ihr Header nennt keine Punkte oder keine Frames</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>it ends too early, after %1 of its %2 frames</source>
        <translation>sie endet zu früh, nach %1 von %2 Frames</translation>
    </message>
    <message>
        <source>Point %1 of frame %2 is not a number (NaN or infinite).</source>
        <translation>Punkt %1 in Frame %2 ist keine Zahl (NaN oder unendlich).</translation>
    </message>
    <message>
        <source>The simulation may have blown up there: mend it, and export it again.</source>
        <translation>Die Simulation ist dort womöglich explodiert: Korrigieren Sie sie und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>it does not start as a PC2 file does</source>
        <translation>sie beginnt nicht wie eine PC2-Datei</translation>
    </message>
    <message>
        <source>its start frame or sample rate makes no sense</source>
        <translation>ihr Startframe oder ihre Abtastrate ist ungültig</translation>
    </message>
    <message>
        <source>It is not a point cache that can be read.</source>
        <translation>Dies ist kein lesbarer Punkt-Cache.</translation>
    </message>
    <message>
        <source>Export the cache as PC2, MDD or numbered OBJ files.</source>
        <translation>Exportieren Sie den Cache als PC2, MDD oder nummerierte OBJ-Dateien.</translation>
    </message>
    <message>
        <source>It holds no animation.</source>
        <translation>Die Datei enthält keine Animation.</translation>
    </message>
    <message>
        <source>Export it again with its animation.</source>
        <translation>Exportieren Sie sie erneut mit ihrer Animation.</translation>
    </message>
    <message>
        <source>None of its bones (%1) is in the model.</source>
        <translation>Keiner ihrer Knochen (%1) kommt im Modell vor.</translation>
    </message>
    <message>
        <source>Use clips made for this rig, or give the bones the same names.</source>
        <translation>Verwenden Sie Clips für dieses Rig oder geben Sie den Knochen dieselben Namen.</translation>
    </message>
    <message>
        <source>%1 moves bones that the model lacks: %2.</source>
        <translation>%1 bewegt Knochen, die im Modell fehlen: %2.</translation>
    </message>
    <message>
        <source>line %1 is not valid FBX</source>
        <translation>Zeile %1 ist kein gültiges FBX</translation>
    </message>
    <message>
        <source>It is big-endian FBX.</source>
        <translation>Dies ist Big-Endian-FBX.</translation>
    </message>
    <message>
        <source>Export it again on a current computer.</source>
        <translation>Exportieren Sie die Datei auf einem aktuellen Computer erneut.</translation>
    </message>
    <message>
        <source>bytes of unpacked data</source>
        <translation>Bytes an entpackten Daten</translation>
    </message>
    <message>
        <source>a record overruns its own length</source>
        <translation>ein Datensatz überschreitet seine eigene Länge</translation>
    </message>
    <message>
        <source>a value has an unknown type</source>
        <translation>ein Wert hat einen unbekannten Typ</translation>
    </message>
    <message>
        <source>an array is shorter than it claims</source>
        <translation>ein Array ist kürzer als angegeben</translation>
    </message>
    <message>
        <source>a compressed array cannot be unpacked</source>
        <translation>ein komprimiertes Array lässt sich nicht entpacken</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>The %1 of &quot;%2&quot; is animated, and plays as if it were not. Bake the animation into plain translation, rotation and scale.</source>
        <translation>Die Eigenschaft %1 von &quot;%2&quot; ist animiert, wird aber unanimiert wiedergegeben. Baken Sie die Animation in einfache Verschiebung, Rotation und Skalierung.</translation>
    </message>
    <message>
        <source>a curve of &quot;%1&quot; has more or fewer values than keys</source>
        <translation>eine Kurve von &quot;%1&quot; hat mehr oder weniger Werte als Keys</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has keys with ease (velocity), which is ignored. Export with Bake Animation on.</source>
        <translation>&quot;%1&quot; hat Keys mit Ease (Velocity), was ignoriert wird. Exportieren Sie mit der Option „Bake Animation“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a curve that cycles or continues beyond its keys, where it holds still instead. Export with Bake Animation on.</source>
        <translation>&quot;%1&quot; hat eine Kurve, die sich wiederholt oder über ihre Keys hinaus fortsetzt; dort steht sie stattdessen still. Exportieren Sie mit der Option „Bake Animation“.</translation>
    </message>
    <message>
        <source>It is in the old FBX %1 format.</source>
        <translation>Die Datei hat das alte Format FBX %1.</translation>
    </message>
    <message>
        <source>Export it as FBX 2011 or later.</source>
        <translation>Exportieren Sie sie als FBX 2011 oder neuer.</translation>
    </message>
    <message>
        <source>it is not FBX, or it ends too early</source>
        <translation>sie ist kein FBX oder endet zu früh</translation>
    </message>
    <message>
        <source>face corners</source>
        <translation>Flächenecken</translation>
    </message>
    <message>
        <source>a face&apos;s index names a vertex that does not exist</source>
        <translation>ein Flächenindex nennt einen Vertex, der nicht existiert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a bad index to a vertex</source>
        <translation>&quot;%1&quot; hat einen ungültigen Vertexindex</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several skins, and only the first plays. Merge them before exporting.</source>
        <translation>&quot;%1&quot; hat mehrere Skins, und nur der erste wird wiedergegeben. Führen Sie sie vor dem Export zusammen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has additive skin weights, which play as normalised ones. Normalise them before exporting.</source>
        <translation>&quot;%1&quot; hat additive Skin-Gewichte, die als normalisierte wiedergegeben werden. Normalisieren Sie sie vor dem Export.</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a NURBS surface, and is left out. Convert it to polygons before exporting.</source>
        <translation>&quot;%1&quot; ist eine NURBS-Fläche und wird weggelassen. Wandeln Sie sie vor dem Export in Polygone um.</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>The cache of &quot;%1&quot;, &quot;%2&quot;, is missing or is not PC2, so the mesh holds still. Add a PC2 or MDD file with --cache.</source>
        <translation>Der Cache von &quot;%1&quot;, &quot;%2&quot;, fehlt oder ist kein PC2, daher steht das Mesh still. Fügen Sie mit --cache eine PC2- oder MDD-Datei hinzu.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is moved by the constraint &quot;%2&quot;, which is not played. Export with Bake Animation on.</source>
        <translation>&quot;%1&quot; wird vom Constraint &quot;%2&quot; bewegt, der nicht wiedergegeben wird. Exportieren Sie mit der Option „Bake Animation“.</translation>
    </message>
    <message>
        <source>None of its bones, such as %1, is in the model.</source>
        <translation>Keiner ihrer Knochen, etwa %1, kommt im Modell vor.</translation>
    </message>
    <message>
        <source>Export the garment with the body&apos;s skeleton.</source>
        <translation>Exportieren Sie das Kleidungsstück mit dem Skelett des Körpers.</translation>
    </message>
    <message>
        <source>The bones %1 of %2 are not in the model, and only follow their parents.</source>
        <translation>Die Knochen %1 aus %2 kommen im Modell nicht vor und folgen nur ihren Eltern.</translation>
    </message>
    <message>
        <source>its Draco data cannot be decoded</source>
        <translation>ihre Draco-Daten lassen sich nicht dekodieren</translation>
    </message>
    <message>
        <source>its meshopt data cannot be decoded</source>
        <translation>ihre meshopt-Daten lassen sich nicht dekodieren</translation>
    </message>
    <message>
        <source>It is glTF version %1.</source>
        <translation>Die Datei hat die glTF-Version %1.</translation>
    </message>
    <message>
        <source>Export it as glTF 2.0.</source>
        <translation>Exportieren Sie sie als glTF 2.0.</translation>
    </message>
    <message>
        <source>It requires the glTF extension %1, which is not supported.</source>
        <translation>Die Datei erfordert die glTF-Erweiterung %1, die nicht unterstützt wird.</translation>
    </message>
    <message>
        <source>Export it without that extension.</source>
        <translation>Exportieren Sie sie ohne diese Erweiterung.</translation>
    </message>
    <message>
        <source>Its data file &quot;%1&quot; is missing.</source>
        <translation>Die zugehörige Datendatei &quot;%1&quot; fehlt.</translation>
    </message>
    <message>
        <source>Put it beside the .gltf file.</source>
        <translation>Legen Sie sie neben die .gltf-Datei.</translation>
    </message>
    <message>
        <source>its binary data ends too early</source>
        <translation>ihre Binärdaten enden zu früh</translation>
    </message>
    <message>
        <source>a mesh has a bad index to its data</source>
        <translation>ein Mesh hat einen ungültigen Index auf seine Daten</translation>
    </message>
    <message>
        <source>an accessor reaches past the end of its data</source>
        <translation>ein Accessor reicht über das Ende seiner Daten hinaus</translation>
    </message>
    <message>
        <source>an accessor has an unknown number type</source>
        <translation>ein Accessor hat einen unbekannten Zahlentyp</translation>
    </message>
    <message>
        <source>its structure is not that of glTF</source>
        <translation>ihre Struktur entspricht nicht glTF</translation>
    </message>
    <message>
        <source>an accessor has the wrong type for its use</source>
        <translation>ein Accessor hat den falschen Typ für seine Verwendung</translation>
    </message>
    <message>
        <source>vertices or values in one array</source>
        <translation>Vertices oder Werte in einem Array</translation>
    </message>
    <message>
        <source>a sparse accessor has a bad index</source>
        <translation>ein Sparse-Accessor hat einen ungültigen Index</translation>
    </message>
    <message>
        <source>it has a bad index, %1, into a list of %2</source>
        <translation>sie hat den ungültigen Index %1 in eine Liste der Länge %2</translation>
    </message>
    <message>
        <source>a mesh&apos;s arrays differ in length</source>
        <translation>die Arrays eines Meshs sind verschieden lang</translation>
    </message>
    <message>
        <source>The points and lines of &quot;%1&quot; are left out; only faces are baked.</source>
        <translation>Die Punkte und Linien von &quot;%1&quot; werden weggelassen; nur Flächen werden gebakt.</translation>
    </message>
    <message>
        <source>an animation has fewer values than keys</source>
        <translation>eine Animation hat weniger Werte als Keys</translation>
    </message>
    <message>
        <source>its hierarchy has a cycle, or a node with two parents</source>
        <translation>ihre Hierarchie hat einen Zyklus oder einen Knoten mit zwei Eltern</translation>
    </message>
    <message>
        <source>a skin has fewer matrices than joints</source>
        <translation>ein Skin hat weniger Matrizen als Gelenke</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is left out. %2</source>
        <translation>Die Textur &quot;%1&quot; wird weggelassen. %2</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; was not found. Put it beside the model.</source>
        <translation>Die Textur &quot;%1&quot; wurde nicht gefunden. Legen Sie sie neben das Modell.</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; cannot be read. Save it as PNG or JPEG.</source>
        <translation>Die Textur &quot;%1&quot; kann nicht gelesen werden. Speichern Sie sie als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>A point cache holds no faces.</source>
        <translation>Ein Punkt-Cache enthält keine Flächen.</translation>
    </message>
    <message>
        <source>Open its mesh, and add this file with --cache.</source>
        <translation>Öffnen Sie sein Mesh und fügen Sie diese Datei mit --cache hinzu.</translation>
    </message>
    <message>
        <source>Only the program that wrote this scene can read it.</source>
        <translation>Nur das Programm, das diese Szene geschrieben hat, kann sie lesen.</translation>
    </message>
    <message>
        <source>Export it as FBX or glTF.</source>
        <translation>Exportieren Sie sie als FBX oder glTF.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>It has no mesh named &quot;%1&quot;.</source>
        <translation>Es gibt kein Mesh namens &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>It holds no faces: it is cut short, is not OBJ, or has only points and lines.</source>
        <translation>Die Datei enthält keine Flächen: Sie ist abgeschnitten, kein OBJ oder hat nur Punkte und Linien.</translation>
    </message>
    <message>
        <source>Export it again with faces.</source>
        <translation>Exportieren Sie sie erneut mit Flächen.</translation>
    </message>
    <message>
        <source>vertices or more</source>
        <translation>Vertices oder mehr</translation>
    </message>
    <message>
        <source>has a face with the bad index %1</source>
        <translation>hat eine Fläche mit dem ungültigen Index %1</translation>
    </message>
    <message>
        <source>has a face corner without a vertex</source>
        <translation>hat eine Flächenecke ohne Vertex</translation>
    </message>
    <message>
        <source>has a face with fewer than three corners</source>
        <translation>hat eine Fläche mit weniger als drei Ecken</translation>
    </message>
    <message>
        <source>The material file &quot;%1&quot; was not found. Put it beside the model.</source>
        <translation>Die Materialdatei &quot;%1&quot; wurde nicht gefunden. Legen Sie sie neben das Modell.</translation>
    </message>
    <message>
        <source>The material file &quot;%1&quot; is left out. %2</source>
        <translation>Die Materialdatei &quot;%1&quot; wird weggelassen. %2</translation>
    </message>
    <message>
        <source>Name the frames like cloth_0001.obj.</source>
        <translation>Benennen Sie die Frames wie cloth_0001.obj.</translation>
    </message>
    <message>
        <source>Reading the OBJ sequence</source>
        <translation>OBJ-Sequenz wird gelesen</translation>
    </message>
    <message>
        <source>The vertex count changes at frame %1, from %2 to %3.</source>
        <translation>Die Vertexanzahl ändert sich bei Frame %1 von %2 auf %3.</translation>
    </message>
    <message>
        <source>Export the same vertices in every frame; or, if these files are separate models, add --no-sequence.</source>
        <translation>Exportieren Sie in jedem Frame dieselben Vertices; sind diese Dateien getrennte Modelle, fügen Sie --no-sequence hinzu.</translation>
    </message>
    <message>
        <source>A particle asks for the mesh &quot;%1&quot;, which the model lacks.</source>
        <translation>Ein Partikel verlangt das Mesh &quot;%1&quot;, das im Modell fehlt.</translation>
    </message>
    <message>
        <source>Use the name or the number, from 0, of one of the model&apos;s meshes.</source>
        <translation>Verwenden Sie den Namen oder die Nummer (ab 0) eines Meshs des Modells.</translation>
    </message>
    <message>
        <source>vertices or more, over all particles</source>
        <translation>Vertices oder mehr über alle Partikel</translation>
    </message>
    <message>
        <source>Every particle has a scale of zero at the start.</source>
        <translation>Alle Partikel haben am Anfang die Skalierung null.</translation>
    </message>
    <message>
        <source>Start the animation where the particles are whole.</source>
        <translation>Beginnen Sie die Animation dort, wo die Partikel ihre volle Größe haben.</translation>
    </message>
    <message>
        <source>It holds no animated objects to use as particles.</source>
        <translation>Die Datei enthält keine animierten Objekte, die als Partikel dienen können.</translation>
    </message>
    <message>
        <source>The model&apos;s own animation is left out, since it follows the particles.</source>
        <translation>Die eigene Animation des Modells wird weggelassen, da es den Partikeln folgt.</translation>
    </message>
    <message>
        <source>No row names the columns of a particle table.</source>
        <translation>Keine Zeile benennt die Spalten einer Partikeltabelle.</translation>
    </message>
    <message>
        <source>Start the table with the row: frame, id, x, y, z.</source>
        <translation>Beginnen Sie die Tabelle mit der Zeile: frame, id, x, y, z.</translation>
    </message>
    <message>
        <source>The table has no column &quot;%1&quot;.</source>
        <translation>Die Tabelle hat keine Spalte &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Add it, or correct its name in the header row.</source>
        <translation>Fügen Sie sie hinzu oder korrigieren Sie ihren Namen in der Kopfzeile.</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; in column %2, where a number belongs</source>
        <translation>enthält &quot;%1&quot; in Spalte %2, wo eine Zahl stehen muss</translation>
    </message>
    <message>
        <source>Row %1 %2.</source>
        <translation>Zeile %1 %2.</translation>
    </message>
    <message>
        <source>Correct or delete that row.</source>
        <translation>Korrigieren oder löschen Sie diese Zeile.</translation>
    </message>
    <message>
        <source>has more values than the header has names; decimal commas need quotes or semicolons between the values</source>
        <translation>hat mehr Werte als die Kopfzeile Namen; Dezimalkommas erfordern Anführungszeichen oder Semikolons zwischen den Werten</translation>
    </message>
    <message>
        <source>has no id</source>
        <translation>hat keine ID</translation>
    </message>
    <message>
        <source>repeats particle %1 at frame %2</source>
        <translation>wiederholt Partikel %1 in Frame %2</translation>
    </message>
    <message>
        <source>The table has a header but no particles.</source>
        <translation>Die Tabelle hat eine Kopfzeile, aber keine Partikel.</translation>
    </message>
    <message>
        <source>Export it again.</source>
        <translation>Exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>has too few numbers</source>
        <translation>hat zu wenige Zahlen</translation>
    </message>
    <message>
        <source>has &quot;%1&quot;, which is not a number</source>
        <translation>enthält &quot;%1&quot;, was keine Zahl ist</translation>
    </message>
    <message>
        <source>line %1 %2</source>
        <translation>Zeile %1 %2</translation>
    </message>
    <message>
        <source>Its vertices move too freely for bones, so the relative mode fits, which stores each in every frame.</source>
        <translation>Die Vertices bewegen sich zu frei für Knochen, daher passt der Modus relative, der jeden in jedem Frame speichert.</translation>
    </message>
    <message>
        <source>%1 fitted bones play this deformation, so the skin mode fits.</source>
        <translation>%1 eingepasste Knochen geben diese Verformung wieder, daher passt der Modus skin.</translation>
    </message>
    <message>
        <source>Bones move most of it and morphs move %1 vertices, so a skin with corrections fits.</source>
        <translation>Knochen bewegen das meiste und Morphs %1 Vertices, daher passt ein Skin mit Korrekturen.</translation>
    </message>
    <message>
        <source>It moves as %1 solid pieces, so the rigid mode fits.</source>
        <translation>Das Modell bewegt sich als %1 feste Stücke, daher passt der Modus rigid.</translation>
    </message>
    <message>
        <source>%1 bones hold its motion, so the skin mode fits.</source>
        <translation>%1 Knochen tragen die Bewegung, daher passt der Modus skin.</translation>
    </message>
    <message>
        <source>It has no motion to bake, so the parts mode fits: paint masks and place pivots. Waves and parameters take no memory and no texel reads; a curve takes about 1 kB and 2 reads.</source>
        <translation>Es gibt keine Bewegung zu baken, daher passt der Modus parts: Malen Sie Masken und platzieren Sie Pivots. Wellen und Parameter brauchen weder Speicher noch Texelzugriffe; eine Kurve braucht etwa 1 kB und 2 Zugriffe.</translation>
    </message>
    <message>
        <source>That takes %1 and up to %2 texel reads a vertex, for any number of instances.</source>
        <translation>Das braucht %1 und bis zu %2 Texelzugriffe je Vertex, für beliebig viele Instanzen.</translation>
    </message>
    <message>
        <source>With so few joints it can also become parts, whose curves you can edit and drive from the game.</source>
        <translation>Bei so wenigen Gelenken können daraus auch Teile werden, deren Kurven Sie bearbeiten und aus dem Spiel steuern können.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>%1 frames of %2 vertices</source>
        <translation>%1 Frames mit %2 Vertices</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%1 vertices</source>
        <translation>%1 Vertices</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>%1 (parameters: %2)</source>
        <translation>%1 (Parameter: %2)</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Stücke</translation>
    </message>
    <message>
        <source>%1 (%2), %3 a vertex</source>
        <translation>%1 (%2), %3 je Vertex</translation>
    </message>
    <message>
        <source>Texel reads</source>
        <translation>Texelzugriffe</translation>
    </message>
    <message>
        <source>%1 a vertex at most</source>
        <translation>höchstens %1 je Vertex</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>%1 at most, %2 RMS</source>
        <translation>höchstens %1, %2 RMS</translation>
    </message>
    <message>
        <source>Between frames</source>
        <translation>Zwischen Frames</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>Normalen</translation>
    </message>
    <message>
        <source>%1° at most</source>
        <translation>höchstens %1°</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>Sockets</translation>
    </message>
    <message>
        <source>%1 at most</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>the last frame repeats the first (seam %1)</source>
        <translation>der letzte Frame wiederholt den ersten (Naht %1)</translation>
    </message>
    <message>
        <source>the last frame leads into the first (%1 apart)</source>
        <translation>der letzte Frame führt in den ersten über (Abstand %1)</translation>
    </message>
    <message>
        <source>a single pose</source>
        <translation>eine einzelne Pose</translation>
    </message>
    <message>
        <source>jumps by %1 when it loops</source>
        <translation>springt beim Wiederholen um %1</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>Kleinste</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>Knapp</translation>
    </message>
    <message>
        <source>Frames that fit</source>
        <translation>Platz für Frames</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>%1 (needs %2)</source>
        <translation>%1 (nötig: %2)</translation>
    </message>
    <message>
        <source>It does not fit.</source>
        <translation>Passt nicht hinein.</translation>
    </message>
    <message>
        <source>It has no clip &quot;%1&quot;.</source>
        <translation>Es gibt keinen Clip &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>It has no parameter &quot;%1&quot;.</source>
        <translation>Es gibt keinen Parameter &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>It has none.</source>
        <translation>Es gibt gar keine.</translation>
    </message>
    <message>
        <source>It has no zone &quot;%1&quot;.</source>
        <translation>Es gibt keine Zone &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Make zones in the editor, or with --find-zones or --zones-from-uv.</source>
        <translation>Legen Sie Zonen im Editor oder mit --find-zones oder --zones-from-uv an.</translation>
    </message>
    <message>
        <source>Give a zone&apos;s name, or a number from 0 to 31.</source>
        <translation>Geben Sie den Namen einer Zone oder eine Zahl von 0 bis 31 an.</translation>
    </message>
    <message>
        <source>a skin weight is not a number</source>
        <translation>ein Skin-Gewicht ist keine Zahl</translation>
    </message>
    <message>
        <source>a vertex lands millions of kilometres away, or on a value that is not a number</source>
        <translation>ein Vertex landet Millionen Kilometer entfernt oder auf einem Wert, der keine Zahl ist</translation>
    </message>
    <message>
        <source>It holds no mesh.</source>
        <translation>Die Datei enthält kein Mesh.</translation>
    </message>
    <message>
        <source>If it holds only animation, open the rigged model and add this file with --clips-from.</source>
        <translation>Enthält sie nur Animation, öffnen Sie das geriggte Modell und fügen Sie diese Datei mit --clips-from hinzu.</translation>
    </message>
    <message>
        <source>the morph &quot;%1&quot; holds a bad index or a value that is not a number</source>
        <translation>der Morph &quot;%1&quot; enthält einen ungültigen Index oder einen Wert, der keine Zahl ist</translation>
    </message>
    <message>
        <source>a node&apos;s parent does not exist</source>
        <translation>der Elternknoten eines Knotens existiert nicht</translation>
    </message>
    <message>
        <source>its units or axes make no sense</source>
        <translation>ihre Einheiten oder Achsen sind ungültig</translation>
    </message>
    <message>
        <source>the transform of &quot;%1&quot; is not a number</source>
        <translation>die Transformation von &quot;%1&quot; ist keine Zahl</translation>
    </message>
    <message>
        <source>the cache of &quot;%1&quot; does not fit its mesh</source>
        <translation>der Cache von &quot;%1&quot; passt nicht zu seinem Mesh</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a joint, morph or material that does not exist or is not a number</source>
        <translation>&quot;%1&quot; hat ein Gelenk, einen Morph oder ein Material, das nicht existiert oder keine Zahl ist</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; has keys that are missing, out of order or not numbers</source>
        <translation>der Clip &quot;%1&quot; hat Keys, die fehlen, falsch sortiert oder keine Zahlen sind</translation>
    </message>
    <message>
        <source>frames in one clip</source>
        <translation>Frames in einem Clip</translation>
    </message>
    <message>
        <source>the material &quot;%1&quot; has a value that makes no sense</source>
        <translation>das Material &quot;%1&quot; hat einen ungültigen Wert</translation>
    </message>
    <message>
        <source>a vertex position is not a number</source>
        <translation>eine Vertexposition ist keine Zahl</translation>
    </message>
    <message>
        <source>a vertex colour or UV is not a number</source>
        <translation>eine Vertexfarbe oder UV-Koordinate ist keine Zahl</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>Dreiecke</translation>
    </message>
    <message>
        <source>clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>its hierarchy has a cycle, in which a node is its own ancestor</source>
        <translation>ihre Hierarchie hat einen Zyklus, in dem ein Knoten sein eigener Vorfahr ist</translation>
    </message>
    <message>
        <source>It has no &quot;%1&quot; for a mask to start from.</source>
        <translation>Es gibt kein &quot;%1&quot; als Ausgangspunkt für eine Maske.</translation>
    </message>
    <message>
        <source>Paint the mask instead.</source>
        <translation>Malen Sie die Maske stattdessen.</translation>
    </message>
    <message>
        <source>Carrying the paint over</source>
        <translation>Bemalung wird übertragen</translation>
    </message>
    <message>
        <source>A part or a parameter has no name.</source>
        <translation>Ein Teil oder ein Parameter hat keinen Namen.</translation>
    </message>
    <message>
        <source>Give it one.</source>
        <translation>Vergeben Sie einen.</translation>
    </message>
    <message>
        <source>Give one another name.</source>
        <translation>Benennen Sie eines von beiden um.</translation>
    </message>
    <message>
        <source>A motion of the part &quot;%1&quot; %2.</source>
        <translation>Eine Bewegung des Teils &quot;%1&quot; %2.</translation>
    </message>
    <message>
        <source>has an axis of no length</source>
        <translation>hat eine Achse ohne Länge</translation>
    </message>
    <message>
        <source>Give it a direction.</source>
        <translation>Geben Sie ihr eine Richtung.</translation>
    </message>
    <message>
        <source>uses the parameter &quot;%1&quot;, which does not exist</source>
        <translation>verwendet den Parameter &quot;%1&quot;, der nicht existiert</translation>
    </message>
    <message>
        <source>Add it to the parameters.</source>
        <translation>Fügen Sie ihn den Parametern hinzu.</translation>
    </message>
    <message>
        <source>spins, but does not turn</source>
        <translation>nutzt die Dauerdrehung, ist aber keine Drehung</translation>
    </message>
    <message>
        <source>Use a saw wave to repeat a slide.</source>
        <translation>Verwenden Sie einen Sägezahn, um eine Verschiebung zu wiederholen.</translation>
    </message>
    <message>
        <source>is in a clip named &quot;%1&quot;</source>
        <translation>gehört zu einem Clip namens &quot;%1&quot;</translation>
    </message>
    <message>
        <source>has curve keys out of order</source>
        <translation>hat falsch sortierte Kurven-Keys</translation>
    </message>
    <message>
        <source>List them by rising time.</source>
        <translation>Ordnen Sie sie nach aufsteigender Zeit.</translation>
    </message>
    <message>
        <source>Two parts have the id %1.</source>
        <translation>Zwei Teile haben die ID %1.</translation>
    </message>
    <message>
        <source>Give one another id, from 1 to 255.</source>
        <translation>Geben Sie einem eine andere ID von 1 bis 255.</translation>
    </message>
    <message>
        <source>A parent of the part &quot;%1&quot; does not exist.</source>
        <translation>Ein übergeordnetes Teil von &quot;%1&quot; existiert nicht.</translation>
    </message>
    <message>
        <source>Give the id of another part, or 0.</source>
        <translation>Geben Sie die ID eines anderen Teils oder 0 an.</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; lies inside itself, or more than %2 deep.</source>
        <translation>Das Teil &quot;%1&quot; liegt in sich selbst oder mehr als %2 Ebenen tief.</translation>
    </message>
    <message>
        <source>Give it another parent.</source>
        <translation>Ordnen Sie es einem anderen Teil unter.</translation>
    </message>
    <message>
        <source>There can be at most %1 parts.</source>
        <translation>Es kann höchstens %1 Teile geben.</translation>
    </message>
    <message>
        <source>Put pieces that move alike in one part, and give each piece its own pivot.</source>
        <translation>Fassen Sie gleich bewegte Stücke in einem Teil zusammen und geben Sie jedem Stück einen eigenen Pivot.</translation>
    </message>
    <message>
        <source>Two parts are named &quot;%1&quot;.</source>
        <translation>Zwei Teile heißen &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Two parameters are named &quot;%1&quot;.</source>
        <translation>Zwei Parameter heißen &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The parameter &quot;%1&quot; has no range.</source>
        <translation>Der Parameter &quot;%1&quot; hat keinen Wertebereich.</translation>
    </message>
    <message>
        <source>Make its maximum larger than its minimum.</source>
        <translation>Setzen Sie sein Maximum höher als sein Minimum.</translation>
    </message>
    <message>
        <source>motions of one part</source>
        <translation>Bewegungen in einem Teil</translation>
    </message>
    <message>
        <source>The channel map names the part %1, which does not exist.</source>
        <translation>Die Kanalbelegung nennt das Teil %1, das nicht existiert.</translation>
    </message>
    <message>
        <source>Give the id of a part, or 0.</source>
        <translation>Geben Sie die ID eines Teils oder 0 an.</translation>
    </message>
    <message>
        <source>The channel map writes two values to &quot;%1&quot;.</source>
        <translation>Die Kanalbelegung schreibt zwei Werte in &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Choose another channel for one.</source>
        <translation>Wählen Sie für einen davon einen anderen Kanal.</translation>
    </message>
    <message>
        <source>There is nothing of that kind outside the parts that exist.</source>
        <translation>Außerhalb der vorhandenen Teile gibt es nichts dieser Art.</translation>
    </message>
    <message>
        <source>It is not animated.</source>
        <translation>Das Modell ist nicht animiert.</translation>
    </message>
    <message>
        <source>Choose among %1, or a number from 0 to %2.</source>
        <translation>Wählen Sie aus %1 oder eine Zahl von 0 bis %2.</translation>
    </message>
    <message>
        <source>Two clips would be named &quot;%1&quot;.</source>
        <translation>Zwei Clips würden &quot;%1&quot; heißen.</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; ends at frame %2, before the start frame %3.</source>
        <translation>Der Clip &quot;%1&quot; endet bei Frame %2, vor dem Startframe %3.</translation>
    </message>
    <message>
        <source>Start earlier, or leave that clip out. Frames count from 0.</source>
        <translation>Beginnen Sie früher oder lassen Sie diesen Clip weg. Frames zählen ab 0.</translation>
    </message>
    <message>
        <source>like &quot;object:Slide&quot;, &quot;material:Steel&quot;, &quot;alpha:3&quot;, &quot;color:r&quot; or &quot;bone:Head&quot;</source>
        <translation>ein Wert wie &quot;object:Slide&quot;, &quot;material:Steel&quot;, &quot;alpha:3&quot;, &quot;color:r&quot; oder &quot;bone:Head&quot;</translation>
    </message>
    <message>
        <source>like &quot;1mm&quot; or &quot;0.1%&quot;</source>
        <translation>ein Wert wie &quot;1mm&quot; oder &quot;0.1%&quot;</translation>
    </message>
    <message>
        <source>&quot;auto&quot;, &quot;tight&quot; or like &quot;512x256&quot;</source>
        <translation>&quot;auto&quot;, &quot;tight&quot; oder ein Wert wie &quot;512x256&quot;</translation>
    </message>
    <message>
        <source>compressed data as Boneless wrote it</source>
        <translation>ein komprimierter Datenblock aus Boneless</translation>
    </message>
    <message>
        <source>The piece that the socket &quot;%1&quot; followed is gone. Place the socket again.</source>
        <translation>Das Stück, dem der Socket &quot;%1&quot; folgte, existiert nicht mehr. Platzieren Sie den Socket neu.</translation>
    </message>
    <message>
        <source>The model has changed since it was painted. Masks, pivots and sockets were carried over.</source>
        <translation>Das Modell hat sich seit dem Bemalen geändert. Masken, Pivots und Sockets wurden übertragen.</translation>
    </message>
    <message>
        <source>The model has changed since it was painted. The paint was carried over, but is doubtful on %1 triangles of %2. Check them in the editor.</source>
        <translation>Das Modell hat sich seit dem Bemalen geändert. Die Bemalung wurde übertragen, ist aber auf %1 Dreiecken von %2 unsicher. Prüfen Sie diese im Editor.</translation>
    </message>
    <message>
        <source>The project&apos;s masks do not fit the surface that is stored with them.</source>
        <translation>Die Masken des Projekts passen nicht zu der mit ihnen gespeicherten Oberfläche.</translation>
    </message>
    <message>
        <source>If two versions were merged, take the masks and the surface from the same one.</source>
        <translation>Wurden zwei Versionen zusammengeführt, nehmen Sie Masken und Oberfläche aus derselben.</translation>
    </message>
    <message>
        <source>It is not a Boneless project.</source>
        <translation>Dies ist kein Boneless-Projekt.</translation>
    </message>
    <message>
        <source>Open a model, or a project saved by Boneless.</source>
        <translation>Öffnen Sie ein Modell oder ein mit Boneless gespeichertes Projekt.</translation>
    </message>
    <message>
        <source>The project is from a newer Boneless.</source>
        <translation>Das Projekt stammt aus einer neueren Version von Boneless.</translation>
    </message>
    <message>
        <source>the model&apos;s file</source>
        <translation>die Datei des Modells</translation>
    </message>
    <message>
        <source>The project&apos;s %1 means nothing, and is ignored. Check the spelling.</source>
        <translation>%1 im Projekt ist unbekannt und wird ignoriert. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>Finding what the garments cover</source>
        <translation>Verdeckung durch die Kleidung wird ermittelt</translation>
    </message>
    <message>
        <source>A margin for finding zones is more than a fifth of the model&apos;s size.</source>
        <translation>Ein Abstand für die Zonensuche beträgt mehr als ein Fünftel der Modellgröße.</translation>
    </message>
    <message>
        <source>Make it smaller.</source>
        <translation>Verringern Sie ihn.</translation>
    </message>
    <message>
        <source>The layer name &quot;%1&quot; is empty, or too like another.</source>
        <translation>Der Schichtname &quot;%1&quot; ist leer oder einem anderen zu ähnlich.</translation>
    </message>
    <message>
        <source>Give the layer another name.</source>
        <translation>Geben Sie der Schicht einen anderen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; hides zones of &quot;%2&quot;, which is not a layer below it.</source>
        <translation>&quot;%1&quot; blendet Zonen von &quot;%2&quot; aus, das keine Schicht darunter ist.</translation>
    </message>
    <message>
        <source>List the layers from the body outward.</source>
        <translation>Ordnen Sie die Schichten vom Körper nach außen.</translation>
    </message>
    <message>
        <source>Zone %1 of &quot;%2&quot; has no name, or shares its name or number.</source>
        <translation>Zone %1 von &quot;%2&quot; hat keinen Namen, oder ihr Name oder ihre Nummer ist doppelt vergeben.</translation>
    </message>
    <message>
        <source>Give each zone of a layer its own.</source>
        <translation>Geben Sie jeder Zone einer Schicht einen eigenen Namen und eine eigene Nummer.</translation>
    </message>
    <message>
        <source>It has no UV set %1 to read zones from.</source>
        <translation>Es gibt kein UV-Set %1, aus dem Zonen gelesen werden könnten.</translation>
    </message>
    <message>
        <source>It has %1, counted from 0.</source>
        <translation>Es gibt %1, gezählt ab 0.</translation>
    </message>
    <message>
        <source>There is no garment to find zones for.</source>
        <translation>Es gibt kein Kleidungsstück, für das Zonen gesucht werden könnten.</translation>
    </message>
    <message>
        <source>Make garments of some of %1, in the Zones tab or with --layer; or add a file with --garment.</source>
        <translation>Machen Sie einige von %1 zu Kleidungsstücken, auf dem Tab „Zonen“ oder mit --layer, oder fügen Sie mit --garment eine Datei hinzu.</translation>
    </message>
    <message>
        <source>The texture is too large to preview on this graphics card.</source>
        <translation>Die Textur ist für eine Vorschau auf dieser Grafikkarte zu groß.</translation>
    </message>
    <message>
        <source>Exporting still works.</source>
        <translation>Der Export funktioniert trotzdem.</translation>
    </message>
    <message>
        <source>The graphics card cannot hold the preview.</source>
        <translation>Die Vorschau passt nicht in die Grafikkarte.</translation>
    </message>
    <message>
        <source>Lower the maximum texture size. Exporting still works.</source>
        <translation>Verringern Sie die maximale Texturgröße. Der Export funktioniert trotzdem.</translation>
    </message>
    <message>
        <source>The preview shader does not compile: %1</source>
        <translation>Der Vorschau-Shader lässt sich nicht kompilieren: %1</translation>
    </message>
    <message>
        <source>Please report this.</source>
        <translation>Bitte melden Sie dies.</translation>
    </message>
    <message>
        <source>Several nodes are named &quot;%1&quot;, and this format cannot tell which one moves. Give them distinct names, or export as glTF or FBX.</source>
        <translation>Mehrere Knoten heißen &quot;%1&quot;, und dieses Format kann nicht angeben, welcher sich bewegt. Vergeben Sie eindeutige Namen oder exportieren Sie als glTF oder FBX.</translation>
    </message>
    <message>
        <source>Files that end in &quot;.%1&quot; cannot be read.</source>
        <translation>Dateien mit der Endung &quot;.%1&quot; können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Export it as glTF, FBX or OBJ.</source>
        <translation>Exportieren Sie als glTF, FBX oder OBJ.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>A PC2 or MDD point cache, or one file of an OBJ sequence</source>
        <translation>Ein PC2- oder MDD-Punkt-Cache oder eine Datei einer OBJ-Sequenz</translation>
    </message>
    <message>
        <source>The frame rate of a cache, sequence or particle table (the file&apos;s, or 30)</source>
        <translation>Die Framerate eines Caches, einer Sequenz oder Partikeltabelle (die der Datei oder 30)</translation>
    </message>
    <message>
        <source>Open a numbered OBJ file alone</source>
        <translation>Eine nummerierte OBJ-Datei einzeln öffnen</translation>
    </message>
    <message>
        <source>Add another file&apos;s clips to the rig; repeatable</source>
        <translation>Dem Rig die Clips einer anderen Datei hinzufügen; wiederholbar</translation>
    </message>
    <message>
        <source>A CSV table or an animated model whose particles the mesh follows</source>
        <translation>Eine CSV-Tabelle oder ein animiertes Modell, dessen Partikeln das Mesh folgt</translation>
    </message>
    <message>
        <source>How the mesh follows the particles</source>
        <translation>Wie das Mesh den Partikeln folgt</translation>
    </message>
    <message>
        <source>Keep only this mesh; repeatable</source>
        <translation>Nur dieses Mesh behalten; wiederholbar</translation>
    </message>
    <message>
        <source>Scale the model, on top of its own units</source>
        <translation>Das Modell zusätzlich zu seinen Einheiten skalieren</translation>
    </message>
    <message>
        <source>The model&apos;s up axis, where the file has it wrong</source>
        <translation>Die Hochachse des Modells, falls sie in der Datei falsch ist</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Bake only this clip; repeatable</source>
        <translation>Nur diesen Clip baken; wiederholbar</translation>
    </message>
    <message>
        <source>Frames to bake for each second (the file&apos;s rate)</source>
        <translation>Zu bakende Frames je Sekunde (die Rate der Datei)</translation>
    </message>
    <message>
        <source>The first source frame of each clip, from 0</source>
        <translation>Der erste Quellframe jedes Clips, ab 0</translation>
    </message>
    <message>
        <source>How many source frames of each clip</source>
        <translation>Die Anzahl der Quellframes jedes Clips</translation>
    </message>
    <message>
        <source>Above 1 skips frames, below 1 adds subframes; speed stays the same</source>
        <translation>Über 1 überspringt Frames, unter 1 fügt Subframes ein; das Tempo bleibt gleich</translation>
    </message>
    <message>
        <source>Make a clip of some frames of another; repeatable</source>
        <translation>Einen Clip aus Frames eines anderen erstellen; wiederholbar</translation>
    </message>
    <message>
        <source>Rename a clip; repeatable</source>
        <translation>Einen Clip umbenennen; wiederholbar</translation>
    </message>
    <message>
        <source>The frames and step of one clip; repeatable</source>
        <translation>Frames und Schritt eines Clips; wiederholbar</translation>
    </message>
    <message>
        <source>How all clips, or one, play on past the end; repeatable</source>
        <translation>Wie alle Clips oder einer nach dem Ende weiterlaufen; wiederholbar</translation>
    </message>
    <message>
        <source>Whether frames are interpolated; repeatable</source>
        <translation>Ob Frames interpoliert werden; wiederholbar</translation>
    </message>
    <message>
        <source>A named event; repeatable</source>
        <translation>Ein benanntes Ereignis; wiederholbar</translation>
    </message>
    <message>
        <source>Keep the model in place, and export its travel as a track</source>
        <translation>Das Modell am Ort halten und seinen Weg als Spur exportieren</translation>
    </message>
    <message>
        <source>Export a transform track; repeatable</source>
        <translation>Eine Transformationsspur exportieren; wiederholbar</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Bake</translation>
    </message>
    <message>
        <source>What the texture stores (auto)</source>
        <translation>Was die Textur speichert (auto)</translation>
    </message>
    <message>
        <source>How it stores numbers (packed, or the auto mode&apos;s choice)</source>
        <translation>Wie sie Zahlen speichert (packed oder die Wahl des Modus auto)</translation>
    </message>
    <message>
        <source>How much of the shading frame moves (normal)</source>
        <translation>Wie viel vom Tangentenraum sich mitbewegt (normal)</translation>
    </message>
    <message>
        <source>What is kept of each transform (the smallest that loses nothing)</source>
        <translation>Was von jeder Transformation erhalten bleibt (das Kleinste ohne Verlust)</translation>
    </message>
    <message>
        <source>The most bones a vertex (8)</source>
        <translation>Höchstzahl der Knochen je Vertex (8)</translation>
    </message>
    <message>
        <source>Fit this many bones to any deformation, for the skin mode</source>
        <translation>So viele Knochen in eine beliebige Verformung einpassen, für den Modus skin</translation>
    </message>
    <message>
        <source>Whether a skin stores its morphs too (on, where there is room)</source>
        <translation>Ob ein Skin auch seine Morphs speichert (on, sofern Platz ist)</translation>
    </message>
    <message>
        <source>The texture&apos;s size; auto is a power of two</source>
        <translation>Die Texturgröße; auto ist eine Zweierpotenz</translation>
    </message>
    <message>
        <source>The longest side that the texture may have (8192)</source>
        <translation>Die größte erlaubte Seitenlänge der Textur (8192)</translation>
    </message>
    <message>
        <source>The first UV set for per-vertex data, from 0 (the first free one)</source>
        <translation>Das erste UV-Set für Vertexdaten, ab 0 (das erste freie)</translation>
    </message>
    <message>
        <source>The auto mode finds the smallest bake within it (0.1%); if given, a miss exits with code 3</source>
        <translation>Der Modus auto sucht den kleinsten Bake innerhalb dieses Werts (0.1%); falls angegeben, endet ein Verfehlen mit Code 3</translation>
    </message>
    <message>
        <source>The most texel reads for a vertex; a miss exits with code 3</source>
        <translation>Höchstzahl der Texelzugriffe je Vertex; ein Verfehlen endet mit Code 3</translation>
    </message>
    <message>
        <source>Stands for --max-reads 20 --max-size 2048</source>
        <translation>Steht für --max-reads 20 --max-size 2048</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>What to export for (generic); repeatable</source>
        <translation>Wofür exportiert wird (generic); wiederholbar</translation>
    </message>
    <message>
        <source>Lossless compression of the texture&apos;s file (fast)</source>
        <translation>Verlustfreie Kompression der Texturdatei (fast)</translation>
    </message>
    <message>
        <source>Write the rgba and packed encodings as EXR rather than PNG</source>
        <translation>Die Kodierungen rgba und packed als EXR statt PNG schreiben</translation>
    </message>
    <message>
        <source>Give Unity GLB rather than FBX</source>
        <translation>Für Unity GLB statt FBX schreiben</translation>
    </message>
    <message>
        <source>What the exported files are called (the model&apos;s name)</source>
        <translation>Der Name der exportierten Dateien (der des Modells)</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Make a garment of these objects; repeatable, from the inside out</source>
        <translation>Aus diesen Objekten ein Kleidungsstück machen; wiederholbar, von innen nach außen</translation>
    </message>
    <message>
        <source>Add a model on the same skeleton as an outer garment; repeatable</source>
        <translation>Ein Modell mit demselben Skelett als äußeres Kleidungsstück hinzufügen; wiederholbar</translation>
    </message>
    <message>
        <source>Find what each garment covers in the chosen clips</source>
        <translation>Ermitteln, was jedes Kleidungsstück in den gewählten Clips verdeckt</translation>
    </message>
    <message>
        <source>Read zones from 32 bands of this UV set&apos;s U</source>
        <translation>Zonen aus 32 U-Streifen dieses UV-Sets lesen</translation>
    </message>
    <message>
        <source>Also write the zones as 32 bands of this UV set&apos;s U</source>
        <translation>Die Zonen zusätzlich als 32 U-Streifen dieses UV-Sets schreiben</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>The clip (the first)</source>
        <translation>Der Clip (der erste)</translation>
    </message>
    <message>
        <source>From the clip&apos;s start, and clamped to the clip (0)</source>
        <translation>Ab Clipanfang, auf den Clip begrenzt (0)</translation>
    </message>
    <message>
        <source>A parameter, in its own unit; repeatable</source>
        <translation>Ein Parameter in seiner eigenen Einheit; wiederholbar</translation>
    </message>
    <message>
        <source>A clip of the parts that plays over the baked one</source>
        <translation>Ein Clip der Teile, der über dem gebakten läuft</translation>
    </message>
    <message>
        <source>Vary the instance as this seed does (0: not at all)</source>
        <translation>Die Instanz nach diesem Seed variieren (0: gar nicht)</translation>
    </message>
    <message>
        <source>Leave out these zones of every layer, by number or name</source>
        <translation>Diese Zonen jeder Schicht weglassen, nach Nummer oder Name</translation>
    </message>
    <message>
        <source>Only one is taken, but there are %1.</source>
        <translation>Nur eine Angabe ist erlaubt, angegeben sind aber %1.</translation>
    </message>
    <message>
        <source>Put a name with spaces in quotes.</source>
        <translation>Setzen Sie Namen mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Das Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>The project to write</source>
        <translation>Das zu schreibende Projekt</translation>
    </message>
    <message>
        <source>The folder to write (the project&apos;s, or NAME_export)</source>
        <translation>Der Zielordner (der des Projekts oder NAME_export)</translation>
    </message>
    <message>
        <source>List the files that were read, for Make or Ninja</source>
        <translation>Die gelesenen Dateien auflisten, für Make oder Ninja</translation>
    </message>
    <message>
        <source>Replace files that Boneless did not write, and skip no bake</source>
        <translation>Dateien ersetzen, die nicht von Boneless stammen, und keinen Bake überspringen</translation>
    </message>
    <message>
        <source>Use at most this many cores (all)</source>
        <translation>Höchstens so viele Kerne verwenden (alle)</translation>
    </message>
    <message>
        <source>Bakes motion into vertex animation textures.</source>
        <translation>Bakt Bewegung in Vertex-Animationstexturen.</translation>
    </message>
    <message>
        <source>Show the contents, warnings, and what each mode would cost</source>
        <translation>Inhalt, Warnungen und die Kosten jedes Modus anzeigen</translation>
    </message>
    <message>
        <source>Write a project that holds the options given</source>
        <translation>Ein Projekt mit den angegebenen Optionen schreiben</translation>
    </message>
    <message>
        <source>Bake and export</source>
        <translation>Baken und exportieren</translation>
    </message>
    <message>
        <source>Write one pose as OBJ, in metres with Y up</source>
        <translation>Eine Pose als OBJ schreiben, in Metern mit Y nach oben</translation>
    </message>
    <message>
        <source>Name what a pipeline has broken in an export</source>
        <translation>Benennen, was eine Pipeline an einem Export beschädigt hat</translation>
    </message>
    <message>
        <source>The first word must be info, new, bake, pose or verify.</source>
        <translation>Das erste Wort muss info, new, bake, pose oder verify sein.</translation>
    </message>
    <message>
        <source>See boneless --help.</source>
        <translation>Siehe boneless --help.</translation>
    </message>
    <message>
        <source>See boneless %1 --help.</source>
        <translation>Siehe boneless %1 --help.</translation>
    </message>
    <message>
        <source>Nothing has changed, so it was skipped.</source>
        <translation>Nichts hat sich geändert, daher übersprungen.</translation>
    </message>
    <message>
        <source>Another input is also named &quot;%1&quot;.</source>
        <translation>Eine andere Eingabe heißt ebenfalls &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Bake it apart, or with another --name.</source>
        <translation>Baken Sie sie getrennt oder mit anderem --name.</translation>
    </message>
    <message>
        <source>--out: a project&apos;s name must end in .boneless.</source>
        <translation>--out: Der Name eines Projekts muss auf .boneless enden.</translation>
    </message>
    <message>
        <source>The project already exists.</source>
        <translation>Das Projekt existiert bereits.</translation>
    </message>
    <message>
        <source>Choose another name, or replace it with --force.</source>
        <translation>Wählen Sie einen anderen Namen oder ersetzen Sie es mit --force.</translation>
    </message>
    <message>
        <source>The result cannot be written to the standard output.</source>
        <translation>Das Ergebnis kann nicht in die Standardausgabe geschrieben werden.</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>Warnung: %1: %2</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>of the form %1</source>
        <translation>ein Wert der Form %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2.</source>
        <translation>&quot;%1&quot; ist ungültig; erwartet wird %2.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>Der Wert ist leer.</translation>
    </message>
    <message>
        <source>auto, tight, or a size like 512x256 with sides up to %1</source>
        <translation>auto, tight oder eine Größe wie 512x256 mit Seiten bis %1</translation>
    </message>
    <message>
        <source>on or off</source>
        <translation>on oder off</translation>
    </message>
    <message>
        <source>a length like 1mm, or a share of the model&apos;s size like 0.1%</source>
        <translation>eine Länge wie 1mm oder ein Anteil der Modellgröße wie 0.1%</translation>
    </message>
    <message>
        <source>a parameter and its value, like slide=0.5</source>
        <translation>ein Parameter mit Wert, etwa slide=0.5</translation>
    </message>
    <message>
        <source>an object, or a name and its objects, like boots=BootL,BootR</source>
        <translation>ein Objekt oder ein Name mit seinen Objekten, etwa boots=BootL,BootR</translation>
    </message>
    <message>
        <source>Give it another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometrie</translation>
    </message>
    <message>
        <source>%1 vertices, %2 triangles, %3 m across</source>
        <translation>%1 Vertices, %2 Dreiecke, %3 m groß</translation>
    </message>
    <message>
        <source>%1, at most %2 a vertex</source>
        <translation>%1, höchstens %2 je Vertex</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 frames at %2 fps</source>
        <translation>%1 Frames bei %2 fps</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Teil %1</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>Cost in the %1 encoding</source>
        <translation>Kosten in der Kodierung %1</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Schleifen</translation>
    </message>
    <message>
        <source>Written to</source>
        <translation>Geschrieben in</translation>
    </message>
    <message>
        <source>The export is intact.</source>
        <translation>Der Export ist intakt.</translation>
    </message>
    <message>
        <source>Preparing the preview</source>
        <translation>Vorschau wird vorbereitet</translation>
    </message>
    <message>
        <source>Comparing modes</source>
        <translation>Modi werden verglichen</translation>
    </message>
    <message>
        <source>A model or a project to open</source>
        <translation>Ein zu öffnendes Modell oder Projekt</translation>
    </message>
    <message>
        <source>Faces of Object</source>
        <translation>Flächen des Objekts</translation>
    </message>
    <message>
        <source>Faces of Material</source>
        <translation>Flächen des Materials</translation>
    </message>
    <message>
        <source>Faces with Alpha Id</source>
        <translation>Flächen mit Alpha-ID</translation>
    </message>
    <message>
        <source>Vertex Colour</source>
        <translation>Vertexfarbe</translation>
    </message>
    <message>
        <source>Bone Weights</source>
        <translation>Knochengewichte</translation>
    </message>
    <message>
        <source>Mask from File</source>
        <translation>Maske aus Datei</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Gradient from Pivot</source>
        <translation>Verlauf vom Pivot</translation>
    </message>
    <message>
        <source>Make Symmetric</source>
        <translation>Symmetrisch machen</translation>
    </message>
    <message>
        <source>Clear Painted Mask</source>
        <translation>Gemalte Maske löschen</translation>
    </message>
    <message>
        <source>Start from the File</source>
        <translation>Aus der Datei übernehmen</translation>
    </message>
    <message>
        <source>Hide Part</source>
        <translation>Teil ausblenden</translation>
    </message>
    <message>
        <source>Isolate Part</source>
        <translation>Teil isolieren</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle einblenden</translation>
    </message>
    <message>
        <source>How the model is coloured (V). R, G, B and A are the exported vertex colours.</source>
        <translation>Wie das Modell eingefärbt wird (V). R, G, B und A sind die exportierten Vertexfarben.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Next Colouring</source>
        <translation>Nächste Einfärbung</translation>
    </message>
    <message>
        <source>Place Pivot</source>
        <translation>Pivot platzieren</translation>
    </message>
    <message>
        <source>Paint Stroke</source>
        <translation>Pinselstrich</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>Navigation</translation>
    </message>
    <message>
        <source>Blender and Maya</source>
        <translation>Blender und Maya</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes when Boneless next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Boneless.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>How to Bake a Crowd</source>
        <translation>Eine Menge baken</translation>
    </message>
    <message>
        <source>How to Animate a Prop</source>
        <translation>Ein Prop animieren</translation>
    </message>
    <message>
        <source>How to Dress a Figure</source>
        <translation>Eine Figur einkleiden</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Lizenzen</translation>
    </message>
    <message>
        <source>&amp;About Boneless</source>
        <translation>Ü&amp;ber Boneless</translation>
    </message>
    <message>
        <source>Boneless %1, with Qt %2.
Free under the MIT licence.</source>
        <translation>Boneless %1, mit Qt %2.
Frei unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>A motion of &quot;%1&quot; names no parameter, and so stands still.</source>
        <translation>Eine Bewegung von &quot;%1&quot; nennt keinen Parameter und steht daher still.</translation>
    </message>
    <message>
        <source>The default of the parameter &quot;%1&quot; lies outside its range.</source>
        <translation>Der Standardwert des Parameters &quot;%1&quot; liegt außerhalb seines Bereichs.</translation>
    </message>
    <message>
        <source>Parts play curves rather than frames, so a step or stepped frames have no effect.</source>
        <translation>Teile spielen Kurven statt Frames ab, daher sind eine Schrittweite oder stufige Frames wirkungslos.</translation>
    </message>
    <message>
        <source>The %1 mode has no use for %2.</source>
        <translation>Der Modus %1 verwendet %2 nicht.</translation>
    </message>
    <message>
        <source>fewer weights</source>
        <translation>weniger Gewichte</translation>
    </message>
    <message>
        <source>fewer curves</source>
        <translation>weniger Kurven</translation>
    </message>
    <message>
        <source>A vertex takes %1 texel reads, which exceeds the maximum of %2.</source>
        <translation>Ein Vertex braucht %1 Texelzugriffe und überschreitet damit das Maximum von %2.</translation>
    </message>
    <message>
        <source>Instances vary in size and hue only if the model has a part. Add one.</source>
        <translation>Instanzen variieren nur dann in Größe und Farbton, wenn das Modell ein Teil hat. Fügen Sie eines hinzu.</translation>
    </message>
    <message>
        <source>There are no zones to write as bands of U. Paint or find some.</source>
        <translation>Es gibt keine Zonen, die als U-Bänder geschrieben werden könnten. Malen oder suchen Sie welche.</translation>
    </message>
    <message>
        <source>the number of bones</source>
        <translation>die Anzahl der Knochen</translation>
    </message>
    <message>
        <source>the number of weights</source>
        <translation>die Anzahl der Gewichte</translation>
    </message>
    <message>
        <source>the components</source>
        <translation>die Komponenten</translation>
    </message>
    <message>
        <source>The zone bands replace the U of the model&apos;s own UV set %1. To keep it, write them to set %2.</source>
        <translation>Die Zonenbänder ersetzen das U des modelleigenen UV-Sets %1. Um es zu behalten, schreiben Sie sie in Set %2.</translation>
    </message>
    <message>
        <source>As parts, the error of %1 exceeds %2. Soft joints bend otherwise than a skin, morphs are lost, and curves keep the frames that they were made from. The auto mode plays the rig itself.</source>
        <translation>Als Teile überschreitet der Fehler von %1 die Grenze von %2. Weiche Gelenke biegen sich anders als ein Skin, Morphs gehen verloren, und Kurven behalten die Frames, aus denen sie entstanden sind. Der Modus auto spielt das Rig selbst ab.</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>Root Motion</translation>
    </message>
    <message>
        <source>That name stands for no clip. Choose another; --rename changes that of a model&apos;s clip.</source>
        <translation>Dieser Name steht für „kein Clip“. Wählen Sie einen anderen; --rename ändert den Namen eines Clips des Modells.</translation>
    </message>
    <message>
        <source>There can be at most %1 parameters.</source>
        <translation>Es kann höchstens %1 Parameter geben.</translation>
    </message>
    <message>
        <source>Let parts that move together share one.</source>
        <translation>Lassen Sie Teile, die sich gemeinsam bewegen, denselben verwenden.</translation>
    </message>
    <message>
        <source>Move the playhead to the frame at which to split the clip.</source>
        <translation>Setzen Sie den Abspielkopf auf den Frame, an dem der Clip geteilt werden soll.</translation>
    </message>
    <message>
        <source>%1 is missing, so %2 is used in its place.</source>
        <translation>%1 fehlt, daher wird stattdessen %2 verwendet.</translation>
    </message>
    <message>
        <source>There can be at most %1 layers.</source>
        <translation>Es kann höchstens %1 Schichten geben.</translation>
    </message>
    <message>
        <source>Put garments that are always worn together in one.</source>
        <translation>Fassen Sie Kleidungsstücke, die immer zusammen getragen werden, in einer zusammen.</translation>
    </message>
    <message>
        <source>An export is posed as it was baked, so the flags for baking have no effect.</source>
        <translation>Ein Export wird so posiert, wie er gebacken wurde, daher sind die Bake-Optionen wirkungslos.</translation>
    </message>
    <message>
        <source>The output would replace a source, or a file of the export.</source>
        <translation>Die Ausgabe würde eine Quelle oder eine Datei des Exports ersetzen.</translation>
    </message>
    <message>
        <source>Models and projects (%1);;All files (*)</source>
        <translation>Modelle und Projekte (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Models (%1);;All files (*)</source>
        <translation>Modelle (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Given %1, even the best bake strays by %2.</source>
        <translation>Bei diesen Grenzen (%1) weicht selbst der beste Bake um %2 ab.</translation>
    </message>
    <message>
        <source>Allow more, bake fewer clips, or accept the loss with --max-error.</source>
        <translation>Erlauben Sie mehr, backen Sie weniger Clips oder nehmen Sie den Verlust mit --max-error in Kauf.</translation>
    </message>
    <message>
        <source>The smallest bake within %1 is %2, in a single frame.</source>
        <translation>Der kleinste Bake innerhalb von %1 ist %2, mit einem einzigen Frame.</translation>
    </message>
    <message>
        <source>In %1, all maps of a material share the first UV set, one offset and one scale, so %2 will look different. Put the rotation or the other layout into the first UV set.</source>
        <translation>In %1 teilen sich alle Maps eines Materials das erste UV-Set, einen Versatz und eine Skalierung, daher sieht %2 anders aus. Legen Sie die Drehung oder das andere Layout in das erste UV-Set.</translation>
    </message>
    <message>
        <source>In %1, a picture has one wrap mode and one filter, so %2 may look different. Give each setting its own copy of the picture.</source>
        <translation>In %1 hat ein Bild nur einen Wiederholungsmodus und einen Filter, daher kann %2 anders aussehen. Geben Sie jeder Einstellung eine eigene Kopie des Bildes.</translation>
    </message>
    <message>
        <source>There are too many jumps to keep, so each one in %1 takes a frame. Bake fewer clips together, or make those clips stepped.</source>
        <translation>Es gibt zu viele Sprünge, um sie zu erhalten, daher dauert jeder in %1 einen Frame. Backen Sie weniger Clips zusammen, oder stellen Sie diese Clips auf stufig.</translation>
    </message>
    <message>
        <source>The clips are so long that the error was measured at one source frame in %1. Bake fewer frames or meshes to measure them all.</source>
        <translation>Die Clips sind so lang, dass der Fehler nur an einem von %1 Quell-Frames gemessen wurde. Backen Sie weniger Frames oder Meshes, um alle zu messen.</translation>
    </message>
    <message>
        <source>Its %1 frames of %2 vertices cannot be kept within %3, given %4.</source>
        <translation>Seine %1 Frames mit %2 Vertices lassen sich nicht innerhalb von %3 halten; Grenze: %4.</translation>
    </message>
    <message>
        <source>Bake a part of it with --frames or --clip, or accept a loss with --max-error.</source>
        <translation>Backen Sie einen Teil mit --frames oder --clip, oder nehmen Sie mit --max-error einen Verlust in Kauf.</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; has the number %2, and so has another clip.</source>
        <translation>Der Clip &quot;%1&quot; hat die Nummer %2, und ein anderer Clip ebenfalls.</translation>
    </message>
    <message>
        <source>Give each clip a number of its own.</source>
        <translation>Geben Sie jedem Clip eine eigene Nummer.</translation>
    </message>
    <message>
        <source>The export of this name here is of another model, %1.</source>
        <translation>Der Export dieses Namens hier stammt von einem anderen Modell, %1.</translation>
    </message>
    <message>
        <source>Replace it, or choose another name or folder.</source>
        <translation>Ersetzen Sie ihn, oder wählen Sie einen anderen Namen oder Ordner.</translation>
    </message>
    <message>
        <source>This has replaced the export of another model, %1. To keep both, give each its own --name or folder.</source>
        <translation>Dies hat den Export eines anderen Modells ersetzt, %1. Um beide zu behalten, geben Sie jedem einen eigenen --name oder Ordner.</translation>
    </message>
    <message>
        <source>The project gives %1 other numbers than the earlier export did. A game that plays them by number must follow.</source>
        <translation>Das Projekt gibt %1 andere Nummern als der frühere Export. Ein Spiel, das sie nach Nummer abspielt, muss angepasst werden.</translation>
    </message>
    <message>
        <source>a list of times and frames, from the clip&apos;s first frame to its last</source>
        <translation>eine Liste von Zeiten und Frames, vom ersten bis zum letzten Frame des Clips</translation>
    </message>
    <message>
        <source>As a glTF skeleton it strays by %1, which exceeds %2. The auto mode plays it within that.</source>
        <translation>Als glTF-Skelett weicht es um %1 ab, was %2 überschreitet. Der Modus auto spielt es innerhalb dieser Grenze.</translation>
    </message>
    <message>
        <source>The clips were merged, but %1 move what an earlier clip moves too, and replace its motion there.</source>
        <translation>Die Clips wurden zusammengeführt, aber %1 bewegen, was auch ein früherer Clip bewegt, und ersetzen dort seine Bewegung.</translation>
    </message>
    <message>
        <source>A texture has no picture that can be read. Export it as PNG, JPEG or WebP.</source>
        <translation>Eine Textur hat kein lesbares Bild. Exportieren Sie sie als PNG, JPEG oder WebP.</translation>
    </message>
    <message>
        <source>The animation of %1 is left out, since a bake moves only vertices.</source>
        <translation>Die Animation von %1 wird ausgelassen, da ein Bake nur Vertices bewegt.</translation>
    </message>
    <message>
        <source>Each of its clips moves other objects, as when Blender writes one for each object. To play them together as one clip, add --merge-clips.</source>
        <translation>Jeder seiner Clips bewegt andere Objekte, wie wenn Blender für jedes Objekt einen schreibt. Um sie zusammen als einen Clip abzuspielen, fügen Sie --merge-clips hinzu.</translation>
    </message>
    <message>
        <source>The files that are numbered like this one differ in their vertex counts, so it is opened alone and not as a sequence.</source>
        <translation>Die ebenso nummerierten Dateien unterscheiden sich in der Zahl der Vertices, daher wird diese allein und nicht als Sequenz geöffnet.</translation>
    </message>
    <message>
        <source>Its name holds no frame number.</source>
        <translation>Ihr Name enthält keine Frame-Nummer.</translation>
    </message>
    <message>
        <source>The earlier export in %1 is no longer updated. Delete it, unless a game still uses it.</source>
        <translation>Der frühere Export in %1 wird nicht mehr aktualisiert. Löschen Sie ihn, sofern kein Spiel ihn noch verwendet.</translation>
    </message>
    <message>
        <source>The earlier export has moved to %1, since each engine now has a folder of its own.</source>
        <translation>Der frühere Export wurde nach %1 verschoben, da jede Engine nun einen eigenen Ordner hat.</translation>
    </message>
    <message>
        <source>Some clips keep numbers that only this folder holds, so a fresh folder would get others. To keep them, export once from the editor and save the project, or add: %1</source>
        <translation>Einige Clips behalten Nummern, die nur dieser Ordner kennt; ein neuer Ordner bekäme andere. Um sie zu behalten, exportieren Sie einmal aus dem Editor und speichern das Projekt, oder fügen Sie hinzu: %1</translation>
    </message>
    <message>
        <source>Copies of its meshes add %1 vertices, and the limit is %2.</source>
        <translation>Kopien seiner Meshes fügen %1 Vertices hinzu, und die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Bake fewer copies or a simpler mesh, and let the engine draw instances of that.</source>
        <translation>Backen Sie weniger Kopien oder ein einfacheres Mesh, und lassen Sie die Engine Instanzen davon zeichnen.</translation>
    </message>
    <message>
        <source>seconds in one clip</source>
        <translation>Sekunden in einem Clip</translation>
    </message>
    <message>
        <source>Play the model&apos;s clips together as one, as when each object has its own</source>
        <translation>Die Clips des Modells zusammen als einen abspielen, etwa wenn jedes Objekt einen eigenen hat</translation>
    </message>
    <message>
        <source>The number by which a game plays a clip; repeatable</source>
        <translation>Die Nummer, mit der ein Spiel einen Clip abspielt; wiederholbar</translation>
    </message>
    <message>
        <source>The same for a clip of the parts; repeatable</source>
        <translation>Dasselbe für einen Clip der Teile; wiederholbar</translation>
    </message>
    <message>
        <source>There is no flag %1 for %2. The nearest is %3.</source>
        <translation>Es gibt keine Option %1 für %2. Am nächsten liegt %3.</translation>
    </message>
    <message>
        <source>Bones cannot play the morphs %1, so %2 vertices get corrections. Corrections, in the Bake panel, turns them off.</source>
        <translation>Knochen können die Morphs %1 nicht wiedergeben, daher erhalten %2 Vertices Korrekturen. Mit „Korrekturen“ im Bereich „Bake“ lassen sie sich abschalten.</translation>
    </message>
    <message>
        <source>Fit bones</source>
        <translation>Knochenzahl</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>The model is not animated, so the bake holds one still frame. Add motion in the Source panel, or make parts.</source>
        <translation>Das Modell ist nicht animiert, daher enthält der Bake nur ein Standbild. Fügen Sie im Bereich „Quelle“ Bewegung hinzu, oder legen Sie Teile an.</translation>
    </message>
    <message>
        <source>no corrections</source>
        <translation>keine Korrekturen</translation>
    </message>
    <message>
        <source>the float encoding</source>
        <translation>die Kodierung float</translation>
    </message>
    <message>
        <source>a maximum of %1 texel reads</source>
        <translation>ein Maximum von %1 Texel-Zugriffen</translation>
    </message>
    <message>
        <source>Boneless has a fault of its own. It expected that %1.</source>
        <translation>Boneless hat selbst einen Fehler. Erwartet wurde: %1.</translation>
    </message>
    <message>
        <source>The cache of &quot;%1&quot;, &quot;%2&quot;, is missing or is not PC2, so the mesh holds still. Choose a PC2 or MDD file as Cache in the Source panel.</source>
        <translation>Der Cache von &quot;%1&quot;, &quot;%2&quot;, fehlt oder ist kein PC2, daher steht das Mesh still. Wählen Sie im Bereich „Quelle“ eine PC2- oder MDD-Datei als Cache.</translation>
    </message>
    <message>
        <source>Each of its clips moves other objects, as when Blender writes one for each object. To play them together as one clip, tick Merge clips in the Source panel.</source>
        <translation>Jeder seiner Clips bewegt andere Objekte, wie wenn Blender für jedes Objekt einen schreibt. Um sie zusammen als einen Clip abzuspielen, aktivieren Sie „Clips zusammenführen“ im Bereich „Quelle“.</translation>
    </message>
    <message>
        <source>Nothing follows &quot;%1&quot;, since &quot;%2&quot; is not baked.</source>
        <translation>Auf &quot;%1&quot; folgt nichts, da &quot;%2&quot; nicht gebacken wird.</translation>
    </message>
    <message>
        <source>There are no hit capsules, since no baked bone or object moves the model.</source>
        <translation>Es gibt keine Trefferkapseln, da kein gebackener Knochen und kein Objekt das Modell bewegt.</translation>
    </message>
    <message>
        <source>The turn stays in the clips, since no one bone carries the whole model.</source>
        <translation>Die Drehung bleibt in den Clips, da kein einzelner Knochen das ganze Modell trägt.</translation>
    </message>
    <message>
        <source>It has no object &quot;%1&quot; to show.</source>
        <translation>Es gibt kein Objekt &quot;%1&quot; zum Anzeigen.</translation>
    </message>
    <message>
        <source>Objects can be chosen in a bake of 2 to 64 of them that has a UV set to spare.</source>
        <translation>Objekte lassen sich in einem Bake mit 2 bis 64 Objekten und einem freien UV-Set wählen.</translation>
    </message>
    <message>
        <source>The export in %1 uses the shared texture too, and no longer fits it. Bake for all engines together, or delete it.</source>
        <translation>Der Export in %1 nutzt die gemeinsame Textur ebenfalls und passt nicht mehr dazu. Backen Sie für alle Engines zusammen, oder löschen Sie ihn.</translation>
    </message>
    <message>
        <source>a tree with an entry for each bone</source>
        <translation>ein Baum mit einem Eintrag für jeden Knochen</translation>
    </message>
    <message>
        <source>Its skeleton is not that of %1, so they cannot share motion.</source>
        <translation>Sein Skelett ist nicht das von %1, daher können sie keine Bewegung teilen.</translation>
    </message>
    <message>
        <source>Bake it apart, or give the bones the same names.</source>
        <translation>Backen Sie es getrennt, oder geben Sie den Knochen dieselben Namen.</translation>
    </message>
    <message>
        <source>It has other proportions than %1 at the bones %2, so they cannot share motion.</source>
        <translation>Es hat an den Knochen %2 andere Proportionen als %1, daher können sie keine Bewegung teilen.</translation>
    </message>
    <message>
        <source>It plays the clips of %1, and not its own %2. To share those too, add it with --clips-from.</source>
        <translation>Es spielt die Clips von %1 und nicht seine eigenen (%2). Um auch diese zu teilen, fügen Sie es mit --clips-from hinzu.</translation>
    </message>
    <message>
        <source>It has no clips to share.</source>
        <translation>Es hat keine Clips zum Teilen.</translation>
    </message>
    <message>
        <source>In %1 the bones %2 have other axes than in the model, and may rest in another pose, which can twist it. Export both with the same bone axes, or in the same rest pose.</source>
        <translation>In %1 haben die Knochen %2 andere Achsen als im Modell und vielleicht eine andere Ruhepose, was es verdrehen kann. Exportieren Sie beide mit denselben Knochenachsen oder in derselben Ruhepose.</translation>
    </message>
    <message>
        <source>its compressed data makes no sense</source>
        <translation>seine komprimierten Daten ergeben keinen Sinn</translation>
    </message>
    <message>
        <source>LODs</source>
        <translation>LODs</translation>
    </message>
    <message>
        <source>%1, down to %2 triangles within %3</source>
        <translation>%1, bis hinab zu %2 Dreiecken innerhalb von %3</translation>
    </message>
    <message>
        <source>Hit capsules</source>
        <translation>Trefferkapseln</translation>
    </message>
    <message>
        <source>It has no bone &quot;%1&quot; to mix from.</source>
        <translation>Es gibt keinen Knochen &quot;%1&quot;, ab dem gemischt werden kann.</translation>
    </message>
    <message>
        <source>This export has no bones to lay a clip on.</source>
        <translation>Dieser Export hat keine Knochen, auf die sich ein Clip legen lässt.</translation>
    </message>
    <message>
        <source>Layers need a bake in the skin or rigid mode, with at most 256 bones.</source>
        <translation>Ebenen brauchen einen Bake im Modus skin oder rigid mit höchstens 256 Knochen.</translation>
    </message>
    <message>
        <source>It has no LOD %1.</source>
        <translation>Es hat kein LOD %1.</translation>
    </message>
    <message>
        <source>Only an export has LODs.</source>
        <translation>Nur ein Export hat LODs.</translation>
    </message>
    <message>
        <source>Bake with --lods, and pose the export&apos;s folder.</source>
        <translation>Backen Sie mit --lods, und geben Sie dann den Ordner des Exports an.</translation>
    </message>
    <message>
        <source>The %1 mode stores no bones, so other meshes cannot share its motion.</source>
        <translation>Der Modus %1 speichert keine Knochen, daher können andere Meshes seine Bewegung nicht teilen.</translation>
    </message>
    <message>
        <source>Its paint needs a texture of its own.</source>
        <translation>Seine Bemalung braucht eine eigene Textur.</translation>
    </message>
    <message>
        <source>Bake it apart.</source>
        <translation>Backen Sie es getrennt.</translation>
    </message>
    <message>
        <source>Its root motion follows another bone than that of the other characters.</source>
        <translation>Seine Root Motion folgt einem anderen Knochen als die der anderen Figuren.</translation>
    </message>
    <message>
        <source>The same for its travel and its turn</source>
        <translation>Dasselbe für seinen Weg und seine Drehung</translation>
    </message>
    <message>
        <source>The clip that a game plays when this one ends; repeatable</source>
        <translation>Der Clip, den ein Spiel nach dem Ende dieses Clips spielt; wiederholbar</translation>
    </message>
    <message>
        <source>Fit hit capsules to the bones</source>
        <translation>Trefferkapseln an die Knochen anpassen</translation>
    </message>
    <message>
        <source>Further meshes, each with half the triangles; auto goes down to a proxy</source>
        <translation>Weitere Meshes mit je halb so vielen Dreiecken; auto geht bis zu einem Proxy hinab</translation>
    </message>
    <message>
        <source>Name a set of objects that an instance can show; repeatable</source>
        <translation>Eine Gruppe von Objekten benennen, die eine Instanz zeigen kann; wiederholbar</translation>
    </message>
    <message>
        <source>The objects or looks that an instance shows at first (all)</source>
        <translation>Die Objekte oder Looks, die eine Instanz anfangs zeigt (alle)</translation>
    </message>
    <message>
        <source>Show only these objects or looks</source>
        <translation>Nur diese Objekte oder Looks zeigen</translation>
    </message>
    <message>
        <source>Blend in a clip, from this bone down if one is named; repeatable</source>
        <translation>Einen Clip einmischen, ab dem genannten Knochen abwärts; wiederholbar</translation>
    </message>
    <message>
        <source>The same, but add its change since its start, after every --mix</source>
        <translation>Dasselbe, aber seine Änderung seit dem Anfang addieren, nach jedem --mix</translation>
    </message>
    <message>
        <source>The level of detail, of an export (0)</source>
        <translation>Die Detailstufe eines Exports (0)</translation>
    </message>
    <message>
        <source>Give characters on one skeleton one texture, with the clips of the first</source>
        <translation>Figuren mit einem Skelett eine Textur geben, mit den Clips der ersten</translation>
    </message>
    <message>
        <source>does not loop, and its ends are %1 apart</source>
        <translation>wiederholt sich nicht; Anfang und Ende liegen %1 auseinander</translation>
    </message>
    <message>
        <source>The Delay of &quot;%1&quot; does nothing. Paint a Phase mask, or give the part several pieces.</source>
        <translation>Der Nachlauf von &quot;%1&quot; bewirkt nichts. Malen Sie eine Phasenmaske, oder geben Sie dem Teil mehrere Stücke.</translation>
    </message>
    <message>
        <source>The Phase mask of &quot;%1&quot; does nothing until a motion has a Delay.</source>
        <translation>Die Phasenmaske von &quot;%1&quot; wirkt erst, wenn eine Bewegung einen Nachlauf hat.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has only one piece, so Pieces just keeps the gizmo from placing its pivot.</source>
        <translation>&quot;%1&quot; hat nur ein Stück. Stücke hindert daher nur das Gizmo daran, den Pivot zu setzen.</translation>
    </message>
    <message>
        <source>A motion of &quot;%1&quot; has an Amount of 0, and so does nothing.</source>
        <translation>Eine Bewegung von &quot;%1&quot; hat den Betrag 0 und bewirkt daher nichts.</translation>
    </message>
    <message>
        <source>A motion of &quot;%1&quot; has a Speed of 0, and so stands still.</source>
        <translation>Eine Bewegung von &quot;%1&quot; hat das Tempo 0 und steht daher still.</translation>
    </message>
    <message>
        <source>No faces are left in %1, so only the children move. Pick faces, unless that is meant.</source>
        <translation>In %1 sind keine Flächen mehr, nur die untergeordneten Teile bewegen sich. Wählen Sie Flächen, falls das nicht gewollt ist.</translation>
    </message>
    <message>
        <source>No UV set of the model points at this texture&apos;s texels.</source>
        <translation>Kein UV-Set des Modells zeigt auf die Texel dieser Textur.</translation>
    </message>
    <message>
        <source>Open the mesh that Pivot Painter made together with it.</source>
        <translation>Öffnen Sie das Mesh, das Pivot Painter zusammen mit ihr erzeugt hat.</translation>
    </message>
    <message>
        <source>Its alpha channel does not hold the index of each parent.</source>
        <translation>Ihr Alphakanal enthält nicht den Index des jeweiligen Elternteils.</translation>
    </message>
    <message>
        <source>In Pivot Painter, choose Pivot Position with Parent Index (Int as Float).</source>
        <translation>Wählen Sie in Pivot Painter Pivot Position mit Parent Index (Int as Float).</translation>
    </message>
    <message>
        <source>levels of pivots</source>
        <translation>Pivot-Ebenen</translation>
    </message>
    <message>
        <source>Pivot Painter would overwrite the model&apos;s own UV set %1.</source>
        <translation>Pivot Painter würde das eigene UV-Set %1 des Modells überschreiben.</translation>
    </message>
    <message>
        <source>pieces for Pivot Painter</source>
        <translation>Stücke für Pivot Painter</translation>
    </message>
    <message>
        <source>The parts are nested more than %1 deep, and Unreal&apos;s foliage function moves only %1 levels.</source>
        <translation>Die Teile sind tiefer als %1 Ebenen verschachtelt, und Unreals Laubfunktion bewegt nur %1 Ebenen.</translation>
    </message>
    <message>
        <source>The pivots lie far from the model.</source>
        <translation>Die Pivots liegen weit vom Modell entfernt.</translation>
    </message>
    <message>
        <source>The texture counts centimetres. Give the model the scale and the up axis that it has in Unreal.</source>
        <translation>Die Textur rechnet in Zentimetern. Geben Sie dem Modell den Maßstab und die Hochachse, die es in Unreal hat.</translation>
    </message>
    <message>
        <source>no texture</source>
        <translation>keine Textur</translation>
    </message>
    <message>
        <source>Moving parts: %1, %2</source>
        <translation>Bewegte Teile: %1, %2</translation>
    </message>
    <message>
        <source>Exact to %1, %2</source>
        <translation>Genau auf %1, %2</translation>
    </message>
    <message>
        <source>%1, %2 times smaller than per-vertex</source>
        <translation>%1, %2-mal kleiner als pro Vertex</translation>
    </message>
    <message>
        <source>These are not the textures of Pivot Painter 2.</source>
        <translation>Dies sind nicht die Texturen von Pivot Painter 2.</translation>
    </message>
    <message>
        <source>Choose the EXR file of pivot positions and, if there is one, the PNG file of X vectors.</source>
        <translation>Wählen Sie die EXR-Datei der Pivot-Positionen und, falls vorhanden, die PNG-Datei der X-Vektoren.</translation>
    </message>
    <message>
        <source>It is too large to be a texture of pivots.</source>
        <translation>Sie ist zu groß für eine Pivot-Textur.</translation>
    </message>
    <message>
        <source>Choose the one that Pivot Painter wrote.</source>
        <translation>Wählen Sie die, die Pivot Painter geschrieben hat.</translation>
    </message>
    <message>
        <source>It has another size than the texture of pivot positions.</source>
        <translation>Sie hat eine andere Größe als die Textur der Pivot-Positionen.</translation>
    </message>
    <message>
        <source>The pivots of the pieces of &quot;%1&quot; are damaged.</source>
        <translation>Die Pivots der Stücke von &quot;%1&quot; sind beschädigt.</translation>
    </message>
    <message>
        <source>Read them from their texture again.</source>
        <translation>Lesen Sie sie erneut aus ihrer Textur.</translation>
    </message>
    <message>
        <source>The channel map and Pivot Painter both use UV set %1.</source>
        <translation>Die Kanalbelegung und Pivot Painter verwenden beide das UV-Set %1.</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; is locked.</source>
        <translation>Das Teil &quot;%1&quot; ist gesperrt.</translation>
    </message>
    <message>
        <source>Click its padlock in the list of parts.</source>
        <translation>Klicken Sie in der Liste der Teile auf sein Schloss.</translation>
    </message>
    <message>
        <source>Also write the parts as Pivot Painter 2 textures, addressed by this UV set</source>
        <translation>Die Teile auch als Texturen für Pivot Painter 2 schreiben, adressiert über dieses UV-Set</translation>
    </message>
    <message>
        <source>Where the wind blows to, as long as it is strong (1,0,0,0.5)</source>
        <translation>Wohin der Wind weht; die Länge ist seine Stärke (1,0,0,0.5)</translation>
    </message>
    <message>
        <source>Where the instance stands, for the gusts (0,0,0)</source>
        <translation>Wo die Instanz steht, für die Böen (0,0,0)</translation>
    </message>
    <message>
        <source>Make parts from Pivot Painter 2&apos;s EXR and PNG; repeatable</source>
        <translation>Teile aus EXR und PNG von Pivot Painter 2 erzeugen; wiederholbar</translation>
    </message>
    <message>
        <source>The project already has parts.</source>
        <translation>Das Projekt hat bereits Teile.</translation>
    </message>
    <message>
        <source>Give --pivots-from with the model itself.</source>
        <translation>Geben Sie --pivots-from zusammen mit dem Modell selbst an.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Tonwerte</translation>
    </message>
    <message>
        <source>Paste Mask</source>
        <translation>Maske einfügen</translation>
    </message>
    <message>
        <source>Copy a mask of this model first.</source>
        <translation>Kopieren Sie zuerst eine Maske dieses Modells.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Ausweiten</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Schrumpfen</translation>
    </message>
    <message>
        <source>Levels…</source>
        <translation>Tonwerte…</translation>
    </message>
    <message>
        <source>Copy Mask</source>
        <translation>Maske kopieren</translation>
    </message>
    <message>
        <source>Its vertices come and go, which the %1 mode cannot play.</source>
        <translation>Seine Vertices kommen und gehen, was der Modus %1 nicht abspielen kann.</translation>
    </message>
    <message>
        <source>Use --mode %1.</source>
        <translation>Verwenden Sie --mode %1.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>The error of %1 exceeds the maximum of %2. Bake every frame of the source.</source>
        <translation>Der Fehler von %1 übersteigt das Maximum von %2. Baken Sie jeden Frame der Quelle.</translation>
    </message>
    <message>
        <source>a larger --max-error</source>
        <translation>ein größeres --max-error</translation>
    </message>
    <message>
        <source>A frame runs past the end of the texture.</source>
        <translation>Ein Frame reicht über das Ende der Textur hinaus.</translation>
    </message>
    <message>
        <source>It spreads too far to be stored that exactly.</source>
        <translation>Es breitet sich zu weit aus, um so genau gespeichert zu werden.</translation>
    </message>
    <message>
        <source>Raise --max-error.</source>
        <translation>Erhöhen Sie --max-error.</translation>
    </message>
    <message>
        <source>The sprites mode plays points and the fluid mode plays faces, so %1 does not fit.</source>
        <translation>Der Modus sprites spielt Punkte ab und der Modus fluid Flächen, daher passt %1 nicht.</translation>
    </message>
    <message>
        <source>Leave the mode at auto.</source>
        <translation>Lassen Sie den Modus auf auto.</translation>
    </message>
    <message>
        <source>In the %1 mode no vertex lasts, so it takes no parts, zones, sockets or root motion.</source>
        <translation>Im Modus %1 bleibt kein Vertex bestehen, daher gibt es keine Teile, Zonen, Sockets oder Root Motion.</translation>
    </message>
    <message>
        <source>Remove them.</source>
        <translation>Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>it cannot be replaced, perhaps because another program has it open</source>
        <translation>sie kann nicht ersetzt werden, vielleicht weil ein anderes Programm sie geöffnet hat</translation>
    </message>
    <message>
        <source>a transform lacks some of its numbers</source>
        <translation>einer Transformation fehlen Zahlen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an instance of an object that does not exist</source>
        <translation>&quot;%1&quot; ist eine Instanz eines Objekts, das nicht existiert</translation>
    </message>
    <message>
        <source>levels of objects</source>
        <translation>Objektebenen</translation>
    </message>
    <message>
        <source>its objects and properties are not laid out as Alembic&apos;s</source>
        <translation>ihre Objekte und Eigenschaften sind nicht wie in Alembic angeordnet</translation>
    </message>
    <message>
        <source>It is Alembic of the old HDF5 kind.</source>
        <translation>Es ist Alembic der alten HDF5-Art.</translation>
    </message>
    <message>
        <source>Export it again as Ogawa, or convert it with: abcconvert -toOgawa old.abc new.abc</source>
        <translation>Exportieren Sie erneut als Ogawa, oder konvertieren Sie mit: abcconvert -toOgawa old.abc new.abc</translation>
    </message>
    <message>
        <source>It is not an Alembic file.</source>
        <translation>Es ist keine Alembic-Datei.</translation>
    </message>
    <message>
        <source>The program that writes it has not finished.</source>
        <translation>Das Programm, das sie schreibt, ist nicht fertig geworden.</translation>
    </message>
    <message>
        <source>Wait for it, or export it again.</source>
        <translation>Warten Sie darauf, oder exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>Put Blender on PATH or name it with --blender, or export it as glTF or FBX.</source>
        <translation>Nehmen Sie Blender in PATH auf oder nennen Sie es mit --blender, oder exportieren Sie als glTF oder FBX.</translation>
    </message>
    <message>
        <source>Name Blender&apos;s official build with --blender, or export it as glTF or FBX.</source>
        <translation>Nennen Sie Blenders offiziellen Build mit --blender, oder exportieren Sie als glTF oder FBX.</translation>
    </message>
    <message>
        <source>Check that it opens in Blender, or export it as glTF or FBX.</source>
        <translation>Prüfen Sie, ob sie sich in Blender öffnet, oder exportieren Sie als glTF oder FBX.</translation>
    </message>
    <message>
        <source>The sequence lacks %1 of its frames, which are interpolated.</source>
        <translation>Der Sequenz fehlen %1 ihrer Frames, die interpoliert werden.</translation>
    </message>
    <message>
        <source>The %1 files that are numbered like this one play as its frames. If they are separate models, add --no-sequence.</source>
        <translation>Die %1 Dateien, die wie diese nummeriert sind, spielen als ihre Frames. Sind es getrennte Modelle, fügen Sie --no-sequence hinzu.</translation>
    </message>
    <message>
        <source>points and triangles in all frames together</source>
        <translation>Punkte und Dreiecke in allen Frames zusammen</translation>
    </message>
    <message>
        <source>samples of transforms</source>
        <translation>Samples von Transformationen</translation>
    </message>
    <message>
        <source>its header is not that of a PLY file</source>
        <translation>ihr Kopf ist nicht der einer PLY-Datei</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; where a number belongs</source>
        <translation>enthält &quot;%1&quot;, wo eine Zahl hingehört</translation>
    </message>
    <message>
        <source>It changed or went away while it was in use.</source>
        <translation>Sie hat sich während der Verwendung geändert oder ist verschwunden.</translation>
    </message>
    <message>
        <source>Open it again.</source>
        <translation>Öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Only meshes and points are read, so %1 is left out. Convert it to a mesh.</source>
        <translation>Nur Meshes und Punkte werden gelesen, daher fehlt %1. Wandeln Sie es in ein Mesh um.</translation>
    </message>
    <message>
        <source>its samples are not in order of time</source>
        <translation>ihre Samples sind nicht zeitlich geordnet</translation>
    </message>
    <message>
        <source>The points of &quot;%1&quot; have no ids, so they jump from frame to frame. Export an id for each.</source>
        <translation>Die Punkte von &quot;%1&quot; haben keine IDs und springen daher von Frame zu Frame. Exportieren Sie für jeden eine ID.</translation>
    </message>
    <message>
        <source>points or triangles in one frame</source>
        <translation>Punkte oder Dreiecke in einem Frame</translation>
    </message>
    <message>
        <source>USD opens through OpenUSD, which was not found.</source>
        <translation>USD wird über OpenUSD geöffnet, das nicht gefunden wurde.</translation>
    </message>
    <message>
        <source>Install it with: micromamba create -c conda-forge -p &quot;%1&quot; openusd. Or set BONELESS_USD to a Python that has it.</source>
        <translation>Installieren Sie es mit: micromamba create -c conda-forge -p &quot;%1&quot; openusd. Oder setzen Sie BONELESS_USD auf ein Python, das es hat.</translation>
    </message>
    <message>
        <source>OpenUSD stopped while reading it.</source>
        <translation>OpenUSD ist beim Lesen abgebrochen.</translation>
    </message>
    <message>
        <source>Check it with usdchecker, or export it again.</source>
        <translation>Prüfen Sie sie mit usdchecker, oder exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>OpenUSD could not open it: %1.</source>
        <translation>OpenUSD konnte sie nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>It refers to %1, which could not be read, so some of it is missing.</source>
        <translation>Sie verweist auf %1, was nicht gelesen werden konnte, daher fehlt ein Teil.</translation>
    </message>
    <message>
        <source>Each frame has triangles of its own, so the fluid mode fits.</source>
        <translation>Jeder Frame hat eigene Dreiecke, daher passt der Modus fluid.</translation>
    </message>
    <message>
        <source>It is a cloud of points, so the sprites mode fits.</source>
        <translation>Es ist eine Punktwolke, daher passt der Modus sprites.</translation>
    </message>
    <message>
        <source>%1 frames of up to %2 triangles, at %3 bytes each</source>
        <translation>%1 Frames mit bis zu %2 Dreiecken, zu je %3 Bytes</translation>
    </message>
    <message>
        <source>%1 frames of up to %2 sprites, at %3 bytes each</source>
        <translation>%1 Frames mit bis zu %2 Sprites, zu je %3 Bytes</translation>
    </message>
    <message>
        <source>its last frame differs from its first</source>
        <translation>der letzte Frame weicht vom ersten ab</translation>
    </message>
    <message>
        <source>One bake plays either faces or points, so this one leaves out %1. The sprites mode takes the points, and any other mode the faces.</source>
        <translation>Ein Bake spielt entweder Flächen oder Punkte ab, daher lässt dieser %1 aus. Der Modus sprites nimmt die Punkte, jeder andere die Flächen.</translation>
    </message>
    <message>
        <source>The Blender that opens .blend files</source>
        <translation>Das Blender, das .blend-Dateien öffnet</translation>
    </message>
    <message>
        <source>How to Put a Tree in the Wind</source>
        <translation>Einen Baum in den Wind stellen</translation>
    </message>
    <message>
        <source>How to Play a Liquid</source>
        <translation>Eine Flüssigkeit abspielen</translation>
    </message>
    <message>
        <source>No part moves yet</source>
        <translation>Noch bewegt sich kein Teil</translation>
    </message>
    <message>
        <source>It plays the clips of %1, and not its own %2. To share those too, choose it with Add Clip Files, in the Source panel.</source>
        <translation>Es spielt die Clips von %1 und nicht seine eigenen (%2). Um auch diese zu teilen, wählen Sie es im Bereich „Quelle“ mit „Clipdateien hinzufügen“.</translation>
    </message>
    <message>
        <source>Start from the character that has them, or add them with Add Clip Files or --clips-from.</source>
        <translation>Beginnen Sie mit der Figur, die sie hat, oder fügen Sie sie mit „Clipdateien hinzufügen“ oder --clips-from hinzu.</translation>
    </message>
    <message>
        <source>Keep the skeleton for a character that needs a ragdoll or IK, which a vertex shader cannot play. Sockets and hit capsules work without one.</source>
        <translation>Behalten Sie das Skelett für eine Figur, die Ragdoll oder IK braucht, denn ein Vertex-Shader kann beides nicht abspielen. Sockets und Trefferkapseln kommen ohne Skelett aus.</translation>
    </message>
    <message>
        <source>Choose the skin mode, or bake the characters apart.</source>
        <translation>Wählen Sie den Modus skin, oder backen Sie die Figuren getrennt.</translation>
    </message>
    <message>
        <source>Another character is also named &quot;%1&quot;.</source>
        <translation>Eine andere Figur heißt ebenfalls &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Its project shares its motion with characters of its own.</source>
        <translation>Ihr Projekt teilt seine Bewegung mit eigenen Figuren.</translation>
    </message>
    <message>
        <source>List all the characters in the first one&apos;s project alone.</source>
        <translation>Führen Sie alle Figuren nur im Projekt der ersten auf.</translation>
    </message>
    <message>
        <source>It shares its motion with %1.</source>
        <translation>Es teilt seine Bewegung mit %1.</translation>
    </message>
    <message>
        <source>Check that both have the same scale. Otherwise bake it apart, and fit the same clips to it with Add Clip Files or --clips-from.</source>
        <translation>Prüfen Sie, ob beide dieselbe Skalierung haben. Sonst backen Sie es getrennt, und passen Sie ihm dieselben Clips mit „Clipdateien hinzufügen“ oder --clips-from an.</translation>
    </message>
    <message>
        <source>Rename a model&apos;s file. In a project, set Name in the Bake panel, or use --name.</source>
        <translation>Benennen Sie die Datei eines Modells um. Setzen Sie in einem Projekt „Name“ im Bereich „Backen“, oder verwenden Sie --name.</translation>
    </message>
    <message>
        <source>Put a name with spaces in quotes, or add --share-motion.</source>
        <translation>Setzen Sie einen Namen mit Leerzeichen in Anführungszeichen, oder fügen Sie --share-motion hinzu.</translation>
    </message>
</context>
<context>
    <name>boneless::AnalysisPanel</name>
    <message>
        <source>Which technique fits this asset, and what each mode would take at its full frame rate.</source>
        <translation>Welche Technik zu diesem Asset passt und was jeder Modus bei voller Framerate bräuchte.</translation>
    </message>
</context>
<context>
    <name>boneless::Autosave</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation>Automatisches Speichern fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Boneless stopped before your changes to &quot;%1&quot; were saved. It has a copy from %2.</source>
        <translation>Boneless wurde beendet, bevor Ihre Änderungen an &quot;%1&quot; gespeichert waren. Es gibt eine Kopie (Stand: %2).</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
</context>
<context>
    <name>boneless::BakePanel</name>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Absolute positions</source>
        <translation>Absolute Positionen</translation>
    </message>
    <message>
        <source>Relative offsets</source>
        <translation>Relativer Versatz</translation>
    </message>
    <message>
        <source>Skin (bones)</source>
        <translation>Skin (Knochen)</translation>
    </message>
    <message>
        <source>Rigid (pieces)</source>
        <translation>Starr (Stücke)</translation>
    </message>
    <message>
        <source>Parts alone</source>
        <translation>Nur Teile</translation>
    </message>
    <message>
        <source>Keep the skeleton</source>
        <translation>Skelett behalten</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Such as 1mm or 0.1%. The automatic mode makes the smallest bake within it, or else within 0.1% of the model&apos;s size. Other modes warn above it.</source>
        <translation>Etwa 1mm oder 0.1%. Der automatische Modus erstellt den kleinsten Bake innerhalb dieser Abweichung, sonst innerhalb von 0.1% der Modellgröße. Andere Modi warnen, wenn sie überschritten wird.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length.</source>
        <translation>&quot;%1&quot; ist keine Länge.</translation>
    </message>
    <message>
        <source>Type one such as 1mm or 0.1%.</source>
        <translation>Geben Sie etwa 1mm oder 0.1% ein.</translation>
    </message>
    <message>
        <source>Left is more exact, and right is smaller. The automatic mode finds the cheapest bake for it.</source>
        <translation>Links ist genauer, rechts kleiner. Der automatische Modus sucht dafür den sparsamsten Bake.</translation>
    </message>
    <message>
        <source>Size against error. Click a point to take it; the ring is the present bake.</source>
        <translation>Größe gegen Abweichung. Klicken Sie auf einen Punkt, um ihn zu übernehmen; der Ring ist der aktuelle Bake.</translation>
    </message>
    <message>
        <source>What is stored</source>
        <translation>Gespeicherte Daten</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>How numbers are stored. Packed is small and works everywhere; float is exact.</source>
        <translation>Wie Zahlen gespeichert werden. Gepackt ist klein und läuft überall; Float ist exakt.</translation>
    </message>
    <message>
        <source>Float (EXR)</source>
        <translation>Float (EXR)</translation>
    </message>
    <message>
        <source>Half (EXR)</source>
        <translation>Half (EXR)</translation>
    </message>
    <message>
        <source>RGBA bytes (PNG)</source>
        <translation>RGBA-Bytes (PNG)</translation>
    </message>
    <message>
        <source>Packed (PNG)</source>
        <translation>Gepackt (PNG)</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>Normalen</translation>
    </message>
    <message>
        <source>Whether the lighting follows the motion. Normal maps need tangents too.</source>
        <translation>Ob die Beleuchtung der Bewegung folgt. Normal Maps brauchen auch Tangenten.</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>Statisch</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>Animiert</translation>
    </message>
    <message>
        <source>With tangents</source>
        <translation>Mit Tangenten</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>For skin and rigid: what is kept of each transform. Automatic is the smallest that loses nothing.</source>
        <translation>Für Skin und Starr: was von jeder Transformation erhalten bleibt. Automatisch wählt das Kleinste ohne Verlust.</translation>
    </message>
    <message>
        <source>Rotation only</source>
        <translation>Nur Rotation</translation>
    </message>
    <message>
        <source>Position, rotation</source>
        <translation>Position, Rotation</translation>
    </message>
    <message>
        <source>With uniform scale</source>
        <translation>Mit Skalierung</translation>
    </message>
    <message>
        <source>With per-axis scale</source>
        <translation>Mit Achsenskalierung</translation>
    </message>
    <message>
        <source>Full matrix</source>
        <translation>Volle Matrix</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>For skin: the most bones that move one vertex. Fewer are faster to draw.</source>
        <translation>Für Skin: wie viele Knochen einen Vertex höchstens bewegen. Weniger sind schneller zu zeichnen.</translation>
    </message>
    <message>
        <source>Fit bones</source>
        <translation>Knochenzahl</translation>
    </message>
    <message>
        <source>Fits this many bones to cloth, morphs or any other motion, so that it bakes as a small skin. Check the error afterwards.</source>
        <translation>Passt so viele Knochen in Stoff, Morphs oder jede andere Bewegung ein, sodass sie als kleiner Skin gebakt wird. Prüfen Sie danach die Abweichung.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>For skin: also store the vertices that morphs move, such as a face&apos;s.</source>
        <translation>Für Skin: auch die Vertices speichern, die Morphs bewegen, etwa die eines Gesichts.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>For the game</source>
        <translation>Für das Spiel</translation>
    </message>
    <message>
        <source>Take out root motion</source>
        <translation>Root Motion auslagern</translation>
    </message>
    <message>
        <source>Keeps the model in place, and exports its travel as a track for the game to apply.</source>
        <translation>Hält das Modell am Ort und exportiert seinen Weg als Spur, die das Spiel anwendet.</translation>
    </message>
    <message>
        <source>LODs</source>
        <translation>LODs</translation>
    </message>
    <message>
        <source>Further meshes that share the texture, each with half the triangles.</source>
        <translation>Weitere Meshes mit derselben Textur und jeweils halb so vielen Dreiecken.</translation>
    </message>
    <message>
        <source>Frames of every clip</source>
        <translation>Frames aller Clips</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>Je Sekunde</translation>
    </message>
    <message>
        <source>How many frames to bake for each second. The speed does not change.</source>
        <translation>Wie viele Frames je Sekunde gebakt werden. Das Tempo ändert sich nicht.</translation>
    </message>
    <message>
        <source>As the file</source>
        <translation>Wie die Datei</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The first source frame, counted from 0.</source>
        <translation>Der erste Quellframe, gezählt ab 0.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many source frames to cover.</source>
        <translation>Wie viele Quellframes erfasst werden.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Above 1 skips frames, and below 1 adds subframes. The speed does not change.</source>
        <translation>Über 1 überspringt Frames, unter 1 fügt Subframes ein. Das Tempo ändert sich nicht.</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>Jeder Frame</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>How a clip plays on past its end.</source>
        <translation>Wie ein Clip nach seinem Ende weiterläuft.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>Pingpong</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>Stufig</translation>
    </message>
    <message>
        <source>Jumps from frame to frame, as in stop motion.</source>
        <translation>Springt von Frame zu Frame, wie bei Stop-Motion.</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>auto is the smallest power of two, and tight wastes nothing. Or type a size, such as 512x256.</source>
        <translation>auto ist die kleinste Zweierpotenz, tight verschwendet nichts. Oder geben Sie eine Größe wie 512x256 ein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size.</source>
        <translation>&quot;%1&quot; ist keine Größe.</translation>
    </message>
    <message>
        <source>Type auto, tight, or a size such as 512x256.</source>
        <translation>Geben Sie auto, tight oder eine Größe wie 512x256 ein.</translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation>Längste Seite</translation>
    </message>
    <message>
        <source>The longest side that your target devices allow.</source>
        <translation>Die größte Seitenlänge, die Ihre Zielgeräte erlauben.</translation>
    </message>
    <message>
        <source>Data UV set</source>
        <translation>Daten-UV-Set</translation>
    </message>
    <message>
        <source>The first UV set that the bake may use, counted from 0.</source>
        <translation>Das erste UV-Set, das der Bake verwenden darf, gezählt ab 0.</translation>
    </message>
    <message>
        <source>First free</source>
        <translation>Erstes freies</translation>
    </message>
    <message>
        <source>Texel reads</source>
        <translation>Texelzugriffe</translation>
    </message>
    <message>
        <source>The most texture reads that one vertex may take. Fewer are faster to draw.</source>
        <translation>Wie viele Texturzugriffe ein Vertex höchstens brauchen darf. Weniger sind schneller zu zeichnen.</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Suit Mobile</source>
        <translation>Für Mobilgeräte</translation>
    </message>
    <message>
        <source>Sets limits for phones and stand-alone headsets: 20 texel reads, and 2048 texels a side.</source>
        <translation>Setzt Grenzen für Smartphones und autarke Headsets: 20 Texelzugriffe und 2048 Texel je Seite.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>GLB for Unity</source>
        <translation>GLB für Unity</translation>
    </message>
    <message>
        <source>Instead of FBX. Unity then needs the glTFast package.</source>
        <translation>Statt FBX. Unity braucht dann das Paket glTFast.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the exported files are called.</source>
        <translation>Der Name der exportierten Dateien.</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Kompression</translation>
    </message>
    <message>
        <source>Of the texture&apos;s file. All are lossless, and take the same GPU memory.</source>
        <translation>Für die Texturdatei. Alle sind verlustfrei und brauchen gleich viel GPU-Speicher.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Always write EXR</source>
        <translation>Immer EXR schreiben</translation>
    </message>
    <message>
        <source>For pipelines that alter PNG files.</source>
        <translation>Für Pipelines, die PNG-Dateien verändern.</translation>
    </message>
    <message>
        <source>Loop if its ends meet</source>
        <translation>Schleife, wenn die Enden passen</translation>
    </message>
    <message>
        <source>Take out the root&apos;s turn too</source>
        <translation>Auch die Drehung der Wurzel herausnehmen</translation>
    </message>
    <message>
        <source>Also keeps the model facing one way, and exports its turn.</source>
        <translation>Hält das Modell auch in einer Richtung und exportiert seine Drehung.</translation>
    </message>
    <message>
        <source>Hit capsules</source>
        <translation>Trefferkapseln</translation>
    </message>
    <message>
        <source>Fits capsules to the bones, which a game can shoot rays at.</source>
        <translation>Passt Kapseln an die Knochen an, auf die ein Spiel Strahlen schießen kann.</translation>
    </message>
    <message>
        <source>Down to a proxy</source>
        <translation>Bis zum Proxy</translation>
    </message>
    <message>
        <source>Fluid</source>
        <translation>Flüssigkeit</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>Sprites</translation>
    </message>
    <message>
        <source>What the texture stores. Skin and rigid store bones or pieces, and are small. Absolute and relative store every vertex. Fluid plays a mesh whose faces change, and sprites play particles.</source>
        <translation>Was die Textur speichert. Skin und Starr speichern Knochen oder Stücke und sind klein. Absolut und Relativ speichern jeden Vertex. Flüssigkeit spielt ein Mesh ab, dessen Flächen wechseln, und Sprites spielen Partikel ab.</translation>
    </message>
</context>
<context>
    <name>boneless::BakeWorker</name>
    <message>
        <source>Cancelled. Change a setting, or choose File &gt; Reload, to bake again.</source>
        <translation>Abgebrochen. Ändern Sie eine Einstellung oder wählen Sie Datei &gt; Neu laden, um erneut zu baken.</translation>
    </message>
</context>
<context>
    <name>boneless::BlendPanel</name>
    <message>
        <source>Additive</source>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>Im Gleichschritt</translation>
    </message>
    <message>
        <source>Try a second clip over the one that plays. It needs a bake in the skin or rigid mode.</source>
        <translation>Probieren Sie einen zweiten Clip über dem laufenden aus. Das braucht einen Bake im Modus skin oder rigid.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>The clip to lay over the one that plays.</source>
        <translation>Der Clip, der über den laufenden gelegt wird.</translation>
    </message>
    <message>
        <source>From bone</source>
        <translation>Ab Knochen</translation>
    </message>
    <message>
        <source>It moves only this bone and those beneath it.</source>
        <translation>Er bewegt nur diesen Knochen und die darunter.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How much of it shows.</source>
        <translation>Wie viel davon zu sehen ist.</translation>
    </message>
    <message>
        <source>Adds what has changed since its first frame, rather than replacing the pose.</source>
        <translation>Addiert, was sich seit seinem ersten Frame geändert hat, statt die Pose zu ersetzen.</translation>
    </message>
    <message>
        <source>Keeps both clips at the same point of their cycles, as from a walk to a run.</source>
        <translation>Hält beide Clips am selben Punkt ihrer Zyklen, etwa vom Gehen zum Laufen.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
</context>
<context>
    <name>boneless::BudgetPlot</name>
    <message>
        <source>Comparing sizes…</source>
        <translation>Größen werden verglichen…</translation>
    </message>
    <message>
        <source>There is no baked motion.</source>
        <translation>Es gibt keine gebakte Bewegung.</translation>
    </message>
</context>
<context>
    <name>boneless::ClipList</name>
    <message>
        <source>Click a clip to play it, ticked or not. Only ticked clips are baked. Ctrl and Shift select several.</source>
        <translation>Ein Klick spielt einen Clip ab, ob angehakt oder nicht. Nur angehakte Clips werden gebakt. Strg und Umschalt wählen mehrere.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>kB</source>
        <translation>kB</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>The number by which a game plays it</source>
        <translation>Die Nummer, mit der ein Spiel ihn abspielt</translation>
    </message>
    <message>
        <source>Its length in seconds</source>
        <translation>Seine Länge in Sekunden</translation>
    </message>
    <message>
        <source>Whether it loops (↻), plays once (→) or goes back and forth (↔)</source>
        <translation>Ob er sich wiederholt (↻), einmal spielt (→) oder hin und her läuft (↔)</translation>
    </message>
    <message>
        <source>Its share of the texture</source>
        <translation>Sein Anteil an der Textur</translation>
    </message>
    <message>
        <source>Its largest error</source>
        <translation>Sein größter Fehler</translation>
    </message>
    <message>
        <source>Clip (%1 of %2 ticked)</source>
        <translation>Clip (%1 von %2 gewählt)</translation>
    </message>
</context>
<context>
    <name>boneless::ClipPanel</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Cut the selected clip in two at the playhead.</source>
        <translation>Den gewählten Clip am Abspielkopf teilen.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Drop the selected clip&apos;s own settings, or remove it if it was split from another.</source>
        <translation>Die eigenen Einstellungen des gewählten Clips verwerfen oder ihn entfernen, falls er von einem anderen abgeteilt wurde.</translation>
    </message>
    <message>
        <source>Selected clip</source>
        <translation>Gewählter Clip</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the game calls this clip.</source>
        <translation>Der Name dieses Clips im Spiel.</translation>
    </message>
    <message>
        <source>A clip needs a name.</source>
        <translation>Ein Clip braucht einen Namen.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The first source frame, counted from 0.</source>
        <translation>Der erste Quellframe, gezählt ab 0.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How many source frames to cover.</source>
        <translation>Wie viele Quellframes erfasst werden.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Above 1 skips frames, and below 1 adds subframes.</source>
        <translation>Über 1 überspringt Frames, unter 1 fügt Subframes ein.</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>How this clip plays on past its end.</source>
        <translation>Wie dieser Clip nach seinem Ende weiterläuft.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>Pingpong</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Whether this clip blends between frames, or jumps.</source>
        <translation>Ob dieser Clip zwischen Frames überblendet oder springt.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>Stufig</translation>
    </message>
    <message>
        <source>How the clip&apos;s end meets its start.</source>
        <translation>Wie das Ende des Clips an seinen Anfang anschließt.</translation>
    </message>
    <message>
        <source>not baked</source>
        <translation>nicht gebakt</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Name, then Enter</source>
        <translation>Name, dann Enter</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Neues Ereignis</translation>
    </message>
    <message>
        <source>Marks the playhead&apos;s time with a name that the game receives, such as a footstep.</source>
        <translation>Markiert die Zeit am Abspielkopf mit einem Namen, den das Spiel erhält, etwa für einen Schritt.</translation>
    </message>
    <message>
        <source>Remove an event…</source>
        <translation>Ereignis entfernen…</translation>
    </message>
    <message>
        <source>This clip&apos;s events.</source>
        <translation>Die Ereignisse dieses Clips.</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 bei %2 s</translation>
    </message>
    <message>
        <source>At least one clip must stay.</source>
        <translation>Mindestens ein Clip muss bleiben.</translation>
    </message>
    <message>
        <source>Choose Clips</source>
        <translation>Clips wählen</translation>
    </message>
    <message>
        <source>Split Clip</source>
        <translation>Clip teilen</translation>
    </message>
    <message>
        <source>Reset Clip</source>
        <translation>Clip zurücksetzen</translation>
    </message>
    <message>
        <source>Loop if its ends meet</source>
        <translation>Schleife, wenn die Enden passen</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>The clip that a game plays when this one ends.</source>
        <translation>Der Clip, den ein Spiel nach dem Ende dieses Clips spielt.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Fade to it</source>
        <translation>Überblendung</translation>
    </message>
    <message>
        <source>The seconds of the fade to that clip.</source>
        <translation>Die Sekunden der Überblendung zu diesem Clip.</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>Clips suchen</translation>
    </message>
    <message>
        <source>Bake the selected clips alone.</source>
        <translation>Nur die ausgewählten Clips baken.</translation>
    </message>
    <message>
        <source>Shows only the clips whose names have any of these words.</source>
        <translation>Zeigt nur die Clips, deren Namen eines dieser Wörter enthalten.</translation>
    </message>
    <message>
        <source>Bake every clip in the list. After a search, those are the clips that it found.</source>
        <translation>Jeden Clip der Liste backen. Nach einer Suche sind das die gefundenen Clips.</translation>
    </message>
</context>
<context>
    <name>boneless::CrowdPanel</name>
    <message>
        <source>Skeletons</source>
        <translation>Skelette</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>Shader</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU-Zeit</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>Framezeit</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>Draw Calls</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Gezeichnet</translation>
    </message>
    <message>
        <source>How many instances play, each with its own clip and phase.</source>
        <translation>Wie viele Instanzen laufen, jede mit eigenem Clip und eigener Phase.</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>As a game would without Boneless: every skeleton is posed on all cores, and skinned on the graphics card.</source>
        <translation>Wie in einem Spiel ohne Boneless: Jedes Skelett wird auf allen Kernen posiert, das Skinning läuft auf der Grafikkarte.</translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation>Bewegt durch</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>All of them would stall the window, so fewer are drawn, and times marked ≈ are scaled up.</source>
        <translation>Alle zusammen würden das Fenster blockieren, daher werden weniger gezeichnet; Zeiten mit ≈ sind hochgerechnet.</translation>
    </message>
    <message>
        <source>This computer draws in software, so its frame times say little about a graphics card&apos;s.</source>
        <translation>Dieser Computer zeichnet per Software, daher sagen seine Framezeiten wenig über die einer Grafikkarte.</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>Cull, and pick LODs</source>
        <translation>Aussortieren und LODs wählen</translation>
    </message>
    <message>
        <source>Leaves out what is out of view, and gives each instance the coarsest LOD that stays within 2 pixels.</source>
        <translation>Lässt weg, was nicht im Bild ist, und gibt jeder Instanz das gröbste LOD, das innerhalb von 2 Pixeln bleibt.</translation>
    </message>
    <message>
        <source>Pose bones in a pass</source>
        <translation>Knochen in eigenem Durchgang posieren</translation>
    </message>
    <message>
        <source>As the runtimes do by default. It makes blends exact, and vertices cheaper.</source>
        <translation>Wie es die Laufzeitpakete standardmäßig tun. Das macht Überblendungen exakt und Vertices billiger.</translation>
    </message>
    <message>
        <source>All fading</source>
        <translation>Alle blenden über</translation>
    </message>
    <message>
        <source>Keeps every instance of the shader&apos;s side between two clips.</source>
        <translation>Hält jede Instanz der Shader-Seite zwischen zwei Clips.</translation>
    </message>
    <message>
        <source>The exported shader. The processor only culls the instances and picks their LODs.</source>
        <translation>Der exportierte Shader. Der Prozessor sortiert nur Instanzen aus und wählt ihre LODs.</translation>
    </message>
    <message>
        <source>Measured on this computer. Each side is drawn for a moment to fill in its column.</source>
        <translation>Auf diesem Rechner gemessen. Jede Seite wird kurz gezeichnet, um ihre Spalte zu füllen.</translation>
    </message>
</context>
<context>
    <name>boneless::CurveEditor</name>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 bei %2 s</translation>
    </message>
    <message>
        <source>Time </source>
        <translation>Zeit </translation>
    </message>
    <message>
        <source>Value </source>
        <translation>Wert </translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Delete Key</source>
        <translation>Key löschen</translation>
    </message>
    <message>
        <source>From the middle to the rim</source>
        <translation>Von der Mitte zum Rand</translation>
    </message>
</context>
<context>
    <name>boneless::Document</name>
    <message>
        <source>Keep Carried Paint</source>
        <translation>Übertragene Bemalung behalten</translation>
    </message>
    <message>
        <source>Reload Model</source>
        <translation>Modell neu laden</translation>
    </message>
</context>
<context>
    <name>boneless::ExportActions</name>
    <message>
        <source>Any engine</source>
        <translation>Jede Engine</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Which engine is this for?</source>
        <translation>Für welche Engine ist das?</translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>In Ordner exportieren</translation>
    </message>
    <message>
        <source>The export was cancelled, and the folder is as it was.</source>
        <translation>Der Export wurde abgebrochen, und der Ordner ist unverändert.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Exported to %1. The read-me there says how to play it.</source>
        <translation>Nach %1 exportiert. Die Liesmich-Datei dort erklärt das Abspielen.</translation>
    </message>
</context>
<context>
    <name>boneless::ExportBar</name>
    <message>
        <source>Tick each engine to export for. Several get a folder each. Any engine has only the mesh, texture and shader code.</source>
        <translation>Haken Sie jede Engine an, für die exportiert wird. Mehrere erhalten je einen Ordner. Jede Engine enthält nur Mesh, Textur und Shadercode.</translation>
    </message>
    <message>
        <source>Choose an engine</source>
        <translation>Engine wählen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Write the files for the game (Ctrl+E).</source>
        <translation>Schreibt die Dateien für das Spiel (Strg+E).</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Export to another folder.</source>
        <translation>In einen anderen Ordner exportieren.</translation>
    </message>
    <message>
        <source>Not exported yet</source>
        <translation>Noch nicht exportiert</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Changed since the export</source>
        <translation>Seit dem Export geändert</translation>
    </message>
</context>
<context>
    <name>boneless::FalloffButton</name>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Scharf</translation>
    </message>
    <message>
        <source>Drag the keys. Double-click to add one.</source>
        <translation>Ziehen Sie die Keys. Ein Doppelklick fügt einen hinzu.</translation>
    </message>
</context>
<context>
    <name>boneless::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open Re&amp;cent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>Be&amp;ispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>E&amp;rneut exportieren</translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation>Bil&amp;d speichern…</translation>
    </message>
    <message>
        <source>Choose &amp;Blender…</source>
        <translation>B&amp;lender wählen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>Die Änderungen an diesem Projekt speichern?</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Boneless projects (*.boneless)</source>
        <translation>Boneless-Projekte (*.boneless)</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg)</source>
        <translation>Bilder (*.png *.jpg)</translation>
    </message>
    <message>
        <source>The picture cannot be written.</source>
        <translation>Das Bild kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Choose a PNG or JPEG file in a folder that you may write to.</source>
        <translation>Wählen Sie eine PNG- oder JPEG-Datei in einem Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>Choose the Blender Program</source>
        <translation>Blender-Programm wählen</translation>
    </message>
    <message>
        <source>An export is still running. Cancel it and quit?</source>
        <translation>Ein Export läuft noch. Abbrechen und beenden?</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
</context>
<context>
    <name>boneless::InstancePanel</name>
    <message>
        <source>Each instance</source>
        <translation>Jede Instanz</translation>
    </message>
    <message>
        <source>Vary size</source>
        <translation>Größenvarianz</translation>
    </message>
    <message>
        <source>How much larger or smaller an instance may be. See it in the Field view.</source>
        <translation>Wie viel größer oder kleiner eine Instanz sein darf. Zu sehen in der Ansicht „Feld“.</translation>
    </message>
    <message>
        <source>Vary hue</source>
        <translation>Farbvarianz</translation>
    </message>
    <message>
        <source>How far round the colour wheel an instance may be.</source>
        <translation>Wie weit eine Instanz auf dem Farbkreis abweichen darf.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Field of</source>
        <translation>Feldgröße</translation>
    </message>
    <message>
        <source>How many instances the Field view shows. Above 1, the project opens in that view.</source>
        <translation>Wie viele Instanzen die Ansicht „Feld“ zeigt. Über 1 öffnet sich das Projekt in dieser Ansicht.</translation>
    </message>
    <message>
        <source>Rigged model</source>
        <translation>Modell mit Rig</translation>
    </message>
    <message>
        <source>A version with bones, to play on the left in Side by Side.</source>
        <translation>Eine Version mit Knochen, die in „Nebeneinander“ links läuft.</translation>
    </message>
    <message>
        <source>Channels for your own shaders</source>
        <translation>Kanäle für eigene Shader</translation>
    </message>
    <message>
        <source>Add Channel</source>
        <translation>Neuer Kanal</translation>
    </message>
    <message>
        <source>Write a part&apos;s id, mask, pivot or axis into a vertex colour or a UV set.</source>
        <translation>ID, Maske, Pivot oder Achse eines Teils in eine Vertexfarbe oder ein UV-Set schreiben.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>The channel, the value that it gets, and the part that this is of.</source>
        <translation>Der Kanal, der Wert, den er erhält, und das Teil, von dem dieser stammt.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Pivot X</source>
        <translation>Pivot X</translation>
    </message>
    <message>
        <source>Pivot Y</source>
        <translation>Pivot Y</translation>
    </message>
    <message>
        <source>Pivot Z</source>
        <translation>Pivot Z</translation>
    </message>
    <message>
        <source>Axis X</source>
        <translation>Achse X</translation>
    </message>
    <message>
        <source>Axis Y</source>
        <translation>Achse Y</translation>
    </message>
    <message>
        <source>Axis Z</source>
        <translation>Achse Z</translation>
    </message>
    <message>
        <source>Leave this channel alone.</source>
        <translation>Diesen Kanal unverändert lassen.</translation>
    </message>
    <message>
        <source>Own part</source>
        <translation>Eigenes Teil</translation>
    </message>
</context>
<context>
    <name>boneless::LevelsDialog</name>
    <message>
        <source>Levels</source>
        <translation>Tonwerte</translation>
    </message>
    <message>
        <source>None up to</source>
        <translation>Null bis</translation>
    </message>
    <message>
        <source>Full from</source>
        <translation>Voll ab</translation>
    </message>
    <message>
        <source>Lift the middle</source>
        <translation>Mitte anheben</translation>
    </message>
    <message>
        <source>Lowest result</source>
        <translation>Kleinstes Ergebnis</translation>
    </message>
    <message>
        <source>Highest result</source>
        <translation>Größtes Ergebnis</translation>
    </message>
</context>
<context>
    <name>boneless::LookPanel</name>
    <message>
        <source>Every object is exported, and each instance chooses which it shows. Tick those that show at first.</source>
        <translation>Jedes Objekt wird exportiert, und jede Instanz wählt, welche sie zeigt. Haken Sie die an, die anfangs zu sehen sind.</translation>
    </message>
    <message>
        <source>The objects that an instance shows at first.</source>
        <translation>Die Objekte, die eine Instanz anfangs zeigt.</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Looks</translation>
    </message>
    <message>
        <source>At least one mesh must stay.</source>
        <translation>Mindestens ein Mesh muss bleiben.</translation>
    </message>
    <message>
        <source>Name, then Enter</source>
        <translation>Name, dann Enter</translation>
    </message>
    <message>
        <source>Add look</source>
        <translation>Look hinzufügen</translation>
    </message>
    <message>
        <source>Names the ticked objects, so that a game can show them in one call.</source>
        <translation>Benennt die angehakten Objekte, damit ein Spiel sie mit einem Aufruf zeigen kann.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Ticks the objects of a look.</source>
        <translation>Hakt die Objekte eines Looks an.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removes a look, and keeps its objects.</source>
        <translation>Entfernt einen Look und behält seine Objekte.</translation>
    </message>
</context>
<context>
    <name>boneless::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Mask</source>
        <translation>&amp;Maske</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>W&amp;iedergabe</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Click a step to go back to it.</source>
        <translation>Klicken Sie auf einen Schritt, um zu ihm zurückzukehren.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>Outfit</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>Sockets</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Instanzen</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Bake</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>He&amp;lp</source>
        <translation>Hi&amp;lfe</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Looks</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Teilen</translation>
    </message>
</context>
<context>
    <name>boneless::ManualWindow</name>
    <message>
        <source>Boneless Manual</source>
        <translation>Boneless-Handbuch</translation>
    </message>
    <message>
        <source>The pages of the manual, which is in English.</source>
        <translation>Die Seiten des Handbuchs. Es ist auf Englisch.</translation>
    </message>
</context>
<context>
    <name>boneless::ModelBanner</name>
    <message>
        <source>Whatever you choose here can be undone.</source>
        <translation>Was Sie hier auch wählen, lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 wurde auf dem Datenträger geändert.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>The model has changed, and the paint was carried over.</source>
        <translation>Das Modell hat sich geändert, und die Bemalung wurde übertragen.</translation>
    </message>
    <message>
        <source>The model has changed, and the paint was carried over. Check the %1 triangles in magenta, or undo the reload.</source>
        <translation>Das Modell hat sich geändert, und die Bemalung wurde übertragen. Prüfen Sie die %1 Dreiecke in Magenta oder machen Sie das Neuladen rückgängig.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>%1 is not where the project expects it.</source>
        <translation>%1 liegt nicht dort, wo das Projekt die Datei erwartet.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>Relink</source>
        <translation>Neu verknüpfen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>%1 lies beside this still model. Play it as the model&apos;s motion?</source>
        <translation>%1 liegt neben diesem unbewegten Modell. Als Bewegung des Modells abspielen?</translation>
    </message>
    <message>
        <source>Use the Cache</source>
        <translation>Cache verwenden</translation>
    </message>
</context>
<context>
    <name>boneless::OutfitPanel</name>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespart</translation>
    </message>
    <message>
        <source>From the body outward. Tick a garment to wear it; select a layer to paint its zones.</source>
        <translation>Vom Körper nach außen. Markieren Sie ein Kleidungsstück, um es anzuziehen; wählen Sie eine Schicht, um ihre Zonen zu malen.</translation>
    </message>
    <message>
        <source>Hide covered zones</source>
        <translation>Verdeckte Zonen ausblenden</translation>
    </message>
    <message>
        <source>Off shows the outfit as it would be without zones.</source>
        <translation>Ausgeschaltet erscheint das Outfit wie ohne Zonen.</translation>
    </message>
    <message>
        <source>Nothing pokes through in this pose.</source>
        <translation>In dieser Pose sticht nichts durch.</translation>
    </message>
    <message>
        <source>Find Zones</source>
        <translation>Zonen suchen</translation>
    </message>
    <message>
        <source>Find what each garment covers in every pose of the ticked clips.</source>
        <translation>Ermitteln, was jedes Kleidungsstück in allen Posen der markierten Clips verdeckt.</translation>
    </message>
    <message>
        <source>The outfit changed during the search.</source>
        <translation>Das Outfit hat sich während der Suche geändert.</translation>
    </message>
    <message>
        <source>Find the zones again.</source>
        <translation>Suchen Sie die Zonen erneut.</translation>
    </message>
    <message>
        <source>Earlier zones were replaced. To keep a layer&apos;s own, undo this and tick &quot;Lock these zones&quot;.</source>
        <translation>Frühere Zonen wurden ersetzt. Um die einer Schicht zu behalten, machen Sie dies rückgängig und markieren Sie &quot;Diese Zonen sperren&quot;.</translation>
    </message>
    <message>
        <source>Garment</source>
        <translation>Kleidung</translation>
    </message>
    <message>
        <source>Make a garment of an object, or add one from another file.</source>
        <translation>Ein Objekt zum Kleidungsstück machen oder eines aus einer anderen Datei hinzufügen.</translation>
    </message>
    <message>
        <source>Wear it further in.</source>
        <translation>Weiter innen tragen.</translation>
    </message>
    <message>
        <source>Wear it further out.</source>
        <translation>Weiter außen tragen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Its objects go back to the body; a garment&apos;s own file leaves the project.</source>
        <translation>Die Objekte gehen an den Körper zurück; die eigene Datei eines Kleidungsstücks verlässt das Projekt.</translation>
    </message>
    <message>
        <source>From Another File…</source>
        <translation>Aus anderer Datei…</translation>
    </message>
    <message>
        <source>Add Garments</source>
        <translation>Kleidungsstücke hinzufügen</translation>
    </message>
    <message>
        <source>Add Garment</source>
        <translation>Kleidungsstück hinzufügen</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>Schicht verschieben</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>Schicht entfernen</translation>
    </message>
    <message>
        <source>The body can only be removed as the last layer.</source>
        <translation>Der Körper lässt sich nur als letzte Schicht entfernen.</translation>
    </message>
    <message>
        <source>Add the garments, from the inside out. Then find or paint the zones.</source>
        <translation>Fügen Sie die Kleidungsstücke von innen nach außen hinzu. Suchen oder malen Sie dann die Zonen.</translation>
    </message>
    <message>
        <source>%1 of %2 triangles are hidden (%3%).</source>
        <translation>%1 von %2 Dreiecken sind ausgeblendet (%3 %).</translation>
    </message>
    <message>
        <source>Mark poke-through</source>
        <translation>Durchstechen markieren</translation>
    </message>
    <message>
        <source>Colour magenta whatever sticks out through a garment in this pose.</source>
        <translation>Färbt magenta, was in dieser Pose durch ein Kleidungsstück ragt.</translation>
    </message>
    <message>
        <source>Triangles that poke through: %1</source>
        <translation>Durchstechende Dreiecke: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; no longer hides zones of &quot;%2&quot;. Find the zones again.</source>
        <translation>&quot;%1&quot; verbirgt keine Zonen von &quot;%2&quot; mehr. Suchen Sie die Zonen erneut.</translation>
    </message>
</context>
<context>
    <name>boneless::PaintSession</name>
    <message>
        <source>Add Part</source>
        <translation>Teil hinzufügen</translation>
    </message>
    <message>
        <source>Remove Faces</source>
        <translation>Flächen entfernen</translation>
    </message>
    <message>
        <source>Add Faces</source>
        <translation>Flächen hinzufügen</translation>
    </message>
    <message>
        <source>Paint Zone</source>
        <translation>Zone malen</translation>
    </message>
    <message>
        <source>The zones of &quot;%1&quot; are locked.</source>
        <translation>Die Zonen von &quot;%1&quot; sind gesperrt.</translation>
    </message>
    <message>
        <source>Unlock them to paint.</source>
        <translation>Entsperren Sie sie zum Malen.</translation>
    </message>
</context>
<context>
    <name>boneless::ParameterPanel</name>
    <message>
        <source>Play this clip once, as the game would.</source>
        <translation>Diesen Clip einmal abspielen, wie es das Spiel täte.</translation>
    </message>
    <message>
        <source>A part that is driven by a parameter or a clip gets its slider or its button here.</source>
        <translation>Ein Teil, das ein Parameter oder Clip antreibt, erhält hier seinen Regler oder seine Schaltfläche.</translation>
    </message>
    <message>
        <source>Click to rename this parameter, change its range or remove it.</source>
        <translation>Klicken Sie, um diesen Parameter umzubenennen, seinen Bereich zu ändern oder ihn zu entfernen.</translation>
    </message>
    <message>
        <source>Tries the parameter. This does not change the project.</source>
        <translation>Probiert den Parameter aus. Das Projekt ändert sich dadurch nicht.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the game calls it.</source>
        <translation>Der Name im Spiel.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>The least that the game will set.</source>
        <translation>Der kleinste Wert, den das Spiel setzt.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>The most that the game will set.</source>
        <translation>Der größte Wert, den das Spiel setzt.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Its value until the game sets one.</source>
        <translation>Der Wert, bis das Spiel einen setzt.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove Parameter</source>
        <translation>Parameter entfernen</translation>
    </message>
    <message>
        <source>Move the sliders by themselves</source>
        <translation>Regler von selbst bewegen</translation>
    </message>
    <message>
        <source>Shows what each parameter does. It stops when you take a slider or change the project.</source>
        <translation>Zeigt, was jeder Parameter tut. Es hört auf, sobald Sie einen Regler greifen oder das Projekt ändern.</translation>
    </message>
</context>
<context>
    <name>boneless::PartPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What the shader and the game call this part.</source>
        <translation>Der Name dieses Teils im Shader und im Spiel.</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>This part takes on every motion of that one.</source>
        <translation>Dieses Teil übernimmt jede Bewegung von jenem.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Keinem</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Stücke</translation>
    </message>
    <message>
        <source>Give each island or painted patch its own pivot, axis and phase, as for fingers or leaves. Set the axis for the piece nearest to the gizmo; the others follow suit.</source>
        <translation>Gibt jeder Insel oder gemalten Stelle eigenen Pivot, eigene Achse und Phase, etwa für Finger oder Blätter. Stellen Sie die Achse für das Stück ein, das dem Gizmo am nächsten liegt; die anderen richten sich danach.</translation>
    </message>
    <message>
        <source>Move as one</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Each its own, in order</source>
        <translation>Einzeln, der Reihe nach</translation>
    </message>
    <message>
        <source>Each its own, at random</source>
        <translation>Einzeln, zufällig</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivot</translation>
    </message>
    <message>
        <source>X, Y and Z of the point that the part turns and scales about. Y is up.</source>
        <translation>X, Y und Z des Punkts, um den das Teil gedreht und skaliert wird. Y zeigt nach oben.</translation>
    </message>
    <message>
        <source>The unit of lengths in this panel.</source>
        <translation>Die Längeneinheit in diesem Bedienfeld.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Put the pivot in the middle of the part.</source>
        <translation>Den Pivot in die Mitte des Teils setzen.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Put the pivot where the part meets its parent.</source>
        <translation>Den Pivot dorthin setzen, wo das Teil auf sein übergeordnetes trifft.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>A part can have several motions. They apply from the first to the last.</source>
        <translation>Ein Teil kann mehrere Bewegungen haben. Sie wirken von der ersten bis zur letzten.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Schieben</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Add a motion.</source>
        <translation>Eine Bewegung hinzufügen.</translation>
    </message>
    <message>
        <source>Remove this motion.</source>
        <translation>Diese Bewegung entfernen.</translation>
    </message>
    <message>
        <source>None: it stands still</source>
        <translation>Keine: steht still</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>The direction to turn about or to slide along.</source>
        <translation>Die Richtung, um die gedreht oder in die geschoben wird.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Use this axis.</source>
        <translation>Diese Achse verwenden.</translation>
    </message>
    <message>
        <source>Move the other way.</source>
        <translation>In die andere Richtung bewegen.</translation>
    </message>
    <message>
        <source>Driven by</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>A parameter is set by the game. Waves and spins run by themselves. A curve is drawn with keys.</source>
        <translation>Einen Parameter setzt das Spiel. Wellen und Dauerdrehungen laufen von selbst. Eine Kurve wird mit Keys gezeichnet.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Sine wave</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>Triangle wave</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Square wave</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Saw wave</source>
        <translation>Sägezahn</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Constant spin</source>
        <translation>Dauerdrehung</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Choose one, or type a new name.</source>
        <translation>Wählen Sie einen aus oder geben Sie einen neuen Namen ein.</translation>
    </message>
    <message>
        <source>Drag keys. Double-click to add one; right-click one to type its values, change its easing or delete it.</source>
        <translation>Ziehen Sie Keys. Ein Doppelklick fügt einen hinzu; per Rechtsklick können Sie seine Werte eingeben, seine Interpolation ändern oder ihn löschen.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Curves with the same clip name play once, together, when the game triggers it. Empty loops for ever.</source>
        <translation>Kurven mit demselben Clipnamen laufen einmal gemeinsam, wenn das Spiel ihn auslöst. Ohne Namen laufen sie endlos.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>How far it goes when the driver is at 1; for a spin, in one cycle.</source>
        <translation>Wie weit es sich bewegt, wenn der Antrieb bei 1 steht; bei einer Dauerdrehung je Zyklus.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Where it stands when the driver is at 0.</source>
        <translation>Wo es steht, wenn der Antrieb bei 0 steht.</translation>
    </message>
    <message>
        <source> per s</source>
        <translation> je s</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Cycles a second. For a curve, 1 plays it as drawn.</source>
        <translation>Zyklen je Sekunde. Eine Kurve läuft bei 1 wie gezeichnet.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>How far into its cycle it starts.</source>
        <translation>An welcher Stelle des Zyklus es beginnt.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Nachlauf</translation>
    </message>
    <message>
        <source>How far behind the latest piece, or the fullest painted phase, moves.</source>
        <translation>Wie weit das späteste Stück oder die stärkste gemalte Phase nachläuft.</translation>
    </message>
    <message>
        <source>Vary speed</source>
        <translation>Tempovarianz</translation>
    </message>
    <message>
        <source>How much faster or slower an instance may be.</source>
        <translation>Wie viel schneller oder langsamer eine Instanz sein darf.</translation>
    </message>
    <message>
        <source>Vary phase</source>
        <translation>Phasenvarianz</translation>
    </message>
    <message>
        <source>Over how much of the cycle the instances are spread.</source>
        <translation>Über welchen Anteil des Zyklus die Instanzen verteilt sind.</translation>
    </message>
    <message>
        <source>Amount ×</source>
        <translation>Betrag ×</translation>
    </message>
    <message>
        <source>A parameter that scales the amount, such as the strength of the wind.</source>
        <translation>Ein Parameter, der den Betrag skaliert, etwa die Windstärke.</translation>
    </message>
    <message>
        <source>Speed ×</source>
        <translation>Tempo ×</translation>
    </message>
    <message>
        <source>A parameter that scales the speed. Changing it in play makes the motion jump; for a smooth change, drive the time instead.</source>
        <translation>Ein Parameter, der das Tempo skaliert. Eine Änderung im Spiel lässt die Bewegung springen; steuern Sie für einen weichen Wechsel stattdessen die Zeit.</translation>
    </message>
    <message>
        <source>Time from</source>
        <translation>Zeit aus</translation>
    </message>
    <message>
        <source>A parameter that stands in for the clock, such as distance driven.</source>
        <translation>Ein Parameter, der die Uhr ersetzt, etwa die gefahrene Strecke.</translation>
    </message>
    <message>
        <source>Pivot follows the mask</source>
        <translation>Pivot folgt der Maske</translation>
    </message>
    <message>
        <source>Keeps the pivot where the part meets its parent. Moving the pivot turns this off.</source>
        <translation>Hält den Pivot dort, wo das Teil an sein Elternteil stößt. Wer den Pivot verschiebt, schaltet dies aus.</translation>
    </message>
    <message>
        <source>Bend in the wind</source>
        <translation>Im Wind biegen</translation>
    </message>
    <message>
        <source>Turn about the axis, slide along it, scale all round, stretch along it, or bend away from the wind.</source>
        <translation>Um die Achse drehen, entlang gleiten, rundum skalieren, entlang strecken oder vom Wind weg biegen.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifheit</translation>
    </message>
    <message>
        <source>A stiff part hardly bends in the wind.</source>
        <translation>Ein steifes Teil biegt sich im Wind kaum.</translation>
    </message>
    <message>
        <source>Click the piece of the model that should move, or paint it with the brush. It becomes the first part, whose pivot and motion are set here. For a tree or a plant, go to the Wind tab.</source>
        <translation>Klicken Sie auf das Stück des Modells, das sich bewegen soll, oder malen Sie es mit dem Pinsel. Es wird das erste Teil, dessen Pivot und Bewegung Sie hier einstellen. Für einen Baum oder eine Pflanze gehen Sie zum Reiter Wind.</translation>
    </message>
</context>
<context>
    <name>boneless::PartTree</name>
    <message>
        <source>Change Parent</source>
        <translation>Überordnung ändern</translation>
    </message>
    <message>
        <source>Convert to Parts</source>
        <translation>In Teile umwandeln</translation>
    </message>
    <message>
        <source>Turn the model&apos;s joints into parts, its weights into masks, and its ticked clips into curves.</source>
        <translation>Die Gelenke des Modells in Teile, seine Gewichte in Masken und seine markierten Clips in Kurven umwandeln.</translation>
    </message>
    <message>
        <source>Rename Part</source>
        <translation>Teil umbenennen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Zerlegen</translation>
    </message>
    <message>
        <source>Make many parts at once, of all that is in no part yet.</source>
        <translation>Viele Teile auf einmal erstellen, aus allem, was noch zu keinem Teil gehört.</translation>
    </message>
    <message>
        <source>One Part per Island</source>
        <translation>Ein Teil je Insel</translation>
    </message>
    <message>
        <source>One Part per Object</source>
        <translation>Ein Teil je Objekt</translation>
    </message>
    <message>
        <source>One Part per Material</source>
        <translation>Ein Teil je Material</translation>
    </message>
    <message>
        <source>One Part per Alpha Id</source>
        <translation>Ein Teil je Alpha-ID</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Add a part (N). Then click the model to give it faces.</source>
        <translation>Ein Teil hinzufügen (N). Klicken Sie dann auf das Modell, um ihm Flächen zu geben.</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Add a part that follows the selected one (Shift+N).</source>
        <translation>Ein Teil hinzufügen, das dem gewählten folgt (Umschalt+N).</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the selected part. Its children stay.</source>
        <translation>Das gewählte Teil entfernen. Seine Kinder bleiben.</translation>
    </message>
    <message>
        <source>Remove Part</source>
        <translation>Teil entfernen</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>Lock or Unlock Part</source>
        <translation>Teil sperren oder entsperren</translation>
    </message>
    <message>
        <source>Double-click to rename. Drag a part onto another to make it follow that one. Untick to hide. The padlock guards a part&apos;s masks and pivot.</source>
        <translation>Doppelklick benennt um. Ziehen Sie ein Teil auf ein anderes, damit es diesem folgt. Ohne Haken ist es ausgeblendet. Das Schloss schützt Masken und Pivot eines Teils.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Add a part with the selected one&apos;s motions and pivot. Then give it faces.</source>
        <translation>Fügt ein Teil mit den Bewegungen und dem Pivot des ausgewählten hinzu. Geben Sie ihm dann Flächen.</translation>
    </message>
    <message>
        <source>Duplicate Part</source>
        <translation>Teil duplizieren</translation>
    </message>
</context>
<context>
    <name>boneless::Presenter</name>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
</context>
<context>
    <name>boneless::ProblemPanel</name>
    <message>
        <source>Click a problem to select what it is about.</source>
        <translation>Klicken Sie auf ein Problem, um das Betroffene auszuwählen.</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
    <message>
        <source>The model measures %1 m. If its units are wrong, set Scale in the Source panel.</source>
        <translation>Das Modell misst %1 m. Falls seine Einheiten falsch sind, „Skalierung“ im Bereich „Quelle“ anpassen.</translation>
    </message>
</context>
<context>
    <name>boneless::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>boneless::ResultPanel</name>
    <message>
        <source>What the bake takes, and how far it is from the source.</source>
        <translation>Was der Bake braucht und wie weit er von der Quelle abweicht.</translation>
    </message>
    <message>
        <source>Warnings: %1. See Problems.</source>
        <translation>Warnungen: %1. Siehe „Probleme“.</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>Details ausblenden</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>Details anzeigen</translation>
    </message>
</context>
<context>
    <name>boneless::ScrubBar</name>
    <message>
        <source>Drag to scrub. Drag a yellow event to move it, and an end of the blue strip to trim the clip. Ticks are baked frames. The orange curve is the error; double-click to go to this clip&apos;s worst.</source>
        <translation>Ziehen spult. Ziehen Sie ein gelbes Ereignis, um es zu verschieben, und ein Ende des blauen Streifens, um den Clip zu kürzen. Striche sind gebakte Frames. Die orange Kurve ist der Fehler; ein Doppelklick springt zum größten dieses Clips.</translation>
    </message>
    <message>
        <source>Move Event</source>
        <translation>Ereignis verschieben</translation>
    </message>
    <message>
        <source>Trim Clip</source>
        <translation>Clip kürzen</translation>
    </message>
    <message>
        <source>Frames %1 to %2</source>
        <translation>Frames %1 bis %2</translation>
    </message>
    <message>
        <source>Nothing here runs by the clock. A part that follows a parameter has a slider under Parameters.</source>
        <translation>Hier läuft nichts nach der Uhr. Ein Teil, das einem Parameter folgt, hat unter Parameter einen Regler.</translation>
    </message>
</context>
<context>
    <name>boneless::SettingsForm</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Show or hide these settings.</source>
        <translation>Diese Einstellungen ein- oder ausblenden.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>boneless::SharingPanel</name>
    <message>
        <source>Characters with the same skeleton can play this one&apos;s clips from one texture. Add a model, or a project if it needs looks or zones of its own.</source>
        <translation>Figuren mit demselben Skelett können die Clips dieser Figur aus einer Textur abspielen. Fügen Sie ein Modell hinzu, oder ein Projekt, wenn es eigene Looks oder Zonen braucht.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>Click a character to see it play. Exporting writes them all.</source>
        <translation>Klicken Sie auf eine Figur, um sie spielen zu sehen. Der Export schreibt alle.</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Add Characters…</source>
        <translation>Figuren hinzufügen…</translation>
    </message>
    <message>
        <source>Bones are matched by name, and must have the same lengths.</source>
        <translation>Bones werden nach Namen zugeordnet und müssen gleich lang sein.</translation>
    </message>
    <message>
        <source>Add Characters</source>
        <translation>Figuren hinzufügen</translation>
    </message>
    <message>
        <source>That is this character itself.</source>
        <translation>Das ist diese Figur selbst.</translation>
    </message>
    <message>
        <source>Choose the others.</source>
        <translation>Wählen Sie die anderen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removes the selected character, and keeps its file.</source>
        <translation>Entfernt die gewählte Figur und behält ihre Datei.</translation>
    </message>
</context>
<context>
    <name>boneless::SnippetPanel</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the whole file.</source>
        <translation>Die ganze Datei kopieren.</translation>
    </message>
    <message>
        <source>The text files of the export, for each engine that is chosen.</source>
        <translation>Die Textdateien des Exports, für jede gewählte Engine.</translation>
    </message>
</context>
<context>
    <name>boneless::SocketPanel</name>
    <message>
        <source>Sockets</source>
        <translation>Sockets</translation>
    </message>
    <message>
        <source>A socket lets the game attach a weapon or an effect. Choose a bone, or Ctrl+click the model.</source>
        <translation>An einem Socket kann das Spiel eine Waffe oder einen Effekt befestigen. Wählen Sie einen Knochen oder klicken Sie mit Strg auf das Modell.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Add bone</source>
        <translation>An Knochen</translation>
    </message>
    <message>
        <source>Adds a socket that follows a bone or an object.</source>
        <translation>Fügt einen Socket hinzu, der einem Knochen oder Objekt folgt.</translation>
    </message>
    <message>
        <source>Surface point</source>
        <translation>Oberflächenpunkt</translation>
    </message>
    <message>
        <source>Whole piece</source>
        <translation>Ganzes Stück</translation>
    </message>
    <message>
        <source>Ctrl+click adds</source>
        <translation>Strg+Klick setzt</translation>
    </message>
    <message>
        <source>A point&apos;s Y axis stands on the surface. A piece is followed by its centre.</source>
        <translation>Die Y-Achse eines Punkts steht senkrecht auf der Oberfläche. Bei einem Stück folgt der Socket dessen Mitte.</translation>
    </message>
    <message>
        <source>Double-click a socket to rename it.</source>
        <translation>Doppelklicken Sie auf einen Socket, um ihn umzubenennen.</translation>
    </message>
    <message>
        <source>A socket needs a name.</source>
        <translation>Ein Socket braucht einen Namen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removes the selected socket.</source>
        <translation>Entfernt den gewählten Socket.</translation>
    </message>
</context>
<context>
    <name>boneless::SourcePanel</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Choose another file if the model has moved.</source>
        <translation>Wählen Sie eine andere Datei, falls das Modell verschoben wurde.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>On top of the file&apos;s own units.</source>
        <translation>Zusätzlich zu den Einheiten der Datei.</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source>Set it if the model lies on its back or face.</source>
        <translation>Stellen Sie sie ein, wenn das Modell auf dem Rücken oder Bauch liegt.</translation>
    </message>
    <message>
        <source>As the file</source>
        <translation>Wie die Datei</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>A PC2 or MDD point cache, or one file of an OBJ sequence.</source>
        <translation>Ein PC2- oder MDD-Punkt-Cache oder eine Datei einer OBJ-Sequenz.</translation>
    </message>
    <message>
        <source>Point caches (*.pc2 *.mdd *.obj *.PC2 *.MDD *.OBJ)</source>
        <translation>Punkt-Caches (*.pc2 *.mdd *.obj *.PC2 *.MDD *.OBJ)</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>A CSV table, or an animated model, whose particles the mesh follows.</source>
        <translation>Eine CSV-Tabelle oder ein animiertes Modell, dessen Partikeln das Mesh folgt.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Follow as</source>
        <translation>Folgen als</translation>
    </message>
    <message>
        <source>Whether each particle carries a copy of the mesh, or moves the vertices or islands nearest to it.</source>
        <translation>Ob jedes Partikel eine Kopie des Meshs trägt oder die nächstgelegenen Vertices oder Inseln bewegt.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Framerate</translation>
    </message>
    <message>
        <source>Of a cache, a sequence or a particle table.</source>
        <translation>Für einen Cache, eine Sequenz oder eine Partikeltabelle.</translation>
    </message>
    <message>
        <source>As the file, or 30</source>
        <translation>Wie die Datei, sonst 30</translation>
    </message>
    <message>
        <source>Untick to open a numbered OBJ file alone.</source>
        <translation>Entfernen Sie das Häkchen, um eine nummerierte OBJ-Datei einzeln zu öffnen.</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>Untick the meshes to leave out.</source>
        <translation>Entfernen Sie das Häkchen bei Meshes, die wegfallen sollen.</translation>
    </message>
    <message>
        <source>At least one mesh must stay.</source>
        <translation>Mindestens ein Mesh muss bleiben.</translation>
    </message>
    <message>
        <source>Clips from other files</source>
        <translation>Clips aus anderen Dateien</translation>
    </message>
    <message>
        <source>Clip Files</source>
        <translation>Clipdateien</translation>
    </message>
    <message>
        <source>Add Clip Files…</source>
        <translation>Clipdateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add Clip Files</source>
        <translation>Clipdateien hinzufügen</translation>
    </message>
    <message>
        <source>Files with animation for this rig, such as Mixamo downloads. Bones are matched by name.</source>
        <translation>Dateien mit Animation für dieses Rig, etwa Mixamo-Downloads. Knochen werden nach Namen zugeordnet.</translation>
    </message>
    <message>
        <source>Remove a file…</source>
        <translation>Datei entfernen…</translation>
    </message>
    <message>
        <source>The files that were added.</source>
        <translation>Die hinzugefügten Dateien.</translation>
    </message>
    <message>
        <source>Merge clips</source>
        <translation>Clips zusammenführen</translation>
    </message>
    <message>
        <source>Plays the model&apos;s clips together as one, as when each object has its own.</source>
        <translation>Spielt die Clips des Modells zusammen als einen ab, etwa wenn jedes Objekt einen eigenen hat.</translation>
    </message>
    <message>
        <source>Numbered files are frames</source>
        <translation>Nummerierte Dateien sind Frames</translation>
    </message>
</context>
<context>
    <name>boneless::TexturePanel</name>
    <message>
        <source>The baked image. White marks the frame that is playing. Scroll or press + and − to zoom; drag or use the arrow keys to pan.</source>
        <translation>Das gebakte Bild. Weiß markiert den laufenden Frame. Zoomen Sie mit dem Mausrad oder + und −; verschieben Sie durch Ziehen oder mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Pivots and curves</source>
        <translation>Pivots und Kurven</translation>
    </message>
    <message>
        <source>Frame %1: texels %2 to %3</source>
        <translation>Frame %1: Texel %2 bis %3</translation>
    </message>
    <message>
        <source>This bake has no texture.</source>
        <translation>Dieser Bake hat keine Textur.</translation>
    </message>
    <message>
        <source>Frames of different lengths, packed bit by bit</source>
        <translation>Verschieden lange Frames, bitweise gepackt</translation>
    </message>
</context>
<context>
    <name>boneless::Timeline</name>
    <message>
        <source>Go to Start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Voriger Frame</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>Wiedergabe oder Pause</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Nächster Frame</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Go to the Largest Error</source>
        <translation>Zur größten Abweichung</translation>
    </message>
    <message>
        <source>%1 / %2 · %3 s</source>
        <translation>%1 / %2 · %3 s</translation>
    </message>
    <message>
        <source>Fade </source>
        <translation>Blende </translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>How long the cross-fade takes when you pick another clip while playing.</source>
        <translation>Wie lange die Überblendung dauert, wenn Sie bei der Wiedergabe einen anderen Clip wählen.</translation>
    </message>
</context>
<context>
    <name>boneless::ToolBox</name>
    <message>
        <source>Pick</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Click to add · Ctrl+click to remove</source>
        <translation>Klick fügt hinzu · Strg+Klick entfernt</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Flächen</translation>
    </message>
    <message>
        <source>Drag over faces to add them · Ctrl removes · [ ] size</source>
        <translation>Über Flächen ziehen fügt sie hinzu · Strg entfernt · [ ] Größe</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Drag a box to add faces · Ctrl removes</source>
        <translation>Rahmen aufziehen fügt Flächen hinzu · Strg entfernt</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Draw round faces to add them · Ctrl removes</source>
        <translation>Flächen umfahren fügt sie hinzu · Strg entfernt</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Drag to paint · Ctrl erases · Shift smooths · [ ] size · { } strength</source>
        <translation>Ziehen malt · Strg radiert · Umschalt glättet · [ ] Größe · { } Stärke</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Drag from none to full · Shift adds to the mask</source>
        <translation>Von null nach voll ziehen · Umschalt ergänzt die Maske</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>Radial</translation>
    </message>
    <message>
        <source>Drag from the centre outward · Shift adds to the mask</source>
        <translation>Von der Mitte nach außen ziehen · Umschalt ergänzt die Maske</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivot</translation>
    </message>
    <message>
        <source>Click the model to snap · Arrows move · Rings turn the axis · Ctrl steps · Shift slows</source>
        <translation>Klick aufs Modell rastet ein · Pfeile verschieben · Ringe drehen die Achse · Strg in Schritten · Umschalt langsamer</translation>
    </message>
    <message>
        <source>Middle or Alt+drag orbits · Right drag pans</source>
        <translation>Mitteltaste oder Alt+Ziehen kreist · Rechte Taste schwenkt</translation>
    </message>
    <message>
        <source>Middle drag orbits · With Shift it pans</source>
        <translation>Mitteltaste kreist · Mit Umschalt schwenkt sie</translation>
    </message>
    <message>
        <source>Alt+drag orbits · Alt+middle drag pans</source>
        <translation>Alt+Ziehen kreist · Alt+Mitteltaste schwenkt</translation>
    </message>
    <message>
        <source>%1 · Esc cancels · %2</source>
        <translation>%1 · Esc bricht ab · %2</translation>
    </message>
    <message>
        <source>%1 · Wheel zooms · Space plays · F frames</source>
        <translation>%1 · Mausrad zoomt · Leertaste spielt ab · F passt ein</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>Pipette</translation>
    </message>
    <message>
        <source>Click to give the brush the value under the pointer</source>
        <translation>Ein Klick gibt dem Pinsel den Wert unter dem Zeiger</translation>
    </message>
</context>
<context>
    <name>boneless::ToolOptions</name>
    <message>
        <source>How much one click takes.</source>
        <translation>Wie viel ein Klick erfasst.</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>UV island</source>
        <translation>UV-Insel</translation>
    </message>
    <message>
        <source>Weight is how far the surface follows the part. Phase is how late.</source>
        <translation>Das Gewicht bestimmt, wie weit die Oberfläche dem Teil folgt, die Phase, wie spät.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Where a click on the model puts the pivot. An edge also gives the axis, as a hinge does.</source>
        <translation>Wohin ein Klick auf das Modell den Pivot setzt. Eine Kante gibt wie ein Scharnier auch die Achse vor.</translation>
    </message>
    <message>
        <source>Snap to surface</source>
        <translation>An Oberfläche</translation>
    </message>
    <message>
        <source>Snap to vertex</source>
        <translation>An Vertex</translation>
    </message>
    <message>
        <source>Snap to edge</source>
        <translation>An Kante</translation>
    </message>
    <message>
        <source>Snap inside</source>
        <translation>Ins Innere</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Hindurch</translation>
    </message>
    <message>
        <source>Also reach what lies behind the surface (Alt+Z).</source>
        <translation>Auch erfassen, was hinter der Oberfläche liegt (Alt+Z).</translation>
    </message>
    <message>
        <source>Paint both sides of the model&apos;s middle (X).</source>
        <translation>Auf beiden Seiten der Modellmitte malen (X).</translation>
    </message>
    <message>
        <source>No mirror</source>
        <translation>Nicht spiegeln</translation>
    </message>
    <message>
        <source>Mirror X</source>
        <translation>X spiegeln</translation>
    </message>
    <message>
        <source>Mirror Y</source>
        <translation>Y spiegeln</translation>
    </message>
    <message>
        <source>Mirror Z</source>
        <translation>Z spiegeln</translation>
    </message>
    <message>
        <source>What a stroke does.</source>
        <translation>Was ein Strich bewirkt.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Auftragen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glätten</translation>
    </message>
    <message>
        <source>to </source>
        <translation>auf </translation>
    </message>
    <message>
        <source>The value that the brush sets.</source>
        <translation>Der Wert, den der Pinsel setzt.</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>The brush&apos;s radius ([ and ]).</source>
        <translation>Der Pinselradius ([ und ]).</translation>
    </message>
    <message>
        <source>Strength </source>
        <translation>Stärke </translation>
    </message>
    <message>
        <source>How much one stroke changes. A tablet&apos;s pressure scales it.</source>
        <translation>Wie viel ein Strich ändert. Der Stiftdruck eines Tabletts skaliert dies.</translation>
    </message>
    <message>
        <source>Soft </source>
        <translation>Weich </translation>
    </message>
    <message>
        <source>How much of the radius fades out.</source>
        <translation>Welcher Anteil des Radius weich ausläuft.</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Weaker Brush</source>
        <translation>Schwächerer Pinsel</translation>
    </message>
    <message>
        <source>Stronger Brush</source>
        <translation>Stärkerer Pinsel</translation>
    </message>
    <message>
        <source>Paint Through</source>
        <translation>Hindurch malen</translation>
    </message>
    <message>
        <source>The curve by which the brush fades.</source>
        <translation>Die Kurve, mit der der Pinsel ausläuft.</translation>
    </message>
</context>
<context>
    <name>boneless::ViewBar</name>
    <message>
        <source>Side by Side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>The source on the left, and the bake on the right</source>
        <translation>Links die Quelle, rechts der Bake</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Überlagert</translation>
    </message>
    <message>
        <source>Both in one place</source>
        <translation>Beide an einer Stelle</translation>
    </message>
    <message>
        <source>Heat Map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>How far each vertex is from the source</source>
        <translation>Wie weit jeder Vertex von der Quelle abweicht</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>The bake without its source</source>
        <translation>Der Bake ohne seine Quelle</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Many instances, each varied by its place</source>
        <translation>Viele Instanzen, jede nach ihrem Ort variiert</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Show the source&apos;s bones</source>
        <translation>Die Knochen der Quelle zeigen</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Which level of detail the baked side shows.</source>
        <translation>Welche Detailstufe die gebakte Seite zeigt.</translation>
    </message>
    <message>
        <source>LOD %1: %2 triangles</source>
        <translation>LOD %1: %2 Dreiecke</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>Drahtgitter</translation>
    </message>
    <message>
        <source>Show the edges of the bake&apos;s triangles</source>
        <translation>Die Dreieckskanten des Bakes zeigen</translation>
    </message>
    <message>
        <source>LOD %1: %2 triangles, within %3</source>
        <translation>LOD %1: %2 Dreiecke, innerhalb von %3</translation>
    </message>
    <message>
        <source>Perspective or Orthographic</source>
        <translation>Perspektivisch oder orthografisch</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Show the ground and the shadows</source>
        <translation>Boden und Schatten zeigen</translation>
    </message>
    <message>
        <source>Fit what is shown in view</source>
        <translation>Das Sichtbare ins Bild einpassen</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>Blickrichtung</translation>
    </message>
</context>
<context>
    <name>boneless::ViewCube</name>
    <message>
        <source>Click a side to look from there, or press 1, 3 or 7 on the keypad.</source>
        <translation>Klicken Sie auf eine Seite, um von dort zu blicken, oder drücken Sie 1, 3 oder 7 auf dem Ziffernblock.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Hinten</translation>
    </message>
</context>
<context>
    <name>boneless::ViewportLabels</name>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Exported, with no texture</source>
        <translation>Exportiert, ohne Textur</translation>
    </message>
    <message>
        <source>Baked: %1, %2</source>
        <translation>Gebakt: %1, %2</translation>
    </message>
    <message>
        <source>Baked, with the source in orange where they differ</source>
        <translation>Gebakt; wo sie abweicht, die Quelle in Orange</translation>
    </message>
    <message>
        <source>Distance from the source</source>
        <translation>Abstand zur Quelle</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Moved by skeletons: %1</source>
        <translation>Von Skeletten bewegt: %1</translation>
    </message>
    <message>
        <source>Moved by the shader: %1</source>
        <translation>Vom Shader bewegt: %1</translation>
    </message>
    <message>
        <source>%1 drawn of %2</source>
        <translation>%1 von %2 gezeichnet</translation>
    </message>
</context>
<context>
    <name>boneless::ViewportWidget</name>
    <message>
        <source>The graphics card cannot be used, so there is no preview. Baking and exporting still work.</source>
        <translation>Die Grafikkarte ist nicht nutzbar, daher gibt es keine Vorschau. Baken und Exportieren funktionieren trotzdem.</translation>
    </message>
</context>
<context>
    <name>boneless::WelcomePage</name>
    <message>
        <source>Move props, crowds and effects in the vertex shader, with no skeleton to pay for.</source>
        <translation>Bewegen Sie Requisiten, Mengen und Effekte im Vertex-Shader, ohne die Kosten eines Skeletts.</translation>
    </message>
    <message>
        <source>Your model</source>
        <translation>Ihr Modell</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Drop a model here, or click to open one</source>
        <translation>Modell hier ablegen oder zum Öffnen klicken</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Axolotl</source>
        <translation>Axolotl</translation>
    </message>
    <message>
        <source>A rigged character, baked for a crowd.</source>
        <translation>Eine geriggte Figur, für eine Menge gebakt.</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>Banner</translation>
    </message>
    <message>
        <source>A cloth simulation, baked vertex by vertex.</source>
        <translation>Eine Stoffsimulation, Vertex für Vertex gebakt.</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>Einsturz</translation>
    </message>
    <message>
        <source>A destruction, baked as solid pieces.</source>
        <translation>Eine Zerstörung, als feste Stücke gebakt.</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>Outfit</translation>
    </message>
    <message>
        <source>Clothing that hides the skin beneath it.</source>
        <translation>Kleidung, die die Haut darunter ausblendet.</translation>
    </message>
    <message>
        <source>Pistol</source>
        <translation>Pistole</translation>
    </message>
    <message>
        <source>A still prop whose parts the game moves.</source>
        <translation>Ein statisches Requisit, dessen Teile das Spiel bewegt.</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>Soft masks inside each other, on a hundred varied instances.</source>
        <translation>Verschachtelte weiche Masken auf hundert variierten Instanzen.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Wind, with a pivot for every leaf.</source>
        <translation>Wind, mit einem Pivot für jedes Blatt.</translation>
    </message>
    <message>
        <source>glTF, FBX, OBJ, Alembic, USD, Collada, Blender, or a Boneless project.</source>
        <translation>glTF, FBX, OBJ, Alembic, USD, Collada, Blender oder ein Boneless-Projekt.</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>A liquid, with new triangles in every frame.</source>
        <translation>Eine Flüssigkeit, mit neuen Dreiecken in jedem Frame.</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>Funken</translation>
    </message>
    <message>
        <source>Particles, played as sprites.</source>
        <translation>Partikel, als Sprites abgespielt.</translation>
    </message>
</context>
<context>
    <name>boneless::WindPanel</name>
    <message>
        <source>Rig as a Plant</source>
        <translation>Als Pflanze riggen</translation>
    </message>
    <message>
        <source>Sorts the model&apos;s pieces into a trunk, branches and leaves, each with its pivots, and puts them in the wind.</source>
        <translation>Ordnet die Stücke des Modells zu Stamm, Ästen und Blättern, jeweils mit Pivots, und stellt sie in den Wind.</translation>
    </message>
    <message>
        <source>Tick each part that should bend in the wind, and set how stiff it is.</source>
        <translation>Haken Sie jedes Teil an, das sich im Wind biegen soll, und stellen Sie ein, wie steif es ist.</translation>
    </message>
    <message>
        <source>In the wind</source>
        <translation>Im Wind</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Steifheit</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>Try it in this wind</source>
        <translation>In diesem Wind ausprobieren</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Where it blows to. At 0° that is +X, and at 90° +Z. In the game, one call sets the wind.</source>
        <translation>Wohin er weht. Bei 0° ist das +X, bei 90° +Z. Im Spiel setzt ein Aufruf den Wind.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>1 is a fresh breeze, and 3 a storm.</source>
        <translation>1 ist eine frische Brise und 3 ein Sturm.</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>Böen</translation>
    </message>
    <message>
        <source>How far gusts raise and lower the strength. The Field view shows them travel across a forest.</source>
        <translation>Wie weit Böen die Stärke heben und senken. Die Ansicht Feld zeigt, wie sie über einen Wald ziehen.</translation>
    </message>
    <message>
        <source>Unreal&apos;s Pivot Painter 2</source>
        <translation>Unreals Pivot Painter 2</translation>
    </message>
    <message>
        <source>Write for UV set</source>
        <translation>Für UV-Set schreiben</translation>
    </message>
    <message>
        <source>Also exports the pivots as the two textures that Unreal&apos;s foliage materials read, through this UV set.</source>
        <translation>Exportiert die Pivots auch als die zwei Texturen, die Unreals Laubmaterialien über dieses UV-Set lesen.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Read Textures…</source>
        <translation>Texturen lesen…</translation>
    </message>
    <message>
        <source>Replaces the parts with the levels of a model that was made for Pivot Painter 2.</source>
        <translation>Ersetzt die Teile durch die Ebenen eines Modells, das für Pivot Painter 2 gemacht wurde.</translation>
    </message>
    <message>
        <source>Choose the EXR of Pivots and the PNG of X Vectors</source>
        <translation>EXR der Pivots und PNG der X-Vektoren wählen</translation>
    </message>
    <message>
        <source>Pivot Painter textures (*.exr *.png *.EXR *.PNG)</source>
        <translation>Pivot-Painter-Texturen (*.exr *.png *.EXR *.PNG)</translation>
    </message>
    <message>
        <source>Read Pivots</source>
        <translation>Pivots lesen</translation>
    </message>
</context>
<context>
    <name>boneless::Workspaces</name>
    <message>
        <source>Bake an animated model&apos;s motion.</source>
        <translation>Die Bewegung eines animierten Modells baken.</translation>
    </message>
    <message>
        <source>Make a still model move, by painting masks and placing pivots.</source>
        <translation>Ein statisches Modell mit gemalten Masken und Pivots in Bewegung setzen.</translation>
    </message>
    <message>
        <source>Hide what clothing covers.</source>
        <translation>Ausblenden, was Kleidung verdeckt.</translation>
    </message>
    <message>
        <source>See what a crowd costs with skeletons, and without.</source>
        <translation>Sehen, was eine Menge mit und ohne Skelette kostet.</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Bake</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>%1 Workspace</source>
        <translation>Arbeitsbereich %1</translation>
    </message>
    <message>
        <source>Reset Panels</source>
        <translation>Bedienfelder zurücksetzen</translation>
    </message>
    <message>
        <source>Rearrange Panels</source>
        <translation>Bedienfelder umordnen</translation>
    </message>
</context>
<context>
    <name>boneless::ZonePanel</name>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>What the game calls this layer.</source>
        <translation>Der Name dieser Schicht im Spiel.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Tick the objects that make up this garment. The body takes the rest.</source>
        <translation>Markieren Sie die Objekte, aus denen dieses Kleidungsstück besteht. Der Rest gehört zum Körper.</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Select a zone to paint it, and double-click to rename it. Tick the garments that hide it.</source>
        <translation>Wählen Sie eine Zone zum Malen; ein Doppelklick benennt sie um. Markieren Sie die Kleidungsstücke, die sie ausblenden.</translation>
    </message>
    <message>
        <source>Add Zone</source>
        <translation>Neue Zone</translation>
    </message>
    <message>
        <source>Add a zone to this layer, and paint with it.</source>
        <translation>Dieser Schicht eine Zone hinzufügen und damit malen.</translation>
    </message>
    <message>
        <source>Remove Zone</source>
        <translation>Zone entfernen</translation>
    </message>
    <message>
        <source>Its faces go back to zone 0.</source>
        <translation>Ihre Flächen gehen an Zone 0 zurück.</translation>
    </message>
    <message>
        <source>Lock these zones</source>
        <translation>Diese Zonen sperren</translation>
    </message>
    <message>
        <source>Find Zones then keeps them, and a new garment hides only those that it wholly covers.</source>
        <translation>„Zonen suchen“ behält sie dann bei, und ein neues Kleidungsstück blendet nur die aus, die es ganz verdeckt.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>A layer has at most 32 zones.</source>
        <translation>Eine Schicht hat höchstens 32 Zonen.</translation>
    </message>
    <message>
        <source>Join two that the same garments hide.</source>
        <translation>Vereinen Sie zwei, die von denselben Kleidungsstücken ausgeblendet werden.</translation>
    </message>
    <message>
        <source>Finding zones</source>
        <translation>Zonensuche</translation>
    </message>
    <message>
        <source>Hem margin</source>
        <translation>Saumabstand</translation>
    </message>
    <message>
        <source>Keep this much more visible beside whatever can be seen.</source>
        <translation>So viel mehr bleibt neben allem Sichtbaren eingeblendet.</translation>
    </message>
    <message>
        <source>Poke depth</source>
        <translation>Durchstich</translation>
    </message>
    <message>
        <source>Skin that comes through a garment by less than this counts as covered.</source>
        <translation>Haut, die weniger weit als dies durch ein Kleidungsstück sticht, gilt als verdeckt.</translation>
    </message>
    <message>
        <source>Ignore below</source>
        <translation>Mindestwinkel</translation>
    </message>
    <message>
        <source>Glimpses along the skin at less than this angle, as down a sleeve, do not keep it visible. Larger hides more; 0 is strict.</source>
        <translation>Blicke entlang der Haut unter kleinerem Winkel, etwa in einen Ärmel, halten sie nicht sichtbar. Größere Werte blenden mehr aus; 0 ist streng.</translation>
    </message>
    <message>
        <source>Zones as 32 bands of U</source>
        <translation>Zonen als 32 U-Streifen</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>Lesen aus</translation>
    </message>
    <message>
        <source>Take every layer&apos;s zones from a UV set that the model already has.</source>
        <translation>Die Zonen jeder Schicht aus einem UV-Set übernehmen, das das Modell schon hat.</translation>
    </message>
    <message>
        <source>Choose a UV set…</source>
        <translation>UV-Set wählen…</translation>
    </message>
    <message>
        <source>UV set %1</source>
        <translation>UV-Set %1</translation>
    </message>
    <message>
        <source>Also write to</source>
        <translation>Schreiben in</translation>
    </message>
    <message>
        <source>A UV set, counted from 0, for shaders that expect this layout.</source>
        <translation>Ein UV-Set, gezählt ab 0, für Shader, die diese Anordnung erwarten.</translation>
    </message>
    <message>
        <source>No UV set</source>
        <translation>Kein UV-Set</translation>
    </message>
</context>
</TS>
