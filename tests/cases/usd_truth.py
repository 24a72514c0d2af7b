"""usd_truth.py FILE SHARE: prints the seconds at that share of the stage's range, and its points then, as OpenUSD
itself skins and places them. They are in metres, with Y up."""

import json
import sys

from pxr import Usd, UsdGeom, UsdSkel

stage = Usd.Stage.Open(sys.argv[1])
stage.SetEditTarget(stage.GetSessionLayer())
start, end = stage.GetStartTimeCode(), stage.GetEndTimeCode()
time = start + round(float(sys.argv[2]) * (end - start))
while instances := [prim for prim in stage.Traverse() if prim.IsInstance()]:
    instances[0].SetInstanceable(False)
UsdSkel.BakeSkinning(stage.Traverse())
points = []
for prim in stage.Traverse():
    mesh = UsdGeom.Mesh(prim)
    if mesh and mesh.ComputeVisibility(time) != UsdGeom.Tokens.invisible:
        world, metres = mesh.ComputeLocalToWorldTransform(time), UsdGeom.GetStageMetersPerUnit(stage)
        points += [world.Transform(point) * metres for point in mesh.GetPointsAttr().Get(time)]
is_z_up = UsdGeom.GetStageUpAxis(stage) == "Z"
upright = [[x, z, -y] if is_z_up else [x, y, z] for x, y, z in points]
print(json.dumps([(time - start) / stage.GetTimeCodesPerSecond(), upright]))
