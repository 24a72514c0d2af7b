// Opens exported demos in Chromium and WebKit, and holds them against three.js playing the original model.

import assert from 'node:assert/strict';
import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { boxes, keysAt, turnAboutZ } from '../../cases/models.js';
import { boneless, read, root, run, scratch, write } from '../../support/programs.js';
import { sheetModel } from '../../support/sheet_model.js';
import { exportsFor } from '../exports.js';
import { RENDERERS, axolotl, inDemo, inWebKit, needs, shared, validExport, withRenderers } from './browsers.js';

// The fallback runs the GLSL of `webgl` through the nodes of `webgpu`, and so needs fewer cases.
for (const [model, options, renderers] of [
  [axolotl, '--mode skin --lods 1', ['webgl']],
  [axolotl, '--mode skin --encoding float --data-channel 6', ['webgpu']],
  [axolotl, '--mode relative --encoding rgba', ['webgpu']],
  [axolotl, '--mode absolute --encoding half --normals tangent', ['webgl', 'webgpu']],
  [axolotl, '--mode relative --exr', ['fallback']],
  [write('every_material.gltf', sheetModel()), '--normals tangent --clip bow', ['webgl', 'webgpu']],
  [shared('gltf/CesiumMan.glb'), '', ['webgl']],
  [shared('gltf/CesiumMilkTruck.glb'), '--mode rigid', ['webgpu']],
  [shared('gltf/AnimatedMorphCube.glb'), '', ['webgl']],
]) {
  test(`the demo draws ${path.basename(model)} ${options} as three.js draws the original`, needs(model), (context) =>
    withRenderers(context, renderers, model, options, async (call) => {
      const { covered, differing, moved } = await call('pictures.compareWithOriginal');
      assert.ok(covered > 0.02, `only ${covered} of the picture shows the model`);
      assert.ok(differing < 0.002, `${differing} of the picture differs`);
      assert.ok(moved > 3 * differing, `${moved} of the picture moves, and ${differing} differs`);
    }));
}

test('the runtime gives events, sockets and cross-fades', async () => {
  const result = await inDemo(axolotl, '--event Walk:left@0 --event Walk:right@0.5 --socket tip=tail3', 'pictures.useRuntime');
  assert.deepEqual(result.events, ['left', 'right', 'left', 'right', 'left']);
  assert.ok(result.socketGap < 1e-3, `the socket is ${result.socketGap} m from the bone`);
  assert.ok(result.fadeStartGap < 1e-6 && result.fadeEndGap < 1e-3, JSON.stringify(result));
});

test('root motion adds up over loops', async () => {
  const collapse = path.join(root, 'resources/samples/collapse.boneless');
  const { once, twice } = await inDemo(collapse, '--root-motion --loop loop', 'pictures.travel');
  assert.ok(once > 0.5 && Math.abs(twice / once - 2) < 1e-3, `${once} m, then ${twice} m`);
});

for (const name of ['gltf/Knight.glb', 'gltf/MorphStressTest.gltf', 'fbx/Female_Dress.fbx', 'collada/RiggedFigure.dae']) {
  test(`the export of ${name} is valid glTF`, needs(shared(name)), () => validExport(shared(name), '--clip 0 --normals tangent --lods 2'));
}

const sample = (name) => path.join(root, 'resources/samples', `${name}.boneless`);

for (const options of ['', '--mode skeletal --lods 1']) {
  test(`the outfit changes in the browser ${options}`, (context) =>
    withRenderers(context, RENDERERS, sample('outfit'), options, async (call) => {
      const { holes, changed, culled } = await call('pictures.changeOutfit');
      assert.ok(changed > 0.005, `taking off the jacket changes ${changed} of the picture`);
      assert.ok(culled > 0.01, `the zones hide ${culled} of the picture`);
      assert.ok(holes < 1e-4, `${holes} of the picture has holes`);
    }));
}

for (const [name, request] of [
  ['pistol', { parameters: { hammer: 0.3 }, seed: 0, clip: 'fire', seconds: 0.2 }],
  ['arm', { parameters: { energy: 1.4 }, seed: 77, clip: 'rest', seconds: 3.1 }],
  ['tree', { parameters: {}, seed: 5, clip: 'rest', seconds: 2.3, inWind: true }],
]) {
  test(`the demo plays the parts of ${name} as the command line poses them`, (context) =>
    withRenderers(context, { arm: RENDERERS, tree: ['webgl', 'webgpu'] }[name] ?? ['webgl'], sample(name), '', async (call) => {
      const settings = Object.entries(request.parameters).flatMap(([key, value]) => ['--set', `${key}=${value}`]);
      if (request.inWind) settings.push('--wind', '0,0,2.5,1', '--place', '0.5,0,1');
      boneless('pose', sample(name), settings, '--seed', `${request.seed}`, '--clip', request.clip, '--time', `${request.seconds}`, '--out', `${scratch}/pose.obj`);
      const obj = read(`${scratch}/pose.obj`);
      const { differing, moved } = await call('pictures.compareWithPose', obj, request);
      assert.ok(moved > 0.003 && differing < moved / 20, `${moved} of the picture moves, and ${differing} differs`);
    }));
}

for (const name of ['splash', 'sparks']) {
  test(`the demo plays the ${name} between two frames as the command line poses its source`, (context) =>
    withRenderers(context, ['webgl', 'webgpu'], sample(name), '', async (call) => {
      boneless('pose', sample(name), '--time', '0.64', '--out', `${scratch}/pose.obj`);
      const { differing, moved } = await call('pictures.compareWithStream', read(`${scratch}/pose.obj`), 0.64);
      assert.ok(moved > 0.003 && differing < moved / 10, `${moved} of the picture moves, and ${differing} differs`);
    }));
}

