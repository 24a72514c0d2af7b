// Holds Godot's pictures of exports against its pictures of their sources, in all three renderers.

import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { boneless, read, root, sample, write } from '../../support/programs.js';
import { leapingBox } from '../../cases/models.js';
import { sheetModel } from '../../support/sheet_model.js';
import { blendModel, blends, placement } from './blends.js';
import { GodotProject, RENDERERS, Stage } from './godot_project.js';
import { TOLERANCE, assertAlike, mismatchesOf } from './pictures.js';

// All exports share one project, and the samples one folder.
const project = new GodotProject('pictures');
const stage = new Stage();
const checks = new Map();

function alike(name, drawn, references, tolerance) {
  const pictures = [drawn, references].map((ids) => stage.picture(...[ids].flat()));
  checks.set(name, (renderer) => assertAlike(`${renderer} ${name}`, ...pictures, tolerance));
}

function exported(folder, options, properties) {
  const manifest = project.bake(folder, ...options);
  stage.aim(manifest.bounds);
  return { manifest, id: stage.add(`${folder}/${manifest.name}.tscn`, properties) };
}

function source(file, bytes) {
  project.addReference(file, bytes);
  return stage.add(file);
}

const sampleSource = (name) => source(`${name}.glb`, readFileSync(path.join(root, `resources/samples/${name}.glb`)));

/** Godot cannot play point caches or parts, so it draws the pose that the command line works out from the source. */
function posedSource(name, options, values = sample(name, options)) {
  const file = `${name}${options.replace(/\W+/g, '_')}.obj`;
  boneless('pose', values, '--out', project.pathOf(file));
  return shownPose(file);
}

function shownPose(file) {
  project.write(`${file}.import`, '[remap]\nimporter="wavefront_obj"\nimporter_version=1\n[params]\n' +
    'generate_lods=false\ngenerate_shadow_mesh=false\ngenerate_tangents=false\nforce_disable_mesh_compression=true\n');
  const points = read(project.pathOf(file)).match(/^v .*/gm).map((line) => line.split(' ').slice(1, 4).map(Number));
  const extreme = (pick) => points.reduce((a, b) => a.map((value, axis) => pick(value, b[axis])));
  stage.aim({ min: extreme(Math.min), max: extreme(Math.max) });
  return stage.add(file);
}

function hold(id, reference, clip, seconds) {
  stage.invoke(id, 'play', 0, clip, 0, seconds);
  stage.do('animate', reference, clip, seconds);
}

const sheet = (name, traits, options) => [write(`${name}.gltf`, sheetModel(traits)), ...options.split(' ')];
const plainSheet = source('plain.gltf', sheetModel({ isPlain: true }));

// Every material setting, and the calls that choose a clip and a time.
{
  const { id, manifest } = exported('skin', sheet('skin', {}, '--mode skin --encoding packed --normals tangent'));
  hold(id, plainSheet, 'bow', 0.21);
  alike('skin, packed, with every material setting', id, plainSheet);

  const right = stage.picture(id);
  stage.do('animate', plainSheet, 'bow', 0.21 - 2 / 30);
  const early = stage.picture(plainSheet);
  checks.set('a pose two frames off fails in every measure', (renderer) =>
    assert.deepEqual(Object.keys(mismatchesOf(`${renderer} wrong`, right, early)), Object.keys(TOLERANCE)));

  stage.invoke(id, 'play', 0, 'twist', 2, 0.1);
  stage.invoke(id, '_process', 0.915);
  stage.do('animate', plainSheet, 'twist', 0.93);
  alike('play, at a speed and past the loop', id, plainSheet);
  stage.invoke(id, 'play', 0, 'twist', 0, 0.93);
  stage.invoke(id, 'cross_fade', 0, 'bow', 0.5);
  alike('cross_fade, as it starts', id, plainSheet);
  stage.invoke(id, '_process', 1.15);
  stage.do('animate', plainSheet, 'bow', 0.15);
  alike('cross_fade, once it is over', id, plainSheet);

  stage.aim(manifest.bounds, true);
  stage.picture(id);
  stage.invoke(id, '_process', 0.1);
  stage.do('animate', plainSheet, 'bow', 0.25);
  alike('a lamp\'s shadow follows the motion', id, plainSheet);

  const maps = manifest.materials.flatMap((material) => [material.base_color_map, material.normal_map]).filter(Boolean);
  const mipmaps = maps.map((map) => stage.do('inspect', `res://skin/${map}`, 'it.get_image().has_mipmaps()'));
  checks.set('maps have mipmaps', () => assert.deepEqual(mipmaps.map(({ result }) => result), maps.map(() => true)));
}

