/**
 * @typedef {{ name: string, number: number, first_frame: number, frames: number, duration: number, period: number,
 *   loop: 'loop' | 'once' | 'ping-pong', stepped: boolean, knots?: number[], events: { name: string, time: number }[] }} Clip
 * @typedef {{ kind: string, driver: string, pivot: number[], axis: number[], amplitude: number, offset: number, rate: number,
 *   shift: number, rate_variation: number, shift_variation: number, salt: number, parameter: number, amplitude_parameter: number,
 *   speed_parameter: number, time_parameter: number, response: number[], clip: number, repeat: number, curve: number[] }} SocketMotion
 * @typedef {{ name: string, positions: number[], rotations: number[], rest_position?: number[], rest_rotation?: number[],
 *   motions?: SocketMotion[] }} Socket
 * @typedef {{ time: number, seed: number, parameters: number[], cues: { play: number[], weight: number }[] }} Drive
 *   What one instance's parts depend on. A cue's `play` is a clip's number, its start time and its speed.
 * @typedef {{ name: string, zones?: { number: number, name: string }[], hides?: { layer: string, zones: number[] }[] }} Layer
 * @typedef {{ parameters?: { name: string, min: number, max: number, default: number }[], layers?: Layer[],
 *   variation?: { scale?: number }, channel_map?: { to: string }[], triggers: Clip[] }} Paint
 * @typedef {{ name: string, prefix: string, mode: string, encoding: string, texture: { file: string } | null,
 *   meshes: { file: string, layer?: number, lod?: number }[], channels: { first_uv_set: number, uv_sets: number },
 *   bounds: { min: number[], max: number[] }, clips: Clip[], paint?: Paint | null, sockets: Socket[],
 *   root_motion: number[] | null }} Manifest
 * @typedef {THREE.Mesh<THREE.BufferGeometry, THREE.Material>} Primitive
 * @typedef {{ geometry: THREE.BufferGeometry, materials: THREE.Material[],
 *   skeletal?: { scene: THREE.Object3D, animations: THREE.AnimationClip[] } }} Level
 * @typedef {{ speed?: number, offset?: number }} PlayOptions `offset` is the time in the clip to start from.
 * @typedef {{ clip: Clip, elapsed: number, loops: boolean }} Playhead
 */
/** The files of one export, shared by all its meshes. */
export class BonelessAsset {
    /** @param {string | URL} [manifestUrl] An export's own module takes the manifest beside it by default. */
    static load(manifestUrl?: string | URL): Promise<BonelessAsset>;
    /**
     * @param {Manifest} manifest
     * @param {THREE.Texture} motion
     * @param {Level[]} levels The full mesh, then each LOD.
     * @param {string} shader
     */
    constructor(manifest: Manifest, motion: THREE.Texture, levels: Level[], shader: string);
    manifest: Manifest;
    clips: Clip[];
    parameters: {
        name: string;
        min: number;
        max: number;
        default: number;
    }[];
    layers: Layer[];
    /** The names of all layers but the body. */
    garments: string[];
    motion: THREE.Texture<any, THREE.TextureEventMap>;
    levels: Level[];
    shader: string;
    /** @param {string | number} nameOrNumber */
    clip(nameOrNumber: string | number): Clip;
    /**
     * Each layer's 32-bit mask of hidden zones. A garment that is not worn has all its bits set.
     * @param {string[]} garments The ones that are worn.
     */
    masksFor(garments: string[]): number[];
    /**
     * Instances start at the origin, playing the first clip and wearing every garment.
     * @param {number} [count]
     * @param {{ lod?: number }} [options]
     */
    createMesh(count?: number, { lod }?: {
        lod?: number;
    }): BonelessMesh;
    /**
     * For the skeletal mode: one character.
     * @param {{ lod?: number }} [options]
     */
    createSkeletal({ lod }?: {
        lod?: number;
    }): BonelessSkeletal;
    /** Frees what all meshes of this asset share on the GPU. Each mesh has a dispose() of its own. */
    dispose(): void;
}
/** An ordinary skinned model with cull zones. Play its `animations` with an AnimationMixer. */
export class BonelessSkeletal extends THREE.Group<THREE.Object3DEventMap> {
    /**
     * @param {BonelessAsset} asset
     * @param {THREE.Object3D} scene
     * @param {THREE.AnimationClip[]} animations
     */
    constructor(asset: BonelessAsset, scene: THREE.Object3D, animations: THREE.AnimationClip[]);
    asset: BonelessAsset;
    /**
     * The copy wears the same garments, and changes them on its own. As with any skinned model, it shares the skeleton unless
     * it is made by SkeletonUtils.clone().
     * @param {boolean} [recursive]
     */
    clone(recursive?: boolean): this;
    /**
     * Makes any of three.js's mesh materials drop this model's hidden zones.
     * @template {THREE.Material} M
     * @param {M} material
     */
    cullMaterial<M extends THREE.Material>(material: M): M;
    /** @param {string[]} garments */
    wear(garments: string[]): void;
    /** @param {number[]} masks A 32-bit mask for each layer. */
    hideZones(masks: number[]): void;
    #private;
}
/**
 * Sends `clipevent` events, with `index`, `clip` and `name`, from update().
 * @extends {THREE.InstancedMesh<THREE.BufferGeometry, THREE.Material[],
 *   THREE.Object3DEventMap & { clipevent: { index: number, clip: string, name: string } }>}
 */
