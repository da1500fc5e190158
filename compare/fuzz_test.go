package main

import (
	"path/filepath"
	"strings"
	"testing"

	"missile-command/compare/cpp"
	"missile-command/compare/cpp/parse"
	"missile-command/compare/internal/advice"
	"missile-command/compare/internal/check"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/roles"
	"missile-command/compare/internal/sheets"
)

func FuzzAnyTextGetsEveryVerdict(f *testing.F) {
	paths, _ := filepath.Glob(ourCpp + "/include/*")
	for _, path := range paths {
		f.Add(contents(f, path))
	}
	f.Add("using A = A*; struct Missile : Projectile { A a; void update() { auto x = x; x.f(); } }; " +
		"struct Projectile : Missile {};")
	f.Add("struct Projectile { virtual void f() = 0; }; struct Meteor : Projectile {}; " +
		"struct Missile : Projectile { Missile() : a{} { v.push_back(new Meteor); } }; Projectile* v[2];")
	f.Add("#define M(a, ...) a##a #a __VA_ARGS__\n#if defined M && 1\nclass API A abstract { M(1, 2) T (x); };\n#endif")
	f.Add("template <class T, int N = 2> struct B : T { T a[N]; struct { T* b; } c[N]; }; " +
		"struct Tower : B<B<Tower>> {};")
	f.Add("struct Tower {}; void f() { for (int x : {1, 2}) switch (x) { case 1: v.push_back(new Tower*[3]); " +
		"break; } }")
	f.Fuzz(func(t *testing.T, text string) {
		part, err := parse.File("game.cpp", text)
		if err != nil {
			t.Skip(err)
		}
		program := parse.Join([]*cpp.Program{part})
		classes, _ := roles.Find(program, nil)
		advice.Find(program, classes)
		sheets.PlantUML(program)
		code := reading.Code{Program: program, Roles: classes}
		code.Letters()
		code.BlastLoops()
		judgements := check.Judge(code, nil)
		for _, criterion := range check.All() {
			if judgement := judgements[criterion.ID]; judgement.Seen == "" ||
				strings.Contains(judgement.Seen, "itself failed") {
				t.Errorf("%s has no verdict", criterion.ID)
			}
		}
	})
}
