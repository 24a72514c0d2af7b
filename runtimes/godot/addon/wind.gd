@tool
extends RefCounted
## The wind of the whole game. The engine holds it, since every export has its own copy of this script.

const KEY := &"boneless_wind"


## Where it blows to, as long as it is strong, and then its gusts.
static func current() -> Vector4:
	return Engine.get_meta(KEY, Vector4(1.0, 0.0, 0.0, 0.5))


static func change(direction: Vector3, strength: float, gusts: float) -> void:
	var flow := direction.normalized() * maxf(strength, 0.0)
	Engine.set_meta(KEY, Vector4(flow.x, flow.y, flow.z, clampf(gusts, 0.0, 1.0)))


## In the space of an instance, as bl_wind_at() has it.
static func at(in_world: Transform3D, time: float) -> Vector3:
	var wind := current()
	var flow := Vector3(wind.x, wind.y, wind.z)
	var heading := flow.normalized()
	var along := (in_world.origin.dot(heading) - 6.0 * time) / 24.0
	var across := (in_world.origin.x * heading.z - in_world.origin.z * heading.x) / 40.0
	var gust := 0.6 * sin(TAU * (along + 0.15 * sin(TAU * across))) + 0.4 * sin(TAU * (0.37 * along + 0.5 * across))
	var axes := Basis(in_world.basis.x.normalized(), in_world.basis.y.normalized(), in_world.basis.z.normalized())
	return axes.transposed() * heading * minf(flow.length() * (1.0 + wind.w * gust), 3.0)


## A limb's turn, as its axis times its degrees, as bl_bend() has it.
static func turn(pointing: Vector3, flow: Vector3, lean: float, sway: float, wave: float) -> Vector3:
	var sideways := Vector3(-flow.z, 0.0, flow.x) * 0.3 * sway * wave * (4.0 * wave * wave - 3.0)
	return pointing.cross(flow * (lean + sway * wave) + sideways).limit_length(80.0)
