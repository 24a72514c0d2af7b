@tool
extends RefCounted
## A list of numbers that shaders read as a texture.

# The shaders count on this.
const WIDTH := 2048

var numbers := PackedFloat32Array()
var texture := ImageTexture.new()

var _channels: int
var _size := Vector2i.ZERO
var _is_stale := false


## A texel holds 1 or 4 numbers.
func _init(length: int, channels := 4) -> void:
	_channels = channels
	reserve(length)
	send()


func reserve(length: int) -> void:
	var texels := maxi(ceili(float(length) / _channels), 1)
	_size = Vector2i(mini(texels, WIDTH), ceili(float(texels) / WIDTH))
	var added := PackedFloat32Array()
	added.resize(_size.x * _size.y * _channels - numbers.size())
	added.fill(0.0)
	numbers.append_array(added)
	_is_stale = true


func write(at: int, values: Array) -> void:
	for offset in values.size():
		numbers[at + offset] = values[offset]
	_is_stale = true


func send() -> void:
	if not _is_stale:
		return
	_is_stale = false
	var image := Image.create_from_data(_size.x, _size.y, false, Image.FORMAT_RF if _channels == 1 else Image.FORMAT_RGBAF, numbers.to_byte_array())
	if Vector2i(texture.get_size()) == _size:
		texture.update(image)
	else:
		texture.set_image(image)
