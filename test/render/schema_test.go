package render

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/epp-ha/epp-ha/test/filetest"
)

func TestSchemaNamesTheKey(t *testing.T) {
	t.Parallel()
	for values, key := range map[string]string{
		"replicas: 21":                                           "replicas",
		"replicas: '3'":                                          "replicas",
		"replica: 3":                                             "replica",
		"failover: {profle: fast}":                               "profle",
		"failover: {leaseDuration: 15}":                          "leaseDuration",
		"inferencePool: {failureMode: FailClosed}":               "failureMode",
		"modelServers: {targetPorts: []}":                        "targetPorts",
		"modelServers: {targetPorts: [0]}":                       "targetPorts",
		"modelServers: {targetPorts: [{port: 1}]}":               "targetPorts",
		"modelServers: {targetPorts: [1,2,3,4,5,6,7,8,9]}":       "targetPorts",
		"modelServers: {matchLabels: {'a b': c}}":                "a b",
		`modelServers: {matchLabels: {a: "b\nc: d"}}`:            "matchLabels",
		"podLabels: {version: 1.10}":                             "version",
		"podLabels: {a: " + strings.Repeat("b", 64) + "}":        "podLabels",
		"podAnnotations: {a: true}":                              "podAnnotations",
		"image: {repository: 'epp:v1'}":                          "repository",
		`image: {tag: "v1\nargs: []"}`:                           "tag",
		"image: {digest: abc}":                                   "digest",
		"flags: {v: {a: b}}":                                     "flags",
		"flags: [--v=1]":                                         "flags",
		"pluginsConfig: [a]":                                     "pluginsConfig",
		"resources: {requests: {memory: 1GB}}":                   "memory",
		"resources: {request: {}}":                               "request",
		"env: [{name: A, value: 1}]":                             "value",
		"securityContext: {runAsNonroot: true}":                  "runAsNonroot",
		"tolerations: [{operator: exists}]":                      "operator",
		"httpRoute: {requestTimeout: 5 minutes}":                 "requestTimeout",
		"httpRoute: {matches: [{path: {value: v1}}]}":            "path",
		"inferenceObjectives: [{name: a, priority: 3000000000}]": "priority",
		"tracing: {sampling: {samplerArg: 10}}":                  "samplerArg",
		"provider: {gke: {requestTimeoutSeconds: 0}}":            "requestTimeoutSeconds",
	} {
		_, err := template(t, "pool", values)
		assert.ErrorContains(t, err, "specifications of the schema", values)
		assert.Contains(t, fmt.Sprint(err), key, values)
		assert.NotContains(t, fmt.Sprint(err), "pattern", values)
	}
}

func TestNoSchemaMessageIsARegularExpression(t *testing.T) {
	text := filetest.Read(t, chart+"/values.schema.json")
	assert.Equal(t, strings.Count(text, `"pattern":`), len(regexp.MustCompile(`"if": \{"pattern": .*,\s+"else": \{"const": "`).FindAllString(text, -1)))
	_, err := template(t, "pool", "monitoring: {interval: often}")
	assert.ErrorContains(t, err, "such as 10s or 1m30s")
}
