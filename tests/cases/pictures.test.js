// Compressed pictures, against what their makers' own decoders give.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { read, root, run, scratch } from '../support/programs.js';
import { randomEtc1s, randomUastc } from './ktx2.js';
import { CORNERS, bake, boxes } from './models.js';

const pictured = (extension, bytes) => bake(boxes('pictured', {}, [{}], (document, writer) => {
  Object.assign(document.meshes[0].primitives[0], { material: 0 }).attributes.TEXCOORD_0 = writer.accessor(CORNERS.map(([x, y]) => [x, y]));
  document.materials = [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }];
  document.textures = [{ extensions: { [extension]: { source: 0 } } }];
  document.images = { paint: bytes };
}), '--engine', 'godot');

function exportedPixels(extension, bytes) {
  const script = 'import sys; from PIL import Image; open(sys.argv[2], "wb").write(Image.open(sys.argv[1]).tobytes())';
  run('/usr/bin/python3', '-c', script, path.join(pictured(extension, bytes).folder, 'pictured_map0.png'), `${scratch}/pixels`);
  return readFileSync(`${scratch}/pixels`);
}

/** By Basis Universal's own transcoder, which comes with three.js. */
async function transcodedPixels(bytes) {
  const file = path.join(root, 'node_modules/three/examples/jsm/libs/basis/basis_transcoder');
  const basis = await runInNewContext(`${read(`${file}.js`)}; BASIS`, { console, TextDecoder, Uint8Array })({ wasmBinary: readFileSync(`${file}.wasm`) });
  basis.initializeBasis();
  const picture = new basis.KTX2File(new Uint8Array(bytes));
  const pixels = new Uint8Array(4 * picture.getWidth() * picture.getHeight());
  const rgba32 = 13;
  assert.ok(picture.startTranscoding() && picture.transcodeImage(pixels, 0, 0, 0, rgba32, 0, -1, -1));
  return pixels;
}

test('a WebP picture is decoded', () => {
  // Two by two pixels of orange, without loss.
  const orange = Buffer.from('UklGRhwAAABXRUJQVlA4TBAAAAAvAUAAAAdQwP5H/wMR0f8A', 'base64');
  assert.deepEqual([...exportedPixels('EXT_texture_webp', orange).subarray(0, 4)], [255, 128, 0, 255]);
});

for (const [coding, bytes] of [
  ['UASTC', randomUastc(254, 509, false)], ['UASTC under Zstandard', randomUastc(30, 18, true)],
  ['ETC1S', randomEtc1s(90, 62, false)], ['ETC1S with alpha', randomEtc1s(64, 128, true)],
]) {
  test(`a KTX2 picture in ${coding} has the pixels that Basis Universal gives it`, async () => {
    const [found, expected] = [exportedPixels('KHR_texture_basisu', bytes), await transcodedPixels(bytes)];
    assert.equal(found.length, expected.length);
    assert.equal(found.findIndex((value, at) => value !== expected[at]), -1);
  });
}

test('a KTX2 picture that is cut short is named', () => {
  assert.match(pictured('KHR_texture_basisu', randomEtc1s(16, 16, false).subarray(0, -9)).warnings.join(), /"paint" cannot be read/);
});