// The other modes and encodings. One patch is enough for them, and each material costs a shader.
for (const [name, traits, options] of [
  ['absolute', { isRigid: true }, '--mode absolute --encoding float'],
  ['relative', { isRigid: true }, '--mode relative --encoding half'],
  ['rigid', { isRigid: true }, '--mode rigid --encoding rgba'],
  ['corrections', { hasMorph: true }, '--mode skin --exr'],
  ['linked', {}, '--mode skin --encoding rgba'],
]) {
  const edit = (document) => document.meshes.flatMap(({ primitives }) => primitives).forEach((primitive) => { primitive.material = traits.isRigid ? 0 : 8; });
  const { id } = exported(name, sheet(name, { ...traits, isPlain: true, edit }, `${options} --normals tangent --clip bow`));
  const reference = source(`${name}.gltf`, sheetModel({ ...traits, isPlain: true, edit }));
  hold(id, reference, 'bow', 0.68);
  alike(options, id, reference);
}

// The posing pass. Each instance of a crowd has one of the blends, and comes before the camera in turn.
{
  const cases = Object.entries(blends);
  // The fade that ends comes first, so that another instance takes over its pose.
  const inOrder = cases.toReversed();
  const { id } = exported('blends', [write('blends.gltf', blendModel()), '--mode', 'skin'], { count: cases.length, instance_culling: false });
  project.addReference('blends.gltf', blendModel());
  inOrder.forEach(([, [calls]], index) => calls.forEach(([call, ...values]) => stage.invoke(id, call, index, ...values)));
  stage.picture(id);
  stage.invoke(id, '_process', 0.5);
  const references = cases.map(([name, [, mix]], shown) => {
    const reference = stage.add('blends.gltf');
    inOrder.forEach((each, index) => stage.invoke(id, 'place', index, placement(0, each === cases[shown] ? 0 : -100, 0)));
    stage.do('mix', reference, ...mix);
    alike(`${name}, against an AnimationTree`, id, reference);
    return reference;
  });

  const single = stage.add('blends/blends.tscn');
  for (const [call, ...values] of cases[0][1][0]) stage.invoke(single, call, 0, ...values);
  stage.invoke(single, '_process', 0.5);
  alike('a cross-fade of one character', single, references[0]);
  stage.invoke(single, 'set', 'posing_pass', false);
  const pictures = [single, references[0]].map((each) => stage.picture(each));
  checks.set('without the pass, that fade fails', (renderer) => assert.ok(mismatchesOf(`${renderer} no pass`, ...pictures).silhouette));
}

// Uneven frames.
{
  const { id } = exported('leap', [leapingBox()]);
  const options = '--time 0.411';
  stage.invoke(id, 'play', 0, 'leap', 0, 0.411);
  stage.do('whiten', id);
  alike('just after a step', id, posedSource('leap', options, [leapingBox(), ...options.split(' ')]));
}

// A MultiMesh, and LODs.
{
  const references = [sampleSource('axolotl'), stage.add('axolotl.glb'), stage.add('axolotl.glb')];
  const { id, manifest } = exported('samples', sample('axolotl', '--lods 1'), { lod_distance: 1000 });
  hold(id, references[0], 'Swim', 0.31);
  alike('the axolotl', id, references[0]);

  const far = stage.add('samples/axolotl.tscn', { lod_distance: 0.01 });
  stage.invoke(far, 'play', 0, 'Swim', 0, 0.31);
  alike('its LOD', far, references[0], { silhouette: 0.05, colour: 0.25, shadow: 0.1 });
  const [full, coarse] = [id, far].map((each) => stage.picture(each) && stage.do('triangles'));
  checks.set('the LOD is drawn in place of the full mesh', () => assert.ok(coarse.result < 0.7 * full.result, `${coarse.result} of ${full.result}`));

  const crowd = stage.add('samples/axolotl.tscn', { count: 3, lod_distance: 1000 });
  const stride = manifest.bounds.max[0] - manifest.bounds.min[0];
  ['Walk', 'Idle', 'Swim'].forEach((clip, index) => {
    const [cosine, sine] = [Math.cos(index), Math.sin(index)];
    const turned = `=Transform3D(${[cosine, 0, sine, 0, 1, 0, -sine, 0, cosine, (index - 1) * stride, 0, 0]})`;
    stage.invoke(crowd, 'place', index, turned);
    stage.invoke(crowd, 'play', index, clip, 0, 0.2 + 0.2 * index);
    stage.invoke(references[index], 'set_transform', turned);
    stage.do('animate', references[index], clip, 0.2 + 0.2 * index);
  });
  alike('a MultiMesh, each instance with its own place, clip and time', crowd, references);
}

// Zones, on a baked outfit and on one that keeps its skeleton.
{
  const reference = sampleSource('outfit');
  const { id, manifest } = exported('samples', sample('outfit'));
  const skeletal = exported('samples', sample('outfit', '--mode skeletal --name skeletal')).id;
  hold(id, reference, 'wave', 0.5);
  hold(skeletal, reference, 'wave', 0.5);
  stage.do('animate', skeletal, '', 0.5);
  const garments = manifest.paint.layers.slice(1);
  for (const worn of [garments, garments.slice(0, 1)]) {
    const names = worn.map(({ name }) => name);
    stage.do('conceal', reference, garments.filter((garment) => !worn.includes(garment)).flatMap(({ objects }) => objects));
    for (const [name, each] of [['the outfit', id], ['the skeletal outfit', skeletal]]) {
      stage.invoke(each, 'wear', 0, names);
      alike(`${name}, wearing ${names.join(' and ')}`, each, reference);
    }
  }
}

