// Opens exported demos in headless Chromium, and holds them against three.js playing the original model.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import validator from 'gltf-validator';
import { chromium } from 'playwright-core';
import { root, write } from '../../support/programs.js';
import { sheetModel } from '../../support/sheet_model.js';

const axolotl = path.join(root, 'resources/samples/axolotl.glb');
const shared = (name) => path.join(root, '../shared/models', name);
const needs = (model) => ({ skip: !existsSync(model) && 'The reference models are not at ../shared/models' });
// CTest reports this code as skipped.
process.on('exit', (code) => { process.exitCode = code === 0 && needs(shared('gltf')).skip ? 77 : code; });

async function withExport(model, options, use) {
  const folder = mkdtempSync(path.join(tmpdir(), 'boneless-'));
  try {
    const flags = ['--out', folder, '--engine', 'three', '--name', 'my asset', ...options.split(' ').filter(Boolean)];
    execFileSync(path.join(root, 'build/bin/boneless'), ['bake', model, ...flags], { stdio: 'pipe' });
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.glb'))) {
      const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(path.join(folder, file))));
      assert.deepEqual(issues.messages.filter((message) => message.severity === 0), []);
    }
    await use?.(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Calls a function of page.js in the demo. Every request is answered from disk, so no server or network is used. */
const inDemo = (model, options, check, ...values) => new Promise((resolve, reject) => withExport(model, options, async (folder) => {
  const executablePath = execFileSync('which', ['chromium']).toString().trim();
  const browser = await chromium.launch({ executablePath, args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] });
  try {
    const page = await browser.newPage({ viewport: { width: 320, height: 320 } });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => (message.type() === 'error' || message.text().includes('GL_INVALID')) && errors.push(message.text()));
    await page.route('**/*', (route) => {
      const name = decodeURIComponent(new URL(route.request().url()).pathname);
      const fromRepository = /^\/(node_modules|tests)\//.test(name);
      return route.fulfill({ path: name === '/original' ? model : path.join(fromRepository ? root : folder, name) });
    });
    await page.goto('https://demo.invalid/my asset.html');
    await page.waitForFunction(() => globalThis.demo, null, { timeout: 120_000 });
    const result = await page.evaluate(async ([name, list]) => (await import('/tests/runtimes/three/page.js'))[name](...list), [check, values]);
    assert.deepEqual(errors, []);
    resolve(result);
  } finally {
    await browser.close();
  }
}).catch(reject));

for (const [model, options] of [
  [axolotl, '--mode skin --lods 1'],
  [axolotl, '--mode skin --encoding float --data-channel 6'],
  [axolotl, '--mode relative --encoding rgba'],
  [axolotl, '--mode absolute --encoding half --normals tangent'],
  [axolotl, '--mode relative --exr'],
  [write('every_material.gltf', sheetModel()), '--normals tangent --clip bow'],
  [shared('gltf/CesiumMan.glb'), ''],
  [shared('gltf/CesiumMilkTruck.glb'), '--mode rigid'],
  [shared('gltf/AnimatedMorphCube.glb'), ''],
]) {
  test(`the demo draws ${path.basename(model)} ${options} as three.js draws the original`, needs(model), async () => {
    const { covered, differing, moved } = await inDemo(model, options, 'compareWithOriginal');
    assert.ok(covered > 0.02, `only ${covered} of the picture shows the model`);
    assert.ok(differing < 0.002, `${differing} of the picture differs`);
    assert.ok(moved > 3 * differing, `${moved} of the picture moves, and ${differing} differs`);
  });
}

test('the runtime gives events, sockets and cross-fades', async () => {
  const result = await inDemo(axolotl, '--event Walk:left@0 --event Walk:right@0.5 --socket tip=tail3', 'useRuntime');
  assert.deepEqual(result.events, ['left', 'right', 'left', 'right', 'left']);
  assert.ok(result.socketGap < 1e-3, `the socket is ${result.socketGap} m from the bone`);
  assert.ok(result.fadeStartGap < 1e-6 && result.fadeEndGap < 1e-3, JSON.stringify(result));
});

test('root motion adds up over loops', async () => {
  const collapse = path.join(root, 'resources/samples/collapse.boneless');
  const { once, twice } = await inDemo(collapse, '--root-motion --loop loop', 'travel');
  assert.ok(once > 0.5 && Math.abs(twice / once - 2) < 1e-3, `${once} m, then ${twice} m`);
});

for (const name of ['gltf/Knight.glb', 'gltf/MorphStressTest.gltf', 'fbx/Female_Dress.fbx', 'collada/RiggedFigure.dae']) {
  test(`the export of ${name} is valid glTF`, needs(shared(name)), () => withExport(shared(name), '--clip 0 --normals tangent --lods 2'));
}

const sample = (name) => path.join(root, 'resources/samples', `${name}.boneless`);

for (const options of ['', '--mode skeletal --lods 1']) {
  test(`the outfit changes in the browser ${options}`, async () => {
    const { holes, changed, culled } = await inDemo(sample('outfit'), options, 'changeOutfit');
    assert.ok(changed > 0.005, `taking off the jacket changes ${changed} of the picture`);
    assert.ok(culled > 0.01, `the zones hide ${culled} of the picture`);
    assert.ok(holes < 1e-4, `${holes} of the picture has holes`);
  });
}

for (const [name, request] of [
  ['pistol', { parameters: { hammer: 0.3 }, seed: 0, clip: 'fire', seconds: 0.2 }],
  ['arm', { parameters: { energy: 1.4 }, seed: 77, clip: 'rest', seconds: 3.1 }],
]) {
  test(`the demo plays the parts of ${name} as the command line poses them`, async () => {
    const folder = mkdtempSync(path.join(tmpdir(), 'boneless-'));
    const settings = Object.entries(request.parameters).flatMap(([key, value]) => ['--set', `${key}=${value}`]);
    execFileSync(path.join(root, 'build/bin/boneless'), ['pose', sample(name), ...settings, '--seed', `${request.seed}`,
      '--clip', request.clip, '--time', `${request.seconds}`, '--out', path.join(folder, 'pose.obj')]);
    const obj = readFileSync(path.join(folder, 'pose.obj'), 'utf8');
    rmSync(folder, { recursive: true });
    const { differing, moved } = await inDemo(sample(name), '', 'compareWithPose', obj, request);
    assert.ok(moved > 0.003 && differing < moved / 20, `${moved} of the picture moves, and ${differing} differs`);
  });
}

for (const name of ['gltf/RobotExpressive.glb', 'gltf/InterpolationTest.glb', 'fbx/Female_Dress.fbx']) {
  test(`the skeletal export of ${name} is valid glTF`, needs(shared(name)), () => withExport(shared(name), '--mode skeletal'));
}
