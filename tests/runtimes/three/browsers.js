// Runs a function of page.js in an export's demo, in Chromium or in WebKit.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import validator from 'gltf-validator';
import { chromium } from 'playwright-core';
import { bake } from '../../cases/models.js';
import { root, run, scratch } from '../../support/programs.js';

const PAGE = '/tests/runtimes/three/page.js';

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
async function serve(model, folder, script = '') {
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') server.emit('report', await json(request));
    const name = decodeURIComponent(new URL(request.url, 'http://127.0.0.1').pathname);
    const base = { node_modules: root, tests: root, three: scratch, package: scratch }[name.split('/')[1]] ?? folder;
    const file = name === '/original' ? model : path.join(base, name);
    if (!existsSync(file)) return response.writeHead(404).end();
    response.setHeader('Content-Type', { '.js': 'text/javascript', '.html': 'text/html' }[path.extname(file)] ?? 'application/octet-stream');
    response.end(file.endsWith('.html') ? readFileSync(file) + script : readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/my%20asset.html`, report: once(server, 'report') };
}

/** `errors` are those that the page logged or threw. */
export async function inChromiumWithErrors(model, options, check, ...values) {
  const { url } = await serve(model, await validExport(model, options));
  const args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
  const browser = await chromium.launch({ executablePath: run('which', 'chromium').trim(), args });
  try {
    const page = await browser.newPage({ viewport: { width: 320, height: 320 } });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => (message.type() === 'error' || message.text().includes('GL_INVALID')) && errors.push(message.text()));
    await page.goto(url);
    await page.waitForFunction(() => globalThis.demo, null, { timeout: 120_000 });
    return { result: await page.evaluate(async ([file, name, list]) => (await import(file))[name](...list), [PAGE, check, values]), errors };
  } finally {
    await browser.close();
  }
}

export async function inDemo(...request) {
  const { result, errors } = await inChromiumWithErrors(...request);
  assert.deepEqual(errors, []);
  return result;
}

export async function inWebKit(model, options, check) {
  const { url, report } = await serve(model, await validExport(model, options), `<script type="module">
    const send = (body) => fetch('/report', { method: 'POST', body: JSON.stringify(body) });
    addEventListener('error', ({ message }) => send({ error: message }));
    while (!globalThis.demo) await new Promise((resolve) => setTimeout(resolve, 50));
    send(await import('${PAGE}').then((page) => page.${check}()).catch((error) => ({ error: String(error) })));
  </script>`);
  const browser = spawn('/usr/bin/python3', [path.join(root, 'tests/runtimes/three/webkit.py'), url], { stdio: 'ignore', timeout: 120_000 });
  const [result] = await Promise.race([report, once(browser, 'exit').then(() => [{ error: 'WebKit ended without a result.' }])]);
  browser.kill();
  assert.equal(result.error, undefined);
  return result;
}
