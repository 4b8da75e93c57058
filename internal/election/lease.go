package election

import (
	"cmp"
	"regexp"
	"strings"
)

// Lease is the lock's name, in which Unknown, PerPod and PerRevision may stand.
type Lease struct {
	Namespace, Name  string
	NamespaceAssumed bool // the program is not known, and most use their pod's
	NameHidden       bool // the manifest sets the name from something that is not in the input
}

func (l Lease) String() string { return l.Namespace + "/" + l.Name }

// Per says whether the name differs for each PerPod or PerRevision.
func (l Lease) Per(unit string) bool { return strings.Contains(l.Name, unit) }

// named says whether the Lease has one name, which the input shows.
func (l Lease) named() bool { return known(l.Name) && !l.Per(PerPod) && !l.Per(PerRevision) }

var placeholder = regexp.MustCompile(`\{(namespace|--[^{}]+)\}`)

func (p *process) lease() Lease {
	namespace, name := p.get(p.LeaseNamespace).Text, p.get(p.LeaseName)
	lease := Lease{Namespace: cmp.Or(namespace, p.pods.Namespace), Name: name.Text, NamespaceAssumed: namespace == "" && p.Family}
	isIdentity := p.Family && !name.IsFlag() && lease.Per(PerPod) // LEADER_ELECTION_ID often names the candidate
	switch {
	case isIdentity:
		lease.Name = Unknown
	case name.Source == "" || name.Text == "":
		lease.Name = placeholder.ReplaceAllStringFunc(cmp.Or(string(p.LeaseName.Default), Unknown), func(match string) string {
			if flag, ok := strings.CutPrefix(strings.Trim(match, "{}"), "--"); ok {
				return cmp.Or(p.flags.values[flag], Unknown)
			}
			return lease.Namespace
		})
	default:
		lease.NameHidden = !known(name.Text)
	}
	if p.flags.values[p.ShardedBy] != "" {
		lease.Name += "-" + Unknown
	}
	return lease
}