export class BonelessMesh extends THREE.InstancedMesh<THREE.BufferGeometry<THREE.NormalBufferAttributes, THREE.BufferGeometryEventMap>, THREE.Material<THREE.MaterialEventMap>[], THREE.Object3DEventMap & {
    clipevent: {
        index: number;
        clip: string;
        name: string;
    };
}> {
    /**
     * @param {BonelessAsset} asset
     * @param {Level} level
     * @param {number} count
     */
    constructor(asset: BonelessAsset, level: Level, count: number);
    asset: BonelessAsset;
    /**
     * The copy plays what this one plays, and is then controlled on its own.
     * @param {boolean} [recursive]
     */
    clone(recursive?: boolean): this;
    set time(seconds: number);
    /** The clock that start times count on, in seconds. */
    get time(): number;
    /**
     * Makes any of three.js's mesh materials play on this mesh.
     * @template {THREE.Material} M
     * @param {M} material
     */
    animateMaterial<M extends THREE.Material>(material: M): M;
    /**
     * @param {number} index
     * @param {string | number} clip
     * @param {PlayOptions} [options]
     */
    play(index: number, clip: string | number, { speed, offset }?: PlayOptions): void;
    /**
     * Holds an instance at a time in a clip.
     * @param {number} index
     * @param {string | number} clip
     * @param {number} seconds
     */
    seek(index: number, clip: string | number, seconds: number): void;
    /**
     * @param {number} index
     * @param {string | number} clip
     * @param {number} seconds How long the fade takes.
     * @param {PlayOptions} [options]
     */
    crossFade(index: number, clip: string | number, seconds: number, options?: PlayOptions): void;
    /**
     * Plays a clip of the parts once, such as a recoil: over the baked clip if there is one.
     * @param {number} index
     * @param {string} clip
     * @param {PlayOptions} [options]
     */
    trigger(index: number, clip: string, { speed, offset }?: PlayOptions): void;
    /**
     * @param {number} index
     * @param {string} name
     * @param {number} value
     */
    setParameter(index: number, name: string, value: number): void;
    /**
     * Gives an instance variations that stay the same when it moves.
     * @param {number} index
     * @param {number} seed From 1 to 16777215; or 0 to go by its place.
     */
    setSeed(index: number, seed: number): void;
    /**
     * @param {number} index
     * @param {string[]} garments
     */
    wear(index: number, garments: string[]): void;
    /**
     * @param {number} index
     * @param {number[]} masks A 32-bit mask for each layer.
     */
    hideZones(index: number, masks: number[]): void;
    /**
     * Advances the clock. Instances cost nothing here unless a clip has events.
     * @param {number} deltaSeconds
     */
    update(deltaSeconds: number): void;
    /**
     * A socket's transform in this mesh's space, with the instance's matrix applied.
     * @param {number} index
     * @param {string} name
     * @param {THREE.Matrix4} [target]
     */
    socketMatrix(index: number, name: string, target?: THREE.Matrix4): THREE.Matrix4;
    /**
     * How far the instance's current clip has travelled since its start, over all its loops, in the instance's space.
     * @param {number} index
     * @param {THREE.Vector3} [target]
     */
    rootMotion(index: number, target?: THREE.Vector3): THREE.Vector3;
    #private;
}
export type Clip = {
    name: string;
    number: number;
    first_frame: number;
    frames: number;
    duration: number;
    period: number;
    loop: "loop" | "once" | "ping-pong";
    stepped: boolean;
    knots?: number[];
    events: {
        name: string;
        time: number;
    }[];
};
export type SocketMotion = {
    kind: string;
    driver: string;
    pivot: number[];
    axis: number[];
    amplitude: number;
    offset: number;
    rate: number;
    shift: number;
    rate_variation: number;
    shift_variation: number;
    salt: number;
    parameter: number;
    amplitude_parameter: number;
    speed_parameter: number;
    time_parameter: number;
    response: number[];
    clip: number;
    repeat: number;
    curve: number[];
};
export type Socket = {
    name: string;
    positions: number[];
    rotations: number[];
    rest_position?: number[];
    rest_rotation?: number[];
    motions?: SocketMotion[];
};
/**
 * What one instance's parts depend on. A cue's `play` is a clip's number, its start time and its speed.
 */
export type Drive = {
    time: number;
    seed: number;
    parameters: number[];
    cues: {
        play: number[];
        weight: number;
    }[];
};
export type Layer = {
    name: string;
    zones?: {
        number: number;
        name: string;
    }[];
    hides?: {
        layer: string;
        zones: number[];
    }[];
};
export type Paint = {
    parameters?: {
        name: string;
        min: number;
        max: number;
        default: number;
    }[];
    layers?: Layer[];
    variation?: {
        scale?: number;
    };
    channel_map?: {
        to: string;
    }[];
    triggers: Clip[];
};
export type Manifest = {
    name: string;
    prefix: string;
    mode: string;
    encoding: string;
    texture: {
        file: string;
    } | null;
    meshes: {
        file: string;
        layer?: number;
        lod?: number;
    }[];
    channels: {
        first_uv_set: number;
        uv_sets: number;
    };
    bounds: {
        min: number[];
        max: number[];
    };
    clips: Clip[];
    paint?: Paint | null;
    sockets: Socket[];
    root_motion: number[] | null;
};
export type Primitive = THREE.Mesh<THREE.BufferGeometry, THREE.Material>;
export type Level = {
    geometry: THREE.BufferGeometry;
    materials: THREE.Material[];
    skeletal?: {
        scene: THREE.Object3D;
        animations: THREE.AnimationClip[];
    };
};
/**
 * `offset` is the time in the clip to start from.
 */
export type PlayOptions = {
    speed?: number;
    offset?: number;
};
export type Playhead = {
    clip: Clip;
    elapsed: number;
    loops: boolean;
};
import * as THREE from 'three';
