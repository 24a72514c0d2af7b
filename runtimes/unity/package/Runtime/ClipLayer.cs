namespace Boneless
{
    using UnityEngine;

    /// <summary>A clip that plays over the others, in the posing pass's terms. All zero is no layer.</summary>
    struct ClipLayer
    {
        public const int AllJoints = 1000000;

        /// <summary>The clip, its start, its speed, and 1 if it is additive.</summary>
        public Vector4 Play;
        /// <summary>From, to, the start of the fade and its length.</summary>
        public Vector4 Weight;
        /// <summary>It moves the joints from the first up to but not including the end.</summary>
        public int FirstJoint, EndJoint;
        public float Since;

        public bool IsSet => EndJoint > 0;
        /// <summary>When its weight reaches 0 for good.</summary>
        public float End => Weight.y > 0 ? float.PositiveInfinity : Weight.w > 0 ? Weight.z + Weight.w : float.NegativeInfinity;

        public float WeightAt(float time) => Weight.w > 0 ? Mathf.Lerp(Weight.x, Weight.y, (time - Weight.z) / Weight.w) : Weight.y;

        public void FadeTo(float weight, float time, float seconds) =>
            Weight = new Vector4(WeightAt(time), Mathf.Clamp(weight, 0, 1), time, seconds > 0 ? seconds : 0);

        /// <summary>A joint of -1 is what hangs from none.</summary>
        public bool Moves(int joint) => EndJoint == AllJoints || (FirstJoint <= joint && joint < EndJoint);
    }
}
