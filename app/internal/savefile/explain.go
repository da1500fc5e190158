package savefile

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
)

// Explain puts an error of the JSON decoder in a player's words.
func Explain(err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("the text is cut off or is not JSON, at character %d", syntax.Offset)
	}
	if _, ok := errors.AsType[base64.CorruptInputError](err); ok {
		return errors.New("the field for its random numbers is not in Base64")
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	place := "the saved game"
	if mismatch.Field != "" {
		place = fmt.Sprintf("the field %q", mismatch.Field)
	}
	return fmt.Errorf("%s holds %s, where it needs %s", place, valueName(mismatch.Value), typeName(mismatch.Type))
}

func valueName(value string) string {
	names := map[string]string{"string": "text", "number": "a number", "bool": "true or false", "array": "a list", "object": "a group of fields"}
	return cmp.Or(names[value], fmt.Sprintf("the %.30s", value)) // such as "number 1.5"
}

func typeName(wanted reflect.Type) string {
	switch zero := reflect.Zero(wanted); {
	case zero.CanInt():
		return "a whole number that is not too large"
	case zero.CanUint():
		return "a whole number from 0 up that is not too large"
	case zero.CanFloat():
		return valueName("number")
	case wanted.Kind() == reflect.String, wanted == reflect.TypeFor[[]byte]():
		return valueName("string")
	case wanted.Kind() == reflect.Bool:
		return valueName("bool")
	case wanted.Kind() == reflect.Slice, wanted.Kind() == reflect.Array:
		return valueName("array")
	default:
		return valueName("object")
	}
}
