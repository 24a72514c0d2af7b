// The code of the Custom node that all assets of the kind {{KIND}} share. It returns an offset in the mesh's own
// space. Written by Boneless; exporting again replaces it.
//   Inputs   Motion, Table, Position, Normal, Tangent, Place, Time, Particle, ParticleBlend,
//            Clip, Start, Speed, FadeStart, PreviousClip, PreviousStart, PreviousSpeed, FadeSeconds,
//            TriggerClip, TriggerStart, TriggerSpeed, Seed, HiddenLow, HiddenHigh, and:
#if POSES
//            Poses, Pose, IsPreviousFrame
#endif
#if OBJECTS
//            UV{{OBJECT_UV}}, HiddenObjects0, HiddenObjects1, HiddenObjects2, HiddenObjects3
#endif
#if WIND
//            Wind, AxisX, AxisY, AxisZ
#endif
#if SPRITES
//            CameraRight, CameraUp, AxisX, AxisY, AxisZ
#endif
#each DATA_UV
//            UV{{SET}}
#end
#each PARAMETER
//            Parameter{{INDEX}}
#end
#each LAYOUT_ROW
//            Layout{{INDEX}}
#end
//   Outputs  OutNormal, OutTangent, OutHue (three floats each), and OutVisible (one)

{{SHARED_LIBRARY}}
#if POSES
functions.node_poses = Poses;
functions.node_first_column = IsPreviousFrame > 0.5 ? 4 : 0;
#endif

OutNormal = Normal;
OutTangent = Tangent;
OutHue = float3(1.0, 0.0, 0.0);
OutVisible = 0.0;
#if OBJECTS
if (functions.bl_is_object_hidden(UV{{OBJECT_UV}}, float4(HiddenObjects0, HiddenObjects1, HiddenObjects2, HiddenObjects3))) return -Position;
#endif

bl_Data data;
for (int index = 0; index < 8; ++index) data.uv[index] = float2(0.0, 0.0);
#each DATA_UV
data.uv[{{INDEX}}] = UV{{SET}};
#end

bl_Instance self = functions.bl_default_instance();
self.play = float4(Clip, Start, Speed, FadeStart);
self.previous = float4(PreviousClip, PreviousStart, PreviousSpeed, FadeSeconds);
self.trigger = float3(TriggerClip, TriggerStart, TriggerSpeed);
self.hidden = float2(HiddenLow, HiddenHigh);
#each PARAMETER
self.parameters[{{INDEX}}] = Parameter{{INDEX}};
#end
// Only a Niagara particle that sets its dynamic parameters has a clip here.
if (Particle.x >= 0.0)
{
    self.play = float4(Particle.xyz, ParticleBlend.w);
    self.previous = float4(ParticleBlend.xyz, 0.0);
}
// Unreal has Z up and counts centimetres. Swapping Y and Z takes a vector in and out.
#if RANDOM
self.seed = functions.bl_seed(Particle.w > 0.0 ? Particle.w : Seed, Place.xzy * 0.01);
#endif
#if WIND
self.wind = functions.bl_wind_at(Wind.xzyw, Place.xzy * 0.01, AxisX.xzy, AxisZ.xzy, AxisY.xzy, Time);
#endif
#if SPRITES
self.right = functions.bl_in_instance(CameraRight.xzy, AxisX.xzy, AxisZ.xzy, AxisY.xzy);
self.up = functions.bl_in_instance(CameraUp.xzy, AxisX.xzy, AxisZ.xzy, AxisY.xzy);
#endif
#if STREAM
// Here OutHue is the vertex's colour, by which to multiply the material's.
OutHue = functions.bl_tint(Motion, data, self, Time);
#elif HUE
OutHue = functions.bl_hue(self.seed);
#endif
#if ZONES
if (functions.bl_is_hidden(functions.bl_paint(Motion, data).digit[bl_ZONE_DIGIT], self.hidden)) return -Position;
#endif

bl_Vertex moved;
moved.position = Position.xzy * 0.01;
moved.normal = Normal.xzy;
moved.tangent = Tangent.xzy;
#if POSES
// Pose is the instance's row plus one, or 0 while it plays a single clip.
[branch] if (Pose > 0.5) moved = functions.bl_animate_posed(Motion, moved, data, self, int(Pose - 0.5), Time);
else moved = functions.bl_animate_instance(Motion, moved, data, self, Time);
#else
moved = functions.bl_animate_instance(Motion, moved, data, self, Time);
#endif
OutNormal = moved.normal.xzy;
OutTangent = moved.tangent.xzy;
OutVisible = 1.0;
return moved.position.xzy * 100.0 - Position;
