// A bending sheet of nine patches, whose materials have between them every setting that Boneless imports.

import { GltfWriter, pngOf } from './gltf_writer.js';

const SIDE = 3;
const CELLS = 4;
const [NEAREST, LINEAR, TRILINEAR, CLAMP, MIRROR] = [9728, 9729, 9987, 33071, 33648];
const TURN = 0.6;

const ramp = (u, v) => [0.15 + 0.8 * u, 0.15 + 0.8 * v, 0.2, 1];
const mirrored = (share) => 1 - Math.abs(2 * share - 1);
const images = {
  ramp: pngOf(64, ramp),
  mirroredRamp: pngOf(128, (u, v) => ramp(mirrored(u), (2 * v) % 1)),
  blocks: pngOf(2, (u, v) => [u < 0.5 ? 1 : 0.2, v < 0.5 ? 1 : 0.2, 0.1, 1]),
  ring: pngOf(64, (u, v) => [0.9, 0.7, 0.2, Math.min(2 * Math.hypot(u - 0.5, v - 0.5), 1)]),
  finish: pngOf(64, (u, v) => [u, 0.4 + 0.6 * v, 0.7 * u, 1]),
  bumps: pngOf(64, (u, v) => {
    const [x, y] = [u, v].map((share) => 0.6 * Math.sin(2 * Math.PI * share));
    return [x, y, Math.sqrt(1 - x * x - y * y), 1].map((value) => (value + 1) / 2);
  }),
};

/**
 * Each patch's material, and its UV at a place in the patch. Godot's own importer knows no mirroring, no rotation and
 * no second UV set for a colour map, so a `plain` sheet gets the same looks from its UVs and texels.
 */
function patchesOf(map, isPlain) {
  const coloured = (baseColorTexture, rest = {}) => ({ pbrMetallicRoughness: { baseColorTexture, metallicFactor: 0 }, ...rest });
  const moved = (transform) => ({ extensions: { KHR_texture_transform: transform } });
  const turned = (u, v) => [0.5 * (Math.cos(TURN) * u + Math.sin(TURN) * v) + 0.1, 0.5 * (Math.cos(TURN) * v - Math.sin(TURN) * u) + 0.4];
  return {
    bumpy: { material: {
      pbrMetallicRoughness: { baseColorFactor: [0.9, 0.6, 0.5, 1], metallicRoughnessTexture: map('finish') },
      normalTexture: map('bumps'), occlusionTexture: map('finish'),
    } },
    unlit: { material: coloured(map('ramp'), { extensions: { KHR_materials_unlit: {} } }) },
    leaf: { material: coloured(map('ring'), { alphaMode: 'MASK', alphaCutoff: 0.6, doubleSided: true }), facesAway: true },
    glass: { material: coloured(map('ramp'), { alphaMode: 'BLEND' }), color: (u) => [1, 0.7, 1, 0.3 + 0.6 * u] },
    glowing: { material: {
      pbrMetallicRoughness: { baseColorFactor: [0.1, 0.1, 0.1, 1], metallicFactor: 0 }, emissiveFactor: [1, 1, 1], emissiveTexture: map('ramp'),
    } },
    blocky: { material: coloured({
      ...map('blocks', { magFilter: NEAREST, minFilter: NEAREST, wrapS: CLAMP, wrapT: CLAMP }), ...moved({ scale: [2, 2], offset: [-0.25, -0.25] }),
    }) },
    mirrored: isPlain ? { material: coloured(map('mirroredRamp')) }
      : { material: coloured(map('ramp', { wrapS: MIRROR })), uv: (u, v) => [2 * u, 2 * v] },
    turned: isPlain ? { material: coloured(map('ramp')), uv: turned }
      : { material: coloured({ ...map('ramp'), ...moved({ scale: [0.5, 0.5], offset: [0.1, 0.4], rotation: TURN }) }) },
    second: isPlain ? { material: coloured(map('ramp')), uv: (u, v) => [1 - v, u] } : { material: coloured({ ...map('ramp'), texCoord: 1 }) },
  };
}

