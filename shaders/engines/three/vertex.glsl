// Feeds three.js's vertex shaders to {{PREFIX}}_animate. Data UV sets arrive two to an attribute.
uniform highp sampler2D bonelessMotion;
uniform float bonelessTime;
attribute vec4 bonelessPlay;
attribute vec4 bonelessPrevious;
attribute vec4 bonelessData0;
#if {{PREFIX}}_DATA_UVS > 2
attribute vec4 bonelessData1;
#endif
#if {{PREFIX}}_DATA_UVS > 4
attribute vec4 bonelessData2;
#endif
#if {{PREFIX}}_DATA_UVS > 6
attribute vec4 bonelessData3;
#endif

{{PREFIX}}_Vertex bonelessVertex()
{
    {{PREFIX}}_Data data;
    data.uv[0] = bonelessData0.xy;
    data.uv[1] = bonelessData0.zw;
#if {{PREFIX}}_DATA_UVS > 2
    data.uv[2] = bonelessData1.xy;
    data.uv[3] = bonelessData1.zw;
#endif
#if {{PREFIX}}_DATA_UVS > 4
    data.uv[4] = bonelessData2.xy;
    data.uv[5] = bonelessData2.zw;
#endif
#if {{PREFIX}}_DATA_UVS > 6
    data.uv[6] = bonelessData3.xy;
    data.uv[7] = bonelessData3.zw;
#endif

    {{PREFIX}}_Vertex rest;
    rest.position = position;
    rest.normal = normal;
#ifdef USE_TANGENT
    rest.tangent = tangent.xyz;
#else
    rest.tangent = vec3(1.0, 0.0, 0.0);
#endif
    return {{PREFIX}}_animate(bonelessMotion, rest, data, bonelessPlay, bonelessPrevious, bonelessTime);
}
