// Package charts carries the epp-ha chart inside leaselint.
package charts

import "embed"

// Name is the chart's folder in FS.
const Name = "epp-ha"

// FS needs "all:" to keep the templates whose names start with an underscore.
//
//go:embed all:epp-ha
var FS embed.FS
