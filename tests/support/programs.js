// Runs programs for the tests, in a scratch folder that goes when they end.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const program = path.resolve(process.env.BONELESS ?? path.join(root, 'build/bin/boneless'));
export const scratch = mkdtempSync(path.join(tmpdir(), 'boneless-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export const read = (file) => readFileSync(file, 'utf8');

export function write(name, text) {
  const file = path.join(scratch, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

export function run(command, ...values) {
  const { status, signal, error, stdout, stderr } = spawnSync(command, values.flat(), { cwd: root, encoding: 'utf8' });
  assert.equal(status, 0, `${command} ${values.flat().join(' ')}\n${error ?? signal ?? stdout + stderr}`);
  return stdout;
}

export const boneless = (...values) => run(program, ...values);

export function cached(make) {
  const made = new Map();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key);
}

export function assertNear(actual, expected, tolerance = 1e-4) {
  const isNear = actual.length === expected.length && actual.every((value, index) => Math.abs(value - expected[index]) <= tolerance);
  assert.ok(isNear, `[${actual}] is not [${expected}]`);
}

export const sample = (name, options = '') => [path.join(root, `resources/samples/${name}.boneless`), ...options.split(' ').filter(Boolean)];
