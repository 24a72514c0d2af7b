// The GLSL that feeds an instance's data to the shader library. Both renderers use it, WebGPU through wgsl.js.

/**
 * @typedef {object} Library The library's code, and all else that the text of a shader depends on.
 * @property {string} key It is the same for the assets that can share a program.
 * @property {string} code Its names start with `bl_`.
 * @property {number} dataAttributes
 * @property {boolean} hasRecords
 * @typedef {'instanced' | 'placed' | 'skinned' | 'posing'} Role three.js places the instances of `instanced`, and the shader
 *   those of `placed`. `posing` is the posing pass.
 */

/** Where each vec4 lies in `bonelessNumbers`. */
export const NUMBERS = {
  /** The time, the texel of the first `previous`, the bones in a pose, and 1 if there are layers. */
  clock: 0,
  /** The first posed slot, how many follow, the first other slot, and 1 if `bonelessOrder` names each slot's instance. */
  slots: 1,
  /** The floats in a record, the first float of the hidden objects or 0, and the first float of a record's masks. */
  records: 2,
  /** Four columns. */
  world: 3,
  wind: 7,
  /** The camera's right and up. */
  camera: 8,
  layout: 10,
  count: 42,
};
/** Where each value lies in an instance's record. NAME.vertex.glsl reads the same. */
export const [AT_TRIGGER, AT_SEED, AT_PARAMETERS] = [0, 3, 4];
/** Texels in a row of every texture but the motion. */
export const WIDTH = 2048;
export const TEXTURES = ['Motion', 'Table', 'Records', 'Clips', 'Layers', 'Places', 'Order', 'Poses'].map((name) => `boneless${name}`);

/** @type {(condition: unknown, code: string) => string} */
const when = (condition, code) => (condition ? code : '');

/** @type {(library: Library, role: Role) => string} */
const libraryCode = ({ code }, role) => /* glsl */ `
vec4 bonelessTexel(highp sampler2D table, int index)
{
    return texelFetch(table, ivec2(index & ${WIDTH - 1}, index >> ${Math.log2(WIDTH)}), 0);
}
${when(code.includes('bl_row('), 'vec4 bl_row(int index) { return bonelessTexel(bonelessTable, index); }')}
vec4 bl_layout(int index) { return bonelessNumbers[${NUMBERS.layout} + index]; }
${when(code.includes('bl_posed_row('), /* glsl */ `
vec4 bl_posed_row(int pose, int element, int row)
{
    return ${role === 'posing' ? 'vec4(0.0)' : `bonelessTexel(bonelessPoses, 3 * (pose * int(bonelessNumbers[${NUMBERS.clock}].z) + element) + row)`};
}`)}
${code}
${when(role !== 'skinned', /* glsl */ `
int bonelessInstanceIn(int slot)
{
    ${when(role !== 'instanced', `if (bonelessNumbers[${NUMBERS.slots}].w > 0.0) return int(bonelessTexel(bonelessOrder, slot).x);`)}
    return slot;
}

vec4 bonelessPlayOf(int index) { return bonelessTexel(bonelessClips, index); }
vec4 bonelessPreviousOf(int index) { return bonelessTexel(bonelessClips, int(bonelessNumbers[${NUMBERS.clock}].y) + index); }`)}`;

const POSING = /* glsl */ `
bl_Layer bonelessLayerAt(int texel)
{
    bl_Layer layer;
    layer.play = bonelessTexel(bonelessLayers, texel);
    layer.weight = bonelessTexel(bonelessLayers, texel + 1);
    layer.joints = bonelessTexel(bonelessLayers, texel + 2).xy;
    return layer;
}

// Each pixel of the pass is one row of a bone's matrix.
vec4 bonelessPose(vec2 pixel)
{
    vec4 clock = bonelessNumbers[${NUMBERS.clock}];
    int texel = int(pixel.y) * ${WIDTH} + int(pixel.x);
    int slot = texel / 3 / int(clock.z);
    if (slot >= int(bonelessNumbers[${NUMBERS.slots}].y)) return vec4(0.0);
    int index = bonelessInstanceIn(slot);
    bl_Mix blend = bl_plain_mix(bonelessPlayOf(index), bonelessPreviousOf(index));
    if (clock.w > 0.0) {
        blend.lower = bonelessLayerAt(6 * index);
        blend.upper = bonelessLayerAt(6 * index + 3);
    }
    bl_Matrix bone = bl_pose_bone(bonelessMotion, texel / 3 % int(clock.z), blend, clock.x);
    return texel % 3 == 0 ? bone.x : texel % 3 == 1 ? bone.y : bone.z;
}`;

