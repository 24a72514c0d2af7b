// A game's script as it could be written against the first release.

import * as THREE from 'three';
import { camera, crowd, differingShare, picture, renderer, scene } from './stage.js';

async function playWith(module) {
  const { BonelessAsset, BonelessMesh } = await import(module);
  const asset = await BonelessAsset.load();
  const mesh = new BonelessMesh(asset, asset.levels[0], 3);
  const { prefix } = asset.manifest;
  const { radius } = mesh.geometry.boundingSphere;
  for (let index = 0; index < 3; index++) mesh.setMatrixAt(index, new THREE.Matrix4().makeTranslation((index - 1) * 0.6 * radius, 0, 0));
  mesh.onBeforeRender = () => {};
  scene.add(mesh);
  const pictures = [await picture()];
  mesh.play(0, 'bow', { speed: 2 });
  mesh.seek(1, 'crawl', 0.4);
  mesh.update(0.25);
  mesh.geometry.attributes.bonelessPlay.setXYZW(2, asset.clip('bow').number, 0.7, 0, 1).needsUpdate = true;
  pictures.push(await picture());

  const own = new THREE.ShaderMaterial({
    vertexShader: `varying vec3 shade;
      void main() {
        ${prefix}_Vertex moved = bonelessMoved;
        shade = abs(moved.normal) * float(${prefix}_index(bonelessData().uv[0]) >= 0);
        gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(moved.position, 1.0);
      }`,
    fragmentShader: 'varying vec3 shade; void main() { gl_FragColor = vec4(shade, 1.0); }',
  });
  const wrapped = mesh.animateMaterial(new THREE.MeshNormalMaterial());
  const { onBeforeCompile } = wrapped;
  wrapped.onBeforeCompile = (shader) => {
    onBeforeCompile(shader, renderer);
    shader.vertexShader = shader.vertexShader.replace('#include <project_vertex>', `transformed.y += 0.1 * ${prefix}_fade(0.0, 1.0, bonelessTime);\n$&`);
  };
  for (const material of [mesh.animateMaterial(own), wrapped]) {
    mesh.material = material;
    pictures.push(await picture(() => renderer.render(scene, camera)));
  }
  mesh.removeFromParent();
  return { pictures, names: [asset, mesh].flatMap((object) => [object, Object.getPrototypeOf(object)].flatMap(Object.getOwnPropertyNames)), objects: [asset, mesh] };
}

/** How the pictures of the released export and today's differ, how each differs from the one before, and the members that are gone. */
export async function compareWithReleased(released, current) {
  crowd.removeFromParent();
  const [then, now] = [await playWith(released), await playWith(current)];
  return {
    differing: then.pictures.map((pixels, step) => differingShare(pixels, now.pictures[step])),
    changed: then.pictures.slice(1).map((pixels, step) => differingShare(pixels, then.pictures[step])),
    gone: then.names.filter((name) => !now.objects.some((object) => name in object)),
  };
}
