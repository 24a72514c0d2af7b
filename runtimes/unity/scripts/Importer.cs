// Written by Boneless; exporting again replaces it. It installs the package, whose importer builds the prefabs.
    #if UNITY_EDITOR && !BONELESS_PACKAGE
namespace Boneless_{{PREFIX}}
{
{{PACKAGE_INSTALLER}}
}
    #endif
