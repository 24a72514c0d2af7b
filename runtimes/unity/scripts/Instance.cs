// Written by Boneless; exporting again replaces it. It serves scripts that use this export's own names.
namespace Boneless_{{PREFIX}}
{
    public class Instance : Boneless.BonelessInstance
    {
        Manifest own;

        public Instance(Manifest manifest) : base(Boneless.Manifest.Parse(manifest.Text ?? UnityEngine.JsonUtility.ToJson(manifest))) => own = manifest;

        internal Instance(Boneless.Manifest manifest) : base(manifest) { }

        public new Manifest Manifest => own ?? (own = Manifest.Parse(base.Manifest.Text));
    }

    public static class Clock
    {
        public static event System.Action<float, float> Ticked
        {
            add { Boneless.BonelessClock.Ticked += value; }
            remove { Boneless.BonelessClock.Ticked -= value; }
        }

        public static float Frame => Boneless.BonelessClock.Frame;
    }
}

// C# cannot give a class a second name, so the manifest's classes are declared here as well.
{{OWN_MANIFEST}}
