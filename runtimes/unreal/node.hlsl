// The code of a Custom node, which returns an offset in the mesh's own space. Written by Boneless; exporting again
// replaces it. A node cannot define functions, so they are the methods of a struct.
//   Inputs   Motion, Position, Normal, Tangent, Place, Time, and:
#if WIND
//            Wind, AxisX, AxisY, AxisZ
#endif
#if SPRITES
//            CameraRight, CameraUp, AxisX, AxisY, AxisZ
#endif
#each DATA_UV
//            UV{{SET}}
#end
#each RECORD
//            {{ID}}
#end
//   Outputs  OutNormal, OutTangent, OutHue (three floats each), and OutVisible (one)

{{CONSTANTS}}

{{STRUCTS}}
struct {{PREFIX}}_Functions
{
{{FUNCTIONS}}
};

// Unreal has Z up and counts centimetres. Swapping Y and Z takes a vector in and out.
{{PREFIX}}_Functions functions;
{{PREFIX}}_Data data;
for (int index = 0; index < 8; ++index) data.uv[index] = float2(0.0, 0.0);
#each DATA_UV
data.uv[{{INDEX}}] = UV{{SET}};
#end

{{PREFIX}}_Instance self = functions.{{PREFIX}}_default_instance();
self.play = float4(Clip, Start, Speed, FadeStart);
self.previous = float4(PreviousClip, PreviousStart, PreviousSpeed, FadeSeconds);
self.trigger = float3(TriggerClip, TriggerStart, TriggerSpeed);
self.hidden = float2(HiddenLow, HiddenHigh);
#each PARAMETER
self.parameters[{{INDEX}}] = Parameter_{{ID}};
#end
#if RANDOM
self.seed = functions.{{PREFIX}}_seed(Seed, Place.xzy * 0.01);
#endif
#if WIND
self.wind = functions.{{PREFIX}}_wind_at(Wind.xzyw, Place.xzy * 0.01, AxisX.xzy, AxisZ.xzy, AxisY.xzy, Time);
#endif
#if SPRITES
self.right = functions.{{PREFIX}}_in_instance(CameraRight.xzy, AxisX.xzy, AxisZ.xzy, AxisY.xzy);
self.up = functions.{{PREFIX}}_in_instance(CameraUp.xzy, AxisX.xzy, AxisZ.xzy, AxisY.xzy);
#endif
#if STREAM
// Here OutHue is the vertex's colour, by which to multiply the material's.
OutHue = functions.{{PREFIX}}_tint(Motion, data, self, Time);
#elif HUE
OutHue = functions.{{PREFIX}}_hue(self.seed);
#else
OutHue = float3(1.0, 0.0, 0.0);
#endif
#if ZONES
OutVisible = functions.{{PREFIX}}_is_hidden(functions.{{PREFIX}}_paint(Motion, data).digit[{{PREFIX}}_ZONE_DIGIT], self.hidden) ? 0.0 : 1.0;
#else
OutVisible = 1.0;
#endif

{{PREFIX}}_Vertex moved;
moved.position = Position.xzy * 0.01;
moved.normal = Normal.xzy;
moved.tangent = Tangent.xzy;
moved = functions.{{PREFIX}}_animate_instance(Motion, moved, data, self, Time);
OutNormal = moved.normal.xzy;
OutTangent = moved.tangent.xzy;
return moved.position.xzy * 100.0 - Position;
