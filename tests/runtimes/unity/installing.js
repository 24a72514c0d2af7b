// Drops exports into a project, which compiles and restarts its scripts as Unity would.

import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { boneless, cached, read, root, run, scratch, write } from '../../support/programs.js';
import { assemblies, beside, filesIn, mcs, packageSource } from './compiler.js';

const released = path.join(root, 'tests/formats/v2/worm/four-weights');
const PACKAGE = 'Packages/com.boneless.runtime';
const within = (project, name) => path.join(scratch, project, name);

const fresh = cached(() => {
  const folder = path.join(scratch, 'worm');
  boneless('bake', `${released}.boneless`, '--engine', 'unity', '--name', 'worm', '--out', folder);
  return folder;
});

function compile(project) {
  const options = within(project, 'Assets/csc.rsp');
  const program = mcs(within(project, 'build/game.exe'), assemblies(within(project, 'build'), within(project, PACKAGE)), '-define:UNITY_EDITOR',
    existsSync(options) ? `@${options}` : [], beside('OlderGame.cs'), filesIn(within(project, 'Assets'), '.cs'));
  return (folder = project) => run('env', '-C', within(folder, ''), 'mono', program);
}

/** Before the install, with only its export's own scripts. */
const firstStart = cached(() => compile(projectWith('first', fresh())));

function projectWith(project, folder) {
  cpSync(folder, within(project, 'Assets/worm'), { recursive: true });
  return project;
}

test('unity: an export installs the package, and a game from before it runs alike at every step', () => {
  const expected = compile(projectWith('released', released))();
  assert.match(expected, /player tap\n/);
  const project = projectWith('upgraded', released);
  projectWith(project, fresh());
  write(`${project}/Assets/csc.rsp`, '-define:OWN');
  const sorted = (text) => text.split('\n').sort();
  const playsAlike = (start) => assert.deepEqual(sorted(start(project)), sorted(expected));

  playsAlike(firstStart());
  for (const file of filesIn(packageSource, '').filter((each) => statSync(each).isFile()))
    assert.equal(read(within(project, `${PACKAGE}/${path.relative(packageSource, file)}`)), read(file));
  assert.equal(read(within(project, 'Assets/csc.rsp')), '-define:OWN');

  playsAlike(compile(project));
  assert.equal(read(within(project, 'Assets/csc.rsp')), '-define:OWN\n-define:BONELESS_PACKAGE\n');
  assert.ok(!existsSync(within(project, 'Assets/worm/worm.prefab')));

  playsAlike(compile(project));
  assert.equal(read(within(project, 'Assets/csc.rsp')), '-define:OWN\n-define:BONELESS_PACKAGE\n');
  assert.ok(existsSync(within(project, 'Assets/worm/worm.prefab')));
});

test('unity: the package replaces an older one, but neither the same nor a newer one', () => {
  const { version } = JSON.parse(read(path.join(packageSource, 'package.json')));
  assert.equal(JSON.parse(read(path.join(fresh(), 'worm.boneless-package.json'))).version, version);
  for (const [place, present, isReplaced] of [[PACKAGE, '0.0.10', true], [PACKAGE, version, false], [PACKAGE, '10.0.0-pre.1', false],
    ['Library/PackageCache/com.boneless.runtime', '10.0.0', false]]) {
    rmSync(within('versions', ''), { recursive: true, force: true });
    projectWith('versions', fresh());
    write(`versions/${place}/package.json`, JSON.stringify({ version: present }));
    const [gone, meta] = [write(`versions/${place}/Runtime/Gone.cs`, ''), write(`versions/${place}/Runtime/Manifest.cs.meta`, 'guid: kept')];
    firstStart()('versions');
    assert.deepEqual([existsSync(within('versions', `${PACKAGE}/Runtime/Manifest.cs`)), existsSync(gone), read(meta)], [isReplaced, !isReplaced, 'guid: kept'], present);
  }
});

test('unity: a damaged package is reported, and nothing of it is written', () => {
  const project = projectWith('damaged', fresh());
  const files = [{ path: 'package.json', text: '{}' }, { path: '../astray.cs', text: '' }];
  for (const text of ['{"version": "9.0.0", "fi', JSON.stringify({ version: '9.0.0', files })]) {
    write(`${project}/Assets/worm/worm.boneless-package.json`, text);
    assert.match(firstStart()(project), /worm.boneless-package.json is missing or damaged/);
    assert.deepEqual(readdirSync(within(project, '')), ['Assets']);
  }
});
