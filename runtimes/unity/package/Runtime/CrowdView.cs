namespace Boneless
{
    using System;
    using UnityEngine;

    /// <summary>What a camera sees of a crowd, and how large.</summary>
    sealed class CrowdView
    {
        readonly Plane[] planes = new Plane[6];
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
            return true;
        }

        public bool HasCamera => hasCamera;

        public bool Sees(Vector3 centre, float radius)
        {
            for (int index = 0; hasCamera && index < planes.Length; index++)
                if (planes[index].GetDistanceToPoint(centre) < -radius) return false;
            return true;
        }

        public float DistanceTo(Vector3 point) => Vector3.Distance(point, eye);

        /// <summary>How many metres a pixel covers at the nearest point of a sphere.</summary>
        public float PixelSize(Vector3 centre, float radius)
        {
            // What is beside or behind the camera has no depth to speak of, and shows only in shadows and other views.
            float depth = isOrthographic ? 1 : Math.Max(Vector3.Dot(centre - eye, forward), DistanceTo(centre) / 2) - radius;
            return 2 * depth / (projection.m11 * pixelHeight);
        }
    }
}
