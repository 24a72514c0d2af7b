@tool
extends RefCounted
## One node's copies of an export's materials. Shaders of the same text are one Shader, whichever export they came with.

const BonelessAsset := preload("asset.gd")
const BonelessShared := preload("shared.gd")

## Whether every shader includes the shared library. One that does not finds its record by INSTANCE_ID, and takes no poses.
var are_shared := true

static var _include := RegEx.create_from_string("(?m)^[ \\t]*#include\\s+\"([^\"]+)\"")

var _asset: BonelessAsset
var _uniforms: Dictionary
# By the material's number, the outfit's layer, and 1 if posed.
var _made := {}


func _init(asset: BonelessAsset) -> void:
	_asset = asset
	_uniforms = asset.uniforms().duplicate()
	for number in asset.manifest.materials.size():
		are_shared = are_shared and _includes_library(_original(number))


func material(number: int, layer: int, is_posed: bool) -> ShaderMaterial:
	var key := Vector3i(number, layer, int(is_posed))
	var original := _original(number)
	if not _made.has(key) and original != null:
		var copy: ShaderMaterial = original.duplicate()
		if _includes_library(original):
			copy.shader = _posed_shader(original.shader) if is_posed else shader_like(original.shader)
		copy.set_shader_parameter("boneless_layer", layer)
		for uniform in _uniforms:
			copy.set_shader_parameter(uniform, _uniforms[uniform])
		_made[key] = copy
	return _made.get(key)


## Also of the materials that are made later.
func set_uniform(uniform: String, value: Variant) -> void:
	if is_same(_uniforms.get(uniform), value):
		return
	_uniforms[uniform] = value
	for each: ShaderMaterial in _made.values():
		each.set_shader_parameter(uniform, value)


## The first shader in use that has the same text. In the editor, where files change, each stays itself.
func shader_like(original: Shader) -> Shader:
	return original if Engine.is_editor_hint() else BonelessShared.one(_text_of(original), func() -> Shader: return original)


func _posed_shader(original: Shader) -> Shader:
	var code := "#define BONELESS_POSED\n" + _text_of(original)
	return BonelessShared.one(code, func() -> Shader:
		var posed := Shader.new()
		posed.code = code
		return posed)


# With the library written out, it no longer names the export.
func _text_of(original: Shader) -> String:
	var code := original.code
	for found in _include.search_all(original.code):
		var path := found.get_string(1)
		if path.get_file() == _library_file():
			code = code.replace(found.get_string(), _asset.beside(_library_file()).code)
		elif path.is_relative_path():
			code = code.replace(found.get_string(), "#include \"%s\"" % original.resource_path.get_base_dir().path_join(path).simplify_path())
	return code


func _original(number: int) -> ShaderMaterial:
	return _asset.beside("%s_%s.tres" % [_asset.manifest.name, _asset.manifest.materials[number].id]) as ShaderMaterial


func _library_file() -> String:
	return _asset.manifest.name + "_shared.gdshaderinc"


func _includes_library(original: ShaderMaterial) -> bool:
	if original == null or original.shader == null:
		return false
	return _include.search_all(original.shader.code).any(func(found): return found.get_string(1).get_file() == _library_file())
