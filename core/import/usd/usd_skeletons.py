"""Skeletons, skins and blend shapes."""

from array import array
from typing import Any

from pxr import Usd, UsdSkel

from usd_output import Json, Output


class Skeletons:
    def __init__(self, output: Output) -> None:
        self.output = output
        self.cache = UsdSkel.Cache()
        # By the path of each mesh: its skeleton, and its skinning query.
        self.bindings: dict[Any, tuple[Any, Any]] = {}
        self.joint_nodes: dict[Any, list[int]] = {}

    def add_root(self, prim: Any) -> None:
        root = UsdSkel.Root(prim)
        self.cache.Populate(root, Usd.TraverseInstanceProxies())
        for binding in self.cache.ComputeSkelBindings(root, Usd.TraverseInstanceProxies()):
            for skin in binding.GetSkinningTargets():
                self.bindings[skin.GetPrim().GetPath()] = (binding.GetSkeleton(), skin)

    def add_joints(self, prim: Any, node: int) -> None:
        skeleton = self.cache.GetSkelQuery(UsdSkel.Skeleton(prim))
        if not skeleton:
            return
        motion = skeleton.GetAnimQuery()
        times = self.output.sampled_times(motion.GetJointTransformTimeSamples() if motion else [])
        poses = [skeleton.ComputeJointLocalTransforms(time) for time in times]
        nodes = self.joint_nodes[prim.GetPath()] = []
        for joint, path in enumerate(skeleton.GetJointOrder()):
            parent = skeleton.GetTopology().GetParent(joint)
            nodes.append(self.output.add_node(path.rpartition("/")[2], node if parent < 0 else nodes[parent], times,
                                              (pose[joint] for pose in poses)))

    def deformers_of(self, prim: Any) -> Json:
        """What belongs to the shape, and so to all its instances."""
        if prim.GetPath() not in self.bindings:
            return {}
        skin = self.bindings[prim.GetPath()][1]
        found: Json = {"morphs": [self.morph(UsdSkel.BlendShape(prim.GetStage().GetPrimAtPath(path)))
                                  for path in UsdSkel.BindingAPI(prim).GetBlendShapeTargetsRel().GetTargets()]}
        if skin.HasJointInfluences():
            points = prim.GetAttribute("points").Get(Usd.TimeCode.EarliestTime())
            joints, weights = skin.ComputeVaryingJointInfluences(len(points)) or (None, None)
            found["skin"] = {"joints": self.output.store(joints), "weights": self.output.store(weights)}
        return found

    def morph(self, shape: Any) -> Json:
        stops = [(1.0, shape.GetOffsetsAttr().Get())]
        stops += [(between.GetWeight(), between.GetOffsets()) for between in shape.GetInbetweens()]
        return {"name": shape.GetPrim().GetName(), "points": self.output.store(shape.GetPointIndicesAttr().Get()),
                "shapes": [{"weight": weight, "offsets": self.output.store(offsets)}
                           for weight, offsets in sorted(stops, key=lambda stop: stop[0])]}

    def binding_of(self, prim: Any) -> Json:
        """What belongs to one instance. Its skeleton's joints must have been added."""
        bound, skin = self.bindings.get(prim.GetPath(), (None, None))
        skeleton = bound and self.cache.GetSkelQuery(bound)
        if not skeleton or not skin:
            return {}
        found: Json = {}
        # The query's own path is that of the prototype, which all instances share.
        nodes = self.joint_nodes.get(bound.GetPath())
        binds = skeleton.GetJointWorldBindTransforms()
        if nodes and binds:
            order = list(skeleton.GetJointOrder())
            used = [order.index(name) if name in order else 0 for name in skin.GetJointOrder() or order]
            found["joints"] = self.output.store(array("i", [nodes[joint] for joint in used]))
            found["binds"] = self.output.matrices(skin.GetGeomBindTransform() * binds[joint].GetInverse()
                                                  for joint in used)
        if motion := skeleton.GetAnimQuery():
            times = self.output.stored_times(motion.GetBlendShapeWeightTimeSamples())
            weights = [dict(zip(motion.GetBlendShapeOrder(), motion.ComputeBlendShapeWeights(time) or []))
                       for time in times]
            found["morph_times"] = self.output.seconds(times)
            found["morph_weights"] = [self.output.store(array("f", [at.get(name, 0) for at in weights]))
                                      for name in skin.GetBlendShapeOrder() or []]
        return found
