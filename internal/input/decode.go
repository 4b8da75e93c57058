package input

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kjson "k8s.io/apimachinery/pkg/util/json"
)

// decode adds an object of a kind that is checked, or says which of its fields the API server would refuse.
func (s *Set) decode(d document, data []byte, body metav1.Object) {
	err := kjson.Unmarshal(data, body)
	if err == nil {
		body.SetManagedFields(nil)
		d.Namespace = body.GetNamespace()
		s.Objects, s.Count = append(s.Objects, Object{d.Ref, body, body}), s.Count+1
		return
	}
	reason, culprit := err.Error(), string(data)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		_, d.Line, _ = d.find(strings.Split(wrong.Field, ".")...)
		reason = fmt.Sprintf("%s takes %s, not this %s", wrong.Field, cmp.Or(typeNames[wrong.Type.Kind()], "a whole number"), wrong.Value)
		culprit = lastString.FindString(culprit[:min(int(wrong.Offset), len(culprit))])
	}
	if placeholder.MatchString(culprit) {
		s.Unchecked = append(s.Unchecked, d.unfilled(reason))
	} else {
		s.skip(d.Ref, Broken, reason, "correct it, as the API server would refuse it too")
	}
}

var lastString = regexp.MustCompile(`"([^"\\]|\\.)*"$`)

var typeNames = map[reflect.Kind]string{
	reflect.String: "text (put it in quotes)", reflect.Bool: "true or false", reflect.Slice: "a list", reflect.Map: "a map", reflect.Struct: "a map",
}
