# shellcheck shell=bash
# Sourced by build-libraries. Downloads Debian 12's source packages with an apt of its own, so the system is not changed.

# unpack_source APT_CONFIGURATION PACKAGE: into ./tree.
unpack_source() {
    # Embree needs none of Debian's patches, so it takes the makers' archive alone.
    if [ "$2" = embree ]; then
        apt-get -qq -c "$1" source --download-only --only-source --tar-only "$2"
        mkdir tree
        tar --extract --file ./*.orig.tar.* --directory tree --strip-components 1
    else
        apt-get -qq -c "$1" source --download-only --only-source "$2"
        dpkg-source --no-check --extract ./*.dsc tree >/dev/null
    fi
}

# fetch_sources FOLDER PACKAGE...: unpacks each package that is not there yet into FOLDER/PACKAGE, with Debian's patches.
fetch_sources() {
    local folder=$1 package apt=$1/.apt
    shift
    for package in "$@"; do
        [ ! -d "$folder/$package" ] || continue
        if [ ! -f "$apt/apt.conf" ]; then
            mkdir -p "$apt"/{sources,state/lists,cache}
            printf 'Types: deb-src\nURIs: %s\nSuites: bookworm\nComponents: main\nSigned-By: %s\n' "$(debian_mirror)" \
                /usr/share/keyrings/debian-archive-keyring.gpg >"$apt/sources/bookworm.sources"
            printf 'Dir::Etc { SourceList "/dev/null"; SourceParts "%s"; };\nDir::State "%s";\nDir::Cache "%s";\n%s\n' \
                "$apt/sources" "$apt/state" "$apt/cache" "APT::Sandbox::User \"$(id -un)\";" >"$apt/new.conf"
            apt-get -qq -c "$apt/new.conf" update
            mv "$apt/new.conf" "$apt/apt.conf"
        fi
        rm -rf "$apt/download"
        mkdir "$apt/download"
        (cd "$apt/download" && unpack_source "$apt/apt.conf" "$package")
        mv "$apt/download/tree" "$folder/$package"
    done
}
