@tool
extends RefCounted
## Finds what Godot's import has done to an export's texture and meshes that it should not have.

const BonelessAsset := preload("asset.gd")

# Import options that matter: the values that are safe, what any other does, and the remedy.
const TEXTURE_OPTIONS := {
	"compress/mode": [[0, 3], "is compressed, which scrambles the motion", "set Compress > Mode to Lossless"],
	"detect_3d/compress_to": [[0], "will be compressed once it is drawn", "set Detect 3D > Compress To to Disabled"],
	"mipmaps/generate": [[false], "has mipmaps, which are never read", "turn Mipmaps > Generate off"],
	"process/fix_alpha_border": [[false], "may have texels rewritten where alpha is low", "turn Fix Alpha Border off"],
	"process/premult_alpha": [[false], "is multiplied by its alpha", "turn Premult Alpha off"],
	"process/normal_map_invert_y": [[false], "has its green inverted", "turn Normal Map Invert Y off"],
	"process/hdr_as_srgb": [[false], "is converted as if it held colours", "turn HDR as sRGB off"],
	"process/hdr_clamp_exposure": [[false], "has its large values clamped", "turn HDR Clamp Exposure off"],
}
const MESH_OPTIONS := {
	"nodes/root_scale": [[1.0], "is scaled, and its motion is not", "set Root Scale to 1 (scale the node instead)"],
	"meshes/generate_lods": [[false], "has LODs made without regard to its motion", "turn Generate LODs off"],
	"meshes/light_baking": [[0, 1, 3], "has its second UV set replaced for lightmaps", "set Light Baking to Disabled"],
}

var _asset: BonelessAsset


func _init(asset: BonelessAsset) -> void:
	_asset = asset


## Each comes with its remedy.
func all_faults() -> PackedStringArray:
	var faults := PackedStringArray()
	if _asset.manifest.texture != null:
		faults.append_array(_texture_faults(_asset.manifest.texture.file))
	for file in _asset.manifest.meshes:
		faults.append_array(_mesh_faults(file.file))
	return faults


# Reading the image back would stall, and on some devices change its format, so only its import options tell of mipmaps.
func _texture_faults(file: String) -> PackedStringArray:
	var texture := _asset.beside(file) as Texture2D
	if texture == null:
		return PackedStringArray([_missing(file)])
	var faults := _option_faults(file, TEXTURE_OPTIONS)
	if texture.get_width() != _asset.manifest.texture.width or texture.get_height() != _asset.manifest.texture.height:
		var sizes := [texture.get_width(), texture.get_height(), _asset.manifest.texture.width, _asset.manifest.texture.height]
		faults.append(_fault(file, "is %d x %d instead of %d x %d, so the wrong texels are read" % sizes, "set Size Limit to 0"))
	var wanted: int = Image.FORMAT_RGBA8
	if file.ends_with(".exr"):
		wanted = Image.FORMAT_RGBAF if _asset.manifest.encoding == "float" else Image.FORMAT_RGBAH
	var format: int = RenderingServer.texture_get_format(texture.get_rid())
	# A headless run has no format to report.
	if format != wanted and DisplayServer.get_name() != "headless":
		var cause := "has Image format %d instead of %d, so its numbers have changed" % [format, wanted]
		faults.append(_fault(file, cause, "set Compress > Mode to Lossless"))
	return faults


func _mesh_faults(file: String) -> PackedStringArray:
	var packed := _asset.beside(file) as PackedScene
	if packed == null:
		return PackedStringArray([_missing(file)])
	var faults := _option_faults(file, MESH_OPTIONS)
	var scene := packed.instantiate()
	var formats := []
	for node in BonelessAsset.mesh_nodes(scene):
		for slot in node.mesh.get_surface_count():
			formats.append(node.mesh.surface_get_format(slot))
	scene.free()
	if formats.any(func(format): return (format & Mesh.ARRAY_FLAG_COMPRESS_ATTRIBUTES) != 0):
		faults.append(_fault(file, "is compressed, which rounds its positions and UV sets", "turn Force Disable Compression on"))
	var first := int(_asset.manifest.channels.first_uv_set)
	for uv_set in range(first, first + int(_asset.manifest.channels.uv_sets)):
		if formats.is_empty() or not formats.all(func(format): return _holds(format, uv_set)):
			faults.append("%s lacks UV set %d as floats, so its vertices cannot find their data. Export again, and pass the file through no optimiser or editor." % [file, uv_set])
	return faults


# Godot names the first two UV sets, and packs the others in pairs.
func _holds(format: int, uv_set: int) -> bool:
	if uv_set < 2:
		return (format & (Mesh.ARRAY_FORMAT_TEX_UV << uv_set)) != 0
	var custom := (uv_set >> 1) - 1
	var kind: int = (format >> (Mesh.ARRAY_FORMAT_CUSTOM0_SHIFT + custom * Mesh.ARRAY_FORMAT_CUSTOM_BITS)) & Mesh.ARRAY_FORMAT_CUSTOM_MASK
	var is_wide_enough := kind == Mesh.ARRAY_CUSTOM_RGBA_FLOAT or (kind == Mesh.ARRAY_CUSTOM_RG_FLOAT and uv_set % 2 == 0)
	return (format & (Mesh.ARRAY_FORMAT_CUSTOM0 << custom)) != 0 and is_wide_enough


# An exported game keeps no options, and so has no faults in them.
func _option_faults(file: String, options: Dictionary) -> PackedStringArray:
	var faults := PackedStringArray()
	var settings := ConfigFile.new()
	if settings.load(_asset.path_of(file) + ".import") != OK:
		return faults
	for key in options:
		if settings.has_section_key("params", key) and settings.get_value("params", key) not in options[key][0]:
			faults.append(_fault(file, options[key][1], options[key][2]))
	return faults


func _fault(file: String, cause: String, remedy: String) -> String:
	return "%s %s. In the Import dock, %s, and reimport. If that was so already, export again." % [file, cause, remedy]


func _missing(file: String) -> String:
	return "%s is missing, or was imported as the wrong type. Copy the whole export, with its .import files." % file
