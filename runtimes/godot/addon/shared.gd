@tool
extends RefCounted
## Keeps one of each thing for all exports. The list is the engine's, since every export has its own copy of this script.

const LIST := &"boneless_shared"


## What is in use under the key, or else what `make` returns.
static func one(key: Variant, make: Callable) -> Variant:
	if not Engine.has_meta(LIST):
		Engine.set_meta(LIST, {})
	var things: Dictionary = Engine.get_meta(LIST)
	var thing: Variant = things[key].get_ref() if things.has(key) else null
	if thing == null:
		thing = make.call()
		things[key] = weakref(thing)
	return thing
