package pickup

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// declarations returns the top-level declarations of the package, less its tests.
func declarations(t *testing.T, files *token.FileSet) []ast.Decl {
	t.Helper()
	names, err := filepath.Glob("*.go")
	if err != nil || len(names) == 0 {
		t.Fatalf("no source files: %v", err)
	}
	var all []ast.Decl
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(files, name, nil, parser.ParseComments)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, file.Decls...)
	}
	return all
}

func TestEveryTypeAndFunctionHasAComment(t *testing.T) {
	files := token.NewFileSet()
	for _, declaration := range declarations(t, files) {
		function, isFunction := declaration.(*ast.FuncDecl)
		other, isOther := declaration.(*ast.GenDecl)
		if isFunction && function.Doc == nil || isOther && other.Tok == token.TYPE && other.Doc == nil {
			t.Errorf("%s has no comment", files.Position(declaration.Pos()))
		}
	}
}

func TestOnlyUpdateStateChangesTheState(t *testing.T) {
	var writers []string
	for _, declaration := range declarations(t, token.NewFileSet()) {
		if function, ok := declaration.(*ast.FuncDecl); ok && assignsState(function) {
			writers = append(writers, function.Name.Name)
		}
	}
	if !slices.Equal(writers, []string{"updateState"}) {
		t.Errorf("the state is changed in %v", writers)
	}
}

func assignsState(function *ast.FuncDecl) bool {
	isState := func(expression ast.Expr) bool {
		field, ok := expression.(*ast.SelectorExpr)
		return ok && field.Sel.Name == "state"
	}
	for node := range ast.Preorder(function) {
		if assignment, ok := node.(*ast.AssignStmt); ok && slices.ContainsFunc(assignment.Lhs, isState) {
			return true
		}
	}
	return false
}
