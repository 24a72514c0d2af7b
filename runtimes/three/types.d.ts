import * as THREE from 'three';

/** The files of one export, shared by all its meshes. */
/** Sets the wind for every asset. `direction` is where it blows to in the world. A strength of 1 is a fresh breeze, and gusts run from 0 to 1. */
export function setWind(direction: THREE.Vector3, strength?: number, gusts?: number): void;

export class BonelessAsset {
  /**
   * An export's own module takes the manifest beside it by default. Give a WebGPURenderer as `renderer`, and the first frame
   * is drawn without waiting for three/webgpu.
   */
  static load(manifestUrl?: string | URL, options?: { renderer?: object }): Promise<BonelessAsset>;
  constructor(manifest: Manifest, motion: THREE.Texture, levels: Level[], shader: string, sharedShader?: string);
  manifest: Manifest;
  clips: Clip[];
  parameters: Parameter[];
  layers: Layer[];
  /** The names of all layers but the body. */
  garments: string[];
  motion: THREE.Texture;
  /** The full mesh, then each LOD. */
  levels: Level[];
  /** NAME.glsl and NAME.vertex.glsl, which shaders of your own get. */
  shader: string;
  clip(nameOrNumber: string | number): Clip;
  /** Each layer's 32-bit mask of hidden zones, when these garments are worn. A garment that is not worn has all its bits set. */
  masksFor(garments: string[]): number[];
  /** Instances start at the origin, playing the first clip and wearing every garment. */
  createMesh(count?: number, options?: { lod?: number }): BonelessMesh;
  /** The same, but each instance is culled and gets its own LOD. */
  createCrowd(count: number): BonelessCrowd;
  /** For the skeletal mode: one character. */
  createSkeletal(options?: { lod?: number }): BonelessSkeletal;
  /** Frees what all meshes of this asset share on the GPU. Each mesh has a dispose() of its own. */
  dispose(): void;
}

/** An ordinary skinned model with cull zones. Play its `animations` with an AnimationMixer. */
export class BonelessSkeletal extends THREE.Group {
  constructor(asset: BonelessAsset, scene: THREE.Object3D, animations: THREE.AnimationClip[]);
  asset: BonelessAsset;
  /** The copy changes its garments on its own. As with any skinned model, it shares the skeleton unless SkeletonUtils.clone() made it. */
  clone(recursive?: boolean): this;
  /** Makes any of three.js's mesh materials drop this model's hidden zones. */
  cullMaterial<M extends THREE.Material>(material: M): M;
  wear(garments: string[]): void;
  /** Takes a 32-bit mask for each layer. */
  hideZones(masks: number[]): void;
}

/** What a mesh and a crowd have in common. */
declare class BonelessInstances extends THREE.InstancedMesh<THREE.BufferGeometry, THREE.Material[], BonelessEvents> {
  asset: BonelessAsset;
  /** The clock that start times count on, in seconds. */
  time: number;
  /** Whether bones are posed in a pass of their own, which blends joint by joint. Without it, layers do nothing. */
  posing: boolean;
  /** Advances the clock, sends `clipevent` events, and starts the clips that follow others. Other instances cost nothing here. */
  update(deltaSeconds: number): void;
  /** Makes any of three.js's mesh materials play on this mesh. */
  animateMaterial<M extends THREE.Material>(material: M): M;
  play(index: number, clip: string | number, options?: PlayOptions): void;
  /** Holds an instance at a time in a clip. */
  seek(index: number, clip: string | number, seconds: number): void;
  crossFade(index: number, clip: string | number, seconds: number, options?: PlayOptions): void;
  /** Plays two clips in step. `weight` is the share of the second, and may change in every frame. */
  blend(index: number, first: string | number, second: string | number, weight: number, speed?: number): void;
  /** Plays a clip over the instance's own. Slot 1 lies over slot 0. */
  setLayer(index: number, slot: 0 | 1, clip: string | number, options?: LayerOptions): void;
  /** `fade` is in seconds. */
  setLayerWeight(index: number, slot: 0 | 1, weight: number, fade?: number): void;
  clearLayer(index: number, slot: 0 | 1, fade?: number): void;
  /** Plays a clip of the parts once, such as a recoil: over the baked clip if there is one. */
  trigger(index: number, clip: string, options?: PlayOptions): void;
  setParameter(index: number, name: string, value: number): void;
  /** Gives an instance variations that stay the same when it moves: from 1 to 16777215; or 0 to go by its place. */
  setSeed(index: number, seed: number): void;
  wear(index: number, garments: string[]): void;
  /** Takes a 32-bit mask for each layer. */
  hideZones(index: number, masks: number[]): void;
  /** Shows these objects alone. A look's name stands for its objects. */
  show(index: number, names: string | string[]): void;
  /** A socket's transform in this mesh's space, with the instance's matrix applied. */
  socketMatrix(index: number, name: string, target?: THREE.Matrix4): THREE.Matrix4;
  /** How far the instance's current clip has travelled since its start, over all its loops, in the instance's space. */
  rootMotion(index: number, target?: THREE.Vector3): THREE.Vector3;
  /** How far it has turned about Y, in radians. */
  rootTurn(index: number): number;
  /** The nearest hit capsule along a ray in the world. */
  raycastCapsules(origin: THREE.Vector3, direction: THREE.Vector3, maxDistance?: number): CapsuleHit | null;
}
export type { BonelessInstances };

