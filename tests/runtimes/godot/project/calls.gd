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


func _trigger(words: Array) -> void:
	_node.trigger(0, words[0])


func _seed(words: Array) -> void:
	_node.set_seed(0, int(words[0]))


func _parameter(words: Array) -> void:
	_node.set_parameter(0, words[0], float(words[1]))


func _wear(words: Array) -> void:
	_node.wear(0, words)


# In the order of the other engines: the clips and the seed, the layer's mask, then the parameters.
func _record(words: Array) -> void:
	var record := Array(_node._records.slice(0, _node._stride))
	var masks: int = _node.PARAMETERS + _node._painted("parameters").size()
	var mask := record.slice(masks + 2 * int(words[0])).slice(0, 2) if masks < record.size() else [0, 0]
	_say(record.slice(0, _node.PARAMETERS) + mask + record.slice(_node.PARAMETERS, masks))


func _socket(words: Array) -> void:
	var socket: Transform3D = _node.socket(0, words[0])
	var turn := socket.basis.get_rotation_quaternion()
	_say([socket.origin.x, socket.origin.y, socket.origin.z, turn.x, turn.y, turn.z, turn.w])


func _root(_words: Array) -> void:
	var travel: Vector3 = _node.root_motion(0)
	_say([travel.x, travel.y, travel.z])
