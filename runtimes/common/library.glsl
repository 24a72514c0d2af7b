// Written by Boneless; exporting again replaces it. The call to make is {{PREFIX}}_animate_instance.
    #ifndef {{PREFIX}}_INCLUDED
    #define {{PREFIX}}_INCLUDED

{{LIBRARY}}
{{WRAPPER}}
    #endif