for (const name of ['gltf/RobotExpressive.glb', 'gltf/InterpolationTest.glb', 'fbx/Female_Dress.fbx']) {
  test(`the skeletal export of ${name} is valid glTF`, needs(shared(name)), () => validExport(shared(name), '--mode skeletal'));
}

test('WebKit draws a packed export as three.js draws the original', async () => {
  const { covered, differing } = await inWebKit(axolotl, '--mode relative --encoding packed', 'pictures.compareWithOriginal');
  assert.ok(covered > 0.02 && differing < 0.002, `${covered} of the picture shows the model, and ${differing} differs`);
});

test('each cut-out material casts its own shadow', async () => {
  const edit = (document) => {
    const [, whole, ring] = document.materials.map(({ pbrMetallicRoughness }) => pbrMetallicRoughness);
    document.materials = document.materials.map((_, index) => ({
      alphaMode: 'MASK', alphaCutoff: 0.9, doubleSided: true, pbrMetallicRoughness: index === 0 ? whole : ring,
    }));
  };
  const { differing } = await inDemo(write('cut_out.gltf', sheetModel({ edit })), '--normals tangent --clip bow', 'pictures.compareWithOriginal');
  assert.ok(differing < 5e-4, `${differing} of the picture differs`);
});

test('passes with an override material see the motion', (context) =>
  withRenderers(context, ['webgl', 'webgpu'], axolotl, '--mode skin', async (call) => {
    for (const [pass, { differing, moved }] of Object.entries(await call('pictures.compareOverrides')))
      assert.ok(moved > 0.004 && differing < moved / 10, `${pass}: ${moved} of the picture moves, and ${differing} differs`);
  }));

for (const options of ['', '--mode skeletal']) {
  test(`a cloned scene looks the same and goes its own way, and disposing frees all ${options}`, (context) =>
    withRenderers(context, options ? ['webgl'] : ['webgl', 'webgpu'], sample('outfit'), options, async (call) => {
      const { asCloned, twinChanged, originalChanged, leaked } = await call('pictures.cloneAndDispose');
      assert.deepEqual([asCloned, originalChanged, leaked], [0, 0, { geometries: 0, textures: 0 }]);
      assert.ok(twinChanged > 0.005, `taking off the clone's garments changes ${twinChanged} of its picture`);
    }));
}

test('three/webgpu is loaded only once a WebGPURenderer draws', (context) =>
  withRenderers(context, ['webgl'], axolotl, '', async (call) => {
    assert.equal(await call('pictures.hasLoadedWebGpu'), false);
    const { atFirst, covered, differing } = await call('pictures.drawWithUnannouncedRenderer');
    assert.equal(await call('pictures.hasLoadedWebGpu'), true);
    assert.ok(atFirst === 0 && covered > 0.02 && differing < covered / 5, JSON.stringify({ atFirst, covered, differing }));
  }));

test('the npm package plays ten exports and one of format 2 through one class', async (context) => {
  const [{ filename }] = JSON.parse(run('npm', 'pack', './runtimes/three', '--json', '--pack-destination', scratch));
  run('tar', '-xf', path.join(scratch, filename), '-C', scratch);
  cpSync(path.join(root, 'tests/formats/v2/worm/corrections'), path.join(scratch, 'three/released'), { recursive: true });
  boneless('bake', sample('tree'), '--engine', 'three', '--out', path.join(scratch, 'three/tree'));
  const keys = ['pistol', 'arm', 'outfit', 'skeletal', 'axolotl', 'awkward', 'ruler', 'held', 'stacked'];
  const baked = keys.flatMap((key) => exportsFor('three')[key].files('.boneless.json'));
  const manifests = [...baked.map((file) => path.relative(scratch, file)), 'three/tree/tree.boneless.json', 'three/released/worm.boneless.json'];
  await withRenderers(context, ['webgl', 'webgpu'], axolotl, '', async (call) => {
    const results = await call('pictures.playThroughPackage', manifests.map((file) => `/${encodeURI(file)}`));
    assert.equal(results.length, 11);
    results.forEach(({ covered, moved }, index) => assert.ok(covered > 0.002 && moved > 2e-4, `${manifests[index]} covers ${covered}, and ${moved} moves`));
  });
});

test('the shader of every kind of export translates to valid WGSL', (context) => {
  const folders = Object.keys(exportsFor('three'));
  const turning = keysAt(31, (key) => turnAboutZ(3 * key));
  const squashed = boxes('squashed', { squash: [[0, 'scale', keysAt(31, (key) => [1 + key / 30, 1, 1])], [1, 'rotation', turning]] }, [{ children: [1] }, {}]);
  const worm = (name) => [path.join(root, `tests/formats/v2/worm/${name}.boneless`)];
  for (const options of [[sample('tree')], [sample('collapse')], [squashed, '--mode', 'rigid', '--encoding', 'rgba'], worm('corrections'), worm('absolute'), worm('parts')])
    boneless('bake', options, '--engine', 'three', '--out', path.join(scratch, 'three', folders[folders.push(`kind${folders.length}`) - 1]));
  const manifests = folders.map((folder) => `/three/${folder}/${encodeURIComponent(readdirSync(path.join(scratch, 'three', folder)).find((name) => name.endsWith('.boneless.json')))}`);
  return withRenderers(context, ['webgpu'], axolotl, '', async (call) => assert.deepEqual(await call('translation.faultsIn', manifests), []));
});
