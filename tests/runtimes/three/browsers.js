// Runs a function of the pages folder in an export's demo, in Chromium or in WebKit.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { after } from 'node:test';
import { json } from 'node:stream/consumers';
import validator from 'gltf-validator';
import { chromium } from 'playwright-core';
import { bake } from '../../cases/models.js';
import { cached, root, run, scratch } from '../../support/programs.js';

export const axolotl = path.join(root, 'resources/samples/axolotl.glb');
export const shared = (name) => path.join(root, '../shared/models', name);
export const needs = (model) => ({ skip: !existsSync(model) && 'The reference models are not at ../shared/models' });
// CTest reports this code as skipped.
process.on('exit', (code) => { process.exitCode = code === 0 && needs(shared('gltf')).skip ? 77 : code; });

/** `fallback` is WebGPURenderer in a browser without WebGPU. */
export const RENDERERS = ['webgl', 'webgpu', 'fallback'];
const CDN = `https://cdn.jsdelivr.net/npm/three@${JSON.parse(readFileSync(path.join(root, 'node_modules/three/package.json'))).version}/`;
const PAGES = '/tests/runtimes/three/pages';

/** The export's folder, once its meshes have passed gltf-validator. */
export async function validExport(model, options) {
  const { folder } = bake(model, '--engine', 'three', '--name', 'my asset', ...options.split(' ').filter(Boolean));
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.glb'))) {
    const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(path.join(folder, file))));
    assert.deepEqual(issues.messages.filter((message) => message.severity === 0), []);
  }
  return folder;
}

/** Serves the demo, its model as /original, and the tests' own folders. Resolves `report` with what a page posts. */
async function serve(model, folder, editPage = (html) => html) {
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') server.emit('report', await json(request));
    const name = decodeURIComponent(new URL(request.url, 'http://127.0.0.1').pathname);
    const base = { node_modules: root, runtimes: root, tests: root, three: scratch, package: scratch }[name.split('/')[1]] ?? folder;
    const file = name === '/original' ? model : path.join(base, name);
    if (!existsSync(file)) return response.writeHead(404).end();
    response.setHeader('Content-Type', { '.js': 'text/javascript', '.html': 'text/html' }[path.extname(file)] ?? 'application/octet-stream');
    response.end(file.endsWith('.html') ? editPage(readFileSync(file, 'utf8')) : readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/my%20asset.html`, report: once(server, 'report') };
}

const launched = cached(() => chromium.launch({
  executablePath: run('which', 'chromium').trim(),
  // Without Vulkan, the device is lost as soon as it draws to a canvas.
  args: ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader', '--use-angle=swiftshader', '--enable-unsafe-swiftshader',
    '--enable-features=Vulkan', '--use-vulkan=swiftshader'],
}));
after(async () => (await launched()).close());

/**
 * Opens the demo in a folder, and gives `use` a function that calls 'MODULE.FUNCTION' there. The page must log no error.
 * The demo's CDN is answered from node_modules.
 */
export async function inChromium({ model, folder, renderer = 'webgl' }, use) {
  const { url } = await serve(model, folder);
  const page = await (await launched()).newPage({ viewport: { width: 320, height: 320 } });
  try {
    const errors = [];
    const failed = new Promise((resolve) => page.on('pageerror', (error) => resolve(errors.push(error.message))));
    page.on('console', (message) => (message.type() === 'error' || /GL_INVALID|THREE\.TSL/.test(message.text())) && errors.push(message.text()));
    await page.route((address) => address.hostname !== '127.0.0.1', (route) => (route.request().url().startsWith(CDN)
      ? route.fulfill({ path: path.join(root, 'node_modules/three', route.request().url().slice(CDN.length)) }) : route.abort()));
    if (renderer === 'fallback') await page.addInitScript(() => delete Navigator.prototype.gpu);
    // Frames that no test asks for would only keep the software driver busy.
    await page.addInitScript(() => Object.defineProperty(globalThis, 'demo', { configurable: true, set(value) {
      value.renderer.setAnimationLoop(null);
      value.scene.getObjectByProperty('isDirectionalLight', true).shadow.mapSize.setScalar(512);
      Object.defineProperty(globalThis, 'demo', { value });
    } }));
    await page.goto(url + (renderer === 'webgl' ? '' : '?webgpu'));
    await Promise.race([page.waitForFunction(() => globalThis.demo, null, { timeout: 120_000, polling: 20 }), failed]);
    assert.deepEqual([...new Set(errors)], []);
    const call = (check, ...values) => page.evaluate(async ([pages, [file, name], list]) =>
      (await import(`${pages}/${file}.js`))[name](...list), [PAGES, check.split('.'), values]);
    assert.equal(await call('stage.rendererInUse'), renderer);
    return await Promise.resolve(use(call)).finally(() => assert.deepEqual([...new Set(errors)], []));
  } finally {
    await page.close();
  }
}

/** Bakes once, and runs `use` under each of these renderers as a test of its own. */
export async function withRenderers(context, renderers, model, options, use) {
  const folder = await validExport(model, options);
  for (const renderer of renderers) await context.test(renderer, () => inChromium({ model, folder, renderer }, (call) => use(call, renderer)));
}

export async function inDemo(model, options, ...request) {
  return inChromium({ model, folder: await validExport(model, options) }, (call) => call(...request));
}

/** Here the demo finds nothing at its CDN's address, and so takes three.js from node_modules. */
export async function inWebKit(model, options, check) {
  const [file, name] = check.split('.');
  const { url, report } = await serve(model, await validExport(model, options), (html) => {
    assert.ok(html.includes(CDN));
    return `${html.replace(CDN, '/unreachable/')}<script>(async () => {
      const send = (body) => fetch('/report', { method: 'POST', body: JSON.stringify(body) });
      addEventListener('unhandledrejection', ({ reason }) => send({ error: String(reason) }));
      while (!globalThis.demo) await new Promise((resolve) => setTimeout(resolve, 50));
      send(await (await import('${PAGES}/${file}.js')).${name}());
    })()</script>`;
  });
  const browser = spawn('/usr/bin/python3', [path.join(root, 'tests/runtimes/three/webkit.py'), url], { stdio: 'ignore', timeout: 120_000 });
  const [result] = await Promise.race([report, once(browser, 'exit').then(() => [{ error: 'WebKit ended without a result.' }])]);
  browser.kill();
  assert.equal(result.error, undefined);
  return result;
}
