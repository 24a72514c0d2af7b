// Parses the script of Godot exports, runs it as Python against a stand-in for Godot, and compiles their shaders.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import Parser from 'tree-sitter';
import gdscript from 'tree-sitter-gdscript';
import { assertNear, everyExport, everyFile, exportsFor, read, run, write } from './exports.js';

function parsed(file) {
  const parser = new Parser();
  parser.setLanguage(gdscript);
  return parser.parse(read(file)).rootNode;
}

const withIncludes = (file) => read(file).replace(/#include "(.*)"/, (_, name) => read(path.join(path.dirname(file), name))).replace(/\/\/.*/g, '');

test('godot: the script parses, and calls only private functions that it has', () => {
  const rootNode = parsed(everyFile('godot', '.gd')[0]);
  assert.ok(!rootNode.hasError, rootNode.descendantsOfType('ERROR').map((node) => node.text).join('\n'));
  const functions = new Map(rootNode.descendantsOfType('function_definition').map((node) => [node.childForFieldName('name').text, node]));
  const calls = rootNode.descendantsOfType('call').filter((node) => node.firstChild.text.startsWith('_'));
  assert.ok(calls.length > 0);
  for (const call of calls)
    assert.equal(call.lastChild.namedChildCount, functions.get(call.firstChild.text)?.childForFieldName('parameters').namedChildCount, call.text);
});

// Like GLSL ES, and unlike the desktop GLSL of engine_shader_test, Godot's language converts no number by itself.
test('godot: the shaders compile as GLSL ES, and use none of Godot\'s reserved words', () => {
  const builtIns = `#version 300 es
    precision highp float;
    vec3 VERTEX, NORMAL, TANGENT, BINORMAL, ALBEDO, EMISSION, NORMAL_MAP; vec2 UV, UV2; vec4 COLOR, CUSTOM0, CUSTOM1, CUSTOM2;
    float METALLIC, ROUGHNESS, AO, ALPHA, ALPHA_SCISSOR_THRESHOLD, NORMAL_MAP_DEPTH; mat4 MODEL_MATRIX; int INSTANCE_ID;
    float TIME; bool OUTPUT_IS_SRGB;\n`;
  for (const file of everyFile('godot', '.gdshader')) {
    const code = withIncludes(file);
    assert.doesNotMatch(code, /\b(instance|global|group_uniforms)\b/);
    const glsl = code.replace(/^(shader_type|render_mode) .*|^varying /gm, '').replace(/^(uniform [\w ]+).*/gm, '$1;');
    run('glslangValidator', write('godot.vert', `${builtIns}${glsl}\nvoid main() { vertex(); }\n`));
  }
});

test('godot: the scene, the materials and the script name files and uniforms that exist', () => {
  for (const { folder, files, manifest } of everyExport('godot')) {
    const exists = (name) => assert.ok(existsSync(path.join(folder, name)), name);
    const captures = (file, pattern) => [...read(file).matchAll(pattern)].map((match) => match[1]);
    for (const file of [...files('.tscn'), ...files('.tres')]) captures(file, /path="(.*?)"/g).forEach(exists);
    for (const { file } of [...manifest.meshes, manifest.texture].filter(Boolean)) exists(`${file}.import`);
    for (const { id } of manifest.materials) {
      const material = path.join(folder, `${manifest.name}_${id}.tres`);
      const shader = path.join(folder, captures(material, /"Shader" path="(.*?)"/g)[0]);
      const uniforms = [shader, ...files('.gdshaderinc')].flatMap((file) => captures(file, /^uniform (?:highp )?\w+ (\w+)/gm));
      const used = [...captures(material, /shader_parameter\/(\w+)/g), ...captures(files('.gd')[0], /set_shader_parameter\("(\w+)"/g)];
      assert.deepEqual(used.filter((name) => !uniforms.includes(name)), []);
    }
  }
});

// Godot refuses a local that has an earlier uniform's name, and reads a later uniform in the local's place.
test('godot: no local or argument in the shaders has a uniform\'s name', () => {
  for (const file of everyFile('godot', '.gdshader')) {
    const code = withIncludes(file);
    const rest = code.replace(/^uniform .*/gm, '');
    for (const [, name] of code.matchAll(/^uniform (?:highp )?\w+ (\w+)/gm))
      assert.doesNotMatch(rest, new RegExp(String.raw`\b(?!return\b)\w+ ${name}\b`));
  }
});

test('godot: vertex() itself names TIME, without which omni and spot lights keep their shadows', () => {
  for (const file of everyFile('godot', '.gdshader')) assert.match(withIncludes(file).match(/^void vertex\(\).*?^}/ms)[0], /\bTIME\b/);
});

test('godot: fragment() gives the same colours where the renderer works in sRGB', () => {
  // Every colour is a grey, and the hue is unchanged, so one number stands for each.
  const body = withIncludes(everyFile('godot', '.gdshader')[0]).match(/^void fragment\(\)(.*?^})/ms)[1]
    .replace(/\bvec[234] /g, 'let ').replace(/instance_hue\.\w+/g, '0').replace(/\.[rgbaxyzw]{1,3}\b/g, '');
  const shade = (isSrgb) => {
    const source = (linear) => linear ** (isSrgb ? 1 / 2.2 : 1);
    const scope = {
      OUTPUT_IS_SRGB: isSrgb, COLOR: 0.3, emissive: 0.2, base_color: source(0.8), base_color_map: source(0.5), emissive_map: source(0.6),
      instance_hue: 1, UV: 0, uv_transform: 0, metallic: 0, roughness: 0, occlusion_strength: 0, metallic_roughness_map: 0, occlusion_map: 0,
      texture: (map) => map, vec3: (value) => value, mix: () => 0, pow: Math.pow, max: Math.max,
    };
    const results = new Function(...Object.keys(scope), `let ALBEDO, EMISSION, METALLIC, ROUGHNESS, AO; ${body} return [ALBEDO, EMISSION];`);
    return results(...Object.values(scope)).map((value) => value ** (isSrgb ? 2.2 : 1));
  };
  assertNear(shade(false), [0.8 * 0.5 * 0.3, 0.2 * 0.6]);
  assertNear(shade(true), shade(false));
});

