// Culling, LODs, looks and shared shaders, which work alike in every renderer; and the motion vectors of Forward+.

import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { boneless, read, root, sample, write } from '../../support/programs.js';
import { boxes, keysAt } from '../../cases/models.js';
import { blendModel, placement } from './blends.js';
import { GodotProject, Stage } from './godot_project.js';
import { TOLERANCE, assertAlike } from './pictures.js';

const project = new GodotProject('crowd');
const stage = new Stage();
const checks = new Map();
// Of stage.gd's camera: how many pixels a metre covers, a metre away.
const FOCAL_LENGTH = 96 / Math.tan((20 * Math.PI) / 180);
const point = (...numbers) => `=Vector3(${numbers})`;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function drawn(id) {
  return { picture: stage.picture(id), triangles: stage.do('triangles') };
}

const sheet = project.bake('sheet', write('sheet.gltf', blendModel()), '--mode', 'skin', '--encoding', 'half');

// A ring of instances around the camera, of more than are sorted in one frame. Most are fading, so poses come and go too.
{
  const count = 1200;
  const [culled, whole] = [true, false].map((culls) => stage.add('sheet/sheet.tscn', { count, instance_culling: culls }));
  for (const id of [culled, whole]) {
    for (let index = 0; index < count; index++) {
      const angle = (2 * Math.PI * 7 * index) / count;
      stage.invoke(id, 'place', index, placement(150 * Math.sin(angle), 8 * (index % 10) - 36, -150 * Math.cos(angle)));
      stage.invoke(id, 'cross_fade', index, 'twist', index % 3, 0, (index * 0.618) % 1);
    }
    stage.invoke(id, '_process', 0.7);
  }
  const turnTo = (radians) => stage.do('look', point(0, 0, 0), point(Math.sin(radians), 0, -Math.cos(radians)), 200);
  stage.aim({ min: [0, -50, -20], max: [1, -49, -19] });
  turnTo(0);
  const first = [culled, whole].map((id) => drawn(id));
  checks.set('a crowd draws only what is near the view, and looks the same', () => {
    assert.equal(first[1].triangles.result, count * sheet.meshes[0].triangles);
    assert.ok(first[0].triangles.result < first[1].triangles.result / 4, `${first[0].triangles.result}`);
    assert.ok(first[0].picture.result === first[1].picture.result);
  });

  for (const [name, steps] of [['a pan', Array.from({ length: 20 }, (_, frame) => 0.04 * (frame + 1))], ['a cut', [3]]]) {
    stage.picture(culled);
    const last = steps.map((radians) => turnTo(radians) && stage.do('next_picture')).at(-1);
    const wanted = stage.picture(whole);
    checks.set(`no instance is missing right after ${name}`, () => assert.ok(last.result === wanted.result && wanted.result !== first[1].picture.result));
  }

  stage.picture(culled);
  for (const id of [culled, whole]) stage.invoke(id, 'place', 0, placement(2, 0, 20));
  const arrived = [stage.do('next_picture'), stage.picture(whole)];
  checks.set('an instance that is put into view shows at once', () => assert.ok(arrived[0].result === arrived[1].result));
}

// Two instances, on either side of the distance at which the LOD's error covers the allowed pixels.
{
  const { bounds, meshes } = project.bake('axolotl', sample('axolotl', '--lods 1'));
  const [full, coarse] = meshes.map(({ triangles }) => triangles);
  const radius = Math.hypot(...bounds.max.map((value, axis) => value - bounds.min[axis])) / 2;
  const pixels = 0.1;
  const distance = (meshes[1].error * FOCAL_LENGTH) / pixels;
  const id = stage.add('axolotl/axolotl.tscn', { count: 2, pixel_error: pixels });
  stage.invoke(id, 'place', 0, placement(0, 0, -0.9 * distance));
  stage.invoke(id, 'place', 1, placement(0, 0, -1.1 * distance - 2 * radius));
  stage.do('look', point(0, 0, 0), point(0, 0, -1), 1000);
  const counts = [pixels, pixels / 2, 2 * pixels].map((allowed) => stage.invoke(id, 'set', 'pixel_error', allowed) && drawn(id));
  checks.set('each instance has the coarsest LOD within the pixel error', () =>
    assert.deepEqual(counts.map(({ triangles }) => triangles.result), [[full, coarse], [full, full], [coarse, coarse]].map(sum)));
}

