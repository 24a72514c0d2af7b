// Holds crowds against plain meshes, and exports against each other.

import * as THREE from 'three';
import { asset, camera, crowd, differingShare, picture, renderer, scene } from './stage.js';

const { center, radius } = asset.levels[0].geometry.boundingSphere;
const at = (x, y, z) => new THREE.Matrix4().makeTranslation(x * radius, y * radius, z * radius);
crowd.removeFromParent();

/** The picture of the stage with this model alone on it. */
async function pictureOf(model) {
  scene.add(model);
  const pixels = await picture();
  model.removeFromParent();
  return pixels;
}

/** Instances that differ in all that they can, as a crowd and as a mesh. One casts its shadow into the view from outside it. */
export async function compareWithMesh() {
  const places = [at(0.5, 0, 0), at(-0.7, 0, -0.3).multiply(new THREE.Matrix4().makeRotationY(2)).scale(new THREE.Vector3(0.5, 0.9, 0.7)),
    at(0, 0, 90), at(0, 0, -1), at(0.9, 3.6, 3.2).scale(new THREE.Vector3(0.8, 0.8, 0.8))];
  const sun = scene.getObjectByProperty('isDirectionalLight', true);
  sun.position.set(1, 2, 1.4).multiplyScalar(3 * radius).add(center);
  const models = [Object.assign(asset.createCrowd(places.length), { pixelError: 0 }), asset.createMesh(places.length)];
  for (const model of models) {
    model.position.x = 0.1 * radius;
    places.forEach((place, index) => {
      model.setMatrixAt(index, place).setColorAt(index, new THREE.Color().setHSL(index / 5, 1, 0.7));
      model.play(index, index % asset.clips.length, { offset: 0.2 * index });
    });
    model.crossFade(3, 1, 1);
    model.setLayer(1, 0, 2, { weight: 0.9 });
    model.update(0.5);
  }
  const [ofCrowd, ofMesh] = [await pictureOf(models[0]), await pictureOf(models[1])];
  const lods = places.map((_, index) => models[0].lodOf(index));
  const cloned = differingShare(ofCrowd, await pictureOf(models[0].clone()));
  models[0].count--;
  return { lods, cloned, differing: differingShare(ofCrowd, ofMesh), fromOutside: differingShare(ofCrowd, await pictureOf(models[0])) };
}

/** The LODs and the triangles drawn, of instances just before and just beyond the distance at which each LOD's error is 2 pixels. */
export async function chooseLods() {
  const pixelsAtOneMetre = renderer.domElement.height / 2 / Math.tan(THREE.MathUtils.degToRad(camera.fov / 2));
  const depths = asset.levels.slice(1).flatMap(({ error }) => [0.98, 1.02].map((share) => radius + share * error * pixelsAtOneMetre / 2));
  const model = Object.assign(asset.createCrowd(depths.length + 1), { pixelError: 2, castShadow: false });
  Object.assign(camera, { far: 2 * depths.at(-1) }).updateProjectionMatrix();
  [...depths, -3 * radius].forEach((depth, index) =>
    model.setMatrixAt(index, new THREE.Matrix4().setPosition(camera.localToWorld(new THREE.Vector3(0, 0, -depth)).sub(center))));
  const drawn = async () => {
    await picture(() => {
      renderer.info.reset();
      renderer.render(model, camera);
    });
    return { lods: Array.from({ length: model.count }, (_, index) => model.lodOf(index)), triangles: renderer.info.render.triangles };
  };
  const culled = await drawn();
  model.frustumCulled = false;
  return { culled, unculled: await drawn(), trianglesOfLod: asset.levels.map(({ geometry }) => geometry.index.count / 3) };
}

/** Two instances with different objects: as a crowd, as a mesh, and as two meshes that leave the others out of their indices. */
export async function showObjects(looks) {
  const [ofCrowd, mesh, pair] = [asset.createCrowd(2), asset.createMesh(2), new THREE.Group().add(asset.createMesh(), asset.createMesh())];
  const whole = await pictureOf(mesh.setMatrixAt(0, at(-0.5, 0, 0)).setMatrixAt(1, at(0.5, 0, 0)));
  looks.forEach((names, index) => {
    for (const [model, own] of [[ofCrowd, index], [mesh, index], [pair.children[index], 0]]) model.setMatrixAt(own, at(index - 0.5, 0, 0)).show(own, names);
  });
  const pictures = [await pictureOf(pair), await pictureOf(ofCrowd), await pictureOf(mesh)];
  const trianglesOf = (model) => model.getObjectsByProperty('isMesh', true).filter(({ visible }) => visible)
    .map(({ geometry }) => geometry.groups.reduce((sum, { count }) => sum + count / 3, 0));
  return {
    changed: differingShare(whole, pictures[0]), differing: Math.max(...pictures.map((each) => differingShare(each, pictures[0]))),
    triangles: [trianglesOf(pair), trianglesOf(ofCrowd)],
  };
}

/** How many programs another export adds, how its picture differs from this one's, and whether they share their motion. */
export async function addExport(module) {
  const other = await (await import(module)).BonelessAsset.load(undefined, { renderer });
  const programs = () => renderer.info.programs?.length ?? renderer.info.memory.programs;
  const [own, added] = [asset, other].map((each) => each.createMesh());
  own.seek(0, 'Walk', 0.3);
  added.seek(0, 'Walk', 0.3);
  await picture(); // three.js keys a shadow's program by the lights of the frame before.
  const [before, programsBefore] = [await pictureOf(own), programs()];
  const differing = differingShare(before, await pictureOf(added));
  return { programsBefore, programsAdded: programs() - programsBefore, differing, isMotionShared: other.motion === asset.motion };
}
