package cpp

import (
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"strconv"
	"strings"
)

var (
	numberSuffix = regexp.MustCompile(`\b(\d+)[uUlLzZ]+\b`)
	wholeCast    = regexp.MustCompile(`static_cast<[\w: ]+>|\((int|unsigned|(std::)?size_t)\)|\b(int|(std::)?size_t)\b`)
)

// Evaluate works out an expression of whole numbers, in which true is 1. ValueOf gets names without their scopes.
// Such an expression is written alike in Go, so Go's parser reads it.
func Evaluate(expression string, valueOf func(name string) (int, bool)) (value int, isKnown bool) {
	const longest = 500
	expression = strings.Trim(expression, "{} ")
	if value, err := strconv.Atoi(expression); err == nil || expression == "" || len(expression) > longest {
		return value, err == nil
	}
	expression = wholeCast.ReplaceAllString(numberSuffix.ReplaceAllString(expression, "$1"), "")
	tree, err := parser.ParseExpr(strings.NewReplacer("::", ".", "\n", " ", ".", "?").Replace(expression))
	if err != nil {
		return 0, false
	}
	return evaluate(tree, valueOf)
}

func evaluate(tree ast.Expr, valueOf func(string) (int, bool)) (int, bool) {
	switch tree := tree.(type) {
	case *ast.BasicLit:
		value, err := strconv.ParseInt(tree.Value, 0, 32)
		return int(value), err == nil
	case *ast.Ident:
		if tree.Name == "true" {
			return 1, true
		}
		return valueOf(tree.Name)
	case *ast.SelectorExpr:
		return valueOf(tree.Sel.Name)
	case *ast.ParenExpr:
		return evaluate(tree.X, valueOf)
	case *ast.UnaryExpr:
		value, isKnown := evaluate(tree.X, valueOf)
		if tree.Op == token.NOT {
			return oneIf(value == 0), isKnown
		}
		return -value, isKnown && tree.Op == token.SUB
	case *ast.BinaryExpr:
		left, isLeftKnown := evaluate(tree.X, valueOf)
		right, isRightKnown := evaluate(tree.Y, valueOf)
		value, isKnown := operate(left, tree.Op, right)
		return value, isKnown && isLeftKnown && isRightKnown
	}
	return 0, false
}

func operate(a int, operator token.Token, b int) (int, bool) {
	if operator == token.QUO && b != 0 {
		return a / b, true
	}
	value, isKnown := map[token.Token]int{
		token.ADD: a + b, token.SUB: a - b, token.MUL: a * b,
		token.LAND: oneIf(a != 0 && b != 0), token.LOR: oneIf(a != 0 || b != 0),
		token.EQL: oneIf(a == b), token.LSS: oneIf(a < b), token.GTR: oneIf(a > b),
		token.NEQ: oneIf(a != b), token.LEQ: oneIf(a <= b), token.GEQ: oneIf(a >= b),
	}[operator]
	return value, isKnown
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// Number works out an expression of numbers and constants, as it is meant inside a function.
func (p *Program) Number(in *Function, expression string) (value int, isKnown bool) {
	steps := 100 // a constant may name itself
	var valueOf func(name string) (int, bool)
	valueOf = func(name string) (int, bool) {
		if steps--; steps < 0 {
			return 0, false
		}
		return Evaluate(p.constant(in, name), valueOf)
	}
	return Evaluate(expression, valueOf)
}

// constant returns what a name is set to, or "" if that can change or the name is in doubt.
func (p *Program) constant(in *Function, name string) string {
	variable, scope, found := p.Lookup(in, name)
	switch values := p.constants[name]; {
	case found && !variable.Type.Const, found && scope != "" && variable.Value == "" && !variable.Static:
		return ""
	case variable.Value != "" && (scope != "" || len(values) < 2):
		return variable.Value
	case len(values) == 1:
		return values[0]
	}
	return ""
}

// collectConstants notes the different values that each name has, in any scope.
func (p *Program) collectConstants() {
	p.constants = map[string][]string{}
	add := func(name, value string) {
		if values := p.constants[name]; value != "" && (len(values) == 0 || values[0] != value) {
			p.constants[name] = append(values, value)
		}
	}
	addAll := func(variables []Variable) {
		for _, variable := range variables {
			if variable.Type.Const {
				add(LastPart(variable.Name), variable.Value)
			}
		}
	}
	addAll(p.Globals)
	for _, class := range p.Classes {
		addAll(class.Fields)
	}
	for _, enum := range p.Enums {
		for index, name := range enum.Values {
			add(name, enum.Numbers[index])
		}
	}
}