// Caches and parts.
for (const [name, options, calls, inWind] of [
  ['banner', '--time 0.7', (clip) => [['play', clip, 0, 0.7]]],
  ['collapse', '--time 1.2', (clip) => [['play', clip, 0, 1.2]]],
  ['pistol', '--clip fire --time 0.05 --set hammer=0.3', () => [['set_parameter', 'hammer', 0.3], ['trigger', 'fire']]],
  ['arm', '--time 3.1 --set energy=1.4 --seed 77', () => [['set_parameter', 'energy', 1.4], ['set_seed', 77]]],
  // It stands turned by a quarter, so the wind and its place are other ones in its own axes.
  ['tree', '--time 2.3 --seed 5 --wind 0,0,2.5,1 --place 0.5,0,1', () => [['set_seed', 5]], '=Transform3D(0, 0, 1, 0, 1, 0, -1, 0, 0, 1, 0, -0.5)'],
]) {
  const { id, manifest } = exported('samples', sample(name));
  if (inWind) stage.invoke(id, 'set_wind', '=Vector3(1, 0, 0)', 2.5, 1);
  for (const [call, ...values] of calls(manifest.clips[0].name)) stage.invoke(id, call, 0, ...values);
  stage.invoke(id, '_process', Number(options.match(/--time (\S+)/)[1]));
  stage.do('whiten', id);
  const reference = posedSource(name, options);
  if (manifest.materials.some((material) => material.two_sided)) stage.do('inspect', reference, '[it.material_override.set_cull_mode(2), it.set_cast_shadows_setting(2)]');
  if (inWind) [id, reference].forEach((each) => stage.invoke(each, 'set_transform', inWind));
  alike(`the ${name}`, id, reference);
}

// A liquid and sprites between two frames, against meshes with vertex colours.
for (const name of ['splash', 'sparks']) {
  // Sparks are nearly all outline, in which the default budget's millimetre would show.
  const { id, manifest } = exported('samples', name === 'sparks' ? sample(name, '--max-error 0.1mm') : sample(name));
  stage.invoke(id, 'play', 0, 'Scene', 0, 0.64);
  stage.do('whiten', id);
  const reference = posedSource(name, '--time 0.64');
  stage.do('inspect', reference, '[it.material_override.set_flag(1, true), it.material_override.set_flag(2, true)]');
  if (name === 'sparks') {
    stage.do('inspect', reference, '[it.material_override.set_shading_mode(0), it.set_cast_shadows_setting(0)]');
    stage.do('inspect', id, 'it.get_child(0, true).set_cast_shadows_setting(0)');
    // A pose's sprites face +Z. These turn to that side from an instance that faces away from it.
    const middle = (manifest.bounds.min[1] + manifest.bounds.max[1]) / 2;
    stage.do('look', `=Vector3(${[3.5, middle, 0]})`, `=Vector3(${[0, middle, 0]})`, 20);
    [id, reference].forEach((each) => stage.invoke(each, 'set_transform', '=Transform3D(0, 0, 1, 0, 1, 0, -1, 0, 0, 0, 0, 0)'));
  }
  alike(`the ${name}`, id, reference, name === 'sparks' ? { ...TOLERANCE, shadow: null } : undefined);
}

// An export of the released format 2, as it was written.
{
  const worm = path.join(root, 'tests/formats/v2/worm');
  cpSync(path.join(worm, 'zones'), project.pathOf('released'), { recursive: true });
  cpSync(path.join(worm, 'poses/zones-bow.obj'), project.pathOf('released.obj'));
  const [id, reference] = [stage.add('released/worm.tscn'), shownPose('released.obj')];
  stage.invoke(id, 'play', 0, 'bow', 0, 0.15);
  stage.do('whiten', id);
  // That release shades by Lambert's model.
  stage.do('inspect', reference, 'it.material_override.set_diffuse_mode(1)');
  alike('a released export', id, reference);
}

test('godot: imports every export without an error or a warning', () => project.import());

for (const renderer of RENDERERS) {
  test(`godot: ${renderer}`, async (context) => {
    // While pipelines compile, the depth prepass of Forward+ leaves holes in any mesh, references too. See docs/godot.md.
    project.write('override.cfg', `[rendering]\ndriver/depth_prepass/enable=${renderer !== 'forward_plus'}\n`);
    const complaints = project.perform(stage, '--rendering-method', renderer);
    await context.test('gives no error or warning', () => assert.deepEqual(complaints, []));
    for (const [name, check] of checks) await context.test(name, () => check(renderer));
  });
}
