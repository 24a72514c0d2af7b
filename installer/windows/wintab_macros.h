// What Wine's wintab.h takes from Wine's other headers, and what Qt takes from Wacom's.
#define DECL_WINELIB_TYPE_AW(type) typedef type##W type;
#define WINELIB_NAME_AW(function) function##W
#define API WINAPI
