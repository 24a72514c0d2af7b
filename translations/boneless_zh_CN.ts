<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>The socket &quot;%1&quot; is %2 from the surface, and follows the nearest spot on it. If the model&apos;s scale or start pose changed, place it again.</source>
        <translation>插槽 &quot;%1&quot; 距表面 %2，将跟随表面上最近的点。如果模型的缩放或起始姿势已更改，请重新放置。</translation>
    </message>
    <message>
        <source>Making LODs</source>
        <translation>正在生成 LOD</translation>
    </message>
    <message>
        <source>piece %1 of &quot;%2&quot; by %3</source>
        <translation>&quot;%2&quot; 的分块 %1（偏差 %3）</translation>
    </message>
    <message>
        <source>%1 of %2 pieces do not move rigidly in the baked frames: %3. The relative mode plays any deformation.</source>
        <translation>%2 个分块中有 %1 个在烘焙帧中不是刚性运动：%3。relative 模式可播放任何变形。</translation>
    </message>
    <message>
        <source>The model is not animated, so the bake holds one still frame. Add motion with --clips-from, --cache or --particles.</source>
        <translation>模型没有动画，因此烘焙结果只有一个静止帧。请用 --clips-from、--cache 或 --particles 添加运动。</translation>
    </message>
    <message>
        <source>The event &quot;%1&quot; comes after the end of &quot;%2&quot;, and never fires.</source>
        <translation>事件 &quot;%1&quot; 位于 &quot;%2&quot; 结束之后，永远不会触发。</translation>
    </message>
    <message>
        <source>The range of &quot;%1&quot; is cut short, since its source ends at frame %2.</source>
        <translation>&quot;%1&quot; 的范围已缩短，因为其源在第 %2 帧结束。</translation>
    </message>
    <message>
        <source>The error of %1 exceeds the maximum of %2. Use more frames, the float encoding or the relative mode.</source>
        <translation>误差 %1 超过上限 %2。请增加帧数，或使用 float 编码或 relative 模式。</translation>
    </message>
    <message>
        <source>Bones cannot play the morphs %1, so %2 vertices get corrections. --corrections off drops them.</source>
        <translation>骨骼无法播放形变 %1，因此为 %2 个顶点添加了修正。--corrections off 可将其去除。</translation>
    </message>
    <message>
        <source>It is exact only for pieces that do not bend.</source>
        <translation>仅对不弯曲的分块是精确的。</translation>
    </message>
    <message>
        <source>Trying %1, %2</source>
        <translation>正在尝试 %1、%2</translation>
    </message>
    <message>
        <source>the texture&apos;s size</source>
        <translation>纹理尺寸</translation>
    </message>
    <message>
        <source>the texel reads</source>
        <translation>纹素读取次数</translation>
    </message>
    <message>
        <source>the time step</source>
        <translation>时间步长</translation>
    </message>
    <message>
        <source>the encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>the parts, which need bones to ride on</source>
        <translation>需要依附骨骼的部件</translation>
    </message>
    <message>
        <source>the precision of floats</source>
        <translation>浮点精度</translation>
    </message>
    <message>
        <source>%1, with %2 fitted bones</source>
        <translation>%1（拟合 %2 根骨骼）</translation>
    </message>
    <message>
        <source>%1, with corrections for %2 vertices</source>
        <translation>%1（修正 %2 个顶点）</translation>
    </message>
    <message>
        <source>Nothing stays within %1, given %2; the nearest is %3, in %4 frames for the source&apos;s %5.</source>
        <translation>受%2所限，没有方案能保持在 %1 以内；最接近的是 %3，用 %4 帧表示源的 %5 帧。</translation>
    </message>
    <message>
        <source>The smallest bake within %1, and the cheapest to draw at that size, is %2, in %3 frames for the source&apos;s %4.</source>
        <translation>误差在 %1 以内、体积最小且同等体积下绘制开销最低的烘焙是 %2，用 %3 帧表示源的 %4 帧。</translation>
    </message>
    <message>
        <source>The channel map would overwrite the model&apos;s own UV set %1.</source>
        <translation>通道映射会覆盖模型自身的 UV 集 %1。</translation>
    </message>
    <message>
        <source>Use set %1 or higher.</source>
        <translation>请使用 UV 集 %1 或更高编号。</translation>
    </message>
    <message>
        <source>The mesh&apos;s data UV channels are missing or were changed.</source>
        <translation>网格的数据 UV 通道缺失或已被更改。</translation>
    </message>
    <message>
        <source>Run boneless verify on the folder, or export again.</source>
        <translation>请对该文件夹运行 boneless verify，或重新导出。</translation>
    </message>
    <message>
        <source>It uses all eight UV sets, and the bake needs one.</source>
        <translation>八个 UV 集已全部占用，而烘焙需要一个。</translation>
    </message>
    <message>
        <source>Remove a UV set from the model.</source>
        <translation>请从模型中移除一个 UV 集。</translation>
    </message>
    <message>
        <source>Data channel %1 would overwrite the model&apos;s own UVs.</source>
        <translation>数据通道 %1 会覆盖模型自身的 UV。</translation>
    </message>
    <message>
        <source>Use --data-channel %1 or higher, or remove that UV set from the model.</source>
        <translation>请使用 --data-channel %1 或更高编号，或从模型中移除该 UV 集。</translation>
    </message>
    <message>
        <source>Data channel %1 would overwrite the channel map or the zone bands.</source>
        <translation>数据通道 %1 会覆盖通道映射或区域条带。</translation>
    </message>
    <message>
        <source>Use --data-channel %1 or higher.</source>
        <translation>请使用 --data-channel %1 或更高编号。</translation>
    </message>
    <message>
        <source>The motion, its corrections and the paint need a UV set each, and from set %1 there are too few.</source>
        <translation>运动、修正和绘制数据各需一个 UV 集，而从 UV 集 %1 起数量不足。</translation>
    </message>
    <message>
        <source>Free a UV set, or use a lower --data-channel.</source>
        <translation>请腾出一个 UV 集，或调低 --data-channel。</translation>
    </message>
    <message>
        <source>distinct sets of skin weights</source>
        <translation>蒙皮权重组合数</translation>
    </message>
    <message>
        <source>distinct vertices to store in every frame</source>
        <translation>每帧需存储的不同顶点数</translation>
    </message>
    <message>
        <source>The skeletal mode keeps a skeleton&apos;s clips as they are, so it takes no simulation and no --root-motion.</source>
        <translation>skeletal 模式会原样保留骨架的剪辑，因此不接受模拟和 --root-motion。</translation>
    </message>
    <message>
        <source>Use a baked mode, on which zones also work.</source>
        <translation>请使用烘焙类模式，区域同样可用。</translation>
    </message>
    <message>
        <source>There are no parts, so the mesh stands still. Make some in the editor&apos;s Parts tab.</source>
        <translation>没有部件，因此网格静止不动。请在编辑器的“部件”选项卡中创建。</translation>
    </message>
    <message>
        <source>glTF has no dual quaternions, and no skin that moves with its own node, so the export deforms differently from the source. The relative mode is exact.</source>
        <translation>glTF 不支持对偶四元数，也不支持随自身节点移动的蒙皮，因此导出结果的变形与源不同。relative 模式是精确的。</translation>
    </message>
    <message>
        <source>Measuring the error</source>
        <translation>正在测量误差</translation>
    </message>
    <message>
        <source>The parts can move without limit.</source>
        <translation>部件可能无限制地移动。</translation>
    </message>
    <message>
        <source>Lower their amplitudes.</source>
        <translation>请降低其幅度。</translation>
    </message>
    <message>
        <source>Measuring the parts</source>
        <translation>正在测量部件</translation>
    </message>
    <message>
        <source>With the parts, the error of %1 exceeds the maximum. Use the float encoding, or soften the curves&apos; sharpest keys.</source>
        <translation>加上部件后，误差 %1 超过上限。请使用 float 编码，或放缓曲线中最陡的关键帧。</translation>
    </message>
    <message>
        <source>Nothing moves with %1 yet. Pick faces, or paint weights.</source>
        <translation>还没有任何内容随 %1 运动。请拾取面或绘制权重。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; names the object &quot;%2&quot;, which the model lacks.</source>
        <translation>层 &quot;%1&quot; 指定的对象 &quot;%2&quot; 不在模型中。</translation>
    </message>
    <message>
        <source>The fitted bones rest in another pose than the one that the pivots were placed in. Make the model&apos;s first frame its bind pose.</source>
        <translation>拟合骨骼的静止姿势与放置轴心时的姿势不同。请将模型的第一帧设为绑定姿势。</translation>
    </message>
    <message>
        <source>The skeletal mode adds only zones, and this project has parts.</source>
        <translation>skeletal 模式只添加区域，而此项目含有部件。</translation>
    </message>
    <message>
        <source>Use --mode skin, or remove the parts.</source>
        <translation>请使用 --mode skin，或移除部件。</translation>
    </message>
    <message>
        <source>Applying the paint</source>
        <translation>正在应用绘制数据</translation>
    </message>
    <message>
        <source>The parts mode leaves out the model&apos;s own clips. The skin mode plays both.</source>
        <translation>parts 模式会略去模型自身的剪辑。skin 模式两者都能播放。</translation>
    </message>
    <message>
        <source>pieces with pivots of their own</source>
        <translation>带独立轴心的分块数</translation>
    </message>
    <message>
        <source>distinct sets of part weights</source>
        <translation>部件权重组合数</translation>
    </message>
    <message>
        <source>frames to bake</source>
        <translation>要烘焙的帧数</translation>
    </message>
    <message>
        <source>It has no bone &quot;%1&quot; for a socket.</source>
        <translation>没有可用于插槽的骨骼 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Choose among %1.</source>
        <translation>请从 %1 中选择。</translation>
    </message>
    <message>
        <source>It has no piece %1 for a socket.</source>
        <translation>没有可用于插槽的分块 %1。</translation>
    </message>
    <message>
        <source>Choose a number from 0 to %1.</source>
        <translation>请选择 0 到 %1 之间的编号。</translation>
    </message>
    <message>
        <source>The size %1 exceeds the maximum of %2.</source>
        <translation>尺寸 %1 超过上限 %2。</translation>
    </message>
    <message>
        <source>Add --max-size %1.</source>
        <translation>请添加 --max-size %1。</translation>
    </message>
    <message>
        <source>The pivots and curves of the parts do not fit the texture.</source>
        <translation>纹理容纳不下部件的轴心和曲线。</translation>
    </message>
    <message>
        <source>Allow a size of %1x%2.</source>
        <translation>请允许 %1x%2 的尺寸。</translation>
    </message>
    <message>
        <source>fewer clips</source>
        <translation>减少剪辑</translation>
    </message>
    <message>
        <source>fewer clips, or --mode skin or rigid</source>
        <translation>减少剪辑，或使用 --mode skin 或 rigid</translation>
    </message>
    <message>
        <source>The bake has %1 frames, and only %2 fit %3.</source>
        <translation>烘焙共有 %1 帧，而 %3 只能容纳 %2 帧。</translation>
    </message>
    <message>
        <source>within the maximum size of %1</source>
        <translation>最大尺寸 %1</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>请采用以下方法之一：%1。</translation>
    </message>
    <message>
        <source>Encoding transforms</source>
        <translation>正在编码变换</translation>
    </message>
    <message>
        <source>It is a simulation, which has no bones for the skin mode.</source>
        <translation>这是模拟，没有 skin 模式所需的骨骼。</translation>
    </message>
    <message>
        <source>Fit some with --bones, or use --mode rigid for solid pieces, or --mode relative.</source>
        <translation>请用 --bones 拟合骨骼，或对刚性分块使用 --mode rigid，或使用 --mode relative。</translation>
    </message>
    <message>
        <source>The morphs %1 are lost in %2 mode. The relative mode keeps them, and so does a skin with corrections.</source>
        <translation>形变 %1 在 %2 模式下会丢失。relative 模式或带修正的蒙皮可以保留它们。</translation>
    </message>
    <message>
        <source>Dual-quaternion skinning plays as linear skinning in skin mode. The relative mode keeps it.</source>
        <translation>在 skin 模式下，对偶四元数蒙皮会按线性蒙皮播放。relative 模式可以保留它。</translation>
    </message>
    <message>
        <source>Vertices have up to %1 influences, of which only the heaviest %2 are kept.</source>
        <translation>顶点最多受 %1 根骨骼影响，只保留权重最大的 %2 根。</translation>
    </message>
    <message>
        <source>It has %1 bones, and the skin mode blends at most %2.</source>
        <translation>共有 %1 根骨骼，而 skin 模式最多混合 %2 根。</translation>
    </message>
    <message>
        <source>Use --mode rigid or --mode relative.</source>
        <translation>请使用 --mode rigid 或 --mode relative。</translation>
    </message>
    <message>
        <source>The components %1 lose some of the motion, which needs %2.</source>
        <translation>分量 %1 会丢失部分运动，需要使用 %2。</translation>
    </message>
    <message>
        <source>Parts cannot stack on the %1 mode, which holds no rotation to carry them.</source>
        <translation>%1 模式不含可带动部件的旋转，因此无法叠加部件。</translation>
    </message>
    <message>
        <source>Use --mode skin, with --bones to fit a skin to any motion.</source>
        <translation>请使用 --mode skin，并可用 --bones 为任意运动拟合蒙皮。</translation>
    </message>
    <message>
        <source>Encoding frames</source>
        <translation>正在编码帧</translation>
    </message>
    <message>
        <source>Finding ranges</source>
        <translation>正在计算数值范围</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>内容提前结束</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The file is damaged: %1.</source>
        <translation>文件已损坏：%1。</translation>
    </message>
    <message>
        <source>Export or copy it again.</source>
        <translation>请重新导出或复制。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Use fewer frames, clips or meshes.</source>
        <translation>请减少帧、剪辑或网格。</translation>
    </message>
    <message>
        <source>It could not be processed: %1.</source>
        <translation>无法处理：%1。</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>Check its name and folder.</source>
        <translation>请检查文件名和文件夹。</translation>
    </message>
    <message>
        <source>It is a folder or a device, not a file.</source>
        <translation>这是文件夹或设备，不是文件。</translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation>请指定一个文件。</translation>
    </message>
    <message>
        <source>The file may not be read.</source>
        <translation>无权读取该文件。</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>请检查其权限。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>Check the disk.</source>
        <translation>请检查磁盘。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>Check the folder, its permissions and the free space.</source>
        <translation>请检查文件夹、权限和可用空间。</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>无法创建文件夹。</translation>
    </message>
    <message>
        <source>Check that no file has its name, and that you may write there.</source>
        <translation>请确认没有同名文件，且有写入权限。</translation>
    </message>
    <message>
        <source>levels of nesting</source>
        <translation>嵌套层数</translation>
    </message>
    <message>
        <source>The JSON is not valid at line %1.</source>
        <translation>JSON 第 %1 行无效。</translation>
    </message>
    <message>
        <source>Look there for a stray or missing comma, quote or bracket, or for a single backslash.</source>
        <translation>请检查该处是否有多余或缺失的逗号、引号、括号，或单个反斜杠。</translation>
    </message>
    <message>
        <source>it holds a number out of range</source>
        <translation>含有超出范围的数字</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>用花括号括起的对象</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>用方括号括起的列表</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>用引号括起的文本</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>介于 %1 到 %2 的数字</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>The top level</source>
        <translation>顶层</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 必须是%2。</translation>
    </message>
    <message>
        <source>%1 is missing; it must be %2.</source>
        <translation>缺少 %1；它必须是%2。</translation>
    </message>
    <message>
        <source>Correct it in a text editor.</source>
        <translation>请在文本编辑器中更正。</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>含 %1 个数字的列表</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>下列值之一：%1</translation>
    </message>
    <message>
        <source>It has %1 %2, and the limit is %3.</source>
        <translation>%2为 %1，而上限为 %3。</translation>
    </message>
    <message>
        <source>Split or reduce it; if it should not be that large, the file is damaged.</source>
        <translation>请拆分或精简；如果本不应这么大，则文件已损坏。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>The folder holds no export: it has no NAME.boneless.json.</source>
        <translation>文件夹中没有导出结果：缺少 NAME.boneless.json。</translation>
    </message>
    <message>
        <source>Name the folder that bake wrote.</source>
        <translation>请指定 bake 写入的文件夹。</translation>
    </message>
    <message>
        <source>The folder holds several exports.</source>
        <translation>文件夹中有多个导出结果。</translation>
    </message>
    <message>
        <source>Name one of %1.</source>
        <translation>请指定 %1 之一。</translation>
    </message>
    <message>
        <source>It is neither PNG nor EXR: it was recompressed into another format, or is damaged.</source>
        <translation>既不是 PNG 也不是 EXR：已被重新压缩为其他格式，或已损坏。</translation>
    </message>
    <message>
        <source>Export again.</source>
        <translation>请重新导出。</translation>
    </message>
    <message>
        <source>The texture was resized from %1x%2 to %3x%4.</source>
        <translation>纹理尺寸已从 %1x%2 调整为 %3x%4。</translation>
    </message>
    <message>
        <source>Export again, and turn off resizing for it.</source>
        <translation>请重新导出，并对其关闭尺寸调整。</translation>
    </message>
    <message>
        <source>Export to another folder, or replace this export with --force.</source>
        <translation>请导出到其他文件夹，或用 --force 替换此导出结果。</translation>
    </message>
    <message>
        <source>The export would replace its own source.</source>
        <translation>导出会替换其自身的源文件。</translation>
    </message>
    <message>
        <source>Export to another folder.</source>
        <translation>请导出到其他文件夹。</translation>
    </message>
    <message>
        <source>This file is in the way, and is not from an earlier export.</source>
        <translation>此文件占用了目标位置，且并非来自之前的导出。</translation>
    </message>
    <message>
        <source>Export to another folder, or replace it with --force.</source>
        <translation>请导出到其他文件夹，或用 --force 替换它。</translation>
    </message>
    <message>
        <source>it was saved with a lossy EXR compression</source>
        <translation>保存时使用了有损 EXR 压缩</translation>
    </message>
    <message>
        <source>its %1 channel is gone</source>
        <translation>%1 通道已丢失</translation>
    </message>
    <message>
        <source>its 32-bit floats were reduced to 16 bits</source>
        <translation>32 位浮点数被降为 16 位</translation>
    </message>
    <message>
        <source>Writing the texture</source>
        <translation>正在写入纹理</translation>
    </message>
    <message>
        <source>bytes of FBX</source>
        <translation>FBX 字节数</translation>
    </message>
    <message>
        <source>Check the folder, its permissions and the free space. The earlier export is as it was.</source>
        <translation>请检查文件夹、权限和可用空间。之前的导出结果保持不变。</translation>
    </message>
    <message>
        <source>Another export is writing to this folder.</source>
        <translation>另一个导出正在写入此文件夹。</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation>请在其完成后重试。</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>无法写入该文件夹。</translation>
    </message>
    <message>
        <source>Check its permissions and the free space.</source>
        <translation>请检查权限和可用空间。</translation>
    </message>
    <message>
        <source>a folder has its name</source>
        <translation>存在同名文件夹</translation>
    </message>
    <message>
        <source>it cannot be replaced</source>
        <translation>无法替换</translation>
    </message>
    <message>
        <source>The mesh cannot be written as GLB.</source>
        <translation>无法将网格写为 GLB。</translation>
    </message>
    <message>
        <source>Use fewer vertices.</source>
        <translation>请减少顶点。</translation>
    </message>
    <message>
        <source>small enough for the texture</source>
        <translation>纹理能容纳的大小</translation>
    </message>
    <message>
        <source>a mode other than auto</source>
        <translation>除 auto 以外的模式</translation>
    </message>
    <message>
        <source>a list of at least one clip</source>
        <translation>至少含一个剪辑的列表</translation>
    </message>
    <message>
        <source>a file name without a folder</source>
        <translation>不含文件夹的文件名</translation>
    </message>
    <message>
        <source>It is not the manifest of an export.</source>
        <translation>这不是导出结果的清单文件。</translation>
    </message>
    <message>
        <source>The export is from a newer Boneless.</source>
        <translation>该导出结果来自更新版本的 Boneless。</translation>
    </message>
    <message>
        <source>Update Boneless to open it.</source>
        <translation>请更新 Boneless 后再打开。</translation>
    </message>
    <message>
        <source>a list of at least one mesh</source>
        <translation>至少含一个网格的列表</translation>
    </message>
    <message>
        <source>a list with an entry for each motion</source>
        <translation>每个运动各有一项的列表</translation>
    </message>
    <message>
        <source>laid out as the mode, the elements and the clips imply</source>
        <translation>与模式、元素和剪辑相符的布局</translation>
    </message>
    <message>
        <source>a list with an entry for each part</source>
        <translation>每个部件各有一项的列表</translation>
    </message>
    <message>
        <source>it cannot be read as PNG (%1)</source>
        <translation>无法按 PNG 读取（%1）</translation>
    </message>
    <message>
        <source>It is a PNG, which cannot hold this encoding.</source>
        <translation>这是 PNG，无法存放此编码。</translation>
    </message>
    <message>
        <source>it is no longer 8-bit RGBA</source>
        <translation>已不再是 8 位 RGBA</translation>
    </message>
    <message>
        <source>%1 is gone from the export.</source>
        <translation>导出结果中缺少 %1。</translation>
    </message>
    <message>
        <source>Export again, and import it as linear data: no sRGB, no compression, no resizing.</source>
        <translation>请重新导出，并作为线性数据导入：不用 sRGB、不压缩、不调整尺寸。</translation>
    </message>
    <message>
        <source>The texture&apos;s values are intact, but it has gained a colour profile, by which some importers change its gamma.</source>
        <translation>纹理的数值完好，但被加上了颜色配置文件，某些导入器会据此改变其伽马。</translation>
    </message>
    <message>
        <source>The texture was flipped upside down.</source>
        <translation>纹理被上下翻转了。</translation>
    </message>
    <message>
        <source>The texture&apos;s gamma was changed, as by an sRGB conversion.</source>
        <translation>纹理的伽马已被更改，例如经过了 sRGB 转换。</translation>
    </message>
    <message>
        <source>The texture&apos;s values changed: it was recompressed with loss, edited, or is from another bake.</source>
        <translation>纹理的数值已改变：它经过了有损重新压缩或编辑，或来自另一次烘焙。</translation>
    </message>
    <message>
        <source>The texture was recompressed with loss: %1.</source>
        <translation>纹理经过了有损重新压缩：%1。</translation>
    </message>
    <message>
        <source>Export again, and keep all UV sets unquantised in later tools.</source>
        <translation>请重新导出，并且不要在后续工具中量化任何 UV 集。</translation>
    </message>
    <message>
        <source>The mesh has lost UV channels: it has %1, and needs %2.</source>
        <translation>网格丢失了 UV 通道：现有 %1 个，需要 %2 个。</translation>
    </message>
    <message>
        <source>The mesh is from another bake, or was reshaped.</source>
        <translation>网格来自另一次烘焙，或形状已被修改。</translation>
    </message>
    <message>
        <source>Export again, and keep the mesh with its texture.</source>
        <translation>请重新导出，并让网格与其纹理配套使用。</translation>
    </message>
    <message>
        <source>The mesh&apos;s data UV channels were rounded, rescaled or overwritten.</source>
        <translation>网格的数据 UV 通道已被舍入、缩放或覆盖。</translation>
    </message>
    <message>
        <source>The shader&apos;s constants disagree with the manifest: %1.</source>
        <translation>着色器的常量与清单文件不一致：%1。</translation>
    </message>
    <message>
        <source>Export again, and keep the shader with its texture.</source>
        <translation>请重新导出，并让着色器与其纹理配套使用。</translation>
    </message>
    <message>
        <source>The source %1 is not here, so it was not compared.</source>
        <translation>找不到源 %1，因此未作比较。</translation>
    </message>
    <message>
        <source>The source has changed since this export.</source>
        <translation>源在此次导出之后已更改。</translation>
    </message>
    <message>
        <source>Finding hinges and slides</source>
        <translation>正在查找铰链和滑动</translation>
    </message>
    <message>
        <source>bone-frames</source>
        <translation>骨骼数与帧数之积</translation>
    </message>
    <message>
        <source>Sampling bones</source>
        <translation>正在采样骨骼</translation>
    </message>
    <message>
        <source>The joint &quot;%1&quot; would need %2 curves, and a part has at most %3.</source>
        <translation>关节 &quot;%1&quot; 需要 %2 条曲线，而一个部件最多 %3 条。</translation>
    </message>
    <message>
        <source>Choose fewer clips, or use the skin mode.</source>
        <translation>请减少剪辑，或使用 skin 模式。</translation>
    </message>
    <message>
        <source>It is a simulation, which has no joints to make parts of.</source>
        <translation>这是模拟，没有可转为部件的关节。</translation>
    </message>
    <message>
        <source>Use --mode auto.</source>
        <translation>请使用 --mode auto。</translation>
    </message>
    <message>
        <source>Fitting pieces</source>
        <translation>正在拟合分块</translation>
    </message>
    <message>
        <source>vertex-frames to fit bones to</source>
        <translation>用于拟合骨骼的顶点数与帧数之积</translation>
    </message>
    <message>
        <source>Sampling the motion</source>
        <translation>正在采样运动</translation>
    </message>
    <message>
        <source>Fitting bones</source>
        <translation>正在拟合骨骼</translation>
    </message>
    <message>
        <source>a transform is not a number</source>
        <translation>某个变换不是数字</translation>
    </message>
    <message>
        <source>This format needs boneless-assimp, which is missing.</source>
        <translation>此格式需要 boneless-assimp，但找不到该程序。</translation>
    </message>
    <message>
        <source>Keep it in the same folder as Boneless.</source>
        <translation>请将它与 Boneless 放在同一文件夹中。</translation>
    </message>
    <message>
        <source>No temporary folder can be made.</source>
        <translation>无法创建临时文件夹。</translation>
    </message>
    <message>
        <source>Check the free space.</source>
        <translation>请检查可用空间。</translation>
    </message>
    <message>
        <source>reading it did not end within %1 seconds</source>
        <translation>读取未在 %1 秒内结束</translation>
    </message>
    <message>
        <source>it crashed the reader for its format</source>
        <translation>它导致该格式的读取程序崩溃</translation>
    </message>
    <message>
        <source>This format opens through Blender, and &quot;%1&quot; was not found.</source>
        <translation>此格式需通过 Blender 打开，但找不到 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>This build of Blender cannot read .%1 files.</source>
        <translation>此 Blender 版本无法读取 .%1 文件。</translation>
    </message>
    <message>
        <source>The vertex count of &quot;%1&quot; changes at frame %2.</source>
        <translation>&quot;%1&quot; 的顶点数在第 %2 帧发生变化。</translation>
    </message>
    <message>
        <source>Remove or apply the modifier that adds and removes vertices.</source>
        <translation>请移除或应用会增删顶点的修改器。</translation>
    </message>
    <message>
        <source>Blender could not open it: %1.</source>
        <translation>Blender 无法打开它：%1。</translation>
    </message>
    <message>
        <source>If it is from a newer Blender, name that one with --blender; otherwise save it again.</source>
        <translation>如果它来自更新的 Blender，请用 --blender 指定该版本；否则请重新保存。</translation>
    </message>
    <message>
        <source>On %1, modifiers below the armature are applied before it, so bends differ a little from Blender&apos;s. Move the armature to the end of the stack.</source>
        <translation>在 %1 上，骨架下方的修改器会先于骨架应用，因此弯曲效果与 Blender 略有不同。请将骨架修改器移到堆栈末尾。</translation>
    </message>
    <message>
        <source>No temporary folder can be made for Blender.</source>
        <translation>无法为 Blender 创建临时文件夹。</translation>
    </message>
    <message>
        <source>Blender did not finish with it in 30 minutes.</source>
        <translation>Blender 未能在 30 分钟内处理完。</translation>
    </message>
    <message>
        <source>Blender stopped while reading it.</source>
        <translation>Blender 在读取时停止了运行。</translation>
    </message>
    <message>
        <source>The cache has %1 points and the mesh has %2, and its first frame does not lie on the mesh.</source>
        <translation>缓存有 %1 个点，网格有 %2 个，且缓存的第一帧不在网格上。</translation>
    </message>
    <message>
        <source>Export both from the same object, the mesh as OBJ or FBX or at the cache&apos;s first frame.</source>
        <translation>请从同一对象导出两者，网格导出为 OBJ 或 FBX，或在缓存的第一帧导出。</translation>
    </message>
    <message>
        <source>The cache has no points for %1, which it leaves still.</source>
        <translation>缓存中没有 %1 的点，因此其保持静止。</translation>
    </message>
    <message>
        <source>its header gives no points or no frames</source>
        <translation>文件头中没有点或没有帧</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>it ends too early, after %1 of its %2 frames</source>
        <translation>内容提前结束，%2 帧中只有 %1 帧</translation>
    </message>
    <message>
        <source>Point %1 of frame %2 is not a number (NaN or infinite).</source>
        <translation>第 %2 帧的点 %1 不是数字（NaN 或无穷大）。</translation>
    </message>
    <message>
        <source>The simulation may have blown up there: mend it, and export it again.</source>
        <translation>模拟可能在该处发散：请修复后重新导出。</translation>
    </message>
    <message>
        <source>it does not start as a PC2 file does</source>
        <translation>开头不符合 PC2 文件格式</translation>
    </message>
    <message>
        <source>its start frame or sample rate makes no sense</source>
        <translation>起始帧或采样率无效</translation>
    </message>
    <message>
        <source>It is not a point cache that can be read.</source>
        <translation>这不是可读取的点缓存。</translation>
    </message>
    <message>
        <source>Export the cache as PC2, MDD or numbered OBJ files.</source>
        <translation>请将缓存导出为 PC2、MDD 或带编号的 OBJ 文件。</translation>
    </message>
    <message>
        <source>It holds no animation.</source>
        <translation>其中没有动画。</translation>
    </message>
    <message>
        <source>Export it again with its animation.</source>
        <translation>请连同动画重新导出。</translation>
    </message>
    <message>
        <source>None of its bones (%1) is in the model.</source>
        <translation>其骨骼（%1）均不在模型中。</translation>
    </message>
    <message>
        <source>Use clips made for this rig, or give the bones the same names.</source>
        <translation>请使用为此绑定制作的剪辑，或使骨骼名称一致。</translation>
    </message>
    <message>
        <source>%1 moves bones that the model lacks: %2.</source>
        <translation>%1 驱动了模型中没有的骨骼：%2。</translation>
    </message>
    <message>
        <source>line %1 is not valid FBX</source>
        <translation>第 %1 行不是有效的 FBX</translation>
    </message>
    <message>
        <source>It is big-endian FBX.</source>
        <translation>这是大端序 FBX。</translation>
    </message>
    <message>
        <source>Export it again on a current computer.</source>
        <translation>请在较新的计算机上重新导出。</translation>
    </message>
    <message>
        <source>bytes of unpacked data</source>
        <translation>解压后的数据字节数</translation>
    </message>
    <message>
        <source>a record overruns its own length</source>
        <translation>某条记录超出了自身长度</translation>
    </message>
    <message>
        <source>a value has an unknown type</source>
        <translation>某个值的类型未知</translation>
    </message>
    <message>
        <source>an array is shorter than it claims</source>
        <translation>某个数组比声明的短</translation>
    </message>
    <message>
        <source>a compressed array cannot be unpacked</source>
        <translation>某个压缩数组无法解压</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>关键帧数</translation>
    </message>
    <message>
        <source>The %1 of &quot;%2&quot; is animated, and plays as if it were not. Bake the animation into plain translation, rotation and scale.</source>
        <translation>&quot;%2&quot; 的 %1 带有动画，但播放时不会生效。请将动画烘焙为普通的平移、旋转和缩放。</translation>
    </message>
    <message>
        <source>a curve of &quot;%1&quot; has more or fewer values than keys</source>
        <translation>&quot;%1&quot; 的某条曲线的数值与关键帧数量不符</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has keys with ease (velocity), which is ignored. Export with Bake Animation on.</source>
        <translation>&quot;%1&quot; 的关键帧带有缓动（速度），将被忽略。请开启“烘焙动画”后导出。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a curve that cycles or continues beyond its keys, where it holds still instead. Export with Bake Animation on.</source>
        <translation>&quot;%1&quot; 有曲线在关键帧范围外循环或延续，播放时在范围外将保持静止。请开启“烘焙动画”后导出。</translation>
    </message>
    <message>
        <source>It is in the old FBX %1 format.</source>
        <translation>这是旧的 FBX %1 格式。</translation>
    </message>
    <message>
        <source>Export it as FBX 2011 or later.</source>
        <translation>请导出为 FBX 2011 或更高版本。</translation>
    </message>
    <message>
        <source>it is not FBX, or it ends too early</source>
        <translation>不是 FBX，或内容提前结束</translation>
    </message>
    <message>
        <source>face corners</source>
        <translation>面拐角数</translation>
    </message>
    <message>
        <source>a face&apos;s index names a vertex that does not exist</source>
        <translation>某个面的索引指向不存在的顶点</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a bad index to a vertex</source>
        <translation>&quot;%1&quot; 含有无效的顶点索引</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several skins, and only the first plays. Merge them before exporting.</source>
        <translation>&quot;%1&quot; 有多个蒙皮，只会播放第一个。请在导出前合并。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has additive skin weights, which play as normalised ones. Normalise them before exporting.</source>
        <translation>&quot;%1&quot; 使用叠加式蒙皮权重，将按归一化权重播放。请在导出前归一化。</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>顶点数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a NURBS surface, and is left out. Convert it to polygons before exporting.</source>
        <translation>&quot;%1&quot; 是 NURBS 曲面，已略去。请在导出前转换为多边形。</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>The cache of &quot;%1&quot;, &quot;%2&quot;, is missing or is not PC2, so the mesh holds still. Add a PC2 or MDD file with --cache.</source>
        <translation>&quot;%1&quot; 的缓存 &quot;%2&quot; 缺失或不是 PC2，因此网格保持静止。请用 --cache 添加 PC2 或 MDD 文件。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is moved by the constraint &quot;%2&quot;, which is not played. Export with Bake Animation on.</source>
        <translation>&quot;%1&quot; 由约束 &quot;%2&quot; 驱动，该约束不会播放。请开启“烘焙动画”后导出。</translation>
    </message>
    <message>
        <source>None of its bones, such as %1, is in the model.</source>
        <translation>其骨骼（如 %1）均不在模型中。</translation>
    </message>
    <message>
        <source>Export the garment with the body&apos;s skeleton.</source>
        <translation>请连同身体的骨架导出衣物。</translation>
    </message>
    <message>
        <source>The bones %1 of %2 are not in the model, and only follow their parents.</source>
        <translation>%2 的骨骼 %1 不在模型中，只会跟随其父级。</translation>
    </message>
    <message>
        <source>its Draco data cannot be decoded</source>
        <translation>Draco 数据无法解码</translation>
    </message>
    <message>
        <source>its meshopt data cannot be decoded</source>
        <translation>meshopt 数据无法解码</translation>
    </message>
    <message>
        <source>It is glTF version %1.</source>
        <translation>这是 glTF %1 版本。</translation>
    </message>
    <message>
        <source>Export it as glTF 2.0.</source>
        <translation>请导出为 glTF 2.0。</translation>
    </message>
    <message>
        <source>It requires the glTF extension %1, which is not supported.</source>
        <translation>它需要不受支持的 glTF 扩展 %1。</translation>
    </message>
    <message>
        <source>Export it without that extension.</source>
        <translation>请在导出时不使用该扩展。</translation>
    </message>
    <message>
        <source>Its data file &quot;%1&quot; is missing.</source>
        <translation>缺少数据文件 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Put it beside the .gltf file.</source>
        <translation>请将它放在 .gltf 文件旁。</translation>
    </message>
    <message>
        <source>its binary data ends too early</source>
        <translation>二进制数据提前结束</translation>
    </message>
    <message>
        <source>a mesh has a bad index to its data</source>
        <translation>某个网格的数据索引无效</translation>
    </message>
    <message>
        <source>an accessor reaches past the end of its data</source>
        <translation>某个访问器超出了数据末尾</translation>
    </message>
    <message>
        <source>an accessor has an unknown number type</source>
        <translation>某个访问器的数字类型未知</translation>
    </message>
    <message>
        <source>its structure is not that of glTF</source>
        <translation>结构不符合 glTF</translation>
    </message>
    <message>
        <source>an accessor has the wrong type for its use</source>
        <translation>某个访问器的类型与用途不符</translation>
    </message>
    <message>
        <source>vertices or values in one array</source>
        <translation>单个数组中的顶点或数值个数</translation>
    </message>
    <message>
        <source>a sparse accessor has a bad index</source>
        <translation>某个稀疏访问器的索引无效</translation>
    </message>
    <message>
        <source>it has a bad index, %1, into a list of %2</source>
        <translation>索引 %1 对于长度为 %2 的列表无效</translation>
    </message>
    <message>
        <source>a mesh&apos;s arrays differ in length</source>
        <translation>某个网格的各数组长度不一致</translation>
    </message>
    <message>
        <source>The points and lines of &quot;%1&quot; are left out; only faces are baked.</source>
        <translation>已略去 &quot;%1&quot; 的点和线；只烘焙面。</translation>
    </message>
    <message>
        <source>an animation has fewer values than keys</source>
        <translation>某个动画的数值少于关键帧</translation>
    </message>
    <message>
        <source>its hierarchy has a cycle, or a node with two parents</source>
        <translation>层级中有循环，或某个节点有两个父级</translation>
    </message>
    <message>
        <source>a skin has fewer matrices than joints</source>
        <translation>某个蒙皮的矩阵少于关节</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>对象数</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is left out. %2</source>
        <translation>已略去纹理 &quot;%1&quot;。%2</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; was not found. Put it beside the model.</source>
        <translation>找不到纹理 &quot;%1&quot;。请将它放在模型旁。</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; cannot be read. Save it as PNG or JPEG.</source>
        <translation>无法读取纹理 &quot;%1&quot;。请保存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>A point cache holds no faces.</source>
        <translation>点缓存不含面。</translation>
    </message>
    <message>
        <source>Open its mesh, and add this file with --cache.</source>
        <translation>请打开其网格，再用 --cache 添加此文件。</translation>
    </message>
    <message>
        <source>Only the program that wrote this scene can read it.</source>
        <translation>只有创建此场景的程序才能读取它。</translation>
    </message>
    <message>
        <source>Export it as FBX or glTF.</source>
        <translation>请导出为 FBX 或 glTF。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>It has no mesh named &quot;%1&quot;.</source>
        <translation>没有名为 &quot;%1&quot; 的网格。</translation>
    </message>
    <message>
        <source>It holds no faces: it is cut short, is not OBJ, or has only points and lines.</source>
        <translation>其中没有面：文件被截断、不是 OBJ，或只有点和线。</translation>
    </message>
    <message>
        <source>Export it again with faces.</source>
        <translation>请连同面重新导出。</translation>
    </message>
    <message>
        <source>vertices or more</source>
        <translation>顶点数至少</translation>
    </message>
    <message>
        <source>has a face with the bad index %1</source>
        <translation>有一个面使用了无效索引 %1</translation>
    </message>
    <message>
        <source>has a face corner without a vertex</source>
        <translation>有一个面拐角没有顶点</translation>
    </message>
    <message>
        <source>has a face with fewer than three corners</source>
        <translation>有一个面少于三个拐角</translation>
    </message>
    <message>
        <source>The material file &quot;%1&quot; was not found. Put it beside the model.</source>
        <translation>找不到材质文件 &quot;%1&quot;。请将它放在模型旁。</translation>
    </message>
    <message>
        <source>The material file &quot;%1&quot; is left out. %2</source>
        <translation>已略去材质文件 &quot;%1&quot;。%2</translation>
    </message>
    <message>
        <source>Name the frames like cloth_0001.obj.</source>
        <translation>请按 cloth_0001.obj 的形式为各帧命名。</translation>
    </message>
    <message>
        <source>Reading the OBJ sequence</source>
        <translation>正在读取 OBJ 序列</translation>
    </message>
    <message>
        <source>The vertex count changes at frame %1, from %2 to %3.</source>
        <translation>顶点数在第 %1 帧从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>Export the same vertices in every frame; or, if these files are separate models, add --no-sequence.</source>
        <translation>请在每帧导出相同的顶点；如果这些文件是各自独立的模型，请添加 --no-sequence。</translation>
    </message>
    <message>
        <source>A particle asks for the mesh &quot;%1&quot;, which the model lacks.</source>
        <translation>某个粒子需要的网格 &quot;%1&quot; 不在模型中。</translation>
    </message>
    <message>
        <source>Use the name or the number, from 0, of one of the model&apos;s meshes.</source>
        <translation>请使用模型中某个网格的名称或编号（从 0 起）。</translation>
    </message>
    <message>
        <source>vertices or more, over all particles</source>
        <translation>所有粒子的顶点总数至少</translation>
    </message>
    <message>
        <source>Every particle has a scale of zero at the start.</source>
        <translation>所有粒子在开始时的缩放均为零。</translation>
    </message>
    <message>
        <source>Start the animation where the particles are whole.</source>
        <translation>请让动画从粒子大小完整处开始。</translation>
    </message>
    <message>
        <source>It holds no animated objects to use as particles.</source>
        <translation>其中没有可用作粒子的动画对象。</translation>
    </message>
    <message>
        <source>The model&apos;s own animation is left out, since it follows the particles.</source>
        <translation>模型跟随粒子运动，因此已略去其自身的动画。</translation>
    </message>
    <message>
        <source>No row names the columns of a particle table.</source>
        <translation>没有任何一行给出粒子表的列名。</translation>
    </message>
    <message>
        <source>Start the table with the row: frame, id, x, y, z.</source>
        <translation>请以此行作为表的开头：frame, id, x, y, z。</translation>
    </message>
    <message>
        <source>The table has no column &quot;%1&quot;.</source>
        <translation>表中没有 &quot;%1&quot; 列。</translation>
    </message>
    <message>
        <source>Add it, or correct its name in the header row.</source>
        <translation>请添加该列，或在标题行中更正其名称。</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; in column %2, where a number belongs</source>
        <translation>的 %2 列应为数字，实际为 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Row %1 %2.</source>
        <translation>第 %1 行%2。</translation>
    </message>
    <message>
        <source>Correct or delete that row.</source>
        <translation>请更正或删除该行。</translation>
    </message>
    <message>
        <source>has more values than the header has names; decimal commas need quotes or semicolons between the values</source>
        <translation>的值多于标题行的名称；用逗号作小数点时，需加引号或用分号分隔各值</translation>
    </message>
    <message>
        <source>has no id</source>
        <translation>没有 ID</translation>
    </message>
    <message>
        <source>repeats particle %1 at frame %2</source>
        <translation>重复了第 %2 帧的粒子 %1</translation>
    </message>
    <message>
        <source>The table has a header but no particles.</source>
        <translation>表中有标题行，但没有粒子。</translation>
    </message>
    <message>
        <source>Export it again.</source>
        <translation>请重新导出。</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>粒子数</translation>
    </message>
    <message>
        <source>has too few numbers</source>
        <translation>的数字太少</translation>
    </message>
    <message>
        <source>has &quot;%1&quot;, which is not a number</source>
        <translation>含有非数字的 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>line %1 %2</source>
        <translation>第 %1 行%2</translation>
    </message>
    <message>
        <source>Its vertices move too freely for bones, so the relative mode fits, which stores each in every frame.</source>
        <translation>顶点运动过于自由，骨骼无法表示，因此适合逐帧存储每个顶点的 relative 模式。</translation>
    </message>
    <message>
        <source>%1 fitted bones play this deformation, so the skin mode fits.</source>
        <translation>%1 根拟合骨骼即可播放此变形，因此适合 skin 模式。</translation>
    </message>
    <message>
        <source>Bones move most of it and morphs move %1 vertices, so a skin with corrections fits.</source>
        <translation>大部分由骨骼驱动，另有 %1 个顶点由形变驱动，因此适合带修正的蒙皮。</translation>
    </message>
    <message>
        <source>It moves as %1 solid pieces, so the rigid mode fits.</source>
        <translation>它以 %1 个刚性分块运动，因此适合 rigid 模式。</translation>
    </message>
    <message>
        <source>%1 bones hold its motion, so the skin mode fits.</source>
        <translation>%1 根骨骼即可表示其运动，因此适合 skin 模式。</translation>
    </message>
    <message>
        <source>It has no motion to bake, so the parts mode fits: paint masks and place pivots. Waves and parameters take no memory and no texel reads; a curve takes about 1 kB and 2 reads.</source>
        <translation>没有可烘焙的运动，因此适合 parts 模式：请绘制遮罩并放置轴心。波形和参数不占内存，也不读取纹素；一条曲线约需 1 kB 和 2 次读取。</translation>
    </message>
    <message>
        <source>That takes %1 and up to %2 texel reads a vertex, for any number of instances.</source>
        <translation>无论有多少实例，都只需 %1，每个顶点最多读取纹素 %2 次。</translation>
    </message>
    <message>
        <source>With so few joints it can also become parts, whose curves you can edit and drive from the game.</source>
        <translation>关节很少，因此也可转为部件，其曲线可以编辑并由游戏驱动。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>%1 frames of %2 vertices</source>
        <translation>%1 帧，每帧 %2 个顶点</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 vertices</source>
        <translation>%1 个顶点</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>%1 (parameters: %2)</source>
        <translation>%1（参数：%2）</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>%1 (%2), %3 a vertex</source>
        <translation>%1（%2），每顶点 %3</translation>
    </message>
    <message>
        <source>Texel reads</source>
        <translation>纹素读取</translation>
    </message>
    <message>
        <source>%1 a vertex at most</source>
        <translation>每顶点最多 %1</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>%1 at most, %2 RMS</source>
        <translation>最大 %1，RMS %2</translation>
    </message>
    <message>
        <source>Between frames</source>
        <translation>帧间</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>%1° at most</source>
        <translation>最大 %1°</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>插槽</translation>
    </message>
    <message>
        <source>%1 at most</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>the last frame repeats the first (seam %1)</source>
        <translation>末帧与首帧相同（接缝 %1）</translation>
    </message>
    <message>
        <source>the last frame leads into the first (%1 apart)</source>
        <translation>末帧衔接到首帧（相距 %1）</translation>
    </message>
    <message>
        <source>a single pose</source>
        <translation>单个姿势</translation>
    </message>
    <message>
        <source>jumps by %1 when it loops</source>
        <translation>循环时跳变 %1</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>Frames that fit</source>
        <translation>可容纳帧数</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>%1 (needs %2)</source>
        <translation>%1（需要 %2）</translation>
    </message>
    <message>
        <source>It does not fit.</source>
        <translation>容纳不下。</translation>
    </message>
    <message>
        <source>It has no clip &quot;%1&quot;.</source>
        <translation>没有剪辑 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>It has no parameter &quot;%1&quot;.</source>
        <translation>没有参数 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>It has none.</source>
        <translation>一个也没有。</translation>
    </message>
    <message>
        <source>It has no zone &quot;%1&quot;.</source>
        <translation>没有区域 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Make zones in the editor, or with --find-zones or --zones-from-uv.</source>
        <translation>请在编辑器中或用 --find-zones、--zones-from-uv 创建区域。</translation>
    </message>
    <message>
        <source>Give a zone&apos;s name, or a number from 0 to 31.</source>
        <translation>请提供区域名称，或 0 到 31 之间的编号。</translation>
    </message>
    <message>
        <source>a skin weight is not a number</source>
        <translation>某个蒙皮权重不是数字</translation>
    </message>
    <message>
        <source>a vertex lands millions of kilometres away, or on a value that is not a number</source>
        <translation>某个顶点落在数百万公里之外，或其值不是数字</translation>
    </message>
    <message>
        <source>It holds no mesh.</source>
        <translation>其中没有网格。</translation>
    </message>
    <message>
        <source>If it holds only animation, open the rigged model and add this file with --clips-from.</source>
        <translation>如果其中只有动画，请打开已绑定的模型，再用 --clips-from 添加此文件。</translation>
    </message>
    <message>
        <source>the morph &quot;%1&quot; holds a bad index or a value that is not a number</source>
        <translation>形变 &quot;%1&quot; 含有无效索引或非数字的值</translation>
    </message>
    <message>
        <source>a node&apos;s parent does not exist</source>
        <translation>某个节点的父级不存在</translation>
    </message>
    <message>
        <source>its units or axes make no sense</source>
        <translation>单位或轴向无效</translation>
    </message>
    <message>
        <source>the transform of &quot;%1&quot; is not a number</source>
        <translation>&quot;%1&quot; 的变换不是数字</translation>
    </message>
    <message>
        <source>the cache of &quot;%1&quot; does not fit its mesh</source>
        <translation>&quot;%1&quot; 的缓存与其网格不符</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a joint, morph or material that does not exist or is not a number</source>
        <translation>&quot;%1&quot; 的某个关节、形变或材质不存在或不是数字</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; has keys that are missing, out of order or not numbers</source>
        <translation>剪辑 &quot;%1&quot; 的关键帧缺失、顺序错误或不是数字</translation>
    </message>
    <message>
        <source>frames in one clip</source>
        <translation>单个剪辑的帧数</translation>
    </message>
    <message>
        <source>the material &quot;%1&quot; has a value that makes no sense</source>
        <translation>材质 &quot;%1&quot; 含有无效的值</translation>
    </message>
    <message>
        <source>a vertex position is not a number</source>
        <translation>某个顶点位置不是数字</translation>
    </message>
    <message>
        <source>a vertex colour or UV is not a number</source>
        <translation>某个顶点色或 UV 不是数字</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>三角形数</translation>
    </message>
    <message>
        <source>clips</source>
        <translation>剪辑数</translation>
    </message>
    <message>
        <source>its hierarchy has a cycle, in which a node is its own ancestor</source>
        <translation>层级中有循环，某个节点是自身的祖先</translation>
    </message>
    <message>
        <source>It has no &quot;%1&quot; for a mask to start from.</source>
        <translation>没有可作为遮罩起点的 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Paint the mask instead.</source>
        <translation>请改为绘制遮罩。</translation>
    </message>
    <message>
        <source>Carrying the paint over</source>
        <translation>正在迁移绘制数据</translation>
    </message>
    <message>
        <source>A part or a parameter has no name.</source>
        <translation>某个部件或参数没有名称。</translation>
    </message>
    <message>
        <source>Give it one.</source>
        <translation>请为它命名。</translation>
    </message>
    <message>
        <source>Give one another name.</source>
        <translation>请重命名其中一个。</translation>
    </message>
    <message>
        <source>A motion of the part &quot;%1&quot; %2.</source>
        <translation>部件 &quot;%1&quot; 的某个运动%2。</translation>
    </message>
    <message>
        <source>has an axis of no length</source>
        <translation>的轴长度为零</translation>
    </message>
    <message>
        <source>Give it a direction.</source>
        <translation>请为它指定方向。</translation>
    </message>
    <message>
        <source>uses the parameter &quot;%1&quot;, which does not exist</source>
        <translation>使用了不存在的参数 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Add it to the parameters.</source>
        <translation>请将它添加到参数中。</translation>
    </message>
    <message>
        <source>spins, but does not turn</source>
        <translation>使用了匀速旋转，但类型不是旋转</translation>
    </message>
    <message>
        <source>Use a saw wave to repeat a slide.</source>
        <translation>要重复滑动，请使用锯齿波。</translation>
    </message>
    <message>
        <source>is in a clip named &quot;%1&quot;</source>
        <translation>位于名为 &quot;%1&quot; 的剪辑中</translation>
    </message>
    <message>
        <source>has curve keys out of order</source>
        <translation>的曲线关键帧顺序错误</translation>
    </message>
    <message>
        <source>List them by rising time.</source>
        <translation>请按时间升序排列。</translation>
    </message>
    <message>
        <source>Two parts have the id %1.</source>
        <translation>有两个部件的 ID 都是 %1。</translation>
    </message>
    <message>
        <source>Give one another id, from 1 to 255.</source>
        <translation>请为其中一个指定 1 到 255 之间的其他 ID。</translation>
    </message>
    <message>
        <source>A parent of the part &quot;%1&quot; does not exist.</source>
        <translation>部件 &quot;%1&quot; 的父级不存在。</translation>
    </message>
    <message>
        <source>Give the id of another part, or 0.</source>
        <translation>请提供另一个部件的 ID，或 0。</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; lies inside itself, or more than %2 deep.</source>
        <translation>部件 &quot;%1&quot; 嵌套在自身之内，或深度超过 %2 层。</translation>
    </message>
    <message>
        <source>Give it another parent.</source>
        <translation>请为它指定其他父级。</translation>
    </message>
    <message>
        <source>There can be at most %1 parts.</source>
        <translation>最多只能有 %1 个部件。</translation>
    </message>
    <message>
        <source>Put pieces that move alike in one part, and give each piece its own pivot.</source>
        <translation>请将运动相同的分块放入一个部件，并让每个分块有各自的轴心。</translation>
    </message>
    <message>
        <source>Two parts are named &quot;%1&quot;.</source>
        <translation>有两个部件都名为 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Two parameters are named &quot;%1&quot;.</source>
        <translation>有两个参数都名为 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>The parameter &quot;%1&quot; has no range.</source>
        <translation>参数 &quot;%1&quot; 没有范围。</translation>
    </message>
    <message>
        <source>Make its maximum larger than its minimum.</source>
        <translation>请使其最大值大于最小值。</translation>
    </message>
    <message>
        <source>motions of one part</source>
        <translation>单个部件的运动数</translation>
    </message>
    <message>
        <source>The channel map names the part %1, which does not exist.</source>
        <translation>通道映射指定的部件 %1 不存在。</translation>
    </message>
    <message>
        <source>Give the id of a part, or 0.</source>
        <translation>请提供某个部件的 ID，或 0。</translation>
    </message>
    <message>
        <source>The channel map writes two values to &quot;%1&quot;.</source>
        <translation>通道映射向 &quot;%1&quot; 写入了两个值。</translation>
    </message>
    <message>
        <source>Choose another channel for one.</source>
        <translation>请为其中一个另选通道。</translation>
    </message>
    <message>
        <source>There is nothing of that kind outside the parts that exist.</source>
        <translation>现有部件之外没有此类内容。</translation>
    </message>
    <message>
        <source>It is not animated.</source>
        <translation>它没有动画。</translation>
    </message>
    <message>
        <source>Choose among %1, or a number from 0 to %2.</source>
        <translation>请从 %1 中选择，或使用 0 到 %2 之间的编号。</translation>
    </message>
    <message>
        <source>Two clips would be named &quot;%1&quot;.</source>
        <translation>会有两个剪辑都名为 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; ends at frame %2, before the start frame %3.</source>
        <translation>剪辑 &quot;%1&quot; 在第 %2 帧结束，早于起始帧 %3。</translation>
    </message>
    <message>
        <source>Start earlier, or leave that clip out. Frames count from 0.</source>
        <translation>请提前起始帧，或略去该剪辑。帧从 0 起计数。</translation>
    </message>
    <message>
        <source>like &quot;object:Slide&quot;, &quot;material:Steel&quot;, &quot;alpha:3&quot;, &quot;color:r&quot; or &quot;bone:Head&quot;</source>
        <translation>类似 &quot;object:Slide&quot;、&quot;material:Steel&quot;、&quot;alpha:3&quot;、&quot;color:r&quot; 或 &quot;bone:Head&quot; 的值</translation>
    </message>
    <message>
        <source>like &quot;1mm&quot; or &quot;0.1%&quot;</source>
        <translation>类似 &quot;1mm&quot; 或 &quot;0.1%&quot; 的值</translation>
    </message>
    <message>
        <source>&quot;auto&quot;, &quot;tight&quot; or like &quot;512x256&quot;</source>
        <translation>&quot;auto&quot;、&quot;tight&quot; 或类似 &quot;512x256&quot; 的值</translation>
    </message>
    <message>
        <source>compressed data as Boneless wrote it</source>
        <translation>由 Boneless 写入的原样压缩数据</translation>
    </message>
    <message>
        <source>The piece that the socket &quot;%1&quot; followed is gone. Place the socket again.</source>
        <translation>插槽 &quot;%1&quot; 跟随的分块已不存在。请重新放置插槽。</translation>
    </message>
    <message>
        <source>The model has changed since it was painted. Masks, pivots and sockets were carried over.</source>
        <translation>模型在绘制之后已更改。遮罩、轴心和插槽已迁移。</translation>
    </message>
    <message>
        <source>The model has changed since it was painted. The paint was carried over, but is doubtful on %1 triangles of %2. Check them in the editor.</source>
        <translation>模型在绘制之后已更改。绘制数据已迁移，但 %2 上有 %1 个三角形不能确定。请在编辑器中检查。</translation>
    </message>
    <message>
        <source>The project&apos;s masks do not fit the surface that is stored with them.</source>
        <translation>项目的遮罩与一同存储的表面不符。</translation>
    </message>
    <message>
        <source>If two versions were merged, take the masks and the surface from the same one.</source>
        <translation>如果合并过两个版本，请从同一版本取用遮罩和表面。</translation>
    </message>
    <message>
        <source>It is not a Boneless project.</source>
        <translation>这不是 Boneless 项目。</translation>
    </message>
    <message>
        <source>Open a model, or a project saved by Boneless.</source>
        <translation>请打开模型，或由 Boneless 保存的项目。</translation>
    </message>
    <message>
        <source>The project is from a newer Boneless.</source>
        <translation>该项目来自更新版本的 Boneless。</translation>
    </message>
    <message>
        <source>the model&apos;s file</source>
        <translation>模型的文件</translation>
    </message>
    <message>
        <source>The project&apos;s %1 means nothing, and is ignored. Check the spelling.</source>
        <translation>项目中的 %1 无法识别，已忽略。请检查拼写。</translation>
    </message>
    <message>
        <source>Finding what the garments cover</source>
        <translation>正在查找衣物遮盖的部分</translation>
    </message>
    <message>
        <source>A margin for finding zones is more than a fifth of the model&apos;s size.</source>
        <translation>用于查找区域的某个边距超过了模型尺寸的五分之一。</translation>
    </message>
    <message>
        <source>Make it smaller.</source>
        <translation>请将其调小。</translation>
    </message>
    <message>
        <source>The layer name &quot;%1&quot; is empty, or too like another.</source>
        <translation>层名称 &quot;%1&quot; 为空，或与其他名称过于相似。</translation>
    </message>
    <message>
        <source>Give the layer another name.</source>
        <translation>请为该层另取名称。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; hides zones of &quot;%2&quot;, which is not a layer below it.</source>
        <translation>&quot;%1&quot; 隐藏了 &quot;%2&quot; 的区域，但后者不是它内侧的层。</translation>
    </message>
    <message>
        <source>List the layers from the body outward.</source>
        <translation>请从身体向外依次列出各层。</translation>
    </message>
    <message>
        <source>Zone %1 of &quot;%2&quot; has no name, or shares its name or number.</source>
        <translation>&quot;%2&quot; 的区域 %1 没有名称，或名称、编号重复。</translation>
    </message>
    <message>
        <source>Give each zone of a layer its own.</source>
        <translation>请为层中的每个区域指定唯一的名称和编号。</translation>
    </message>
    <message>
        <source>It has no UV set %1 to read zones from.</source>
        <translation>没有可供读取区域的 UV 集 %1。</translation>
    </message>
    <message>
        <source>It has %1, counted from 0.</source>
        <translation>共有 %1 个，从 0 起编号。</translation>
    </message>
    <message>
        <source>There is no garment to find zones for.</source>
        <translation>没有可为其查找区域的衣物。</translation>
    </message>
    <message>
        <source>Make garments of some of %1, in the Zones tab or with --layer; or add a file with --garment.</source>
        <translation>请在“区域”选项卡中或用 --layer 将 %1 中的一些设为衣物，或用 --garment 添加文件。</translation>
    </message>
    <message>
        <source>The texture is too large to preview on this graphics card.</source>
        <translation>纹理过大，无法在此显卡上预览。</translation>
    </message>
    <message>
        <source>Exporting still works.</source>
        <translation>仍可导出。</translation>
    </message>
    <message>
        <source>The graphics card cannot hold the preview.</source>
        <translation>显卡容纳不下预览。</translation>
    </message>
    <message>
        <source>Lower the maximum texture size. Exporting still works.</source>
        <translation>请降低纹理的最大尺寸。仍可导出。</translation>
    </message>
    <message>
        <source>The preview shader does not compile: %1</source>
        <translation>预览着色器无法编译：%1</translation>
    </message>
    <message>
        <source>Please report this.</source>
        <translation>请报告此问题。</translation>
    </message>
    <message>
        <source>Several nodes are named &quot;%1&quot;, and this format cannot tell which one moves. Give them distinct names, or export as glTF or FBX.</source>
        <translation>有多个节点都名为 &quot;%1&quot;，此格式无法区分哪个在运动。请使用不同的名称，或导出为 glTF 或 FBX。</translation>
    </message>
    <message>
        <source>Files that end in &quot;.%1&quot; cannot be read.</source>
        <translation>无法读取以 &quot;.%1&quot; 结尾的文件。</translation>
    </message>
    <message>
        <source>Export it as glTF, FBX or OBJ.</source>
        <translation>请导出为 glTF、FBX 或 OBJ。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源</translation>
    </message>
    <message>
        <source>A PC2 or MDD point cache, or one file of an OBJ sequence</source>
        <translation>PC2 或 MDD 点缓存，或 OBJ 序列中的一个文件</translation>
    </message>
    <message>
        <source>The frame rate of a cache, sequence or particle table (the file&apos;s, or 30)</source>
        <translation>缓存、序列或粒子表的帧率（取自文件，否则为 30）</translation>
    </message>
    <message>
        <source>Open a numbered OBJ file alone</source>
        <translation>单独打开带编号的 OBJ 文件</translation>
    </message>
    <message>
        <source>Add another file&apos;s clips to the rig; repeatable</source>
        <translation>将另一文件的剪辑添加到绑定；可重复</translation>
    </message>
    <message>
        <source>A CSV table or an animated model whose particles the mesh follows</source>
        <translation>CSV 表或动画模型，网格将跟随其中的粒子</translation>
    </message>
    <message>
        <source>How the mesh follows the particles</source>
        <translation>网格跟随粒子的方式</translation>
    </message>
    <message>
        <source>Keep only this mesh; repeatable</source>
        <translation>只保留此网格；可重复</translation>
    </message>
    <message>
        <source>Scale the model, on top of its own units</source>
        <translation>在模型自身单位的基础上缩放</translation>
    </message>
    <message>
        <source>The model&apos;s up axis, where the file has it wrong</source>
        <translation>模型的向上轴，用于文件中的设置有误时</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>剪辑</translation>
    </message>
    <message>
        <source>Bake only this clip; repeatable</source>
        <translation>只烘焙此剪辑；可重复</translation>
    </message>
    <message>
        <source>Frames to bake for each second (the file&apos;s rate)</source>
        <translation>每秒烘焙的帧数（文件的帧率）</translation>
    </message>
    <message>
        <source>The first source frame of each clip, from 0</source>
        <translation>每个剪辑的第一个源帧，从 0 起</translation>
    </message>
    <message>
        <source>How many source frames of each clip</source>
        <translation>每个剪辑的源帧数</translation>
    </message>
    <message>
        <source>Above 1 skips frames, below 1 adds subframes; speed stays the same</source>
        <translation>大于 1 则跳帧，小于 1 则添加子帧；速度不变</translation>
    </message>
    <message>
        <source>Make a clip of some frames of another; repeatable</source>
        <translation>用另一剪辑的部分帧创建剪辑；可重复</translation>
    </message>
    <message>
        <source>Rename a clip; repeatable</source>
        <translation>重命名剪辑；可重复</translation>
    </message>
    <message>
        <source>The frames and step of one clip; repeatable</source>
        <translation>单个剪辑的帧和步长；可重复</translation>
    </message>
    <message>
        <source>How all clips, or one, play on past the end; repeatable</source>
        <translation>所有或单个剪辑结束后的播放方式；可重复</translation>
    </message>
    <message>
        <source>Whether frames are interpolated; repeatable</source>
        <translation>是否在帧间插值；可重复</translation>
    </message>
    <message>
        <source>A named event; repeatable</source>
        <translation>命名事件；可重复</translation>
    </message>
    <message>
        <source>Keep the model in place, and export its travel as a track</source>
        <translation>让模型留在原地，并将其位移导出为轨道</translation>
    </message>
    <message>
        <source>Export a transform track; repeatable</source>
        <translation>导出变换轨道；可重复</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>烘焙</translation>
    </message>
    <message>
        <source>What the texture stores (auto)</source>
        <translation>纹理存储的内容（auto）</translation>
    </message>
    <message>
        <source>How it stores numbers (packed, or the auto mode&apos;s choice)</source>
        <translation>数字的存储方式（packed，或由 auto 模式选择）</translation>
    </message>
    <message>
        <source>How much of the shading frame moves (normal)</source>
        <translation>法线和切线随动的程度（normal）</translation>
    </message>
    <message>
        <source>What is kept of each transform (the smallest that loses nothing)</source>
        <translation>每个变换保留的分量（无损的最小组合）</translation>
    </message>
    <message>
        <source>The most bones a vertex (8)</source>
        <translation>每个顶点的最大骨骼数（8）</translation>
    </message>
    <message>
        <source>Fit this many bones to any deformation, for the skin mode</source>
        <translation>为任意变形拟合这么多根骨骼，用于 skin 模式</translation>
    </message>
    <message>
        <source>Whether a skin stores its morphs too (on, where there is room)</source>
        <translation>蒙皮是否同时存储形变（空间足够时为 on）</translation>
    </message>
    <message>
        <source>The texture&apos;s size; auto is a power of two</source>
        <translation>纹理尺寸；auto 为 2 的幂</translation>
    </message>
    <message>
        <source>The longest side that the texture may have (8192)</source>
        <translation>纹理允许的最大边长（8192）</translation>
    </message>
    <message>
        <source>The first UV set for per-vertex data, from 0 (the first free one)</source>
        <translation>存放逐顶点数据的第一个 UV 集，从 0 起（第一个空闲的）</translation>
    </message>
    <message>
        <source>The auto mode finds the smallest bake within it (0.1%); if given, a miss exits with code 3</source>
        <translation>auto 模式在此范围内寻找最小的烘焙（0.1%）；若已指定，超出时以代码 3 退出</translation>
    </message>
    <message>
        <source>The most texel reads for a vertex; a miss exits with code 3</source>
        <translation>每个顶点的最大纹素读取次数；超出时以代码 3 退出</translation>
    </message>
    <message>
        <source>Stands for --max-reads 20 --max-size 2048</source>
        <translation>等同于 --max-reads 20 --max-size 2048</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>What to export for (generic); repeatable</source>
        <translation>导出目标（generic）；可重复</translation>
    </message>
    <message>
        <source>Lossless compression of the texture&apos;s file (fast)</source>
        <translation>纹理文件的无损压缩（fast）</translation>
    </message>
    <message>
        <source>Write the rgba and packed encodings as EXR rather than PNG</source>
        <translation>将 rgba 和 packed 编码写为 EXR 而非 PNG</translation>
    </message>
    <message>
        <source>Give Unity GLB rather than FBX</source>
        <translation>为 Unity 导出 GLB 而非 FBX</translation>
    </message>
    <message>
        <source>What the exported files are called (the model&apos;s name)</source>
        <translation>导出文件的名称（模型的名称）</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Make a garment of these objects; repeatable, from the inside out</source>
        <translation>将这些对象设为一件衣物；可重复，由内向外</translation>
    </message>
    <message>
        <source>Add a model on the same skeleton as an outer garment; repeatable</source>
        <translation>将使用同一骨架的模型添加为外层衣物；可重复</translation>
    </message>
    <message>
        <source>Find what each garment covers in the chosen clips</source>
        <translation>查找每件衣物在所选剪辑中遮盖的部分</translation>
    </message>
    <message>
        <source>Read zones from 32 bands of this UV set&apos;s U</source>
        <translation>从此 UV 集 U 方向的 32 个条带读取区域</translation>
    </message>
    <message>
        <source>Also write the zones as 32 bands of this UV set&apos;s U</source>
        <translation>同时将区域写为此 UV 集 U 方向的 32 个条带</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>要写入的文件</translation>
    </message>
    <message>
        <source>The clip (the first)</source>
        <translation>剪辑（第一个）</translation>
    </message>
    <message>
        <source>From the clip&apos;s start, and clamped to the clip (0)</source>
        <translation>从剪辑开头算起，并限制在剪辑范围内（0）</translation>
    </message>
    <message>
        <source>A parameter, in its own unit; repeatable</source>
        <translation>参数，使用其自身的单位；可重复</translation>
    </message>
    <message>
        <source>A clip of the parts that plays over the baked one</source>
        <translation>叠加在烘焙剪辑上播放的部件剪辑</translation>
    </message>
    <message>
        <source>Vary the instance as this seed does (0: not at all)</source>
        <translation>按此种子变化实例（0：不变化）</translation>
    </message>
    <message>
        <source>Leave out these zones of every layer, by number or name</source>
        <translation>略去每一层的这些区域，按编号或名称指定</translation>
    </message>
    <message>
        <source>Only one is taken, but there are %1.</source>
        <translation>只能指定一个，但给出了 %1。</translation>
    </message>
    <message>
        <source>Put a name with spaces in quotes.</source>
        <translation>含空格的名称请加引号。</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>以 JSON 输出结果</translation>
    </message>
    <message>
        <source>The project to write</source>
        <translation>要写入的项目</translation>
    </message>
    <message>
        <source>The folder to write (the project&apos;s, or NAME_export)</source>
        <translation>要写入的文件夹（项目的设置，或 NAME_export）</translation>
    </message>
    <message>
        <source>List the files that were read, for Make or Ninja</source>
        <translation>列出读取过的文件，供 Make 或 Ninja 使用</translation>
    </message>
    <message>
        <source>Replace files that Boneless did not write, and skip no bake</source>
        <translation>替换并非由 Boneless 写入的文件，且不跳过任何烘焙</translation>
    </message>
    <message>
        <source>Use at most this many cores (all)</source>
        <translation>最多使用的核心数（全部）</translation>
    </message>
    <message>
        <source>Bakes motion into vertex animation textures.</source>
        <translation>将运动烘焙为顶点动画纹理。</translation>
    </message>
    <message>
        <source>Show the contents, warnings, and what each mode would cost</source>
        <translation>显示内容、警告以及各模式的开销</translation>
    </message>
    <message>
        <source>Write a project that holds the options given</source>
        <translation>写入包含所给选项的项目</translation>
    </message>
    <message>
        <source>Bake and export</source>
        <translation>烘焙并导出</translation>
    </message>
    <message>
        <source>Write one pose as OBJ, in metres with Y up</source>
        <translation>将一个姿势写为 OBJ，单位为米，Y 轴向上</translation>
    </message>
    <message>
        <source>Name what a pipeline has broken in an export</source>
        <translation>指出管线破坏了导出结果的哪些内容</translation>
    </message>
    <message>
        <source>The first word must be info, new, bake, pose or verify.</source>
        <translation>第一个词必须是 info、new、bake、pose 或 verify。</translation>
    </message>
    <message>
        <source>See boneless --help.</source>
        <translation>请参阅 boneless --help。</translation>
    </message>
    <message>
        <source>See boneless %1 --help.</source>
        <translation>请参阅 boneless %1 --help。</translation>
    </message>
    <message>
        <source>Nothing has changed, so it was skipped.</source>
        <translation>没有任何更改，已跳过。</translation>
    </message>
    <message>
        <source>Another input is also named &quot;%1&quot;.</source>
        <translation>另一个输入也名为 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Bake it apart, or with another --name.</source>
        <translation>请分开烘焙，或使用其他 --name。</translation>
    </message>
    <message>
        <source>--out: a project&apos;s name must end in .boneless.</source>
        <translation>--out：项目名称必须以 .boneless 结尾。</translation>
    </message>
    <message>
        <source>The project already exists.</source>
        <translation>项目已存在。</translation>
    </message>
    <message>
        <source>Choose another name, or replace it with --force.</source>
        <translation>请另选名称，或用 --force 替换。</translation>
    </message>
    <message>
        <source>The result cannot be written to the standard output.</source>
        <translation>无法将结果写入标准输出。</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>警告：%1：%2</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>of the form %1</source>
        <translation>形如 %1 的值</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2.</source>
        <translation>&quot;%1&quot; 不是%2。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>介于 %1 到 %2 的整数</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>值为空。</translation>
    </message>
    <message>
        <source>auto, tight, or a size like 512x256 with sides up to %1</source>
        <translation>auto、tight 或类似 512x256 且边长不超过 %1 的尺寸</translation>
    </message>
    <message>
        <source>on or off</source>
        <translation>on 或 off</translation>
    </message>
    <message>
        <source>a length like 1mm, or a share of the model&apos;s size like 0.1%</source>
        <translation>类似 1mm 的长度，或类似 0.1% 的模型尺寸比例</translation>
    </message>
    <message>
        <source>a parameter and its value, like slide=0.5</source>
        <translation>参数及其值（如 slide=0.5）</translation>
    </message>
    <message>
        <source>an object, or a name and its objects, like boots=BootL,BootR</source>
        <translation>对象，或名称及其对象（如 boots=BootL,BootR）</translation>
    </message>
    <message>
        <source>Give it another name.</source>
        <translation>请另取名称。</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何体</translation>
    </message>
    <message>
        <source>%1 vertices, %2 triangles, %3 m across</source>
        <translation>%1 个顶点，%2 个三角形，尺寸 %3 m</translation>
    </message>
    <message>
        <source>%1, at most %2 a vertex</source>
        <translation>%1，每顶点最多 %2</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 frames at %2 fps</source>
        <translation>%1 帧，%2 fps</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>部件 %1</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>Cost in the %1 encoding</source>
        <translation>%1 编码下的开销</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Written to</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>The export is intact.</source>
        <translation>导出结果完好。</translation>
    </message>
    <message>
        <source>Preparing the preview</source>
        <translation>正在准备预览</translation>
    </message>
    <message>
        <source>Comparing modes</source>
        <translation>正在比较模式</translation>
    </message>
    <message>
        <source>A model or a project to open</source>
        <translation>要打开的模型或项目</translation>
    </message>
    <message>
        <source>Faces of Object</source>
        <translation>对象的面</translation>
    </message>
    <message>
        <source>Faces of Material</source>
        <translation>材质的面</translation>
    </message>
    <message>
        <source>Faces with Alpha Id</source>
        <translation>Alpha ID 的面</translation>
    </message>
    <message>
        <source>Vertex Colour</source>
        <translation>顶点色</translation>
    </message>
    <message>
        <source>Bone Weights</source>
        <translation>骨骼权重</translation>
    </message>
    <message>
        <source>Mask from File</source>
        <translation>从文件获取遮罩</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Gradient from Pivot</source>
        <translation>从轴心渐变</translation>
    </message>
    <message>
        <source>Make Symmetric</source>
        <translation>对称化</translation>
    </message>
    <message>
        <source>Clear Painted Mask</source>
        <translation>清除绘制的遮罩</translation>
    </message>
    <message>
        <source>Start from the File</source>
        <translation>从文件获取</translation>
    </message>
    <message>
        <source>Hide Part</source>
        <translation>隐藏部件</translation>
    </message>
    <message>
        <source>Isolate Part</source>
        <translation>隔离部件</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>How the model is coloured (V). R, G, B and A are the exported vertex colours.</source>
        <translation>模型的着色方式 (V)。R、G、B 和 A 是导出的顶点色。</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>遮罩</translation>
    </message>
    <message>
        <source>Next Colouring</source>
        <translation>下一种着色方式</translation>
    </message>
    <message>
        <source>Place Pivot</source>
        <translation>放置轴心</translation>
    </message>
    <message>
        <source>Paint Stroke</source>
        <translation>绘制笔画</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>渐变</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>导航</translation>
    </message>
    <message>
        <source>Blender and Maya</source>
        <translation>Blender 和 Maya</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when Boneless next starts.</source>
        <translation>语言将在下次启动 Boneless 时更改。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>How to Bake a Crowd</source>
        <translation>如何烘焙群集</translation>
    </message>
    <message>
        <source>How to Animate a Prop</source>
        <translation>如何让道具动起来</translation>
    </message>
    <message>
        <source>How to Dress a Figure</source>
        <translation>如何为角色穿衣</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>许可证(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Boneless</source>
        <translation>关于 Boneless(&amp;A)</translation>
    </message>
    <message>
        <source>Boneless %1, with Qt %2.
Free under the MIT licence.</source>
        <translation>Boneless %1（Qt %2）
依 MIT 许可证自由使用。</translation>
    </message>
    <message>
        <source>A motion of &quot;%1&quot; names no parameter, and so stands still.</source>
        <translation>&quot;%1&quot; 的一个运动未指定参数，因此不会动。</translation>
    </message>
    <message>
        <source>The default of the parameter &quot;%1&quot; lies outside its range.</source>
        <translation>参数 &quot;%1&quot; 的默认值超出了其范围。</translation>
    </message>
    <message>
        <source>Parts play curves rather than frames, so a step or stepped frames have no effect.</source>
        <translation>部件播放的是曲线而非帧，因此步长或阶跃帧不起作用。</translation>
    </message>
    <message>
        <source>The %1 mode has no use for %2.</source>
        <translation>%1 模式不使用 %2。</translation>
    </message>
    <message>
        <source>fewer weights</source>
        <translation>减少权重数</translation>
    </message>
    <message>
        <source>fewer curves</source>
        <translation>减少曲线</translation>
    </message>
    <message>
        <source>A vertex takes %1 texel reads, which exceeds the maximum of %2.</source>
        <translation>每个顶点需读取纹素 %1 次，超过了上限 %2。</translation>
    </message>
    <message>
        <source>Instances vary in size and hue only if the model has a part. Add one.</source>
        <translation>只有模型含有部件时，实例的大小和色相才会变化。请添加一个部件。</translation>
    </message>
    <message>
        <source>There are no zones to write as bands of U. Paint or find some.</source>
        <translation>没有可写为 U 条带的区域。请绘制或查找区域。</translation>
    </message>
    <message>
        <source>the number of bones</source>
        <translation>骨骼数量</translation>
    </message>
    <message>
        <source>the number of weights</source>
        <translation>权重数量</translation>
    </message>
    <message>
        <source>the components</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>The zone bands replace the U of the model&apos;s own UV set %1. To keep it, write them to set %2.</source>
        <translation>区域条带会替换模型自带 UV 集 %1 的 U。若要保留，请写入 UV 集 %2。</translation>
    </message>
    <message>
        <source>As parts, the error of %1 exceeds %2. Soft joints bend otherwise than a skin, morphs are lost, and curves keep the frames that they were made from. The auto mode plays the rig itself.</source>
        <translation>转为部件后，误差 %1 超过了 %2。柔性关节的弯曲方式与蒙皮不同，变形目标会丢失，曲线也仍沿用生成时的帧。auto 模式会直接播放绑定本身。</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>根运动</translation>
    </message>
    <message>
        <source>That name stands for no clip. Choose another; --rename changes that of a model&apos;s clip.</source>
        <translation>该名称表示没有剪辑。请另选名称；模型的剪辑可用 --rename 重命名。</translation>
    </message>
    <message>
        <source>There can be at most %1 parameters.</source>
        <translation>最多只能有 %1 个参数。</translation>
    </message>
    <message>
        <source>Let parts that move together share one.</source>
        <translation>请让一起运动的部件共用一个参数。</translation>
    </message>
    <message>
        <source>Move the playhead to the frame at which to split the clip.</source>
        <translation>请将播放头移到要拆分剪辑的帧。</translation>
    </message>
    <message>
        <source>%1 is missing, so %2 is used in its place.</source>
        <translation>缺少 %1，因此改用 %2。</translation>
    </message>
    <message>
        <source>There can be at most %1 layers.</source>
        <translation>最多只能有 %1 个层。</translation>
    </message>
    <message>
        <source>Put garments that are always worn together in one.</source>
        <translation>请把总是一起穿的服装放在同一层。</translation>
    </message>
    <message>
        <source>An export is posed as it was baked, so the flags for baking have no effect.</source>
        <translation>导出结果按烘焙时的样子摆姿势，因此烘焙选项不起作用。</translation>
    </message>
    <message>
        <source>The output would replace a source, or a file of the export.</source>
        <translation>输出会替换源文件或导出结果中的文件。</translation>
    </message>
    <message>
        <source>Models and projects (%1);;All files (*)</source>
        <translation>模型和项目 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Models (%1);;All files (*)</source>
        <translation>模型 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Given %1, even the best bake strays by %2.</source>
        <translation>受%1所限，最佳烘焙仍偏差 %2。</translation>
    </message>
    <message>
        <source>Allow more, bake fewer clips, or accept the loss with --max-error.</source>
        <translation>请放宽限制、减少剪辑，或用 --max-error 接受这一损失。</translation>
    </message>
    <message>
        <source>The smallest bake within %1 is %2, in a single frame.</source>
        <translation>误差在 %1 以内的最小烘焙是 %2，只有一帧。</translation>
    </message>
    <message>
        <source>In %1, all maps of a material share the first UV set, one offset and one scale, so %2 will look different. Put the rotation or the other layout into the first UV set.</source>
        <translation>在 %1 中，材质的所有贴图共用第一个 UV 集以及同一个偏移和缩放，因此 %2 的外观会不同。请把旋转或其他布局放入第一个 UV 集。</translation>
    </message>
    <message>
        <source>In %1, a picture has one wrap mode and one filter, so %2 may look different. Give each setting its own copy of the picture.</source>
        <translation>在 %1 中，一张图片只有一种环绕模式和一种过滤方式，因此 %2 的外观可能不同。请为每种设置各用一份图片副本。</translation>
    </message>
    <message>
        <source>There are too many jumps to keep, so each one in %1 takes a frame. Bake fewer clips together, or make those clips stepped.</source>
        <translation>跳变太多，无法全部保留，因此 %1 中的每次跳变会占用一帧。请减少一起烘焙的剪辑，或将这些剪辑设为步进。</translation>
    </message>
    <message>
        <source>The clips are so long that the error was measured at one source frame in %1. Bake fewer frames or meshes to measure them all.</source>
        <translation>剪辑太长，因此每 %1 个源帧只测量了一次误差。若要全部测量，请减少帧数或网格。</translation>
    </message>
    <message>
        <source>Its %1 frames of %2 vertices cannot be kept within %3, given %4.</source>
        <translation>其 %2 个顶点的 %1 帧无法保持在 %3 以内，限制因素：%4。</translation>
    </message>
    <message>
        <source>Bake a part of it with --frames or --clip, or accept a loss with --max-error.</source>
        <translation>请用 --frames 或 --clip 只烘焙一部分，或用 --max-error 接受损失。</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; has the number %2, and so has another clip.</source>
        <translation>剪辑 &quot;%1&quot; 的编号 %2 与另一个剪辑相同。</translation>
    </message>
    <message>
        <source>Give each clip a number of its own.</source>
        <translation>请为每个剪辑指定不同的编号。</translation>
    </message>
    <message>
        <source>The export of this name here is of another model, %1.</source>
        <translation>此处同名的导出来自另一个模型 %1。</translation>
    </message>
    <message>
        <source>Replace it, or choose another name or folder.</source>
        <translation>请替换它，或选择其他名称或文件夹。</translation>
    </message>
    <message>
        <source>This has replaced the export of another model, %1. To keep both, give each its own --name or folder.</source>
        <translation>已替换另一个模型 %1 的导出。若要两者都保留，请分别指定不同的 --name 或文件夹。</translation>
    </message>
    <message>
        <source>The project gives %1 other numbers than the earlier export did. A game that plays them by number must follow.</source>
        <translation>项目为 %1 指定的编号与之前的导出不同。按编号播放它们的游戏需要相应修改。</translation>
    </message>
    <message>
        <source>a list of times and frames, from the clip&apos;s first frame to its last</source>
        <translation>从剪辑第一帧到最后一帧的时间与帧列表</translation>
    </message>
    <message>
        <source>As a glTF skeleton it strays by %1, which exceeds %2. The auto mode plays it within that.</source>
        <translation>作为 glTF 骨架时偏差为 %1，超过了 %2。auto 模式可在该范围内播放。</translation>
    </message>
    <message>
        <source>The clips were merged, but %1 move what an earlier clip moves too, and replace its motion there.</source>
        <translation>剪辑已合并，但 %1 与之前的剪辑驱动相同的对象，会替换其运动。</translation>
    </message>
    <message>
        <source>A texture has no picture that can be read. Export it as PNG, JPEG or WebP.</source>
        <translation>有纹理没有可读取的图片。请将其导出为 PNG、JPEG 或 WebP。</translation>
    </message>
    <message>
        <source>The animation of %1 is left out, since a bake moves only vertices.</source>
        <translation>烘焙只移动顶点，因此 %1 的动画被忽略。</translation>
    </message>
    <message>
        <source>Each of its clips moves other objects, as when Blender writes one for each object. To play them together as one clip, add --merge-clips.</source>
        <translation>每个剪辑驱动不同的对象，就像 Blender 为每个对象各写一个剪辑时那样。若要作为一个剪辑一起播放，请添加 --merge-clips。</translation>
    </message>
    <message>
        <source>The files that are numbered like this one differ in their vertex counts, so it is opened alone and not as a sequence.</source>
        <translation>编号方式相同的文件顶点数不同，因此单独打开此文件，而不作为序列。</translation>
    </message>
    <message>
        <source>Its name holds no frame number.</source>
        <translation>其名称中没有帧编号。</translation>
    </message>
    <message>
        <source>The earlier export in %1 is no longer updated. Delete it, unless a game still uses it.</source>
        <translation>%1 中之前的导出不再更新。如果游戏已不再使用，请将其删除。</translation>
    </message>
    <message>
        <source>The earlier export has moved to %1, since each engine now has a folder of its own.</source>
        <translation>现在每个引擎各有一个文件夹，因此之前的导出已移至 %1。</translation>
    </message>
    <message>
        <source>Some clips keep numbers that only this folder holds, so a fresh folder would get others. To keep them, export once from the editor and save the project, or add: %1</source>
        <translation>部分剪辑的编号只保存在此文件夹中，换到新文件夹会得到不同的编号。若要保留，请在编辑器中导出一次并保存项目，或添加：%1</translation>
    </message>
    <message>
        <source>Copies of its meshes add %1 vertices, and the limit is %2.</source>
        <translation>其网格的副本增加了 %1 个顶点，而上限是 %2。</translation>
    </message>
    <message>
        <source>Bake fewer copies or a simpler mesh, and let the engine draw instances of that.</source>
        <translation>请烘焙更少的副本或更简单的网格，并由引擎绘制其实例。</translation>
    </message>
    <message>
        <source>seconds in one clip</source>
        <translation>秒（单个剪辑）</translation>
    </message>
    <message>
        <source>Play the model&apos;s clips together as one, as when each object has its own</source>
        <translation>将模型的剪辑作为一个剪辑一起播放，例如每个对象各有一个剪辑时</translation>
    </message>
    <message>
        <source>The number by which a game plays a clip; repeatable</source>
        <translation>游戏播放剪辑时使用的编号；可重复</translation>
    </message>
    <message>
        <source>The same for a clip of the parts; repeatable</source>
        <translation>同上，用于部件的剪辑；可重复</translation>
    </message>
    <message>
        <source>There is no flag %1 for %2. The nearest is %3.</source>
        <translation>%2 没有选项 %1。最接近的是 %3。</translation>
    </message>
    <message>
        <source>Bones cannot play the morphs %1, so %2 vertices get corrections. Corrections, in the Bake panel, turns them off.</source>
        <translation>骨骼无法播放形变 %1，因此为 %2 个顶点添加了修正。可在烘焙面板的“修正”中将其关闭。</translation>
    </message>
    <message>
        <source>Fit bones</source>
        <translation>拟合骨骼</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重数</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>The model is not animated, so the bake holds one still frame. Add motion in the Source panel, or make parts.</source>
        <translation>模型没有动画，因此烘焙结果只有一个静止帧。请在源面板中添加运动，或创建部件。</translation>
    </message>
    <message>
        <source>no corrections</source>
        <translation>不使用修正</translation>
    </message>
    <message>
        <source>the float encoding</source>
        <translation>float 编码</translation>
    </message>
    <message>
        <source>a maximum of %1 texel reads</source>
        <translation>将纹素读取上限设为 %1</translation>
    </message>
    <message>
        <source>Boneless has a fault of its own. It expected that %1.</source>
        <translation>Boneless 自身存在缺陷。预期的条件：%1。</translation>
    </message>
    <message>
        <source>The cache of &quot;%1&quot;, &quot;%2&quot;, is missing or is not PC2, so the mesh holds still. Choose a PC2 or MDD file as Cache in the Source panel.</source>
        <translation>&quot;%1&quot; 的缓存 &quot;%2&quot; 缺失或不是 PC2，因此网格保持静止。请在源面板的“缓存”中选择 PC2 或 MDD 文件。</translation>
    </message>
    <message>
        <source>Each of its clips moves other objects, as when Blender writes one for each object. To play them together as one clip, tick Merge clips in the Source panel.</source>
        <translation>每个剪辑驱动不同的对象，就像 Blender 为每个对象各写一个剪辑时那样。若要作为一个剪辑一起播放，请在源面板中勾选“合并剪辑”。</translation>
    </message>
    <message>
        <source>Nothing follows &quot;%1&quot;, since &quot;%2&quot; is not baked.</source>
        <translation>由于未烘焙 &quot;%2&quot;，&quot;%1&quot; 之后没有后续片段。</translation>
    </message>
    <message>
        <source>There are no hit capsules, since no baked bone or object moves the model.</source>
        <translation>没有已烘焙的骨骼或对象移动模型，因此没有命中胶囊体。</translation>
    </message>
    <message>
        <source>The turn stays in the clips, since no one bone carries the whole model.</source>
        <translation>没有单个骨骼带动整个模型，因此转向保留在片段中。</translation>
    </message>
    <message>
        <source>It has no object &quot;%1&quot; to show.</source>
        <translation>没有可显示的对象 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Objects can be chosen in a bake of 2 to 64 of them that has a UV set to spare.</source>
        <translation>只有含 2 到 64 个对象且有空闲 UV 集的烘焙才能选择对象。</translation>
    </message>
    <message>
        <source>The export in %1 uses the shared texture too, and no longer fits it. Bake for all engines together, or delete it.</source>
        <translation>%1 中的导出也使用该共享纹理，但已不再匹配。请为所有引擎一起烘焙，或将其删除。</translation>
    </message>
    <message>
        <source>a tree with an entry for each bone</source>
        <translation>每根骨骼各有一项的树</translation>
    </message>
    <message>
        <source>Its skeleton is not that of %1, so they cannot share motion.</source>
        <translation>其骨架与 %1 不同，因此无法共享运动。</translation>
    </message>
    <message>
        <source>Bake it apart, or give the bones the same names.</source>
        <translation>请单独烘焙，或让骨骼使用相同的名称。</translation>
    </message>
    <message>
        <source>It has other proportions than %1 at the bones %2, so they cannot share motion.</source>
        <translation>其骨骼 %2 的比例与 %1 不同，因此无法共享运动。</translation>
    </message>
    <message>
        <source>It plays the clips of %1, and not its own %2. To share those too, add it with --clips-from.</source>
        <translation>它播放 %1 的片段，而不是自己的 %2。若也要共享这些片段，请用 --clips-from 添加它。</translation>
    </message>
    <message>
        <source>It has no clips to share.</source>
        <translation>它没有可共享的片段。</translation>
    </message>
    <message>
        <source>In %1 the bones %2 have other axes than in the model, and may rest in another pose, which can twist it. Export both with the same bone axes, or in the same rest pose.</source>
        <translation>%1 中骨骼 %2 的轴向与模型不同，静止姿势也可能不同，这会导致扭曲。请用相同的骨骼轴向或相同的静止姿势导出两者。</translation>
    </message>
    <message>
        <source>its compressed data makes no sense</source>
        <translation>其压缩数据无效</translation>
    </message>
    <message>
        <source>LODs</source>
        <translation>LOD</translation>
    </message>
    <message>
        <source>%1, down to %2 triangles within %3</source>
        <translation>%1 级，最少 %2 个三角形，误差在 %3 以内</translation>
    </message>
    <message>
        <source>Hit capsules</source>
        <translation>命中胶囊体</translation>
    </message>
    <message>
        <source>It has no bone &quot;%1&quot; to mix from.</source>
        <translation>没有可作为混合起点的骨骼 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>This export has no bones to lay a clip on.</source>
        <translation>此导出没有可叠加片段的骨骼。</translation>
    </message>
    <message>
        <source>Layers need a bake in the skin or rigid mode, with at most 256 bones.</source>
        <translation>图层需要 skin 或 rigid 模式的烘焙，且骨骼不超过 256 根。</translation>
    </message>
    <message>
        <source>It has no LOD %1.</source>
        <translation>没有 LOD %1。</translation>
    </message>
    <message>
        <source>Only an export has LODs.</source>
        <translation>只有导出才有 LOD。</translation>
    </message>
    <message>
        <source>Bake with --lods, and pose the export&apos;s folder.</source>
        <translation>请用 --lods 烘焙，然后指定导出的文件夹。</translation>
    </message>
    <message>
        <source>The %1 mode stores no bones, so other meshes cannot share its motion.</source>
        <translation>%1 模式不存储骨骼，因此其他网格无法共享其运动。</translation>
    </message>
    <message>
        <source>Its paint needs a texture of its own.</source>
        <translation>其绘制内容需要单独的纹理。</translation>
    </message>
    <message>
        <source>Bake it apart.</source>
        <translation>请单独烘焙。</translation>
    </message>
    <message>
        <source>Its root motion follows another bone than that of the other characters.</source>
        <translation>其根运动跟随的骨骼与其他角色不同。</translation>
    </message>
    <message>
        <source>The same for its travel and its turn</source>
        <translation>对位移和转向都做同样处理</translation>
    </message>
    <message>
        <source>The clip that a game plays when this one ends; repeatable</source>
        <translation>此片段结束时游戏播放的片段；可重复</translation>
    </message>
    <message>
        <source>Fit hit capsules to the bones</source>
        <translation>为骨骼拟合命中胶囊体</translation>
    </message>
    <message>
        <source>Further meshes, each with half the triangles; auto goes down to a proxy</source>
        <translation>更多网格，每级三角形减半；auto 一直简化到代理网格</translation>
    </message>
    <message>
        <source>Name a set of objects that an instance can show; repeatable</source>
        <translation>为实例可显示的一组对象命名；可重复</translation>
    </message>
    <message>
        <source>The objects or looks that an instance shows at first (all)</source>
        <translation>实例最初显示的对象或外观（全部）</translation>
    </message>
    <message>
        <source>Show only these objects or looks</source>
        <translation>只显示这些对象或外观</translation>
    </message>
    <message>
        <source>Blend in a clip, from this bone down if one is named; repeatable</source>
        <translation>混入一个片段，若指定骨骼则从该骨骼向下；可重复</translation>
    </message>
    <message>
        <source>The same, but add its change since its start, after every --mix</source>
        <translation>同上，但在所有 --mix 之后叠加其自起点以来的变化</translation>
    </message>
    <message>
        <source>The level of detail, of an export (0)</source>
        <translation>导出的细节级别（0）</translation>
    </message>
    <message>
        <source>Give characters on one skeleton one texture, with the clips of the first</source>
        <translation>让同一骨架的角色共用一张纹理，使用第一个角色的片段</translation>
    </message>
    <message>
        <source>does not loop, and its ends are %1 apart</source>
        <translation>不循环，首尾相差 %1</translation>
    </message>
    <message>
        <source>The Delay of &quot;%1&quot; does nothing. Paint a Phase mask, or give the part several pieces.</source>
        <translation>&quot;%1&quot; 的延迟不起作用。请绘制相位掩码，或让部件包含多个分块。</translation>
    </message>
    <message>
        <source>The Phase mask of &quot;%1&quot; does nothing until a motion has a Delay.</source>
        <translation>在运动设置延迟之前，&quot;%1&quot; 的相位掩码不起作用。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has only one piece, so Pieces just keeps the gizmo from placing its pivot.</source>
        <translation>&quot;%1&quot; 只有一个分块，因此“分块”只会使操纵器无法放置轴心。</translation>
    </message>
    <message>
        <source>A motion of &quot;%1&quot; has an Amount of 0, and so does nothing.</source>
        <translation>&quot;%1&quot; 的一个运动幅度为 0，因此不起作用。</translation>
    </message>
    <message>
        <source>A motion of &quot;%1&quot; has a Speed of 0, and so stands still.</source>
        <translation>&quot;%1&quot; 的一个运动速度为 0，因此静止不动。</translation>
    </message>
    <message>
        <source>No faces are left in %1, so only the children move. Pick faces, unless that is meant.</source>
        <translation>%1 中已没有面，因此只有子部件会动。若非有意，请选取面。</translation>
    </message>
    <message>
        <source>No UV set of the model points at this texture&apos;s texels.</source>
        <translation>模型中没有指向此纹理纹素的 UV 集。</translation>
    </message>
    <message>
        <source>Open the mesh that Pivot Painter made together with it.</source>
        <translation>请打开 Pivot Painter 与它一同生成的网格。</translation>
    </message>
    <message>
        <source>Its alpha channel does not hold the index of each parent.</source>
        <translation>其 Alpha 通道中没有各父级的索引。</translation>
    </message>
    <message>
        <source>In Pivot Painter, choose Pivot Position with Parent Index (Int as Float).</source>
        <translation>请在 Pivot Painter 中选择 Pivot Position 和 Parent Index (Int as Float)。</translation>
    </message>
    <message>
        <source>levels of pivots</source>
        <translation>轴心层级</translation>
    </message>
    <message>
        <source>Pivot Painter would overwrite the model&apos;s own UV set %1.</source>
        <translation>Pivot Painter 会覆盖模型自身的 UV 集 %1。</translation>
    </message>
    <message>
        <source>pieces for Pivot Painter</source>
        <translation>Pivot Painter 分块</translation>
    </message>
    <message>
        <source>The parts are nested more than %1 deep, and Unreal&apos;s foliage function moves only %1 levels.</source>
        <translation>部件嵌套超过 %1 层，而 Unreal 的植被函数只能驱动 %1 层。</translation>
    </message>
    <message>
        <source>The pivots lie far from the model.</source>
        <translation>轴心离模型很远。</translation>
    </message>
    <message>
        <source>The texture counts centimetres. Give the model the scale and the up axis that it has in Unreal.</source>
        <translation>纹理以厘米为单位。请让模型的比例和向上轴与其在 Unreal 中一致。</translation>
    </message>
    <message>
        <source>no texture</source>
        <translation>无纹理</translation>
    </message>
    <message>
        <source>Moving parts: %1, %2</source>
        <translation>运动部件：%1，%2</translation>
    </message>
    <message>
        <source>Exact to %1, %2</source>
        <translation>精确到 %1，%2</translation>
    </message>
    <message>
        <source>%1, %2 times smaller than per-vertex</source>
        <translation>%1，是逐顶点存储的 %2 分之一</translation>
    </message>
    <message>
        <source>These are not the textures of Pivot Painter 2.</source>
        <translation>这些不是 Pivot Painter 2 的纹理。</translation>
    </message>
    <message>
        <source>Choose the EXR file of pivot positions and, if there is one, the PNG file of X vectors.</source>
        <translation>请选择轴心位置的 EXR 文件，以及 X 向量的 PNG 文件（如有）。</translation>
    </message>
    <message>
        <source>It is too large to be a texture of pivots.</source>
        <translation>它太大，不可能是轴心纹理。</translation>
    </message>
    <message>
        <source>Choose the one that Pivot Painter wrote.</source>
        <translation>请选择 Pivot Painter 写出的文件。</translation>
    </message>
    <message>
        <source>It has another size than the texture of pivot positions.</source>
        <translation>它与轴心位置纹理的尺寸不同。</translation>
    </message>
    <message>
        <source>The pivots of the pieces of &quot;%1&quot; are damaged.</source>
        <translation>&quot;%1&quot; 各分块的轴心已损坏。</translation>
    </message>
    <message>
        <source>Read them from their texture again.</source>
        <translation>请从其纹理重新读取。</translation>
    </message>
    <message>
        <source>The channel map and Pivot Painter both use UV set %1.</source>
        <translation>通道映射和 Pivot Painter 都使用了 UV 集 %1。</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; is locked.</source>
        <translation>部件 &quot;%1&quot; 已锁定。</translation>
    </message>
    <message>
        <source>Click its padlock in the list of parts.</source>
        <translation>请在部件列表中点击它的锁。</translation>
    </message>
    <message>
        <source>Also write the parts as Pivot Painter 2 textures, addressed by this UV set</source>
        <translation>同时将部件写为 Pivot Painter 2 纹理，由此 UV 集寻址</translation>
    </message>
    <message>
        <source>Where the wind blows to, as long as it is strong (1,0,0,0.5)</source>
        <translation>风吹向的方向，长度即强度（1,0,0,0.5）</translation>
    </message>
    <message>
        <source>Where the instance stands, for the gusts (0,0,0)</source>
        <translation>实例所在位置，用于阵风（0,0,0）</translation>
    </message>
    <message>
        <source>Make parts from Pivot Painter 2&apos;s EXR and PNG; repeatable</source>
        <translation>从 Pivot Painter 2 的 EXR 和 PNG 生成部件；可重复</translation>
    </message>
    <message>
        <source>The project already has parts.</source>
        <translation>项目中已有部件。</translation>
    </message>
    <message>
        <source>Give --pivots-from with the model itself.</source>
        <translation>请将 --pivots-from 与模型本身一起使用。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>色阶</translation>
    </message>
    <message>
        <source>Paste Mask</source>
        <translation>粘贴掩码</translation>
    </message>
    <message>
        <source>Copy a mask of this model first.</source>
        <translation>请先复制此模型的一个掩码。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>扩展</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>收缩</translation>
    </message>
    <message>
        <source>Levels…</source>
        <translation>色阶…</translation>
    </message>
    <message>
        <source>Copy Mask</source>
        <translation>复制掩码</translation>
    </message>
    <message>
        <source>Its vertices come and go, which the %1 mode cannot play.</source>
        <translation>其顶点时有增减，%1 模式无法播放。</translation>
    </message>
    <message>
        <source>Use --mode %1.</source>
        <translation>请使用 --mode %1。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>The error of %1 exceeds the maximum of %2. Bake every frame of the source.</source>
        <translation>误差 %1 超过了上限 %2。请烘焙源的每一帧。</translation>
    </message>
    <message>
        <source>a larger --max-error</source>
        <translation>更大的 --max-error</translation>
    </message>
    <message>
        <source>A frame runs past the end of the texture.</source>
        <translation>有一帧超出了纹理末尾。</translation>
    </message>
    <message>
        <source>It spreads too far to be stored that exactly.</source>
        <translation>它的范围太大，无法以该精度存储。</translation>
    </message>
    <message>
        <source>Raise --max-error.</source>
        <translation>请增大 --max-error。</translation>
    </message>
    <message>
        <source>The sprites mode plays points and the fluid mode plays faces, so %1 does not fit.</source>
        <translation>sprites 模式播放点，fluid 模式播放面，因此 %1 不适用。</translation>
    </message>
    <message>
        <source>Leave the mode at auto.</source>
        <translation>请将模式保持为 auto。</translation>
    </message>
    <message>
        <source>In the %1 mode no vertex lasts, so it takes no parts, zones, sockets or root motion.</source>
        <translation>%1 模式中没有持续存在的顶点，因此不支持部件、区域、插槽或根运动。</translation>
    </message>
    <message>
        <source>Remove them.</source>
        <translation>请移除它们。</translation>
    </message>
    <message>
        <source>it cannot be replaced, perhaps because another program has it open</source>
        <translation>无法替换，可能是另一个程序正在使用它</translation>
    </message>
    <message>
        <source>a transform lacks some of its numbers</source>
        <translation>某个变换缺少数值</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an instance of an object that does not exist</source>
        <translation>&quot;%1&quot; 是一个不存在的对象的实例</translation>
    </message>
    <message>
        <source>levels of objects</source>
        <translation>对象层级</translation>
    </message>
    <message>
        <source>its objects and properties are not laid out as Alembic&apos;s</source>
        <translation>其对象和属性的结构不符合 Alembic</translation>
    </message>
    <message>
        <source>It is Alembic of the old HDF5 kind.</source>
        <translation>这是旧的 HDF5 类型的 Alembic。</translation>
    </message>
    <message>
        <source>Export it again as Ogawa, or convert it with: abcconvert -toOgawa old.abc new.abc</source>
        <translation>请重新导出为 Ogawa，或用以下命令转换：abcconvert -toOgawa old.abc new.abc</translation>
    </message>
    <message>
        <source>It is not an Alembic file.</source>
        <translation>这不是 Alembic 文件。</translation>
    </message>
    <message>
        <source>The program that writes it has not finished.</source>
        <translation>写入它的程序尚未完成。</translation>
    </message>
    <message>
        <source>Wait for it, or export it again.</source>
        <translation>请等待，或重新导出。</translation>
    </message>
    <message>
        <source>Put Blender on PATH or name it with --blender, or export it as glTF or FBX.</source>
        <translation>请将 Blender 加入 PATH 或用 --blender 指定，或导出为 glTF 或 FBX。</translation>
    </message>
    <message>
        <source>Name Blender&apos;s official build with --blender, or export it as glTF or FBX.</source>
        <translation>请用 --blender 指定 Blender 官方版本，或导出为 glTF 或 FBX。</translation>
    </message>
    <message>
        <source>Check that it opens in Blender, or export it as glTF or FBX.</source>
        <translation>请确认它能在 Blender 中打开，或导出为 glTF 或 FBX。</translation>
    </message>
    <message>
        <source>The sequence lacks %1 of its frames, which are interpolated.</source>
        <translation>序列缺少 %1 帧，将进行插值。</translation>
    </message>
    <message>
        <source>The %1 files that are numbered like this one play as its frames. If they are separate models, add --no-sequence.</source>
        <translation>编号方式相同的 %1 个文件会作为帧播放。如果它们是独立的模型，请加上 --no-sequence。</translation>
    </message>
    <message>
        <source>points and triangles in all frames together</source>
        <translation>所有帧合计的点和三角形</translation>
    </message>
    <message>
        <source>samples of transforms</source>
        <translation>变换采样</translation>
    </message>
    <message>
        <source>its header is not that of a PLY file</source>
        <translation>其文件头不是 PLY 文件头</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; where a number belongs</source>
        <translation>在应为数字处是 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>It changed or went away while it was in use.</source>
        <translation>它在使用期间被更改或已消失。</translation>
    </message>
    <message>
        <source>Open it again.</source>
        <translation>请重新打开。</translation>
    </message>
    <message>
        <source>Only meshes and points are read, so %1 is left out. Convert it to a mesh.</source>
        <translation>只读取网格和点，因此 %1 被略去。请将其转换为网格。</translation>
    </message>
    <message>
        <source>its samples are not in order of time</source>
        <translation>其采样未按时间排序</translation>
    </message>
    <message>
        <source>The points of &quot;%1&quot; have no ids, so they jump from frame to frame. Export an id for each.</source>
        <translation>&quot;%1&quot; 的点没有 ID，因此会逐帧跳变。请为每个点导出 ID。</translation>
    </message>
    <message>
        <source>points or triangles in one frame</source>
        <translation>一帧中的点或三角形</translation>
    </message>
    <message>
        <source>USD opens through OpenUSD, which was not found.</source>
        <translation>USD 需通过 OpenUSD 打开，但未找到它。</translation>
    </message>
    <message>
        <source>Install it with: micromamba create -c conda-forge -p &quot;%1&quot; openusd. Or set BONELESS_USD to a Python that has it.</source>
        <translation>请用以下命令安装：micromamba create -c conda-forge -p &quot;%1&quot; openusd。或将 BONELESS_USD 设为已安装它的 Python。</translation>
    </message>
    <message>
        <source>OpenUSD stopped while reading it.</source>
        <translation>OpenUSD 在读取时停止了。</translation>
    </message>
    <message>
        <source>Check it with usdchecker, or export it again.</source>
        <translation>请用 usdchecker 检查，或重新导出。</translation>
    </message>
    <message>
        <source>OpenUSD could not open it: %1.</source>
        <translation>OpenUSD 无法打开它：%1。</translation>
    </message>
    <message>
        <source>It refers to %1, which could not be read, so some of it is missing.</source>
        <translation>它引用的 %1 无法读取，因此有部分缺失。</translation>
    </message>
    <message>
        <source>Each frame has triangles of its own, so the fluid mode fits.</source>
        <translation>每一帧都有各自的三角形，因此适合 fluid 模式。</translation>
    </message>
    <message>
        <source>It is a cloud of points, so the sprites mode fits.</source>
        <translation>这是点云，因此适合 sprites 模式。</translation>
    </message>
    <message>
        <source>%1 frames of up to %2 triangles, at %3 bytes each</source>
        <translation>%1 帧，最多 %2 个三角形，每个 %3 字节</translation>
    </message>
    <message>
        <source>%1 frames of up to %2 sprites, at %3 bytes each</source>
        <translation>%1 帧，最多 %2 个精灵，每个 %3 字节</translation>
    </message>
    <message>
        <source>its last frame differs from its first</source>
        <translation>最后一帧与第一帧不同</translation>
    </message>
    <message>
        <source>One bake plays either faces or points, so this one leaves out %1. The sprites mode takes the points, and any other mode the faces.</source>
        <translation>一次烘焙只能播放面或点，因此略去了 %1。sprites 模式取点，其他模式取面。</translation>
    </message>
    <message>
        <source>The Blender that opens .blend files</source>
        <translation>用于打开 .blend 文件的 Blender</translation>
    </message>
    <message>
        <source>How to Put a Tree in the Wind</source>
        <translation>如何让树随风摆动</translation>
    </message>
    <message>
        <source>How to Play a Liquid</source>
        <translation>如何播放液体</translation>
    </message>
    <message>
        <source>No part moves yet</source>
        <translation>还没有会动的部件</translation>
    </message>
    <message>
        <source>It plays the clips of %1, and not its own %2. To share those too, choose it with Add Clip Files, in the Source panel.</source>
        <translation>它播放 %1 的剪辑，而不是自己的 %2。若也要共享这些剪辑，请在“源”面板中用“添加剪辑文件”选择它。</translation>
    </message>
    <message>
        <source>Start from the character that has them, or add them with Add Clip Files or --clips-from.</source>
        <translation>请从带有剪辑的角色开始，或用“添加剪辑文件”或 --clips-from 添加剪辑。</translation>
    </message>
    <message>
        <source>Keep the skeleton for a character that needs a ragdoll or IK, which a vertex shader cannot play. Sockets and hit capsules work without one.</source>
        <translation>顶点着色器无法播放布娃娃或 IK，需要它们的角色请保留骨架。插槽和命中胶囊体无需骨架也能使用。</translation>
    </message>
    <message>
        <source>Choose the skin mode, or bake the characters apart.</source>
        <translation>请选择 skin 模式，或分别烘焙这些角色。</translation>
    </message>
    <message>
        <source>Another character is also named &quot;%1&quot;.</source>
        <translation>另一个角色也叫 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>Its project shares its motion with characters of its own.</source>
        <translation>它的项目已与自己的角色共享动作。</translation>
    </message>
    <message>
        <source>List all the characters in the first one&apos;s project alone.</source>
        <translation>请只在第一个角色的项目中列出所有角色。</translation>
    </message>
    <message>
        <source>It shares its motion with %1.</source>
        <translation>它与 %1 共享动作。</translation>
    </message>
    <message>
        <source>Check that both have the same scale. Otherwise bake it apart, and fit the same clips to it with Add Clip Files or --clips-from.</source>
        <translation>请检查两者的缩放是否相同。若相同，请单独烘焙，并用“添加剪辑文件”或 --clips-from 为它适配相同的剪辑。</translation>
    </message>
    <message>
        <source>Rename a model&apos;s file. In a project, set Name in the Bake panel, or use --name.</source>
        <translation>若是模型，请重命名其文件。若是项目，请在“烘焙”面板中设置“名称”，或使用 --name。</translation>
    </message>
    <message>
        <source>Put a name with spaces in quotes, or add --share-motion.</source>
        <translation>请给含空格的名称加上引号，或添加 --share-motion。</translation>
    </message>
</context>
<context>
    <name>boneless::AnalysisPanel</name>
    <message>
        <source>Which technique fits this asset, and what each mode would take at its full frame rate.</source>
        <translation>适合此资产的技术，以及各模式在完整帧率下的开销。</translation>
    </message>
</context>
<context>
    <name>boneless::Autosave</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation>自动保存失败。%1</translation>
    </message>
    <message>
        <source>Boneless stopped before your changes to &quot;%1&quot; were saved. It has a copy from %2.</source>
        <translation>Boneless 在保存对 &quot;%1&quot; 的更改之前已停止运行。现有一份 %2 的副本。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
</context>
<context>
    <name>boneless::BakePanel</name>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Absolute positions</source>
        <translation>绝对位置</translation>
    </message>
    <message>
        <source>Relative offsets</source>
        <translation>相对偏移</translation>
    </message>
    <message>
        <source>Skin (bones)</source>
        <translation>蒙皮（骨骼）</translation>
    </message>
    <message>
        <source>Rigid (pieces)</source>
        <translation>刚体（分块）</translation>
    </message>
    <message>
        <source>Parts alone</source>
        <translation>仅部件</translation>
    </message>
    <message>
        <source>Keep the skeleton</source>
        <translation>保留骨架</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Such as 1mm or 0.1%. The automatic mode makes the smallest bake within it, or else within 0.1% of the model&apos;s size. Other modes warn above it.</source>
        <translation>如 1mm 或 0.1%。自动模式会生成此范围内最小的烘焙，未设置时以模型尺寸的 0.1% 为准。其他模式在超出时发出警告。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length.</source>
        <translation>&quot;%1&quot; 不是长度。</translation>
    </message>
    <message>
        <source>Type one such as 1mm or 0.1%.</source>
        <translation>请输入类似 1mm 或 0.1% 的值。</translation>
    </message>
    <message>
        <source>Left is more exact, and right is smaller. The automatic mode finds the cheapest bake for it.</source>
        <translation>越靠左越精确，越靠右越小。自动模式会据此寻找开销最低的烘焙。</translation>
    </message>
    <message>
        <source>Size against error. Click a point to take it; the ring is the present bake.</source>
        <translation>大小与误差的关系。单击某个点即可采用；圆环为当前烘焙。</translation>
    </message>
    <message>
        <source>What is stored</source>
        <translation>存储内容</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>How numbers are stored. Packed is small and works everywhere; float is exact.</source>
        <translation>数字的存储方式。打包体积小且处处可用；浮点是精确的。</translation>
    </message>
    <message>
        <source>Float (EXR)</source>
        <translation>浮点 (EXR)</translation>
    </message>
    <message>
        <source>Half (EXR)</source>
        <translation>半精度 (EXR)</translation>
    </message>
    <message>
        <source>RGBA bytes (PNG)</source>
        <translation>RGBA 字节 (PNG)</translation>
    </message>
    <message>
        <source>Packed (PNG)</source>
        <translation>打包 (PNG)</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>法线</translation>
    </message>
    <message>
        <source>Whether the lighting follows the motion. Normal maps need tangents too.</source>
        <translation>光照是否跟随运动。法线贴图还需要切线。</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>With tangents</source>
        <translation>含切线</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>分量</translation>
    </message>
    <message>
        <source>For skin and rigid: what is kept of each transform. Automatic is the smallest that loses nothing.</source>
        <translation>用于蒙皮和刚体：每个变换保留的分量。“自动”为无损的最小组合。</translation>
    </message>
    <message>
        <source>Rotation only</source>
        <translation>仅旋转</translation>
    </message>
    <message>
        <source>Position, rotation</source>
        <translation>位置、旋转</translation>
    </message>
    <message>
        <source>With uniform scale</source>
        <translation>含等比缩放</translation>
    </message>
    <message>
        <source>With per-axis scale</source>
        <translation>含逐轴缩放</translation>
    </message>
    <message>
        <source>Full matrix</source>
        <translation>完整矩阵</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重数</translation>
    </message>
    <message>
        <source>For skin: the most bones that move one vertex. Fewer are faster to draw.</source>
        <translation>用于蒙皮：驱动一个顶点的最大骨骼数。越少绘制越快。</translation>
    </message>
    <message>
        <source>Fit bones</source>
        <translation>拟合骨骼</translation>
    </message>
    <message>
        <source>Fits this many bones to cloth, morphs or any other motion, so that it bakes as a small skin. Check the error afterwards.</source>
        <translation>为布料、形变或其他任意运动拟合这么多根骨骼，从而烘焙为小体积的蒙皮。之后请检查误差。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>For skin: also store the vertices that morphs move, such as a face&apos;s.</source>
        <translation>用于蒙皮：同时存储由形变驱动的顶点，例如面部顶点。</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>For the game</source>
        <translation>游戏相关</translation>
    </message>
    <message>
        <source>Take out root motion</source>
        <translation>提取根运动</translation>
    </message>
    <message>
        <source>Keeps the model in place, and exports its travel as a track for the game to apply.</source>
        <translation>让模型留在原地，并将其位移导出为轨道，由游戏应用。</translation>
    </message>
    <message>
        <source>LODs</source>
        <translation>LOD</translation>
    </message>
    <message>
        <source>Further meshes that share the texture, each with half the triangles.</source>
        <translation>共用纹理的额外网格，三角形数逐级减半。</translation>
    </message>
    <message>
        <source>Frames of every clip</source>
        <translation>所有剪辑的帧</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>每秒</translation>
    </message>
    <message>
        <source>How many frames to bake for each second. The speed does not change.</source>
        <translation>每秒烘焙的帧数。速度不变。</translation>
    </message>
    <message>
        <source>As the file</source>
        <translation>同文件</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>The first source frame, counted from 0.</source>
        <translation>第一个源帧，从 0 起计数。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一帧</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many source frames to cover.</source>
        <translation>要涵盖的源帧数。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Above 1 skips frames, and below 1 adds subframes. The speed does not change.</source>
        <translation>大于 1 则跳帧，小于 1 则添加子帧。速度不变。</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>每一帧</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>结束时</translation>
    </message>
    <message>
        <source>How a clip plays on past its end.</source>
        <translation>剪辑结束后的播放方式。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>往复</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>步进</translation>
    </message>
    <message>
        <source>Jumps from frame to frame, as in stop motion.</source>
        <translation>像定格动画一样逐帧跳变。</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>auto is the smallest power of two, and tight wastes nothing. Or type a size, such as 512x256.</source>
        <translation>auto 为最小的 2 的幂，tight 不浪费空间。也可输入尺寸，如 512x256。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size.</source>
        <translation>&quot;%1&quot; 不是尺寸。</translation>
    </message>
    <message>
        <source>Type auto, tight, or a size such as 512x256.</source>
        <translation>请输入 auto、tight 或类似 512x256 的尺寸。</translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation>最大边长</translation>
    </message>
    <message>
        <source>The longest side that your target devices allow.</source>
        <translation>目标设备允许的最大边长。</translation>
    </message>
    <message>
        <source>Data UV set</source>
        <translation>数据 UV 集</translation>
    </message>
    <message>
        <source>The first UV set that the bake may use, counted from 0.</source>
        <translation>烘焙可使用的第一个 UV 集，从 0 起计数。</translation>
    </message>
    <message>
        <source>First free</source>
        <translation>首个空闲</translation>
    </message>
    <message>
        <source>Texel reads</source>
        <translation>纹素读取</translation>
    </message>
    <message>
        <source>The most texture reads that one vertex may take. Fewer are faster to draw.</source>
        <translation>每个顶点最多可读取纹理的次数。越少绘制越快。</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Suit Mobile</source>
        <translation>适配移动端</translation>
    </message>
    <message>
        <source>Sets limits for phones and stand-alone headsets: 20 texel reads, and 2048 texels a side.</source>
        <translation>设置适合手机和一体式头显的限制：纹素读取 20 次，边长 2048 纹素。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>GLB for Unity</source>
        <translation>Unity 使用 GLB</translation>
    </message>
    <message>
        <source>Instead of FBX. Unity then needs the glTFast package.</source>
        <translation>代替 FBX。此时 Unity 需要 glTFast 包。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the exported files are called.</source>
        <translation>导出文件的名称。</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Of the texture&apos;s file. All are lossless, and take the same GPU memory.</source>
        <translation>纹理文件的压缩。全部无损，占用的显存相同。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>较小</translation>
    </message>
    <message>
        <source>Always write EXR</source>
        <translation>始终写为 EXR</translation>
    </message>
    <message>
        <source>For pipelines that alter PNG files.</source>
        <translation>适用于会改动 PNG 文件的管线。</translation>
    </message>
    <message>
        <source>Loop if its ends meet</source>
        <translation>首尾相接时循环</translation>
    </message>
    <message>
        <source>Take out the root&apos;s turn too</source>
        <translation>同时提取根的转向</translation>
    </message>
    <message>
        <source>Also keeps the model facing one way, and exports its turn.</source>
        <translation>同时保持模型朝向不变，并导出其转向。</translation>
    </message>
    <message>
        <source>Hit capsules</source>
        <translation>命中胶囊体</translation>
    </message>
    <message>
        <source>Fits capsules to the bones, which a game can shoot rays at.</source>
        <translation>为骨骼拟合胶囊体，游戏可对其发射射线。</translation>
    </message>
    <message>
        <source>Down to a proxy</source>
        <translation>直到代理网格</translation>
    </message>
    <message>
        <source>Fluid</source>
        <translation>流体</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>What the texture stores. Skin and rigid store bones or pieces, and are small. Absolute and relative store every vertex. Fluid plays a mesh whose faces change, and sprites play particles.</source>
        <translation>纹理存储的内容。蒙皮和刚体存储骨骼或碎块，体积小。绝对和相对存储每个顶点。流体播放面会变化的网格，精灵播放粒子。</translation>
    </message>
</context>
<context>
    <name>boneless::BakeWorker</name>
    <message>
        <source>Cancelled. Change a setting, or choose File &gt; Reload, to bake again.</source>
        <translation>已取消。更改设置或选择“文件 &gt; 重新加载”即可重新烘焙。</translation>
    </message>
</context>
<context>
    <name>boneless::BlendPanel</name>
    <message>
        <source>Additive</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>Try a second clip over the one that plays. It needs a bake in the skin or rigid mode.</source>
        <translation>在正在播放的片段上试叠第二个片段。需要 skin 或 rigid 模式的烘焙。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>剪辑</translation>
    </message>
    <message>
        <source>The clip to lay over the one that plays.</source>
        <translation>要叠加在当前片段上的片段。</translation>
    </message>
    <message>
        <source>From bone</source>
        <translation>起始骨骼</translation>
    </message>
    <message>
        <source>It moves only this bone and those beneath it.</source>
        <translation>只移动此骨骼及其下级骨骼。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>How much of it shows.</source>
        <translation>它所占的比重。</translation>
    </message>
    <message>
        <source>Adds what has changed since its first frame, rather than replacing the pose.</source>
        <translation>叠加自第一帧以来的变化，而不是替换姿势。</translation>
    </message>
    <message>
        <source>Keeps both clips at the same point of their cycles, as from a walk to a run.</source>
        <translation>让两个片段处于各自循环的同一位置，例如从走到跑。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
</context>
<context>
    <name>boneless::BudgetPlot</name>
    <message>
        <source>Comparing sizes…</source>
        <translation>正在比较大小…</translation>
    </message>
    <message>
        <source>There is no baked motion.</source>
        <translation>没有烘焙的运动。</translation>
    </message>
</context>
<context>
    <name>boneless::ClipList</name>
    <message>
        <source>Click a clip to play it, ticked or not. Only ticked clips are baked. Ctrl and Shift select several.</source>
        <translation>点击剪辑即可播放，无论是否勾选。只有勾选的剪辑会被烘焙。按 Ctrl 和 Shift 可多选。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>剪辑</translation>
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
        <translation>游戏播放它时使用的编号</translation>
    </message>
    <message>
        <source>Its length in seconds</source>
        <translation>长度（秒）</translation>
    </message>
    <message>
        <source>Whether it loops (↻), plays once (→) or goes back and forth (↔)</source>
        <translation>循环（↻）、播放一次（→）或往返（↔）</translation>
    </message>
    <message>
        <source>Its share of the texture</source>
        <translation>它在纹理中所占的大小</translation>
    </message>
    <message>
        <source>Its largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Clip (%1 of %2 ticked)</source>
        <translation>片段（已选 %1/%2）</translation>
    </message>
</context>
<context>
    <name>boneless::ClipPanel</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>仅此</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Cut the selected clip in two at the playhead.</source>
        <translation>在播放头处将所选剪辑一分为二。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Drop the selected clip&apos;s own settings, or remove it if it was split from another.</source>
        <translation>清除所选剪辑的单独设置；如果它是拆分出来的，则将其移除。</translation>
    </message>
    <message>
        <source>Selected clip</source>
        <translation>所选剪辑</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the game calls this clip.</source>
        <translation>此剪辑在游戏中的名称。</translation>
    </message>
    <message>
        <source>A clip needs a name.</source>
        <translation>剪辑必须有名称。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>The first source frame, counted from 0.</source>
        <translation>第一个源帧，从 0 起计数。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>How many source frames to cover.</source>
        <translation>要涵盖的源帧数。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Above 1 skips frames, and below 1 adds subframes.</source>
        <translation>大于 1 则跳帧，小于 1 则添加子帧。</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>结束时</translation>
    </message>
    <message>
        <source>How this clip plays on past its end.</source>
        <translation>此剪辑结束后的播放方式。</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>往复</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Whether this clip blends between frames, or jumps.</source>
        <translation>此剪辑在帧间是混合还是跳变。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>步进</translation>
    </message>
    <message>
        <source>How the clip&apos;s end meets its start.</source>
        <translation>剪辑首尾的衔接情况。</translation>
    </message>
    <message>
        <source>not baked</source>
        <translation>未烘焙</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Name, then Enter</source>
        <translation>输入名称后按 Enter</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>Marks the playhead&apos;s time with a name that the game receives, such as a footstep.</source>
        <translation>用游戏会收到的名称标记播放头所在的时间，例如脚步。</translation>
    </message>
    <message>
        <source>Remove an event…</source>
        <translation>移除事件…</translation>
    </message>
    <message>
        <source>This clip&apos;s events.</source>
        <translation>此剪辑的事件。</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1（%2 秒）</translation>
    </message>
    <message>
        <source>At least one clip must stay.</source>
        <translation>必须至少保留一个剪辑。</translation>
    </message>
    <message>
        <source>Choose Clips</source>
        <translation>选择剪辑</translation>
    </message>
    <message>
        <source>Split Clip</source>
        <translation>拆分剪辑</translation>
    </message>
    <message>
        <source>Reset Clip</source>
        <translation>重置剪辑</translation>
    </message>
    <message>
        <source>Loop if its ends meet</source>
        <translation>首尾相接时循环</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>随后</translation>
    </message>
    <message>
        <source>The clip that a game plays when this one ends.</source>
        <translation>此片段结束时游戏播放的片段。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Fade to it</source>
        <translation>淡入时间</translation>
    </message>
    <message>
        <source>The seconds of the fade to that clip.</source>
        <translation>淡入到该片段所用的秒数。</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>搜索剪辑</translation>
    </message>
    <message>
        <source>Bake the selected clips alone.</source>
        <translation>只烘焙所选剪辑。</translation>
    </message>
    <message>
        <source>Shows only the clips whose names have any of these words.</source>
        <translation>只显示名称中含有其中任一词的片段。</translation>
    </message>
    <message>
        <source>Bake every clip in the list. After a search, those are the clips that it found.</source>
        <translation>烘焙列表中的所有片段。搜索后即为找到的片段。</translation>
    </message>
</context>
<context>
    <name>boneless::CrowdPanel</name>
    <message>
        <source>Skeletons</source>
        <translation>骨架</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>着色器</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>帧时间</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>绘制数</translation>
    </message>
    <message>
        <source>How many instances play, each with its own clip and phase.</source>
        <translation>播放的实例数量，每个实例有各自的剪辑和相位。</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>As a game would without Boneless: every skeleton is posed on all cores, and skinned on the graphics card.</source>
        <translation>与不用 Boneless 的游戏相同：用所有核心计算每个骨架的姿势，并在显卡上蒙皮。</translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation>驱动方式</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>All of them would stall the window, so fewer are drawn, and times marked ≈ are scaled up.</source>
        <translation>全部绘制会使窗口卡住，因此只绘制一部分，标有 ≈ 的时间为推算值。</translation>
    </message>
    <message>
        <source>This computer draws in software, so its frame times say little about a graphics card&apos;s.</source>
        <translation>本机使用软件渲染，其帧时间难以反映显卡上的表现。</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Cull, and pick LODs</source>
        <translation>剔除并选择 LOD</translation>
    </message>
    <message>
        <source>Leaves out what is out of view, and gives each instance the coarsest LOD that stays within 2 pixels.</source>
        <translation>略去视野之外的实例，并为每个实例选用误差在 2 像素以内的最粗 LOD。</translation>
    </message>
    <message>
        <source>Pose bones in a pass</source>
        <translation>在单独的通道中计算骨骼姿势</translation>
    </message>
    <message>
        <source>As the runtimes do by default. It makes blends exact, and vertices cheaper.</source>
        <translation>与运行时的默认做法相同。它使混合精确，并降低顶点开销。</translation>
    </message>
    <message>
        <source>All fading</source>
        <translation>全部淡入淡出</translation>
    </message>
    <message>
        <source>Keeps every instance of the shader&apos;s side between two clips.</source>
        <translation>让着色器一侧的每个实例都处于两个片段之间。</translation>
    </message>
    <message>
        <source>The exported shader. The processor only culls the instances and picks their LODs.</source>
        <translation>导出的着色器。处理器只负责剔除实例和选择 LOD。</translation>
    </message>
    <message>
        <source>Measured on this computer. Each side is drawn for a moment to fill in its column.</source>
        <translation>在本机测得。每一侧会绘制片刻以填入各自的列。</translation>
    </message>
</context>
<context>
    <name>boneless::CurveEditor</name>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1（%2 秒）</translation>
    </message>
    <message>
        <source>Time </source>
        <translation>时间 </translation>
    </message>
    <message>
        <source>Value </source>
        <translation>值 </translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>Delete Key</source>
        <translation>删除关键帧</translation>
    </message>
    <message>
        <source>From the middle to the rim</source>
        <translation>从中心到边缘</translation>
    </message>
</context>
<context>
    <name>boneless::Document</name>
    <message>
        <source>Keep Carried Paint</source>
        <translation>保留迁移的绘制数据</translation>
    </message>
    <message>
        <source>Reload Model</source>
        <translation>重新加载模型</translation>
    </message>
</context>
<context>
    <name>boneless::ExportActions</name>
    <message>
        <source>Any engine</source>
        <translation>任意引擎</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Which engine is this for?</source>
        <translation>这是给哪个引擎用的？</translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>导出到文件夹</translation>
    </message>
    <message>
        <source>The export was cancelled, and the folder is as it was.</source>
        <translation>导出已取消，文件夹保持原样。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Exported to %1. The read-me there says how to play it.</source>
        <translation>已导出到 %1。其中的说明文件介绍了如何播放。</translation>
    </message>
</context>
<context>
    <name>boneless::ExportBar</name>
    <message>
        <source>Tick each engine to export for. Several get a folder each. Any engine has only the mesh, texture and shader code.</source>
        <translation>勾选要导出的引擎。多个引擎各有一个文件夹。“任意引擎”只含网格、纹理和着色器代码。</translation>
    </message>
    <message>
        <source>Choose an engine</source>
        <translation>选择引擎</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Write the files for the game (Ctrl+E).</source>
        <translation>写出供游戏使用的文件（Ctrl+E）。</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Export to another folder.</source>
        <translation>导出到另一个文件夹。</translation>
    </message>
    <message>
        <source>Not exported yet</source>
        <translation>尚未导出</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>Changed since the export</source>
        <translation>导出后已更改</translation>
    </message>
</context>
<context>
    <name>boneless::FalloffButton</name>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>锐利</translation>
    </message>
    <message>
        <source>Drag the keys. Double-click to add one.</source>
        <translation>拖动关键点。双击可添加。</translation>
    </message>
</context>
<context>
    <name>boneless::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Re&amp;cent</source>
        <translation>打开最近的文件(&amp;C)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再次导出(&amp;G)</translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation>保存图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Choose &amp;Blender…</source>
        <translation>选择 Blender(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>是否保存对此项目的更改？</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Boneless projects (*.boneless)</source>
        <translation>Boneless 项目 (*.boneless)</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg)</source>
        <translation>图片 (*.png *.jpg)</translation>
    </message>
    <message>
        <source>The picture cannot be written.</source>
        <translation>无法写入图片。</translation>
    </message>
    <message>
        <source>Choose a PNG or JPEG file in a folder that you may write to.</source>
        <translation>请在有写入权限的文件夹中选择 PNG 或 JPEG 文件。</translation>
    </message>
    <message>
        <source>Choose the Blender Program</source>
        <translation>选择 Blender 程序</translation>
    </message>
    <message>
        <source>An export is still running. Cancel it and quit?</source>
        <translation>导出仍在进行。要取消并退出吗？</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
</context>
<context>
    <name>boneless::InstancePanel</name>
    <message>
        <source>Each instance</source>
        <translation>每个实例</translation>
    </message>
    <message>
        <source>Vary size</source>
        <translation>大小变化</translation>
    </message>
    <message>
        <source>How much larger or smaller an instance may be. See it in the Field view.</source>
        <translation>实例可变大或变小的幅度。可在“阵列”视图中查看。</translation>
    </message>
    <message>
        <source>Vary hue</source>
        <translation>色相变化</translation>
    </message>
    <message>
        <source>How far round the colour wheel an instance may be.</source>
        <translation>实例在色环上可偏移的幅度。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Field of</source>
        <translation>阵列数量</translation>
    </message>
    <message>
        <source>How many instances the Field view shows. Above 1, the project opens in that view.</source>
        <translation>“阵列”视图显示的实例数量。大于 1 时，项目将以该视图打开。</translation>
    </message>
    <message>
        <source>Rigged model</source>
        <translation>已绑定模型</translation>
    </message>
    <message>
        <source>A version with bones, to play on the left in Side by Side.</source>
        <translation>带骨骼的版本，在“并排”视图的左侧播放。</translation>
    </message>
    <message>
        <source>Channels for your own shaders</source>
        <translation>自定义着色器的通道</translation>
    </message>
    <message>
        <source>Add Channel</source>
        <translation>添加通道</translation>
    </message>
    <message>
        <source>Write a part&apos;s id, mask, pivot or axis into a vertex colour or a UV set.</source>
        <translation>将部件的 ID、遮罩、轴心或轴写入顶点色或 UV 集。</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>The channel, the value that it gets, and the part that this is of.</source>
        <translation>通道、写入的值，以及该值所属的部件。</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>相位</translation>
    </message>
    <message>
        <source>Pivot X</source>
        <translation>轴心 X</translation>
    </message>
    <message>
        <source>Pivot Y</source>
        <translation>轴心 Y</translation>
    </message>
    <message>
        <source>Pivot Z</source>
        <translation>轴心 Z</translation>
    </message>
    <message>
        <source>Axis X</source>
        <translation>轴 X</translation>
    </message>
    <message>
        <source>Axis Y</source>
        <translation>轴 Y</translation>
    </message>
    <message>
        <source>Axis Z</source>
        <translation>轴 Z</translation>
    </message>
    <message>
        <source>Leave this channel alone.</source>
        <translation>不改动此通道。</translation>
    </message>
    <message>
        <source>Own part</source>
        <translation>所属部件</translation>
    </message>
</context>
<context>
    <name>boneless::LevelsDialog</name>
    <message>
        <source>Levels</source>
        <translation>色阶</translation>
    </message>
    <message>
        <source>None up to</source>
        <translation>低于此值为零</translation>
    </message>
    <message>
        <source>Full from</source>
        <translation>高于此值为满</translation>
    </message>
    <message>
        <source>Lift the middle</source>
        <translation>提升中间值</translation>
    </message>
    <message>
        <source>Lowest result</source>
        <translation>结果下限</translation>
    </message>
    <message>
        <source>Highest result</source>
        <translation>结果上限</translation>
    </message>
</context>
<context>
    <name>boneless::LookPanel</name>
    <message>
        <source>Every object is exported, and each instance chooses which it shows. Tick those that show at first.</source>
        <translation>所有对象都会导出，每个实例自行选择显示哪些。请勾选最初显示的对象。</translation>
    </message>
    <message>
        <source>The objects that an instance shows at first.</source>
        <translation>实例最初显示的对象。</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>At least one mesh must stay.</source>
        <translation>必须至少保留一个网格。</translation>
    </message>
    <message>
        <source>Name, then Enter</source>
        <translation>输入名称后按 Enter</translation>
    </message>
    <message>
        <source>Add look</source>
        <translation>添加外观</translation>
    </message>
    <message>
        <source>Names the ticked objects, so that a game can show them in one call.</source>
        <translation>为勾选的对象命名，以便游戏一次调用即可显示它们。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Ticks the objects of a look.</source>
        <translation>勾选某个外观的对象。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removes a look, and keeps its objects.</source>
        <translation>移除外观，但保留其对象。</translation>
    </message>
</context>
<context>
    <name>boneless::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Mask</source>
        <translation>遮罩(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时</translation>
    </message>
    <message>
        <source>Click a step to go back to it.</source>
        <translation>单击某一步即可回到该步。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>服装</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>剪辑</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>插槽</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件设置</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>群集</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>烘焙</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>He&amp;lp</source>
        <translation>帮助(&amp;L)</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共享</translation>
    </message>
</context>
<context>
    <name>boneless::ManualWindow</name>
    <message>
        <source>Boneless Manual</source>
        <translation>Boneless 手册</translation>
    </message>
    <message>
        <source>The pages of the manual, which is in English.</source>
        <translation>手册（英文）的各页。</translation>
    </message>
</context>
<context>
    <name>boneless::ModelBanner</name>
    <message>
        <source>Whatever you choose here can be undone.</source>
        <translation>此处的任何选择都可以撤销。</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1 已在磁盘上更改。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>The model has changed, and the paint was carried over.</source>
        <translation>模型已更改，绘制数据已迁移。</translation>
    </message>
    <message>
        <source>The model has changed, and the paint was carried over. Check the %1 triangles in magenta, or undo the reload.</source>
        <translation>模型已更改，绘制数据已迁移。请检查 %1 个洋红色三角形，或撤销重新加载。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>%1 is not where the project expects it.</source>
        <translation>%1 不在项目预期的位置。</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>定位 %1</translation>
    </message>
    <message>
        <source>Relink</source>
        <translation>重新链接</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>%1 lies beside this still model. Play it as the model&apos;s motion?</source>
        <translation>%1 位于此静止模型旁边。要将它作为模型的运动播放吗？</translation>
    </message>
    <message>
        <source>Use the Cache</source>
        <translation>使用缓存</translation>
    </message>
</context>
<context>
    <name>boneless::OutfitPanel</name>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>节省</translation>
    </message>
    <message>
        <source>From the body outward. Tick a garment to wear it; select a layer to paint its zones.</source>
        <translation>从身体向外排列。勾选衣物即可穿上；选择一层即可绘制其区域。</translation>
    </message>
    <message>
        <source>Hide covered zones</source>
        <translation>隐藏被遮盖的区域</translation>
    </message>
    <message>
        <source>Off shows the outfit as it would be without zones.</source>
        <translation>关闭后显示没有区域时的服装效果。</translation>
    </message>
    <message>
        <source>Nothing pokes through in this pose.</source>
        <translation>此姿势下没有穿模。</translation>
    </message>
    <message>
        <source>Find Zones</source>
        <translation>查找区域</translation>
    </message>
    <message>
        <source>Find what each garment covers in every pose of the ticked clips.</source>
        <translation>查找每件衣物在所勾选剪辑的所有姿势中遮盖的部分。</translation>
    </message>
    <message>
        <source>The outfit changed during the search.</source>
        <translation>服装在查找过程中发生了更改。</translation>
    </message>
    <message>
        <source>Find the zones again.</source>
        <translation>请重新查找区域。</translation>
    </message>
    <message>
        <source>Earlier zones were replaced. To keep a layer&apos;s own, undo this and tick &quot;Lock these zones&quot;.</source>
        <translation>之前的区域已被替换。要保留某一层的区域，请撤销并勾选“锁定这些区域”。</translation>
    </message>
    <message>
        <source>Garment</source>
        <translation>衣物</translation>
    </message>
    <message>
        <source>Make a garment of an object, or add one from another file.</source>
        <translation>将对象设为衣物，或从其他文件添加。</translation>
    </message>
    <message>
        <source>Wear it further in.</source>
        <translation>向内移一层。</translation>
    </message>
    <message>
        <source>Wear it further out.</source>
        <translation>向外移一层。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Its objects go back to the body; a garment&apos;s own file leaves the project.</source>
        <translation>其对象将归还给身体；衣物自己的文件将移出项目。</translation>
    </message>
    <message>
        <source>From Another File…</source>
        <translation>从其他文件…</translation>
    </message>
    <message>
        <source>Add Garments</source>
        <translation>添加衣物</translation>
    </message>
    <message>
        <source>Add Garment</source>
        <translation>添加衣物</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>移动层</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>移除层</translation>
    </message>
    <message>
        <source>The body can only be removed as the last layer.</source>
        <translation>身体只有在成为最后一层时才能移除。</translation>
    </message>
    <message>
        <source>Add the garments, from the inside out. Then find or paint the zones.</source>
        <translation>请由内向外添加衣物，然后查找或绘制区域。</translation>
    </message>
    <message>
        <source>%1 of %2 triangles are hidden (%3%).</source>
        <translation>%2 个三角形中已隐藏 %1 个（%3%）。</translation>
    </message>
    <message>
        <source>Mark poke-through</source>
        <translation>标出穿模</translation>
    </message>
    <message>
        <source>Colour magenta whatever sticks out through a garment in this pose.</source>
        <translation>用洋红色标出此姿势下穿出服装的部分。</translation>
    </message>
    <message>
        <source>Triangles that poke through: %1</source>
        <translation>穿模的三角形：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; no longer hides zones of &quot;%2&quot;. Find the zones again.</source>
        <translation>&quot;%1&quot; 不再隐藏 &quot;%2&quot; 的区域。请重新查找区域。</translation>
    </message>
</context>
<context>
    <name>boneless::PaintSession</name>
    <message>
        <source>Add Part</source>
        <translation>添加部件</translation>
    </message>
    <message>
        <source>Remove Faces</source>
        <translation>移除面</translation>
    </message>
    <message>
        <source>Add Faces</source>
        <translation>添加面</translation>
    </message>
    <message>
        <source>Paint Zone</source>
        <translation>绘制区域</translation>
    </message>
    <message>
        <source>The zones of &quot;%1&quot; are locked.</source>
        <translation>&quot;%1&quot; 的区域已锁定。</translation>
    </message>
    <message>
        <source>Unlock them to paint.</source>
        <translation>请解锁后再绘制。</translation>
    </message>
</context>
<context>
    <name>boneless::ParameterPanel</name>
    <message>
        <source>Play this clip once, as the game would.</source>
        <translation>像在游戏中一样播放此剪辑一次。</translation>
    </message>
    <message>
        <source>A part that is driven by a parameter or a clip gets its slider or its button here.</source>
        <translation>由参数或剪辑驱动的部件会在此显示滑块或按钮。</translation>
    </message>
    <message>
        <source>Click to rename this parameter, change its range or remove it.</source>
        <translation>单击可重命名此参数、更改其范围或将其移除。</translation>
    </message>
    <message>
        <source>Tries the parameter. This does not change the project.</source>
        <translation>试用该参数。不会更改项目。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the game calls it.</source>
        <translation>它在游戏中的名称。</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>The least that the game will set.</source>
        <translation>游戏会设置的最小值。</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>The most that the game will set.</source>
        <translation>游戏会设置的最大值。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Its value until the game sets one.</source>
        <translation>游戏设置之前的值。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove Parameter</source>
        <translation>移除参数</translation>
    </message>
    <message>
        <source>Move the sliders by themselves</source>
        <translation>自动移动滑块</translation>
    </message>
    <message>
        <source>Shows what each parameter does. It stops when you take a slider or change the project.</source>
        <translation>演示每个参数的作用。拖动滑块或更改项目时即停止。</translation>
    </message>
</context>
<context>
    <name>boneless::PartPanel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>What the shader and the game call this part.</source>
        <translation>此部件在着色器和游戏中的名称。</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>This part takes on every motion of that one.</source>
        <translation>此部件会继承该部件的所有运动。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>Give each island or painted patch its own pivot, axis and phase, as for fingers or leaves. Set the axis for the piece nearest to the gizmo; the others follow suit.</source>
        <translation>让每个孤岛或绘制的片区有各自的轴心、轴和相位，适用于手指或树叶。请为离操纵器最近的分块设置轴，其余分块会随之调整。</translation>
    </message>
    <message>
        <source>Move as one</source>
        <translation>整体运动</translation>
    </message>
    <message>
        <source>Each its own, in order</source>
        <translation>各自独立，按顺序</translation>
    </message>
    <message>
        <source>Each its own, at random</source>
        <translation>各自独立，随机</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>X, Y and Z of the point that the part turns and scales about. Y is up.</source>
        <translation>部件旋转和缩放中心点的 X、Y 和 Z。Y 轴向上。</translation>
    </message>
    <message>
        <source>The unit of lengths in this panel.</source>
        <translation>此面板中的长度单位。</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Put the pivot in the middle of the part.</source>
        <translation>将轴心放在部件的中心。</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>连接处</translation>
    </message>
    <message>
        <source>Put the pivot where the part meets its parent.</source>
        <translation>将轴心放在部件与其父级相接处。</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>A part can have several motions. They apply from the first to the last.</source>
        <translation>一个部件可以有多个运动，按先后顺序应用。</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Add a motion.</source>
        <translation>添加运动。</translation>
    </message>
    <message>
        <source>Remove this motion.</source>
        <translation>移除此运动。</translation>
    </message>
    <message>
        <source>None: it stands still</source>
        <translation>无：保持静止</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>轴</translation>
    </message>
    <message>
        <source>The direction to turn about or to slide along.</source>
        <translation>旋转所绕或滑动所沿的方向。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Use this axis.</source>
        <translation>使用此轴。</translation>
    </message>
    <message>
        <source>Move the other way.</source>
        <translation>朝相反方向运动。</translation>
    </message>
    <message>
        <source>Driven by</source>
        <translation>驱动器</translation>
    </message>
    <message>
        <source>A parameter is set by the game. Waves and spins run by themselves. A curve is drawn with keys.</source>
        <translation>参数由游戏设置。波形和匀速旋转会自行运行。曲线用关键帧绘制。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Sine wave</source>
        <translation>正弦波</translation>
    </message>
    <message>
        <source>Triangle wave</source>
        <translation>三角波</translation>
    </message>
    <message>
        <source>Square wave</source>
        <translation>方波</translation>
    </message>
    <message>
        <source>Saw wave</source>
        <translation>锯齿波</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪波</translation>
    </message>
    <message>
        <source>Constant spin</source>
        <translation>匀速旋转</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Choose one, or type a new name.</source>
        <translation>选择一个，或输入新名称。</translation>
    </message>
    <message>
        <source>Drag keys. Double-click to add one; right-click one to type its values, change its easing or delete it.</source>
        <translation>可拖动关键帧。双击可添加；右键单击可输入数值、更改缓动或删除。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>剪辑</translation>
    </message>
    <message>
        <source>Curves with the same clip name play once, together, when the game triggers it. Empty loops for ever.</source>
        <translation>剪辑名称相同的曲线会在游戏触发时一起播放一次。留空则无限循环。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>幅度</translation>
    </message>
    <message>
        <source>How far it goes when the driver is at 1; for a spin, in one cycle.</source>
        <translation>驱动器为 1 时的运动量；对于匀速旋转，则为一个周期的运动量。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Where it stands when the driver is at 0.</source>
        <translation>驱动器为 0 时所处的位置。</translation>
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
        <translation>每秒的周期数。对于曲线，1 表示按绘制的速度播放。</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>相位</translation>
    </message>
    <message>
        <source>How far into its cycle it starts.</source>
        <translation>从周期的哪个位置开始。</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>How far behind the latest piece, or the fullest painted phase, moves.</source>
        <translation>最晚的分块或绘制相位最大处滞后的程度。</translation>
    </message>
    <message>
        <source>Vary speed</source>
        <translation>速度变化</translation>
    </message>
    <message>
        <source>How much faster or slower an instance may be.</source>
        <translation>实例可变快或变慢的幅度。</translation>
    </message>
    <message>
        <source>Vary phase</source>
        <translation>相位变化</translation>
    </message>
    <message>
        <source>Over how much of the cycle the instances are spread.</source>
        <translation>各实例在周期中分散的范围。</translation>
    </message>
    <message>
        <source>Amount ×</source>
        <translation>幅度 ×</translation>
    </message>
    <message>
        <source>A parameter that scales the amount, such as the strength of the wind.</source>
        <translation>用于缩放幅度的参数，例如风力。</translation>
    </message>
    <message>
        <source>Speed ×</source>
        <translation>速度 ×</translation>
    </message>
    <message>
        <source>A parameter that scales the speed. Changing it in play makes the motion jump; for a smooth change, drive the time instead.</source>
        <translation>用于缩放速度的参数。播放时更改会使运动跳变；若要平滑变化，请改为驱动时间。</translation>
    </message>
    <message>
        <source>Time from</source>
        <translation>时间来源</translation>
    </message>
    <message>
        <source>A parameter that stands in for the clock, such as distance driven.</source>
        <translation>代替时钟的参数，例如行驶距离。</translation>
    </message>
    <message>
        <source>Pivot follows the mask</source>
        <translation>轴心跟随掩码</translation>
    </message>
    <message>
        <source>Keeps the pivot where the part meets its parent. Moving the pivot turns this off.</source>
        <translation>让轴心保持在部件与父级相接之处。移动轴心会关闭此项。</translation>
    </message>
    <message>
        <source>Bend in the wind</source>
        <translation>随风弯曲</translation>
    </message>
    <message>
        <source>Turn about the axis, slide along it, scale all round, stretch along it, or bend away from the wind.</source>
        <translation>绕轴旋转、沿轴滑动、整体缩放、沿轴拉伸，或顺风弯曲。</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>刚度</translation>
    </message>
    <message>
        <source>A stiff part hardly bends in the wind.</source>
        <translation>刚度高的部件在风中几乎不弯曲。</translation>
    </message>
    <message>
        <source>Click the piece of the model that should move, or paint it with the brush. It becomes the first part, whose pivot and motion are set here. For a tree or a plant, go to the Wind tab.</source>
        <translation>点击模型中要动的分块，或用笔刷绘制。它会成为第一个部件，其轴心和运动在此设置。树木或植物请使用“风”选项卡。</translation>
    </message>
</context>
<context>
    <name>boneless::PartTree</name>
    <message>
        <source>Change Parent</source>
        <translation>更改父级</translation>
    </message>
    <message>
        <source>Convert to Parts</source>
        <translation>转换为部件</translation>
    </message>
    <message>
        <source>Turn the model&apos;s joints into parts, its weights into masks, and its ticked clips into curves.</source>
        <translation>将模型的关节转为部件，权重转为遮罩，勾选的剪辑转为曲线。</translation>
    </message>
    <message>
        <source>Rename Part</source>
        <translation>重命名部件</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Make many parts at once, of all that is in no part yet.</source>
        <translation>用尚不属于任何部件的内容一次创建多个部件。</translation>
    </message>
    <message>
        <source>One Part per Island</source>
        <translation>每个孤岛一个部件</translation>
    </message>
    <message>
        <source>One Part per Object</source>
        <translation>每个对象一个部件</translation>
    </message>
    <message>
        <source>One Part per Material</source>
        <translation>每种材质一个部件</translation>
    </message>
    <message>
        <source>One Part per Alpha Id</source>
        <translation>每个 Alpha ID 一个部件</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a part (N). Then click the model to give it faces.</source>
        <translation>添加部件 (N)。然后单击模型为其指定面。</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>子级</translation>
    </message>
    <message>
        <source>Add a part that follows the selected one (Shift+N).</source>
        <translation>添加跟随所选部件的部件 (Shift+N)。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the selected part. Its children stay.</source>
        <translation>移除所选部件。其子级会保留。</translation>
    </message>
    <message>
        <source>Remove Part</source>
        <translation>移除部件</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Lock or Unlock Part</source>
        <translation>锁定或解锁部件</translation>
    </message>
    <message>
        <source>Double-click to rename. Drag a part onto another to make it follow that one. Untick to hide. The padlock guards a part&apos;s masks and pivot.</source>
        <translation>双击可重命名。将部件拖到另一个上可使其跟随。取消勾选即隐藏。锁可保护部件的掩码和轴心。</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Add a part with the selected one&apos;s motions and pivot. Then give it faces.</source>
        <translation>添加一个具有所选部件的运动和轴心的部件，然后为它指定面。</translation>
    </message>
    <message>
        <source>Duplicate Part</source>
        <translation>复制部件</translation>
    </message>
</context>
<context>
    <name>boneless::Presenter</name>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
</context>
<context>
    <name>boneless::ProblemPanel</name>
    <message>
        <source>Click a problem to select what it is about.</source>
        <translation>单击问题可选中相关内容。</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>没有问题。</translation>
    </message>
    <message>
        <source>The model measures %1 m. If its units are wrong, set Scale in the Source panel.</source>
        <translation>模型大小为 %1 m。如果单位有误，请在“源”面板中设置“缩放”。</translation>
    </message>
</context>
<context>
    <name>boneless::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>boneless::ResultPanel</name>
    <message>
        <source>What the bake takes, and how far it is from the source.</source>
        <translation>烘焙的开销及其与源的偏差。</translation>
    </message>
    <message>
        <source>Warnings: %1. See Problems.</source>
        <translation>警告：%1 条。请查看“问题”。</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>隐藏详情</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>显示详情</translation>
    </message>
</context>
<context>
    <name>boneless::ScrubBar</name>
    <message>
        <source>Drag to scrub. Drag a yellow event to move it, and an end of the blue strip to trim the clip. Ticks are baked frames. The orange curve is the error; double-click to go to this clip&apos;s worst.</source>
        <translation>拖动以浏览。拖动黄色事件可移动它，拖动蓝条的一端可修剪剪辑。刻度是烘焙的帧。橙色曲线是误差；双击可跳到此剪辑误差最大处。</translation>
    </message>
    <message>
        <source>Move Event</source>
        <translation>移动事件</translation>
    </message>
    <message>
        <source>Trim Clip</source>
        <translation>修剪剪辑</translation>
    </message>
    <message>
        <source>Frames %1 to %2</source>
        <translation>第 %1 至 %2 帧</translation>
    </message>
    <message>
        <source>Nothing here runs by the clock. A part that follows a parameter has a slider under Parameters.</source>
        <translation>这里没有随时间运动的内容。跟随参数的部件在“参数”下有一个滑块。</translation>
    </message>
</context>
<context>
    <name>boneless::SettingsForm</name>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Show or hide these settings.</source>
        <translation>显示或隐藏这些设置。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>boneless::SharingPanel</name>
    <message>
        <source>Characters with the same skeleton can play this one&apos;s clips from one texture. Add a model, or a project if it needs looks or zones of its own.</source>
        <translation>骨架相同的角色可以用同一张纹理播放此角色的剪辑。请添加模型；若它需要自己的外观或区域，则添加项目。</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Click a character to see it play. Exporting writes them all.</source>
        <translation>点击角色可查看其播放效果。导出时会写入所有角色。</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Add Characters…</source>
        <translation>添加角色…</translation>
    </message>
    <message>
        <source>Bones are matched by name, and must have the same lengths.</source>
        <translation>骨骼按名称匹配，且长度必须相同。</translation>
    </message>
    <message>
        <source>Add Characters</source>
        <translation>添加角色</translation>
    </message>
    <message>
        <source>That is this character itself.</source>
        <translation>那就是此角色本身。</translation>
    </message>
    <message>
        <source>Choose the others.</source>
        <translation>请选择其他角色。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removes the selected character, and keeps its file.</source>
        <translation>移除所选角色，其文件保持不变。</translation>
    </message>
</context>
<context>
    <name>boneless::SnippetPanel</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the whole file.</source>
        <translation>复制整个文件。</translation>
    </message>
    <message>
        <source>The text files of the export, for each engine that is chosen.</source>
        <translation>所选各引擎的导出文本文件。</translation>
    </message>
</context>
<context>
    <name>boneless::SocketPanel</name>
    <message>
        <source>Sockets</source>
        <translation>插槽</translation>
    </message>
    <message>
        <source>A socket lets the game attach a weapon or an effect. Choose a bone, or Ctrl+click the model.</source>
        <translation>游戏可通过插槽挂接武器或特效。请选择骨骼，或 Ctrl+单击模型。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Add bone</source>
        <translation>添加到骨骼</translation>
    </message>
    <message>
        <source>Adds a socket that follows a bone or an object.</source>
        <translation>添加跟随骨骼或对象的插槽。</translation>
    </message>
    <message>
        <source>Surface point</source>
        <translation>表面点</translation>
    </message>
    <message>
        <source>Whole piece</source>
        <translation>整个分块</translation>
    </message>
    <message>
        <source>Ctrl+click adds</source>
        <translation>Ctrl+单击添加</translation>
    </message>
    <message>
        <source>A point&apos;s Y axis stands on the surface. A piece is followed by its centre.</source>
        <translation>点的 Y 轴垂直于表面。对于分块，则跟随其中心。</translation>
    </message>
    <message>
        <source>Double-click a socket to rename it.</source>
        <translation>双击插槽可重命名。</translation>
    </message>
    <message>
        <source>A socket needs a name.</source>
        <translation>插槽必须有名称。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Removes the selected socket.</source>
        <translation>移除所选插槽。</translation>
    </message>
</context>
<context>
    <name>boneless::SourcePanel</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Choose another file if the model has moved.</source>
        <translation>如果模型已移动，请另选文件。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>On top of the file&apos;s own units.</source>
        <translation>在文件自身单位的基础上应用。</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>向上轴</translation>
    </message>
    <message>
        <source>Set it if the model lies on its back or face.</source>
        <translation>模型仰躺或俯卧时请设置此项。</translation>
    </message>
    <message>
        <source>As the file</source>
        <translation>同文件</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>A PC2 or MDD point cache, or one file of an OBJ sequence.</source>
        <translation>PC2 或 MDD 点缓存，或 OBJ 序列中的一个文件。</translation>
    </message>
    <message>
        <source>Point caches (*.pc2 *.mdd *.obj *.PC2 *.MDD *.OBJ)</source>
        <translation>点缓存 (*.pc2 *.mdd *.obj *.PC2 *.MDD *.OBJ)</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>A CSV table, or an animated model, whose particles the mesh follows.</source>
        <translation>CSV 表或动画模型，网格将跟随其中的粒子。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Follow as</source>
        <translation>跟随方式</translation>
    </message>
    <message>
        <source>Whether each particle carries a copy of the mesh, or moves the vertices or islands nearest to it.</source>
        <translation>每个粒子是携带一份网格副本，还是带动离它最近的顶点或孤岛。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>孤岛</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Of a cache, a sequence or a particle table.</source>
        <translation>缓存、序列或粒子表的帧率。</translation>
    </message>
    <message>
        <source>As the file, or 30</source>
        <translation>同文件，否则为 30</translation>
    </message>
    <message>
        <source>Untick to open a numbered OBJ file alone.</source>
        <translation>取消勾选可单独打开带编号的 OBJ 文件。</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Untick the meshes to leave out.</source>
        <translation>取消勾选要略去的网格。</translation>
    </message>
    <message>
        <source>At least one mesh must stay.</source>
        <translation>必须至少保留一个网格。</translation>
    </message>
    <message>
        <source>Clips from other files</source>
        <translation>其他文件中的剪辑</translation>
    </message>
    <message>
        <source>Clip Files</source>
        <translation>剪辑文件</translation>
    </message>
    <message>
        <source>Add Clip Files…</source>
        <translation>添加剪辑文件…</translation>
    </message>
    <message>
        <source>Add Clip Files</source>
        <translation>添加剪辑文件</translation>
    </message>
    <message>
        <source>Files with animation for this rig, such as Mixamo downloads. Bones are matched by name.</source>
        <translation>含有此绑定动画的文件，例如从 Mixamo 下载的文件。骨骼按名称匹配。</translation>
    </message>
    <message>
        <source>Remove a file…</source>
        <translation>移除文件…</translation>
    </message>
    <message>
        <source>The files that were added.</source>
        <translation>已添加的文件。</translation>
    </message>
    <message>
        <source>Merge clips</source>
        <translation>合并剪辑</translation>
    </message>
    <message>
        <source>Plays the model&apos;s clips together as one, as when each object has its own.</source>
        <translation>将模型的剪辑作为一个剪辑一起播放，例如每个对象各有一个剪辑时。</translation>
    </message>
    <message>
        <source>Numbered files are frames</source>
        <translation>编号文件作为帧</translation>
    </message>
</context>
<context>
    <name>boneless::TexturePanel</name>
    <message>
        <source>The baked image. White marks the frame that is playing. Scroll or press + and − to zoom; drag or use the arrow keys to pan.</source>
        <translation>烘焙出的图像。白色标出正在播放的帧。滚动或按 + 和 − 可缩放；拖动或按方向键可平移。</translation>
    </message>
    <message>
        <source>Pivots and curves</source>
        <translation>轴心和曲线</translation>
    </message>
    <message>
        <source>Frame %1: texels %2 to %3</source>
        <translation>第 %1 帧：纹素 %2 到 %3</translation>
    </message>
    <message>
        <source>This bake has no texture.</source>
        <translation>此烘焙没有纹理。</translation>
    </message>
    <message>
        <source>Frames of different lengths, packed bit by bit</source>
        <translation>长度各异的帧，按位紧密存放</translation>
    </message>
</context>
<context>
    <name>boneless::Timeline</name>
    <message>
        <source>Go to Start</source>
        <translation>跳到开头</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放/暂停</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Go to the Largest Error</source>
        <translation>跳到最大误差处</translation>
    </message>
    <message>
        <source>%1 / %2 · %3 s</source>
        <translation>%1 / %2 · %3 秒</translation>
    </message>
    <message>
        <source>Fade </source>
        <translation>过渡 </translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>How long the cross-fade takes when you pick another clip while playing.</source>
        <translation>播放时选择其他剪辑后，交叉淡化的时长。</translation>
    </message>
</context>
<context>
    <name>boneless::ToolBox</name>
    <message>
        <source>Pick</source>
        <translation>拾取</translation>
    </message>
    <message>
        <source>Click to add · Ctrl+click to remove</source>
        <translation>单击添加 · Ctrl+单击移除</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Drag over faces to add them · Ctrl removes · [ ] size</source>
        <translation>拖过面以添加 · Ctrl 移除 · [ ] 大小</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>框选</translation>
    </message>
    <message>
        <source>Drag a box to add faces · Ctrl removes</source>
        <translation>拖出方框以添加面 · Ctrl 移除</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Draw round faces to add them · Ctrl removes</source>
        <translation>圈住面以添加 · Ctrl 移除</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>笔刷</translation>
    </message>
    <message>
        <source>Drag to paint · Ctrl erases · Shift smooths · [ ] size · { } strength</source>
        <translation>拖动绘制 · Ctrl 擦除 · Shift 平滑 · [ ] 大小 · { } 强度</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Drag from none to full · Shift adds to the mask</source>
        <translation>从零拖向最大 · Shift 叠加到遮罩</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>径向</translation>
    </message>
    <message>
        <source>Drag from the centre outward · Shift adds to the mask</source>
        <translation>从中心向外拖动 · Shift 叠加到遮罩</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>Click the model to snap · Arrows move · Rings turn the axis · Ctrl steps · Shift slows</source>
        <translation>单击模型吸附 · 箭头移动 · 圆环旋转轴 · Ctrl 步进 · Shift 微调</translation>
    </message>
    <message>
        <source>Middle or Alt+drag orbits · Right drag pans</source>
        <translation>中键或 Alt+拖动环绕 · 右键拖动平移</translation>
    </message>
    <message>
        <source>Middle drag orbits · With Shift it pans</source>
        <translation>中键拖动环绕 · 加 Shift 平移</translation>
    </message>
    <message>
        <source>Alt+drag orbits · Alt+middle drag pans</source>
        <translation>Alt+拖动环绕 · Alt+中键拖动平移</translation>
    </message>
    <message>
        <source>%1 · Esc cancels · %2</source>
        <translation>%1 · Esc 取消 · %2</translation>
    </message>
    <message>
        <source>%1 · Wheel zooms · Space plays · F frames</source>
        <translation>%1 · 滚轮缩放 · Space 播放 · F 框显</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>吸管</translation>
    </message>
    <message>
        <source>Click to give the brush the value under the pointer</source>
        <translation>点击可将指针下的值赋给笔刷</translation>
    </message>
</context>
<context>
    <name>boneless::ToolOptions</name>
    <message>
        <source>How much one click takes.</source>
        <translation>单击一次选取的范围。</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>面</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>孤岛</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材质</translation>
    </message>
    <message>
        <source>UV island</source>
        <translation>UV 孤岛</translation>
    </message>
    <message>
        <source>Weight is how far the surface follows the part. Phase is how late.</source>
        <translation>权重是表面跟随部件的程度，相位是滞后的程度。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>相位</translation>
    </message>
    <message>
        <source>Where a click on the model puts the pivot. An edge also gives the axis, as a hinge does.</source>
        <translation>单击模型时轴心的放置位置。边还会像铰链一样确定轴向。</translation>
    </message>
    <message>
        <source>Snap to surface</source>
        <translation>吸附到表面</translation>
    </message>
    <message>
        <source>Snap to vertex</source>
        <translation>吸附到顶点</translation>
    </message>
    <message>
        <source>Snap to edge</source>
        <translation>吸附到边</translation>
    </message>
    <message>
        <source>Snap inside</source>
        <translation>吸附到内部</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>穿透</translation>
    </message>
    <message>
        <source>Also reach what lies behind the surface (Alt+Z).</source>
        <translation>同时作用于表面背后的内容 (Alt+Z)。</translation>
    </message>
    <message>
        <source>Paint both sides of the model&apos;s middle (X).</source>
        <translation>在模型中线两侧同时绘制 (X)。</translation>
    </message>
    <message>
        <source>No mirror</source>
        <translation>无镜像</translation>
    </message>
    <message>
        <source>Mirror X</source>
        <translation>镜像 X</translation>
    </message>
    <message>
        <source>Mirror Y</source>
        <translation>镜像 Y</translation>
    </message>
    <message>
        <source>Mirror Z</source>
        <translation>镜像 Z</translation>
    </message>
    <message>
        <source>What a stroke does.</source>
        <translation>笔画的作用。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>to </source>
        <translation>为 </translation>
    </message>
    <message>
        <source>The value that the brush sets.</source>
        <translation>笔刷设置的值。</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>The brush&apos;s radius ([ and ]).</source>
        <translation>笔刷半径（[ 和 ]）。</translation>
    </message>
    <message>
        <source>Strength </source>
        <translation>强度 </translation>
    </message>
    <message>
        <source>How much one stroke changes. A tablet&apos;s pressure scales it.</source>
        <translation>一次笔画的改变量。会随数位板压感变化。</translation>
    </message>
    <message>
        <source>Soft </source>
        <translation>柔和 </translation>
    </message>
    <message>
        <source>How much of the radius fades out.</source>
        <translation>半径中逐渐衰减的比例。</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>缩小笔刷</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>放大笔刷</translation>
    </message>
    <message>
        <source>Weaker Brush</source>
        <translation>减弱笔刷</translation>
    </message>
    <message>
        <source>Stronger Brush</source>
        <translation>增强笔刷</translation>
    </message>
    <message>
        <source>Paint Through</source>
        <translation>穿透绘制</translation>
    </message>
    <message>
        <source>The curve by which the brush fades.</source>
        <translation>笔刷的衰减曲线。</translation>
    </message>
</context>
<context>
    <name>boneless::ViewBar</name>
    <message>
        <source>Side by Side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>The source on the left, and the bake on the right</source>
        <translation>左侧为源，右侧为烘焙结果</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Both in one place</source>
        <translation>两者显示在同一位置</translation>
    </message>
    <message>
        <source>Heat Map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>How far each vertex is from the source</source>
        <translation>每个顶点与源的距离</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>单独</translation>
    </message>
    <message>
        <source>The bake without its source</source>
        <translation>只显示烘焙结果，不显示源</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>阵列</translation>
    </message>
    <message>
        <source>Many instances, each varied by its place</source>
        <translation>多个实例，各随位置而变化</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>骨架</translation>
    </message>
    <message>
        <source>Show the source&apos;s bones</source>
        <translation>显示源的骨骼</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>框显</translation>
    </message>
    <message>
        <source>Which level of detail the baked side shows.</source>
        <translation>烘焙一侧显示的细节级别。</translation>
    </message>
    <message>
        <source>LOD %1: %2 triangles</source>
        <translation>LOD %1：%2 个三角形</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>线框</translation>
    </message>
    <message>
        <source>Show the edges of the bake&apos;s triangles</source>
        <translation>显示烘焙结果的三角形边</translation>
    </message>
    <message>
        <source>LOD %1: %2 triangles, within %3</source>
        <translation>LOD %1：%2 个三角形，误差在 %3 以内</translation>
    </message>
    <message>
        <source>Perspective or Orthographic</source>
        <translation>透视或正交</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Show the ground and the shadows</source>
        <translation>显示地面和阴影</translation>
    </message>
    <message>
        <source>Fit what is shown in view</source>
        <translation>使显示的内容适合视图</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>视角</translation>
    </message>
</context>
<context>
    <name>boneless::ViewCube</name>
    <message>
        <source>Click a side to look from there, or press 1, 3 or 7 on the keypad.</source>
        <translation>点击某一面可从该方向观察，或按小键盘的 1、3 或 7。</translation>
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
        <translation>顶</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>前</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后</translation>
    </message>
</context>
<context>
    <name>boneless::ViewportLabels</name>
    <message>
        <source>Source</source>
        <translation>源</translation>
    </message>
    <message>
        <source>Exported, with no texture</source>
        <translation>导出结果，无纹理</translation>
    </message>
    <message>
        <source>Baked: %1, %2</source>
        <translation>烘焙：%1，%2</translation>
    </message>
    <message>
        <source>Baked, with the source in orange where they differ</source>
        <translation>烘焙结果，不同之处以橙色显示源</translation>
    </message>
    <message>
        <source>Distance from the source</source>
        <translation>与源的距离</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Moved by skeletons: %1</source>
        <translation>由骨架驱动：%1</translation>
    </message>
    <message>
        <source>Moved by the shader: %1</source>
        <translation>由着色器驱动：%1</translation>
    </message>
    <message>
        <source>%1 drawn of %2</source>
        <translation>已绘制 %1 个，共 %2 个</translation>
    </message>
</context>
<context>
    <name>boneless::ViewportWidget</name>
    <message>
        <source>The graphics card cannot be used, so there is no preview. Baking and exporting still work.</source>
        <translation>无法使用显卡，因此没有预览。仍可烘焙和导出。</translation>
    </message>
</context>
<context>
    <name>boneless::WelcomePage</name>
    <message>
        <source>Move props, crowds and effects in the vertex shader, with no skeleton to pay for.</source>
        <translation>在顶点着色器中驱动道具、群集和特效，没有骨架开销。</translation>
    </message>
    <message>
        <source>Your model</source>
        <translation>你的模型</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Drop a model here, or click to open one</source>
        <translation>将模型拖放到此处，或单击打开</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Axolotl</source>
        <translation>美西螈</translation>
    </message>
    <message>
        <source>A rigged character, baked for a crowd.</source>
        <translation>为群集烘焙的已绑定角色。</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>A cloth simulation, baked vertex by vertex.</source>
        <translation>逐顶点烘焙的布料模拟。</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>坍塌</translation>
    </message>
    <message>
        <source>A destruction, baked as solid pieces.</source>
        <translation>烘焙为刚性分块的破坏效果。</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>服装</translation>
    </message>
    <message>
        <source>Clothing that hides the skin beneath it.</source>
        <translation>会隐藏下方皮肤的衣物。</translation>
    </message>
    <message>
        <source>Pistol</source>
        <translation>手枪</translation>
    </message>
    <message>
        <source>A still prop whose parts the game moves.</source>
        <translation>由游戏驱动其部件的静态道具。</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>手臂</translation>
    </message>
    <message>
        <source>Soft masks inside each other, on a hundred varied instances.</source>
        <translation>层层嵌套的软遮罩，用于一百个各不相同的实例。</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Wind, with a pivot for every leaf.</source>
        <translation>风吹效果，每片叶子都有轴心。</translation>
    </message>
    <message>
        <source>glTF, FBX, OBJ, Alembic, USD, Collada, Blender, or a Boneless project.</source>
        <translation>glTF、FBX、OBJ、Alembic、USD、Collada、Blender 或 Boneless 项目。</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>水花</translation>
    </message>
    <message>
        <source>A liquid, with new triangles in every frame.</source>
        <translation>每一帧都有新三角形的液体。</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>Particles, played as sprites.</source>
        <translation>以精灵播放的粒子。</translation>
    </message>
</context>
<context>
    <name>boneless::WindPanel</name>
    <message>
        <source>Rig as a Plant</source>
        <translation>绑定为植物</translation>
    </message>
    <message>
        <source>Sorts the model&apos;s pieces into a trunk, branches and leaves, each with its pivots, and puts them in the wind.</source>
        <translation>将模型的分块归为树干、枝条和叶片，各带轴心，并使其随风而动。</translation>
    </message>
    <message>
        <source>Tick each part that should bend in the wind, and set how stiff it is.</source>
        <translation>勾选要随风弯曲的部件，并设置其刚度。</translation>
    </message>
    <message>
        <source>In the wind</source>
        <translation>受风</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>刚度</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风</translation>
    </message>
    <message>
        <source>Try it in this wind</source>
        <translation>在此风中试看</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Where it blows to. At 0° that is +X, and at 90° +Z. In the game, one call sets the wind.</source>
        <translation>风吹向的方向。0° 为 +X，90° 为 +Z。在游戏中，一次调用即可设置风。</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>1 is a fresh breeze, and 3 a storm.</source>
        <translation>1 是清风，3 是风暴。</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>阵风</translation>
    </message>
    <message>
        <source>How far gusts raise and lower the strength. The Field view shows them travel across a forest.</source>
        <translation>阵风使强度起伏的幅度。“阵列”视图可显示阵风掠过森林。</translation>
    </message>
    <message>
        <source>Unreal&apos;s Pivot Painter 2</source>
        <translation>Unreal 的 Pivot Painter 2</translation>
    </message>
    <message>
        <source>Write for UV set</source>
        <translation>写入的 UV 集</translation>
    </message>
    <message>
        <source>Also exports the pivots as the two textures that Unreal&apos;s foliage materials read, through this UV set.</source>
        <translation>同时将轴心导出为两张纹理，供 Unreal 的植被材质通过此 UV 集读取。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Read Textures…</source>
        <translation>读取纹理…</translation>
    </message>
    <message>
        <source>Replaces the parts with the levels of a model that was made for Pivot Painter 2.</source>
        <translation>用为 Pivot Painter 2 制作的模型的层级替换部件。</translation>
    </message>
    <message>
        <source>Choose the EXR of Pivots and the PNG of X Vectors</source>
        <translation>选择轴心的 EXR 和 X 向量的 PNG</translation>
    </message>
    <message>
        <source>Pivot Painter textures (*.exr *.png *.EXR *.PNG)</source>
        <translation>Pivot Painter 纹理 (*.exr *.png *.EXR *.PNG)</translation>
    </message>
    <message>
        <source>Read Pivots</source>
        <translation>读取轴心</translation>
    </message>
</context>
<context>
    <name>boneless::Workspaces</name>
    <message>
        <source>Bake an animated model&apos;s motion.</source>
        <translation>烘焙动画模型的运动。</translation>
    </message>
    <message>
        <source>Make a still model move, by painting masks and placing pivots.</source>
        <translation>通过绘制遮罩和放置轴心，让静态模型动起来。</translation>
    </message>
    <message>
        <source>Hide what clothing covers.</source>
        <translation>隐藏被衣物遮盖的部分。</translation>
    </message>
    <message>
        <source>See what a crowd costs with skeletons, and without.</source>
        <translation>查看群集在有无骨架时的开销。</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>烘焙</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>%1 Workspace</source>
        <translation>%1工作区</translation>
    </message>
    <message>
        <source>Reset Panels</source>
        <translation>重置面板</translation>
    </message>
    <message>
        <source>Rearrange Panels</source>
        <translation>重新排列面板</translation>
    </message>
</context>
<context>
    <name>boneless::ZonePanel</name>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>What the game calls this layer.</source>
        <translation>此层在游戏中的名称。</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Tick the objects that make up this garment. The body takes the rest.</source>
        <translation>勾选组成这件衣物的对象。其余归入身体。</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Select a zone to paint it, and double-click to rename it. Tick the garments that hide it.</source>
        <translation>选择区域即可绘制，双击可重命名。勾选会隐藏它的衣物。</translation>
    </message>
    <message>
        <source>Add Zone</source>
        <translation>添加区域</translation>
    </message>
    <message>
        <source>Add a zone to this layer, and paint with it.</source>
        <translation>为此层添加区域，并用它绘制。</translation>
    </message>
    <message>
        <source>Remove Zone</source>
        <translation>移除区域</translation>
    </message>
    <message>
        <source>Its faces go back to zone 0.</source>
        <translation>其面将归还给区域 0。</translation>
    </message>
    <message>
        <source>Lock these zones</source>
        <translation>锁定这些区域</translation>
    </message>
    <message>
        <source>Find Zones then keeps them, and a new garment hides only those that it wholly covers.</source>
        <translation>“查找区域”将保留它们，新衣物只隐藏其完全遮盖的区域。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>A layer has at most 32 zones.</source>
        <translation>一层最多有 32 个区域。</translation>
    </message>
    <message>
        <source>Join two that the same garments hide.</source>
        <translation>请合并两个由相同衣物隐藏的区域。</translation>
    </message>
    <message>
        <source>Finding zones</source>
        <translation>查找区域</translation>
    </message>
    <message>
        <source>Hem margin</source>
        <translation>衣摆边距</translation>
    </message>
    <message>
        <source>Keep this much more visible beside whatever can be seen.</source>
        <translation>在可见部分旁边再多保留这么宽的可见范围。</translation>
    </message>
    <message>
        <source>Poke depth</source>
        <translation>穿模深度</translation>
    </message>
    <message>
        <source>Skin that comes through a garment by less than this counts as covered.</source>
        <translation>穿出衣物的深度小于此值的皮肤视为被遮盖。</translation>
    </message>
    <message>
        <source>Ignore below</source>
        <translation>忽略角度</translation>
    </message>
    <message>
        <source>Glimpses along the skin at less than this angle, as down a sleeve, do not keep it visible. Larger hides more; 0 is strict.</source>
        <translation>以小于此角度贴着皮肤瞥见的部分（如顺着袖口看）不算可见。值越大隐藏越多；0 为严格。</translation>
    </message>
    <message>
        <source>Zones as 32 bands of U</source>
        <translation>以 U 的 32 个条带表示区域</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>读取自</translation>
    </message>
    <message>
        <source>Take every layer&apos;s zones from a UV set that the model already has.</source>
        <translation>从模型已有的 UV 集获取每一层的区域。</translation>
    </message>
    <message>
        <source>Choose a UV set…</source>
        <translation>选择 UV 集…</translation>
    </message>
    <message>
        <source>UV set %1</source>
        <translation>UV 集 %1</translation>
    </message>
    <message>
        <source>Also write to</source>
        <translation>同时写入</translation>
    </message>
    <message>
        <source>A UV set, counted from 0, for shaders that expect this layout.</source>
        <translation>UV 集，从 0 起计数，供需要此布局的着色器使用。</translation>
    </message>
    <message>
        <source>No UV set</source>
        <translation>无 UV 集</translation>
    </message>
</context>
</TS>
