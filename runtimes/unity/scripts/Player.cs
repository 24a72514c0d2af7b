// Written by Boneless; exporting again replaces it.
namespace Boneless_{{PREFIX}}
{
    /// <summary>A BonelessPlayer under this export's own name.</summary>
    [UnityEngine.ExecuteAlways]
    public class {{PREFIX}}_Player : Boneless.BonelessPlayer
    {
        public new Instance Instance => (Instance)base.Instance;

        protected override Boneless.BonelessInstance NewInstance(UnityEngine.TextAsset text) => new Instance(Boneless.Manifest.Of(text));
    }
}
