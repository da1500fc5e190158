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
	f.Add("using A = A*; struct Missile : Projectile { A a; void update() { auto x = x; x.f(); } }; struct Projectile : Missile {};")
	f.Add("struct Projectile { virtual void f() = 0; }; struct Meteor : Projectile {}; struct Missile : Projectile { Missile() : a{} { v.push_back(new Meteor); } }; Projectile* v[2];")
	f.Fuzz(func(t *testing.T, text string) {
		part, err := parse.File("game.cpp", text)
		if err != nil {
			t.Skip(err)
		}
		program := parse.Join([]*cpp.Program{part})
		classes, _ := roles.Find(program, nil)
		advice.Find(program, classes)
		sheets.PlantUML(program)
		judgements := check.Judge(reading.Code{Program: program, Roles: classes}, nil)
		for _, criterion := range check.All() {
			if judgement := judgements[criterion.ID]; judgement.Seen == "" || strings.Contains(judgement.Seen, "itself failed") {
				t.Errorf("%s has no verdict", criterion.ID)
			}
		}
	})
}
