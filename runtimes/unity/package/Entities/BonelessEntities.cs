namespace Boneless
{
    using Unity.Entities;
    using Unity.Mathematics;
    using Unity.Rendering;
    using UnityEngine;

    public static class BonelessEntities
    {
        /// <summary>
        /// Gives the entity of one of the prefab's renderers an instance's state, and bounds that hold every pose.
        /// `layer` is that renderer's layer of the outfit. After the first call, a system can write the components itself.
        /// </summary>
        public static void SetBoneless(this EntityManager manager, Entity entity, BonelessInstance instance, int layer = 0)
        {
            instance.Advance();
            Bounds bounds = instance.Manifest.LocalBounds();
            manager.AddComponentData(entity, new RenderBounds { Value = new AABB { Center = bounds.center, Extents = bounds.extents } });
            manager.AddComponentData(entity, new BonelessPlay { Value = instance.PlayValues });
            manager.AddComponentData(entity, new BonelessPrevious { Value = instance.PreviousValues });
            manager.AddComponentData(entity, new BonelessTrigger { Value = instance.TriggerValues });
            manager.AddComponentData(entity, new BonelessHidden { Value = instance.HiddenValues(layer) });
            float[] parameters = instance.Parameters;
            if (parameters.Length > 0) manager.AddComponentData(entity, new BonelessParameter0 { Value = parameters[0] });
            if (parameters.Length > 1) manager.AddComponentData(entity, new BonelessParameter1 { Value = parameters[1] });
            if (parameters.Length > 2) manager.AddComponentData(entity, new BonelessParameter2 { Value = parameters[2] });
            if (parameters.Length > 3) manager.AddComponentData(entity, new BonelessParameter3 { Value = parameters[3] });
        }
    }
}
