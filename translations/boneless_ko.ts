<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>The socket &quot;%1&quot; is %2 from the surface, and follows the nearest spot on it. If the model&apos;s scale or start pose changed, place it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making LODs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piece %1 of &quot;%2&quot; by %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 pieces do not move rigidly in the baked frames: %3. The relative mode plays any deformation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is not animated, so the bake holds one still frame. Add motion with --clips-from, --cache or --particles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event &quot;%1&quot; comes after the end of &quot;%2&quot;, and never fires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range of &quot;%1&quot; is cut short, since its source ends at frame %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error of %1 exceeds the maximum of %2. Use more frames, the float encoding or the relative mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vertex takes %1 texel reads, which exceeds the maximum of %2. Use fewer weights, or the half encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bones cannot play the morphs %1, so %2 vertices get corrections. --corrections off drops them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is exact only for pieces that do not bend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the texture&apos;s size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the texel reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the time step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parts, which need bones to ride on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the precision of floats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2 fitted bones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with corrections for %2 vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing stays within %1, given %2; the nearest is %3, in %4 frames for the source&apos;s %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest bake within %1, and the cheapest to draw at that size, is %2, in %3 frames for the source&apos;s %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The channel map would overwrite the model&apos;s own UV set %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use set %1 or higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh&apos;s data UV channels are missing or were changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run boneless verify on the folder, or export again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses all eight UV sets, and the bake needs one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a UV set from the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data channel %1 would overwrite the model&apos;s own UVs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use --data-channel %1 or higher, or remove that UV set from the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data channel %1 would overwrite the channel map or the zone bands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use --data-channel %1 or higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The motion, its corrections and the paint need a UV set each, and from set %1 there are too few.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free a UV set, or use a lower --data-channel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distinct sets of skin weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distinct vertices to store in every frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skeletal mode keeps a skeleton&apos;s clips as they are, so it takes no simulation and no --root-motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a baked mode, on which zones also work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no parts, so the mesh stands still. Make some in the editor&apos;s Parts tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glTF has no dual quaternions, and no skin that moves with its own node, so the export deforms differently from the source. The relative mode is exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring the error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts can move without limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower their amplitudes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As parts, the error of %1 exceeds the maximum. Soft joints bend otherwise than a skin, and morphs are lost; the auto mode plays both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring the parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the parts, the error of %1 exceeds the maximum. Use the float encoding, or soften the curves&apos; sharpest keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing moves with %1 yet. Pick faces, or paint weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; names the object &quot;%2&quot;, which the model lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fitted bones rest in another pose than the one that the pivots were placed in. Make the model&apos;s first frame its bind pose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The skeletal mode adds only zones, and this project has parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use --mode skin, or remove the parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applying the paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts mode leaves out the model&apos;s own clips. The skin mode plays both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pieces with pivots of their own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distinct sets of part weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frames to bake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no bone &quot;%1&quot; for a socket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose among %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no piece %1 for a socket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a number from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size %1 exceeds the maximum of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add --max-size %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pivots and curves of the parts do not fit the texture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow a size of %1x%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fewer clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fewer clips, or --mode skin or rigid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bake has %1 frames, and only %2 fit %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within the maximum size of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding transforms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a simulation, which has no bones for the skin mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit some with --bones, or use --mode rigid for solid pieces, or --mode relative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The morphs %1 are lost in %2 mode. The relative mode keeps them, and so does a skin with corrections.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dual-quaternion skinning plays as linear skinning in skin mode. The relative mode keeps it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices have up to %1 influences, of which only the heaviest %2 are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 bones, and the skin mode blends at most %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use --mode rigid or --mode relative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The components %1 lose some of the motion, which needs %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts cannot stack on the %1 mode, which holds no rotation to carry them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use --mode skin, with --bones to fit a skin to any motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export or copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use fewer frames, clips or meshes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be processed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its name and folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file may not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the folder, its permissions and the free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that no file has its name, and that you may write there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>levels of nesting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is not valid at line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look there for a stray or missing comma, quote or bracket, or for a single backslash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds a number out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing; it must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it in a text editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 %2, and the limit is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split or reduce it; if it should not be that large, the file is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds no export: it has no NAME.boneless.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the folder that bake wrote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder holds several exports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is neither PNG nor EXR: it was recompressed into another format, or is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture was resized from %1x%2 to %3x%4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export again, and turn off resizing for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to another folder, or replace this export with --force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export would replace its own source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is in the way, and is not from an earlier export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to another folder, or replace it with --force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was saved with a lossy EXR compression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its %1 channel is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its 32-bit floats were reduced to 16 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes of FBX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the folder, its permissions and the free space. The earlier export is as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another export is writing to this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its permissions and the free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a folder has its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh cannot be written as GLB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use fewer vertices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>small enough for the texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mode other than auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of at least one clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a file name without a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not the manifest of an export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export is from a newer Boneless.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update Boneless to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of at least one mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list with an entry for each motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>laid out as the mode, the elements and the clips imply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list with an entry for each part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be read as PNG (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a PNG, which cannot hold this encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is no longer 8-bit RGBA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is gone from the export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export again, and import it as linear data: no sRGB, no compression, no resizing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture&apos;s values are intact, but it has gained a colour profile, by which some importers change its gamma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture was flipped upside down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture&apos;s gamma was changed, as by an sRGB conversion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture&apos;s values changed: it was recompressed with loss, edited, or is from another bake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture was recompressed with loss: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export again, and keep all UV sets unquantised in later tools.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh has lost UV channels: it has %1, and needs %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh is from another bake, or was reshaped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export again, and keep the mesh with its texture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mesh&apos;s data UV channels were rounded, rescaled or overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shader&apos;s constants disagree with the manifest: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export again, and keep the shader with its texture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source %1 is not here, so it was not compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has changed since this export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding hinges and slides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bone-frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling bones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The joint &quot;%1&quot; would need %2 curves, and a part has at most %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose fewer clips, or use the skin mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a simulation, which has no joints to make parts of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use --mode auto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vertex-frames to fit bones to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sampling the motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting bones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a transform is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format needs boneless-assimp, which is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it in the same folder as Boneless.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No temporary folder can be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the free space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading it did not end within %1 seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it crashed the reader for its format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>export a mesh with a PC2 or MDD cache, or numbered OBJ files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>export it as glTF or FBX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format opens through Blender, and &quot;%1&quot; was not found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put Blender on PATH or name it with --blender, or %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build of Blender cannot read .%1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name Blender&apos;s official build with --blender, or %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertex count of &quot;%1&quot; changes at frame %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove or apply the modifier that adds and removes vertices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blender could not open it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is from a newer Blender, name that one with --blender; otherwise save it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, modifiers below the armature are applied before it, so bends differ a little from Blender&apos;s. Move the armature to the end of the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No temporary folder can be made for Blender.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blender did not finish with it in 30 minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blender stopped while reading it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it opens in Blender, or %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cache has %1 points and the mesh has %2, and its first frame does not lie on the mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export both from the same object, the mesh as OBJ or FBX or at the cache&apos;s first frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cache has no points for %1, which it leaves still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its header gives no points or no frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ends too early, after %1 of its %2 frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point %1 of frame %2 is not a number (NaN or infinite).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulation may have blown up there: mend it, and export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not start as a PC2 file does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its start frame or sample rate makes no sense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a point cache that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the cache as PC2, MDD or numbered OBJ files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no animation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it again with its animation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of its bones (%1) is in the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use clips made for this rig, or give the bones the same names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves bones that the model lacks: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 the bones %2 have other axes than in the model, which twists it. Export both with the same bone axes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is not valid FBX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is big-endian FBX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it again on a current computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes of unpacked data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a record overruns its own length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value has an unknown type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an array is shorter than it claims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a compressed array cannot be unpacked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 of &quot;%2&quot; is animated, and plays as if it were not. Bake the animation into plain translation, rotation and scale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a curve of &quot;%1&quot; has more or fewer values than keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has keys with ease (velocity), which is ignored. Export with Bake Animation on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a curve that cycles or continues beyond its keys, where it holds still instead. Export with Bake Animation on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in the old FBX %1 format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it as FBX 2011 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not FBX, or it ends too early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>face corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a face&apos;s index names a vertex that does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a bad index to a vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several skins, and only the first plays. Merge them before exporting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has additive skin weights, which play as normalised ones. Normalise them before exporting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a NURBS surface, and is left out. Convert it to polygons before exporting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cache of &quot;%1&quot;, &quot;%2&quot;, is missing or is not PC2, so the mesh holds still. Add a PC2 or MDD file with --cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is moved by the constraint &quot;%2&quot;, which is not played. Export with Bake Animation on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of its bones, such as %1, is in the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the garment with the body&apos;s skeleton.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bones %1 of %2 are not in the model, and only follow their parents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its Draco data cannot be decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its meshopt data cannot be decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is glTF version %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it as glTF 2.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It requires the glTF extension %1, which is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it without that extension.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its data file &quot;%1&quot; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it beside the .gltf file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its binary data ends too early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mesh has a bad index to its data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an accessor reaches past the end of its data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an accessor has an unknown number type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its structure is not that of glTF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an accessor has the wrong type for its use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vertices or values in one array</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a sparse accessor has a bad index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has a bad index, %1, into a list of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Textures in WebP or KTX2 are left out. Export them as PNG or JPEG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a mesh&apos;s arrays differ in length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points and lines of &quot;%1&quot; are left out; only faces are baked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an animation has fewer values than keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation by KHR_animation_pointer is left out. Key the nodes themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its hierarchy has a cycle, or a node with two parents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a skin has fewer matrices than joints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is left out. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; was not found. Put it beside the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; cannot be read. Save it as PNG or JPEG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point cache holds no faces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open its mesh, and add this file with --cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A particle table holds no mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a mesh, and add this file with --particles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the program that wrote this scene can read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it as FBX or glTF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no mesh named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no faces: it is cut short, is not OBJ, or has only points and lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it again with faces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vertices or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a face with the bad index %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a face corner without a vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a face with fewer than three corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The material file &quot;%1&quot; was not found. Put it beside the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The material file &quot;%1&quot; is left out. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name does not end in a frame number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the frames like cloth_0001.obj.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The OBJ sequence lacks %1 of its frames, which are interpolated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the OBJ sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertex count changes at frame %1, from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the same vertices in every frame; or, if these files are separate models, add --no-sequence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A particle asks for the mesh &quot;%1&quot;, which the model lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the name or the number, from 0, of one of the model&apos;s meshes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vertices or more, over all particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every particle has a scale of zero at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the animation where the particles are whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no animated objects to use as particles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s own animation is left out, since it follows the particles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row names the columns of a particle table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the table with the row: frame, id, x, y, z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no column &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it, or correct its name in the header row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has &quot;%1&quot; in column %2, where a number belongs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct or delete that row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has more values than the header has names; decimal commas need quotes or semicolons between the values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeats particle %1 at frame %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has a header but no particles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has too few numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has &quot;%1&quot;, which is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its vertices move too freely for bones, so the relative mode fits, which stores each in every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fitted bones play this deformation, so the skin mode fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bones move most of it and morphs move %1 vertices, so a skin with corrections fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It moves as %1 solid pieces, so the rigid mode fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bones hold its motion, so the skin mode fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no motion to bake, so the parts mode fits: paint masks and place pivots. Waves and parameters take no memory and no texel reads; a curve takes about 1 kB and 2 reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That takes %1 and up to %2 texel reads a vertex, for any number of instances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With so few joints it can also become parts, whose curves you can edit and drive from the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the skeleton for a character that needs hit boxes, a ragdoll or IK: they do not follow a vertex shader. Sockets do, for whatever is merely carried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames of %2 vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (parameters: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2), %3 a vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texel reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a vertex at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at most, %2 RMS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1° at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last frame repeats the first (seam %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last frame leads into the first (%1 apart)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a single pose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jumps by %1 when it loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames that fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (needs %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no clip &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no parameter &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no zone &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make zones in the editor, or with --find-zones or --zones-from-uv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a zone&apos;s name, or a number from 0 to 31.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a skin weight is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a vertex lands millions of kilometres away, or on a value that is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no mesh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it holds only animation, open the rigged model and add this file with --clips-from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the morph &quot;%1&quot; holds a bad index or a value that is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a node&apos;s parent does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its units or axes make no sense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the transform of &quot;%1&quot; is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cache of &quot;%1&quot; does not fit its mesh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a joint, morph or material that does not exist or is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; has keys that are missing, out of order or not numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frames in one clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the material &quot;%1&quot; has a value that makes no sense</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a vertex position is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a vertex colour or UV is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its hierarchy has a cycle, in which a node is its own ancestor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no &quot;%1&quot; for a mask to start from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint the mask instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carrying the paint over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part or a parameter has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A motion of the part &quot;%1&quot; %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has an axis of no length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uses the parameter &quot;%1&quot;, which does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it to the parameters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spins, but does not turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a saw wave to repeat a slide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is in a clip named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That name stands for no clip. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has curve keys out of order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List them by rising time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two parts have the id %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one another id, from 1 to 255.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parent of the part &quot;%1&quot; does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the id of another part, or 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; lies inside itself, or more than %2 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it another parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There can be at most %1 parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put pieces that move alike in one part, and give each piece its own pivot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two parts are named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two parameters are named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter &quot;%1&quot; has no range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make its maximum larger than its minimum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>motions of one part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The channel map names the part %1, which does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the id of a part, or 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The channel map writes two values to &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another channel for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing of that kind outside the parts that exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not animated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose among %1, or a number from 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two clips would be named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; ends at frame %2, before the start frame %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start earlier, or leave that clip out. Frames count from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>like &quot;object:Slide&quot;, &quot;material:Steel&quot;, &quot;alpha:3&quot;, &quot;color:r&quot; or &quot;bone:Head&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>like &quot;1mm&quot; or &quot;0.1%&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;auto&quot;, &quot;tight&quot; or like &quot;512x256&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compressed data as Boneless wrote it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece that the socket &quot;%1&quot; followed is gone. Place the socket again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has changed since it was painted. Masks, pivots and sockets were carried over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has changed since it was painted. The paint was carried over, but is doubtful on %1 triangles of %2. Check them in the editor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s masks do not fit the surface that is stored with them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If two versions were merged, take the masks and the surface from the same one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a Boneless project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a model, or a project saved by Boneless.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is from a newer Boneless.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model&apos;s file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s %1 means nothing, and is ignored. Check the spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding what the garments cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A margin for finding zones is more than a fifth of the model&apos;s size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer name &quot;%1&quot; is empty, or too like another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the layer another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; hides zones of &quot;%2&quot;, which is not a layer below it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the layers from the body outward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone %1 of &quot;%2&quot; has no name, or shares its name or number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each zone of a layer its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no UV set %1 to read zones from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no garment to find zones for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make garments of some of %1, in the Zones tab or with --layer; or add a file with --garment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture is too large to preview on this graphics card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting still works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graphics card cannot hold the preview.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the maximum texture size. Exporting still works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preview shader does not compile: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Please report this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several nodes are named &quot;%1&quot;, and this format cannot tell which one moves. Give them distinct names, or export as glTF or FBX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that end in &quot;.%1&quot; cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export it as glTF, FBX or OBJ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PC2 or MDD point cache, or one file of an OBJ sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame rate of a cache, sequence or particle table (the file&apos;s, or 30)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a numbered OBJ file alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add another file&apos;s clips to the rig; repeatable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CSV table or an animated model whose particles the mesh follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the mesh follows the particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep only this mesh; repeatable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale the model, on top of its own units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s up axis, where the file has it wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Blender that opens .blend, Alembic and USD files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake only this clip; repeatable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames to bake for each second (the file&apos;s rate)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first source frame of each clip, from 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many source frames of each clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 1 skips frames, below 1 adds subframes; speed stays the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a clip of some frames of another; repeatable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a clip; repeatable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frames and step of one clip; repeatable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How all clips, or one, play on past the end; repeatable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether frames are interpolated; repeatable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A named event; repeatable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the model in place, and export its travel as a track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a transform track; repeatable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the texture stores (auto)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it stores numbers (packed, or the auto mode&apos;s choice)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the shading frame moves (normal)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is kept of each transform (the smallest that loses nothing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most bones a vertex (8)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit this many bones to any deformation, for the skin mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a skin stores its morphs too (on, where there is room)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture&apos;s size; auto is a power of two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest side that the texture may have (8192)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first UV set for per-vertex data, from 0 (the first free one)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The auto mode finds the smallest bake within it (0.1%); if given, a miss exits with code 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most texel reads for a vertex; a miss exits with code 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands for --max-reads 20 --max-size 2048</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further meshes, each with half the triangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to export for (generic); repeatable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lossless compression of the texture&apos;s file (fast)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the rgba and packed encodings as EXR rather than PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give Unity GLB rather than FBX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the exported files are called (the model&apos;s name)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a garment of these objects; repeatable, from the inside out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a model on the same skeleton as an outer garment; repeatable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find what each garment covers in the chosen clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read zones from 32 bands of this UV set&apos;s U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write the zones as 32 bands of this UV set&apos;s U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clip (the first)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the clip&apos;s start, and clamped to the clip (0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter, in its own unit; repeatable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clip of the parts that plays over the baked one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vary the instance as this seed does (0: not at all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out these zones of every layer, by number or name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one is taken, but there are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a name with spaces in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder to write (the project&apos;s, or NAME_export)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the files that were read, for Make or Ninja</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace files that Boneless did not write, and skip no bake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use at most this many cores (all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bakes motion into vertex animation textures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the contents, warnings, and what each mode would cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a project that holds the options given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake and export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write one pose as OBJ, in metres with Y up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name what a pipeline has broken in an export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first word must be info, new, bake, pose or verify.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See boneless --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See boneless %1 --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has changed, so it was skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another input is also named &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake it apart, or with another --name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--out: a project&apos;s name must end in .boneless.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project already exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another name, or replace it with --force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result cannot be written to the standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of the form %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto, tight, or a size like 512x256 with sides up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a length like 1mm, or a share of the model&apos;s size like 0.1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a parameter and its value, like slide=0.5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object, or a name and its objects, like boots=BootL,BootR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output would replace its own source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 vertices, %2 triangles, %3 m across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at most %2 a vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 frames at %2 fps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost in the %1 encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export is intact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A model or a project to open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces of Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces of Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces with Alpha Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bone Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask from File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient from Pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Symmetric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear Painted Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from the File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isolate Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the model is coloured (V). R, G, B and A are the exported vertex colours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Colouring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Stroke</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blender and Maya</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Boneless next starts.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::AnalysisPanel</name>
    <message>
        <source>Which technique fits this asset, and what each mode would take at its full frame rate.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::Autosave</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boneless stopped before your changes to &quot;%1&quot; were saved. It has a copy from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::BakePanel</name>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the texture stores. Skin and rigid store bones or pieces, and are small. Absolute and relative store every vertex, and play anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absolute positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative offsets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skin (bones)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rigid (pieces)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the skeleton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as 1mm or 0.1%. The automatic mode makes the smallest bake within it, or else within 0.1% of the model&apos;s size. Other modes warn above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type one such as 1mm or 0.1%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left is more exact, and right is smaller. The automatic mode finds the cheapest bake for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size against error. Click a point to take it; the ring is the present bake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How numbers are stored. Packed is small and works everywhere; float is exact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float (EXR)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half (EXR)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RGBA bytes (PNG)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packed (PNG)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the lighting follows the motion. Normal maps need tangents too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With tangents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For skin and rigid: what is kept of each transform. Automatic is the smallest that loses nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position, rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With uniform scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With per-axis scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For skin: the most bones that move one vertex. Fewer are faster to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit bones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits this many bones to cloth, morphs or any other motion, so that it bakes as a small skin. Check the error afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For skin: also store the vertices that morphs move, such as a face&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take out root motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps the model in place, and exports its travel as a track for the game to apply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LODs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further meshes that share the texture, each with half the triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames of every clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many frames to bake for each second. The speed does not change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first source frame, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many source frames to cover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 1 skips frames, and below 1 adds subframes. The speed does not change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a clip plays on past its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jumps from frame to frame, as in stop motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto is the smallest power of two, and tight wastes nothing. Or type a size, such as 512x256.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type auto, tight, or a size such as 512x256.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest side that your target devices allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data UV set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first UV set that the bake may use, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texel reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most texture reads that one vertex may take. Fewer are faster to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suit Mobile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets limits for phones and stand-alone headsets: 20 texel reads, and 2048 texels a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick each engine to export for. Several get a folder each. Any engine has only the mesh, texture and shader code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GLB for Unity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instead of FBX. Unity then needs the glTFast package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the exported files are called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the texture&apos;s file. All are lossless, and take the same GPU memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always write EXR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For pipelines that alter PNG files.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::BakeWorker</name>
    <message>
        <source>Cancelled. Change a setting, or choose File &gt; Reload, to bake again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::BudgetPlot</name>
    <message>
        <source>Comparing sizes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no baked motion.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::ClipPanel</name>
    <message>
        <source>Click a clip to play it. Only ticked clips are baked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake every clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake the selected clip alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the selected clip in two at the playhead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the selected clip&apos;s own settings, or remove it if it was split from another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the game calls this clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clip needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first source frame, counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many source frames to cover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 1 skips frames, and below 1 adds subframes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How this clip plays on past its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether this clip blends between frames, or jumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the clip&apos;s end meets its start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not baked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, then Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks the playhead&apos;s time with a name that the game receives, such as a footstep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove an event…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This clip&apos;s events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one clip must stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the playhead to the frame at which to split the clip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Clip</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::CrowdPanel</name>
    <message>
        <source>Measured on this computer. Switch to the other side to fill in its column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skeletons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many instances play, each with its own clip and phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a game would without Boneless: every skeleton is posed on all cores, and skinned on the graphics card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exported shader. The processor does nothing for any one instance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of them would stall the window, so fewer are drawn, and times marked ≈ are scaled up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer draws in software, so its frame times say little about a graphics card&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::CurveEditor</name>
    <message>
        <source>%1 at %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Key</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::Document</name>
    <message>
        <source>Keep Carried Paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload Model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::FileActions</name>
    <message>
        <source>Exported to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Re&amp;cent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose &amp;Blender…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boneless projects (*.boneless)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Export Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export was cancelled, and the folder is as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a PNG or JPEG file in a folder that you may write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Blender Program</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::InstancePanel</name>
    <message>
        <source>Each instance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vary size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much larger or smaller an instance may be. See it in the Field view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vary hue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far round the colour wheel an instance may be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many instances the Field view shows. Above 1, the project opens in that view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rigged model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A version with bones, to play on the left in Side by Side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels for your own shaders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a part&apos;s id, mask, pivot or axis into a vertex colour or a UV set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The channel, the value that it gets, and the part that this is of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pivot X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pivot Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pivot Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this channel alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own part</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a step to go back to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::ModelWatcher</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever you choose here can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has changed, and the paint was carried over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has changed, and the paint was carried over. Check the %1 triangles in magenta, or undo the reload.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not where the project expects it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relink</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::OutfitPanel</name>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the body outward. Tick a garment to wear it; select a layer to paint its zones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide covered zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off shows the outfit as it would be without zones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing pokes through in this pose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 triangles poke through (magenta).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find what each garment covers in every pose of the ticked clips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outfit changed during the search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the zones again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier zones were replaced. To keep a layer&apos;s own, undo this and tick &quot;Lock these zones&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a garment of an object, or add one from another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wear it further in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wear it further out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its objects go back to the body; a garment&apos;s own file leaves the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From Another File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Garments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Garment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body can only be removed as the last layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the garments, from the inside out. Then find or paint the zones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 triangles are hidden (%3%).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::PaintSession</name>
    <message>
        <source>Add Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zones of &quot;%1&quot; are locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock them to paint.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::ParameterPanel</name>
    <message>
        <source>Play this clip once, as the game would.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part that is driven by a parameter or a clip gets its slider or its button here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to rename this parameter, change its range or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries the parameter. This does not change the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the game calls it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least that the game will set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that the game will set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value until the game sets one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Parameter</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::PartPanel</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the shader and the game call this part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This part takes on every motion of that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each island or painted patch its own pivot, axis and phase, as for fingers or leaves. Set the axis for the piece nearest to the gizmo; the others follow suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move as one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each its own, in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each its own, at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X, Y and Z of the point that the part turns and scales about. Y is up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of lengths in this panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the pivot in the middle of the part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the pivot where the part meets its parent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A part can have several motions. They apply from the first to the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: it stands still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn about the axis, slide along it, scale all round, or stretch along it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The direction to turn about or to slide along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this axis.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the other way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driven by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter is set by the game. Waves and spins run by themselves. A curve is drawn with keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sine wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triangle wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saw wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one, or type a new name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag keys. Double-click to add one; right-click one to type its values, change its easing or delete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves with the same clip name play once, together, when the game triggers it. Empty loops for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far it goes when the driver is at 1; for a spin, in one cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it stands when the driver is at 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> per s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles a second. For a curve, 1 plays it as drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far into its cycle it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far behind the latest piece, or the fullest painted phase, moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vary speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much faster or slower an instance may be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vary phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over how much of the cycle the instances are spread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount ×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter that scales the amount, such as the strength of the wind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed ×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter that scales the speed. Changing it in play makes the motion jump; for a smooth change, drive the time instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter that stands in for the clock, such as distance driven.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::PartTree</name>
    <message>
        <source>Change Parent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click to rename. Drag a part onto another to make it follow that one. Untick to hide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert to Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the model&apos;s joints into parts, its weights into masks, and its ticked clips into curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make many parts at once, of all that is in no part yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Part per Island</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Part per Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Part per Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One Part per Alpha Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a part (N). Then click the model to give it faces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Child</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a part that follows the selected one (Shift+N).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the selected part. Its children stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Part</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::ProblemPanel</name>
    <message>
        <source>Click a problem to select what it is about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::ResultPanel</name>
    <message>
        <source>What the bake takes, and how far it is from the source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings: %1. See Problems.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::SettingsForm</name>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide these settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::SnippetPanel</name>
    <message>
        <source>The text files of the export, for each engine that is ticked under Bake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the whole file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::SocketPanel</name>
    <message>
        <source>Sockets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A socket lets the game attach a weapon or an effect. Choose a bone, or Ctrl+click the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add bone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a socket that follows a bone or an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+click adds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point&apos;s Y axis stands on the surface. A piece is followed by its centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a socket to rename it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A socket needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes the selected socket.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::SourcePanel</name>
    <message>
        <source>Models and projects (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another file if the model has moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On top of the file&apos;s own units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set it if the model lies on its back or face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PC2 or MDD point cache, or one file of an OBJ sequence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point caches (*.pc2 *.mdd *.obj *.PC2 *.MDD *.OBJ)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CSV table, or an animated model, whose particles the mesh follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether each particle carries a copy of the mesh, or moves the vertices or islands nearest to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Islands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a cache, a sequence or a particle table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the file, or 30</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered OBJs are frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untick to open a numbered OBJ file alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untick the meshes to leave out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least one mesh must stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clips from other files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clip Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Clip Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Clip Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files with animation for this rig, such as Mixamo downloads. Bones are matched by name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files that were added.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::TexturePanel</name>
    <message>
        <source>The baked image. White marks the frame that is playing. Scroll or press + and − to zoom; drag or use the arrow keys to pan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pivots and curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame %1: texels %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bake has no texture.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::Timeline</name>
    <message>
        <source>Drag to scrub. Ticks are baked frames, and yellow marks are events. The orange curve is the error; double-click to go to this clip&apos;s worst.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Largest Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 / %2 · %3 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fade </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the cross-fade takes when you pick another clip while playing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::ToolBox</name>
    <message>
        <source>Pick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add · Ctrl+click to remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over faces to add them · Ctrl removes · [ ] size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a box to add faces · Ctrl removes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw round faces to add them · Ctrl removes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint · Ctrl erases · Shift smooths · [ ] size · { } strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from none to full · Shift adds to the mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from the centre outward · Shift adds to the mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the model to snap · Arrows move · Rings turn the axis · Ctrl steps · Shift slows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle or Alt+drag orbits · Right drag pans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle drag orbits · With Shift it pans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+drag orbits · Alt+middle drag pans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Esc cancels · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Wheel zooms · Space plays · F frames</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::ToolOptions</name>
    <message>
        <source>How much one click takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Island</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UV island</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight is how far the surface follows the part. Phase is how late.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a click on the model puts the pivot. An edge also gives the axis, as a hinge does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also reach what lies behind the surface (Alt+Z).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint both sides of the model&apos;s middle (X).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a stroke does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value that the brush sets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brush&apos;s radius ([ and ]).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strength </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much one stroke changes. A tablet&apos;s pressure scales it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the radius fades out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weaker Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stronger Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint Through</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::ViewBar</name>
    <message>
        <source>Side by Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source on the left, and the bake on the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both in one place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far each vertex is from the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bake without its source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many instances, each varied by its place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the source&apos;s bones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the clip in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which level of detail the baked side shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LOD %1: %2 triangles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::ViewportLabels</name>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported, with no texture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baked: %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 instances, moved by skeletons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 instances, moved by the shader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baked, with the source in orange where they differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance from the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::ViewportWidget</name>
    <message>
        <source>The graphics card cannot be used, so there is no preview. Baking and exporting still work.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::WelcomePage</name>
    <message>
        <source>Move props, crowds and effects in the vertex shader, with no skeleton to pay for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a model here, or click to open one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glTF, FBX, OBJ, Collada, Blender, or a Boneless project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axolotl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rigged character, baked for a crowd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cloth simulation, baked vertex by vertex.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A destruction, baked as solid pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clothing that hides the skin beneath it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pistol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A still prop whose parts the game moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft masks inside each other, on a hundred varied instances.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind, with a pivot for every leaf.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::Workspaces</name>
    <message>
        <source>Bake an animated model&apos;s motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a still model move, by painting masks and placing pivots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide what clothing covers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See what a crowd costs with skeletons, and without.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset Panels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>boneless::ZonePanel</name>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the game calls this layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the objects that make up this garment. The body takes the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a zone to paint it, and double-click to rename it. Tick the garments that hide it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a zone to this layer, and paint with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its faces go back to zone 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock these zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Zones then keeps them, and a new garment hides only those that it wholly covers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A layer has at most 32 zones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join two that the same garments hide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hem margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this much more visible beside whatever can be seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poke depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skin that comes through a garment by less than this counts as covered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignore below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glimpses along the skin at less than this angle, as down a sleeve, do not keep it visible. Larger hides more; 0 is strict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones as 32 bands of U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take every layer&apos;s zones from a UV set that the model already has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a UV set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UV set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A UV set, counted from 0, for shaders that expect this layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No UV set</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
