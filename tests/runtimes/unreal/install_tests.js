// How an export brings the plugin into a project.

import assert from 'node:assert/strict';
import { appendFileSync, existsSync, mkdirSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { read } from '../../support/programs.js';
import { exportOf, newProject, scriptOf, session } from './editor.js';

function install(project) {
  const { errors, log } = session(project, scriptOf('ruler'));
  assert.deepEqual(errors, []);
  return log.join('\n');
}

const descriptorIn = (plugin) => JSON.parse(read(path.join(plugin, 'Boneless.uplugin')));

test('unreal: a project without C++ gets content and Python alone, and the module once it has C++', () => {
  const project = newProject();
  const plugin = path.join(project, 'Plugins/Boneless');
  assert.match(install(project), /installed version/);
  assert.deepEqual([readdirSync(plugin), descriptorIn(plugin).Modules], [['Boneless.uplugin', 'Content'], undefined]);
  assert.equal(descriptorIn(plugin).VersionName, JSON.parse(read(exportOf('ruler').files('_plugin.json')[0])).version);
  assert.doesNotMatch(install(project), /installed version/);
  mkdirSync(path.join(project, 'Source'));
  assert.match(install(project), /build the project/);
  assert.ok(existsSync(path.join(plugin, `Source/Boneless/${descriptorIn(plugin).Modules[0].Name}.Build.cs`)));
  assert.doesNotMatch(install(project), /installed version/);
});

test('unreal: an export uses a newer plugin as it is and replaces an older one, wherever it lies', () => {
  const project = newProject({ hasCode: true });
  const plugin = path.join(project, 'Plugins/Moved');
  const stale = path.join(plugin, 'Source/Boneless/Private/Gone.cpp');
  const installOver = (VersionName) => {
    writeFileSync(path.join(plugin, 'Boneless.uplugin'), JSON.stringify({ ...descriptorIn(plugin), VersionName }));
    return [/its own code/.test(install(project)), existsSync(stale), descriptorIn(plugin).VersionName === VersionName];
  };
  install(project);
  renameSync(path.join(project, 'Plugins/Boneless'), plugin);
  writeFileSync(stale, '');
  appendFileSync(path.join(plugin, 'Content/Python/boneless_import/__init__.py'), 'unreal.log("its own code")\n');
  assert.deepEqual([installOver('100.0.0'), installOver('0.0.10')], [[true, true, true], [false, false, false]]);
  assert.deepEqual(readdirSync(path.dirname(plugin)), ['Moved']);
  writeFileSync(path.join(plugin, 'Boneless.uplugin'), '{');
  assert.match(session(project, scriptOf('ruler')).errors[0], /Boneless.uplugin is not valid JSON/);
});

test('unreal: says when the plugin cannot be written', () => {
  const project = newProject();
  writeFileSync(path.join(project, 'Plugins'), '');
  assert.match(session(project, scriptOf('ruler')).errors[0], /cannot be written to .*Make that folder writable/);
});

test('unreal: a module that holds an export\'s class comes to depend on the plugin, once', () => {
  const project = newProject({ hasCode: true });
  const rules = 'public class Game : ModuleRules\r\n{\r\n\tpublic Game(ReadOnlyTargetRules Target) : base(Target)\r\n\t{\r\n\t}\r\n}\r\n';
  const files = [['Game', rules, 'Boneless_ruler.h'], ['Other', rules, 'Other.h'], ['Odd', '', 'Boneless_arm.h']].map(([name, text, header]) => {
    mkdirSync(path.join(project, 'Source', name, 'Public'), { recursive: true });
    writeFileSync(path.join(project, 'Source', name, 'Public', header), '');
    writeFileSync(path.join(project, 'Source', name, `${name}.Build.cs`), text);
    return path.join(project, 'Source', name, `${name}.Build.cs`);
  });
  const { errors, log } = session(project, scriptOf('ruler'), 'menu');
  assert.deepEqual(files.map(read), [rules.replace('\t{', '\t{\r\n\t\tPublicDependencyModuleNames.Add("Boneless");'), rules, '']);
  assert.match(log.join('\n'), /added .* to .*Game.Build.cs/);
  assert.match(errors[0], /Odd.Build.cs could not be changed/);
});
