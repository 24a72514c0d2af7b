// Written by Boneless; exporting again replaces it.
// Unity must compile a project before anything can install a package. Until then, this stands in for the package.
    #if !BONELESS_PACKAGE
namespace Boneless_{{PREFIX}}
{
{{PACKAGE_RUNTIME}}
}
    #endif
