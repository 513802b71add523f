#!/usr/bin/env bash
# Builds the libraries for Windows from Debian 12's source packages, with Debian's patches, and
# installs them in $WINDOWS_LIBRARIES. A library is built again only when its recipe changes.
set -euo pipefail
shopt -s nullglob
here=$(cd "$(dirname "$0")" && pwd)
prefix=$WINDOWS_LIBRARIES
work=$prefix/work
host=x86_64-w64-mingw32
jobs=$(getconf _NPROCESSORS_ONLN)
unset CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS PKG_CONFIG_PATH
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig

# apt with lists of its own, so that it needs no root and leaves the system's alone.
source_apt() {
    apt-get -qq -o APT::Sandbox::User="$(id -un)" \
        -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" "$@"
}

list_sources() {
    [ ! -e "$work/sources.list" ] || return 0
    mkdir -p "$work/lists/partial" "$work/cache"
    # The mirrors that this system takes its Debian packages from.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Created-By: Packages' \
        'Origin: Debian' 'Component: main' | sort -u >"$work/sources.list"
    source_apt update
}

unpack() {
    if [ "$1" = pixman ]; then # some mirrors lack its .diff.gz, which holds only packaging
        source_apt source --tar-only "$1"
        tar -xf ./*.orig.tar.*
    else
        source_apt source "$1"
    fi
    cd ./*/
}

with_cmake() {
    cmake -B out -G Ninja --toolchain "$here/toolchain.cmake" --install-prefix "$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' \
        -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=ON \
        -DCMAKE_SHARED_LINKER_FLAGS='-static-libgcc -static-libstdc++' -S . "$@"
    cmake --build out --target install --parallel "$jobs"
}

with_meson() {
    local link="-L$prefix/lib -static-libgcc -static-libstdc++"
    meson setup out --cross-file "$here/meson-cross.ini" --prefix "$prefix" --libdir lib \
        --wrap-mode nofallback -Doptimization=2 -Ddebug=false -Dc_args="-I$prefix/include" \
        -Dcpp_args="-I$prefix/include" -Dc_link_args="$link" -Dcpp_link_args="$link" "$@"
    ninja -C out -j "$jobs" install
}

# with_configure FOLDER [OPTION...] makes only that folder.
with_configure() {
    ./configure --host=$host --prefix="$prefix" --disable-static CC=$host-gcc-posix CFLAGS=-O2 \
        CXX=$host-g++-posix CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" "${@:2}"
    make -C "$1" -j "$jobs" install
}

build_zlib() {
    $host-gcc-posix -O2 -shared -DZLIB_DLL ./*.c -o "$prefix/bin/zlib1.dll" \
        -Wl,--out-implib,"$prefix/lib/libz.dll.a"
    cp zlib.h zconf.h "$prefix/include"
    printf 'Name: zlib\nDescription:\nVersion: 1.2.13\nLibs: -L%s/lib -lz\nCflags: -I%s/include\n' \
        "$prefix" "$prefix" >"$PKG_CONFIG_LIBDIR/zlib.pc"
}

build_giflib() {
    $host-gcc-posix -O2 -shared {dgif_lib,egif_lib,gifalloc,gif_err,gif_hash}.c \
        openbsd-reallocarray.c -o "$prefix/bin/libgif.dll" -Wl,--out-implib,"$prefix/lib/libgif.dll.a"
    cp gif_lib.h "$prefix/include"
}

build_libintl() {
    cd gettext-runtime
    with_configure intl --disable-java --disable-csharp --disable-libasprintf --enable-threads=windows
}

build_glib() {
    # Merely loading GIO, as Pango does, would start a thread that reads every file association in
    # the registry. Nothing here uses them, and a short command would exit in the middle of it.
    sed -i '/gio_win32_appinfo_init (FALSE);/d' gio/giomodule.c
    # Wine has another error code for "no console", on which g_strerror would warn, and so abort.
    sed -i 's/GetLastError () != ERROR_INVALID_HANDLE/FALSE/' glib/gcharset.c
    with_meson -Dtests=false -Dnls=disabled -Dglib_debug=disabled
}

build_expat() {
    sed -i 's/cmakedefine XML_DTD$/& 1/' expat/expat_config.h.cmake # Debian's patches test its value
    with_cmake -S expat -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF
}

build_sdl() {
    with_cmake -DSDL_{STATIC,TEST,VULKAN,OPENGLES}=OFF
    # The program has a main of its own, and chooses whether it has a console.
    sed -i -E 's/ (-Dmain=SDL_main|-lmingw32|-lSDL2main|-mwindows)//g' "$PKG_CONFIG_LIBDIR/sdl2.pc"
}

# The program uses only its headers.
copy_cglm() {
    cp -rp /usr/include/cglm "$prefix/include"
    printf 'Name: cglm\nDescription:\nVersion: 0\nCflags: -I%s/include\n' "$prefix" \
        >"$PKG_CONFIG_LIBDIR/cglm.pc"
}

build_cairo() {
    # MinGW-w64 has no checked string functions to link, and libtool mistakes its import libraries.
    sed -i 's/-Wp,-D_FORTIFY_SOURCE=2//' build/configure.ac.warnings
    sed -i 's/-export-symbols-regex [^ ]*//' src/Makefile.am # Debian's; Windows has its own list
    # Its locks are set up by a DllMain that belongs to the Win32 back end, which is left out.
    sed -i 's,^cairo_sources = ,&win32/cairo-win32-system.c ,' src/Makefile.sources
    GTKDOCIZE=true autoreconf --force --install # Debian's patches change its sources
    with_configure src --disable-{xlib,xcb,win32,script,trace,interpreter,gobject,ps,pthread} \
        lt_cv_deplibs_check_method=pass_all ax_cv_c_float_words_bigendian=no
}

