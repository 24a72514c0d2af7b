#!/usr/bin/env bash
# finish-tree.sh DEB|TGZ PREFIX: adds to an installed tree what only a package needs. It takes the libraries and their
# licences from Debian's packages.
set -euo pipefail
shopt -s inherit_errexit
umask 022
prefix="$2"
docs="$prefix/share/doc/boneless"

# These are compiled into the programs, so both packages hold their code.
header_packages=(libcli11-dev libeigen3-dev libglm-dev nlohmann-json3-dev libfmt-dev libhwy-dev libtbb-dev)

plugins=(
    platforms/libqxcb.so platforms/libqoffscreen.so
    xcbglintegrations/libqxcb-egl-integration.so xcbglintegrations/libqxcb-glx-integration.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
    imageformats/libqjpeg.so imageformats/libqsvg.so iconengines/libqsvgicon.so
)

# Left to the system: what its graphics driver loads too, which an older copy would break, and what reads its settings.
system_libraries='^(ld-linux.*|lib(c|m|dl|rt|pthread|stdc\+\+|gcc_s|z|zstd|GL|EGL|GLX|OpenGL|X11|X11-xcb|xcb'
system_libraries+='|xcb-(glx|randr|shm|sync|xfixes)|xkbcommon|xkbcommon-x11|fontconfig|freetype|harfbuzz|dbus-1))\.so'

declare -A bundled_packages

# Records which package a file is from. With /usr merged, dpkg may know it under either path.
credit() {
    local file owner
    file="$(realpath "$1")"
    owner="$(dpkg-query --search "$file" 2>/dev/null || dpkg-query --search "${file#/usr}")"
    bundled_packages["${owner%%:*}"]=1
}

# bundle_needs ORIGINAL COPY: copies the libraries that a binary needs, and theirs, and points the copy at them.
bundle_needs() {
    local names name library
    names="$(patchelf --print-needed "$1")"
    for name in $names; do
        if [[ $name =~ $system_libraries || -e $prefix/lib/$name ]]; then continue; fi
        library="$(ldd "$1" | awk -v name="$name" '$1 == name { print $3 }')"
        bundle "$library" "$prefix/lib/$name"
    done
    patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to "$(dirname "$2")" "$prefix/lib")" "$2"
}

bundle() {
    install -D -m 644 "$1" "$2"
    credit "$1"
    bundle_needs "$1" "$2"
}

bundle_runtime() {
    local qtpaths=/usr/lib/qt6/bin/qtpaths file language
    mkdir -p "$prefix/lib"
    for file in "$prefix"/bin/*; do
        bundle_needs "$file" "$file"
    done
    for file in "${plugins[@]}"; do
        bundle "$("$qtpaths" --query QT_INSTALL_PLUGINS)/$file" "$prefix/plugins/$file"
    done
    # The words of Qt's own dialogs, in the editor's languages.
    for language in de ja ko zh_CN; do
        file="$("$qtpaths" --query QT_INSTALL_TRANSLATIONS)/qtbase_$language.qm"
        install -D -m 644 -t "$prefix/translations" "$file"
        credit "$file"
    done
    printf '[Paths]\nPrefix = ..\nPlugins = plugins\nTranslations = translations\n' >"$prefix/bin/qt.conf"
}

copy_licences() {
    local package
    for package in "$@"; do
        install -D -m 644 "/usr/share/doc/$package/copyright" "$docs/licenses/$package.txt"
    done
    dpkg-query --show --showformat '${Package} is built from Debian source ${source:Package} ${source:Version}\n' "$@" |
        sort -u >"$docs/licenses/SOURCES.txt"
}

if [ "$1" = DEB ]; then
    copy_licences "${header_packages[@]}"
    cp "$docs/LICENSE" "$docs/copyright"
    gzip -9n "$prefix"/share/man/man1/*.1
else
    bundle_runtime
    copy_licences "${header_packages[@]}" "${!bundled_packages[@]}"
    # Debian's copyright files point to these rather than quote them.
    cp -RL /usr/share/common-licenses "$docs/licenses/"
fi
