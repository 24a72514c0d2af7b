// Runs the script of Godot exports in Godot.

import assert from 'node:assert/strict';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { cached, read, sample, write } from '../../support/programs.js';
import { exportsFor } from '../exports.js';
import { testRuntime } from '../runtime_tests.js';
import { sheetModel } from '../../support/sheet_model.js';
import { GodotProject, Stage, godot } from './godot_project.js';

const sceneOf = (key, folder = key) => `${folder}/${exportsFor('godot')[key].manifest.name}.tscn`;
const option = (file, key, value) => (folder) => {
  const options = path.join(folder, `${file}.import`);
  writeFileSync(options, `${read(options).replace(new RegExp(`^${key}=.*\n`, 'm'), '')}${key}=${value}\n`);
};

/** Each is the export that is damaged, the damage, and the faults that the import check must name. */
const damages = [
  ['axolotl', option('axolotl_motion.png', 'process/size_limit', 32), /_motion\.png is 32 x \d+ instead of .*Size Limit/],
  ['axolotl', option('axolotl_motion.png', 'mipmaps/generate', true), /has mipmaps.*Generate off/],
  ['axolotl', option('axolotl_motion.png', 'compress/mode', 2), /is compressed.*Lossless/, /has Image format \d+ instead of 5/],
  ['axolotl', option('axolotl_motion.png', 'process/fix_alpha_border', true), /Fix Alpha Border off/],
  ['pistol', (folder) => ['', '.import'].forEach((suffix) => rmSync(path.join(folder, `pistol.glb${suffix}`))), /pistol\.glb is missing/],
  ['pistol', option('pistol.glb', 'nodes/root_scale', '2.0'), /is scaled.*Root Scale/],
  ['arm', (folder) => {
    cpSync(sample('arm')[0].replace(/boneless$/, 'glb'), path.join(folder, 'arm.glb'));
    option('arm.glb', 'meshes/force_disable_compression', false)(folder);
  }, /arm\.glb is compressed.*Force Disable Compression/, ...[1, 2, 3, 4, 5].map((set) => new RegExp(`arm\\.glb lacks UV set ${set}`))],
];

const AWKWARD_CLIPS = ['take.001', 'Rig|Walk [a,b]', 'Run_Loop'];

const imported = cached(() => {
  const project = new GodotProject('runtime');
  for (const [key, { folder }] of Object.entries(exportsFor('godot'))) cpSync(folder, project.pathOf(key), { recursive: true });
  damages.forEach(([key, damage], index) => {
    cpSync(project.pathOf(key), project.pathOf(`damaged${index}`), { recursive: true });
    damage(project.pathOf(`damaged${index}`));
  });
  const edit = ({ animations }) => animations.forEach((animation, index) => { animation.name = AWKWARD_CLIPS[index]; });
  project.bake('named', write('named.gltf', sheetModel({ edit })), '--mode', 'skeletal');
  project.write('hero.gd', '@tool\nextends "res://pistol/pistol.gd"\n');
  project.write('hero.tscn', read(project.pathOf(sceneOf('pistol'))).replace('pistol.gd', 'hero.gd'));
  project.write('sloppy.gd', 'extends Node3D\nfunc _ready() -> void:\n\tvar unused := 1\n');
  project.write('sloppy.tscn', read(project.pathOf('hero.tscn')).replace('hero.gd', 'sloppy.gd'));
  project.import();
  return project;
});

testRuntime({
  engine: 'godot',
  driver: (key) => [godot, '--path', imported().folder, '--headless', '--no-header', '--script', 'res://calls.gd', '--', `res://${sceneOf(key)}`],
  place: (position) => position, turn: (rotation) => rotation, metre: 1,
});

test('godot: the analyser\'s warnings are heard', () => {
  const stage = new Stage();
  stage.add('sloppy.tscn');
  assert.match(imported().perform(stage, '--headless').join('\n'), /"unused" is declared but never used/);
});

test('godot: every export builds, a script may extend its own, and a duplicate has one set of meshes', () => {
  const stage = new Stage();
  const faults = [...Object.keys(exportsFor('godot')).map((key) => sceneOf(key)), 'hero.tscn'].map((scene) => stage.invoke(stage.add(scene), 'import_faults'));
  stage.do('copy', 'twin', stage.add(sceneOf('pistol')));
  const children = stage.do('children', 'twin');
  assert.deepEqual(imported().perform(stage, '--headless'), []);
  assert.deepEqual(faults.flatMap(({ result }) => result), []);
  assert.deepEqual(children.result, ['MeshInstance3D']);
});

test('godot: a skeletal export finds the clips that the importer renamed', () => {
  const stage = new Stage();
  const id = stage.add('named/named.tscn');
  const playing = AWKWARD_CLIPS.map((clip) => stage.invoke(id, 'play', 0, clip) && stage.do('inspect', id, 'it.animation_player.current_animation'));
  assert.deepEqual(imported().perform(stage, '--headless'), []);
  assert.equal(new Set(playing.map(({ result }) => result).filter(Boolean)).size, AWKWARD_CLIPS.length);
});

test('godot: the import check logs each fault once, with its remedy', () => {
  const stage = new Stage();
  const warnings = damages.map(([key], index) => {
    const [first] = [1, 2].map(() => stage.add(sceneOf(key, `damaged${index}`)));
    return stage.invoke(first, '_get_configuration_warnings');
  });
  const log = imported().perform(stage, '--rendering-method', 'mobile').filter((line) => line.includes('Boneless: '));
  damages.forEach(([, , ...expected], index) => {
    assert.equal(warnings[index].result.length, expected.length, `Damage ${index} gave: ${warnings[index].result}`);
    expected.forEach((pattern, fault) => assert.match(warnings[index].result[fault], pattern));
  });
  assert.deepEqual(log, warnings.flatMap(({ result }) => result.map((fault) => `ERROR: Boneless: ${fault}`)));
});
