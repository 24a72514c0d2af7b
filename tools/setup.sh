# shellcheck shell=bash
# Sourced by run, run-tests and .ci/run. Everything that it prints goes to stderr.

root="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs those of the named packages that are missing.
install_packages() {
    local package missing=()
    for package in "$@"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
} >&2

# Installs the named sections of packages.txt.
install_sections() {
    local packages
    mapfile -t packages < <(awk -v wanted=" $* " '
        /^\[/ { active = index(wanted, " " substr($0, 2, length($0) - 2) " "); next }
        active && /^[a-z]/' "$root/tools/packages.txt")
    install_packages "${packages[@]}"
}

# The address from which the system takes Debian's packages.
debian_mirror() {
    [ -n "$(apt-get indextargets 'Label: Debian')" ] || as_root apt-get update -qq >&2
    apt-get indextargets 'Label: Debian' | awk '$1 == "Repo-URI:" { found = $2 } END { print found }'
}

# Builds the named targets.
build() {
    [ -f "$root/build/build.ninja" ] || cmake -S "$root" --preset default
    cmake --build "$root/build" --parallel "$(nproc)" --target "$@"
} >&2
