# Cross-compiles for 64-bit Windows with Debian's MinGW. build-libraries fills the folder that the libraries come from.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

cmake_path(SET BONELESS_WINDOWS_LIBRARIES NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../build-windows/libraries")
set(CMAKE_FIND_ROOT_PATH "${BONELESS_WINDOWS_LIBRARIES}" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-L\"${BONELESS_WINDOWS_LIBRARIES}/lib\"") # Assimp names minizip without its folder.
set(ENV{PKG_CONFIG_LIBDIR} "${BONELESS_WINDOWS_LIBRARIES}/lib/pkgconfig:${BONELESS_WINDOWS_LIBRARIES}/share/pkgconfig")

# Qt's code generators are Debian's own, of the same version.
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR /usr/lib/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu/cmake CACHE PATH "")
