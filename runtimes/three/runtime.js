export { BonelessAsset } from './asset.js';
export { BonelessCrowd } from './crowd.js';
export { BonelessMesh } from './mesh.js';
export { BonelessSkeletal } from './skeletal.js';
export { setWind } from './wind.js';
