#!/bin/sh
# Builds the .deb and the Windows zip into dist/. Run it with make dist.
set -eu
umask 022

version=$(./missile-command -version | cut -d' ' -f2)
work=build/dist
rm -rf "$work"
mkdir -p dist "$work/debian"

build_deb() {
	tree=$work/deb architecture=$(dpkg --print-architecture)
	PREFIX=/usr DESTDIR=$tree sh packaging/install.sh
	go build -trimpath -ldflags '-s -w' -o "$tree/usr/bin/missile-command" .
	go build -trimpath -ldflags '-s -w' -o "$tree/usr/bin/missile-compare" ./compare
	cat LICENSE build/NOTICES.txt >"$tree/usr/share/doc/missile-command/copyright"
	: >"$work/debian/control" # dpkg-shlibdeps will not run without one
	depends=$(cd "$work" && dpkg-shlibdeps -O deb/usr/bin/* 2>/dev/null)
	mkdir "$tree/DEBIAN"
	cat >"$tree/DEBIAN/control" <<-CONTROL
		Package: missile-command
		Version: $version
		Architecture: $architecture
		Maintainer: The Missile Command in Go project <missile-command@localhost>
		Installed-Size: $(du -sk "$tree/usr" | cut -f1)
		Depends: ${depends#shlibs:Depends=}
		Suggests: clang-22, lld-22
		Section: games
		Priority: optional
		Description: defend a city from meteorites, and five more games
		 A university course's Missile Command, with its report, and the games
		 Siege, Arcade, Pickup, Mapmaker and Geoscape. missile-compare draws, plays
		 and checks a student's own C++ version. The suggested packages make it faster.
	CONTROL
	dpkg-deb --root-owner-group --build "$tree" "dist/missile-command_${version}_$architecture.deb"
}

build_zip() (
	folder=$work/missile-command archive=missile-command-$version-windows-amd64.zip
	mkdir "$folder"
	go run ./packaging/guide >"$folder/guide.html"
	go run ./packaging/icon -ico >"$work/icon.ico"
	(cd "$work" && echo '1 ICON "icon.ico"' | x86_64-w64-mingw32-windres -O coff -o icon.o)
	export CGO_ENABLED=1 GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc CXX=x86_64-w64-mingw32-g++
	go build -tags static -trimpath -ldflags "-s -w -extldflags $work/icon.o" -o "$folder/missile-command.exe" .
	go build -trimpath -ldflags "-s -w -extldflags $work/icon.o" -o "$folder/missile-compare.exe" ./compare
	sh packaging/notices.sh static >"$folder/NOTICES.txt"
	cp LICENSE "$folder/LICENSE.txt"
	cp report/report.pdf packaging/read-me.txt "$folder"
	mkdir "$folder/cpp-version"
	cp -R report/sfml/include report/sfml/source "$folder/cpp-version"
	(cd "$work" && zip -q -r -9 "$archive" missile-command)
	mv "$work/$archive" dist/
)

build_deb
build_zip
ls -l dist
