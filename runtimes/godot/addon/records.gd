@tool
extends RefCounted
## The numbers that the shader reads of each instance: its clips, its seed, its parameters and its hidden zones.

const BonelessAsset := preload("asset.gd")
const BonelessFloatTexture := preload("float_texture.gd")

# Where each value lies in an instance's record.
const PLAY := {{AT_CLIP}}
const FADE_START := {{AT_FADE_START}}
const PREVIOUS := {{AT_PREVIOUS_CLIP}}
const FADE_SECONDS := {{AT_FADE_SECONDS}}
const TRIGGER := {{AT_TRIGGER_CLIP}}
const SEED := {{AT_SEED}}
const PARAMETERS := {{AT_PARAMETERS}}
const ALL_ZONES := 0xFFFFFFFF

var count: int
var stride: int
var floats: BonelessFloatTexture

var _asset: BonelessAsset


func _init(asset: BonelessAsset, instances: int) -> void:
	_asset = asset
	count = instances
	# The shaders of earlier releases read one number from each texel.
	var channels := 4 if asset.has_table() else 1
	stride = channels * ceili(float(_mask_slot(asset.painted("layers").size())) / channels)
	floats = BonelessFloatTexture.new(count * stride, channels)
	write(0, PARAMETERS, asset.painted("parameters").map(func(parameter): return parameter.default))
	wear(0, asset.painted("layers").map(func(layer): return layer.name))
	var first := Array(floats.numbers.slice(PARAMETERS, stride))
	for index in count:
		write(index, PARAMETERS, first)


func read(index: int, slot: int) -> float:
	return floats.numbers[index * stride + slot]


func write(index: int, slot: int, values: Array) -> void:
	floats.write(index * stride + slot, values)


## A clip's number, its start time and its speed.
func cue(index: int, slot: int) -> Vector3:
	var at := index * stride + slot
	return Vector3(floats.numbers[at], floats.numbers[at + 1], floats.numbers[at + 2])


func write_cue(index: int, slot: int, played: Vector3, fourth: float) -> void:
	write(index, slot, [played.x, played.y, played.z, fourth])


## How much of the clip at PLAY shows, against the one at PREVIOUS.
func weight(index: int, time: float) -> float:
	var seconds := read(index, FADE_SECONDS)
	return clampf((time - read(index, FADE_START)) / seconds if seconds > 0.0 else read(index, FADE_START), 0.0, 1.0)


## The clip whose events and root motion count: the one faded to, or the heavier of a blend.
func leading_cue(index: int) -> Vector3:
	return cue(index, PREVIOUS if read(index, FADE_SECONDS) == 0.0 and read(index, FADE_START) < 0.5 else PLAY)


func numbers_from(index: int, slot: int, length: int) -> PackedFloat32Array:
	return floats.numbers.slice(index * stride + slot, index * stride + slot + length)


func wear(index: int, garments: Array) -> void:
	var layers := _asset.painted("layers")
	if garments.any(func(garment): return _asset.index_of(layers, garment) < 0):
		return
	for layer in layers.size():
		var mask: int = 0 if layer == 0 or layers[layer].name in garments else ALL_ZONES
		for garment in layers:
			for cover in garment.get("hides", []):
				if garment.name in garments and cover.layer == layers[layer].name:
					for zone in cover.zones:
						mask |= 1 << int(zone)
		write(index, _mask_slot(layer), [mask & 0xFFFF, mask >> 16])


func _mask_slot(layer: int) -> int:
	return PARAMETERS + _asset.painted("parameters").size() + 2 * layer
