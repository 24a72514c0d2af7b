<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>The socket &quot;%1&quot; is %2 from the surface, and follows the nearest spot on it. If the model&apos;s scale or start pose changed, place it again.</source>
        <translation>ソケット &quot;%1&quot; はサーフェスから %2 離れているため、最も近い点に追従します。モデルのスケールや開始ポーズを変更した場合は、配置し直してください。</translation>
    </message>
    <message>
        <source>Making LODs</source>
        <translation>LOD を作成中</translation>
    </message>
    <message>
        <source>piece %1 of &quot;%2&quot; by %3</source>
        <translation>&quot;%2&quot; のピース %1 (ずれ %3)</translation>
    </message>
    <message>
        <source>%1 of %2 pieces do not move rigidly in the baked frames: %3. The relative mode plays any deformation.</source>
        <translation>%2 個中 %1 個のピースが、ベイクしたフレームで剛体として動いていません: %3。relative モードならどんな変形も再生できます。</translation>
    </message>
    <message>
        <source>The model is not animated, so the bake holds one still frame. Add motion with --clips-from, --cache or --particles.</source>
        <translation>モデルにアニメーションがないため、ベイクは静止した 1 フレームのみです。--clips-from、--cache、--particles でモーションを追加してください。</translation>
    </message>
    <message>
        <source>The event &quot;%1&quot; comes after the end of &quot;%2&quot;, and never fires.</source>
        <translation>イベント &quot;%1&quot; は &quot;%2&quot; の終了より後にあるため、発生しません。</translation>
    </message>
    <message>
        <source>The range of &quot;%1&quot; is cut short, since its source ends at frame %2.</source>
        <translation>ソースがフレーム %2 で終わるため、&quot;%1&quot; の範囲を短縮しました。</translation>
    </message>
    <message>
        <source>The error of %1 exceeds the maximum of %2. Use more frames, the float encoding or the relative mode.</source>
        <translation>誤差 %1 が上限の %2 を超えています。フレームを増やすか、float エンコードか relative モードを使用してください。</translation>
    </message>
    <message>
        <source>Bones cannot play the morphs %1, so %2 vertices get corrections. --corrections off drops them.</source>
        <translation>モーフ %1 はボーンで再生できないため、%2 個の頂点に補正を加えます。--corrections off で補正を省けます。</translation>
    </message>
    <message>
        <source>It is exact only for pieces that do not bend.</source>
        <translation>正確なのは、曲がらないピースの場合のみです。</translation>
    </message>
    <message>
        <source>Trying %1, %2</source>
        <translation>%1、%2 を試行中</translation>
    </message>
    <message>
        <source>the texture&apos;s size</source>
        <translation>テクスチャサイズ</translation>
    </message>
    <message>
        <source>the texel reads</source>
        <translation>テクセル読み取り回数</translation>
    </message>
    <message>
        <source>the time step</source>
        <translation>時間ステップ</translation>
    </message>
    <message>
        <source>the encoding</source>
        <translation>エンコード</translation>
    </message>
    <message>
        <source>the parts, which need bones to ride on</source>
        <translation>土台のボーンを必要とするパーツ</translation>
    </message>
    <message>
        <source>the precision of floats</source>
        <translation>浮動小数点の精度</translation>
    </message>
    <message>
        <source>%1, with %2 fitted bones</source>
        <translation>%1 (フィットしたボーン %2 本)</translation>
    </message>
    <message>
        <source>%1, with corrections for %2 vertices</source>
        <translation>%1 (%2 頂点の補正付き)</translation>
    </message>
    <message>
        <source>Nothing stays within %1, given %2; the nearest is %3, in %4 frames for the source&apos;s %5.</source>
        <translation>%2の制約により、%1 以内に収まるものはありません。最も近いのは %3 で、ソースの %5 フレームに対し %4 フレームです。</translation>
    </message>
    <message>
        <source>The smallest bake within %1, and the cheapest to draw at that size, is %2, in %3 frames for the source&apos;s %4.</source>
        <translation>%1 以内で最小、かつそのサイズで最も描画が軽いベイクは %2 で、ソースの %4 フレームに対し %3 フレームです。</translation>
    </message>
    <message>
        <source>The channel map would overwrite the model&apos;s own UV set %1.</source>
        <translation>チャンネルマップがモデル自身の UV セット %1 を上書きしてしまいます。</translation>
    </message>
    <message>
        <source>Use set %1 or higher.</source>
        <translation>セット %1 以降を使用してください。</translation>
    </message>
    <message>
        <source>The mesh&apos;s data UV channels are missing or were changed.</source>
        <translation>メッシュのデータ用 UV チャンネルがないか、変更されています。</translation>
    </message>
    <message>
        <source>Run boneless verify on the folder, or export again.</source>
        <translation>フォルダーに boneless verify を実行するか、再エクスポートしてください。</translation>
    </message>
    <message>
        <source>It uses all eight UV sets, and the bake needs one.</source>
        <translation>8 つの UV セットがすべて使用中ですが、ベイクに 1 つ必要です。</translation>
    </message>
    <message>
        <source>Remove a UV set from the model.</source>
        <translation>モデルから UV セットを 1 つ削除してください。</translation>
    </message>
    <message>
        <source>Data channel %1 would overwrite the model&apos;s own UVs.</source>
        <translation>データチャンネル %1 がモデル自身の UV を上書きしてしまいます。</translation>
    </message>
    <message>
        <source>Use --data-channel %1 or higher, or remove that UV set from the model.</source>
        <translation>--data-channel を %1 以上にするか、その UV セットをモデルから削除してください。</translation>
    </message>
    <message>
        <source>Data channel %1 would overwrite the channel map or the zone bands.</source>
        <translation>データチャンネル %1 がチャンネルマップまたはゾーンの帯を上書きしてしまいます。</translation>
    </message>
    <message>
        <source>Use --data-channel %1 or higher.</source>
        <translation>--data-channel を %1 以上にしてください。</translation>
    </message>
    <message>
        <source>The motion, its corrections and the paint need a UV set each, and from set %1 there are too few.</source>
        <translation>モーション、その補正、ペイントにそれぞれ UV セットが必要ですが、セット %1 以降では足りません。</translation>
    </message>
    <message>
        <source>Free a UV set, or use a lower --data-channel.</source>
        <translation>UV セットを空けるか、--data-channel を小さくしてください。</translation>
    </message>
    <message>
        <source>distinct sets of skin weights</source>
        <translation>スキンウェイトの組み合わせ数</translation>
    </message>
    <message>
        <source>distinct vertices to store in every frame</source>
        <translation>毎フレーム保存する固有の頂点数</translation>
    </message>
    <message>
        <source>The skeletal mode keeps a skeleton&apos;s clips as they are, so it takes no simulation and no --root-motion.</source>
        <translation>skeletal モードはスケルトンのクリップをそのまま保持するため、シミュレーションと --root-motion は使えません。</translation>
    </message>
    <message>
        <source>Use a baked mode, on which zones also work.</source>
        <translation>ベイクするモードを使用してください。ゾーンも機能します。</translation>
    </message>
    <message>
        <source>There are no parts, so the mesh stands still. Make some in the editor&apos;s Parts tab.</source>
        <translation>パーツがないため、メッシュは動きません。エディターの「パーツ」タブで作成してください。</translation>
    </message>
    <message>
        <source>glTF has no dual quaternions, and no skin that moves with its own node, so the export deforms differently from the source. The relative mode is exact.</source>
        <translation>glTF にはデュアルクォータニオンも、自身のノードと共に動くスキンもないため、エクスポートの変形はソースと異なります。relative モードなら正確です。</translation>
    </message>
    <message>
        <source>Measuring the error</source>
        <translation>誤差を測定中</translation>
    </message>
    <message>
        <source>The parts can move without limit.</source>
        <translation>パーツが際限なく動く可能性があります。</translation>
    </message>
    <message>
        <source>Lower their amplitudes.</source>
        <translation>振幅を小さくしてください。</translation>
    </message>
    <message>
        <source>Measuring the parts</source>
        <translation>パーツを測定中</translation>
    </message>
    <message>
        <source>With the parts, the error of %1 exceeds the maximum. Use the float encoding, or soften the curves&apos; sharpest keys.</source>
        <translation>パーツを含めると、誤差 %1 が上限を超えます。float エンコードを使用するか、カーブの急なキーを緩やかにしてください。</translation>
    </message>
    <message>
        <source>Nothing moves with %1 yet. Pick faces, or paint weights.</source>
        <translation>%1 で動くものはまだありません。面を選択するか、ウェイトをペイントしてください。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; names the object &quot;%2&quot;, which the model lacks.</source>
        <translation>レイヤー &quot;%1&quot; が指定するオブジェクト &quot;%2&quot; はモデルにありません。</translation>
    </message>
    <message>
        <source>The fitted bones rest in another pose than the one that the pivots were placed in. Make the model&apos;s first frame its bind pose.</source>
        <translation>フィットしたボーンのレストポーズが、ピボットを配置したときのポーズと異なります。モデルの最初のフレームをバインドポーズにしてください。</translation>
    </message>
    <message>
        <source>The skeletal mode adds only zones, and this project has parts.</source>
        <translation>skeletal モードで追加できるのはゾーンのみですが、このプロジェクトにはパーツがあります。</translation>
    </message>
    <message>
        <source>Use --mode skin, or remove the parts.</source>
        <translation>--mode skin を使用するか、パーツを削除してください。</translation>
    </message>
    <message>
        <source>Applying the paint</source>
        <translation>ペイントを適用中</translation>
    </message>
    <message>
        <source>The parts mode leaves out the model&apos;s own clips. The skin mode plays both.</source>
        <translation>parts モードではモデル自身のクリップは除外されます。skin モードなら両方を再生できます。</translation>
    </message>
    <message>
        <source>pieces with pivots of their own</source>
        <translation>個別のピボットを持つピース数</translation>
    </message>
    <message>
        <source>distinct sets of part weights</source>
        <translation>パーツウェイトの組み合わせ数</translation>
    </message>
    <message>
        <source>frames to bake</source>
        <translation>ベイクするフレーム数</translation>
    </message>
    <message>
        <source>It has no bone &quot;%1&quot; for a socket.</source>
        <translation>ソケット用のボーン &quot;%1&quot; がありません。</translation>
    </message>
    <message>
        <source>Choose among %1.</source>
        <translation>%1 から選んでください。</translation>
    </message>
    <message>
        <source>It has no piece %1 for a socket.</source>
        <translation>ソケット用のピース %1 がありません。</translation>
    </message>
    <message>
        <source>Choose a number from 0 to %1.</source>
        <translation>0～%1 の番号を選んでください。</translation>
    </message>
    <message>
        <source>The size %1 exceeds the maximum of %2.</source>
        <translation>サイズ %1 が上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>Add --max-size %1.</source>
        <translation>--max-size %1 を追加してください。</translation>
    </message>
    <message>
        <source>The pivots and curves of the parts do not fit the texture.</source>
        <translation>パーツのピボットとカーブがテクスチャに収まりません。</translation>
    </message>
    <message>
        <source>Allow a size of %1x%2.</source>
        <translation>%1x%2 のサイズを許可してください。</translation>
    </message>
    <message>
        <source>fewer clips</source>
        <translation>クリップを減らす</translation>
    </message>
    <message>
        <source>fewer clips, or --mode skin or rigid</source>
        <translation>クリップを減らす、または --mode skin か rigid</translation>
    </message>
    <message>
        <source>The bake has %1 frames, and only %2 fit %3.</source>
        <translation>ベイクは %1 フレームですが、%3 に収まるのは %2 フレームのみです。</translation>
    </message>
    <message>
        <source>within the maximum size of %1</source>
        <translation>最大サイズ %1</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>次のいずれかで対処してください: %1。</translation>
    </message>
    <message>
        <source>Encoding transforms</source>
        <translation>トランスフォームをエンコード中</translation>
    </message>
    <message>
        <source>It is a simulation, which has no bones for the skin mode.</source>
        <translation>シミュレーションのため、skin モードに必要なボーンがありません。</translation>
    </message>
    <message>
        <source>Fit some with --bones, or use --mode rigid for solid pieces, or --mode relative.</source>
        <translation>--bones でボーンをフィットするか、硬いピースなら --mode rigid、または --mode relative を使用してください。</translation>
    </message>
    <message>
        <source>The morphs %1 are lost in %2 mode. The relative mode keeps them, and so does a skin with corrections.</source>
        <translation>モーフ %1 は %2 モードでは失われます。relative モードか、補正付きのスキンなら保持されます。</translation>
    </message>
    <message>
        <source>Dual-quaternion skinning plays as linear skinning in skin mode. The relative mode keeps it.</source>
        <translation>skin モードでは、デュアルクォータニオンスキニングはリニアスキニングとして再生されます。relative モードなら保持されます。</translation>
    </message>
    <message>
        <source>Vertices have up to %1 influences, of which only the heaviest %2 are kept.</source>
        <translation>頂点のインフルエンスは最大 %1 個ですが、大きい順に %2 個のみ保持されます。</translation>
    </message>
    <message>
        <source>It has %1 bones, and the skin mode blends at most %2.</source>
        <translation>ボーンが %1 本ありますが、skin モードでブレンドできるのは最大 %2 本です。</translation>
    </message>
    <message>
        <source>Use --mode rigid or --mode relative.</source>
        <translation>--mode rigid か --mode relative を使用してください。</translation>
    </message>
    <message>
        <source>The components %1 lose some of the motion, which needs %2.</source>
        <translation>成分 %1 ではモーションの一部が失われます。%2 が必要です。</translation>
    </message>
    <message>
        <source>Parts cannot stack on the %1 mode, which holds no rotation to carry them.</source>
        <translation>%1 モードにはパーツを運ぶ回転がないため、パーツを重ねられません。</translation>
    </message>
    <message>
        <source>Use --mode skin, with --bones to fit a skin to any motion.</source>
        <translation>--mode skin を使用してください。--bones でどんなモーションにもスキンをフィットできます。</translation>
    </message>
    <message>
        <source>Encoding frames</source>
        <translation>フレームをエンコード中</translation>
    </message>
    <message>
        <source>Finding ranges</source>
        <translation>値の範囲を計算中</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>途中で終わっています</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>The file is damaged: %1.</source>
        <translation>ファイルが破損しています: %1。</translation>
    </message>
    <message>
        <source>Export or copy it again.</source>
        <translation>もう一度エクスポートまたはコピーしてください。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが不足しています。</translation>
    </message>
    <message>
        <source>Use fewer frames, clips or meshes.</source>
        <translation>フレーム、クリップ、メッシュを減らしてください。</translation>
    </message>
    <message>
        <source>It could not be processed: %1.</source>
        <translation>処理できませんでした: %1。</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>ファイルが存在しません。</translation>
    </message>
    <message>
        <source>Check its name and folder.</source>
        <translation>名前とフォルダーを確認してください。</translation>
    </message>
    <message>
        <source>It is a folder or a device, not a file.</source>
        <translation>ファイルではなく、フォルダーまたはデバイスです。</translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation>ファイルを指定してください。</translation>
    </message>
    <message>
        <source>The file may not be read.</source>
        <translation>ファイルの読み取りが許可されていません。</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>アクセス権を確認してください。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>バイト数</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>ファイルを読み込めません: %1。</translation>
    </message>
    <message>
        <source>Check the disk.</source>
        <translation>ディスクを確認してください。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>ファイルを書き込めません: %1。</translation>
    </message>
    <message>
        <source>Check the folder, its permissions and the free space.</source>
        <translation>フォルダー、アクセス権、空き容量を確認してください。</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>フォルダーを作成できません。</translation>
    </message>
    <message>
        <source>Check that no file has its name, and that you may write there.</source>
        <translation>同名のファイルがないこと、書き込み権限があることを確認してください。</translation>
    </message>
    <message>
        <source>levels of nesting</source>
        <translation>入れ子の深さ</translation>
    </message>
    <message>
        <source>The JSON is not valid at line %1.</source>
        <translation>JSON の %1 行目が不正です。</translation>
    </message>
    <message>
        <source>Look there for a stray or missing comma, quote or bracket, or for a single backslash.</source>
        <translation>カンマ、引用符、括弧の過不足や、単独のバックスラッシュがないか確認してください。</translation>
    </message>
    <message>
        <source>it holds a number out of range</source>
        <translation>範囲外の数値が含まれています</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>波括弧で囲んだオブジェクト</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>角括弧で囲んだリスト</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1～%2 の数値</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>The top level</source>
        <translation>最上位</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 は、%2である必要があります。</translation>
    </message>
    <message>
        <source>%1 is missing; it must be %2.</source>
        <translation>%1 がありません。%2である必要があります。</translation>
    </message>
    <message>
        <source>Correct it in a text editor.</source>
        <translation>テキストエディターで修正してください。</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>%1 個の数値のリスト</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>It has %1 %2, and the limit is %3.</source>
        <translation>%2が %1 で、上限の %3 を超えています。</translation>
    </message>
    <message>
        <source>Split or reduce it; if it should not be that large, the file is damaged.</source>
        <translation>分割するか削減してください。本来それほど大きくない場合は、ファイルが破損しています。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか %2 件</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>The folder holds no export: it has no NAME.boneless.json.</source>
        <translation>フォルダーにエクスポートがありません: NAME.boneless.json が見つかりません。</translation>
    </message>
    <message>
        <source>Name the folder that bake wrote.</source>
        <translation>bake が書き出したフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>The folder holds several exports.</source>
        <translation>フォルダーに複数のエクスポートがあります。</translation>
    </message>
    <message>
        <source>Name one of %1.</source>
        <translation>%1 のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>It is neither PNG nor EXR: it was recompressed into another format, or is damaged.</source>
        <translation>PNG でも EXR でもありません。別の形式に再圧縮されたか、破損しています。</translation>
    </message>
    <message>
        <source>Export again.</source>
        <translation>再エクスポートしてください。</translation>
    </message>
    <message>
        <source>The texture was resized from %1x%2 to %3x%4.</source>
        <translation>テクスチャが %1x%2 から %3x%4 にリサイズされています。</translation>
    </message>
    <message>
        <source>Export again, and turn off resizing for it.</source>
        <translation>再エクスポートし、このテクスチャのリサイズを無効にしてください。</translation>
    </message>
    <message>
        <source>Export to another folder, or replace this export with --force.</source>
        <translation>別のフォルダーにエクスポートするか、--force でこのエクスポートを置き換えてください。</translation>
    </message>
    <message>
        <source>The export would replace its own source.</source>
        <translation>エクスポートが自身のソースを置き換えてしまいます。</translation>
    </message>
    <message>
        <source>Export to another folder.</source>
        <translation>別のフォルダーにエクスポートしてください。</translation>
    </message>
    <message>
        <source>This file is in the way, and is not from an earlier export.</source>
        <translation>出力先にこのファイルがありますが、以前のエクスポートのものではありません。</translation>
    </message>
    <message>
        <source>Export to another folder, or replace it with --force.</source>
        <translation>別のフォルダーにエクスポートするか、--force で置き換えてください。</translation>
    </message>
    <message>
        <source>it was saved with a lossy EXR compression</source>
        <translation>非可逆の EXR 圧縮で保存されています</translation>
    </message>
    <message>
        <source>its %1 channel is gone</source>
        <translation>%1 チャンネルが失われています</translation>
    </message>
    <message>
        <source>its 32-bit floats were reduced to 16 bits</source>
        <translation>32 ビット浮動小数点が 16 ビットに落とされています</translation>
    </message>
    <message>
        <source>Writing the texture</source>
        <translation>テクスチャを書き込み中</translation>
    </message>
    <message>
        <source>bytes of FBX</source>
        <translation>FBX のバイト数</translation>
    </message>
    <message>
        <source>Check the folder, its permissions and the free space. The earlier export is as it was.</source>
        <translation>フォルダー、アクセス権、空き容量を確認してください。以前のエクスポートは元のままです。</translation>
    </message>
    <message>
        <source>Another export is writing to this folder.</source>
        <translation>別のエクスポートがこのフォルダーに書き込み中です。</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation>完了してから再試行してください。</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>フォルダーに書き込めません。</translation>
    </message>
    <message>
        <source>Check its permissions and the free space.</source>
        <translation>アクセス権と空き容量を確認してください。</translation>
    </message>
    <message>
        <source>a folder has its name</source>
        <translation>同名のフォルダーがあります</translation>
    </message>
    <message>
        <source>it cannot be replaced</source>
        <translation>置き換えられません</translation>
    </message>
    <message>
        <source>The mesh cannot be written as GLB.</source>
        <translation>メッシュを GLB として書き出せません。</translation>
    </message>
    <message>
        <source>Use fewer vertices.</source>
        <translation>頂点を減らしてください。</translation>
    </message>
    <message>
        <source>small enough for the texture</source>
        <translation>テクスチャに収まる大きさ</translation>
    </message>
    <message>
        <source>a mode other than auto</source>
        <translation>auto 以外のモード</translation>
    </message>
    <message>
        <source>a list of at least one clip</source>
        <translation>1 つ以上のクリップのリスト</translation>
    </message>
    <message>
        <source>a file name without a folder</source>
        <translation>フォルダーを含まないファイル名</translation>
    </message>
    <message>
        <source>It is not the manifest of an export.</source>
        <translation>エクスポートのマニフェストではありません。</translation>
    </message>
    <message>
        <source>The export is from a newer Boneless.</source>
        <translation>新しいバージョンの Boneless によるエクスポートです。</translation>
    </message>
    <message>
        <source>Update Boneless to open it.</source>
        <translation>開くには Boneless を更新してください。</translation>
    </message>
    <message>
        <source>a list of at least one mesh</source>
        <translation>1 つ以上のメッシュのリスト</translation>
    </message>
    <message>
        <source>a list with an entry for each motion</source>
        <translation>モーションごとに項目を持つリスト</translation>
    </message>
    <message>
        <source>laid out as the mode, the elements and the clips imply</source>
        <translation>モード、要素、クリップに合ったレイアウト</translation>
    </message>
    <message>
        <source>a list with an entry for each part</source>
        <translation>パーツごとに項目を持つリスト</translation>
    </message>
    <message>
        <source>it cannot be read as PNG (%1)</source>
        <translation>PNG として読み込めません (%1)</translation>
    </message>
    <message>
        <source>It is a PNG, which cannot hold this encoding.</source>
        <translation>PNG ですが、PNG にはこのエンコードを格納できません。</translation>
    </message>
    <message>
        <source>it is no longer 8-bit RGBA</source>
        <translation>8 ビット RGBA ではなくなっています</translation>
    </message>
    <message>
        <source>%1 is gone from the export.</source>
        <translation>%1 がエクスポートからなくなっています。</translation>
    </message>
    <message>
        <source>Export again, and import it as linear data: no sRGB, no compression, no resizing.</source>
        <translation>再エクスポートし、リニアデータとしてインポートしてください (sRGB、圧縮、リサイズはすべて無効)。</translation>
    </message>
    <message>
        <source>The texture&apos;s values are intact, but it has gained a colour profile, by which some importers change its gamma.</source>
        <translation>テクスチャの値は無傷ですが、カラープロファイルが付加されており、インポーターによってはガンマが変わります。</translation>
    </message>
    <message>
        <source>The texture was flipped upside down.</source>
        <translation>テクスチャが上下反転されています。</translation>
    </message>
    <message>
        <source>The texture&apos;s gamma was changed, as by an sRGB conversion.</source>
        <translation>sRGB 変換などで、テクスチャのガンマが変更されています。</translation>
    </message>
    <message>
        <source>The texture&apos;s values changed: it was recompressed with loss, edited, or is from another bake.</source>
        <translation>テクスチャの値が変わっています。非可逆で再圧縮されたか、編集されたか、別のベイクのものです。</translation>
    </message>
    <message>
        <source>The texture was recompressed with loss: %1.</source>
        <translation>テクスチャが非可逆で再圧縮されています: %1。</translation>
    </message>
    <message>
        <source>Export again, and keep all UV sets unquantised in later tools.</source>
        <translation>再エクスポートし、後工程のツールではどの UV セットも量子化しないでください。</translation>
    </message>
    <message>
        <source>The mesh has lost UV channels: it has %1, and needs %2.</source>
        <translation>メッシュの UV チャンネルが失われています。%2 個必要ですが、%1 個しかありません。</translation>
    </message>
    <message>
        <source>The mesh is from another bake, or was reshaped.</source>
        <translation>メッシュが別のベイクのものか、形状が変更されています。</translation>
    </message>
    <message>
        <source>Export again, and keep the mesh with its texture.</source>
        <translation>再エクスポートし、メッシュとテクスチャをセットで扱ってください。</translation>
    </message>
    <message>
        <source>The mesh&apos;s data UV channels were rounded, rescaled or overwritten.</source>
        <translation>メッシュのデータ用 UV チャンネルが丸め、スケール変更、または上書きされています。</translation>
    </message>
    <message>
        <source>The shader&apos;s constants disagree with the manifest: %1.</source>
        <translation>シェーダーの定数がマニフェストと一致しません: %1。</translation>
    </message>
    <message>
        <source>Export again, and keep the shader with its texture.</source>
        <translation>再エクスポートし、シェーダーとテクスチャをセットで扱ってください。</translation>
    </message>
    <message>
        <source>The source %1 is not here, so it was not compared.</source>
        <translation>ソース %1 が見つからないため、比較していません。</translation>
    </message>
    <message>
        <source>The source has changed since this export.</source>
        <translation>このエクスポート以降にソースが変更されています。</translation>
    </message>
    <message>
        <source>Finding hinges and slides</source>
        <translation>ヒンジとスライドを検出中</translation>
    </message>
    <message>
        <source>bone-frames</source>
        <translation>ボーン数 × フレーム数</translation>
    </message>
    <message>
        <source>Sampling bones</source>
        <translation>ボーンをサンプリング中</translation>
    </message>
    <message>
        <source>The joint &quot;%1&quot; would need %2 curves, and a part has at most %3.</source>
        <translation>ジョイント &quot;%1&quot; には %2 本のカーブが必要ですが、1 つのパーツには最大 %3 本です。</translation>
    </message>
    <message>
        <source>Choose fewer clips, or use the skin mode.</source>
        <translation>クリップを減らすか、skin モードを使用してください。</translation>
    </message>
    <message>
        <source>It is a simulation, which has no joints to make parts of.</source>
        <translation>シミュレーションのため、パーツにできるジョイントがありません。</translation>
    </message>
    <message>
        <source>Use --mode auto.</source>
        <translation>--mode auto を使用してください。</translation>
    </message>
    <message>
        <source>Fitting pieces</source>
        <translation>ピースをフィット中</translation>
    </message>
    <message>
        <source>vertex-frames to fit bones to</source>
        <translation>ボーンをフィットする頂点数 × フレーム数</translation>
    </message>
    <message>
        <source>Sampling the motion</source>
        <translation>モーションをサンプリング中</translation>
    </message>
    <message>
        <source>Fitting bones</source>
        <translation>ボーンをフィット中</translation>
    </message>
    <message>
        <source>a transform is not a number</source>
        <translation>トランスフォームが数値ではありません</translation>
    </message>
    <message>
        <source>This format needs boneless-assimp, which is missing.</source>
        <translation>この形式には boneless-assimp が必要ですが、見つかりません。</translation>
    </message>
    <message>
        <source>Keep it in the same folder as Boneless.</source>
        <translation>Boneless と同じフォルダーに置いてください。</translation>
    </message>
    <message>
        <source>No temporary folder can be made.</source>
        <translation>一時フォルダーを作成できません。</translation>
    </message>
    <message>
        <source>Check the free space.</source>
        <translation>空き容量を確認してください。</translation>
    </message>
    <message>
        <source>reading it did not end within %1 seconds</source>
        <translation>読み込みが %1 秒以内に終わりませんでした</translation>
    </message>
    <message>
        <source>it crashed the reader for its format</source>
        <translation>この形式の読み込みプログラムがクラッシュしました</translation>
    </message>
    <message>
        <source>This format opens through Blender, and &quot;%1&quot; was not found.</source>
        <translation>この形式は Blender 経由で開きますが、&quot;%1&quot; が見つかりません。</translation>
    </message>
    <message>
        <source>This build of Blender cannot read .%1 files.</source>
        <translation>この Blender ビルドは .%1 ファイルを読み込めません。</translation>
    </message>
    <message>
        <source>The vertex count of &quot;%1&quot; changes at frame %2.</source>
        <translation>&quot;%1&quot; の頂点数がフレーム %2 で変化します。</translation>
    </message>
    <message>
        <source>Remove or apply the modifier that adds and removes vertices.</source>
        <translation>頂点を増減させるモディファイアーを削除または適用してください。</translation>
    </message>
    <message>
        <source>Blender could not open it: %1.</source>
        <translation>Blender で開けませんでした: %1。</translation>
    </message>
    <message>
        <source>If it is from a newer Blender, name that one with --blender; otherwise save it again.</source>
        <translation>新しい Blender のファイルなら、その Blender を --blender で指定してください。そうでなければ保存し直してください。</translation>
    </message>
    <message>
        <source>On %1, modifiers below the armature are applied before it, so bends differ a little from Blender&apos;s. Move the armature to the end of the stack.</source>
        <translation>%1 では、アーマチュアより下のモディファイアーが先に適用されるため、曲がり方が Blender と少し異なります。アーマチュアをスタックの最後に移動してください。</translation>
    </message>
    <message>
        <source>No temporary folder can be made for Blender.</source>
        <translation>Blender 用の一時フォルダーを作成できません。</translation>
    </message>
    <message>
        <source>Blender did not finish with it in 30 minutes.</source>
        <translation>Blender の処理が 30 分以内に終わりませんでした。</translation>
    </message>
    <message>
        <source>Blender stopped while reading it.</source>
        <translation>読み込み中に Blender が停止しました。</translation>
    </message>
    <message>
        <source>The cache has %1 points and the mesh has %2, and its first frame does not lie on the mesh.</source>
        <translation>キャッシュは %1 ポイント、メッシュは %2 ポイントで、キャッシュの最初のフレームがメッシュ上にありません。</translation>
    </message>
    <message>
        <source>Export both from the same object, the mesh as OBJ or FBX or at the cache&apos;s first frame.</source>
        <translation>両方を同じオブジェクトからエクスポートしてください。メッシュは OBJ か FBX にするか、キャッシュの最初のフレームで書き出します。</translation>
    </message>
    <message>
        <source>The cache has no points for %1, which it leaves still.</source>
        <translation>キャッシュに %1 のポイントがないため、静止したままになります。</translation>
    </message>
    <message>
        <source>its header gives no points or no frames</source>
        <translation>ヘッダーにポイントまたはフレームがありません</translation>
    </message>
    <message>
        <source>points</source>
        <translation>ポイント数</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>フレーム数</translation>
    </message>
    <message>
        <source>it ends too early, after %1 of its %2 frames</source>
        <translation>%2 フレーム中 %1 フレームで途切れています</translation>
    </message>
    <message>
        <source>Point %1 of frame %2 is not a number (NaN or infinite).</source>
        <translation>フレーム %2 のポイント %1 が数値ではありません (NaN または無限大)。</translation>
    </message>
    <message>
        <source>The simulation may have blown up there: mend it, and export it again.</source>
        <translation>そこでシミュレーションが破綻した可能性があります。修正して再エクスポートしてください。</translation>
    </message>
    <message>
        <source>it does not start as a PC2 file does</source>
        <translation>先頭が PC2 ファイルの形式ではありません</translation>
    </message>
    <message>
        <source>its start frame or sample rate makes no sense</source>
        <translation>開始フレームまたはサンプルレートが不正です</translation>
    </message>
    <message>
        <source>It is not a point cache that can be read.</source>
        <translation>読み込めるポイントキャッシュではありません。</translation>
    </message>
    <message>
        <source>Export the cache as PC2, MDD or numbered OBJ files.</source>
        <translation>キャッシュを PC2、MDD、または連番 OBJ ファイルとしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>It holds no animation.</source>
        <translation>アニメーションが含まれていません。</translation>
    </message>
    <message>
        <source>Export it again with its animation.</source>
        <translation>アニメーションを含めて再エクスポートしてください。</translation>
    </message>
    <message>
        <source>None of its bones (%1) is in the model.</source>
        <translation>どのボーン (%1) もモデルにありません。</translation>
    </message>
    <message>
        <source>Use clips made for this rig, or give the bones the same names.</source>
        <translation>このリグ用のクリップを使用するか、ボーン名を一致させてください。</translation>
    </message>
    <message>
        <source>%1 moves bones that the model lacks: %2.</source>
        <translation>%1 はモデルにないボーンを動かしています: %2。</translation>
    </message>
    <message>
        <source>line %1 is not valid FBX</source>
        <translation>%1 行目が有効な FBX ではありません</translation>
    </message>
    <message>
        <source>It is big-endian FBX.</source>
        <translation>ビッグエンディアンの FBX です。</translation>
    </message>
    <message>
        <source>Export it again on a current computer.</source>
        <translation>現行のコンピューターで再エクスポートしてください。</translation>
    </message>
    <message>
        <source>bytes of unpacked data</source>
        <translation>展開後のデータのバイト数</translation>
    </message>
    <message>
        <source>a record overruns its own length</source>
        <translation>レコードが自身の長さを超えています</translation>
    </message>
    <message>
        <source>a value has an unknown type</source>
        <translation>値の型が不明です</translation>
    </message>
    <message>
        <source>an array is shorter than it claims</source>
        <translation>配列が宣言より短くなっています</translation>
    </message>
    <message>
        <source>a compressed array cannot be unpacked</source>
        <translation>圧縮された配列を展開できません</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>キー数</translation>
    </message>
    <message>
        <source>The %1 of &quot;%2&quot; is animated, and plays as if it were not. Bake the animation into plain translation, rotation and scale.</source>
        <translation>&quot;%2&quot; の %1 はアニメーションしていますが、再生には反映されません。アニメーションを通常の移動、回転、スケールにベイクしてください。</translation>
    </message>
    <message>
        <source>a curve of &quot;%1&quot; has more or fewer values than keys</source>
        <translation>&quot;%1&quot; のカーブで値とキーの数が一致しません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has keys with ease (velocity), which is ignored. Export with Bake Animation on.</source>
        <translation>&quot;%1&quot; のキーのイーズ (速度) は無視されます。「アニメーションをベイク」をオンにしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a curve that cycles or continues beyond its keys, where it holds still instead. Export with Bake Animation on.</source>
        <translation>&quot;%1&quot; にはキーの範囲外で繰り返しまたは継続するカーブがありますが、範囲外では静止します。「アニメーションをベイク」をオンにしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>It is in the old FBX %1 format.</source>
        <translation>古い FBX %1 形式です。</translation>
    </message>
    <message>
        <source>Export it as FBX 2011 or later.</source>
        <translation>FBX 2011 以降でエクスポートしてください。</translation>
    </message>
    <message>
        <source>it is not FBX, or it ends too early</source>
        <translation>FBX でないか、途中で終わっています</translation>
    </message>
    <message>
        <source>face corners</source>
        <translation>面コーナー数</translation>
    </message>
    <message>
        <source>a face&apos;s index names a vertex that does not exist</source>
        <translation>面のインデックスが存在しない頂点を指しています</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a bad index to a vertex</source>
        <translation>&quot;%1&quot; の頂点インデックスが不正です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several skins, and only the first plays. Merge them before exporting.</source>
        <translation>&quot;%1&quot; には複数のスキンがあり、最初のものだけが再生されます。エクスポート前に統合してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has additive skin weights, which play as normalised ones. Normalise them before exporting.</source>
        <translation>&quot;%1&quot; の加算スキンウェイトは、正規化されたものとして再生されます。エクスポート前に正規化してください。</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>頂点数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a NURBS surface, and is left out. Convert it to polygons before exporting.</source>
        <translation>&quot;%1&quot; は NURBS サーフェスのため除外されます。エクスポート前にポリゴンに変換してください。</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>ノード数</translation>
    </message>
    <message>
        <source>The cache of &quot;%1&quot;, &quot;%2&quot;, is missing or is not PC2, so the mesh holds still. Add a PC2 or MDD file with --cache.</source>
        <translation>&quot;%1&quot; のキャッシュ &quot;%2&quot; がないか PC2 でないため、メッシュは動きません。--cache で PC2 か MDD ファイルを追加してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is moved by the constraint &quot;%2&quot;, which is not played. Export with Bake Animation on.</source>
        <translation>&quot;%1&quot; を動かすコンストレイント &quot;%2&quot; は再生されません。「アニメーションをベイク」をオンにしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>None of its bones, such as %1, is in the model.</source>
        <translation>%1 など、どのボーンもモデルにありません。</translation>
    </message>
    <message>
        <source>Export the garment with the body&apos;s skeleton.</source>
        <translation>衣服をボディのスケルトンと共にエクスポートしてください。</translation>
    </message>
    <message>
        <source>The bones %1 of %2 are not in the model, and only follow their parents.</source>
        <translation>%2 のボーン %1 はモデルにないため、親に追従するだけになります。</translation>
    </message>
    <message>
        <source>its Draco data cannot be decoded</source>
        <translation>Draco データをデコードできません</translation>
    </message>
    <message>
        <source>its meshopt data cannot be decoded</source>
        <translation>meshopt データをデコードできません</translation>
    </message>
    <message>
        <source>It is glTF version %1.</source>
        <translation>glTF バージョン %1 のファイルです。</translation>
    </message>
    <message>
        <source>Export it as glTF 2.0.</source>
        <translation>glTF 2.0 としてエクスポートしてください。</translation>
    </message>
    <message>
        <source>It requires the glTF extension %1, which is not supported.</source>
        <translation>未対応の glTF 拡張 %1 を必要とします。</translation>
    </message>
    <message>
        <source>Export it without that extension.</source>
        <translation>その拡張を使わずにエクスポートしてください。</translation>
    </message>
    <message>
        <source>Its data file &quot;%1&quot; is missing.</source>
        <translation>データファイル &quot;%1&quot; がありません。</translation>
    </message>
    <message>
        <source>Put it beside the .gltf file.</source>
        <translation>.gltf ファイルと同じ場所に置いてください。</translation>
    </message>
    <message>
        <source>its binary data ends too early</source>
        <translation>バイナリデータが途中で終わっています</translation>
    </message>
    <message>
        <source>a mesh has a bad index to its data</source>
        <translation>メッシュのデータへのインデックスが不正です</translation>
    </message>
    <message>
        <source>an accessor reaches past the end of its data</source>
        <translation>アクセサーがデータの末尾を超えています</translation>
    </message>
    <message>
        <source>an accessor has an unknown number type</source>
        <translation>アクセサーの数値型が不明です</translation>
    </message>
    <message>
        <source>its structure is not that of glTF</source>
        <translation>glTF の構造ではありません</translation>
    </message>
    <message>
        <source>an accessor has the wrong type for its use</source>
        <translation>アクセサーの型が用途に合いません</translation>
    </message>
    <message>
        <source>vertices or values in one array</source>
        <translation>1 つの配列内の頂点または値の数</translation>
    </message>
    <message>
        <source>a sparse accessor has a bad index</source>
        <translation>スパースアクセサーのインデックスが不正です</translation>
    </message>
    <message>
        <source>it has a bad index, %1, into a list of %2</source>
        <translation>要素数 %2 のリストへのインデックス %1 が不正です</translation>
    </message>
    <message>
        <source>a mesh&apos;s arrays differ in length</source>
        <translation>メッシュの配列の長さが一致しません</translation>
    </message>
    <message>
        <source>The points and lines of &quot;%1&quot; are left out; only faces are baked.</source>
        <translation>&quot;%1&quot; の点と線は除外されます。ベイクされるのは面のみです。</translation>
    </message>
    <message>
        <source>an animation has fewer values than keys</source>
        <translation>アニメーションの値がキーより少なくなっています</translation>
    </message>
    <message>
        <source>its hierarchy has a cycle, or a node with two parents</source>
        <translation>階層に循環、または親が 2 つあるノードがあります</translation>
    </message>
    <message>
        <source>a skin has fewer matrices than joints</source>
        <translation>スキンの行列がジョイントより少なくなっています</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>オブジェクト数</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is left out. %2</source>
        <translation>テクスチャ &quot;%1&quot; は除外されます。%2</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; was not found. Put it beside the model.</source>
        <translation>テクスチャ &quot;%1&quot; が見つかりません。モデルと同じ場所に置いてください。</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; cannot be read. Save it as PNG or JPEG.</source>
        <translation>テクスチャ &quot;%1&quot; を読み込めません。PNG か JPEG で保存してください。</translation>
    </message>
    <message>
        <source>A point cache holds no faces.</source>
        <translation>ポイントキャッシュには面がありません。</translation>
    </message>
    <message>
        <source>Open its mesh, and add this file with --cache.</source>
        <translation>対応するメッシュを開き、--cache でこのファイルを追加してください。</translation>
    </message>
    <message>
        <source>Only the program that wrote this scene can read it.</source>
        <translation>このシーンは、作成したプログラムでしか読み込めません。</translation>
    </message>
    <message>
        <source>Export it as FBX or glTF.</source>
        <translation>FBX か glTF としてエクスポートしてください。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message>
        <source>It has no mesh named &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; という名前のメッシュはありません。</translation>
    </message>
    <message>
        <source>It holds no faces: it is cut short, is not OBJ, or has only points and lines.</source>
        <translation>面がありません。途中で切れているか、OBJ でないか、点と線しかありません。</translation>
    </message>
    <message>
        <source>Export it again with faces.</source>
        <translation>面を含めて再エクスポートしてください。</translation>
    </message>
    <message>
        <source>vertices or more</source>
        <translation>頂点数 (判明分)</translation>
    </message>
    <message>
        <source>has a face with the bad index %1</source>
        <translation>面のインデックス %1 が不正です</translation>
    </message>
    <message>
        <source>has a face corner without a vertex</source>
        <translation>頂点のない面コーナーがあります</translation>
    </message>
    <message>
        <source>has a face with fewer than three corners</source>
        <translation>コーナーが 3 つ未満の面があります</translation>
    </message>
    <message>
        <source>The material file &quot;%1&quot; was not found. Put it beside the model.</source>
        <translation>マテリアルファイル &quot;%1&quot; が見つかりません。モデルと同じ場所に置いてください。</translation>
    </message>
    <message>
        <source>The material file &quot;%1&quot; is left out. %2</source>
        <translation>マテリアルファイル &quot;%1&quot; は除外されます。%2</translation>
    </message>
    <message>
        <source>Name the frames like cloth_0001.obj.</source>
        <translation>フレームには cloth_0001.obj のような名前を付けてください。</translation>
    </message>
    <message>
        <source>Reading the OBJ sequence</source>
        <translation>OBJ シーケンスを読み込み中</translation>
    </message>
    <message>
        <source>The vertex count changes at frame %1, from %2 to %3.</source>
        <translation>フレーム %1 で頂点数が %2 から %3 に変化します。</translation>
    </message>
    <message>
        <source>Export the same vertices in every frame; or, if these files are separate models, add --no-sequence.</source>
        <translation>全フレームで同じ頂点をエクスポートしてください。別々のモデルの場合は --no-sequence を追加してください。</translation>
    </message>
    <message>
        <source>A particle asks for the mesh &quot;%1&quot;, which the model lacks.</source>
        <translation>パーティクルが要求するメッシュ &quot;%1&quot; はモデルにありません。</translation>
    </message>
    <message>
        <source>Use the name or the number, from 0, of one of the model&apos;s meshes.</source>
        <translation>モデルのメッシュの名前か、0 から数えた番号を使用してください。</translation>
    </message>
    <message>
        <source>vertices or more, over all particles</source>
        <translation>全パーティクルの合計頂点数 (判明分)</translation>
    </message>
    <message>
        <source>Every particle has a scale of zero at the start.</source>
        <translation>開始時にすべてのパーティクルのスケールが 0 です。</translation>
    </message>
    <message>
        <source>Start the animation where the particles are whole.</source>
        <translation>パーティクルが本来の大きさになる位置からアニメーションを開始してください。</translation>
    </message>
    <message>
        <source>It holds no animated objects to use as particles.</source>
        <translation>パーティクルとして使えるアニメーション付きオブジェクトがありません。</translation>
    </message>
    <message>
        <source>The model&apos;s own animation is left out, since it follows the particles.</source>
        <translation>モデルはパーティクルに追従するため、モデル自身のアニメーションは除外されます。</translation>
    </message>
    <message>
        <source>No row names the columns of a particle table.</source>
        <translation>パーティクルテーブルの列名を示す行がありません。</translation>
    </message>
    <message>
        <source>Start the table with the row: frame, id, x, y, z.</source>
        <translation>テーブルの先頭行を frame, id, x, y, z にしてください。</translation>
    </message>
    <message>
        <source>The table has no column &quot;%1&quot;.</source>
        <translation>テーブルに列 &quot;%1&quot; がありません。</translation>
    </message>
    <message>
        <source>Add it, or correct its name in the header row.</source>
        <translation>列を追加するか、ヘッダー行の名前を修正してください。</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; in column %2, where a number belongs</source>
        <translation>数値が入るべき列 %2 に &quot;%1&quot; があります</translation>
    </message>
    <message>
        <source>Row %1 %2.</source>
        <translation>%1 行目: %2。</translation>
    </message>
    <message>
        <source>Correct or delete that row.</source>
        <translation>その行を修正または削除してください。</translation>
    </message>
    <message>
        <source>has more values than the header has names; decimal commas need quotes or semicolons between the values</source>
        <translation>値がヘッダーの名前より多くあります。小数点にカンマを使う場合は、引用符で囲むか値をセミコロンで区切ってください</translation>
    </message>
    <message>
        <source>has no id</source>
        <translation>ID がありません</translation>
    </message>
    <message>
        <source>repeats particle %1 at frame %2</source>
        <translation>フレーム %2 でパーティクル %1 が重複しています</translation>
    </message>
    <message>
        <source>The table has a header but no particles.</source>
        <translation>テーブルにヘッダーはありますが、パーティクルがありません。</translation>
    </message>
    <message>
        <source>Export it again.</source>
        <translation>再エクスポートしてください。</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>パーティクル数</translation>
    </message>
    <message>
        <source>has too few numbers</source>
        <translation>数値が足りません</translation>
    </message>
    <message>
        <source>has &quot;%1&quot;, which is not a number</source>
        <translation>&quot;%1&quot; は数値ではありません</translation>
    </message>
    <message>
        <source>line %1 %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>Its vertices move too freely for bones, so the relative mode fits, which stores each in every frame.</source>
        <translation>頂点の動きがボーンで表すには自由すぎるため、全頂点を毎フレーム保存する relative モードが適しています。</translation>
    </message>
    <message>
        <source>%1 fitted bones play this deformation, so the skin mode fits.</source>
        <translation>フィットした %1 本のボーンでこの変形を再生できるため、skin モードが適しています。</translation>
    </message>
    <message>
        <source>Bones move most of it and morphs move %1 vertices, so a skin with corrections fits.</source>
        <translation>大部分はボーンで動き、%1 個の頂点がモーフで動くため、補正付きのスキンが適しています。</translation>
    </message>
    <message>
        <source>It moves as %1 solid pieces, so the rigid mode fits.</source>
        <translation>%1 個の硬いピースとして動くため、rigid モードが適しています。</translation>
    </message>
    <message>
        <source>%1 bones hold its motion, so the skin mode fits.</source>
        <translation>%1 本のボーンでモーションを表せるため、skin モードが適しています。</translation>
    </message>
    <message>
        <source>It has no motion to bake, so the parts mode fits: paint masks and place pivots. Waves and parameters take no memory and no texel reads; a curve takes about 1 kB and 2 reads.</source>
        <translation>ベイクするモーションがないため、parts モードが適しています。マスクをペイントし、ピボットを配置してください。波形とパラメーターはメモリもテクセル読み取りも使いません。カーブは 1 本あたり約 1 kB と読み取り 2 回を使います。</translation>
    </message>
    <message>
        <source>That takes %1 and up to %2 texel reads a vertex, for any number of instances.</source>
        <translation>インスタンス数にかかわらず、%1 と、1 頂点あたり最大 %2 回のテクセル読み取りを使います。</translation>
    </message>
    <message>
        <source>With so few joints it can also become parts, whose curves you can edit and drive from the game.</source>
        <translation>ジョイントが少ないため、パーツにも変換できます。そのカーブは編集でき、ゲームから制御できます。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>%1 frames of %2 vertices</source>
        <translation>%2 頂点 × %1 フレーム</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 vertices</source>
        <translation>%1 頂点</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>%1 (parameters: %2)</source>
        <translation>%1 (パラメーター: %2)</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>ボーン</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>ピース</translation>
    </message>
    <message>
        <source>%1 (%2), %3 a vertex</source>
        <translation>%1 (%2)、1 頂点あたり %3</translation>
    </message>
    <message>
        <source>Texel reads</source>
        <translation>テクセル読み取り</translation>
    </message>
    <message>
        <source>%1 a vertex at most</source>
        <translation>1 頂点あたり最大 %1</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>%1 at most, %2 RMS</source>
        <translation>最大 %1、RMS %2</translation>
    </message>
    <message>
        <source>Between frames</source>
        <translation>フレーム間</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>%1° at most</source>
        <translation>最大 %1°</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>ソケット</translation>
    </message>
    <message>
        <source>%1 at most</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>the last frame repeats the first (seam %1)</source>
        <translation>最終フレームが先頭と同じ (継ぎ目 %1)</translation>
    </message>
    <message>
        <source>the last frame leads into the first (%1 apart)</source>
        <translation>最終フレームが先頭につながる (間隔 %1)</translation>
    </message>
    <message>
        <source>a single pose</source>
        <translation>単一のポーズ</translation>
    </message>
    <message>
        <source>jumps by %1 when it loops</source>
        <translation>ループ時に %1 跳ぶ</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>タイト</translation>
    </message>
    <message>
        <source>Frames that fit</source>
        <translation>収まるフレーム数</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>%1 (needs %2)</source>
        <translation>%1 (必要数 %2)</translation>
    </message>
    <message>
        <source>It does not fit.</source>
        <translation>収まりません。</translation>
    </message>
    <message>
        <source>It has no clip &quot;%1&quot;.</source>
        <translation>クリップ &quot;%1&quot; はありません。</translation>
    </message>
    <message>
        <source>It has no parameter &quot;%1&quot;.</source>
        <translation>パラメーター &quot;%1&quot; はありません。</translation>
    </message>
    <message>
        <source>It has none.</source>
        <translation>1 つもありません。</translation>
    </message>
    <message>
        <source>It has no zone &quot;%1&quot;.</source>
        <translation>ゾーン &quot;%1&quot; はありません。</translation>
    </message>
    <message>
        <source>Make zones in the editor, or with --find-zones or --zones-from-uv.</source>
        <translation>エディター、--find-zones、または --zones-from-uv でゾーンを作成してください。</translation>
    </message>
    <message>
        <source>Give a zone&apos;s name, or a number from 0 to 31.</source>
        <translation>ゾーン名か、0～31 の番号を指定してください。</translation>
    </message>
    <message>
        <source>a skin weight is not a number</source>
        <translation>スキンウェイトが数値ではありません</translation>
    </message>
    <message>
        <source>a vertex lands millions of kilometres away, or on a value that is not a number</source>
        <translation>頂点が数百万キロメートル先にあるか、数値でない値になっています</translation>
    </message>
    <message>
        <source>It holds no mesh.</source>
        <translation>メッシュが含まれていません。</translation>
    </message>
    <message>
        <source>If it holds only animation, open the rigged model and add this file with --clips-from.</source>
        <translation>アニメーションのみのファイルなら、リグ付きモデルを開き、--clips-from でこのファイルを追加してください。</translation>
    </message>
    <message>
        <source>the morph &quot;%1&quot; holds a bad index or a value that is not a number</source>
        <translation>モーフ &quot;%1&quot; に不正なインデックスか数値でない値があります</translation>
    </message>
    <message>
        <source>a node&apos;s parent does not exist</source>
        <translation>ノードの親が存在しません</translation>
    </message>
    <message>
        <source>its units or axes make no sense</source>
        <translation>単位または軸が不正です</translation>
    </message>
    <message>
        <source>the transform of &quot;%1&quot; is not a number</source>
        <translation>&quot;%1&quot; のトランスフォームが数値ではありません</translation>
    </message>
    <message>
        <source>the cache of &quot;%1&quot; does not fit its mesh</source>
        <translation>&quot;%1&quot; のキャッシュがメッシュと合いません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a joint, morph or material that does not exist or is not a number</source>
        <translation>&quot;%1&quot; に、存在しないか数値でないジョイント、モーフ、またはマテリアルがあります</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; has keys that are missing, out of order or not numbers</source>
        <translation>クリップ &quot;%1&quot; のキーが欠けているか、順序が不正か、数値ではありません</translation>
    </message>
    <message>
        <source>frames in one clip</source>
        <translation>1 クリップのフレーム数</translation>
    </message>
    <message>
        <source>the material &quot;%1&quot; has a value that makes no sense</source>
        <translation>マテリアル &quot;%1&quot; に不正な値があります</translation>
    </message>
    <message>
        <source>a vertex position is not a number</source>
        <translation>頂点位置が数値ではありません</translation>
    </message>
    <message>
        <source>a vertex colour or UV is not a number</source>
        <translation>頂点カラーまたは UV が数値ではありません</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>三角形数</translation>
    </message>
    <message>
        <source>clips</source>
        <translation>クリップ数</translation>
    </message>
    <message>
        <source>its hierarchy has a cycle, in which a node is its own ancestor</source>
        <translation>階層に循環があり、ノードが自身の祖先になっています</translation>
    </message>
    <message>
        <source>It has no &quot;%1&quot; for a mask to start from.</source>
        <translation>マスクの元にする &quot;%1&quot; がありません。</translation>
    </message>
    <message>
        <source>Paint the mask instead.</source>
        <translation>代わりにマスクをペイントしてください。</translation>
    </message>
    <message>
        <source>Carrying the paint over</source>
        <translation>ペイントを引き継ぎ中</translation>
    </message>
    <message>
        <source>A part or a parameter has no name.</source>
        <translation>名前のないパーツまたはパラメーターがあります。</translation>
    </message>
    <message>
        <source>Give it one.</source>
        <translation>名前を付けてください。</translation>
    </message>
    <message>
        <source>Give one another name.</source>
        <translation>どちらかの名前を変更してください。</translation>
    </message>
    <message>
        <source>A motion of the part &quot;%1&quot; %2.</source>
        <translation>パーツ &quot;%1&quot; のモーションが、%2。</translation>
    </message>
    <message>
        <source>has an axis of no length</source>
        <translation>長さ 0 の軸を持っています</translation>
    </message>
    <message>
        <source>Give it a direction.</source>
        <translation>方向を指定してください。</translation>
    </message>
    <message>
        <source>uses the parameter &quot;%1&quot;, which does not exist</source>
        <translation>存在しないパラメーター &quot;%1&quot; を使用しています</translation>
    </message>
    <message>
        <source>Add it to the parameters.</source>
        <translation>パラメーターに追加してください。</translation>
    </message>
    <message>
        <source>spins, but does not turn</source>
        <translation>回転ではないのに等速回転を使用しています</translation>
    </message>
    <message>
        <source>Use a saw wave to repeat a slide.</source>
        <translation>スライドを繰り返すにはノコギリ波を使用してください。</translation>
    </message>
    <message>
        <source>is in a clip named &quot;%1&quot;</source>
        <translation>&quot;%1&quot; という名前のクリップに属しています</translation>
    </message>
    <message>
        <source>has curve keys out of order</source>
        <translation>順序の不正なカーブキーを持っています</translation>
    </message>
    <message>
        <source>List them by rising time.</source>
        <translation>時間の昇順に並べてください。</translation>
    </message>
    <message>
        <source>Two parts have the id %1.</source>
        <translation>ID %1 のパーツが 2 つあります。</translation>
    </message>
    <message>
        <source>Give one another id, from 1 to 255.</source>
        <translation>どちらかに 1～255 の別の ID を付けてください。</translation>
    </message>
    <message>
        <source>A parent of the part &quot;%1&quot; does not exist.</source>
        <translation>パーツ &quot;%1&quot; の親が存在しません。</translation>
    </message>
    <message>
        <source>Give the id of another part, or 0.</source>
        <translation>別のパーツの ID か、0 を指定してください。</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; lies inside itself, or more than %2 deep.</source>
        <translation>パーツ &quot;%1&quot; が自身の下にあるか、階層の深さが %2 を超えています。</translation>
    </message>
    <message>
        <source>Give it another parent.</source>
        <translation>別の親を指定してください。</translation>
    </message>
    <message>
        <source>There can be at most %1 parts.</source>
        <translation>パーツは最大 %1 個です。</translation>
    </message>
    <message>
        <source>Put pieces that move alike in one part, and give each piece its own pivot.</source>
        <translation>同じ動きのピースを 1 つのパーツにまとめ、ピースごとにピボットを持たせてください。</translation>
    </message>
    <message>
        <source>Two parts are named &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; という名前のパーツが 2 つあります。</translation>
    </message>
    <message>
        <source>Two parameters are named &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; という名前のパラメーターが 2 つあります。</translation>
    </message>
    <message>
        <source>The parameter &quot;%1&quot; has no range.</source>
        <translation>パラメーター &quot;%1&quot; に範囲がありません。</translation>
    </message>
    <message>
        <source>Make its maximum larger than its minimum.</source>
        <translation>最大値を最小値より大きくしてください。</translation>
    </message>
    <message>
        <source>motions of one part</source>
        <translation>1 パーツのモーション数</translation>
    </message>
    <message>
        <source>The channel map names the part %1, which does not exist.</source>
        <translation>チャンネルマップが存在しないパーツ %1 を指定しています。</translation>
    </message>
    <message>
        <source>Give the id of a part, or 0.</source>
        <translation>パーツの ID か、0 を指定してください。</translation>
    </message>
    <message>
        <source>The channel map writes two values to &quot;%1&quot;.</source>
        <translation>チャンネルマップが &quot;%1&quot; に 2 つの値を書き込みます。</translation>
    </message>
    <message>
        <source>Choose another channel for one.</source>
        <translation>どちらかに別のチャンネルを選んでください。</translation>
    </message>
    <message>
        <source>There is nothing of that kind outside the parts that exist.</source>
        <translation>既存のパーツの外に、該当するものはありません。</translation>
    </message>
    <message>
        <source>It is not animated.</source>
        <translation>アニメーションがありません。</translation>
    </message>
    <message>
        <source>Choose among %1, or a number from 0 to %2.</source>
        <translation>%1 から選ぶか、0～%2 の番号を指定してください。</translation>
    </message>
    <message>
        <source>Two clips would be named &quot;%1&quot;.</source>
        <translation>2 つのクリップが同じ名前 &quot;%1&quot; になります。</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; ends at frame %2, before the start frame %3.</source>
        <translation>クリップ &quot;%1&quot; は、開始フレーム %3 より前のフレーム %2 で終わります。</translation>
    </message>
    <message>
        <source>Start earlier, or leave that clip out. Frames count from 0.</source>
        <translation>開始を早めるか、そのクリップを除外してください。フレームは 0 から数えます。</translation>
    </message>
    <message>
        <source>like &quot;object:Slide&quot;, &quot;material:Steel&quot;, &quot;alpha:3&quot;, &quot;color:r&quot; or &quot;bone:Head&quot;</source>
        <translation>&quot;object:Slide&quot;、&quot;material:Steel&quot;、&quot;alpha:3&quot;、&quot;color:r&quot;、&quot;bone:Head&quot; のような値</translation>
    </message>
    <message>
        <source>like &quot;1mm&quot; or &quot;0.1%&quot;</source>
        <translation>&quot;1mm&quot; や &quot;0.1%&quot; のような値</translation>
    </message>
    <message>
        <source>&quot;auto&quot;, &quot;tight&quot; or like &quot;512x256&quot;</source>
        <translation>&quot;auto&quot;、&quot;tight&quot;、または &quot;512x256&quot; のような値</translation>
    </message>
    <message>
        <source>compressed data as Boneless wrote it</source>
        <translation>Boneless が書き出したままの圧縮データ</translation>
    </message>
    <message>
        <source>The piece that the socket &quot;%1&quot; followed is gone. Place the socket again.</source>
        <translation>ソケット &quot;%1&quot; が追従していたピースがなくなりました。ソケットを配置し直してください。</translation>
    </message>
    <message>
        <source>The model has changed since it was painted. Masks, pivots and sockets were carried over.</source>
        <translation>ペイント後にモデルが変更されています。マスク、ピボット、ソケットを引き継ぎました。</translation>
    </message>
    <message>
        <source>The model has changed since it was painted. The paint was carried over, but is doubtful on %1 triangles of %2. Check them in the editor.</source>
        <translation>ペイント後にモデルが変更されています。ペイントは引き継ぎましたが、%2 の %1 個の三角形では不確かです。エディターで確認してください。</translation>
    </message>
    <message>
        <source>The project&apos;s masks do not fit the surface that is stored with them.</source>
        <translation>プロジェクトのマスクが、一緒に保存されたサーフェスと合いません。</translation>
    </message>
    <message>
        <source>If two versions were merged, take the masks and the surface from the same one.</source>
        <translation>2 つのバージョンをマージした場合は、マスクとサーフェスを同じバージョンから取ってください。</translation>
    </message>
    <message>
        <source>It is not a Boneless project.</source>
        <translation>Boneless のプロジェクトではありません。</translation>
    </message>
    <message>
        <source>Open a model, or a project saved by Boneless.</source>
        <translation>モデルか、Boneless で保存したプロジェクトを開いてください。</translation>
    </message>
    <message>
        <source>The project is from a newer Boneless.</source>
        <translation>新しいバージョンの Boneless のプロジェクトです。</translation>
    </message>
    <message>
        <source>the model&apos;s file</source>
        <translation>モデルのファイル</translation>
    </message>
    <message>
        <source>The project&apos;s %1 means nothing, and is ignored. Check the spelling.</source>
        <translation>プロジェクトの %1 は不明な項目のため無視されます。つづりを確認してください。</translation>
    </message>
    <message>
        <source>Finding what the garments cover</source>
        <translation>衣服が覆う範囲を検出中</translation>
    </message>
    <message>
        <source>A margin for finding zones is more than a fifth of the model&apos;s size.</source>
        <translation>ゾーン検出のマージンがモデルサイズの 5 分の 1 を超えています。</translation>
    </message>
    <message>
        <source>Make it smaller.</source>
        <translation>小さくしてください。</translation>
    </message>
    <message>
        <source>The layer name &quot;%1&quot; is empty, or too like another.</source>
        <translation>レイヤー名 &quot;%1&quot; が空か、ほかの名前と似すぎています。</translation>
    </message>
    <message>
        <source>Give the layer another name.</source>
        <translation>レイヤーに別の名前を付けてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; hides zones of &quot;%2&quot;, which is not a layer below it.</source>
        <translation>&quot;%1&quot; が &quot;%2&quot; のゾーンを隠していますが、これは内側のレイヤーではありません。</translation>
    </message>
    <message>
        <source>List the layers from the body outward.</source>
        <translation>レイヤーはボディから外側の順に並べてください。</translation>
    </message>
    <message>
        <source>Zone %1 of &quot;%2&quot; has no name, or shares its name or number.</source>
        <translation>&quot;%2&quot; のゾーン %1 に名前がないか、名前または番号が重複しています。</translation>
    </message>
    <message>
        <source>Give each zone of a layer its own.</source>
        <translation>レイヤー内の各ゾーンに固有の名前と番号を付けてください。</translation>
    </message>
    <message>
        <source>It has no UV set %1 to read zones from.</source>
        <translation>ゾーンを読み込む UV セット %1 がありません。</translation>
    </message>
    <message>
        <source>It has %1, counted from 0.</source>
        <translation>UV セットは %1 個で、0 から数えます。</translation>
    </message>
    <message>
        <source>There is no garment to find zones for.</source>
        <translation>ゾーンを検出する対象の衣服がありません。</translation>
    </message>
    <message>
        <source>Make garments of some of %1, in the Zones tab or with --layer; or add a file with --garment.</source>
        <translation>「ゾーン」タブか --layer で %1 のいずれかを衣服にするか、--garment でファイルを追加してください。</translation>
    </message>
    <message>
        <source>The texture is too large to preview on this graphics card.</source>
        <translation>テクスチャが大きすぎて、このグラフィックスカードではプレビューできません。</translation>
    </message>
    <message>
        <source>Exporting still works.</source>
        <translation>エクスポートは可能です。</translation>
    </message>
    <message>
        <source>The graphics card cannot hold the preview.</source>
        <translation>プレビューがグラフィックスカードに収まりません。</translation>
    </message>
    <message>
        <source>Lower the maximum texture size. Exporting still works.</source>
        <translation>テクスチャの最大サイズを下げてください。エクスポートは可能です。</translation>
    </message>
    <message>
        <source>The preview shader does not compile: %1</source>
        <translation>プレビューシェーダーをコンパイルできません: %1</translation>
    </message>
    <message>
        <source>Please report this.</source>
        <translation>この問題を報告してください。</translation>
    </message>
    <message>
        <source>Several nodes are named &quot;%1&quot;, and this format cannot tell which one moves. Give them distinct names, or export as glTF or FBX.</source>
        <translation>&quot;%1&quot; という名前のノードが複数あり、この形式ではどれが動くのか判別できません。別々の名前を付けるか、glTF か FBX でエクスポートしてください。</translation>
    </message>
    <message>
        <source>Files that end in &quot;.%1&quot; cannot be read.</source>
        <translation>拡張子が &quot;.%1&quot; のファイルは読み込めません。</translation>
    </message>
    <message>
        <source>Export it as glTF, FBX or OBJ.</source>
        <translation>glTF、FBX、または OBJ としてエクスポートしてください。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>A PC2 or MDD point cache, or one file of an OBJ sequence</source>
        <translation>PC2 か MDD のポイントキャッシュ、または OBJ シーケンスの 1 ファイル</translation>
    </message>
    <message>
        <source>The frame rate of a cache, sequence or particle table (the file&apos;s, or 30)</source>
        <translation>キャッシュ、シーケンス、パーティクルテーブルのフレームレート (ファイルの値、なければ 30)</translation>
    </message>
    <message>
        <source>Open a numbered OBJ file alone</source>
        <translation>連番 OBJ ファイルを単独で開く</translation>
    </message>
    <message>
        <source>Add another file&apos;s clips to the rig; repeatable</source>
        <translation>別ファイルのクリップをリグに追加 (複数指定可)</translation>
    </message>
    <message>
        <source>A CSV table or an animated model whose particles the mesh follows</source>
        <translation>メッシュが追従するパーティクルの CSV テーブルまたはアニメーション付きモデル</translation>
    </message>
    <message>
        <source>How the mesh follows the particles</source>
        <translation>メッシュがパーティクルに追従する方法</translation>
    </message>
    <message>
        <source>Keep only this mesh; repeatable</source>
        <translation>このメッシュのみ残す (複数指定可)</translation>
    </message>
    <message>
        <source>Scale the model, on top of its own units</source>
        <translation>モデル自身の単位に加えてスケールを適用</translation>
    </message>
    <message>
        <source>The model&apos;s up axis, where the file has it wrong</source>
        <translation>モデルの上方向の軸 (ファイルの値が誤っている場合)</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Bake only this clip; repeatable</source>
        <translation>このクリップのみベイク (複数指定可)</translation>
    </message>
    <message>
        <source>Frames to bake for each second (the file&apos;s rate)</source>
        <translation>1 秒あたりにベイクするフレーム数 (ファイルのレート)</translation>
    </message>
    <message>
        <source>The first source frame of each clip, from 0</source>
        <translation>各クリップの最初のソースフレーム (0 から数える)</translation>
    </message>
    <message>
        <source>How many source frames of each clip</source>
        <translation>各クリップのソースフレーム数</translation>
    </message>
    <message>
        <source>Above 1 skips frames, below 1 adds subframes; speed stays the same</source>
        <translation>1 より大きいとフレームを間引き、小さいとサブフレームを追加 (速度は不変)</translation>
    </message>
    <message>
        <source>Make a clip of some frames of another; repeatable</source>
        <translation>別のクリップの一部からクリップを作成 (複数指定可)</translation>
    </message>
    <message>
        <source>Rename a clip; repeatable</source>
        <translation>クリップ名を変更 (複数指定可)</translation>
    </message>
    <message>
        <source>The frames and step of one clip; repeatable</source>
        <translation>1 つのクリップのフレームとステップ (複数指定可)</translation>
    </message>
    <message>
        <source>How all clips, or one, play on past the end; repeatable</source>
        <translation>全クリップまたは 1 つのクリップの終了後の動作 (複数指定可)</translation>
    </message>
    <message>
        <source>Whether frames are interpolated; repeatable</source>
        <translation>フレームを補間するかどうか (複数指定可)</translation>
    </message>
    <message>
        <source>A named event; repeatable</source>
        <translation>名前付きイベント (複数指定可)</translation>
    </message>
    <message>
        <source>Keep the model in place, and export its travel as a track</source>
        <translation>モデルをその場に留め、移動をトラックとしてエクスポート</translation>
    </message>
    <message>
        <source>Export a transform track; repeatable</source>
        <translation>トランスフォームのトラックをエクスポート (複数指定可)</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>What the texture stores (auto)</source>
        <translation>テクスチャに保存する内容 (auto)</translation>
    </message>
    <message>
        <source>How it stores numbers (packed, or the auto mode&apos;s choice)</source>
        <translation>数値の保存方法 (packed、または auto モードの選択)</translation>
    </message>
    <message>
        <source>How much of the shading frame moves (normal)</source>
        <translation>法線と接線をどこまで動かすか (normal)</translation>
    </message>
    <message>
        <source>What is kept of each transform (the smallest that loses nothing)</source>
        <translation>各トランスフォームで保持する成分 (損失のない最小のもの)</translation>
    </message>
    <message>
        <source>The most bones a vertex (8)</source>
        <translation>1 頂点あたりの最大ボーン数 (8)</translation>
    </message>
    <message>
        <source>Fit this many bones to any deformation, for the skin mode</source>
        <translation>skin モード用に、この本数のボーンを任意の変形にフィット</translation>
    </message>
    <message>
        <source>Whether a skin stores its morphs too (on, where there is room)</source>
        <translation>スキンにモーフも保存するかどうか (余裕があれば on)</translation>
    </message>
    <message>
        <source>The texture&apos;s size; auto is a power of two</source>
        <translation>テクスチャのサイズ (auto は 2 の累乗)</translation>
    </message>
    <message>
        <source>The longest side that the texture may have (8192)</source>
        <translation>テクスチャの辺の最大長 (8192)</translation>
    </message>
    <message>
        <source>The first UV set for per-vertex data, from 0 (the first free one)</source>
        <translation>頂点データ用の最初の UV セット、0 から数える (最初の空き)</translation>
    </message>
    <message>
        <source>The auto mode finds the smallest bake within it (0.1%); if given, a miss exits with code 3</source>
        <translation>auto モードはこの範囲内で最小のベイクを探す (0.1%)。指定時は、超過するとコード 3 で終了</translation>
    </message>
    <message>
        <source>The most texel reads for a vertex; a miss exits with code 3</source>
        <translation>1 頂点あたりのテクセル読み取りの上限。超過するとコード 3 で終了</translation>
    </message>
    <message>
        <source>Stands for --max-reads 20 --max-size 2048</source>
        <translation>--max-reads 20 --max-size 2048 と同じ</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>What to export for (generic); repeatable</source>
        <translation>エクスポート先 (generic、複数指定可)</translation>
    </message>
    <message>
        <source>Lossless compression of the texture&apos;s file (fast)</source>
        <translation>テクスチャファイルの可逆圧縮 (fast)</translation>
    </message>
    <message>
        <source>Write the rgba and packed encodings as EXR rather than PNG</source>
        <translation>rgba と packed エンコードを PNG ではなく EXR で書き出す</translation>
    </message>
    <message>
        <source>Give Unity GLB rather than FBX</source>
        <translation>Unity 用に FBX ではなく GLB を書き出す</translation>
    </message>
    <message>
        <source>What the exported files are called (the model&apos;s name)</source>
        <translation>エクスポートするファイルの名前 (モデル名)</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Make a garment of these objects; repeatable, from the inside out</source>
        <translation>これらのオブジェクトを衣服にする (内側から順に複数指定可)</translation>
    </message>
    <message>
        <source>Add a model on the same skeleton as an outer garment; repeatable</source>
        <translation>同じスケルトンのモデルを外側の衣服として追加 (複数指定可)</translation>
    </message>
    <message>
        <source>Find what each garment covers in the chosen clips</source>
        <translation>選んだクリップで各衣服が覆う範囲を検出</translation>
    </message>
    <message>
        <source>Read zones from 32 bands of this UV set&apos;s U</source>
        <translation>この UV セットの U の 32 本の帯からゾーンを読み込む</translation>
    </message>
    <message>
        <source>Also write the zones as 32 bands of this UV set&apos;s U</source>
        <translation>この UV セットの U の 32 本の帯にもゾーンを書き込む</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>書き出すファイル</translation>
    </message>
    <message>
        <source>The clip (the first)</source>
        <translation>クリップ (最初のもの)</translation>
    </message>
    <message>
        <source>From the clip&apos;s start, and clamped to the clip (0)</source>
        <translation>クリップ先頭からの時間。クリップの範囲に制限 (0)</translation>
    </message>
    <message>
        <source>A parameter, in its own unit; repeatable</source>
        <translation>パラメーター。単位はパラメーターのもの (複数指定可)</translation>
    </message>
    <message>
        <source>A clip of the parts that plays over the baked one</source>
        <translation>ベイクしたクリップに重ねて再生するパーツのクリップ</translation>
    </message>
    <message>
        <source>Vary the instance as this seed does (0: not at all)</source>
        <translation>このシードでインスタンスを変化させる (0: 変化なし)</translation>
    </message>
    <message>
        <source>Leave out these zones of every layer, by number or name</source>
        <translation>全レイヤーからこれらのゾーンを除外 (番号または名前)</translation>
    </message>
    <message>
        <source>Only one is taken, but there are %1.</source>
        <translation>指定できるのは 1 つだけですが、%1 が指定されています。</translation>
    </message>
    <message>
        <source>Put a name with spaces in quotes.</source>
        <translation>スペースを含む名前は引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>結果を JSON で出力</translation>
    </message>
    <message>
        <source>The project to write</source>
        <translation>書き出すプロジェクト</translation>
    </message>
    <message>
        <source>The folder to write (the project&apos;s, or NAME_export)</source>
        <translation>書き出し先フォルダー (プロジェクトの設定、または NAME_export)</translation>
    </message>
    <message>
        <source>List the files that were read, for Make or Ninja</source>
        <translation>読み込んだファイルの一覧を Make や Ninja 用に出力</translation>
    </message>
    <message>
        <source>Replace files that Boneless did not write, and skip no bake</source>
        <translation>Boneless 以外が作成したファイルも置き換え、ベイクを省略しない</translation>
    </message>
    <message>
        <source>Use at most this many cores (all)</source>
        <translation>使用するコア数の上限 (すべて)</translation>
    </message>
    <message>
        <source>Bakes motion into vertex animation textures.</source>
        <translation>モーションを頂点アニメーションテクスチャにベイクします。</translation>
    </message>
    <message>
        <source>Show the contents, warnings, and what each mode would cost</source>
        <translation>内容、警告、各モードのコストを表示</translation>
    </message>
    <message>
        <source>Write a project that holds the options given</source>
        <translation>指定したオプションを含むプロジェクトを書き出す</translation>
    </message>
    <message>
        <source>Bake and export</source>
        <translation>ベイクしてエクスポート</translation>
    </message>
    <message>
        <source>Write one pose as OBJ, in metres with Y up</source>
        <translation>1 つのポーズを OBJ で書き出す (メートル単位、Y が上)</translation>
    </message>
    <message>
        <source>Name what a pipeline has broken in an export</source>
        <translation>パイプラインがエクスポートの何を壊したかを特定</translation>
    </message>
    <message>
        <source>The first word must be info, new, bake, pose or verify.</source>
        <translation>最初の語は info、new、bake、pose、verify のいずれかにしてください。</translation>
    </message>
    <message>
        <source>See boneless --help.</source>
        <translation>boneless --help を参照してください。</translation>
    </message>
    <message>
        <source>See boneless %1 --help.</source>
        <translation>boneless %1 --help を参照してください。</translation>
    </message>
    <message>
        <source>Nothing has changed, so it was skipped.</source>
        <translation>変更がないため、スキップしました。</translation>
    </message>
    <message>
        <source>Another input is also named &quot;%1&quot;.</source>
        <translation>別の入力も &quot;%1&quot; という名前です。</translation>
    </message>
    <message>
        <source>Bake it apart, or with another --name.</source>
        <translation>別々にベイクするか、別の --name を指定してください。</translation>
    </message>
    <message>
        <source>--out: a project&apos;s name must end in .boneless.</source>
        <translation>--out: プロジェクト名の末尾は .boneless にしてください。</translation>
    </message>
    <message>
        <source>The project already exists.</source>
        <translation>プロジェクトは既に存在します。</translation>
    </message>
    <message>
        <source>Choose another name, or replace it with --force.</source>
        <translation>別の名前にするか、--force で置き換えてください。</translation>
    </message>
    <message>
        <source>The result cannot be written to the standard output.</source>
        <translation>結果を標準出力に書き込めません。</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>警告: %1: %2</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>エラー: %1</translation>
    </message>
    <message>
        <source>of the form %1</source>
        <translation>%1 の形式</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2.</source>
        <translation>&quot;%1&quot; は、%2ではありません。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1～%2 の整数</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>値が空です。</translation>
    </message>
    <message>
        <source>auto, tight, or a size like 512x256 with sides up to %1</source>
        <translation>auto、tight、または 512x256 のような各辺 %1 以下のサイズ</translation>
    </message>
    <message>
        <source>on or off</source>
        <translation>on または off</translation>
    </message>
    <message>
        <source>a length like 1mm, or a share of the model&apos;s size like 0.1%</source>
        <translation>1mm のような長さ、または 0.1% のようなモデルサイズに対する割合</translation>
    </message>
    <message>
        <source>a parameter and its value, like slide=0.5</source>
        <translation>slide=0.5 のようなパラメーターと値</translation>
    </message>
    <message>
        <source>an object, or a name and its objects, like boots=BootL,BootR</source>
        <translation>オブジェクト、または boots=BootL,BootR のような名前とオブジェクトの組</translation>
    </message>
    <message>
        <source>Give it another name.</source>
        <translation>別の名前を付けてください。</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>ジオメトリ</translation>
    </message>
    <message>
        <source>%1 vertices, %2 triangles, %3 m across</source>
        <translation>頂点 %1、三角形 %2、大きさ %3 m</translation>
    </message>
    <message>
        <source>%1, at most %2 a vertex</source>
        <translation>%1、1 頂点あたり最大 %2</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 frames at %2 fps</source>
        <translation>%1 フレーム (%2 fps)</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>パーツ %1</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>ゾーン %1</translation>
    </message>
    <message>
        <source>Cost in the %1 encoding</source>
        <translation>%1 エンコードでのコスト</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Written to</source>
        <translation>書き出し先</translation>
    </message>
    <message>
        <source>The export is intact.</source>
        <translation>エクスポートに問題はありません。</translation>
    </message>
    <message>
        <source>Preparing the preview</source>
        <translation>プレビューを準備中</translation>
    </message>
    <message>
        <source>Comparing modes</source>
        <translation>モードを比較中</translation>
    </message>
    <message>
        <source>A model or a project to open</source>
        <translation>開くモデルまたはプロジェクト</translation>
    </message>
    <message>
        <source>Faces of Object</source>
        <translation>オブジェクトの面</translation>
    </message>
    <message>
        <source>Faces of Material</source>
        <translation>マテリアルの面</translation>
    </message>
    <message>
        <source>Faces with Alpha Id</source>
        <translation>アルファ ID の面</translation>
    </message>
    <message>
        <source>Vertex Colour</source>
        <translation>頂点カラー</translation>
    </message>
    <message>
        <source>Bone Weights</source>
        <translation>ボーンウェイト</translation>
    </message>
    <message>
        <source>Mask from File</source>
        <translation>ファイルからマスク</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Gradient from Pivot</source>
        <translation>ピボットからのグラデーション</translation>
    </message>
    <message>
        <source>Make Symmetric</source>
        <translation>対称化</translation>
    </message>
    <message>
        <source>Clear Painted Mask</source>
        <translation>ペイントしたマスクをクリア</translation>
    </message>
    <message>
        <source>Start from the File</source>
        <translation>ファイルから取り込む</translation>
    </message>
    <message>
        <source>Hide Part</source>
        <translation>パーツを隠す</translation>
    </message>
    <message>
        <source>Isolate Part</source>
        <translation>パーツを単独表示</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>How the model is coloured (V). R, G, B and A are the exported vertex colours.</source>
        <translation>モデルの色分け方法 (V)。R、G、B、A はエクスポートされる頂点カラーです。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>カラー</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Next Colouring</source>
        <translation>次の色分け</translation>
    </message>
    <message>
        <source>Place Pivot</source>
        <translation>ピボットを配置</translation>
    </message>
    <message>
        <source>Paint Stroke</source>
        <translation>ペイントストローク</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>グラデーション</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>ナビゲーション</translation>
    </message>
    <message>
        <source>Blender and Maya</source>
        <translation>Blender と Maya</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>The language changes when Boneless next starts.</source>
        <translation>言語は Boneless の次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>キー操作(&amp;K)</translation>
    </message>
    <message>
        <source>How to Bake a Crowd</source>
        <translation>群衆をベイクするには</translation>
    </message>
    <message>
        <source>How to Animate a Prop</source>
        <translation>プロップを動かすには</translation>
    </message>
    <message>
        <source>How to Dress a Figure</source>
        <translation>キャラクターに服を着せるには</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>ライセンス(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Boneless</source>
        <translation>Boneless について(&amp;A)</translation>
    </message>
    <message>
        <source>Boneless %1, with Qt %2.
Free under the MIT licence.</source>
        <translation>Boneless %1（Qt %2）
MIT ライセンスの自由なソフトウェアです。</translation>
    </message>
    <message>
        <source>A motion of &quot;%1&quot; names no parameter, and so stands still.</source>
        <translation>&quot;%1&quot; のモーションにパラメーターが指定されていないため、動きません。</translation>
    </message>
    <message>
        <source>The default of the parameter &quot;%1&quot; lies outside its range.</source>
        <translation>パラメーター &quot;%1&quot; の既定値が範囲外です。</translation>
    </message>
    <message>
        <source>Parts play curves rather than frames, so a step or stepped frames have no effect.</source>
        <translation>パーツはフレームではなくカーブを再生するため、ステップやコマ送りは効果がありません。</translation>
    </message>
    <message>
        <source>The %1 mode has no use for %2.</source>
        <translation>%1 モードでは %2 は使われません。</translation>
    </message>
    <message>
        <source>fewer weights</source>
        <translation>ウェイトを減らす</translation>
    </message>
    <message>
        <source>fewer curves</source>
        <translation>カーブを減らす</translation>
    </message>
    <message>
        <source>A vertex takes %1 texel reads, which exceeds the maximum of %2.</source>
        <translation>1 頂点あたりのテクセル読み取りが %1 回で、上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>Instances vary in size and hue only if the model has a part. Add one.</source>
        <translation>インスタンスのサイズと色相は、モデルにパーツがある場合にのみ変化します。パーツを追加してください。</translation>
    </message>
    <message>
        <source>There are no zones to write as bands of U. Paint or find some.</source>
        <translation>U のバンドとして書き出すゾーンがありません。ゾーンをペイントするか検出してください。</translation>
    </message>
    <message>
        <source>the number of bones</source>
        <translation>ボーンの数</translation>
    </message>
    <message>
        <source>the number of weights</source>
        <translation>ウェイトの数</translation>
    </message>
    <message>
        <source>the components</source>
        <translation>成分</translation>
    </message>
    <message>
        <source>The zone bands replace the U of the model&apos;s own UV set %1. To keep it, write them to set %2.</source>
        <translation>ゾーンのバンドがモデル自身の UV セット %1 の U を置き換えます。残すにはセット %2 に書き出してください。</translation>
    </message>
    <message>
        <source>As parts, the error of %1 exceeds %2. Soft joints bend otherwise than a skin, morphs are lost, and curves keep the frames that they were made from. The auto mode plays the rig itself.</source>
        <translation>パーツにすると誤差 %1 が %2 を超えます。柔らかい関節はスキンとは曲がり方が異なり、モーフは失われ、カーブは作成時のフレームのままです。auto モードはリグそのものを再生します。</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>ルートモーション</translation>
    </message>
    <message>
        <source>That name stands for no clip. Choose another; --rename changes that of a model&apos;s clip.</source>
        <translation>その名前は「クリップなし」を表します。別の名前にしてください。モデルのクリップ名は --rename で変更できます。</translation>
    </message>
    <message>
        <source>There can be at most %1 parameters.</source>
        <translation>パラメーターは最大 %1 個です。</translation>
    </message>
    <message>
        <source>Let parts that move together share one.</source>
        <translation>一緒に動くパーツでは 1 つを共有してください。</translation>
    </message>
    <message>
        <source>Move the playhead to the frame at which to split the clip.</source>
        <translation>クリップを分割するフレームに再生ヘッドを移動してください。</translation>
    </message>
    <message>
        <source>%1 is missing, so %2 is used in its place.</source>
        <translation>%1 が見つからないため、代わりに %2 を使用します。</translation>
    </message>
    <message>
        <source>There can be at most %1 layers.</source>
        <translation>レイヤーは最大 %1 個です。</translation>
    </message>
    <message>
        <source>Put garments that are always worn together in one.</source>
        <translation>常に一緒に着る衣服は 1 つにまとめてください。</translation>
    </message>
    <message>
        <source>An export is posed as it was baked, so the flags for baking have no effect.</source>
        <translation>エクスポートはベイクされたままの状態でポーズされるため、ベイク用のフラグは効果がありません。</translation>
    </message>
    <message>
        <source>The output would replace a source, or a file of the export.</source>
        <translation>出力がソース、またはエクスポートのファイルを置き換えてしまいます。</translation>
    </message>
    <message>
        <source>Models and projects (%1);;All files (*)</source>
        <translation>モデルとプロジェクト (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Models (%1);;All files (*)</source>
        <translation>モデル (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Given %1, even the best bake strays by %2.</source>
        <translation>制約（%1）のため、最良のベイクでも %2 ずれます。</translation>
    </message>
    <message>
        <source>Allow more, bake fewer clips, or accept the loss with --max-error.</source>
        <translation>制約を緩めるか、クリップを減らすか、--max-error で損失を受け入れてください。</translation>
    </message>
    <message>
        <source>The smallest bake within %1 is %2, in a single frame.</source>
        <translation>%1 以内で最小のベイクは %2 で、1 フレームのみです。</translation>
    </message>
    <message>
        <source>In %1, all maps of a material share the first UV set, one offset and one scale, so %2 will look different. Put the rotation or the other layout into the first UV set.</source>
        <translation>%1 では、マテリアルのすべてのマップが最初の UV セットと 1 つのオフセット、スケールを共有するため、%2 の見た目が変わります。回転や別のレイアウトは最初の UV セットに入れてください。</translation>
    </message>
    <message>
        <source>In %1, a picture has one wrap mode and one filter, so %2 may look different. Give each setting its own copy of the picture.</source>
        <translation>%1 では、1 枚の画像にラップモードとフィルターは 1 つずつなので、%2 の見た目が変わることがあります。設定ごとに画像のコピーを用意してください。</translation>
    </message>
    <message>
        <source>There are too many jumps to keep, so each one in %1 takes a frame. Bake fewer clips together, or make those clips stepped.</source>
        <translation>ジャンプが多すぎて保持できないため、%1 の各ジャンプは 1 フレームかかります。一緒にベイクするクリップを減らすか、それらをステップ再生にしてください。</translation>
    </message>
    <message>
        <source>The clips are so long that the error was measured at one source frame in %1. Bake fewer frames or meshes to measure them all.</source>
        <translation>クリップが非常に長いため、誤差はソースの %1 フレームに 1 回だけ測定しました。すべて測定するには、フレームかメッシュを減らしてください。</translation>
    </message>
    <message>
        <source>Its %1 frames of %2 vertices cannot be kept within %3, given %4.</source>
        <translation>%2 頂点の %1 フレームは %3 以内に収められません。制約: %4。</translation>
    </message>
    <message>
        <source>Bake a part of it with --frames or --clip, or accept a loss with --max-error.</source>
        <translation>--frames か --clip で一部をベイクするか、--max-error で誤差を許容してください。</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; has the number %2, and so has another clip.</source>
        <translation>クリップ &quot;%1&quot; の番号 %2 は別のクリップと同じです。</translation>
    </message>
    <message>
        <source>Give each clip a number of its own.</source>
        <translation>クリップごとに別の番号を付けてください。</translation>
    </message>
    <message>
        <source>The export of this name here is of another model, %1.</source>
        <translation>ここにある同名のエクスポートは別のモデル %1 のものです。</translation>
    </message>
    <message>
        <source>Replace it, or choose another name or folder.</source>
        <translation>置き換えるか、別の名前またはフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>This has replaced the export of another model, %1. To keep both, give each its own --name or folder.</source>
        <translation>別のモデル %1 のエクスポートを置き換えました。両方を残すには、それぞれに別の --name かフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>The project gives %1 other numbers than the earlier export did. A game that plays them by number must follow.</source>
        <translation>プロジェクトでの %1 の番号は以前のエクスポートと異なります。番号で再生するゲームは修正が必要です。</translation>
    </message>
    <message>
        <source>a list of times and frames, from the clip&apos;s first frame to its last</source>
        <translation>クリップの最初から最後のフレームまでの、時刻とフレームのリスト</translation>
    </message>
    <message>
        <source>As a glTF skeleton it strays by %1, which exceeds %2. The auto mode plays it within that.</source>
        <translation>glTF のスケルトンとしては %1 ずれ、%2 を超えます。auto モードならその範囲内で再生できます。</translation>
    </message>
    <message>
        <source>The clips were merged, but %1 move what an earlier clip moves too, and replace its motion there.</source>
        <translation>クリップを統合しましたが、%1 は前のクリップと同じものを動かすため、その動きを置き換えます。</translation>
    </message>
    <message>
        <source>A texture has no picture that can be read. Export it as PNG, JPEG or WebP.</source>
        <translation>読み込める画像のないテクスチャがあります。PNG、JPEG、WebP のいずれかで書き出してください。</translation>
    </message>
    <message>
        <source>The animation of %1 is left out, since a bake moves only vertices.</source>
        <translation>ベイクは頂点だけを動かすため、%1 のアニメーションは省かれます。</translation>
    </message>
    <message>
        <source>Each of its clips moves other objects, as when Blender writes one for each object. To play them together as one clip, add --merge-clips.</source>
        <translation>Blender がオブジェクトごとにクリップを書き出したときのように、各クリップが別々のオブジェクトを動かします。1 つのクリップとして一緒に再生するには --merge-clips を付けてください。</translation>
    </message>
    <message>
        <source>The files that are numbered like this one differ in their vertex counts, so it is opened alone and not as a sequence.</source>
        <translation>同じように番号の付いたファイルは頂点数が異なるため、連番ではなく単独で開きます。</translation>
    </message>
    <message>
        <source>Its name holds no frame number.</source>
        <translation>名前にフレーム番号がありません。</translation>
    </message>
    <message>
        <source>The earlier export in %1 is no longer updated. Delete it, unless a game still uses it.</source>
        <translation>%1 にある以前のエクスポートはもう更新されません。ゲームで使っていなければ削除してください。</translation>
    </message>
    <message>
        <source>The earlier export has moved to %1, since each engine now has a folder of its own.</source>
        <translation>エンジンごとにフォルダーを分けるため、以前のエクスポートを %1 に移動しました。</translation>
    </message>
    <message>
        <source>Some clips keep numbers that only this folder holds, so a fresh folder would get others. To keep them, export once from the editor and save the project, or add: %1</source>
        <translation>一部のクリップの番号はこのフォルダーにしか残っていないため、新しいフォルダーでは別の番号になります。保持するには、エディターから一度エクスポートしてプロジェクトを保存するか、次を追加してください: %1</translation>
    </message>
    <message>
        <source>Copies of its meshes add %1 vertices, and the limit is %2.</source>
        <translation>メッシュのコピーで %1 頂点が増えますが、上限は %2 です。</translation>
    </message>
    <message>
        <source>Bake fewer copies or a simpler mesh, and let the engine draw instances of that.</source>
        <translation>コピーを減らすかメッシュを簡単にしてベイクし、そのインスタンスをエンジンで描画してください。</translation>
    </message>
    <message>
        <source>seconds in one clip</source>
        <translation>秒 (1 クリップ内)</translation>
    </message>
    <message>
        <source>Play the model&apos;s clips together as one, as when each object has its own</source>
        <translation>オブジェクトごとにクリップがある場合などに、モデルのクリップを 1 つとして一緒に再生する</translation>
    </message>
    <message>
        <source>The number by which a game plays a clip; repeatable</source>
        <translation>ゲームがクリップを再生するときの番号。複数指定可</translation>
    </message>
    <message>
        <source>The same for a clip of the parts; repeatable</source>
        <translation>パーツのクリップについて同様。複数指定可</translation>
    </message>
    <message>
        <source>There is no flag %1 for %2. The nearest is %3.</source>
        <translation>%2 にオプション %1 はありません。最も近いのは %3 です。</translation>
    </message>
    <message>
        <source>Bones cannot play the morphs %1, so %2 vertices get corrections. Corrections, in the Bake panel, turns them off.</source>
        <translation>モーフ %1 はボーンで再生できないため、%2 個の頂点に補正を加えます。ベイクパネルの「補正」でオフにできます。</translation>
    </message>
    <message>
        <source>Fit bones</source>
        <translation>ボーンフィット</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>成分</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>補正</translation>
    </message>
    <message>
        <source>The model is not animated, so the bake holds one still frame. Add motion in the Source panel, or make parts.</source>
        <translation>モデルにアニメーションがないため、ベイクは静止した 1 フレームのみです。ソースパネルでモーションを追加するか、パーツを作成してください。</translation>
    </message>
    <message>
        <source>no corrections</source>
        <translation>補正なし</translation>
    </message>
    <message>
        <source>the float encoding</source>
        <translation>float エンコーディング</translation>
    </message>
    <message>
        <source>a maximum of %1 texel reads</source>
        <translation>テクセル読み取りの上限を %1 にする</translation>
    </message>
    <message>
        <source>Boneless has a fault of its own. It expected that %1.</source>
        <translation>Boneless 自体に不具合があります。想定していた条件: %1。</translation>
    </message>
    <message>
        <source>The cache of &quot;%1&quot;, &quot;%2&quot;, is missing or is not PC2, so the mesh holds still. Choose a PC2 or MDD file as Cache in the Source panel.</source>
        <translation>&quot;%1&quot; のキャッシュ &quot;%2&quot; がないか PC2 でないため、メッシュは動きません。ソースパネルの「キャッシュ」で PC2 か MDD ファイルを選んでください。</translation>
    </message>
    <message>
        <source>Each of its clips moves other objects, as when Blender writes one for each object. To play them together as one clip, tick Merge clips in the Source panel.</source>
        <translation>Blender がオブジェクトごとにクリップを書き出したときのように、各クリップが別々のオブジェクトを動かします。1 つのクリップとして一緒に再生するには、ソースパネルの「クリップを統合」をオンにしてください。</translation>
    </message>
    <message>
        <source>Nothing follows &quot;%1&quot;, since &quot;%2&quot; is not baked.</source>
        <translation>&quot;%2&quot; がベイクされていないため、&quot;%1&quot; の後には何も続きません。</translation>
    </message>
    <message>
        <source>There are no hit capsules, since no baked bone or object moves the model.</source>
        <translation>モデルを動かすベイク済みのボーンやオブジェクトがないため、ヒットカプセルはありません。</translation>
    </message>
    <message>
        <source>The turn stays in the clips, since no one bone carries the whole model.</source>
        <translation>モデル全体を支える単一のボーンがないため、回転はクリップに残ります。</translation>
    </message>
    <message>
        <source>It has no object &quot;%1&quot; to show.</source>
        <translation>表示できるオブジェクト &quot;%1&quot; はありません。</translation>
    </message>
    <message>
        <source>Objects can be chosen in a bake of 2 to 64 of them that has a UV set to spare.</source>
        <translation>オブジェクトを選べるのは、2～64 個のオブジェクトと空き UV セットがあるベイクです。</translation>
    </message>
    <message>
        <source>The export in %1 uses the shared texture too, and no longer fits it. Bake for all engines together, or delete it.</source>
        <translation>%1 のエクスポートも共有テクスチャを使っていますが、一致しなくなりました。すべてのエンジン向けにまとめてベイクするか、削除してください。</translation>
    </message>
    <message>
        <source>a tree with an entry for each bone</source>
        <translation>各ボーンの項目を持つツリー</translation>
    </message>
    <message>
        <source>Its skeleton is not that of %1, so they cannot share motion.</source>
        <translation>スケルトンが %1 と異なるため、モーションを共有できません。</translation>
    </message>
    <message>
        <source>Bake it apart, or give the bones the same names.</source>
        <translation>別々にベイクするか、ボーンの名前をそろえてください。</translation>
    </message>
    <message>
        <source>It has other proportions than %1 at the bones %2, so they cannot share motion.</source>
        <translation>ボーン %2 のプロポーションが %1 と異なるため、モーションを共有できません。</translation>
    </message>
    <message>
        <source>It plays the clips of %1, and not its own %2. To share those too, add it with --clips-from.</source>
        <translation>自身の %2 ではなく、%1 のクリップを再生します。それらも共有するには --clips-from で追加してください。</translation>
    </message>
    <message>
        <source>It has no clips to share.</source>
        <translation>共有できるクリップがありません。</translation>
    </message>
    <message>
        <source>In %1 the bones %2 have other axes than in the model, and may rest in another pose, which can twist it. Export both with the same bone axes, or in the same rest pose.</source>
        <translation>%1 のボーン %2 はモデルと軸が異なり、レストポーズも違う可能性があるため、ねじれることがあります。両方を同じボーン軸か同じレストポーズでエクスポートしてください。</translation>
    </message>
    <message>
        <source>its compressed data makes no sense</source>
        <translation>圧縮データが不正です</translation>
    </message>
    <message>
        <source>LODs</source>
        <translation>LOD</translation>
    </message>
    <message>
        <source>%1, down to %2 triangles within %3</source>
        <translation>%1（最小 %2 三角形、誤差 %3 以内）</translation>
    </message>
    <message>
        <source>Hit capsules</source>
        <translation>ヒットカプセル</translation>
    </message>
    <message>
        <source>It has no bone &quot;%1&quot; to mix from.</source>
        <translation>ブレンドの起点にできるボーン &quot;%1&quot; はありません。</translation>
    </message>
    <message>
        <source>This export has no bones to lay a clip on.</source>
        <translation>このエクスポートには、クリップを重ねられるボーンがありません。</translation>
    </message>
    <message>
        <source>Layers need a bake in the skin or rigid mode, with at most 256 bones.</source>
        <translation>レイヤーには、ボーンが 256 本以下の skin または rigid モードのベイクが必要です。</translation>
    </message>
    <message>
        <source>It has no LOD %1.</source>
        <translation>LOD %1 はありません。</translation>
    </message>
    <message>
        <source>Only an export has LODs.</source>
        <translation>LOD があるのはエクスポートだけです。</translation>
    </message>
    <message>
        <source>Bake with --lods, and pose the export&apos;s folder.</source>
        <translation>--lods を付けてベイクし、エクスポートのフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>The %1 mode stores no bones, so other meshes cannot share its motion.</source>
        <translation>%1 モードはボーンを保存しないため、他のメッシュとモーションを共有できません。</translation>
    </message>
    <message>
        <source>Its paint needs a texture of its own.</source>
        <translation>ペイントに専用のテクスチャが必要です。</translation>
    </message>
    <message>
        <source>Bake it apart.</source>
        <translation>別々にベイクしてください。</translation>
    </message>
    <message>
        <source>Its root motion follows another bone than that of the other characters.</source>
        <translation>ルートモーションが他のキャラクターとは別のボーンに従っています。</translation>
    </message>
    <message>
        <source>The same for its travel and its turn</source>
        <translation>移動と回転の両方について同様に扱う</translation>
    </message>
    <message>
        <source>The clip that a game plays when this one ends; repeatable</source>
        <translation>このクリップの終了後にゲームが再生するクリップ（複数指定可）</translation>
    </message>
    <message>
        <source>Fit hit capsules to the bones</source>
        <translation>ボーンにヒットカプセルを合わせる</translation>
    </message>
    <message>
        <source>Further meshes, each with half the triangles; auto goes down to a proxy</source>
        <translation>三角形が半分ずつになる追加メッシュ。auto はプロキシまで減らす</translation>
    </message>
    <message>
        <source>Name a set of objects that an instance can show; repeatable</source>
        <translation>インスタンスが表示できるオブジェクトの組に名前を付ける（複数指定可）</translation>
    </message>
    <message>
        <source>The objects or looks that an instance shows at first (all)</source>
        <translation>インスタンスが最初に表示するオブジェクトまたはルック（すべて）</translation>
    </message>
    <message>
        <source>Show only these objects or looks</source>
        <translation>これらのオブジェクトまたはルックだけを表示する</translation>
    </message>
    <message>
        <source>Blend in a clip, from this bone down if one is named; repeatable</source>
        <translation>クリップをブレンドする。ボーンを指定するとそれ以下だけ（複数指定可）</translation>
    </message>
    <message>
        <source>The same, but add its change since its start, after every --mix</source>
        <translation>同様だが、すべての --mix の後に開始からの変化を加算する</translation>
    </message>
    <message>
        <source>The level of detail, of an export (0)</source>
        <translation>エクスポートの詳細レベル（0）</translation>
    </message>
    <message>
        <source>Give characters on one skeleton one texture, with the clips of the first</source>
        <translation>同じスケルトンのキャラクターに、最初のキャラクターのクリップで 1 枚のテクスチャを使う</translation>
    </message>
    <message>
        <source>does not loop, and its ends are %1 apart</source>
        <translation>ループしません（始点と終点の差は %1）</translation>
    </message>
    <message>
        <source>The Delay of &quot;%1&quot; does nothing. Paint a Phase mask, or give the part several pieces.</source>
        <translation>&quot;%1&quot; の遅延には効果がありません。位相マスクをペイントするか、パーツを複数のピースにしてください。</translation>
    </message>
    <message>
        <source>The Phase mask of &quot;%1&quot; does nothing until a motion has a Delay.</source>
        <translation>&quot;%1&quot; の位相マスクは、モーションに遅延を設定するまで効果がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has only one piece, so Pieces just keeps the gizmo from placing its pivot.</source>
        <translation>&quot;%1&quot; のピースは 1 つだけなので、「ピース」はギズモでピボットを置けなくするだけです。</translation>
    </message>
    <message>
        <source>A motion of &quot;%1&quot; has an Amount of 0, and so does nothing.</source>
        <translation>&quot;%1&quot; のモーションは量が 0 なので効果がありません。</translation>
    </message>
    <message>
        <source>A motion of &quot;%1&quot; has a Speed of 0, and so stands still.</source>
        <translation>&quot;%1&quot; のモーションは速度が 0 なので止まっています。</translation>
    </message>
    <message>
        <source>No faces are left in %1, so only the children move. Pick faces, unless that is meant.</source>
        <translation>%1 には面が残っていないため、子だけが動きます。意図したものでなければ面を選択してください。</translation>
    </message>
    <message>
        <source>No UV set of the model points at this texture&apos;s texels.</source>
        <translation>このテクスチャのテクセルを指す UV セットがモデルにありません。</translation>
    </message>
    <message>
        <source>Open the mesh that Pivot Painter made together with it.</source>
        <translation>Pivot Painter が一緒に作成したメッシュを開いてください。</translation>
    </message>
    <message>
        <source>Its alpha channel does not hold the index of each parent.</source>
        <translation>アルファチャンネルに親のインデックスが入っていません。</translation>
    </message>
    <message>
        <source>In Pivot Painter, choose Pivot Position with Parent Index (Int as Float).</source>
        <translation>Pivot Painter で Pivot Position と Parent Index (Int as Float) を選んでください。</translation>
    </message>
    <message>
        <source>levels of pivots</source>
        <translation>ピボットの階層</translation>
    </message>
    <message>
        <source>Pivot Painter would overwrite the model&apos;s own UV set %1.</source>
        <translation>Pivot Painter がモデル自身の UV セット %1 を上書きしてしまいます。</translation>
    </message>
    <message>
        <source>pieces for Pivot Painter</source>
        <translation>Pivot Painter のピース</translation>
    </message>
    <message>
        <source>The parts are nested more than %1 deep, and Unreal&apos;s foliage function moves only %1 levels.</source>
        <translation>パーツの入れ子が %1 階層を超えていますが、Unreal のフォリッジ関数が動かすのは %1 階層までです。</translation>
    </message>
    <message>
        <source>The pivots lie far from the model.</source>
        <translation>ピボットがモデルから大きく離れています。</translation>
    </message>
    <message>
        <source>The texture counts centimetres. Give the model the scale and the up axis that it has in Unreal.</source>
        <translation>テクスチャの単位はセンチメートルです。モデルのスケールと上方向の軸を Unreal と同じにしてください。</translation>
    </message>
    <message>
        <source>no texture</source>
        <translation>テクスチャなし</translation>
    </message>
    <message>
        <source>Moving parts: %1, %2</source>
        <translation>動くパーツ: %1、%2</translation>
    </message>
    <message>
        <source>Exact to %1, %2</source>
        <translation>誤差 %1 以内、%2</translation>
    </message>
    <message>
        <source>%1, %2 times smaller than per-vertex</source>
        <translation>%1、頂点ごとの保存の %2 分の 1</translation>
    </message>
    <message>
        <source>These are not the textures of Pivot Painter 2.</source>
        <translation>これらは Pivot Painter 2 のテクスチャではありません。</translation>
    </message>
    <message>
        <source>Choose the EXR file of pivot positions and, if there is one, the PNG file of X vectors.</source>
        <translation>ピボット位置の EXR ファイルと、あれば X ベクトルの PNG ファイルを選んでください。</translation>
    </message>
    <message>
        <source>It is too large to be a texture of pivots.</source>
        <translation>ピボットのテクスチャとしては大きすぎます。</translation>
    </message>
    <message>
        <source>Choose the one that Pivot Painter wrote.</source>
        <translation>Pivot Painter が書き出したものを選んでください。</translation>
    </message>
    <message>
        <source>It has another size than the texture of pivot positions.</source>
        <translation>ピボット位置のテクスチャとサイズが異なります。</translation>
    </message>
    <message>
        <source>The pivots of the pieces of &quot;%1&quot; are damaged.</source>
        <translation>&quot;%1&quot; のピースのピボットが壊れています。</translation>
    </message>
    <message>
        <source>Read them from their texture again.</source>
        <translation>テクスチャからもう一度読み込んでください。</translation>
    </message>
    <message>
        <source>The channel map and Pivot Painter both use UV set %1.</source>
        <translation>チャンネルマップと Pivot Painter の両方が UV セット %1 を使っています。</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; is locked.</source>
        <translation>パーツ &quot;%1&quot; はロックされています。</translation>
    </message>
    <message>
        <source>Click its padlock in the list of parts.</source>
        <translation>パーツの一覧で鍵をクリックしてください。</translation>
    </message>
    <message>
        <source>Also write the parts as Pivot Painter 2 textures, addressed by this UV set</source>
        <translation>この UV セットで参照する Pivot Painter 2 のテクスチャとしてもパーツを書き出す</translation>
    </message>
    <message>
        <source>Where the wind blows to, as long as it is strong (1,0,0,0.5)</source>
        <translation>風の吹いていく方向。長さが強さ (1,0,0,0.5)</translation>
    </message>
    <message>
        <source>Where the instance stands, for the gusts (0,0,0)</source>
        <translation>突風の計算に使うインスタンスの位置 (0,0,0)</translation>
    </message>
    <message>
        <source>Make parts from Pivot Painter 2&apos;s EXR and PNG; repeatable</source>
        <translation>Pivot Painter 2 の EXR と PNG からパーツを作る。繰り返し可</translation>
    </message>
    <message>
        <source>The project already has parts.</source>
        <translation>プロジェクトにはすでにパーツがあります。</translation>
    </message>
    <message>
        <source>Give --pivots-from with the model itself.</source>
        <translation>--pivots-from はモデルそのものと一緒に指定してください。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Paste Mask</source>
        <translation>マスクを貼り付け</translation>
    </message>
    <message>
        <source>Copy a mask of this model first.</source>
        <translation>先にこのモデルのマスクをコピーしてください。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>拡張</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Levels…</source>
        <translation>レベル…</translation>
    </message>
    <message>
        <source>Copy Mask</source>
        <translation>マスクをコピー</translation>
    </message>
    <message>
        <source>Its vertices come and go, which the %1 mode cannot play.</source>
        <translation>頂点が増減するため、%1 モードでは再生できません。</translation>
    </message>
    <message>
        <source>Use --mode %1.</source>
        <translation>--mode %1 を使ってください。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>エンコーディング</translation>
    </message>
    <message>
        <source>The error of %1 exceeds the maximum of %2. Bake every frame of the source.</source>
        <translation>誤差 %1 が最大値 %2 を超えています。ソースの全フレームをベイクしてください。</translation>
    </message>
    <message>
        <source>a larger --max-error</source>
        <translation>より大きい --max-error</translation>
    </message>
    <message>
        <source>A frame runs past the end of the texture.</source>
        <translation>フレームがテクスチャの終わりを越えています。</translation>
    </message>
    <message>
        <source>It spreads too far to be stored that exactly.</source>
        <translation>範囲が広すぎて、その精度では保存できません。</translation>
    </message>
    <message>
        <source>Raise --max-error.</source>
        <translation>--max-error を大きくしてください。</translation>
    </message>
    <message>
        <source>The sprites mode plays points and the fluid mode plays faces, so %1 does not fit.</source>
        <translation>sprites モードは点を、fluid モードは面を再生するため、%1 は使えません。</translation>
    </message>
    <message>
        <source>Leave the mode at auto.</source>
        <translation>モードを auto のままにしてください。</translation>
    </message>
    <message>
        <source>In the %1 mode no vertex lasts, so it takes no parts, zones, sockets or root motion.</source>
        <translation>%1 モードでは頂点が持続しないため、パーツ、ゾーン、ソケット、ルートモーションは使えません。</translation>
    </message>
    <message>
        <source>Remove them.</source>
        <translation>それらを削除してください。</translation>
    </message>
    <message>
        <source>it cannot be replaced, perhaps because another program has it open</source>
        <translation>置き換えられません。別のプログラムが開いている可能性があります</translation>
    </message>
    <message>
        <source>a transform lacks some of its numbers</source>
        <translation>トランスフォームの数値が足りません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an instance of an object that does not exist</source>
        <translation>&quot;%1&quot; は存在しないオブジェクトのインスタンスです</translation>
    </message>
    <message>
        <source>levels of objects</source>
        <translation>オブジェクトの階層</translation>
    </message>
    <message>
        <source>its objects and properties are not laid out as Alembic&apos;s</source>
        <translation>オブジェクトとプロパティの構造が Alembic のものではありません</translation>
    </message>
    <message>
        <source>It is Alembic of the old HDF5 kind.</source>
        <translation>古い HDF5 形式の Alembic です。</translation>
    </message>
    <message>
        <source>Export it again as Ogawa, or convert it with: abcconvert -toOgawa old.abc new.abc</source>
        <translation>Ogawa でエクスポートし直すか、次のコマンドで変換してください: abcconvert -toOgawa old.abc new.abc</translation>
    </message>
    <message>
        <source>It is not an Alembic file.</source>
        <translation>Alembic ファイルではありません。</translation>
    </message>
    <message>
        <source>The program that writes it has not finished.</source>
        <translation>書き出し元のプログラムが書き込みを終えていません。</translation>
    </message>
    <message>
        <source>Wait for it, or export it again.</source>
        <translation>完了を待つか、エクスポートし直してください。</translation>
    </message>
    <message>
        <source>Put Blender on PATH or name it with --blender, or export it as glTF or FBX.</source>
        <translation>Blender を PATH に置くか --blender で指定するか、glTF または FBX でエクスポートしてください。</translation>
    </message>
    <message>
        <source>Name Blender&apos;s official build with --blender, or export it as glTF or FBX.</source>
        <translation>Blender の公式ビルドを --blender で指定するか、glTF または FBX でエクスポートしてください。</translation>
    </message>
    <message>
        <source>Check that it opens in Blender, or export it as glTF or FBX.</source>
        <translation>Blender で開けるか確認するか、glTF または FBX でエクスポートしてください。</translation>
    </message>
    <message>
        <source>The sequence lacks %1 of its frames, which are interpolated.</source>
        <translation>シーケンスのフレームが %1 個欠けており、補間されます。</translation>
    </message>
    <message>
        <source>The %1 files that are numbered like this one play as its frames. If they are separate models, add --no-sequence.</source>
        <translation>同じ形式で番号の付いた %1 個のファイルをフレームとして再生します。別々のモデルなら --no-sequence を付けてください。</translation>
    </message>
    <message>
        <source>points and triangles in all frames together</source>
        <translation>全フレーム合計の点と三角形</translation>
    </message>
    <message>
        <source>samples of transforms</source>
        <translation>トランスフォームのサンプル</translation>
    </message>
    <message>
        <source>its header is not that of a PLY file</source>
        <translation>ヘッダーが PLY ファイルのものではありません</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; where a number belongs</source>
        <translation>で数値のはずの位置に &quot;%1&quot; があります</translation>
    </message>
    <message>
        <source>It changed or went away while it was in use.</source>
        <translation>使用中に変更されたか、なくなりました。</translation>
    </message>
    <message>
        <source>Open it again.</source>
        <translation>開き直してください。</translation>
    </message>
    <message>
        <source>Only meshes and points are read, so %1 is left out. Convert it to a mesh.</source>
        <translation>読み込むのはメッシュと点だけなので、%1 は除外されます。メッシュに変換してください。</translation>
    </message>
    <message>
        <source>its samples are not in order of time</source>
        <translation>サンプルが時間順ではありません</translation>
    </message>
    <message>
        <source>The points of &quot;%1&quot; have no ids, so they jump from frame to frame. Export an id for each.</source>
        <translation>&quot;%1&quot; の点には ID がないため、フレームごとに飛びます。各点の ID をエクスポートしてください。</translation>
    </message>
    <message>
        <source>points or triangles in one frame</source>
        <translation>1 フレーム内の点または三角形</translation>
    </message>
    <message>
        <source>USD opens through OpenUSD, which was not found.</source>
        <translation>USD は OpenUSD で開きますが、見つかりませんでした。</translation>
    </message>
    <message>
        <source>Install it with: micromamba create -c conda-forge -p &quot;%1&quot; openusd. Or set BONELESS_USD to a Python that has it.</source>
        <translation>次のコマンドでインストールしてください: micromamba create -c conda-forge -p &quot;%1&quot; openusd。または OpenUSD のある Python を BONELESS_USD に設定してください。</translation>
    </message>
    <message>
        <source>OpenUSD stopped while reading it.</source>
        <translation>OpenUSD が読み込み中に停止しました。</translation>
    </message>
    <message>
        <source>Check it with usdchecker, or export it again.</source>
        <translation>usdchecker で確認するか、エクスポートし直してください。</translation>
    </message>
    <message>
        <source>OpenUSD could not open it: %1.</source>
        <translation>OpenUSD で開けませんでした: %1。</translation>
    </message>
    <message>
        <source>It refers to %1, which could not be read, so some of it is missing.</source>
        <translation>参照先の %1 を読み込めなかったため、一部が欠けています。</translation>
    </message>
    <message>
        <source>Each frame has triangles of its own, so the fluid mode fits.</source>
        <translation>フレームごとに三角形が異なるため、fluid モードが適しています。</translation>
    </message>
    <message>
        <source>It is a cloud of points, so the sprites mode fits.</source>
        <translation>点群なので sprites モードが適しています。</translation>
    </message>
    <message>
        <source>%1 frames of up to %2 triangles, at %3 bytes each</source>
        <translation>%1 フレーム、三角形は最大 %2 個、1 個あたり %3 バイト</translation>
    </message>
    <message>
        <source>%1 frames of up to %2 sprites, at %3 bytes each</source>
        <translation>%1 フレーム、スプライトは最大 %2 個、1 個あたり %3 バイト</translation>
    </message>
    <message>
        <source>its last frame differs from its first</source>
        <translation>最後のフレームが最初と異なります</translation>
    </message>
    <message>
        <source>One bake plays either faces or points, so this one leaves out %1. The sprites mode takes the points, and any other mode the faces.</source>
        <translation>1 つのベイクで再生できるのは面か点のどちらかなので、%1 は除外されます。sprites モードは点を、ほかのモードは面を使います。</translation>
    </message>
    <message>
        <source>The Blender that opens .blend files</source>
        <translation>.blend ファイルを開く Blender</translation>
    </message>
    <message>
        <source>How to Put a Tree in the Wind</source>
        <translation>木を風で揺らす方法</translation>
    </message>
    <message>
        <source>How to Play a Liquid</source>
        <translation>液体を再生する方法</translation>
    </message>
    <message>
        <source>No part moves yet</source>
        <translation>動くパーツはまだありません</translation>
    </message>
    <message>
        <source>It plays the clips of %1, and not its own %2. To share those too, choose it with Add Clip Files, in the Source panel.</source>
        <translation>自身の %2 ではなく、%1 のクリップを再生します。それらも共有するには、ソースパネルの「クリップファイルを追加」で選んでください。</translation>
    </message>
    <message>
        <source>Start from the character that has them, or add them with Add Clip Files or --clips-from.</source>
        <translation>クリップを持つキャラクターから始めるか、「クリップファイルを追加」または --clips-from で追加してください。</translation>
    </message>
    <message>
        <source>Keep the skeleton for a character that needs a ragdoll or IK, which a vertex shader cannot play. Sockets and hit capsules work without one.</source>
        <translation>ラグドールや IK は頂点シェーダーでは再生できないため、それらが必要なキャラクターはスケルトンを残してください。ソケットとヒットカプセルはスケルトンなしで使えます。</translation>
    </message>
    <message>
        <source>Choose the skin mode, or bake the characters apart.</source>
        <translation>skin モードを選ぶか、キャラクターを別々にベイクしてください。</translation>
    </message>
    <message>
        <source>Another character is also named &quot;%1&quot;.</source>
        <translation>別のキャラクターも &quot;%1&quot; という名前です。</translation>
    </message>
    <message>
        <source>Its project shares its motion with characters of its own.</source>
        <translation>そのプロジェクトは、独自のキャラクターとモーションを共有しています。</translation>
    </message>
    <message>
        <source>List all the characters in the first one&apos;s project alone.</source>
        <translation>すべてのキャラクターを、最初のキャラクターのプロジェクトだけに登録してください。</translation>
    </message>
    <message>
        <source>It shares its motion with %1.</source>
        <translation>%1 とモーションを共有します。</translation>
    </message>
    <message>
        <source>Check that both have the same scale. Otherwise bake it apart, and fit the same clips to it with Add Clip Files or --clips-from.</source>
        <translation>両方のスケールが同じか確認してください。同じであれば別々にベイクし、「クリップファイルを追加」または --clips-from で同じクリップを合わせてください。</translation>
    </message>
    <message>
        <source>Rename a model&apos;s file. In a project, set Name in the Bake panel, or use --name.</source>
        <translation>モデルならファイル名を変えてください。プロジェクトならベイクパネルの「名前」を設定するか、--name を使ってください。</translation>
    </message>
    <message>
        <source>Put a name with spaces in quotes, or add --share-motion.</source>
        <translation>空白を含む名前は引用符で囲むか、--share-motion を付けてください。</translation>
    </message>
</context>
<context>
    <name>boneless::AnalysisPanel</name>
    <message>
        <source>Which technique fits this asset, and what each mode would take at its full frame rate.</source>
        <translation>このアセットに適した手法と、元のフレームレートでの各モードのコストです。</translation>
    </message>
</context>
<context>
    <name>boneless::Autosave</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation>自動保存に失敗しました。%1</translation>
    </message>
    <message>
        <source>Boneless stopped before your changes to &quot;%1&quot; were saved. It has a copy from %2.</source>
        <translation>&quot;%1&quot; の変更を保存する前に Boneless が終了しました。%2 時点のコピーがあります。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
</context>
<context>
    <name>boneless::BakePanel</name>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Absolute positions</source>
        <translation>絶対位置</translation>
    </message>
    <message>
        <source>Relative offsets</source>
        <translation>相対オフセット</translation>
    </message>
    <message>
        <source>Skin (bones)</source>
        <translation>スキン (ボーン)</translation>
    </message>
    <message>
        <source>Rigid (pieces)</source>
        <translation>剛体 (ピース)</translation>
    </message>
    <message>
        <source>Parts alone</source>
        <translation>パーツのみ</translation>
    </message>
    <message>
        <source>Keep the skeleton</source>
        <translation>スケルトンを保持</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>許容誤差</translation>
    </message>
    <message>
        <source>Such as 1mm or 0.1%. The automatic mode makes the smallest bake within it, or else within 0.1% of the model&apos;s size. Other modes warn above it.</source>
        <translation>1mm や 0.1% など。自動モードはこの範囲内 (未指定ならモデルサイズの 0.1% 以内) で最小のベイクを作ります。ほかのモードでは、超えると警告します。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length.</source>
        <translation>&quot;%1&quot; は長さではありません。</translation>
    </message>
    <message>
        <source>Type one such as 1mm or 0.1%.</source>
        <translation>1mm や 0.1% のように入力してください。</translation>
    </message>
    <message>
        <source>Left is more exact, and right is smaller. The automatic mode finds the cheapest bake for it.</source>
        <translation>左ほど正確で、右ほど小さくなります。自動モードがそれに合う最も軽いベイクを探します。</translation>
    </message>
    <message>
        <source>Size against error. Click a point to take it; the ring is the present bake.</source>
        <translation>サイズと誤差の関係です。点をクリックすると適用します。リングは現在のベイクです。</translation>
    </message>
    <message>
        <source>What is stored</source>
        <translation>保存する内容</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>エンコード</translation>
    </message>
    <message>
        <source>How numbers are stored. Packed is small and works everywhere; float is exact.</source>
        <translation>数値の保存方法です。パックは小さく、どこでも動作します。Float は正確です。</translation>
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
        <translation>RGBA バイト (PNG)</translation>
    </message>
    <message>
        <source>Packed (PNG)</source>
        <translation>パック (PNG)</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>法線</translation>
    </message>
    <message>
        <source>Whether the lighting follows the motion. Normal maps need tangents too.</source>
        <translation>ライティングをモーションに追従させるかどうか。法線マップには接線も必要です。</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>With tangents</source>
        <translation>接線も含む</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>成分</translation>
    </message>
    <message>
        <source>For skin and rigid: what is kept of each transform. Automatic is the smallest that loses nothing.</source>
        <translation>スキンと剛体用: 各トランスフォームで保持する成分です。自動は損失のない最小のものを選びます。</translation>
    </message>
    <message>
        <source>Rotation only</source>
        <translation>回転のみ</translation>
    </message>
    <message>
        <source>Position, rotation</source>
        <translation>位置、回転</translation>
    </message>
    <message>
        <source>With uniform scale</source>
        <translation>均等スケール付き</translation>
    </message>
    <message>
        <source>With per-axis scale</source>
        <translation>軸別スケール付き</translation>
    </message>
    <message>
        <source>Full matrix</source>
        <translation>完全な行列</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>For skin: the most bones that move one vertex. Fewer are faster to draw.</source>
        <translation>スキン用: 1 頂点を動かすボーンの最大数です。少ないほど描画が速くなります。</translation>
    </message>
    <message>
        <source>Fit bones</source>
        <translation>ボーンフィット</translation>
    </message>
    <message>
        <source>Fits this many bones to cloth, morphs or any other motion, so that it bakes as a small skin. Check the error afterwards.</source>
        <translation>クロス、モーフなど任意のモーションにこの本数のボーンをフィットし、小さなスキンとしてベイクします。後で誤差を確認してください。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>補正</translation>
    </message>
    <message>
        <source>For skin: also store the vertices that morphs move, such as a face&apos;s.</source>
        <translation>スキン用: 顔など、モーフで動く頂点も保存します。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>オン</translation>
    </message>
    <message>
        <source>For the game</source>
        <translation>ゲーム向け</translation>
    </message>
    <message>
        <source>Take out root motion</source>
        <translation>ルートモーションを抽出</translation>
    </message>
    <message>
        <source>Keeps the model in place, and exports its travel as a track for the game to apply.</source>
        <translation>モデルをその場に留め、移動をゲーム側で適用するトラックとしてエクスポートします。</translation>
    </message>
    <message>
        <source>LODs</source>
        <translation>LOD</translation>
    </message>
    <message>
        <source>Further meshes that share the texture, each with half the triangles.</source>
        <translation>テクスチャを共有する追加のメッシュです。三角形は半分ずつ減ります。</translation>
    </message>
    <message>
        <source>Frames of every clip</source>
        <translation>全クリップのフレーム</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>毎秒</translation>
    </message>
    <message>
        <source>How many frames to bake for each second. The speed does not change.</source>
        <translation>1 秒あたりにベイクするフレーム数です。速度は変わりません。</translation>
    </message>
    <message>
        <source>As the file</source>
        <translation>ファイルと同じ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>The first source frame, counted from 0.</source>
        <translation>最初のソースフレームです。0 から数えます。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>先頭</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>フレーム数</translation>
    </message>
    <message>
        <source>How many source frames to cover.</source>
        <translation>対象にするソースフレームの数です。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Above 1 skips frames, and below 1 adds subframes. The speed does not change.</source>
        <translation>1 より大きいとフレームを間引き、小さいとサブフレームを追加します。速度は変わりません。</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>全フレーム</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>終了時</translation>
    </message>
    <message>
        <source>How a clip plays on past its end.</source>
        <translation>クリップが終わった後の動作です。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>往復</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>コマ送り</translation>
    </message>
    <message>
        <source>Jumps from frame to frame, as in stop motion.</source>
        <translation>ストップモーションのように、フレームからフレームへ跳びます。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>auto is the smallest power of two, and tight wastes nothing. Or type a size, such as 512x256.</source>
        <translation>auto は最小の 2 の累乗、tight は無駄のないサイズです。512x256 のように入力することもできます。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size.</source>
        <translation>&quot;%1&quot; はサイズではありません。</translation>
    </message>
    <message>
        <source>Type auto, tight, or a size such as 512x256.</source>
        <translation>auto、tight、または 512x256 のようなサイズを入力してください。</translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation>最大辺</translation>
    </message>
    <message>
        <source>The longest side that your target devices allow.</source>
        <translation>対象デバイスで使える辺の最大長です。</translation>
    </message>
    <message>
        <source>Data UV set</source>
        <translation>データ UV セット</translation>
    </message>
    <message>
        <source>The first UV set that the bake may use, counted from 0.</source>
        <translation>ベイクが使用できる最初の UV セットです。0 から数えます。</translation>
    </message>
    <message>
        <source>First free</source>
        <translation>最初の空き</translation>
    </message>
    <message>
        <source>Texel reads</source>
        <translation>テクセル読み取り</translation>
    </message>
    <message>
        <source>The most texture reads that one vertex may take. Fewer are faster to draw.</source>
        <translation>1 頂点あたりのテクスチャ読み取りの上限です。少ないほど描画が速くなります。</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>Suit Mobile</source>
        <translation>モバイル向け</translation>
    </message>
    <message>
        <source>Sets limits for phones and stand-alone headsets: 20 texel reads, and 2048 texels a side.</source>
        <translation>スマートフォンとスタンドアロン型ヘッドセット向けの上限 (テクセル読み取り 20 回、1 辺 2048 テクセル) を設定します。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>GLB for Unity</source>
        <translation>Unity 用に GLB</translation>
    </message>
    <message>
        <source>Instead of FBX. Unity then needs the glTFast package.</source>
        <translation>FBX の代わりに使います。Unity に glTFast パッケージが必要になります。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What the exported files are called.</source>
        <translation>エクスポートするファイルの名前です。</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>圧縮</translation>
    </message>
    <message>
        <source>Of the texture&apos;s file. All are lossless, and take the same GPU memory.</source>
        <translation>テクスチャファイルの圧縮です。すべて可逆で、GPU メモリの使用量は同じです。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>高速</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小サイズ</translation>
    </message>
    <message>
        <source>Always write EXR</source>
        <translation>常に EXR で書き出す</translation>
    </message>
    <message>
        <source>For pipelines that alter PNG files.</source>
        <translation>PNG ファイルを改変するパイプライン向けです。</translation>
    </message>
    <message>
        <source>Loop if its ends meet</source>
        <translation>始点と終点が合えばループ</translation>
    </message>
    <message>
        <source>Take out the root&apos;s turn too</source>
        <translation>ルートの回転も取り出す</translation>
    </message>
    <message>
        <source>Also keeps the model facing one way, and exports its turn.</source>
        <translation>モデルの向きも固定し、その回転をエクスポートします。</translation>
    </message>
    <message>
        <source>Hit capsules</source>
        <translation>ヒットカプセル</translation>
    </message>
    <message>
        <source>Fits capsules to the bones, which a game can shoot rays at.</source>
        <translation>ゲームがレイで判定できるカプセルをボーンに合わせます。</translation>
    </message>
    <message>
        <source>Down to a proxy</source>
        <translation>プロキシまで</translation>
    </message>
    <message>
        <source>Fluid</source>
        <translation>流体</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>What the texture stores. Skin and rigid store bones or pieces, and are small. Absolute and relative store every vertex. Fluid plays a mesh whose faces change, and sprites play particles.</source>
        <translation>テクスチャに保存する内容です。スキンとリジッドはボーンやピースを保存し、小さく済みます。絶対と相対はすべての頂点を保存します。流体は面が変化するメッシュを、スプライトはパーティクルを再生します。</translation>
    </message>
</context>
<context>
    <name>boneless::BakeWorker</name>
    <message>
        <source>Cancelled. Change a setting, or choose File &gt; Reload, to bake again.</source>
        <translation>キャンセルしました。再度ベイクするには、設定を変更するか「ファイル &gt; 再読み込み」を選んでください。</translation>
    </message>
</context>
<context>
    <name>boneless::BlendPanel</name>
    <message>
        <source>Additive</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>同期</translation>
    </message>
    <message>
        <source>Try a second clip over the one that plays. It needs a bake in the skin or rigid mode.</source>
        <translation>再生中のクリップに別のクリップを重ねて試せます。skin または rigid モードのベイクが必要です。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>The clip to lay over the one that plays.</source>
        <translation>再生中のクリップに重ねるクリップです。</translation>
    </message>
    <message>
        <source>From bone</source>
        <translation>起点のボーン</translation>
    </message>
    <message>
        <source>It moves only this bone and those beneath it.</source>
        <translation>このボーンとその下位のボーンだけを動かします。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>How much of it shows.</source>
        <translation>どの程度反映するかです。</translation>
    </message>
    <message>
        <source>Adds what has changed since its first frame, rather than replacing the pose.</source>
        <translation>ポーズを置き換えず、最初のフレームからの変化を加算します。</translation>
    </message>
    <message>
        <source>Keeps both clips at the same point of their cycles, as from a walk to a run.</source>
        <translation>歩きから走りへのように、両方のクリップをサイクルの同じ位置に保ちます。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
</context>
<context>
    <name>boneless::BudgetPlot</name>
    <message>
        <source>Comparing sizes…</source>
        <translation>サイズを比較中…</translation>
    </message>
    <message>
        <source>There is no baked motion.</source>
        <translation>ベイクしたモーションはありません。</translation>
    </message>
</context>
<context>
    <name>boneless::ClipList</name>
    <message>
        <source>Click a clip to play it, ticked or not. Only ticked clips are baked. Ctrl and Shift select several.</source>
        <translation>クリップをクリックすると、チェックの有無にかかわらず再生します。ベイクされるのはチェックしたものだけです。Ctrl と Shift で複数選択できます。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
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
        <translation>ゲームで再生に使う番号</translation>
    </message>
    <message>
        <source>Its length in seconds</source>
        <translation>長さ (秒)</translation>
    </message>
    <message>
        <source>Whether it loops (↻), plays once (→) or goes back and forth (↔)</source>
        <translation>ループ (↻)、1 回再生 (→)、往復 (↔) の別</translation>
    </message>
    <message>
        <source>Its share of the texture</source>
        <translation>テクスチャに占める量</translation>
    </message>
    <message>
        <source>Its largest error</source>
        <translation>最大誤差</translation>
    </message>
    <message>
        <source>Clip (%1 of %2 ticked)</source>
        <translation>クリップ（%2 個中 %1 個）</translation>
    </message>
</context>
<context>
    <name>boneless::ClipPanel</name>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>単独</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Cut the selected clip in two at the playhead.</source>
        <translation>選択中のクリップを再生ヘッドの位置で 2 つに分けます。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Drop the selected clip&apos;s own settings, or remove it if it was split from another.</source>
        <translation>選択中のクリップの個別設定を破棄します。分割で作ったクリップの場合は削除します。</translation>
    </message>
    <message>
        <source>Selected clip</source>
        <translation>選択中のクリップ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What the game calls this clip.</source>
        <translation>ゲームで使うこのクリップの名前です。</translation>
    </message>
    <message>
        <source>A clip needs a name.</source>
        <translation>クリップには名前が必要です。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>The first source frame, counted from 0.</source>
        <translation>最初のソースフレームです。0 から数えます。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>デフォルト</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>フレーム数</translation>
    </message>
    <message>
        <source>How many source frames to cover.</source>
        <translation>対象にするソースフレームの数です。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Above 1 skips frames, and below 1 adds subframes.</source>
        <translation>1 より大きいとフレームを間引き、小さいとサブフレームを追加します。</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>終了時</translation>
    </message>
    <message>
        <source>How this clip plays on past its end.</source>
        <translation>このクリップが終わった後の動作です。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>往復</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Whether this clip blends between frames, or jumps.</source>
        <translation>このクリップでフレーム間を補間するか、跳ぶかを選びます。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>コマ送り</translation>
    </message>
    <message>
        <source>How the clip&apos;s end meets its start.</source>
        <translation>クリップの末尾と先頭のつながり方です。</translation>
    </message>
    <message>
        <source>not baked</source>
        <translation>未ベイク</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Name, then Enter</source>
        <translation>名前を入力して Enter</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>イベントを追加</translation>
    </message>
    <message>
        <source>Marks the playhead&apos;s time with a name that the game receives, such as a footstep.</source>
        <translation>再生ヘッドの時刻に、足音などゲームが受け取る名前を付けます。</translation>
    </message>
    <message>
        <source>Remove an event…</source>
        <translation>イベントを削除…</translation>
    </message>
    <message>
        <source>This clip&apos;s events.</source>
        <translation>このクリップのイベントです。</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 (%2 秒)</translation>
    </message>
    <message>
        <source>At least one clip must stay.</source>
        <translation>クリップは 1 つ以上必要です。</translation>
    </message>
    <message>
        <source>Choose Clips</source>
        <translation>クリップを選択</translation>
    </message>
    <message>
        <source>Split Clip</source>
        <translation>クリップを分割</translation>
    </message>
    <message>
        <source>Reset Clip</source>
        <translation>クリップをリセット</translation>
    </message>
    <message>
        <source>Loop if its ends meet</source>
        <translation>始点と終点が合えばループ</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>次のクリップ</translation>
    </message>
    <message>
        <source>The clip that a game plays when this one ends.</source>
        <translation>このクリップの終了後にゲームが再生するクリップです。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Fade to it</source>
        <translation>フェード</translation>
    </message>
    <message>
        <source>The seconds of the fade to that clip.</source>
        <translation>そのクリップへフェードする秒数です。</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>クリップを検索</translation>
    </message>
    <message>
        <source>Bake the selected clips alone.</source>
        <translation>選択したクリップだけをベイクします。</translation>
    </message>
    <message>
        <source>Shows only the clips whose names have any of these words.</source>
        <translation>名前にこれらの語のいずれかを含むクリップだけを表示します。</translation>
    </message>
    <message>
        <source>Bake every clip in the list. After a search, those are the clips that it found.</source>
        <translation>リストのすべてのクリップをベイクします。検索後は、見つかったクリップが対象です。</translation>
    </message>
</context>
<context>
    <name>boneless::CrowdPanel</name>
    <message>
        <source>Skeletons</source>
        <translation>スケルトン</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>シェーダー</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 時間</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>フレーム時間</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>ドローコール</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>描画数</translation>
    </message>
    <message>
        <source>How many instances play, each with its own clip and phase.</source>
        <translation>再生するインスタンスの数です。それぞれ個別のクリップと位相を持ちます。</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>インスタンス</translation>
    </message>
    <message>
        <source>As a game would without Boneless: every skeleton is posed on all cores, and skinned on the graphics card.</source>
        <translation>Boneless を使わないゲームと同様に、各スケルトンのポーズを全コアで計算し、グラフィックスカードでスキニングします。</translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation>駆動方式</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>All of them would stall the window, so fewer are drawn, and times marked ≈ are scaled up.</source>
        <translation>すべて描画するとウィンドウが固まるため、数を減らして描画しています。≈ の付いた時間は換算値です。</translation>
    </message>
    <message>
        <source>This computer draws in software, so its frame times say little about a graphics card&apos;s.</source>
        <translation>このコンピューターはソフトウェアで描画しているため、フレーム時間はグラフィックスカードの参考になりません。</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Cull, and pick LODs</source>
        <translation>カリングして LOD を選ぶ</translation>
    </message>
    <message>
        <source>Leaves out what is out of view, and gives each instance the coarsest LOD that stays within 2 pixels.</source>
        <translation>視界の外にあるものを省き、各インスタンスに誤差 2 ピクセル以内で最も粗い LOD を使います。</translation>
    </message>
    <message>
        <source>Pose bones in a pass</source>
        <translation>専用パスでボーンをポーズする</translation>
    </message>
    <message>
        <source>As the runtimes do by default. It makes blends exact, and vertices cheaper.</source>
        <translation>ランタイムの既定と同じです。ブレンドが正確になり、頂点の負荷が下がります。</translation>
    </message>
    <message>
        <source>All fading</source>
        <translation>すべてフェード中</translation>
    </message>
    <message>
        <source>Keeps every instance of the shader&apos;s side between two clips.</source>
        <translation>シェーダー側のすべてのインスタンスを 2 つのクリップの間に保ちます。</translation>
    </message>
    <message>
        <source>The exported shader. The processor only culls the instances and picks their LODs.</source>
        <translation>エクスポートされるシェーダーです。プロセッサーはインスタンスのカリングと LOD の選択だけを行います。</translation>
    </message>
    <message>
        <source>Measured on this computer. Each side is drawn for a moment to fill in its column.</source>
        <translation>このコンピューターでの計測値です。各側を短時間描画して列を埋めます。</translation>
    </message>
</context>
<context>
    <name>boneless::CurveEditor</name>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1 (%2 秒)</translation>
    </message>
    <message>
        <source>Time </source>
        <translation>時間 </translation>
    </message>
    <message>
        <source>Value </source>
        <translation>値 </translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>リニア</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Delete Key</source>
        <translation>キーを削除</translation>
    </message>
    <message>
        <source>From the middle to the rim</source>
        <translation>中心から縁へ</translation>
    </message>
</context>
<context>
    <name>boneless::Document</name>
    <message>
        <source>Keep Carried Paint</source>
        <translation>引き継いだペイントを保持</translation>
    </message>
    <message>
        <source>Reload Model</source>
        <translation>モデルを再読み込み</translation>
    </message>
</context>
<context>
    <name>boneless::ExportActions</name>
    <message>
        <source>Any engine</source>
        <translation>汎用</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Which engine is this for?</source>
        <translation>どのエンジン向けですか?</translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>フォルダーにエクスポート</translation>
    </message>
    <message>
        <source>The export was cancelled, and the folder is as it was.</source>
        <translation>エクスポートはキャンセルされ、フォルダーは元のままです。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換え</translation>
    </message>
    <message>
        <source>Exported to %1. The read-me there says how to play it.</source>
        <translation>%1 にエクスポートしました。再生方法はそこにある README に書かれています。</translation>
    </message>
</context>
<context>
    <name>boneless::ExportBar</name>
    <message>
        <source>Tick each engine to export for. Several get a folder each. Any engine has only the mesh, texture and shader code.</source>
        <translation>エクスポート先のエンジンにチェックを入れます。複数の場合はそれぞれにフォルダーができます。「汎用」はメッシュ、テクスチャ、シェーダーコードのみです。</translation>
    </message>
    <message>
        <source>Choose an engine</source>
        <translation>エンジンを選択</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Write the files for the game (Ctrl+E).</source>
        <translation>ゲーム用のファイルを書き出します (Ctrl+E)。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>フォルダーを選択…</translation>
    </message>
    <message>
        <source>Export to another folder.</source>
        <translation>別のフォルダーにエクスポートします。</translation>
    </message>
    <message>
        <source>Not exported yet</source>
        <translation>未エクスポート</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポート中…</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Changed since the export</source>
        <translation>エクスポート後に変更あり</translation>
    </message>
</context>
<context>
    <name>boneless::FalloffButton</name>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>丸</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>シャープ</translation>
    </message>
    <message>
        <source>Drag the keys. Double-click to add one.</source>
        <translation>キーをドラッグします。ダブルクリックで追加します。</translation>
    </message>
</context>
<context>
    <name>boneless::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Re&amp;cent</source>
        <translation>最近使ったファイル(&amp;C)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>サンプルを開く(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>再読み込み(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再エクスポート(&amp;G)</translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation>画像を保存(&amp;P)…</translation>
    </message>
    <message>
        <source>Choose &amp;Blender…</source>
        <translation>Blender を選択(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>このプロジェクトの変更を保存しますか?</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>プロジェクトを保存</translation>
    </message>
    <message>
        <source>Boneless projects (*.boneless)</source>
        <translation>Boneless プロジェクト (*.boneless)</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>画像を保存</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg)</source>
        <translation>画像 (*.png *.jpg)</translation>
    </message>
    <message>
        <source>The picture cannot be written.</source>
        <translation>画像を書き込めません。</translation>
    </message>
    <message>
        <source>Choose a PNG or JPEG file in a folder that you may write to.</source>
        <translation>書き込み可能なフォルダーの PNG か JPEG ファイルを選んでください。</translation>
    </message>
    <message>
        <source>Choose the Blender Program</source>
        <translation>Blender のプログラムを選択</translation>
    </message>
    <message>
        <source>An export is still running. Cancel it and quit?</source>
        <translation>エクスポートを実行中です。中止して終了しますか？</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 は既に存在します。置き換えますか？</translation>
    </message>
</context>
<context>
    <name>boneless::InstancePanel</name>
    <message>
        <source>Each instance</source>
        <translation>各インスタンス</translation>
    </message>
    <message>
        <source>Vary size</source>
        <translation>サイズの変動</translation>
    </message>
    <message>
        <source>How much larger or smaller an instance may be. See it in the Field view.</source>
        <translation>インスタンスの大きさがばらつく幅です。「フィールド」ビューで確認できます。</translation>
    </message>
    <message>
        <source>Vary hue</source>
        <translation>色相の変動</translation>
    </message>
    <message>
        <source>How far round the colour wheel an instance may be.</source>
        <translation>インスタンスの色相がばらつく幅です。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Field of</source>
        <translation>表示数</translation>
    </message>
    <message>
        <source>How many instances the Field view shows. Above 1, the project opens in that view.</source>
        <translation>「フィールド」ビューに表示するインスタンスの数です。1 より大きいと、プロジェクトはこのビューで開きます。</translation>
    </message>
    <message>
        <source>Rigged model</source>
        <translation>リグ付きモデル</translation>
    </message>
    <message>
        <source>A version with bones, to play on the left in Side by Side.</source>
        <translation>「並べて表示」の左側で再生する、ボーン付きのバージョンです。</translation>
    </message>
    <message>
        <source>Channels for your own shaders</source>
        <translation>独自シェーダー用チャンネル</translation>
    </message>
    <message>
        <source>Add Channel</source>
        <translation>チャンネルを追加</translation>
    </message>
    <message>
        <source>Write a part&apos;s id, mask, pivot or axis into a vertex colour or a UV set.</source>
        <translation>パーツの ID、マスク、ピボット、軸を頂点カラーや UV セットに書き込みます。</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>チャンネル</translation>
    </message>
    <message>
        <source>The channel, the value that it gets, and the part that this is of.</source>
        <translation>チャンネル、書き込む値、その値の元になるパーツです。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>位相</translation>
    </message>
    <message>
        <source>Pivot X</source>
        <translation>ピボット X</translation>
    </message>
    <message>
        <source>Pivot Y</source>
        <translation>ピボット Y</translation>
    </message>
    <message>
        <source>Pivot Z</source>
        <translation>ピボット Z</translation>
    </message>
    <message>
        <source>Axis X</source>
        <translation>軸 X</translation>
    </message>
    <message>
        <source>Axis Y</source>
        <translation>軸 Y</translation>
    </message>
    <message>
        <source>Axis Z</source>
        <translation>軸 Z</translation>
    </message>
    <message>
        <source>Leave this channel alone.</source>
        <translation>このチャンネルには書き込みません。</translation>
    </message>
    <message>
        <source>Own part</source>
        <translation>所属パーツ</translation>
    </message>
</context>
<context>
    <name>boneless::LevelsDialog</name>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>None up to</source>
        <translation>ここまで 0</translation>
    </message>
    <message>
        <source>Full from</source>
        <translation>ここから最大</translation>
    </message>
    <message>
        <source>Lift the middle</source>
        <translation>中間を持ち上げる</translation>
    </message>
    <message>
        <source>Lowest result</source>
        <translation>結果の最小値</translation>
    </message>
    <message>
        <source>Highest result</source>
        <translation>結果の最大値</translation>
    </message>
</context>
<context>
    <name>boneless::LookPanel</name>
    <message>
        <source>Every object is exported, and each instance chooses which it shows. Tick those that show at first.</source>
        <translation>すべてのオブジェクトがエクスポートされ、各インスタンスが表示するものを選びます。最初に表示するものにチェックを入れてください。</translation>
    </message>
    <message>
        <source>The objects that an instance shows at first.</source>
        <translation>インスタンスが最初に表示するオブジェクトです。</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>ルック</translation>
    </message>
    <message>
        <source>At least one mesh must stay.</source>
        <translation>メッシュは 1 つ以上必要です。</translation>
    </message>
    <message>
        <source>Name, then Enter</source>
        <translation>名前を入力して Enter</translation>
    </message>
    <message>
        <source>Add look</source>
        <translation>ルックを追加</translation>
    </message>
    <message>
        <source>Names the ticked objects, so that a game can show them in one call.</source>
        <translation>チェックしたオブジェクトに名前を付け、ゲームが 1 回の呼び出しで表示できるようにします。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Ticks the objects of a look.</source>
        <translation>ルックのオブジェクトにチェックを入れます。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Removes a look, and keeps its objects.</source>
        <translation>ルックを削除し、オブジェクトは残します。</translation>
    </message>
</context>
<context>
    <name>boneless::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>ウィンドウ(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Mask</source>
        <translation>マスク(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>開いた時点</translation>
    </message>
    <message>
        <source>Click a step to go back to it.</source>
        <translation>ステップをクリックすると、その時点に戻ります。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>衣装</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>ソケット</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>パーツ設定</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>インスタンス</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>群衆</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>He&amp;lp</source>
        <translation>ヘルプ(&amp;L)</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>ルック</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>ブレンド</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共有</translation>
    </message>
</context>
<context>
    <name>boneless::ManualWindow</name>
    <message>
        <source>Boneless Manual</source>
        <translation>Boneless マニュアル</translation>
    </message>
    <message>
        <source>The pages of the manual, which is in English.</source>
        <translation>マニュアル（英語）のページです。</translation>
    </message>
</context>
<context>
    <name>boneless::ModelBanner</name>
    <message>
        <source>Whatever you choose here can be undone.</source>
        <translation>どれを選んでも元に戻せます。</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 がディスク上で変更されました。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
    <message>
        <source>The model has changed, and the paint was carried over.</source>
        <translation>モデルが変更され、ペイントを引き継ぎました。</translation>
    </message>
    <message>
        <source>The model has changed, and the paint was carried over. Check the %1 triangles in magenta, or undo the reload.</source>
        <translation>モデルが変更され、ペイントを引き継ぎました。マゼンタの三角形 %1 個を確認するか、再読み込みを元に戻してください。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>%1 is not where the project expects it.</source>
        <translation>%1 がプロジェクトの想定する場所にありません。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>場所を指定…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 の場所を指定</translation>
    </message>
    <message>
        <source>Relink</source>
        <translation>再リンク</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>%1 lies beside this still model. Play it as the model&apos;s motion?</source>
        <translation>この静止モデルの隣に %1 があります。モデルのモーションとして再生しますか?</translation>
    </message>
    <message>
        <source>Use the Cache</source>
        <translation>キャッシュを使う</translation>
    </message>
</context>
<context>
    <name>boneless::OutfitPanel</name>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>削減数</translation>
    </message>
    <message>
        <source>From the body outward. Tick a garment to wear it; select a layer to paint its zones.</source>
        <translation>ボディから外側の順です。チェックで衣服を着せ、レイヤーを選択してゾーンをペイントします。</translation>
    </message>
    <message>
        <source>Hide covered zones</source>
        <translation>覆われたゾーンを隠す</translation>
    </message>
    <message>
        <source>Off shows the outfit as it would be without zones.</source>
        <translation>オフにすると、ゾーンがない場合の衣装を表示します。</translation>
    </message>
    <message>
        <source>Nothing pokes through in this pose.</source>
        <translation>このポーズでは貫通はありません。</translation>
    </message>
    <message>
        <source>Find Zones</source>
        <translation>ゾーンを検出</translation>
    </message>
    <message>
        <source>Find what each garment covers in every pose of the ticked clips.</source>
        <translation>チェックしたクリップの全ポーズで、各衣服が覆う範囲を検出します。</translation>
    </message>
    <message>
        <source>The outfit changed during the search.</source>
        <translation>検出中に衣装が変更されました。</translation>
    </message>
    <message>
        <source>Find the zones again.</source>
        <translation>もう一度ゾーンを検出してください。</translation>
    </message>
    <message>
        <source>Earlier zones were replaced. To keep a layer&apos;s own, undo this and tick &quot;Lock these zones&quot;.</source>
        <translation>以前のゾーンを置き換えました。レイヤーのゾーンを残すには、元に戻して「ゾーンをロック」にチェックを付けてください。</translation>
    </message>
    <message>
        <source>Garment</source>
        <translation>衣服</translation>
    </message>
    <message>
        <source>Make a garment of an object, or add one from another file.</source>
        <translation>オブジェクトを衣服にするか、別のファイルから追加します。</translation>
    </message>
    <message>
        <source>Wear it further in.</source>
        <translation>より内側に着せます。</translation>
    </message>
    <message>
        <source>Wear it further out.</source>
        <translation>より外側に着せます。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Its objects go back to the body; a garment&apos;s own file leaves the project.</source>
        <translation>オブジェクトはボディに戻ります。衣服専用のファイルはプロジェクトから外れます。</translation>
    </message>
    <message>
        <source>From Another File…</source>
        <translation>別のファイルから…</translation>
    </message>
    <message>
        <source>Add Garments</source>
        <translation>衣服を追加</translation>
    </message>
    <message>
        <source>Add Garment</source>
        <translation>衣服を追加</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>レイヤーを移動</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>レイヤーを削除</translation>
    </message>
    <message>
        <source>The body can only be removed as the last layer.</source>
        <translation>ボディは最後のレイヤーになったときのみ削除できます。</translation>
    </message>
    <message>
        <source>Add the garments, from the inside out. Then find or paint the zones.</source>
        <translation>衣服を内側から順に追加し、ゾーンを検出またはペイントしてください。</translation>
    </message>
    <message>
        <source>%1 of %2 triangles are hidden (%3%).</source>
        <translation>三角形 %2 個中 %1 個が非表示です (%3%)。</translation>
    </message>
    <message>
        <source>Mark poke-through</source>
        <translation>貫通箇所を表示</translation>
    </message>
    <message>
        <source>Colour magenta whatever sticks out through a garment in this pose.</source>
        <translation>このポーズで衣服を突き抜けている部分をマゼンタで示します。</translation>
    </message>
    <message>
        <source>Triangles that poke through: %1</source>
        <translation>貫通している三角形: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; no longer hides zones of &quot;%2&quot;. Find the zones again.</source>
        <translation>&quot;%1&quot; は &quot;%2&quot; のゾーンを隠さなくなりました。ゾーンをもう一度検出してください。</translation>
    </message>
</context>
<context>
    <name>boneless::PaintSession</name>
    <message>
        <source>Add Part</source>
        <translation>パーツを追加</translation>
    </message>
    <message>
        <source>Remove Faces</source>
        <translation>面を除外</translation>
    </message>
    <message>
        <source>Add Faces</source>
        <translation>面を追加</translation>
    </message>
    <message>
        <source>Paint Zone</source>
        <translation>ゾーンをペイント</translation>
    </message>
    <message>
        <source>The zones of &quot;%1&quot; are locked.</source>
        <translation>&quot;%1&quot; のゾーンはロックされています。</translation>
    </message>
    <message>
        <source>Unlock them to paint.</source>
        <translation>ペイントするにはロックを解除してください。</translation>
    </message>
</context>
<context>
    <name>boneless::ParameterPanel</name>
    <message>
        <source>Play this clip once, as the game would.</source>
        <translation>ゲームと同じように、このクリップを 1 回再生します。</translation>
    </message>
    <message>
        <source>A part that is driven by a parameter or a clip gets its slider or its button here.</source>
        <translation>パラメーターやクリップで動くパーツのスライダーやボタンがここに表示されます。</translation>
    </message>
    <message>
        <source>Click to rename this parameter, change its range or remove it.</source>
        <translation>クリックすると、このパラメーターの名前や範囲の変更、削除ができます。</translation>
    </message>
    <message>
        <source>Tries the parameter. This does not change the project.</source>
        <translation>パラメーターを試します。プロジェクトは変更されません。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What the game calls it.</source>
        <translation>ゲームで使う名前です。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小値</translation>
    </message>
    <message>
        <source>The least that the game will set.</source>
        <translation>ゲームが設定する最小の値です。</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大値</translation>
    </message>
    <message>
        <source>The most that the game will set.</source>
        <translation>ゲームが設定する最大の値です。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>デフォルト</translation>
    </message>
    <message>
        <source>Its value until the game sets one.</source>
        <translation>ゲームが設定するまでの値です。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove Parameter</source>
        <translation>パラメーターを削除</translation>
    </message>
    <message>
        <source>Move the sliders by themselves</source>
        <translation>スライダーを自動で動かす</translation>
    </message>
    <message>
        <source>Shows what each parameter does. It stops when you take a slider or change the project.</source>
        <translation>各パラメーターの働きを見せます。スライダーに触れるかプロジェクトを変更すると止まります。</translation>
    </message>
</context>
<context>
    <name>boneless::PartPanel</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What the shader and the game call this part.</source>
        <translation>シェーダーとゲームで使うこのパーツの名前です。</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>追従先</translation>
    </message>
    <message>
        <source>This part takes on every motion of that one.</source>
        <translation>このパーツは追従先のモーションをすべて受け継ぎます。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>ピース</translation>
    </message>
    <message>
        <source>Give each island or painted patch its own pivot, axis and phase, as for fingers or leaves. Set the axis for the piece nearest to the gizmo; the others follow suit.</source>
        <translation>指や葉のように、アイランドやペイントした領域ごとにピボット、軸、位相を持たせます。ギズモに最も近いピースの軸を設定すると、ほかもそれに倣います。</translation>
    </message>
    <message>
        <source>Move as one</source>
        <translation>一体で動く</translation>
    </message>
    <message>
        <source>Each its own, in order</source>
        <translation>個別 (順番)</translation>
    </message>
    <message>
        <source>Each its own, at random</source>
        <translation>個別 (ランダム)</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>ピボット</translation>
    </message>
    <message>
        <source>X, Y and Z of the point that the part turns and scales about. Y is up.</source>
        <translation>パーツの回転とスケールの中心点の X、Y、Z です。Y が上です。</translation>
    </message>
    <message>
        <source>The unit of lengths in this panel.</source>
        <translation>このパネルの長さの単位です。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Put the pivot in the middle of the part.</source>
        <translation>ピボットをパーツの中心に置きます。</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>付け根</translation>
    </message>
    <message>
        <source>Put the pivot where the part meets its parent.</source>
        <translation>ピボットをパーツと親の接する位置に置きます。</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>モーション</translation>
    </message>
    <message>
        <source>A part can have several motions. They apply from the first to the last.</source>
        <translation>パーツには複数のモーションを設定できます。最初から順に適用されます。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>伸縮</translation>
    </message>
    <message>
        <source>Add a motion.</source>
        <translation>モーションを追加します。</translation>
    </message>
    <message>
        <source>Remove this motion.</source>
        <translation>このモーションを削除します。</translation>
    </message>
    <message>
        <source>None: it stands still</source>
        <translation>なし (静止)</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>軸</translation>
    </message>
    <message>
        <source>The direction to turn about or to slide along.</source>
        <translation>回転軸またはスライドの方向です。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Use this axis.</source>
        <translation>この軸を使います。</translation>
    </message>
    <message>
        <source>Move the other way.</source>
        <translation>逆方向に動かします。</translation>
    </message>
    <message>
        <source>Driven by</source>
        <translation>ドライバー</translation>
    </message>
    <message>
        <source>A parameter is set by the game. Waves and spins run by themselves. A curve is drawn with keys.</source>
        <translation>パラメーターはゲームが設定します。波形と等速回転は自動で動きます。カーブはキーで描きます。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>パラメーター</translation>
    </message>
    <message>
        <source>Sine wave</source>
        <translation>サイン波</translation>
    </message>
    <message>
        <source>Triangle wave</source>
        <translation>三角波</translation>
    </message>
    <message>
        <source>Square wave</source>
        <translation>矩形波</translation>
    </message>
    <message>
        <source>Saw wave</source>
        <translation>ノコギリ波</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>Constant spin</source>
        <translation>等速回転</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>カーブ</translation>
    </message>
    <message>
        <source>Choose one, or type a new name.</source>
        <translation>選択するか、新しい名前を入力します。</translation>
    </message>
    <message>
        <source>Drag keys. Double-click to add one; right-click one to type its values, change its easing or delete it.</source>
        <translation>キーはドラッグで動かし、ダブルクリックで追加します。右クリックで値の入力、イージングの変更、削除ができます。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Curves with the same clip name play once, together, when the game triggers it. Empty loops for ever.</source>
        <translation>同じクリップ名のカーブは、ゲームがトリガーすると同時に 1 回再生されます。空欄なら無限にループします。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>量</translation>
    </message>
    <message>
        <source>How far it goes when the driver is at 1; for a spin, in one cycle.</source>
        <translation>ドライバーが 1 のときに動く量です。等速回転では 1 サイクルあたりの量です。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Where it stands when the driver is at 0.</source>
        <translation>ドライバーが 0 のときの位置です。</translation>
    </message>
    <message>
        <source> per s</source>
        <translation> /秒</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Cycles a second. For a curve, 1 plays it as drawn.</source>
        <translation>1 秒あたりのサイクル数です。カーブでは、1 で描いたとおりに再生します。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>位相</translation>
    </message>
    <message>
        <source>How far into its cycle it starts.</source>
        <translation>サイクルのどこから始めるかを指定します。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>遅延</translation>
    </message>
    <message>
        <source>How far behind the latest piece, or the fullest painted phase, moves.</source>
        <translation>最も遅いピース、またはペイントした位相が最大の部分が遅れる量です。</translation>
    </message>
    <message>
        <source>Vary speed</source>
        <translation>速度の変動</translation>
    </message>
    <message>
        <source>How much faster or slower an instance may be.</source>
        <translation>インスタンスの速度がばらつく幅です。</translation>
    </message>
    <message>
        <source>Vary phase</source>
        <translation>位相の変動</translation>
    </message>
    <message>
        <source>Over how much of the cycle the instances are spread.</source>
        <translation>インスタンスをサイクルのどれだけの範囲に散らすかを指定します。</translation>
    </message>
    <message>
        <source>Amount ×</source>
        <translation>量 ×</translation>
    </message>
    <message>
        <source>A parameter that scales the amount, such as the strength of the wind.</source>
        <translation>風の強さなど、量に掛けるパラメーターです。</translation>
    </message>
    <message>
        <source>Speed ×</source>
        <translation>速度 ×</translation>
    </message>
    <message>
        <source>A parameter that scales the speed. Changing it in play makes the motion jump; for a smooth change, drive the time instead.</source>
        <translation>速度に掛けるパラメーターです。再生中に変えるとモーションが跳びます。滑らかに変えるには、代わりに時間を制御してください。</translation>
    </message>
    <message>
        <source>Time from</source>
        <translation>時間の入力</translation>
    </message>
    <message>
        <source>A parameter that stands in for the clock, such as distance driven.</source>
        <translation>走行距離など、時計の代わりに使うパラメーターです。</translation>
    </message>
    <message>
        <source>Pivot follows the mask</source>
        <translation>ピボットがマスクに追従</translation>
    </message>
    <message>
        <source>Keeps the pivot where the part meets its parent. Moving the pivot turns this off.</source>
        <translation>パーツが親と接する位置にピボットを保ちます。ピボットを動かすとオフになります。</translation>
    </message>
    <message>
        <source>Bend in the wind</source>
        <translation>風でしなる</translation>
    </message>
    <message>
        <source>Turn about the axis, slide along it, scale all round, stretch along it, or bend away from the wind.</source>
        <translation>軸の周りの回転、軸に沿った移動、全体の拡大縮小、軸方向の伸縮、風下へのしなり。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>硬さ</translation>
    </message>
    <message>
        <source>A stiff part hardly bends in the wind.</source>
        <translation>硬いパーツは風でほとんどしなりません。</translation>
    </message>
    <message>
        <source>Click the piece of the model that should move, or paint it with the brush. It becomes the first part, whose pivot and motion are set here. For a tree or a plant, go to the Wind tab.</source>
        <translation>動かしたいモデルのピースをクリックするか、ブラシでペイントします。それが最初のパーツになり、ピボットとモーションをここで設定します。木や植物には「風」タブを使います。</translation>
    </message>
</context>
<context>
    <name>boneless::PartTree</name>
    <message>
        <source>Change Parent</source>
        <translation>親を変更</translation>
    </message>
    <message>
        <source>Convert to Parts</source>
        <translation>パーツに変換</translation>
    </message>
    <message>
        <source>Turn the model&apos;s joints into parts, its weights into masks, and its ticked clips into curves.</source>
        <translation>モデルのジョイントをパーツに、ウェイトをマスクに、チェックしたクリップをカーブに変換します。</translation>
    </message>
    <message>
        <source>Rename Part</source>
        <translation>パーツ名を変更</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Make many parts at once, of all that is in no part yet.</source>
        <translation>どのパーツにも属していない部分から、パーツをまとめて作成します。</translation>
    </message>
    <message>
        <source>One Part per Island</source>
        <translation>アイランドごとにパーツ化</translation>
    </message>
    <message>
        <source>One Part per Object</source>
        <translation>オブジェクトごとにパーツ化</translation>
    </message>
    <message>
        <source>One Part per Material</source>
        <translation>マテリアルごとにパーツ化</translation>
    </message>
    <message>
        <source>One Part per Alpha Id</source>
        <translation>アルファ ID ごとにパーツ化</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add a part (N). Then click the model to give it faces.</source>
        <translation>パーツを追加します (N)。続けてモデルをクリックし、面を割り当てます。</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>子</translation>
    </message>
    <message>
        <source>Add a part that follows the selected one (Shift+N).</source>
        <translation>選択中のパーツに追従するパーツを追加します (Shift+N)。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove the selected part. Its children stay.</source>
        <translation>選択中のパーツを削除します。子は残ります。</translation>
    </message>
    <message>
        <source>Remove Part</source>
        <translation>パーツを削除</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Lock or Unlock Part</source>
        <translation>パーツのロックを切り替え</translation>
    </message>
    <message>
        <source>Double-click to rename. Drag a part onto another to make it follow that one. Untick to hide. The padlock guards a part&apos;s masks and pivot.</source>
        <translation>ダブルクリックで名前を変更します。パーツを別のパーツにドラッグすると追従します。チェックを外すと非表示になります。鍵はマスクとピボットを保護します。</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Add a part with the selected one&apos;s motions and pivot. Then give it faces.</source>
        <translation>選択中のパーツと同じモーションとピボットを持つパーツを追加します。その後、面を割り当てます。</translation>
    </message>
    <message>
        <source>Duplicate Part</source>
        <translation>パーツを複製</translation>
    </message>
</context>
<context>
    <name>boneless::Presenter</name>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
</context>
<context>
    <name>boneless::ProblemPanel</name>
    <message>
        <source>Click a problem to select what it is about.</source>
        <translation>問題をクリックすると、その対象を選択します。</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>問題はありません。</translation>
    </message>
    <message>
        <source>The model measures %1 m. If its units are wrong, set Scale in the Source panel.</source>
        <translation>モデルの大きさは %1 m です。単位が違う場合は、「ソース」パネルで「スケール」を設定してください。</translation>
    </message>
</context>
<context>
    <name>boneless::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>boneless::ResultPanel</name>
    <message>
        <source>What the bake takes, and how far it is from the source.</source>
        <translation>ベイクのコストと、ソースとのずれです。</translation>
    </message>
    <message>
        <source>Warnings: %1. See Problems.</source>
        <translation>警告: %1 件。「問題」を参照してください。</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>詳細を隠す</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>詳細を表示</translation>
    </message>
</context>
<context>
    <name>boneless::ScrubBar</name>
    <message>
        <source>Drag to scrub. Drag a yellow event to move it, and an end of the blue strip to trim the clip. Ticks are baked frames. The orange curve is the error; double-click to go to this clip&apos;s worst.</source>
        <translation>ドラッグでスクラブします。黄色のイベントはドラッグで移動でき、青い帯の端をドラッグするとクリップをトリムできます。目盛りはベイクしたフレームです。オレンジの曲線は誤差で、ダブルクリックすると最大の位置へ移動します。</translation>
    </message>
    <message>
        <source>Move Event</source>
        <translation>イベントを移動</translation>
    </message>
    <message>
        <source>Trim Clip</source>
        <translation>クリップをトリム</translation>
    </message>
    <message>
        <source>Frames %1 to %2</source>
        <translation>フレーム %1～%2</translation>
    </message>
    <message>
        <source>Nothing here runs by the clock. A part that follows a parameter has a slider under Parameters.</source>
        <translation>時間で動くものはありません。パラメーターに従うパーツには「パラメーター」にスライダーがあります。</translation>
    </message>
</context>
<context>
    <name>boneless::SettingsForm</name>
    <message>
        <source>Change %1</source>
        <translation>%1を変更</translation>
    </message>
    <message>
        <source>Show or hide these settings.</source>
        <translation>これらの設定の表示を切り替えます。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
</context>
<context>
    <name>boneless::SharingPanel</name>
    <message>
        <source>Characters with the same skeleton can play this one&apos;s clips from one texture. Add a model, or a project if it needs looks or zones of its own.</source>
        <translation>同じスケルトンのキャラクターは、このキャラクターのクリップを 1 枚のテクスチャから再生できます。モデルを追加するか、独自のルックやゾーンが必要ならプロジェクトを追加してください。</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤差</translation>
    </message>
    <message>
        <source>Click a character to see it play. Exporting writes them all.</source>
        <translation>キャラクターをクリックすると再生を確認できます。エクスポートでは全員を書き出します。</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Add Characters…</source>
        <translation>キャラクターを追加…</translation>
    </message>
    <message>
        <source>Bones are matched by name, and must have the same lengths.</source>
        <translation>ボーンは名前で対応付けられ、同じ長さである必要があります。</translation>
    </message>
    <message>
        <source>Add Characters</source>
        <translation>キャラクターを追加</translation>
    </message>
    <message>
        <source>That is this character itself.</source>
        <translation>それはこのキャラクター自身です。</translation>
    </message>
    <message>
        <source>Choose the others.</source>
        <translation>ほかのキャラクターを選んでください。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Removes the selected character, and keeps its file.</source>
        <translation>選択したキャラクターを外します。ファイルは残ります。</translation>
    </message>
</context>
<context>
    <name>boneless::SnippetPanel</name>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy the whole file.</source>
        <translation>ファイル全体をコピーします。</translation>
    </message>
    <message>
        <source>The text files of the export, for each engine that is chosen.</source>
        <translation>選択した各エンジン向けの、エクスポートのテキストファイルです。</translation>
    </message>
</context>
<context>
    <name>boneless::SocketPanel</name>
    <message>
        <source>Sockets</source>
        <translation>ソケット</translation>
    </message>
    <message>
        <source>A socket lets the game attach a weapon or an effect. Choose a bone, or Ctrl+click the model.</source>
        <translation>ソケットを使うと、ゲームで武器やエフェクトを取り付けられます。ボーンを選ぶか、モデルを Ctrl+クリックしてください。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Add bone</source>
        <translation>ボーンに追加</translation>
    </message>
    <message>
        <source>Adds a socket that follows a bone or an object.</source>
        <translation>ボーンやオブジェクトに追従するソケットを追加します。</translation>
    </message>
    <message>
        <source>Surface point</source>
        <translation>サーフェス上の点</translation>
    </message>
    <message>
        <source>Whole piece</source>
        <translation>ピース全体</translation>
    </message>
    <message>
        <source>Ctrl+click adds</source>
        <translation>Ctrl+クリック</translation>
    </message>
    <message>
        <source>A point&apos;s Y axis stands on the surface. A piece is followed by its centre.</source>
        <translation>点の Y 軸はサーフェスに垂直です。ピースの場合はその中心に追従します。</translation>
    </message>
    <message>
        <source>Double-click a socket to rename it.</source>
        <translation>ソケットをダブルクリックすると名前を変更できます。</translation>
    </message>
    <message>
        <source>A socket needs a name.</source>
        <translation>ソケットには名前が必要です。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Removes the selected socket.</source>
        <translation>選択中のソケットを削除します。</translation>
    </message>
</context>
<context>
    <name>boneless::SourcePanel</name>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Choose another file if the model has moved.</source>
        <translation>モデルを移動した場合は、ファイルを選び直してください。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>スケール</translation>
    </message>
    <message>
        <source>On top of the file&apos;s own units.</source>
        <translation>ファイル自身の単位に加えて適用します。</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>上方向の軸</translation>
    </message>
    <message>
        <source>Set it if the model lies on its back or face.</source>
        <translation>モデルが仰向けやうつ伏せになる場合に設定します。</translation>
    </message>
    <message>
        <source>As the file</source>
        <translation>ファイルと同じ</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>シミュレーション</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>A PC2 or MDD point cache, or one file of an OBJ sequence.</source>
        <translation>PC2 か MDD のポイントキャッシュ、または OBJ シーケンスの 1 ファイルです。</translation>
    </message>
    <message>
        <source>Point caches (*.pc2 *.mdd *.obj *.PC2 *.MDD *.OBJ)</source>
        <translation>ポイントキャッシュ (*.pc2 *.mdd *.obj *.PC2 *.MDD *.OBJ)</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>パーティクル</translation>
    </message>
    <message>
        <source>A CSV table, or an animated model, whose particles the mesh follows.</source>
        <translation>メッシュが追従するパーティクルの CSV テーブルまたはアニメーション付きモデルです。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Follow as</source>
        <translation>追従方法</translation>
    </message>
    <message>
        <source>Whether each particle carries a copy of the mesh, or moves the vertices or islands nearest to it.</source>
        <translation>各パーティクルがメッシュのコピーを運ぶか、最も近い頂点やアイランドを動かすかを選びます。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>頂点</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>アイランド</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>フレームレート</translation>
    </message>
    <message>
        <source>Of a cache, a sequence or a particle table.</source>
        <translation>キャッシュ、シーケンス、パーティクルテーブルのフレームレートです。</translation>
    </message>
    <message>
        <source>As the file, or 30</source>
        <translation>ファイルの値か 30</translation>
    </message>
    <message>
        <source>Untick to open a numbered OBJ file alone.</source>
        <translation>連番 OBJ ファイルを単独で開くには、チェックを外します。</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Untick the meshes to leave out.</source>
        <translation>除外するメッシュのチェックを外します。</translation>
    </message>
    <message>
        <source>At least one mesh must stay.</source>
        <translation>メッシュは 1 つ以上必要です。</translation>
    </message>
    <message>
        <source>Clips from other files</source>
        <translation>別ファイルのクリップ</translation>
    </message>
    <message>
        <source>Clip Files</source>
        <translation>クリップファイル</translation>
    </message>
    <message>
        <source>Add Clip Files…</source>
        <translation>クリップファイルを追加…</translation>
    </message>
    <message>
        <source>Add Clip Files</source>
        <translation>クリップファイルを追加</translation>
    </message>
    <message>
        <source>Files with animation for this rig, such as Mixamo downloads. Bones are matched by name.</source>
        <translation>Mixamo のダウンロードなど、このリグ用のアニメーションを含むファイルです。ボーンは名前で対応付けます。</translation>
    </message>
    <message>
        <source>Remove a file…</source>
        <translation>ファイルを削除…</translation>
    </message>
    <message>
        <source>The files that were added.</source>
        <translation>追加したファイルです。</translation>
    </message>
    <message>
        <source>Merge clips</source>
        <translation>クリップを統合</translation>
    </message>
    <message>
        <source>Plays the model&apos;s clips together as one, as when each object has its own.</source>
        <translation>オブジェクトごとにクリップがある場合などに、モデルのクリップを 1 つとして一緒に再生します。</translation>
    </message>
    <message>
        <source>Numbered files are frames</source>
        <translation>連番ファイルをフレームとして扱う</translation>
    </message>
</context>
<context>
    <name>boneless::TexturePanel</name>
    <message>
        <source>The baked image. White marks the frame that is playing. Scroll or press + and − to zoom; drag or use the arrow keys to pan.</source>
        <translation>ベイクした画像です。白は再生中のフレームを示します。スクロールか + と − でズーム、ドラッグか矢印キーでパンします。</translation>
    </message>
    <message>
        <source>Pivots and curves</source>
        <translation>ピボットとカーブ</translation>
    </message>
    <message>
        <source>Frame %1: texels %2 to %3</source>
        <translation>フレーム %1: テクセル %2～%3</translation>
    </message>
    <message>
        <source>This bake has no texture.</source>
        <translation>このベイクにテクスチャはありません。</translation>
    </message>
    <message>
        <source>Frames of different lengths, packed bit by bit</source>
        <translation>長さの異なるフレームをビット単位で格納</translation>
    </message>
</context>
<context>
    <name>boneless::Timeline</name>
    <message>
        <source>Go to Start</source>
        <translation>先頭へ移動</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>前のフレーム</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>次のフレーム</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>末尾へ移動</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>リピート</translation>
    </message>
    <message>
        <source>Go to the Largest Error</source>
        <translation>最大誤差へ移動</translation>
    </message>
    <message>
        <source>%1 / %2 · %3 s</source>
        <translation>%1 / %2 · %3 秒</translation>
    </message>
    <message>
        <source>Fade </source>
        <translation>フェード </translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>How long the cross-fade takes when you pick another clip while playing.</source>
        <translation>再生中に別のクリップを選んだときのクロスフェードの長さです。</translation>
    </message>
</context>
<context>
    <name>boneless::ToolBox</name>
    <message>
        <source>Pick</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Click to add · Ctrl+click to remove</source>
        <translation>クリックで追加 · Ctrl+クリックで除外</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Drag over faces to add them · Ctrl removes · [ ] size</source>
        <translation>面をなぞって追加 · Ctrl で除外 · [ ] サイズ</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>ボックス</translation>
    </message>
    <message>
        <source>Drag a box to add faces · Ctrl removes</source>
        <translation>ボックスで囲んで面を追加 · Ctrl で除外</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>投げ縄</translation>
    </message>
    <message>
        <source>Draw round faces to add them · Ctrl removes</source>
        <translation>面を囲んで追加 · Ctrl で除外</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Drag to paint · Ctrl erases · Shift smooths · [ ] size · { } strength</source>
        <translation>ドラッグでペイント · Ctrl で消去 · Shift でスムーズ · [ ] サイズ · { } 強さ</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Drag from none to full · Shift adds to the mask</source>
        <translation>0 から最大へドラッグ · Shift でマスクに加算</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>放射状</translation>
    </message>
    <message>
        <source>Drag from the centre outward · Shift adds to the mask</source>
        <translation>中心から外へドラッグ · Shift でマスクに加算</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>ピボット</translation>
    </message>
    <message>
        <source>Click the model to snap · Arrows move · Rings turn the axis · Ctrl steps · Shift slows</source>
        <translation>モデルをクリックでスナップ · 矢印で移動 · リングで軸を回転 · Ctrl で段階的に · Shift で微調整</translation>
    </message>
    <message>
        <source>Middle or Alt+drag orbits · Right drag pans</source>
        <translation>中ボタンか Alt+ドラッグで回転 · 右ドラッグでパン</translation>
    </message>
    <message>
        <source>Middle drag orbits · With Shift it pans</source>
        <translation>中ドラッグで回転 · Shift 併用でパン</translation>
    </message>
    <message>
        <source>Alt+drag orbits · Alt+middle drag pans</source>
        <translation>Alt+ドラッグで回転 · Alt+中ドラッグでパン</translation>
    </message>
    <message>
        <source>%1 · Esc cancels · %2</source>
        <translation>%1 · Esc でキャンセル · %2</translation>
    </message>
    <message>
        <source>%1 · Wheel zooms · Space plays · F frames</source>
        <translation>%1 · ホイールでズーム · Space で再生 · F で全体表示</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>スポイト</translation>
    </message>
    <message>
        <source>Click to give the brush the value under the pointer</source>
        <translation>クリックするとポインターの下の値をブラシに設定します</translation>
    </message>
</context>
<context>
    <name>boneless::ToolOptions</name>
    <message>
        <source>How much one click takes.</source>
        <translation>1 回のクリックで選択する範囲です。</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>アイランド</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>UV island</source>
        <translation>UV アイランド</translation>
    </message>
    <message>
        <source>Weight is how far the surface follows the part. Phase is how late.</source>
        <translation>ウェイトはサーフェスがパーツに追従する度合い、位相はその遅れです。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>ウェイト</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>位相</translation>
    </message>
    <message>
        <source>Where a click on the model puts the pivot. An edge also gives the axis, as a hinge does.</source>
        <translation>モデルをクリックしたときにピボットを置く位置です。辺の場合は、ヒンジのように軸も決まります。</translation>
    </message>
    <message>
        <source>Snap to surface</source>
        <translation>サーフェスにスナップ</translation>
    </message>
    <message>
        <source>Snap to vertex</source>
        <translation>頂点にスナップ</translation>
    </message>
    <message>
        <source>Snap to edge</source>
        <translation>辺にスナップ</translation>
    </message>
    <message>
        <source>Snap inside</source>
        <translation>内部にスナップ</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>透過</translation>
    </message>
    <message>
        <source>Also reach what lies behind the surface (Alt+Z).</source>
        <translation>サーフェスの奥にあるものも対象にします (Alt+Z)。</translation>
    </message>
    <message>
        <source>Paint both sides of the model&apos;s middle (X).</source>
        <translation>モデルの中心の両側にペイントします (X)。</translation>
    </message>
    <message>
        <source>No mirror</source>
        <translation>ミラーなし</translation>
    </message>
    <message>
        <source>Mirror X</source>
        <translation>ミラー X</translation>
    </message>
    <message>
        <source>Mirror Y</source>
        <translation>ミラー Y</translation>
    </message>
    <message>
        <source>Mirror Z</source>
        <translation>ミラー Z</translation>
    </message>
    <message>
        <source>What a stroke does.</source>
        <translation>ストロークの動作です。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加算</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>スムーズ</translation>
    </message>
    <message>
        <source>to </source>
        <translation>値 </translation>
    </message>
    <message>
        <source>The value that the brush sets.</source>
        <translation>ブラシが設定する値です。</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>The brush&apos;s radius ([ and ]).</source>
        <translation>ブラシの半径です ([ と ])。</translation>
    </message>
    <message>
        <source>Strength </source>
        <translation>強さ </translation>
    </message>
    <message>
        <source>How much one stroke changes. A tablet&apos;s pressure scales it.</source>
        <translation>1 回のストロークで変化する量です。タブレットの筆圧が反映されます。</translation>
    </message>
    <message>
        <source>Soft </source>
        <translation>ぼかし </translation>
    </message>
    <message>
        <source>How much of the radius fades out.</source>
        <translation>半径のうち、ぼかす部分の割合です。</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>ブラシを小さく</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>ブラシを大きく</translation>
    </message>
    <message>
        <source>Weaker Brush</source>
        <translation>ブラシを弱く</translation>
    </message>
    <message>
        <source>Stronger Brush</source>
        <translation>ブラシを強く</translation>
    </message>
    <message>
        <source>Paint Through</source>
        <translation>透過ペイント</translation>
    </message>
    <message>
        <source>The curve by which the brush fades.</source>
        <translation>ブラシの減衰カーブです。</translation>
    </message>
</context>
<context>
    <name>boneless::ViewBar</name>
    <message>
        <source>Side by Side</source>
        <translation>並べて表示</translation>
    </message>
    <message>
        <source>The source on the left, and the bake on the right</source>
        <translation>左にソース、右にベイク</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>重ねて表示</translation>
    </message>
    <message>
        <source>Both in one place</source>
        <translation>両方を同じ位置に表示</translation>
    </message>
    <message>
        <source>Heat Map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>How far each vertex is from the source</source>
        <translation>各頂点のソースからのずれ</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>単独</translation>
    </message>
    <message>
        <source>The bake without its source</source>
        <translation>ソースなしでベイクのみ表示</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Many instances, each varied by its place</source>
        <translation>位置に応じて変化する多数のインスタンス</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>スケルトン</translation>
    </message>
    <message>
        <source>Show the source&apos;s bones</source>
        <translation>ソースのボーンを表示</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>全体表示</translation>
    </message>
    <message>
        <source>Which level of detail the baked side shows.</source>
        <translation>ベイク側に表示する LOD です。</translation>
    </message>
    <message>
        <source>LOD %1: %2 triangles</source>
        <translation>LOD %1: 三角形 %2</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>ワイヤーフレーム</translation>
    </message>
    <message>
        <source>Show the edges of the bake&apos;s triangles</source>
        <translation>ベイクの三角形の辺を表示</translation>
    </message>
    <message>
        <source>LOD %1: %2 triangles, within %3</source>
        <translation>LOD %1: %2 三角形、誤差 %3 以内</translation>
    </message>
    <message>
        <source>Perspective or Orthographic</source>
        <translation>透視投影/平行投影</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Show the ground and the shadows</source>
        <translation>地面と影を表示</translation>
    </message>
    <message>
        <source>Fit what is shown in view</source>
        <translation>表示中のものをビューに収める</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>視点</translation>
    </message>
</context>
<context>
    <name>boneless::ViewCube</name>
    <message>
        <source>Click a side to look from there, or press 1, 3 or 7 on the keypad.</source>
        <translation>面をクリックするとその方向から見ます。テンキーの 1、3、7 も使えます。</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>後</translation>
    </message>
</context>
<context>
    <name>boneless::ViewportLabels</name>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Exported, with no texture</source>
        <translation>エクスポート結果 (テクスチャなし)</translation>
    </message>
    <message>
        <source>Baked: %1, %2</source>
        <translation>ベイク: %1、%2</translation>
    </message>
    <message>
        <source>Baked, with the source in orange where they differ</source>
        <translation>ベイク (異なる部分はソースをオレンジで表示)</translation>
    </message>
    <message>
        <source>Distance from the source</source>
        <translation>ソースからの距離</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Moved by skeletons: %1</source>
        <translation>スケルトンで駆動: %1</translation>
    </message>
    <message>
        <source>Moved by the shader: %1</source>
        <translation>シェーダーで駆動: %1</translation>
    </message>
    <message>
        <source>%1 drawn of %2</source>
        <translation>%2 体中 %1 体を描画</translation>
    </message>
</context>
<context>
    <name>boneless::ViewportWidget</name>
    <message>
        <source>The graphics card cannot be used, so there is no preview. Baking and exporting still work.</source>
        <translation>グラフィックスカードを使用できないため、プレビューはありません。ベイクとエクスポートは可能です。</translation>
    </message>
</context>
<context>
    <name>boneless::WelcomePage</name>
    <message>
        <source>Move props, crowds and effects in the vertex shader, with no skeleton to pay for.</source>
        <translation>スケルトンのコストなしで、プロップ、群衆、エフェクトを頂点シェーダーで動かします。</translation>
    </message>
    <message>
        <source>Your model</source>
        <translation>自分のモデル</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>Drop a model here, or click to open one</source>
        <translation>ここにモデルをドロップするか、クリックして開きます</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Axolotl</source>
        <translation>ウーパールーパー</translation>
    </message>
    <message>
        <source>A rigged character, baked for a crowd.</source>
        <translation>群衆用にベイクしたリグ付きキャラクター。</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>A cloth simulation, baked vertex by vertex.</source>
        <translation>頂点ごとにベイクしたクロスシミュレーション。</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>崩壊</translation>
    </message>
    <message>
        <source>A destruction, baked as solid pieces.</source>
        <translation>硬いピースとしてベイクした破壊表現。</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>衣装</translation>
    </message>
    <message>
        <source>Clothing that hides the skin beneath it.</source>
        <translation>下の肌を隠す衣服。</translation>
    </message>
    <message>
        <source>Pistol</source>
        <translation>ピストル</translation>
    </message>
    <message>
        <source>A still prop whose parts the game moves.</source>
        <translation>ゲームがパーツを動かす静的なプロップ。</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>腕</translation>
    </message>
    <message>
        <source>Soft masks inside each other, on a hundred varied instances.</source>
        <translation>入れ子のソフトマスクを、変化を付けた 100 個のインスタンスで。</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Wind, with a pivot for every leaf.</source>
        <translation>葉ごとにピボットを持つ風の表現。</translation>
    </message>
    <message>
        <source>glTF, FBX, OBJ, Alembic, USD, Collada, Blender, or a Boneless project.</source>
        <translation>glTF、FBX、OBJ、Alembic、USD、Collada、Blender、または Boneless プロジェクト。</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>しぶき</translation>
    </message>
    <message>
        <source>A liquid, with new triangles in every frame.</source>
        <translation>フレームごとに三角形が変わる液体。</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>Particles, played as sprites.</source>
        <translation>スプライトとして再生するパーティクル。</translation>
    </message>
</context>
<context>
    <name>boneless::WindPanel</name>
    <message>
        <source>Rig as a Plant</source>
        <translation>植物としてリグ</translation>
    </message>
    <message>
        <source>Sorts the model&apos;s pieces into a trunk, branches and leaves, each with its pivots, and puts them in the wind.</source>
        <translation>モデルのピースを幹、枝、葉に分け、それぞれにピボットを付けて風に当てます。</translation>
    </message>
    <message>
        <source>Tick each part that should bend in the wind, and set how stiff it is.</source>
        <translation>風でしなるパーツにチェックを入れ、硬さを設定します。</translation>
    </message>
    <message>
        <source>In the wind</source>
        <translation>風に当てる</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>硬さ</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>風</translation>
    </message>
    <message>
        <source>Try it in this wind</source>
        <translation>この風で試す</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Where it blows to. At 0° that is +X, and at 90° +Z. In the game, one call sets the wind.</source>
        <translation>風の吹いていく方向です。0° は +X、90° は +Z です。ゲームでは 1 回の呼び出しで風を設定します。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>1 is a fresh breeze, and 3 a storm.</source>
        <translation>1 はやや強い風、3 は嵐です。</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>突風</translation>
    </message>
    <message>
        <source>How far gusts raise and lower the strength. The Field view shows them travel across a forest.</source>
        <translation>突風で強さが上下する幅です。「フィールド」ビューで森を渡る様子が見られます。</translation>
    </message>
    <message>
        <source>Unreal&apos;s Pivot Painter 2</source>
        <translation>Unreal の Pivot Painter 2</translation>
    </message>
    <message>
        <source>Write for UV set</source>
        <translation>書き出す UV セット</translation>
    </message>
    <message>
        <source>Also exports the pivots as the two textures that Unreal&apos;s foliage materials read, through this UV set.</source>
        <translation>Unreal のフォリッジマテリアルがこの UV セットで読む 2 枚のテクスチャとしても、ピボットをエクスポートします。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Read Textures…</source>
        <translation>テクスチャを読み込む…</translation>
    </message>
    <message>
        <source>Replaces the parts with the levels of a model that was made for Pivot Painter 2.</source>
        <translation>パーツを、Pivot Painter 2 用に作られたモデルの階層で置き換えます。</translation>
    </message>
    <message>
        <source>Choose the EXR of Pivots and the PNG of X Vectors</source>
        <translation>ピボットの EXR と X ベクトルの PNG を選択</translation>
    </message>
    <message>
        <source>Pivot Painter textures (*.exr *.png *.EXR *.PNG)</source>
        <translation>Pivot Painter のテクスチャ (*.exr *.png *.EXR *.PNG)</translation>
    </message>
    <message>
        <source>Read Pivots</source>
        <translation>ピボットを読み込む</translation>
    </message>
</context>
<context>
    <name>boneless::Workspaces</name>
    <message>
        <source>Bake an animated model&apos;s motion.</source>
        <translation>アニメーション付きモデルのモーションをベイクします。</translation>
    </message>
    <message>
        <source>Make a still model move, by painting masks and placing pivots.</source>
        <translation>マスクをペイントしピボットを配置して、静的なモデルを動かします。</translation>
    </message>
    <message>
        <source>Hide what clothing covers.</source>
        <translation>衣服に覆われた部分を隠します。</translation>
    </message>
    <message>
        <source>See what a crowd costs with skeletons, and without.</source>
        <translation>スケルトンの有無による群衆のコストを比べます。</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>ベイク</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>%1 Workspace</source>
        <translation>%1ワークスペース</translation>
    </message>
    <message>
        <source>Reset Panels</source>
        <translation>パネルをリセット</translation>
    </message>
    <message>
        <source>Rearrange Panels</source>
        <translation>パネルを並べ替え</translation>
    </message>
</context>
<context>
    <name>boneless::ZonePanel</name>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>What the game calls this layer.</source>
        <translation>ゲームで使うこのレイヤーの名前です。</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Tick the objects that make up this garment. The body takes the rest.</source>
        <translation>この衣服を構成するオブジェクトにチェックを付けます。残りはボディになります。</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>Select a zone to paint it, and double-click to rename it. Tick the garments that hide it.</source>
        <translation>ゾーンを選択してペイントし、ダブルクリックで名前を変更します。そのゾーンを隠す衣服にチェックを付けます。</translation>
    </message>
    <message>
        <source>Add Zone</source>
        <translation>ゾーンを追加</translation>
    </message>
    <message>
        <source>Add a zone to this layer, and paint with it.</source>
        <translation>このレイヤーにゾーンを追加し、そのゾーンでペイントします。</translation>
    </message>
    <message>
        <source>Remove Zone</source>
        <translation>ゾーンを削除</translation>
    </message>
    <message>
        <source>Its faces go back to zone 0.</source>
        <translation>その面はゾーン 0 に戻ります。</translation>
    </message>
    <message>
        <source>Lock these zones</source>
        <translation>ゾーンをロック</translation>
    </message>
    <message>
        <source>Find Zones then keeps them, and a new garment hides only those that it wholly covers.</source>
        <translation>「ゾーンを検出」でも保持され、新しい衣服は完全に覆うゾーンのみを隠します。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>ゾーン</translation>
    </message>
    <message>
        <source>A layer has at most 32 zones.</source>
        <translation>1 レイヤーのゾーンは最大 32 個です。</translation>
    </message>
    <message>
        <source>Join two that the same garments hide.</source>
        <translation>同じ衣服で隠れる 2 つのゾーンを統合してください。</translation>
    </message>
    <message>
        <source>Finding zones</source>
        <translation>ゾーンの検出</translation>
    </message>
    <message>
        <source>Hem margin</source>
        <translation>裾のマージン</translation>
    </message>
    <message>
        <source>Keep this much more visible beside whatever can be seen.</source>
        <translation>見える部分の周囲を、この幅だけ余分に表示したままにします。</translation>
    </message>
    <message>
        <source>Poke depth</source>
        <translation>貫通の深さ</translation>
    </message>
    <message>
        <source>Skin that comes through a garment by less than this counts as covered.</source>
        <translation>衣服からの貫通がこれより浅い肌は、覆われているとみなします。</translation>
    </message>
    <message>
        <source>Ignore below</source>
        <translation>無視する角度</translation>
    </message>
    <message>
        <source>Glimpses along the skin at less than this angle, as down a sleeve, do not keep it visible. Larger hides more; 0 is strict.</source>
        <translation>袖の中をのぞくときのように、この角度未満で肌に沿って見えるだけなら表示を残しません。大きいほど多く隠れ、0 は厳密です。</translation>
    </message>
    <message>
        <source>Zones as 32 bands of U</source>
        <translation>U の 32 本の帯としてのゾーン</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>読み込み元</translation>
    </message>
    <message>
        <source>Take every layer&apos;s zones from a UV set that the model already has.</source>
        <translation>モデルの既存の UV セットから、全レイヤーのゾーンを取得します。</translation>
    </message>
    <message>
        <source>Choose a UV set…</source>
        <translation>UV セットを選択…</translation>
    </message>
    <message>
        <source>UV set %1</source>
        <translation>UV セット %1</translation>
    </message>
    <message>
        <source>Also write to</source>
        <translation>追加の出力先</translation>
    </message>
    <message>
        <source>A UV set, counted from 0, for shaders that expect this layout.</source>
        <translation>このレイアウトを前提とするシェーダー用の UV セットです。0 から数えます。</translation>
    </message>
    <message>
        <source>No UV set</source>
        <translation>UV セットなし</translation>
    </message>
</context>
</TS>
