// What the import makes of an export.

import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { assertNear, read, run, scratch } from '../../support/programs.js';
import { everyExport } from '../exports.js';
import { unreal } from './component.js';
import { exportOf, fullProject, lineOf, newProject, nodesOf, scriptOf, session, worm } from './editor.js';

/** The script of a copy of an export, with some text of one file replaced. */
function changed(key, suffix, from, to) {
  const { folder, files } = exportOf(key);
  const copy = path.join(mkdtempSync(path.join(scratch, 'changed-')), key);
  const copyOf = (end) => path.join(copy, path.basename(files(end)[0]));
  cpSync(folder, copy, { recursive: true });
  const text = readFileSync(copyOf(suffix), 'latin1');
  assert.notEqual(text.replace(from, to), text);
  writeFileSync(copyOf(suffix), text.replace(from, to), 'latin1');
  return copyOf('.py');
}

const withManifest = (key, edit) => changed(key, '.boneless.json', /^[^]*$/, (text) => JSON.stringify(edit(JSON.parse(text))));
const imported = (...steps) => session(newProject(), ...steps);
const sectionMaterials = ({ sections, slots }) => sections.map((slot) => slots[slot]);

test('unreal: the read-me takes a mask from a vertex colour as it is', () => {
  // The glTF import decodes sRGB and the mesh build encodes it, so decoding it again would turn 0.5 into 0.21.
  const readMe = read(exportOf('arm').files('.README.md')[0]);
  const routes = readMe.slice(readMe.indexOf('These channels hold data'));
  assert.match(routes, /^\| R \| weight \|.*\| c \|$/m);
  assert.doesNotMatch(routes, /undo the sRGB/);
});

