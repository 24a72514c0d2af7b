// node three_crowd.mjs NAME.boneless.json [COUNT]: the CPU time that a three.js crowd takes in a frame, on a field seen at 1080p.

import { readFileSync } from 'node:fs';
import * as THREE from 'three';
import { BonelessAsset } from '../../runtimes/three/runtime.js';
import { Sorted, Sorter } from '../../runtimes/three/sorting.js';

const manifest = JSON.parse(readFileSync(process.argv[2]));
const count = Number(process.argv[3] ?? 100_000);
const meshes = manifest.meshes.filter(({ layer }) => layer === 0);
const asset = new BonelessAsset(manifest, new THREE.Texture(), meshes.map(() => ({ geometry: new THREE.BufferGeometry(), materials: [] })), '');
const crowd = asset.createCrowd(count);
const [side, step] = [Math.ceil(Math.sqrt(count)), asset.bounds.radius];
for (let index = 0; index < count; index++)
  crowd.setMatrixAt(index, new THREE.Matrix4().makeTranslation((index % side - side / 2) * step, 0, -Math.floor(index / side) * step));
const camera = new THREE.PerspectiveCamera(60, 16 / 9, step / 10, 2 * side * step).translateY(5 * step).translateZ(10 * step).rotateX(-0.2);
camera.updateMatrixWorld();

const sorter = new Sorter(count, asset.bounds, meshes.map(({ error }) => error), meshes.map((_, lod) => lod === 0));
const sorted = new Sorted(count);
const viewpoint = { camera, viewer: camera, world: crowd.matrixWorld, height: 1080, pixelError: 1, margin: 0, maxPoses: count };
const members = { count, looks: crowd._looks.numbers, lookCount: 1, playback: crowd._playback };

function measure(name, frame) {
  const times = Array.from({ length: 100 }, () => {
    const before = process.cpuUsage();
    frame();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  console.log(`| ${name} | ${times.sort((a, b) => a - b)[50].toFixed(2)} |`);
}

console.log(`| ${count} instances | Median ms |\n|---|---|`);
measure('Taking in new matrices', () => {
  crowd.instanceMatrix.needsUpdate = true;
  crowd._sendPlaces(null);
  sorter.place(crowd.instanceMatrix.array);
});
measure('update()', () => crowd.update(1 / 60));
measure('Culling and LODs, for one camera', () => sorter.sort(viewpoint, members, sorted));
console.log(`\nAt each LOD: ${meshes.map((_, lod) => sorted.spans[4 * lod + 1] + sorted.spans[4 * lod + 3]).join(', ')}`);
