// Parses the script of Godot exports, and compiles their shaders.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import Parser from 'tree-sitter';
import gdscript from 'tree-sitter-gdscript';
import { everyExport, everyFile, read, run, write } from './exports.js';

test('godot: the script parses, and calls only private functions that it has', () => {
  const parser = new Parser();
  parser.setLanguage(gdscript);
  const { rootNode } = parser.parse(read(everyFile('godot', '.gd')[0]));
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
    float METALLIC, ROUGHNESS, AO, ALPHA, ALPHA_SCISSOR_THRESHOLD, NORMAL_MAP_DEPTH; mat4 MODEL_MATRIX; int INSTANCE_ID;\n`;
  for (const file of everyFile('godot', '.gdshader')) {
    const code = read(file).replace(/#include "(.*)"/, (_, name) => read(path.join(path.dirname(file), name))).replace(/\/\/.*/g, '');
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
