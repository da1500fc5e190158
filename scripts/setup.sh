#!/bin/sh
# Usage: setup.sh NEED...
# Finds which of the needs below are missing, and installs them with the
# system's package manager. Where it cannot, it prints the command to run.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }
has_library() { has pkg-config && pkg-config --exists "$1"; }

# The needs that only exist where windows are tested under Xvfb.
on_linux() { [ "$(uname -s)" = Linux ]; }

# Only some releases of Debian and Ubuntu have a package. Where apt has no lists yet, it may be one of them.
apt_may_have() { has apt-get && { apt-cache show "$1" || ! apt-cache show bash | grep -q ^Filename; } >/dev/null 2>&1; }

is_met() {
	case $1 in
	cc) has "${CC:-gcc}" || has clang ;;
	sdl2 | SDL2_ttf | SDL2_mixer | sfml-graphics) has_library "$1" ;;
	Xvfb | xvfb-run | xdotool | openbox) ! on_linux || has "$1" ;;
	opengl) ! on_linux || [ -n "$(find /usr/lib /usr/lib64 -maxdepth 3 -name swrast_dri.so 2>/dev/null)" ] ;;
	graphviz) has dot ;;
	clang-22) has clang-22 && has wasm-ld-22 || ! apt_may_have clang-22 ;; # missile-compare carries a slower one
	clang-tidy) has clang-tidy || { has brew && [ -x "$(brew --prefix llvm)/bin/clang-tidy" ]; } ;; # Homebrew keeps llvm off the PATH
	*) has "$1" ;;
	esac
}

# Prints the packages that meet a need: for apt, dnf, pacman and Homebrew.
packages() {
	case $1 in
	cc) echo "gcc libc6-dev|gcc|gcc|gcc" ;;
	g++) echo "g++|gcc-c++|gcc|gcc" ;;
	pkg-config) echo "pkg-config|pkgconf-pkg-config|pkgconf|pkgconf" ;;
	sdl2) echo "libsdl2-dev|SDL2-devel|sdl2-compat|sdl2" ;;
	SDL2_ttf) echo "libsdl2-ttf-dev|SDL2_ttf-devel|sdl2_ttf|sdl2_ttf" ;;
	SDL2_mixer) echo "libsdl2-mixer-dev|SDL2_mixer-devel|sdl2_mixer|sdl2_mixer" ;;
	sfml-graphics) echo "libsfml-dev|SFML-devel|sfml|sfml" ;;
	clang-22) echo "clang-22 lld-22|||" ;;
	npm) echo "npm|nodejs-npm|npm|node" ;;
	clang-tidy) echo "clang-tidy|clang-tools-extra|clang|llvm" ;;
	Xvfb | xvfb-run) echo "xvfb xauth|xorg-x11-server-Xvfb xorg-x11-xauth|xorg-server-xvfb xorg-xauth|" ;;
	opengl) echo "libgl1-mesa-dri|mesa-dri-drivers|mesa|" ;;
	weasyprint) echo "weasyprint fonts-dejavu-core|weasyprint dejavu-sans-fonts|python-weasyprint ttf-dejavu|weasyprint" ;;
	convert) echo "imagemagick|ImageMagick|imagemagick|imagemagick" ;;
	dpkg-shlibdeps) echo "dpkg-dev|dpkg-dev|dpkg|dpkg" ;;
	x86_64-w64-mingw32-g++) echo "gcc-mingw-w64-x86-64 g++-mingw-w64-x86-64|mingw64-gcc mingw64-gcc-c++|mingw-w64-gcc|mingw-w64" ;;
	*) echo "$1|$1|$1|$1" ;;
	esac
}

# Prints 26 for Go 1.26.2. Since 1.21, Go fetches the version that go.mod asks for, and reports that.
go_minor() { go env GOVERSION 2>/dev/null | sed -n 's/.*go1\.\([0-9]*\).*/\1/p'; }

minor=$(go_minor)
if [ "${minor:-0}" -lt 26 ]; then
	echo "Go 1.26 or later is needed${minor:+, and this is Go 1.$minor}. Get it from https://go.dev/dl/" >&2
	exit 1
fi

missing=
for need in "$@"; do
	is_met "$need" || missing="$missing $need"
done
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" = 0 ] || sudo="sudo "
if has apt-get; then
	# A failed update is no reason to stop: one broken source makes it fail.
	column=1 command="${sudo}apt-get update; ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends"
elif has dnf; then
	column=2 command="${sudo}dnf install -y"
elif has pacman; then
	column=3 command="${sudo}pacman -S --needed --noconfirm"
elif has brew; then
	column=4 command="brew install" sudo=
else
	echo "Missing:$missing" >&2
	echo "None of apt, dnf, pacman and Homebrew (https://brew.sh) was found. With apt the command would be:" >&2
	column=1 command="sudo apt-get install" unknown=yes
fi

for package in $(for need in $missing; do packages "$need" | cut -d'|' -f"$column"; done | sort -u); do
	command="$command $package"
done

ask_user() {
	printf '%s\n  %s\n' "$1" "$command" >&2
	exit 1
}

if [ -n "${unknown:-}" ]; then
	echo "  $command" >&2
	exit 1
fi
echo "Missing:$missing"
if [ -n "$sudo" ] && ! has sudo; then
	command=$(echo "$command" | sed 's/sudo //g')
	ask_user "There is no sudo here. Run this as root, and then make again:"
fi
printf 'Installing with:\n  %s\n' "$command"
sh -c "$command" || ask_user "That failed. Run it yourself, and then make again:"
for need in $missing; do
	is_met "$need" || ask_user "$need is still missing after:"
done
