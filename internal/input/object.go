// Package input turns files, streams and charts into Kubernetes objects with positions.
package input

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Ref names an object and says where it was read.
type Ref struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	File      string `json:"file"`
	Line      int    `json:"line"`
	// Template is the chart's template, or the kustomization, that produced the object.
	Template string `json:"template,omitempty"`
}

func (r Ref) String() string { return r.Kind + "/" + r.Name }

// About puts the object's name, if it has one, before text.
func (r Ref) About(text string) string {
	if r.Kind == "" {
		return text
	}
	return r.String() + ": " + text
}

// Object is an object of a kind that bears on leader election.
type Object struct {
	Ref
	Meta metav1.Object
	Body any // a pointer to one of the types in kinds
}

// Set is everything that was read.
type Set struct {
	Objects   []Object
	Count     int // all objects, also those of other kinds
	Skipped   int // documents that are not Kubernetes objects
	Refusals  []Refusal
	Unchecked []Unchecked

	gitOps []gitOpsObject
}

func (s *Set) add(other Set) {
	s.Objects = append(s.Objects, other.Objects...)
	s.Count += other.Count
	s.Skipped += other.Skipped
	s.Refusals = append(s.Refusals, other.Refusals...)
	s.Unchecked = append(s.Unchecked, other.Unchecked...)
	s.gitOps = append(s.gitOps, other.gitOps...)
}
