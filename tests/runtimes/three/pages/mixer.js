// Holds the vertices that the GPU draws against three.js's own AnimationMixer on the original model.

import * as THREE from 'three';
import { asset, loadOriginal, pixelsOf, renderer } from './stage.js';

const { count } = asset.levels[0].geometry.attributes.position;

/** It draws each vertex's position into the pixel of that number. */
async function probeMaterial() {
  if (renderer.isWebGLRenderer) {
    return new THREE.ShaderMaterial({
      vertexShader: `varying vec4 place;
        void main() {
          #include <begin_vertex>
          place = vec4(transformed, 1.0);
          gl_Position = vec4((float(gl_VertexID) + 0.5) / float(${count / 2}) - 1.0, 0.0, 0.0, 1.0);
          gl_PointSize = 1.0;
        }`,
      fragmentShader: 'varying vec4 place; void main() { gl_FragColor = place; }',
    });
  }
  const { NodeMaterial, TSL: { float, modelViewProjection, positionLocal, vec4, vertexIndex } } = await import('three/webgpu');
  const vertexNode = vec4(float(vertexIndex).add(0.5).div(count / 2).sub(1), 0, 0, 1).add(modelViewProjection.mul(1e-20));
  return Object.assign(new NodeMaterial(), { vertexNode, fragmentNode: vec4(positionLocal, 1) });
}

/** Gives a function that reads a model's vertices. Those that are not drawn are null. */
async function probeOf(model) {
  const stage = Object.assign(new THREE.Scene(), { overrideMaterial: await probeMaterial() }).add(model);
  const target = new THREE.WebGLRenderTarget(count, 1, { type: THREE.FloatType, depthBuffer: false });
  model.traverse((object) => Object.assign(object, { frustumCulled: false }, object.isMesh && { isMesh: false, isPoints: true }));
  return async () => {
    const pixels = await pixelsOf(target, stage);
    return Array.from({ length: count }, (_, at) => (pixels[4 * at + 3] === 1 && pixels[4 * at + 1] !== 0 ? new THREE.Vector3().fromArray(pixels, 4 * at) : null));
  };
}

/**
 * For each way to mix two clips, the worst distance of a vertex and of the socket `tip` from the mixer's, as shares of the model's size.
 * `bone` masks the layer, and `tip` hangs from `tipBone`.
 */
export async function compareMixes({ base, over, bone, tipBone, isCrowd }) {
  const { original, mixer, animations } = await loadOriginal();
  const model = isCrowd ? Object.assign(asset.createCrowd(1), { pixelError: 0 }) : asset.createMesh();
  if (asset.manifest.objects) model.show(0, asset.manifest.objects.names);
  const drawn = await probeOf(model);
  const nodeOf = (name) => original.getObjectByName(THREE.PropertyBinding.sanitizeNodeName(name));
  const mixed = (...actions) => {
    mixer.stopAllAction();
    for (const [clip, time, weight] of actions) Object.assign(mixer.clipAction(clip).play(), { time, weight });
    mixer.update(0);
    original.updateMatrixWorld();
    return original.getObjectsByProperty('isMesh', true).flatMap((mesh) => Array.from({ length: mesh.geometry.attributes.position.count },
      (_, vertex) => mesh.getVertexPosition(vertex, new THREE.Vector3()).applyMatrix4(mesh.matrixWorld)));
  };
  const [first, second] = [base, over].map((name) => THREE.AnimationClip.findByName(animations, name));
  const [early, late] = [0.3, 0.4];

  // An export orders its vertices anew. Each is paired with the original's that stays nearest to it in both clips.
  model.seek(0, base, early);
  const [inFirst, trueFirst] = [await drawn(), mixed([first, early, 1])];
  model.seek(0, over, late);
  const [inSecond, trueSecond] = [await drawn(), mixed([second, late, 1])];
  const partners = inFirst.map((place, vertex) => {
    let [partner, least] = [-1, Infinity];
    for (let other = 0; place && other < trueFirst.length; other++) {
      const gap = place.distanceToSquared(trueFirst[other]) + inSecond[vertex].distanceToSquared(trueSecond[other]);
      if (gap < least) [partner, least] = [other, gap];
    }
    return partner;
  });
  const size = new THREE.Box3().setFromPoints(trueFirst).getSize(new THREE.Vector3()).length();
  const gapsTo = async (truth) => ({
    vertex: Math.max(...(await drawn()).map((place, vertex) => place?.distanceTo(truth[partners[vertex]]) ?? 0)) / size,
    socket: new THREE.Vector3().setFromMatrixPosition(model.socketMatrix(0, 'tip')).distanceTo(nodeOf(tipBone).getWorldPosition(new THREE.Vector3())) / size,
  });
  const results = { drawn: partners.filter((partner) => partner >= 0).length / count, steady: await gapsTo(trueSecond) };

  model.seek(0, base, early);
  model.crossFade(0, over, 1, { speed: 0, offset: late });
  model.update(0.4);
  const fading = mixed([first, early, 0.6], [second, late, 0.4]);
  results.fade = await gapsTo(fading);
  model.posing = false;
  results.withoutPass = await gapsTo(fading);
  model.posing = true;

  model.seek(0, base, early);
  model.setLayer(0, 0, over, { bone, weight: 0.8, speed: 0, offset: late });
  const isMasked = (track) => nodeOf(bone).getObjectByName(track.name.replace(/\.\w+$/, '')) !== undefined;
  const part = (clip, inside) => new THREE.AnimationClip('', clip.duration, clip.tracks.filter((track) => isMasked(track) === inside));
  results.layer = await gapsTo(mixed([part(first, false), early, 1], [part(first, true), early, 0.2], [part(second, true), late, 0.8]));

  model.clearLayer(0, 0);
  model.setLayer(0, 1, over, { additive: true, weight: 0.7, speed: 0, offset: late });
  results.additive = await gapsTo(mixed([first, early, 1], [THREE.AnimationUtils.makeClipAdditive(second.clone()), late, 0.7]));

  model.clearLayer(0, 1);
  model.play(0, base);
  model.blend(0, base, over, 0.3);
  model.update(0.25 * THREE.MathUtils.lerp(asset.clip(base).period, asset.clip(over).period, 0.3));
  results.blend = await gapsTo(mixed([first, 0.25 * asset.clip(base).period, 0.7], [second, 0.25 * asset.clip(over).period, 0.3]));
  return results;
}
