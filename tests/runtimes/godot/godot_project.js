// Runs the real Godot on a project in the scratch folder. tools/install-godot provides it.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { boneless, read, root, scratch } from '../../support/programs.js';

export const godot = process.env.GODOT ?? path.join(root, 'build/godot/godot');
export const RENDERERS = ['forward_plus', 'mobile', 'gl_compatibility'];

// Godot keeps its settings and caches here, so that no run depends on the user's.
for (const kind of ['CONFIG', 'DATA']) process.env[`XDG_${kind}_HOME`] = path.join(scratch, 'home', kind);
// Mesa would spend far longer optimising each shader than the few small pictures take to draw.
process.env.GALLIVM_PERF = 'nopt';

// What Godot says of Xvfb, whatever the project holds.
const ABOUT_THE_DISPLAY = /V-Sync mode/;

export class GodotProject {
  constructor(name) {
    this.folder = path.join(scratch, name);
    cpSync(path.join(root, 'tests/runtimes/godot/project'), this.folder, { recursive: true });
  }

  pathOf(file) {
    return path.join(this.folder, file);
  }

  write(file, text) {
    writeFileSync(this.pathOf(file), text);
  }

  /** Returns the manifest. */
  bake(folder, ...options) {
    const { name } = JSON.parse(boneless('bake', ...options, '--engine', 'godot', '--out', this.pathOf(folder), '--json'));
    return JSON.parse(read(this.pathOf(`${folder}/${name}.boneless.json`)));
  }

  /** Godot's own playback is the reference, and its key optimiser would move it. */
  addReference(file, bytes) {
    this.write(file, bytes);
    this.write(`${file}.import`, '[remap]\nimporter="scene"\nimporter_version=1\n[params]\nmeshes/generate_lods=false\n' +
      'meshes/ensure_tangents=false\n_subresources={"nodes": {"PATH:AnimationPlayer": {"optimizer/enabled": false}}}\n');
  }

  /** Returns Godot's errors and warnings. */
  complaintsOf(...options) {
    const place = options.includes('--main-pack') ? [] : ['--path', this.folder];
    const { status, signal, error, stdout, stderr } = spawnSync(godot, [...place, '--audio-driver', 'Dummy', ...options],
      { cwd: scratch, encoding: 'utf8', timeout: 600_000 });
    assert.equal(status, 0, `godot ${options.join(' ')}\n${error ?? signal}\n${stdout}${stderr}`);
    return `${stdout}\n${stderr}`.split('\n').filter((line) => /ERROR|WARNING/.test(line) && !ABOUT_THE_DISPLAY.test(line));
  }

  run(...options) {
    assert.deepEqual(this.complaintsOf(...options), []);
  }

  import() {
    this.run('--headless', '--import');
  }

  /** Carries out a Stage's steps, and fills in their results. Only a debugger is told the script analyser's warnings. */
  perform(stage, ...options) {
    const [steps, results] = ['steps', 'results'].map((name) => `${this.folder}-${name}.json`);
    writeFileSync(steps, JSON.stringify(stage.steps.map(({ call }) => call)));
    const complaints = this.complaintsOf(...options, '--debug', '--ignore-error-breaks', '--script', 'res://stage.gd', '--', steps, results);
    JSON.parse(read(results)).forEach((result, index) => { stage.steps[index].result = result; });
    return complaints;
  }
}

/** Gathers calls of stage.gd. Each returns its step, which has a `result` once it is performed. */
export class Stage {
  steps = [];
  #things = 0;

  do(...call) {
    this.steps.push({ call });
    return this.steps.at(-1);
  }

  /** Returns the thing's id. */
  add(file, properties = {}) {
    const id = `thing${this.#things++}`;
    this.do('add', id, `res://${file}`, properties);
    return id;
  }

  invoke(id, method, ...values) {
    return this.do('invoke', id, method, values);
  }

  aim({ min, max }, hasLamp = false) {
    this.do('aim', `=AABB(${[...min, ...max.map((value, axis) => value - min[axis])]})`, hasLamp);
  }

  picture(...ids) {
    return this.do('picture', ids);
  }
}