function primitiveOf(writer, { uv = (u, v) => [u, v], color = () => [1, 1, 1, 1], facesAway }, index, { isSkinned, hasMorph }) {
  const [column, row] = [index % SIDE, Math.floor(index / SIDE)];
  const points = Array.from({ length: (CELLS + 1) ** 2 }, (_, at) => [(at % (CELLS + 1)) / CELLS, Math.floor(at / (CELLS + 1)) / CELLS]);
  const attribute = (valueAt, Numbers) => writer.accessor(points.map(([u, v]) => valueAt(u, v)), Numbers);
  const way = facesAway ? -1 : 1;
  const corners = points.flatMap(([u, v], at) => (u < 1 && v < 1 ? [0, CELLS + 1, 1, 1, CELLS + 1, CELLS + 2].map((step) => at + step) : []));
  const upperShare = (v) => (row === SIDE - 1 ? 0 : 1 - v);
  return {
    material: index,
    indices: writer.accessor(facesAway ? corners.reverse() : corners, Uint16Array),
    attributes: {
      POSITION: attribute((u, v) => [column + 0.9 * u - 1.45, (isSkinned ? row : 0) + 0.9 * (1 - v), 0]),
      NORMAL: attribute(() => [0, 0, way]),
      TANGENT: attribute(() => [1, 0, 0, way]),
      TEXCOORD_0: attribute(uv),
      TEXCOORD_1: attribute((u, v) => [1 - v, u]),
      COLOR_0: attribute(color),
      ...(isSkinned && {
        JOINTS_0: attribute((_, v) => [row, upperShare(v) > 0 ? row + 1 : 0, 0, 0], Uint16Array),
        WEIGHTS_0: attribute((_, v) => [1 - upperShare(v), upperShare(v), 0, 0]),
      }),
    },
    ...(hasMorph && isSkinned && { targets: [{ POSITION: attribute((u) => [index === SIDE ** 2 - 1 ? 0.8 * u : 0, 0, 0]) }] }),
  };
}

/** Its clips last a second. `bow` and `twist` end as they start, and `travel` carries it by (1, 0, 2). `edit` may change the document. */
export function sheetModel({ isPlain = false, isRigid = false, hasMorph = false, edit = () => {} } = {}) {
  const writer = new GltfWriter();
  const [textures, samplers] = [[], []];
  const map = (image, sampler = {}) => ({
    index: textures.push({ source: Object.keys(images).indexOf(image), sampler: samplers.push({ magFilter: LINEAR, minFilter: TRILINEAR, ...sampler }) - 1 }) - 1,
  });
  const patches = Object.entries(patchesOf(map, isPlain));
  const swing = (axis, radians) => (share) => {
    const half = (radians * Math.sin(2 * Math.PI * share)) / 2;
    return [...[0, 1, 2].map((each) => (each === axis ? Math.sin(half) : 0)), Math.cos(half)];
  };
  const morph = hasMorph ? [[0, 'weights', (share) => Math.sin(Math.PI * share) ** 2]] : [];
  const document = {
    images, textures, samplers,
    extensionsUsed: ['KHR_materials_unlit', 'KHR_texture_transform'],
    scenes: [{ nodes: [0, 1] }],
    nodes: [{ name: 'cloth' }, { name: 'foot', children: [2] }, { name: 'waist', translation: [0, 1, 0], children: [3] },
      { name: 'neck', translation: [0, 1, 0] }],
    skins: [{ joints: [1, 2, 3], inverseBindMatrices: writer.accessor([0, 1, 2].map((y) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -y, 0, 1])) }],
    meshes: [],
    materials: patches.map(([name, { material }]) => ({ name, ...material })),
    animations: [
      writer.animation('bow', 1, [[1, 'rotation', swing(2, 0.35)], [2, 'rotation', swing(0, -0.4)], [3, 'rotation', swing(0, -0.3)], ...morph]),
      writer.animation('twist', 1, [[1, 'rotation', swing(1, 0.6)], [2, 'rotation', swing(2, -0.4)], [3, 'rotation', swing(1, 0.3)]]),
      writer.animation('travel', 1, [[1, 'translation', (share) => [share, 0, 2 * share]]]),
    ],
  };
  // Godot's Compatibility renderer does not turn the tangents of a skin, so the patch with a normal map rides on its joint.
  patches.forEach(([name, patch], index) => {
    const isSkinned = !isRigid && name !== 'bumpy';
    const node = document.nodes[isSkinned ? 0 : 1 + Math.floor(index / SIDE)];
    if (isSkinned) node.skin = 0;
    node.mesh ??= document.meshes.push({ primitives: [] }) - 1;
    document.meshes[node.mesh].primitives.push(primitiveOf(writer, patch, index, { isSkinned, hasMorph }));
  });
  if (isRigid) delete document.skins;
  edit(document);
  return writer.text(document);
}