/** Draws all its instances at one LOD. */
export class BonelessMesh extends BonelessInstances {
  constructor(asset: BonelessAsset, level: Level, count: number);
}

/** Culls each instance for each camera and shadow, unless `frustumCulled` is false, and picks its LOD. */
export class BonelessCrowd extends BonelessInstances {
  constructor(asset: BonelessAsset, count: number);
  /** Each instance gets the coarsest LOD that strays by at most this many pixels. */
  pixelError: number;
  /** How far outside the view an instance is still drawn, for a material that moves vertices further. */
  cullMargin: number;
  /** The materials of each LOD. They take the place of `material`. */
  materials: THREE.Material[][];
  /** The instance's LOD when the crowd was last drawn, or -1 if it was culled. */
  lodOf(index: number): number;
}

export type BonelessEvents = THREE.Object3DEventMap & { clipevent: { index: number; clip: string; name: string } };
/** `offset` is the time in the clip to start from. */
export type PlayOptions = { speed?: number; offset?: number };
/** With `bone`, only that bone and those beneath it move. An additive layer adds how its clip differs from its first frame. */
export type LayerOptions = PlayOptions & { weight?: number; bone?: string; additive?: boolean; fade?: number };
export type CapsuleHit = { index: number; capsule: string; distance: number; point: THREE.Vector3 };
export type Playhead = { clip: Clip; elapsed: number; loops: boolean };
/** What one instance's parts depend on. A cue's `play` is a clip's number, its start time and its speed. */
export type Drive = { time: number; seed: number; wind: THREE.Vector3; parameters: number[]; cues: { play: number[]; weight: number }[] };
export type Primitive = THREE.Mesh<THREE.BufferGeometry, THREE.Material>;
export type Level = {
  geometry: THREE.BufferGeometry;
  materials: THREE.Material[];
  skeletal?: { scene: THREE.Object3D; animations: THREE.AnimationClip[] };
  /** How far it strays from the full mesh, in metres. */
  error?: number;
  objectOfVertex?: Uint8Array;
};

export type Clip = {
  name: string; number: number; first_frame: number; frames: number; duration: number; period: number;
  loop: 'loop' | 'once' | 'ping-pong'; stepped: boolean; knots?: number[]; events: { name: string; time: number }[];
  next?: number | null; next_fade?: number;
};
/** A position and a rotation for each baked frame, in the model's space. */
export type Track = { positions?: number[]; rotations?: number[] };
export type Joint = Track & { name: string; parent: number; end: number };
export type Capsule = { name: string; joint: number; from: number[]; to: number[]; radius: number };
export type SocketMotion = {
  weight?: number;
  kind: string; driver: string; pivot: number[]; axis: number[]; amplitude: number; offset: number; rate: number;
  shift: number; rate_variation: number; shift_variation: number; salt: number; parameter: number; amplitude_parameter: number;
  speed_parameter: number; time_parameter: number; response: number[]; clip: number; repeat: number; curve: number[];
};
export type Socket = Required<Track> & {
  name: string; joint?: number | null; rest_position?: number[]; rest_rotation?: number[]; motions?: SocketMotion[];
};
export type Parameter = { name: string; min: number; max: number; default: number };
/** The body or a garment. */
export type Layer = { name: string; zones?: { number: number; name: string }[]; hides?: { layer: string; zones: number[] }[] };
export type Paint = {
  parameters?: Parameter[]; layers?: Layer[]; variation?: { scale?: number }; channel_map?: { to: string }[]; triggers: Clip[];
};
export type Manifest = {
  name: string; prefix: string; mode: string; encoding: string;
  texture: { file: string; width?: number; checksum?: string } | null;
  meshes: { file: string; layer?: number; lod?: number; error?: number }[];
  channels: { first_uv_set: number; uv_sets: number };
  bounds: { min: number[]; max: number[] };
  layout?: { elements: number };
  shader?: { kind: string; table: number[]; poses: boolean } | null;
  clips: Clip[];
  paint?: Paint | null;
  sockets: Socket[];
  joints?: Joint[] | null;
  capsules?: Capsule[] | null;
  objects?: { uv_set: number; names: string[]; shown: number[]; looks?: { name: string; objects: number[] }[] } | null;
  root_motion: number[] | null;
  root_turn?: number[] | null;
};