/**
 * Data UV sets arrive two to an attribute. The set after them holds the vertex's layer and its object.
 * @param {Library} library
 */
const vertexData = ({ code, hasRecords }) => /* glsl */ `
bl_Data bonelessDataOf(vec4 a, vec4 b, vec4 c, vec4 d)
{
    bl_Data data;
    ${[...'abcd'].map((pair, index) => `data.uv[${2 * index}] = ${pair}.xy; data.uv[${2 * index + 1}] = ${pair}.zw;`).join('\n    ')}
    return data;
}
${when(hasRecords, /* glsl */ `
float bonelessRecordOf(int index, int offset)
{
    return bonelessTexel(bonelessRecords, index * int(bonelessNumbers[${NUMBERS.records}].x) + offset).x;
}`)}
${when(code.includes('bl_cull_offset('), /* glsl */ `
vec2 bonelessHiddenZones(int index, bl_Data data)
{
    int first = int(bonelessNumbers[${NUMBERS.records}].z) + 2 * int(data.uv[bl_DATA_UVS].x);
    return vec2(bonelessRecordOf(index, first), bonelessRecordOf(index, first + 1));
}`)}`;

/** @param {Library} library */
const skinned = ({ code }) => /* glsl */ `
vec3 bonelessCulled(vec3 place, bl_Data data)
{
    ${when(code.includes('bl_cull_offset('), 'place += bl_cull_offset(bonelessMotion, data, bonelessHiddenZones(0, data), place, vec3(0.0));')}
    return place;
}`;

