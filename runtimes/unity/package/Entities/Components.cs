namespace Boneless
{
    using Unity.Entities;
    using Unity.Mathematics;
    using Unity.Rendering;

    // Entities Graphics hands these to the shader. With a speed of 0, a start time is the time in the clip itself.

    /// <summary>The clip's number, its start in Time.time, its speed, and the start of the fade, or 1 without one.</summary>
    [MaterialProperty("_BonelessPlay")] public struct BonelessPlay : IComponentData { public float4 Value; }

    /// <summary>The number, start and speed of the clip that fades out, and the length of the fade.</summary>
    [MaterialProperty("_BonelessPrevious")] public struct BonelessPrevious : IComponentData { public float4 Value; }

    /// <summary>The number, start and speed of a clip of the parts, and the seed.</summary>
    [MaterialProperty("_BonelessTrigger")] public struct BonelessTrigger : IComponentData { public float4 Value; }

    /// <summary>The bits of hidden zones 0 to 15 and 16 to 31, then two zeros.</summary>
    [MaterialProperty("_BonelessHidden")] public struct BonelessHidden : IComponentData { public float4 Value; }

    // A game declares further parameters in the same way.
    [MaterialProperty("_BonelessParameter0")] public struct BonelessParameter0 : IComponentData { public float Value; }
    [MaterialProperty("_BonelessParameter1")] public struct BonelessParameter1 : IComponentData { public float Value; }
    [MaterialProperty("_BonelessParameter2")] public struct BonelessParameter2 : IComponentData { public float Value; }
    [MaterialProperty("_BonelessParameter3")] public struct BonelessParameter3 : IComponentData { public float Value; }
}
