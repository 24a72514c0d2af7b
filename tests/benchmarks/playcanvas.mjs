// node playcanvas.mjs FOLDER IN.glb OUT: PlayCanvas's converter on a null device. FOLDER holds its node_modules.

import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const [folder, input, output] = process.argv.slice(2);
const fromPackage = (file) => import(pathToFileURL(path.join(folder, 'node_modules/playcanvas', file)));
const pc = await fromPackage('build/playcanvas/src/index.js');
const { convertToVat } = await fromPackage('scripts/esm/vat/vat-converter.mjs');

const canvas = { id: 'null', width: 1, height: 1, getBoundingClientRect: () => ({ width: 1, height: 1 }) };
const app = new pc.AppBase(canvas);
app.init(Object.assign(new pc.AppOptions(), {
  graphicsDevice: new pc.NullGraphicsDevice(canvas),
  componentSystems: [pc.RenderComponentSystem],
  resourceHandlers: [pc.ContainerHandler, pc.RenderHandler],
}));
const bytes = readFileSync(input);
const contents = bytes.buffer.slice(bytes.byteOffset, bytes.byteOffset + bytes.length);
const asset = new pc.Asset('model', 'container', { url: 'model.glb', contents });
await new Promise((resolve, reject) => {
  asset.once('load', resolve);
  asset.once('error', reject);
  app.assets.add(asset);
  app.assets.load(asset);
});
writeFileSync(output, new Uint8Array(await convertToVat(app, asset.resource, { fps: 30, embedAlbedo: false })));
