// Characters that share one motion texture, and clips that are fitted to another skeleton.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { GltfWriter, pngOf } from '../support/gltf_writer.js';
import { assertNear, boneless, program, read, scratch, write } from '../support/programs.js';
import { bake, distanceBetween, freshFolder, poseOf, refusalOf, turnAboutZ } from './models.js';

const add = (a, b) => a.map((value, axis) => value + b[axis]);
const inverse = ([x, y, z, w]) => [-x, -y, -z, w];
const times = ([x, y, z, w], [X, Y, Z, W]) =>
  [w * X + x * W + y * Z - z * Y, w * Y - x * Z + y * W + z * X, w * Z + x * Y - y * X + z * W, w * W - x * X - y * Y - z * Z];
const rotate = (turn, vector) => times(times(turn, [...vector, 0]), inverse(turn)).slice(0, 3);
const cosine = (degrees) => Math.cos((degrees * Math.PI) / 180);
const STILL = [0, 0, 0, 1];
const ROLLED = [0, Math.SQRT1_2, 0, Math.SQRT1_2];

/** A figure with one leg. It stands on the ground, with its ankle 0.1 above. */
const bonesOf = ({ leg = 0.4, shin = leg, spine = 0.3, prefix = '' }) => [
  ['hips', -1, [0, 0.1 + leg + shin, 0]], ['thigh', 0, [0, 0, 0.1]], ['shin', 1, [0, -leg, 0]], ['foot', 2, [0, -shin, 0]],
  ['chest', 0, [0, spine, 0]], ['head', 4, [0, 0.2, 0]],
].map(([name, parent, offset]) => ({ name: prefix + name, parent, offset }));

/** It crouches and bows while it travels by 1.25 legs, and its foot stays level with the ground. */
function crouch({ leg = 0.4, shin = leg, depth = 60 }, share) {
  const degrees = depth * share;
  return {
    hips: [1.25 * (leg + shin) * share, 0.1 + leg * cosine(degrees) + shin * cosine(degrees / 2), 0],
    turns: [0, degrees, -1.5 * degrees, degrees / 2, -degrees / 2, degrees / 3].map(turnAboutZ),
  };
}

function jointsIn(bones, { hips, turns }) {
  const joints = [];
  bones.forEach(({ parent, offset }, index) => joints.push(parent < 0 ? { place: hips, turn: turns[index] }
    : { place: add(joints[parent].place, rotate(joints[parent].turn, offset)), turn: times(joints[parent].turn, turns[index]) }));
  return joints;
}

/** A triangle on each bone, and then a hat. */
function pointsIn(build, pose) {
  const { girth = 0.05 } = build;
  const corners = [[girth, 0, 0], [0, 2 * girth, 0], [0, 0, 3 * girth]];
  const joints = jointsIn(bonesOf(build), pose);
  const hat = corners.map((corner) => add(corner, [0, 4 * girth, 0]));
  const placed = ({ place, turn }, points) => points.map((point) => add(place, rotate(turn, point)));
  return { skin: joints.flatMap((joint) => placed(joint, corners)), hat: placed(joints[5], hat), corners };
}

