"""usd_convert.py FILE FOLDER: writes what Boneless plays of a USD stage to scene.json and arrays in that folder."""

import json
import re
import sys
from pathlib import Path
from typing import Any

from pxr import Ar, Gf, Usd, UsdGeom, UsdSkel

from usd_looks import Looks
from usd_output import Json, Output
from usd_shapes import describe_shape
from usd_skeletons import Skeletons

MOST_NODES = 1_000_000


class Converter:
    def __init__(self, stage: Any, output: Output) -> None:
        self.stage = stage
        self.output = output
        self.looks = Looks(output)
        self.skeletons = Skeletons(output)
        self.shapes: dict[Any, int] = {}
        # A mesh may come before its skeleton, so objects wait until a whole tree has been walked.
        self.waiting: list[tuple[Any, int]] = []

    def add_tree(self, prim: Any, parent: int) -> None:
        outer, self.waiting = self.waiting, []
        self.add_prim(prim, parent)
        for shape, node in self.waiting:
            self.add_object(shape, node)
        self.waiting = outer

    def add_prim(self, prim: Any, parent: int) -> None:
        imageable = UsdGeom.Imageable(prim)
        node = self.add_node(imageable, parent) if imageable else parent
        if node is None:
            return
        if prim.IsA(UsdSkel.Root):
            self.skeletons.add_root(prim)
        elif prim.IsA(UsdSkel.Skeleton):
            self.skeletons.add_joints(prim, node)
        elif prim.IsA(UsdGeom.Mesh) or prim.IsA(UsdGeom.Points):
            self.waiting.append((prim, node))
        elif prim.IsA(UsdGeom.PointInstancer):
            return self.add_instances(UsdGeom.PointInstancer(prim), node)
        elif prim.IsA(UsdGeom.Gprim):
            self.output.scene["left_out"].append(prim.GetName())
        # Prototypes are often overs, which count once something points at them.
        flags = Usd.PrimIsActive & ~Usd.PrimIsAbstract
        flags = flags & Usd.PrimIsDefined if prim.IsDefined() else flags
        for child in prim.GetFilteredChildren(Usd.TraverseInstanceProxies(flags)):
            self.add_prim(child, node)

    def add_node(self, imageable: Any, parent: int) -> int | None:
        """None if it never shows."""
        visibility = imageable.GetVisibilityAttr()
        shown_times = self.output.sampled_times(visibility.GetTimeSamples())
        shown = bytes(visibility.Get(time) != UsdGeom.Tokens.invisible for time in shown_times)
        if not any(shown) or imageable.GetPurposeAttr().Get() in (UsdGeom.Tokens.guide, UsdGeom.Tokens.proxy):
            return None
        if len(self.output.scene["nodes"]) > MOST_NODES:
            raise ValueError(f"it has more than {MOST_NODES} nodes")
        prim = imageable.GetPrim()
        movable = UsdGeom.Xformable(prim)
        times = self.output.sampled_times(movable.GetTimeSamples() if movable else [])
        matrices = [movable.GetLocalTransformation(time) if movable else Gf.Matrix4d(1) for time in times]
        return self.output.add_node(prim.GetName(), -1 if movable and movable.GetResetXformStack() else parent, times,
                                    matrices, shown_times=self.output.seconds(shown_times),
                                    shown=self.output.store(shown))

    def add_object(self, prim: Any, node: int) -> None:
        shared = (prim.GetPrimInPrototype() if prim.IsInstanceProxy() else prim).GetPath()
        if shared not in self.shapes:
            shape = {**describe_shape(self.output, prim, self.looks), **self.skeletons.deformers_of(prim)}
            self.shapes[shared] = self.output.add("shapes", shape)
        self.output.add("objects", {"name": prim.GetName(), "node": node, "shape": self.shapes[shared],
                                    **self.skeletons.binding_of(prim)})

    def add_instances(self, instancer: Any, parent: int) -> None:
        """Each id gets a node, which shows while the file lists it."""
        names = ("positions", "orientations", "scales", "protoIndices", "ids", "invisibleIds")
        times = self.output.sampled_times(key for name in names
                                          for key in instancer.GetPrim().GetAttribute(name).GetTimeSamples())
        lives: dict[tuple[int, int], dict[float, Any]] = {}
        for time in times:
            kinds = instancer.GetProtoIndicesAttr().Get(time) or []
            matrices = instancer.ComputeInstanceTransformsAtTime(time, time, UsdGeom.PointInstancer.ExcludeProtoXform,
                                                                 UsdGeom.PointInstancer.IgnoreMask)
            ids = instancer.GetIdsAttr().Get(time) or range(len(kinds))
            mask = instancer.ComputeMaskAtTime(time) or [True] * len(kinds)
            for number, kind, matrix, is_shown in zip(ids, kinds, matrices, mask):
                if is_shown:
                    lives.setdefault((number, kind), {})[time] = matrix
        prototypes = instancer.GetPrototypesRel().GetTargets()
        for (number, kind), life in lives.items():
            held = [next(iter(life.values()))]
            for time in times:
                held.append(life.get(time, held[-1]))
            node = self.output.add_node(f"{instancer.GetPrim().GetName()}_{number}", parent, times, held[1:],
                                        shown_times=self.output.seconds(times),
                                        shown=self.output.store(bytes(time in life for time in times)))
            self.add_tree(self.stage.GetPrimAtPath(prototypes[kind]), node)


def convert(path: str, output: Output) -> Json:
    stage = Usd.Stage.Open(path)
    output.set_clock(stage)
    Converter(stage, output).add_tree(stage.GetPseudoRoot(), -1)
    layers = {Ar.SplitPackageRelativePathOuter(layer.realPath)[0] for layer in stage.GetUsedLayers() if layer.realPath}
    missing = {name for error in stage.GetCompositionErrors() for name in re.findall("@(.+?)@", str(error))[:1]}
    return {**output.scene, "files": sorted(layers), "missing": sorted(missing), "up": UsdGeom.GetStageUpAxis(stage),
            "metres": UsdGeom.GetStageMetersPerUnit(stage)}


def main() -> None:
    folder = Path(sys.argv[2])
    output = Output(folder)
    try:
        scene = convert(sys.argv[1], output)
    except Exception as error:  # Whatever is wrong with the file becomes the user's message.
        said = error.args[0].commentary if error.args and hasattr(error.args[0], "commentary") else str(error)
        scene = {"failure": " ".join(said.split())[:300].rstrip(".")}
    output.file.close()
    (folder / "scene.json").write_text(json.dumps(scene), encoding="utf-8")


if __name__ == "__main__":
    main()
