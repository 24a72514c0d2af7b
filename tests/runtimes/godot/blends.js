// A model and its blends, for comparing Boneless's with those of Godot's AnimationTree.

import { sheetModel } from '../../support/sheet_model.js';

const PLAIN_MATERIAL = 6;

/** A skinned sheet of one material. Its clip `sway` is `bow` again, so that a fade between them turns each joint about one axis, where Godot's blend is a slerp too. */
export const blendModel = (change = () => {}) => sheetModel({
  isPlain: true,
  edit(document) {
    for (const primitive of document.meshes.flatMap(({ primitives }) => primitives)) primitive.material = PLAIN_MATERIAL;
    document.animations[2] = { ...document.animations[0], name: 'sway' };
    change(document);
  },
});

/** Each is the calls for one instance, after which half a second passes, and the arguments of the stage's `mix`. */
export const blends = {
  'a cross-fade': [[['play', 'bow', 0, 0.25], ['cross_fade', 'sway', 1.25, 0, 0.75]], [[['bow', 0.25], ['sway', 0.75]], 0.4, [], false]],
  'a layer on the bones above the waist': [[['play', 'bow', 0, 0.25], ['set_layer', 0, 'twist', 1, 'waist', false, 0, 1, 0.3]],
    [[['bow', 0.25], ['twist', 0.8]], 1, ['waist', 'neck'], false]],
  'an additive layer': [[['play', 'bow', 0, 0.25], ['set_layer', 1, 'twist', 0.7, '', true, 0, 0, 0.75]], [[['bow', 0.25], ['twist', 0.75]], 0.7, [], true]],
  'a fade that has ended': [[['cross_fade', 'twist', 0.25, 1, 0.2]], [[['bow', 0], ['twist', 0.7]], 1, [], false]],
};

export const placement = (x, y, z) => `=Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, ${x}, ${y}, ${z})`;
