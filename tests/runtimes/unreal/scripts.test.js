// Runs the component and the import script of Unreal exports against the stand-ins in stubs/.

import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertNear, cached, read, run, scratch, write } from '../../support/programs.js';
import { everyExport, everyFile, exportsFor, stub } from '../exports.js';
import { drive, maskOf, testRuntime } from '../runtime_tests.js';

/** Holds every export in one translation unit, as Unreal's build may. */
const unrealDriver = cached(() => {
  const prefixes = everyExport('unreal').map(({ manifest }) => manifest.prefix);
  const headers = ['CoreMinimal', 'Components/ActorComponent', 'Components/InstancedStaticMeshComponent', 'Engine/World', 'GameFramework/Actor',
    'Materials/MaterialInstanceDynamic', ...prefixes.map((prefix) => `Boneless_${prefix}.generated`)];
  for (const header of headers) write(`include/${header}.h`, `#include "${stub('unreal.h')}"\n`);
  const source = write('all.cpp', [
    ...everyFile('unreal', '.cpp').map((file) => `#include "${file}"`),
    'void findComponent(std::string prefix, auto use) {',
    ...prefixes.map((prefix) => `if (prefix == "${prefix}") use(UBoneless_${prefix}());`),
    `}\n#include "${stub('driver.cpp')}"`,
  ].join('\n'));
  run('g++', '-std=c++20', '-Wall', '-Wshadow', '-Werror', '-D_GLIBCXX_ASSERTIONS', `-I${scratch}/include`, source, '-o', `${source}.out`);
  return `${source}.out`;
});

const unreal = {
  engine: 'unreal', driver: (key) => [unrealDriver(), exportsFor('unreal')[key].manifest.prefix],
  place: ([x, y, z]) => [100 * x, 100 * z, 100 * y], turn: ([x, y, z, w]) => [-x, -z, -y, w], metre: 100,
};
testRuntime(unreal);

test('unreal: gives each slot of a skeletal mesh the mask of its layer', () => {
  const { materials, paint: { layers } } = exportsFor('unreal').skeletal.manifest;
  assert.deepEqual(drive(unreal, 'skeletal', `wear jacket, slots ${materials.map(({ id }) => id).join(' ')}`),
    materials.map(({ layer }) => maskOf(layers, layer, ['jacket'])));
});

test('unreal: takes the meshes in order when none has the socket of a layer', () => {
  const { layers } = exportsFor('unreal').outfit.manifest.paint;
  const records = drive(unreal, 'outfit', `wear shirt, unmarked, ${layers.map((_, layer) => `record ${layer}`).join(', ')}`);
  assert.deepEqual(records.map((record) => record.slice(12, 14)), layers.map((_, layer) => maskOf(layers, layer, ['shirt'])));
});

test('unreal: keeps the other instances playing on a mesh that it is given late', () => {
  assertNear(drive(unreal, 'arm', 'late')[0], exportsFor('unreal').arm.manifest.record.map((entry) => entry.default));
});

test('unreal: the read-me takes a mask from a vertex colour as it is', () => {
  // The glTF import decodes sRGB and the mesh build encodes it, so decoding it again would turn 0.5 into 0.21.
  const readMe = read(exportsFor('unreal').arm.files('.README.md')[0]);
  const routes = readMe.slice(readMe.indexOf('These channels hold data'));
  assert.match(routes, /^\| R \| weight \|.*\| c \|$/m);
  assert.doesNotMatch(routes, /undo the sRGB/);
});

const importInUnreal = (script, ...hidden) => JSON.parse(run('/usr/bin/python3', stub('unreal.py'), script, hidden));

/** Imports a copy of an export, with some text of one file replaced. */
function importChanged(key, suffix, from, to) {
  const { folder, files } = exportsFor('unreal')[key];
  const copy = mkdtempSync(path.join(scratch, 'changed-'));
  const copyOf = (end) => path.join(copy, path.basename(files(end)[0]));
  cpSync(folder, copy, { recursive: true });
  const text = readFileSync(copyOf(suffix), 'latin1');
  assert.notEqual(text.replace(from, to), text);
  writeFileSync(copyOf(suffix), text.replace(from, to), 'latin1');
  return importInUnreal(copyOf('.py'));
}

const sectionMaterials = ({ sections, slots }) => sections.map((slot) => slots[slot]);

test('unreal: the import script keeps two materials of one name apart', () => {
  const { assets, errors } = importChanged('axolotl', 'axolotl.glb', '"face"', '"Body"');
  assert.deepEqual(errors, []);
  assert.deepEqual(sectionMaterials(assets['/Game/Boneless/axolotl/Layer0/axolotl']),
    ['body', 'face', 'gills'].map((id) => `/Game/Boneless/axolotl/MI_axolotl_${id}`));
});

test('unreal: carries unlit, wrap and filter, and warns of the settings that it cannot carry', () => {
  const { files, warnings } = exportsFor('unreal').mapped;
  const { assets } = importInUnreal(files('.py')[0]);
  const [unlit, blocky] = ['unlit', 'blocky'].map((id) => assets[`/Game/Boneless/mapped/MI_mapped_${id}`]);
  assert.deepEqual([unlit, blocky].map((each) => [each.Unlit, each.base_property_overrides.override_shading_model]), [[1, true], [0, false]]);
  const { address_x: wrap, filter, mip_gen_settings: mips } = assets[blocky.BaseColorMap];
  assert.deepEqual([wrap, filter, mips], ['TA_CLAMP', 'TF_NEAREST', 'TMGS_NO_MIPMAPS']);
  assert.match(warnings.join('\n'), /In Unreal, all maps .* so "turned", "second" will.*\nIn Unreal, a picture .* so "mirrored" may/);
});