test('unreal: assets of one kind share one material, which is built once and holds none of their textures', () => {
  const { assets } = fullProject();
  const [ruler, chained, arm] = ['ruler', 'chained', 'arm'].map((name) => assets[`/Game/Boneless/${name}/Data/MI_${name}`]);
  assert.deepEqual([chained.parent === ruler.parent, arm.parent === ruler.parent, chained.Table === ruler.Table], [true, false, false]);
  const material = assets[ruler.parent];
  assert.equal(material.nodes_made, material.nodes.length);
  assert.ok(material.used_with_instanced_static_meshes && material.used_with_niagara_mesh_particles);
  assert.doesNotMatch(JSON.stringify(Object.entries(assets).filter(([at]) => at.startsWith('/Game/BonelessShared/'))), /\/Game\/Boneless\//);
  const renamed = withManifest('arm', (manifest) => ({ ...manifest, record: manifest.record.with(14, { id: 'Parameter_other', default: 0 }) }));
  assert.notEqual(imported(renamed).assets['/Game/Boneless/arm/Data/MI_arm'].parent, arm.parent);
});

test('unreal: instances from a released import keep their edits, and move to the shared material unless they have their own', () => {
  const instance = '/Game/Boneless/worm/MI_worm_skin';
  const upgraded = (edit) => imported(path.join(worm.released, 'worm_import.py'), `set ${instance} ${edit}`, path.join(worm.today(), 'worm_import.py'));
  const { assets, errors } = upgraded('Roughness 0.125');
  assert.deepEqual([errors, assets[instance].Roughness, assets[instance].parent], [[], 0.125, '/Game/Boneless/worm/Data/MI_worm']);
  assert.equal(upgraded('parent "mine"').assets[instance].parent, 'mine');
});

test('unreal: characters that share their motion get one texture', () => {
  const scripts = ['first', 'second'].map((prefix) => {
    const { file } = exportOf('ruler').manifest.texture;
    const script = withManifest('ruler', (manifest) => ({ ...manifest, prefix, texture: { ...manifest.texture, file: `../${file}` } }));
    renameSync(path.join(script, '..', file), path.join(script, '../..', file));
    return script;
  });
  const { assets } = imported(...scripts);
  assert.equal(assets['/Game/Boneless/first/Data/MI_first'].Motion, assets['/Game/Boneless/second/Data/MI_second'].Motion);
  assert.equal(Object.keys(assets).filter((at) => at.endsWith('_motion')).length, 1);
});

test('unreal: a LOD takes over where its error shrinks to the asset\'s pixel error', () => {
  const errors = [0, 0.01, 0.009, 0.02, 0.03, 0.04, 0.05, 0.06, 0.07, 0.2];
  const script = withManifest('axolotl', (manifest) => ({ ...manifest, meshes: errors.map((error, lod) => ({ ...manifest.meshes[0], lod, error })) }));
  const { assets } = imported(script, 'set /Game/Boneless/axolotl/DA_axolotl PixelError 3', 'menu');
  const { min, max } = exportOf('axolotl').manifest.bounds;
  const sizes = assets['/Game/Boneless/axolotl/Layer0/axolotl'].screen_sizes;
  const pixelsOf = (error, size) => (error / Math.hypot(...max.map((value, axis) => value - min[axis]))) * size * 1080;
  assertNear([pixelsOf(0.01, sizes[1]), pixelsOf(0.02, sizes[3]), pixelsOf(0.2, sizes[7])], [3, 3, 3]);
  assert.ok(sizes.length === 8 && sizes.slice(1).every((size, before) => size < sizes[before]), `${sizes}`);
});

test('unreal: the import keeps two materials of one name apart', () => {
  const { assets, errors } = imported(changed('axolotl', 'axolotl.glb', '"face"', '"Body"'));
  assert.deepEqual(errors, []);
  assert.deepEqual(sectionMaterials(assets['/Game/Boneless/axolotl/Layer0/axolotl']),
    ['body', 'face', 'gills'].map((id) => `/Game/Boneless/axolotl/MI_axolotl_${id}`));
});

test('unreal: carries unlit, wrap and filter, and warns of the settings that it cannot carry', () => {
  const { assets } = fullProject();
  const [unlit, blocky] = ['unlit', 'blocky'].map((id) => assets[`/Game/Boneless/mapped/MI_mapped_${id}`]);
  assert.deepEqual([unlit, blocky].map((each) => [each.Unlit, each.base_property_overrides.override_shading_model]), [[1, true], [0, false]]);
  const { address_x: wrap, filter, mip_gen_settings: mips } = assets[blocky.BaseColorMap];
  assert.deepEqual([wrap, filter, mips], ['TA_CLAMP', 'TF_NEAREST', 'TMGS_NO_MIPMAPS']);
  assert.match(exportOf('mapped').warnings.join('\n'), /In Unreal, all maps .* so "turned", "second" will.*\nIn Unreal, a picture .* so "mirrored" may/);
});

test('unreal: the import says what Unreal cannot take, and goes on where an early version lacks a call', () => {
  const errorOf = (key, from, to) => imported(changed(key, '.boneless.json', from, to)).errors[0];
  assert.match(errorOf('skeletal', /"first_uv_set": \d/, '"first_uv_set": 4'), /needs 5 UV sets/);
  assert.match(errorOf('pistol', 'Parameter_hammer', 'Parameter_Slide'), /Parameter_slide and Parameter_Slide/);
  assert.match(errorOf('skeletal', /"id": "\w+",(\s+"layer")/, '"id": "renamed",$1'), /that slot hides no zones/);
  const { assets, errors } = imported('without MP_WORLD_POSITION_OFFSET', 'without add_member_variable', scriptOf('arm'));
  assert.match(errors.join('\n'), /open M_arm.*WorldPositionOffset output of MF_arm.*\n.*open M_Boneless_parts.*\n.*cannot make DA_arm/);
  assert.ok('/Game/Boneless/arm/Layer0/arm' in assets);
});

test('unreal: the script and the plugin pass mypy as Python 3.9', () => {
  run('/usr/bin/python3', '-m', 'mypy', '--strict', '--ignore-missing-imports', '--no-site-packages', '--python-version', '3.9',
    '--cache-dir', path.join(scratch, 'mypy'), scriptOf('arm'), path.join(fullProject().project, 'Plugins/Boneless/Content/Python'));
});

test('unreal: the import builds the function, the materials and the data asset, also a second time', () => {
  const { assets, log } = fullProject();
  for (const { manifest } of everyExport('unreal')) {
    const { prefix, materials } = manifest;
    const folder = `/Game/Boneless/${prefix}`;
    assert.equal(log.filter((line) => line.endsWith(`to ${folder}`)).length, 2);
    const nodes = (kind) => nodesOf(assets[`${folder}/MF_${prefix}`], kind);
    assert.deepEqual(nodes('FunctionOutput').map((node) => node.output_name).sort(), ['Hue', 'Normal', 'Tangent', 'WorldPositionOffset']);
    assert.deepEqual(nodes('PerInstanceCustomData').map((node) => node.data_index).sort((a, b) => a - b), [...manifest.record.keys()]);

    const { ClipNumbers, Materials, Meshes, SkeletalMeshes, PoseMaterial } = assets[`${folder}/DA_${prefix}`];
    assert.deepEqual(Object.entries(ClipNumbers), manifest.clips.map(({ name, number }) => [name, number]));
    assert.equal(Meshes.length + SkeletalMeshes.length, manifest.meshes.filter(({ lod }) => lod === 0).length);
    assert.equal(lineOf(assets, PoseMaterial).at(-1)?.allow_negative_emissive_color ?? false, manifest.shader.poses);
    for (const [index, material] of materials.entries()) {
      const [instance, data, shared] = lineOf(assets, Materials[index]);
      assert.deepEqual(instance.BaseColor, material.base_color);
      assert.equal(assets[instance.NormalMap]?.flip_green_channel, material.normal_map ? true : undefined);
      assert.equal(assets[instance.BaseColorMap]?.srgb, material.base_color_map ? true : undefined);
      assert.equal(shared.translucency_lighting_mode, 'TLM_SURFACE_PER_PIXEL_LIGHTING');
      assert.equal(data.UseVertexColor, manifest.paint?.channel_map?.some(({ to }) => 'rgb'.includes(to)) ? 0 : 1);
      const formatOf = ({ srgb, compression_settings: format, mip_gen_settings: mips }) => !srgb && mips === 'TMGS_NO_MIPMAPS' && format;
      assert.equal(formatOf(assets[data.Table]), 'TC_HDR_F32');
      if (manifest.texture) assert.equal(formatOf(assets[data.Motion]), { float: 'TC_HDR_F32', half: 'TC_HDR' }[manifest.encoding] ?? 'TC_VECTOR_DISPLACEMENTMAP');
    }
  }
  assert.deepEqual(Object.keys(assets['/Game/BonelessShared/BP_BonelessAsset'].variables).filter((name) => name.includes('_')), []);
});

test('unreal: the import gives the meshes their materials, bounds and LODs', () => {
  const { assets } = fullProject();
  for (const { manifest } of everyExport('unreal')) {
    const folder = `/Game/Boneless/${manifest.prefix}`;
    const inFolder = (name) => Object.entries(assets).find(([at]) => at.startsWith(`${folder}/${name}/`));
    const instanceOf = ({ id }) => `${folder}/MI_${manifest.prefix}_${id}`;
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
      if (lod > 0) assert.equal(inFolder(`Layer${layer}`)[1][`lod${lod}`], at);
    }
  }
});