// Enough of Godot to build the node. A test may change `imported`, `formats` and the like before it calls _ready().
const standIn = String.raw`
import ast, json, math, os, re, struct, sys
from types import SimpleNamespace as Thing
from unittest.mock import MagicMock

class Dictionary(dict):
    __getattr__ = dict.__getitem__

METHODS = dict(
    size=len, is_empty=lambda x: not x, back=lambda x: x[-1], slice=lambda x, a, b: x[a:b], append_array=list.extend,
    map=lambda x, f: [f(e) for e in x], any=lambda x, f: any(map(f, x)), all=lambda x, f: all(map(f, x)),
    has=lambda x, key: key in x, resize=lambda x, n: x.__setitem__(slice(None), [0] * n), fill=lambda x, v: None,
    to_byte_array=list, ends_with=str.endswith, get_file=os.path.basename, get_base_dir=os.path.dirname, path_join=os.path.join,
    get_basename=lambda x: os.path.splitext(x)[0], validate_node_name=lambda x: re.sub('[.:@/"%]', '_', x),
    call_deferred=lambda f: deferred.append(f))

def method(owner, name):
    is_plain = isinstance(owner, (str, list, dict, type(method)))
    return (lambda *values: METHODS[name](owner, *values)) if is_plain and name in METHODS else getattr(owner, name)

class Semantics(ast.NodeTransformer):
    def visit_Call(self, node):
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute):
            node.func = ast.Call(ast.Name('method', ast.Load()), [node.func.value, ast.Constant(node.func.attr)], [])
        return node
    def visit_For(self, node):
        self.generic_visit(node)
        node.iter = ast.Call(ast.Name('each', ast.Load()), [node.iter], [])
        return node
    def visit_BinOp(self, node):
        self.generic_visit(node)
        return ast.Call(ast.Name('modulo', ast.Load()), [node.left, node.right], []) if isinstance(node.op, ast.Mod) else node

each = lambda x: range(x) if isinstance(x, int) else list(x)
modulo = lambda a, b: a % (tuple(b) if isinstance(b, list) else b)
true, false, null, OK = True, False, None, 0
maxi = maxf = max
sqrt, fmod, ceili, floorf, roundi = math.sqrt, math.fmod, math.ceil, math.floor, round
Array = PackedStringArray = PackedFloat32Array = list
Vector2i = lambda x, y: (x, y)
for name in 'AABB Animation Basis Color GeometryInstance3D ImageTexture Transform3D Vector3 update_configuration_warnings'.split():
    globals()[name] = MagicMock()
Image = Thing(FORMAT_RGBA8=5, FORMAT_RF=8, FORMAT_RGBAF=11, FORMAT_RGBAH=15, create_from_data=lambda *values: values[-1])
Mesh = Thing(ARRAY_FORMAT_TEX_UV=16, ARRAY_FORMAT_CUSTOM0=64, ARRAY_FORMAT_CUSTOM0_SHIFT=13, ARRAY_FORMAT_CUSTOM_BITS=3,
             ARRAY_FORMAT_CUSTOM_MASK=7, ARRAY_CUSTOM_RG_FLOAT=5, ARRAY_CUSTOM_RGBA_FLOAT=7, ARRAY_FLAG_COMPRESS_ATTRIBUTES=1 << 29)
Engine, OS, DisplayServer = Thing(is_editor_hint=lambda: False), Thing(is_debug_build=lambda: True), Thing(get_name=lambda: 'X11')
RenderingServer = Thing(texture_get_format=lambda rid: rid)
RegEx = Thing(create_from_string=lambda pattern: Thing(sub=lambda text, by: re.sub(pattern, by.replace('$', '\\'), text, count=1)))
errors, deferred, children = [], [], []
push_error = errors.append
add_child = lambda node, *_: children.append(node)
get_children = lambda _: children

class Node:
    INTERNAL_MODE_BACK = 2
    new = classmethod(lambda kind: kind())
    def __init__(self, **members): self.__dict__.update(meta={}, overrides={}, colors={}, **members)
    def set_meta(self, key, value): self.meta[key] = value
    def has_meta(self, key): return key in self.meta
    def queue_free(self): children.remove(self)
    def free(self): pass
class MeshInstance3D(Node):
    def set_surface_override_material(self, slot, material): self.overrides[slot] = material
class MultiMeshInstance3D(Node): pass
class MultiMesh(Node):
    TRANSFORM_3D = 1
    def set_instance_color(self, index, color): self.colors[index] = color if self.use_colors else None
    def set_instance_transform(self, index, placement): pass
class Texture2D(Thing): pass
class PackedScene(Thing): pass
AnimationPlayer = ArrayMesh = MagicMock

script = Thing(resource_path=sys.argv[1], get_base_script=lambda: None)
get_script = lambda: script
imported = Thing(options={}, missing=[], size=None, format=None, uv_sets=None, flags=0, animations=[])

class ConfigFile(Node):
    def load(self, file):
        self.values = {key: json.loads(value) for key, value in re.findall('^(.*/.*)=(.*)', open(file).read(), re.M)} | imported.options
        return OK
    def has_section_key(self, _, key): return key in self.values
    def get_value(self, _, key): return self.values[key]

def surface_format(primitive):
    sets = sum(key.startswith('TEXCOORD_') for key in primitive['attributes']) if imported.uv_sets is None else imported.uv_sets
    format = imported.flags | (16 if sets > 0 else 0) | (32 if sets > 1 else 0)
    for custom, first in enumerate(range(2, sets, 2)):
        format |= 64 << custom | (7 if first + 1 < sets else 5) << 13 + 3 * custom
    return format

def scene_of(data):
    gltf = json.loads(data[20:20 + struct.unpack_from('<I', data, 12)[0]])
    def node_of(surfaces):
        return MeshInstance3D(mesh=MagicMock(
            get_surface_count=lambda: len(surfaces), surface_get_format=lambda slot: surface_format(surfaces[slot]),
            surface_get_name=lambda slot: gltf['materials'][surfaces[slot]['material']]['name']))
    nodes = [node_of(mesh['primitives']) for mesh in gltf['meshes']]
    player = MagicMock(has_animation=lambda name: name in imported.animations)
    return Node(find_children=lambda *_: nodes, find_child=lambda _: player)

def load(file):
    if os.path.basename(file) in imported.missing: return None
    data = open(file, 'rb').read()
    if file.endswith('.json'): return Thing(data=json.loads(data, object_hook=Dictionary))
    if file.endswith('.glb'): return PackedScene(instantiate=lambda: scene_of(data))
    if file.endswith('.tres'): return MagicMock()
    if file.endswith('.png'): size, format = struct.unpack_from('>II', data, 16), 5
    else:
        size = [last + 1 for last in struct.unpack_from('<ii', data, data.index(b'dataWindow\0box2i\0') + 29)]
        format = 15 if data[data.index(b'chlist\0') + 13] == 1 else 11
    width, height = imported.size or size
    return Texture2D(get_width=lambda: width, get_height=lambda: height, get_rid=lambda: imported.format or format)

def cast(value, kind): return value if isinstance(value, kind) else None

text = re.sub(r'(?m)^\s*#.*|^(@tool|extends|signal).*|^@export\S*(?: \d+\))? |^static |&(?=")', '', open(sys.argv[1]).read())
text = re.sub(r'(var count.*):\n(\t.*\n)+', r'\1\n', text)
members = ', '.join(re.findall(r'(?m)^var (\w+)', text))
for pattern, replacement in [
        (r'(?m)^func (\w+)\((.*)\) ->.*', lambda m: f"def {m[1]}({re.sub(r': [A-Za-z0-9]+', '', m[2]).replace(':=', '=')}):\n\tglobal {members}"),
        (r'(?m)\bvar (\w+): \w+$', r'\1 = None'), (r'\b(?:var|const) (\w+)(?: :=|: \S+ =)', r'\1 ='),
        (r'func\((\w+)\): return', r'lambda \1:'), (r'\bfrom\b', 'start'),
        (r'= (.*) as (\w+)', r'= cast(\1, \2)'), (r'(\S+) is ([A-Z]\w+)', r'isinstance(\1, \2)')]:
    text = re.sub(pattern, replacement, text)
exec(compile(ast.fix_missing_locations(Semantics().visit(ast.parse(text))), sys.argv[1], 'exec'))
`;

