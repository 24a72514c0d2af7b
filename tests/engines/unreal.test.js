// Runs the component and the import script of Unreal exports against the stand-ins in stubs/.

import assert from 'node:assert/strict';
import path from 'node:path';
import { test } from 'node:test';
import { assertNear, cached, everyExport, everyFile, exportsFor, read, run, scratch, stub, write } from './exports.js';
import { drive, maskOf, testRuntime } from './runtime_tests.js';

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

test('unreal: the import script passes flake8 and mypy, as Python 3.9', () => {
  const script = write('lint/script.py', read(everyFile('unreal', '.py')[0]));
  run('/usr/bin/python3', '-m', 'flake8', '--max-line-length', '120', script);
  run('/usr/bin/python3', '-m', 'mypy', '--strict', '--ignore-missing-imports', '--no-site-packages', '--python-version', '3.9',
    '--cache-dir', path.join(scratch, 'mypy'), script);
});

test('unreal: the import script builds the function, materials and meshes, also a second time', () => {
  for (const { files, manifest } of everyExport('unreal')) {
    const { assets, errors } = JSON.parse(run('/usr/bin/python3', stub('unreal.py'), files('.py')));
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

    if (manifest.texture) {
      const { srgb, compression_settings: format, mip_gen_settings: mips } = inFolder('Motion')[1];
      assert.deepEqual([srgb, format, mips], [false, { float: 'TC_HDR_F32', half: 'TC_HDR' }[manifest.encoding] ?? 'TC_VECTOR_DISPLACEMENTMAP', 'TMGS_NO_MIPMAPS']);
    }
    for (const material of manifest.materials) {
      const instance = assets[instanceOf(material)];
      assert.deepEqual(instance.BaseColor, material.base_color);
      assert.equal(assets[instance.NormalMap]?.flip_green_channel, manifest.name === 'mapped' ? true : undefined);
      assert.equal(assets[instance.BaseColorMap]?.srgb, manifest.name === 'mapped' ? true : undefined);
    }
    for (const { layer, lod, materials, bounds } of manifest.meshes) {
      const [at, mesh] = inFolder(`Layer${layer}${lod > 0 ? `Lod${lod}` : ''}`);
      if (manifest.mode === 'skeletal') {
        assert.deepEqual(mesh.materials.map((slot) => slot.material_interface).sort(), manifest.materials.map(instanceOf).sort());
        continue;
      }
      assert.deepEqual(mesh.slots, materials.map((number) => instanceOf(manifest.materials[number])));
      assert.deepEqual([mesh.nanite_settings.enabled, mesh.build.use_full_precision_u_vs], [false, true]);
      const margin = (end, sign) => unreal.place(bounds[end].map((value, axis) => Math.max(sign * (manifest.bounds[end][axis] - value), 0)));
      assertNear([...mesh.negative_bounds_extension, ...mesh.positive_bounds_extension], [...margin('min', -1), ...margin('max', 1)]);
      if (lod > 0) assert.equal(inFolder(`Layer${layer}`)[1][`lod${lod}`], at);
    }
  }
});
