# Builds Qt and the other libraries for Windows from Debian's source packages, once, into a cache outside the checkout.
# Sourced after scripts/common.sh. A library is built again if its function changes, or its file in the cache's `built` folder is deleted.

windows_cache=${SKNKIT_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sknkit/windows}
export SKNKIT_WINDOWS_LIBRARIES=$windows_cache/prefix
prefix=$SKNKIT_WINDOWS_LIBRARIES
host=x86_64-w64-mingw32
cores=$(getconf _NPROCESSORS_ONLN)
shipped_libraries=(sqlite3 qt6-base qt6-imageformats libisal libdeflate giflib node-iconv libunistring libzip fmtlib libsdl2)
test_libraries=(googletest rapidcheck)

# apt with a sources list and a state of its own, so that it needs no root and changes nothing in the system.
source_apt() {
    apt-get -qq -o APT::Sandbox::User="$(id -un)" -o Dir::Etc::SourceList="$windows_cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$windows_cache/apt/lists" -o Dir::Cache="$windows_cache/apt" "$@" </dev/null
}

list_sources() {
    mkdir -p "$windows_cache/apt/lists/partial"
    printf 'deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] http://deb.debian.org/debian %s main\n' \
        bookworm trixie >"$windows_cache/apt/sources.list"
    source_apt update
}

cmake_library() {
    cmake -S . -B build -G Ninja --toolchain "$root/packaging/windows/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_CROSSCOMPILING_EMULATOR= "$@"
    cmake --build build -j "$cores"
    cmake --install build --strip
}

# static_library NAME HEADER COMPILER ARGUMENTS...
static_library() {
    $host-gcc-posix -O2 -c "${@:3}"
    $host-ar rcs "$prefix/lib/lib$1.a" ./*.o
    cp "$2" "$prefix/include"
}

build_sqlite3() {
    ./configure
    make sqlite3.c
    static_library sqlite3 sqlite3.h -DSQLITE_ENABLE_COLUMN_METADATA -DSQLITE_OMIT_LOAD_EXTENSION sqlite3.c
}

build_qt6-base() {
    local feature options=()
    for feature in vulkan dbus network printsupport xml concurrent tabletevent sql_odbc pkg_config system_zlib \
        direct2d directwrite directwrite3; do
        options+=("-DFEATURE_$feature=OFF")
    done
    cmake_library -DINPUT_opengl=no -DFEATURE_system_sqlite=ON "${options[@]}"
}

build_qt6-imageformats() {
    cmake_library -DFEATURE_tiff=OFF -DFEATURE_mng=OFF -DFEATURE_jasper=OFF
}

build_libisal() {
    make -f Makefile.unx -j "$cores" arch=mingw host_cpu=x86_64 CC=$host-gcc-posix AS=nasm units="crc igzip" lib
    cp bin/isa-l.a "$prefix/lib/libisal.a"
    mkdir -p "$prefix/include/isa-l"
    cp include/*.h "$prefix/include/isa-l"
}

build_libdeflate() {
    static_library deflate libdeflate.h -I. lib/x86/*.c lib/*.c
}

build_giflib() {
    static_library gif gif_lib.h {dgif_lib,egif_lib,gifalloc,gif_err,gif_hash,openbsd-reallocarray}.c
}

# libunistring converts text with iconv, which Windows lacks. GNU libiconv has no Debian package but this one.
build_node-iconv() {
    $host-gcc-posix -O2 -shared -DICONV_CONST=const -DENABLE_EXTRA -Isupport deps/libiconv/lib/iconv.c support/localcharset.c \
        -o "$prefix/bin/libiconv-2.dll" -Wl,--out-implib,"$prefix/lib/libiconv.dll.a"
    cp support/iconv.h "$prefix/include"
}

build_libunistring() {
    ./configure --host=$host CC=$host-gcc-posix --prefix="$prefix" --with-libiconv-prefix="$prefix" --disable-static \
        --enable-threads=windows
    # Debian's patches make the generated files look stale, though they serve as they are.
    make -C lib -j "$cores" install ACLOCAL=: AUTOCONF=: AUTOHEADER=: AUTOMAKE=:
    # Its stand-in for this header renames uint8_t and its kin by macros, which breaks std::uint8_t.
    echo '#include <stdint.h>' >"$prefix/include/unistring/stdint.h"
}

build_libzip() {
    local part options=()
    for part in ENABLE_{GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA} BUILD_{TOOLS,REGRESS,EXAMPLES,DOC}; do
        options+=("-D$part=OFF")
    done
    cmake_library "${options[@]}"
}

build_fmtlib() {
    cmake_library -DFMT_TEST=OFF -DFMT_DOC=OFF
}

# For sound and gamepads, and for the C example, which draws in software.
build_libsdl2() {
    local part options=()
    for part in RENDER_D3D OPENGL OPENGLES VULKAN STATIC TEST; do
        options+=("-DSDL_$part=OFF")
    done
    cmake_library "${options[@]}"
}

build_googletest() {
    cmake_library
}

build_rapidcheck() {
    cmake_library -DRC_ENABLE_GTEST=OFF -DRC_ENABLE_TESTS=OFF
    cp -r extras/gtest/include/rapidcheck "$prefix/include"
}

# Keeps the package's licence notice and its exact version beside what is built from it.
build_source_package() (
    set -e
    rm -rf "$windows_cache/work"
    mkdir -p "$windows_cache/work" "$prefix"/{bin,lib,include,licences}
    cd "$windows_cache/work"
    # RapidCheck serves only the tests, and comes from Debian 13.
    source_apt source --only-source "$1/$([ "$1" = rapidcheck ] && echo trixie || echo bookworm)"
    cd ./*/
    "build_$1"
    { echo "Built from Debian's source package $1 $(dpkg-parsechangelog -S Version)."; echo; cat debian/copyright; } \
        >"$prefix/licences/$1.txt"
    rm -rf "$windows_cache/work"
)

