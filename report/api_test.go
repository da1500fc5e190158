package report

import (
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

func TestAnotherModuleCanNameEveryTypeInAPublicSignature(t *testing.T) {
	loaded, err := packages.Load(&packages.Config{Dir: "..", Mode: packages.NeedName | packages.NeedTypes}, "./...")
	if err != nil || len(loaded) == 0 {
		t.Fatalf("no packages: %v", err)
	}
	for _, unit := range loaded {
		if unit.Name == "main" || strings.Contains(unit.PkgPath, "/internal") {
			continue
		}
		for _, name := range unit.Types.Scope().Names() {
			for _, member := range exportedParts(unit.Types.Scope().Lookup(name)) {
				if text := types.TypeString(member.Type(), nil); hiddenType.MatchString(text) {
					t.Errorf("%s.%s: %s is %s", unit.Name, name, member.Name(), text)
				}
			}
		}
	}
}

// hiddenType matches a type of ours that is in an internal package, or is not exported.
var hiddenType = regexp.MustCompile(`missile-command[\w/]*(/internal/|\.[a-z])`)

// exportedParts returns the object and, if it is a type, its fields and methods.
func exportedParts(object types.Object) []types.Object {
	if !object.Exported() {
		return nil
	}
	parts := []types.Object{object}
	if _, isType := object.(*types.TypeName); isType {
		for _, holder := range []types.Type{object.Type(), types.NewPointer(object.Type())} {
			for method := range types.NewMethodSet(holder).Methods() {
				parts = append(parts, method.Obj())
			}
		}
		if fields, ok := object.Type().Underlying().(*types.Struct); ok {
			for field := range fields.Fields() {
				parts = append(parts, field)
			}
		}
	}
	return slices.DeleteFunc(parts, func(part types.Object) bool { return !part.Exported() })
}