/** `axes` turns each bone's own axes, `bound` is how far into the crouch it rests, and `clip` names its one clip. */
function figure(name, build = {}) {
  const { axes = STILL, bound = 0, clip, color = 1, reversed = false, girth = 0.05 } = build;
  const bones = bonesOf(build);
  const rest = crouch(build, bound);
  rest.hips[0] = 0;
  const local = (index, turn) => times(times(index === 0 ? STILL : inverse(axes), turn), axes);
  const writer = new GltfWriter();
  const order = reversed ? [5, 4, 3, 2, 1, 0] : [0, 1, 2, 3, 4, 5];
  const { skin, corners } = pointsIn(build, rest);
  const unbinding = ({ place, turn }) => {
    const back = inverse(times(turn, axes));
    return [...[[1, 0, 0], [0, 1, 0], [0, 0, 1]].flatMap((axis) => [...rotate(back, axis), 0]), ...rotate(back, place).map((value) => -value), 1];
  };
  const joints = jointsIn(bones, rest);
  const meshOf = (points, more) => ({ primitives: [{ material: 0, attributes: {
    POSITION: writer.accessor(points), TEXCOORD_0: writer.accessor(points.map(([x, y]) => [x, y])), ...more,
  } }] });
  return write(`${name}.gltf`, writer.text({
    scenes: [{ nodes: [0, 7] }],
    nodes: [
      ...bones.map((bone, index) => ({
        name: bone.name, rotation: local(index, rest.turns[index]), translation: index === 0 ? rest.hips : rotate(inverse(axes), bone.offset),
        children: [[1, 4], [2], [3], undefined, [5], [6]][index],
      })),
      { name: 'Hat', mesh: 1, translation: rotate(inverse(axes), [0, 4 * girth, 0]), rotation: inverse(axes) },
      { name: 'Body', mesh: 0, skin: 0 },
    ],
    meshes: [meshOf(skin, {
      JOINTS_0: writer.accessor(skin.map((_, vertex) => [order.indexOf(Math.floor(vertex / 3)), 0, 0, 0]), Uint16Array),
      WEIGHTS_0: writer.accessor(skin.map(() => [1, 0, 0, 0])),
    }), meshOf(corners, {})],
    skins: [{ joints: order, inverseBindMatrices: writer.accessor(order.map((index) => unbinding(joints[index]))) }],
    materials: [{ name: `${name}_paint`, pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: { paint: pngOf(2, () => [color, 0, 0, 1]) },
    animations: clip && [writer.animation(clip, 1, [[0, 'translation', (share) => crouch(build, share).hips],
      ...bones.map((_, index) => [index, 'rotation', (share) => local(index, crouch(build, share).turns[index])])])],
  }));
}

function assertCrouches(subject, build, tolerance, ...options) {
  for (const share of [0.2, 1]) {
    const { skin, hat } = pointsIn(build, crouch(build, share));
    assertNear([distanceBetween(poseOf(subject, share, ...options).points, [...skin, ...hat])], [0], tolerance);
  }
}

const BUILDS = {
  lead: { clip: 'crouch' },
  stout: { girth: 0.09, color: 0.5, reversed: true, bound: 0.5 },
  turned: { girth: 0.03, color: 0.2, axes: turnAboutZ(90), clip: 'crouch' },
};
const FILES = Object.fromEntries(Object.entries(BUILDS).map(([name, build]) => [name, figure(name, build)]));
const { lead, stout, turned } = FILES;

const share = (folder, ...values) => JSON.parse(boneless('bake', ...values, '--share-motion', '--out', folder, '--json'));
const manifestPath = (folder, name, engine = 'generic') => path.join(folder, name, engine, `${name}.boneless.json`);
const filesIn = (folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => statSync(path.join(folder, file)).isFile()).sort();
const contentsOf = (folder) => filesIn(folder).map((file) => [file, readFileSync(path.join(folder, file))]);
const texturesIn = (folder) => filesIn(folder).filter((file) => file.includes('_motion.'));
const codesOf = (report) => report.problems.map(({ code }) => code);

test('characters of other meshes, bind poses, axes and joint order play from one texture', () => {
  const folder = freshFolder();
  const reports = share(folder, lead, stout, turned, '--engine', 'generic', '--engine', 'godot', '--capsules', '--socket', 'Hat');
  const [texture, ...others] = texturesIn(folder);
  assert.deepEqual(others, [`${texture}.import`]);
  assert.deepEqual(reports.flatMap(codesOf), []);
  boneless('verify', folder);
  for (const [name, build] of Object.entries(BUILDS)) {
    assertCrouches(path.join(folder, name, 'generic'), build, 2e-3);
    const manifest = JSON.parse(read(manifestPath(folder, name, 'godot')));
    assert.equal(manifest.texture.file, `../../${texture}`);
    assert.deepEqual(manifest.objects.names, ['Body', 'Hat']);
    assert.deepEqual(manifest.materials.map((material) => material.name), [`${name}_paint`]);
    assert.deepEqual(readFileSync(path.join(folder, name, 'godot', `${name}_map0.png`)), pngOf(2, () => [build.color ?? 1, 0, 0, 1]));
    assertNear(manifest.sockets[0].positions.slice(0, 3), [0, 1.4 + 4 * (build.girth ?? 0.05), 0]);
    assert.ok(manifest.capsules.length > 0);
  }
  const mix = ['--mix', 'crouch:1:0.5:chest'];
  const exact = poseOf(turned, 0, ...mix).points;
  assertNear([distanceBetween(poseOf(path.join(folder, 'turned/generic'), 0, ...mix).points, exact)], [0], 2e-3);
});

test('the clips may come from a file, and the characters from projects', () => {
  const folder = freshFolder();
  const project = path.join(scratch, 'dressed.boneless');
  boneless('new', turned, '--out', project, '--name', 'dressed', '--layer', 'Hat', '--look', 'bare=Body');
  const reports = share(folder, stout, project, '--clips-from', lead, '--loop', 'lead=once');
  assert.deepEqual(reports.map(codesOf), [[], ['own_clips_left_out', 'bone_axes_differ']]);
  assertCrouches(path.join(folder, 'stout/generic'), BUILDS.stout, 2e-3);
  assertCrouches(path.join(folder, 'dressed/generic'), BUILDS.turned, 2e-3);
  assert.equal(poseOf(path.join(folder, 'dressed/generic'), 0, '--show', 'bare').triangles.length, 6);
});

function projectOf(name, ...values) {
  const file = path.join(scratch, `${name}.boneless`);
  boneless('new', ...values, '--out', file, '--force');
  return file;
}

test('a project that lists characters exports what the command line does', () => {
  const options = ['--capsules', '--socket', 'Hat', '--lods', '1', '--scale', '2', '--engine', 'godot'];
  const project = projectOf('cast', lead, stout, turned, '--share-motion', ...options);
  assert.deepEqual(JSON.parse(read(project)).share_motion, ['stout.gltf', 'turned.gltf']);
  assert.deepEqual(JSON.parse(boneless('info', project, '--json')).share_motion, [stout, turned]);
  const [byFlags, byProject] = [freshFolder(), freshFolder()];
  share(byFlags, lead, stout, turned, ...options);
  const reports = JSON.parse(boneless('bake', project, '--out', byProject, '--json'));
  assert.deepEqual(reports.map(({ name }) => name), Object.keys(BUILDS));
  assert.deepEqual(contentsOf(byProject), contentsOf(byFlags));
});

test('a listed project keeps its own settings, is baked once, and is watched for changes', () => {
  const hatless = projectOf('hatless', stout, '--show', 'Body');
  const project = projectOf('pair', lead, hatless, '--share-motion', '--capsules');
  const folder = freshFolder();
  const depfile = path.join(scratch, 'pair.d');
  const again = () => JSON.parse(boneless('bake', hatless, project, turned, '--out', folder, '--json', '--depfile', depfile));
  assert.deepEqual(again().map(({ name, capsules }) => [name, capsules > 0]), [['lead', true], ['stout', false], ['turned', false]]);
  assert.deepEqual(texturesIn(folder).map((file) => path.dirname(file)), ['.', 'turned/generic']);
  assert.equal(poseOf(path.join(folder, 'stout/generic'), 0).triangles.length, 6);
  assert.ok([hatless, stout].every((file) => read(depfile).includes(file)));

  projectOf('hatless', stout);
  assert.deepEqual(again().map(({ skipped }) => skipped), [false, false, true]);
  assertCrouches(path.join(folder, 'stout/generic'), BUILDS.stout, 2e-3);
});

test('a character that joins gets the others\' clip numbers, and one that leaves is reported', () => {
  const folder = freshFolder();
  const clips = ['a', 'b'].flatMap((name) => ['--clips-from', write(`${name}.gltf`, read(lead))]);
  share(folder, lead, stout, ...clips, '--clip', 'b', '--clip', 'a');
  const reports = share(folder, lead, turned, ...clips);
  for (const name of ['lead', 'turned'])
    assert.deepEqual(JSON.parse(read(manifestPath(folder, name))).clips.map((clip) => [clip.name, clip.number]), [['crouch', 2], ['a', 1], ['b', 0]]);
  assert.deepEqual(reports[0].problems.filter(({ code }) => code === 'export_is_stale').flatMap(({ names }) => names), [path.join(folder, 'stout/generic')]);
});

test('a list that cannot be baked is refused by the file at fault', () => {
  const folder = path.join(freshFolder(), 'none');
  const unwritten = path.join(scratch, 'unwritten.boneless');
  assert.match(refusalOf('new', lead, figure('tall', { leg: 0.45 }), '--share-motion', '--out', unwritten), /tall.*other proportions/);
  assert.equal(spawnSync(program, ['new', lead, stout, '--out', unwritten]).status, 2);

  const gone = path.join(scratch, 'gone.gltf');
  cpSync(stout, gone);
  const inner = projectOf('inner', turned, gone, '--share-motion');
  assert.match(refusalOf('bake', lead, inner, '--share-motion', '--out', folder), /inner\.boneless.*characters of its own/);
  const outer = projectOf('outer', lead, projectOf('orphan', gone), '--share-motion');
  rmSync(gone);
  assert.match(refusalOf('bake', outer, '--out', folder), /orphan\.boneless: .*gone\.gltf/);
  assert.match(refusalOf('bake', inner, '--out', folder), /gone\.gltf/);
  assert.ok(!existsSync(folder) && !existsSync(unwritten));
});

test('a clip that only has the name of a shared one is reported', () => {
  const reports = share(freshFolder(), lead, figure('shallow', { clip: 'crouch', depth: 20 }));
  assert.deepEqual(reports.map(codesOf), [[], ['own_clips_left_out']]);
});

test('sharing again is skipped or gives the same bytes, and a failure changes nothing', () => {
  const folder = freshFolder();
  const again = (...options) => share(folder, lead, stout, '--engine', 'godot', ...options).map(({ skipped }) => skipped);
  again();
  const before = contentsOf(folder);
  assert.deepEqual(again(), [true, true]);
  for (const file of texturesIn(folder)) {
    rmSync(path.join(folder, file));
    assert.deepEqual(again(), [false, false]);
  }
  assert.deepEqual(contentsOf(folder), before);

  writeFileSync(path.join(folder, 'stout/godot/stout_lod1.glb'), 'mine');
  const blocked = contentsOf(folder);
  assert.match(refusalOf('bake', lead, stout, '--share-motion', '--out', folder, '--engine', 'godot', '--fps', '7', '--lods', '1'), /in the way/);
  assert.deepEqual(contentsOf(folder), blocked);
});

test('a texture stays for as long as some export uses it', () => {
  const folder = freshFolder();
  boneless('bake', lead, stout, '--out', folder);
  share(folder, lead, stout);
  assert.equal(texturesIn(folder).length, 1);
  share(folder, lead, turned);
  assert.equal(texturesIn(folder).length, 2);
  boneless('verify', folder);
  share(folder, lead, stout, turned);
  assert.equal(texturesIn(folder).length, 1);
  assert.ok(codesOf(share(folder, lead, stout, turned, '--engine', 'three', '--fps', '7')[0]).includes('shared_texture_changed'));
  assert.equal(spawnSync(program, ['verify', folder]).status, 3);
});

test('a manifest cannot have another file deleted, or name a texture elsewhere', () => {
  const folder = freshFolder();
  share(folder, lead, stout);
  const [texture] = texturesIn(folder);
  const file = manifestPath(folder, 'lead');
  writeFileSync(path.join(folder, 'notes.txt'), 'mine');
  writeFileSync(file, read(file).replace(texture, 'notes.txt'));
  share(folder, lead, stout);
  assert.ok(existsSync(path.join(folder, 'notes.txt')));
  boneless('bake', lead, '--out', path.dirname(file));
  assert.ok(existsSync(path.join(folder, texture)));

  const other = manifestPath(folder, 'stout');
  writeFileSync(other, read(other).replace(texture, `../${texture}`));
  assert.match(refusalOf('verify', other), /without a folder/);
});

test('what cannot share is refused, and nothing is written', () => {
  const folder = path.join(freshFolder(), 'none');
  const refusal = (...values) => refusalOf('bake', ...values, '--share-motion', '--out', folder);
  assert.match(refusal(lead, figure('lanky', { leg: 0.45 })), /lanky.*other proportions.*"shin".*--clips-from/);
  assert.match(refusal(lead, figure('alien', { prefix: 'x' })), /alien.*skeleton is not/);
  assert.match(refusal(stout, lead), /no clips/);
  assert.match(refusal(lead, stout, '--mode', 'relative'), /Choose the skin mode/);
  assert.match(refusal(lead, write('LEAD.gltf', read(lead))), /also named "LEAD"/);
  assert.ok(!existsSync(folder));
});

test('whole characters in one export are told apart by looks', () => {
  const { folder } = bake(lead, '--garment', stout, '--look', 'thin=Body,Hat', '--look', 'wide=Body 2,Hat 2');
  assertCrouches(folder, BUILDS.lead, 2e-3, '--show', 'thin');
  assertCrouches(folder, BUILDS.stout, 2e-3, '--show', 'wide');
});

for (const [title, build] of Object.entries({
  'longer legs and a shorter spine': { leg: 0.7, spine: 0.2 },
  'a long thigh and a short shin': { leg: 0.6, shin: 0.3 },
  'shorter legs, bound in another pose': { leg: 0.25, bound: 0.4 },
  'shorter legs, bound a little bent': { leg: 0.25, bound: 0.1 },
  'other bone axes': { axes: turnAboutZ(90) },
  'other bone axes, bound in another pose': { axes: turnAboutZ(90), bound: 0.5 },
  'rolled bones and longer legs': { axes: ROLLED, leg: 0.6 },
})) {
  test(`clips fit a skeleton with ${title}`, () => {
    assertCrouches(figure('fitted', build), build, 1e-4, '--clips-from', lead);
  });
}
