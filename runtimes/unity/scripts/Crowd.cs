// Written by Boneless; exporting again replaces it.
namespace Boneless_{{PREFIX}}
{
    /// <summary>A BonelessCrowd under this export's own name.</summary>
    public class {{PREFIX}}_Crowd : Boneless.BonelessCrowd
    {
        public new Instance this[int index] => (Instance)base[index];

        public new Instance Add(UnityEngine.Matrix4x4 matrix) => (Instance)base.Add(matrix);

        protected override Boneless.BonelessInstance NewInstance(UnityEngine.TextAsset text) => new Instance(Boneless.Manifest.Of(text));
    }
}
