// Written by Boneless; exporting again replaces it. It serves scripts that use this export's own names.
{{OWN_SOCKETS}}
