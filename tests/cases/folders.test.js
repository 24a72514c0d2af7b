// Exporting again into a folder that a game already uses.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { boneless, program, read, sample, scratch } from '../support/programs.js';
import { bake, boxes, freshFolder, keysAt, refusalOf, turnAboutZ } from './models.js';

const swing = (degrees) => [[0, 'rotation', keysAt(9, (key) => turnAboutZ(degrees * key))]];
const model = boxes('hero', { Death_A: swing(1), Idle: swing(2), Run: swing(3) });
const numbersOf = ({ clips }) => Object.fromEntries(clips.map(({ name, number }) => [name, number]));
const contentsOf = (folder) => Object.fromEntries(readdirSync(folder, { withFileTypes: true }).map((entry) =>
  [entry.name, (entry.isDirectory() ? contentsOf : readFileSync)(path.join(folder, entry.name))]));

test('numbers that only the folder holds are warned of, and the flags in the warning put them into a project', () => {
  const { folder } = bake(model, '--clip', 'Idle', '--clip', 'Run');
  const again = bake(model, '--out', folder);
  assert.deepEqual(numbersOf(again), { Death_A: 2, Idle: 0, Run: 1 });
  const flags = [...again.warnings.join().matchAll(/(--number) "([^"]+)"/g)].flatMap((match) => match.slice(1));
  const project = path.join(scratch, 'hero.boneless');
  boneless('new', model, ...flags, '--out', project);
  assert.deepEqual(numbersOf(bake(project)), numbersOf(again));
  assert.deepEqual(bake(project, '--out', folder).warnings, []);
  assert.deepEqual(numbersOf(bake(project, '--rename', 'Run=Dash')), { Death_A: 2, Idle: 0, Dash: 1 });
  assert.match(bake(project, '--out', folder, '--number', 'Run=7').warnings.join(), /"Run" other numbers/);
  assert.match(refusalOf('bake', project, '--out', folder, '--number', 'Run=0'), /a number of its own/);
});

test('a second engine moves the first one\'s export, with its numbers and the user\'s edits', () => {
  const { folder } = bake(model, '--clip', 'Run', '--engine', 'godot');
  const edited = `${read(path.join(folder, 'hero.tscn'))}count = 5\n`;
  for (const [name, text] of [['hero.tscn', edited], ['hero.gd.uid', 'uid://b'], ['notes.txt', 'mine']]) writeFileSync(path.join(folder, name), text);
  bake(model, '--out', folder, '--engine', 'three,godot');
  const { hero: { godot, three }, ...others } = contentsOf(folder);
  assert.deepEqual([Object.keys(others), `${godot['hero.tscn']}`, `${godot['hero.gd.uid']}`], [['notes.txt'], edited, 'uid://b']);
  for (const each of [godot, three]) assert.equal(numbersOf(JSON.parse(each['hero.boneless.json'])).Run, 0);
  assert.match(bake(model, '--out', folder, '--engine', 'godot').warnings.join(), /no longer updated/);
});

test('the read-me escapes a name without changing it', () => {
  assert.match(read(path.join(bake(model).folder, 'hero.README.md')), /\| Death\\_A \|/);
});

test('replacing another model\'s export gives a warning, and replacing an edited model\'s does not', () => {
  const { folder } = bake(boxes('A/model', { a: swing(1) }));
  assert.deepEqual(bake(boxes('A/model', { a: swing(2) }), '--out', folder).warnings, []);
  assert.match(bake(boxes('B/model', { a: swing(3) }), '--out', folder).warnings.join(), /another model, .*A.model\.gltf/);
});

test('when the second engine fails, the first one\'s export stays as it was, and the cause is named', () => {
  const folder = freshFolder();
  const options = ['bake', ...sample('axolotl'), '--out', folder, '--engine', 'generic,unity', '--clip', 'Idle', '--size', 'tight'];
  boneless(...options);
  const before = contentsOf(folder);
  // Only Unity's FBX file is larger than the process may write.
  const limit = before.axolotl.unity['axolotl.fbx'].length - 1;
  assert.ok(Object.values(before.axolotl.generic).every(({ length }) => length < limit));
  const { status, stderr } = spawnSync('sh', ['-c', `trap '' XFSZ; exec prlimit --fsize=${limit} "$@"`, '-', program, ...options, '--encoding', 'float'], { encoding: 'utf8' });
  assert.equal(status, 1);
  assert.match(stderr, /axolotl\.fbx.*File too large/);
  assert.deepEqual(contentsOf(folder), before);
});

test('a rename that changes only case keeps the files, where both names are one file', () => {
  const { folder } = bake(model, '--name', 'Hero');
  // Links give each file the second name that a disk which ignores case would.
  for (const name of readdirSync(folder)) symlinkSync(name, path.join(folder, name.replace('Hero', 'hero')));
  const { textures: [{ file }] } = bake(model, '--name', 'hero', '--out', folder);
  assert.ok(existsSync(path.join(folder, file)));
  boneless('verify', path.join(folder, 'hero.boneless.json'));
});
