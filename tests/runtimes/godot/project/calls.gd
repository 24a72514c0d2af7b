extends SceneTree
## The driver for runtime_tests.js. Its arguments are a scene, the number of its layers, and then commands.

var _node: Node3D
var _events := []


func _initialize() -> void:
	var arguments := Array(OS.get_cmdline_user_args())
	_node = load(arguments[0]).instantiate()
	root.add_child(_node)
	await process_frame
	_node.set_process(false)
	_node.time = 0.0
	_node.clip_event.connect(func(_index, event): _events.append(event))
	for command in arguments.slice(2):
		var words := Array(command.trim_prefix("try ").split(" "))
		# Object has a _set() of its own.
		call("_parameter" if words[0] == "set" else "_" + words[0], words.slice(1))
	quit()


func _say(value: Variant) -> void:
	print(JSON.stringify(value))


func _time(words: Array) -> void:
	_node._process(float(words[0]) - _node.time)


func _tick(_words: Array) -> void:
	_events.map(_say)
	_events.clear()


func _play(words: Array) -> void:
	_node.cross_fade(0, words[0], float(words[1]), float(words[2]), float(words[3]))


func _layer(words: Array) -> void:
	var bone: String = "" if words[3] == "-" else words[3]
	_node.set_layer(0, int(words[0]), words[1], float(words[2]), bone, words[4] == "1", float(words[5]), float(words[6]), float(words[7]))


func _unlayer(words: Array) -> void:
	_node.clear_layer(0, int(words[0]), float(words[1]))


func _blend(words: Array) -> void:
	_node.blend(0, words[0], words[1], float(words[2]))


func _trigger(words: Array) -> void:
	_node.trigger(0, words[0])


func _seed(words: Array) -> void:
	_node.set_seed(0, int(words[0]))


func _parameter(words: Array) -> void:
	_node.set_parameter(0, words[0], float(words[1]))


func _wind(words: Array) -> void:
	_node.set_wind(Vector3(float(words[0]), float(words[1]), float(words[2])), float(words[3]), float(words[4]))


func _wear(words: Array) -> void:
	_node.wear(0, words)


# In the order of the other engines: the clips and the seed, the layer's mask, then the parameters.
func _record(words: Array) -> void:
	var records: RefCounted = _node._playback.records
	var record := Array(records.numbers_from(0, 0, records.stride))
	var masks: int = records._mask_slot(0)
	var mask := [0, 0] if _node._asset.painted("layers").is_empty() else record.slice(masks + 2 * int(words[0])).slice(0, 2)
	_say(record.slice(0, records.PARAMETERS) + mask + record.slice(records.PARAMETERS, masks))


func _socket(words: Array) -> void:
	var socket: Transform3D = _node.socket(0, words[0])
	var turn := socket.basis.get_rotation_quaternion()
	_say([socket.origin.x, socket.origin.y, socket.origin.z, turn.x, turn.y, turn.z, turn.w])


func _root(_words: Array) -> void:
	var travel: Vector3 = _node.root_motion(0)
	_say([travel.x, travel.y, travel.z])


func _turn(_words: Array) -> void:
	_say([_node.root_turn(0)])


func _ray(words: Array) -> void:
	var numbers := words.map(func(word): return float(word))
	var hit: Dictionary = _node.raycast(Vector3(numbers[0], numbers[1], numbers[2]), Vector3(numbers[3], numbers[4], numbers[5]))
	_say([] if hit.is_empty() else [_node.manifest.capsules.map(func(capsule): return capsule.name).find(hit.capsule), hit.distance])
