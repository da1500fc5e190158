#!/bin/sh
# Usage: notices.sh [static]
# Prints the licence notices of the font and of what the binary links. With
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
for path in $(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}' . | sort -u); do
	notice "$path" "$(module "$path")/LICENSE"
done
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
