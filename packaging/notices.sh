#!/bin/sh
# Usage: notices.sh [static]
# Prints the licence notices of the font and of what the two programs link. With
# "static" that includes the C libraries inside the Windows exe, whose notices
# are taken from Debian's packages of them.
set -eu

notice() {
	printf '\n\n======== %s ========\n\n' "$1"
	cat "$2"
}

module() { go list -m -f '{{.Dir}}' "$1"; }

echo "Missile Command in Go contains the following work of others."
notice "The Go fonts" "$(module golang.org/x/image)/font/gofont/ttfs/README"
go_licence=$(go env GOROOT)/LICENSE
# Some distributions move Go's licence. Its image library has the same one.
[ -e "$go_licence" ] || go_licence=$(module golang.org/x/image)/LICENSE
notice "Go" "$go_licence"
for path in $(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}' . ./compare | sort -u); do
	licences=$(find "$(module "$path")" -maxdepth 1 -type f \( -iname 'licen[sc]e*' -o -iname 'notice*' -o -iname 'copying*' \) | sort)
	[ -n "$licences" ] || { echo "$path has no licence file." >&2; exit 1; }
	echo "$licences" | while IFS= read -r licence; do notice "$path" "$licence"; done
done
notice "github.com/golang/freetype, which is used under this licence" "$(module github.com/golang/freetype)/licenses/ftl.txt"
notice "Unicode tables inside tree-sitter" "$(module github.com/tree-sitter/go-tree-sitter)/src/unicode/LICENSE"
cat <<GRAPHVIZ


======== Graphviz $(cat "$(module github.com/goccy/go-graphviz)/graphviz.version"), inside missile-compare ========

Copyright (c) AT&T Intellectual Property and the contributors to Graphviz. It is
used under the Eclipse Public License 1.0, https://www.eclipse.org/legal/epl-v10.html,
which gives no warranty and accepts no liability on behalf of any contributor.
Its source is at https://gitlab.com/graphviz/graphviz, and the steps that build it
are in github.com/goccy/go-graphviz.

======== Expat, inside Graphviz ========

Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper
Copyright (c) 2001-2022 Expat maintainers

GRAPHVIZ
sed -n '/^Permission/,$p' "$(module github.com/goccy/go-graphviz)/LICENSE" # both have the MIT licence
cat <<LLVM


======== clang, lld, libc++, libc++abi and compiler-rt, inside missile-compare ========

Copyright (c) the contributors to the LLVM Project. They are used under the Apache
License 2.0 with LLVM Exceptions, https://llvm.org/LICENSE.txt. The Apache License
is printed above, for wazero. Their build for WebAssembly is the YoWASP project's,
https://github.com/YoWASP/clang, under the same licence.

======== wasi-libc, inside that compiler and its libraries ========

It is used under the Apache License 2.0, https://github.com/WebAssembly/wasi-libc.
It contains dlmalloc, which is in the public domain, and the following.

musl: Copyright (c) 2005-2020 Rich Felker, et al.

LLVM
sed -n '/^Permission/,$p' "$(module github.com/goccy/go-graphviz)/LICENSE" # both have the MIT licence
printf '\ncloudlibc: Copyright (c) 2015-2017 Nuxi (https://nuxi.nl/) and contributors.\n\n'
sed -n '/^Redistribution/,$p' "$go_licence" | sed '/Neither the name/,/permission/d' # that leaves the two-clause BSD licence
notice "SDL (SDL_ttf and SDL_mixer are under the same terms)" "$(module github.com/veandco/go-sdl2)/_libs/include/SDL2/SDL_copying.h"

[ "${1:-}" = static ] || exit 0
printf '\n\n======== yuv2rgb, inside SDL ========\n\nCopyright (c) 2016, Adrien Descamps. All rights reserved.\n\n'
sed -n '/^Redistribution/,$p' /usr/share/common-licenses/BSD | sed 's/the University/yuv2rgb/; s/REGENTS/COPYRIGHT HOLDERS/'
notice "FreeType, under the FreeType Project License" /usr/share/doc/libfreetype6/copyright
notice "libogg" /usr/share/doc/libogg0/copyright
notice "libvorbis" /usr/share/doc/libvorbis0a/copyright
notice "mpg123" /usr/share/doc/libmpg123-0*/copyright
echo "To link the program with another build of mpg123, build it from its source with make dist."
notice "The GNU Lesser General Public License, for mpg123" /usr/share/common-licenses/LGPL-2.1
notice "The MinGW-w64 runtime" /usr/share/doc/mingw-w64-common/copyright
