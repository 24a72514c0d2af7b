@tool
extends RefCounted
## A time for each of some instances. Asking which are due costs nothing until the first one is.

var times := {}

var _earliest := INF


func put(index: int, time: float) -> void:
	times[index] = time
	_earliest = minf(_earliest, time)


## Removes those that are due, and returns their times by index.
func take_due(now: float) -> Dictionary:
	var due := {}
	if now < _earliest:
		return due
	_earliest = INF
	for index: int in times:
		var time: float = times[index]
		if time <= now:
			due[index] = time
		elif time < _earliest:
			_earliest = time
	for index: int in due:
		times.erase(index)
	return due