# library PACKAGE 'LICENCE FILE...' RECIPE...
library() {
    local name=$1 licences=$2 stamp=$prefix/built/$1 log=$work/$1.log recipe
    shift 2
    recipe=$(echo "$licences" "$@"; declare -f "$1")
    [[ ! -e $stamp || $(<"$stamp") != "$recipe" ]] || return 0
    echo "run: building $name for Windows" >&2
    list_sources
    mkdir -p "$work/$name" "$prefix/licenses/$name"
    trap "tail -n 30 '$log' >&2; echo 'run: $name did not build; see $log' >&2" EXIT
    (
        cd "$work/$name"
        unpack "$name"
        cp $licences "$prefix/licenses/$name"
        (cd .. && printf '%s\n' "Built by dungeonwalk's packaging/windows/libraries.sh, which has any" \
            "changes, from these files of Debian's source package:" *.{tar,diff}.*) \
            >"$prefix/licenses/$name/SOURCE.txt"
        "$@"
    ) >"$log" 2>&1
    trap - EXIT
    rm -rf "${work:?}/$name"
    echo "$recipe" >"$stamp"
}

rm -rf "$work"
mkdir -p "$prefix"/{bin,include,built} "$PKG_CONFIG_LIBDIR"

copy_cglm
library zlib README build_zlib
library libffi LICENSE with_configure . --disable-docs --disable-symvers
library pcre2 LICENCE with_cmake -DPCRE2_BUILD_{TESTS,PCRE2GREP}=OFF -DPCRE2_SUPPORT_JIT=ON \
    -DBUILD_STATIC_LIBS=OFF
library gettext gettext-runtime/intl/COPYING.LIB build_libintl
library glib2.0 LICENSES/LGPL-2.1-or-later.txt build_glib
library libpng1.6 LICENSE with_cmake -DPNG_{STATIC,TESTS,EXECUTABLES}=OFF -DPNG_INTEL_SSE=on
library expat expat/COPYING build_expat
library freetype 'LICENSE.TXT docs/FTL.TXT' with_cmake -DFT_DISABLE_{BZIP2,HARFBUZZ,BROTLI}=ON
library fontconfig COPYING with_meson -D{doc,nls,tests,tools,cache-build}=disabled
library pixman COPYING with_meson -D{tests,gtk,libpng,openmp}=disabled
library cairo 'COPYING COPYING-LGPL-2.1' build_cairo
library harfbuzz COPYING with_cmake -DHB_HAVE_{GDI,DIRECTWRITE,FREETYPE}=ON -DHB_BUILD_SUBSET=OFF \
    -DCMAKE_C_STANDARD_LIBRARIES="-l:libstdc++.a -lgdi32"
library fribidi COPYING with_configure . --disable-docs
library pango1.0 COPYING with_meson -D{introspection,libthai,xft}=disabled \
    -D{fontconfig,freetype,cairo}=enabled
library jansson LICENSE with_cmake -DJANSSON_{BUILD_SHARED_LIBS,WITHOUT_TESTS}=ON \
    -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF
library libzstd LICENSE with_cmake -S build/cmake -DZSTD_BUILD_{PROGRAMS,STATIC}=OFF \
    -DZSTD_{LEGACY,MULTITHREAD}_SUPPORT=OFF
library libzip LICENSE with_cmake -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF \
    -DENABLE_{GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF
library libjpeg-turbo 'LICENSE.md README.ijg' with_cmake -D{ENABLE_STATIC,WITH_TURBOJPEG}=OFF
library libwebp 'COPYING PATENTS' with_cmake \
    -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,LIBWEBPMUX,WEBPMUX,EXTRAS}=OFF
library giflib COPYING build_giflib
library libsdl2 LICENSE.txt build_sdl
library libsdl2-image LICENSE.txt with_cmake -DSDL2IMAGE_{VENDORED,DEPS_SHARED,BACKEND_STB,SAMPLES}=OFF \
    -DSDL2IMAGE_{AVIF,GIF,JXL,LBM,PCX,PNG,PNM,QOI,SVG,TGA,TIF,XCF,XPM,XV}=OFF \
    -DSDL2IMAGE_{BMP,JPG,WEBP}=ON
library cmocka COPYING with_cmake -DWITH_EXAMPLES=OFF

# The compiler's own DLLs, which some of those need.
for name in libgcc_s_seh-1.dll libwinpthread-1.dll; do
    cp -p "$($host-gcc-posix -print-file-name=$name)" "$prefix/bin"
done
# The program packs its bit-fields as on Linux. Those of the libraries come out the same both ways.
sed -i 's/ -mms-bitfields//' "$PKG_CONFIG_LIBDIR"/*.pc
rm -rf "$work"