/** Runs Python beside an export's script, and returns the value of its last line. */
function inGodot(key, ...lines) {
  const program = write('godot.py', `${standIn}\n${lines.slice(0, -1).join('\n')}\nprint(json.dumps(${lines.at(-1)}))\n`);
  return JSON.parse(run('python3', program, exportsFor('godot')[key].files('.gd')[0]));
}

test('godot: every export builds, and its import check finds nothing', () => {
  for (const [key, { manifest }] of Object.entries(exportsFor('godot')))
    assert.deepEqual(inGodot(key, '_ready()', '[errors, len(children)]'), [[], manifest.meshes.length], key);
});

test('godot: the import check names each fault once, with its remedy', () => {
  for (const [key, damage, ...expected] of [
    ['axolotl', 'imported.size = (64, 32)', /_motion\.png is 64 x 32 instead of .*Size Limit/],
    ['axolotl', 'imported.format = 19', /format 19 instead of 5.*Lossless/],
    ['awkward', 'imported.format = 15', /format 15 instead of 11/],
    ['axolotl', 'imported.options["mipmaps/generate"] = True', /has mipmaps.*Generate off/],
    ['axolotl', 'imported.options["compress/mode"] = 1', /is compressed.*Lossless/],
    ['axolotl', 'imported.options["process/fix_alpha_border"] = True', /Fix Alpha Border off/],
    ['axolotl', 'imported.missing = ["axolotl_motion.png"]', /_motion\.png is missing/],
    ['pistol', 'imported.missing = ["pistol.glb"]', /pistol\.glb is missing/],
    ['pistol', 'imported.flags = 1 << 29', /pistol\.glb is compressed.*Force Disable Compression/],
    ['pistol', 'imported.options["meshes/light_baking"] = 2', /second UV set.*Light Baking/],
    ['arm', 'imported.uv_sets = 5', /arm\.glb lacks UV set 5/],
    ['arm', 'imported.uv_sets = 4', /lacks UV set 4/, /lacks UV set 5/],
    ['skeletal', 'imported.uv_sets = 1', /lacks UV set 1/],
  ]) {
    const [errors, warnings] = inGodot(key, damage, '_ready()', '_ready()', '[errors, _get_configuration_warnings()]');
    assert.deepEqual([errors.length, warnings.length], [expected.length, expected.length], `${damage}: ${errors}`);
    expected.forEach((pattern, index) => assert.match(errors[index], pattern));
  }
});

