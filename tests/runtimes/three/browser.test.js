// Opens exported demos in Chromium and WebKit, and holds them against three.js playing the original model.

import assert from 'node:assert/strict';
import { cpSync, existsSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { boneless, read, root, run, scratch, write } from '../../support/programs.js';
import { sheetModel } from '../../support/sheet_model.js';
import { exportsFor } from '../exports.js';
import { inChromiumWithErrors, inDemo, inWebKit, validExport } from './browsers.js';

const axolotl = path.join(root, 'resources/samples/axolotl.glb');
const shared = (name) => path.join(root, '../shared/models', name);
const needs = (model) => ({ skip: !existsSync(model) && 'The reference models are not at ../shared/models' });
// CTest reports this code as skipped.
process.on('exit', (code) => { process.exitCode = code === 0 && needs(shared('gltf')).skip ? 77 : code; });

for (const [model, options] of [
  [axolotl, '--mode skin --lods 1'],
  [axolotl, '--mode skin --encoding float --data-channel 6'],
  [axolotl, '--mode relative --encoding rgba'],
  [axolotl, '--mode absolute --encoding half --normals tangent'],
  [axolotl, '--mode relative --exr'],
  [write('every_material.gltf', sheetModel()), '--normals tangent --clip bow'],
  [shared('gltf/CesiumMan.glb'), ''],
  [shared('gltf/CesiumMilkTruck.glb'), '--mode rigid'],
  [shared('gltf/AnimatedMorphCube.glb'), ''],
]) {
  test(`the demo draws ${path.basename(model)} ${options} as three.js draws the original`, needs(model), async () => {
    const { covered, differing, moved } = await inDemo(model, options, 'compareWithOriginal');
    assert.ok(covered > 0.02, `only ${covered} of the picture shows the model`);
    assert.ok(differing < 0.002, `${differing} of the picture differs`);
    assert.ok(moved > 3 * differing, `${moved} of the picture moves, and ${differing} differs`);
  });
}

test('the runtime gives events, sockets and cross-fades', async () => {
  const result = await inDemo(axolotl, '--event Walk:left@0 --event Walk:right@0.5 --socket tip=tail3', 'useRuntime');
  assert.deepEqual(result.events, ['left', 'right', 'left', 'right', 'left']);
  assert.ok(result.socketGap < 1e-3, `the socket is ${result.socketGap} m from the bone`);
  assert.ok(result.fadeStartGap < 1e-6 && result.fadeEndGap < 1e-3, JSON.stringify(result));
});

test('root motion adds up over loops', async () => {
  const collapse = path.join(root, 'resources/samples/collapse.boneless');
  const { once, twice } = await inDemo(collapse, '--root-motion --loop loop', 'travel');
  assert.ok(once > 0.5 && Math.abs(twice / once - 2) < 1e-3, `${once} m, then ${twice} m`);
});

for (const name of ['gltf/Knight.glb', 'gltf/MorphStressTest.gltf', 'fbx/Female_Dress.fbx', 'collada/RiggedFigure.dae']) {
  test(`the export of ${name} is valid glTF`, needs(shared(name)), () => validExport(shared(name), '--clip 0 --normals tangent --lods 2'));
}

const sample = (name) => path.join(root, 'resources/samples', `${name}.boneless`);

for (const options of ['', '--mode skeletal --lods 1']) {
  test(`the outfit changes in the browser ${options}`, async () => {
    const { holes, changed, culled } = await inDemo(sample('outfit'), options, 'changeOutfit');
    assert.ok(changed > 0.005, `taking off the jacket changes ${changed} of the picture`);
    assert.ok(culled > 0.01, `the zones hide ${culled} of the picture`);
    assert.ok(holes < 1e-4, `${holes} of the picture has holes`);
  });
}

for (const [name, request] of [
  ['pistol', { parameters: { hammer: 0.3 }, seed: 0, clip: 'fire', seconds: 0.2 }],
  ['arm', { parameters: { energy: 1.4 }, seed: 77, clip: 'rest', seconds: 3.1 }],
]) {
  test(`the demo plays the parts of ${name} as the command line poses them`, async () => {
    const settings = Object.entries(request.parameters).flatMap(([key, value]) => ['--set', `${key}=${value}`]);
    boneless('pose', sample(name), settings, '--seed', `${request.seed}`, '--clip', request.clip, '--time', `${request.seconds}`, '--out', `${scratch}/pose.obj`);
    const obj = read(`${scratch}/pose.obj`);
    const { differing, moved } = await inDemo(sample(name), '', 'compareWithPose', obj, request);
    assert.ok(moved > 0.003 && differing < moved / 20, `${moved} of the picture moves, and ${differing} differs`);
  });
}

for (const name of ['gltf/RobotExpressive.glb', 'gltf/InterpolationTest.glb', 'fbx/Female_Dress.fbx']) {
  test(`the skeletal export of ${name} is valid glTF`, needs(shared(name)), () => validExport(shared(name), '--mode skeletal'));
}

test('WebKit draws a packed export as three.js draws the original', async () => {
  const { covered, differing } = await inWebKit(axolotl, '--mode relative --encoding packed', 'compareWithOriginal');
  assert.ok(covered > 0.02 && differing < 0.002, `${covered} of the picture shows the model, and ${differing} differs`);
});

test('each cut-out material casts its own shadow', async () => {
  const edit = (document) => {
    const [, whole, ring] = document.materials.map(({ pbrMetallicRoughness }) => pbrMetallicRoughness);
    document.materials = document.materials.map((_, index) => ({
      alphaMode: 'MASK', alphaCutoff: 0.9, doubleSided: true, pbrMetallicRoughness: index === 0 ? whole : ring,
    }));
  };
  const { differing } = await inDemo(write('cut_out.gltf', sheetModel({ edit })), '--normals tangent --clip bow', 'compareWithOriginal');
  assert.ok(differing < 5e-4, `${differing} of the picture differs`);
});

test('passes with an override material see the motion', async () => {
  for (const [pass, { differing, moved }] of Object.entries(await inDemo(axolotl, '--mode skin', 'compareOverrides')))
    assert.ok(moved > 0.004 && differing < moved / 10, `${pass}: ${moved} of the picture moves, and ${differing} differs`);
});

for (const options of ['', '--mode skeletal']) {
  test(`a cloned scene looks the same and goes its own way, and disposing frees all ${options}`, async () => {
    const { asCloned, twinChanged, originalChanged, leaked } = await inDemo(sample('outfit'), options, 'cloneAndDispose');
    assert.deepEqual([asCloned, originalChanged, leaked], [0, 0, { geometries: 0, textures: 0 }]);
    assert.ok(twinChanged > 0.005, `taking off the clone's garments changes ${twinChanged} of its picture`);
  });
}

test('under WebGPURenderer a mesh says once why it stands still', async () => {
  const { errors } = await inChromiumWithErrors(axolotl, '', 'drawWithWebGpuRenderer');
  assert.deepEqual(errors, ['Boneless: this mesh stands still, since its shader needs WebGLRenderer.']);
});

test('the npm package plays ten exports and one of format 2 through one class', async () => {
  const [{ filename }] = JSON.parse(run('npm', 'pack', './runtimes/three', '--json', '--pack-destination', scratch));
  run('tar', '-xf', path.join(scratch, filename), '-C', scratch);
  cpSync(path.join(root, 'tests/formats/v2/worm/corrections'), path.join(scratch, 'three/released'), { recursive: true });
  boneless('bake', sample('tree'), '--engine', 'three', '--out', path.join(scratch, 'three/tree'));
  // Once its root motion is taken out, the mapped sheet does not move.
  const baked = Object.entries(exportsFor('three')).flatMap(([key, { files }]) => (key === 'mapped' ? [] : files('.boneless.json')));
  const manifests = [...baked.map((file) => path.relative(scratch, file)), 'three/tree/tree.boneless.json', 'three/released/worm.boneless.json'];
  const results = await inDemo(axolotl, '', 'playThroughPackage', manifests.map((file) => `/${encodeURI(file)}`));
  assert.equal(results.length, 11);
  results.forEach(({ covered, moved }, index) => assert.ok(covered > 0.002 && moved > 2e-4, `${manifests[index]} covers ${covered}, and ${moved} moves`));
});
