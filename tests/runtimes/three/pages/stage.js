// The modules of this folder run inside an exported demo page. This one takes the page over.

import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

export const { asset, crowd, scene, camera, renderer } = globalThis.demo;
renderer.setAnimationLoop(null);
// Shadows on the demo's dark ground are too faint to count.
scene.background.set(0x9098a0);

export const rendererInUse = () => (renderer.isWebGLRenderer ? 'webgl' : renderer.backend.isWebGPUBackend ? 'webgpu' : 'fallback');

export async function loadOriginal() {
  const gltf = await new GLTFLoader().loadAsync('/original');
  gltf.scene.traverse((object) => Object.assign(object, { castShadow: true, receiveShadow: true, frustumCulled: false }));
  const mixer = new THREE.AnimationMixer(gltf.scene);
  const pose = (number, seconds) => {
    mixer.stopAllAction().clipAction(gltf.animations[number]).play();
    mixer.setTime(seconds);
    gltf.scene.updateMatrixWorld();
  };
  return { original: gltf.scene, pose, mixer, animations: gltf.animations };
}

const canvas = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d', { willReadFrequently: true });

export async function picture(draw = () => renderer.render(scene, camera), drawer = renderer) {
  // WebGPURenderer updates shadows and skeletons once in a frame.
  if (!drawer.isWebGLRenderer) await new Promise(requestAnimationFrame);
  draw();
  canvas.reset();
  canvas.drawImage(drawer.domElement, 0, 0);
  return canvas.getImageData(0, 0, innerWidth, innerHeight).data;
}

export async function pixelsOf(target, shown = scene) {
  const { width, height } = target;
  renderer.setRenderTarget(target);
  renderer.render(shown, camera);
  renderer.setRenderTarget(null);
  if (!renderer.isWebGLRenderer) return renderer.readRenderTargetPixelsAsync(target, 0, 0, width, height);
  const pixels = new (target.texture.type === THREE.FloatType ? Float32Array : Uint8Array)(4 * width * height);
  renderer.readRenderTargetPixels(target, 0, 0, width, height, pixels);
  return pixels;
}

export const differingShare = (a, b) => a.filter((value, index) => Math.abs(value - b[index]) > 12).length / (0.75 * a.length);
