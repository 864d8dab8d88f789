# Shared by the scripts. They print their own progress on standard error, and never read standard input.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

packages_of() {
    awk -v groups=" $* " '/^\[/ { wanted = index(groups, " " substr($0, 2, length($0) - 2) " "); next }
                          wanted && /^[a-z]/ { print $1 }' "$root/packages.txt" | sort -u
}

# Installs what is missing of the named groups of packages.txt.
need_packages() {
    local wanted missing as_root=()
    wanted=$(packages_of "$@")
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        [ -d "$root/build" ] || echo "Not a Debian system. Install your system's equivalents of:" $wanted >&2
        return
    fi
    missing=$(comm -23 <(echo "$wanted") <(dpkg-query -W -f '${db:Status-Status} ${Package}\n' $wanted 2>/dev/null |
        awk '$1 == "installed" { print $2 }' | sort -u))
    # One package may stand in for another: Node's own nodejs has npm in it, and conflicts with Debian's npm.
    [ -z "$missing" ] || missing=$(comm -23 <(echo "$missing") <(dpkg-query -W -f '${db:Status-Status}, ${Provides}\n' |
        grep '^installed' | tr ',' '\n' | awk '{ print $1 }' | sort -u))
    [ -n "$missing" ] || return 0
    echo "Installing:" $missing >&2
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || { echo "There is no sudo. As root, run: apt-get install" $missing >&2; exit 1; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq </dev/null >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing </dev/null >&2
}

# Installs the browser tests' tools from package-lock.json, unless that has been done since it last changed.
need_npm_packages() {
    cmp -s "$root/package-lock.json" "$root/node_modules/.installed-lock.json" && return
    (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund </dev/null >&2)
    cp "$root/package-lock.json" "$root/node_modules/.installed-lock.json"
}

# build PRESET [TARGET...] configures once and builds what has changed. It is silent if nothing has.
build() (
    preset=$1
    shift
    cd "$root"
    mkdir -p build
    # Two scripts may start at once, as in a pipeline.
    if command -v flock >/dev/null; then
        exec 9>"build/$preset.lock"
        flock 9
    fi
    if command -v ccache >/dev/null; then
        export CMAKE_CXX_COMPILER_LAUNCHER=ccache
    fi
    [ -f "build/$preset/build.ninja" ] || cmake --preset "$preset" </dev/null >&2
    ninja -C "build/$preset" -j "$(getconf _NPROCESSORS_ONLN)" "$@" </dev/null |
        sed -u '/^ninja: Entering/d; /^ninja: no work/d; /Re-checking globbed/d' >&2
)

# need_option PRESET OPTION turns a CMake option on, unless it is so already.
need_option() {
    grep -qs "^$2:BOOL=ON" "$root/build/$1/CMakeCache.txt" ||
        (cd "$root" && CMAKE_CXX_COMPILER_LAUNCHER=$(command -v ccache || true) cmake --preset "$1" "-D$2=ON" </dev/null >&2)
}

# need_conda_environment NAME GROUP makes or updates it from that group of packages.txt, and prints its folder.
need_conda_environment() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/sknkit/$1 action=create
    command -v micromamba >/dev/null || { echo "This needs micromamba: https://mamba.readthedocs.io" >&2; return 1; }
    [ ! -d "$folder/conda-meta" ] || action=update
    micromamba "$action" -y -q -p "$folder" --override-channels -c conda-forge $(packages_of "$2") </dev/null >&2 && echo "$folder"
}

# need_own_display "$@" starts the script again on an X server that nobody else uses.
need_own_display() {
    [ -n "${SKNKIT_OWN_DISPLAY:-}" ] || SKNKIT_OWN_DISPLAY=yes exec xvfb-run -a -s '-screen 0 1366x800x24' "$0" "$@"
}

screenshot() {
    mkdir -p "$root/build/screenshots"
    import -window root "$root/build/screenshots/$1.png"
}

# In a script of checks, most of which fail in silence, this names the one that did.
name_failed_checks() {
    set -E
    trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
}
