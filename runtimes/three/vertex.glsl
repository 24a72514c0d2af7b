// Feeds three.js's vertex shaders to {{PREFIX}}_animate_instance. Data UV sets arrive two to an attribute, and after them
// the vertex's layer. What does not fit an attribute comes from a texture with a record for each instance.
uniform highp sampler2D bonelessMotion;
uniform highp sampler2D bonelessRecords;
uniform float bonelessTime;
#if WIND
uniform vec4 bonelessWind;
#endif
#if DATA_0
attribute vec4 bonelessData0;
#endif
#if DATA_1
attribute vec4 bonelessData1;
#endif
#if DATA_2
attribute vec4 bonelessData2;
#endif
#if DATA_3
attribute vec4 bonelessData3;
#endif

{{PREFIX}}_Data bonelessData()
{
    {{PREFIX}}_Data data;
#if DATA_0
    data.uv[0] = bonelessData0.xy;
    data.uv[1] = bonelessData0.zw;
#endif
#if DATA_1
    data.uv[2] = bonelessData1.xy;
    data.uv[3] = bonelessData1.zw;
#endif
#if DATA_2
    data.uv[4] = bonelessData2.xy;
    data.uv[5] = bonelessData2.zw;
#endif
#if DATA_3
    data.uv[6] = bonelessData3.xy;
    data.uv[7] = bonelessData3.zw;
#endif
    return data;
}
#if PAINT

// Matches InstanceRecords in the module: the trigger and the seed, then the parameters, then each layer's mask.
float bonelessRecord(int offset)
{
    int index = gl_InstanceID * {{RECORD_FLOATS}} + offset;
    int width = textureSize(bonelessRecords, 0).x;
    return texelFetch(bonelessRecords, ivec2(index % width, index / width), 0).x;
}
#endif
#if ZONES

vec2 bonelessHidden()
{
    int first = {{AT_PARAMETERS}} + {{PARAMETER_COUNT}} + 2 * int(bonelessData().uv[{{PREFIX}}_DATA_UVS].x);
    return vec2(bonelessRecord(first), bonelessRecord(first + 1));
}
#endif
#if SKELETAL

vec3 bonelessCull(vec3 place)
{
#if ZONES
    place += {{PREFIX}}_cull_offset(bonelessMotion, bonelessData(), bonelessHidden(), place, vec3(0.0));
#endif
    return place;
}
#else

attribute vec4 bonelessPlay;
attribute vec4 bonelessPrevious;
varying vec3 bonelessHue;
#if STREAM
vec3 bonelessColor;
#endif

{{PREFIX}}_Vertex bonelessVertex()
{
    {{PREFIX}}_Instance self = {{PREFIX}}_default_instance();
    self.play = bonelessPlay;
    self.previous = bonelessPrevious;
    bonelessHue = vec3(1.0, 0.0, 0.0);
#if TRIGGERS
    self.trigger = vec3(bonelessRecord({{AT_TRIGGER_CLIP}}), bonelessRecord({{AT_TRIGGER_START}}), bonelessRecord({{AT_TRIGGER_SPEED}}));
#endif
#if RANDOM
    self.seed = {{PREFIX}}_seed(bonelessRecord({{AT_SEED}}), (modelMatrix * instanceMatrix[3]).xyz);
#endif
#if WIND
    mat4 inWorld = modelMatrix * instanceMatrix;
    self.wind = {{PREFIX}}_wind_at(bonelessWind, inWorld[3].xyz, inWorld[0].xyz, inWorld[1].xyz, inWorld[2].xyz, bonelessTime);
#endif
#if SPRITES
    mat4 inView = modelViewMatrix * instanceMatrix;
    self.right = {{PREFIX}}_in_instance(vec3(1.0, 0.0, 0.0), inView[0].xyz, inView[1].xyz, inView[2].xyz);
    self.up = {{PREFIX}}_in_instance(vec3(0.0, 1.0, 0.0), inView[0].xyz, inView[1].xyz, inView[2].xyz);
#endif
#if STREAM
    bonelessColor = {{PREFIX}}_tint(bonelessMotion, bonelessData(), self, bonelessTime);
#endif
#if HUE
    bonelessHue = {{PREFIX}}_hue(self.seed);
#endif
#if PARAMETERS
    for (int index = 0; index < {{PREFIX}}_PARAMETERS; ++index) self.parameters[index] = bonelessRecord({{AT_PARAMETERS}} + index);
#endif
#if ZONES
    self.hidden = bonelessHidden();
#endif
    {{PREFIX}}_Vertex rest;
    rest.position = position;
    rest.normal = normal;
    #ifdef USE_TANGENT
    rest.tangent = tangent.xyz;
    #else
    rest.tangent = vec3(1.0, 0.0, 0.0);
    #endif
    return {{PREFIX}}_animate_instance(bonelessMotion, rest, bonelessData(), self, bonelessTime);
}
#endif
