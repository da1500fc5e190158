package cpp

import (
	"regexp"
	"slices"
	"strings"
)

// Link connects what different files declare: classes to their bases, and
// methods to their classes. Call it once, when all files have been added.
func (p *Program) Link() {
	p.classes, p.bodies, p.aliases = map[string][]*Class{}, map[string][]*Function{}, map[string][]Alias{}
	for _, class := range p.Classes {
		p.classes[LastPart(class.Name)] = append(p.classes[LastPart(class.Name)], class)
	}
	for _, alias := range p.Aliases {
		p.aliases[alias.Name] = append(p.aliases[alias.Name], alias)
	}
	for _, class := range p.Classes {
		p.linkBases(class)
	}
	for _, function := range p.Functions {
		if function.Class == nil && function.Scope != "" {
			function.Class = p.Find(function.Scope, "")
		}
		p.bodies[function.Name] = append(p.bodies[function.Name], function)
	}
	p.collectConstants()
	p.findArraysOnHeap()
}

// linkBases also gives "class Missile : Glowing<Projectile>" the base Projectile, if Glowing derives from its argument.
func (p *Program) linkBases(class *Class) {
	var uses []typeUse
	for _, base := range class.Bases {
		uses = append(uses, typeUse{Type: ParseType(base.Name), scope: outerScope(class.Name)})
	}
	for index, written := 0, len(uses); index < min(len(uses), written+deepestType); index++ {
		use, access := p.meaning(uses[index]), class.Bases[index].Access
		parent := p.Find(use.Name, use.scope)
		// Code that does not compile yet may derive in a circle.
		if parent == nil || parent.IsA(class) || class.Bases[index].IsParameter {
			continue
		}
		class.Bases[index].Class, parent.Derived = parent, append(parent.Derived, class)
		inside := typeUse{scope: parent.Name, arguments: use.bind(parent.Parameters)}
		for _, base := range parent.Bases {
			if base.IsIndirect || !parent.mentionsParameter(base.Name) {
				continue
			}
			further := p.meaning(inside.beside(ParseType(base.Name)))
			if base.Access == Public {
				base.Access = access
			}
			uses = append(uses, further)
			class.Bases = append(class.Bases, Base{
				Name: further.Text, Access: base.Access, IsIndirect: true,
				IsParameter: class.HasParameter(further.Name),
			})
		}
	}
}

// meaning follows aliases and template parameters.
func (p *Program) meaning(use typeUse) typeUse {
	for range deepestType {
		if argument, found := use.arguments[use.Name]; found {
			use = argument
		} else if use, found = p.behindAlias(use); !found {
			break
		}
	}
	return use
}

var newArray = regexp.MustCompile(`^[({]?\s*new\b[^\[]*\[([^\]]*)\]`)

// findArraysOnHeap makes an array of each pointer field that gets new[] or delete[].
func (p *Program) findArraysOnHeap() {
	type member struct {
		class *Class
		name  string
	}
	lengths := map[member][]string{}
	note := func(field member, value string) {
		if made := newArray.FindStringSubmatch(value); made != nil {
			lengths[field] = append(lengths[field], made[1])
		} else if !slices.Contains([]string{"", "nullptr", "NULL", "0"}, strings.Trim(value, "{}")) {
			lengths[field] = append(lengths[field], "")
		}
	}
	isDeleted := map[member]bool{}
	for function, action := range p.Actions(Assign, Delete) {
		if function.Class == nil {
			continue
		}
		field, class := function.Class.Field(strings.TrimPrefix(action.Target, "this->"))
		if action.Kind == Assign {
			note(member{class, field.Name}, action.Arguments[0])
		} else if action.Length != "" {
			isDeleted[member{class, field.Name}] = true
		}
	}
	for _, class := range p.Classes {
		for index, field := range class.Fields {
			key := member{class, field.Name}
			note(key, field.Value)
			if field.Type.Pointers > 0 && field.Type.Length == "" &&
				(isDeleted[key] || strings.Join(lengths[key], "") != "") {
				class.Fields[index].Type.Pointers--
				class.Fields[index].Type.Length = oneLength(lengths[key])
			}
		}
	}
}

func oneLength(lengths []string) string {
	if lengths = slices.Compact(lengths); len(lengths) == 1 && lengths[0] != "" {
		return lengths[0]
	}
	return "*"
}

// Find returns the class that a name means inside scope, or nil if it is not the
// program's own. So "Text" can be a student's class while "sf::Text" is not.
func (p *Program) Find(name, scope string) *Class {
	if strings.HasPrefix(name, "::") {
		name, scope = name[2:], ""
	}
	candidates := p.classes[LastPart(name)]
	fullName := func(index int) string { return candidates[index].Name }
	if index := p.choose(len(candidates), fullName, name, scope); index >= 0 {
		return candidates[index]
	}
	return nil
}

// alias returns the alias that a name means inside scope, unless a nearer class has that name.
func (p *Program) alias(name, scope string) (Alias, bool) {
	aliases, classes := p.aliases[LastPart(name)], p.classes[LastPart(name)]
	if len(aliases) == 0 {
		return Alias{}, false
	}
	fullName := func(index int) string {
		if index < len(classes) {
			return classes[index].Name
		}
		return Qualified(aliases[index-len(classes)].Scope, LastPart(name))
	}
	if index := p.choose(len(classes)+len(aliases), fullName, name, scope); index >= len(classes) {
		return aliases[index-len(classes)], true
	}
	return Alias{}, false
}

// choose returns the index of the full name that a name means inside scope, or -1.
func (p *Program) choose(count int, fullName func(index int) string, name, scope string) int {
	var fitting []int
	for index := range count {
		if full := fullName(index); full == name || strings.HasSuffix(full, "::"+name) {
			fitting = append(fitting, index)
		}
	}
	if len(fitting) < 2 {
		return append(fitting, -1)[0]
	}
	for _, outer := range p.scopesAround(scope) {
		for _, index := range fitting {
			if full := fullName(index); full == Qualified(outer, name) || full == outer && LastPart(outer) == name {
				return index
			}
		}
	}
	return fitting[0]
}

// scopesAround returns where a name is looked for: in a scope, its bases, the scopes around it, and what using names.
func (p *Program) scopesAround(scope string) []string {
	scopes := []string{scope}
	for _, class := range p.classes[LastPart(scope)] {
		if strings.HasSuffix("::"+class.Name, "::"+scope) {
			for _, ancestor := range class.Ancestors() {
				scopes = append(scopes, ancestor.Name)
			}
		}
	}
	for scope != "" {
		scope = outerScope(scope)
		scopes = append(scopes, scope)
	}
	return append(scopes, p.Using...)
}
