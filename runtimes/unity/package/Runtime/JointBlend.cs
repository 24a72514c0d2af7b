namespace Boneless
{
    using UnityEngine;

    /// <summary>Poses an instance's joints and sockets at one moment, with the same blend as its mesh. Poses are in its own space.</summary>
    readonly struct JointBlend
    {
        readonly BonelessInstance instance;
        readonly float time;
        /// <summary>Without a fade or a layer in the posing pass, a track needs no parents.</summary>
        readonly bool isByJoint;

        public JointBlend(BonelessInstance instance, float time)
        {
            this.instance = instance;
            this.time = time;
            isByJoint = time < instance.MixesUntil;
        }

        public Pose Of(Socket socket) => Of(socket.positions, socket.rotations, socket.joint, socket.joint);

        public Pose OfJoint(int index)
        {
            JointTrack joint = instance.Manifest.joints[index];
            return Of(joint.positions, joint.rotations, joint.parent, index);
        }

        Pose Of(float[] positions, float[] rotations, int parent, int maskedAs)
        {
            if (!isByJoint) parent = -1;
            Pose local = Between(Local(positions, rotations, parent, instance.PreviousValues), Local(positions, rotations, parent, instance.PlayValues),
                                 instance.FadeWeight(time));
            if (!isByJoint) return local;
            foreach (ClipLayer layer in instance.Layers)
            {
                float weight = layer.WeightAt(time);
                if (weight <= 0 || !layer.Moves(maskedAs)) continue;
                Pose own = Local(positions, rotations, parent, layer.Play);
                local = layer.Play.w == 0 ? Between(local, own, weight)
                                          : Added(local, Local(positions, rotations, parent, new Vector4(layer.Play.x, 0, 0, 0)), own, weight);
            }
            if (parent < 0) return local;
            Pose above = OfJoint(parent);
            return new Pose(above.position + above.rotation * local.position, above.rotation * local.rotation);
        }

        Pose Local(float[] positions, float[] rotations, int parent, Vector4 play)
        {
            float amount = new Playback(instance.Manifest, play).FramesAt(time, out int first, out int second);
            Pose own = OnTrack(positions, rotations, first, second, amount);
            if (parent < 0) return own;
            JointTrack joint = instance.Manifest.joints[parent];
            Pose above = OnTrack(joint.positions, joint.rotations, first, second, amount);
            Quaternion back = Quaternion.Inverse(above.rotation);
            return new Pose(back * (own.position - above.position), back * own.rotation);
        }

        static Pose OnTrack(float[] positions, float[] rotations, int first, int second, float amount) =>
            Between(new Pose(Manifest.VectorAt(positions, first), Manifest.RotationAt(rotations, first)),
                    new Pose(Manifest.VectorAt(positions, second), Manifest.RotationAt(rotations, second)), amount);

        static Pose Between(Pose from, Pose to, float amount) =>
            new Pose(Vector3.Lerp(from.position, to.position, amount), Quaternion.Slerp(from.rotation, to.rotation, amount));

        static Pose Added(Pose pose, Pose reference, Pose added, float weight) =>
            new Pose(pose.position + (added.position - reference.position) * weight,
                     pose.rotation * Quaternion.Slerp(Quaternion.identity, Quaternion.Inverse(reference.rotation) * added.rotation, weight));
    }
}
