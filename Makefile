# Every target installs what it needs. Start with `make run` or `make test`.

# This halves the first build of the SDL bindings. The flags are part of Go's
# cache key, so every target uses the same ones.
export CGO_CFLAGS := -O2 -g -DSDL_DISABLE_IMMINTRIN_H

NEED := sh scripts/setup.sh
SDL := cc pkg-config sdl2 SDL2_ttf SDL2_mixer
DISPLAY_TOOLS := Xvfb xvfb-run xdotool openbox opengl
SFML := g++ cmake pkg-config sfml-graphics
LINTER := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
PURE_GO := ./mathutil/... ./scene/... ./objects/... ./internal/... ./kit/... ./menu/... ./play/... ./games/...

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

# The C++ version gets the Go one's font, from the module that holds it.
GO_FONT = $$(go mod download golang.org/x/image && go list -m -f '{{.Dir}}' golang.org/x/image)/font/gofont/ttfs/Go-Regular.ttf
CONFIGURE_SFML = cmake -S report/sfml -DFONT="$(GO_FONT)"

PREFIX ?= /usr/local
export PREFIX DESTDIR

.PHONY: run build test lint replays sdl compare comparer test-compare run-sfml sfml test-sfml clean bench bench-compare report screenshots installable install uninstall dist

# Pass flags as in: make run ARGS="-extras none"
run: build
	./missile-command $(ARGS)

build: sdl
	go build -o missile-command .

sdl:
	@$(NEED) $(SDL)
	@[ -e missile-command ] || echo "The first build compiles the SDL bindings, and takes a minute or two."

# The slowest package is started first. Some tests only wait for a window, so one more runs than there are cores.
test: sdl
	@$(NEED) $(DISPLAY_TOOLS)
	GOGC=400 go test -vet=off -p $$(($(JOBS) + 1)) ./app ./...

# The games must also build with no C compiler.
lint: sdl
	@unformatted=$$(gofmt -l .); [ -z "$$unformatted" ] || { echo "Run gofmt -w on: $$unformatted"; exit 1; }
	go vet ./...
	CGO_ENABLED=0 go build $(PURE_GO)
	go run $(LINTER) run ./...

# For whoever has changed a rule on purpose: the stored games get their new results.
replays: sdl
	go test ./app -run RecordedGames -record-again

# The C++ version shares the Go one's highscores.txt. It takes ARGS="-extras none" too.
run-sfml: sfml
	build/sfml/missile-command -scores highscores.txt $(ARGS)

sfml:
	@$(NEED) $(SFML)
	$(CONFIGURE_SFML) -B build/sfml -DCMAKE_BUILD_TYPE=Release
	cmake --build build/sfml -j $(JOBS)

test-sfml: build
	@$(NEED) $(SFML) clang-tidy $(DISPLAY_TOOLS) clang-22
	@sh scripts/get-compiler.sh
	$(CONFIGURE_SFML) -B build/sfml-checked -DCHECKED=ON
	cmake --build build/sfml-checked -j $(JOBS) -t all unit-tests shower
	go test -count 1 ./report/sfml/test -go "$(CURDIR)/missile-command" -cpp "$(CURDIR)/build/sfml-checked"
	go test -count 1 ./compare/internal/standin -compile -sfml
	sh report/sfml/test/tidy.sh build/sfml-checked $(JOBS)

# Reads, builds and plays your own C++, as in: make compare DIR=~/my-game
# Only some shells expand a ~ after DIR=, so it is done here.
DIR ?= report/sfml
compare: export FOLDER := $(value DIR)
compare: comparer
	@$(NEED) clang-22 || echo "Without it, missile-compare uses the slower compiler that it carries."
	@case $$FOLDER in "~/"*) FOLDER=$$HOME/$${FOLDER#"~/"} ;; esac; \
	build/missile-compare -out build/compare $(ARGS) "$$FOLDER"

comparer:
	@$(NEED) cc
	@sh scripts/get-compiler.sh
	@[ -e build/missile-compare ] || echo "The first build compiles a C++ parser, and takes a minute."
	go build -o build/missile-compare ./compare

# The tests that compile C++ and play it: the sandbox, Visual Studio's habits, planted faults and the corpus.
test-compare: comparer
	@$(NEED) clang-22 chromium
	go test -count 1 ./compare/internal/page ./compare/internal/table -chromium
	go test -count 1 -timeout 30m $(addprefix ./compare/internal/,toolchain machine project examine) -compile
	go test -count 1 -timeout 30m ./compare -compile -program "$(CURDIR)/build/missile-compare"

# Reading is measured against Doxygen, and playing against release 1.2.0, which needs g++, SFML and Xvfb.
bench-compare: comparer
	@$(NEED) doxygen graphviz clang-22 git $(SFML) Xvfb opengl
	mkdir -p build/1.2.0 && git archive 12653eb | tar -x -C build/1.2.0
	$(MAKE) -C build/1.2.0 comparer
	go test -run '^$$' -bench . -skip ClassOf -benchtime 3x -timeout 1h ./compare -program "$(CURDIR)/build/missile-compare" \
		-earlier "$(CURDIR)/build/1.2.0/build/missile-compare" $(ARGS)
	go test -run '^$$' -bench ClassOf -benchtime 1x -timeout 1h ./compare -program "$(CURDIR)/build/missile-compare"

bench: sdl sfml
	@$(NEED) $(DISPLAY_TOOLS)
	cmake --build build/sfml -t shower
	go build -o build/shower ./report/bench/shower
	xvfb-run -a -s "-screen 0 1920x1080x24" go run ./report/bench/frames
	xvfb-run -a -s "-screen 0 1280x720x24" go run ./report/bench build/shower build/sfml/shower
	go test -run '^$$' -bench Rules ./games/missilecommand

report: sdl
	@$(NEED) weasyprint
	@sh scripts/get-compiler.sh
	go run ./report/generate
	go run ./compare/reference/record

screenshots: build sfml comparer
	@$(NEED) convert chromium $(DISPLAY_TOOLS)
	sh scripts/screenshots.sh
	xvfb-run -a -s "-screen 0 1400x1400x24" sh report/sfml/replay/side-by-side.sh

installable: build comparer
	go run ./packaging/icon >build/icon.png
	sh packaging/notices.sh >build/NOTICES.txt

# Under sudo Go is often not on the PATH. Then it installs what make installable has made.
install:
	@if command -v go >/dev/null || [ ! -e build/NOTICES.txt ]; then $(MAKE) installable; fi
	@sh packaging/install.sh

uninstall:
	@sh packaging/install.sh remove

dist: installable
	@[ -e /etc/debian_version ] || { echo "make dist needs Debian or Ubuntu."; exit 1; }
	@$(NEED) dpkg-shlibdeps zip x86_64-w64-mingw32-g++
	sh packaging/dist.sh

clean:
	rm -rf missile-command build dist