# These are headers alone, so the system's copies serve, but its include folder must stay out of sight.
copy_header_libraries() {
    mkdir -p "$prefix/include" "$prefix/share/cmake"
    cp -ru /usr/include/{CLI,tl} "$prefix/include"
    cp -ru /usr/share/cmake/{CLI11,tl-expected} "$prefix/share/cmake"
}

need_windows_libraries() {
    local package listed=
    mkdir -p "$windows_cache/built"
    for package in "$@"; do
        ! cmp -s <(declare -f "build_$package") "$windows_cache/built/$package" || continue
        [ -n "$listed" ] || list_sources >&2
        listed=yes
        echo "Building $package for Windows; its log is $windows_cache/$package.log" >&2
        build_source_package "$package" >"$windows_cache/$package.log" 2>&1
        declare -f "build_$package" >"$windows_cache/built/$package"
    done
    copy_header_libraries
}

# Copies into a folder every DLL that its programs and plug-ins need and Windows lacks.
add_needed_dlls() {
    local dll folder added=yes
    while [ -n "$added" ]; do
        added=
        for dll in $(find "$1" -name '*.exe' -o -name '*.dll' | xargs -d '\n' $host-objdump -p | sed -n 's/.*DLL Name: //p' | sort -u); do
            for folder in "$prefix/bin" "/usr/$host/lib" "$(dirname "$($host-g++-posix -print-libgcc-file-name)")"; do
                if [ -f "$folder/$dll" ] && [ ! -f "$1/$dll" ]; then
                    cp "$folder/$dll" "$1"
                    added=yes
                fi
            done
        done
    done
}

add_label_fonts() {
    install -D -m 644 -t "$1/fonts" /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf
}

# Qt's own texts, in each language that we have.
add_qt_translations() {
    local file
    for file in "$root"/translations/sknkit_*.ts; do
        file=/usr/share/qt6/translations/qtbase_$(basename "${file##*/sknkit_}" .ts).qm
        [ ! -f "$file" ] || install -D -m 644 -t "$1/translations" "$file"
    done
}
