// Feeds three.js's vertex shaders to worm_animate_instance. Data UV sets arrive two to an attribute, and after them
// the vertex's layer. What does not fit an attribute comes from a texture with a record for each instance.
uniform highp sampler2D bonelessMotion;
uniform highp sampler2D bonelessRecords;
uniform float bonelessTime;
attribute vec4 bonelessData0;
attribute vec4 bonelessData1;
attribute vec4 bonelessData2;

worm_Data bonelessData()
{
    worm_Data data;
    data.uv[0] = bonelessData0.xy;
    data.uv[1] = bonelessData0.zw;
    data.uv[2] = bonelessData1.xy;
    data.uv[3] = bonelessData1.zw;
    data.uv[4] = bonelessData2.xy;
    data.uv[5] = bonelessData2.zw;
    return data;
}

attribute vec4 bonelessPlay;
attribute vec4 bonelessPrevious;
varying vec3 bonelessHue;

worm_Vertex bonelessVertex()
{
    worm_Instance self = worm_default_instance();
    self.play = bonelessPlay;
    self.previous = bonelessPrevious;
    bonelessHue = vec3(1.0, 0.0, 0.0);
    worm_Vertex rest;
    rest.position = position;
    rest.normal = normal;
#ifdef USE_TANGENT
    rest.tangent = tangent.xyz;
#else
    rest.tangent = vec3(1.0, 0.0, 0.0);
#endif
    return worm_animate_instance(bonelessMotion, rest, bonelessData(), self, bonelessTime);
}
