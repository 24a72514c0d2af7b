"""Makes the inputs that the first lines of a Custom node's code ask for."""

from __future__ import annotations

import re
from typing import Any, Callable

import unreal

from .content import Content, configure
from .export import Export
from .graph import Graph, Pin

# The group of the parameters that the import and the component set.
DATA_GROUP = "Boneless data"
# Each of a Niagara particle's dynamic parameters: its index, and its values' names and defaults.
PARTICLE_INPUTS = {
    "Particle": (0, {"Clip": -1, "Start": 0, "Speed": 1, "Seed": 0}),
    "ParticleBlend": (1, {"PreviousClip": 0, "PreviousStart": 0, "PreviousSpeed": 0, "Weight": 1}),
}


def input_names(code: str) -> list[str]:
    listed = code[code.index("//   Inputs") + len("//   Inputs"):code.index("//   Outputs")]
    return [name for name in re.findall(r"\w+", listed) if name != "and"]


def wind_collection() -> Any:
    """Its one vector is where the wind blows to, as long as it is strong, and then the gusts."""
    collection, is_new = Content.shared().asset("MPC_Boneless", unreal.MaterialParameterCollection,
                                                unreal.MaterialParameterCollectionFactoryNew())
    if is_new:
        configure(collection, vector_parameters=[configure(
            unreal.CollectionVectorParameter(), parameter_name="Wind", default_value=unreal.LinearColor(1, 0, 0, 0.5))])
    return collection


class NodeInputs:
    """`defaults` are those of the instance's floats, and `motion` and `blank` those of the textures."""

    def __init__(self, graph: Graph, export: Export, defaults: dict[str, float], motion: Any, blank: Any) -> None:
        self.graph = graph
        self.export = export
        self.defaults = defaults
        # In the order of the per-instance custom data.
        self.floats = [entry["id"] for entry in export.manifest["record"]] + ["Pose", *export.hidden_objects()]
        self.makers: dict[str, Callable[[], Pin]] = {
            "Motion": lambda: self.texture("Motion", motion),
            "Table": lambda: self.texture("Table", blank),
            "Poses": lambda: self.texture("Poses", blank),
            "Records": lambda: self.texture("Records", blank),
            # When Unreal draws velocity, it evaluates the node again with these two at the previous frame.
            "Time": lambda: graph.add("Time"),
            "IsPreviousFrame": lambda: graph.add("PreviousFrameSwitch", {
                "Current Frame": graph.add("Constant", r=0.0), "Previous Frame": graph.add("Constant", r=1.0)}),
            "Position": self.position,
            "Normal": lambda: graph.convert(graph.add("VertexNormalWS"), False),
            "Tangent": lambda: graph.convert(graph.add("VertexTangentWS"), False),
            "Place": lambda: graph.convert(graph.add("Constant3Vector"), True, True),
            "CameraRight": lambda: self.camera_axis(1, 0),
            "CameraUp": lambda: self.camera_axis(0, 1),
            "Wind": lambda: graph.add("CollectionParameter", collection=wind_collection(), parameter_name="Wind"),
        }

    def pins_for(self, code: str) -> dict[str, Pin]:
        return {name: self.pin(name) for name in input_names(code)}

    def pin(self, name: str) -> Pin:
        if name in self.makers:
            return self.makers[name]()
        if name in PARTICLE_INPUTS:
            return self.particle(*PARTICLE_INPUTS[name])
        if re.fullmatch(r"Axis[XYZ]", name):
            axis = unreal.LinearColor(*(float(letter == name[-1]) for letter in "XYZ"), 1)
            return self.graph.convert(self.graph.add("Constant3Vector", constant=axis), True)
        if re.fullmatch(r"UV\d", name):
            return self.graph.add("TextureCoordinate", coordinate_index=int(name[2:]))
        if re.fullmatch(r"Layout\d+", name):
            row = self.graph.add("VectorParameter", parameter_name=name, group=DATA_GROUP)
            return self.graph.join(row, (row[0], "A"))
        if re.fullmatch(r"Parameter\d+", name):
            name = self.export.parameter_ids[int(name.removeprefix("Parameter"))]
        if name not in self.floats:
            return self.graph.scalar(name, 0, group=DATA_GROUP)
        # A mesh without per-instance data falls back on the parameter.
        return self.graph.add("PerInstanceCustomData", {"": self.graph.scalar(name, self.defaults.get(name, 0))},
                              data_index=self.floats.index(name))

    def texture(self, name: str, default: Any) -> Pin:
        return self.graph.add("TextureObjectParameter", parameter_name=name, texture=default, group=DATA_GROUP,
                              sampler_type=unreal.MaterialSamplerType.SAMPLERTYPE_LINEAR_COLOR)

    def camera_axis(self, right: float, up: float) -> Pin:
        axis = self.graph.add("Constant3Vector", constant=unreal.LinearColor(right, up, 0, 1))
        return self.graph.add("Transform", {"": axis},
                              transform_source_type=unreal.MaterialVectorCoordTransformSource.TRANSFORMSOURCE_CAMERA,
                              transform_type=unreal.MaterialVectorCoordTransform.TRANSFORM_WORLD)

    def position(self) -> Pin:
        if not self.export.is_skeletal:
            return self.graph.add("PreSkinnedPosition")
        unmoved = unreal.WorldPositionIncludedOffsets.WPT_EXCLUDE_ALL_SHADER_OFFSETS
        return self.graph.convert(self.graph.add("WorldPosition", world_position_shader_offset=unmoved), False, True)

    def particle(self, index: int, values: dict[str, int]) -> Pin:
        """Anything that is not a particle with this parameter reads the defaults."""
        node = self.graph.add("DynamicParameter", parameter_index=index, param_names=list(values),
                              default_value=unreal.LinearColor(*values.values()))[0]
        # The outputs go by their channels until Unreal has listed them, and then by their names at that time.
        return self.graph.join(*((node, f"{channel}|{name}|Param{number}")
                                 for number, (channel, name) in enumerate(zip("RGBA", values), 1)))
