// Holds pictures of the demo against each other, and against the original model.

import * as THREE from 'three';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutlinePass } from 'three/addons/postprocessing/OutlinePass.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { asset, camera, crowd, differingShare, loadOriginal, picture, pixelsOf, renderer, scene } from './stage.js';

/** Shares of the picture, shadows included. */
export async function compareWithOriginal() {
  const { original, pose } = await loadOriginal();
  scene.add(original);
  crowd.pixelError = 0;
  const show = (object) => {
    for (const candidate of [crowd, original]) candidate.visible = candidate === object;
    return picture();
  };
  const clip = asset.clips.at(-1);
  const pairs = [];
  for (const share of [0.2, 0.55]) {
    const seconds = (Math.round(share * (clip.frames - 1)) / (clip.frames - 1)) * clip.duration;
    pose(clip.number, seconds);
    crowd.play(0, clip.name);
    crowd.update(seconds + (clip.loop === 'loop' ? clip.period : 0));
    pairs.push([await show(crowd), await show(original)]);
  }
  return {
    covered: differingShare(pairs[0][0], await show(null)),
    differing: Math.max(...pairs.map((pair) => differingShare(...pair))),
    moved: differingShare(pairs[0][0], pairs[1][0]),
  };
}

export async function useRuntime() {
  const { original, pose } = await loadOriginal();
  const events = [];
  const listen = (event) => events.push(event.name);
  crowd.addEventListener('clipevent', listen);
  crowd.play(0, 'Walk');
  for (let step = 0; step < 24; step++) crowd.update(0.1);
  crowd.removeEventListener('clipevent', listen);

  const socket = () => new THREE.Vector3().setFromMatrixPosition(crowd.socketMatrix(0, 'tip'));
  const gapToBone = (clip, seconds) => {
    pose(asset.clip(clip).number, seconds);
    return socket().distanceTo(original.getObjectByName('tail3').getWorldPosition(new THREE.Vector3()));
  };
  const socketGap = gapToBone('Walk', 2.4);
  const before = socket();
  crowd.crossFade(0, 'Swim', 0.2);
  const fadeStartGap = socket().distanceTo(before);
  crowd.update(0.3);
  return { events, socketGap, fadeStartGap, fadeEndGap: gapToBone('Swim', 0.3) };
}

export function travel() {
  crowd.play(0, 0);
  const [once, twice] = [1, 2].map(() => {
    crowd.update(asset.clips[0].period + 1e-5);
    return crowd.rootMotion(0).length();
  });
  return { once, twice };
}

/** Shares of the picture that change as the demo's own controls take the jacket off, and as zones are switched off. */
export async function changeOutfit() {
  const hide = (masks) => (crowd.isInstancedMesh ? crowd.hideZones(0, masks) : crowd.hideZones(masks));
  // SwiftShader's multisampling lets specks of covered skin through, and covered skin shades the cloth around it.
  const target = new THREE.WebGLRenderTarget(innerWidth, innerHeight);
  const picture = () => pixelsOf(target);
  scene.traverse((object) => Object.assign(object, { receiveShadow: false }));
  const dressed = await picture();
  hide(asset.layers.map(() => 0));
  const holes = differingShare(dressed, await picture());
  document.querySelector('input[value=jacket]').click();
  const changed = await picture();
  hide(asset.layers.map(({ name }) => (name === 'jacket' ? 0xffffffff : 0)));
  const holesAfter = differingShare(changed, await picture());
  hide(asset.masksFor(asset.garments).map((mask, layer) => (layer === 0 ? mask : 0xffffffff)));
  const culled = await picture();
  hide(asset.masksFor([]));
  return { holes: Math.max(holes, holesAfter), changed: differingShare(dressed, changed), culled: differingShare(culled, await picture()) };
}

/** Holds the demo against a pose from the command line, both in one plain material. */
export async function compareWithPose(obj, { parameters, seed, clip, seconds, inWind }) {
  const posed = new OBJLoader().parse(obj).children[0];
  Object.assign(posed, { material: new THREE.MeshNormalMaterial(), castShadow: true, visible: false });
  crowd.material = crowd.material.map(() => crowd.animateMaterial(new THREE.MeshNormalMaterial()));
  scene.add(posed);
  // Turned by a quarter, the model has the wind along its own Z.
  for (const model of inWind ? [posed, crowd] : []) model.applyMatrix4(new THREE.Matrix4().makeRotationY(Math.PI / 2).setPosition(1, 0, -0.5));
  const before = await picture();
  if (inWind) (await import('/my%20asset.js')).setWind(new THREE.Vector3(1, 0, 0), 2.5, 1);
  for (const [name, value] of Object.entries(parameters)) crowd.setParameter(0, name, value);
  crowd.setSeed(0, seed);
  crowd.time = 0;
  crowd.trigger(0, clip);
  crowd.update(seconds);
  const after = await picture();
  [crowd.visible, posed.visible] = [false, true];
  return { differing: differingShare(after, await picture()), moved: differingShare(before, after) };
}

/** The same for a liquid or sprites, with their colours. A pose's sprites face +Z, so both are turned to a camera on +X. */
export async function compareWithStream(obj, seconds) {
  const posed = new OBJLoader().parse(obj).children[0];
  const material = Object.assign(new crowd.material[0].constructor().copy(crowd.material[0]), { vertexColors: true, map: null, alphaTest: 0 });
  Object.assign(crowd.material[0], { map: null, alphaTest: 0, needsUpdate: true });
  Object.assign(posed, { material, visible: false });
  Object.assign(crowd, { castShadow: false, receiveShadow: false });
  const { center, radius } = asset.levels[0].geometry.boundingSphere;
  camera.position.set(2.5 * radius, center.y, 0);
  camera.lookAt(0, center.y, 0);
  for (const model of [posed, crowd]) model.rotateY(Math.PI / 2);
  scene.add(posed);
  crowd.seek(0, 0, seconds - 0.1);
  const before = await picture();
  crowd.seek(0, 0, seconds);
  const after = await picture();
  [crowd.visible, posed.visible] = [false, true];
  return { differing: differingShare(after, await picture()), moved: differingShare(before, after) };
}

