namespace Boneless
{
    using System;
    using UnityEngine;

    /// <summary>What a camera sees of a crowd, and how large.</summary>
    sealed class CrowdView
    {
        readonly Plane[] planes = new Plane[6];
        /// <summary>The same as plain numbers, since the tests below run for every instance, and Mono inlines no vector maths.</summary>
        readonly Vector4[] sides = new Vector4[6];
        Matrix4x4 view, projection;
        Vector3 eye, forward;
        int pixelHeight;
        bool hasCamera, isOrthographic;

        /// <summary>Tells whether the view has changed. Without a camera, everything is in sight, and seen from where the last one stood.</summary>
        public bool Follow(Camera camera)
        {
            bool had = hasCamera;
            hasCamera = camera != null;
            if (!hasCamera) return had;
            if (had && view == camera.worldToCameraMatrix && projection == camera.projectionMatrix && pixelHeight == camera.pixelHeight) return false;
            view = camera.worldToCameraMatrix;
            projection = camera.projectionMatrix;
            pixelHeight = camera.pixelHeight;
            isOrthographic = camera.orthographic;
            eye = camera.transform.position;
            forward = camera.transform.forward;
            GeometryUtility.CalculateFrustumPlanes(camera, planes);
            for (int index = 0; index < planes.Length; index++)
                sides[index] = new Vector4(planes[index].normal.x, planes[index].normal.y, planes[index].normal.z, planes[index].distance);
            return true;
        }

        public bool HasCamera => hasCamera;

        public bool Sees(Vector3 centre, float radius)
        {
            for (int index = 0; hasCamera && index < sides.Length; index++)
            {
                ref Vector4 side = ref sides[index];
                if (side.x * centre.x + side.y * centre.y + side.z * centre.z + side.w < -radius) return false;
            }
            return true;
        }

        public float DistanceTo(Vector3 point) => Vector3.Distance(point, eye);

        /// <summary>How many metres a pixel covers at the nearest point of a sphere.</summary>
        public float PixelSize(Vector3 centre, float radius)
        {
            // What is beside or behind the camera has no depth to speak of, and shows only in shadows and other views.
            float x = centre.x - eye.x, y = centre.y - eye.y, z = centre.z - eye.z;
            float ahead = x * forward.x + y * forward.y + z * forward.z, halfDistance = (float)Math.Sqrt(x * x + y * y + z * z) / 2;
            float depth = isOrthographic ? 1 : (ahead > halfDistance ? ahead : halfDistance) - radius;
            return 2 * depth / (projection.m11 * pixelHeight);
        }
    }
}
