// The code of the Custom node that draws the posing pass for the kind {{KIND}}. Unreal writes only three channels
// there, so a texel is one column of a bone's matrix. Written by Boneless; exporting again replaces it.
//   Inputs   Motion, Table, Records, UV0, Width, Height, PoseTime, PreviousPoseTime, and:
#each LAYOUT_ROW
//            Layout{{INDEX}}
#end
//   Outputs  none but the first

{{SHARED_LIBRARY}}
functions.node_poses = Records;
functions.node_first_column = 0;

// An instance has a row in both textures. The last float of its record says whether the row is in use.
int2 texel = int2(UV0 * float2(Width, Height));
if (Records.Load(int3(7, texel.y, 0)).w == 0.0) return float3(0.0, 0.0, 0.0);

bl_Mix blend;
blend.play = Records.Load(int3(0, texel.y, 0));
blend.previous = Records.Load(int3(1, texel.y, 0));
blend.lower.play = Records.Load(int3(2, texel.y, 0));
blend.lower.weight = Records.Load(int3(3, texel.y, 0));
blend.upper.play = Records.Load(int3(4, texel.y, 0));
blend.upper.weight = Records.Load(int3(5, texel.y, 0));
float4 joints = Records.Load(int3(6, texel.y, 0));
blend.lower.joints = joints.xy;
blend.upper.joints = joints.zw;

bl_Matrix bone = functions.bl_pose_bone(Motion, texel.x >> 3, blend, (texel.x & 4) == 0 ? PoseTime : PreviousPoseTime);
int column = texel.x & 3;
return float3(bone.x[column], bone.y[column], bone.z[column]);
