// Blends, crowds, looks and shared programs, in Chromium.

import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { boxes, keysAt } from '../../cases/models.js';
import { boneless, root, scratch } from '../../support/programs.js';
import { RENDERERS, axolotl, needs, shared, withRenderers } from './browsers.js';

const percent = (share) => `${(100 * share).toFixed(4)}%`;
const swimming = { base: 'Walk', over: 'Swim', bone: 'tail1', tipBone: 'tail3', isCrowd: true };

for (const [model, encoding, renderers, request] of [
  [axolotl, 'packed', RENDERERS, swimming],
  [axolotl, 'rgba', RENDERERS, swimming],
  [shared('gltf/Knight.glb'), 'packed', ['webgl'], { base: 'Running_A', over: '1H_Melee_Attack_Chop', bone: 'chest', tipBone: 'hand.r' }],
]) {
  const options = `--mode skin --encoding ${encoding} --clip ${request.base} --clip ${request.over} --socket tip=${request.tipBone}`;
  test(`fades, layers and blends of ${path.basename(model)} in ${encoding} are those of an AnimationMixer`, needs(model), (context) =>
    withRenderers(context, renderers, model, options, async (call) => {
      const { drawn, withoutPass, ...mixes } = await call('mixer.compareMixes', request);
      const figures = Object.entries({ ...mixes, withoutPass }).map(([name, gaps]) => `${name} ${percent(gaps.vertex)} (socket ${percent(gaps.socket)})`).join(', ');
      context.diagnostic(figures);
      assert.ok(drawn > 0.99, `only ${drawn} of the vertices were read`);
      assert.ok(Object.values(mixes).every(({ vertex, socket }) => vertex < 1e-3 && socket < 1e-3), figures);
      assert.ok(withoutPass.vertex > 2 * mixes.fade.vertex, figures);
    }));
}

test('a crowd looks like a mesh, culls what is out of view, and picks LODs by their error in pixels', (context) =>
  withRenderers(context, ['webgl', 'webgpu'], axolotl, '--mode skin --lods 2', async (call) => {
    const { lods, cloned, differing, fromOutside } = await call('crowds.compareWithMesh');
    assert.deepEqual([lods, cloned], [[0, 0, -1, 0, -1], 0]);
    assert.ok(differing < 0.001 && fromOutside > 0.003, `${differing} of the picture differs, and ${fromOutside} is shaded from outside`);

    const { culled, unculled, trianglesOfLod } = await call('crowds.chooseLods');
    assert.deepEqual(culled.lods, [...trianglesOfLod.slice(1).flatMap((_, lod) => [lod, lod + 1]), -1]);
    assert.ok(unculled.lods.at(-1) >= 0);
    for (const { lods: drawn, triangles } of [culled, unculled]) {
      // The posing pass and the output pass each draw one triangle.
      const extra = triangles - drawn.reduce((sum, lod) => sum + (trianglesOfLod[lod] ?? 0), 0);
      assert.ok(extra >= 0 && extra <= 2, `${extra} triangles too many`);
    }
  }));

test('each instance shows its own objects, and hidden ones are not drawn', (context) => {
  const nodes = [0, 1.5, 3].map((height) => ({ translation: [0, height, 0] }));
  const model = boxes('stack', { slide: [[1, 'translation', keysAt(4, (key) => [key / 9, 1.5, 0])]] }, nodes);
  return withRenderers(context, ['webgl', 'webgpu'], model, '--mode rigid', async (call) => {
    const { changed, differing, triangles } = await call('crowds.showObjects', [['box0'], ['box1', 'box2']]);
    assert.ok(changed > 0.01 && differing < 2e-4, `${changed} of the picture changes, and ${differing} differs`);
    assert.deepEqual(triangles, [[12, 24], [12, 24]]);
  });
});

test('an export with other clips needs no other program, and equal motion is kept once', (context) => {
  for (const [name, clips] of [['fewer', ['--clip', 'Swim', '--clip', 'Walk']], ['same', []]])
    boneless('bake', axolotl, '--mode', 'skin', clips, '--engine', 'three', '--name', name, '--out', path.join(scratch, 'three', name));
  return withRenderers(context, ['webgl', 'webgpu'], axolotl, '--mode skin', async (call) => {
    const [fewer, same] = [await call('crowds.addExport', '/three/fewer/fewer.js'), await call('crowds.addExport', '/three/same/same.js')];
    assert.ok(fewer.programsBefore > 0 && fewer.differing < 0.001, JSON.stringify(fewer));
    assert.deepEqual([fewer.programsAdded, fewer.isMotionShared, same.isMotionShared], [0, false, true]);
  });
});

test('a script for a released export runs unchanged on a new one', (context) => {
  const released = path.join(root, 'tests/formats/v2/worm/corrections');
  cpSync(released, path.join(scratch, 'three/released'), { recursive: true });
  return withRenderers(context, ['webgl'], `${released}.boneless`, '', async (call) => {
    const { differing, changed, gone } = await call('released.compareWithReleased', '/three/released/worm.js', '/my%20asset.js');
    assert.deepEqual(gone, []);
    assert.ok(Math.min(...changed) > 0.005 && Math.max(...differing) < 5e-4, `${changed} of the pictures change, and ${differing} differ`);
  });
});
