// The animation of every asset of the kind {{KIND}}, whose own numbers are in its table. {{NOTICE}}
    #ifndef BONELESS_SHARED_INCLUDED
    #define BONELESS_SHARED_INCLUDED

Texture2D<float4> _BonelessTable;

{{HOSTED_LIBRARY}}
    #endif