/** For each pass: the export against the original in one pose, and against itself in another. */
export async function compareOverrides() {
  const { original, pose } = await loadOriginal();
  scene.add(original);
  const outline = new OutlinePass(new THREE.Vector2(innerWidth, innerHeight), scene, camera);
  const composer = new EffectComposer(renderer);
  for (const pass of [new RenderPass(scene, camera, new THREE.MeshBasicMaterial({ color: 0 })), outline, new OutputPass()]) composer.addPass(pass);
  const normals = new THREE.MeshNormalMaterial();
  const passes = {
    normals: () => {
      scene.overrideMaterial = normals;
      renderer.render(scene, camera);
      scene.overrideMaterial = null;
    },
    outline: () => composer.render(),
  };
  const clip = asset.clips.at(-1);
  if (!renderer.isWebGLRenderer) delete passes.outline;
  const results = {};
  for (const [name, draw] of Object.entries(passes)) {
    const shown = (object, share) => {
      for (const candidate of [crowd, original]) candidate.visible = candidate === object;
      outline.selectedObjects = [object];
      pose(clip.number, share * clip.duration);
      crowd.seek(0, clip.name, share * clip.duration);
      return picture(draw);
    };
    const [first, truth, later] = [await shown(crowd, 0.2), await shown(original, 0.2), await shown(crowd, 0.55)];
    results[name] = { differing: differingShare(first, truth), moved: differingShare(first, later) };
  }
  return results;
}

export async function cloneAndDispose() {
  const wear = (model, garments) => (model.isInstancedMesh ? model.wear(0, garments) : model.wear(garments));
  const inUse = () => ({ geometries: renderer.info.memory.geometries, textures: renderer.info.memory.textures });
  wear(crowd, ['shirt', 'trousers', 'boots']);
  if (crowd.isInstancedMesh) crowd.update(0.4);
  const before = await picture();
  const copy = scene.clone();
  const twin = copy.children.at(-1);
  const drawCopy = () => renderer.render(copy, camera);
  const asCloned = differingShare(before, await picture(drawCopy));
  wear(twin, []);
  const changes = { asCloned, twinChanged: differingShare(before, await picture(drawCopy)), originalChanged: differingShare(before, await picture()) };

  const shared = inUse();
  const extra = crowd.clone();
  wear(extra, asset.garments);
  await picture(() => renderer.render(scene.add(extra), camera));
  extra.removeFromParent().dispose();
  const left = inUse();
  asset.dispose();
  return { ...changes, leaked: { geometries: left.geometries - shared.geometries, textures: left.textures - shared.textures } };
}

/** A WebGPURenderer that load() was not told of. */
export async function drawWithUnannouncedRenderer() {
  const { WebGPURenderer } = await import('three/webgpu');
  const other = await new WebGPURenderer({ forceWebGL: true, antialias: true }).init();
  other.setSize(innerWidth, innerHeight);
  scene.children.filter(({ isMesh }) => isMesh).forEach((mesh) => { mesh.visible = mesh === crowd; });
  renderer.shadowMap.enabled = false;
  crowd.seek(0, 0, 0.4);
  const draw = () => other.render(scene, camera);
  const [first, blank] = [await picture(draw, other), await picture(() => other.render(new THREE.Scene().copy(scene, false), camera), other)];
  await new Promise((resolve) => setTimeout(resolve, 100));
  const [posed, truth] = [await picture(draw, other), await picture()];
  return { atFirst: differingShare(first, blank), covered: differingShare(posed, blank), differing: differingShare(posed, truth) };
}

export const hasLoadedWebGpu = () => performance.getEntriesByType('resource').some(({ name }) => name.includes('three.webgpu'));

/** For each export: how much of the picture it covers, and how much changes as it plays or, if skeletal, undresses. */
export async function playThroughPackage(manifests) {
  const { BonelessAsset, BonelessMesh } = await import('/package/runtime.js');
  const stage = new THREE.Scene();
  stage.overrideMaterial = new THREE.MeshNormalMaterial({ side: THREE.DoubleSide });
  const draw = () => renderer.render(stage, camera);
  const blank = await picture(draw);
  const results = [];
  for (const loaded of await Promise.all(manifests.map((manifest) => BonelessAsset.load(manifest, { renderer })))) {
    const model = loaded.manifest.mode === 'skeletal' ? loaded.createSkeletal() : loaded.createMesh();
    const { center, radius } = loaded.levels[0].geometry.boundingSphere;
    Object.assign(camera, { near: radius / 10, far: 10 * radius }).updateProjectionMatrix();
    camera.position.set(1, 0.6, 1.6).multiplyScalar(radius).add(center);
    camera.lookAt(center);
    stage.add(model);
    const first = await picture(draw);
    if (model instanceof BonelessMesh) {
      model.play(0, loaded.clips.at(-1).name);
      model.update(0.3 * loaded.clips.at(-1).duration);
    } else {
      model.wear([]);
    }
    results.push({ covered: differingShare(blank, first), moved: differingShare(first, await picture(draw)) });
    model.removeFromParent().dispose();
    loaded.dispose();
  }
  return results;
}
