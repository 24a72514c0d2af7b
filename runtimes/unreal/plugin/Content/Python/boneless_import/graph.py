"""Builds the nodes of materials and material functions."""

from __future__ import annotations

from typing import Any

import unreal

from .content import configure

# A node, and the name of one of its outputs. Where versions of Unreal differ, several names are joined by "|".
Pin = tuple[Any, str]


class Graph:
    """Adds nodes to a material or a material function, which it empties first."""

    def __init__(self, owner: Any) -> None:
        self.owner = owner
        self.count = 0
        self.is_function = isinstance(owner, unreal.MaterialFunction)
        suffix = "_in_function" if self.is_function else ""
        count = getattr(unreal.MaterialEditingLibrary, "get_num_material_expressions" + suffix)
        # One call may leave some behind, and a second output of the same name would hide the new one.
        for _ in range(count(owner)):
            if count(owner):
                getattr(unreal.MaterialEditingLibrary, "delete_all_material_expressions" + suffix)(owner)

    def add(self, kind: str, pins: dict[str, Pin] | None = None, **properties: Any) -> Pin:
        library = unreal.MaterialEditingLibrary
        create = library.create_material_expression_in_function if self.is_function \
            else library.create_material_expression
        place = (self.count // 8 * 350 - 3500, self.count % 8 * 220)
        node = configure(create(self.owner, getattr(unreal, "MaterialExpression" + kind), *place), **properties)
        self.count += 1
        for name, (source, output) in (pins or {}).items():
            if not any(library.connect_material_expressions(source, each, node, name) for each in output.split("|")):
                raise RuntimeError(f"Boneless: cannot join '{output}' to '{name}' of a {kind} node. "
                                   "The read-me says how to wire it by hand.")
        return node, ""

    def custom(self, code: str, pins: dict[str, Pin], outputs: dict[str, int] | None = None) -> Pin:
        def output_type(floats: int) -> Any:
            return getattr(unreal.CustomMaterialOutputType, f"CMOT_FLOAT{floats}")

        extra = [configure(unreal.CustomOutput(), output_name=name, output_type=output_type(floats))
                 for name, floats in (outputs or {}).items()]
        return self.add("Custom", pins, code=code, output_type=output_type(3), additional_outputs=extra,
                        inputs=[configure(unreal.CustomInput(), input_name=name) for name in pins])

    def scalar(self, name: str, value: float, **properties: Any) -> Pin:
        return self.add("ScalarParameter", parameter_name=name, default_value=value, **properties)

    def color(self, name: str) -> Pin:
        return self.add("VectorParameter", parameter_name=name, default_value=unreal.LinearColor(1, 1, 1, 1))

    def mask(self, pin: Pin, channels: str) -> Pin:
        return self.add("ComponentMask", {"": pin}, **{name: name in channels for name in "rgba"})

    def join(self, first: Pin, *others: Pin) -> Pin:
        """One vector with the components of them all."""
        for other in others:
            first = self.add("AppendVector", {"A": first, "B": other})
        return first

    def product(self, first: Pin, second: Pin) -> Pin:
        return self.add("Multiply", {"A": first, "B": second})

    def convert(self, pin: Pin, to_world: bool, is_position: bool = False) -> Pin:
        """Between the world and the instance, or the mesh where an engine has no space for instances."""
        sources, source = (unreal.MaterialPositionTransformSource, "TRANSFORMPOSSOURCE_") if is_position \
            else (unreal.MaterialVectorCoordTransformSource, "TRANSFORMSOURCE_")
        targets, target = (sources, source) if is_position else (unreal.MaterialVectorCoordTransform, "TRANSFORM_")

        def space(spaces: Any, prefix: str, is_world: bool) -> Any:
            own = getattr(spaces, prefix + "INSTANCE", getattr(spaces, prefix + "LOCAL"))
            return getattr(spaces, prefix + "WORLD") if is_world else own

        return self.add("TransformPosition" if is_position else "Transform", {"": pin},
                        transform_source_type=space(sources, source, not to_world),
                        transform_type=space(targets, target, to_world))
