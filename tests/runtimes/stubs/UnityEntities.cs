// The part of Entities and Entities Graphics that the package uses.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Unity.Mathematics
{
    public struct float3 { public Vector3 Vector; public static implicit operator float3(Vector3 v) => new float3 { Vector = v }; }
    public struct float4 { public Vector4 Vector; public static implicit operator float4(Vector4 v) => new float4 { Vector = v }; }
    public struct AABB { public float3 Center, Extents; }
}

namespace Unity.Entities
{
    public interface IComponentData { }
    public struct Entity { public List<object> Components; }
    public struct EntityManager { public bool AddComponentData<T>(Entity entity, T componentData) where T : struct, IComponentData { entity.Components.Add(componentData); return true; } }
}

namespace Unity.Rendering
{
    public class MaterialPropertyAttribute : Attribute { public string Name { get; } public MaterialPropertyAttribute(string materialPropertyName) => Name = materialPropertyName; }
    public struct RenderBounds : Entities.IComponentData { public Mathematics.AABB Value; }
}
