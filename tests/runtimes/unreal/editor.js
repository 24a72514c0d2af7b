// Projects and editor sessions of the stand-in for Unreal's Python.

import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync } from 'node:fs';
import path from 'node:path';
import { bake } from '../../cases/models.js';
import { cached, read, root, run, scratch } from '../../support/programs.js';
import { everyFile, exportsFor, stub } from '../exports.js';

export const exportOf = (key) => exportsFor('unreal')[key];
export const scriptOf = (key) => exportOf(key).files('.py')[0];

export function newProject({ hasCode = false } = {}) {
  const project = mkdtempSync(path.join(scratch, 'project-'));
  if (hasCode) mkdirSync(path.join(project, 'Source'));
  return project;
}

/** stubs/unreal.py lists the steps. */
export function session(project, ...steps) {
  const output = path.join(project, 'session.json');
  run('/usr/bin/python3', stub('unreal.py'), project, output, steps);
  return JSON.parse(read(output));
}

/** A project with C++ into which every export has been imported, and then imported again from the menu. */
export const fullProject = cached(() => {
  const project = newProject({ hasCode: true });
  const result = session(project, ...everyFile('unreal', '.py'), 'menu');
  assert.deepEqual(result.errors, []);
  return { ...result, project };
});

/** The folders of one project's export, as it was released and as it is today. */
export const worm = {
  released: path.join(root, 'tests/formats/v2/worm/influence-table'),
  today: cached(() => bake(`${worm.released}.boneless`).folder),
};

/** An instance, and each of its parents up to the material. */
export const lineOf = (assets, at) => (at ? [assets[at], ...lineOf(assets, assets[at].parent)] : []);
export const nodesOf = (owner, kind) => owner.nodes.filter((node) => node.kind === `MaterialExpression${kind}`);