test('godot: a script that extends the node\'s own finds the export', () => {
  assert.deepEqual(inGodot('pistol', 'own = script', 'script = Thing(resource_path="/game/hero.gd", get_base_script=lambda: own)', '_ready()', 'errors'), []);
});

test('godot: a duplicate drops the meshes that were copied into it, and keeps the user\'s children', () => {
  const copies = ['children += [Node(), Node()]', 'children[0].set_meta(BUILT, True)', 'mine = children[1]'];
  assert.deepEqual(inGodot('pistol', ...copies, '_ready()', '[len(children), mine in children]'), [2, true]);
});

test('godot: one instance shares the imported mesh, and neither it nor a crowd is baked into GI', () => {
  const isLeftOut = 'children[0].gi_mode is GeometryInstance3D.GI_MODE_DISABLED';
  assert.deepEqual(inGodot('pistol', '_ready()', `[children[0].mesh.duplicate.called, ${isLeftOut}]`), [false, true]);
  assert.ok(inGodot('pistol', 'count = 3', '_ready()', isLeftOut));
});

test('godot: a crowd\'s instances are white, since Compatibility tints by them regardless', () => {
  assert.ok(inGodot('pistol', 'count = 3', '_ready()', 'children[0].multimesh.colors == dict.fromkeys(range(3), Color.WHITE)'));
});

test('godot: calls reach the shader in their own frame, in one upload, without _process()', () => {
  const flush = 'while deferred: deferred.pop()()';
  assert.deepEqual(inGodot('pistol', '_ready()', flush, 'set_seed(0, 77)', 'set_seed(0, 78)', flush,
    '[_texture.update.call_count, _texture.update.call_args[0][0][SEED]]'), [2, 78]);
});

test('godot: a skeletal export finds the clips that the importer renamed, and a material for each surface', () => {
  const names = { 'mixamo.com': 'mixamo_com', 'Rig|Walk [a,b]': 'Rig|Walk _a_b]', 'Run_Loop': 'Run', 'jog-cycle.001': 'jog_001', 'fly_loop': 'fly_loop', 'absent': '' };
  const setUp = [`imported.animations = ${JSON.stringify(Object.values(names).filter(Boolean))}`, '_ready()'];
  assert.deepEqual(inGodot('skeletal', ...setUp, `[_animation_of(name) for name in ${JSON.stringify(Object.keys(names))}]`), Object.values(names));
  assert.ok(inGodot('skeletal', '_ready()', 'all(len(node.overrides) == node.mesh.get_surface_count() for node in children[0].find_children())'));
});
