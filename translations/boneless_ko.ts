<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>The socket &quot;%1&quot; is %2 from the surface, and follows the nearest spot on it. If the model&apos;s scale or start pose changed, place it again.</source>
        <translation>소켓 &quot;%1&quot;이(가) 표면에서 %2 떨어져 있어 가장 가까운 지점을 따릅니다. 모델의 스케일이나 시작 포즈가 바뀌었다면 다시 배치하세요.</translation>
    </message>
    <message>
        <source>Making LODs</source>
        <translation>LOD 생성 중</translation>
    </message>
    <message>
        <source>piece %1 of &quot;%2&quot; by %3</source>
        <translation>&quot;%2&quot;의 조각 %1(편차 %3)</translation>
    </message>
    <message>
        <source>%1 of %2 pieces do not move rigidly in the baked frames: %3. The relative mode plays any deformation.</source>
        <translation>조각 %2개 중 %1개가 베이크된 프레임에서 강체로 움직이지 않습니다: %3. relative 모드는 모든 변형을 재생합니다.</translation>
    </message>
    <message>
        <source>The model is not animated, so the bake holds one still frame. Add motion with --clips-from, --cache or --particles.</source>
        <translation>모델에 애니메이션이 없어 베이크에는 정지 프레임 하나만 담깁니다. --clips-from, --cache 또는 --particles로 모션을 추가하세요.</translation>
    </message>
    <message>
        <source>The event &quot;%1&quot; comes after the end of &quot;%2&quot;, and never fires.</source>
        <translation>이벤트 &quot;%1&quot;은(는) &quot;%2&quot;의 끝보다 뒤에 있어 발생하지 않습니다.</translation>
    </message>
    <message>
        <source>The range of &quot;%1&quot; is cut short, since its source ends at frame %2.</source>
        <translation>소스가 프레임 %2에서 끝나므로 &quot;%1&quot;의 범위를 줄였습니다.</translation>
    </message>
    <message>
        <source>The error of %1 exceeds the maximum of %2. Use more frames, the float encoding or the relative mode.</source>
        <translation>오차 %1이(가) 최댓값 %2을(를) 초과합니다. 프레임을 늘리거나 float 인코딩 또는 relative 모드를 사용하세요.</translation>
    </message>
    <message>
        <source>Bones cannot play the morphs %1, so %2 vertices get corrections. --corrections off drops them.</source>
        <translation>모프 %1은(는) 본으로 재생할 수 없어 버텍스 %2개에 보정을 적용합니다. --corrections off로 보정을 뺄 수 있습니다.</translation>
    </message>
    <message>
        <source>It is exact only for pieces that do not bend.</source>
        <translation>휘지 않는 조각에서만 정확합니다.</translation>
    </message>
    <message>
        <source>Trying %1, %2</source>
        <translation>%1, %2 시도 중</translation>
    </message>
    <message>
        <source>the texture&apos;s size</source>
        <translation>텍스처 크기</translation>
    </message>
    <message>
        <source>the texel reads</source>
        <translation>텍셀 읽기 횟수</translation>
    </message>
    <message>
        <source>the time step</source>
        <translation>시간 스텝</translation>
    </message>
    <message>
        <source>the encoding</source>
        <translation>인코딩</translation>
    </message>
    <message>
        <source>the parts, which need bones to ride on</source>
        <translation>받쳐 줄 본이 필요한 파트</translation>
    </message>
    <message>
        <source>the precision of floats</source>
        <translation>부동 소수점 정밀도</translation>
    </message>
    <message>
        <source>%1, with %2 fitted bones</source>
        <translation>%1(피팅한 본 %2개)</translation>
    </message>
    <message>
        <source>%1, with corrections for %2 vertices</source>
        <translation>%1(버텍스 %2개 보정)</translation>
    </message>
    <message>
        <source>Nothing stays within %1, given %2; the nearest is %3, in %4 frames for the source&apos;s %5.</source>
        <translation>%2 때문에 %1 이내에 드는 것이 없습니다. 가장 가까운 것은 %3이며, 소스의 %5프레임을 %4프레임에 담습니다.</translation>
    </message>
    <message>
        <source>The smallest bake within %1, and the cheapest to draw at that size, is %2, in %3 frames for the source&apos;s %4.</source>
        <translation>%1 이내에서 가장 작고 그 크기에서 그리기 비용이 가장 낮은 베이크는 %2이며, 소스의 %4프레임을 %3프레임에 담습니다.</translation>
    </message>
    <message>
        <source>The channel map would overwrite the model&apos;s own UV set %1.</source>
        <translation>채널 맵이 모델 자체의 UV 세트 %1을(를) 덮어쓰게 됩니다.</translation>
    </message>
    <message>
        <source>Use set %1 or higher.</source>
        <translation>세트 %1 이상을 사용하세요.</translation>
    </message>
    <message>
        <source>The mesh&apos;s data UV channels are missing or were changed.</source>
        <translation>메시의 데이터 UV 채널이 없거나 변경되었습니다.</translation>
    </message>
    <message>
        <source>Run boneless verify on the folder, or export again.</source>
        <translation>폴더에 boneless verify를 실행하거나 다시 내보내세요.</translation>
    </message>
    <message>
        <source>It uses all eight UV sets, and the bake needs one.</source>
        <translation>UV 세트 8개를 모두 사용 중인데 베이크에 하나가 필요합니다.</translation>
    </message>
    <message>
        <source>Remove a UV set from the model.</source>
        <translation>모델에서 UV 세트를 하나 제거하세요.</translation>
    </message>
    <message>
        <source>Data channel %1 would overwrite the model&apos;s own UVs.</source>
        <translation>데이터 채널 %1이(가) 모델 자체의 UV를 덮어쓰게 됩니다.</translation>
    </message>
    <message>
        <source>Use --data-channel %1 or higher, or remove that UV set from the model.</source>
        <translation>--data-channel %1 이상을 사용하거나 모델에서 해당 UV 세트를 제거하세요.</translation>
    </message>
    <message>
        <source>Data channel %1 would overwrite the channel map or the zone bands.</source>
        <translation>데이터 채널 %1이(가) 채널 맵이나 존 띠를 덮어쓰게 됩니다.</translation>
    </message>
    <message>
        <source>Use --data-channel %1 or higher.</source>
        <translation>--data-channel %1 이상을 사용하세요.</translation>
    </message>
    <message>
        <source>The motion, its corrections and the paint need a UV set each, and from set %1 there are too few.</source>
        <translation>모션, 보정, 페인트에 각각 UV 세트가 필요한데 세트 %1부터는 수가 부족합니다.</translation>
    </message>
    <message>
        <source>Free a UV set, or use a lower --data-channel.</source>
        <translation>UV 세트를 비우거나 --data-channel 값을 낮추세요.</translation>
    </message>
    <message>
        <source>distinct sets of skin weights</source>
        <translation>스킨 웨이트 조합 수</translation>
    </message>
    <message>
        <source>distinct vertices to store in every frame</source>
        <translation>프레임마다 저장할 고유 버텍스 수</translation>
    </message>
    <message>
        <source>The skeletal mode keeps a skeleton&apos;s clips as they are, so it takes no simulation and no --root-motion.</source>
        <translation>skeletal 모드는 스켈레톤의 클립을 그대로 유지하므로 시뮬레이션과 --root-motion을 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Use a baked mode, on which zones also work.</source>
        <translation>베이크하는 모드를 사용하세요. 존도 작동합니다.</translation>
    </message>
    <message>
        <source>There are no parts, so the mesh stands still. Make some in the editor&apos;s Parts tab.</source>
        <translation>파트가 없어 메시가 움직이지 않습니다. 에디터의 파트 탭에서 만드세요.</translation>
    </message>
    <message>
        <source>glTF has no dual quaternions, and no skin that moves with its own node, so the export deforms differently from the source. The relative mode is exact.</source>
        <translation>glTF에는 듀얼 쿼터니언도, 자체 노드와 함께 움직이는 스킨도 없어 내보낸 결과가 소스와 다르게 변형됩니다. relative 모드는 정확합니다.</translation>
    </message>
    <message>
        <source>Measuring the error</source>
        <translation>오차 측정 중</translation>
    </message>
    <message>
        <source>The parts can move without limit.</source>
        <translation>파트가 한없이 움직일 수 있습니다.</translation>
    </message>
    <message>
        <source>Lower their amplitudes.</source>
        <translation>진폭을 낮추세요.</translation>
    </message>
    <message>
        <source>Measuring the parts</source>
        <translation>파트 측정 중</translation>
    </message>
    <message>
        <source>With the parts, the error of %1 exceeds the maximum. Use the float encoding, or soften the curves&apos; sharpest keys.</source>
        <translation>파트를 포함하면 오차 %1이(가) 최댓값을 초과합니다. float 인코딩을 사용하거나 커브의 급격한 키를 완만하게 하세요.</translation>
    </message>
    <message>
        <source>Nothing moves with %1 yet. Pick faces, or paint weights.</source>
        <translation>아직 %1에 따라 움직이는 것이 없습니다. 면을 선택하거나 웨이트를 페인트하세요.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; names the object &quot;%2&quot;, which the model lacks.</source>
        <translation>레이어 &quot;%1&quot;에 지정된 오브젝트 &quot;%2&quot;이(가) 모델에 없습니다.</translation>
    </message>
    <message>
        <source>The fitted bones rest in another pose than the one that the pivots were placed in. Make the model&apos;s first frame its bind pose.</source>
        <translation>피팅한 본의 레스트 포즈가 피벗을 배치한 포즈와 다릅니다. 모델의 첫 프레임을 바인드 포즈로 만드세요.</translation>
    </message>
    <message>
        <source>The skeletal mode adds only zones, and this project has parts.</source>
        <translation>skeletal 모드는 존만 추가하는데 이 프로젝트에는 파트가 있습니다.</translation>
    </message>
    <message>
        <source>Use --mode skin, or remove the parts.</source>
        <translation>--mode skin을 사용하거나 파트를 제거하세요.</translation>
    </message>
    <message>
        <source>Applying the paint</source>
        <translation>페인트 적용 중</translation>
    </message>
    <message>
        <source>The parts mode leaves out the model&apos;s own clips. The skin mode plays both.</source>
        <translation>parts 모드에서는 모델 자체의 클립이 제외됩니다. skin 모드는 둘 다 재생합니다.</translation>
    </message>
    <message>
        <source>pieces with pivots of their own</source>
        <translation>자체 피벗이 있는 조각 수</translation>
    </message>
    <message>
        <source>distinct sets of part weights</source>
        <translation>파트 웨이트 조합 수</translation>
    </message>
    <message>
        <source>frames to bake</source>
        <translation>베이크할 프레임 수</translation>
    </message>
    <message>
        <source>It has no bone &quot;%1&quot; for a socket.</source>
        <translation>소켓에 사용할 본 &quot;%1&quot;이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Choose among %1.</source>
        <translation>%1 중에서 선택하세요.</translation>
    </message>
    <message>
        <source>It has no piece %1 for a socket.</source>
        <translation>소켓에 사용할 조각 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Choose a number from 0 to %1.</source>
        <translation>0~%1 사이의 번호를 선택하세요.</translation>
    </message>
    <message>
        <source>The size %1 exceeds the maximum of %2.</source>
        <translation>크기 %1이(가) 최댓값 %2을(를) 초과합니다.</translation>
    </message>
    <message>
        <source>Add --max-size %1.</source>
        <translation>--max-size %1 옵션을 추가하세요.</translation>
    </message>
    <message>
        <source>The pivots and curves of the parts do not fit the texture.</source>
        <translation>파트의 피벗과 커브가 텍스처에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>Allow a size of %1x%2.</source>
        <translation>%1x%2 크기를 허용하세요.</translation>
    </message>
    <message>
        <source>fewer clips</source>
        <translation>클립 줄이기</translation>
    </message>
    <message>
        <source>fewer clips, or --mode skin or rigid</source>
        <translation>클립 줄이기, 또는 --mode skin이나 rigid</translation>
    </message>
    <message>
        <source>The bake has %1 frames, and only %2 fit %3.</source>
        <translation>베이크는 %1프레임인데 %3에는 %2프레임만 들어갑니다.</translation>
    </message>
    <message>
        <source>within the maximum size of %1</source>
        <translation>최대 크기 %1</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>다음 중 하나를 사용하세요: %1.</translation>
    </message>
    <message>
        <source>Encoding transforms</source>
        <translation>트랜스폼 인코딩 중</translation>
    </message>
    <message>
        <source>It is a simulation, which has no bones for the skin mode.</source>
        <translation>시뮬레이션이므로 skin 모드에 필요한 본이 없습니다.</translation>
    </message>
    <message>
        <source>Fit some with --bones, or use --mode rigid for solid pieces, or --mode relative.</source>
        <translation>--bones로 본을 피팅하거나, 단단한 조각에는 --mode rigid를, 또는 --mode relative를 사용하세요.</translation>
    </message>
    <message>
        <source>The morphs %1 are lost in %2 mode. The relative mode keeps them, and so does a skin with corrections.</source>
        <translation>모프 %1은(는) %2 모드에서 사라집니다. relative 모드나 보정이 있는 스킨에서는 유지됩니다.</translation>
    </message>
    <message>
        <source>Dual-quaternion skinning plays as linear skinning in skin mode. The relative mode keeps it.</source>
        <translation>skin 모드에서는 듀얼 쿼터니언 스키닝이 선형 스키닝으로 재생됩니다. relative 모드에서는 유지됩니다.</translation>
    </message>
    <message>
        <source>Vertices have up to %1 influences, of which only the heaviest %2 are kept.</source>
        <translation>버텍스의 인플루언스가 최대 %1개인데 가장 큰 %2개만 유지됩니다.</translation>
    </message>
    <message>
        <source>It has %1 bones, and the skin mode blends at most %2.</source>
        <translation>본이 %1개인데 skin 모드는 최대 %2개까지 블렌딩합니다.</translation>
    </message>
    <message>
        <source>Use --mode rigid or --mode relative.</source>
        <translation>--mode rigid 또는 --mode relative를 사용하세요.</translation>
    </message>
    <message>
        <source>The components %1 lose some of the motion, which needs %2.</source>
        <translation>성분 %1에서는 모션 일부가 사라집니다. %2이(가) 필요합니다.</translation>
    </message>
    <message>
        <source>Parts cannot stack on the %1 mode, which holds no rotation to carry them.</source>
        <translation>%1 모드에는 파트를 실어 나를 회전이 없어 파트를 겹칠 수 없습니다.</translation>
    </message>
    <message>
        <source>Use --mode skin, with --bones to fit a skin to any motion.</source>
        <translation>--mode skin을 사용하세요. --bones로 어떤 모션에든 스킨을 피팅할 수 있습니다.</translation>
    </message>
    <message>
        <source>Encoding frames</source>
        <translation>프레임 인코딩 중</translation>
    </message>
    <message>
        <source>Finding ranges</source>
        <translation>값 범위 계산 중</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>내용이 중간에 끝납니다</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소되었습니다.</translation>
    </message>
    <message>
        <source>The file is damaged: %1.</source>
        <translation>파일이 손상되었습니다: %1.</translation>
    </message>
    <message>
        <source>Export or copy it again.</source>
        <translation>다시 내보내거나 복사하세요.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>Use fewer frames, clips or meshes.</source>
        <translation>프레임, 클립 또는 메시를 줄이세요.</translation>
    </message>
    <message>
        <source>It could not be processed: %1.</source>
        <translation>처리할 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>파일이 없습니다.</translation>
    </message>
    <message>
        <source>Check its name and folder.</source>
        <translation>이름과 폴더를 확인하세요.</translation>
    </message>
    <message>
        <source>It is a folder or a device, not a file.</source>
        <translation>파일이 아니라 폴더 또는 장치입니다.</translation>
    </message>
    <message>
        <source>Name a file.</source>
        <translation>파일을 지정하세요.</translation>
    </message>
    <message>
        <source>The file may not be read.</source>
        <translation>파일을 읽을 권한이 없습니다.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>권한을 확인하세요.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>파일이 비어 있습니다.</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>바이트 수</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>파일을 읽을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Check the disk.</source>
        <translation>디스크를 확인하세요.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>파일을 쓸 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>Check the folder, its permissions and the free space.</source>
        <translation>폴더, 권한, 여유 공간을 확인하세요.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>폴더를 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>Check that no file has its name, and that you may write there.</source>
        <translation>같은 이름의 파일이 없는지, 쓰기 권한이 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>levels of nesting</source>
        <translation>중첩 깊이</translation>
    </message>
    <message>
        <source>The JSON is not valid at line %1.</source>
        <translation>JSON의 %1번째 줄이 올바르지 않습니다.</translation>
    </message>
    <message>
        <source>Look there for a stray or missing comma, quote or bracket, or for a single backslash.</source>
        <translation>쉼표, 따옴표, 괄호가 남거나 빠지지 않았는지, 백슬래시가 하나만 쓰이지 않았는지 확인하세요.</translation>
    </message>
    <message>
        <source>it holds a number out of range</source>
        <translation>범위를 벗어난 숫자가 있습니다</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>중괄호로 묶은 객체</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>대괄호로 묶은 목록</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>따옴표로 묶은 텍스트</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 또는 false</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>숫자</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1~%2 사이의 숫자</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>정수</translation>
    </message>
    <message>
        <source>The top level</source>
        <translation>최상위</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 값이 올바르지 않습니다. 필요한 값: %2.</translation>
    </message>
    <message>
        <source>%1 is missing; it must be %2.</source>
        <translation>%1 값이 없습니다. 필요한 값: %2.</translation>
    </message>
    <message>
        <source>Correct it in a text editor.</source>
        <translation>텍스트 편집기에서 수정하세요.</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>숫자 %1개의 목록</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>It has %1 %2, and the limit is %3.</source>
        <translation>한도를 초과했습니다. %2: %1, 한도: %3.</translation>
    </message>
    <message>
        <source>Split or reduce it; if it should not be that large, the file is damaged.</source>
        <translation>나누거나 줄이세요. 원래 그렇게 크지 않다면 파일이 손상된 것입니다.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 외 %2개</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>The folder holds no export: it has no NAME.boneless.json.</source>
        <translation>폴더에 내보낸 결과가 없습니다. NAME.boneless.json이 없습니다.</translation>
    </message>
    <message>
        <source>Name the folder that bake wrote.</source>
        <translation>bake가 기록한 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>The folder holds several exports.</source>
        <translation>폴더에 내보낸 결과가 여러 개 있습니다.</translation>
    </message>
    <message>
        <source>Name one of %1.</source>
        <translation>%1 중 하나를 지정하세요.</translation>
    </message>
    <message>
        <source>It is neither PNG nor EXR: it was recompressed into another format, or is damaged.</source>
        <translation>PNG도 EXR도 아닙니다. 다른 형식으로 재압축되었거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>Export again.</source>
        <translation>다시 내보내세요.</translation>
    </message>
    <message>
        <source>The texture was resized from %1x%2 to %3x%4.</source>
        <translation>텍스처 크기가 %1x%2에서 %3x%4(으)로 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Export again, and turn off resizing for it.</source>
        <translation>다시 내보내고 이 텍스처의 크기 조정을 끄세요.</translation>
    </message>
    <message>
        <source>Export to another folder, or replace this export with --force.</source>
        <translation>다른 폴더로 내보내거나 --force로 기존 결과를 바꾸세요.</translation>
    </message>
    <message>
        <source>The export would replace its own source.</source>
        <translation>내보내면 소스 파일을 덮어쓰게 됩니다.</translation>
    </message>
    <message>
        <source>Export to another folder.</source>
        <translation>다른 폴더로 내보내세요.</translation>
    </message>
    <message>
        <source>This file is in the way, and is not from an earlier export.</source>
        <translation>내보낼 위치에 이 파일이 있으며, 이전에 내보낸 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>Export to another folder, or replace it with --force.</source>
        <translation>다른 폴더로 내보내거나 --force로 바꾸세요.</translation>
    </message>
    <message>
        <source>it was saved with a lossy EXR compression</source>
        <translation>손실 EXR 압축으로 저장되었습니다</translation>
    </message>
    <message>
        <source>its %1 channel is gone</source>
        <translation>%1 채널이 사라졌습니다</translation>
    </message>
    <message>
        <source>its 32-bit floats were reduced to 16 bits</source>
        <translation>32비트 부동 소수점이 16비트로 줄었습니다</translation>
    </message>
    <message>
        <source>Writing the texture</source>
        <translation>텍스처 쓰는 중</translation>
    </message>
    <message>
        <source>bytes of FBX</source>
        <translation>FBX 바이트 수</translation>
    </message>
    <message>
        <source>Check the folder, its permissions and the free space. The earlier export is as it was.</source>
        <translation>폴더, 권한, 여유 공간을 확인하세요. 이전에 내보낸 결과는 그대로입니다.</translation>
    </message>
    <message>
        <source>Another export is writing to this folder.</source>
        <translation>다른 내보내기가 이 폴더에 쓰는 중입니다.</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <translation>끝난 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>The folder cannot be written to.</source>
        <translation>폴더에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Check its permissions and the free space.</source>
        <translation>권한과 여유 공간을 확인하세요.</translation>
    </message>
    <message>
        <source>a folder has its name</source>
        <translation>같은 이름의 폴더가 있습니다</translation>
    </message>
    <message>
        <source>it cannot be replaced</source>
        <translation>바꿀 수 없습니다</translation>
    </message>
    <message>
        <source>The mesh cannot be written as GLB.</source>
        <translation>메시를 GLB로 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Use fewer vertices.</source>
        <translation>버텍스를 줄이세요.</translation>
    </message>
    <message>
        <source>small enough for the texture</source>
        <translation>텍스처에 들어가는 크기</translation>
    </message>
    <message>
        <source>a mode other than auto</source>
        <translation>auto가 아닌 모드</translation>
    </message>
    <message>
        <source>a list of at least one clip</source>
        <translation>클립이 하나 이상인 목록</translation>
    </message>
    <message>
        <source>a file name without a folder</source>
        <translation>폴더가 없는 파일 이름</translation>
    </message>
    <message>
        <source>It is not the manifest of an export.</source>
        <translation>내보낸 결과의 매니페스트가 아닙니다.</translation>
    </message>
    <message>
        <source>The export is from a newer Boneless.</source>
        <translation>더 새로운 버전의 Boneless에서 내보낸 결과입니다.</translation>
    </message>
    <message>
        <source>Update Boneless to open it.</source>
        <translation>열려면 Boneless를 업데이트하세요.</translation>
    </message>
    <message>
        <source>a list of at least one mesh</source>
        <translation>메시가 하나 이상인 목록</translation>
    </message>
    <message>
        <source>a list with an entry for each motion</source>
        <translation>모션마다 항목이 있는 목록</translation>
    </message>
    <message>
        <source>laid out as the mode, the elements and the clips imply</source>
        <translation>모드, 요소, 클립에 맞는 레이아웃</translation>
    </message>
    <message>
        <source>a list with an entry for each part</source>
        <translation>파트마다 항목이 있는 목록</translation>
    </message>
    <message>
        <source>it cannot be read as PNG (%1)</source>
        <translation>PNG로 읽을 수 없습니다(%1)</translation>
    </message>
    <message>
        <source>It is a PNG, which cannot hold this encoding.</source>
        <translation>PNG 파일이며, PNG에는 이 인코딩을 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>it is no longer 8-bit RGBA</source>
        <translation>더 이상 8비트 RGBA가 아닙니다</translation>
    </message>
    <message>
        <source>%1 is gone from the export.</source>
        <translation>내보낸 결과에서 %1이(가) 사라졌습니다.</translation>
    </message>
    <message>
        <source>Export again, and import it as linear data: no sRGB, no compression, no resizing.</source>
        <translation>다시 내보내고 sRGB, 압축, 크기 조정 없이 선형 데이터로 가져오세요.</translation>
    </message>
    <message>
        <source>The texture&apos;s values are intact, but it has gained a colour profile, by which some importers change its gamma.</source>
        <translation>텍스처 값은 온전하지만 색상 프로필이 추가되어 일부 임포터에서 감마가 바뀔 수 있습니다.</translation>
    </message>
    <message>
        <source>The texture was flipped upside down.</source>
        <translation>텍스처가 위아래로 뒤집혔습니다.</translation>
    </message>
    <message>
        <source>The texture&apos;s gamma was changed, as by an sRGB conversion.</source>
        <translation>sRGB 변환 등으로 텍스처의 감마가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>The texture&apos;s values changed: it was recompressed with loss, edited, or is from another bake.</source>
        <translation>텍스처 값이 바뀌었습니다. 손실 재압축되었거나, 편집되었거나, 다른 베이크의 텍스처입니다.</translation>
    </message>
    <message>
        <source>The texture was recompressed with loss: %1.</source>
        <translation>텍스처가 손실 재압축되었습니다: %1.</translation>
    </message>
    <message>
        <source>Export again, and keep all UV sets unquantised in later tools.</source>
        <translation>다시 내보내고 이후 도구에서 어떤 UV 세트도 양자화하지 마세요.</translation>
    </message>
    <message>
        <source>The mesh has lost UV channels: it has %1, and needs %2.</source>
        <translation>메시의 UV 채널이 사라졌습니다. %2개가 필요한데 %1개뿐입니다.</translation>
    </message>
    <message>
        <source>The mesh is from another bake, or was reshaped.</source>
        <translation>메시가 다른 베이크의 것이거나 형태가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Export again, and keep the mesh with its texture.</source>
        <translation>다시 내보내고 메시와 텍스처를 함께 보관하세요.</translation>
    </message>
    <message>
        <source>The mesh&apos;s data UV channels were rounded, rescaled or overwritten.</source>
        <translation>메시의 데이터 UV 채널이 반올림되거나, 스케일이 바뀌거나, 덮어쓰였습니다.</translation>
    </message>
    <message>
        <source>The shader&apos;s constants disagree with the manifest: %1.</source>
        <translation>셰이더 상수가 매니페스트와 다릅니다: %1.</translation>
    </message>
    <message>
        <source>Export again, and keep the shader with its texture.</source>
        <translation>다시 내보내고 셰이더와 텍스처를 함께 보관하세요.</translation>
    </message>
    <message>
        <source>The source %1 is not here, so it was not compared.</source>
        <translation>소스 %1이(가) 없어 비교하지 않았습니다.</translation>
    </message>
    <message>
        <source>The source has changed since this export.</source>
        <translation>내보낸 이후 소스가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Finding hinges and slides</source>
        <translation>힌지와 슬라이드 찾는 중</translation>
    </message>
    <message>
        <source>bone-frames</source>
        <translation>본 수 × 프레임 수</translation>
    </message>
    <message>
        <source>Sampling bones</source>
        <translation>본 샘플링 중</translation>
    </message>
    <message>
        <source>The joint &quot;%1&quot; would need %2 curves, and a part has at most %3.</source>
        <translation>조인트 &quot;%1&quot;에는 커브 %2개가 필요한데 파트당 최대 %3개입니다.</translation>
    </message>
    <message>
        <source>Choose fewer clips, or use the skin mode.</source>
        <translation>클립을 줄이거나 skin 모드를 사용하세요.</translation>
    </message>
    <message>
        <source>It is a simulation, which has no joints to make parts of.</source>
        <translation>시뮬레이션이므로 파트로 만들 조인트가 없습니다.</translation>
    </message>
    <message>
        <source>Use --mode auto.</source>
        <translation>--mode auto를 사용하세요.</translation>
    </message>
    <message>
        <source>Fitting pieces</source>
        <translation>조각 피팅 중</translation>
    </message>
    <message>
        <source>vertex-frames to fit bones to</source>
        <translation>본을 피팅할 버텍스 수 × 프레임 수</translation>
    </message>
    <message>
        <source>Sampling the motion</source>
        <translation>모션 샘플링 중</translation>
    </message>
    <message>
        <source>Fitting bones</source>
        <translation>본 피팅 중</translation>
    </message>
    <message>
        <source>a transform is not a number</source>
        <translation>트랜스폼이 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>This format needs boneless-assimp, which is missing.</source>
        <translation>이 형식에 필요한 boneless-assimp가 없습니다.</translation>
    </message>
    <message>
        <source>Keep it in the same folder as Boneless.</source>
        <translation>Boneless와 같은 폴더에 두세요.</translation>
    </message>
    <message>
        <source>No temporary folder can be made.</source>
        <translation>임시 폴더를 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>Check the free space.</source>
        <translation>여유 공간을 확인하세요.</translation>
    </message>
    <message>
        <source>reading it did not end within %1 seconds</source>
        <translation>읽기가 %1초 안에 끝나지 않았습니다</translation>
    </message>
    <message>
        <source>it crashed the reader for its format</source>
        <translation>이 형식을 읽는 프로그램이 비정상 종료되었습니다</translation>
    </message>
    <message>
        <source>This format opens through Blender, and &quot;%1&quot; was not found.</source>
        <translation>이 형식은 Blender를 통해 여는데 &quot;%1&quot;을(를) 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>This build of Blender cannot read .%1 files.</source>
        <translation>이 Blender 빌드는 .%1 파일을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The vertex count of &quot;%1&quot; changes at frame %2.</source>
        <translation>&quot;%1&quot;의 버텍스 수가 프레임 %2에서 바뀝니다.</translation>
    </message>
    <message>
        <source>Remove or apply the modifier that adds and removes vertices.</source>
        <translation>버텍스를 늘리고 줄이는 모디파이어를 제거하거나 적용하세요.</translation>
    </message>
    <message>
        <source>Blender could not open it: %1.</source>
        <translation>Blender에서 열 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>If it is from a newer Blender, name that one with --blender; otherwise save it again.</source>
        <translation>더 새로운 Blender의 파일이라면 그 Blender를 --blender로 지정하고, 아니라면 다시 저장하세요.</translation>
    </message>
    <message>
        <source>On %1, modifiers below the armature are applied before it, so bends differ a little from Blender&apos;s. Move the armature to the end of the stack.</source>
        <translation>%1에서는 아마추어 아래의 모디파이어가 먼저 적용되므로 휘는 모양이 Blender와 조금 다릅니다. 아마추어를 스택 맨 끝으로 옮기세요.</translation>
    </message>
    <message>
        <source>No temporary folder can be made for Blender.</source>
        <translation>Blender용 임시 폴더를 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>Blender did not finish with it in 30 minutes.</source>
        <translation>Blender가 30분 안에 처리를 끝내지 못했습니다.</translation>
    </message>
    <message>
        <source>Blender stopped while reading it.</source>
        <translation>읽는 도중 Blender가 중단되었습니다.</translation>
    </message>
    <message>
        <source>The cache has %1 points and the mesh has %2, and its first frame does not lie on the mesh.</source>
        <translation>캐시의 포인트는 %1개, 메시는 %2개이며 캐시의 첫 프레임이 메시 위에 있지 않습니다.</translation>
    </message>
    <message>
        <source>Export both from the same object, the mesh as OBJ or FBX or at the cache&apos;s first frame.</source>
        <translation>둘 다 같은 오브젝트에서 내보내되, 메시는 OBJ나 FBX로 또는 캐시의 첫 프레임에서 내보내세요.</translation>
    </message>
    <message>
        <source>The cache has no points for %1, which it leaves still.</source>
        <translation>캐시에 %1의 포인트가 없어 정지 상태로 둡니다.</translation>
    </message>
    <message>
        <source>its header gives no points or no frames</source>
        <translation>헤더에 포인트나 프레임이 없습니다</translation>
    </message>
    <message>
        <source>points</source>
        <translation>포인트 수</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>프레임 수</translation>
    </message>
    <message>
        <source>it ends too early, after %1 of its %2 frames</source>
        <translation>%2프레임 중 %1프레임에서 끊깁니다</translation>
    </message>
    <message>
        <source>Point %1 of frame %2 is not a number (NaN or infinite).</source>
        <translation>프레임 %2의 포인트 %1이(가) 숫자가 아닙니다(NaN 또는 무한대).</translation>
    </message>
    <message>
        <source>The simulation may have blown up there: mend it, and export it again.</source>
        <translation>그 지점에서 시뮬레이션이 발산했을 수 있습니다. 수정한 뒤 다시 내보내세요.</translation>
    </message>
    <message>
        <source>it does not start as a PC2 file does</source>
        <translation>시작 부분이 PC2 파일 형식이 아닙니다</translation>
    </message>
    <message>
        <source>its start frame or sample rate makes no sense</source>
        <translation>시작 프레임이나 샘플 레이트가 올바르지 않습니다</translation>
    </message>
    <message>
        <source>It is not a point cache that can be read.</source>
        <translation>읽을 수 있는 포인트 캐시가 아닙니다.</translation>
    </message>
    <message>
        <source>Export the cache as PC2, MDD or numbered OBJ files.</source>
        <translation>캐시를 PC2, MDD 또는 번호가 붙은 OBJ 파일로 내보내세요.</translation>
    </message>
    <message>
        <source>It holds no animation.</source>
        <translation>애니메이션이 없습니다.</translation>
    </message>
    <message>
        <source>Export it again with its animation.</source>
        <translation>애니메이션을 포함해 다시 내보내세요.</translation>
    </message>
    <message>
        <source>None of its bones (%1) is in the model.</source>
        <translation>본(%1) 중 어느 것도 모델에 없습니다.</translation>
    </message>
    <message>
        <source>Use clips made for this rig, or give the bones the same names.</source>
        <translation>이 리그용 클립을 사용하거나 본 이름을 똑같이 맞추세요.</translation>
    </message>
    <message>
        <source>%1 moves bones that the model lacks: %2.</source>
        <translation>%1이(가) 모델에 없는 본을 움직입니다: %2.</translation>
    </message>
    <message>
        <source>line %1 is not valid FBX</source>
        <translation>%1번째 줄이 올바른 FBX가 아닙니다</translation>
    </message>
    <message>
        <source>It is big-endian FBX.</source>
        <translation>빅 엔디언 FBX입니다.</translation>
    </message>
    <message>
        <source>Export it again on a current computer.</source>
        <translation>최신 컴퓨터에서 다시 내보내세요.</translation>
    </message>
    <message>
        <source>bytes of unpacked data</source>
        <translation>압축을 푼 데이터의 바이트 수</translation>
    </message>
    <message>
        <source>a record overruns its own length</source>
        <translation>레코드가 자체 길이를 넘습니다</translation>
    </message>
    <message>
        <source>a value has an unknown type</source>
        <translation>값의 유형을 알 수 없습니다</translation>
    </message>
    <message>
        <source>an array is shorter than it claims</source>
        <translation>배열이 선언된 것보다 짧습니다</translation>
    </message>
    <message>
        <source>a compressed array cannot be unpacked</source>
        <translation>압축된 배열을 풀 수 없습니다</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>키 수</translation>
    </message>
    <message>
        <source>The %1 of &quot;%2&quot; is animated, and plays as if it were not. Bake the animation into plain translation, rotation and scale.</source>
        <translation>&quot;%2&quot;의 %1에 애니메이션이 있지만 재생에는 반영되지 않습니다. 애니메이션을 일반 이동, 회전, 스케일로 베이크하세요.</translation>
    </message>
    <message>
        <source>a curve of &quot;%1&quot; has more or fewer values than keys</source>
        <translation>&quot;%1&quot;의 커브에서 값과 키의 수가 다릅니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has keys with ease (velocity), which is ignored. Export with Bake Animation on.</source>
        <translation>&quot;%1&quot;의 키에 있는 이즈(속도)는 무시됩니다. Bake Animation을 켜고 내보내세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a curve that cycles or continues beyond its keys, where it holds still instead. Export with Bake Animation on.</source>
        <translation>&quot;%1&quot;에 키 범위 밖에서 반복되거나 이어지는 커브가 있지만 범위 밖에서는 정지합니다. Bake Animation을 켜고 내보내세요.</translation>
    </message>
    <message>
        <source>It is in the old FBX %1 format.</source>
        <translation>오래된 FBX %1 형식입니다.</translation>
    </message>
    <message>
        <source>Export it as FBX 2011 or later.</source>
        <translation>FBX 2011 이상으로 내보내세요.</translation>
    </message>
    <message>
        <source>it is not FBX, or it ends too early</source>
        <translation>FBX가 아니거나 내용이 중간에 끝납니다</translation>
    </message>
    <message>
        <source>face corners</source>
        <translation>면 코너 수</translation>
    </message>
    <message>
        <source>a face&apos;s index names a vertex that does not exist</source>
        <translation>면의 인덱스가 없는 버텍스를 가리킵니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a bad index to a vertex</source>
        <translation>&quot;%1&quot;의 버텍스 인덱스가 잘못되었습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several skins, and only the first plays. Merge them before exporting.</source>
        <translation>&quot;%1&quot;에 스킨이 여러 개 있어 첫 번째만 재생됩니다. 내보내기 전에 병합하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has additive skin weights, which play as normalised ones. Normalise them before exporting.</source>
        <translation>&quot;%1&quot;의 가산 스킨 웨이트는 정규화된 것으로 재생됩니다. 내보내기 전에 정규화하세요.</translation>
    </message>
    <message>
        <source>vertices</source>
        <translation>버텍스 수</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a NURBS surface, and is left out. Convert it to polygons before exporting.</source>
        <translation>&quot;%1&quot;은(는) NURBS 표면이므로 제외됩니다. 내보내기 전에 폴리곤으로 변환하세요.</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>노드 수</translation>
    </message>
    <message>
        <source>The cache of &quot;%1&quot;, &quot;%2&quot;, is missing or is not PC2, so the mesh holds still. Add a PC2 or MDD file with --cache.</source>
        <translation>&quot;%1&quot;의 캐시 &quot;%2&quot;이(가) 없거나 PC2가 아니어서 메시가 움직이지 않습니다. --cache로 PC2 또는 MDD 파일을 추가하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is moved by the constraint &quot;%2&quot;, which is not played. Export with Bake Animation on.</source>
        <translation>&quot;%1&quot;을(를) 움직이는 컨스트레인트 &quot;%2&quot;은(는) 재생되지 않습니다. Bake Animation을 켜고 내보내세요.</translation>
    </message>
    <message>
        <source>None of its bones, such as %1, is in the model.</source>
        <translation>%1 등 어느 본도 모델에 없습니다.</translation>
    </message>
    <message>
        <source>Export the garment with the body&apos;s skeleton.</source>
        <translation>의류를 바디의 스켈레톤과 함께 내보내세요.</translation>
    </message>
    <message>
        <source>The bones %1 of %2 are not in the model, and only follow their parents.</source>
        <translation>%2의 본 %1은(는) 모델에 없어 부모만 따릅니다.</translation>
    </message>
    <message>
        <source>its Draco data cannot be decoded</source>
        <translation>Draco 데이터를 디코딩할 수 없습니다</translation>
    </message>
    <message>
        <source>its meshopt data cannot be decoded</source>
        <translation>meshopt 데이터를 디코딩할 수 없습니다</translation>
    </message>
    <message>
        <source>It is glTF version %1.</source>
        <translation>glTF 버전 %1 파일입니다.</translation>
    </message>
    <message>
        <source>Export it as glTF 2.0.</source>
        <translation>glTF 2.0으로 내보내세요.</translation>
    </message>
    <message>
        <source>It requires the glTF extension %1, which is not supported.</source>
        <translation>지원되지 않는 glTF 확장 %1이(가) 필요한 파일입니다.</translation>
    </message>
    <message>
        <source>Export it without that extension.</source>
        <translation>해당 확장 없이 내보내세요.</translation>
    </message>
    <message>
        <source>Its data file &quot;%1&quot; is missing.</source>
        <translation>데이터 파일 &quot;%1&quot;이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Put it beside the .gltf file.</source>
        <translation>.gltf 파일과 같은 위치에 두세요.</translation>
    </message>
    <message>
        <source>its binary data ends too early</source>
        <translation>바이너리 데이터가 중간에 끝납니다</translation>
    </message>
    <message>
        <source>a mesh has a bad index to its data</source>
        <translation>메시의 데이터 인덱스가 잘못되었습니다</translation>
    </message>
    <message>
        <source>an accessor reaches past the end of its data</source>
        <translation>접근자가 데이터의 끝을 넘습니다</translation>
    </message>
    <message>
        <source>an accessor has an unknown number type</source>
        <translation>접근자의 숫자 유형을 알 수 없습니다</translation>
    </message>
    <message>
        <source>its structure is not that of glTF</source>
        <translation>glTF 구조가 아닙니다</translation>
    </message>
    <message>
        <source>an accessor has the wrong type for its use</source>
        <translation>접근자의 유형이 용도에 맞지 않습니다</translation>
    </message>
    <message>
        <source>vertices or values in one array</source>
        <translation>배열 하나의 버텍스 또는 값 수</translation>
    </message>
    <message>
        <source>a sparse accessor has a bad index</source>
        <translation>희소 접근자의 인덱스가 잘못되었습니다</translation>
    </message>
    <message>
        <source>it has a bad index, %1, into a list of %2</source>
        <translation>항목이 %2개인 목록의 인덱스 %1이(가) 잘못되었습니다</translation>
    </message>
    <message>
        <source>a mesh&apos;s arrays differ in length</source>
        <translation>메시의 배열 길이가 서로 다릅니다</translation>
    </message>
    <message>
        <source>The points and lines of &quot;%1&quot; are left out; only faces are baked.</source>
        <translation>&quot;%1&quot;의 점과 선은 제외됩니다. 면만 베이크됩니다.</translation>
    </message>
    <message>
        <source>an animation has fewer values than keys</source>
        <translation>애니메이션의 값이 키보다 적습니다</translation>
    </message>
    <message>
        <source>its hierarchy has a cycle, or a node with two parents</source>
        <translation>계층 구조에 순환이 있거나 부모가 둘인 노드가 있습니다</translation>
    </message>
    <message>
        <source>a skin has fewer matrices than joints</source>
        <translation>스킨의 행렬이 조인트보다 적습니다</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>오브젝트 수</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; is left out. %2</source>
        <translation>텍스처 &quot;%1&quot;은(는) 제외됩니다. %2</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; was not found. Put it beside the model.</source>
        <translation>텍스처 &quot;%1&quot;을(를) 찾을 수 없습니다. 모델과 같은 위치에 두세요.</translation>
    </message>
    <message>
        <source>The texture &quot;%1&quot; cannot be read. Save it as PNG or JPEG.</source>
        <translation>텍스처 &quot;%1&quot;을(를) 읽을 수 없습니다. PNG나 JPEG로 저장하세요.</translation>
    </message>
    <message>
        <source>A point cache holds no faces.</source>
        <translation>포인트 캐시에는 면이 없습니다.</translation>
    </message>
    <message>
        <source>Open its mesh, and add this file with --cache.</source>
        <translation>해당 메시를 열고 --cache로 이 파일을 추가하세요.</translation>
    </message>
    <message>
        <source>Only the program that wrote this scene can read it.</source>
        <translation>이 씬은 작성한 프로그램에서만 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>Export it as FBX or glTF.</source>
        <translation>FBX나 glTF로 내보내세요.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 읽는 중</translation>
    </message>
    <message>
        <source>It has no mesh named &quot;%1&quot;.</source>
        <translation>이름이 &quot;%1&quot;인 메시가 없습니다.</translation>
    </message>
    <message>
        <source>It holds no faces: it is cut short, is not OBJ, or has only points and lines.</source>
        <translation>면이 없습니다. 파일이 잘렸거나, OBJ가 아니거나, 점과 선만 있습니다.</translation>
    </message>
    <message>
        <source>Export it again with faces.</source>
        <translation>면을 포함해 다시 내보내세요.</translation>
    </message>
    <message>
        <source>vertices or more</source>
        <translation>버텍스 수(확인된 것만)</translation>
    </message>
    <message>
        <source>has a face with the bad index %1</source>
        <translation>면의 인덱스 %1이(가) 잘못되었습니다</translation>
    </message>
    <message>
        <source>has a face corner without a vertex</source>
        <translation>버텍스가 없는 면 코너가 있습니다</translation>
    </message>
    <message>
        <source>has a face with fewer than three corners</source>
        <translation>코너가 3개 미만인 면이 있습니다</translation>
    </message>
    <message>
        <source>The material file &quot;%1&quot; was not found. Put it beside the model.</source>
        <translation>머티리얼 파일 &quot;%1&quot;을(를) 찾을 수 없습니다. 모델과 같은 위치에 두세요.</translation>
    </message>
    <message>
        <source>The material file &quot;%1&quot; is left out. %2</source>
        <translation>머티리얼 파일 &quot;%1&quot;은(는) 제외됩니다. %2</translation>
    </message>
    <message>
        <source>Name the frames like cloth_0001.obj.</source>
        <translation>프레임 이름을 cloth_0001.obj처럼 지정하세요.</translation>
    </message>
    <message>
        <source>Reading the OBJ sequence</source>
        <translation>OBJ 시퀀스 읽는 중</translation>
    </message>
    <message>
        <source>The vertex count changes at frame %1, from %2 to %3.</source>
        <translation>프레임 %1에서 버텍스 수가 %2개에서 %3개로 바뀝니다.</translation>
    </message>
    <message>
        <source>Export the same vertices in every frame; or, if these files are separate models, add --no-sequence.</source>
        <translation>모든 프레임에서 같은 버텍스를 내보내세요. 서로 다른 모델이라면 --no-sequence를 추가하세요.</translation>
    </message>
    <message>
        <source>A particle asks for the mesh &quot;%1&quot;, which the model lacks.</source>
        <translation>파티클이 요구하는 메시 &quot;%1&quot;이(가) 모델에 없습니다.</translation>
    </message>
    <message>
        <source>Use the name or the number, from 0, of one of the model&apos;s meshes.</source>
        <translation>모델에 있는 메시의 이름이나 0부터 센 번호를 사용하세요.</translation>
    </message>
    <message>
        <source>vertices or more, over all particles</source>
        <translation>전체 파티클의 버텍스 수(확인된 것만)</translation>
    </message>
    <message>
        <source>Every particle has a scale of zero at the start.</source>
        <translation>시작 시점에 모든 파티클의 스케일이 0입니다.</translation>
    </message>
    <message>
        <source>Start the animation where the particles are whole.</source>
        <translation>파티클이 온전한 크기인 지점에서 애니메이션을 시작하세요.</translation>
    </message>
    <message>
        <source>It holds no animated objects to use as particles.</source>
        <translation>파티클로 쓸 애니메이션 오브젝트가 없습니다.</translation>
    </message>
    <message>
        <source>The model&apos;s own animation is left out, since it follows the particles.</source>
        <translation>모델이 파티클을 따르므로 모델 자체의 애니메이션은 제외됩니다.</translation>
    </message>
    <message>
        <source>No row names the columns of a particle table.</source>
        <translation>파티클 테이블의 열 이름을 나타내는 행이 없습니다.</translation>
    </message>
    <message>
        <source>Start the table with the row: frame, id, x, y, z.</source>
        <translation>테이블을 다음 행으로 시작하세요: frame, id, x, y, z.</translation>
    </message>
    <message>
        <source>The table has no column &quot;%1&quot;.</source>
        <translation>테이블에 &quot;%1&quot; 열이 없습니다.</translation>
    </message>
    <message>
        <source>Add it, or correct its name in the header row.</source>
        <translation>열을 추가하거나 헤더 행에서 이름을 수정하세요.</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; in column %2, where a number belongs</source>
        <translation>숫자가 와야 할 %2 열에 &quot;%1&quot;이(가) 있습니다</translation>
    </message>
    <message>
        <source>Row %1 %2.</source>
        <translation>%1행: %2.</translation>
    </message>
    <message>
        <source>Correct or delete that row.</source>
        <translation>해당 행을 수정하거나 삭제하세요.</translation>
    </message>
    <message>
        <source>has more values than the header has names; decimal commas need quotes or semicolons between the values</source>
        <translation>값이 헤더의 이름보다 많습니다. 소수점에 쉼표를 쓰려면 따옴표로 묶거나 값을 세미콜론으로 구분해야 합니다</translation>
    </message>
    <message>
        <source>has no id</source>
        <translation>ID가 없습니다</translation>
    </message>
    <message>
        <source>repeats particle %1 at frame %2</source>
        <translation>프레임 %2에서 파티클 %1이(가) 중복됩니다</translation>
    </message>
    <message>
        <source>The table has a header but no particles.</source>
        <translation>테이블에 헤더만 있고 파티클이 없습니다.</translation>
    </message>
    <message>
        <source>Export it again.</source>
        <translation>다시 내보내세요.</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>파티클 수</translation>
    </message>
    <message>
        <source>has too few numbers</source>
        <translation>숫자가 부족합니다</translation>
    </message>
    <message>
        <source>has &quot;%1&quot;, which is not a number</source>
        <translation>&quot;%1&quot;은(는) 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>line %1 %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>Its vertices move too freely for bones, so the relative mode fits, which stores each in every frame.</source>
        <translation>버텍스가 본으로 표현하기에는 너무 자유롭게 움직이므로, 프레임마다 모든 버텍스를 저장하는 relative 모드가 적합합니다.</translation>
    </message>
    <message>
        <source>%1 fitted bones play this deformation, so the skin mode fits.</source>
        <translation>피팅한 본 %1개로 이 변형을 재생할 수 있으므로 skin 모드가 적합합니다.</translation>
    </message>
    <message>
        <source>Bones move most of it and morphs move %1 vertices, so a skin with corrections fits.</source>
        <translation>대부분은 본이, 버텍스 %1개는 모프가 움직이므로 보정이 있는 스킨이 적합합니다.</translation>
    </message>
    <message>
        <source>It moves as %1 solid pieces, so the rigid mode fits.</source>
        <translation>단단한 조각 %1개로 움직이므로 rigid 모드가 적합합니다.</translation>
    </message>
    <message>
        <source>%1 bones hold its motion, so the skin mode fits.</source>
        <translation>본 %1개에 모션이 담기므로 skin 모드가 적합합니다.</translation>
    </message>
    <message>
        <source>It has no motion to bake, so the parts mode fits: paint masks and place pivots. Waves and parameters take no memory and no texel reads; a curve takes about 1 kB and 2 reads.</source>
        <translation>베이크할 모션이 없으므로 parts 모드가 적합합니다. 마스크를 페인트하고 피벗을 배치하세요. 파형과 파라미터는 메모리와 텍셀 읽기를 쓰지 않으며, 커브 하나는 약 1 kB와 읽기 2회를 씁니다.</translation>
    </message>
    <message>
        <source>That takes %1 and up to %2 texel reads a vertex, for any number of instances.</source>
        <translation>인스턴스 수와 관계없이 메모리 %1, 버텍스당 텍셀 읽기 최대 %2회를 사용합니다.</translation>
    </message>
    <message>
        <source>With so few joints it can also become parts, whose curves you can edit and drive from the game.</source>
        <translation>조인트가 적어 파트로도 변환할 수 있으며, 그 커브는 편집하거나 게임에서 제어할 수 있습니다.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>모드</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>텍스처</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>내용</translation>
    </message>
    <message>
        <source>%1 frames of %2 vertices</source>
        <translation>버텍스 %2개 × %1프레임</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>%1 vertices</source>
        <translation>버텍스 %1개</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>파트</translation>
    </message>
    <message>
        <source>%1 (parameters: %2)</source>
        <translation>%1(파라미터: %2)</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>본</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>조각</translation>
    </message>
    <message>
        <source>%1 (%2), %3 a vertex</source>
        <translation>%1(%2), 버텍스당 %3</translation>
    </message>
    <message>
        <source>Texel reads</source>
        <translation>텍셀 읽기</translation>
    </message>
    <message>
        <source>%1 a vertex at most</source>
        <translation>버텍스당 최대 %1</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>오차</translation>
    </message>
    <message>
        <source>%1 at most, %2 RMS</source>
        <translation>최대 %1, RMS %2</translation>
    </message>
    <message>
        <source>Between frames</source>
        <translation>프레임 사이</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>노멀</translation>
    </message>
    <message>
        <source>%1° at most</source>
        <translation>최대 %1°</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>이유</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>소켓</translation>
    </message>
    <message>
        <source>%1 at most</source>
        <translation>최대 %1</translation>
    </message>
    <message>
        <source>the last frame repeats the first (seam %1)</source>
        <translation>마지막 프레임이 첫 프레임과 같음(이음매 %1)</translation>
    </message>
    <message>
        <source>the last frame leads into the first (%1 apart)</source>
        <translation>마지막 프레임이 첫 프레임으로 이어짐(간격 %1)</translation>
    </message>
    <message>
        <source>a single pose</source>
        <translation>단일 포즈</translation>
    </message>
    <message>
        <source>jumps by %1 when it loops</source>
        <translation>루프 시 %1 튐</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>Tight</source>
        <translation>타이트</translation>
    </message>
    <message>
        <source>Frames that fit</source>
        <translation>수용 프레임</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>비고</translation>
    </message>
    <message>
        <source>%1 (needs %2)</source>
        <translation>%1(%2 필요)</translation>
    </message>
    <message>
        <source>It does not fit.</source>
        <translation>들어가지 않습니다.</translation>
    </message>
    <message>
        <source>It has no clip &quot;%1&quot;.</source>
        <translation>클립 &quot;%1&quot;이(가) 없습니다.</translation>
    </message>
    <message>
        <source>It has no parameter &quot;%1&quot;.</source>
        <translation>파라미터 &quot;%1&quot;이(가) 없습니다.</translation>
    </message>
    <message>
        <source>It has none.</source>
        <translation>하나도 없습니다.</translation>
    </message>
    <message>
        <source>It has no zone &quot;%1&quot;.</source>
        <translation>존 &quot;%1&quot;이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Make zones in the editor, or with --find-zones or --zones-from-uv.</source>
        <translation>에디터에서, 또는 --find-zones나 --zones-from-uv로 존을 만드세요.</translation>
    </message>
    <message>
        <source>Give a zone&apos;s name, or a number from 0 to 31.</source>
        <translation>존 이름이나 0~31 사이의 번호를 지정하세요.</translation>
    </message>
    <message>
        <source>a skin weight is not a number</source>
        <translation>스킨 웨이트가 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>a vertex lands millions of kilometres away, or on a value that is not a number</source>
        <translation>버텍스가 수백만 킬로미터 밖에 있거나 숫자가 아닌 값이 됩니다</translation>
    </message>
    <message>
        <source>It holds no mesh.</source>
        <translation>메시가 없습니다.</translation>
    </message>
    <message>
        <source>If it holds only animation, open the rigged model and add this file with --clips-from.</source>
        <translation>애니메이션만 있는 파일이라면 리깅된 모델을 열고 --clips-from으로 이 파일을 추가하세요.</translation>
    </message>
    <message>
        <source>the morph &quot;%1&quot; holds a bad index or a value that is not a number</source>
        <translation>모프 &quot;%1&quot;에 잘못된 인덱스나 숫자가 아닌 값이 있습니다</translation>
    </message>
    <message>
        <source>a node&apos;s parent does not exist</source>
        <translation>노드의 부모가 없습니다</translation>
    </message>
    <message>
        <source>its units or axes make no sense</source>
        <translation>단위나 축이 올바르지 않습니다</translation>
    </message>
    <message>
        <source>the transform of &quot;%1&quot; is not a number</source>
        <translation>&quot;%1&quot;의 트랜스폼이 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>the cache of &quot;%1&quot; does not fit its mesh</source>
        <translation>&quot;%1&quot;의 캐시가 메시와 맞지 않습니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a joint, morph or material that does not exist or is not a number</source>
        <translation>&quot;%1&quot;에 존재하지 않거나 숫자가 아닌 조인트, 모프 또는 머티리얼이 있습니다</translation>
    </message>
    <message>
        <source>the clip &quot;%1&quot; has keys that are missing, out of order or not numbers</source>
        <translation>클립 &quot;%1&quot;의 키가 빠졌거나, 순서가 틀렸거나, 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>frames in one clip</source>
        <translation>클립 하나의 프레임 수</translation>
    </message>
    <message>
        <source>the material &quot;%1&quot; has a value that makes no sense</source>
        <translation>머티리얼 &quot;%1&quot;에 올바르지 않은 값이 있습니다</translation>
    </message>
    <message>
        <source>a vertex position is not a number</source>
        <translation>버텍스 위치가 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>a vertex colour or UV is not a number</source>
        <translation>버텍스 컬러나 UV가 숫자가 아닙니다</translation>
    </message>
    <message>
        <source>triangles</source>
        <translation>삼각형 수</translation>
    </message>
    <message>
        <source>clips</source>
        <translation>클립 수</translation>
    </message>
    <message>
        <source>its hierarchy has a cycle, in which a node is its own ancestor</source>
        <translation>계층 구조에 노드가 자신의 조상이 되는 순환이 있습니다</translation>
    </message>
    <message>
        <source>It has no &quot;%1&quot; for a mask to start from.</source>
        <translation>마스크의 바탕으로 쓸 &quot;%1&quot;이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Paint the mask instead.</source>
        <translation>대신 마스크를 페인트하세요.</translation>
    </message>
    <message>
        <source>Carrying the paint over</source>
        <translation>페인트 옮기는 중</translation>
    </message>
    <message>
        <source>A part or a parameter has no name.</source>
        <translation>이름이 없는 파트나 파라미터가 있습니다.</translation>
    </message>
    <message>
        <source>Give it one.</source>
        <translation>이름을 지정하세요.</translation>
    </message>
    <message>
        <source>Give one another name.</source>
        <translation>둘 중 하나의 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>A motion of the part &quot;%1&quot; %2.</source>
        <translation>파트 &quot;%1&quot;의 모션이 %2.</translation>
    </message>
    <message>
        <source>has an axis of no length</source>
        <translation>길이가 0인 축을 사용합니다</translation>
    </message>
    <message>
        <source>Give it a direction.</source>
        <translation>방향을 지정하세요.</translation>
    </message>
    <message>
        <source>uses the parameter &quot;%1&quot;, which does not exist</source>
        <translation>존재하지 않는 파라미터 &quot;%1&quot;을(를) 사용합니다</translation>
    </message>
    <message>
        <source>Add it to the parameters.</source>
        <translation>파라미터에 추가하세요.</translation>
    </message>
    <message>
        <source>spins, but does not turn</source>
        <translation>회전이 아닌데 등속 회전을 사용합니다</translation>
    </message>
    <message>
        <source>Use a saw wave to repeat a slide.</source>
        <translation>슬라이드를 반복하려면 톱니파를 사용하세요.</translation>
    </message>
    <message>
        <source>is in a clip named &quot;%1&quot;</source>
        <translation>이름이 &quot;%1&quot;인 클립에 속해 있습니다</translation>
    </message>
    <message>
        <source>has curve keys out of order</source>
        <translation>순서가 틀린 커브 키를 포함합니다</translation>
    </message>
    <message>
        <source>List them by rising time.</source>
        <translation>시간 오름차순으로 나열하세요.</translation>
    </message>
    <message>
        <source>Two parts have the id %1.</source>
        <translation>ID가 %1인 파트가 두 개 있습니다.</translation>
    </message>
    <message>
        <source>Give one another id, from 1 to 255.</source>
        <translation>하나에 1~255 사이의 다른 ID를 지정하세요.</translation>
    </message>
    <message>
        <source>A parent of the part &quot;%1&quot; does not exist.</source>
        <translation>파트 &quot;%1&quot;의 부모가 없습니다.</translation>
    </message>
    <message>
        <source>Give the id of another part, or 0.</source>
        <translation>다른 파트의 ID나 0을 지정하세요.</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; lies inside itself, or more than %2 deep.</source>
        <translation>파트 &quot;%1&quot;이(가) 자신 안에 있거나 깊이가 %2단계를 넘습니다.</translation>
    </message>
    <message>
        <source>Give it another parent.</source>
        <translation>다른 부모를 지정하세요.</translation>
    </message>
    <message>
        <source>There can be at most %1 parts.</source>
        <translation>파트는 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>Put pieces that move alike in one part, and give each piece its own pivot.</source>
        <translation>똑같이 움직이는 조각을 한 파트에 넣고 조각마다 피벗을 따로 주세요.</translation>
    </message>
    <message>
        <source>Two parts are named &quot;%1&quot;.</source>
        <translation>이름이 &quot;%1&quot;인 파트가 두 개 있습니다.</translation>
    </message>
    <message>
        <source>Two parameters are named &quot;%1&quot;.</source>
        <translation>이름이 &quot;%1&quot;인 파라미터가 두 개 있습니다.</translation>
    </message>
    <message>
        <source>The parameter &quot;%1&quot; has no range.</source>
        <translation>파라미터 &quot;%1&quot;에 범위가 없습니다.</translation>
    </message>
    <message>
        <source>Make its maximum larger than its minimum.</source>
        <translation>최댓값을 최솟값보다 크게 하세요.</translation>
    </message>
    <message>
        <source>motions of one part</source>
        <translation>파트 하나의 모션 수</translation>
    </message>
    <message>
        <source>The channel map names the part %1, which does not exist.</source>
        <translation>채널 맵에 지정된 파트 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Give the id of a part, or 0.</source>
        <translation>파트의 ID나 0을 지정하세요.</translation>
    </message>
    <message>
        <source>The channel map writes two values to &quot;%1&quot;.</source>
        <translation>채널 맵이 &quot;%1&quot;에 값을 두 개 씁니다.</translation>
    </message>
    <message>
        <source>Choose another channel for one.</source>
        <translation>하나는 다른 채널을 선택하세요.</translation>
    </message>
    <message>
        <source>There is nothing of that kind outside the parts that exist.</source>
        <translation>기존 파트 밖에는 해당하는 것이 없습니다.</translation>
    </message>
    <message>
        <source>It is not animated.</source>
        <translation>애니메이션이 없습니다.</translation>
    </message>
    <message>
        <source>Choose among %1, or a number from 0 to %2.</source>
        <translation>%1 중에서 선택하거나 0~%2 사이의 번호를 지정하세요.</translation>
    </message>
    <message>
        <source>Two clips would be named &quot;%1&quot;.</source>
        <translation>두 클립의 이름이 모두 &quot;%1&quot;이(가) 됩니다.</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; ends at frame %2, before the start frame %3.</source>
        <translation>클립 &quot;%1&quot;은(는) 시작 프레임 %3보다 앞인 프레임 %2에서 끝납니다.</translation>
    </message>
    <message>
        <source>Start earlier, or leave that clip out. Frames count from 0.</source>
        <translation>더 일찍 시작하거나 해당 클립을 제외하세요. 프레임은 0부터 셉니다.</translation>
    </message>
    <message>
        <source>like &quot;object:Slide&quot;, &quot;material:Steel&quot;, &quot;alpha:3&quot;, &quot;color:r&quot; or &quot;bone:Head&quot;</source>
        <translation>&quot;object:Slide&quot;, &quot;material:Steel&quot;, &quot;alpha:3&quot;, &quot;color:r&quot;, &quot;bone:Head&quot; 같은 값</translation>
    </message>
    <message>
        <source>like &quot;1mm&quot; or &quot;0.1%&quot;</source>
        <translation>&quot;1mm&quot; 또는 &quot;0.1%&quot; 같은 값</translation>
    </message>
    <message>
        <source>&quot;auto&quot;, &quot;tight&quot; or like &quot;512x256&quot;</source>
        <translation>&quot;auto&quot;, &quot;tight&quot; 또는 &quot;512x256&quot; 같은 값</translation>
    </message>
    <message>
        <source>compressed data as Boneless wrote it</source>
        <translation>Boneless가 기록한 그대로의 압축 데이터</translation>
    </message>
    <message>
        <source>The piece that the socket &quot;%1&quot; followed is gone. Place the socket again.</source>
        <translation>소켓 &quot;%1&quot;이(가) 따르던 조각이 사라졌습니다. 소켓을 다시 배치하세요.</translation>
    </message>
    <message>
        <source>The model has changed since it was painted. Masks, pivots and sockets were carried over.</source>
        <translation>페인트한 이후 모델이 바뀌었습니다. 마스크, 피벗, 소켓을 옮겼습니다.</translation>
    </message>
    <message>
        <source>The model has changed since it was painted. The paint was carried over, but is doubtful on %1 triangles of %2. Check them in the editor.</source>
        <translation>페인트한 이후 모델이 바뀌었습니다. 페인트를 옮겼지만 %2의 삼각형 %1개는 불확실합니다. 에디터에서 확인하세요.</translation>
    </message>
    <message>
        <source>The project&apos;s masks do not fit the surface that is stored with them.</source>
        <translation>프로젝트의 마스크가 함께 저장된 표면과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>If two versions were merged, take the masks and the surface from the same one.</source>
        <translation>두 버전을 병합했다면 마스크와 표면을 같은 버전에서 가져오세요.</translation>
    </message>
    <message>
        <source>It is not a Boneless project.</source>
        <translation>Boneless 프로젝트가 아닙니다.</translation>
    </message>
    <message>
        <source>Open a model, or a project saved by Boneless.</source>
        <translation>모델이나 Boneless로 저장한 프로젝트를 여세요.</translation>
    </message>
    <message>
        <source>The project is from a newer Boneless.</source>
        <translation>더 새로운 버전의 Boneless에서 만든 프로젝트입니다.</translation>
    </message>
    <message>
        <source>the model&apos;s file</source>
        <translation>모델 파일</translation>
    </message>
    <message>
        <source>The project&apos;s %1 means nothing, and is ignored. Check the spelling.</source>
        <translation>프로젝트의 %1은(는) 알 수 없는 항목이므로 무시됩니다. 철자를 확인하세요.</translation>
    </message>
    <message>
        <source>Finding what the garments cover</source>
        <translation>의류가 덮는 부분 찾는 중</translation>
    </message>
    <message>
        <source>A margin for finding zones is more than a fifth of the model&apos;s size.</source>
        <translation>존 찾기의 여백이 모델 크기의 5분의 1을 넘습니다.</translation>
    </message>
    <message>
        <source>Make it smaller.</source>
        <translation>더 작게 하세요.</translation>
    </message>
    <message>
        <source>The layer name &quot;%1&quot; is empty, or too like another.</source>
        <translation>레이어 이름 &quot;%1&quot;이(가) 비어 있거나 다른 이름과 너무 비슷합니다.</translation>
    </message>
    <message>
        <source>Give the layer another name.</source>
        <translation>레이어에 다른 이름을 지정하세요.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; hides zones of &quot;%2&quot;, which is not a layer below it.</source>
        <translation>&quot;%1&quot;이(가) 안쪽 레이어가 아닌 &quot;%2&quot;의 존을 숨깁니다.</translation>
    </message>
    <message>
        <source>List the layers from the body outward.</source>
        <translation>레이어를 바디부터 바깥쪽 순서로 나열하세요.</translation>
    </message>
    <message>
        <source>Zone %1 of &quot;%2&quot; has no name, or shares its name or number.</source>
        <translation>&quot;%2&quot;의 존 %1에 이름이 없거나 이름 또는 번호가 중복됩니다.</translation>
    </message>
    <message>
        <source>Give each zone of a layer its own.</source>
        <translation>레이어의 각 존에 고유한 이름과 번호를 지정하세요.</translation>
    </message>
    <message>
        <source>It has no UV set %1 to read zones from.</source>
        <translation>존을 읽어 올 UV 세트 %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>It has %1, counted from 0.</source>
        <translation>UV 세트는 %1개이며 0부터 셉니다.</translation>
    </message>
    <message>
        <source>There is no garment to find zones for.</source>
        <translation>존을 찾을 의류가 없습니다.</translation>
    </message>
    <message>
        <source>Make garments of some of %1, in the Zones tab or with --layer; or add a file with --garment.</source>
        <translation>존 탭이나 --layer로 %1 중 일부를 의류로 만들거나 --garment로 파일을 추가하세요.</translation>
    </message>
    <message>
        <source>The texture is too large to preview on this graphics card.</source>
        <translation>텍스처가 너무 커서 이 그래픽 카드에서는 미리 볼 수 없습니다.</translation>
    </message>
    <message>
        <source>Exporting still works.</source>
        <translation>내보내기는 가능합니다.</translation>
    </message>
    <message>
        <source>The graphics card cannot hold the preview.</source>
        <translation>그래픽 카드에 미리보기를 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>Lower the maximum texture size. Exporting still works.</source>
        <translation>최대 텍스처 크기를 낮추세요. 내보내기는 가능합니다.</translation>
    </message>
    <message>
        <source>The preview shader does not compile: %1</source>
        <translation>미리보기 셰이더가 컴파일되지 않습니다: %1</translation>
    </message>
    <message>
        <source>Please report this.</source>
        <translation>이 문제를 보고해 주세요.</translation>
    </message>
    <message>
        <source>Several nodes are named &quot;%1&quot;, and this format cannot tell which one moves. Give them distinct names, or export as glTF or FBX.</source>
        <translation>이름이 &quot;%1&quot;인 노드가 여러 개여서 이 형식으로는 어느 것이 움직이는지 알 수 없습니다. 서로 다른 이름을 지정하거나 glTF 또는 FBX로 내보내세요.</translation>
    </message>
    <message>
        <source>Files that end in &quot;.%1&quot; cannot be read.</source>
        <translation>확장자가 &quot;.%1&quot;인 파일은 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Export it as glTF, FBX or OBJ.</source>
        <translation>glTF, FBX 또는 OBJ로 내보내세요.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>소스</translation>
    </message>
    <message>
        <source>A PC2 or MDD point cache, or one file of an OBJ sequence</source>
        <translation>PC2나 MDD 포인트 캐시, 또는 OBJ 시퀀스의 파일 하나</translation>
    </message>
    <message>
        <source>The frame rate of a cache, sequence or particle table (the file&apos;s, or 30)</source>
        <translation>캐시, 시퀀스, 파티클 테이블의 프레임 레이트(파일의 값 또는 30)</translation>
    </message>
    <message>
        <source>Open a numbered OBJ file alone</source>
        <translation>번호가 붙은 OBJ 파일을 단독으로 열기</translation>
    </message>
    <message>
        <source>Add another file&apos;s clips to the rig; repeatable</source>
        <translation>다른 파일의 클립을 리그에 추가(반복 가능)</translation>
    </message>
    <message>
        <source>A CSV table or an animated model whose particles the mesh follows</source>
        <translation>메시가 따를 파티클이 담긴 CSV 테이블 또는 애니메이션 모델</translation>
    </message>
    <message>
        <source>How the mesh follows the particles</source>
        <translation>메시가 파티클을 따르는 방식</translation>
    </message>
    <message>
        <source>Keep only this mesh; repeatable</source>
        <translation>이 메시만 유지(반복 가능)</translation>
    </message>
    <message>
        <source>Scale the model, on top of its own units</source>
        <translation>모델 자체 단위에 더해 스케일 적용</translation>
    </message>
    <message>
        <source>The model&apos;s up axis, where the file has it wrong</source>
        <translation>모델의 위쪽 축(파일의 값이 틀린 경우)</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>클립</translation>
    </message>
    <message>
        <source>Bake only this clip; repeatable</source>
        <translation>이 클립만 베이크(반복 가능)</translation>
    </message>
    <message>
        <source>Frames to bake for each second (the file&apos;s rate)</source>
        <translation>초당 베이크할 프레임 수(파일의 레이트)</translation>
    </message>
    <message>
        <source>The first source frame of each clip, from 0</source>
        <translation>각 클립의 첫 소스 프레임(0부터)</translation>
    </message>
    <message>
        <source>How many source frames of each clip</source>
        <translation>각 클립의 소스 프레임 수</translation>
    </message>
    <message>
        <source>Above 1 skips frames, below 1 adds subframes; speed stays the same</source>
        <translation>1보다 크면 프레임을 건너뛰고 작으면 서브프레임 추가(속도는 동일)</translation>
    </message>
    <message>
        <source>Make a clip of some frames of another; repeatable</source>
        <translation>다른 클립의 일부 프레임으로 클립 만들기(반복 가능)</translation>
    </message>
    <message>
        <source>Rename a clip; repeatable</source>
        <translation>클립 이름 바꾸기(반복 가능)</translation>
    </message>
    <message>
        <source>The frames and step of one clip; repeatable</source>
        <translation>클립 하나의 프레임과 스텝(반복 가능)</translation>
    </message>
    <message>
        <source>How all clips, or one, play on past the end; repeatable</source>
        <translation>모든 클립 또는 한 클립이 끝난 뒤의 동작(반복 가능)</translation>
    </message>
    <message>
        <source>Whether frames are interpolated; repeatable</source>
        <translation>프레임 보간 여부(반복 가능)</translation>
    </message>
    <message>
        <source>A named event; repeatable</source>
        <translation>이름이 있는 이벤트(반복 가능)</translation>
    </message>
    <message>
        <source>Keep the model in place, and export its travel as a track</source>
        <translation>모델을 제자리에 두고 이동을 트랙으로 내보내기</translation>
    </message>
    <message>
        <source>Export a transform track; repeatable</source>
        <translation>트랜스폼 트랙 내보내기(반복 가능)</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>베이크</translation>
    </message>
    <message>
        <source>What the texture stores (auto)</source>
        <translation>텍스처에 저장할 내용(auto)</translation>
    </message>
    <message>
        <source>How it stores numbers (packed, or the auto mode&apos;s choice)</source>
        <translation>숫자 저장 방식(packed 또는 auto 모드의 선택)</translation>
    </message>
    <message>
        <source>How much of the shading frame moves (normal)</source>
        <translation>노멀과 탄젠트를 움직일 범위(normal)</translation>
    </message>
    <message>
        <source>What is kept of each transform (the smallest that loses nothing)</source>
        <translation>각 트랜스폼에서 유지할 성분(손실 없는 최소 구성)</translation>
    </message>
    <message>
        <source>The most bones a vertex (8)</source>
        <translation>버텍스당 최대 본 수(8)</translation>
    </message>
    <message>
        <source>Fit this many bones to any deformation, for the skin mode</source>
        <translation>skin 모드용으로 이 개수의 본을 임의의 변형에 피팅</translation>
    </message>
    <message>
        <source>Whether a skin stores its morphs too (on, where there is room)</source>
        <translation>스킨에 모프도 저장할지 여부(공간이 있으면 on)</translation>
    </message>
    <message>
        <source>The texture&apos;s size; auto is a power of two</source>
        <translation>텍스처 크기(auto는 2의 거듭제곱)</translation>
    </message>
    <message>
        <source>The longest side that the texture may have (8192)</source>
        <translation>텍스처 한 변의 최대 길이(8192)</translation>
    </message>
    <message>
        <source>The first UV set for per-vertex data, from 0 (the first free one)</source>
        <translation>버텍스 데이터용 첫 UV 세트, 0부터(첫 번째 빈 세트)</translation>
    </message>
    <message>
        <source>The auto mode finds the smallest bake within it (0.1%); if given, a miss exits with code 3</source>
        <translation>auto 모드가 이 범위에서 가장 작은 베이크를 찾음(0.1%). 지정한 경우 초과하면 코드 3으로 종료</translation>
    </message>
    <message>
        <source>The most texel reads for a vertex; a miss exits with code 3</source>
        <translation>버텍스당 최대 텍셀 읽기 횟수. 초과하면 코드 3으로 종료</translation>
    </message>
    <message>
        <source>Stands for --max-reads 20 --max-size 2048</source>
        <translation>--max-reads 20 --max-size 2048과 동일</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>What to export for (generic); repeatable</source>
        <translation>내보낼 대상(generic, 반복 가능)</translation>
    </message>
    <message>
        <source>Lossless compression of the texture&apos;s file (fast)</source>
        <translation>텍스처 파일의 무손실 압축(fast)</translation>
    </message>
    <message>
        <source>Write the rgba and packed encodings as EXR rather than PNG</source>
        <translation>rgba와 packed 인코딩을 PNG 대신 EXR로 쓰기</translation>
    </message>
    <message>
        <source>Give Unity GLB rather than FBX</source>
        <translation>Unity용으로 FBX 대신 GLB 쓰기</translation>
    </message>
    <message>
        <source>What the exported files are called (the model&apos;s name)</source>
        <translation>내보낼 파일의 이름(모델 이름)</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>존</translation>
    </message>
    <message>
        <source>Make a garment of these objects; repeatable, from the inside out</source>
        <translation>이 오브젝트들로 의류 만들기(안쪽부터 반복 가능)</translation>
    </message>
    <message>
        <source>Add a model on the same skeleton as an outer garment; repeatable</source>
        <translation>같은 스켈레톤의 모델을 바깥 의류로 추가(반복 가능)</translation>
    </message>
    <message>
        <source>Find what each garment covers in the chosen clips</source>
        <translation>선택한 클립에서 각 의류가 덮는 부분 찾기</translation>
    </message>
    <message>
        <source>Read zones from 32 bands of this UV set&apos;s U</source>
        <translation>이 UV 세트의 U를 나눈 32개 띠에서 존 읽기</translation>
    </message>
    <message>
        <source>Also write the zones as 32 bands of this UV set&apos;s U</source>
        <translation>이 UV 세트의 U를 나눈 32개 띠에도 존 쓰기</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>쓸 파일</translation>
    </message>
    <message>
        <source>The clip (the first)</source>
        <translation>클립(첫 번째)</translation>
    </message>
    <message>
        <source>From the clip&apos;s start, and clamped to the clip (0)</source>
        <translation>클립 시작부터의 시간, 클립 범위로 제한(0)</translation>
    </message>
    <message>
        <source>A parameter, in its own unit; repeatable</source>
        <translation>파라미터, 자체 단위 사용(반복 가능)</translation>
    </message>
    <message>
        <source>A clip of the parts that plays over the baked one</source>
        <translation>베이크된 클립 위에 재생할 파트 클립</translation>
    </message>
    <message>
        <source>Vary the instance as this seed does (0: not at all)</source>
        <translation>이 시드로 인스턴스에 변화 주기(0: 변화 없음)</translation>
    </message>
    <message>
        <source>Leave out these zones of every layer, by number or name</source>
        <translation>모든 레이어에서 이 존들을 제외(번호 또는 이름)</translation>
    </message>
    <message>
        <source>Only one is taken, but there are %1.</source>
        <translation>하나만 지정할 수 있는데 %1이(가) 지정되었습니다.</translation>
    </message>
    <message>
        <source>Put a name with spaces in quotes.</source>
        <translation>공백이 있는 이름은 따옴표로 묶으세요.</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>결과를 JSON으로 출력</translation>
    </message>
    <message>
        <source>The project to write</source>
        <translation>쓸 프로젝트</translation>
    </message>
    <message>
        <source>The folder to write (the project&apos;s, or NAME_export)</source>
        <translation>쓸 폴더(프로젝트의 설정 또는 NAME_export)</translation>
    </message>
    <message>
        <source>List the files that were read, for Make or Ninja</source>
        <translation>읽은 파일 목록을 Make나 Ninja용으로 출력</translation>
    </message>
    <message>
        <source>Replace files that Boneless did not write, and skip no bake</source>
        <translation>Boneless가 쓰지 않은 파일도 바꾸고 베이크를 건너뛰지 않음</translation>
    </message>
    <message>
        <source>Use at most this many cores (all)</source>
        <translation>사용할 최대 코어 수(전체)</translation>
    </message>
    <message>
        <source>Bakes motion into vertex animation textures.</source>
        <translation>모션을 버텍스 애니메이션 텍스처로 베이크합니다.</translation>
    </message>
    <message>
        <source>Show the contents, warnings, and what each mode would cost</source>
        <translation>내용, 경고, 모드별 비용 표시</translation>
    </message>
    <message>
        <source>Write a project that holds the options given</source>
        <translation>지정한 옵션이 담긴 프로젝트 쓰기</translation>
    </message>
    <message>
        <source>Bake and export</source>
        <translation>베이크하고 내보내기</translation>
    </message>
    <message>
        <source>Write one pose as OBJ, in metres with Y up</source>
        <translation>포즈 하나를 OBJ로 쓰기(미터 단위, Y가 위)</translation>
    </message>
    <message>
        <source>Name what a pipeline has broken in an export</source>
        <translation>파이프라인이 내보낸 결과에서 망가뜨린 부분 찾기</translation>
    </message>
    <message>
        <source>The first word must be info, new, bake, pose or verify.</source>
        <translation>첫 단어는 info, new, bake, pose, verify 중 하나여야 합니다.</translation>
    </message>
    <message>
        <source>See boneless --help.</source>
        <translation>boneless --help를 참고하세요.</translation>
    </message>
    <message>
        <source>See boneless %1 --help.</source>
        <translation>boneless %1 --help를 참고하세요.</translation>
    </message>
    <message>
        <source>Nothing has changed, so it was skipped.</source>
        <translation>바뀐 것이 없어 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>Another input is also named &quot;%1&quot;.</source>
        <translation>다른 입력의 이름도 &quot;%1&quot;입니다.</translation>
    </message>
    <message>
        <source>Bake it apart, or with another --name.</source>
        <translation>따로 베이크하거나 다른 --name을 지정하세요.</translation>
    </message>
    <message>
        <source>--out: a project&apos;s name must end in .boneless.</source>
        <translation>--out: 프로젝트 이름은 .boneless로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>The project already exists.</source>
        <translation>프로젝트가 이미 있습니다.</translation>
    </message>
    <message>
        <source>Choose another name, or replace it with --force.</source>
        <translation>다른 이름을 선택하거나 --force로 바꾸세요.</translation>
    </message>
    <message>
        <source>The result cannot be written to the standard output.</source>
        <translation>결과를 표준 출력에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>warning: %1: %2</source>
        <translation>경고: %1: %2</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>오류: %1</translation>
    </message>
    <message>
        <source>of the form %1</source>
        <translation>%1 형식</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not %2.</source>
        <translation>&quot;%1&quot; 값이 올바르지 않습니다. 필요한 값: %2.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1~%2 사이의 정수</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>값이 비어 있습니다.</translation>
    </message>
    <message>
        <source>auto, tight, or a size like 512x256 with sides up to %1</source>
        <translation>auto, tight 또는 512x256처럼 각 변이 %1 이하인 크기</translation>
    </message>
    <message>
        <source>on or off</source>
        <translation>on 또는 off</translation>
    </message>
    <message>
        <source>a length like 1mm, or a share of the model&apos;s size like 0.1%</source>
        <translation>1mm 같은 길이 또는 0.1% 같은 모델 크기 대비 비율</translation>
    </message>
    <message>
        <source>a parameter and its value, like slide=0.5</source>
        <translation>slide=0.5 같은 파라미터와 값</translation>
    </message>
    <message>
        <source>an object, or a name and its objects, like boots=BootL,BootR</source>
        <translation>오브젝트, 또는 boots=BootL,BootR 같은 이름과 오브젝트</translation>
    </message>
    <message>
        <source>Give it another name.</source>
        <translation>다른 이름을 지정하세요.</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>지오메트리</translation>
    </message>
    <message>
        <source>%1 vertices, %2 triangles, %3 m across</source>
        <translation>버텍스 %1개, 삼각형 %2개, 크기 %3 m</translation>
    </message>
    <message>
        <source>%1, at most %2 a vertex</source>
        <translation>%1, 버텍스당 최대 %2</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>메시</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 frames at %2 fps</source>
        <translation>%1프레임(%2 fps)</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>파트 %1</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1~%2</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>존 %1</translation>
    </message>
    <message>
        <source>Cost in the %1 encoding</source>
        <translation>%1 인코딩의 비용</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>루프</translation>
    </message>
    <message>
        <source>Written to</source>
        <translation>저장 위치</translation>
    </message>
    <message>
        <source>The export is intact.</source>
        <translation>내보낸 결과에 이상이 없습니다.</translation>
    </message>
    <message>
        <source>Preparing the preview</source>
        <translation>미리보기 준비 중</translation>
    </message>
    <message>
        <source>Comparing modes</source>
        <translation>모드 비교 중</translation>
    </message>
    <message>
        <source>A model or a project to open</source>
        <translation>열 모델 또는 프로젝트</translation>
    </message>
    <message>
        <source>Faces of Object</source>
        <translation>오브젝트의 면</translation>
    </message>
    <message>
        <source>Faces of Material</source>
        <translation>머티리얼의 면</translation>
    </message>
    <message>
        <source>Faces with Alpha Id</source>
        <translation>알파 ID의 면</translation>
    </message>
    <message>
        <source>Vertex Colour</source>
        <translation>버텍스 컬러</translation>
    </message>
    <message>
        <source>Bone Weights</source>
        <translation>본 웨이트</translation>
    </message>
    <message>
        <source>Mask from File</source>
        <translation>파일에서 마스크 가져오기</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>반전</translation>
    </message>
    <message>
        <source>Gradient from Pivot</source>
        <translation>피벗 기준 그레이디언트</translation>
    </message>
    <message>
        <source>Make Symmetric</source>
        <translation>대칭으로 만들기</translation>
    </message>
    <message>
        <source>Clear Painted Mask</source>
        <translation>페인트한 마스크 지우기</translation>
    </message>
    <message>
        <source>Start from the File</source>
        <translation>파일에서 가져오기</translation>
    </message>
    <message>
        <source>Hide Part</source>
        <translation>파트 숨기기</translation>
    </message>
    <message>
        <source>Isolate Part</source>
        <translation>파트만 보기</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>모두 표시</translation>
    </message>
    <message>
        <source>How the model is coloured (V). R, G, B and A are the exported vertex colours.</source>
        <translation>모델의 색상 표시 방식입니다(V). R, G, B, A는 내보내는 버텍스 컬러입니다.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>머티리얼</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>마스크</translation>
    </message>
    <message>
        <source>Next Colouring</source>
        <translation>다음 색상 표시</translation>
    </message>
    <message>
        <source>Place Pivot</source>
        <translation>피벗 배치</translation>
    </message>
    <message>
        <source>Paint Stroke</source>
        <translation>페인트 스트로크</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>그레이디언트</translation>
    </message>
    <message>
        <source>Navigation</source>
        <translation>내비게이션</translation>
    </message>
    <message>
        <source>Blender and Maya</source>
        <translation>Blender와 Maya</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>시스템 설정</translation>
    </message>
    <message>
        <source>The language changes when Boneless next starts.</source>
        <translation>언어는 Boneless를 다음에 시작할 때 바뀝니다.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>설명서(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>단축키(&amp;K)</translation>
    </message>
    <message>
        <source>How to Bake a Crowd</source>
        <translation>군중을 베이크하는 방법</translation>
    </message>
    <message>
        <source>How to Animate a Prop</source>
        <translation>프롭을 움직이는 방법</translation>
    </message>
    <message>
        <source>How to Dress a Figure</source>
        <translation>캐릭터에 옷을 입히는 방법</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>라이선스(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;About Boneless</source>
        <translation>Boneless 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Boneless %1, with Qt %2.
Free under the MIT licence.</source>
        <translation>Boneless %1 (Qt %2)
MIT 라이선스의 자유 소프트웨어입니다.</translation>
    </message>
    <message>
        <source>A motion of &quot;%1&quot; names no parameter, and so stands still.</source>
        <translation>&quot;%1&quot;의 모션에 파라미터가 지정되지 않아 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>The default of the parameter &quot;%1&quot; lies outside its range.</source>
        <translation>파라미터 &quot;%1&quot;의 기본값이 범위를 벗어납니다.</translation>
    </message>
    <message>
        <source>Parts play curves rather than frames, so a step or stepped frames have no effect.</source>
        <translation>파트는 프레임이 아니라 커브를 재생하므로 스텝이나 계단식 프레임은 효과가 없습니다.</translation>
    </message>
    <message>
        <source>The %1 mode has no use for %2.</source>
        <translation>%1 모드에서는 %2을(를) 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>fewer weights</source>
        <translation>웨이트 줄이기</translation>
    </message>
    <message>
        <source>fewer curves</source>
        <translation>커브 줄이기</translation>
    </message>
    <message>
        <source>A vertex takes %1 texel reads, which exceeds the maximum of %2.</source>
        <translation>버텍스당 텍셀 읽기가 %1회로 최대치 %2을(를) 넘습니다.</translation>
    </message>
    <message>
        <source>Instances vary in size and hue only if the model has a part. Add one.</source>
        <translation>인스턴스의 크기와 색조는 모델에 파트가 있을 때만 달라집니다. 파트를 추가하세요.</translation>
    </message>
    <message>
        <source>There are no zones to write as bands of U. Paint or find some.</source>
        <translation>U 밴드로 기록할 존이 없습니다. 존을 칠하거나 찾으세요.</translation>
    </message>
    <message>
        <source>the number of bones</source>
        <translation>본 수</translation>
    </message>
    <message>
        <source>the number of weights</source>
        <translation>웨이트 수</translation>
    </message>
    <message>
        <source>the components</source>
        <translation>구성 요소</translation>
    </message>
    <message>
        <source>The zone bands replace the U of the model&apos;s own UV set %1. To keep it, write them to set %2.</source>
        <translation>존 밴드가 모델 자체 UV 세트 %1의 U를 대체합니다. 유지하려면 세트 %2에 기록하세요.</translation>
    </message>
    <message>
        <source>As parts, the error of %1 exceeds %2. Soft joints bend otherwise than a skin, morphs are lost, and curves keep the frames that they were made from. The auto mode plays the rig itself.</source>
        <translation>파트로 바꾸면 오차 %1이(가) %2을(를) 넘습니다. 부드러운 관절은 스킨과 다르게 구부러지고, 모프는 사라지며, 커브는 만들 때의 프레임을 유지합니다. auto 모드는 리그 자체를 재생합니다.</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>루트 모션</translation>
    </message>
    <message>
        <source>That name stands for no clip. Choose another; --rename changes that of a model&apos;s clip.</source>
        <translation>이 이름은 클립 없음을 뜻합니다. 다른 이름을 고르세요. 모델의 클립 이름은 --rename으로 바꿉니다.</translation>
    </message>
    <message>
        <source>There can be at most %1 parameters.</source>
        <translation>파라미터는 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>Let parts that move together share one.</source>
        <translation>함께 움직이는 파트는 하나를 공유하게 하세요.</translation>
    </message>
    <message>
        <source>Move the playhead to the frame at which to split the clip.</source>
        <translation>클립을 분할할 프레임으로 재생 헤드를 옮기세요.</translation>
    </message>
    <message>
        <source>%1 is missing, so %2 is used in its place.</source>
        <translation>%1이(가) 없어 %2을(를) 대신 사용합니다.</translation>
    </message>
    <message>
        <source>There can be at most %1 layers.</source>
        <translation>레이어는 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>Put garments that are always worn together in one.</source>
        <translation>항상 함께 입는 의상은 하나로 합치세요.</translation>
    </message>
    <message>
        <source>An export is posed as it was baked, so the flags for baking have no effect.</source>
        <translation>내보낸 결과는 베이크된 그대로 포즈되므로 베이크용 플래그는 효과가 없습니다.</translation>
    </message>
    <message>
        <source>The output would replace a source, or a file of the export.</source>
        <translation>출력이 소스나 내보낸 파일을 대체하게 됩니다.</translation>
    </message>
    <message>
        <source>Models and projects (%1);;All files (*)</source>
        <translation>모델 및 프로젝트 (%1);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Models (%1);;All files (*)</source>
        <translation>모델 (%1);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Given %1, even the best bake strays by %2.</source>
        <translation>제약(%1) 때문에 최선의 베이크도 %2만큼 벗어납니다.</translation>
    </message>
    <message>
        <source>Allow more, bake fewer clips, or accept the loss with --max-error.</source>
        <translation>제약을 완화하거나, 클립을 줄이거나, --max-error로 손실을 받아들이세요.</translation>
    </message>
    <message>
        <source>The smallest bake within %1 is %2, in a single frame.</source>
        <translation>%1 이내에서 가장 작은 베이크는 %2이며, 프레임은 하나뿐입니다.</translation>
    </message>
    <message>
        <source>In %1, all maps of a material share the first UV set, one offset and one scale, so %2 will look different. Put the rotation or the other layout into the first UV set.</source>
        <translation>%1에서는 머티리얼의 모든 맵이 첫 번째 UV 세트와 하나의 오프셋, 스케일을 공유하므로 %2이(가) 다르게 보입니다. 회전이나 다른 레이아웃을 첫 번째 UV 세트에 넣으세요.</translation>
    </message>
    <message>
        <source>In %1, a picture has one wrap mode and one filter, so %2 may look different. Give each setting its own copy of the picture.</source>
        <translation>%1에서는 이미지 하나에 랩 모드와 필터가 하나뿐이므로 %2이(가) 다르게 보일 수 있습니다. 설정마다 이미지 사본을 따로 두세요.</translation>
    </message>
    <message>
        <source>There are too many jumps to keep, so each one in %1 takes a frame. Bake fewer clips together, or make those clips stepped.</source>
        <translation>점프가 너무 많아 유지할 수 없으므로 %1의 각 점프에 한 프레임이 걸립니다. 함께 베이크하는 클립을 줄이거나 해당 클립을 스텝으로 설정하세요.</translation>
    </message>
    <message>
        <source>The clips are so long that the error was measured at one source frame in %1. Bake fewer frames or meshes to measure them all.</source>
        <translation>클립이 너무 길어 소스 프레임 %1개마다 한 번씩만 오차를 측정했습니다. 모두 측정하려면 프레임이나 메시를 줄이세요.</translation>
    </message>
    <message>
        <source>Its %1 frames of %2 vertices cannot be kept within %3, given %4.</source>
        <translation>버텍스 %2개의 %1 프레임을 %3 이내로 유지할 수 없습니다. 제약: %4.</translation>
    </message>
    <message>
        <source>Bake a part of it with --frames or --clip, or accept a loss with --max-error.</source>
        <translation>--frames 또는 --clip으로 일부만 베이크하거나 --max-error로 손실을 허용하세요.</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; has the number %2, and so has another clip.</source>
        <translation>클립 &quot;%1&quot;의 번호 %2이(가) 다른 클립과 같습니다.</translation>
    </message>
    <message>
        <source>Give each clip a number of its own.</source>
        <translation>클립마다 고유한 번호를 지정하세요.</translation>
    </message>
    <message>
        <source>The export of this name here is of another model, %1.</source>
        <translation>여기에 있는 같은 이름의 익스포트는 다른 모델 %1의 것입니다.</translation>
    </message>
    <message>
        <source>Replace it, or choose another name or folder.</source>
        <translation>교체하거나 다른 이름 또는 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>This has replaced the export of another model, %1. To keep both, give each its own --name or folder.</source>
        <translation>다른 모델 %1의 익스포트를 교체했습니다. 둘 다 유지하려면 각각 다른 --name 또는 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>The project gives %1 other numbers than the earlier export did. A game that plays them by number must follow.</source>
        <translation>프로젝트에서 %1의 번호가 이전 익스포트와 다릅니다. 번호로 재생하는 게임은 맞춰 수정해야 합니다.</translation>
    </message>
    <message>
        <source>a list of times and frames, from the clip&apos;s first frame to its last</source>
        <translation>클립의 첫 프레임부터 마지막 프레임까지의 시간과 프레임 목록</translation>
    </message>
    <message>
        <source>As a glTF skeleton it strays by %1, which exceeds %2. The auto mode plays it within that.</source>
        <translation>glTF 스켈레톤으로는 %1만큼 벗어나 %2을(를) 초과합니다. auto 모드는 그 범위 안에서 재생합니다.</translation>
    </message>
    <message>
        <source>The clips were merged, but %1 move what an earlier clip moves too, and replace its motion there.</source>
        <translation>클립을 병합했지만 %1은(는) 앞선 클립과 같은 대상을 움직이므로 그 움직임을 대체합니다.</translation>
    </message>
    <message>
        <source>A texture has no picture that can be read. Export it as PNG, JPEG or WebP.</source>
        <translation>읽을 수 있는 이미지가 없는 텍스처가 있습니다. PNG, JPEG 또는 WebP로 익스포트하세요.</translation>
    </message>
    <message>
        <source>The animation of %1 is left out, since a bake moves only vertices.</source>
        <translation>베이크는 버텍스만 움직이므로 %1의 애니메이션은 제외됩니다.</translation>
    </message>
    <message>
        <source>Each of its clips moves other objects, as when Blender writes one for each object. To play them together as one clip, add --merge-clips.</source>
        <translation>Blender가 오브젝트마다 클립을 만들 때처럼 각 클립이 서로 다른 오브젝트를 움직입니다. 하나의 클립으로 함께 재생하려면 --merge-clips를 추가하세요.</translation>
    </message>
    <message>
        <source>The files that are numbered like this one differ in their vertex counts, so it is opened alone and not as a sequence.</source>
        <translation>같은 방식으로 번호가 붙은 파일들의 버텍스 수가 달라 시퀀스가 아닌 단일 파일로 엽니다.</translation>
    </message>
    <message>
        <source>Its name holds no frame number.</source>
        <translation>이름에 프레임 번호가 없습니다.</translation>
    </message>
    <message>
        <source>The earlier export in %1 is no longer updated. Delete it, unless a game still uses it.</source>
        <translation>%1의 이전 익스포트는 더 이상 업데이트되지 않습니다. 게임에서 쓰지 않는다면 삭제하세요.</translation>
    </message>
    <message>
        <source>The earlier export has moved to %1, since each engine now has a folder of its own.</source>
        <translation>이제 엔진마다 폴더가 따로 있으므로 이전 익스포트를 %1(으)로 옮겼습니다.</translation>
    </message>
    <message>
        <source>Some clips keep numbers that only this folder holds, so a fresh folder would get others. To keep them, export once from the editor and save the project, or add: %1</source>
        <translation>일부 클립의 번호는 이 폴더에만 있어 새 폴더에서는 달라집니다. 유지하려면 에디터에서 한 번 익스포트하고 프로젝트를 저장하거나 다음을 추가하세요: %1</translation>
    </message>
    <message>
        <source>Copies of its meshes add %1 vertices, and the limit is %2.</source>
        <translation>메시 복사본이 버텍스 %1개를 더하지만 한도는 %2개입니다.</translation>
    </message>
    <message>
        <source>Bake fewer copies or a simpler mesh, and let the engine draw instances of that.</source>
        <translation>복사본을 줄이거나 더 단순한 메시를 베이크하고, 엔진에서 그 인스턴스를 그리세요.</translation>
    </message>
    <message>
        <source>seconds in one clip</source>
        <translation>초(클립 하나)</translation>
    </message>
    <message>
        <source>Play the model&apos;s clips together as one, as when each object has its own</source>
        <translation>오브젝트마다 클립이 있을 때처럼 모델의 클립을 하나로 함께 재생</translation>
    </message>
    <message>
        <source>The number by which a game plays a clip; repeatable</source>
        <translation>게임이 클립을 재생할 때 쓰는 번호, 반복 가능</translation>
    </message>
    <message>
        <source>The same for a clip of the parts; repeatable</source>
        <translation>파트의 클립에 대해 동일, 반복 가능</translation>
    </message>
    <message>
        <source>There is no flag %1 for %2. The nearest is %3.</source>
        <translation>%2에는 %1 옵션이 없습니다. 가장 가까운 것은 %3입니다.</translation>
    </message>
    <message>
        <source>Bones cannot play the morphs %1, so %2 vertices get corrections. Corrections, in the Bake panel, turns them off.</source>
        <translation>모프 %1은(는) 본으로 재생할 수 없어 버텍스 %2개에 보정을 적용합니다. 베이크 패널의 ‘보정’에서 끌 수 있습니다.</translation>
    </message>
    <message>
        <source>Fit bones</source>
        <translation>본 피팅</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>성분</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>웨이트</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>보정</translation>
    </message>
    <message>
        <source>The model is not animated, so the bake holds one still frame. Add motion in the Source panel, or make parts.</source>
        <translation>모델에 애니메이션이 없어 베이크에는 정지 프레임 하나만 담깁니다. 소스 패널에서 모션을 추가하거나 파트를 만드세요.</translation>
    </message>
    <message>
        <source>no corrections</source>
        <translation>보정 없음</translation>
    </message>
    <message>
        <source>the float encoding</source>
        <translation>float 인코딩</translation>
    </message>
    <message>
        <source>a maximum of %1 texel reads</source>
        <translation>텍셀 읽기 최대 %1회</translation>
    </message>
    <message>
        <source>Boneless has a fault of its own. It expected that %1.</source>
        <translation>Boneless 자체에 결함이 있습니다. 예상한 조건: %1.</translation>
    </message>
    <message>
        <source>The cache of &quot;%1&quot;, &quot;%2&quot;, is missing or is not PC2, so the mesh holds still. Choose a PC2 or MDD file as Cache in the Source panel.</source>
        <translation>&quot;%1&quot;의 캐시 &quot;%2&quot;이(가) 없거나 PC2가 아니어서 메시가 움직이지 않습니다. 소스 패널의 ‘캐시’에서 PC2 또는 MDD 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>Each of its clips moves other objects, as when Blender writes one for each object. To play them together as one clip, tick Merge clips in the Source panel.</source>
        <translation>Blender가 오브젝트마다 클립을 만들 때처럼 각 클립이 서로 다른 오브젝트를 움직입니다. 하나의 클립으로 함께 재생하려면 소스 패널에서 ‘클립 병합’을 선택하세요.</translation>
    </message>
    <message>
        <source>Nothing follows &quot;%1&quot;, since &quot;%2&quot; is not baked.</source>
        <translation>&quot;%2&quot;이(가) 베이크되지 않아 &quot;%1&quot; 다음에 이어지는 클립이 없습니다.</translation>
    </message>
    <message>
        <source>There are no hit capsules, since no baked bone or object moves the model.</source>
        <translation>모델을 움직이는 베이크된 본이나 오브젝트가 없어 히트 캡슐이 없습니다.</translation>
    </message>
    <message>
        <source>The turn stays in the clips, since no one bone carries the whole model.</source>
        <translation>모델 전체를 움직이는 단일 본이 없어 회전이 클립에 남습니다.</translation>
    </message>
    <message>
        <source>It has no object &quot;%1&quot; to show.</source>
        <translation>표시할 오브젝트 &quot;%1&quot;이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Objects can be chosen in a bake of 2 to 64 of them that has a UV set to spare.</source>
        <translation>오브젝트가 2~64개이고 남는 UV 세트가 있는 베이크에서만 오브젝트를 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>The export in %1 uses the shared texture too, and no longer fits it. Bake for all engines together, or delete it.</source>
        <translation>%1의 익스포트도 공유 텍스처를 사용하지만 더 이상 맞지 않습니다. 모든 엔진용으로 함께 베이크하거나 삭제하세요.</translation>
    </message>
    <message>
        <source>a tree with an entry for each bone</source>
        <translation>본마다 항목이 있는 트리</translation>
    </message>
    <message>
        <source>Its skeleton is not that of %1, so they cannot share motion.</source>
        <translation>스켈레톤이 %1과(와) 달라 모션을 공유할 수 없습니다.</translation>
    </message>
    <message>
        <source>Bake it apart, or give the bones the same names.</source>
        <translation>따로 베이크하거나 본 이름을 같게 하세요.</translation>
    </message>
    <message>
        <source>It has other proportions than %1 at the bones %2, so they cannot share motion.</source>
        <translation>본 %2의 비율이 %1과(와) 달라 모션을 공유할 수 없습니다.</translation>
    </message>
    <message>
        <source>It plays the clips of %1, and not its own %2. To share those too, add it with --clips-from.</source>
        <translation>자체 클립 %2 대신 %1의 클립을 재생합니다. 그것도 공유하려면 --clips-from 으로 추가하세요.</translation>
    </message>
    <message>
        <source>It has no clips to share.</source>
        <translation>공유할 클립이 없습니다.</translation>
    </message>
    <message>
        <source>In %1 the bones %2 have other axes than in the model, and may rest in another pose, which can twist it. Export both with the same bone axes, or in the same rest pose.</source>
        <translation>%1의 본 %2은(는) 모델과 축이 다르고 기본 포즈도 다를 수 있어 모델이 꼬일 수 있습니다. 둘 다 같은 본 축이나 같은 기본 포즈로 익스포트하세요.</translation>
    </message>
    <message>
        <source>its compressed data makes no sense</source>
        <translation>압축 데이터가 올바르지 않습니다</translation>
    </message>
    <message>
        <source>LODs</source>
        <translation>LOD</translation>
    </message>
    <message>
        <source>%1, down to %2 triangles within %3</source>
        <translation>%1개, 최소 삼각형 %2개, 오차 %3 이내</translation>
    </message>
    <message>
        <source>Hit capsules</source>
        <translation>히트 캡슐</translation>
    </message>
    <message>
        <source>It has no bone &quot;%1&quot; to mix from.</source>
        <translation>블렌드를 시작할 본 &quot;%1&quot;이(가) 없습니다.</translation>
    </message>
    <message>
        <source>This export has no bones to lay a clip on.</source>
        <translation>이 익스포트에는 클립을 겹칠 본이 없습니다.</translation>
    </message>
    <message>
        <source>Layers need a bake in the skin or rigid mode, with at most 256 bones.</source>
        <translation>레이어에는 본이 256개 이하인 skin 또는 rigid 모드 베이크가 필요합니다.</translation>
    </message>
    <message>
        <source>It has no LOD %1.</source>
        <translation>LOD %1이(가) 없습니다.</translation>
    </message>
    <message>
        <source>Only an export has LODs.</source>
        <translation>LOD는 익스포트에만 있습니다.</translation>
    </message>
    <message>
        <source>Bake with --lods, and pose the export&apos;s folder.</source>
        <translation>--lods 옵션으로 베이크한 뒤 익스포트 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>The %1 mode stores no bones, so other meshes cannot share its motion.</source>
        <translation>%1 모드는 본을 저장하지 않아 다른 메시와 모션을 공유할 수 없습니다.</translation>
    </message>
    <message>
        <source>Its paint needs a texture of its own.</source>
        <translation>페인트에 전용 텍스처가 필요합니다.</translation>
    </message>
    <message>
        <source>Bake it apart.</source>
        <translation>따로 베이크하세요.</translation>
    </message>
    <message>
        <source>Its root motion follows another bone than that of the other characters.</source>
        <translation>루트 모션이 다른 캐릭터와 다른 본을 따릅니다.</translation>
    </message>
    <message>
        <source>The same for its travel and its turn</source>
        <translation>이동과 회전 모두에 같은 처리</translation>
    </message>
    <message>
        <source>The clip that a game plays when this one ends; repeatable</source>
        <translation>이 클립이 끝나면 게임이 재생할 클립, 반복 가능</translation>
    </message>
    <message>
        <source>Fit hit capsules to the bones</source>
        <translation>본에 히트 캡슐 맞추기</translation>
    </message>
    <message>
        <source>Further meshes, each with half the triangles; auto goes down to a proxy</source>
        <translation>삼각형이 절반씩 줄어드는 추가 메시, auto는 프록시까지 줄임</translation>
    </message>
    <message>
        <source>Name a set of objects that an instance can show; repeatable</source>
        <translation>인스턴스가 표시할 오브젝트 묶음에 이름 지정, 반복 가능</translation>
    </message>
    <message>
        <source>The objects or looks that an instance shows at first (all)</source>
        <translation>인스턴스가 처음에 표시할 오브젝트 또는 룩 (전체)</translation>
    </message>
    <message>
        <source>Show only these objects or looks</source>
        <translation>이 오브젝트 또는 룩만 표시</translation>
    </message>
    <message>
        <source>Blend in a clip, from this bone down if one is named; repeatable</source>
        <translation>클립을 블렌드, 본을 지정하면 그 아래만, 반복 가능</translation>
    </message>
    <message>
        <source>The same, but add its change since its start, after every --mix</source>
        <translation>같지만 모든 --mix 뒤에 시작 이후의 변화를 더함</translation>
    </message>
    <message>
        <source>The level of detail, of an export (0)</source>
        <translation>익스포트의 디테일 레벨 (0)</translation>
    </message>
    <message>
        <source>Give characters on one skeleton one texture, with the clips of the first</source>
        <translation>같은 스켈레톤의 캐릭터들이 첫 캐릭터의 클립으로 텍스처 하나를 공유</translation>
    </message>
    <message>
        <source>does not loop, and its ends are %1 apart</source>
        <translation>반복하지 않으며, 시작과 끝이 %1 떨어져 있습니다</translation>
    </message>
    <message>
        <source>The Delay of &quot;%1&quot; does nothing. Paint a Phase mask, or give the part several pieces.</source>
        <translation>&quot;%1&quot;의 지연은 효과가 없습니다. 위상 마스크를 칠하거나 파트를 여러 조각으로 나누세요.</translation>
    </message>
    <message>
        <source>The Phase mask of &quot;%1&quot; does nothing until a motion has a Delay.</source>
        <translation>&quot;%1&quot;의 위상 마스크는 모션에 지연이 있어야 효과가 있습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has only one piece, so Pieces just keeps the gizmo from placing its pivot.</source>
        <translation>&quot;%1&quot;에는 조각이 하나뿐이라 조각 설정은 기즈모로 피벗을 놓지 못하게 할 뿐입니다.</translation>
    </message>
    <message>
        <source>A motion of &quot;%1&quot; has an Amount of 0, and so does nothing.</source>
        <translation>&quot;%1&quot;의 모션은 양이 0이라 효과가 없습니다.</translation>
    </message>
    <message>
        <source>A motion of &quot;%1&quot; has a Speed of 0, and so stands still.</source>
        <translation>&quot;%1&quot;의 모션은 속도가 0이라 멈춰 있습니다.</translation>
    </message>
    <message>
        <source>No faces are left in %1, so only the children move. Pick faces, unless that is meant.</source>
        <translation>%1에 남은 면이 없어 자식만 움직입니다. 의도한 것이 아니라면 면을 선택하세요.</translation>
    </message>
    <message>
        <source>No UV set of the model points at this texture&apos;s texels.</source>
        <translation>모델에 이 텍스처의 텍셀을 가리키는 UV 세트가 없습니다.</translation>
    </message>
    <message>
        <source>Open the mesh that Pivot Painter made together with it.</source>
        <translation>Pivot Painter가 함께 만든 메시를 여세요.</translation>
    </message>
    <message>
        <source>Its alpha channel does not hold the index of each parent.</source>
        <translation>알파 채널에 부모 인덱스가 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>In Pivot Painter, choose Pivot Position with Parent Index (Int as Float).</source>
        <translation>Pivot Painter에서 Pivot Position과 Parent Index (Int as Float)를 선택하세요.</translation>
    </message>
    <message>
        <source>levels of pivots</source>
        <translation>피벗 단계</translation>
    </message>
    <message>
        <source>Pivot Painter would overwrite the model&apos;s own UV set %1.</source>
        <translation>Pivot Painter가 모델의 UV 세트 %1을(를) 덮어쓰게 됩니다.</translation>
    </message>
    <message>
        <source>pieces for Pivot Painter</source>
        <translation>Pivot Painter 조각</translation>
    </message>
    <message>
        <source>The parts are nested more than %1 deep, and Unreal&apos;s foliage function moves only %1 levels.</source>
        <translation>파트가 %1단계보다 깊게 중첩되어 있지만 Unreal의 폴리지 함수는 %1단계만 움직입니다.</translation>
    </message>
    <message>
        <source>The pivots lie far from the model.</source>
        <translation>피벗이 모델에서 멀리 떨어져 있습니다.</translation>
    </message>
    <message>
        <source>The texture counts centimetres. Give the model the scale and the up axis that it has in Unreal.</source>
        <translation>텍스처의 단위는 센티미터입니다. 모델의 스케일과 위쪽 축을 Unreal과 같게 하세요.</translation>
    </message>
    <message>
        <source>no texture</source>
        <translation>텍스처 없음</translation>
    </message>
    <message>
        <source>Moving parts: %1, %2</source>
        <translation>움직이는 파트: %1, %2</translation>
    </message>
    <message>
        <source>Exact to %1, %2</source>
        <translation>오차 %1 이내, %2</translation>
    </message>
    <message>
        <source>%1, %2 times smaller than per-vertex</source>
        <translation>%1, 버텍스별 저장보다 %2배 작음</translation>
    </message>
    <message>
        <source>These are not the textures of Pivot Painter 2.</source>
        <translation>Pivot Painter 2의 텍스처가 아닙니다.</translation>
    </message>
    <message>
        <source>Choose the EXR file of pivot positions and, if there is one, the PNG file of X vectors.</source>
        <translation>피벗 위치 EXR 파일과, 있다면 X 벡터 PNG 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>It is too large to be a texture of pivots.</source>
        <translation>피벗 텍스처라기에는 너무 큽니다.</translation>
    </message>
    <message>
        <source>Choose the one that Pivot Painter wrote.</source>
        <translation>Pivot Painter가 쓴 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>It has another size than the texture of pivot positions.</source>
        <translation>피벗 위치 텍스처와 크기가 다릅니다.</translation>
    </message>
    <message>
        <source>The pivots of the pieces of &quot;%1&quot; are damaged.</source>
        <translation>&quot;%1&quot; 조각의 피벗이 손상되었습니다.</translation>
    </message>
    <message>
        <source>Read them from their texture again.</source>
        <translation>텍스처에서 다시 읽으세요.</translation>
    </message>
    <message>
        <source>The channel map and Pivot Painter both use UV set %1.</source>
        <translation>채널 맵과 Pivot Painter가 모두 UV 세트 %1을(를) 사용합니다.</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; is locked.</source>
        <translation>파트 &quot;%1&quot;이(가) 잠겨 있습니다.</translation>
    </message>
    <message>
        <source>Click its padlock in the list of parts.</source>
        <translation>파트 목록에서 자물쇠를 클릭하세요.</translation>
    </message>
    <message>
        <source>Also write the parts as Pivot Painter 2 textures, addressed by this UV set</source>
        <translation>이 UV 세트로 참조하는 Pivot Painter 2 텍스처로도 파트를 씁니다</translation>
    </message>
    <message>
        <source>Where the wind blows to, as long as it is strong (1,0,0,0.5)</source>
        <translation>바람이 불어 가는 방향, 길이가 세기(1,0,0,0.5)</translation>
    </message>
    <message>
        <source>Where the instance stands, for the gusts (0,0,0)</source>
        <translation>돌풍 계산에 쓰는 인스턴스 위치(0,0,0)</translation>
    </message>
    <message>
        <source>Make parts from Pivot Painter 2&apos;s EXR and PNG; repeatable</source>
        <translation>Pivot Painter 2의 EXR과 PNG로 파트를 만듭니다. 반복 가능</translation>
    </message>
    <message>
        <source>The project already has parts.</source>
        <translation>프로젝트에 이미 파트가 있습니다.</translation>
    </message>
    <message>
        <source>Give --pivots-from with the model itself.</source>
        <translation>--pivots-from은 모델 자체와 함께 지정하세요.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Paste Mask</source>
        <translation>마스크 붙여넣기</translation>
    </message>
    <message>
        <source>Copy a mask of this model first.</source>
        <translation>먼저 이 모델의 마스크를 복사하세요.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>부드럽게</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>확장</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Levels…</source>
        <translation>레벨…</translation>
    </message>
    <message>
        <source>Copy Mask</source>
        <translation>마스크 복사</translation>
    </message>
    <message>
        <source>Its vertices come and go, which the %1 mode cannot play.</source>
        <translation>버텍스가 생기고 사라지므로 %1 모드로는 재생할 수 없습니다.</translation>
    </message>
    <message>
        <source>Use --mode %1.</source>
        <translation>--mode %1을(를) 사용하세요.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>인코딩</translation>
    </message>
    <message>
        <source>The error of %1 exceeds the maximum of %2. Bake every frame of the source.</source>
        <translation>오차 %1이(가) 최댓값 %2을(를) 넘습니다. 소스의 모든 프레임을 베이크하세요.</translation>
    </message>
    <message>
        <source>a larger --max-error</source>
        <translation>더 큰 --max-error</translation>
    </message>
    <message>
        <source>A frame runs past the end of the texture.</source>
        <translation>프레임이 텍스처의 끝을 벗어납니다.</translation>
    </message>
    <message>
        <source>It spreads too far to be stored that exactly.</source>
        <translation>너무 넓게 퍼져 그 정확도로는 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>Raise --max-error.</source>
        <translation>--max-error를 높이세요.</translation>
    </message>
    <message>
        <source>The sprites mode plays points and the fluid mode plays faces, so %1 does not fit.</source>
        <translation>sprites 모드는 점을, fluid 모드는 면을 재생하므로 %1은(는) 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Leave the mode at auto.</source>
        <translation>모드를 auto로 두세요.</translation>
    </message>
    <message>
        <source>In the %1 mode no vertex lasts, so it takes no parts, zones, sockets or root motion.</source>
        <translation>%1 모드에서는 버텍스가 유지되지 않아 파트, 존, 소켓, 루트 모션을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Remove them.</source>
        <translation>제거하세요.</translation>
    </message>
    <message>
        <source>it cannot be replaced, perhaps because another program has it open</source>
        <translation>바꿀 수 없습니다. 다른 프로그램이 열고 있을 수 있습니다</translation>
    </message>
    <message>
        <source>a transform lacks some of its numbers</source>
        <translation>트랜스폼의 숫자가 부족합니다</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an instance of an object that does not exist</source>
        <translation>&quot;%1&quot;은(는) 존재하지 않는 오브젝트의 인스턴스입니다</translation>
    </message>
    <message>
        <source>levels of objects</source>
        <translation>오브젝트 단계</translation>
    </message>
    <message>
        <source>its objects and properties are not laid out as Alembic&apos;s</source>
        <translation>오브젝트와 속성의 구조가 Alembic과 다릅니다</translation>
    </message>
    <message>
        <source>It is Alembic of the old HDF5 kind.</source>
        <translation>이전 HDF5 방식의 Alembic입니다.</translation>
    </message>
    <message>
        <source>Export it again as Ogawa, or convert it with: abcconvert -toOgawa old.abc new.abc</source>
        <translation>Ogawa로 다시 내보내거나 다음으로 변환하세요: abcconvert -toOgawa old.abc new.abc</translation>
    </message>
    <message>
        <source>It is not an Alembic file.</source>
        <translation>Alembic 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>The program that writes it has not finished.</source>
        <translation>파일을 쓰는 프로그램이 끝나지 않았습니다.</translation>
    </message>
    <message>
        <source>Wait for it, or export it again.</source>
        <translation>기다리거나 다시 내보내세요.</translation>
    </message>
    <message>
        <source>Put Blender on PATH or name it with --blender, or export it as glTF or FBX.</source>
        <translation>Blender를 PATH에 두거나 --blender로 지정하거나, glTF 또는 FBX로 내보내세요.</translation>
    </message>
    <message>
        <source>Name Blender&apos;s official build with --blender, or export it as glTF or FBX.</source>
        <translation>Blender 공식 빌드를 --blender로 지정하거나 glTF 또는 FBX로 내보내세요.</translation>
    </message>
    <message>
        <source>Check that it opens in Blender, or export it as glTF or FBX.</source>
        <translation>Blender에서 열리는지 확인하거나 glTF 또는 FBX로 내보내세요.</translation>
    </message>
    <message>
        <source>The sequence lacks %1 of its frames, which are interpolated.</source>
        <translation>시퀀스에 프레임 %1개가 없어 보간됩니다.</translation>
    </message>
    <message>
        <source>The %1 files that are numbered like this one play as its frames. If they are separate models, add --no-sequence.</source>
        <translation>같은 방식으로 번호가 붙은 파일 %1개를 프레임으로 재생합니다. 별개의 모델이라면 --no-sequence를 추가하세요.</translation>
    </message>
    <message>
        <source>points and triangles in all frames together</source>
        <translation>모든 프레임을 합한 점과 삼각형</translation>
    </message>
    <message>
        <source>samples of transforms</source>
        <translation>트랜스폼 샘플</translation>
    </message>
    <message>
        <source>its header is not that of a PLY file</source>
        <translation>헤더가 PLY 파일의 것이 아닙니다</translation>
    </message>
    <message>
        <source>has &quot;%1&quot; where a number belongs</source>
        <translation>에서 숫자가 올 자리에 &quot;%1&quot;이(가) 있습니다</translation>
    </message>
    <message>
        <source>It changed or went away while it was in use.</source>
        <translation>사용 중에 바뀌었거나 사라졌습니다.</translation>
    </message>
    <message>
        <source>Open it again.</source>
        <translation>다시 여세요.</translation>
    </message>
    <message>
        <source>Only meshes and points are read, so %1 is left out. Convert it to a mesh.</source>
        <translation>메시와 점만 읽으므로 %1은(는) 제외됩니다. 메시로 변환하세요.</translation>
    </message>
    <message>
        <source>its samples are not in order of time</source>
        <translation>샘플이 시간순이 아닙니다</translation>
    </message>
    <message>
        <source>The points of &quot;%1&quot; have no ids, so they jump from frame to frame. Export an id for each.</source>
        <translation>&quot;%1&quot;의 점에 ID가 없어 프레임마다 건너뜁니다. 점마다 ID를 내보내세요.</translation>
    </message>
    <message>
        <source>points or triangles in one frame</source>
        <translation>한 프레임의 점 또는 삼각형</translation>
    </message>
    <message>
        <source>USD opens through OpenUSD, which was not found.</source>
        <translation>USD는 OpenUSD로 여는데 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>Install it with: micromamba create -c conda-forge -p &quot;%1&quot; openusd. Or set BONELESS_USD to a Python that has it.</source>
        <translation>다음으로 설치하세요: micromamba create -c conda-forge -p &quot;%1&quot; openusd. 또는 OpenUSD가 있는 Python을 BONELESS_USD에 설정하세요.</translation>
    </message>
    <message>
        <source>OpenUSD stopped while reading it.</source>
        <translation>OpenUSD가 읽는 도중 멈췄습니다.</translation>
    </message>
    <message>
        <source>Check it with usdchecker, or export it again.</source>
        <translation>usdchecker로 확인하거나 다시 내보내세요.</translation>
    </message>
    <message>
        <source>OpenUSD could not open it: %1.</source>
        <translation>OpenUSD가 열 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>It refers to %1, which could not be read, so some of it is missing.</source>
        <translation>참조하는 %1을(를) 읽을 수 없어 일부가 빠졌습니다.</translation>
    </message>
    <message>
        <source>Each frame has triangles of its own, so the fluid mode fits.</source>
        <translation>프레임마다 삼각형이 달라 fluid 모드가 맞습니다.</translation>
    </message>
    <message>
        <source>It is a cloud of points, so the sprites mode fits.</source>
        <translation>점 구름이므로 sprites 모드가 맞습니다.</translation>
    </message>
    <message>
        <source>%1 frames of up to %2 triangles, at %3 bytes each</source>
        <translation>%1프레임, 삼각형 최대 %2개, 개당 %3바이트</translation>
    </message>
    <message>
        <source>%1 frames of up to %2 sprites, at %3 bytes each</source>
        <translation>%1프레임, 스프라이트 최대 %2개, 개당 %3바이트</translation>
    </message>
    <message>
        <source>its last frame differs from its first</source>
        <translation>마지막 프레임이 첫 프레임과 다릅니다</translation>
    </message>
    <message>
        <source>One bake plays either faces or points, so this one leaves out %1. The sprites mode takes the points, and any other mode the faces.</source>
        <translation>한 베이크는 면과 점 중 하나만 재생하므로 %1은(는) 제외됩니다. sprites 모드는 점을, 다른 모드는 면을 사용합니다.</translation>
    </message>
    <message>
        <source>The Blender that opens .blend files</source>
        <translation>.blend 파일을 여는 Blender</translation>
    </message>
    <message>
        <source>How to Put a Tree in the Wind</source>
        <translation>나무를 바람에 흔들리게 하는 방법</translation>
    </message>
    <message>
        <source>How to Play a Liquid</source>
        <translation>액체를 재생하는 방법</translation>
    </message>
    <message>
        <source>No part moves yet</source>
        <translation>아직 움직이는 파트가 없습니다</translation>
    </message>
    <message>
        <source>It plays the clips of %1, and not its own %2. To share those too, choose it with Add Clip Files, in the Source panel.</source>
        <translation>자체 클립 %2 대신 %1의 클립을 재생합니다. 그것도 공유하려면 소스 패널의 &quot;클립 파일 추가&quot;로 선택하세요.</translation>
    </message>
    <message>
        <source>Start from the character that has them, or add them with Add Clip Files or --clips-from.</source>
        <translation>클립이 있는 캐릭터에서 시작하거나, &quot;클립 파일 추가&quot; 또는 --clips-from 으로 추가하세요.</translation>
    </message>
    <message>
        <source>Keep the skeleton for a character that needs a ragdoll or IK, which a vertex shader cannot play. Sockets and hit capsules work without one.</source>
        <translation>래그돌이나 IK는 버텍스 셰이더로 재생할 수 없으므로, 그것이 필요한 캐릭터는 스켈레톤을 유지하세요. 소켓과 히트 캡슐은 스켈레톤 없이도 동작합니다.</translation>
    </message>
    <message>
        <source>Choose the skin mode, or bake the characters apart.</source>
        <translation>skin 모드를 선택하거나 캐릭터를 따로 베이크하세요.</translation>
    </message>
    <message>
        <source>Another character is also named &quot;%1&quot;.</source>
        <translation>다른 캐릭터의 이름도 &quot;%1&quot;입니다.</translation>
    </message>
    <message>
        <source>Its project shares its motion with characters of its own.</source>
        <translation>그 프로젝트는 자체 캐릭터들과 모션을 공유하고 있습니다.</translation>
    </message>
    <message>
        <source>List all the characters in the first one&apos;s project alone.</source>
        <translation>모든 캐릭터를 첫 캐릭터의 프로젝트에만 등록하세요.</translation>
    </message>
    <message>
        <source>It shares its motion with %1.</source>
        <translation>%1와(과) 모션을 공유합니다.</translation>
    </message>
    <message>
        <source>Check that both have the same scale. Otherwise bake it apart, and fit the same clips to it with Add Clip Files or --clips-from.</source>
        <translation>둘의 스케일이 같은지 확인하세요. 같다면 따로 베이크하고, 클립 파일 추가 또는 --clips-from 으로 같은 클립을 맞추세요.</translation>
    </message>
    <message>
        <source>Rename a model&apos;s file. In a project, set Name in the Bake panel, or use --name.</source>
        <translation>모델이면 파일 이름을 바꾸세요. 프로젝트면 베이크 패널에서 이름을 설정하거나 --name 을 사용하세요.</translation>
    </message>
    <message>
        <source>Put a name with spaces in quotes, or add --share-motion.</source>
        <translation>공백이 있는 이름은 따옴표로 묶거나 --share-motion 을 추가하세요.</translation>
    </message>
</context>
<context>
    <name>boneless::AnalysisPanel</name>
    <message>
        <source>Which technique fits this asset, and what each mode would take at its full frame rate.</source>
        <translation>이 에셋에 적합한 기법과 원래 프레임 레이트에서의 모드별 비용입니다.</translation>
    </message>
</context>
<context>
    <name>boneless::Autosave</name>
    <message>
        <source>Autosave failed. %1</source>
        <translation>자동 저장에 실패했습니다. %1</translation>
    </message>
    <message>
        <source>Boneless stopped before your changes to &quot;%1&quot; were saved. It has a copy from %2.</source>
        <translation>&quot;%1&quot;의 변경 사항을 저장하기 전에 Boneless가 종료되었습니다. %2 시점의 사본이 있습니다.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>나중에</translation>
    </message>
</context>
<context>
    <name>boneless::BakePanel</name>
    <message>
        <source>Mode</source>
        <translation>모드</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Absolute positions</source>
        <translation>절대 위치</translation>
    </message>
    <message>
        <source>Relative offsets</source>
        <translation>상대 오프셋</translation>
    </message>
    <message>
        <source>Skin (bones)</source>
        <translation>스킨(본)</translation>
    </message>
    <message>
        <source>Rigid (pieces)</source>
        <translation>강체(조각)</translation>
    </message>
    <message>
        <source>Parts alone</source>
        <translation>파트만</translation>
    </message>
    <message>
        <source>Keep the skeleton</source>
        <translation>스켈레톤 유지</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>허용 오차</translation>
    </message>
    <message>
        <source>Such as 1mm or 0.1%. The automatic mode makes the smallest bake within it, or else within 0.1% of the model&apos;s size. Other modes warn above it.</source>
        <translation>1mm나 0.1% 등. 자동 모드는 이 범위(비어 있으면 모델 크기의 0.1%)에서 가장 작은 베이크를 만듭니다. 다른 모드는 초과하면 경고합니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a length.</source>
        <translation>&quot;%1&quot;은(는) 길이가 아닙니다.</translation>
    </message>
    <message>
        <source>Type one such as 1mm or 0.1%.</source>
        <translation>1mm나 0.1%처럼 입력하세요.</translation>
    </message>
    <message>
        <source>Left is more exact, and right is smaller. The automatic mode finds the cheapest bake for it.</source>
        <translation>왼쪽일수록 정확하고 오른쪽일수록 작습니다. 자동 모드가 그에 맞는 가장 가벼운 베이크를 찾습니다.</translation>
    </message>
    <message>
        <source>Size against error. Click a point to take it; the ring is the present bake.</source>
        <translation>크기 대비 오차입니다. 점을 클릭하면 적용되며, 고리는 현재 베이크입니다.</translation>
    </message>
    <message>
        <source>What is stored</source>
        <translation>저장 내용</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>인코딩</translation>
    </message>
    <message>
        <source>How numbers are stored. Packed is small and works everywhere; float is exact.</source>
        <translation>숫자 저장 방식입니다. 패킹은 작고 어디서나 작동하며, Float는 정확합니다.</translation>
    </message>
    <message>
        <source>Float (EXR)</source>
        <translation>Float(EXR)</translation>
    </message>
    <message>
        <source>Half (EXR)</source>
        <translation>Half(EXR)</translation>
    </message>
    <message>
        <source>RGBA bytes (PNG)</source>
        <translation>RGBA 바이트(PNG)</translation>
    </message>
    <message>
        <source>Packed (PNG)</source>
        <translation>패킹(PNG)</translation>
    </message>
    <message>
        <source>Normals</source>
        <translation>노멀</translation>
    </message>
    <message>
        <source>Whether the lighting follows the motion. Normal maps need tangents too.</source>
        <translation>라이팅이 모션을 따를지 여부입니다. 노멀 맵에는 탄젠트도 필요합니다.</translation>
    </message>
    <message>
        <source>Still</source>
        <translation>고정</translation>
    </message>
    <message>
        <source>Animated</source>
        <translation>애니메이션</translation>
    </message>
    <message>
        <source>With tangents</source>
        <translation>탄젠트 포함</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>성분</translation>
    </message>
    <message>
        <source>For skin and rigid: what is kept of each transform. Automatic is the smallest that loses nothing.</source>
        <translation>스킨과 강체용: 각 트랜스폼에서 유지할 성분입니다. 자동은 손실 없는 최소 구성입니다.</translation>
    </message>
    <message>
        <source>Rotation only</source>
        <translation>회전만</translation>
    </message>
    <message>
        <source>Position, rotation</source>
        <translation>위치, 회전</translation>
    </message>
    <message>
        <source>With uniform scale</source>
        <translation>균등 스케일 포함</translation>
    </message>
    <message>
        <source>With per-axis scale</source>
        <translation>축별 스케일 포함</translation>
    </message>
    <message>
        <source>Full matrix</source>
        <translation>전체 행렬</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>웨이트</translation>
    </message>
    <message>
        <source>For skin: the most bones that move one vertex. Fewer are faster to draw.</source>
        <translation>스킨용: 버텍스 하나를 움직이는 최대 본 수입니다. 적을수록 빨리 그려집니다.</translation>
    </message>
    <message>
        <source>Fit bones</source>
        <translation>본 피팅</translation>
    </message>
    <message>
        <source>Fits this many bones to cloth, morphs or any other motion, so that it bakes as a small skin. Check the error afterwards.</source>
        <translation>천, 모프 등 임의의 모션에 이 개수의 본을 피팅해 작은 스킨으로 베이크합니다. 이후 오차를 확인하세요.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>보정</translation>
    </message>
    <message>
        <source>For skin: also store the vertices that morphs move, such as a face&apos;s.</source>
        <translation>스킨용: 얼굴처럼 모프로 움직이는 버텍스도 저장합니다.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>켬</translation>
    </message>
    <message>
        <source>For the game</source>
        <translation>게임용</translation>
    </message>
    <message>
        <source>Take out root motion</source>
        <translation>루트 모션 추출</translation>
    </message>
    <message>
        <source>Keeps the model in place, and exports its travel as a track for the game to apply.</source>
        <translation>모델을 제자리에 두고, 이동은 게임에서 적용할 트랙으로 내보냅니다.</translation>
    </message>
    <message>
        <source>LODs</source>
        <translation>LOD</translation>
    </message>
    <message>
        <source>Further meshes that share the texture, each with half the triangles.</source>
        <translation>텍스처를 공유하는 추가 메시로, 삼각형이 절반씩 줄어듭니다.</translation>
    </message>
    <message>
        <source>Frames of every clip</source>
        <translation>모든 클립의 프레임</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>초당</translation>
    </message>
    <message>
        <source>How many frames to bake for each second. The speed does not change.</source>
        <translation>초당 베이크할 프레임 수입니다. 속도는 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>As the file</source>
        <translation>파일과 동일</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>The first source frame, counted from 0.</source>
        <translation>첫 소스 프레임입니다. 0부터 셉니다.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>처음</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>How many source frames to cover.</source>
        <translation>포함할 소스 프레임 수입니다.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>모두</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>스텝</translation>
    </message>
    <message>
        <source>Above 1 skips frames, and below 1 adds subframes. The speed does not change.</source>
        <translation>1보다 크면 프레임을 건너뛰고, 작으면 서브프레임을 추가합니다. 속도는 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Every frame</source>
        <translation>모든 프레임</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>종료 시</translation>
    </message>
    <message>
        <source>How a clip plays on past its end.</source>
        <translation>클립이 끝난 뒤의 동작입니다.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>루프</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>핑퐁</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>계단식</translation>
    </message>
    <message>
        <source>Jumps from frame to frame, as in stop motion.</source>
        <translation>스톱 모션처럼 프레임에서 프레임으로 건너뜁니다.</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>텍스처</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>auto is the smallest power of two, and tight wastes nothing. Or type a size, such as 512x256.</source>
        <translation>auto는 가장 작은 2의 거듭제곱이고 tight는 낭비가 없습니다. 512x256처럼 크기를 입력할 수도 있습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size.</source>
        <translation>&quot;%1&quot;은(는) 크기가 아닙니다.</translation>
    </message>
    <message>
        <source>Type auto, tight, or a size such as 512x256.</source>
        <translation>auto, tight 또는 512x256 같은 크기를 입력하세요.</translation>
    </message>
    <message>
        <source>Largest side</source>
        <translation>최대 변 길이</translation>
    </message>
    <message>
        <source>The longest side that your target devices allow.</source>
        <translation>대상 기기에서 허용하는 한 변의 최대 길이입니다.</translation>
    </message>
    <message>
        <source>Data UV set</source>
        <translation>데이터 UV 세트</translation>
    </message>
    <message>
        <source>The first UV set that the bake may use, counted from 0.</source>
        <translation>베이크가 사용할 수 있는 첫 UV 세트입니다. 0부터 셉니다.</translation>
    </message>
    <message>
        <source>First free</source>
        <translation>첫 빈 세트</translation>
    </message>
    <message>
        <source>Texel reads</source>
        <translation>텍셀 읽기</translation>
    </message>
    <message>
        <source>The most texture reads that one vertex may take. Fewer are faster to draw.</source>
        <translation>버텍스당 최대 텍스처 읽기 횟수입니다. 적을수록 빨리 그려집니다.</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>제한 없음</translation>
    </message>
    <message>
        <source>Suit Mobile</source>
        <translation>모바일에 맞춤</translation>
    </message>
    <message>
        <source>Sets limits for phones and stand-alone headsets: 20 texel reads, and 2048 texels a side.</source>
        <translation>휴대폰과 독립형 헤드셋용 한도(텍셀 읽기 20회, 한 변 2048텍셀)를 설정합니다.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>파일</translation>
    </message>
    <message>
        <source>GLB for Unity</source>
        <translation>Unity용 GLB</translation>
    </message>
    <message>
        <source>Instead of FBX. Unity then needs the glTFast package.</source>
        <translation>FBX 대신 사용합니다. Unity에 glTFast 패키지가 필요합니다.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>What the exported files are called.</source>
        <translation>내보낼 파일의 이름입니다.</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>압축</translation>
    </message>
    <message>
        <source>Of the texture&apos;s file. All are lossless, and take the same GPU memory.</source>
        <translation>텍스처 파일의 압축입니다. 모두 무손실이며 GPU 메모리 사용량은 같습니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>작게</translation>
    </message>
    <message>
        <source>Always write EXR</source>
        <translation>항상 EXR로 쓰기</translation>
    </message>
    <message>
        <source>For pipelines that alter PNG files.</source>
        <translation>PNG 파일을 변경하는 파이프라인용입니다.</translation>
    </message>
    <message>
        <source>Loop if its ends meet</source>
        <translation>시작과 끝이 맞으면 루프</translation>
    </message>
    <message>
        <source>Take out the root&apos;s turn too</source>
        <translation>루트의 회전도 분리</translation>
    </message>
    <message>
        <source>Also keeps the model facing one way, and exports its turn.</source>
        <translation>모델의 방향도 고정하고 회전을 익스포트합니다.</translation>
    </message>
    <message>
        <source>Hit capsules</source>
        <translation>히트 캡슐</translation>
    </message>
    <message>
        <source>Fits capsules to the bones, which a game can shoot rays at.</source>
        <translation>게임에서 레이로 맞힐 수 있는 캡슐을 본에 맞춥니다.</translation>
    </message>
    <message>
        <source>Down to a proxy</source>
        <translation>프록시까지</translation>
    </message>
    <message>
        <source>Fluid</source>
        <translation>유체</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>스프라이트</translation>
    </message>
    <message>
        <source>What the texture stores. Skin and rigid store bones or pieces, and are small. Absolute and relative store every vertex. Fluid plays a mesh whose faces change, and sprites play particles.</source>
        <translation>텍스처에 저장할 내용입니다. 스킨과 리지드는 본이나 조각을 저장하며 크기가 작습니다. 절대와 상대는 모든 정점을 저장합니다. 유체는 면이 바뀌는 메시를, 스프라이트는 파티클을 재생합니다.</translation>
    </message>
</context>
<context>
    <name>boneless::BakeWorker</name>
    <message>
        <source>Cancelled. Change a setting, or choose File &gt; Reload, to bake again.</source>
        <translation>취소되었습니다. 다시 베이크하려면 설정을 바꾸거나 파일 &gt; 다시 불러오기를 선택하세요.</translation>
    </message>
</context>
<context>
    <name>boneless::BlendPanel</name>
    <message>
        <source>Additive</source>
        <translation>가산</translation>
    </message>
    <message>
        <source>In step</source>
        <translation>동기화</translation>
    </message>
    <message>
        <source>Try a second clip over the one that plays. It needs a bake in the skin or rigid mode.</source>
        <translation>재생 중인 클립 위에 다른 클립을 겹쳐 봅니다. skin 또는 rigid 모드 베이크가 필요합니다.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>클립</translation>
    </message>
    <message>
        <source>The clip to lay over the one that plays.</source>
        <translation>재생 중인 클립 위에 겹칠 클립입니다.</translation>
    </message>
    <message>
        <source>From bone</source>
        <translation>시작 본</translation>
    </message>
    <message>
        <source>It moves only this bone and those beneath it.</source>
        <translation>이 본과 그 아래 본만 움직입니다.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>웨이트</translation>
    </message>
    <message>
        <source>How much of it shows.</source>
        <translation>얼마나 반영할지 정합니다.</translation>
    </message>
    <message>
        <source>Adds what has changed since its first frame, rather than replacing the pose.</source>
        <translation>포즈를 바꾸는 대신 첫 프레임 이후의 변화를 더합니다.</translation>
    </message>
    <message>
        <source>Keeps both clips at the same point of their cycles, as from a walk to a run.</source>
        <translation>걷기에서 달리기로 넘어갈 때처럼 두 클립을 주기의 같은 지점에 맞춥니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>All</source>
        <translation>모두</translation>
    </message>
</context>
<context>
    <name>boneless::BudgetPlot</name>
    <message>
        <source>Comparing sizes…</source>
        <translation>크기 비교 중…</translation>
    </message>
    <message>
        <source>There is no baked motion.</source>
        <translation>베이크된 모션이 없습니다.</translation>
    </message>
</context>
<context>
    <name>boneless::ClipList</name>
    <message>
        <source>Click a clip to play it, ticked or not. Only ticked clips are baked. Ctrl and Shift select several.</source>
        <translation>클립을 클릭하면 체크 여부와 관계없이 재생합니다. 체크한 클립만 베이크됩니다. Ctrl과 Shift로 여러 개를 선택합니다.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>클립</translation>
    </message>
    <message>
        <source>s</source>
        <translation>초</translation>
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
        <translation>게임에서 재생할 때 쓰는 번호</translation>
    </message>
    <message>
        <source>Its length in seconds</source>
        <translation>길이(초)</translation>
    </message>
    <message>
        <source>Whether it loops (↻), plays once (→) or goes back and forth (↔)</source>
        <translation>반복(↻), 한 번 재생(→), 왕복(↔) 여부</translation>
    </message>
    <message>
        <source>Its share of the texture</source>
        <translation>텍스처에서 차지하는 양</translation>
    </message>
    <message>
        <source>Its largest error</source>
        <translation>최대 오차</translation>
    </message>
    <message>
        <source>Clip (%1 of %2 ticked)</source>
        <translation>클립 (%2개 중 %1개)</translation>
    </message>
</context>
<context>
    <name>boneless::ClipPanel</name>
    <message>
        <source>All</source>
        <translation>모두</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>단독</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>분할</translation>
    </message>
    <message>
        <source>Cut the selected clip in two at the playhead.</source>
        <translation>선택한 클립을 재생 헤드에서 둘로 나눕니다.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Drop the selected clip&apos;s own settings, or remove it if it was split from another.</source>
        <translation>선택한 클립의 개별 설정을 지웁니다. 분할로 만든 클립이면 제거합니다.</translation>
    </message>
    <message>
        <source>Selected clip</source>
        <translation>선택한 클립</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>What the game calls this clip.</source>
        <translation>게임에서 쓰는 이 클립의 이름입니다.</translation>
    </message>
    <message>
        <source>A clip needs a name.</source>
        <translation>클립에는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>The first source frame, counted from 0.</source>
        <translation>첫 소스 프레임입니다. 0부터 셉니다.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>개수</translation>
    </message>
    <message>
        <source>How many source frames to cover.</source>
        <translation>포함할 소스 프레임 수입니다.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>스텝</translation>
    </message>
    <message>
        <source>Above 1 skips frames, and below 1 adds subframes.</source>
        <translation>1보다 크면 프레임을 건너뛰고, 작으면 서브프레임을 추가합니다.</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>종료 시</translation>
    </message>
    <message>
        <source>How this clip plays on past its end.</source>
        <translation>이 클립이 끝난 뒤의 동작입니다.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>루프</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>핑퐁</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source>Whether this clip blends between frames, or jumps.</source>
        <translation>이 클립의 프레임 사이를 보간할지 건너뛸지 정합니다.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>부드럽게</translation>
    </message>
    <message>
        <source>Stepped</source>
        <translation>계단식</translation>
    </message>
    <message>
        <source>How the clip&apos;s end meets its start.</source>
        <translation>클립의 끝과 시작이 이어지는 방식입니다.</translation>
    </message>
    <message>
        <source>not baked</source>
        <translation>베이크 안 됨</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>이벤트</translation>
    </message>
    <message>
        <source>Name, then Enter</source>
        <translation>이름 입력 후 Enter</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>이벤트 추가</translation>
    </message>
    <message>
        <source>Marks the playhead&apos;s time with a name that the game receives, such as a footstep.</source>
        <translation>재생 헤드의 시점에 발소리처럼 게임이 받을 이름을 표시합니다.</translation>
    </message>
    <message>
        <source>Remove an event…</source>
        <translation>이벤트 제거…</translation>
    </message>
    <message>
        <source>This clip&apos;s events.</source>
        <translation>이 클립의 이벤트입니다.</translation>
    </message>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1(%2초)</translation>
    </message>
    <message>
        <source>At least one clip must stay.</source>
        <translation>클립이 하나 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>Choose Clips</source>
        <translation>클립 선택</translation>
    </message>
    <message>
        <source>Split Clip</source>
        <translation>클립 분할</translation>
    </message>
    <message>
        <source>Reset Clip</source>
        <translation>클립 초기화</translation>
    </message>
    <message>
        <source>Loop if its ends meet</source>
        <translation>시작과 끝이 맞으면 루프</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>다음 클립</translation>
    </message>
    <message>
        <source>The clip that a game plays when this one ends.</source>
        <translation>이 클립이 끝나면 게임이 재생할 클립입니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Fade to it</source>
        <translation>페이드</translation>
    </message>
    <message>
        <source>The seconds of the fade to that clip.</source>
        <translation>그 클립으로 페이드하는 시간(초)입니다.</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translation>클립 검색</translation>
    </message>
    <message>
        <source>Bake the selected clips alone.</source>
        <translation>선택한 클립만 베이크합니다.</translation>
    </message>
    <message>
        <source>Shows only the clips whose names have any of these words.</source>
        <translation>이름에 이 단어 중 하나가 들어 있는 클립만 표시합니다.</translation>
    </message>
    <message>
        <source>Bake every clip in the list. After a search, those are the clips that it found.</source>
        <translation>목록의 모든 클립을 베이크합니다. 검색한 뒤에는 찾은 클립이 대상입니다.</translation>
    </message>
</context>
<context>
    <name>boneless::CrowdPanel</name>
    <message>
        <source>Skeletons</source>
        <translation>스켈레톤</translation>
    </message>
    <message>
        <source>Shader</source>
        <translation>셰이더</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 시간</translation>
    </message>
    <message>
        <source>Frame time</source>
        <translation>프레임 시간</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>드로우 콜</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>그린 개수</translation>
    </message>
    <message>
        <source>How many instances play, each with its own clip and phase.</source>
        <translation>재생할 인스턴스 수입니다. 각각 클립과 위상이 다릅니다.</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>인스턴스</translation>
    </message>
    <message>
        <source>As a game would without Boneless: every skeleton is posed on all cores, and skinned on the graphics card.</source>
        <translation>Boneless를 쓰지 않는 게임처럼 각 스켈레톤의 포즈를 모든 코어에서 계산하고 그래픽 카드에서 스키닝합니다.</translation>
    </message>
    <message>
        <source>Moved by</source>
        <translation>구동 방식</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>All of them would stall the window, so fewer are drawn, and times marked ≈ are scaled up.</source>
        <translation>전부 그리면 창이 멈추므로 일부만 그립니다. ≈ 표시된 시간은 환산한 값입니다.</translation>
    </message>
    <message>
        <source>This computer draws in software, so its frame times say little about a graphics card&apos;s.</source>
        <translation>이 컴퓨터는 소프트웨어로 그리므로 프레임 시간으로 그래픽 카드의 성능을 가늠하기 어렵습니다.</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>버텍스</translation>
    </message>
    <message>
        <source>Cull, and pick LODs</source>
        <translation>컬링 및 LOD 선택</translation>
    </message>
    <message>
        <source>Leaves out what is out of view, and gives each instance the coarsest LOD that stays within 2 pixels.</source>
        <translation>시야 밖은 생략하고, 각 인스턴스에 오차 2픽셀 이내에서 가장 거친 LOD를 사용합니다.</translation>
    </message>
    <message>
        <source>Pose bones in a pass</source>
        <translation>별도 패스에서 본 포즈 계산</translation>
    </message>
    <message>
        <source>As the runtimes do by default. It makes blends exact, and vertices cheaper.</source>
        <translation>런타임의 기본 동작과 같습니다. 블렌드가 정확해지고 버텍스 비용이 줄어듭니다.</translation>
    </message>
    <message>
        <source>All fading</source>
        <translation>모두 페이드 중</translation>
    </message>
    <message>
        <source>Keeps every instance of the shader&apos;s side between two clips.</source>
        <translation>셰이더 쪽의 모든 인스턴스를 두 클립 사이에 둡니다.</translation>
    </message>
    <message>
        <source>The exported shader. The processor only culls the instances and picks their LODs.</source>
        <translation>익스포트되는 셰이더입니다. 프로세서는 인스턴스 컬링과 LOD 선택만 합니다.</translation>
    </message>
    <message>
        <source>Measured on this computer. Each side is drawn for a moment to fill in its column.</source>
        <translation>이 컴퓨터에서 측정한 값입니다. 각 쪽을 잠시 그려 열을 채웁니다.</translation>
    </message>
</context>
<context>
    <name>boneless::CurveEditor</name>
    <message>
        <source>%1 at %2 s</source>
        <translation>%1(%2초)</translation>
    </message>
    <message>
        <source>Time </source>
        <translation>시간 </translation>
    </message>
    <message>
        <source>Value </source>
        <translation>값 </translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>부드럽게</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>선형</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>Delete Key</source>
        <translation>키 삭제</translation>
    </message>
    <message>
        <source>From the middle to the rim</source>
        <translation>중심에서 가장자리로</translation>
    </message>
</context>
<context>
    <name>boneless::Document</name>
    <message>
        <source>Keep Carried Paint</source>
        <translation>옮긴 페인트 유지</translation>
    </message>
    <message>
        <source>Reload Model</source>
        <translation>모델 다시 불러오기</translation>
    </message>
</context>
<context>
    <name>boneless::ExportActions</name>
    <message>
        <source>Any engine</source>
        <translation>범용</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Which engine is this for?</source>
        <translation>어느 엔진용입니까?</translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>폴더로 내보내기</translation>
    </message>
    <message>
        <source>The export was cancelled, and the folder is as it was.</source>
        <translation>내보내기가 취소되었으며 폴더는 그대로입니다.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Exported to %1. The read-me there says how to play it.</source>
        <translation>%1(으)로 내보냈습니다. 재생 방법은 그곳의 README에 있습니다.</translation>
    </message>
</context>
<context>
    <name>boneless::ExportBar</name>
    <message>
        <source>Tick each engine to export for. Several get a folder each. Any engine has only the mesh, texture and shader code.</source>
        <translation>내보낼 엔진을 체크하세요. 여러 개면 각각 폴더가 생깁니다. 범용에는 메시, 텍스처, 셰이더 코드만 있습니다.</translation>
    </message>
    <message>
        <source>Choose an engine</source>
        <translation>엔진 선택</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Write the files for the game (Ctrl+E).</source>
        <translation>게임용 파일을 씁니다(Ctrl+E).</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>폴더 선택…</translation>
    </message>
    <message>
        <source>Export to another folder.</source>
        <translation>다른 폴더로 내보냅니다.</translation>
    </message>
    <message>
        <source>Not exported yet</source>
        <translation>아직 내보내지 않음</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>내보내는 중…</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>최신 상태</translation>
    </message>
    <message>
        <source>Changed since the export</source>
        <translation>내보낸 뒤 변경됨</translation>
    </message>
</context>
<context>
    <name>boneless::FalloffButton</name>
    <message>
        <source>Smooth</source>
        <translation>부드럽게</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>둥글게</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>직선</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>날카롭게</translation>
    </message>
    <message>
        <source>Drag the keys. Double-click to add one.</source>
        <translation>키를 드래그하세요. 두 번 클릭하면 추가됩니다.</translation>
    </message>
</context>
<context>
    <name>boneless::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Re&amp;cent</source>
        <translation>최근 파일 열기(&amp;C)</translation>
    </message>
    <message>
        <source>Open Sa&amp;mple</source>
        <translation>샘플 열기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>다시 불러오기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>다시 내보내기(&amp;G)</translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation>이미지 저장(&amp;P)…</translation>
    </message>
    <message>
        <source>Choose &amp;Blender…</source>
        <translation>Blender 선택(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Save the changes to this project?</source>
        <translation>이 프로젝트의 변경 사항을 저장할까요?</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>프로젝트 저장</translation>
    </message>
    <message>
        <source>Boneless projects (*.boneless)</source>
        <translation>Boneless 프로젝트 (*.boneless)</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>이미지 저장</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg)</source>
        <translation>이미지 (*.png *.jpg)</translation>
    </message>
    <message>
        <source>The picture cannot be written.</source>
        <translation>이미지를 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose a PNG or JPEG file in a folder that you may write to.</source>
        <translation>쓰기 권한이 있는 폴더의 PNG 또는 JPEG 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>Choose the Blender Program</source>
        <translation>Blender 프로그램 선택</translation>
    </message>
    <message>
        <source>An export is still running. Cancel it and quit?</source>
        <translation>내보내기가 아직 진행 중입니다. 취소하고 종료할까요?</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1이(가) 이미 있습니다. 바꿀까요?</translation>
    </message>
</context>
<context>
    <name>boneless::InstancePanel</name>
    <message>
        <source>Each instance</source>
        <translation>각 인스턴스</translation>
    </message>
    <message>
        <source>Vary size</source>
        <translation>크기 변화</translation>
    </message>
    <message>
        <source>How much larger or smaller an instance may be. See it in the Field view.</source>
        <translation>인스턴스가 커지거나 작아질 수 있는 정도입니다. 필드 뷰에서 확인하세요.</translation>
    </message>
    <message>
        <source>Vary hue</source>
        <translation>색조 변화</translation>
    </message>
    <message>
        <source>How far round the colour wheel an instance may be.</source>
        <translation>인스턴스의 색조가 색상환에서 벗어날 수 있는 정도입니다.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리보기</translation>
    </message>
    <message>
        <source>Field of</source>
        <translation>필드 개수</translation>
    </message>
    <message>
        <source>How many instances the Field view shows. Above 1, the project opens in that view.</source>
        <translation>필드 뷰에 표시할 인스턴스 수입니다. 1보다 크면 프로젝트가 이 뷰로 열립니다.</translation>
    </message>
    <message>
        <source>Rigged model</source>
        <translation>리깅된 모델</translation>
    </message>
    <message>
        <source>A version with bones, to play on the left in Side by Side.</source>
        <translation>나란히 보기의 왼쪽에서 재생할, 본이 있는 버전입니다.</translation>
    </message>
    <message>
        <source>Channels for your own shaders</source>
        <translation>자체 셰이더용 채널</translation>
    </message>
    <message>
        <source>Add Channel</source>
        <translation>채널 추가</translation>
    </message>
    <message>
        <source>Write a part&apos;s id, mask, pivot or axis into a vertex colour or a UV set.</source>
        <translation>파트의 ID, 마스크, 피벗 또는 축을 버텍스 컬러나 UV 세트에 씁니다.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>채널</translation>
    </message>
    <message>
        <source>The channel, the value that it gets, and the part that this is of.</source>
        <translation>채널, 기록할 값, 그 값을 가져올 파트입니다.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>웨이트</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>위상</translation>
    </message>
    <message>
        <source>Pivot X</source>
        <translation>피벗 X</translation>
    </message>
    <message>
        <source>Pivot Y</source>
        <translation>피벗 Y</translation>
    </message>
    <message>
        <source>Pivot Z</source>
        <translation>피벗 Z</translation>
    </message>
    <message>
        <source>Axis X</source>
        <translation>축 X</translation>
    </message>
    <message>
        <source>Axis Y</source>
        <translation>축 Y</translation>
    </message>
    <message>
        <source>Axis Z</source>
        <translation>축 Z</translation>
    </message>
    <message>
        <source>Leave this channel alone.</source>
        <translation>이 채널을 그대로 둡니다.</translation>
    </message>
    <message>
        <source>Own part</source>
        <translation>소속 파트</translation>
    </message>
</context>
<context>
    <name>boneless::LevelsDialog</name>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>None up to</source>
        <translation>여기까지 0</translation>
    </message>
    <message>
        <source>Full from</source>
        <translation>여기부터 최대</translation>
    </message>
    <message>
        <source>Lift the middle</source>
        <translation>중간 올리기</translation>
    </message>
    <message>
        <source>Lowest result</source>
        <translation>결과 최솟값</translation>
    </message>
    <message>
        <source>Highest result</source>
        <translation>결과 최댓값</translation>
    </message>
</context>
<context>
    <name>boneless::LookPanel</name>
    <message>
        <source>Every object is exported, and each instance chooses which it shows. Tick those that show at first.</source>
        <translation>모든 오브젝트가 익스포트되며 인스턴스마다 표시할 것을 고릅니다. 처음에 표시할 것을 체크하세요.</translation>
    </message>
    <message>
        <source>The objects that an instance shows at first.</source>
        <translation>인스턴스가 처음에 표시할 오브젝트입니다.</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>룩</translation>
    </message>
    <message>
        <source>At least one mesh must stay.</source>
        <translation>메시가 하나 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>Name, then Enter</source>
        <translation>이름 입력 후 Enter</translation>
    </message>
    <message>
        <source>Add look</source>
        <translation>룩 추가</translation>
    </message>
    <message>
        <source>Names the ticked objects, so that a game can show them in one call.</source>
        <translation>체크한 오브젝트에 이름을 붙여 게임에서 한 번의 호출로 표시할 수 있게 합니다.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Ticks the objects of a look.</source>
        <translation>룩의 오브젝트를 체크합니다.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Removes a look, and keeps its objects.</source>
        <translation>룩을 제거하고 오브젝트는 남겨 둡니다.</translation>
    </message>
</context>
<context>
    <name>boneless::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>창(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>도구(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Mask</source>
        <translation>마스크(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>재생(&amp;P)</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>처음 연 상태</translation>
    </message>
    <message>
        <source>Click a step to go back to it.</source>
        <translation>단계를 클릭하면 그 시점으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>파트</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>의상</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>텍스처</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>클립</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>소스</translation>
    </message>
    <message>
        <source>Sockets</source>
        <translation>소켓</translation>
    </message>
    <message>
        <source>History</source>
        <translation>작업 내역</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>파트 설정</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>인스턴스</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>존</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translation>군중</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>베이크</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>분석</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>He&amp;lp</source>
        <translation>도움말(&amp;L)</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>룩</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>블렌드</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>바람</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>공유</translation>
    </message>
</context>
<context>
    <name>boneless::ManualWindow</name>
    <message>
        <source>Boneless Manual</source>
        <translation>Boneless 설명서</translation>
    </message>
    <message>
        <source>The pages of the manual, which is in English.</source>
        <translation>설명서(영어)의 페이지입니다.</translation>
    </message>
</context>
<context>
    <name>boneless::ModelBanner</name>
    <message>
        <source>Whatever you choose here can be undone.</source>
        <translation>무엇을 선택하든 실행 취소할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 has changed on disk.</source>
        <translation>%1이(가) 디스크에서 변경되었습니다.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>다시 불러오기</translation>
    </message>
    <message>
        <source>The model has changed, and the paint was carried over.</source>
        <translation>모델이 바뀌어 페인트를 옮겼습니다.</translation>
    </message>
    <message>
        <source>The model has changed, and the paint was carried over. Check the %1 triangles in magenta, or undo the reload.</source>
        <translation>모델이 바뀌어 페인트를 옮겼습니다. 마젠타색 삼각형 %1개를 확인하거나 다시 불러오기를 실행 취소하세요.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>유지</translation>
    </message>
    <message>
        <source>%1 is not where the project expects it.</source>
        <translation>%1이(가) 프로젝트에 기록된 위치에 없습니다.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>찾기…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 찾기</translation>
    </message>
    <message>
        <source>Relink</source>
        <translation>다시 연결</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>%1 lies beside this still model. Play it as the model&apos;s motion?</source>
        <translation>이 정지 모델 옆에 %1이(가) 있습니다. 모델의 모션으로 재생할까요?</translation>
    </message>
    <message>
        <source>Use the Cache</source>
        <translation>캐시 사용</translation>
    </message>
</context>
<context>
    <name>boneless::OutfitPanel</name>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>마스크</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>절감</translation>
    </message>
    <message>
        <source>From the body outward. Tick a garment to wear it; select a layer to paint its zones.</source>
        <translation>바디부터 바깥쪽 순서입니다. 의류를 체크하면 입히고, 레이어를 선택하면 존을 페인트할 수 있습니다.</translation>
    </message>
    <message>
        <source>Hide covered zones</source>
        <translation>덮인 존 숨기기</translation>
    </message>
    <message>
        <source>Off shows the outfit as it would be without zones.</source>
        <translation>끄면 존이 없을 때의 의상을 보여 줍니다.</translation>
    </message>
    <message>
        <source>Nothing pokes through in this pose.</source>
        <translation>이 포즈에서는 뚫고 나오는 곳이 없습니다.</translation>
    </message>
    <message>
        <source>Find Zones</source>
        <translation>존 찾기</translation>
    </message>
    <message>
        <source>Find what each garment covers in every pose of the ticked clips.</source>
        <translation>체크한 클립의 모든 포즈에서 각 의류가 덮는 부분을 찾습니다.</translation>
    </message>
    <message>
        <source>The outfit changed during the search.</source>
        <translation>찾는 도중 의상이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Find the zones again.</source>
        <translation>존을 다시 찾으세요.</translation>
    </message>
    <message>
        <source>Earlier zones were replaced. To keep a layer&apos;s own, undo this and tick &quot;Lock these zones&quot;.</source>
        <translation>이전 존이 교체되었습니다. 레이어의 존을 유지하려면 실행 취소하고 &quot;존 잠금&quot;을 체크하세요.</translation>
    </message>
    <message>
        <source>Garment</source>
        <translation>의류</translation>
    </message>
    <message>
        <source>Make a garment of an object, or add one from another file.</source>
        <translation>오브젝트를 의류로 만들거나 다른 파일에서 추가합니다.</translation>
    </message>
    <message>
        <source>Wear it further in.</source>
        <translation>더 안쪽에 입힙니다.</translation>
    </message>
    <message>
        <source>Wear it further out.</source>
        <translation>더 바깥쪽에 입힙니다.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Its objects go back to the body; a garment&apos;s own file leaves the project.</source>
        <translation>오브젝트는 바디로 돌아가고, 의류 전용 파일은 프로젝트에서 빠집니다.</translation>
    </message>
    <message>
        <source>From Another File…</source>
        <translation>다른 파일에서…</translation>
    </message>
    <message>
        <source>Add Garments</source>
        <translation>의류 추가</translation>
    </message>
    <message>
        <source>Add Garment</source>
        <translation>의류 추가</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>레이어 이동</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>레이어 제거</translation>
    </message>
    <message>
        <source>The body can only be removed as the last layer.</source>
        <translation>바디는 마지막 레이어일 때만 제거할 수 있습니다.</translation>
    </message>
    <message>
        <source>Add the garments, from the inside out. Then find or paint the zones.</source>
        <translation>의류를 안쪽부터 추가한 다음 존을 찾거나 페인트하세요.</translation>
    </message>
    <message>
        <source>%1 of %2 triangles are hidden (%3%).</source>
        <translation>삼각형 %2개 중 %1개가 숨겨졌습니다(%3%).</translation>
    </message>
    <message>
        <source>Mark poke-through</source>
        <translation>뚫고 나온 곳 표시</translation>
    </message>
    <message>
        <source>Colour magenta whatever sticks out through a garment in this pose.</source>
        <translation>이 포즈에서 의상을 뚫고 나온 부분을 마젠타로 표시합니다.</translation>
    </message>
    <message>
        <source>Triangles that poke through: %1</source>
        <translation>뚫고 나온 삼각형: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; no longer hides zones of &quot;%2&quot;. Find the zones again.</source>
        <translation>&quot;%1&quot;이(가) 더 이상 &quot;%2&quot;의 존을 숨기지 않습니다. 존을 다시 찾으세요.</translation>
    </message>
</context>
<context>
    <name>boneless::PaintSession</name>
    <message>
        <source>Add Part</source>
        <translation>파트 추가</translation>
    </message>
    <message>
        <source>Remove Faces</source>
        <translation>면 제외</translation>
    </message>
    <message>
        <source>Add Faces</source>
        <translation>면 추가</translation>
    </message>
    <message>
        <source>Paint Zone</source>
        <translation>존 페인트</translation>
    </message>
    <message>
        <source>The zones of &quot;%1&quot; are locked.</source>
        <translation>&quot;%1&quot;의 존이 잠겨 있습니다.</translation>
    </message>
    <message>
        <source>Unlock them to paint.</source>
        <translation>페인트하려면 잠금을 해제하세요.</translation>
    </message>
</context>
<context>
    <name>boneless::ParameterPanel</name>
    <message>
        <source>Play this clip once, as the game would.</source>
        <translation>게임에서처럼 이 클립을 한 번 재생합니다.</translation>
    </message>
    <message>
        <source>A part that is driven by a parameter or a clip gets its slider or its button here.</source>
        <translation>파라미터나 클립으로 구동되는 파트의 슬라이더나 버튼이 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>Click to rename this parameter, change its range or remove it.</source>
        <translation>클릭하여 이 파라미터의 이름이나 범위를 바꾸거나 제거합니다.</translation>
    </message>
    <message>
        <source>Tries the parameter. This does not change the project.</source>
        <translation>파라미터를 시험해 봅니다. 프로젝트는 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>What the game calls it.</source>
        <translation>게임에서 쓰는 이름입니다.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>최솟값</translation>
    </message>
    <message>
        <source>The least that the game will set.</source>
        <translation>게임이 설정할 가장 작은 값입니다.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>최댓값</translation>
    </message>
    <message>
        <source>The most that the game will set.</source>
        <translation>게임이 설정할 가장 큰 값입니다.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>Its value until the game sets one.</source>
        <translation>게임이 설정하기 전까지의 값입니다.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Remove Parameter</source>
        <translation>파라미터 제거</translation>
    </message>
    <message>
        <source>Move the sliders by themselves</source>
        <translation>슬라이더 자동으로 움직이기</translation>
    </message>
    <message>
        <source>Shows what each parameter does. It stops when you take a slider or change the project.</source>
        <translation>각 파라미터의 효과를 보여 줍니다. 슬라이더를 잡거나 프로젝트를 바꾸면 멈춥니다.</translation>
    </message>
</context>
<context>
    <name>boneless::PartPanel</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>What the shader and the game call this part.</source>
        <translation>셰이더와 게임에서 쓰는 이 파트의 이름입니다.</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>따를 대상</translation>
    </message>
    <message>
        <source>This part takes on every motion of that one.</source>
        <translation>이 파트는 대상의 모든 모션을 이어받습니다.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>조각</translation>
    </message>
    <message>
        <source>Give each island or painted patch its own pivot, axis and phase, as for fingers or leaves. Set the axis for the piece nearest to the gizmo; the others follow suit.</source>
        <translation>손가락이나 잎처럼 아일랜드나 페인트한 영역마다 피벗, 축, 위상을 따로 줍니다. 기즈모에 가장 가까운 조각의 축을 설정하면 나머지도 그에 맞춰집니다.</translation>
    </message>
    <message>
        <source>Move as one</source>
        <translation>하나로 움직임</translation>
    </message>
    <message>
        <source>Each its own, in order</source>
        <translation>개별(순서대로)</translation>
    </message>
    <message>
        <source>Each its own, at random</source>
        <translation>개별(무작위)</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>피벗</translation>
    </message>
    <message>
        <source>X, Y and Z of the point that the part turns and scales about. Y is up.</source>
        <translation>파트의 회전과 스케일 중심점의 X, Y, Z입니다. Y가 위쪽입니다.</translation>
    </message>
    <message>
        <source>The unit of lengths in this panel.</source>
        <translation>이 패널의 길이 단위입니다.</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>중심</translation>
    </message>
    <message>
        <source>Put the pivot in the middle of the part.</source>
        <translation>피벗을 파트의 중심에 둡니다.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>연결부</translation>
    </message>
    <message>
        <source>Put the pivot where the part meets its parent.</source>
        <translation>피벗을 파트와 부모가 만나는 곳에 둡니다.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>모션</translation>
    </message>
    <message>
        <source>A part can have several motions. They apply from the first to the last.</source>
        <translation>파트에는 모션을 여러 개 둘 수 있으며, 처음부터 순서대로 적용됩니다.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>슬라이드</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>스케일</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>늘이기</translation>
    </message>
    <message>
        <source>Add a motion.</source>
        <translation>모션을 추가합니다.</translation>
    </message>
    <message>
        <source>Remove this motion.</source>
        <translation>이 모션을 제거합니다.</translation>
    </message>
    <message>
        <source>None: it stands still</source>
        <translation>없음(정지)</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>종류</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>축</translation>
    </message>
    <message>
        <source>The direction to turn about or to slide along.</source>
        <translation>회전축 또는 슬라이드 방향입니다.</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>반전</translation>
    </message>
    <message>
        <source>Use this axis.</source>
        <translation>이 축을 사용합니다.</translation>
    </message>
    <message>
        <source>Move the other way.</source>
        <translation>반대 방향으로 움직입니다.</translation>
    </message>
    <message>
        <source>Driven by</source>
        <translation>드라이버</translation>
    </message>
    <message>
        <source>A parameter is set by the game. Waves and spins run by themselves. A curve is drawn with keys.</source>
        <translation>파라미터는 게임이 설정합니다. 파형과 등속 회전은 저절로 움직입니다. 커브는 키로 그립니다.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>파라미터</translation>
    </message>
    <message>
        <source>Sine wave</source>
        <translation>사인파</translation>
    </message>
    <message>
        <source>Triangle wave</source>
        <translation>삼각파</translation>
    </message>
    <message>
        <source>Square wave</source>
        <translation>사각파</translation>
    </message>
    <message>
        <source>Saw wave</source>
        <translation>톱니파</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>노이즈</translation>
    </message>
    <message>
        <source>Constant spin</source>
        <translation>등속 회전</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>커브</translation>
    </message>
    <message>
        <source>Choose one, or type a new name.</source>
        <translation>선택하거나 새 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>Drag keys. Double-click to add one; right-click one to type its values, change its easing or delete it.</source>
        <translation>키는 드래그로 옮기고 더블 클릭으로 추가합니다. 오른쪽 클릭하면 값 입력, 이징 변경, 삭제를 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>클립</translation>
    </message>
    <message>
        <source>Curves with the same clip name play once, together, when the game triggers it. Empty loops for ever.</source>
        <translation>클립 이름이 같은 커브는 게임이 트리거할 때 함께 한 번 재생됩니다. 비워 두면 계속 반복됩니다.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>양</translation>
    </message>
    <message>
        <source>How far it goes when the driver is at 1; for a spin, in one cycle.</source>
        <translation>드라이버가 1일 때 움직이는 양입니다. 등속 회전에서는 한 주기당 양입니다.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>오프셋</translation>
    </message>
    <message>
        <source>Where it stands when the driver is at 0.</source>
        <translation>드라이버가 0일 때의 위치입니다.</translation>
    </message>
    <message>
        <source> per s</source>
        <translation> /초</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Cycles a second. For a curve, 1 plays it as drawn.</source>
        <translation>초당 주기 수입니다. 커브는 1일 때 그린 대로 재생됩니다.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>위상</translation>
    </message>
    <message>
        <source>How far into its cycle it starts.</source>
        <translation>주기의 어느 지점에서 시작할지 정합니다.</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>지연</translation>
    </message>
    <message>
        <source>How far behind the latest piece, or the fullest painted phase, moves.</source>
        <translation>가장 늦은 조각이나 페인트한 위상이 최대인 부분이 뒤처지는 정도입니다.</translation>
    </message>
    <message>
        <source>Vary speed</source>
        <translation>속도 변화</translation>
    </message>
    <message>
        <source>How much faster or slower an instance may be.</source>
        <translation>인스턴스가 빨라지거나 느려질 수 있는 정도입니다.</translation>
    </message>
    <message>
        <source>Vary phase</source>
        <translation>위상 변화</translation>
    </message>
    <message>
        <source>Over how much of the cycle the instances are spread.</source>
        <translation>인스턴스가 주기 안에서 흩어지는 범위입니다.</translation>
    </message>
    <message>
        <source>Amount ×</source>
        <translation>양 ×</translation>
    </message>
    <message>
        <source>A parameter that scales the amount, such as the strength of the wind.</source>
        <translation>바람의 세기처럼 양에 곱하는 파라미터입니다.</translation>
    </message>
    <message>
        <source>Speed ×</source>
        <translation>속도 ×</translation>
    </message>
    <message>
        <source>A parameter that scales the speed. Changing it in play makes the motion jump; for a smooth change, drive the time instead.</source>
        <translation>속도에 곱하는 파라미터입니다. 재생 중에 바꾸면 모션이 튑니다. 부드럽게 바꾸려면 대신 시간을 제어하세요.</translation>
    </message>
    <message>
        <source>Time from</source>
        <translation>시간 입력</translation>
    </message>
    <message>
        <source>A parameter that stands in for the clock, such as distance driven.</source>
        <translation>주행 거리처럼 시계를 대신하는 파라미터입니다.</translation>
    </message>
    <message>
        <source>Pivot follows the mask</source>
        <translation>피벗이 마스크를 따름</translation>
    </message>
    <message>
        <source>Keeps the pivot where the part meets its parent. Moving the pivot turns this off.</source>
        <translation>파트가 부모와 만나는 곳에 피벗을 둡니다. 피벗을 옮기면 꺼집니다.</translation>
    </message>
    <message>
        <source>Bend in the wind</source>
        <translation>바람에 휘기</translation>
    </message>
    <message>
        <source>Turn about the axis, slide along it, scale all round, stretch along it, or bend away from the wind.</source>
        <translation>축을 중심으로 회전, 축을 따라 이동, 전체 크기 조절, 축 방향으로 늘이기, 바람에 밀려 휘기.</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>강성</translation>
    </message>
    <message>
        <source>A stiff part hardly bends in the wind.</source>
        <translation>단단한 파트는 바람에 거의 휘지 않습니다.</translation>
    </message>
    <message>
        <source>Click the piece of the model that should move, or paint it with the brush. It becomes the first part, whose pivot and motion are set here. For a tree or a plant, go to the Wind tab.</source>
        <translation>움직일 모델 조각을 클릭하거나 브러시로 칠하세요. 첫 파트가 되며 피벗과 모션은 여기에서 설정합니다. 나무나 식물은 바람 탭을 사용하세요.</translation>
    </message>
</context>
<context>
    <name>boneless::PartTree</name>
    <message>
        <source>Change Parent</source>
        <translation>부모 변경</translation>
    </message>
    <message>
        <source>Convert to Parts</source>
        <translation>파트로 변환</translation>
    </message>
    <message>
        <source>Turn the model&apos;s joints into parts, its weights into masks, and its ticked clips into curves.</source>
        <translation>모델의 조인트를 파트로, 웨이트를 마스크로, 체크한 클립을 커브로 변환합니다.</translation>
    </message>
    <message>
        <source>Rename Part</source>
        <translation>파트 이름 바꾸기</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>분할</translation>
    </message>
    <message>
        <source>Make many parts at once, of all that is in no part yet.</source>
        <translation>아직 파트에 속하지 않은 부분으로 여러 파트를 한 번에 만듭니다.</translation>
    </message>
    <message>
        <source>One Part per Island</source>
        <translation>아일랜드마다 파트 하나</translation>
    </message>
    <message>
        <source>One Part per Object</source>
        <translation>오브젝트마다 파트 하나</translation>
    </message>
    <message>
        <source>One Part per Material</source>
        <translation>머티리얼마다 파트 하나</translation>
    </message>
    <message>
        <source>One Part per Alpha Id</source>
        <translation>알파 ID마다 파트 하나</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Add a part (N). Then click the model to give it faces.</source>
        <translation>파트를 추가합니다(N). 이어서 모델을 클릭해 면을 지정하세요.</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>자식</translation>
    </message>
    <message>
        <source>Add a part that follows the selected one (Shift+N).</source>
        <translation>선택한 파트를 따르는 파트를 추가합니다(Shift+N).</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Remove the selected part. Its children stay.</source>
        <translation>선택한 파트를 제거합니다. 자식은 남습니다.</translation>
    </message>
    <message>
        <source>Remove Part</source>
        <translation>파트 제거</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>파트</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>면</translation>
    </message>
    <message>
        <source>Lock or Unlock Part</source>
        <translation>파트 잠금 전환</translation>
    </message>
    <message>
        <source>Double-click to rename. Drag a part onto another to make it follow that one. Untick to hide. The padlock guards a part&apos;s masks and pivot.</source>
        <translation>두 번 클릭하면 이름을 바꿉니다. 파트를 다른 파트 위로 드래그하면 그 파트를 따릅니다. 체크를 해제하면 숨깁니다. 자물쇠는 마스크와 피벗을 보호합니다.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>Add a part with the selected one&apos;s motions and pivot. Then give it faces.</source>
        <translation>선택한 파트의 모션과 피벗을 가진 파트를 추가합니다. 그다음 면을 지정하세요.</translation>
    </message>
    <message>
        <source>Duplicate Part</source>
        <translation>파트 복제</translation>
    </message>
</context>
<context>
    <name>boneless::Presenter</name>
    <message>
        <source>Opening…</source>
        <translation>여는 중…</translation>
    </message>
</context>
<context>
    <name>boneless::ProblemPanel</name>
    <message>
        <source>Click a problem to select what it is about.</source>
        <translation>문제를 클릭하면 해당 대상이 선택됩니다.</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>문제가 없습니다.</translation>
    </message>
    <message>
        <source>The model measures %1 m. If its units are wrong, set Scale in the Source panel.</source>
        <translation>모델 크기는 %1 m입니다. 단위가 잘못되었다면 소스 패널에서 스케일 값을 설정하세요.</translation>
    </message>
</context>
<context>
    <name>boneless::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>boneless::ResultPanel</name>
    <message>
        <source>What the bake takes, and how far it is from the source.</source>
        <translation>베이크의 비용과 소스와의 차이입니다.</translation>
    </message>
    <message>
        <source>Warnings: %1. See Problems.</source>
        <translation>경고: %1개. 문제 탭을 확인하세요.</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>세부 정보 숨기기</translation>
    </message>
    <message>
        <source>Show details</source>
        <translation>세부 정보 보기</translation>
    </message>
</context>
<context>
    <name>boneless::ScrubBar</name>
    <message>
        <source>Drag to scrub. Drag a yellow event to move it, and an end of the blue strip to trim the clip. Ticks are baked frames. The orange curve is the error; double-click to go to this clip&apos;s worst.</source>
        <translation>드래그하여 탐색합니다. 노란 이벤트를 드래그하면 옮기고, 파란 띠의 끝을 드래그하면 클립을 자릅니다. 눈금은 베이크된 프레임입니다. 주황색 곡선은 오차이며 두 번 클릭하면 가장 큰 곳으로 이동합니다.</translation>
    </message>
    <message>
        <source>Move Event</source>
        <translation>이벤트 이동</translation>
    </message>
    <message>
        <source>Trim Clip</source>
        <translation>클립 자르기</translation>
    </message>
    <message>
        <source>Frames %1 to %2</source>
        <translation>프레임 %1~%2</translation>
    </message>
    <message>
        <source>Nothing here runs by the clock. A part that follows a parameter has a slider under Parameters.</source>
        <translation>시간에 따라 움직이는 것이 없습니다. 파라미터를 따르는 파트는 파라미터 아래에 슬라이더가 있습니다.</translation>
    </message>
</context>
<context>
    <name>boneless::SettingsForm</name>
    <message>
        <source>Change %1</source>
        <translation>%1 변경</translation>
    </message>
    <message>
        <source>Show or hide these settings.</source>
        <translation>이 설정을 표시하거나 숨깁니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
</context>
<context>
    <name>boneless::SharingPanel</name>
    <message>
        <source>Characters with the same skeleton can play this one&apos;s clips from one texture. Add a model, or a project if it needs looks or zones of its own.</source>
        <translation>같은 스켈레톤의 캐릭터들은 이 캐릭터의 클립을 텍스처 하나로 재생할 수 있습니다. 모델을 추가하거나, 자체 룩이나 존이 필요하면 프로젝트를 추가하세요.</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>캐릭터</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>버텍스</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>오차</translation>
    </message>
    <message>
        <source>Click a character to see it play. Exporting writes them all.</source>
        <translation>캐릭터를 클릭하면 재생을 볼 수 있습니다. 내보내기는 모두를 기록합니다.</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>공유</translation>
    </message>
    <message>
        <source>Add Characters…</source>
        <translation>캐릭터 추가…</translation>
    </message>
    <message>
        <source>Bones are matched by name, and must have the same lengths.</source>
        <translation>본은 이름으로 대응되며 길이가 같아야 합니다.</translation>
    </message>
    <message>
        <source>Add Characters</source>
        <translation>캐릭터 추가</translation>
    </message>
    <message>
        <source>That is this character itself.</source>
        <translation>그것은 이 캐릭터 자신입니다.</translation>
    </message>
    <message>
        <source>Choose the others.</source>
        <translation>다른 캐릭터를 선택하세요.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Removes the selected character, and keeps its file.</source>
        <translation>선택한 캐릭터를 제거합니다. 파일은 그대로 둡니다.</translation>
    </message>
</context>
<context>
    <name>boneless::SnippetPanel</name>
    <message>
        <source>Copy</source>
        <translation>복사</translation>
    </message>
    <message>
        <source>Copy the whole file.</source>
        <translation>파일 전체를 복사합니다.</translation>
    </message>
    <message>
        <source>The text files of the export, for each engine that is chosen.</source>
        <translation>선택한 각 엔진용 내보내기 텍스트 파일입니다.</translation>
    </message>
</context>
<context>
    <name>boneless::SocketPanel</name>
    <message>
        <source>Sockets</source>
        <translation>소켓</translation>
    </message>
    <message>
        <source>A socket lets the game attach a weapon or an effect. Choose a bone, or Ctrl+click the model.</source>
        <translation>소켓을 사용하면 게임에서 무기나 이펙트를 붙일 수 있습니다. 본을 선택하거나 모델을 Ctrl+클릭하세요.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Add bone</source>
        <translation>본에 추가</translation>
    </message>
    <message>
        <source>Adds a socket that follows a bone or an object.</source>
        <translation>본이나 오브젝트를 따르는 소켓을 추가합니다.</translation>
    </message>
    <message>
        <source>Surface point</source>
        <translation>표면의 점</translation>
    </message>
    <message>
        <source>Whole piece</source>
        <translation>조각 전체</translation>
    </message>
    <message>
        <source>Ctrl+click adds</source>
        <translation>Ctrl+클릭 대상</translation>
    </message>
    <message>
        <source>A point&apos;s Y axis stands on the surface. A piece is followed by its centre.</source>
        <translation>점의 Y축은 표면에 수직입니다. 조각은 그 중심을 따릅니다.</translation>
    </message>
    <message>
        <source>Double-click a socket to rename it.</source>
        <translation>소켓을 더블 클릭하면 이름을 바꿉니다.</translation>
    </message>
    <message>
        <source>A socket needs a name.</source>
        <translation>소켓에는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Removes the selected socket.</source>
        <translation>선택한 소켓을 제거합니다.</translation>
    </message>
</context>
<context>
    <name>boneless::SourcePanel</name>
    <message>
        <source>Model</source>
        <translation>모델</translation>
    </message>
    <message>
        <source>Choose another file if the model has moved.</source>
        <translation>모델을 옮겼다면 다른 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>스케일</translation>
    </message>
    <message>
        <source>On top of the file&apos;s own units.</source>
        <translation>파일 자체의 단위에 더해 적용됩니다.</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translation>위쪽 축</translation>
    </message>
    <message>
        <source>Set it if the model lies on its back or face.</source>
        <translation>모델이 눕거나 엎드려 있으면 설정하세요.</translation>
    </message>
    <message>
        <source>As the file</source>
        <translation>파일과 동일</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>시뮬레이션</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>캐시</translation>
    </message>
    <message>
        <source>A PC2 or MDD point cache, or one file of an OBJ sequence.</source>
        <translation>PC2나 MDD 포인트 캐시, 또는 OBJ 시퀀스의 파일 하나입니다.</translation>
    </message>
    <message>
        <source>Point caches (*.pc2 *.mdd *.obj *.PC2 *.MDD *.OBJ)</source>
        <translation>포인트 캐시 (*.pc2 *.mdd *.obj *.PC2 *.MDD *.OBJ)</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>파티클</translation>
    </message>
    <message>
        <source>A CSV table, or an animated model, whose particles the mesh follows.</source>
        <translation>메시가 따를 파티클이 담긴 CSV 테이블 또는 애니메이션 모델입니다.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Follow as</source>
        <translation>따르는 방식</translation>
    </message>
    <message>
        <source>Whether each particle carries a copy of the mesh, or moves the vertices or islands nearest to it.</source>
        <translation>각 파티클이 메시의 사본을 옮길지, 가장 가까운 버텍스나 아일랜드를 움직일지 정합니다.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>사본</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>버텍스</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>아일랜드</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>프레임 레이트</translation>
    </message>
    <message>
        <source>Of a cache, a sequence or a particle table.</source>
        <translation>캐시, 시퀀스 또는 파티클 테이블의 프레임 레이트입니다.</translation>
    </message>
    <message>
        <source>As the file, or 30</source>
        <translation>파일의 값 또는 30</translation>
    </message>
    <message>
        <source>Untick to open a numbered OBJ file alone.</source>
        <translation>번호가 붙은 OBJ 파일을 단독으로 열려면 체크를 해제하세요.</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>메시</translation>
    </message>
    <message>
        <source>Untick the meshes to leave out.</source>
        <translation>제외할 메시의 체크를 해제하세요.</translation>
    </message>
    <message>
        <source>At least one mesh must stay.</source>
        <translation>메시가 하나 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>Clips from other files</source>
        <translation>다른 파일의 클립</translation>
    </message>
    <message>
        <source>Clip Files</source>
        <translation>클립 파일</translation>
    </message>
    <message>
        <source>Add Clip Files…</source>
        <translation>클립 파일 추가…</translation>
    </message>
    <message>
        <source>Add Clip Files</source>
        <translation>클립 파일 추가</translation>
    </message>
    <message>
        <source>Files with animation for this rig, such as Mixamo downloads. Bones are matched by name.</source>
        <translation>Mixamo 다운로드처럼 이 리그용 애니메이션이 담긴 파일입니다. 본은 이름으로 대응됩니다.</translation>
    </message>
    <message>
        <source>Remove a file…</source>
        <translation>파일 제거…</translation>
    </message>
    <message>
        <source>The files that were added.</source>
        <translation>추가한 파일입니다.</translation>
    </message>
    <message>
        <source>Merge clips</source>
        <translation>클립 병합</translation>
    </message>
    <message>
        <source>Plays the model&apos;s clips together as one, as when each object has its own.</source>
        <translation>오브젝트마다 클립이 있을 때처럼 모델의 클립을 하나로 함께 재생합니다.</translation>
    </message>
    <message>
        <source>Numbered files are frames</source>
        <translation>번호 붙은 파일을 프레임으로</translation>
    </message>
</context>
<context>
    <name>boneless::TexturePanel</name>
    <message>
        <source>The baked image. White marks the frame that is playing. Scroll or press + and − to zoom; drag or use the arrow keys to pan.</source>
        <translation>베이크된 이미지입니다. 흰색은 재생 중인 프레임입니다. 스크롤이나 +, − 키로 확대/축소하고 드래그나 화살표 키로 이동합니다.</translation>
    </message>
    <message>
        <source>Pivots and curves</source>
        <translation>피벗과 커브</translation>
    </message>
    <message>
        <source>Frame %1: texels %2 to %3</source>
        <translation>프레임 %1: 텍셀 %2~%3</translation>
    </message>
    <message>
        <source>This bake has no texture.</source>
        <translation>이 베이크에는 텍스처가 없습니다.</translation>
    </message>
    <message>
        <source>Frames of different lengths, packed bit by bit</source>
        <translation>길이가 서로 다른 프레임을 비트 단위로 저장</translation>
    </message>
</context>
<context>
    <name>boneless::Timeline</name>
    <message>
        <source>Go to Start</source>
        <translation>처음으로 이동</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>이전 프레임</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>재생/일시 정지</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>다음 프레임</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>끝으로 이동</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>반복</translation>
    </message>
    <message>
        <source>Go to the Largest Error</source>
        <translation>최대 오차로 이동</translation>
    </message>
    <message>
        <source>%1 / %2 · %3 s</source>
        <translation>%1 / %2 · %3초</translation>
    </message>
    <message>
        <source>Fade </source>
        <translation>페이드 </translation>
    </message>
    <message>
        <source> s</source>
        <translation> 초</translation>
    </message>
    <message>
        <source>How long the cross-fade takes when you pick another clip while playing.</source>
        <translation>재생 중 다른 클립을 선택할 때의 크로스페이드 시간입니다.</translation>
    </message>
</context>
<context>
    <name>boneless::ToolBox</name>
    <message>
        <source>Pick</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Click to add · Ctrl+click to remove</source>
        <translation>클릭: 추가 · Ctrl+클릭: 제외</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>면</translation>
    </message>
    <message>
        <source>Drag over faces to add them · Ctrl removes · [ ] size</source>
        <translation>면 위로 드래그: 추가 · Ctrl: 제외 · [ ]: 크기</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>박스</translation>
    </message>
    <message>
        <source>Drag a box to add faces · Ctrl removes</source>
        <translation>박스 드래그: 면 추가 · Ctrl: 제외</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>올가미</translation>
    </message>
    <message>
        <source>Draw round faces to add them · Ctrl removes</source>
        <translation>면 둘레 그리기: 추가 · Ctrl: 제외</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>브러시</translation>
    </message>
    <message>
        <source>Drag to paint · Ctrl erases · Shift smooths · [ ] size · { } strength</source>
        <translation>드래그: 페인트 · Ctrl: 지우기 · Shift: 부드럽게 · [ ]: 크기 · { }: 강도</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>선형</translation>
    </message>
    <message>
        <source>Drag from none to full · Shift adds to the mask</source>
        <translation>0에서 최대 쪽으로 드래그 · Shift: 마스크에 더하기</translation>
    </message>
    <message>
        <source>Radial</source>
        <translation>방사형</translation>
    </message>
    <message>
        <source>Drag from the centre outward · Shift adds to the mask</source>
        <translation>중심에서 바깥으로 드래그 · Shift: 마스크에 더하기</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>피벗</translation>
    </message>
    <message>
        <source>Click the model to snap · Arrows move · Rings turn the axis · Ctrl steps · Shift slows</source>
        <translation>모델 클릭: 스냅 · 화살표: 이동 · 고리: 축 회전 · Ctrl: 단계별 · Shift: 미세 조정</translation>
    </message>
    <message>
        <source>Middle or Alt+drag orbits · Right drag pans</source>
        <translation>가운데 또는 Alt+드래그: 회전 · 오른쪽 드래그: 이동</translation>
    </message>
    <message>
        <source>Middle drag orbits · With Shift it pans</source>
        <translation>가운데 드래그: 회전 · Shift와 함께: 이동</translation>
    </message>
    <message>
        <source>Alt+drag orbits · Alt+middle drag pans</source>
        <translation>Alt+드래그: 회전 · Alt+가운데 드래그: 이동</translation>
    </message>
    <message>
        <source>%1 · Esc cancels · %2</source>
        <translation>%1 · Esc: 취소 · %2</translation>
    </message>
    <message>
        <source>%1 · Wheel zooms · Space plays · F frames</source>
        <translation>%1 · 휠: 확대/축소 · Space: 재생 · F: 화면 맞춤</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>스포이트</translation>
    </message>
    <message>
        <source>Click to give the brush the value under the pointer</source>
        <translation>클릭하면 포인터 아래의 값을 브러시에 설정합니다</translation>
    </message>
</context>
<context>
    <name>boneless::ToolOptions</name>
    <message>
        <source>How much one click takes.</source>
        <translation>한 번의 클릭으로 선택되는 범위입니다.</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>면</translation>
    </message>
    <message>
        <source>Island</source>
        <translation>아일랜드</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>오브젝트</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>머티리얼</translation>
    </message>
    <message>
        <source>UV island</source>
        <translation>UV 아일랜드</translation>
    </message>
    <message>
        <source>Weight is how far the surface follows the part. Phase is how late.</source>
        <translation>웨이트는 표면이 파트를 따르는 정도이고, 위상은 늦어지는 정도입니다.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>웨이트</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>위상</translation>
    </message>
    <message>
        <source>Where a click on the model puts the pivot. An edge also gives the axis, as a hinge does.</source>
        <translation>모델을 클릭할 때 피벗이 놓이는 위치입니다. 에지는 힌지처럼 축도 정합니다.</translation>
    </message>
    <message>
        <source>Snap to surface</source>
        <translation>표면에 스냅</translation>
    </message>
    <message>
        <source>Snap to vertex</source>
        <translation>버텍스에 스냅</translation>
    </message>
    <message>
        <source>Snap to edge</source>
        <translation>에지에 스냅</translation>
    </message>
    <message>
        <source>Snap inside</source>
        <translation>내부에 스냅</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>투과</translation>
    </message>
    <message>
        <source>Also reach what lies behind the surface (Alt+Z).</source>
        <translation>표면 뒤에 있는 것에도 적용합니다(Alt+Z).</translation>
    </message>
    <message>
        <source>Paint both sides of the model&apos;s middle (X).</source>
        <translation>모델 중앙의 양쪽에 페인트합니다(X).</translation>
    </message>
    <message>
        <source>No mirror</source>
        <translation>미러 없음</translation>
    </message>
    <message>
        <source>Mirror X</source>
        <translation>미러 X</translation>
    </message>
    <message>
        <source>Mirror Y</source>
        <translation>미러 Y</translation>
    </message>
    <message>
        <source>Mirror Z</source>
        <translation>미러 Z</translation>
    </message>
    <message>
        <source>What a stroke does.</source>
        <translation>스트로크의 동작입니다.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>더하기</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>부드럽게</translation>
    </message>
    <message>
        <source>to </source>
        <translation>값 </translation>
    </message>
    <message>
        <source>The value that the brush sets.</source>
        <translation>브러시가 설정하는 값입니다.</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>The brush&apos;s radius ([ and ]).</source>
        <translation>브러시 반경입니다([ 및 ]).</translation>
    </message>
    <message>
        <source>Strength </source>
        <translation>강도 </translation>
    </message>
    <message>
        <source>How much one stroke changes. A tablet&apos;s pressure scales it.</source>
        <translation>스트로크 한 번에 바뀌는 양입니다. 태블릿 필압이 반영됩니다.</translation>
    </message>
    <message>
        <source>Soft </source>
        <translation>부드러움 </translation>
    </message>
    <message>
        <source>How much of the radius fades out.</source>
        <translation>반경에서 서서히 흐려지는 비율입니다.</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>브러시 작게</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>브러시 크게</translation>
    </message>
    <message>
        <source>Weaker Brush</source>
        <translation>브러시 약하게</translation>
    </message>
    <message>
        <source>Stronger Brush</source>
        <translation>브러시 강하게</translation>
    </message>
    <message>
        <source>Paint Through</source>
        <translation>투과 페인트</translation>
    </message>
    <message>
        <source>The curve by which the brush fades.</source>
        <translation>브러시가 약해지는 곡선입니다.</translation>
    </message>
</context>
<context>
    <name>boneless::ViewBar</name>
    <message>
        <source>Side by Side</source>
        <translation>나란히 보기</translation>
    </message>
    <message>
        <source>The source on the left, and the bake on the right</source>
        <translation>왼쪽은 소스, 오른쪽은 베이크</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>오버레이</translation>
    </message>
    <message>
        <source>Both in one place</source>
        <translation>둘을 같은 위치에 표시</translation>
    </message>
    <message>
        <source>Heat Map</source>
        <translation>히트맵</translation>
    </message>
    <message>
        <source>How far each vertex is from the source</source>
        <translation>각 버텍스가 소스에서 떨어진 정도</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>단독</translation>
    </message>
    <message>
        <source>The bake without its source</source>
        <translation>소스 없이 베이크만 표시</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Many instances, each varied by its place</source>
        <translation>위치에 따라 달라지는 여러 인스턴스</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>스켈레톤</translation>
    </message>
    <message>
        <source>Show the source&apos;s bones</source>
        <translation>소스의 본 표시</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>화면 맞춤</translation>
    </message>
    <message>
        <source>Which level of detail the baked side shows.</source>
        <translation>베이크 쪽에 표시할 LOD입니다.</translation>
    </message>
    <message>
        <source>LOD %1: %2 triangles</source>
        <translation>LOD %1: 삼각형 %2개</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translation>와이어프레임</translation>
    </message>
    <message>
        <source>Show the edges of the bake&apos;s triangles</source>
        <translation>베이크의 삼각형 모서리 표시</translation>
    </message>
    <message>
        <source>LOD %1: %2 triangles, within %3</source>
        <translation>LOD %1: 삼각형 %2개, 오차 %3 이내</translation>
    </message>
    <message>
        <source>Perspective or Orthographic</source>
        <translation>원근 또는 직교</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>Show the ground and the shadows</source>
        <translation>바닥과 그림자 표시</translation>
    </message>
    <message>
        <source>Fit what is shown in view</source>
        <translation>보이는 것을 화면에 맞춤</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>시점</translation>
    </message>
</context>
<context>
    <name>boneless::ViewCube</name>
    <message>
        <source>Click a side to look from there, or press 1, 3 or 7 on the keypad.</source>
        <translation>면을 클릭하면 그쪽에서 봅니다. 숫자 키패드의 1, 3, 7도 됩니다.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>앞</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤</translation>
    </message>
</context>
<context>
    <name>boneless::ViewportLabels</name>
    <message>
        <source>Source</source>
        <translation>소스</translation>
    </message>
    <message>
        <source>Exported, with no texture</source>
        <translation>내보낸 결과(텍스처 없음)</translation>
    </message>
    <message>
        <source>Baked: %1, %2</source>
        <translation>베이크: %1, %2</translation>
    </message>
    <message>
        <source>Baked, with the source in orange where they differ</source>
        <translation>베이크(다른 부분은 소스를 주황색으로 표시)</translation>
    </message>
    <message>
        <source>Distance from the source</source>
        <translation>소스와의 거리</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Moved by skeletons: %1</source>
        <translation>스켈레톤으로 구동: %1</translation>
    </message>
    <message>
        <source>Moved by the shader: %1</source>
        <translation>셰이더로 구동: %1</translation>
    </message>
    <message>
        <source>%1 drawn of %2</source>
        <translation>%2개 중 %1개 표시</translation>
    </message>
</context>
<context>
    <name>boneless::ViewportWidget</name>
    <message>
        <source>The graphics card cannot be used, so there is no preview. Baking and exporting still work.</source>
        <translation>그래픽 카드를 사용할 수 없어 미리보기가 없습니다. 베이크와 내보내기는 가능합니다.</translation>
    </message>
</context>
<context>
    <name>boneless::WelcomePage</name>
    <message>
        <source>Move props, crowds and effects in the vertex shader, with no skeleton to pay for.</source>
        <translation>스켈레톤 비용 없이 버텍스 셰이더로 소품, 군중, 이펙트를 움직이세요.</translation>
    </message>
    <message>
        <source>Your model</source>
        <translation>내 모델</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>샘플</translation>
    </message>
    <message>
        <source>Drop a model here, or click to open one</source>
        <translation>여기에 모델을 놓거나 클릭해서 여세요</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>최근 파일</translation>
    </message>
    <message>
        <source>Axolotl</source>
        <translation>아홀로틀</translation>
    </message>
    <message>
        <source>A rigged character, baked for a crowd.</source>
        <translation>군중용으로 베이크한 리깅 캐릭터.</translation>
    </message>
    <message>
        <source>Banner</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>A cloth simulation, baked vertex by vertex.</source>
        <translation>버텍스 단위로 베이크한 천 시뮬레이션.</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>붕괴</translation>
    </message>
    <message>
        <source>A destruction, baked as solid pieces.</source>
        <translation>단단한 조각으로 베이크한 파괴 효과.</translation>
    </message>
    <message>
        <source>Outfit</source>
        <translation>의상</translation>
    </message>
    <message>
        <source>Clothing that hides the skin beneath it.</source>
        <translation>아래의 피부를 숨기는 옷.</translation>
    </message>
    <message>
        <source>Pistol</source>
        <translation>권총</translation>
    </message>
    <message>
        <source>A still prop whose parts the game moves.</source>
        <translation>게임이 파트를 움직이는 정적 소품.</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>팔</translation>
    </message>
    <message>
        <source>Soft masks inside each other, on a hundred varied instances.</source>
        <translation>서로 다른 인스턴스 100개에 적용한 중첩 소프트 마스크.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>나무</translation>
    </message>
    <message>
        <source>Wind, with a pivot for every leaf.</source>
        <translation>잎마다 피벗이 있는 바람 효과.</translation>
    </message>
    <message>
        <source>glTF, FBX, OBJ, Alembic, USD, Collada, Blender, or a Boneless project.</source>
        <translation>glTF, FBX, OBJ, Alembic, USD, Collada, Blender 또는 Boneless 프로젝트.</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>물보라</translation>
    </message>
    <message>
        <source>A liquid, with new triangles in every frame.</source>
        <translation>프레임마다 삼각형이 바뀌는 액체.</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>불꽃</translation>
    </message>
    <message>
        <source>Particles, played as sprites.</source>
        <translation>스프라이트로 재생하는 파티클.</translation>
    </message>
</context>
<context>
    <name>boneless::WindPanel</name>
    <message>
        <source>Rig as a Plant</source>
        <translation>식물로 리깅</translation>
    </message>
    <message>
        <source>Sorts the model&apos;s pieces into a trunk, branches and leaves, each with its pivots, and puts them in the wind.</source>
        <translation>모델의 조각을 줄기, 가지, 잎으로 나누고 각각 피벗을 주어 바람에 흔들리게 합니다.</translation>
    </message>
    <message>
        <source>Tick each part that should bend in the wind, and set how stiff it is.</source>
        <translation>바람에 휠 파트를 체크하고 강성을 설정하세요.</translation>
    </message>
    <message>
        <source>In the wind</source>
        <translation>바람 받음</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>강성</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>바람</translation>
    </message>
    <message>
        <source>Try it in this wind</source>
        <translation>이 바람으로 시험</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>방향</translation>
    </message>
    <message>
        <source>Where it blows to. At 0° that is +X, and at 90° +Z. In the game, one call sets the wind.</source>
        <translation>바람이 불어 가는 방향입니다. 0°는 +X, 90°는 +Z입니다. 게임에서는 호출 한 번으로 바람을 설정합니다.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>세기</translation>
    </message>
    <message>
        <source>1 is a fresh breeze, and 3 a storm.</source>
        <translation>1은 산들바람, 3은 폭풍입니다.</translation>
    </message>
    <message>
        <source>Gusts</source>
        <translation>돌풍</translation>
    </message>
    <message>
        <source>How far gusts raise and lower the strength. The Field view shows them travel across a forest.</source>
        <translation>돌풍이 세기를 올리고 내리는 정도입니다. 필드 보기에서 숲을 지나가는 모습을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Unreal&apos;s Pivot Painter 2</source>
        <translation>Unreal의 Pivot Painter 2</translation>
    </message>
    <message>
        <source>Write for UV set</source>
        <translation>쓸 UV 세트</translation>
    </message>
    <message>
        <source>Also exports the pivots as the two textures that Unreal&apos;s foliage materials read, through this UV set.</source>
        <translation>Unreal의 폴리지 머티리얼이 이 UV 세트로 읽는 텍스처 두 장으로도 피벗을 내보냅니다.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>Read Textures…</source>
        <translation>텍스처 읽기…</translation>
    </message>
    <message>
        <source>Replaces the parts with the levels of a model that was made for Pivot Painter 2.</source>
        <translation>파트를 Pivot Painter 2용으로 만든 모델의 단계로 바꿉니다.</translation>
    </message>
    <message>
        <source>Choose the EXR of Pivots and the PNG of X Vectors</source>
        <translation>피벗 EXR과 X 벡터 PNG 선택</translation>
    </message>
    <message>
        <source>Pivot Painter textures (*.exr *.png *.EXR *.PNG)</source>
        <translation>Pivot Painter 텍스처 (*.exr *.png *.EXR *.PNG)</translation>
    </message>
    <message>
        <source>Read Pivots</source>
        <translation>피벗 읽기</translation>
    </message>
</context>
<context>
    <name>boneless::Workspaces</name>
    <message>
        <source>Bake an animated model&apos;s motion.</source>
        <translation>애니메이션 모델의 모션을 베이크합니다.</translation>
    </message>
    <message>
        <source>Make a still model move, by painting masks and placing pivots.</source>
        <translation>마스크를 페인트하고 피벗을 배치해 정적 모델을 움직입니다.</translation>
    </message>
    <message>
        <source>Hide what clothing covers.</source>
        <translation>옷이 덮는 부분을 숨깁니다.</translation>
    </message>
    <message>
        <source>See what a crowd costs with skeletons, and without.</source>
        <translation>스켈레톤 유무에 따른 군중의 비용을 확인합니다.</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>베이크</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>파트</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>존</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>비교</translation>
    </message>
    <message>
        <source>%1 Workspace</source>
        <translation>%1 작업 공간</translation>
    </message>
    <message>
        <source>Reset Panels</source>
        <translation>패널 초기화</translation>
    </message>
    <message>
        <source>Rearrange Panels</source>
        <translation>패널 재배치</translation>
    </message>
</context>
<context>
    <name>boneless::ZonePanel</name>
    <message>
        <source>Layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>What the game calls this layer.</source>
        <translation>게임에서 쓰는 이 레이어의 이름입니다.</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>오브젝트</translation>
    </message>
    <message>
        <source>Tick the objects that make up this garment. The body takes the rest.</source>
        <translation>이 의류를 구성하는 오브젝트를 체크하세요. 나머지는 바디가 됩니다.</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>존</translation>
    </message>
    <message>
        <source>Select a zone to paint it, and double-click to rename it. Tick the garments that hide it.</source>
        <translation>존을 선택해 페인트하고, 더블 클릭해 이름을 바꿉니다. 그 존을 숨기는 의류를 체크하세요.</translation>
    </message>
    <message>
        <source>Add Zone</source>
        <translation>존 추가</translation>
    </message>
    <message>
        <source>Add a zone to this layer, and paint with it.</source>
        <translation>이 레이어에 존을 추가하고 그 존으로 페인트합니다.</translation>
    </message>
    <message>
        <source>Remove Zone</source>
        <translation>존 제거</translation>
    </message>
    <message>
        <source>Its faces go back to zone 0.</source>
        <translation>해당 면은 존 0으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Lock these zones</source>
        <translation>존 잠금</translation>
    </message>
    <message>
        <source>Find Zones then keeps them, and a new garment hides only those that it wholly covers.</source>
        <translation>존 찾기를 해도 유지되며, 새 의류는 완전히 덮는 존만 숨깁니다.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>존</translation>
    </message>
    <message>
        <source>A layer has at most 32 zones.</source>
        <translation>레이어당 존은 최대 32개입니다.</translation>
    </message>
    <message>
        <source>Join two that the same garments hide.</source>
        <translation>같은 의류가 숨기는 두 존을 합치세요.</translation>
    </message>
    <message>
        <source>Finding zones</source>
        <translation>존 찾기</translation>
    </message>
    <message>
        <source>Hem margin</source>
        <translation>밑단 여백</translation>
    </message>
    <message>
        <source>Keep this much more visible beside whatever can be seen.</source>
        <translation>보이는 부분 주변을 이만큼 더 보이게 둡니다.</translation>
    </message>
    <message>
        <source>Poke depth</source>
        <translation>관통 깊이</translation>
    </message>
    <message>
        <source>Skin that comes through a garment by less than this counts as covered.</source>
        <translation>의류를 이보다 얕게 뚫고 나온 피부는 덮인 것으로 봅니다.</translation>
    </message>
    <message>
        <source>Ignore below</source>
        <translation>무시할 각도</translation>
    </message>
    <message>
        <source>Glimpses along the skin at less than this angle, as down a sleeve, do not keep it visible. Larger hides more; 0 is strict.</source>
        <translation>소매 안을 들여다볼 때처럼 이 각도 미만으로 피부를 스쳐 보이는 것은 무시합니다. 클수록 많이 숨기며, 0은 엄격합니다.</translation>
    </message>
    <message>
        <source>Zones as 32 bands of U</source>
        <translation>U의 32개 띠로 표현한 존</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>읽을 위치</translation>
    </message>
    <message>
        <source>Take every layer&apos;s zones from a UV set that the model already has.</source>
        <translation>모델에 이미 있는 UV 세트에서 모든 레이어의 존을 가져옵니다.</translation>
    </message>
    <message>
        <source>Choose a UV set…</source>
        <translation>UV 세트 선택…</translation>
    </message>
    <message>
        <source>UV set %1</source>
        <translation>UV 세트 %1</translation>
    </message>
    <message>
        <source>Also write to</source>
        <translation>추가로 쓸 위치</translation>
    </message>
    <message>
        <source>A UV set, counted from 0, for shaders that expect this layout.</source>
        <translation>이 레이아웃을 쓰는 셰이더용 UV 세트입니다. 0부터 셉니다.</translation>
    </message>
    <message>
        <source>No UV set</source>
        <translation>UV 세트 없음</translation>
    </message>
</context>
</TS>