// A near instance and a far one in a fade, and another far one with a layer.
{
  const { meshes } = project.bake('distant', sample('axolotl', '--lods 8 --clip Walk --clip Swim'));
  const far = -2 * meshes.at(-1).error * FOCAL_LENGTH;
  const id = stage.add('distant/axolotl.tscn', { count: 3 });
  [far, -3, far].forEach((z, index) => stage.invoke(id, 'place', index, placement(index - 1, 0, z)));
  for (const index of [0, 1]) stage.invoke(id, 'cross_fade', index, 'Swim', 1000);
  stage.invoke(id, 'set_layer', 2, 0, 'Swim');
  stage.do('look', point(0, 0, 0), point(0, 0, -1), 1000);
  stage.picture(id);
  const posed = stage.do('inspect', id, 'str(it._batches.posing_pass.members)');
  checks.set('a fade skips the posing pass where the LOD hides the difference, and a layer never does', () =>
    assert.deepEqual(JSON.parse(posed.result).sort(), [1, 2]));
}

// Three boxes, of which each instance shows its own choice.
{
  const model = boxes('row', { rise: [[1, 'translation', keysAt(31, (key) => [2, key / 30, 0])]] }, [{}, {}, { translation: [4, 0, 0] }]);
  const { bounds, meshes } = project.bake('row', model, '--look', 'ends=box0,box2', '--show', 'box1');
  project.addReference('row.gltf', read(model));
  stage.aim(bounds);
  const id = stage.add('row/row.tscn', { count: 2 });
  const references = [['box0', 'box2'], ['box1']].map((hidden, index) => {
    const reference = stage.add('row.gltf');
    stage.invoke(id, 'place', index, placement(0, 0, 2 * index - 1));
    stage.invoke(id, 'play', index, 'rise', 0, 0.5);
    stage.invoke(reference, 'set_transform', placement(0, 0, 2 * index - 1));
    stage.do('animate', reference, 'rise', 0.5);
    stage.do('conceal', reference, hidden);
    return reference;
  });
  stage.picture(id);
  stage.invoke(id, 'show_objects', 1, ['ends']);
  const { picture, triangles } = drawn(id);
  const wanted = stage.picture(...references);
  checks.set('each instance shows its own objects, and the others cost no triangle', () => {
    assertAlike('looks', picture, wanted, { ...TOLERANCE, colour: 1 });
    assert.equal(triangles.result, meshes[0].triangles);
  });
}

// Another asset of the sheet's kind.
{
  project.bake('short', write('short.gltf', blendModel(({ nodes }) => { nodes[3].translation = [0, 0.5, 0]; })), '--mode', 'skin', '--encoding', 'half', '--clip', 'twist');
  project.bake('unlike', write('unlike.gltf', blendModel()), '--mode', 'relative');
  const shaders = ['sheet', 'short', 'unlike'].map((name) =>
    stage.do('inspect', stage.add(`${name}/${name}.tscn`), 'str(it.get_child(0, true).get_active_material(0).shader.get_instance_id())'));
  checks.set('two assets of one kind share a Shader', () => assert.deepEqual(shaders.map(({ result }) => result === shaders[0].result), [true, true, false]));
}

