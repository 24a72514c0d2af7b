namespace Boneless
{
    using System.Collections.Generic;
    using UnityEngine;

    /// <summary>An instance's shader properties as two numbered lists, for materials, property blocks and batches alike.</summary>
    static class ShaderValues
    {
        public static readonly int Poses = Shader.PropertyToID("_BonelessPoses");
        public static readonly int[] VectorIds =
        {
            Shader.PropertyToID("_BonelessPlay"), Shader.PropertyToID("_BonelessPrevious"),
            Shader.PropertyToID("_BonelessTrigger"), Shader.PropertyToID("_BonelessHidden"),
        };

        static readonly List<int> floatIds = new List<int> { Shader.PropertyToID("_BonelessStepFrame") };

        /// <summary>`poseRow` is the instance's row in the posing pass, or -1.</summary>
        public static Vector4 VectorOf(BonelessInstance instance, int index, int layer, int poseRow)
        {
            if (index < 3) return index == 0 ? instance.PlayValues : index == 1 ? instance.PreviousValues : instance.TriggerValues;
            Vector4 hidden = instance.HiddenValues(layer);
            hidden.z = poseRow + 1;
            return hidden;
        }

        /// <summary>The frame of the steps comes first, then each parameter and its step.</summary>
        public static int FloatCount(Manifest manifest) => manifest.paint.parameters.Length == 0 ? 0 : 1 + 2 * manifest.paint.parameters.Length;

        public static int FloatId(int index)
        {
            while (floatIds.Count <= index)
                floatIds.Add(Shader.PropertyToID((floatIds.Count % 2 == 1 ? "_BonelessParameter" : "_BonelessStep") + (floatIds.Count - 1) / 2));
            return floatIds[index];
        }

        public static float FloatOf(BonelessInstance instance, int index) =>
            index == 0 ? instance.StepFrame : (index % 2 == 1 ? instance.Parameters : instance.Steps)[(index - 1) / 2];
    }
}