/** @type {(library: Library, role: Role) => string} */
const instanced = ({ code, hasRecords }, role) => /* glsl */ `
// With a texture, the W of the first three columns are the instance's colour.
vec4 bonelessColumn(int index, int column)
{
    return ${role === 'placed' ? 'bonelessTexel(bonelessPlaces, 4 * index + column)' : 'instanceMatrix[column]'};
}

vec3 bonelessInWorld(int index, int column)
{
    vec3 local = bonelessColumn(index, column).xyz;
    vec4 turned = ${[...'xyz'].map((axis, at) => `bonelessNumbers[${NUMBERS.world + at}] * local.${axis}`).join(' + ')};
    return turned.xyz + bonelessNumbers[${NUMBERS.world + 3}].xyz * float(column / 3);
}

bl_Instance bonelessInstanceOf(int index, bl_Data data)
{
    bl_Instance self = bl_default_instance();
    self.play = bonelessPlayOf(index);
    self.previous = bonelessPreviousOf(index);
    ${when(hasRecords, `self.trigger = vec3(${[0, 1, 2].map((at) => `bonelessRecordOf(index, ${AT_TRIGGER + at})`).join(', ')});`)}
    ${when(code.includes('bl_seed('), `self.seed = bl_seed(bonelessRecordOf(index, ${AT_SEED}), bonelessInWorld(index, 3));`)}
    ${when(code.includes('bl_wind_at('), /* glsl */ `self.wind = bl_wind_at(bonelessNumbers[${NUMBERS.wind}],
        ${[3, 0, 1, 2].map((column) => `bonelessInWorld(index, ${column})`).join(', ')}, bonelessNumbers[${NUMBERS.clock}].x);`)}
    ${when(code.includes('bl_in_instance('), ['right', 'up'].map((axis, at) => /* glsl */ `self.${axis} = bl_in_instance(
        bonelessNumbers[${NUMBERS.camera + at}].xyz, ${[0, 1, 2].map((column) => `bonelessInWorld(index, ${column})`).join(', ')});`).join('\n    '))}
    ${when(code.includes('parameters[bl_PARAMETERS]'), `for (int at = 0; at < bl_PARAMETERS; ++at) self.parameters[at] = bonelessRecordOf(index, ${AT_PARAMETERS} + at);`)}
    ${when(code.includes('bl_cull_offset('), 'self.hidden = bonelessHiddenZones(index, data);')}
    return self;
}

// It also sets bonelessHue and bonelessTint. "drawn" counts the instances of this draw.
bl_Vertex bonelessMove(int drawn, vec3 restPosition, vec3 restNormal, vec3 restTangent, bl_Data data)
{
    ivec4 slots = ivec4(bonelessNumbers[${NUMBERS.slots}]);
    int slot = drawn < slots.y ? slots.x + drawn : slots.z + drawn - slots.y;
    int index = bonelessInstanceIn(slot);
    float time = bonelessNumbers[${NUMBERS.clock}].x;
    bl_Instance self = bonelessInstanceOf(index, data);
    bonelessHue = ${code.includes('bl_hue(') ? 'bl_hue(self.seed)' : 'vec3(1.0, 0.0, 0.0)'};
    bonelessTint = ${code.includes('bl_tint(') ? 'bl_tint(bonelessMotion, data, self, time)' : 'vec3(1.0)'};
    bl_Vertex v;
    v.position = restPosition;
    v.normal = restNormal;
    v.tangent = restTangent;
    ${when(code.includes('bl_animate_posed('), 'if (drawn < slots.y) v = bl_animate_posed(bonelessMotion, v, data, self, slot, time);\n    else')}
    v = bl_animate_instance(bonelessMotion, v, data, self, time);
    ${when(code.includes('bl_is_object_hidden('), /* glsl */ `int masks = int(bonelessNumbers[${NUMBERS.records}].y);
    if (masks > 0) {
        vec4 hidden = vec4(${[0, 1, 2, 3].map((at) => `bonelessRecordOf(0, masks + 4 * index + ${at})`).join(', ')});
        if (bl_is_object_hidden(data.uv[bl_DATA_UVS].yx, hidden)) v.position = vec3(0.0);
    }`)}
    ${when(role === 'placed', /* glsl */ `vec4 x = bonelessColumn(index, 0);
    vec4 y = bonelessColumn(index, 1);
    vec4 z = bonelessColumn(index, 2);
    bonelessTint *= vec3(x.w, y.w, z.w);
    v.position = (x * v.position.x + y * v.position.y + z * v.position.z + bonelessColumn(index, 3)).xyz;
    v.tangent = (x * v.tangent.x + y * v.tangent.y + z * v.tangent.z).xyz;
    v.normal = x.xyz * (v.normal.x / dot(x.xyz, x.xyz)) + y.xyz * (v.normal.y / dot(y.xyz, y.xyz)) + z.xyz * (v.normal.z / dot(z.xyz, z.xyz));`)}
    return v;
}`;

/**
 * All but the declarations of TEXTURES, `bonelessNumbers`, `bonelessHue` and `bonelessTint`, which each renderer makes its own way.
 * @type {(library: Library, role: Role) => string}
 */
export function shaderFor(library, role) {
  if (role === 'posing') return libraryCode(library, role) + POSING;
  return libraryCode(library, role) + vertexData(library) + (role === 'skinned' ? skinned(library) : instanced(library, role));
}

/**
 * @param {import('./types.js').Manifest} manifest
 * @param {string} own The asset's own library, and the code that feeds it. It serves exports that have no shared one.
 * @param {string} [shared]
 * @returns {Library}
 */
export function libraryOf({ shader, prefix, paint, objects, channels }, own, shared) {
  const hasRecords = Boolean(paint || objects);
  const dataAttributes = Math.ceil((channels.uv_sets + (paint?.layers || objects ? 1 : 0)) / 2);
  const code = shared ?? own.slice(0, own.lastIndexOf('\n// Feeds three.js')).replace(new RegExp(`\\b${prefix}_`, 'g'), 'bl_');
  return { key: `${shared ? shader?.kind : code} ${hasRecords} ${dataAttributes}`, code, hasRecords, dataAttributes };
}