// Two characters with one motion texture, of which the project has two copies.
{
  const characters = ['lead', 'twin'].map((name) => write(`${name}.gltf`, blendModel()));
  boneless('bake', ...characters, '--share-motion', '--clip', 'twist', '--engine', 'godot', '--out', project.pathOf('cast'));
  cpSync(project.pathOf('cast'), project.pathOf('copy'), { recursive: true });
  const ids = ['cast/lead/godot/lead.tscn', 'copy/twin/godot/twin.tscn', 'sheet.gltf'].map((file) => stage.add(file));
  const textures = ids.slice(0, 2).map((id) =>
    stage.do('inspect', id, 'it.get_child(0, true).get_active_material(0).get_shader_parameter("boneless_motion").resource_path'));
  stage.aim(sheet.bounds);
  stage.invoke(ids[1], 'play', 0, 'twist', 0, 0.7);
  stage.do('animate', ids[2], 'twist', 0.7);
  const pictures = ids.slice(1).map((id) => stage.picture(id));
  checks.set('characters play from one copy of the motion that they share', () => {
    for (const { result } of textures) assert.match(result, /^res:\/\/cast\/[^/]+$/);
    assertAlike('shared motion', ...pictures);
  });
}

// The shader of a released export stands for one that a user wrote against its include.
{
  const worm = path.join(root, 'tests/formats/v2/worm');
  const [{ bounds }] = ['ready', 'own'].map((folder) => project.bake(folder, path.join(worm, 'zones.boneless'), '--name', 'worm'));
  cpSync(path.join(worm, 'zones/worm_cut_out.gdshader'), project.pathOf('own/mine.gdshader'));
  project.write('own/mine.gdshader', read(project.pathOf('own/mine.gdshader')).replace('spatial;', 'spatial;\nrender_mode diffuse_burley;'));
  project.write('own/worm_skin.tres', read(project.pathOf('own/worm_skin.tres')).replace(/worm\w*\.gdshader/, 'mine.gdshader'));
  stage.aim(bounds);
  const pictures = ['own', 'ready'].map((folder) => {
    const id = stage.add(`${folder}/worm.tscn`, { count: 3 });
    [-1000, -0.3, 0.3].forEach((x, index) => {
      stage.invoke(id, 'place', index, placement(x * bounds.max[1], 0, 0));
      stage.invoke(id, 'play', index, 'bow', 0, 0.15 * index);
    });
    return stage.picture(id);
  });
  checks.set('a user\'s shader finds each instance of a crowd', () => assertAlike('own shader', ...pictures));
}

project.addReference('sheet.gltf', blendModel());

test('godot: crowds', async (context) => {
  project.import();
  assert.deepEqual(project.perform(stage, '--rendering-method', 'gl_compatibility'), []);
  for (const [name, check] of checks) await context.test(name, check);
});

test('godot: a node that becomes a crowd before it is drawn leaves no error in the log', () => {
  project.run('--rendering-method', 'mobile', '--script', 'res://recount.gd', '--', 'res://sheet/sheet.tscn');
});

test('godot: motion vectors follow the animation, posed or not, as they do a skeleton', () => {
  const moving = new Stage();
  moving.aim(sheet.bounds);
  const [steady, layered, reference] = ['sheet/sheet.tscn', 'sheet/sheet.tscn', 'sheet.gltf'].map((file) => moving.add(file));
  moving.invoke(steady, 'play', 0, 'twist', 1, 0.35);
  moving.invoke(layered, 'set_layer', 0, 0, 'twist', 1, '', false, 0, 1, 0.35);
  moving.do('mix', reference, [['bow', 0], ['twist', 0.35]], 1, [], false);
  const [wanted, ...found] = [reference, steady, layered].map((id) => moving.do('motion_picture', id, 0.3));
  const still = moving.do('motion_picture', steady, 0);
  project.write('override.cfg', '[rendering]\ndriver/depth_prepass/enable=false\n');
  assert.deepEqual(project.perform(moving, '--rendering-method', 'forward_plus'), []);
  for (const picture of found) assertAlike('motion vectors', picture, wanted);
  assert.throws(() => assertAlike('no motion', still, wanted));
});
