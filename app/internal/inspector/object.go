package inspector

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"missile-command/kit/art"
	"missile-command/objects"
	"missile-command/scene"
)

// A struct that is this deep inside an object is not opened, unless it is embedded.
const deepestIndent = 2

// snapshot is an object, and a copy of its fields at one moment.
type snapshot struct {
	object scene.SceneObject
	fields reflect.Value
}

func snapshotOf(object scene.SceneObject) snapshot {
	now := reflect.Indirect(reflect.ValueOf(object))
	copied := reflect.New(now.Type()).Elem()
	copied.Set(now)
	return snapshot{object, copied}
}

// objectRows shows what the chosen object is, and what it holds.
func (i *Inspector) objectRows(all []scene.SceneObject) []row {
	now := reflect.Indirect(reflect.ValueOf(i.chosen))
	before := now
	if index := slices.IndexFunc(i.before, func(s snapshot) bool { return same(s.object, i.chosen) }); index >= 0 {
		before = i.before[index].fields
	}
	rows := append(interfaceRows(i.chosen), plainRow(art.Accent, "Fields", "lit = just changed"))
	if now.Kind() != reflect.Struct {
		return append(rows, fieldRow("value", now, before, 0, all))
	}
	return append(rows, fieldRows(now, before, 0, all)...)
}

func interfaceRows(object scene.SceneObject) []row {
	var is, isNot []string
	for _, contract := range []reflect.Type{reflect.TypeFor[objects.Projectile](), reflect.TypeFor[objects.Enemy]()} {
		if reflect.TypeOf(object).Implements(contract) {
			is = append(is, contract.Name())
		} else {
			isNot = append(isNot, contract.Name())
		}
	}
	rows := []row{plainRow(art.Good, "Is", "Drawable, SceneObject")}
	if is != nil {
		rows = append(rows, plainRow(art.Good, "", strings.Join(is, ", ")))
	}
	if isNot != nil {
		rows = append(rows, plainRow(art.Muted, "Is not", strings.Join(isNot, ", ")))
	}
	return rows
}

func fieldRows(now, before reflect.Value, indent int, all []scene.SceneObject) (rows []row) {
	for index := range now.NumField() {
		field, value := now.Type().Field(index), now.Field(index)
		opened := value.Kind() == reflect.Struct && !isPair(value) && (field.Anonymous || indent < deepestIndent)
		if !opened {
			rows = append(rows, fieldRow(field.Name, value, before.Field(index), indent, all))
			continue
		}
		heading := row{name: field.Name, nameColor: art.Accent, valueColor: art.Muted, indent: indent}
		if field.Anonymous {
			heading.value = "embedded"
		}
		rows = slices.Concat(rows, []row{heading}, fieldRows(value, before.Field(index), indent+1, all))
	}
	return rows
}

func fieldRow(name string, now, before reflect.Value, indent int, all []scene.SceneObject) row {
	shown := row{name: name, value: describe(now, all), nameColor: art.Muted, valueColor: art.Ink, indent: indent}
	if shown.value != describe(before, all) || now.Comparable() && before.Comparable() && !now.Equal(before) {
		shown.lit, shown.valueColor = true, art.Warm
	}
	return shown
}

// isPair reports whether a struct is two numbers, as a Vector is.
func isPair(value reflect.Value) bool {
	return value.NumField() == 2 && (value.Field(0).CanFloat() && value.Field(1).CanFloat() || value.Field(0).CanInt() && value.Field(1).CanInt())
}

// describe words a value in one short line. Reflection may read a private
// field, although it may not change one.
func describe(value reflect.Value, all []scene.SceneObject) string {
	switch kind := value.Kind(); {
	case value.Type() == reflect.TypeFor[scene.Color]():
		return fmt.Sprintf("0x%08X", value.Uint())
	case value.CanFloat():
		return strconv.FormatFloat(value.Float(), 'f', 2, 64)
	case kind == reflect.String:
		return fmt.Sprintf("%.16q", value.String())
	case kind == reflect.Struct && isPair(value):
		return fmt.Sprintf("(%s, %s)", describe(value.Field(0), all), describe(value.Field(1), all))
	case kind == reflect.Slice, kind == reflect.Array, kind == reflect.Map:
		return fmt.Sprintf("%d elements", value.Len())
	case value.CanInt(), value.CanUint(), value.CanComplex(), kind == reflect.Bool:
		return fmt.Sprint(value)
	case kind != reflect.Struct && value.IsNil():
		return "nil"
	case kind == reflect.Interface:
		return describe(value.Elem(), all)
	case kind == reflect.Pointer:
		return describePointer(value, all)
	default:
		return value.Type().String()
	}
}

// describePointer gives the index of what it points at, if that is in the scene.
func describePointer(pointer reflect.Value, all []scene.SceneObject) string {
	name := cmp.Or(pointer.Type().Elem().Name(), pointer.Type().Elem().String())
	if index := slices.IndexFunc(all, func(object scene.SceneObject) bool {
		return reflect.TypeOf(object) == pointer.Type() && reflect.ValueOf(object).Equal(pointer)
	}); index >= 0 {
		return fmt.Sprintf("→ [%d] %s", index, name)
	}
	return "→ " + name
}
