package cpp

import (
	"slices"
	"strings"
)

// Ancestors returns the class and then all of its own bases, nearest first.
func (c *Class) Ancestors() []*Class {
	return reachable(c, func(class *Class) (parents []*Class) {
		for _, base := range class.Bases {
			if base.Class != nil {
				parents = append(parents, base.Class)
			}
		}
		return parents
	})
}

// Descendants returns the class and then all that derive from it, nearest first.
func (c *Class) Descendants() []*Class {
	return reachable(c, func(class *Class) []*Class { return class.Derived })
}

func reachable(first *Class, next func(*Class) []*Class) []*Class {
	found, seen := []*Class{first}, map[*Class]bool{first: true}
	for index := 0; index < len(found); index++ {
		for _, class := range next(found[index]) {
			if !seen[class] {
				found, seen[class] = append(found, class), true
			}
		}
	}
	return found
}

// IsA reports whether the class is other, or derives from it. Either may be nil.
func (c *Class) IsA(other *Class) bool {
	return c != nil && other != nil && slices.Contains(c.Ancestors(), other)
}

// OutsideBases returns the bases, direct or not, that the program does not define.
func (c *Class) OutsideBases() (names []string) {
	for _, class := range c.Ancestors() {
		for _, base := range class.Bases {
			if base.Class == nil && !base.IsParameter {
				names = append(names, base.Name)
			}
		}
	}
	return names
}

// HasParameter reports whether the class is a template with a parameter of that name.
func (c *Class) HasParameter(name string) bool {
	return slices.ContainsFunc(c.Parameters, func(parameter TemplateParameter) bool { return parameter.Name == name })
}

func (c *Class) mentionsParameter(code string) bool {
	return slices.ContainsFunc(Names(code), c.HasParameter)
}

// IsLinked reports whether a field's type names the class itself, as in the node of a linked list.
func (c *Class) IsLinked() bool {
	return slices.ContainsFunc(c.Fields, func(field Variable) bool {
		return !field.Static && Mentions(field.Type.Text, LastPart(c.Name))
	})
}

// IsAbstract reports whether no object can be made of the class itself.
func (c *Class) IsAbstract() bool { return c.IsMarkedAbstract || c.PureVirtual() != nil }

// IsDrawable reports whether the class derives from sf::Drawable.
func (c *Class) IsDrawable() bool {
	return slices.ContainsFunc(c.OutsideBases(), func(name string) bool { return LastPart(name) == "Drawable" })
}

// Virtuals returns the virtual functions that the class declares or inherits, but no destructor.
func (c *Class) Virtuals() (virtuals []*Function) {
	for _, class := range c.Ancestors() {
		for _, method := range class.Methods {
			if (method.Virtual || method.Override) && !method.IsDestructor() {
				virtuals = append(virtuals, method)
			}
		}
	}
	if c.IsDrawable() {
		virtuals = append(virtuals, drawableDraw())
	}
	return virtuals
}

// drawableDraw returns the pure virtual function of sf::Drawable.
func drawableDraw() *Function {
	return &Function{
		Name: "draw", Scope: "sf::Drawable", Virtual: true, Pure: true, Const: true,
		Parameters: []Variable{{Type: ParseType("sf::RenderTarget&")}, {Type: ParseType("sf::RenderStates")}},
	}
}

// PureVirtual returns a function that makes the class abstract, or nil if it is not.
func (c *Class) PureVirtual() *Function {
	for _, method := range c.Methods {
		if method.Pure {
			return method
		}
	}
	for _, virtual := range c.Virtuals() {
		if virtual.Pure && c.Overrider(virtual) == nil {
			return virtual
		}
	}
	return nil
}

// Overrider returns the function, not pure, that stands in for virtual in this class, or nil.
func (c *Class) Overrider(virtual *Function) *Function {
	for _, class := range c.Ancestors() {
		for _, method := range class.Methods {
			if class != virtual.Class && !method.Pure && method.Overrides(virtual) && !virtual.Class.IsA(class) {
				return method
			}
		}
	}
	return nil
}

// Overrides reports whether the function has the same signature as virtual.
// One that is marked override is taken at its word.
func (f *Function) Overrides(virtual *Function) bool {
	return f.Name == virtual.Name && len(f.Parameters) == len(virtual.Parameters) && (f.Override ||
		f.Const == virtual.Const && slices.EqualFunc(f.Parameters, virtual.Parameters, sameParameter))
}

// sameParameter ignores what does not count in a signature: namespaces, and const on a copy.
func sameParameter(a, b Variable) bool {
	indirect := a.Type.Reference || a.Type.Pointers > 0
	return strings.EqualFold(a.Type.Short(), b.Type.Short()) && (!indirect || a.Type.Const == b.Type.Const)
}

// Field returns the field with the given name, in the class or a base, and the class that has it.
func (c *Class) Field(name string) (Variable, *Class) {
	for _, class := range c.Ancestors() {
		for _, field := range class.Fields {
			if field.Name == name {
				return field, class
			}
		}
	}
	return Variable{}, nil
}

// Method returns the first method with the given name, in the class or a base, or nil.
func (c *Class) Method(name string) *Function {
	for _, class := range c.Ancestors() {
		for _, method := range class.Methods {
			if method.Name == name {
				return method
			}
		}
	}
	return nil
}
