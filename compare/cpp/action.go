package cpp

import (
	"iter"
	"regexp"
	"slices"
	"strings"
)

// ActionKind tells which of an [Action]'s fields are in use.
type ActionKind int

// The kinds of action.
const (
	Call   ActionKind = iota // Target.Name(Arguments), or Target::Name(Arguments)
	New                      // new Name(Arguments)
	Delete                   // delete Target
	Assign                   // Target Name Arguments[0], where Name is = or such as +=
	Return                   // return Arguments[0]
	Test                     // the condition of an if, a while or a ?:, in Text
)

// Action is one thing that a function does. Its parts are text, as written.
type Action struct {
	Place
	Kind      ActionKind
	Text      string
	Target    string
	Name      string
	Template  string // what stands between a call's angle brackets
	Arguments []string
	Inside    *Block // the innermost branch, loop or lambda around it, or nil
	Leaves    bool   // a break or a return follows before the loop goes round again
}

// BlockKind tells how a [Block] is entered.
type BlockKind int

// The kinds of block.
const (
	Then     BlockKind = iota // Text is the condition, or a case's label
	Else                      // Text is the condition that was false
	Loop                      // Text is the condition
	RangeFor                  // Text is the range
	Lambda
)

// Block is a part of a function that is run only sometimes, or many times.
type Block struct {
	Kind  BlockKind
	Text  string
	Outer *Block
}

// Blocks yields the blocks around an action that are of the given kinds, from the inside out.
func (a Action) Blocks(kinds ...BlockKind) iter.Seq[*Block] {
	return func(yield func(*Block) bool) {
		for block := a.Inside; block != nil; block = block.Outer {
			if slices.Contains(kinds, block.Kind) && !yield(block) {
				return
			}
		}
	}
}

// Within reports whether the action is in a block of one of the given kinds.
func (a Action) Within(kinds ...BlockKind) bool {
	for range a.Blocks(kinds...) {
		return true
	}
	return false
}

// Under reports whether the text of such a block around the action matches pattern.
func (a Action) Under(pattern *regexp.Regexp, kinds ...BlockKind) bool {
	for block := range a.Blocks(kinds...) {
		if pattern.MatchString(block.Text) {
			return true
		}
	}
	return false
}

// Actions yields every action of the given kinds, with the function that does it.
func (p *Program) Actions(kinds ...ActionKind) iter.Seq2[*Function, Action] {
	return func(yield func(*Function, Action) bool) {
		for _, function := range p.Functions {
			for _, action := range function.Actions {
				if slices.Contains(kinds, action.Kind) && !yield(function, action) {
					return
				}
			}
		}
	}
}

// Created returns the class that an action makes an object of, or nil.
func (p *Program) Created(in *Function, action Action) *Class {
	switch {
	case action.Kind == New:
		return p.Find(action.Name, in.Scope)
	case action.Kind != Call:
		return nil
	case action.Template != "" && factory.MatchString(action.Name):
		return p.Find(ParseType(action.Template).Name, in.Scope)
	case action.Name == "emplace_back":
		if held := p.TypeOf(in, action.Target); held.Through == Value {
			return held.Class
		}
		return nil
	case strings.HasPrefix(action.Text, Qualified(action.Target, action.Name)):
		return p.Find(Qualified(action.Target, action.Name), in.Scope)
	}
	return nil
}

var (
	factory = regexp.MustCompile(`(?i)^(make|create|spawn|add|emplace)`)
	name    = regexp.MustCompile(`[\pL_][\pL\pN_]*`)
)

// Names returns the names in a piece of code.
func Names(code string) []string { return name.FindAllString(code, -1) }

// Mentions reports whether a piece of code has the given name in it, as a whole word.
func Mentions(code, word string) bool {
	return strings.Contains(code, word) && slices.Contains(Names(code), word)
}