test('unreal: the import script says what Unreal cannot take', () => {
  assert.match(importChanged('skeletal', '.json', /"first_uv_set": \d/, '"first_uv_set": 4').errors[0], /needs 5 UV sets/);
  assert.match(importChanged('pistol', '.json', 'Parameter_hammer', 'Parameter_Slide').errors[0], /Parameter_slide and Parameter_Slide/);
  assert.match(importChanged('skeletal', '.json', /"id": "\w+",(\s+"layer")/, '"id": "renamed",$1').errors[0], /that slot hides no zones/);
  const { assets, errors } = importInUnreal(exportsFor('unreal').arm.files('.py')[0], 'MP_WORLD_POSITION_OFFSET');
  assert.match(errors[0], /open M_arm.*WorldPositionOffset output of MF_arm/);
  assert.ok('/Game/Boneless/arm/M_arm' in assets);
});

test('unreal: the import script passes flake8 and mypy, as Python 3.9', () => {
  const script = write('lint/script.py', read(everyFile('unreal', '.py')[0]));
  run('/usr/bin/python3', '-m', 'flake8', '--max-line-length', '120', script);
  run('/usr/bin/python3', '-m', 'mypy', '--strict', '--ignore-missing-imports', '--no-site-packages', '--python-version', '3.9',
    '--cache-dir', path.join(scratch, 'mypy'), script);
});

test('unreal: the import script builds the function, materials and meshes, also a second time', () => {
  for (const { files, manifest } of everyExport('unreal')) {
    const { assets, errors } = importInUnreal(files('.py')[0]);
    assert.deepEqual(errors, []);
    const folder = `/Game/Boneless/${manifest.prefix}`;
    const inFolder = (name) => Object.entries(assets).find(([at]) => at.startsWith(`${folder}/${name}/`));
    const instanceOf = ({ id }) => `${folder}/MI_${manifest.prefix}_${id}`;

    const nodes = (kind) => assets[`${folder}/MF_${manifest.prefix}`].nodes.filter((node) => node.kind === `MaterialExpression${kind}`);
    const [{ code, inputs, additional_outputs: outputs }] = nodes('Custom');
    const listed = (pattern) => code.match(pattern)[1].replace(/\(.*?\)|\band\b/g, '').match(/\w+/g).sort();
    assert.deepEqual(inputs.map((pin) => pin.input_name).sort(), listed(/Inputs(.*?)Outputs/s));
    assert.deepEqual(outputs.map((pin) => pin.output_name).sort(), listed(/Outputs(.*)/));
    assert.deepEqual(nodes('FunctionOutput').map((node) => node.output_name).sort(), ['Hue', 'Normal', 'Tangent', 'WorldPositionOffset']);
    assert.deepEqual(nodes('PerInstanceCustomData').map((node) => node.data_index), [...manifest.record.keys()]);
    assert.equal(assets[`${folder}/M_${manifest.prefix}`].translucency_lighting_mode, 'TLM_SURFACE_PER_PIXEL_LIGHTING');

    if (manifest.texture) {
      const { srgb, compression_settings: format, mip_gen_settings: mips } = inFolder('Motion')[1];
      assert.deepEqual([srgb, format, mips], [false, { float: 'TC_HDR_F32', half: 'TC_HDR' }[manifest.encoding] ?? 'TC_VECTOR_DISPLACEMENTMAP', 'TMGS_NO_MIPMAPS']);
    }
    for (const material of manifest.materials) {
      const instance = assets[instanceOf(material)];
      assert.deepEqual(instance.BaseColor, material.base_color);
      assert.equal(assets[instance.NormalMap]?.flip_green_channel, material.normal_map ? true : undefined);
      assert.equal(assets[instance.BaseColorMap]?.srgb, material.base_color_map ? true : undefined);
    }
    for (const { file, layer, lod, materials, bounds } of manifest.meshes) {
      if (manifest.mode === 'skeletal' && lod > 0) {
        assert.equal(inFolder('Layer0')[1][`lod${lod}`], file);
        continue;
      }
      const [at, mesh] = inFolder(`Layer${layer}${lod > 0 ? `Lod${lod}` : ''}`);
      if (manifest.mode === 'skeletal') {
        assert.deepEqual(mesh.materials.map((slot) => slot.material_interface).sort(), manifest.materials.map(instanceOf).sort());
        continue;
      }
      assert.deepEqual(sectionMaterials(mesh), materials.map((number) => instanceOf(manifest.materials[number])));
      assert.deepEqual(mesh.sockets.map((socket) => socket.socket_name), [`Boneless_${manifest.prefix}_Layer${layer}`]);
      assert.deepEqual([mesh.nanite_settings.enabled, mesh.build.use_full_precision_u_vs], [false, true]);
      const margin = (end, sign) => unreal.place(bounds[end].map((value, axis) => Math.max(sign * (manifest.bounds[end][axis] - value), 0)));
      assertNear([...mesh.negative_bounds_extension, ...mesh.positive_bounds_extension], [...margin('min', -1), ...margin('max', 1)]);
      assert.equal(mesh.build.distance_field_resolution_scale, 0);
      const full = inFolder(`Layer${layer}`)[1];
      if (lod > 0) assert.deepEqual([full[`lod${lod}`], full.screen_sizes], [at, [1, 0.3]]);
    }
  }
});
